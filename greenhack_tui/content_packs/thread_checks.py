"""Checks a thread or a change to a town."""

from collections.abc import Iterator

from greenhack_tui.content_packs.condition_checks import fault_in_conditions, fault_in_role
from greenhack_tui.content_packs.faults import likely, shown
from greenhack_tui.content_packs.rule_checks import Fault
from greenhack_tui.content_packs.type_checks import Known
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.threads import PLACE, TALLY, TO_GO, Thread, TownChange, Venue
from greenhack_tui.referee.scenes.roles import FACTS_IN_TEXT, NAME_IN_TEXT, casts_a_place


def _names(field: str, text: str, thread: Thread, *more: str) -> Iterator[Fault]:
    roles = [*thread.cast, *FACTS_IN_TEXT, *more]
    for name in (each for each in NAME_IN_TEXT.findall(text) if each not in roles):
        yield field, f"{shown(name)} is not a role. {likely(name, roles)}"


def in_a_thread(thread: Thread, known: Known) -> Iterator[Fault]:
    if fault := fault_in_conditions(thread.when, known):
        yield "when", fault
    if miscast := [
        (f"cast.{role}", fault) for role, each in thread.cast.items() if (fault := fault_in_role(each, known))
    ]:
        yield from miscast
        return
    if not thread.stages:
        yield "stages", 'It needs at least one, such as { scenes = ["my-scene"] }.'
    yield from _names("outcome", thread.outcome, thread)
    for number, stage in enumerate(thread.stages, 1):
        yield from _names(f"stages[{number}].note", stage.note, thread, *([TALLY, TO_GO] if thread.tally else []))
        if not stage.scenes:
            yield f"stages[{number}].scenes", "It needs at least one."
        if (stage.sooner or stage.at is Venue.PLACE) and not casts_a_place(thread.cast.get(PLACE, "")):
            yield f"stages[{number}]", 'The thread has no place. Give it cast.place = "place:dungeon", or the like.'


def in_a_town_change(change: TownChange, content: Content, known: Known) -> Iterator[Fault]:
    if fault := fault_in_conditions(change.when, known):
        yield "when", fault
    shelves = sorted({each.shelf for each in content.wares.values()})
    for field in ("cheap", "dear"):
        for shelf in (each for each in getattr(change, field) if each not in shelves):
            yield field, f"{shown(shelf)} is not a shelf. {likely(shelf, shelves)}"
