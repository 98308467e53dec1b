"""How what an earlier release stored becomes what this one reads. docs/saves.md says how to add a format."""

from collections.abc import Callable, Mapping
from typing import Any

from greenhack_tui.model.values import Value, field

Fields = dict[str, Any]


class Renamed(Value):
    """A content id that has gone, and the one that takes its place."""

    kind: str
    old: str
    new: str
    fields: tuple[str, ...]
    """Those that hold it, at any depth. Elsewhere the same word may be a hero's name, or an id of another kind."""

    def within(self, data: Any, held: bool = False) -> Any:
        if isinstance(data, dict):
            return {self.within(key, held): self.within(each, held or key in self.fields) for key, each in data.items()}
        if isinstance(data, list):
            return [self.within(each, held) for each in data]
        return self.new if held and data == self.old else data


class Migration(Value):
    """The changes from one save format to the next."""

    upgrades: Mapping[str, Callable[[Fields], tuple[str, Fields]]] = field(default_factory=dict)
    """By the old name of an event or a card. Each returns the new name and fields."""
    renamed: tuple[Renamed, ...] = ()


MIGRATIONS: list[Migration] = []
"""The first is from format 1 to format 2."""


def latest_format() -> int:
    return len(MIGRATIONS) + 1


def upgraded(stored_format: int, name: str, data: Fields) -> tuple[str, Fields]:
    for migration in MIGRATIONS[stored_format - 1 :]:
        if upgrade := migration.upgrades.get(name):
            name, data = upgrade(data)
        for each in migration.renamed:
            data = each.within(data)
    return name, data
