"""Talking to a band, and doing business with it."""

import pytest

from greenhack_tui.actions.registry import SINGLE
from greenhack_tui.events.encounters import BandMet
from greenhack_tui.model.creatures import Fluency, Standing
from greenhack_tui.model.items import Wear
from greenhack_tui.model.places import Lying
from greenhack_tui.model.terms import Mood, Situation
from greenhack_tui.model.values import evolve
from tests.scenario import hero
from tests.underground import COMB, FLUENT, TORC, band, come_again, edit, lair, met, on_floor, silver, turns

MOTIVES = {"wants": "food", "fears": "irons"}
TRIED = "That has been tried."


def talker(**more):
    return hero("Ada", **{"languages": FLUENT, "silver": 50, **more})


@pytest.mark.parametrize(
    ("doing", "mood"), [("watching", Mood.INDIFFERENT), ("cooking", Mood.WARM), ("burying", Mood.WARM)]
)
def test_what_they_are_doing_is_seen_and_colours_their_reaction(doing, mood):
    scene = lair(ada=hero("Ada"), mood=None, doing=doing)
    scene.do("step east", reaction=[4, 4])
    assert (scene.happened(BandMet)[0].doing, band(scene).mood) == (doing, mood)


def test_sizing_up_tells_their_motives_and_takes_no_patience():
    scene = met(mood=Mood.HOSTILE, **MOTIVES)
    assert scene.offer("size-up").chance == 0.45 and scene.offer("gift") is None
    scene.do("size-up", size_up=12)
    assert band(scene).understood and "deserter" in scene.state.studied
    assert scene.offer("hail").refusal is None
    assert scene.offer("gift").refusal == "They want something to eat, and you have none to give."


@pytest.mark.parametrize(
    ("face", "mood"), [(1, Mood.UNFRIENDLY), (11, Mood.INDIFFERENT), (12, Mood.WARM), (20, Mood.FRIENDLY)]
)
def test_a_hail_moves_their_mood_and_on_success_tells_their_motives(face, mood):
    scene = met(**MOTIVES)
    scene.do("hail", hail=face)
    assert (band(scene).mood, band(scene).understood) == (mood, face >= 12)


def test_a_half_known_tongue_hails_at_disadvantage_and_an_unknown_one_cannot_lie_or_trade():
    assert met(ada=hero("Ada")).offer("hail").chance == pytest.approx(0.45**2)
    scene = met("grave-robber", ada=hero("Ada", silver=50), wares=("torch",))
    assert {scene.offer(each).refusal for each in ("lie", "trade buy torch")} == {"No one knows any Cant."}


def test_the_mindless_cannot_be_talked_to():
    scene = met("rattlebones", mood=Mood.HOSTILE)
    offers = [each for kind in SINGLE[Situation.MEETING] for each in scene.game.offers(kind)]
    assert {each.kind for each in offers if not each.refusal} == {"fight", "place", "back-off", "size-up"}


def test_a_gift_warms_them_two_steps_and_earns_the_best_of_their_hoard():
    scene = met(
        ada=talker(stowed=["ration-officer", "ration-enlisted"]),
        mood=Mood.INDIFFERENT,
        hoard=[COMB, TORC],
        understood=True,
        **MOTIVES,
    )
    scene.do("gift", usage=1)
    assert (band(scene).mood, scene.stowed(), on_floor(scene)) == (
        Mood.FRIENDLY,
        ["torc", "ration-officer"],
        ["ivory-comb"],
    )
    come_again(scene)
    assert scene.offer("gift").refusal == TRIED


def test_a_beast_goes_off_with_its_gift_and_leaves_the_hoard():
    scene = met("giant-rat", ada=talker(stowed=["lard"]), hoard=[TORC], understood=True, wants="fat", fears="fire")
    scene.do("gift")
    assert (scene.state.meeting, scene["g"].standing, scene.stowed(), on_floor(scene)) == (
        None,
        Standing.ROUTED,
        [],
        ["torc"],
    )


@pytest.mark.parametrize(("talk", "needed", "wanders"), [("threaten", 16, False), ("lie", 14, True)])
def test_a_threat_or_a_lie_sends_them_off_without_their_hoard_or_starts_a_fight(talk, needed, wanders):
    scene = met(hoard=[TORC])
    assert scene.offer(talk).chance == pytest.approx((21 - needed) / 20)
    scene.do(talk, **{talk: needed})
    assert (scene.state.level.roster, on_floor(scene)) == ([band(scene)] * wanders, ["torc"])
    scene = met(hoard=[TORC])
    scene.do(talk, **{talk: needed - 1})
    assert scene.state.fight


@pytest.mark.parametrize(
    ("stowed", "understood", "chance"),
    [(["manacles"], True, 1 - 0.65**2), (["manacles"], False, 0.35), ([], True, 0.35)],
)
def test_a_fear_helps_a_threat_if_it_is_known_and_can_be_shown(stowed, understood, chance):
    scene = met(ada=talker(stowed=stowed), understood=understood, **MOTIVES)
    assert scene.offer("threaten").chance == pytest.approx(chance)


def test_true_directions_can_map_what_is_close_by():
    scene = met(mapped=False)
    assert scene.offer("ask").chance == pytest.approx(4 / 6)
    scene.do("ask", honesty=3)
    assert scene.state.level.plan.neighbours.keys() <= scene.state.level.mapped


@pytest.mark.parametrize(("face", "lost"), [(14, 1), (15, 0)])
def test_false_directions_cost_a_turn_without_a_presence_save(face, lost):
    scene = met(mapped=False)
    start, mapped = turns(scene), scene.state.level.mapped
    scene.do("ask", honesty=2, conned=face)
    assert (turns(scene) - start, scene.state.level.mapped, scene.offer("ask").refusal) == (lost, mapped, TRIED)


def test_wares_cost_double_and_run_out():
    scene = met(wares=("torch", "crowbar"))
    scene.do("trade buy crowbar")
    assert (silver(scene), scene.stowed(), scene.offer("trade buy crowbar")) == (40, ["crowbar"], None)


def test_they_buy_two_treasures_at_three_quarters_and_a_third_of_the_coins_may_be_bad():
    scene = met(ada=talker(stowed=[TORC, evolve(TORC, id="twin"), COMB]))
    scene.do("trade sell torc", conned=15)
    assert silver(scene) == 50 + 90
    scene.do("trade sell twin", conned=14)
    assert silver(scene) == 50 + 90 + 60
    come_again(scene)
    assert scene.offer("trade sell comb").refusal == "They have spent all they had."


def test_trade_stops_when_their_mood_sours():
    scene = met(wares=("torch", "torch"))
    scene.start(scene.state.with_band("band", tried=("trade",), mood=Mood.HOSTILE))
    assert scene.offer("trade buy torch").refusal == "They would have to be indifferent or better."


def test_a_broken_treasure_pays_a_toll_only_at_what_it_is_now_worth():
    cracked = evolve(COMB, value=20, wear=Wear.BROKEN)
    scene = met(ada=talker(silver=0, stowed=[cracked, TORC]), mood=Mood.HOSTILE)
    assert str(scene.offer("pay treasure").cost) == "120 s"


@pytest.mark.parametrize(
    ("game", "face", "after"), [("dice", 4, 60), ("dice", 3, 40), ("checkers", 12, 60), ("checkers", 11, 40)]
)
def test_a_band_plays_one_game_for_ten_silver(game, face, after):
    scene = met(ada=talker(stowed=["dice", "checkers"]))
    scene.do(f"wager {game}", wager=face)
    come_again(scene)
    assert (silver(scene), scene.offer("wager dice").refusal, scene.offer("wager checkers").refusal) == (
        after,
        TRIED,
        TRIED,
    )


def test_one_who_is_warm_can_be_hired_at_risk_pay():
    assert met().offer("hire them").refusal == "They would have to be warm or better."
    scene = met(mood=Mood.WARM)
    scene.game = type(scene.game)(scene.log)  # The recruit is rolled with real dice.
    scene.do("hire them")
    ada, recruit = scene.state.party
    assert (recruit.hire.kind, recruit.fluency("trade"), silver(scene)) == ("man-at-arms", Fluency.SPOKEN, 38)
    assert (scene.state.meeting, scene["g"].standing) == (None, Standing.ROUTED) and recruit.at != ada.at


def test_the_hostile_listen_once_and_the_unfriendly_twice_before_they_attack():
    scene = met(mood=Mood.HOSTILE)
    scene.do("hail", hail=5)
    assert scene.state.fight
    scene = met(mood=Mood.UNFRIENDLY, mapped=False)
    scene.do("hail", hail=5)
    come_again(scene, back_off=19)
    scene.do("ask", honesty=5)
    assert scene.state.fight and "out-of-patience" in scene.notes


def test_the_indifferent_stop_listening_after_three_things_and_all_trade_is_one():
    scene = met(ada=talker(stowed=["dice"]), wares=("torch",) * 3)
    scene.do("trade buy torch")
    scene.do("trade buy torch")
    scene.do("hail", hail=5)
    scene.do("wager dice", wager=4)
    assert (scene.offer("lie").refusal, scene.offer("trade buy torch").refusal) == ("They have heard enough.", None)


def test_coming_again_costs_a_turn_and_rerolls_nothing():
    scene = lair(mood=None, **MOTIVES)
    scene.do("step east", reaction=[3, 4])
    scene.do("size-up", size_up=5)
    scene.do("hail", hail=5)
    come_again(scene)
    assert (turns(scene), band(scene).mood) == (1, Mood.INDIFFERENT)
    assert (scene.offer("size-up"), scene.offer("hail").refusal) == (None, TRIED)


@pytest.mark.parametrize(("mood", "hidden"), [(Mood.WARM, False), (Mood.INDIFFERENT, True)])
def test_the_warm_tell_of_caches_too(mood, hidden):
    scene = edit(met(mood=mood, mapped=False), floor=(Lying(TORC, (2, 2), hidden=True),))
    scene.do("ask", honesty=6)
    assert scene.state.level.floor[0].hidden is hidden


def test_a_gift_that_would_earn_nothing_yet_says_to_better_their_mood_first():
    scene = met(ada=talker(stowed=["ration-enlisted"]), mood=Mood.UNFRIENDLY, hoard=[TORC], understood=True, **MOTIVES)
    assert scene.offer("gift").detail.endswith("already indifferent or better. Better their mood first.")
    scene.do("hail", hail=15)
    assert scene.offer("gift").detail.endswith("and give you the gold torc.")
