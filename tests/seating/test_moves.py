"""Whose move it is, what is proposed and voted on, and what is refused as stale."""

import pytest

from greenhack_tui.actions import registry
from greenhack_tui.bots.sim import BOTS
from greenhack_tui.events.meta import TakenBy
from greenhack_tui.front.replay import Replay
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.rules.inventory import gear
from greenhack_tui.seating import deciding
from greenhack_tui.seating.messages import STALE, GoAhead, PassLead, Take, Vote
from greenhack_tui.store.reading import reading, verify
from greenhack_tui.store.table_card import SAVE
from tests.playing import state_of


def own(table, friend, kind):
    return next(each for each in friend.game.legal(kind) if each.who == table.hero_of(friend))


def test_in_a_fight_each_plays_their_own_hero_and_naming_the_next_hands_over(at):
    table, *_ = at("fight")
    mover, seq = table.mover, table.game.seq
    naming = table.game.legal("end")[1]
    named = table.by_id(table.seats.owner(naming.target))
    assert table.hero_of(mover) == table.game.view.round.actor
    named.take(naming.id)
    assert table.game.seq == seq and f"{named.name} proposes" in mover.text
    named.sitting.rings = False
    mover.take(naming.id)
    while table.game.view.round.actor != naming.target or table.game.view.question:
        table.act(next(table.game.suggestions()).id)
    assert table.mover is named and named.sitting.rings
    assert "Your move" in named.text and f"{named.name}'s move" in mover.text


def test_a_question_goes_to_whoever_owns_the_hero(at):
    table, ann, *_ = at("question")
    asked, seq = table.by_id(table.seats.owner(table.game.view.asked)), table.game.seq
    assert asked is not ann and "Your move" in asked.text
    ann.press("enter")
    assert table.game.seq == seq
    asked.press("+")
    assert table.game.seq > seq and table.game.taken_by.player == asked.id


def test_others_see_to_their_own_packs_and_shopping_while_one_leads(at):
    table, ann, bob, cy = at("outfitting")
    for friend, kind in ((bob, "sell"), (cy, "sell"), (bob, "buy")):
        assert not friend.take(own(table, friend, kind))
        assert table.game.taken_by.player == friend.id
    seq = table.game.seq
    ann.take(own(table, cy, "sell").id)
    assert table.game.seq == seq and cy.sitting.proposal.decider == cy.id


def test_several_things_of_anothers_are_theirs_to_drop(at):
    table, ann, bob, _ = at("exploring")
    things = [each.item for each in table.game.legal("drop") if each.who == table.hero_of(bob)][:1]
    seq = table.game.seq
    ann.take("several drop", things=things)
    assert table.game.seq == seq and bob.sitting.proposal.decider == bob.id
    bob.take("several drop", things=things)
    assert table.game.seq > seq


def test_a_proposal_is_taken_or_turned_down_by_the_leader_with_one_key(at):
    table, ann, bob, cy = at("exploring")
    seq = table.game.seq
    bob.take("search")
    cy.press("+")
    assert table.game.seq == seq and "For: Bob and Cy" in ann.text and ann.sitting.rings
    ann.press("-")
    assert not bob.sitting.proposal and "Ann turns down" in bob.text
    bob.take("search")
    ann.press("+")
    assert table.game.seq > seq and table.game.taken_by.player == ann.id


@pytest.mark.parametrize(("moment", "action"), [("meeting", "fight"), ("exploring", "home"), ("camp", "descend")])
def test_what_commits_everyone_waits_and_shows_who_agrees(at, moment, action):
    table, ann, bob, cy = at(moment)
    seq = table.game.seq
    ann.take(action)
    ann.take(action)
    bob.press("+")
    assert table.game.seq == seq
    assert "For: Ann and Bob. Waiting for you." in " ".join(cy.text.split())
    cy.press("+")
    assert table.game.seq > seq


def test_a_large_sum_commits_everyone_and_a_small_one_does_not(table_of):
    table = table_of(mode=Mode.DELVE)
    ann, *_ = table.seat("Ann", "Bob", "Cy")
    for friend in table.friends:
        friend.press("r")
    table.act("shop")
    wares = sorted(
        (each for each in ann.game.legal("buy") if each.who == table.hero_of(ann)), key=lambda each: each.cost.copper
    )
    asked = [deciding.commits_everyone(table.seats, table.game.view, each, {}) for each in (wares[0], wares[-1])]
    assert asked == [False, True]


def test_the_leader_goes_ahead_of_the_silent_but_not_of_a_majority(at):
    table, ann, bob, cy = at("meeting")
    seq = table.game.seq
    ann.take("fight")
    number = ann.sitting.proposal.number
    assert "not your decision" in bob.request(GoAhead(number))
    bob.press("-")
    cy.press("-")
    assert "Against: Bob and Cy" in " ".join(ann.text.split())
    assert "More are against" in ann.request(GoAhead(number))
    cy.drop()
    assert table.game.seq == seq
    ann.press("+", "down", "enter")
    assert table.game.seq > seq and "Ann goes ahead" in bob.text


def test_a_held_key_does_not_go_ahead(at):
    table, ann, *_ = at("meeting")
    seq = table.game.seq
    ann.press(*"f" * 5, *"+" * 5, "enter")
    assert table.game.seq == seq


def test_a_player_alone_at_the_table_is_asked_nothing(table_of, moments):
    table = table_of(save=moments["meeting"])
    table.friend("Ann").take("fight")
    assert table.game.view.situation is not Situation.MEETING


def test_a_proposal_lapses_with_its_offer(at):
    table, ann, bob, _ = at("meeting")
    bob.take("back-off")
    number = bob.sitting.proposal.number
    table.play_until(Situation.EXPLORING)
    assert not bob.sitting.proposal and "no longer stands" in ann.request(Vote(number, True))


def test_a_square_that_is_pointed_at_is_marked_on_every_map(at):
    table, ann, bob, _ = at("exploring")
    seq, (x, y) = table.game.seq, table.game.view.mover.at
    assert "Bob" not in "\n".join(ann.lines[:12])
    bob.press("right", "right", "enter")
    assert table.game.seq == seq and [each.at for each in ann.sitting.status.pointers] == [(x + 2, y)]
    assert "Bob" in "\n".join(ann.lines[:12]) and "Bob points at" in ann.text


def test_of_two_who_act_at_once_on_the_party_the_second_is_refused(at):
    table, ann, bob, _ = at("exploring")
    seen = table.game.seq
    table.act("search")
    ann.request(PassLead(bob.id))
    seq = table.game.seq
    assert bob.request(Take(next(table.game.suggestions()).id, "{}", seen)) == STALE
    assert table.game.seq == seq


def test_two_who_repack_at_once_are_both_served(at):
    table, _, bob, cy = at("camp")
    first, second = own(table, bob, "stow"), own(table, cy, "sell")
    assert bob.sitting.take(first) and cy.sitting.take(second)
    assert cy.game.seq == table.game.seq


def test_an_offer_whose_terms_have_changed_is_refused(at):
    table, _, bob, cy = at("exploring")
    listed = own(table, cy, "arrange")
    moved = next(each for each in reversed(bob.game.legal("arrange")) if each.who == table.hero_of(bob))
    bob.take(moved, slot=3)
    assert listed.cost != cy.offer(listed.id).cost
    assert cy.take(listed, slot=4) == STALE


def test_a_key_that_comes_before_the_player_can_have_seen_their_move_is_refused(at):
    table, ann, bob, _ = at("exploring")
    seq = table.game.seq
    ann.sitting.request(PassLead(bob.id))
    table.deliver()
    bob.flow.press("s")
    assert table.game.seq == seq and bob.flow.notice == STALE
    table.settle()
    bob.press("s")
    assert table.game.seq > seq


def test_what_was_meant_as_a_proposal_is_never_taken_as_an_action(at):
    table, ann, bob, _ = at("exploring")
    seq = table.game.seq
    ann.sitting.request(PassLead(bob.id))
    bob.flow.press("s")
    assert table.game.seq == seq and bob.flow.notice == STALE


def test_no_request_takes_what_is_anothers_whatever_it_claims(at):
    table, _, bob, _ = at("exploring")
    seq = table.game.seq
    assert bob.request(Take("search", "{}", seq)) == STALE
    assert table.game.seq == seq


def test_undo_takes_back_only_your_own_last_action_if_nothing_has_followed(at):
    table, ann, bob, cy = at("camp")
    before = state_of(table.game)
    bob.take(own(table, bob, "sell"))
    between = state_of(table.game)
    assert "your own last action" in ann.take("undo")
    cy.take(own(table, cy, "sell"))
    assert "your own last action" in bob.take("undo")
    cy.press("backspace")
    assert state_of(table.game) == state_of(ann.game) == between
    bob.press("backspace")
    assert state_of(cy.game) == before


@pytest.mark.parametrize(("mode", "actions"), [(Mode.DELVE, 120), (Mode.CAMPAIGN, 40)])
def test_every_action_records_who_took_it_and_every_copy_keeps_in_step(table_of, mode, actions):
    table = table_of(mode=mode)
    friends = [table.friend("Ann"), table.friend("Bob", (120, 35))]
    opening, bot = table.game.seq, BOTS["careful"]("1")
    for friend in friends:
        friend.press("r")
    for _ in range(actions):
        if offer := bot.choose(table.game):
            table.act(offer.id, {name: each.default for name, each in offer.params.items()})
            assert all(each.game.seq == table.game.seq for each in friends)
    assert all(state_of(each.game) == state_of(table.game) for each in friends)
    assert verify(table.folder / SAVE).state == state_of(table.game)
    with reading(table.folder / SAVE) as reader:
        firsts = {each.action: each.event for each in reversed(list(reader.records(opening)))}
    assert all(isinstance(each, TakenBy) for each in firsts.values())
    assert {each.name for each in firsts.values()} == {"Ann", "Bob"}
    replay = Replay(table.folder / SAVE)
    replay.step(forward=True)
    replay.poll()
    assert replay.caption.endswith("Ann")
    assert friends[1].game.saga() == table.game.saga() and friends[1].game.chronicle() == table.game.chronicle()


def test_every_kind_that_is_named_for_deciding_exists():
    named = {
        kind for name, kinds in vars(deciding).items() if name.isupper() and isinstance(kinds, tuple) for kind in kinds
    }
    assert named - {"note", "undo", "concede"} <= registry.KINDS.keys() and len(named) > 30


def test_a_proposal_does_not_follow_the_party_to_its_next_move(at):
    table, _, bob, _ = at("exploring")
    bob.take("pace")
    table.act("search")
    assert not bob.sitting.proposal and "moved on from what you proposed" in bob.text


def test_taking_back_a_sale_does_not_outdate_the_leaders_screen(at):
    table, ann, bob, _ = at("camp")
    seen = table.game.seq
    bob.take(own(table, bob, "sell"))
    bob.press("backspace")
    assert not ann.request(Take("descend", "{}", seen))


def test_a_copy_that_has_missed_an_action_reads_it_from_the_save(at):
    table, ann, bob, _ = at("exploring")
    ann.sitting.take(ann.offer("pace"))
    bob.sitting.client.wire.inbox.lines.clear()
    table.act("search")
    assert state_of(bob.game) == state_of(table.game)


def test_at_the_camp_only_the_leader_is_told_that_enter_does_it(at):
    _, *friends = at("camp")
    ann, bob, _ = (each.press("down") for each in friends)
    assert "Enter do it" in ann.text and "Enter do or propose" in bob.text


def test_while_exploring_each_player_is_shown_their_own_heros_hands(at):
    table, *friends = at("exploring")
    for friend, hero in zip(friends, table.game.view.heroes, strict=True):
        assert f"{hero.name} holds" in friend.text


@pytest.mark.parametrize(("moment", "is_own"), [("camp", True), ("exploring", False)])
def test_mending_is_the_owners_decision_unless_it_takes_the_partys_time(at, moment, is_own):
    table, _, bob, _ = at(moment)
    hero = table.hero_of(bob)
    table.game._play(lambda rules: gear.break_item(rules, rules.character(hero).pack.hands[0]))
    table.restart()
    _, bob = table.seat("Ann", "Bob")
    seq = table.game.seq
    bob.take("mend")
    assert (table.game.seq > seq, bob.sitting.proposal is None) == (is_own, is_own)
