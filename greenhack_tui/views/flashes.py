"""What an action did, as figures to show for a moment on the map."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto

from greenhack_tui.events.harm import Hurt, Recovered
from greenhack_tui.events.play import Record, Rolled
from greenhack_tui.model.dice import D20
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.sight import is_visible
from greenhack_tui.table.table import Table


class Flash(Enum):
    HIT = auto()
    """On a foe."""
    HURT = auto()
    HEALED = auto()
    PASSED = auto()
    FAILED = auto()


def _figure(sign: str, amount: int) -> str:
    return f"{sign}{amount}" if amount < 10 else str(min(amount, 99))


def flashes(table: Table, records: Iterable[Record]) -> dict[Square, tuple[str, Flash]]:
    """Two characters each: the HP that a creature lost or gained, or else the last d20 that one of the party rolled."""
    shown: dict[CreatureId, tuple[str, Flash]] = {}
    lost: dict[CreatureId, int] = defaultdict(int)
    for record in records:
        event = record.event
        if type(event) is Rolled and event.dice == D20 and event.who and table.is_character(event.who):
            shown[event.who] = f"{event.natural:>2}", Flash.PASSED if event.success else Flash.FAILED
        elif type(event) is Hurt:
            lost[event.who] += event.amount
        elif type(event) is Recovered:
            lost[event.who] -= event.hp
    for who, amount in lost.items():
        if amount < 0:
            shown[who] = _figure("+", -amount), Flash.HEALED
        elif amount > 0:
            shown[who] = _figure("-", amount), Flash.HURT if table.is_character(who) else Flash.HIT
    here = {who: table.creature(who).at for who in shown if who in table.state.order or who in table.level.monsters}
    return {at: shown[who] for who, at in here.items() if table.is_character(who) or is_visible(table, at)}
