"""Reads the game's TOML into Content."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import cattrs
import tomli

from greenhack_tui.model.content import Content
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.shapes import strict_converter

Tables = dict[str, Any]


def _read_tables() -> Tables:
    """Every file gives whole top-level tables, or entries of one."""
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


installed_tables = cache(_read_tables)
"""Kept only once a pack needs them."""


def _structured(tables: Tables, whose: str) -> Content:
    try:
        return strict_converter().structure(tables, Content)
    except (cattrs.ForbiddenExtraKeysError, KeyError, TypeError, ValueError) as error:
        raise ContentError(f"{whose} cannot be read: {error!r}") from error


@cache
def installed_content() -> Content:
    return _structured(_read_tables(), "The installed content")


@lru_cache(maxsize=2)
def content_with(brought: str) -> Content:
    """The installed content, under what a game's `Setup` has brought."""
    if not brought:
        return installed_content()
    from greenhack_tui.packs.laying import laid_over

    return _structured(laid_over(installed_tables(), json.loads(brought)), "This game's own content")


def _adventures_folder() -> Path:
    return Path(str(files("greenhack_content").joinpath("adventures")))


def teaching_adventure() -> Path:
    return _adventures_folder() / "aunt-hesper.toml"


def shipped_adventures() -> list[tuple[Path, str, str]]:
    """Each with its title and its story."""
    paths = sorted(_adventures_folder().glob("*.toml"))
    heads = [tomli.loads(path.read_text(encoding="utf-8"))["adventure"] for path in paths]
    return [(path, head["title"], head.get("story", "")) for path, head in zip(paths, heads, strict=True)]
