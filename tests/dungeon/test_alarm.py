"""A dungeon's alarm: what moves it, what each step brings, and what is shown of it."""

import pytest

from greenhack_tui.events.alarm import AlarmStepReached
from greenhack_tui.events.dungeon import TrapSprung, TurnPassed
from greenhack_tui.front import clocks
from greenhack_tui.model.alarm import Alarm, Patrol, Response
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.steps import BarredWay, Reaction
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import DAY_SECONDS, Mood, Side, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.scenes import effects
from greenhack_tui.rules.dungeon import alarm
from greenhack_tui.rules.scenes import needs
from greenhack_tui.tui.widgets.clocks import clock_lines
from greenhack_tui.views.data import as_data
from tests.playing import played_until
from tests.scenario import Scene, foe, hero, run

HALLS = """
#################
#<..#...#...#...#
#.......A......g#
#...#...#...#...#
#################
"""
ROOMS = [((x, 1), (3, 3)) for x in (1, 5, 9, 13)]


def halls(count, *faced, at=(6, 2), patrol=None, **ada):
    scene = Scene(HALLS, rooms=ROOMS, A=hero("Ada", **ada), g=foe("grave-robber", standing=Standing.AWAY))
    return scene.set("ada", at=at).change(alarms={"": Alarm(count, 1, faced, patrol)})


def step_at(response):
    return next(each.at for each in halls(0).game.content.alarm.steps if each.brings is response)


def count(scene):
    return alarm.count(scene.table)


def hunted(**ada):
    return run(halls(step_at(Response.HUNTERS), Response.PATROL, at=(2, 2), **ada), advance)


@pytest.mark.parametrize(("action", "dice"), [("rest", {}), ("search", {"search": 5})])
def test_standing_still_raises_the_alarm_by_what_its_offer_says(action, dice):
    scene = halls(0)
    assert str(scene.offer(action).cost) == "1 Turn, alarm +1"
    scene.do(action, **dice)
    assert count(scene) == 1
    assert scene.rolled("encounter") == [2]


@pytest.mark.parametrize(("action", "mood", "shift"), [("fight", Mood.HOSTILE, 2), ("pass", Mood.WARM, 0)])
def test_blood_raises_it_and_parting_in_peace_does_not(action, mood, shift):
    scene = halls(2).set("g", standing=Standing.UP, at=(7, 2)).meet(mood)
    assert scene.offer(action).cost.alarm == shift
    scene.do(action)
    assert count(scene) == 2 + shift


@pytest.mark.parametrize(("alarm", "bonus"), [(7, 0), (8, -1), (14, -2)])
def test_each_step_sours_a_reaction(alarm, bonus):
    def rolled(scene):
        scene.set("g", standing=Standing.UP, at=(7, 2)).meet(None)
        scene.script.load(reaction=[4, 4])
        table = scene.table
        meetings.react(table, Reaction("band"))
        return table.events[0][0].total

    assert rolled(halls(alarm)) - rolled(halls(0)) == bonus


def test_a_step_is_foretold_and_then_told_in_the_themes_words():
    scene = halls(step_at(Response.BARS) - 1, Response.PATROL)
    assert "barred ways in 1 more" in clocks.alarm(scene.game.view)
    assert "would bring barred ways" in scene.offer("rest").detail
    scene.do("rest")
    assert "a slab grinds" in scene.happened(AlarmStepReached)[0].text


def test_a_scene_raises_it_and_reads_it():
    scene = run(halls(1), effects.apply, Effects(alarm=2), Playing("", "start"), "ada", "")
    assert needs.hold(scene.table, "alarm = 3")


def test_a_night_away_halves_it_and_leaves_no_hunters():
    scene = halls(30, Response.BARS).change(clock=DAY_SECONDS)
    assert run(scene, alarm.settle).state.alarms[""] == Alarm(15, 2)
    assert not alarm.is_in_force(scene.table, Response.HUNTERS)


def test_the_patrol_comes_a_room_a_turn_and_surprises_no_one():
    scene = run(halls(step_at(Response.PATROL)), advance)
    assert scene.game.view.instruments.alarm.patrol == (14, 2)
    scene.do("rest")
    assert clocks.patrol_bearing(scene.game.view) == "20 ft east"
    scene.do("rest", bearing=1, reaction=[3, 4])
    assert scene.state.meeting.surprised == ()
    assert scene.game.view.instruments.alarm.patrol is None


def test_the_patrol_stays_put_until_a_turn_passes():
    scene = halls(step_at(Response.PATROL), patrol=Patrol("level-1", (2,), 0))
    scene.do("step north")
    assert scene.game.view.instruments.alarm.patrol == (10, 2)


@pytest.mark.parametrize(("short", "surprised"), [(1, (Side.FOES,)), (0, ())])
def test_a_woken_lair_cannot_be_surprised(short, surprised):
    scene = halls(step_at(Response.WAKING) - short).set("g", standing=Standing.UP).set("ada", at=(14, 2))
    scene.start(scene.state.with_band("band", lair=3))
    run(scene, meetings.look_for_company, **({"foes_surprise": 1} if short else {}))
    assert scene.state.meeting.surprised == surprised


def test_the_offer_to_go_home_tells_of_the_hunters():
    assert "On the way: hunters." in halls(step_at(Response.HUNTERS), Response.PATROL).offer("home").detail
    assert "On the way" not in halls(0).offer("home").detail


def test_the_long_way_has_the_odds_of_the_light_and_takes_its_turns():
    scene = hunted()
    assert scene.offer("answer long-way").chance == pytest.approx((5 / 6) ** 3)
    scene.do("answer long-way")
    assert len(scene.happened(TurnPassed)) == 3
    assert scene.state.situation is Situation.EXPLORING


def test_a_light_that_fails_on_the_long_way_leads_into_the_hunters():
    scene = hunted()
    scene.do("answer long-way", torch=1, bearing=1)
    assert scene.state.meeting.surprised == (Side.PARTY,)


def test_bulky_loot_slows_a_dash_and_can_be_thrown():
    kind = next(key for key, each in halls(0).game.content.treasures.items() if "bulky" in each.tags)
    scene = hunted(stowed=[kind])
    assert scene.offer("answer dash").chance == pytest.approx(hunted().offer("answer dash").chance - 0.1)
    scene.do("answer decoy")
    assert (scene.stowed(), scene["g"].standing) == ([], Standing.ROUTED)


@pytest.mark.parametrize(("face", "sprung"), [(15, 0), (5, 1)])
def test_breaking_through_the_bars_is_loud_and_a_failure_springs_the_trap(face, sprung):
    scene = halls(0)
    scene.start(evolve(scene.state, waiting=(BarredWay("ada", "pit"),)))
    scene.do("answer force", force=face, **({"trap": 20} if sprung else {}))
    assert (len(scene.happened(TrapSprung)), count(scene)) == (sprung, 2)


@pytest.mark.parametrize("rows", range(3, 11))
@pytest.mark.parametrize("width", [24, 40, 100])
def test_the_clocks_show_the_next_step_at_every_size(width, rows):
    lines = [
        "".join(text for text, _ in line)
        for line in clock_lines(halls(step_at(Response.BARS) - 1).game.view, width, rows)
    ]
    assert len(lines) <= rows and max(map(len, lines)) <= width
    assert any("barred ways in 1" in line for line in lines)


def test_a_real_delve_has_an_alarm_in_the_pipe_and_bars_on_the_way_home():
    game = played_until(lambda view: view.question and "has been barred" in view.question)
    assert as_data(game.view)["instruments"]["alarm"]["count"] >= step_at(Response.BARS)
    assert {"force", "unpick"} <= {each.variant for each in game.legal("answer")}


@pytest.mark.parametrize(("tiers", "told"), [((1,), []), ((1, 2), [Response.BARS])])
def test_a_dungeon_with_no_stairs_to_bar_tells_of_no_bars(tiers, told):
    scene = halls(step_at(Response.BARS) - 1)
    scene.change(site=evolve(scene.state.site, tiers=tiers))
    assert (alarm.next_step(scene.table).brings is Response.BARS) == bool(told)
    run(scene, alarm.change, 1, "noise")
    assert [each.why for each in scene.happened(AlarmStepReached)] == told
