"""Each background's own Boast, kept by play."""

import pytest

from greenhack_tui.events.boasts import WantMet
from greenhack_tui.events.dungeon import RoomEntered
from greenhack_tui.model.creatures import Boast, Pact, Standing
from greenhack_tui.model.terms import Mood, Side
from greenhack_tui.model.values import evolve
from tests.boasts.lenient import lenient_dice, passage  # noqa: F401
from tests.boasts.test_boasts import rested
from tests.combat.test_telegraphs import HALL, after, staged
from tests.scenario import arena, duel, foe, hero
from tests.underground import CONTENT, chamber

ROBBER = foe("grave-robber")
BACKGROUND = {each.deed: key for key, each in CONTENT.backgrounds.items()}


def pair(row, **ada):
    return arena(row, A=hero("Ada", hands=["mace"], **ada), B=hero("Bo", hands=["mace"]), g=ROBBER)


def far_off(mood, surprised=()):
    return passage(hero("Ada")).meet(mood, surprised)


def at_the_bottom():
    scene = chamber(hero("Ada"))
    level = evolve(scene.table.level, depth=len(scene.state.site.tiers))
    return scene.change(levels={level.id: level})


def friend_has_acted():
    scene = pair("ABg")
    return scene.change(fight=evolve(scene.state.fight, acted=("bo",)))


def two_foes():
    return arena("gAh", g=ROBBER, h=ROBBER)


PLAYS = {
    "first-blood": (duel, "attack ada g"),
    "arson": (lambda: duel(["lantern-oil", "torch"], row="A...g."), "oil ada ada-lantern-oil lit", {"to": [5, 2]}),
    "throw": (lambda: duel("javelin", row="A.g"), "throw ada g ada-javelin"),
    "rummage": (lambda: duel(stowed=["torch"] * 3 + ["dagger"]), "search-pack ada ada-dagger"),
    "order": (friend_has_acted, "command ada bo attack"),
    "hold-the-door": (lambda: passage(hero("Ada")).fight(), "end ada"),
    "taunt": (lambda: pair("ABg"), "negotiate ada g taunt"),
    "anatomize": (duel, "examine ada g"),
    "big-game": (lambda: duel(kind="ogre", foe_hp=1), "attack ada g"),
    "bare-knuckle": (lambda: duel("torch", foe_hp=1), "attack ada g"),
    "spare": (lambda: arena("gAh", g=foe("grave-robber", 1), h=ROBBER), "subdue ada g"),
    "slip-by": (lambda: far_off(Mood.HOSTILE, (Side.FOES,)), "sneak"),
    "good-host": (lambda: far_off(Mood.FRIENDLY), "pass"),
    "rock-bottom": (at_the_bottom, "rest"),
    "make-haste": (lambda: duel(foe_hp=1), "attack ada g"),
    "bane": (lambda: staged(HALL, "blast", cast={"A": hero("Ada", hands=["salt", "torch"])}), "use ada ada-salt g"),
    "upstage": (lambda: staged(HALL, "blast", ada={"feats": ("old-hand",)}), "examine ada g"),
    "revive": (lambda: pair("AB...g").set("bo", standing=Standing.DOWN, hp=0), "revive ada bo"),
    "run-away": (lambda: duel(row="A......g"), "flee ada"),
    "long-shot": (lambda: duel("shortbow", row="A...g", stowed=["arrows"]), "shoot ada g ada-shortbow"),
    "set-up": (lambda: pair("AgB"), "maneuver ada g trip force"),
    "stand-off": (two_foes, "end ada"),
    "read-aloud": (lambda: duel(pact=Pact("fire", 3)), "cast ada wick"),
}


def sworn(scene, deed, goal=1):
    boast = Boast(deed, "do it", "want", 0, goal, "", 10**9, 5, "AGI", 100, attempted=True)
    return scene.set("ada", background=BACKGROUND[deed], boast=boast)


@pytest.mark.parametrize("deed", [each for each in BACKGROUND if each != "go-dark"])
def test_each_want_is_met_by_play(deed):
    stage, *action = PLAYS[deed]
    scene = sworn(stage(), deed)
    scene.do(*action)
    assert scene.happened(WantMet) and scene["ada"].want_met


@pytest.mark.parametrize("deed", [each for each in BACKGROUND if each != "first-blood"])
def test_a_plain_blow_meets_no_other_want(deed):
    scene = sworn(duel(), deed)
    scene.do("attack ada g")
    assert scene["ada"].boast.progress == 0


def test_a_room_groped_through_counts_once():
    scene = sworn(chamber(hero("Ada")), "go-dark", goal=3)
    for number in (7, 7, 8):
        after(scene, lambda table, number=number: table.emit(RoomEntered(number, "cell", "groped")))
    assert scene["ada"].boast.progress == 2


@pytest.mark.parametrize("key", CONTENT.backgrounds)
def test_a_want_is_offered_first_to_its_hero_alone_until_it_is_met(key):
    def wants(scene):
        return [each.id for each in scene.game.legal("boast") if CONTENT.boasts[each.content].quarry == "want"]

    scene = rested(hero("Ada", background=key), hero("Bo"))
    assert wants(scene) == [scene.game.legal("boast")[0].id] == [f"boast ada {CONTENT.backgrounds[key].deed} want"]
    assert not wants(scene.set("ada", want_met=True))
