"""A player's place in the marching order."""

from greenhack_tui.model.terms import Situation

ROW, TIP = "Move up the marching order", "marches last"


def order(table):
    return [hero.id for hero in table.game.view.heroes]


def test_the_last_hero_moves_up_at_once_and_goes_first_if_the_leader_agrees(at):
    table, ann, _, cy = at("exploring")
    first, second, last = order(table)
    assert ROW not in ann.press("#").text
    ann.press("escape")
    cy.press("#").click(*cy.find(ROW))
    assert order(table) == [first, last, second]
    table.settle()
    cy.press("#").click(*cy.find(ROW))
    table.settle()
    assert order(table)[0] == first
    ann.press("+")
    assert order(table)[0] == last


def test_only_the_player_at_the_back_is_told_how_to_move_up_and_only_after_a_fight(at):
    table, ann, bob, cy = at("fight")
    assert TIP not in cy.text
    table.play_until(Situation.EXPLORING)
    assert [each for each in (ann, bob, cy) if TIP in each.text] == [cy]
    assert TIP not in cy.press("m", "escape").text
    table.act(next(table.game.suggestions()).id)
    assert TIP not in cy.text
