"""Puts lines into words. No sentence is said twice, and no wording is used again while there is a fresh one."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from hashlib import sha256
from string import Formatter

from greenhack_tui.model.values import Value
from greenhack_tui.model.words import capitalized, listed
from greenhack_tui.views.saga import naming, voice
from greenhack_tui.views.saga.episodes import Episode, Field, Ground, Line, Name, Topic

_SOON, _WEEK, _MONTHS = 12, 7, 56
"""In days: the longest gap that is counted in days, a week, and the longest that is counted in weeks."""
_NEVER_REUSED = ("epitaph", "after-", "came-to-blows", "won-long", "fight-fire")
"""The keys of lines that a story can do without, once their wordings have run out."""


class Passage(Value):
    """A heading or a paragraph."""

    parts: tuple[str, ...]
    """Its text, in parts of which every second one is in italics."""
    level: int = 0
    """Of a heading."""

    @property
    def words(self) -> int:
        return len("".join(self.parts).split())

    def followed_by(self, other: "Passage") -> "Passage":
        return Passage((*self.parts[:-1], f"{self.parts[-1]} {other.parts[0]}", *other.parts[1:]))


class Teller:
    def __init__(
        self,
        wordings: Mapping[str, tuple[str, ...]],
        seed: str,
        callings: Mapping[str, str],
        *,
        dated: bool,
        names: Collection[str] = (),
    ) -> None:
        """`callings` has the words that introduce someone, where they are not those of their `Name`.

        `names` are the party's, which a player may have typed.
        """
        self._callings, self._names = callings, names
        self._wordings, self._seed, self._dated = wordings, seed, dated
        self.proper = set(names)
        """Words that keep their capital within a sentence."""
        self._used: Counter[str] = Counter()
        self._said: set[str] = set()
        self._known: set[str] = set()
        self._last: Episode | None = None
        self._setting = {"at": "", "when": "", "where": ""}
        self._is_nearby = True
        """The episode is on the same day as the last, and in the same place or a few rooms on."""
        self._first_word = ""
        """Of the last line, so that the next can begin otherwise."""

    def _freshest(self, key: str) -> list[str]:
        def staleness(wording: str) -> tuple[int, bytes]:
            echoes = not wording.startswith("{") and wording.split()[0] == self._first_word
            return self._used[wording] + echoes, sha256(f"{self._seed}/{wording}".encode()).digest()

        return sorted(self._wordings.get(key, ()), key=staleness)

    def _phrase(self, line: Line, named: set[str]) -> str:
        wording = self._freshest(line.key)[0]
        self._used[wording] += 1
        return self._filled(wording, line.fields, named, opens=False)

    def _worded(self, value: Field, named: set[str]) -> str:
        if isinstance(value, tuple):
            return listed([self._worded(each, named) for each in value])
        if isinstance(value, Line):
            return self._phrase(value, named)
        if isinstance(value, Name):
            known = value.id in named
            named.add(value.id)
            return value.short if known else self._callings.get(value.id, value.full)
        return f"{value:,}" if isinstance(value, int) else value

    def _filled(self, wording: str, fields: Mapping[str, Field], named: set[str], *, opens: bool = True) -> str:
        for empty in (key for key in self._setting if fields.get(key) == ""):
            wording = wording.replace(f" {{{empty}}}", "").removeprefix(f"{{{empty}}} ")
        text = ""
        for words, key, _, _ in Formatter().parse(capitalized(wording) if opens else wording):
            text += words
            if key:
                value = fields[key]
                first = value[0] if isinstance(value, tuple) and value else value
                is_typed = isinstance(first, Name) and first.typed
                worded = self._worded(value, named)
                text += capitalized(worded) if opens and (not text or text.endswith(". ")) and not is_typed else worded
        return text

    def say(self, line: Line, *, runs_on: bool = False) -> str:
        """Returns the line in its freshest wording, or nothing if every one would repeat a sentence.

        A wording that ends in a comma is used only if the line `runs_on` into a scene's text.
        """
        for wording in self._freshest(line.key):
            is_a_phrase = wording.endswith((",", "{at}"))
            if (self._used[wording] and line.key.startswith(_NEVER_REUSED)) or (is_a_phrase and not runs_on):
                continue
            named = set(self._known)
            text = self._filled(wording, {**self._setting, **line.fields}, named)
            sentences = set() if is_a_phrase or text.endswith(":") else set(naming.sentences(text))
            if not sentences & self._said:
                self._used[wording] += 1
                self._known, self._first_word = named, text.partition(" ")[0]
                self._said |= sentences
                return text
        return ""

    def _unsaid(self, text: str) -> str:
        fresh = [each for each in dict.fromkeys(naming.sentences(text)) if each not in self._said]
        self._said.update(fresh)
        return " ".join(fresh)

    def _when(self, episode: Episode) -> Line | None:
        """Dates an episode from the last, if that was of the same story, and otherwise by its day."""
        last = self._last
        gap = episode.day - last.day if last else episode.day - 1
        if not gap:
            return Line("when-first") if self._dated and not last else None
        if gap < 0 or not last or (self._dated and last.story != episode.story) or gap > _MONTHS:
            return Line("when-day", {"day": episode.day})
        if gap == 1:
            return Line("when-next-day")
        gone = naming.some(gap, "day") if gap <= _SOON else naming.some(round(gap / _WEEK), "week")
        return Line("when-soon", {"gap": gone})

    def _place(self, episode: Episode) -> Line | None:
        where, last = episode.where, self._last.where if self._last else None
        is_inside = bool(last and last.ground is Ground.DUNGEON and last.name == where.name)
        is_apart = (
            self._last
            and self._last.day == episode.day
            and (self._last.topic is Topic.ARRIVAL or self._last not in episode.needs)
        )
        if where == last and is_inside and is_apart and episode.topic is not Topic.ARRIVAL:
            return Line("where-further")
        if where == last or episode.topic is Topic.ARRIVAL or (is_inside and where.ground is Ground.PLACE):
            return None
        if where.ground is Ground.DUNGEON and (is_inside or not self._dated):
            return Line("where-level", {"nth": naming.ordinal(where.depth)})
        return Line(f"where-{where.ground}", {"place": where.name})

    def turn_to(self, episode: Episode) -> None:
        """Works out the words for when and where an episode was, from the one before it."""
        if episode.topic is Topic.PROMOTION:
            return
        time, place = self._when(episode), self._place(episode)
        self._is_nearby = not time and (not place or place.key == "where-further")
        when, where = (self._phrase(each, set()) if each else "" for each in (time, place))
        at = ", ".join(filter(None, (when, where)))
        self._setting = {"at": f"{at}," if at else "", "when": when, "where": where}
        self._last = episode

    def _with_prose(self, line: Line) -> str:
        """Returns a line's own words, if it has any, and then the game's."""
        prose = self._unsaid(_with_thousands(voice.as_ours(line.prose, self._names)))
        going_on = voice.after_a_comma(prose, self.proper)
        if line.key == "scene" and self._is_nearby:
            return f"{capitalized(self._setting['at'])} {going_on}" if going_on and self._setting["at"] else prose
        if line.key == "scene" and self._setting["where"]:
            line = Line("scene-elsewhere")
        lead = self.say(line, runs_on=bool(going_on)) or self.say(Line(f"{line.key}-again", line.fields))
        self._first_word = naming.sentences(prose)[-1].partition(" ")[0] if prose else self._first_word
        return f"{lead} {going_on if lead.endswith(',') else prose}".strip()

    def paragraph(self, lines: Iterable[Line]) -> Passage:
        parts = [""]
        for line in _with_leads_joined(lines):
            quote = self._unsaid(line.quote)
            text = (self._with_prose(line) if quote or not line.quote else "") or self._unsaid(line.plain)
            if text:
                parts[-1] += f" {text}" if any(parts) else text
            if quote:
                parts[-1] += " " if any(parts) else ""
                parts += [quote, ""]
        return Passage(tuple(parts))


def _with_thousands(text: str) -> str:
    """Puts commas in a scene's sums of silver, as the saga's own have them."""
    return re.sub(r"\b\d{4,}(?= silver)", lambda found: f"{int(found[0]):,}", text)


def _with_leads_joined(lines: Iterable[Line]) -> list[Line]:
    """Makes one line of each that has only a key and the prose that follows it, so that they can share a sentence."""
    joined: list[Line] = []
    for line in lines:
        if joined and not (line.key or joined[-1].prose or joined[-1].quote or joined[-1].plain) and line.prose:
            joined[-1] = Line(joined[-1].key, joined[-1].fields, prose=line.prose)
        else:
            joined.append(line)
    return joined
