"""Legal content that the game's own never comes to."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.setup import Setup
from greenhack_tui.rules.combat import movement, turns
from greenhack_tui.table.checks import DEFAULT_DC
from tests.content_packs.brought import adventure, dungeon
from tests.playing import state_of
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


def test_worn_armor_that_could_be_lit_is_left_on(tmp_path):
    tables = {**dungeon(), "goods": {"helm": {"name": "Helm", "armor": 1, "light": {"radius": 9}}}}
    tables["adventure"]["party"] = [{"name": "Ann", "hp": 9, "wears": "helm", "pack": ["torch"]}]
    pack = state_of(Game.open(None, "1", setup=Setup(adventure(tmp_path, tables)))).characters["ann"].pack
    assert (pack.armor.kind, [item.kind for item in pack.hands if item.lit]) == ("helm", ["torch"])
