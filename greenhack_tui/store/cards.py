"""Reads and writes a player's own JSON files (cards). One that cannot be read is set aside, never overwritten."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from greenhack_tui.store.hall import KINDS, Card, post_card, read_card
from greenhack_tui.store.library import is_there, set_aside

_T = TypeVar("_T")


class Cards:
    def __init__(self, home: Path, tell: Callable[[str], object]) -> None:
        self._home, self._tell = home, tell
        self._stuck: set[str] = set()
        """Those that could be neither read nor set aside."""

    def read(self, file: str, kind: type[_T]) -> _T | None:
        path = self._home / file
        card = None
        if not is_there(path) or (card := read_card(path, kind)) is not None:
            self._stuck.discard(file)
            return card
        if file not in self._stuck:
            self._stuck.add(file)
            told = f"{file} cannot be read, and is left as it is."
            with suppress(OSError):
                told = f"{file} could not be read, and has been set aside as {set_aside(path).name}."
                self._stuck.discard(file)
            self._tell(told)
        return None

    def post(self, file: str, card: Card | None) -> None:
        self.read(file, KINDS[file])
        if file not in self._stuck:
            post_card(self._home / file, card)

    def check(self) -> None:
        for file, kind in KINDS.items():
            self.read(file, kind)
