"""Reads a player's TOML and JSON, within limits."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

import tomli

from greenhack_tui.content_packs.faults import Finding, Place, shown
from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.model.errors import ContentError

LARGEST_FILE, MOST_FILES, DEEPEST = 500_000, 40, 10
MOST_LOOKED_AT = 50_000
_HEADING = re.compile(r"^\[([\w-]+)\.([\w-]+)\]", re.MULTILINE)
_CURLY = "\u201c\u201d\u2018\u2019"


def name_of(path: Path) -> str:
    return str(path) if str(path).isprintable() else shown(str(path))


def _check_bounds(value: object, room: int = DEEPEST) -> None:
    if room < 0:
        raise RecursionError
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError("a number is too long")
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            _check_bounds(each, room - 1)


def _hint(error: tomli.TOMLDecodeError) -> str:
    line = error.doc.split("\n")[error.lineno - 1]
    if any(mark in line for mark in _CURLY):
        return 'Use straight quotes ("), not the curly ones of a word processor.'
    if line.startswith("```"):
        return "Take out the lines of backticks, which are not part of the file."
    if "\xa0" in line:
        return "It has a no-break space in it. Type a plain one."
    if "Invalid value" in error.msg:
        return 'Text and dice go in quotes, as in "d6"; true and false are in lower case.'
    if "overwrite" in error.msg or "twice" in error.msg:
        return "It is given twice."
    if line.startswith("[") and not line.isascii():
        return 'An id with accents goes in quotes, as in [monsters."géant"].'
    return "A heading is [kind.id], with no spaces; any other line is field = value."


def parsed(path: Path, faults: list[Finding], unread: list[tuple[str, str]]) -> Tables | None:
    """Parses a file as JSON if it is named so, or else as TOML. On failure, records a fault and returns None.

    The kind and id in each heading of TOML that is not well-formed are added to `unread`.
    """
    place = Place(faults, name_of(path))
    try:
        if not path.is_file():
            place.fault("This is not a file." if path.exists() else "There is no such file.")
        elif path.stat().st_size > LARGEST_FILE:
            place.fault(f"It is over {LARGEST_FILE:,} bytes long.")
        else:
            tables = (json.loads if path.suffix.lower() == ".json" else tomli.loads)(
                path.read_text(encoding="utf-8-sig")
            )
            _check_bounds(tables)
            return tables if isinstance(tables, dict) else {"": tables}
    except OSError as error:
        place.fault(f"It cannot be read: {error.strerror}.")
    except UnicodeDecodeError:
        place.fault("It is not UTF-8 text. Save it as UTF-8.")
    except RecursionError:
        place.fault(f"It is nested more than {DEEPEST} deep.")
    except tomli.TOMLDecodeError as error:
        place.fault(f"line {error.lineno}: {error.msg[:100].encode('unicode_escape').decode()}. {_hint(error)}")
        unread += _HEADING.findall(error.doc)
    except ValueError as error:
        place.fault(f"It is not well-formed: {str(error)[:100]}.")
    return None


def _listed(folder: Path, budget: Iterator[int]) -> list[Path]:
    """Lists a folder without its hidden entries. Each entry looked at takes one from the budget."""
    found = []
    with os.scandir(folder) as entries:
        for each in entries:
            if next(budget, None) is None:
                raise ContentError(f"{name_of(folder)} is in a pack of over {MOST_LOOKED_AT:,} files and folders.")
            if not each.name.startswith("."):
                found.append(folder / each.name)
    return sorted(found)


def _is_toml(path: Path) -> bool:
    return path.name.lower().endswith((".toml", ".toml.txt"))


def _check_subfolder(top: Path, budget: Iterator[int], faults: list[Finding]) -> None:
    """Reports each TOML file in a subfolder, at any depth. A linked folder is reported once, with no names."""
    folders = [top]
    while folders:
        folder = folders.pop()
        try:
            entries = _listed(folder, budget)
            folders += [each for each in entries if not each.is_symlink() and each.is_dir()]
        except OSError as error:
            Place(faults, name_of(top if top.is_symlink() else folder)).fault(f"It cannot be read: {error.strerror}.")
            continue
        for each in filter(_is_toml, entries):
            if top.is_symlink():
                Place(faults, name_of(top)).fault("This is a link. Put the files themselves in the pack.")
                return
            Place(faults, name_of(each)).fault("Folders within a pack are not read. Move it up.")


def pack_files(folder: Path, faults: list[Finding]) -> Iterator[Path]:
    """Yields a pack's TOML files. Links are refused, so that a pack can read nothing outside its folder."""
    budget = iter(range(MOST_LOOKED_AT))
    try:
        entries = _listed(folder, budget)
        subfolders = {each for each in entries if each.is_dir()}
    except NotADirectoryError as error:
        raise ContentError(f"{name_of(folder)} is a file. A pack is a folder of .toml files.") from error
    except OSError as error:
        raise ContentError(f"{name_of(folder)} cannot be read: {error.strerror}.") from error
    files = [each for each in entries if each.suffix.lower() == ".toml" and each not in subfolders]
    if len(files) > MOST_FILES:
        raise ContentError(f"{name_of(folder)} has too many files. A pack may have {MOST_FILES}.")
    before = len(faults)
    for each in entries:
        place = Place(faults, name_of(each))
        if each in subfolders:
            _check_subfolder(each, budget, faults)
        elif each in files and each.is_symlink():
            place.fault("This is a link. Put the file itself in the pack.")
        elif each in files:
            yield each
        elif _is_toml(each):
            place.fault("Its name must end in .toml. Take off the .txt.")
    if not files and len(faults) == before:
        raise ContentError(f"{name_of(folder)} has no .toml files in it.")
