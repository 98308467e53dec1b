"""Lines out and lines in."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from threading import Thread
from typing import TextIO

from greenhack_tui.front.choice import Choice, with_terms

LONGEST_LINE, PAGE = 500, 20
_PLAINLY = {**dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "?"), 0xA0: " ", ord("…"): "..."}
_MEANWHILE_SECONDS = 0.03
_BACK = ("0", "b", "back")


def _line(number: int, choice: Choice) -> str:
    line = f"{number}. {with_terms(choice.label, choice.cost, None if choice.refusal else choice.chance)}"
    return f"{line}. Not now: {choice.refusal}" if choice.refusal else line


def as_a_word(line: str) -> str:
    """Returns a line as it is matched against numbers, commands and labels."""
    return unicodedata.normalize("NFKC", line).lower().removesuffix(".")


class Outdated(Exception):
    """Raised while a line is waited for, if what was asked no longer stands."""


class _Listing:
    """The page of a list that is on show. A choice keeps its number, however the list is paged or narrowed."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.numbered = dict(enumerate(choices, 1))
        self._listed, self._start = list(self.numbered), 0

    @property
    def _left(self) -> int:
        return len(self._listed) - self._start - PAGE

    def lines(self) -> Iterator[str]:
        for number in self._listed[self._start : self._start + PAGE]:
            yield _line(number, self.numbered[number])
        if self._left > 0:
            yield f"{self._left} more. Enter lists them, or type a word to look for."

    def turn_page(self) -> None:
        """Goes to the next page, or after the last to the start of the whole list."""
        if self._left > 0:
            self._start += PAGE
        else:
            self._listed, self._start = list(self.numbered), 0

    def narrow(self, words: Sequence[str]) -> bool:
        """Lists only the choices whose labels hold all the words. Returns False, and changes nothing, if none do."""
        found = [number for number, each in self.numbered.items() if all(word in each.label.lower() for word in words)]
        if found:
            self._listed, self._start = found, 0
        return bool(found)


class Teletype:
    """Prints lines and reads answers. Raises EOFError at the end of input, and once the terminal has gone."""

    def __init__(self, source: TextIO, sink: TextIO) -> None:
        self._source, self._sink = source, sink
        self._awaited: Future[str] | None = None
        """The line that `has_input` has begun to read."""
        self.meanwhile: Callable[..., object] | None = None
        """Called again and again while a line is waited for, with whether the line is to choose from a list."""
        self._at_prompt = False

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
        start, self._at_prompt = "\n" if self._at_prompt else "", False
        self._write(f"{start}{str(text).translate(_PLAINLY)}\n")

    def say_each(self, lines: Iterable[object]) -> None:
        for line in lines:
            self.say(line)

    def ring(self) -> None:
        self._write("\a")

    def has_input(self, seconds: float) -> bool:
        """Waits up to `seconds` for a line. A thread reads it, since Windows cannot `select` on a console or a pipe."""
        self._write("", flush=True)
        if not self._awaited:
            awaited = self._awaited = Future()
            Thread(target=lambda: awaited.set_result(self._read()), daemon=True).start()
        return bool(wait([self._awaited], seconds).done)

    def line(self, prompt: str = "> ", *, is_choosing: bool = False) -> str:
        while True:
            if not self._at_prompt:
                self._write(prompt.translate(_PLAINLY) + ("" if self._source.isatty() else "\n"), flush=True)
            self._at_prompt = self._source.isatty()
            while self.meanwhile and not self.has_input(_MEANWHILE_SECONDS):
                self.meanwhile(is_choosing=is_choosing)
            self._at_prompt = False
            if not (line := self._next_line()):
                raise EOFError
            if len(line.rstrip("\r\n")) <= LONGEST_LINE:
                return line.strip().replace("\t", " ")
            while line and not line.endswith("\n"):
                line = self._read()
            self.say(f"A line may be at most {LONGEST_LINE} characters long.")

    def choose(self, choices: Sequence[Choice], word: Callable[[str], Choice | None], *, back: bool) -> Choice | None:
        """Lists the choices, and reads lines until one is taken or `word` knows a command. Returns None for back."""
        listing = _Listing(choices)
        self._list(listing, back=back)
        while True:
            typed = as_a_word(line := self.line(is_choosing=True))
            if not typed:
                listing.turn_page()
                self._list(listing, back=back)
            elif back and typed in _BACK:
                return None
            elif typed in ("0", "back"):
                self.say("This is the first list, so there is no going back.")
            elif typed.strip("? ").isdecimal():
                if choice := self._by_number(listing, typed):
                    return choice
            elif command := word(line):
                return command
            elif listing.narrow(typed.split()):
                self._list(listing, back=back)
            else:
                self.say("Nothing in this list is called that. Type a number, or help.")

    def _list(self, listing: _Listing, *, back: bool) -> None:
        self.say_each(listing.lines())
        if back:
            self.say("0. Back")

    def _by_number(self, listing: _Listing, typed: str) -> Choice | None:
        """Returns the choice with the typed number. If it is missing, refused or only asked about, says so instead."""
        choice = listing.numbered.get(int(typed.strip("? ")))
        if not choice:
            self.say(f"Type a number from 1 to {len(listing.numbered)}.")
        elif "?" in typed:
            self.say(f"{choice.label}. {choice.detail or 'There is no more to tell.'}")
        elif choice.refusal:
            self.say(choice.refusal)
        else:
            return choice
        return None
