"""Puts lines into words. No sentence is said twice, and no wording is used again while there is a fresh one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from string import Formatter
from zlib import crc32

from greenhack_tui.model.values import frozen
from greenhack_tui.model.words import capitalized, listed
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Episode, Field, Ground, Line, Name, Topic

_AT, _SOON = "at", 12
"""The field for when and where an episode was; and the most days that are told as a gap, and not as a date."""
_NEVER_REUSED = ("epitaph", "after-", "twist", "owing-", "for-a-job", "came-to-blows", "won-long", "fight-fire")
"""The keys of lines that a story can do without, once their wordings have run out."""


@frozen
class Passage:
    """A heading or a paragraph."""

    parts: tuple[str, ...]
    """Its text, in parts of which every second one is a quotation."""
    level: int = 0
    """Of a heading."""

    @property
    def words(self) -> int:
        return len("".join(self.parts).split())


class Teller:
    def __init__(
        self, wordings: Mapping[str, tuple[str, ...]], seed: str, callings: Mapping[str, str], *, dated: bool
    ) -> None:
        """`callings` has the words that introduce someone, where they are not those of their `Name`."""
        self._callings = callings
        self._wordings, self._seed, self._dated = wordings, seed, dated
        self._used: Counter[str] = Counter()
        self._said: set[str] = set()
        self._known: set[str] = set()
        self._last: Episode | None = None
        self._at = ""
        self._first_word = ""
        """Of the last line, so that the next can begin otherwise."""

    def _freshest(self, key: str) -> list[str]:
        wordings = self._wordings.get(key, ())

        def staleness(wording: str) -> tuple[int, int]:
            echoes = not wording.startswith("{") and wording.split()[0] == self._first_word
            return self._used[wording] + echoes, crc32(f"{self._seed}/{wording}".encode())

        return sorted(wordings, key=staleness)

    def _worded(self, value: Field, named: set[str]) -> str:
        if isinstance(value, tuple):
            return listed([self._worded(each, named) for each in value])
        if isinstance(value, Name):
            known = value.id in named
            named.add(value.id)
            return value.short if known else self._callings.get(value.id, value.full)
        return f"{value:,}" if isinstance(value, int) else value

    def _filled(self, wording: str, fields: Mapping[str, Field], named: set[str]) -> str:
        text = ""
        for words, key, _, _ in Formatter().parse(wording):
            text += words
            if key:
                value = fields[key]
                first = value[0] if isinstance(value, tuple) and value else value
                opens = (not text or text.endswith(". ")) and not (isinstance(first, Name) and first.typed)
                worded = self._worded(value, named)
                text += capitalized(worded) if opens else worded
        return text

    def say(self, line: Line) -> str:
        """Returns the line in its freshest wording, or nothing if every one would repeat a sentence."""
        for wording in self._freshest(line.key):
            if self._used[wording] and line.key.startswith(_NEVER_REUSED):
                continue
            named = set(self._known)
            text = self._filled(wording, {_AT: self._at, **line.fields}, named)
            sentences = set(naming.sentences(text))
            if text.endswith(":") or not sentences & self._said:
                self._used[wording] += 1
                self._known, self._first_word = named, text.partition(" ")[0]
                self._said |= sentences
                return text
        return ""

    def _quote(self, text: str) -> str:
        fresh = [each for each in dict.fromkeys(naming.sentences(text)) if each not in self._said]
        self._said.update(fresh)
        return " ".join(fresh)

    def _phrase(self, key: str, **fields: Field) -> str:
        wording = self._freshest(key)[0]
        self._used[wording] += 1
        return wording.format_map(fields)

    def _when(self, episode: Episode) -> str:
        gap = episode.day - self._last.day if self._last else episode.day - 1
        if gap <= 0:
            return ""
        if gap == 1 and self._last:
            return self._phrase("when-next-day")
        if gap <= _SOON and self._last:
            return self._phrase("when-soon", days=naming.number(gap), day=episode.day)
        return self._phrase("when-day", day=episode.day)

    def _place(self, episode: Episode) -> str:
        where, last = episode.where, self._last.where if self._last else None
        if where == last or episode.topic is Topic.ARRIVAL:
            return ""
        if where.ground is not Ground.DUNGEON:
            return self._phrase(f"where-{where.ground}", place=where.name)
        if not self._dated or (last and last.ground is Ground.DUNGEON and last.name == where.name):
            return self._phrase("where-level", nth=naming.ordinal(where.depth))
        return self._phrase("where-dungeon", place=where.name)

    def turn_to(self, episode: Episode) -> None:
        """Works out the words for when and where an episode was, from the one before it."""
        if episode.topic is Topic.PROMOTION:
            return
        when, place = self._when(episode), self._place(episode)
        if when and place:
            self._at = f"{when}, {place},"
        else:
            self._at = when or place or self._phrase("when-same" if self._last else "when-first")
        self._last = episode

    def paragraph(self, lines: Iterable[Line]) -> Passage:
        parts = [""]
        for line in lines:
            quote = self._quote(line.quote)
            text = self.say(line).replace(",:", ":") if quote or not line.quote else ""
            if text := text or self._quote(line.plain):
                parts[-1] += f" {text}" if any(parts) else text
            if quote and len(parts) > 1 and not parts[-1]:
                parts[-2] += f" {quote}"
            elif quote:
                parts[-1] += " " if parts[-1] else ""
                parts += [quote, ""]
        return Passage(tuple(parts))
