"""Judges pending Boasts: reads each new event, counts progress, and rules a Boast kept or lost."""

from greenhack_tui.events import combat, dungeon, encounters, harm, inventory, magic, sea, towns, travel
from greenhack_tui.events.boasts import BoastAdvanced, BoastAttempted, BoastWarned
from greenhack_tui.events.play import Answered, Change, Event, Rolled
from greenhack_tui.model.content.boasts import Breach, Measure, Quarry
from greenhack_tui.model.creatures import Boast, Character, Standing
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import DAY_SECONDS, TURN_SECONDS, CreatureId, Situation
from greenhack_tui.model.values import Value
from greenhack_tui.model.world import Sort
from greenhack_tui.referee.boasts import boasting, deeds, reflexes, wants
from greenhack_tui.rules.conditions import FLEEING
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.whereabouts import on_map, underground
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

FAIR_WARNING = 6 * TURN_SECONDS
WARNING_ON_THE_ROAD = 3 * DAY_SECONDS
_IRRELEVANT = frozenset(
    {
        dungeon.PartyMoved,
        dungeon.Mapped,
        dungeon.Listened,
        dungeon.DoorOpened,
        combat.Moved,
        combat.MoveBegan,
        combat.ActionSpent,
    }
)
"""Most events are these, and no Boast turns on them."""
_BY_WORDS = ("lie", "threaten", "lured", "spell")


class _Evidence(Value):
    """An event, with whose doing it was."""

    event: Event
    author: CreatureId | None
    why: str
    """What the last roll before it was for."""
    ransomed: bool
    """Whether the prisoners now leaving have been paid for."""


@cached_despite(Change.SQUARES)
def _any_pending(table: Table) -> bool:
    return bool(boasting.pending(table))


def watch(table: Table) -> None:
    """Plays feats' reflexes, and judges every pending Boast, by the events since the last call.

    Those that judging itself emits are left out.
    """
    reflexes.play(table, table.watched)
    if _any_pending(table) and not all(type(event) in _IRRELEVANT for event, _ in table.events[table.watched :]):
        _judge_since(table, table.watched)
        for hero in boasting.pending(table):
            _review(table, hero)
    table.watched = len(table.events)


def _judge_since(table: Table, start: int) -> None:
    """Judges the events from `start` on. Earlier ones are read only to learn whose doing the later ones are."""
    fight = table.state.fight
    author, why = fight.turn.who if fight and fight.turn else None, ""
    ransomed = False
    for number, event in [
        (number, each) for number, (each, _) in enumerate(table.events) if type(each) not in _IRRELEVANT
    ]:
        if isinstance(event, Rolled) and event.why == "ransom":
            ransomed = bool(event.success)
        elif isinstance(event, Answered | combat.FightEnded | encounters.MeetingEnded):
            ransomed = False
        if isinstance(event, Rolled):
            why = event.why if event.why != "conviction" else why
            author = event.who if event.why in ("damage", "negotiate") and event.who else author
        elif isinstance(event, combat.TurnBegan | combat.Attacked | magic.SpellBegun):
            author = event.who
        if number >= start:
            for hero in boasting.pending(table):
                _judge(table, hero, _Evidence(event, author, why, ransomed))


def _judge(table: Table, hero: Character, evidence: _Evidence) -> None:
    boast = hero.boast
    assert boast
    handicap = table.content.handicaps.get(boast.handicap)
    if (handicap and _breaches(table, hero, handicap.breach, evidence)) or _spoils(table, hero, boast, evidence):
        boasting.lose(table, hero, "breached")
    elif (deed := table.content.boasts[boast.deed]).quarry is Quarry.WANT:
        case = wants.case(table, hero, deed.measure, evidence.event, evidence.why, mine=evidence.author == hero.id)
        if case and case not in boast.counted:
            _advance(table, hero, boast, 1, (case,))
    elif gain := _gain(table, hero, boast, evidence):
        band = (evidence.event.band,) if isinstance(evidence.event, encounters.MeetingEnded) else ()
        at = (str(evidence.event.at),) if isinstance(evidence.event, travel.HexEntered) else ()
        _advance(table, hero, boast, gain, band + at)


def _advance(table: Table, hero: Character, boast: Boast, gain: int, counted: tuple[str, ...]) -> None:
    progress = min(boast.goal, boast.progress + gain)
    table.emit(BoastAdvanced(hero.id, progress, boast.goal, boast.counted + counted), seen=progress < boast.goal)
    if progress == boast.goal:
        boasting.keep(table, table.character(hero.id))


def _is_there(table: Table, boast: Boast) -> bool:
    """Whether the party is in a dungeon that it could be about."""
    return underground(table) and boast.site in ("", table.state.site.id)


def _is_attempt(table: Table, boast: Boast) -> bool:
    """Whether the party is where the Boast counts as attempted: its level, else the second, or for the coast, the
    wilds.
    """
    if table.content.boasts[boast.deed].quarry in (Quarry.COAST, Quarry.ISLE):
        return table.state.phase is Situation.WILDS
    return _is_there(table, boast) and table.level.depth >= (boast.depth or min(2, len(table.state.site.tiers)))


def _review(table: Table, hero: Character) -> None:
    boast, state = hero.boast, table.state
    assert boast
    if not boast.attempted and _is_attempt(table, boast):
        table.emit(BoastAttempted(hero.id), seen=False)
        hero = table.character(hero.id)
    in_view = not state.campaign or boast.site == state.site.id
    warning = FAIR_WARNING if on_map(table) else WARNING_ON_THE_ROAD if state.campaign else None
    if hero.standing is Standing.DEAD or (
        in_view and not deeds.still_exists(table, table.content.boasts[boast.deed], boast.target, boast.depth)
    ):
        boasting.lose(table, hero, "hopeless")
    elif state.clock >= boast.deadline or (state.phase is Situation.CAMP and hero in boasting.due_by_night(table)):
        boasting.lose(table, hero, "late")
    elif warning and not boast.warned and state.clock >= boast.deadline - warning:
        table.emit(BoastWarned(hero.id, "failed" if hero.boast and hero.boast.attempted else "shirked"))


def _breaches(table: Table, hero: Character, breach: Breach, evidence: _Evidence) -> bool:
    match breach, evidence.event:
        case Breach.ARMOR, combat.FightBegan():
            return hero.pack.armor is not None
        case Breach.HIRELINGS, _:
            return bool(hirelings.hired(table))
        case Breach.DOWNED, harm.Downed(who=who):
            return table.is_hero(who)
        case Breach.RETREAT, encounters.MeetingEnded(why=why) | combat.FightEnded(why=why):
            return why in ("backed-off", "paid", "ran", "shut-out")
        case Breach.RETREAT, sea.StrangerGone(why=why):
            return why in ("evaded", "paid", "fed")
        case Breach.HEALING, harm.Recovered(who=who):
            return who == hero.id
        case Breach.BIG_WEAPON, Rolled(why="damage", who=who, dice=dice):
            return who == hero.id and dice.sides > 4
    return False


def _spoils(table: Table, hero: Character, boast: Boast, evidence: _Evidence) -> bool:
    """Whether someone has made the deed impossible by helping too much."""
    alone = table.content.boasts[boast.deed].measure is Measure.FELL_ALONE
    event = evidence.event
    return (
        alone
        and isinstance(event, harm.Hurt)
        and event.who == boast.target
        and evidence.author not in (hero.id, boast.target)
    )


def _is_quarry(table: Table, boast: Boast, who: CreatureId) -> bool:
    quarry = table.content.boasts[boast.deed].quarry
    if quarry is Quarry.SPECIES:
        return _is_there(table, boast) and table.level.depth == boast.depth and table.monster(who).kind == boast.target
    return quarry is Quarry.DUNGEON or who == boast.target


def _gain(table: Table, hero: Character, boast: Boast, evidence: _Evidence) -> int:
    """How much the event adds to the Boast's progress. Each measure is counted by one of these functions."""
    counters = (_by_fighting, _by_talking, _by_selling, _by_exploring, _by_travelling)
    return sum(count(table, hero, boast, evidence) for count in counters)


def _by_fighting(table: Table, hero: Character, boast: Boast, evidence: _Evidence) -> int:
    deed, mine = table.content.boasts[boast.deed], evidence.author == hero.id
    match deed.measure, evidence.event:
        case Measure.FELL | Measure.FELL_ALONE, harm.Slain(who=who) | harm.Subdued(who=who):
            helped = deed.measure is Measure.FELL and deed.quarry is not Quarry.SPECIES
            return (mine or helped) and _is_quarry(table, boast, who)
        case Measure.FELL_UNAWARES, combat.CaughtUnawares():
            return mine
        case Measure.CAPTURE, harm.Subdued(who=who) | combat.Routed(who=who, why="surrendered"):
            return who == boast.target
        case Measure.DEFEAT, combat.FightEnded(why="won", band=band):
            return band == boast.target
        case Measure.CLING, harm.ClungOn(who=who):
            return who == hero.id and table.state.fight is not None
        case Measure.MANEUVER, combat.Maneuvered(who=who):
            return who == hero.id
        case Measure.CAST, magic.SpellTookHold(who=who):
            return who == hero.id and evidence.why == "cast"
        case Measure.UNSCATHED, combat.FightEnded(why="won"):
            return all(each.hp == each.max_hp for each in table.heroes)
    return 0


def _by_talking(table: Table, hero: Character, boast: Boast, evidence: _Evidence) -> int:
    deed, mine = table.content.boasts[boast.deed], evidence.author == hero.id
    match deed.measure, evidence.event:
        case Measure.OUTTALK, encounters.MeetingEnded(why=why, band=band):
            return why in _BY_WORDS and boast.target in (band, "dungeon") and band not in boast.counted
        case Measure.TALK_DOWN, harm.ConditionBegan(condition=condition):
            return mine and condition.kind == FLEEING and evidence.why == "negotiate"
        case Measure.BEFRIEND, encounters.StandingChanged(faction=faction) if faction == boast.target:
            return max(0, table.state.standing[faction] - boast.progress)
    return 0


def _by_selling(table: Table, hero: Character, boast: Boast, evidence: _Evidence) -> int:
    deed = table.content.boasts[boast.deed]
    selling = table.state.phase in (Situation.CAMP, Situation.TOWN)
    match deed.measure, evidence.event:
        case Measure.SELL, inventory.ItemSold(item=item):
            return item.id == boast.target and selling
        case Measure.HAUL, inventory.ItemSold(item=item):
            return item.worth // COPPER_A_SILVER if selling else 0
        case Measure.RANSOM, inventory.ItemSold(item=item):
            return item.kind == deeds.CAPTIVE
        case Measure.RANSOM, encounters.MonsterLeft():
            return evidence.ransomed
    return 0


def _by_exploring(table: Table, hero: Character, boast: Boast, evidence: _Evidence) -> int:
    deed = table.content.boasts[boast.deed]
    here = _is_there(table, boast) and boast.depth in (0, table.level.depth)
    match deed.measure, evidence.event:
        case Measure.ROB, dungeon.FeatureCleared(id=feature):
            return feature == boast.target and not any(
                each.up
                for band in table.level.bands.values()
                if band.lair == table.state.march.room
                for each in table.level.members(band.id)
            )
        case Measure.MAP, dungeon.RoomEntered(why="explored" | "sketched"):
            return here
        case Measure.CLEAR, combat.FightEnded() | encounters.MeetingEnded() if here:
            return max(0, boast.goal - deeds.supply(table, hero, deed, boast.depth) - boast.progress)
        case Measure.VISIT, dungeon.RoomEntered(number=number):
            return here and str(number) == boast.target
        case Measure.DISCOVER, dungeon.SecretDoorFound() | dungeon.CacheFound():
            return evidence.why in ("notice", "search")
        case Measure.OVERCOME, dungeon.ApproachTried(why="done"):
            return 1
    return 0


def _by_travelling(table: Table, hero: Character, boast: Boast, evidence: _Evidence) -> int:
    deed = table.content.boasts[boast.deed]
    match deed.measure, evidence.event:
        case Measure.LANDFALL, travel.HexEntered(at=at) | travel.Transported(at=at):
            isle = table.state.coast.world.isle_at.get(at)
            return isle is not None and isle.id == boast.target
        case Measure.CHART, travel.HexEntered(at=at):
            return str(at) not in boast.counted
        case (
            (Measure.TOUR, towns.PlaceReached(why=Sort.TOWN, first=True))
            | (Measure.WORK, towns.JobDone())
            | (Measure.PRIZE, sea.PrizeWon())
            | (Measure.WEATHER, Rolled(why="capsize", success=True))
        ):
            return 1
    return 0
