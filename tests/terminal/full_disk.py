"""Each front end, as a real process, through a disk that fills and is emptied again."""

import re

from greenhack_tui.events.meta import NoteWritten
from greenhack_tui.store.reading import reading, verify
from tests.terminal.piped import Piped
from tests.tui.real import ENTER, ESC, Real

REFUSED = "That was not done: (the disk is full|the save cannot be written. Is the disk full)"


def _pipe(save):
    player = Piped("--save", save)
    player.read()

    def note(text):
        reply = player.do("note", text=text)
        return reply["error"] or " ".join(reply["messages"])

    return player, note


def _lines(save):
    player = Real("play", "--plain", "--save", save)
    player.answer()

    def note(text):
        player.answer("note")
        return player.answer(text)

    return player, note


def _screens(save):
    player = Real("play", "--save", save)
    player.wait_for("Arrows walk")

    def note(text):
        player.after(":", "A note")
        shown = player.after(text + ENTER, f"Note: {text}|{REFUSED}")
        if re.search(REFUSED, shown):
            player.send(ESC)
            player.until(lambda: "A note" not in player.text())
        return shown

    return player, note


FRONT_ENDS = {"pipe": _pipe, "lines": _lines, "screens": _screens}


def notes(save):
    verify(save)
    with reading(save) as reader:
        return [record.event.text for record in reader.records() if isinstance(record.event, NoteWritten)]


def play_through(front_end, save, full):
    """`full(pid)` is a context in which there is no room. The game is killed at the end, so that it tidies nothing."""
    player, note = FRONT_ENDS[front_end](save)
    with player:
        assert "Note: before" in note("before")
        with full(player.child.pid):
            for text in ("refused", "again"):
                said = note(text)
                assert re.search(REFUSED, said) and f"Note: {text}" not in said, said
            assert notes(save) == ["before"]
        assert "Note: after" in note("after")
    assert notes(save) == ["before", "after"]
