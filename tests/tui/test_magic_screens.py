"""The Boast composer, the magic menu and the character sheet."""

from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.terms import Situation
from tests.playing import state_of
from tests.scenario import Scene, foe, hero
from tests.tui.player import Player

HALL = """
    ###########
    #A......g.#
    #B........#
    ###########
"""


def outfitted(home):
    game = Game.open(None, "5")
    game.do("quick")
    return Player(home, game)


def fire_mage(home):
    scene = Scene(HALL, A=hero("Ada", hands=["torch"]), B=hero("Bo", stowed=["tome-of-hush"]), g=foe("ogre"))
    return Player(home, scene.set("ada", pact=Pact("fire", 0)).fight().game)


def test_a_boast_is_made_on_the_terms_that_were_picked(home):
    player = outfitted(home).press("V", "enter", *"map", "enter")
    player.press("enter", "down", "enter", "down", "down", "down", "enter", "down", "enter", "y")
    boast = state_of(player.flow.game).party[0].boast
    assert (boast.deed, boast.bonus, boast.god) == ("survey", "STR", "earth")
    assert "1200+160 s" in player.text and "0/8" in player.text
    assert "dedicated to Earth" in player.press("@", "space").text


def test_terms_that_are_not_heroic_are_refused_and_kept_to_be_changed(home):
    player = outfitted(home).press("V", "enter", *"map", "end", "enter")
    player.press("down", "enter", "enter", "down", "down", "enter", "enter", "y")
    assert "not heroic enough" in player.lines[-1] and "The terms" in player.text
    assert not player.flow.game.view.boasts


def test_aiming_names_whom_a_spell_would_reach_and_warns_of_friends(home):
    player = fire_mage(home).press("!", "enter")
    assert "It reaches ogre." in player.text
    assert "Ada and Bo" in player.press(*["left"] * 6).text
    assert "cannot be aimed there" in player.press("up").text
    seq = player.flow.game.seq
    assert "Aiming" in player.press("enter").text and player.flow.game.seq == seq


def test_escape_from_aiming_casts_nothing(home):
    player = fire_mage(home)
    seq = player.flow.game.seq
    assert "Aiming" not in player.press("!", "enter", "escape").text and player.flow.game.seq == seq


def test_the_sheet_goes_from_hero_to_hero(home):
    player = fire_mage(home).press("@", "space")
    assert "Pactmage of Fire, Favor +0" in player.text and "Wildfire" in player.text
    assert "Hush" in player.press("right").text
    assert player.press("escape").flow.game.view.situation is Situation.FIGHT


def test_the_packs_show_a_pack_rats_better_odds(home):
    scene = Scene(HALL.replace("g", "."), A=hero("Ada", hands=["torch"]), B=hero("Bo")).set("ada", feats=("pack-rat",))
    assert "10  62%" in Player(home, scene.game).press("i").text


def test_the_magic_key_waits_while_a_foe_is_casting(home):
    scene = Scene(HALL, A=hero("Ada", hands=["torch"]), B=hero("Bo"), g=foe("notary", 12)).fight()
    scene.start(scene.state.with_creature("g", at=(4, 1)))
    scene.do("end ada g")
    player = Player(home, scene.game)
    assert "counters it" in player.text
    assert "question to answer" in player.press("!").lines[-1]
