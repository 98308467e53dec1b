import json
import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import pytest

from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Asked
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.state import State
from greenhack_tui.model.steps import Style, Walk
from greenhack_tui.model.values import Value, field, is_value
from greenhack_tui.store import codec
from greenhack_tui.store.migrations import latest_format
from greenhack_tui.store.reading import reading
from greenhack_tui.store.stored_types import classes_in, parts_of, spelt
from tests.store.record import CARDS, SAVES

SAMPLES = sorted((SAVES / f"format-{latest_format()}").glob("*.greenhack"))
WALK = Walk("ada", ((1, 2),))


class Roll(NamedTuple):
    bonus: int
    dice: Dice


class Shelf(Value):
    style: Style = Style.MELEE
    dice: Dice | None = None
    squares: frozenset[tuple[int, int]] = frozenset()
    rolls: Mapping[str, tuple[int, Dice]] = field(default_factory=dict)
    walk: Walk | None = None
    walks: Mapping[str, tuple[Walk, ...]] = field(default_factory=dict)


def test_a_value_is_written_in_the_stored_shape_whatever_the_classes_of_its_collections():
    rolls = MappingProxyType({"hit": Roll(1, Dice(1, 4))})
    shelf = Shelf(Style.SHOT, Dice(2, 6), frozenset({(3, 1), (1, 2)}), rolls, WALK)
    assert json.loads(codec.dumps(shelf)) == {
        "style": "shot",
        "dice": "2d6",
        "squares": [[1, 2], [3, 1]],
        "rolls": {"hit": [1, "d4"]},
        "walk": {"who": "ada", "path": [[1, 2]]},
        "walks": {},
    }
    assert codec.loads(codec.dumps(shelf), Shelf) == shelf


def test_a_waiting_step_is_written_with_the_name_of_its_class():
    text = codec.dumps(Asked((WALK,)))
    assert text == '{"waiting":[["Walk",{"who":"ada","path":[[1,2]]}]]}'
    assert codec.loads(text, Asked) == Asked((WALK,))


def test_no_other_stored_field_holds_steps():
    stored = filter(is_value, classes_in([State, *EVENTS.values(), *CARDS.values()]))
    holding = {
        (kind, name) for kind in stored for name, part in parts_of(kind).items() if re.search(r"\bStep\b", spelt(part))
    }
    assert holding == {(kind, "waiting") for kind in codec.HOLD_STEPS}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_value_of_a_stored_event_is_read_and_written_again_unchanged(sample):
    with reading(sample) as reader:
        stored = [(name, text) for _, _, _, name, text, _ in reader.rows()]
    assert stored
    for name, text in stored:
        assert is_within(json.loads(text), codec.plain(codec.load_event(name, text))), name


def is_within(old, new):
    """Whether `new` is `old`, but for fields that have been added."""
    if isinstance(old, dict):
        return all(is_within(each, new[key]) for key, each in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_an_unknown_key_at_any_depth_is_refused_in_a_save_and_ignored_in_a_card():
    later = {"who": "ada", "path": [], "speed": 2}
    for data in ({"walk": later}, {"walks": {"out": [later]}}):
        with pytest.raises(ValueError, match="unknown field `speed`"):
            codec.loads(json.dumps(data), Shelf)
    card = codec.load_card({"walk": later, "walks": {"out": [later]}, "colour": 1}, Shelf, latest_format())
    assert card == Shelf(walk=Walk("ada", ()), walks={"out": (Walk("ada", ()),)})
