"""Reads the game's TOML into Content."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, get_args

import tomli

from greenhack_tui.content_packs.drawn_entries import drawn_entry
from greenhack_tui.content_packs.entries import Entries, index
from greenhack_tui.content_packs.merging import Tables, defaults, merge_content, merged
from greenhack_tui.content_packs.sections import INSTALLED, Section, installed_files, parsed, sections
from greenhack_tui.model.content import TABLE_TYPES, Content, Entry
from greenhack_tui.model.content.adventure import credit
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.serializing import typed
from greenhack_tui.model.values import is_value

_ADVENTURES = INSTALLED / "adventures"
_OF_PLOTS = ("plots", "dungeons", "epilogues")
_READ_BY_ENTRY = (
    *_OF_PLOTS,
    "rooms",
    "features",
    "scenes",
    "people",
    "masters",
    "twists",
    "threads",
    "town_changes",
    "traits",
    "purchases",
    "streets",
    "monsters",
    "lines",
    "chronicle",
)
_LINES_A_STEP = 50
_WITH_DRAWN = ("rooms", "features")
"""The tables that also answer for the rooms and features of drawn dungeons."""


@cache
def installed_tables() -> Tables:
    """Parses the installed TOML files, and joins their top-level tables."""
    tables: Tables = {}
    for file, _ in installed_files():
        try:
            whole = tomli.loads(file.read_text(encoding="utf-8-sig"))
        except tomli.TOMLDecodeError as error:
            raise ContentError(f"{file.name}: {error}") from error
        for kind, entries in whole.items():
            tables.setdefault(kind, {}).update(entries)
    return tables


def whole_content(tables: Tables) -> Content:
    """Gives every table its types at once. Raises `ValueError` if one does not fit them."""
    return Content(**{name: typed(table, TABLE_TYPES[name]) for name, table in tables.items()})


def _structured(data: object, kind: Any, whose: str) -> Any:
    try:
        return typed(data, kind)
    except ValueError as error:
        raise ContentError(f"{whose} cannot be read: {error}") from error


def _own(data: object, kind: Any) -> Any:
    return _structured(data, kind, "This game's own content")


class _LazyTable(Mapping[str, Any]):
    """A table that parses each installed entry, and gives it its types, on first use."""

    def __init__(self, content: Content, entries: Entries, kind: Any) -> None:
        self._content, self._name, self._kind = content, entries.table, kind
        self._entries = {key: _own(each, kind) for key, each in entries.changed.items()}
        installed = index(self._name)
        self._sections = {key: None if key in entries.changed else installed[key] for key in entries}
        """Where each entry is written. None for one that a game's own content has added or changed."""

    def __getitem__(self, key: str) -> Any:
        if key not in self._sections and self._name not in _WITH_DRAWN:
            raise KeyError(key)
        if key not in self._entries:
            self._entries[key] = self._read(key)
        return self._entries[key]

    def _read(self, key: str) -> Any:
        if section := self._sections.get(key):
            return _structured(parsed(self._name, section)[key], self._kind, f"{self._name}.{key} in {section.file}")
        return drawn_entry(self._content, key)

    def __contains__(self, key: object) -> bool:
        return key in self._sections

    def __iter__(self) -> Iterator[str]:
        return iter(self._sections)

    def __len__(self) -> int:
        return len(self._sections)

    def where(self, keeps: Callable[[Section], object]) -> "_LazyTable":
        """Returns the entries whose sections pass a test, still unread, and all of a game's own."""
        part = copy(self)
        part._sections = {key: each for key, each in self._sections.items() if each is None or keeps(each)}
        return part


class _LazyContent(Content):
    """Content that reads each table on first use, and the largest of them an entry at a time.

    A game with content of its own is given the tables that it changes, and shares the rest with the installed content.
    """

    def __getattr__(self, name: str) -> Any:
        if not (kind := TABLE_TYPES.get(name)):
            raise AttributeError(name)
        if self is not installed_content() and name not in _WITH_DRAWN:
            return vars(self).setdefault(name, getattr(installed_content(), name))
        if name in _READ_BY_ENTRY:
            return vars(self).setdefault(name, _LazyTable(self, Entries(name), get_args(kind)[1]))
        data: Tables = {}
        for _, parts in groupby(sections().get(name, ()), key=lambda each: each.file):
            data |= parsed(name, *parts)
        return vars(self).setdefault(name, _structured(data, kind, f"The installed {name}"))

    def within(self, table: Mapping[str, Entry], *settings: str) -> Mapping[str, Entry]:
        return table.where(lambda each: each.setting in ("", *settings)) if isinstance(table, _LazyTable) else table

    def having(self, table: Mapping[str, Entry], field: str) -> Mapping[str, Entry]:
        given = re.compile(rf"{field} *=")
        return table.where(lambda each: given.search(each.text)) if isinstance(table, _LazyTable) else table


@cache
def installed_content() -> Content:
    return _LazyContent()


def warm_up() -> Iterator[object]:
    """Reads one more table at each step. Of those that are read by the entry, it makes only the index.

    The lines that tell events are the exception, since one Round may call for dozens.
    """
    content = installed_content()
    yield from (getattr(content, name) for name in TABLE_TYPES)
    keys = list(content.lines)
    for start in range(0, len(keys), _LINES_A_STEP):
        yield {key: content.lines[key] for key in keys[start : start + _LINES_A_STEP]}


def _changed_table(content: Content, name: str, table: object) -> Any:
    """Gives its types to a table that a game's own content has changed, and reads no more of the rest than it must."""
    if not (kind := TABLE_TYPES.get(name)):
        raise ContentError(f"This game's own content cannot be read: it has a table of {name[:40]!r}.")
    if not isinstance(table, Entries):
        return _own(table, kind)
    if is_value(kind):
        return _own(dict(table), kind)
    if name in _READ_BY_ENTRY:
        return _LazyTable(content, table, get_args(kind)[1])
    installed, changed = getattr(installed_content(), name), _own(table.changed, kind)
    return {key: changed[key] if key in changed else installed[key] for key in table}


@lru_cache(maxsize=2)
def content_with(brought: str) -> Content:
    """Returns the installed content merged with a game's packs and adventure (`Setup.brought`)."""
    if not brought:
        return installed_content()
    content = _LazyContent()
    for name, table in merge_content({name: Entries(name) for name in sections()}, json.loads(brought)).items():
        if not isinstance(table, Entries) or table.changed or table.gone:
            vars(content)[name] = _changed_table(content, name, table)
    return content


def teaching_adventure() -> Path:
    return _ADVENTURES / "aunt-hesper.toml"


def _about(head: Tables) -> str:
    by = credit(head.get("author", ""), head.get("licence") or head.get("license", ""))
    return f"{by} {head.get('story', '')}".strip()


def shipped_adventures() -> list[tuple[Path, str, str]]:
    """Lists the path and title of each installed adventure, and its story with its author and licence."""
    paths = sorted(_ADVENTURES.glob("*.toml"))
    heads = [tomli.loads(path.read_text(encoding="utf-8"))["adventure"] for path in paths]
    return [(path, head["title"], _about(head)) for path, head in zip(paths, heads, strict=True)]


def _with_defaults(kind: str, key: str, entry: Tables) -> Tables:
    return entry if key in index(kind) else merged(defaults(kind, entry), entry)


def load_shipped(path: Path) -> str:
    """Returns what `check_and_load` would for an installed adventure. A test checks each, and holds the two equal."""
    tables = tomli.loads(path.read_text(encoding="utf-8"))
    adventure = {**tables.pop("adventure"), "levels": tables.pop("levels")}
    brought = {
        kind: {key: _with_defaults(kind, key, entry) for key, entry in entries.items()}
        for kind, entries in tables.items()
    }
    return json.dumps({**brought, "adventure": adventure}, separators=(",", ":"))
