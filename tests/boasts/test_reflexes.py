"""Each feat that has a reflex, in a scene that it changes, beside the same scene without it."""

import pytest

from greenhack_tui.events.boasts import FeatPlayed
from greenhack_tui.events.combat import Attacked
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.combat import fire, telegraphs
from tests.boasts.lenient import lenient_dice, passage  # noqa: F401
from tests.combat.test_telegraphs import HALL, after, staged
from tests.scenario import Scene, arena, duel, foe, hero
from tests.underground import CONTENT

PLAYS = {}
ROBBER = foe("grave-robber")
OIL = "oil ada ada-lantern-oil lit"


def play(function):
    """Registers a scene, which returns itself and whether the feat's effect came about."""
    PLAYS[function.__name__.replace("_", "-")] = function
    return function


def done(scene, action, given=None, **faces):
    scene.do(action, given, **faces)
    return scene


def struck(scene, who="ada"):
    return any(each.who == who for each in scene.happened(Attacked))


@play
def millstone(feats):
    scene = done(duel(feats=feats), "maneuver ada g grapple force")
    return scene, scene["g"].condition("crushed")


@play
def follow_through(feats):
    scene = done(duel(feats=feats), "maneuver ada g trip force")
    return scene, Attribute.STRENGTH not in scene.state.fight.turn.spent


@play
def humbler(feats):
    scene = done(duel(feats=feats), "maneuver ada g disarm-1 force")
    return scene, scene.happened("conviction")


@play
def hip_throw(feats):
    scene = done(duel(feats=feats), "end ada")
    return scene, scene["g"].condition("prone")


@play
def light_fingers(feats):
    scene = done(duel(feats=feats, stowed=["dagger"]), "search-pack ada ada-dagger")
    return scene, Attribute.AGILITY not in scene.state.fight.turn.spent


@play
def next_please(feats):
    scene = done(duel("javelin", row="A.g", feats=feats, stowed=["dagger"]), "throw ada g ada-javelin")
    return scene, scene["ada"].pack.hands


@play
def skittles(feats):
    scene = done(duel("javelin", row="A.g", feats=feats), "throw ada g ada-javelin")
    return scene, scene["g"].condition("prone")


@play
def firebrand(feats):
    scene = done(duel("torch", feats=feats), "attack ada g")
    return scene, scene["g"].condition("burning")


@play
def salamander(feats):
    scene = duel(row="A...g", feats=feats)
    after(scene, lambda table: fire.kindle(table, [scene["ada"].at]), damage=4)
    return scene, scene["ada"].condition("white-hot") and scene["ada"].hp == 6


@play
def smoke(feats):
    scene = done(duel(["lantern-oil", "torch"], row="A...g.", feats=feats), OIL, {"to": [5, 2]})
    return scene, scene["g"].condition("blinded")


@play
def rally(feats):
    scene = arena("AgB", A=hero("Ada", hands=["mace"], feats=feats), B=hero("Bo", hp=1), g=ROBBER)
    after(scene, lambda table: fire.kindle(table, [scene["bo"].at]), deaths_door=2)
    return scene, struck(scene)


@play
def old_hand(feats):
    scene = done(staged(HALL, "blast", ada={"feats": feats}), "examine ada g")
    return scene, not telegraphs.committed(scene.table, "g")


@play
def relief(feats):
    scene = done(arena("ABg", A=hero("Ada", hands=["mace"], feats=feats), B=hero("Bo"), g=ROBBER), "swap ada bo")
    return scene, struck(scene)


@play
def gatekeeper(feats):
    scene = done(passage(hero("Ada", hands=["mace", "torch"], feats=feats)).fight(), "end ada")
    return scene, struck(scene)


@play
def slam(feats):
    scene = Scene("#######\n#.A'g.#\n#######", A=hero("Ada", feats=feats), g=ROBBER).fight()
    scene.do("shut ada 3 1")
    return scene, scene.happened("resist")


@play
def barbed_tongue(feats):
    scene = done(arena("ABg", A=hero("Ada", feats=feats), B=hero("Bo"), g=ROBBER), "negotiate ada g taunt")
    return scene, scene["g"].condition("opening")


@play
def last_word(feats):
    scene = done(duel(kind="deserter", feats=feats), "negotiate ada g")
    return scene, scene["g"].condition("hesitating")


@play
def backwash(feats):
    scene = done(duel(row="Ag...", feats=feats, pact=Pact("fire", 3)), "cast ada wick")
    return scene, scene["g"].at != (2, 2)


@play
def lee(feats):
    scene = arena("AB...g", A=hero("Ada", feats=feats, pact=Pact("fire", 3)), B=hero("Bo"), g=ROBBER)
    scene.do(next(each.id for each in scene.game.legal("cast") if each.content == "wick"))
    return scene, scene["bo"].condition("flint-skinned")


@pytest.mark.parametrize("has_it", [True, False])
@pytest.mark.parametrize("key", [key for key, feat in CONTENT.feats.items() if feat.reflexes])
def test_a_reflex_is_played_only_with_its_feat(key, has_it):
    scene, effect = PLAYS[key]((key,) if has_it else ())
    assert bool(effect) == bool(scene.happened(FeatPlayed)) == has_it


def test_an_action_comes_back_only_once_a_round():
    scene = done(duel(feats=("follow-through",)), "maneuver ada g trip force")
    scene.do("maneuver ada g blind force")
    assert Attribute.STRENGTH in scene.state.fight.turn.spent


def test_a_hip_throw_needs_a_free_hand():
    assert not done(duel(["mace", "shield"], feats=("hip-throw",)), "end ada").happened(FeatPlayed)
