"""Talk. Each approach can be tried on a band once, and only so many before it loses patience."""

from greenhack_tui.events.combat import Studied
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import BandLeft, BandUnderstood, MeetingEnded, MoodSet, Tried
from greenhack_tui.events.inventory import ItemStolen, ItemUsed
from greenhack_tui.events.play import Rolled
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.content.magic import Vow
from greenhack_tui.model.creatures import Character, Fluency
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.steps import SizeUp
from greenhack_tui.model.terms import Attribute, Mood, Save
from greenhack_tui.model.wayfinding import Topic
from greenhack_tui.referee.combat import fights
from greenhack_tui.referee.encounters import factions, meetings
from greenhack_tui.referee.encounters.meetings import band_met, speaker
from greenhack_tui.rules import masters
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.combat.conviction import conviction
from greenhack_tui.rules.dungeon import directions, time
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.party import characters
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.checks import (
    CRIT,
    CRIT_FAIL,
    DEFAULT_DC,
    Check,
    advantage,
    attempt,
    best,
    boons,
    disadvantage,
    passes,
    save,
    test,
)
from greenhack_tui.table.hooks import Influence, anyone_has
from greenhack_tui.table.table import Table

MOODS = list(Mood)
TALK = ("hail", "threaten", "lie", "ask", "gift", "trade", "wager")
"""What takes patience."""
_LIARS_ROLL = {Mood.UNFRIENDLY: 5, Mood.INDIFFERENT: 3}
_FEE_A_LEVEL = 10
"""The silver that directions cost, for each level of depth."""
_A_GIFT = 2
"""Steps of mood."""
_GUARDING = 2
"""What having something to lose adds to the DC of being got rid of."""


def tongue(table: Table) -> str:
    return characters.tongue_of(table, speaker(table))


def mood(table: Table) -> int:
    return MOODS.index(band_met(table).mood or Mood.HOSTILE)


def patience(table: Table) -> int:
    """How many more things they will listen to: one if hostile, and one more for each better mood."""
    return 0 if speaker(table).mindless else mood(table) + 1 - len(set(band_met(table).tried) & set(TALK))


def why_unheard(table: Table, fluency: Fluency) -> str | None:
    species = speaker(table)
    if species.mindless or (fluency and not tongue(table)):
        return f"There is no talking to {species.plural}."
    if fluency and not speakers(table, fluency):
        how = "speaks" if fluency > Fluency.HALF else "knows any"
        return f"No one {how} {table.content.languages[species.language].name}."
    return None


def why_unwilling(table: Table, least: Mood) -> str | None:
    return f"They would have to be {least} or better." if mood(table) < MOODS.index(least) else None


def why_not(table: Table, talk: str, least: Mood = Mood.HOSTILE, fluency: Fluency = Fluency.NONE) -> str | None:
    if talk in ("threaten", "lie", "hire") and (refusal := masters.why_unmoved(table)):
        return refusal
    return (
        why_unheard(table, fluency)
        or ("That has been tried." if talk in band_met(table).tried else None)
        or why_unwilling(table, least)
        or (None if patience(table) > 0 else "They have heard enough.")
    )


def speakers(table: Table, fluency: Fluency) -> list[Character]:
    return [each for each in table.party if characters.fluency(table, each, tongue(table)) >= fluency]


def _presence(table: Table) -> int:
    return speaker(table).stat(speaker(table).presence)


def hampered(table: Table, who: Character, language: str) -> list[Influence]:
    """The disadvantage of not speaking the language. Beasts have none, so it never applies to them."""
    if language and characters.fluency(table, who, language) < Fluency.SPOKEN:
        return [disadvantage("not their tongue")]
    return []


def warmed(was: Mood, by: int) -> Mood:
    return MOODS[max(0, min(len(MOODS) - 1, MOODS.index(was) + by))]


def warmth(hailed: Rolled) -> int:
    """The steps of mood that a hail gains: one for a success, two for a natural 20, and one lost for a natural 1."""
    return {CRIT: 2, CRIT_FAIL: -1}.get(hailed.natural, int(bool(hailed.success)))


def shift(table: Table, by: int) -> None:
    if (to := warmed(MOODS[mood(table)], by)) is not band_met(table).mood:
        table.emit(MoodSet(band_met(table).id, to, shifted=True))


def _understand(table: Table) -> None:
    band = band_met(table)
    if (band.wants or band.fears) and not band.understood:
        table.emit(BandUnderstood(band.id, band.wants, band.fears))


def begin(table: Table, talk: str) -> None:
    table.emit(Tried(band_met(table).id, talk))


def settle(table: Table) -> None:
    """Starts a fight if the band bears the party ill will and its patience is gone."""
    if table.state.meeting and patience(table) <= 0 and mood(table) < MOODS.index(Mood.INDIFFERENT):
        table.emit(Noted("out-of-patience"))
        fights.open_fight(table, provoked=False)


def sizing_up(table: Table) -> Check:
    tags = ["examine", f"examine-{speaker(table).nature}"]
    return best(test(table, each.id, Attribute.MIND, DEFAULT_DC, "size-up", tags=tags) for each in table.party)


def can_size_up(table: Table) -> bool:
    band = band_met(table)
    unknown = bool((band.wants or band.fears) and not band.understood) or table.foes[0].kind not in table.state.studied
    return unknown and "size-up" not in band.tried


def size_up_unasked(table: Table, step: SizeUp) -> None:
    """Sizes up a band by standing order, unless the roll would spend a boon."""
    ordered = table.state.meeting and any(hero.orders.size_up for hero in table.heroes)
    if ordered and can_size_up(table) and not boons(table, sizing_up(table)):
        size_up(table)


def size_up(table: Table) -> None:
    table.emit(Tried(band_met(table).id, "size-up", quiet=True))
    if passes(table, sizing_up(table)):
        _understand(table)
        if (kind := table.foes[0].kind) not in table.state.studied:
            table.emit(Studied(kind))


def hailing(table: Table) -> Check:
    tags, dc = [f"hail-{speaker(table).nature}"], max(DEFAULT_DC, _presence(table))
    return best(
        test(table, each.id, Attribute.SOUL, dc, "hail", tags=tags, also=hampered(table, each, tongue(table)))
        for each in table.heroes
    )


def hail(table: Table) -> None:
    """Hails the band to improve its mood. Success also tells what they want and fear."""
    begin(table, "hail")
    rolled = attempt(table, hailing(table))
    shift(table, warmth(rolled))
    if rolled.success:
        _understand(table)
    settle(table)


def dread(table: Table) -> str | None:
    """What they fear, if the party knows it and can show it."""
    band = band_met(table)
    fear = table.content.fears[band.fears] if band.understood and band.fears else None
    return fear.text if fear and needs.hold(table, fear.tag) else None


def _stubbornness(table: Table) -> int:
    return _GUARDING * (bool(meetings.hoard(table)) + band_met(table).stronghold)


def threatening(table: Table) -> Check:
    """The Test to threaten: Strength or Soul, against their Conviction and their chief's HD."""
    chief = table.foes[0].id
    dc = 4 + conviction(table, chief) + table.hit_dice(chief) + _stubbornness(table)
    outnumbered = sum(table.hit_dice(foe.id) for foe in table.foes) > len(table.party) + 1
    also = [advantage(f"they fear {fear}")] if (fear := dread(table)) else []
    if outnumbered:
        also.append(disadvantage("outmatched"))
    return best(
        test(table, each.id, attribute, dc, "threaten", also=also)
        for each in table.heroes
        for attribute in (Attribute.STRENGTH, Attribute.SOUL)
    )


def _get_rid(table: Table, talk: str, check: Check) -> None:
    """Tries a threat or a lie. If it works they leave what they guard, for good or to wander; if not, they fight."""
    band = band_met(table)
    begin(table, talk)
    if not attempt(table, check).success:
        fights.open_fight(table)
        return
    table.emit(MeetingEnded(talk, band.id))
    table.emit(MoodSet(band.id, Mood.HOSTILE if talk == "lie" else Mood.UNFRIENDLY), seen=False)
    table.emit(BandLeft(band.id, satisfied=talk == "threaten"), seen=False)
    factions.offend(table, band)


def threaten(table: Table) -> None:
    _get_rid(table, "threaten", threatening(table))


def lying(table: Table) -> Check:
    """The Test to lie to them, which is easier the better their mood."""
    dc = _presence(table) + _stubbornness(table) + MOODS.index(Mood.INDIFFERENT) - mood(table)
    liars = speakers(table, Fluency.HALF) or table.heroes
    return best(
        test(table, each.id, Attribute.MIND, dc, "lie", also=hampered(table, each, tongue(table))) for each in liars
    )


def lie(table: Table) -> None:
    _get_rid(table, "lie", lying(table))


def _honest_from(table: Table) -> int:
    """The least d6 on which the band gives true directions."""
    return _LIARS_ROLL.get(band_met(table).mood or Mood.HOSTILE, 1)


def honesty(table: Table) -> float:
    return round(D6.at_least(_honest_from(table)), 6)


def wariness(table: Table) -> Check:
    """The Save against being conned."""
    return best(save(table, each.id, Save.PRESENCE, "conned") for each in table.party)


def topics(table: Table) -> list[Topic]:
    """What they could tell the way to. Only the warm tell of caches."""
    return directions.topics(table, caches=meetings.is_peaceable(table))


def has_directions(table: Table) -> bool:
    """Whether there is anything that the party could be told."""
    if not table.level.ground:
        return bool(topics(table))
    from greenhack_tui.referee.campaign import rumours

    return bool(rumours.next_rumour(table))


def fee(table: Table) -> int:
    """The silver that they ask for directions: none in the open or after a gift, and half if they are warm."""
    if table.level.ground or "gift" in band_met(table).tried:
        return 0
    return _FEE_A_LEVEL * table.level.depth // (2 if meetings.is_peaceable(table) else 1)


def ask_the_way(table: Table, about: str = "", *, for_a_favour: bool = False) -> None:
    """Asks the way to one thing, for their fee or a Turn's work. A lie that is seen through is not paid for."""
    begin(table, "ask")
    honest = table.roll(D6, "honesty", seen=False) >= _honest_from(table)
    if not honest and (anyone_has(table, Perk.TRUTH) or passes(table, wariness(table))):
        table.emit(Noted("saw-through"))
        settle(table)
        return
    if for_a_favour:
        table.emit(Noted("favour-done"))
    elif silver := fee(table):
        money.pay(table, silver * COPPER_A_SILVER)
    if not honest:
        table.emit(Noted("misled"))
        time.pass_turn(table, "misled")
    elif table.level.ground:
        from greenhack_tui.referee.campaign import rumours

        rumours.hear_rumour(table)
    else:
        directions.tell(table, Topic(about), caches=meetings.is_peaceable(table))
    if for_a_favour:
        time.pass_turn(table, "work")
    settle(table)


def gifts(table: Table) -> list[supplies.Carried]:
    """What the party has that they want, cheapest first."""
    stock = supplies.stock(table, table.content.wants[band_met(table).wants].tag)
    free = [
        (who, item)
        for who, item in stock
        if not (item.lit or table.kind(item).is_quest_item)
        and not hands_and_pack.why_bound(table, table.character(who), item)
    ]
    return sorted(free, key=lambda each: (each[1] in table.character(each[0]).pack.hands, table.kind(each[1]).price))


def warmth_of_a_gift(table: Table) -> int:
    """The steps of mood that a gift would gain, since none is warmer than friendly."""
    return MOODS.index(warmed(MOODS[mood(table)], _A_GIFT)) - mood(table)


def _is_won_by_a_gift(table: Table) -> bool:
    return warmed(MOODS[mood(table)], _A_GIFT) is Mood.FRIENDLY


def is_lured_by_a_gift(table: Table) -> bool:
    """Whether they are beasts that would go off with a gift. To leave a hoard, they must be made friendly by it."""
    if speaker(table).nature is not Nature.BEAST or band_met(table).stronghold:
        return False
    return _is_won_by_a_gift(table) or not meetings.hoard(table)


def return_for_a_gift(table: Table) -> Item | None:
    """The best of their hoard, if a gift would make them friendly."""
    return next(iter(meetings.portable(table)), None) if _is_won_by_a_gift(table) else None


def give_gift(table: Table) -> None:
    """Gives a gift, which warms them two steps, and may lure them off or earn something in return."""
    band, lured, earns = band_met(table), is_lured_by_a_gift(table), _is_won_by_a_gift(table)
    begin(table, "gift")
    who, item = gifts(table)[0]
    if table.kind(item).expedition:
        table.emit(ItemUsed(who, item, "gift"))
        supplies.spend(table, who, item)
    else:
        table.emit(ItemStolen(who, item, table.foes[0].id, "gift"))
    shift(table, _A_GIFT)
    factions.please(table, band)
    if lured:
        meetings.part(table, "lured")
    elif earns and (share := meetings.portable(table)):
        meetings.hand_out(table, share[0])


def calming(table: Table) -> Check | None:
    """The Test to free a creature from among its fellows or in its stronghold. None for one that is alone."""
    if len(table.foes) == 1 and not band_met(table).stronghold:
        return None
    tags, dc = [f"hail-{speaker(table).nature}"], max(DEFAULT_DC, _presence(table)) + _stubbornness(table)
    return best(test(table, each.id, Attribute.SOUL, dc, "calm", tags=tags) for each in table.heroes)


def succour(table: Table) -> None:
    """Frees a creature in danger, which takes a Turn and wins favor for those sworn to it."""
    if (check := calming(table)) and not passes(table, check):
        fights.open_fight(table)
        return
    meetings.part(table, "freed")
    for hero in pacts.sworn(table, Vow.SUCCOUR):
        pacts.change_favor(table, hero.id, 1, "succour-given")
    time.pass_turn(table, "work")
