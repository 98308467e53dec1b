"""What a lost party leaves for a later one to find."""

from collections.abc import Sequence

from greenhack_tui.events.boasts import BoastKept, BoastMade
from greenhack_tui.events.inventory import CoinsDropped, ItemDropped
from greenhack_tui.events.play import Record
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.setup import Remains
from greenhack_tui.model.terms import Outcome
from greenhack_tui.table.table import Table

MOST_THINGS, MOST_SILVER = 6, 60
"""So that dying rich is no way to win the next game."""


def remains(table: Table, records: Sequence[Record]) -> Remains | None:
    """The best of what was never picked up again. Treasure has been looted by the time it is found."""
    state, events = table.state, [record.event for record in records]
    if not state.ending or state.ending.outcome is not Outcome.FALLEN:
        return None
    heroes = {who: each for who, each in state.characters.items() if not each.hire}
    lying = {each.item.id for level in state.levels.values() for each in level.floor}
    dropped = {
        each.item.id: each.item
        for each in events
        if isinstance(each, ItemDropped | CoinsDropped) and each.who in heroes
    }
    things = [item for key, item in dropped.items() if key in lying] + [
        item for each in heroes.values() for item in each.pack
    ]
    gear = sorted(
        (item.kind for item in things if item.sound and item.kind not in table.content.treasures and not item.kit),
        key=lambda kind: (kind not in table.content.artifacts, -table.content.items[kind].price, kind),
    )
    silver = min(MOST_SILVER, sum(item.worth for item in things) // COPPER_A_SILVER)
    unkept: dict[str, BoastMade] = {}
    for event in events:
        if isinstance(event, BoastMade):
            unkept[event.who] = event
        elif isinstance(event, BoastKept):
            unkept.pop(event.who, None)
    last = next((each for each in reversed(unkept.values())), None)
    return Remains(
        tuple(each.name for each in heroes.values()),
        next(iter(heroes.values())).fate,
        tuple(gear[:MOST_THINGS]),
        silver,
        *((heroes[last.who].name, last.boast.deed, last.boast.bonus) if last else ()),
    )
