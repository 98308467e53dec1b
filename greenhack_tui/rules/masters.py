"""Who masters this dungeon, where its prize is, and how its twist stands. All that changes is kept in flags."""

from greenhack_tui.model.content.masters import Master, Twist
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.places import Band, Lying
from greenhack_tui.model.terms import BandId
from greenhack_tui.model.values import asdict
from greenhack_tui.rules.scenes import needs
from greenhack_tui.rules.scenes.needs import flag_count
from greenhack_tui.table.table import Table

PRIZE_TAKEN, TWIST_CLOCK, TWIST_OVER = needs.PRIZE_TAKEN, "site-twist", "site-twist-over"
TOPICS = ("want", "fear", "bane", "habit", "way")


def knows_flag(topic: str) -> str:
    return f"site-knows-{topic}"


FLAGS_SET = frozenset({PRIZE_TAKEN, TWIST_CLOCK, *map(knows_flag, TOPICS)})
FLAGS_READ = frozenset({TWIST_CLOCK, TWIST_OVER})
"""The flags that the game itself sets for scenes, and those that it reads from them."""


def master(table: Table) -> Master | None:
    key = table.state.site.master
    return table.content.masters[key] if key else None


def twist(table: Table) -> Twist | None:
    """Returns the dungeon's twist, unless a scene has ended it."""
    key = table.state.site.twist
    return table.content.twists[key] if key and not flag_count(table, TWIST_OVER) else None


def sides(table: Table) -> tuple[str, ...]:
    """Returns the two factions that a truce or a feud in this dungeon is between."""
    return table.content.themes[table.state.site.theme].factions[:2]


def in_person(table: Table) -> Monster | None:
    """Returns the master, if they are at large on this level."""
    found = master(table)
    monsters = table.level.monsters.values() if found else ()
    return next((each for each in monsters if found and each.person == found.person and each.at_large), None)


def their_band(table: Table) -> Band | None:
    return table.level.bands[found.band] if (found := in_person(table)) else None


def leads(table: Table, band: BandId) -> bool:
    return (found := in_person(table)) is not None and found.band == band


def prize_lying(table: Table) -> Lying | None:
    """Returns the prize, if it is on this level and has never been taken."""
    if not (found := master(table)) or flag_count(table, PRIZE_TAKEN):
        return None
    return next((each for each in table.level.floor if each.item.kind == found.prize), None)


def why_unmoved(table: Table) -> str | None:
    """Says why the band that is being met will not simply go, if it is the master's and still has the prize."""
    meeting, found = table.state.meeting, in_person(table)
    if meeting and found and found.band == meeting.band and prize_lying(table):
        return f"{found.name} will not leave the prize for that. Talk terms."
    return None


def rumours(table: Table, *, known: bool) -> dict[str, str]:
    """Returns the rumours that the party has heard, or those that it has not, by topic."""
    written = asdict(found.rumours) if (found := master(table)) else {}
    return {
        topic: text for topic, text in written.items() if text and bool(flag_count(table, knows_flag(topic))) == known
    }


def is_the_master(table: Table, monster: Monster) -> bool:
    return (found := master(table)) is not None and monster.person == found.person


def known_person(table: Table, band: Band) -> Monster | None:
    """Returns the one in a band whom the party can name: the master, or any person once the band has been met."""
    people = (each for each in table.level.members(band.id) if each.up and each.person)
    return next((each for each in people if band.mood or is_the_master(table, each)), None)
