"""What Examine, Command, Negotiate and maneuvers lead to, and when each is put forward."""

import pytest

from greenhack_tui.actions.advice import shortlist
from greenhack_tui.events.combat import TalkedDown
from greenhack_tui.model.commitments import Commitment
from greenhack_tui.model.creatures import Condition, Fluency, Orders, Standing
from greenhack_tui.model.grid import around
from greenhack_tui.model.terms import Situation
from greenhack_tui.referee.combat.monster_plans import Intent
from greenhack_tui.rules.combat import arms, openings
from tests.magic.tomes import IDLE, battle
from tests.scenario import Scene, arena, duel, foe, hero, run

FLUENT = dict.fromkeys(("cant", "barrow", "trade"), Fluency.SPOKEN)


def party(row, kind="berserk", ada=None, **foes):
    heroes = {"A": hero("Ada", hands=["mace"], languages=FLUENT, **(ada or {})), "B": hero("Bo", hands=["mace"])}
    return arena(row, **{"g": foe(kind, 30), **heroes, **foes})


def commit(scene, squares=()):
    """Has `g` committed to its first telegraph since the last Round."""
    commitment = Commitment("g", 0, scene["g"].at, tuple(squares), 0)
    scene.start(scene.state.with_fight(commitments=(commitment,)))
    return scene


def acted(scene, who):
    scene.start(scene.state.with_fight(acted=(who,)))
    return scene


def looks(scene):
    return [offer.id for offer in shortlist.worth_a_look(scene.table, next(scene.game.suggestions()))]


def blow_lands(scene, who="ada"):
    return arms.hit_chance(scene.table, arms.listed_blow(scene.table, "g", who, 0))


def test_an_opening_gives_everyone_advantage_and_one_hit_a_d6():
    scene = party("AgB")
    scene.do("examine ada g", examine=12)
    scene.do("attack ada g", attack=[2, 19], damage=3, opening=5)
    assert scene["g"].hp == 22
    scene.do("end ada")
    scene.do("attack bo g", attack=[2, 19], damage=3)
    assert (scene["g"].hp, scene.conditions("g")) == (19, ["exposed"])


def test_an_opening_closes_with_the_foes_turn_and_can_be_found_again():
    scene = duel().set("g", conditions=IDLE)
    scene.do("examine ada g", examine=12)
    scene.do("end ada")
    assert scene.conditions("g") == ["stunned"]
    assert not scene.offer("examine ada g").refusal


def test_an_opening_a_commitment_or_a_friend_cancels_the_disadvantage_of_forcing():
    plain, opened, committed, busy = party("Ag.B"), party("Ag.B"), commit(party("Ag.B")), party("AgB")
    opened.do("examine ada g", examine=12)
    even = plain.offer("attack ada g").chance
    odds = [scene.offer("maneuver ada g trip force").chance for scene in (plain, opened, committed, busy)]
    assert odds == pytest.approx([even**2, even, even + arms.OFF_GUARD / 20, even + arms.OFF_GUARD / 20])


def test_a_maneuver_leaves_a_weak_spot():
    scene = party("Ag.B")
    scene.do("maneuver ada g trip force", attack=[19, 19])
    assert "opening" in scene.conditions("g")
    assert scene["g"].hp == 30


def test_a_friend_beside_the_foe_follows_up_a_maneuver_once_a_round():
    scene = party("AgB")
    assert "A free blow for Bo" in scene.offer("maneuver ada g trip force").detail
    scene.do("maneuver ada g trip force", attack=[19, 19, 19], damage=3, opening=2)
    assert scene["g"].hp == 25
    assert "free blow" not in scene.offer("maneuver ada g blind force").detail


def test_a_stray_shot_is_the_first_thing_that_its_offer_says():
    scene = arena("A..gB", A=hero("Ada", hands=["shortbow"], stowed=["arrows"]), B=hero("Bo"), g=foe("berserk", 30))
    assert scene.game.legal("shoot")[0].detail.startswith("A miss may hit Bo.")


def test_a_spell_has_4_and_advantage_on_a_foe_that_is_committed_or_examined():
    plain, opened, committed = (battle("final-notice", "A..g", g=foe("berserk", 30)) for _ in range(3))
    run(opened, openings.find, "g")
    odds = [scene.offer("cast ada ada-tome-of-final-notice g").chance for scene in (plain, opened, commit(committed))]
    twice = 1 - (1 - odds[0] - 4 / 20) ** 2
    assert 0 < odds[0] < 1 and odds[1:] == pytest.approx([twice, twice])


@pytest.mark.parametrize("maneuver", ["trip", "shove", "blind", "grapple"])
def test_a_maneuver_makes_a_foe_easier_to_hit_and_less_dangerous(maneuver):
    scene = party("Ag..B", kind="ghoul")
    before = blow_lands(scene, "bo"), arms.hit_chance(scene.table, arms.melee_blows(scene.table, "bo", "g")[0])
    scene.do(f"maneuver ada g {maneuver} force", attack=[19, 19])
    if maneuver == "trip":
        assert scene.game.view.foes[0].intent is Intent.NOTHING
    else:
        assert blow_lands(scene, "bo") < before[0] * 0.6
    assert arms.hit_chance(scene.table, arms.melee_blows(scene.table, "bo", "g")[0]) > before[1]


def test_a_foe_allows_a_trip_sooner_than_a_disarm():
    scene = duel(foe_hp=8)
    scene.do("maneuver ada g offer", attack=19)
    answers = {each.id.split()[-1]: each.detail.startswith("It would allow it") for each in scene.game.legal()}
    assert (answers["trip"], answers["disarm-1"]) == (True, False)


def test_a_hit_asks_about_a_maneuver_only_if_it_would_stop_a_telegraph():
    plain, committed = party("AgB", g=foe("keener", 6)), commit(party("AgB", g=foe("keener", 6)))
    plain.do("attack ada g", attack=19, damage=1)
    committed.do("attack ada g", attack=19)
    assert (plain.state.situation, bool(committed.state.waiting)) == (Situation.FIGHT, True)


@pytest.mark.parametrize(("committed", "hp"), [(True, 21), (False, 30)])
def test_a_maneuver_turns_a_telegraph_on_its_maker(committed, hp):
    scene = party("Ag..B", "keener")
    if committed:
        commit(scene)
    trip = next(each for each in scene.game.legal("maneuver") if (each.variant, each.content) == ("force", "trip"))
    assert ("on itself, for 3d6" in trip.detail) == committed
    scene.do(trip.id, **({"attack": 19, "damage": [2, 3, 4]} if committed else {"attack": [19, 19]}))
    assert scene["g"].hp == hp and "prone" in scene.conditions("g")


def test_a_friend_who_has_acted_strikes_on_an_order_once_a_round():
    scene = acted(party("A.gB"), "bo")
    scene.do("command ada bo attack", command=12, attack=19, damage=4)
    assert (scene["g"].hp, scene.rolled("attack", "bonus")) == (26, [2])
    scene.do("command ada bo attack", command=12)
    assert (scene["g"].hp, scene.conditions("bo")) == (26, ["commanded-attack"])


def test_a_friend_steps_off_a_mark_on_an_order_even_if_already_told_to_dodge():
    scene = acted(party("A..Bg"), "bo").set("bo", conditions=(Condition("commanded-dodge"),))
    commit(scene, [scene["bo"].at])
    assert looks(scene)[0] == "command ada bo dodge"
    scene.do("command ada bo dodge", command=12)
    assert scene["bo"].at != (4, 2)
    assert scene.table.in_reach("bo")


@pytest.mark.parametrize(("roll", "beset"), [(11, False), (10, True)])
def test_falling_back_on_an_order_takes_the_test_with_plus_two(roll, beset):
    scene = party("A..Bg")
    scene.do("command ada bo break-away", command=12, break_away=roll)
    assert bool(scene.table.in_reach("bo")) is beset


def test_the_automatic_command_neither_moves_a_friend_nor_has_them_strike():
    scene = acted(party("A..Bg", ada={"orders": Orders()}, g=foe("berserk", conditions=IDLE)), "bo")
    scene.do("end ada", command=12)
    assert (scene["bo"].at, scene["g"].hp, scene.conditions("bo")) == ((4, 2), 20, ["commanded-dodge"])


def test_only_the_orders_that_matter_now_are_not_minor():
    shown = [offer.variant for offer in party("A.gB").game.legal("command") if not offer.minor]
    assert shown == ["break-away", "attack", "dodge"]


def test_talk_stops_a_chant_and_costs_the_chanter_its_turn():
    scene = commit(party("AB......g", kind="keener"))
    assert "negotiate ada g" in looks(scene)
    scene.do("negotiate ada g", negotiate=19)
    assert ("hesitating" in scene.conditions("g"), scene.state.fight.commitments) == (True, ())


@pytest.mark.parametrize(("hp", "conditions"), [(30, []), (10, ["hesitating"])])
def test_only_a_wavering_foe_hesitates(hp, conditions):
    scene = party("AB.g", kind="grave-robber").set("g", hp=hp)
    scene.do("negotiate ada g", negotiate=19)
    assert scene.conditions("g") == conditions


def test_talk_reaches_all_of_a_band_whose_leader_has_fallen():
    scene = party("AB.ghi", kind="grave-robber", h=foe("grave-robber"), i=foe("berserk"))
    scene.set("i", standing=Standing.DEAD).do("negotiate ada g", negotiate=19)
    assert [event.who for event in scene.happened(TalkedDown)] == ["g", "h"]


def test_a_taunt_needs_no_tongue_and_spoils_a_beasts_aim_at_others():
    scene = party("A.gB", kind="war-hound").set("bo", hp=2)
    before = blow_lands(scene, "bo"), blow_lands(scene)
    assert scene.offer("negotiate ada g").refusal
    assert "negotiate ada g taunt" in looks(scene)
    scene.do("negotiate ada g taunt", taunt=19)
    assert (blow_lands(scene, "bo") < before[0], blow_lands(scene)) == (True, before[1])


def test_a_free_step_clear_is_the_top_offer_and_keeps_the_foe_in_reach():
    scene = party("B.Ag")
    assert scene.offer("sidestep ada") is None
    top = next(commit(scene, [scene["ada"].at]).game.suggestions())
    assert (top.id, top.chance) == ("sidestep ada", None)
    scene.do("sidestep ada")
    assert next(scene.game.suggestions()).id == "attack ada g"


def test_stepping_out_of_a_ring_shows_the_odds_of_breaking_away():
    scene = party("B.Ag")
    commit(scene, around(scene["g"].at))
    assert scene.offer("sidestep ada").chance == 0.4
    assert looks(scene) == ["sidestep ada", "maneuver ada g shove force", "examine ada g"]


def test_the_advice_does_not_charge_onto_a_marked_square():
    scene = party("BA..g")
    commit(scene, around(scene["g"].at))
    assert next(scene.game.suggestions()).kind not in ("attack", "close")


def test_ending_a_turn_names_the_friend_who_can_use_the_opening():
    scene = party("AB..Cg", C=hero("Cy", hands=["mace"]))
    scene.do("examine ada g", examine=12)
    assert next(offer for offer in scene.game.suggestions() if offer.kind == "end").id == "end ada cy"


def test_a_maneuver_into_a_pit_is_put_forward_and_one_into_a_wall_is_not():
    assert looks(duel(row="Ag:")) == ["maneuver ada g trip force"]
    assert looks(duel(row="Ag")) == []


def test_a_bane_in_the_pack_is_put_forward_with_the_odds_of_reaching_it():
    scene = duel(kind="keener", stowed=["dagger", "tin-whistle"])
    (offer,) = shortlist.worth_a_look(scene.table, next(scene.game.suggestions()))
    assert (offer.id, offer.chance < 1) == ("search-pack ada ada-tin-whistle", True)


def test_a_brazier_is_put_forward_when_it_would_burn_two_foes():
    assert looks(party("BA&gh", kind="grave-robber", h=foe("grave-robber")))[0] == "tip ada 1"


def test_nothing_is_put_forward_against_one_weak_foe():
    assert looks(duel(foe_hp=4)) == []


def test_a_spell_is_put_forward_only_with_good_targets():
    assert looks(battle("flashpan", "A.gh")) == ["cast ada ada-tome-of-flashpan"]
    assert looks(battle("flashpan", "A.g.....h")) == []
    assert battle("flashpan", "A.gh").offer("cast ada ada-tome-of-flashpan").detail.startswith("Catches 2 foes.")


def test_a_move_that_would_stop_on_a_mark_is_not_advised():
    scene = party("A........g")
    commit(scene, [(x, y) for x in range(2, 10) for y in range(1, 4)])
    assert scene.game.legal("close")[0].detail.startswith("Ends on a marked square!")
    assert "close" not in [offer.kind for offer in scene.game.suggestions()]


def test_waiting_is_put_forward_while_a_hero_holds_a_doorway():
    cast = {"A": hero("Ada", hands=["mace"]), "B": hero("Bo"), "g": foe("grave-robber"), "h": foe("grave-robber")}
    scene = Scene("#########\n#..#...g#\n#BA'....#\n#..#...h#\n#########", **cast).fight()
    assert "wait" not in looks(scene)
    assert "wait" in looks(scene.set("ada", at=(3, 2)))
