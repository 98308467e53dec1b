"""A seat for a player who has no hero."""

import pytest

from greenhack_tui import game
from greenhack_tui.model.deaths import Demise
from greenhack_tui.rules import harm
from greenhack_tui.seating import members
from greenhack_tui.seating.messages import LendHero, SetWhileAway, TakeBack
from tests.seating.test_line_mode import CY, pause, play


def test_a_friend_with_two_heroes_is_asked_at_once_and_a_recruit_ends_the_loan(table_of, moments):
    table = table_of(save=moments["camp"])
    ann, bob = table.seat("Ann", "Bob")
    spare = table.game.view.heroes[2]
    table.writer.shared.store_card(members.given(table.card, spare.id, ann.id))
    ann, bob = table.bereave(bob)
    assert "A recruit waits here" in bob.lines[-1] and not ann.sitting.proposal
    table.act("descend")
    assert f"Bob has no hero. Lend {spare.name} to Bob?" in ann.text and "New hero at the camp" in bob.lines[-1]
    ann.press("+")
    assert table.seats.player_of(spare.id) == bob.id and f"Meanwhile you play {spare.name}, for Ann" in bob.text
    table.act("home")
    bob.press("#", "enter")
    assert table.seats.player_of(spare.id) == ann.id and not table.seats.loans
    assert bob.sitting.own_hero == table.game.view.heroes[-1].id != spare.id


def test_an_only_hero_is_shared_a_round_each(at):
    table, ann, bob, _ = at("corridor")
    hero, di = table.hero_of(ann), table.friend("Di")
    assert "a Round each?" in ann.text and not (bob.sitting.proposal or di.sitting.proposal)
    ann.press("+")
    players = {}
    while len(players) < 2:
        players[table.game.view.round.number % 2] = table.seats.player_of(hero)
        table.act("end" if table.game.legal("end") else "answer")
    assert players == {1: ann.id, 0: di.id}


def test_each_friend_is_asked_once_and_may_still_lend_and_take_back(at):
    table, *_, cy = at("exploring")
    ann, bob, cy = table.bereave(cy)
    hero = table.hero_of(bob)
    ann.press("-")
    assert "Cy has no hero" in bob.text
    bob.press("-")
    assert not table.writer.shared.proposals
    assert "not yours" in cy.request(LendHero(hero, cy.id)) and "has none" in bob.request(LendHero(hero, ann.id))
    bob.press("#", "enter", "enter")
    assert table.seats.borrowed_by(cy.id) == hero and "not lent" in ann.request(TakeBack(hero))
    bob.press("#", "enter")
    assert not table.seats.loans and not table.writer.shared.proposals


@pytest.mark.parametrize("moment", ["exploring", "fight"])
def test_a_borrower_plays_the_hero_of_an_owner_who_is_away(at, moment):
    table, *_ = at(moment)
    owner = table.mover
    borrower = table.friend("Di")
    owner.request(LendHero(table.hero_of(owner), borrower.id))
    owner.request(SetWhileAway(True))
    assert "No room for a recruit" in borrower.lines[-1]
    owner.drop()
    assert table.seats.player_of(table.hero_of(owner)) == borrower.id


def test_the_lead_goes_to_a_player_with_no_hero_and_stays_there(at):
    table, *_, cy = at("camp")
    *_, cy = table.bereave(cy)
    for _ in range(2):
        table.act("descend")
        assert table.mover is cy
        table.act("home")


def test_a_hero_who_dies_between_fights_hands_the_lead_to_their_player(at, monkeypatch):
    table, _, _, cy = at("exploring")
    hero = table.hero_of(cy)
    monkeypatch.setattr(game, "advance", lambda rules: harm.die(rules, hero, next(iter(Demise))))
    table.act("pace")
    assert table.mover is cy and "You have no hero" in cy.text


def test_line_mode_says_what_a_player_with_no_hero_can_do_and_who_lends_one(at):
    table, *_, cy = at("exploring")
    ann, _, cy = table.bereave(cy)
    cy.drop()
    said = play(table, pause(table), lambda: ann.press("+"))
    assert "You have no hero. New hero at the camp. Meanwhile the lead is yours" in said
    assert "Meanwhile you share" in said and "Type yes" not in said and table.seats.borrowed_by(CY)
