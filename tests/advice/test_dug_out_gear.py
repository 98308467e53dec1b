"""Advice does not undo a search of the pack."""

from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from tests.combat.test_ground import field
from tests.scenario import hero


def dug_out(kind, row="A..g"):
    """Ada has a torch, a javelin at her feet, and in her other hand what she has just searched her pack for."""
    scene = field(row, A=hero("Ada", hands=["torch"], stowed=[kind]))
    scene.start(scene.state.with_level(floor=(Lying(Item("javelin", "javelin"), scene["ada"].at),)))
    assert top(scene).id == "take ada javelin"
    scene.do(f"search-pack ada ada-{kind}", pack_search=[3, 3])
    return scene


def top(scene):
    return next(scene.game.suggestions())


def test_oil_that_has_been_dug_out_is_thrown_before_a_weapon_is_picked_up():
    assert top(dug_out("lantern-oil")).id == "oil ada ada-lantern-oil lit"


def test_what_is_no_use_against_these_foes_gives_way_to_the_weapon():
    assert top(dug_out("salt")).id == "take ada javelin"


def test_a_turn_that_is_played_as_suggested_does_not_throw_the_oil():
    scene = dug_out("lantern-oil")
    scene.do("auto ada", dodge=20, attack=2)
    assert not scene.state.fight.poured and scene.state.fight.round == 2
