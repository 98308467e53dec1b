"""Keeps a key that is held down from making the choice that it has led to."""

from itertools import islice
from time import monotonic

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.tui import keymap

_FIRST_REPEAT, _KEY_REPEAT = 1.1, 0.6
"""Seconds within which the same key again counts as held down. Keyboards wait up to a second before they repeat."""


def _must_stop(before: Situation, after: Situation) -> bool:
    """Whether an action led to a meeting, a question, a sighting or the start of a fight."""
    if after in (Situation.MEETING, Situation.QUESTION, Situation.SIGHTING):
        return True
    fighting = (Situation.FIGHT, Situation.NAVAL)
    return after in fighting and before not in (*fighting, Situation.QUESTION)


def _would_pick_a_way(game: Game, key: str) -> bool:
    """Whether the party stands at a choice of ways, which a repeat of this key would make."""
    if not (game.view.on_map and game.view.chart.ways):
        return False
    if key in keymap.ROWS:
        return any(offer.variant == "way" for offer in islice(game.suggestions(), keymap.ROWS.index(key) + 1))
    return "explore" in keymap.BINDINGS[Situation.EXPLORING].get(key, ())


class HeldKey:
    def __init__(self) -> None:
        self._key, self._until = "", 0.0

    def release(self) -> None:
        self._key = ""

    def note(self, key: str, before: Situation, game: Game) -> None:
        """Starts to ignore a key that has just taken an action, if a repeat of it must not take the next."""
        if _must_stop(before, game.view.situation) or _would_pick_a_way(game, key):
            self._key, self._until = key, monotonic() + _FIRST_REPEAT

    def ignores(self, key: str) -> bool:
        """Whether the key is a repeat. If so, it is ignored for a while longer."""
        if key != self._key or monotonic() >= self._until:
            return False
        self._until = monotonic() + _KEY_REPEAT
        return True
