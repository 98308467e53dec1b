"""What the party knows of the campaign's threads, of towns that have changed, and of masters yet to be faced."""

from collections.abc import Iterator

from greenhack_tui.model.content.threads import TALLY, TO_GO, Topic, Venue
from greenhack_tui.model.values import Value
from greenhack_tui.referee.campaign import dungeon_news
from greenhack_tui.referee.scenes import roles, threads
from greenhack_tui.rules.campaign import town_changes
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table


class Followed(Value):
    topic: Topic
    name: str
    text: str
    stage: int
    stages: int
    day: int | None = None
    """When the next stage is due, if it comes whatever the party does."""


def followed(table: Table) -> Iterator[Followed]:
    """Yields the threads that the journal has a note of: those under way, and then those that have ended."""
    for _, thread, progress in threads.running(table):
        stage = thread.stages[progress.stage]
        if stage.note:
            timed = thread.topic in (Topic.FACTION, Topic.RIVAL) and stage.at is not Venue.PLACE
            tally = needs.flag_count(table, thread.tally)
            note = stage.note.replace(f"{{{TALLY}}}", str(tally))
            note = note.replace(f"{{{TO_GO}}}", str(max(0, thread.goal - tally)))
            text = roles.with_names(table, note, progress.cast)
            day = progress.day if timed else None
            yield Followed(thread.topic, thread.name, text, progress.stage, len(thread.stages), day)
    for key, progress in table.state.story.threads.items():
        thread = table.content.threads[key]
        if thread.outcome and progress.stage == len(thread.stages):
            text = roles.with_names(table, thread.outcome, progress.cast)
            yield Followed(thread.topic, thread.name, text, progress.stage, progress.stage)


def changed_towns(table: Table) -> Iterator[tuple[str, str]]:
    for town in table.state.coast.world.towns.values():
        yield from ((town.name, each.text) for each in town_changes.in_force(table, town))


def masters_heard_of(table: Table) -> Iterator[tuple[str, str]]:
    for place in dungeon_news.dungeons(table):
        if heard := dungeon_news.known_of(table, place):
            yield place.name, " ".join(heard)
