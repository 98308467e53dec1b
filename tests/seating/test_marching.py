"""A player's place in the marching order."""

ROW = "Move up the marching order"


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
