"""The top offer remembers what has failed, and risks little."""

import json
from io import BytesIO, StringIO
from itertools import chain, count

import pytest

from greenhack_tui import pipe
from greenhack_tui.bots.sim import simulate
from greenhack_tui.game import Game
from greenhack_tui.model.places import Trap
from greenhack_tui.model.terms import DAY_SECONDS, Mode, Mood, Situation
from greenhack_tui.tui.screens import held_key
from tests.scenario import Scene, foe, hero
from tests.tui.player import Player
from tests.underground import ROOM, TORC, chamber, drawn, edit, lair, met


def advised(scene):
    return [offer.id for offer in scene.game.suggestions()]


def before_a_troll(row="#<..A+...g.+..>.#", mood=Mood.INDIFFERENT, silver=0):
    scene = Scene(drawn(row), rooms=[ROOM], lair=0, A=hero("Ada", silver=silver), g=foe("troll"))
    scene.start(scene.state.with_band("band", mood=mood, tried=("size-up", "hail", "ask")))
    return scene


def backed_off(scene):
    scene.do("enter band")
    scene.do("back-off")
    return scene


def test_a_deadly_lair_that_was_backed_out_of_is_not_advised_again_nor_the_stairs_behind_it():
    scene = before_a_troll()
    assert advised(scene)[0] == "enter band"
    advice = advised(backed_off(scene))
    assert advice[0] == "home" and advice.index("home") < advice.index("down")


def test_the_lair_is_advised_again_on_the_next_day():
    scene = backed_off(before_a_troll())
    assert advised(scene.change(clock=scene.state.clock + DAY_SECONDS))[0] == "enter band"


def test_a_party_that_must_pass_a_lair_to_get_home_is_not_told_to_back_off_twice():
    scene = Scene(drawn("#<...+.g...+A...#"), rooms=[ROOM], lair=0, A=hero("Ada"), g=foe("troll"))
    scene.start(scene.state.with_band("band", mood=Mood.INDIFFERENT, tried=("size-up", "hail", "ask")))
    backed_off(scene).do("home")
    assert scene.state.meeting and advised(scene)[-1] == "back-off"


def test_a_room_is_not_advised_for_a_third_search():
    scene = edit(chamber(), traps=(Trap((10, 1), "pit"),))
    for _ in range(2):
        assert advised(scene)[0] == "search"
        scene.do("search", search=2)
    assert advised(scene)[0] == "home"


@pytest.mark.parametrize(("silver", "safest"), [(0, "back-off"), (500, "pay silver")])
def test_before_a_deadly_band_the_cursor_starts_on_what_is_least_likely_to_start_a_fight(silver, safest):
    scene = met("troll", ada=hero("Ada", silver=silver), mood=Mood.HOSTILE, hoard=[TORC], tried=("size-up",))
    assert str(scene.offer("fight").cost) == "deadly"
    assert advised(scene)[0] == safest


def test_the_way_home_stays_on_top_through_a_meeting():
    scene = Scene(drawn("#<...+.g...+A.>.#"), rooms=[ROOM], lair=0, A=hero("Ada"), g=foe("deserter"))
    scene.start(scene.state.with_band("band", mood=Mood.WARM))
    scene.do("home")
    scene.do("pass")
    scene.start(scene.state)
    assert advised(scene)[0] == "home"


@pytest.mark.parametrize("delay", [0.25, 0.66, 1.0])
def test_a_held_key_does_not_settle_the_meeting_that_it_opened(tmp_path, monkeypatch, delay):
    times = chain([0], count(delay, 0.04))
    monkeypatch.setattr(held_key, "monotonic", lambda: next(times))
    scene = lair(mood=Mood.WARM)
    player = Player(tmp_path, scene.game).press(*"f" * 60)
    assert scene.game.view.situation is Situation.MEETING and "Let go" in player.text


def test_freeing_a_deadly_band_at_the_risk_of_a_fight_is_not_on_top():
    scene = met("baited-bear", doing="snared", stronghold=True, hoard=[TORC], tried=("size-up",))
    assert scene.offer("succour").chance and advised(scene)[0] == "back-off"


def test_a_gift_from_the_hand_is_warned_of_and_not_on_top():
    scene = met(ada=hero("Ada", hands=["torch", "chewing-tobacco"]), wants="tobacco", understood=True)
    assert "in Ada's hand" in scene.offer("gift").warning and advised(scene)[0] != "gift"


def test_the_enter_list_starts_with_the_offers_under_the_map(tmp_path):
    player = Player(tmp_path, Game.open(None, "7", quick=True), size=(100, 40))
    under_the_map = [offer.label for offer in player.flow.stack[0].advised]
    listed = [choice.label for choice in player.press("enter").flow.stack[-1].choices]
    assert len(under_the_map) > 2 and listed[: len(under_the_map)] == under_the_map


@pytest.mark.parametrize("mode", Mode)
def test_the_pipes_advice_is_never_empty_and_is_always_among_its_actions(mode):
    game = Game.open(None, "advice", mode=mode)
    for _ in range(120):
        pipe.run(game, BytesIO(), sink := StringIO())
        reply = json.loads(sink.getvalue())
        if reply["over"]:
            break
        assert reply["advice"] and set(reply["advice"]) <= {offer["id"] for offer in reply["actions"]}
        game.do(reply["advice"][0])


@pytest.mark.parametrize(("mode", "games"), [(Mode.DELVE, 12), (Mode.CAMPAIGN, 2)])
def test_taking_the_top_offer_ends_the_game(mode, games):
    report = simulate("obedient", games, "sim", mode=mode)
    assert (report.faults, report.won + report.lost) == ([], games)
