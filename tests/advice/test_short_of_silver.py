"""The top offer for a delve's party that is short of its debt, and for a hero with a poor blow."""

import pytest

from greenhack_tui.model.creatures import Asking
from greenhack_tui.model.places import Feature, Lying
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import evolve
from tests.scenario import Scene, arena, foe, hero
from tests.underground import ROOM, TORC, chamber, drawn


def top(scene):
    return next(scene.game.suggestions())


def backed_out_of_a_lair(hoard):
    """The stairs down are on Ada's side of the lair."""
    floor = tuple(Lying(item, (10, 1)) for item in hoard)
    cast = {"A": hero("Ada", hp=30, hands=["torch", "mace"]), "g": foe("grave-robber")}
    scene = Scene(drawn("#<>.A+...g.+....#"), rooms=[ROOM], lair=0, level={"floor": floor}, **cast)
    scene.start(scene.state.with_band("band", mood=Mood.INDIFFERENT, tried=("size-up", "hail", "ask")))
    scene.do("enter band")
    scene.do("back-off")
    return scene


def test_a_hoard_that_can_be_won_comes_before_the_stairs_and_is_not_let_go():
    scene = backed_out_of_a_lair([TORC])
    assert top(scene).id == "enter band"
    scene.do("enter band")
    assert top(scene).kind in ("lie", "threaten", "fight")


def test_a_lair_with_no_hoard_is_left_alone():
    assert top(backed_out_of_a_lair([])).id == "down"


def test_a_fair_bet_on_treasure_is_advised_again_after_a_failure():
    chest = Feature("it", "sea-chest", (9, 2), (TORC,), tried=(2,))
    scene = chamber(hero("Ada", STR=3), features=(chest,), floor=())
    scene.start(scene.state.with_level(mapped=frozenset(), entered=frozenset(), explored=frozenset()))
    assert top(scene).kind == "approach"


def test_a_laborer_is_hired_at_the_camp():
    scene = chamber(hero("Ada", silver=100))
    scene.do("home")
    advised = [offer.id for offer in scene.game.suggestions()]
    assert advised.index("hire laborer") < advised.index("descend")


@pytest.mark.parametrize(("held", "charges"), [([], True), (["salt"], False)])
def test_a_hero_who_holds_a_bane_is_not_sent_in_with_a_fist(held, charges):
    scene = arena("A...g", A=hero("Ada", hands=held), g=foe("verdigris"))
    assert any(offer.kind == "attack" for offer in scene.game.suggestions()) is charges


@pytest.mark.parametrize(("row", "first"), [("Ag...B", "damage"), ("AgB", "stun")])
def test_a_stun_comes_first_only_with_a_friend_beside_the_foe(row, first):
    ada = hero("Ada", hands=["club"])
    ada = evolve(ada, orders=evolve(ada.orders, maneuvers=Asking.NEVER))
    scene = arena(row, A=ada, B=hero("Bo"), g=foe("deserter"))
    scene.do("attack ada g", attack=19)
    assert top(scene).id == f"answer {first}"
