"""Legal content that the game's own never comes to."""

import pytest

from greenhack_tui.model.creatures import Condition
from greenhack_tui.rules.combat import movement, turns
from greenhack_tui.table.checks import DEFAULT_DC
from tests.scenario import duel, run


@pytest.mark.parametrize("source", [None, "ghoul-on-another-level"])
def test_a_hold_with_no_holder_here_is_struggled_against_at_the_usual_dc(source):
    scene = duel()
    scene.set("ada", conditions=(Condition("webbed", source=source, lasting=True),))
    assert movement.struggle(scene.table, "ada").target == DEFAULT_DC


def test_lasting_harm_goes_on_when_its_source_is_on_another_level():
    scene = duel()
    scene.set("ada", conditions=(Condition("smothered", source="ghoul-on-another-level", lasting=True),))
    run(scene, turns.begin_turn, "ada", damage=3)
    assert scene["ada"].hp == scene["ada"].max_hp - 3
