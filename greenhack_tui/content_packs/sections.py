"""Cuts the installed TOML at its headings, so that an entry is parsed only when it is wanted."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from greenhack_tui.model.errors import ContentError

INSTALLED = Path(import_module("greenhack_content").__path__[0])
"""The folder of the game's own content."""
SETTINGS = "settings"
"""The folder of files that each hold what only one theme, or only the coast, has. Each is named for it."""
_HEADING = re.compile(r"\n\[\[?([a-z_]+)(?:\.([\w-]+))?[].]")


class Section(NamedTuple):
    file: str
    setting: str
    """Empty if it belongs everywhere."""
    key: str
    """Empty under a heading that names only the table."""
    text: str


def installed_files() -> Iterator[tuple[Path, str]]:
    """Yields each installed TOML file, with its setting. `barrow.toml` and `barrow-rooms.toml` have the same one."""
    for folder in (INSTALLED, INSTALLED / SETTINGS):
        for file in sorted(folder.iterdir(), key=lambda file: file.name):
            if file.name.endswith(".toml"):
                yield file, "" if folder is INSTALLED else file.name.removesuffix(".toml").partition("-")[0]


@cache
def sections() -> Mapping[str, list[Section]]:
    """Returns each table's sections, in order. An entry's own headings must follow one another."""
    found: dict[str, list[Section]] = {}
    for file, setting in installed_files():
        name, text = file.name, "\n" + file.read_text(encoding="utf-8-sig")
        starts: dict[tuple[str, ...], int] = {}
        for heading in _HEADING.finditer(text):
            starts.setdefault(heading.groups(""), heading.start())
        ends = [*starts.values(), len(text)][1:]
        for ((table, key), start), end in zip(starts.items(), ends, strict=True):
            found.setdefault(table, []).append(Section(name, setting, key, text[start:end]))
    return found


def parsed(table: str, *parts: Section) -> dict[str, Any]:
    """Returns what these sections of one file hold for the table."""
    try:
        entries: dict[str, Any] = tomli.loads("".join(each.text for each in parts))[table]
    except tomli.TOMLDecodeError as error:
        raise ContentError(f"{parts[0].file}, under [{table}.{parts[0].key}]: {error}") from error
    return entries
