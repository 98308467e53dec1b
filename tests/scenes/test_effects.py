"""What comes of a choice, and what may be repeated."""

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.scenes import ItemLaid, WayShut
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import HOUR_SECONDS, TURN_SECONDS, Mood, Outcome, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.inventory import money
from tests.campaign.coast import Trip, traveller, vessel
from tests.campaign.test_towns import unscripted
from tests.scenario import hero, hireling
from tests.scenes.staging import answers, begun, flags, moved_on, staged, told, with_feature, with_pack

GATE = """
[features.gate]
name = "gate"
glyph = "[]"
text = "A gate."
blocks = true
[endings.crowned]
name = "Crowned"
text = "You have it."
"""


def scene(choice, more=""):
    return f"""
    [scenes.s]
    name = "The test"
    text = "Well?"
    {more}
    choices = [{{ id = "a", label = "Do it", {choice} }}, {{ id = "b", label = "Go" }}]
    {GATE}"""


def asked(choice, more="", *drawing, **cast):
    return begun(staged(scene(choice, more), *drawing, **cast), "s")


def silver(play):
    return money.funds(play.table) // COPPER_A_SILVER


def test_flags_are_set_cleared_and_counted_in_that_order():
    play = asked('then = { set = ["x", "y"], clear = ["y"], count = { x = 2, y = 1, site-z = 4 } }')
    play.do("answer a")
    assert flags(play) == {"x": 3, "y": 1, "/site-z": 4}


def test_goods_silver_and_debt_are_told_beforehand_and_change_hands():
    play = begun(staged(scene('then = { take = ["mace"], give = ["torc"], silver = -80, debt = 30 }')), "s")
    assert play.offer("answer a").detail.endswith("give up the mace, -80 s, debt +30 s.")
    play.do("answer a")
    kinds = {item.kind for each in play.state.party for item in each.pack}
    assert ("torc" in kinds, "mace" in kinds, silver(play), play.state.debt.owed) == (True, False, 0, 1230)


def test_a_debt_that_is_forgiven_wins_a_delve():
    play = asked("then.debt = -5000")
    play.do("answer a")
    assert play.state.ending.outcome is Outcome.PAID


def test_an_ending_is_reached_by_a_choice():
    play = asked('then.end = "crowned"')
    play.do("answer a")
    assert (play.state.ending.outcome, play.state.ending.name) == (Outcome.WON, "Crowned")


@pytest.mark.parametrize(("on", "hp"), [("", (5, 8)), ("party", (5, 5)), ("strong", (8, 5))])
def test_harm_falls_on_the_chooser_a_role_or_everyone(on, hp):
    play = asked(f'then = {{ on = "{on}", hurt = "1d6" }}', 'cast.strong = "best:str"', B=hero("Bo", STR=2))
    play.do("answer a", damage=[3] * hp.count(5))
    assert (play["ada"].hp, play["bo"].hp) == hp


def test_a_roll_shows_its_odds_and_a_count_makes_it_harder():
    play = asked('test = "STR", dc = 10, dc_plus = "heroes", turns = 1, then.set = ["won"], otherwise.set = ["lost"]')
    assert play.offer("answer a").chance == pytest.approx(0.45)
    play.do("answer a", approach=11)
    assert (flags(play), play.state.clock) == ({"lost": 1}, TURN_SECONDS)


@pytest.mark.parametrize("harm", ['hurts = "1d20"', 'then.hurt = "1d20"'])
def test_off_the_map_no_one_is_hurt_below_one_hp(harm):
    play = begun(staged(scene(harm)).camp(), "s")
    play.do("answer a", damage=20)
    assert (play["ada"].hp, play["ada"].standing) == (1, Standing.UP)


DEADLY = """
[scenes.s]
name = "The blade"
text = "It falls on {victim}."
cast.victim = "leader"
then = { on = "victim", hurt = "1d20", later = "wake", after_turns = 1 }
choices = [{ id = "a", label = "Duck", by = "victim" }, { id = "b", label = "Mourn {victim}" }]
[scenes.wake]
name = "Later"
text = "{victim} limps."
cast.victim = "hero"
"""


def test_a_scene_goes_on_without_a_hero_who_dies_in_it_and_their_later_scene_is_dropped():
    play = begun(staged(DEADLY), "s", damage=20, deaths_door=2)
    assert (play.offer("answer a").refusal, play.offer("answer b").label) == ("That needs Ada.", "Mourn Ada")
    play.do("answer b")
    moved_on(play.change(clock=TURN_SECONDS))
    assert not play.state.story.due and "wake" not in play.state.story.begun


def test_a_scene_that_kills_the_last_hero_ends_the_game():
    play = begun(staged(DEADLY, "####\n#A.#\n####"), "s", damage=20, deaths_door=2)
    assert (play.state.ending.outcome, play.state.waiting) == (Outcome.FALLEN, ())


def test_one_who_is_only_knocked_down_is_up_for_the_next_choice():
    play = begun(staged(DEADLY), "s", damage=9, deaths_door=2)
    assert answers(play) == ["a", "b"]


def test_a_scene_that_schedules_itself_at_once_waits_for_time_to_pass():
    play = staged('[scenes.s]\nname = "S"\ntext = "Drip."\nrepeats = true\nthen = { later = "s", count.n = 1 }')
    assert flags(moved_on(begun(play, "s"))) == {"n": 1}
    assert flags(moved_on(play.change(clock=1))) == {"n": 2}


def test_a_free_gift_is_given_once_and_the_choice_still_leads_on():
    play = asked('done = "Here.", then = { silver = 10, go = "start" }')
    play.do("answer a")
    assert play.offer("answer a").detail == "Then: you choose again."
    play.do("answer a")
    assert (silver(play), answers(play), told(play).count("Here.")) == (60, ["a", "b"], 1)


@pytest.mark.parametrize(("price", "left"), [("silver = 20, then.silver = 10", 30), ('then.take = ["mace"]', 50)])
def test_what_is_paid_for_is_given_for_as_long_as_it_is_paid_for(price, left):
    play = asked(f'{price}, then.go = "start", then.give = ["torc"]')
    play.do("answer a")
    play.do("answer a")
    torcs = sum(item.kind == "torc" for each in play.state.party for item in each.pack)
    assert (silver(play), torcs) == (left, 2 if left == 30 else 1)


def test_a_steps_own_gift_comes_once_each_time_that_a_scene_repeats():
    steps = 'steps.x = { text = "X", then.count.n = 1, choices = [{ id = "a", label = "Again", then.go = "x" }, '
    play = asked('then.go = "x"', f'repeats = true\n{steps}{{ id = "b", label = "Go" }}] }}')
    for answer in "aaab":
        play.do(f"answer {answer}")
    begun(play.change(clock=60), "s").do("answer a")
    assert flags(play) == {"n": 2}


def test_a_free_roll_takes_a_turn_to_try_again_and_cannot_be_where_no_time_passes():
    roll = 'test = "STR", otherwise.go = "start"'
    play = asked(roll)
    play.do("answer a", approach=2)
    assert (play.state.clock, play.offer("answer a").cost.turns) == (0, 1)
    play = begun(staged(scene(roll)).camp(), "s")
    play.do("answer a", approach=2)
    assert answers(play) == ["b"]


def test_hours_pass_off_the_map_and_turns_on_it():
    choice = scene("hours = 3, turns = 2")
    trip, play = begun(with_pack(Trip([".."]), choice), "s"), begun(staged(choice), "s")
    assert (str(trip.offer("answer a").cost), str(play.offer("answer a").cost)) == ("3 hours", "2 Turns")
    trip.do("answer a")
    play.do("answer a")
    assert (trip.state.clock, trip.coast.journey.marched) == (3 * HOUR_SECONDS, 3 * HOUR_SECONDS)
    assert play.state.clock == 2 * TURN_SECONDS


def test_a_gift_that_no_one_can_carry_lies_on_the_floor():
    full = {mark: hero(mark, hands=["mace", "torch"], stowed=["mace"] * 12) for mark in "AB"}
    play = asked('then.give = ["torc"]', **full)
    play.do("answer a")
    assert [each.item.kind for each in play.happened(ItemLaid)] == ["torc"]


def test_gifts_that_lie_on_the_floor_have_ids_of_their_own():
    full = {mark: hero(mark, hands=["mace", "torch"], stowed=["mace"] * 12) for mark in "AB"}
    play = asked('then.give = ["torch", "torch"]', **full)
    play.do("answer a")
    assert len({each.item.id for each in play.state.level.floor}) == 2


def test_a_way_is_opened_and_is_shut_with_no_one_cut_off():
    drawing = "########\n#B..A..#\n########"
    play = with_feature(staged(scene('then.open = ["gate"]'), drawing, B=hireling("Bo", "laborer")), "gate", (3, 1))
    begun(play, "s").do("answer a")
    assert not play.state.level.features and not play.offer("step west").refusal
    begun(with_pack(play, scene('then.shut = ["gate"]')).change(clock=1), "s").do("answer a")
    assert play.happened(WayShut) and play["bo"].at[0] > 3


def test_finishing_clears_the_feature_that_the_scene_is_at():
    play = staged(scene("then.finish = true") + '[features.f]\nname = "f"\nglyph = "ff"\ntext = "F."\nscene = "s"')
    with_feature(play, "f", (5, 1)).do("scene f")
    play.do("answer a")
    assert not play.state.level.features


def test_a_band_comes_in_its_mood_and_is_counted_as_a_rooms_is():
    play = asked('then = { band = ["2 giant rats"], mood = "warm" }')
    assert "you meet 2 giant rats" in play.offer("answer a").detail
    unscripted(play).do("answer a")
    assert (len(play.table.foes), play.game.view.meeting.mood) == (2, Mood.WARM)


FIGHT = 'then = { band = ["3 giant rats"], fight = true }'


@pytest.mark.parametrize(("row", "foes"), [("BA.", 1), ("BA", 0)])
def test_as_many_fight_as_there_is_room_for(row, foes):
    wall = "#" * (len(row) + 2)
    play = asked(FIGHT, "", f"{wall}\n#{row}#\n{wall}", A=hero("Ada", hp=90), B=hero("Bo", hp=90))
    unscripted(play).do("answer a")
    assert (len(play.table.foes), bool(play.state.fight), "no-room" in play.notes) == (foes, bool(foes), not foes)


def test_a_fight_on_the_road_is_in_the_open_and_none_is_promised_at_the_camp_or_afloat():
    trip = begun(with_pack(Trip([".."], party=[traveller(hp=90)]), scene(FIGHT)), "s")
    unscripted(trip).do("answer a")
    assert trip.state.fight and trip.state.level.ground
    for play in (staged(scene(FIGHT)).camp(), with_pack(Trip(["~~"], ship=vessel("boat")), scene(FIGHT))):
        assert not begun(play, "s").offer("answer a").detail
        play.do("answer a")
        assert play.state.situation in (Situation.CAMP, Situation.WILDS)


def test_a_fight_waits_for_the_last_step_and_peace_calls_it_off():
    step = 'steps.x = { text = "X", choices = [{ id = "a", label = "Beg", then.peace = true }, { label = "No" }] }'
    for answer, fights in (("a", False), ("2", True)):
        play = unscripted(asked(f'{FIGHT[:-1]}, go = "x" }}', step, A=hero("Ada", hp=90)))
        play.do("answer a")
        assert play.game.view.question == "X" and not play.state.fight
        play.do(f"answer {answer}")
        assert (bool(play.state.fight), play.state.meeting) == (fights, None)


def test_a_way_out_leads_to_the_camp():
    play = unscripted(asked("then.surface = true"))
    play.do("answer a")
    assert play.state.situation is Situation.CAMP


def test_healing_cures_conditions_and_standing():
    faction = next(iter(installed_content().factions))
    play = asked(f'then = {{ condition = "merry", standing.{faction} = 2, go = "start" }}')
    play.do("answer a")
    assert (play.conditions(), play.state.standing) == (["merry"], {faction: 2})
    with_pack(
        play, scene('then = { heal = "1d6", cure = ["merry"] }').replace("choices = [", "choices = [{label='x'},")
    )
    play.set("ada", hp=2).do("answer a", recovery=4)
    assert (play.conditions(), play["ada"].hp) == ([], 6)


def test_when_everyone_rolls_it_is_done_and_only_those_who_fail_suffer():
    play = asked('test = "AGI", everyone = true, hurts = "1d6", then.set = ["over"]')
    play.do("answer a", approach=[15, 3], damage=2)
    assert (flags(play), play["ada"].hp, play["bo"].hp) == ({"over": 1}, 8, 6)


def test_what_a_choice_spends_is_gone():
    play = asked('needs = "item:mace", spends = true')
    play.do("answer a")
    assert not play.hands("bo")


def test_revealing_maps_the_level():
    play = asked("then.reveal = true", "", "#" * 30 + f"\n#BA{'.' * 26}#\n" + "#" * 30, mapped=False)
    play.do("answer a")
    assert (28, 1) in play.state.level.mapped


def test_a_choice_that_is_made_once_at_a_feature_is_fresh_in_another_dungeon():
    toml = scene("once = true") + '[features.f]\nname = "f"\nglyph = "ff"\ntext = "F."\nscene = "s"'
    play, seen = with_feature(staged(toml), "f", (5, 1)), []
    for site in ("pit", "pit", "barrow"):
        play.change(site=evolve(play.state.site, id=site)).do("scene f")
        seen.append(answers(play))
        play.do(f"answer {seen[-1][0]}")
    assert seen == [["a", "b"], ["b"], ["a", "b"]]
