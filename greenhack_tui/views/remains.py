"""What a lost party leaves for a later one to find."""

from collections.abc import Mapping, Sequence

from greenhack_tui.events.boasts import BoastKept, BoastMade
from greenhack_tui.events.inventory import CoinsDropped, ItemDropped
from greenhack_tui.events.play import Event, Record
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.setup import Remains
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Outcome
from greenhack_tui.table.table import Table

MOST_THINGS, MOST_SILVER = 6, 60
"""So that dying rich is no way to win the next game."""


def _last_possessions(state: State, heroes: Mapping[str, Character], events: Sequence[Event]) -> list[Item]:
    """Lists what the heroes dropped and never picked up again, and what they still carry."""
    lying = {each.item.id for level in state.levels.values() for each in level.floor}
    dropped = {
        each.item.id: each.item
        for each in events
        if isinstance(each, ItemDropped | CoinsDropped) and each.who in heroes
    }
    carried = [item for each in heroes.values() for item in each.pack]
    return [item for key, item in dropped.items() if key in lying] + carried


def _last_unkept_boast(events: Sequence[Event]) -> BoastMade | None:
    unkept: dict[str, BoastMade] = {}
    for event in events:
        if isinstance(event, BoastMade):
            unkept[event.who] = event
        elif isinstance(event, BoastKept):
            unkept.pop(event.who, None)
    return next(reversed(unkept.values()), None)


def remains(table: Table, records: Sequence[Record]) -> Remains | None:
    """Returns a fallen party's best gear, some silver and its last unkept Boast; None for any other party."""
    state, events = table.state, [record.event for record in records]
    if not state.ending or state.ending.outcome is not Outcome.FALLEN:
        return None
    heroes = {who: each for who, each in state.characters.items() if not each.hire}
    things = [item for item in _last_possessions(state, heroes, events) if not table.kind(item).is_quest_item]
    gear = sorted(
        (item.kind for item in things if item.sound and item.kind not in table.content.treasures and not item.kit),
        key=lambda kind: (kind not in table.content.artifacts, -table.content.items[kind].price, kind),
    )
    silver = min(MOST_SILVER, sum(item.worth for item in things) // COPPER_A_SILVER)
    last = _last_unkept_boast(events)
    return Remains(
        tuple(each.name for each in heroes.values()),
        next(iter(heroes.values())).fate,
        tuple(gear[:MOST_THINGS]),
        silver,
        *((heroes[last.who].name, last.boast.deed, last.boast.bonus) if last else ()),
    )
