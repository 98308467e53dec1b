"""Reads the game's TOML into Content."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import cattrs
import tomli
from attrs import fields, fields_dict

from greenhack_tui.content_packs.merging import Tables, merge_content
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import credit
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.serializing import strict_converter


@cache
def installed_tables() -> Tables:
    """Parses the installed TOML files, and joins their top-level tables."""
    tables: Tables = {}
    for file in sorted(files("greenhack_content").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            try:
                parsed = tomli.loads(file.read_text(encoding="utf-8-sig"))
            except (tomli.TOMLDecodeError, UnicodeDecodeError) as error:
                raise ContentError(f"{file.name}: {error}") from error
            for kind, entries in parsed.items():
                tables.setdefault(kind, {}).update(entries)
    return tables


converter = cache(strict_converter)


def _structured(data: object, kind: Any, whose: str) -> Any:
    try:
        return converter().structure(data, kind)
    except (cattrs.ForbiddenExtraKeysError, KeyError, TypeError, ValueError) as error:
        raise ContentError(f"{whose} cannot be read: {error!r}") from error


class _LazyContent(Content):
    """Content that gives each table its types on first use. A delve's first frame needs about half of them."""

    def __getattr__(self, name: str) -> Any:
        if not (field := fields_dict(Content).get(name)):
            raise AttributeError(name)
        tables = installed_tables()
        value = _structured(tables[name], field.type, f"The installed {name}") if name in tables else field.default
        return vars(self).setdefault(name, value)


@cache
def installed_content() -> Content:
    # Building the class takes its defaults off it, which would otherwise hide the tables.
    fields(Content)
    return _LazyContent.__new__(_LazyContent)


def warm_up() -> Iterator[object]:
    """Reads one more table at each step."""
    return (getattr(installed_content(), field.name) for field in fields(Content))


@lru_cache(maxsize=2)
def content_with(brought: str) -> Content:
    """Returns the installed content merged with a game's packs and adventure (`Setup.brought`)."""
    if not brought:
        return installed_content()
    content: Content = _structured(
        merge_content(installed_tables(), json.loads(brought)), Content, "This game's own content"
    )
    return content


def _adventures_folder() -> Path:
    return Path(str(files("greenhack_content").joinpath("adventures")))


def teaching_adventure() -> Path:
    return _adventures_folder() / "aunt-hesper.toml"


def _about(head: Tables) -> str:
    by = credit(head.get("author", ""), head.get("licence", head.get("license", "")))
    return f"{by} {head.get('story', '')}".strip()


def shipped_adventures() -> list[tuple[Path, str, str]]:
    """Lists the path and title of each installed adventure, and its story with its author and licence."""
    paths = sorted(_adventures_folder().glob("*.toml"))
    heads = [tomli.loads(path.read_text(encoding="utf-8"))["adventure"] for path in paths]
    return [(path, head["title"], _about(head)) for path, head in zip(paths, heads, strict=True)]
