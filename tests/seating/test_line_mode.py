"""A seat in line mode."""

import io
import re

from greenhack_tui.front.tables.sitting import GONE
from greenhack_tui.model.terms import Situation
from greenhack_tui.plain import fight, onlooking, scene
from greenhack_tui.plain.session import Session
from greenhack_tui.plain.teletype import Teletype
from greenhack_tui.seating.messages import STALE, PassLead, Say
from tests.scenes.staging import staged, with_feature
from tests.seating.friends import id_of
from tests.seating.test_scenes import POND

CY = id_of("Cy")


def play(table, *steps):
    """Seats Cy in line mode. Each step is a line to type, or what the others do meanwhile. Returns what was said."""
    sink, left = io.StringIO(), list(steps)

    class Keyboard(Teletype):
        def has_input(self, seconds):
            if left and callable(left[0]):
                left.pop(0)()
                return False
            return True

        def _next_line(self):
            line = left.pop(0) if left else ""
            if line.startswith("="):
                listed = [each for each in sink.getvalue().splitlines() if re.match(rf"\d+\. {line[1:]}", each)]
                line = listed[-1].split(".")[0]
            return f"{line}\n" if line else ""

    lobby = table.lobby("Cy")
    Session(lobby, Keyboard(io.StringIO(), sink)).run(lobby.join_table(table.card.code))
    return sink.getvalue()


def pause(table):
    return table.settle


def test_a_waiting_player_hears_the_others_and_chats_points_and_proposes(table_of, moments):
    table = table_of(save=moments["exploring"])
    ann, bob = table.seat("Ann", "Bob")
    said = play(
        table,
        lambda: bob.request(Say("Left, I think.")),
        "say No: RIGHT.",
        *("point", "=Some other square", "2 east"),
        *("propose", "=Something else", "=Hurry"),
        pause(table),
        lambda: ann.press("+"),
    )
    assert "Ann leads." in said and "Bob: Left, I think." in said and "You point at" in said
    assert table.card.chat[-1].text == "No: RIGHT." and "Ann agrees: Hurry" in said


def test_a_number_does_nothing_while_the_move_is_anothers(table_of, moments):
    table = table_of(save=moments["exploring"])
    table.seat("Ann", "Bob")
    seq = table.game.seq
    assert "Type propose" in play(table, "1")
    assert table.game.seq == seq and not table.writer.shared.proposals


def test_the_move_comes_with_a_bell_and_a_list(table_of, moments):
    table = table_of(save=moments["exploring"])
    ann, _ = table.seat("Ann", "Bob")
    said = play(table, lambda: ann.request(PassLead(CY)), pause(table), "=Something else", "=Hurry")
    assert said.count("\a") == 1 and said.index("\a") < said.index("You lead.") < said.index("\n1. ")
    assert table.game.taken_by.player == CY


def test_a_number_that_was_meant_for_a_list_that_has_gone_is_refused(table_of, moments):
    table = table_of(save=moments["exploring"])
    ann, _ = table.seat("Ann", "Bob")
    seq = table.game.seq

    def half_a_second():
        table.now += 0.5

    said = play(table, "propose", lambda: ann.request(PassLead(CY)), half_a_second, "1")
    assert table.game.seq == seq and STALE in said


def test_yes_agrees_and_mine_lists_only_the_players_own(table_of, moments):
    table = table_of(save=moments["camp"])
    ann, bob = table.seat("Ann", "Bob")
    every = table.game.offers("sell")
    own = [each for each in every if each.who == table.game.view.heroes[2].id]
    said = play(
        table,
        *("mine", "=Sell", "0"),
        lambda: (ann.take("descend"), bob.press("+")),
        pause(table),
        "yes",
    )
    assert len(re.findall(r"(?m)^\d+\. Sell .* for ", said)) == len(own) < len(every)
    assert "Type yes to agree, or no to object." in said and "Agreed:" in said


def test_a_menu_is_not_listed_again_once_a_vote_has_moved_the_party_on(table_of, moments):
    table = table_of(save=moments["camp"])
    ann, bob = table.seat("Ann", "Bob")
    said = play(table, "mine", lambda: (ann.take("descend"), bob.press("+")), pause(table), "yes")
    assert "Agreed:" in said and "Buy at the shop" not in said.partition("Agreed:")[2]


def test_a_leader_who_puts_a_choice_to_the_vote_is_not_read_the_list_again_until_it_is_settled(table_of, moments):
    table = table_of(save=moments["meeting"])
    ann, _ = table.seat("Ann", "Bob")
    said = play(table, lambda: ann.request(PassLead(CY)), pause(table), r"=Fight \(", "1", "no", "party")
    waiting, _, after = said.partition("You propose: Fight")[2].partition("Cy withdraws")
    assert "\n1. " not in waiting and "Meeting" not in waiting and "\n1. " in after
    assert waiting.count("Type yes to go ahead, or no to withdraw.") == 2


def test_how_to_vote_is_told_once_however_many_others_vote_first(table_of, moments):
    table = table_of(save=moments["camp"])
    ann, bob = table.seat("Ann", "Bob")
    said = play(table, lambda: ann.take("descend"), lambda: bob.press("+"), pause(table))
    assert "For: Ann and Bob" in said and said.count("Type yes to agree") == 1


def test_a_boast_that_a_friend_makes_first_is_given_up_at_the_next_question(table_of, moments):
    table = table_of(save=moments["outfitting"])
    ann, _ = table.seat("Ann", "Bob")
    own = table.hero_of(ann)
    deed = next(each for each in table.game.legal("boast") if each.who == own and each.label.startswith("Bring down"))
    said = play(table, "mine", "=Make a Boast", f"={deed.label}", lambda: ann.take(deed), "1")
    assert f"{GONE}: {deed.label}." in said and "Deadline." not in said


def test_bearings_in_a_fight_are_kept_for_the_players_own_turn(table_of, moments, monkeypatch):
    table = table_of(save=moments["fight"])
    table.seat("Ann", "Bob")
    monkeypatch.setattr(scene, "place", lambda view: [f"Seen by {view.mover.name}."])

    def others_play():
        while table.seats.mover(table.game.view) != CY:
            table.act("end")

    said = play(table, others_play, pause(table))
    assert re.findall(r"Seen by (.*)\.", said) == [table.game.view.heroes[2].name]


def test_a_waiting_player_hears_a_meetings_choices_once_and_again_on_an_empty_line(table_of, moments):
    table = table_of(save=moments["meeting"])
    _, bob = table.seat("Ann", "Bob")
    best = next(table.game.suggestions())
    said = play(table, lambda: bob.take("note", text="Hm."), pause(table), " ")
    assert said.count(f"Ann can choose: {best.label}") == 2


def test_a_waiting_player_hears_the_clues_at_a_fork_and_a_new_leader_named_once(table_of):
    table = table_of(seed="2")
    table.seat("Ann", "Bob", "Cy")[2].drop()
    table.play_until(Situation.EXPLORING)
    while len(ways := [each for each in table.game.legal("explore") if each.variant == "way"]) < 2:
        table.act(next(table.game.suggestions()).id)
    leader = table.mover
    other = next(each for each in table.friends[:2] if each is not leader)
    said = play(table, lambda: leader.request(PassLead(other.id)), pause(table))
    best = next(table.game.suggestions())
    assert f"{leader.name} can choose: {best.label}" in said and ways[0].label in said and ways[1].label in said
    assert f"{other.name} has the lead." in said and f"{other.name} leads." not in said


def test_a_friends_question_in_a_fight_is_told_without_the_dangers(table_of, moments, monkeypatch):
    table = table_of(save=moments["question in a fight"])
    table.seat("Ann", "Bob")
    view = table.game.view
    monkeypatch.setattr(fight, "dangers", lambda view: ["Oil on 5 squares."])
    said = play(table)
    assert view.question in said and "Oil on 5 squares." not in said


def test_a_friends_purchase_is_told_with_its_price_unless_it_was_proposed(table_of, moments):
    table = table_of(save=moments["outfitting"])
    ann, bob = table.seat("Ann", "Bob")
    wares = [each for each in table.game.legal("buy") if each.who == table.hero_of(bob)]
    own, gift = sorted(wares, key=lambda each: each.cost.copper)[:2]
    said = play(table, lambda: bob.take(own), lambda: ann.take(gift), pause(table), lambda: bob.press("+"))
    assert f"Bob chooses: {own.label} ({own.cost})." in said
    assert f"Bob agrees: {gift.label}." in said and said.count("chooses") == 1


def test_a_waiting_player_hears_what_can_be_done_with_a_thing_in_the_room():
    game = with_feature(staged(POND), "pond", (3, 1)).game
    told = onlooking.worth_telling(game)
    assert told[0].id == next(game.suggestions()).id and "approach" in [each.kind for each in told]


def test_a_vote_that_lapses_as_another_proposal_is_carried_is_said_to_have_gone(table_of, moments):
    table = table_of(save=moments["meeting"])
    ann, bob = table.seat("Ann", "Bob")
    fight, away = ann.offer("fight"), ann.offer("back-off")
    said = play(table, lambda: ann.take(fight), lambda: bob.take(away), pause(table), lambda: ann.press("+"))
    assert f"Ann agrees: {away.label}." in said and f"moved on from what Ann proposed: {fight.label}." in said
