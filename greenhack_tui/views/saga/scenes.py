"""Follows a scene, to tell what was put to the party, what it chose and what came of that."""

from collections.abc import Iterator

from attrs import define, field

from greenhack_tui.events.characters import HirelingJoined
from greenhack_tui.events.inventory import ItemGained
from greenhack_tui.events.play import Event
from greenhack_tui.events.scenes import (
    ChoiceMade,
    DebtChanged,
    OutcomeTold,
    RegardChanged,
    SilverChanged,
    StepReached,
)
from greenhack_tui.model.words import the, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Line, line, quoted

_QUOTED_WORDS, _MOST_CHOICES, _MOST_RESULTS = 48, 2, 2
_NOT_VERBS = frozenset(
    ("a", "an", "the", "yes", "no", "not", "i", "we", "it", "he", "she", "they", "you", "your", "nothing", "neither")
) | frozenset(("both", "all", "one", "two", "to", "by", "in", "on", "at", "for", "with", "never", "do", "half"))
_WORTH_TELLING = 50
"""Silver."""


@define
class _Choice:
    made: ChoiceMade
    asked: str
    outcome: str = ""


def _deed(table: Table, label: str) -> str:
    """Returns a choice's label as words that can follow `chose to`, or nothing if it is not an order."""
    first = label.split()[0].rstrip(",:.") if label.split() else ""
    names = {each.name.partition(" ")[0] for each in table.state.characters.values()}
    is_an_order = first.replace("-", "").isalpha() and first.lower() not in _NOT_VERBS and first not in names
    if not is_an_order or label[-1] in '?!"' or ". " in label:
        return ""
    return naming.about_them(uncapitalized(label.rstrip(".")))


@define
class Scene:
    id: str
    name: str
    opening: str = ""
    choices: list[_Choice] = field(factory=list)
    results: list[tuple[float, Line]] = field(factory=list)
    """Each with its weight."""
    _asked: str = ""

    def hear(self, event: Event, table: Table) -> None:
        match event:
            case StepReached():
                self._asked, self.opening = event.text, self.opening or event.text
                if self.choices and event.why == "tells":
                    self.choices[-1].outcome = self.choices[-1].outcome or event.text
            case ChoiceMade():
                self.choices.append(_Choice(event, self._asked))
            case OutcomeTold() if self.choices:
                self.choices[-1].outcome = event.text
            case _:
                self.results += self._results(event, table)

    def _results(self, event: Event, table: Table) -> Iterator[tuple[float, Line]]:
        scale = 60 if table.state.campaign else 15
        match event:
            case DebtChanged():
                yield 4 + min(20, event.silver / scale), line(f"debt-{event.why}", silver=event.silver)
            case SilverChanged() if event.silver >= _WORTH_TELLING:
                yield min(10, event.silver / scale), line(f"silver-{event.why}", silver=event.silver)
            case RegardChanged():
                who = naming.person(table, event.person)
                yield 3 + 2 * min(3, abs(event.amount)), line(f"regard-{event.why}", person=who)
            case ItemGained(why="given") if event.item.value or event.item.kind in table.content.artifacts:
                yield 4, line("given", item=the(uncapitalized(table.kind(event.item).name)))
            case HirelingJoined(why="befriended"):
                yield 12, line("befriended", who=naming.character(table, event.hero.id))

    @property
    def weight(self) -> float:
        return (3 if self.choices else 0) + sum(weight for weight, _ in self.results)

    def deed(self, table: Table) -> str:
        """Returns the last thing that was chosen, as words that can follow `chose to`."""
        return _deed(table, self.choices[-1].made.label) if self.choices else ""

    def _told_choice(self, table: Table, choice: _Choice, *, first: bool) -> Iterator[Line]:
        made = choice.made
        who, deed = naming.character(table, made.who), _deed(table, made.label)
        if not first and choice.asked != self.opening:
            yield quoted(naming.opening_of(choice.asked, _QUOTED_WORDS // 2))
        if not deed:
            yield Line("answered", quote=made.label if made.label[-1:] in '.?!"' else f"{made.label}.")
            if made.why == "failed":
                yield line("answer-failed", who=who)
        elif made.why == "failed":
            yield line("chose-failed" if who.short in deed else "tried", who=who, deed=deed)
        else:
            yield line("chose" if first else "chose-next", deed=deed)
        if choice.outcome:
            yield quoted(naming.opening_of(choice.outcome, _QUOTED_WORDS // 2))

    def told(self, table: Table) -> Iterator[Line]:
        if self.opening:
            yield quoted(naming.opening_of(self.opening, _QUOTED_WORDS))
        # A choice that was made again is told as it came out in the end.
        last_tries = list({each.made.key: each for each in self.choices}.values())
        for at, choice in enumerate(last_tries[-_MOST_CHOICES:]):
            yield from self._told_choice(table, choice, first=not at and choice.asked == self.opening)
        weightiest = sorted(self.results, key=lambda each: -each[0])[:_MOST_RESULTS]
        yield from (each[1] for each in self.results if each in weightiest)
