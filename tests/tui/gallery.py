"""One of every screen."""

from tests.tui.player import Player
from tests.tui.test_snapshots import SCREENS

_TYPED = {"at": "@", "exclamation_mark": "!", "question_mark": "?"}


def shown(home, name, game=None):
    make, keys, _ = SCREENS[name]
    return Player(home, game or make()).press(*(_TYPED.get(key, key) for key in keys.split()))
