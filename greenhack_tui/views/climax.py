"""What the party knows of the dungeon's master, its prize and its twist."""

from itertools import chain

from greenhack_tui.events.play import Change
from greenhack_tui.model.story import Fate
from greenhack_tui.model.values import Value
from greenhack_tui.rules import masters
from greenhack_tui.rules.scenes.needs import flag_count
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table


class Aim(Value):
    master: str
    prize: str
    silver: int
    depth: int
    taken: bool
    fate: Fate | None
    rumours: tuple[str, ...]
    band: str
    """The id of the master's band, once it has been heard or met on this level."""
    gone: bool
    """Whether the prize was taken, and is neither carried nor lying in the dungeon."""


class TwistClock(Value):
    name: str
    text: str
    count: int
    every: int


class Climax(Value):
    aim: Aim | None = None
    twist: TwistClock | None = None


def _can_be_brought_out(table: Table, prize: str) -> bool:
    carried = (item for each in table.party for item in each.pack)
    lying = (each.item for level in table.state.levels.values() for each in level.floor)
    return any(item.kind == prize for item in chain(carried, lying))


def _aim(table: Table) -> Aim | None:
    if not (master := masters.master(table)):
        return None
    content, site, band = table.content, table.state.site, masters.their_band(table)
    taken = bool(flag_count(table, masters.PRIZE_TAKEN))
    return Aim(
        content.people[master.person].name,
        content.items[master.prize].name,
        round(site.hoard * content.delve.prize_share),
        len(site.tiers),
        taken,
        table.state.story.fates.get(master.person),
        tuple(masters.rumours(table, known=True).values()),
        band.id if band and (band.heard or band.mood) else "",
        taken and not _can_be_brought_out(table, master.prize),
    )


@cached_despite(Change.SQUARES)
def climax(table: Table) -> Climax:
    """Returns what is known, which is nothing unless the party is in the dungeon or its delve is over."""
    if table.state.ending and table.state.levels and not table.state.campaign:
        return Climax(_aim(table))
    if not underground(table):
        return Climax()
    twist = masters.twist(table)
    clock = TwistClock(twist.name, twist.text, flag_count(table, masters.TWIST_CLOCK), twist.every) if twist else None
    return Climax(_aim(table), clock)
