import json
import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import pytest
from cattrs import ForbiddenExtraKeysError

from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Asked
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.steps import Step, Style, Walk
from greenhack_tui.model.values import field, frozen
from greenhack_tui.store import codec
from greenhack_tui.store.migrations import latest_format
from greenhack_tui.store.reading import reading
from greenhack_tui.store.stored_types import parts_of, spelt
from tests.store.record import SAVES


class Roll(NamedTuple):
    bonus: int
    dice: Dice


@frozen
class Shelf:
    style: Style = Style.MELEE
    dice: Dice | None = None
    squares: frozenset[tuple[int, int]] = frozenset()
    rolls: Mapping[str, tuple[int, Dice]] = field(factory=dict)
    waiting: tuple[Step, ...] = ()
    walk: Walk | None = None


def test_a_value_is_written_in_the_stored_shape_whatever_the_classes_of_its_collections():
    walk, rolls = Walk("ada", ((1, 2),)), MappingProxyType({"hit": Roll(1, Dice(1, 4))})
    shelf = Shelf(Style.SHOT, Dice(2, 6), frozenset({(3, 1), (1, 2)}), rolls, (walk,), walk)
    assert json.loads(codec.dumps(shelf)) == {
        "style": "shot",
        "dice": "2d6",
        "squares": [[1, 2], [3, 1]],
        "rolls": {"hit": [1, "d4"]},
        "waiting": [["Walk", {"who": "ada", "path": [[1, 2]]}]],
        "walk": {"who": "ada", "path": [[1, 2]]},
    }
    assert codec.loads(codec.dumps(shelf), Shelf) == shelf


@pytest.mark.parametrize(
    "sample", sorted((SAVES / f"format-{latest_format()}").glob("*.greenhack")), ids=lambda path: path.stem
)
def test_an_event_is_written_the_same_by_the_quick_way(sample):
    with reading(sample) as reader:
        events = [record.event for record in reader.records()]
    assert events and list(map(codec.dump_event, events)) == list(map(codec.dumps, events))


def test_only_a_question_holds_steps_in_a_field_of_its_own():
    assert [
        kind for kind in EVENTS.values() if any(re.search(r"\bStep\b", spelt(each)) for each in parts_of(kind).values())
    ] == [Asked]


def test_an_unknown_key_at_any_depth_is_refused_in_a_save_and_ignored_in_a_card():
    data = {"walk": {"who": "ada", "path": [], "speed": 2}}
    with pytest.raises(ForbiddenExtraKeysError):
        codec.loads(json.dumps(data), Shelf)
    assert codec.load_card(data, Shelf, latest_format()) == Shelf(walk=Walk("ada", ()))


@pytest.mark.parametrize("to_read", [False, True])
def test_warming_up_builds_one_class_at_each_step(to_read):
    assert len(list(codec.warm_up(to_read=to_read))) > 100
