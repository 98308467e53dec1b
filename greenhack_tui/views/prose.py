"""Puts clauses and sentences together into a message."""

from greenhack_tui.model.content import Tone

Part = tuple[str, Tone]
_AND = " and "
_LINKS = (_AND, ", ", "; ")


def is_clause(words: str) -> bool:
    """Whether the words continue the sentence before them."""
    return words.startswith(_LINKS)


class Draft:
    def __init__(self, parts: list[Part]) -> None:
        self.parts = parts
        self._and: tuple[int, str] | None = None
        """Where this sentence's last `and` is, and in what sort of list."""

    @property
    def can_go_on(self) -> bool:
        return bool(self.parts) and self.parts[-1][0].endswith(".")

    def add(self, parts: list[Part], series: str = "") -> None:
        """Appends a sentence or a clause. Clauses of one `series` make a list: `a, b and c`."""
        if not parts:
            return
        words, tone = parts[0]
        if not (is_clause(words) and self.can_go_on):
            self._and = None
            self.parts += [(" ", tone), *parts] if self.parts else parts
            return
        last, last_tone = self.parts.pop()
        if last != ".":
            self.parts.append((last[:-1], last_tone))
        if words.startswith(_AND):
            if self._and and self._and[1] == series:
                earlier, earlier_tone = self.parts[self._and[0]]
                self.parts[self._and[0]] = (", " + earlier.removeprefix(_AND), earlier_tone)
            self._and = (len(self.parts), series)
        self.parts += parts
