"""Upon the land: speeds, rough ground, horses and hunger."""

from collections.abc import Mapping

from greenhack_tui.events.harm import Sapped
from greenhack_tui.events.travel import EasedOff, Fasted, MountLost
from greenhack_tui.model.campaign import BAGGAGE, Gait
from greenhack_tui.model.content.travel import Ground, MountKind
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.deaths import Demise
from greenhack_tui.model.dice import D6
from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS, WATCH_SECONDS, Attribute
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.harm import LOWEST_STRENGTH, die
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

SPEEDS: Mapping[Gait, int] = {Gait.FOOT: 2, Gait.WAGON: 3, Gait.HORSEBACK: 4, Gait.RIDDEN_TO_DEATH: 6, Gait.BURDENED: 1}
"""Hexes a day."""
HORSE_LIVES = 3
"""On a d6, for each day that it is ridden to death."""
STARVES_FROM = 3
"""Days."""
_LAST_LIGHT = WATCH_SECONDS + 2 * HOUR_SECONDS
"""A day's march may run on into the dusk, so that a short halt does not cost a hex."""


def ground(table: Table, at: Hex) -> Ground:
    return table.content.terrains[table.state.coast.world.terrain[at]]


def mounts(table: Table) -> list[MountKind]:
    return [table.content.mounts[each] for each in table.state.coast.mounts]


def riders(table: Table) -> int:
    """Those who need a horse of the party's."""
    return sum(not ((trade := table.trade(each)) and trade.mounted) for each in table.party)


def _has_cart(table: Table, each: Character) -> bool:
    return any("wheeled" in table.kind(item).tags for item in each.pack.hands)


@until_next_event
def gait(table: Table) -> Gait:
    """The gait of the party's slowest. Animals that are loaded double are led on foot, or slow walkers to a crawl."""
    easy = _gait(table)
    if stores.used(table, BAGGAGE) <= stores.easy_load(table):
        return easy
    return Gait.FOOT if SPEEDS[easy] > SPEEDS[Gait.FOOT] else Gait.BURDENED


def _gait(table: Table) -> Gait:
    journey, stable = table.state.coast.journey, mounts(table)
    if journey.portage:
        return Gait.BURDENED
    if any(each.hauled for each in stable):
        return Gait.WAGON
    if any(hands_and_pack.is_slowed(table, each) and not _has_cart(table, each) for each in table.party):
        return Gait.BURDENED
    if carts := sum(_has_cart(table, each) for each in table.party):
        return Gait.WAGON if sum(each.hauls for each in stable) >= carts else Gait.FOOT
    if sum(each.ridden for each in stable) < max(1, riders(table)):
        return Gait.FOOT
    return Gait.RIDDEN_TO_DEATH if journey.galloping else Gait.HORSEBACK


def is_rough(table: Table, at: Hex) -> bool:
    kind = ground(table, at)
    eased = kind.eased_by and len(supplies.stock(table, kind.eased_by)) >= len(table.heroes)
    return kind.rough and not eased and at not in table.state.coast.world.paved


@until_next_event
def seconds_into(table: Table, at: Hex) -> int:
    return min(WATCH_SECONDS, WATCH_SECONDS * (2 if is_rough(table, at) else 1) // SPEEDS[gait(table)])


def fits_the_day(clock: int, marched: int, seconds: int) -> bool:
    """Whether a hex that takes so many seconds can still be travelled today."""
    return marched + seconds <= WATCH_SECONDS and clock % DAY_SECONDS + seconds <= _LAST_LIGHT


def lose_mount(table: Table, mount: str, why: str) -> None:
    """Takes an animal from the party.

    A wagon is left when there is nothing to draw it, and so is what can no longer be carried.
    """
    table.emit(MountLost(mount, why))
    if not any(each.hauls for each in mounts(table)):
        for wagon in (each for each in table.state.coast.mounts if table.content.mounts[each].hauled):
            table.emit(MountLost(wagon, "abandoned"))
    stores.shed(table, BAGGAGE)


def _horses(table: Table) -> list[str]:
    return [each for each in table.state.coast.mounts if table.content.mounts[each].ridden]


def at_dusk(table: Table) -> None:
    journey = table.state.coast.journey
    if journey.galloping and journey.galloped == table.state.day:
        for horse in _horses(table):
            if not table.roll_for(D6, HORSE_LIVES, "ridden-to-death"):
                lose_mount(table, horse, "died")
    if journey.galloping and gait(table) is not Gait.RIDDEN_TO_DEATH:
        ease_off(table)


def ease_off(table: Table) -> None:
    """Ends a gallop. Horses that have been ridden to death are useless once the ride is over."""
    journey = table.state.coast.journey
    if journey.galloping:
        table.emit(EasedOff())
        if journey.galloped:
            for horse in _horses(table):
                lose_mount(table, horse, "spent")


def fast(table: Table, lack: str | None) -> None:
    """Counts a day of going without. From the third day without food or water, everyone loses 1 Strength a day."""
    days = table.state.coast.journey.hungry + 1 if lack else 0
    if days != table.state.coast.journey.hungry:
        table.emit(Fasted(days, "starving" if days >= STARVES_FROM else ""))
    if days >= STARVES_FROM:
        for each in table.party:
            table.emit(Sapped(each.id, "hunger"))
            if table.character(each.id).attribute(Attribute.STRENGTH) < LOWEST_STRENGTH:
                die(table, each.id, Demise.THIRST if lack == "thirsty" else Demise.STARVED)
