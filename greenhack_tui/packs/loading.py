"""Reads the game's TOML into Content."""

from functools import cache
from importlib.resources import files
from typing import Any

import cattrs
import tomli

from greenhack_tui.model.content import Content
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.shapes import strict_converter


@cache
def installed_content() -> Content:
    """Every file gives whole top-level tables, or entries of one."""
    tables: dict[str, dict[str, Any]] = {}
    for file in sorted(files("greenhack_content").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            try:
                parsed = tomli.loads(file.read_text(encoding="utf-8-sig"))
            except (tomli.TOMLDecodeError, UnicodeDecodeError) as error:
                raise ContentError(f"{file.name}: {error}") from error
            for kind, entries in parsed.items():
                tables.setdefault(kind, {}).update(entries)
    try:
        return strict_converter().structure(tables, Content)
    except (cattrs.ForbiddenExtraKeysError, KeyError, TypeError, ValueError) as error:
        raise ContentError(f"the installed content cannot be read: {error!r}") from error
