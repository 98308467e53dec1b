"""Follows a scene, to tell what was put to the party, what it chose and what came of that."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from greenhack_tui.events.characters import HirelingJoined
from greenhack_tui.events.inventory import ItemGained
from greenhack_tui.events.play import Event
from greenhack_tui.events.plots import InstalmentsMoved
from greenhack_tui.events.scenes import (
    ChoiceMade,
    DebtChanged,
    OutcomeTold,
    RegardChanged,
    SilverChanged,
    StepReached,
)
from greenhack_tui.model.content.scenes import START, Choice, Effects, SceneStep
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.words import capitalized, has_article, the, uncapitalized
from greenhack_tui.rules.scenes.needs import FLAG
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga import naming, voice
from greenhack_tui.views.saga.episodes import Line, Name, line, retold

_OPENING_WORDS, _OUTCOME_WORDS, _MOST_CHOICES = 70, 45, 3
_WORTH_TELLING = 50
"""Silver."""
_LEAST_TOLD = 6
"""The weight below which a result is left to the scene's own words."""
_TERMS = ("debt-more", "debt-less", "instalments-sooner", "instalments-later")
_DECLINED = -18
"""The weight of a scene that the party walked away from, which offsets most of what it has for being in the plot."""


@dataclass
class _Choice:
    made: ChoiceMade
    written: Choice | None
    asked: str
    """The text of its step, or nothing if that is the scene's first."""
    outcome: str = ""


def flags_wanted(conditions: str) -> list[str]:
    """Returns, as `flag:NAME`, the flags that must have been raised for some conditions to hold."""
    return [f"flag:{need.name}" for need in needs_in(conditions) if need.sort == FLAG and not need.is_met_by(0)]


def _as_speech(label: str) -> str:
    words = label.strip('"').replace('"', "'")
    return words if words[-1:] in ".?!" else f"{words}."


def _step(table: Table, scene: str, step: str) -> SceneStep | None:
    """Finds a step of a scene or of a feature, unless the content no longer has it."""
    feature = table.content.features.get(scene)
    found = table.content.scenes.get(scene) or (feature.as_scene if feature else None)
    return found.step(step) if found and (step == START or step in found.steps) else None


def _choice(table: Table, scene: str, made: ChoiceMade) -> Choice | None:
    # The key begins with the scene's owner, if it has one, and so does not name the scene.
    _, step_id, number = made.key.rsplit("/", 2)
    step = _step(table, scene, step_id)
    return step.choices[int(number) - 1] if step and int(number) <= len(step.choices) else None


def _is_idle(choice: Choice | None) -> bool:
    """Whether the choice only leaves the scene, at no cost and to no effect."""
    return bool(choice and not (choice.done or choice.silver or choice.test) and choice.then == Effects())


def _answer(choice: _Choice, who: Name) -> Line:
    """Tells a choice whose label is not an order."""
    made = choice.made
    if made.why == "failed" and not choice.outcome:
        return line("answer-failed", who=who, words=_as_speech(made.label))
    if has_article(made.label) and made.label[-1] not in '.?!"':
        return line("picked", thing=voice.as_ours(uncapitalized(made.label)))
    return line("answered", words=_as_speech(made.label))


def _deed(table: Table, choice: _Choice, *, follows_another: bool) -> Line:
    """Tells a choice as what was done: by the hero who rolled for it or whose scene it is, or else by everyone."""
    made, written = choice.made, choice.written
    who, deed = naming.character(table, made.who), voice.deed(table, made.label)
    if not deed:
        return _answer(choice, who)
    is_personal = bool(written and (written.test or written.by) and not written.everyone) and who.short not in deed
    if made.why == "failed" and not (written and written.everyone):
        key = "tried" if is_personal and who.short not in choice.outcome else "tried-together"
        return line(key if choice.outcome else "tried-in-vain", who=who, deed=deed)
    if is_personal and who.short not in choice.outcome and (does := voice.done_by_one(deed)):
        return line("did-next" if follows_another else "did", who=who, deed=does)
    return line("chose-next" if follows_another else "chose", deed=voice.done_by_all(deed))


@dataclass
class Scene:
    id: str
    name: str
    yielder: Name | None = None
    """Who is asking for terms, if that is the scene."""
    opening: str = ""
    choices: list[_Choice] = field(default_factory=list)
    results: list[tuple[float, Line]] = field(default_factory=list)
    """Each with its weight."""
    relied_on: list[str] = field(default_factory=list)
    """The flags that opened the choices made."""
    _asked: str = ""
    _is_declined: bool = False
    _effects: list[Effects] = field(default_factory=list)

    def hear(self, event: Event, table: Table) -> None:
        match event:
            case StepReached():
                self._asked, self.opening = "" if event.step == START else event.text, self.opening or event.text
                if self.choices and event.why == "tells":
                    self.choices[-1].outcome = self.choices[-1].outcome or event.text
                if step := _step(table, self.id, event.step):
                    self._effects.append(step.then)
            case ChoiceMade():
                if choice := _choice(table, self.id, event):
                    self._effects.append(choice.then if event.why == "done" else choice.otherwise)
                    self.relied_on += flags_wanted(f"{choice.when},{choice.needs}")
                self._is_declined = not (self.choices or table.foes) and _is_idle(choice)
                if not (table.foes and _is_idle(choice)):
                    self.choices.append(_Choice(event, choice, self._asked))
            case OutcomeTold() if self.choices:
                self.choices[-1].outcome = event.text
            case _:
                self.results += [each for each in self._results(event, table) if not self._has_result(each[1])]

    def _has_result(self, result: Line) -> bool:
        return result.key.startswith("regard") and any(each == result for _, each in self.results)

    def _results(self, event: Event, table: Table) -> Iterator[tuple[float, Line]]:
        scale = 60 if table.state.campaign else 15
        match event:
            case InstalmentsMoved():
                yield 7, line(f"instalments-{event.why}", days=naming.some(event.days, "day"))
            case DebtChanged():
                yield 4 + min(20, event.silver / scale), line(f"debt-{event.why}", silver=event.silver)
            case SilverChanged() if event.silver >= _WORTH_TELLING:
                yield 4 + min(8, event.silver / scale), line(f"silver-{event.why}", silver=event.silver)
            case RegardChanged():
                who = naming.person(table, event.person)
                yield 1 + 2 * min(3, abs(event.amount)), line(f"regard-{event.why}", person=who)
            case ItemGained(why="given") if event.item.value or event.item.kind in table.content.artifacts:
                yield 6, line("given", item=the(uncapitalized(table.kind(event.item).name)))
            case HirelingJoined(why="befriended"):
                yield 12, line("befriended", who=naming.character(table, event.hero.id))

    @property
    def weight(self) -> float:
        if self._is_declined and not self.results:
            return _DECLINED
        return (3 if self.choices else 0) + sum(weight for weight, _ in self.results)

    @property
    def brings_a_band(self) -> bool:
        return any(each.band or each.fight or each.collectors for each in self._effects)

    @property
    def ends_the_game(self) -> bool:
        return any(each.end for each in self._effects)

    @property
    def loses_a_gamble(self) -> bool:
        """Whether a choice that would have ended the game failed, and lost what it needs."""
        failed = (each.written for each in self.choices if each.written and each.made.why == "failed")
        return any(each.then.end and each.otherwise.clear for each in failed)

    @property
    def has_a_sequel(self) -> bool:
        return any(each.later for each in self._effects)

    @property
    def sets_going(self) -> list[str]:
        """The scenes that it has made due and, as `flag:NAME`, the flags that it has raised."""
        flags = [flag for each in self._effects for flag in (*each.set, *each.count)]
        return [*(each.later for each in self._effects if each.later), *(f"flag:{flag.lower()}" for flag in flags)]

    def deed(self, table: Table) -> str:
        """Returns the last thing that was chosen, as words that can follow `chose to`."""
        return voice.deed(table, self.choices[-1].made.label) if self.choices else ""

    def _told_results(self) -> Iterator[Line]:
        """Yields one sentence: the result that weighs most, with a change of dates if it is a change in the debt."""
        ranked = [each for weight, each in sorted(self.results, key=lambda each: -each[0]) if weight >= _LEAST_TOLD]
        terms = sorted((each for each in ranked if each.key in _TERMS), key=lambda each: _TERMS.index(each.key))
        if terms[1:] and ranked[0] in terms:
            is_mixed = (terms[0].key == "debt-more") != (terms[-1].key == "instalments-sooner")
            yield line("results-mixed" if is_mixed else "results", first=terms[0], second=terms[-1])
        elif ranked:
            yield ranked[0] if ranked[0].key in ("befriended", "given") else line("result", result=ranked[0])

    def told(self, table: Table) -> Iterator[Line]:
        opening = naming.opening_of(self.opening, _OPENING_WORDS)
        opening = capitalized(opening) if has_article(opening) else opening
        yield Line("yielding", {"person": self.yielder}, opening) if self.yielder else retold(opening)
        if self.yielder and not self.choices:
            yield line("fought-on")
        # A choice that was made again is told as it came out in the end.
        last_tries = list({each.made.key: each for each in self.choices}.values())
        for at, choice in enumerate(last_tries[-_MOST_CHOICES:]):
            if choice.asked:
                yield retold(naming.opening_of(choice.asked, _OUTCOME_WORDS))
            yield _deed(table, choice, follows_another=bool(at and not choice.asked))
            if choice.outcome:
                yield retold(naming.opening_of(choice.outcome, _OUTCOME_WORDS))
        if not self.ends_the_game:
            yield from self._told_results()
