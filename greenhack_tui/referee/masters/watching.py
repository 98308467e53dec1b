"""Watches events for the master's rumours, the taking of the prize, and the ticks of the twist's clock."""

from collections.abc import Iterable, Iterator

from greenhack_tui.events.combat import FightEnded, Studied
from greenhack_tui.events.dungeon import LevelDug, LevelEntered, RoomEntered, TurnPassed
from greenhack_tui.events.encounters import MeetingEnded, StandingChanged
from greenhack_tui.events.inventory import ItemTaken
from greenhack_tui.events.masters import MasterHeardOf, MasterRumoured
from greenhack_tui.events.play import Event
from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.model.content.masters import Tick, Twist
from greenhack_tui.model.story import Due
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.referee.masters import prizes, upheavals
from greenhack_tui.referee.masters.flags import set_flag
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import rest
from greenhack_tui.rules.scenes.needs import flag_count
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

CUES = (LevelDug, LevelEntered, RoomEntered, TurnPassed, FightEnded, MeetingEnded, StandingChanged, ItemTaken)
_GETTING_ON = ("explore", "walk")
_ON_GOOD_TERMS = ("paid", "parted", "peace")


def _is_first(table: Table, what: str) -> bool:
    """Whether this is the first time that it has been asked in this dungeon."""
    first = not flag_count(table, f"site-had-{what}")
    set_flag(table, f"site-had-{what}")
    return first


def _rumour(table: Table, source: str) -> None:
    """Tells the next rumour, in an order that the seed fixes."""
    master, unheard = masters.master(table), masters.rumours(table, known=False)
    if not (master and unheard) or flag_count(table, masters.PRIZE_TAKEN) or master.person in table.state.story.fates:
        return
    order = Chance(table.state.site.seed(table.state.seed), "rumours").shuffled(masters.TOPICS)
    topic = next(each for each in order if each in unheard)
    set_flag(table, masters.knows_flag(topic))
    table.emit(MasterRumoured(topic, unheard[topic], source))
    if topic == "bane":
        table.emit(Studied(table.content.people[master.person].monster), seen=False)


def _schedule(table: Table, scene: str) -> None:
    if all(each.scene != scene for each in table.state.story.due):
        table.emit(SceneScheduled(Due(scene, table.state.clock, waits=False)), seen=False)


def _arrive(table: Table, depth: int) -> None:
    if depth == 1 and (master := masters.master(table)):
        table.emit(MasterHeardOf(master.person, master.text))
    if depth == 1 and (twist := masters.twist(table)):
        _schedule(table, twist.opening)
    if depth > 1 or len(table.state.site.tiers) == 1:
        _rumour(table, "stairs")


def _part_from(table: Table, event: FightEnded | MeetingEnded) -> None:
    """Tells a rumour for a stronghold that has been emptied, or from a band with speech that goes on good terms."""
    level = table.level
    if level.holds_out(event.band) or not (band := level.bands.get(event.band)):
        return
    if band.stronghold:
        if _is_first(table, f"stronghold-{level.depth}"):
            _rumour(table, "stronghold")
    elif event.why in _ON_GOOD_TERMS and any(table.species(each.id).language for each in level.members(band.id)):
        _rumour(table, "band")


def _follow_the_master(table: Table, event: Event) -> None:
    match event:
        case LevelDug(level=level):
            _arrive(table, level.depth)
        case LevelEntered():
            upheavals.bring_back_guards(table)
        case FightEnded() | MeetingEnded():
            _part_from(table, event)
        case ItemTaken(item=item) if (master := masters.master(table)) and item.kind == master.prize:
            if not flag_count(table, masters.PRIZE_TAKEN):
                prizes.note_prize(table, item, "seized")


def _ticks(table: Table, event: Event) -> Iterator[Tick]:
    match event:
        case TurnPassed(why=why):
            yield Tick.TURN
            if why not in _GETTING_ON:
                yield Tick.LINGER
        case RoomEntered():
            yield Tick.ROOM
            if rest.at_spring(table):
                yield Tick.SPRING
        case FightEnded():
            yield Tick.FIGHT
        case ItemTaken(item=item) if item.value:
            yield Tick.TREASURE
        case StandingChanged(why="worse"):
            yield Tick.OFFENCE
        case LevelDug():
            yield Tick.NEW_LEVEL
        case LevelEntered(why="descended"):
            yield Tick.SURFACE


def _run_the_clock(table: Table, twist: Twist, ticks: set[Tick]) -> None:
    count = flag_count(table, masters.TWIST_CLOCK)
    if ticks.intersection(twist.resets):
        set_flag(table, masters.TWIST_CLOCK, 0)
    elif ticks.intersection(twist.counts) and not (twist.waits and count >= twist.every):
        is_full = count + 1 >= twist.every
        set_flag(table, masters.TWIST_CLOCK, 0 if is_full and not twist.waits else count + 1)
        if is_full:
            _schedule(table, twist.scene)


def watch(table: Table, events: Iterable[Event]) -> None:
    site = table.state.site
    if not ((site.master or site.twist) and table.heroes and underground(table)):
        return
    for event in (each for each in events if isinstance(each, CUES)):
        _follow_the_master(table, event)
        if twist := masters.twist(table):
            _run_the_clock(table, twist, set(_ticks(table, event)))
