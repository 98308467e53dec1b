"""Each monster's trick, and Conviction."""

import pytest

from greenhack_tui.events.combat import Routed, TurnLost
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.items import Wear
from tests.combat.cooling import cooled
from tests.scenario import arena, duel, foe, hero


@pytest.mark.parametrize(("row", "targets"), [("Ag", [12]), ("gAh", [14, 14])])
def test_rats_gang_up(row, targets):
    scene = arena(row, g=foe("giant-rat"), h=foe("giant-rat"))
    scene.do("end ada", dodge=[15] * len(targets))
    assert [roll.target for roll in scene.happened("dodge")] == targets


@pytest.mark.parametrize(
    ("kind", "dodges", "condition"), [("grave-robber", [], "blinded"), ("deserter", [12, 12], "prone")]
)
def test_people_offer_a_maneuver_in_place_of_damage(kind, dodges, condition):
    scene = duel(kind=kind)
    scene.do("end ada", dodge=2)
    scene.do("answer maneuver", dodge=dodges)
    assert (scene["ada"].hp, scene.conditions()) == (8, [condition])


def test_the_knocker_keeps_its_distance_and_pelts_the_weakest():
    scene = arena("B.A.g...", B=hero("Bo", hp=4), g=foe("knocker"))
    scene.do("wait", dodge=2, damage=3)
    assert (scene["bo"].hp, scene["g"].at[0]) == (1, 7)


@pytest.mark.parametrize(("resist", "lit"), [(12, True), (11, False)])
def test_the_moth_goes_for_the_torch(resist, lit):
    scene = arena("B.A.g", B=hero("Bo"), g=foe("snuffer"))
    cooled(scene).do("wait", dodge=2, damage=1, resist=resist)
    assert scene["bo"].pack.hands[0].lit is lit


def test_the_filch_takes_the_best_thing_and_drops_it_when_killed():
    scene = duel(kind="filch", row="Ag..<", foe_hp=2, stowed=["chalk", "torc"])
    scene.do("end ada", dodge=2, damage=1, resist=14, break_away=2)
    scene.do("answer chase")
    assert scene.stowed() == ["chalk"]
    scene.do("attack ada g", attack=13, damage=2)
    scene.do("loot")
    assert scene.stowed() == ["torc", "chalk"]


def test_the_sentry_holds_its_post_and_spears_whoever_comes():
    scene = duel(kind="bone-sentry", row="A..g", hp=12)
    scene.do("end ada")
    scene.do("attack ada g", dodge=2, damage=8, attack=2)
    assert (scene["g"].at, scene["ada"].hp) == ((4, 2), 4)


def test_the_ghouls_bite_costs_a_turn():
    scene = duel(kind="ghoul")
    scene.do("end ada", dodge=[12, 2, 12, 12], damage=1, resist=11)
    assert (scene.happened(TurnLost), scene.state.fight.round, scene.conditions()) == (
        [TurnLost("ada", "stunned")],
        3,
        [],
    )


def test_the_spider_webs_and_then_numbs():
    scene = cooled(duel(kind="cave-spider"))
    scene.do("end ada", dodge=[2, 2, 19, 2], damage=1, resist=11)
    assert scene.conditions() == ["webbed", "numbed"]
    assert scene.offer("step north").refusal
    assert scene.offer("attack ada g").chance == 0.2025
    scene.do("struggle ada", struggle=12)
    assert scene.conditions() == ["numbed"]


@pytest.mark.parametrize(
    ("weapon", "resist", "wear"), [("mace", [11], Wear.BROKEN), ("mace", [12], Wear.SOUND), ("club", [], Wear.SOUND)]
)
def test_verdigris_eats_metal(weapon, resist, wear):
    scene = duel(weapon, "verdigris")
    scene.do("end ada", dodge=2, damage=[1, 1], resist=resist)
    assert scene["ada"].pack.hands[0].wear is wear


def test_the_wight_keeps_what_gets_through_armor():
    scene = arena("Ag", A=hero("Ada", armor="light-armor"), g=foe("barrow-wight", 12, max_hp=20))
    cooled(scene).do("end ada", dodge=[12, 2], damage=5)
    assert (scene["ada"].hp, scene["g"].hp) == (4, 16)


def test_the_ogre_sends_its_victim_flying():
    scene = duel(kind="ogre", row="...Ag", hp=12)
    scene.do("end ada", dodge=2, damage=[3, 3, 2], resist=11)
    assert (scene["ada"].hp, scene["ada"].at) == (4, (2, 2))


def test_half_its_hp_lowers_conviction_and_is_tested_once():
    scene = arena("Ag", g=foe("grave-robber", 10, max_hp=20))
    scene.do("end ada", conviction=[2, 3], dodge=12)
    assert [(roll.target, roll.success) for roll in scene.happened("conviction")] == [(6, False)]
    scene.do("end ada", dodge=12)
    assert not scene.happened("conviction")


@pytest.mark.parametrize(("row", "why"), [("hA..g.<", "fled"), ("hAg", "surrendered")])
def test_losing_half_the_band_can_rout_the_rest(row, why):
    scene = arena(row, g=foe("grave-robber"), h=foe("grave-robber", 1))
    scene.do("attack ada h", attack=11, damage=1)
    scene.do("end ada", conviction=[3, 3])
    assert (scene.happened(Routed), scene.state.tally.beaten) == ([Routed("g", why)], 2)


def test_the_mindless_never_waver():
    scene = arena("Ag", g=foe("bone-sentry", 1, max_hp=20))
    scene.do("end ada", dodge=12)
    assert not scene.happened("conviction")


def test_talk_needs_a_shared_language_and_lowers_conviction_once_a_round():
    assert duel().offer("negotiate ada g").refusal == "Ada knows no Cant."
    scene = duel(languages={"cant": Fluency.SPOKEN}, SOUL=1)
    scene.do("negotiate ada g", negotiate=10, conviction=[2, 3])
    assert scene.happened("conviction")[0].target == 6
    assert scene.offer("negotiate ada g").refusal


@pytest.mark.parametrize(("stronghold", "number", "wavers"), [(False, 2, True), (True, 2, False), (True, 3, True)])
def test_a_stronghold_holds_out_for_two_rounds(stronghold, number, wavers):
    scene = duel(kind="grave-robber").set("g", hp=1, max_hp=6)
    scene.start(scene.state.with_band("band", stronghold=stronghold).with_fight(round=number))
    assert ("wavering" in scene.game.view.foes[0].states) == wavers
