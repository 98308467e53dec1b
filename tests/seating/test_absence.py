"""No one waits on an empty chair."""

import pytest

from greenhack_tui.seating.messages import Say, SetPace, SetWhileAway
from greenhack_tui.seating.timers import RETURN_SECONDS
from tests.playing import state_of
from tests.seating.moments import MOMENTS

WEEK = 7 * 24 * 3600


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_dropped_players_move_is_lent_to_a_friend_and_comes_back_with_them(at, moment):
    table, *_ = at(moment)
    dropped = table.mover
    dropped.drop()
    friend = table.mover
    assert friend is not dropped and friend.sitting.rings and f"{dropped.name} (away)" in friend.lines[-1]
    dropped.flow.open(dropped.flow.lobby.interrupted())
    table.settle()
    assert table.mover is dropped and state_of(dropped.game) == state_of(table.game)
    dropped.drop()
    table.act(next(table.game.suggestions()).id)
    assert table.game.taken_by.player == friend.id


def test_a_player_may_leave_their_hero_to_the_suggested_turn(at):
    table, *_ = at("fight")
    dropped, seq = table.mover, table.game.seq
    dropped.request(SetWhileAway(True))
    dropped.drop()
    friend = table.others(dropped)[0]
    assert "takes the suggested turn" in friend.text and "suggested turn" in friend.take("end")
    table.writer.tick()
    assert table.game.seq == seq
    table.wait(RETURN_SECONDS)
    assert (table.game.taken_by.player, table.game.taken_by.suggested) == (dropped.id, True)


def test_a_question_is_never_left_to_the_suggested_turn(at):
    table, *_ = at("question")
    dropped, seq = table.mover, table.game.seq
    dropped.request(SetWhileAway(True))
    dropped.drop()
    table.wait(60)
    assert table.game.seq == seq and table.mover is not dropped


def test_nothing_is_played_while_everyone_is_away(at):
    table, *friends = at("fight")
    seq = table.game.seq
    for friend in friends:
        friend.request(SetWhileAway(True))
    friends[0].request(SetPace(30, True))
    for friend in friends:
        friend.drop()
    table.wait(WEEK)
    assert table.game.seq == seq and table.writer.due is None


def test_there_is_no_clock_unless_the_opener_sets_one(at):
    table, ann, bob, _ = at("exploring")
    table.wait(WEEK)
    assert table.mover is ann and table.writer.due is None
    assert "opener" in bob.request(SetPace(30, True))
    ann.request(SetPace(30, True))
    table.wait(20)
    assert table.mover is ann
    table.wait(10)
    assert table.mover is bob


@pytest.mark.parametrize(("moment", "is_suggested"), [("fight", True), ("question", False)])
def test_when_time_is_up_a_hero_takes_the_suggested_turn_or_is_lent(at, moment, is_suggested):
    table, ann, *_ = at(moment)
    slow, seq = table.mover, table.game.seq
    ann.request(SetPace(30, True))
    table.wait(30)
    assert (table.game.seq > seq) is is_suggested
    assert table.game.taken_by.suggested if is_suggested else table.mover is not slow


def test_a_table_outlasts_its_writer_and_a_week(at):
    table, ann, bob, _ = at("fight")
    bob.request(Say("Back on Tuesday."))
    table.act("auto")
    card, state = table.card, state_of(ann.game)
    table.restart()
    table.wait(WEEK)
    bob = table.friend("Bob")
    assert table.card == card and state_of(bob.game) == state
    assert table.mover is bob


def test_a_player_who_has_gone_without_rolling_a_hero_holds_no_one_up(table_of):
    table = table_of()
    ann, bob = table.seat("Ann", "Bob")
    ann.drop()
    bob.press("r", "r", "r", "r")
    table.act("shop")
    assert len(table.card.member(bob.id).heroes) == 4


def test_a_player_whose_writer_stopped_first_still_comes_back_to_the_table(at):
    table, _, bob, _ = at("fight")
    bob.sitting.client.wire.inbox.close()
    table.settle()
    assert not bob.game and "The table has stopped" in bob.text
    table.restart()
    assert table.lobby("Bob").interrupted().seq == table.game.seq


def test_the_clock_starts_again_while_a_vote_is_coming_in(at):
    table, ann, bob, _ = at("exploring")
    ann.request(SetPace(30, True))
    table.wait(20)
    ann.take("home")
    table.wait(20)
    bob.press("+")
    table.wait(20)
    assert table.mover is ann and ann.sitting.proposal
