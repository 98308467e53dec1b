"""Meeting a band: surprise, distance and reaction, and the ways it can end short of a fight."""

from functools import partial

from attrs import frozen

from greenhack_tui.events.characters import LanguageChosen, LanguageMet
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import (
    BandLeft,
    BandMet,
    CompanyMissed,
    HoardTaken,
    MeetingEnded,
    MoodSet,
    TollPaid,
)
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.model.content import MonsterKind, Nature
from greenhack_tui.model.creatures import Fluency, Standing
from greenhack_tui.model.dice import D6, TWO_D6, Dice
from greenhack_tui.model.grid import FEET
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import Band, Room
from greenhack_tui.model.state import Meeting
from greenhack_tui.model.steps import LanguageChoice, Reaction
from greenhack_tui.model.terms import Attribute, BandId, Mood, Pace, Side
from greenhack_tui.referee import placing
from greenhack_tui.rules import money, supplies
from greenhack_tui.rules.characters import best_fluency, reserve
from greenhack_tui.rules.dungeon.time import pass_turn
from greenhack_tui.rules.sight import flames, room_here, visible
from greenhack_tui.table.checks import Check, best, test
from greenhack_tui.table.hooks import influences
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

WARY_ROLL = 3
BEST_TWO_OF_THREE = Dice(3, 6, keep=2)
_MOODS = ((2, Mood.HOSTILE), (5, Mood.UNFRIENDLY), (8, Mood.INDIFFERENT), (11, Mood.WARM))
_SILVER_A_HIT_DIE = {Mood.HOSTILE: 8, Mood.UNFRIENDLY: 4, Mood.INDIFFERENT: 2}


def current(table: Table) -> Meeting:
    assert table.state.meeting
    return table.state.meeting


def band_met(table: Table) -> Band:
    return table.level.bands[current(table).band]


def speaker(table: Table) -> MonsterKind:
    """The kind that leads the band being met or fought."""
    return table.species(table.foes[0].id)


def lair_of(table: Table, band: Band) -> Room | None:
    return next((room for room in table.level.plan.rooms if room.id == band.lair), None)


def look_for_company(table: Table) -> bool:
    """Opens a meeting with a band that the party has walked in on, or that an encounter roll has brought."""
    level, room = table.level, room_here(table)
    for monster in level.monsters.values():
        if monster.up and (monster.at in visible(table) or (room and level.bands[monster.band].lair == room.id)):
            band = level.bands[monster.band]
            _meet(table, band.id, _surprise(table, band, sees_light=band.lair is None))
            return True
    if not table.state.march.company:
        return False
    roster = [band for band in level.bands.values() if any(m.standing is Standing.AWAY for m in level.members(band.id))]
    if not roster:
        table.emit(CompanyMissed())
        return False
    band = table.pick(roster, "wanderer")
    surprised = _surprise(table, band, sees_light=True)
    placing.bring_on(table, band.id, table.roll(D6 if surprised else TWO_D6, "distance") * 10 // FEET)
    _meet(table, band.id, surprised)
    return True


def _surprise(table: Table, band: Band, *, sees_light: bool) -> tuple[Side, ...]:
    """A side that is unaware of the other is surprised on 2 in 6. The hasty always are."""
    if band.mood and band.lair is not None:
        return ()
    hasty = table.state.march.pace is Pace.HASTY
    party = hasty or (not band.heard and not table.roll_for(D6, WARY_ROLL, "surprise"))
    warned = band.alert or hasty or (sees_light and any(flames(table)))
    foes = not warned and not table.roll_for(D6, WARY_ROLL, "foes-surprise")
    return (Side.PARTY,) * party + (Side.FOES,) * foes


def _meet(table: Table, band: BandId, surprised: tuple[Side, ...]) -> None:
    foes = [monster for monster in table.level.members(band) if monster.up]
    squares = {foe.at for foe in foes}
    feet = len(table.level.layout.flood(table.leader.at, lambda square: 1).route(squares.__contains__) or ()) * FEET
    table.emit(BandMet(band, tuple(foe.id for foe in foes), feet, surprised))
    if any(item.guttering for _, item, _ in flames(table)):
        table.emit(Noted("guttering"))
    table.push(Reaction(band))
    language = speaker(table).language
    if language and language not in table.state.languages_met:
        table.emit(LanguageMet(language), seen=False)
        unspoken = best_fluency(table, language) < Fluency.SPOKEN and not table.content.languages[language].ancient
        if unspoken and (able := [hero for hero in table.party if reserve(table, hero)]):
            table.push(LanguageChoice(max(able, key=lambda hero: hero.attribute(Attribute.SOUL)).id, language))


def language_choice(table: Table, question: LanguageChoice) -> Prompt:
    language = question.language
    name = table.content.languages[language].name
    hero, options = table.character(question.who), []
    for fluency, knows, gain in (
        (Fluency.SPOKEN, "speaks", "They will think better of you, and can be talked down."),
        (Fluency.HALF, "half knows", "Enough to haggle, and to talk them down badly."),
    ):
        if 0 < (cost := fluency - hero.fluency(language)) <= reserve(table, hero):
            choose = partial(table.emit, LanguageChosen(hero.id, language, fluency))
            detail = f"{'Half a' if cost == 1 else 'One'} slot. {gain}"
            options.append(Option(fluency.name.lower(), f"{hero.name} {knows} {name}", choose, detail=detail))
    options.append(Option("no", "No one does", lambda: None, detail="It cannot be declared later."))
    return Prompt(f"They speak {name}. Does anyone, from a slot held in reserve?", tuple(options))


def react(table: Table, step: Reaction) -> None:
    """A band keeps the mood it first took, so backing off and coming again rerolls nothing."""
    if table.level.bands[step.band].mood:
        return
    species = speaker(table)
    if species.mindless:
        table.emit(MoodSet(step.band, Mood.HOSTILE))
        return
    voice = max(table.party, key=lambda hero: hero.attribute(Attribute.SOUL))
    tags = {"reaction", f"reaction-{species.nature}"}
    charming = any(each.modifier.edge > 0 for hero in table.party for each in influences(table, hero.id, tags, None))
    dice = BEST_TWO_OF_THREE if charming or best_fluency(table, species.language) >= Fluency.SPOKEN else TWO_D6
    total = table.roll(dice, "reaction", voice.id, bonus=voice.attribute(Attribute.SOUL) + species.reaction)
    table.emit(MoodSet(step.band, next((mood for highest, mood in _MOODS if total <= highest), Mood.FRIENDLY)))


def is_peaceable(table: Table) -> bool:
    return band_met(table).mood in (Mood.WARM, Mood.FRIENDLY)


@frozen
class Toll:
    silver: int = 0
    food: int = 0


def toll(table: Table) -> Toll | None:
    """What would buy the party its way past. Without a word in common, the price doubles."""
    species, mood = speaker(table), band_met(table).mood
    if species.mindless or mood not in _SILVER_A_HIT_DIE:
        return None
    if species.nature is Nature.BEAST or not species.language:
        return Toll(food=2 if mood is Mood.HOSTILE else 1)
    silver = _SILVER_A_HIT_DIE[mood] * sum(table.hit_dice(foe.id) for foe in table.foes)
    return Toll(silver if best_fluency(table, species.language) else 2 * silver)


def cheapest_treasure(table: Table, silver: int) -> supplies.Carried | None:
    """That is worth at least so much."""
    enough = [(hero.id, item) for hero in table.party for item in hero.pack if item.value >= silver]
    return min(enough, key=lambda carried: carried[1].value, default=None)


def pay(table: Table, price: Toll, treasure: supplies.Carried | None = None) -> None:
    if treasure:
        table.emit(ItemUsedUp(*treasure, "toll"))
    elif price.silver:
        money.hand_over(table, price.silver * COPPER_A_SILVER)
        table.emit(TollPaid(band_met(table).id, price.silver))
    for who, ration in supplies.stock(table, supplies.FOOD)[: price.food]:
        table.emit(ItemUsedUp(who, ration, "thrown-food"))
    part(table, "paid")


def part(table: Table, why: str) -> None:
    """The band goes its way for good, and takes what it was guarding."""
    band, leader = band_met(table), table.foes[0].id
    room = lair_of(table, band)
    table.emit(MeetingEnded(why))
    if room and table.species(leader).nature is not Nature.BEAST:
        hoard = [
            each.item for each in table.level.floor if each.at in room.squares and each.item.worth and not each.hidden
        ]
        if hoard:
            table.emit(HoardTaken(leader, tuple(hoard)))
    table.emit(BandLeft(band.id, satisfied=True), seen=False)


def backing_off(table: Table) -> Check | None:
    """None if they let the party go: they bear it no ill will, or have not yet gathered their wits."""
    if band_met(table).mood not in (Mood.HOSTILE, Mood.UNFRIENDLY) or Side.FOES in current(table).surprised:
        return None
    dc = 10 + max(table.hit_dice(foe.id) for foe in table.foes)
    return best(test(table, hero.id, Attribute.AGILITY, dc, "back-off") for hero in table.party)


def back_off(table: Table) -> None:
    band = band_met(table)
    table.emit(MeetingEnded("backed-off"))
    if room := lair_of(table, band):
        placing.withdraw_from(table, room, table.leader.at)
    else:
        table.emit(BandLeft(band.id, satisfied=False), seen=False)
    pass_turn(table, "hide")
