"""Ending a game that everyone is done with."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from greenhack_tui.seating.messages import GoAhead
from tests.seating.test_line_mode import pause, play


@pytest.mark.parametrize("moment", ["fight", "question"])
def test_the_game_ends_when_the_last_player_agrees(at, moment):
    table, ann, bob, cy = at(moment)
    bob.press("#")
    bob.click(*bob.find("Concede the game"))
    bob.press("down", "enter")
    table.settle()
    ann.press("+", "down", "enter")
    assert "Everyone must agree" in bob.request(GoAhead(bob.sitting.proposal.number))
    cy.press("+")
    assert not table.game.view.ending and "ends the game for good" in cy.text
    cy.press("down", "enter")
    assert not table.game.view.ending.won and all("Start again, together" in each.text for each in (ann, bob, cy))
    assert "had enough" in table.game.chronicle() and "had enough" in str(table.game.saga())


def test_one_objection_or_one_empty_chair_stops_it(at):
    table, ann, bob, cy = at("exploring")
    ann.take("concede")
    bob.press("-")
    assert not table.writer.shared.proposals
    ann.take("concede")
    bob.take("concede")
    cy.drop()
    assert not table.writer.shared.proposals and "wait for Cy" in ann.take("concede")
    assert not table.game.view.ending


def test_a_game_is_conceded_in_line_mode(table_of, moments):
    table = table_of(save=moments["exploring"])
    ann = table.friend("Ann")
    said = play(table, lambda: ann.take("concede"), pause(table), "yes", "=Concede")
    assert "Type yes to agree, or no to turn down." in said and "Enough. The party has had enough" in said


def test_a_game_with_no_table_cannot_be_conceded():
    game = Game.open(seed="1", quick=True)
    with pytest.raises(Refusal, match="shared table"):
        game.do("concede")
    assert "concede" not in (*game.kinds, *game.asides)
