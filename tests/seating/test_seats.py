"""Who may sit down, and who owns each hero."""

import pytest

from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import teaching_adventure
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Situation
from greenhack_tui.seating import leading, members
from greenhack_tui.seating.codes import new_code, read_code
from greenhack_tui.seating.messages import FreeSeat, GiveHero, PassLead, SetPace
from greenhack_tui.store import table_card
from greenhack_tui.store.table_card import SAVE, read_table_card, write_table_card


@pytest.mark.parametrize(
    "typed",
    ["BXKD-7M3Q", " bxkd 7m3q\t", "bxkd7m3q.", "“BXKD\N{EN DASH}7M3Q”", "\N{FULLWIDTH LATIN CAPITAL LETTER B}XKD-7M3Q"],
)
def test_a_code_is_read_however_it_was_typed_or_pasted(typed):
    assert read_code(typed) == "BXKD-7M3Q"


@pytest.mark.parametrize(("typed", "cause"), [("BXKD", "8 letters"), ("BXKD-7M3O", "No code has O"), ("", "8 letters")])
def test_what_cannot_be_a_code_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_code(typed)


def test_a_new_code_reads_as_itself():
    assert all(read_code(code) == code for code in (new_code() for _ in range(50)))


def test_four_sit_down_with_the_code_and_no_one_else(table_of):
    table = table_of()
    table.seat("Ann", "Bob", "Cy")
    for code, why in (("", "no seat"), ("BBBB-BBBB", "No table has that code")):
        with pytest.raises(Refusal, match=why):
            table.lobby("Eve").join_table(code)
    table.seat("Di")
    with pytest.raises(Refusal, match="has its 4 players"):
        table.lobby("Eve").join_table(table.card.code)
    assert [each.name for each in read_table_card(table.folder).members] == ["Ann", "Bob", "Cy", "Di"]


def test_each_owns_the_heroes_that_they_roll_and_leaves_room_for_the_rest(table_of):
    table = table_of()
    ann, bob, cy = table.seat("Ann", "Bob", "Cy")
    bob.press("r", "r")
    assert "Ann and Cy must roll a hero first" in bob.take("roll")
    assert "Ann and Cy must roll a hero first" in ann.take("quick")
    cy.press("r")
    ann.press("r")
    heroes = [hero.id for hero in table.game.view.heroes]
    assert [each.heroes for each in table.card.members] == [(heroes[3],), tuple(heroes[:2]), (heroes[2],)]


def test_only_the_owner_renames_a_hero(table_of):
    table = table_of()
    ann, bob = table.seat("Ann", "Bob")
    bob.press("r")
    ann.take("name", name="Mud")
    assert table.game.view.names != ("Mud",)
    bob.take("name", name="Odo")
    assert ann.game.view.names == ("Odo",)


def test_a_hero_rolled_just_before_a_kill_is_still_the_rollers(table_of):
    table = table_of()
    _, bob = table.seat("Ann", "Bob")
    before = table.card
    bob.press("r")
    write_table_card(table.folder, before)
    table.restart()
    assert [len(each.heroes) for each in table.card.members] == [0, 1]


def test_a_ready_party_is_dealt_out_as_players_come_and_the_leader_plays_the_rest(table_of):
    table = table_of(setup=Setup(check_and_load((), teaching_adventure())))
    ann, bob = table.seat("Ann", "Bob")
    first, second, spare = (hero.id for hero in table.game.view.heroes)
    assert [table.seats.player_of(each) for each in (first, second, spare)] == [ann.id, bob.id, ann.id]
    assert table.hero_of(table.friend("Cy")) == spare


def test_a_hero_is_given_only_by_the_owner(at):
    table, ann, bob, cy = at("exploring")
    hero = table.hero_of(bob)
    assert "not yours" in ann.request(GiveHero(hero, ann.id))
    bob.request(GiveHero(hero, cy.id))
    assert table.seats.owner(hero) == cy.id and not table.card.member(bob.id).heroes


def test_the_opener_frees_a_seat_and_the_old_code_no_longer_opens_it(at):
    table, ann, bob, cy = at("exploring")
    code, hero = table.card.code, table.hero_of(cy)
    assert "opener" in bob.request(FreeSeat(cy.id))
    ann.request(FreeSeat(cy.id))
    assert not cy.game and "no longer have a seat" in cy.text
    for tried in (code, ""):
        with pytest.raises(Refusal):
            cy.sit(tried)
    assert table.hero_of(table.friend("Di")) == hero


def test_an_opener_who_gives_up_their_seat_leaves_the_table_and_the_lead_to_the_next(at):
    table, ann, bob, _ = at("exploring")
    ann.request(FreeSeat(ann.id))
    assert (table.seats.opener, table.seats.leader) == (bob.id, bob.id)
    assert not bob.request(SetPace(30, False))


def test_the_last_to_give_up_a_seat_leaves_a_table_that_no_code_opens(table_of):
    table = table_of()
    ann = table.friend("Ann")
    ann.request(FreeSeat(ann.id))
    with pytest.raises(Refusal):
        members.seated(table.card, ann.id, table.card.code)


def test_the_lead_is_passed_by_the_leader_or_the_opener(at):
    table, ann, bob, cy = at("exploring")
    assert "Only the leader" in bob.request(PassLead(bob.id))
    ann.request(PassLead(bob.id))
    assert "You lead" in bob.text and "Bob leads" in cy.text and bob.sitting.rings
    bob.request(PassLead(cy.id))
    ann.request(PassLead(ann.id))
    assert table.mover is ann


@pytest.mark.parametrize("goes_round", [True, False])
def test_the_lead_goes_round_after_a_meeting_unless_the_table_says_not(at, goes_round):
    table, ann, bob, _ = at("meeting")
    ann.request(SetPace(0, goes_round))
    view = table.game.view
    band = view.meeting.id
    while view.situation is not Situation.EXPLORING and (not view.meeting or view.meeting.id == band):
        table.act(next(table.game.suggestions()).id)
        view = table.game.view
    assert table.seats.leader == (bob if goes_round else ann).id


def test_namesakes_and_the_unnamed_are_told_apart_by_their_tags(at):
    table, ann, bob, cy = at("exploring")
    for friend, name in ((bob, "ann"), (cy, "Debtor")):
        friend.flow.lobby.change("name", name)
        friend.flow.restyle()
    names = [table.seats.name(each.id) for each in (ann, bob, cy)]
    assert names == [f"Ann #{ann.id[:4]}", f"ann #{bob.id[:4]}", f"Debtor #{cy.id[:4]}"]


def test_a_change_that_the_disk_has_no_room_for_is_refused_and_not_shown(at, monkeypatch):
    table, ann, bob, _ = at("exploring")

    def full(path, value):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(table_card, "write_card", full)
    assert "No space left" in ann.request(PassLead(bob.id))
    assert table.mover is ann and "Ann leads" in bob.text


def test_a_table_at_its_quota_refuses_actions_and_does_not_say_to_delete_a_game(table_of, moments):
    table = table_of(save=moments["exploring"])
    table.game.close()
    table.start(room=(table.folder / SAVE).stat().st_size)
    ann = table.friend("Ann")
    notices = (ann.take("note", text="x" * 500) for _ in range(100))
    assert "as large as the server allows" in next(each for each in notices if "Wait" not in each and each)


def test_the_lead_goes_round_with_each_day(at):
    table, _, bob, _ = at("camp")
    table.act("descend")
    assert table.seats.leader == bob.id


def test_a_lead_that_begins_in_a_meeting_lasts_until_its_holder_has_also_led_the_way(at, monkeypatch):
    table, _, bob, cy = at("exploring")
    meetings = iter(["first", "patrol", None, "next", None])
    monkeypatch.setattr(leading, "_encounter_of", lambda view, last: next(meetings))
    leaders = []
    for _ in range(5):
        table.act("pace")
        leaders.append(table.mover)
    assert leaders[1:] == [bob, bob, bob, cy]


def test_the_lead_goes_round_when_the_party_stops_in_a_new_room(table_of):
    table = table_of(seed="2")
    ann, bob = table.seat("Ann", "Bob")
    table.play_until(Situation.EXPLORING)
    leader, rooms = table.mover, table.game.view.rooms_entered
    while table.game.view.rooms_entered == rooms or table.game.view.question:
        assert table.seats.leader == leader.id
        table.act(next(table.game.suggestions()).id)
    assert table.game.view.situation is Situation.EXPLORING
    assert {table.mover, leader} == {ann, bob}
