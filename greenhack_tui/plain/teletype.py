"""Lines out and lines in."""

import unicodedata
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from threading import Thread
from typing import TextIO

from greenhack_tui.actions.offer import percent
from greenhack_tui.front.choice import Choice

LONGEST_LINE, PAGE = 500, 20
_PLAINLY = {**dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "?"), 0xA0: " ", ord("…"): "..."}
_BACK = ("0", "b", "back")


def _line(number: int, choice: Choice) -> str:
    odds = percent(choice.chance) if choice.chance is not None and not choice.refusal else ""
    terms = ", ".join(filter(None, (choice.cost, odds)))
    line = f"{number}. {choice.label} ({terms})" if terms else f"{number}. {choice.label}"
    return f"{line}. Not now: {choice.refusal}" if choice.refusal else line


class Teletype:
    """Raises EOFError at the end of input, and once the terminal has gone."""

    def __init__(self, source: TextIO, sink: TextIO) -> None:
        self._source, self._sink = source, sink
        self._awaited: Future[str] | None = None
        """The line that `has_input` has begun to read."""

    def _write(self, text: str, *, flush: bool = False) -> None:
        try:
            print(text, end="", file=self._sink, flush=flush)
        except OSError as error:
            raise EOFError from error

    def _read(self) -> str:
        try:
            return self._source.readline(LONGEST_LINE + 2)
        except OSError:
            return ""

    def _next_line(self) -> str:
        awaited, self._awaited = self._awaited, None
        return awaited.result() if awaited else self._read()

    def say(self, text: object) -> None:
        self._write(f"{str(text).translate(_PLAINLY)}\n")

    def has_input(self, seconds: float) -> bool:
        """Waits that long for a line. A thread reads it, since Windows cannot `select` on a console or a pipe."""
        self._write("", flush=True)
        if not self._awaited:
            awaited = self._awaited = Future()
            Thread(target=lambda: awaited.set_result(self._read()), daemon=True).start()
        return bool(wait([self._awaited], seconds).done)

    def line(self, prompt: str = "> ") -> str:
        while True:
            self._write(prompt.translate(_PLAINLY) + ("" if self._source.isatty() else "\n"), flush=True)
            if not (line := self._next_line()):
                raise EOFError
            if len(line.rstrip("\r\n")) <= LONGEST_LINE:
                return line.strip().replace("\t", " ")
            while line and not line.endswith("\n"):
                line = self._read()
            self.say(f"A line may be at most {LONGEST_LINE} characters long.")

    def choose(self, choices: Sequence[Choice], word: Callable[[str], Choice | None], *, back: bool) -> Choice | None:
        """A choice keeps its number, however the list is paged or narrowed. An empty line takes nothing."""
        numbered = dict(enumerate(choices, 1))
        listed, start = list(numbered), 0
        while True:
            for number in listed[start : start + PAGE]:
                self.say(_line(number, numbered[number]))
            if (left := len(listed) - start - PAGE) > 0:
                self.say(f"{left} more. Enter lists them, or type a word to look for.")
            if back:
                self.say("0. Back")
            while typed := unicodedata.normalize("NFKC", self.line()).lower().removesuffix("."):
                if back and typed in _BACK:
                    return None
                digits = typed.strip("? ")
                if typed in ("0", "back"):
                    self.say("This is the first list, so there is no going back.")
                elif not digits.isdecimal():
                    if command := word(typed):
                        return command
                    found = [n for n, each in numbered.items() if all(w in each.label.lower() for w in typed.split())]
                    if found:
                        listed, start = found, 0
                        break
                    self.say("Nothing in this list is called that. Type a number, or help.")
                elif not (choice := numbered.get(int(digits))):
                    self.say(f"Type a number from 1 to {len(choices)}.")
                elif "?" in typed:
                    self.say(f"{choice.label}. {choice.detail or 'There is no more to tell.'}")
                elif choice.refusal:
                    self.say(choice.refusal)
                else:
                    return choice
            else:
                listed, start = (listed, start + PAGE) if left > 0 else (list(numbered), 0)
