"""The turn of a hero who can strike no foe."""

from types import SimpleNamespace

import pytest

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.tables.rear_rank import RearRank, is_held_back
from tests.scenario import Scene, foe, hero
from tests.seating.test_line_mode import play


def test_a_blocked_hero_is_told_why_and_can_swap_from_a_row_under_the_advice(at):
    table, *_ = at("corridor")
    mover, before = table.mover, table.game.view.mover
    rows = [each.label for each in mover.flow.stack[0].choices()]
    advice = [each.label for each in mover.flow.stack[0].advised if each.kind != "flee"]
    assert rows[: len(advice)] == advice and f"{before.name} is stuck behind" in mover.text
    assert all("stuck behind" not in each.text for each in table.others(mover))
    mover.click(*mover.find("Swap places with"))
    assert table.game.view.mover.at != before.at


def test_line_mode_lists_the_options_and_the_reasons(table_of, moments):
    table = table_of(save=moments["corridor"])
    table.friend("Ann").drop()
    said = play(table, "=.* is stuck behind")
    assert said.count("Swap places with") == 2 and "Hand something over. Not now: Not in a fight." in said


def held_back(table):
    return is_held_back(table, list(table.game.suggestions()))


def rear_rank(rows, **ada):
    scene = Scene(rows, A=hero("Ada", **ada), B=hero("Bo"), g=foe("grave-robber"))
    scene.fight()
    taken, menus = [], []
    table = SimpleNamespace(game=scene.game, has_the_move=True, take=lambda offer, given: taken.append(given))
    front = SimpleNamespace(menu=lambda title, choices, text: menus.append(choices))
    RearRank(front, table, lambda offer: Choice(offer.label, offer.run)).open_menu()
    return table, {each.label: each for each in menus[0]}, taken


def test_round_a_corner_there_is_no_throw_but_a_move_to_a_clear_line_and_a_sling_to_find():
    rows = """
        ########
        #...Bg.#
        #.######
        #A######
        ########
    """
    table, menu, taken = rear_rank(rows, hands=["spear"], stowed=["torch", "sling"])
    assert held_back(table) and "no clear line" in menu["Throw"].refusal and menu["Swap forward"].refusal
    assert [label.split(",")[0] for label in menu if label.startswith("Search")] == ["Search pack for Sling"]
    menu["Move to a clear line on a foe"].run()
    assert taken == [{"to": (1, 1)}]


def test_a_hero_who_can_get_to_a_foe_is_not_held_back():
    table, *_ = rear_rank("#######\n#A..gB#\n#######", hands=["spear"])
    assert not held_back(table)


def test_a_hero_who_is_advised_only_to_end_the_turn_is_shown_the_blow_that_they_could_strike():
    table, menu, _ = rear_rank("#######\n#A..gB#\n#######", hands=["spear"])
    assert is_held_back(table, table.game.legal("end")) and any(label.startswith("Charge") for label in menu)


def test_a_rows_key_does_what_that_row_says(at):
    table, *_ = at("corridor")
    mover = table.mover
    last = len(mover.flow.stack[0].choices())
    assert "A blow needs a square" in mover.press(f"f{last}").text


@pytest.mark.parametrize(("gap", "can_charge"), [(6, True), (10, True), (11, False)])
def test_a_hero_two_moves_from_a_foe_is_told_of_the_charge_that_follows_the_first(gap, can_charge):
    wall = "#" * (gap + 5)
    table, *_ = rear_rank(f"{wall}\n#A{'.' * gap}gB#\n{wall}", hands=["spear"])
    game, row = table.game, RearRank(None, table, None).menu_row()
    assert held_back(table) and ("can move, and then charge" in row.label) is can_charge
    game.do(game.legal("close")[0].id)
    assert bool(game.legal("attack")) is can_charge
