"""For tests that turn on what happens, and not on the dice: heroes pass, foes fail their Saves, and harm is slight."""

import pytest

from tests import scenario

_PASSED = "attack dodge examine taunt negotiate command cast lob bane revive sneak break-away back-off outrun"
_SLIGHT = "damage opening casting-cost recovery resist"


@pytest.fixture(autouse=True)
def lenient_dice(monkeypatch):
    faces = {**dict.fromkeys(_PASSED.split(), 19), **dict.fromkeys(_SLIGHT.split(), 1), "resist": 2, "pack-search": 6}
    for why, face in faces.items():
        monkeypatch.setitem(scenario.UNEVENTFUL, why, face)


def passage(ada):
    """Ada in a passage, with a foe in the room at its end."""
    drawing = "#########\n#.A...g.#\n#########"
    return scenario.Scene(drawing, rooms=[((4, 1), (4, 1))], A=ada, g=scenario.foe("deserter"))
