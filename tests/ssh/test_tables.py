"""Shared tables, through the OpenSSH client."""

import os
import re
import signal
from time import monotonic, sleep

import pytest

from greenhack_tui.events.meta import TakenBy
from greenhack_tui.front.tables.sitting import REACTION_SECONDS
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.seating.limits import CODE_BURST
from greenhack_tui.seating.messages import STALE
from greenhack_tui.store.read_only import Follower
from greenhack_tui.store.reading import reading, verify
from greenhack_tui.store.settings import write_setting
from greenhack_tui.store.table_card import read_table_card
from tests.seating.moments import MOMENTS
from tests.ssh.host import TITLE, Host, living, number_of, until
from tests.ssh.tables import SEATED, LaidTable, friends
from tests.store.record import SAVES

ENTER, DOWN, ESCAPE, NO_KEY = "\r", "\x1b[B", "\x1b", "\x1b[24~"
HAS_THE_MOVE = r"Your move|You lead"
HOSTED = """
[adventure]
title = "The Host's Cellar"
[[levels]]
map = '''
########
#<.....#
#..1...#
#......#
########
'''
[levels.rooms.1]
name = "The cellar"
text = "It is dry."
treasure = 100
"""


def serve(folder, players, *options):
    host = Host(folder, "--tables", "20", *options)
    for player in players:
        player.host = host
    return host


@pytest.fixture(scope="module")
def tables(tmp_path_factory, moments):
    """A running server with a table at each kind of moment, and more for the tests that play on."""
    folder = tmp_path_factory.mktemp("tables")
    players = friends(folder)
    for player in players:
        # Fewer frames for the tests to parse.
        write_setting(player.home / "settings.toml", "playback", False)
        write_setting(player.home / "settings.toml", "flashes", False)
    Game.open(new := folder / "new.greenhack", "7").close()
    saves = {**moments, "creation": new, "whole": new, "rolling": new}
    saves |= {"racing": moments["fight"], "voting": moments["meeting"], "stopping": moments["exploring"]}
    saves["finished"] = SAVES / "format-1" / "finished.greenhack"
    laid = {name: LaidTable(players, save) for name, save in saves.items()}
    with serve(folder, players) as host:
        yield laid
    assert "Traceback" not in host.log.read_text() and not list(folder.rglob("bugs.log"))


def takers(table, after=0):
    with reading(table.save) as reader:
        return [each.event.name for each in reader.records(after) if isinstance(each.event, TakenBy)]


def keys_for_the_screens(text, view):
    """Chooses from what a screen shows: agree, confirm, close a page, or on one's move take the top offer."""
    if "Are you sure" in text:
        return DOWN + ENTER
    if re.search(r"\+\s(agree|do\sit)", text):
        return "+"
    if "Arrows aim" in text or "Tab next target" in text:
        return ENTER
    if "Esc back" in text:
        return ESCAPE
    if not re.search(HAS_THE_MOVE, text) or "You propose" in text:
        return ""
    walks = view.situation in (Situation.EXPLORING, Situation.FIGHT)
    return NO_KEY + (" " if walks else ENTER)


def test_three_players_one_in_line_mode_play_a_whole_delve(tables):
    table = tables["whole"]
    log = Follower(table.save)
    game = Game(log)
    with table.seated({"columns": 80, "rows": 30}, {"columns": 120, "rows": 35}, {"user": "plain"}) as terminals:
        *screens, lines = terminals
        for number, screen in enumerate(screens, 1):
            screen.send("r")
            until(lambda number=number: len(table.game.view.party) == number)
        lines.send(number_of(lines, "Roll a hero") + "\n")
        until(lambda: len(table.game.view.party) == 3)
        said, moved_at = "", monotonic()
        while not game.view.ending:
            for screen in screens:
                screen.drain(0.004, 0.004)
                if keys := keys_for_the_screens(screen.text(), game.view):
                    screen.send(keys)
                    screen.drain(0.2, 0.004)
            said += lines.read(0.004)
            if line := answer_in_line_mode(said, is_waiting=any("Cy proposes" in each.text() for each in screens)):
                said = ""
                lines.send(line)
            seq = game.seq
            log.catch_up()
            game.follow(0)
            moved_at = monotonic() if game.seq > seq else moved_at
            assert monotonic() < moved_at + 20, "\n".join([*(each.text() for each in screens), said])
        for screen in screens:
            screen.wait_for("The game is over")
        lines.send("\n")
        lines.wait_for("Start again, together")
    assert verify(table.save).state.ending and set(takers(table)) == {"Ann", "Bob", "Cy"}


def answer_in_line_mode(said, *, is_waiting):
    """Chooses from what has been said since the last line: yes to a proposal, or else the first of a list."""
    listed = said.rfind("\n1. ")
    if "The game is over" in said:
        return ""
    if re.search("Type yes to (agree|do it)", said) or ((STALE in said or "moved on" in said) and listed < 0):
        return "yes\n"
    if (
        listed < 0
        or is_waiting
        or "> " not in said[listed:]
        or re.search("leads\\.|has the lead|'s move", said[listed:])
    ):
        return ""
    return "2\n" if "Are you sure" in said else "1\n"


def test_friends_follow_one_who_starts_again_to_the_same_new_table(tables):
    table = tables["finished"]
    with table.seated() as (ann, bob, _):
        bob.send("a")
        ann.wait_for("Bob: I have gone on to a new game")
        ann.send("a")
        for terminal in (ann, bob):
            terminal.wait_for(r"Code \S+ +Ann +Bob +Cy \(away\)")
    cards = [read_table_card(each.parent) for each in table.folder.parent.glob("*/table.json")]
    assert [card.players for card in cards if card.after == table.id] == [table.card.players]


def test_two_who_roll_at_once_each_get_their_own_hero(tables):
    table = tables["rolling"]
    with table.seated() as (_, bob, cy):
        bob.send("r")
        cy.send("r")
        until(lambda: [len(each.heroes) for each in table.card.members] == [0, 1, 1])
    assert sorted(takers(table)) == ["Bob", "Cy"]


def test_of_three_who_end_a_turn_at_once_only_its_player_does(tables):
    table = tables["racing"]
    with table.seated() as terminals:
        seq, mover = table.seq, table.mover
        terminals[mover].wait_for("Your move: \\w+  ")
        sleep(REACTION_SECONDS)
        for terminal in terminals:
            terminal.send("e")
        until(lambda: table.seq > seq)
        for terminal in terminals:
            terminal.drain(0.2, 0.05)
    assert takers(table, seq) == [table.players[mover].name]


def cut(terminal):
    terminal.child.kill(signal.SIGKILL)


@pytest.mark.parametrize("moment", ["creation", *MOMENTS])
def test_each_player_is_cut_off_and_comes_back_to_the_same_moment(tables, moment):
    table = tables[moment]
    with table.seated() as terminals:
        seq, mover = table.seq, table.mover
        try:
            for number, player in enumerate(table.players):
                friend = terminals[(number + 1) % 3]
                cut(terminals[number])
                friend.wait_for(rf"{player.name} \(away\)")
                terminals[number] = player.connect()
                terminals[number].child.ptyproc.delayafterclose = 0.01
                terminals[number].wait_for(HAS_THE_MOVE if number == mover else SEATED)
                friend.wait_for(f"{player.name} is here")
        finally:
            for terminal in terminals:
                terminal.child.close(force=True)
    assert table.seq == seq


def test_a_vote_goes_on_without_a_player_who_is_cut_off_while_typing(tables):
    table = tables["voting"]
    with table.seated() as (ann, bob, cy):
        seq = table.seq
        ann.wait_for("You lead")
        sleep(REACTION_SECONDS)
        ann.send("f")
        # A client whose terminal is full of unread output sends no keys.
        ann.wait_for("You propose: Fight")
        cy.wait_for("Ann proposes: Fight")
        cy.send('"not ye')
        cut(cy)
        bob.wait_for(r"Waiting for you\.")
        sleep(REACTION_SECONDS)
        bob.send("+")
        until(lambda: table.seq > seq)
    assert not table.card.chat


def test_players_are_told_if_their_writer_stops_and_can_sit_down_again(tables):
    table = tables["stopping"]
    with table.seated() as (ann, bob, _):
        host = table.players[0].host
        (writer,) = (pid for pid in host.processes()[1] if table.folder.samefile(f"/proc/{pid}/cwd"))
        os.kill(writer, signal.SIGKILL)
        for terminal in (ann, bob):
            terminal.wait_for("The table has stopped")
        os.utime(table.save)
        ann.send("b" + ENTER)
        ann.wait_for("You lead")


def test_a_server_killed_in_mid_round_loses_nothing_that_was_shown(tmp_path, moments):
    players = friends(tmp_path)
    table = LaidTable(players, moments["fight"])
    with serve(tmp_path, players) as host, table.seated() as terminals:
        seq, mover = table.seq, table.mover
        terminals[1].send('"hold the door' + ENTER)
        for terminal in (terminals[1], terminals[mover]):
            terminal.wait_for("Bob: hold the door")
        sleep(REACTION_SECONDS)
        terminals[mover].send("e")
        until(lambda: table.seq > seq)
        shown, mover, hero = table.seq, table.mover, table.game.view.mover.name
        terminals[mover].wait_for(f"Your move: {hero}")
        guests = host.processes()[1]
        host.process.kill()
        until(lambda: not living().keys() & set(guests))
    with serve(tmp_path, players), players[mover].connect(rows=30) as terminal:
        terminal.wait_for(f"Your move: {hero}")
        assert "Bob: hold the door" in terminal.text()
    assert verify(table.save).seq == shown and table.game.view.round


def test_a_table_for_the_hosts_adventure_is_opened_joined_by_its_code_and_given_up(tmp_path):
    (pack := tmp_path / "Marsh things").mkdir()
    (pack / "monsters.toml").write_text('[monsters.giant-rat]\nname = "Marsh rat"\n')
    (adventure := tmp_path / "cellar.toml").write_text(HOSTED)
    players = friends(tmp_path)
    with (
        serve(tmp_path, players, "--content", pack, "--adventure", adventure, "--tables", "1") as host,
        players[0].connect() as ann,
        players[1].connect() as bob,
        players[2].connect(user="plain") as cy,
    ):
        ann.wait_for(TITLE)
        ann.send("bo")
        ann.wait_for("The Host's Cellar +the host's")
        ann.send(DOWN * 2 + ENTER)
        ann.wait_for(pattern := r"Code (\S{9})")
        code = re.search(pattern, ann.text())[1]
        bob.wait_for(TITLE)
        bob.send("n")
        bob.wait_for("With Marsh things")
        bob.send(ENTER)
        bob.wait_for("Roll a hero")
        assert "Marsh rat" in Game(Follower(players[1].save)).view.setup.brought
        bob.send(ESCAPE)
        bob.wait_for("Carry on")
        bob.send("\x1b[A" * 2 + ENTER)
        bob.wait_for(TITLE)
        bob.send(f"bj{code.lower()}{ENTER}")
        ann.wait_for("Bob sits down")
        (save,) = host.data.glob("tables/*/*.greenhack")
        view = Game(Follower(save)).view
        assert view.title == "The Host's Cellar" and view.setup.rolls_in_turn

        joining = f"{number_of(cy, 'Tables')}\n2\n"
        cy.send(f"{joining}BBBB-BBBB\n" * CODE_BURST + f"{joining}{code}\n")
        cy.wait_for("A player may try 10 codes an hour")
        assert "Cy" not in ann.text()

        for terminal in (bob, ann):
            terminal.send("#\x1b[A" + ENTER + DOWN + ENTER)
            terminal.wait_for("no longer have a seat")
        until(lambda: not save.parent.exists())
    assert "Traceback" not in host.log.read_text()
