"""Making a Boast, its bonus, its deadline and the creditor's wager."""

import pytest

from greenhack_tui.events.boasts import BoastLost, BoastWarned
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.state import Debt
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS, TURN_SECONDS, Attribute, Outcome
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.boasts import feat_draw
from tests.boasts.test_deeds import boast, hold, puzzling
from tests.scenario import hero
from tests.underground import silver, way

PUZZLES = "boast ada puzzles dungeon"


def rested(ada=None, bo=None):
    scene = puzzling(ada, bo)
    scene.do("rest")
    return scene


def boasted(ada=None, *, attempted=False, **terms):
    scene = rested(ada)
    scene.do(PUZZLES, {"bonus": "SOUL", **terms})
    return scene.set("ada", boast=evolve(scene["ada"].boast, attempted=attempted))


def keep(scene):
    made = scene["ada"].boast
    scene.set("ada", boast=evolve(made, progress=made.goal - 1)).do(way("portcullis"), approach=19)


def run_out(scene):
    scene.change(clock=scene["ada"].boast.deadline - TURN_SECONDS).do("rest")


def soul(scene):
    return scene["ada"].attributes[Attribute.SOUL]


def test_boasts_are_made_at_the_camp_and_after_a_rest_and_not_on_the_march():
    scene = puzzling()
    assert not scene.game.legal("boast") and "end of a rest" in scene.offer("boast ada").refusal
    assert puzzling().camp().offer(PUZZLES) and rested().offer(PUZZLES)


def test_none_is_made_with_no_descent_left():
    assert not puzzling().camp().change(clock=2 * DAY_SECONDS).game.legal("boast")


def test_the_bonus_is_given_at_once():
    scene = rested()
    scene.do(PUZZLES, {"bonus": "hp"}, boast_hp=4)
    assert (scene["ada"].hp, scene["ada"].max_hp) == (12, 12)
    feat = rested().offer(PUZZLES).params["bonus"].options[-1]
    assert soul(boasted()) == 1 and boasted(bonus=feat)["ada"].feats == (feat,)


def test_hp_stops_at_18_and_only_what_was_gained_is_lost():
    scene = rested(hero("Ada", hp=16))
    scene.do(PUZZLES, {"bonus": "hp", "deadline": "hours"}, boast_hp=6)
    assert scene["ada"].max_hp == 18
    run_out(scene)
    assert (scene["ada"].hp, scene["ada"].max_hp) == (16, 16)


def test_a_bonus_that_would_add_nothing_is_not_offered():
    options = rested(hero("Ada", hp=18, STR=5, feats=("eel",))).offer(PUZZLES).params["bonus"].options
    assert {"hp", "STR", "eel", "AGI"} & set(options) == {"AGI"}


def test_failing_rerolls_no_hp_and_leaves_the_wounded_standing():
    scene = rested()
    scene.do(PUZZLES, {"bonus": "hp", "deadline": "hours"}, boast_hp=2)
    run_out(scene.set("ada", hp=1, boast=evolve(scene["ada"].boast, attempted=True)))
    assert (scene["ada"].hp, scene["ada"].max_hp) == (1, 8)
    scene.do(PUZZLES, {"bonus": "hp"})
    assert scene["ada"].max_hp == 10


def test_one_is_pending_at_a_time_and_no_two_heroes_share_one():
    scene = rested(bo=hero("Bo"))
    assert scene.offer("boast bo puzzles dungeon")
    scene.do(PUZZLES, {"bonus": "SOUL"})
    assert {each.who for each in scene.game.legal("boast")} == {"bo"}
    assert scene.offer("boast bo puzzles dungeon") is None


def test_a_kept_boast_keeps_its_bonus_and_takes_its_stake_off_the_debt():
    scene = boasted()
    keep(scene)
    assert (soul(scene), scene["ada"].level, scene.state.debt.owed) == (1, 2, 1140)


def test_each_boast_must_outdo_the_last():
    scene = boasted()
    keep(scene)
    scene.do("rest")
    seq = scene.game.seq
    with pytest.raises(Refusal, match="not heroic enough, by 1"):
        scene.do(PUZZLES, {"bonus": "SOUL", "handicap": "none", "deadline": "delve"})
    assert scene.game.seq == seq
    scene.do(PUZZLES, {"bonus": "SOUL", "handicap": "none", "deadline": "today"})
    assert soul(scene) == 2


def test_more_is_asked_of_a_stronger_party():
    def verdict(scene):
        return scene.offer(PUZZLES).verdict(handicap="none", deadline="delve", bonus="SOUL", god="none")

    assert verdict(rested()).startswith("Heroic")
    assert "not heroic" in verdict(rested(bo=hero("Bo", level=7)))


@pytest.mark.parametrize(("attempted", "why", "owed"), [(True, "late", 1300), (False, "shirked", 1400)])
def test_failing_costs_the_stake_and_shirking_twice_that_and_every_later_boast(attempted, why, owed):
    scene = boasted(attempted=attempted, deadline="hours")
    run_out(scene)
    assert ([each.why for each in scene.happened(BoastLost)], soul(scene), scene.state.debt.owed) == ([why], 0, owed)
    assert bool(scene.game.legal("boast")) == attempted


def test_any_progress_is_an_attempt():
    scene = boasted()
    scene.do(way("portcullis"), approach=19)
    assert (scene["ada"].boast.progress, scene["ada"].boast.attempted) == (1, True)


@pytest.mark.parametrize(("attempted", "why"), [(True, "failed"), (False, "shirked")])
def test_there_is_one_warning_an_hour_before_the_deadline(attempted, why):
    scene = boasted(attempted=attempted, deadline="hours")
    scene.change(clock=scene["ada"].boast.deadline - HOUR_SECONDS - 2 * TURN_SECONDS)
    warnings = []
    for _ in range(3):
        scene.do("rest")
        warnings.append([each.why for each in scene.happened(BoastWarned)])
    assert warnings == [[], [why], []]


@pytest.mark.parametrize(("deadline", "judged"), [("today", True), ("delve", False)])
def test_going_home_warns_of_and_judges_only_what_is_due_that_day(deadline, judged):
    scene = boasted(deadline=deadline)
    assert ("would be shirked: 160 s" in scene.offer("home").warning) == judged
    scene.do("home")
    assert (scene["ada"].disgraced, scene["ada"].boast is None) == (judged, judged)


@pytest.mark.parametrize(("deadline", "due"), [("hours", 30), ("today", 48), ("delve", 72)])
def test_a_deadline_named_at_the_camp_runs_from_the_next_descent(deadline, due):
    scene = puzzling().camp()
    scene.do(PUZZLES, {"bonus": "SOUL", "deadline": deadline})
    assert scene["ada"].boast.deadline == due * HOUR_SECONDS


def test_pending_boasts_are_judged_before_the_debt_is_paid():
    assert boasted(hero("Ada", hands=(), silver=1319)).camp().offer("repay all") is None
    scene = boasted(hero("Ada", silver=1330)).camp()
    assert str(scene.offer("repay all").cost) == "1320 s"
    scene.do("repay all")
    assert (scene.state.ending.outcome, silver(scene), soul(scene)) == (Outcome.PAID, 10, 0)


def test_paying_the_debt_down_makes_no_wager_cheaper_and_a_win_leaves_no_credit():
    scene = rested().change(debt=Debt("the bank", 50, 1150, 3))
    scene.do(PUZZLES, {"bonus": "SOUL"})
    assert scene["ada"].boast.stake == 60
    keep(scene)
    assert scene.state.debt.owed == 0


@pytest.mark.parametrize("seed", ["one", "two", "three"])
def test_a_new_world_offers_boasts_that_stand_once_they_are_made(seed):
    game = Game.open(seed=seed)
    game.do("quick")
    who = game.legal("boast")[0].who
    offers = [each.id for each in game.legal("boast") if each.who == who]
    assert len({each.split()[2] for each in offers}) >= 12
    scene, state = puzzling(), game._log.head().state
    for offer in offers:
        scene.start(state)
        scene.do(offer, {"bonus": "AGI"})
        assert scene[who].boast, offer


def test_no_terms_make_a_stroll_to_the_first_shrine_heroic():
    game = Game.open(None, "12")
    game.do("quick")
    assert {each.id[-1] for each in game.legal("boast") if "pilgrimage" in each.id} == {"2", "3"}


def test_anyone_may_bring_down_a_chief_but_friends_keep_out_of_a_duel():
    scene = boast(hold("#<..ABg...#"), "fell-chief").fight()
    scene.do("end ada")
    scene.do("attack bo g", attack=19, damage=6)
    assert scene["ada"].level == 2
    scene = boast(hold("#<..ABg...#"), "duel").fight()
    scene.do("end ada")
    assert scene.offer("attack bo g").warning == "Ada's Boast would fail."
    assert "attack" not in [each.kind for each in scene.game.suggestions()]
    assert not scene.set("ada", standing=Standing.DOWN, hp=0).offer("attack bo g").warning


def test_a_blow_that_loses_a_boast_loses_its_feat_at_once(monkeypatch):
    monkeypatch.setattr(feat_draw, "drawn", lambda table, hero: ["reaper"])
    scene = boast(hold(), "capture", bonus="reaper").fight()
    scene.do("attack ada g", attack=19, damage=6)
    assert (scene["ada"].boast, scene["ada"].feats) == (None, ())
