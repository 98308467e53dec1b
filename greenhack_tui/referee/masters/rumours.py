"""Tells the party rumours of a dungeon's master."""

from greenhack_tui.events.combat import FightEnded, Studied
from greenhack_tui.events.encounters import MeetingEnded
from greenhack_tui.events.masters import MasterRumoured
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.referee.masters.flags import set_flag
from greenhack_tui.rules import masters
from greenhack_tui.rules.scenes.needs import flag_count
from greenhack_tui.table.table import Table

_ON_GOOD_TERMS = ("paid", "parted", "peace")


def _is_first(table: Table, what: str) -> bool:
    """Marks something as done in this dungeon, and returns whether it was the first time."""
    first = not flag_count(table, f"site-had-{what}")
    set_flag(table, f"site-had-{what}")
    return first


def tell_next(table: Table, source: str) -> None:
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


def after_a_band(table: Table, event: FightEnded | MeetingEnded) -> None:
    """Tells a rumour for a stronghold that has been emptied, or from a band with speech that goes on good terms."""
    level = table.level
    if level.holds_out(event.band) or not (band := level.bands.get(event.band)):
        return
    if band.stronghold:
        if _is_first(table, f"stronghold-{level.depth}"):
            tell_next(table, "stronghold")
    elif event.why in _ON_GOOD_TERMS and any(table.species(each.id).language for each in level.members(band.id)):
        tell_next(table, "band")
