"""A misspelt field is an error, under mypy and at run time."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_type_hints, is_typeddict

import pytest

from greenhack_tui.events.combat import ActionSpent
from greenhack_tui.model import campaign, changes, places, state
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.items import Pack
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve

MODEL = {**vars(campaign), **vars(places), **vars(state), **vars(changes)}
LISTS = [name for name, value in MODEL.items() if is_typeddict(value)]
MISTAKES = [
    'with_creature("rat", hpp=0)',
    'with_creature("rat", hp="0")',
    "with_level(trap=())",
    'with_band("rats", herd=True)',
    "with_march(wary=True)",
    "with_fight(rounds=1)",
    "with_turn(moves=1)",
    "with_debt(owes=1)",
    "with_coast(job=())",
    "with_journey(hunger=1)",
    "with_ship(Side.PARTY, hpp=1)",
    'counting("room")',
]


def rats_turn():
    rat = Monster(id="rat", name="rat", hp=2, max_hp=2, kind="rat", band="rats")
    level = places.Level("cellar", 1, places.Layout(places.Plan((), ())), monsters={"rat": rat})
    fight = state.Fight("rats", ("rat",), turn=state.Turn("rat"))
    return state.State(levels={"cellar": level}, place="cellar", fight=fight)


@pytest.mark.parametrize("name", LISTS)
def test_each_list_of_changes_has_the_fields_of_its_class(name):
    kinds = [Character, Monster] if name == "CreatureChanges" else [MODEL[name.removesuffix("Changes")]]
    fields = {field: hint for kind in kinds for field, hint in get_type_hints(kind).items()}
    assert get_type_hints(MODEL[name]) == fields


def test_mypy_refuses_each_mistake_and_nothing_else(tmp_path):
    sound = [
        "from greenhack_tui.model.state import State",
        "from greenhack_tui.model.terms import Side",
        'State().with_creature("rat", hp=0).counting("rooms")',
    ]
    program = "\n".join(sound + [f"State().{call}" for call in MISTAKES])
    command = [sys.executable, "-m", "mypy", "--config-file=", f"--cache-dir={tmp_path}", "-c", program]
    report = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False).stdout
    refused = [program.splitlines()[int(line) - 1] for line in re.findall(r"<string>:(\d+): error", report)]
    assert refused == [f"State().{call}" for call in MISTAKES]


def test_a_misspelt_field_is_refused_at_run_time():
    with pytest.raises(TypeError, match="`Monster` has no field 'hpp'"):
        rats_turn().with_creature("rat", hp=1, hpp=0)


def test_a_monster_is_refused_a_field_that_only_characters_have():
    with pytest.raises(TypeError, match="`Monster` has no field 'searched'"):
        rats_turn().with_creature("rat", searched=0)


def test_a_cached_property_is_not_a_field():
    pack = Pack()
    assert pack.free_slots == 12
    with pytest.raises(TypeError, match="`Pack` has no field 'free_slots'"):
        evolve(pack, free_slots=0)


def test_a_monster_spends_an_action_with_no_pack_to_stop_searching():
    assert ActionSpent("rat", Attribute.AGILITY).apply(rats_turn()).fight.turn.spent == (Attribute.AGILITY,)
