"""One of every screen."""

from tests.tui.player import Player
from tests.tui.test_snapshots import SCREENS

SIZES = (80, 24), (120, 35), (200, 60)
_TYPED = {"at": "@", "exclamation_mark": "!", "question_mark": "?"}


def shown(home, name, game=None, size=SIZES[0]):
    make, keys, _ = SCREENS[name]
    return Player(home, game or make(), size).press(*(_TYPED.get(key, key) for key in keys.split()))
