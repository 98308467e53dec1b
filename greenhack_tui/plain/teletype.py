"""Lines out and lines in."""

import select
import unicodedata
from collections.abc import Callable, Sequence
from typing import TextIO

from greenhack_tui.actions.offer import percent
from greenhack_tui.front.choice import Choice

LONGEST_LINE, PAGE = 500, 20
_PLAINLY = {**dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "?"), 0xA0: " ", ord("…"): "..."}
_BACK = ("0", "b", "back")


def _line(number: int, choice: Choice) -> str:
    odds = percent(choice.chance) if choice.chance is not None and not choice.refusal else ""
    terms = ", ".join(filter(None, (choice.cost, odds)))
    return (
        f"{number}. {choice.label}"
        + f" ({terms})" * bool(terms)
        + f". Not now: {choice.refusal}" * bool(choice.refusal)
    )


class Teletype:
    def __init__(self, source: TextIO, sink: TextIO) -> None:
        self._source, self._sink = source, sink

    def say(self, text: object) -> None:
        print(str(text).translate(_PLAINLY), file=self._sink)

    def has_input(self, seconds: float) -> bool:
        self._sink.flush()
        return bool(select.select([self._source], [], [], seconds)[0])

    def line(self, prompt: str = "> ") -> str:
        """Raises EOFError at the end of input."""
        while True:
            print(prompt.translate(_PLAINLY), end="" if self._source.isatty() else "\n", file=self._sink, flush=True)
            if not (line := self._source.readline(LONGEST_LINE + 2)):
                raise EOFError
            if len(line.rstrip("\r\n")) <= LONGEST_LINE:
                return line.strip()
            while line and not line.endswith("\n"):
                line = self._source.readline(LONGEST_LINE)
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
