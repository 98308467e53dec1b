"""Walks the parts of a scene or a feature, and gives each with its path in the file."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from greenhack_tui.model.content import Content
from greenhack_tui.model.content.scenes import START, Choice, Effects, Person, Scene, SceneStep
from greenhack_tui.model.foes import read_foes
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.values import Value
from greenhack_tui.referee.scenes.roles import PERSON, casts_any_person

Entry = tuple[str, str]
"""A kind and an id."""
StoryFault = tuple[Entry, str, str]
"""An entry, a field of it, and what is wrong."""


class Script(Value, dict=True):
    """A scene, or the approaches and steps of a feature."""

    kind: str
    key: str
    scene: Scene

    @property
    def entry(self) -> Entry:
        return self.kind, self.key

    @property
    def is_feature(self) -> bool:
        return self.kind != "scenes"

    @cached_property
    def steps(self) -> Mapping[str, SceneStep]:
        return {name: self.scene.step(name) for name in (START, *self.scene.steps)}

    @cached_property
    def people(self) -> Mapping[str, str]:
        """For each role that a person plays, who. Where it could be anyone, the monster that people fight as."""
        terms = [(role, need) for role, wanted in self.scene.cast.items() for need in needs_in(wanted)]
        anyone = {role: Person("").monster for role, need in terms if casts_any_person(need)}
        return anyone | {role: need.name for role, need in terms if need.sort == PERSON}

    def person(self, name: str) -> str:
        """Returns the person in a role. Any other name is returned as it is."""
        return self.people.get(name, name)

    def brought_by(self, effects: Effects, content: Content) -> list[str]:
        """Lists the ids of the monsters and people in the band that the effects bring on."""
        return [read_foes(self.person(each), content).kind for each in effects.band]

    def prefix(self, step: str) -> str:
        return "" if step == START else f"steps.{step}."

    def choices_of(self, step: str) -> Iterator[tuple[str, Choice]]:
        field = "approaches" if self.is_feature and step == START else "choices"
        for number, choice in enumerate(self.steps[step].choices, 1):
            yield f"{self.prefix(step)}{field}[{number}].", choice

    def choices(self) -> Iterator[tuple[str, Choice]]:
        for step in self.steps:
            yield from self.choices_of(step)

    def effects(self) -> Iterator[tuple[str, Effects]]:
        for name, step in self.steps.items():
            yield f"{self.prefix(name)}then.", step.then
        for path, choice in self.choices():
            yield f"{path}then.", choice.then
            yield f"{path}otherwise.", choice.otherwise

    def conditions(self) -> Iterator[tuple[str, str]]:
        yield "when", self.scene.when
        for path, choice in self.choices():
            yield f"{path}when", choice.when
            yield f"{path}needs", choice.needs


def can_fail(choice: Choice) -> bool:
    """Whether a choice's `otherwise` can happen."""
    return bool(choice.test or choice.save) and not choice.everyone


def outcomes(choice: Choice) -> tuple[Effects, ...]:
    return (choice.then, choice.otherwise) if can_fail(choice) else (choice.then,)


def reached_from(start: str, following: Callable[[str], Iterable[str]]) -> set[str]:
    """Returns the ids that follow from `start` in one step or more. It is among them only if it is on a loop."""
    reached, todo = set[str](), [start]
    while todo:
        fresh = set(following(todo.pop())) - reached
        reached |= fresh
        todo += fresh
    return reached


def script_of(content: Content, kind: str, key: str) -> Script:
    return Script(kind, key, content.scenes[key] if kind == "scenes" else content.features[key].as_scene)


def scripts_in(content: Content) -> list[Script]:
    return [script_of(content, kind, key) for kind in ("scenes", "features") for key in getattr(content, kind)]
