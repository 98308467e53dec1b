"""The first action of a game."""

from greenhack_tui.model.terms import Mode
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.table.table import Table


def begin_game(table: Table, mode: Mode, seed: str, *, quick: bool) -> None:
    """Makes the dungeon or the coast. If `quick`, it also rolls and equips a party, which sets out."""
    begin, set_out = delve_days.begin, delve_days.descend
    if mode is Mode.CAMPAIGN:
        from greenhack_tui.referee.campaign import world_turn

        begin, set_out = world_turn.begin, world_turn.step_out
    begin(table, seed)
    if quick:
        delve_days.quick_party(table)
        set_out(table)
