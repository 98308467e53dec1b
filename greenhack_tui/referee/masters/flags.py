"""Sets the flags in which a dungeon's master and twist are kept."""

from greenhack_tui.events.scenes import FlagSet
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table


def set_flag(table: Table, flag: str, count: int = 1) -> None:
    if needs.flag_count(table, flag) != count:
        table.emit(FlagSet(needs.flag_key(table, flag), count), seen=False)
