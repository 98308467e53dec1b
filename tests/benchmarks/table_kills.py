"""Kills and a full disk at a shared table, through the OpenSSH client. `killbench` runs them.

Ann, Bob and Cy play on the screens. Di has no hero, and follows in line mode, which prints every action that it hears.
"""

import os
import re
import signal
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import groupby
from random import Random
from threading import Timer
from time import monotonic, sleep

from greenhack_tui.front.tables.sitting import REACTION_SECONDS
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.values import evolve
from greenhack_tui.seating.limits import CHAT_BURST
from greenhack_tui.store.read_only import Follower
from greenhack_tui.store.reading import reading, verify
from greenhack_tui.store.table_card import write_table_card
from tests.benchmarks.small_disk import filled, mounted
from tests.ssh.host import Host, living, until
from tests.ssh.tables import SEATED, LaidTable, friends
from tests.ssh.test_tables import ENTER, ESCAPE, keys_for_the_screens
from tests.terminal.full_disk import notes
from tests.tui.real import saved

VICTIMS = ("server", "writer", "guest", "client")
KILLS_A_TABLE = 8
LEAST_PLAY, LONGEST_PLAY, AFTERMATH = 0.4, 1.5, 0.3
"""Seconds before a kill, and for which the rest play on after it."""
TERMINALS = ({"rows": 30}, {"columns": 120, "rows": 35}, {}, {"user": "plain"})
ROLL = re.compile(r"\(d\d+ \d")
LINE = re.compile(r"(?:Ann|Bob|Cy|Note): ((?:chat|note)-\w{8})\.")
REFUSED = "That was not done: "


def _lay(players, folder, seed, mode):
    table = LaidTable(players, saved(folder, seed, mode=mode))
    write_table_card(table.folder, evolve(table.card, lead_goes_round=False))
    return table


def _serve(folder, players, command):
    host = Host(folder, "--tables", "99", command=command)
    for player in players:
        player.host = host
    return host


def _process_of(victim, table, terminals, chance):
    host = table.players[0].host
    if victim == "server":
        return host.process.pid
    if victim == "writer":
        return next(pid for pid in host.processes()[1] if table.folder.samefile(f"/proc/{pid}/cwd"))
    number = chance.choice([table.mover, chance.randrange(len(terminals))])
    return terminals[number].child.pid if victim == "client" else table.players[number].guests()[0]


def _play_until_killed(table, terminals, pid, chance):
    """Plays, chats and writes notes through a kill. Returns the chat and the notes shown, and all that Di was told."""
    *screens, lines = terminals
    log = Follower(table.save)
    game, sent, shown, told = Game(log), Counter(), set(), ""
    words, delay = Random(chance.random()), chance.uniform(LEAST_PLAY, LONGEST_PLAY)
    timer, stop = Timer(delay, os.kill, (pid, signal.SIGKILL)), monotonic() + delay + AFTERMATH
    lines.drain(0.05)
    timer.start()
    while monotonic() < stop:
        for screen in screens:
            screen.drain(0.004, 0.002)
            shown.update(LINE.findall(text := screen.text()))
            keys = keys_for_the_screens(text, game.view)
            if not re.search(SEATED, text) or game.view.ending:
                keys = ""
            elif sent[screen] < CHAT_BURST and "Esc" not in text and words.random() < 0.15:
                sent[screen] += 1
                keys = words.choice(['"chat', ":note"]) + f"-{words.randbytes(4).hex()}.{ENTER}"
            with suppress(OSError):
                screen.send(keys)
        with suppress(OSError):
            told += lines.read(0.002)
        log.catch_up()
        game.follow(0)
    timer.join()
    for screen in screens:
        screen.drain(0.02)
        shown.update(LINE.findall(screen.text()))
    return shown | set(LINE.findall(told)), told


def _narration(save, after):
    """Returns each message of the actions after an event, as it was told when its action was the last."""
    with reading(save) as reader:
        records = list(reader.records(after))
    log = Follower(save, after)
    game, messages = Game(log), []
    for _, group in groupby(records, lambda record: record.action):
        action = list(group)
        log.seek(action[-1].seq)
        game.follow(0)
        messages += game.tell([record for record in action if record.seen])
    return [" ".join(str(each).replace("…", "...").split()) for each in messages]


def _check(table, seq, shown, told):
    """Checks that the save and the card hold what was shown since `seq`. Returns how many rolls Di was told."""
    stored = {text.removesuffix(".") for text in (*notes(table.save), *(line.text for line in table.card.chat))}
    assert shown <= stored, f"lost {shown - stored}"
    rolls = Counter(" ".join(line.strip("\a").split()) for line in told.split("\n")[:-1] if ROLL.search(line))
    lost = rolls - Counter(_narration(table.save, seq))
    assert not lost, f"lost {list(lost)}"
    return rolls.total()


def _check_seats(table, before):
    """Everyone must have their seat, and each hero that they had and that lives."""
    card, living_heroes = table.card, {hero.id for hero in table.game.view.heroes}
    assert (card.code, card.players) == (before.code, before.players), "the seats have changed"
    for was, now in zip(before.members, card.members, strict=True):
        assert living_heroes & set(was.heroes) <= set(now.heroes), f"{was.name} has lost a hero"


def _wait_for_all_to_leave(processes):
    until(lambda: not living().keys() & set(processes))


def kills(command, folder, total, seed):
    """Each kill is followed by everyone sitting down again, and the next is made there."""
    folder.mkdir()
    players, tally, faults = friends(folder, len(TERMINALS)), Counter(), []
    firsts = range(0, total, KILLS_A_TABLE)
    tables = [
        _lay(players, folder / str(first), f"{seed}-{first}", Mode.CAMPAIGN if place % 3 == 2 else Mode.DELVE)
        for place, first in enumerate(firsts)
    ]
    with ExitStack() as hosts:
        host = hosts.enter_context(_serve(folder, players, command))
        for table, first in zip(tables, firsts, strict=True):
            card = table.card
            for number in (*range(first, min(total, first + KILLS_A_TABLE)), None):
                chance, victim = Random(f"{seed}/table/{number}"), VICTIMS[(number or 0) % len(VICTIMS)]
                try:
                    with table.seated(*TERMINALS) as terminals:
                        _check_seats(table, card)
                        card, seq, processes = table.card, table.seq, host.processes()[1]
                        if number is not None:
                            pid = _process_of(victim, table, terminals, chance)
                            shown, told = _play_until_killed(table, terminals, pid, chance)
                    _wait_for_all_to_leave(processes)
                    if number is not None:
                        rolls = _check(table, seq, shown, told)
                        tally.update({victim: 1, "lines_shown": len(shown), "rolls_shown": rolls})
                except Exception as error:
                    faults.append(f"table {first}, kill {number}, {victim}: {error!r}")
                if host.process.poll() is not None:
                    faults += [host.log.read_text()] if "Traceback" in host.log.read_text() else []
                    host = hosts.enter_context(_serve(folder, players, command))
            tally["actions"] += verify(table.save).action - 1
    faults += [path.read_text() for path in (host.log, *folder.rglob("bugs.log")) if "Traceback" in path.read_text()]
    return {**tally, "faults": faults}


def _say(speaker, listener, text):
    speaker.send(f'"{text}{ENTER}')
    listener.wait_for(f"Bob: {text}")


def _search(ann, table):
    seq = table.seq
    sleep(REACTION_SECONDS)
    ann.send("s")
    until(lambda: table.seq > seq)


def _refused(terminal, keys):
    terminal.send(keys)
    terminal.wait_for(REFUSED)
    assert "hit a bug" not in terminal.text(), terminal.text()


def full_disk(command, folder):
    """Fills the disk under a table. An action and a line are refused, and a player can still drop and come back."""
    with mounted(disk := folder / "data"):
        players = friends(folder)
        table = _lay(players, folder / "new", "1", Mode.DELVE)
        with _serve(folder, players, command) as host, table.seated(*TERMINALS) as (ann, bob, cy):
            _say(bob, cy, "before")
            seq, card = table.seq, table.card
            with filled(disk, table.folder):
                sleep(REACTION_SECONDS)
                _refused(ann, "s")
                _refused(bob, f'"refused{ENTER}')
                bob.send(ESCAPE)
                cy.child.kill(signal.SIGKILL)
                ann.wait_for(r"Cy \(away\)")
                with players[2].connect(rows=30) as back:
                    back.wait_for(SEATED)
                    assert "Bob: refused" not in ann.text() + back.text()
                assert (verify(table.save).seq, table.card) == (seq, card)
            _search(ann, table)
            _say(bob, ann, "after")
            processes = host.processes()[1]
        _wait_for_all_to_leave(processes)
        assert verify(table.save).seq > seq and [line.text for line in table.card.chat] == ["before", "after"]
        assert "Traceback" not in host.log.read_text() and not list(disk.rglob("bugs.log"))
