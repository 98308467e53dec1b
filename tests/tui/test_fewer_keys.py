"""What the screens do not ask twice, and do not let scroll away."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Orders
from greenhack_tui.model.places import Lying
from greenhack_tui.model.terms import Mode, Mood, Situation
from greenhack_tui.tui.screens.dungeon.keys import meant_by
from tests.plain.typist import play, typing
from tests.playing import played_until
from tests.scenario import hero
from tests.tui.player import Player
from tests.underground import TORC, before, chamber, edit, lair, met


def interrupted_on_the_way_home(home):
    scene = chamber(hero("Ada", stowed=["torch"]))
    scene.start(scene.state.with_march(room=None, quarters=3, turns_since_rest=5))
    player = Player(home, scene.game).press("H")
    assert "Are you sure" in player.text
    assert player.press("down", "enter").flow.game.view.on_map
    assert "▸Spc r Rest" in player.text
    return player.press("space")


def test_going_home_is_agreed_to_once_and_stays_the_top_offer(home):
    player = interrupted_on_the_way_home(home)
    assert "▸Spc H Go back" in player.text
    assert not player.press("space").flow.game.view.on_map


def test_it_is_asked_again_after_a_change_of_mind(home):
    player = interrupted_on_the_way_home(home)
    player.flow.do("travel")
    assert "Are you sure" in player.press("H").text


def test_a_band_is_still_described_once_it_has_been_sized_up(home):
    scene = lair("notary", ada=hero("Ada", orders=Orders()), wants="food", fears="irons")
    player = Player(home, scene.game)
    scene.script.load(size_up=19)
    assert "A notary, " in player.press("right").text and "something to eat" in player.text


def test_going_home_with_nothing_left_to_light_is_not_asked_about():
    assert not chamber(hero("Ada", hands=["mace"])).offer("home").warning
    assert chamber(hero("Ada", hands=["mace"], stowed=["torch"])).offer("home").warning


def test_the_key_for_up_takes_the_stairs_even_when_home_is_advised(home):
    game = played_until(lambda view: view.situation is Situation.EXPLORING and view.depth == 2)
    player = Player(home, game)
    assert meant_by(player.flow.stack[0], "<") == ("up",)
    assert meant_by(Player(home, chamber().game).flow.stack[0], "<") == ("up", "home")


def test_a_boast_underground_offers_the_rest_that_it_needs(home):
    player = Player(home, Game.open(None, "1", quick=True)).press("V")
    assert "Rest first" in player.text
    assert "Who boasts?" in player.press("enter").text and player.flow.game.legal("boast")


def test_whatever_passes_a_turn_says_so_when_a_rest_is_due():
    scene = before("settling-pond")
    scene.start(scene.state.with_march(rest_due=True))
    labels = {each.kind: each.label for each in scene.game.legal("search", "approach", "home", "rest")}
    assert {kind for kind, label in labels.items() if label.endswith(", unrested")} == {"search", "approach", "home"}


def test_a_poor_gamble_is_not_the_top_offer_and_shows_its_stake():
    scene = before("unransomed-knight")
    scene.start(scene.state.with_march(weary=True))
    advised = list(scene.game.suggestions())[:3]
    assert [each.kind for each in advised] == ["rest", "search", "approach"]
    assert advised[2].chance < 0.5 and str(advised[2].cost) == "2 Turns, risks d4 HP"


def test_what_lies_in_a_room_known_only_by_hearsay_was_not_left_behind():
    scene = chamber(floor=(Lying(TORC, (9, 2)),))
    assert scene.game.view.left_behind
    assert not edit(scene, entered=frozenset()).game.view.left_behind


def test_a_wide_town_shows_the_coast(home):
    game = Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN)
    name = game.view.coast.town.name
    assert any(name in line[82:] for line in Player(home, game, (160, 50)).lines[1:])


def test_line_mode_asks_once_about_going_home_too(home):
    scene = chamber(hero("Ada", stowed=["torch"]))
    scene.start(scene.state.with_march(room=None, quarters=3, turns_since_rest=5))
    said = play(home, scene.game, typing("=Go back", "2", "=Rest", "1"))
    assert said.count("Are you sure") == 1 and not scene.game.view.on_map


def test_a_stray_enter_in_the_household_changes_nothing(home):
    game = Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN)
    seq = game.seq
    assert "how you live now" in Player(home, game).press("e", "enter").text and game.seq == seq


@pytest.mark.parametrize("kind", ["pass", "back-off"])
def test_a_meetings_offer_that_would_leave_the_party_weary_says_so(kind):
    scene = met(mood=Mood.FRIENDLY)
    scene.start(scene.state.with_march(rest_due=True))
    (offer,) = scene.game.legal(kind)
    scene.do(offer.id)
    assert offer.label.endswith(", unrested") and scene.state.march.weary
