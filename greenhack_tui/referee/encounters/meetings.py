"""Meeting a band: surprise, distance and reaction, and the ways it can end short of a fight."""

from functools import partial

from greenhack_tui.events.characters import LanguageChosen, LanguageMet
from greenhack_tui.events.dungeon import FeatureCleared, Noted
from greenhack_tui.events.encounters import (
    BandAlerted,
    BandLeft,
    BandMet,
    CompanyMissed,
    HoardTaken,
    MeetingEnded,
    MoodSet,
    TollPaid,
)
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.model.alarm import Response
from greenhack_tui.model.content.bestiary import Doing, Manner, MonsterKind, Nature
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Fluency, Monster
from greenhack_tui.model.dice import D6, TWO_D6, Dice
from greenhack_tui.model.grid import FEET
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Band, Feature, Level, Lying
from greenhack_tui.model.state import Meeting
from greenhack_tui.model.steps import LanguageChoice, Reaction, SizeUp, Spring
from greenhack_tui.model.terms import Attribute, BandId, Mood, Pace, Side
from greenhack_tui.model.values import Value
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import factions, wanderers
from greenhack_tui.referee.inventory import looting
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import alarm
from greenhack_tui.rules.dungeon.time import pass_turn
from greenhack_tui.rules.encounters import pilfering
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.party.characters import best_fluency, reserve, tongue_of
from greenhack_tui.rules.sight import gives_away, is_visible, room_here
from greenhack_tui.rules.whereabouts import has_no_wanderers, underground
from greenhack_tui.table.checks import Check, best, test
from greenhack_tui.table.hooks import anyone_has, influences
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

WARY_ROLL = 3
_PLODDING = 3
"""Squares to a move."""
ON_GUARD = "on-guard"
BEST_TWO_OF_THREE = Dice(3, 6, keep=2)
_AT_CLOSE_QUARTERS = ("paid", "parted")
_MOODS = ((2, Mood.HOSTILE), (5, Mood.UNFRIENDLY), (8, Mood.INDIFFERENT), (11, Mood.WARM))
_SILVER_A_HIT_DIE = {Mood.HOSTILE: 8, Mood.UNFRIENDLY: 4, Mood.INDIFFERENT: 2, Mood.WARM: 1}
"""A toll, for each level of depth."""
_FLUENT, _GUARDING, _IN_A_STRONGHOLD, _A_STEP_OF_ALARM, _A_DOUBLE_ABOUT = 1, -2, -2, -1, -2
"""What each adds to a reaction."""


def current(table: Table) -> Meeting:
    assert table.state.meeting
    return table.state.meeting


def band_met(table: Table) -> Band:
    return table.level.bands[current(table).band]


def speaker(table: Table) -> MonsterKind:
    """The kind that leads the band being met or fought."""
    return table.species(table.foes[0].id)


def _is_on_guard(table: Table, band: Band) -> bool:
    return band.alert or (band.lair is not None and alarm.is_in_force(table, Response.WAKING))


def _doing(table: Table, band: Band) -> Doing | None:
    """What the band is doing, or None once it has been put on its guard."""
    return table.content.doings[band.doing] if band.doing and not _is_on_guard(table, band) else None


def is_asleep(table: Table) -> bool:
    doing = _doing(table, band_met(table))
    return doing is not None and doing.asleep


def is_in_danger(table: Table) -> bool:
    doing = table.content.doings.get(band_met(table).doing)
    return doing is not None and doing.in_danger


def is_sprung(table: Table) -> bool:
    """Whether ill-disposed lurkers have caught the party unaware."""
    lurking = speaker(table).manner is Manner.LURK and band_met(table).mood in (Mood.HOSTILE, Mood.UNFRIENDLY)
    return lurking and current(table).surprised == (Side.PARTY,)


def _guarded(table: Table) -> list[Lying]:
    room = table.level.room(band_met(table).lair)
    return [
        each for each in table.level.floor if room and each.at in room.squares and each.item.worth and not each.hidden
    ]


def hoard(table: Table) -> list[Item]:
    return [lying.item for lying in _guarded(table)]


def portable(table: Table) -> list[Item]:
    """Of the hoard, what the party has room for, richest first. A master's prize is had only in their scene."""
    prize = masters.prize_lying(table)
    items = [lying.item for lying in _guarded(table) if lying != prize and looting.next_haul(table, [lying])]
    return sorted(items, key=lambda item: -item.worth)


def hand_out(table: Table, item: Item) -> None:
    looting.collect(table, lambda: [lying for lying in table.level.floor if lying.item.id == item.id])


def double(level: Level) -> Monster | None:
    """The doppelganger at large on the level, if there is one."""
    return next((each for each in level.monsters.values() if level.bands[each.band].double and each.at_large), None)


def look_for_company(table: Table) -> bool:
    """Opens a meeting with a band that the party has walked in on, or that an encounter roll has brought."""
    level, room = table.level, room_here(table)
    for monster in level.monsters.values():
        if monster.up and (is_visible(table, monster.at) or (room and level.bands[monster.band].lair == room.id)):
            band = level.bands[monster.band]
            meet(table, band.id, _surprise(table, band, sees_light=band.lair is None))
            return True
    if not table.state.march.company:
        return False
    if (level.ground or has_no_wanderers(table)) and not level.roster:
        # In the open, whatever the watch has brought is already on the roster.
        table.emit(CompanyMissed("none-left"), seen=False)
        return False
    roster = level.roster or [wanderers.muster(table)]
    band = table.pick([each for each in roster if each.double] or roster, "wanderer")
    surprised = _surprise(table, band, sees_light=True)
    squares = table.roll(D6 if surprised else TWO_D6, "distance") * 10 // FEET
    if placing.bring_on(table, placing.at_large(table, band.id), squares):
        meet(table, band.id, surprised)
        return True
    table.emit(CompanyMissed("shut-out"))
    return False


def wake_sleeper(table: Table, feature: Feature) -> None:
    assert feature.sleeper
    band = table.level.bands[feature.sleeper]
    room = table.level.room(band.lair)
    assert room
    if any(each.id == feature.id for each in table.level.features):
        table.emit(FeatureCleared(feature.id))
    placing.place_in(table, [monster.id for monster in table.level.members(band.id)], room, feature.at)
    table.emit(Noted("woken"))
    table.emit(BandAlerted(band.id), seen=False)
    mindless = table.species(placing.at_large(table, band.id)[0]).mindless
    table.emit(MoodSet(band.id, Mood.HOSTILE if mindless else Mood.UNFRIENDLY), seen=False)


def _surprise(table: Table, band: Band, *, sees_light: bool) -> tuple[Side, ...]:
    """Rolls 2 in 6 for each side that is unaware of the other. The hasty are always surprised."""
    hasty, doing = table.state.march.pace is Pace.HASTY, _doing(table, band)
    if anyone_has(table, Perk.TRACKLESS) and not _is_on_guard(table, band):
        return (Side.FOES,)
    off_guard = doing is not None and doing.off_guard and band.lair is not None
    met_before = band.mood is not None and band.lair is not None
    if met_before and not off_guard:
        return ()
    surprised = []
    party_unaware = (hasty or not (band.heard or met_before)) and not anyone_has(table, Perk.WARY)
    if party_unaware and (hasty or not table.roll_for(D6, WARY_ROLL, "surprise")):
        surprised.append(Side.PARTY)
    warned = _is_warned(table, band, off_guard=off_guard, sees_light=sees_light)
    if not warned and not table.roll_for(D6, WARY_ROLL, "foes-surprise"):
        surprised.append(Side.FOES)
    elif doing and doing.asleep:
        table.emit(BandAlerted(band.id), seen=False)
    return tuple(surprised)


def _is_warned(table: Table, band: Band, *, off_guard: bool, sees_light: bool) -> bool:
    """Whether the band knows that the party is coming, and so cannot be surprised."""
    hasty = table.state.march.pace is Pace.HASTY
    lurking = table.species(placing.at_large(table, band.id)[0]).manner is Manner.LURK and not off_guard
    return _is_on_guard(table, band) or hasty or lurking or (sees_light and _shows_a_light(table))


def _shows_a_light(table: Table) -> bool:
    """Whether a light gives the party away. In the open that is a campfire or a flame, by night."""
    level = table.level
    if level.ground:
        return table.state.is_dark and (bool(level.plan.braziers) or gives_away(table))
    return gives_away(table)


def meet(table: Table, band: BandId, surprised: tuple[Side, ...]) -> None:
    """Opens a meeting with a band that is on the map."""
    foes = [monster for monster in table.level.members(band) if monster.up]
    squares, doing = {foe.at for foe in foes}, _doing(table, table.level.bands[band])
    feet = len(table.level.layout.flood(table.leader.at, lambda square: 1).route(squares.__contains__) or ()) * FEET
    table.emit(
        BandMet(
            band, tuple(foe.id for foe in foes), feet, surprised, table.level.bands[band].doing if doing else ON_GUARD
        )
    )
    if speaker(table).nature is Nature.PERSON:
        hirelings.tempt(table)
    table.push(Reaction(band), Spring(), SizeUp())
    hear(table, speaker(table).language)


def hear(table: Table, language: str) -> None:
    """Notes a language when it is first met, and lets a hero declare it from reserve."""
    if language and language not in table.state.languages_met:
        table.emit(LanguageMet(language), seen=False)
        unspoken = best_fluency(table, language) < Fluency.SPOKEN and not table.content.languages[language].ancient
        if unspoken and (able := [hero for hero in table.heroes if reserve(table, hero)]):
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


def reaction(table: Table, species: MonsterKind, bias: int) -> Mood:
    voice, tags = (
        max(table.heroes, key=lambda hero: hero.attribute(Attribute.SOUL)),
        {"reaction", f"reaction-{species.nature}"},
    )
    charming = any(each.modifier.edge > 0 for hero in table.party for each in influences(table, hero.id, tags, None))
    dice = BEST_TWO_OF_THREE if charming else TWO_D6
    if best_fluency(table, tongue_of(table, species)) >= Fluency.SPOKEN:
        bias += _FLUENT
    total = table.roll(dice, "reaction", voice.id, bonus=voice.attribute(Attribute.SOUL) + bias)
    return next((mood for highest, mood in _MOODS if total <= highest), Mood.FRIENDLY)


def react(table: Table, step: Reaction) -> None:
    """Rolls the band's mood, unless it has one: backing off and coming again rerolls nothing."""
    band, species = table.level.bands[step.band], speaker(table)
    if band.mood:
        return
    doing = _doing(table, band)
    bias = species.reaction + factions.standing(table, band) + (doing.reaction if doing else 0)
    bias += _A_STEP_OF_ALARM * len(alarm.reached(table))
    if hoard(table):
        bias += _GUARDING
    if band.stronghold:
        bias += _IN_A_STRONGHOLD
    if any(double(level) for level in table.state.levels.values()):
        bias += _A_DOUBLE_ABOUT
    table.emit(MoodSet(step.band, Mood.HOSTILE if species.mindless else reaction(table, species, bias)))


def is_peaceable(table: Table) -> bool:
    return band_met(table).mood in (Mood.WARM, Mood.FRIENDLY)


def asks_no_toll(table: Table) -> bool:
    """Whether the band would let the party by for nothing. One that holds a stronghold must be friendly."""
    band = band_met(table)
    return band.mood is Mood.FRIENDLY or (band.mood is Mood.WARM and not band.stronghold)


class Toll(Value):
    silver: int = 0
    food: int = 0


def toll(table: Table) -> Toll | None:
    """What would buy the party its way past. Without a word in common, the price doubles."""
    species, mood = speaker(table), band_met(table).mood
    if species.mindless or mood not in _SILVER_A_HIT_DIE:
        return None
    if species.nature is Nature.BEAST or not species.language:
        return Toll(food=1 + (mood is Mood.HOSTILE) + species.hd // 3 + (2 if band_met(table).stronghold else 0))
    silver = _SILVER_A_HIT_DIE[mood] * sum(table.hit_dice(foe.id) for foe in table.foes)
    if underground(table):
        silver *= table.level.depth
    return Toll(silver if best_fluency(table, species.language) else 2 * silver)


def cheapest_treasure(table: Table, silver: int) -> supplies.Carried | None:
    """The cheapest carried item that is worth at least so much."""
    enough = [(hero.id, item) for hero in table.party for item in hero.pack if item.worth >= silver * COPPER_A_SILVER]
    return min(enough, key=lambda carried: carried[1].worth, default=None)


def pay(table: Table, price: Toll, treasure: supplies.Carried | None = None) -> None:
    if treasure:
        table.emit(ItemUsedUp(*treasure, "toll"))
    elif price.silver:
        money.hand_over(table, price.silver * COPPER_A_SILVER)
        table.emit(TollPaid(band_met(table).id, price.silver))
    supplies.throw_food(table, price.food)
    part(table, "paid")


def forfeit(table: Table) -> list[Item]:
    """The hoard that the band would take with it on leaving. Beasts leave what a story turns on."""
    is_beast = speaker(table).nature is Nature.BEAST
    return [item for item in hoard(table) if not (is_beast and table.kind(item).is_quest_item)]


def part(table: Table, why: str) -> None:
    """The band goes its way for good. It takes its hoard, unless it has been lured off or freed."""
    band, leader = band_met(table), table.foes[0].id
    taken = [] if why in ("lured", "freed") else forfeit(table)
    if why in _AT_CLOSE_QUARTERS:
        pilfering.pilfer(table, leader)
    table.emit(MeetingEnded(why, band.id))
    if taken:
        table.emit(HoardTaken(leader, tuple(taken)))
    table.emit(BandLeft(band.id, satisfied=True), seen=False)
    if why in ("paid", "hired"):
        alarm.change(table, table.content.alarm.peace, "peace")
    if why in _AT_CLOSE_QUARTERS:
        factions.please(table, band)


def part_in_peace(table: Table) -> None:
    """Waits for the band to go, which underground takes a Turn."""
    part(table, "parted")
    if underground(table):
        pass_turn(table, "hide")


def is_slow(table: Table) -> bool:
    return all(table.species(foe.id).speed <= _PLODDING for foe in table.foes)


def backing_off(table: Table) -> Check | None:
    """The Test to back off, or None if the band bears no ill will, is surprised, or is too slow to stop it."""
    if (
        band_met(table).mood not in (Mood.HOSTILE, Mood.UNFRIENDLY)
        or Side.FOES in current(table).surprised
        or is_slow(table)
    ):
        return None
    dc = 10 + max(table.hit_dice(foe.id) for foe in table.foes)
    return best(test(table, hero.id, Attribute.AGILITY, dc, "back-off") for hero in table.party)


def back_off(table: Table) -> None:
    """Ends the meeting with the party withdrawing. A band that has seen it stays on guard."""
    band, shaken_off = band_met(table), is_slow(table)
    if Side.FOES not in current(table).surprised:
        pilfering.pilfer(table, table.foes[0].id)
        if not band.alert:
            table.emit(BandAlerted(band.id), seen=False)
    table.emit(MeetingEnded("backed-off", band.id))
    if room := table.level.room(band.lair):
        placing.withdraw_from(table, room, table.leader.at)
    else:
        table.emit(BandLeft(band.id, satisfied=shaken_off), seen=False)
    pass_turn(table, "hide")
