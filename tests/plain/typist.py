"""Line mode, driven without a terminal."""

import io
import re

from greenhack_tui.front.lobby import Lobby
from greenhack_tui.plain.session import Session
from greenhack_tui.plain.teletype import Teletype


def play(home, game, answer):
    """`answer` is given what was said since the last line, and returns the next, or None. Returns all that was said."""
    sink, heard = io.StringIO(), []

    class Keyboard(io.StringIO):
        def readline(self, size=-1):
            if rest := super().readline(size):
                return rest
            heard.append(sink.getvalue())
            sink.seek(0)
            sink.truncate()
            if (line := answer(heard[-1])) is not None:
                self.__init__(f"{line}\n")
            return super().readline(size)

    Session(Lobby(home), Teletype(Keyboard(), sink)).run(game)
    bugs = home / "bugs.log"
    assert not bugs.exists(), bugs.read_text()
    return "".join(heard) + sink.getvalue()


def listed(said):
    return {number: label for number, label in re.findall(r"(?m)^(\d+)\. (.*)", said) if number != "0"}


def advised(said):
    return "2" if "Are you sure" in said else "1"


def typing(*lines):
    """A line that starts with `=` is the number of the first choice with those words."""
    left = iter(lines)

    def answer(said):
        line = next(left, None)
        if line and line.startswith("="):
            found = [number for number, label in listed(said).items() if line[1:] in label]
            assert found, said
            return found[0]
        return line

    return answer
