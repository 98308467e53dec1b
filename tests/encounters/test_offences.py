"""What costs standing says so first, and what would break a truce is warned of."""

import pytest

from greenhack_tui.events.encounters import StandingChanged
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.masters import twist_clock
from greenhack_tui.referee.masters.flags import set_flag
from greenhack_tui.referee.scenes import playing
from greenhack_tui.rules import masters
from tests.scenario import run
from tests.scenes.staging import begun, staged, with_pack
from tests.underground import met

BREAKS = "would break the truce."


def under_the_truce(scene, *, signed=True):
    scene.change(site=evolve(scene.state.site, twist="truce"))
    return run(scene, lambda table: set_flag(table, "site-truce", int(signed)))


@pytest.mark.parametrize(
    ("action", "mood", "outcome"),
    [
        ("lie", Mood.INDIFFERENT, "This"),
        ("lie", Mood.HOSTILE, "Success"),
        ("threaten", Mood.INDIFFERENT, "This"),
        ("fight", Mood.INDIFFERENT, "This"),
    ],
)
def test_an_offence_tells_its_price_and_warns_of_the_truce(action, mood, outcome):
    scene = met(mood=mood, faction="spademen")
    assert f"{outcome} costs 1 standing with the Spademen." in scene.offer(action).detail
    assert not under_the_truce(scene, signed=False).offer(action).warning
    assert under_the_truce(scene).offer(action).warning == f"{outcome} {BREAKS}"
    scene.do(action, **({} if action == "fight" else {action: 19}))
    assert scene.state.standing["spademen"] == -1


def test_a_fight_with_the_hostile_costs_nothing():
    offer = under_the_truce(met(mood=Mood.HOSTILE, faction="spademen")).offer("fight")
    assert not offer.warning and "standing" not in offer.detail


def test_a_band_that_runs_out_of_patience_has_picked_the_fight_itself():
    scene = met(mood=Mood.UNFRIENDLY, faction="spademen")
    scene.start(scene.state.with_band(scene.state.meeting.band, tried=("ask",)))
    scene.do("hail", hail=2)
    assert scene.state.fight and not scene.state.standing


@pytest.mark.parametrize(("faction", "breaks"), [("spademen", True), ("owlers", False)])
def test_only_an_offence_to_one_of_its_sides_breaks_the_truce(faction, breaks):
    scene = under_the_truce(met(faction=faction))
    assert bool(scene.offer("fight").warning) == breaks
    table = scene.table
    twist_clock.run(table, masters.twist(table), StandingChanged(faction, "worse"))
    assert bool(table.state.story.due) == breaks


@pytest.mark.parametrize(
    ("choice", "outcome"),
    [
        ("then.standing.spademen = -1", "This"),
        ("then.fight = true", "This"),
        ('test = "STR", otherwise.fight = true', "Failure"),
    ],
)
def test_a_scenes_choice_warns_of_the_truce(choice, outcome):
    toml = f'[scenes.s]\nname = "S"\ntext = "?"\nchoices = [{{ label = "Do", {choice} }}, {{ label = "Do not" }}]'
    scene = with_pack(under_the_truce(met(faction="spademen")), toml)
    run(scene, lambda table: (playing.begin(table, Playing("s", START, {})), advance(table)))
    assert [scene.offer(f"answer {number}").warning for number in (1, 2)] == [f"{outcome} {BREAKS}", ""]


@pytest.mark.parametrize(
    ("upheaval", "standing", "said"), [("truce", 2, "stands higher with"), ("outlaw", -3, "will remember that")]
)
def test_a_change_of_several_steps_with_both_sides_is_told_in_one_sentence(upheaval, standing, said):
    toml = f'[scenes.s]\nname = "S"\ntext = "?"\nchoices = [{{ label = "Do", then.dungeon = "{upheaval}" }}]'
    scene = begun(staged(toml), "s")
    scene.do("answer 1")
    assert list(scene.state.standing.values()) == [standing, standing]
    text = " ".join(map(str, scene.game.tell(scene.game.recent(scene.game.seq))))
    assert (text.count(said), text.count("Spademen")) == (1, 1)
