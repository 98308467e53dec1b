"""Chat, and watchers."""

import pytest

from greenhack_tui.seating.limits import CHAT_BURST, LONGEST_CHAT
from greenhack_tui.seating.messages import Keep, PassLead, Say
from greenhack_tui.tui.screens.at_table import READING_SECONDS

MARKUP = "[b]{who}[/] *x* <i> #1"


def test_a_line_stays_text_on_the_screen_and_in_the_chronicle(at):
    table, ann, bob, _ = at("exploring")
    bob.press('"', *["space" if each == " " else each for each in MARKUP], "enter")
    assert f"Bob: {MARKUP}" in ann.text and "Bob" not in table.game.chronicle()
    ann.request(Keep(1))
    assert f"Bob: {MARKUP}" in [text for _, text in table.game.story()]
    assert "*x*" not in table.game.chronicle()


@pytest.mark.parametrize("text", ["\x1b[2J", "one\ntwo", "\a", "\u202eevil", " ", "x" * (LONGEST_CHAT + 1)])
def test_control_characters_and_long_lines_are_refused(at, text):
    table, ann, *_ = at("exploring")
    assert ann.request(Say(text)) and not table.card.chat


def test_chat_and_notes_share_a_rate_that_reconnecting_does_not_reset(at):
    table, ann, bob, _ = at("exploring")
    for number in range(CHAT_BURST + 3):
        bob.sitting.request(Say(f"line {number}"))
    assert len(table.card.chat) == CHAT_BURST
    assert not bob.sitting.do("note", {"text": "more"})
    bob.flow.close()
    bob.flow.open(bob.flow.lobby.interrupted())
    assert not bob.sitting.attempt(Say("again")) and ann.sitting.attempt(Say("hush"))
    table.settle()
    assert bob.sitting.attempt(Say("again"))


def test_the_longest_line_is_shown_whole_with_a_proposal_at_the_smallest_size(at):
    _, ann, bob, _ = at("meeting")
    line = " ".join(["word"] * (LONGEST_CHAT // 5))
    bob.take("fight")
    bob.request(Say(line))
    assert line in " ".join(ann.text.split()) and "Bob proposes" in ann.text


def test_a_line_that_is_being_typed_outlasts_whatever_the_others_do(at):
    table, _, bob, _ = at("outfitting")
    bob.press('"', "w", "a")
    table.act("descend")
    bob.press("i", "t", "enter")
    assert [each.text for each in table.card.chat] == ["wait"]


def test_a_table_is_watched_only_while_all_allow_it_and_the_watcher_sees_no_chat_or_code(at):
    table, *friends = at("exploring")
    stranger = table.lobby("Eve")

    def allow(friend, is_allowed):
        friend.flow.lobby.change("watchers", is_allowed)
        friend.flow.restyle()
        table.settle()

    for friend in friends:
        assert not list(stranger.live())
        allow(friend, True)
    watching = next(stranger.live())[2]()
    friends[1].request(Say("a secret"))
    table.act("search")
    assert watching.poll() and watching.game.seq == table.game.seq
    told = " ".join(map(str, watching.game.tell(watching.game.recent(10**6)))) + watching.caption
    assert "a secret" not in told and table.card.code not in told
    allow(friends[2], False)
    watching.poll()
    assert not watching.live


def test_a_key_that_was_already_on_its_way_does_not_put_a_line_away(at):
    table, ann, bob, _ = at("exploring")
    bob.request(Say("Rest first."))
    assert "Bob: Rest first." in ann.press("p").text
    table.wait(READING_SECONDS)
    assert "Bob: Rest first." not in ann.press("p").text


def test_a_tall_screen_keeps_old_chat_and_drops_old_news(table_of, moments):
    table = table_of(save=moments["exploring"])
    ann, bob = table.friend("Ann", (120, 36)), table.friend("Bob")
    bob.request(Say("Left."))
    ann.request(PassLead(bob.id))
    assert "the lead" in ann.text
    table.act("pace")
    assert "Bob: Left." in ann.text and "the lead" not in ann.text and "sits down" not in ann.text
