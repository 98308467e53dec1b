"""Reads the game's TOML into Content."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import Any, get_args

import cattrs
import tomli
from attrs import fields, fields_dict

from greenhack_tui.content_packs.drawn_entries import WithDrawn, drawn_entry
from greenhack_tui.content_packs.merging import Tables, merge_content
from greenhack_tui.content_packs.sections import Section, installed_files, parsed, sections
from greenhack_tui.model.content import Content, Entry
from greenhack_tui.model.content.adventure import credit
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.serializing import strict_converter
from greenhack_tui.model.values import evolve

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


converter = cache(strict_converter)


@cache
def _quick_converter() -> cattrs.BaseConverter:
    """Reads the installed content, which a test holds to the strict converter. It compiles no hooks."""
    quick = cattrs.BaseConverter(detailed_validation=False)
    quick.register_structure_hook(Dice, lambda text, _: Dice.parse(text))
    return quick


def _structured(data: object, kind: Any, whose: str, *, strict: bool = False) -> Any:
    try:
        return (converter() if strict else _quick_converter()).structure(data, kind)
    except (cattrs.ForbiddenExtraKeysError, KeyError, TypeError, ValueError) as error:
        raise ContentError(f"{whose} cannot be read: {error!r}") from error


class _LazyTable(Mapping[str, Any]):
    """An installed table that parses each entry, and gives it its types, on first use."""

    def __init__(self, name: str, kind: Any) -> None:
        self._name, self._kind = name, kind
        self._entries: dict[str, Any] = {}
        self._sources: dict[str, tuple[Section, object]] = {}
        for section in sections().get(name, ()):
            data = {section.key: None} if section.key else parsed(name, section)
            self._sources |= {key: (section, each) for key, each in data.items()}

    def __getitem__(self, key: str) -> Any:
        if key not in self._sources and self._name in ("rooms", "features"):
            if key not in self._entries:
                self._entries[key] = drawn_entry(installed_content(), key)
            return self._entries[key]
        section, data = self._sources[key]
        if key not in self._entries:
            data = parsed(self._name, section)[key] if section.key else data
            self._entries[key] = _structured(data, self._kind, f"{self._name}.{key} in {section.file}")
        return self._entries[key]

    def __contains__(self, key: object) -> bool:
        return key in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)

    def where(self, keeps: Callable[[Section], object]) -> "_LazyTable":
        """Returns the part of the table whose sections pass a test, still unread."""
        part = copy(self)
        part._sources = {key: each for key, each in self._sources.items() if keeps(each[0])}
        return part


class _LazyContent(Content):
    """Content that reads each table on first use, and the largest of them an entry at a time."""

    def __getattr__(self, name: str) -> Any:
        if not (field := fields_dict(Content).get(name)):
            raise AttributeError(name)
        if name in _READ_BY_ENTRY:
            return vars(self).setdefault(name, _LazyTable(name, get_args(field.type)[1]))
        data: Tables = {}
        for _, parts in groupby(sections().get(name, ()), key=lambda each: each.file):
            data |= parsed(name, *parts)
        value = _structured(data, field.type, f"The installed {name}") if name in sections() else field.default
        return vars(self).setdefault(name, value)

    def within(self, table: Mapping[str, Entry], *settings: str) -> Mapping[str, Entry]:
        return table.where(lambda each: each.setting in ("", *settings)) if isinstance(table, _LazyTable) else table

    def having(self, table: Mapping[str, Entry], field: str) -> Mapping[str, Entry]:
        given = re.compile(rf"{field} *=")
        return table.where(lambda each: given.search(each.text)) if isinstance(table, _LazyTable) else table


@cache
def installed_content() -> Content:
    # Building the class takes its defaults off it, which would otherwise hide the tables.
    fields(Content)
    return _LazyContent.__new__(_LazyContent)


def warm_up() -> Iterator[object]:
    """Reads one more table at each step. Of those that are read by the entry, it makes only the index."""
    return (getattr(installed_content(), field.name) for field in fields(Content))


@lru_cache(maxsize=2)
def content_with(brought: str) -> Content:
    """Returns the installed content merged with a game's packs and adventure (`Setup.brought`)."""
    if not brought:
        return installed_content()
    content: Content = _structured(
        merge_content(installed_tables(), json.loads(brought)), Content, "This game's own content", strict=True
    )
    rooms, features = WithDrawn(content.rooms), WithDrawn(content.features)
    rooms.content = features.content = content = evolve(content, rooms=rooms, features=features)
    return content


def _adventures_folder() -> Path:
    return Path(str(files("greenhack_content").joinpath("adventures")))


def teaching_adventure() -> Path:
    return _adventures_folder() / "aunt-hesper.toml"


def _about(head: Tables) -> str:
    by = credit(head.get("author", ""), head.get("licence") or head.get("license", ""))
    return f"{by} {head.get('story', '')}".strip()


def shipped_adventures() -> list[tuple[Path, str, str]]:
    """Lists the path and title of each installed adventure, and its story with its author and licence."""
    paths = sorted(_adventures_folder().glob("*.toml"))
    heads = [tomli.loads(path.read_text(encoding="utf-8"))["adventure"] for path in paths]
    return [(path, head["title"], _about(head)) for path, head in zip(paths, heads, strict=True)]
