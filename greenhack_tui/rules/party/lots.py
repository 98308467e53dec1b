"""Draws that depend on the seed and a name alone. They use none of play's dice, so nothing a player does moves them."""

from collections.abc import Iterable
from hashlib import blake2b

from greenhack_tui.table.table import Table


def shuffled(table: Table, draw: str, ids: Iterable[str]) -> list[str]:
    """Returns the ids in the order of the named draw. Adding an id leaves the others in the same order."""
    return sorted(ids, key=lambda each: blake2b(f"{table.state.seed}/{draw}/{each}".encode(errors="replace")).digest())
