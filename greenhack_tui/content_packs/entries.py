"""An installed table's entries as TOML gives them, each parsed when it is asked for, and a game's changes to them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from greenhack_tui.content_packs.sections import Section, parsed, sections

_KEY = re.compile(r'\n"?([\w./-]+)"? *=')
"""The start of an entry under a heading that names only its table."""


def _cut_at_keys(table: str, section: Section) -> Iterator[Section]:
    """Yields a section for each entry under a heading that names only the table."""
    for key, following in pairwise([*_KEY.finditer(section.text), None]):
        assert key
        text = section.text[key.start() : following.start() if following else None]
        yield Section(section.file, section.setting, key[1], f"[{table}]{text}")


@cache
def index(table: str) -> Mapping[str, Section]:
    """Returns the section of each of an installed table's entries, in order. It parses nothing."""
    found = sections().get(table, ())
    return {part.key: part for each in found for part in ([each] if each.key else _cut_at_keys(table, each))}


class Entries(Mapping[str, Any]):
    """An installed table, less the entries that are `gone`, with those that are `changed` put in place or added."""

    def __init__(self, table: str, changed: Mapping[str, Any] | None = None, gone: Iterable[str] = ()) -> None:
        self.table, self.changed, self.gone = table, changed or {}, frozenset(gone)

    @cached_property
    def _keys(self) -> Mapping[str, None]:
        return dict.fromkeys([*(key for key in index(self.table) if key not in self.gone), *self.changed])

    def __getitem__(self, key: str) -> Any:
        if key not in self._keys:
            raise KeyError(key)
        return self.changed[key] if key in self.changed else parsed(self.table, index(self.table)[key])[key]

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __or__(self, changed: Mapping[str, Any]) -> "Entries":
        return Entries(self.table, {**self.changed, **changed}, self.gone)


def without(entries: Mapping[str, Any], keys: set[str]) -> Mapping[str, Any]:
    """Returns a table less the entries with those keys, and reads none that was unread."""
    if isinstance(entries, Entries):
        return Entries(entries.table, without(entries.changed, keys), entries.gone | keys)
    return {key: entry for key, entry in entries.items() if key not in keys}
