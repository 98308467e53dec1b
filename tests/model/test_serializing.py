import json
from collections.abc import Mapping

import pytest

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.serializing import from_plain, to_plain
from greenhack_tui.model.steps import Step, Style, Walk
from greenhack_tui.model.values import field, frozen


@frozen
class Shelf:
    name: str
    count: int = 0
    share: float = 1
    style: Style = Style.MELEE
    dice: Dice | None = None
    tags: tuple[str, ...] = ()
    squares: frozenset[tuple[int, int]] = frozenset()
    rolls: Mapping[str, tuple[int, Dice]] = field(factory=dict)
    waiting: tuple[Step, ...] = ()


def test_a_value_is_written_in_the_stored_shape_and_read_back():
    walk, squares = Walk("ada", ((1, 2),)), frozenset({(3, 1), (1, 2)})
    shelf = Shelf("a", 2, 0.5, Style.SHOT, Dice(2, 6), ("x",), squares, {"hit": (1, Dice(1, 4))}, (walk,))
    data = json.loads(json.dumps(to_plain(shelf)))
    assert data == {
        "name": "a",
        "count": 2,
        "share": 0.5,
        "style": "shot",
        "dice": "2d6",
        "tags": ["x"],
        "squares": [[1, 2], [3, 1]],
        "rolls": {"hit": [1, "d4"]},
        "waiting": [["Walk", {"who": "ada", "path": [[1, 2]]}]],
    }
    assert from_plain(data, Shelf) == shelf


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": None},
        {"count": 1.9},
        {"count": True},
        {"share": "1"},
        {"style": "gently"},
        {"dice": 6},
        {"tags": "xy"},
        {"squares": [[1, 2, 3]]},
        {"rolls": []},
        {"waiting": [["Step", {}]]},
        {"waiting": [["Walk", {"who": "ada"}]]},
        {"colour": "red"},
    ],
    ids=str,
)
def test_data_of_another_shape_is_refused(wrong):
    with pytest.raises((KeyError, TypeError, ValueError)):
        from_plain({"name": "a", **wrong}, Shelf)


def test_unknown_keys_may_be_ignored_at_any_depth():
    assert from_plain([{"name": "a", "colour": "red"}], tuple[Shelf, ...], ignores_unknown=True) == (Shelf("a"),)
