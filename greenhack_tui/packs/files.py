"""Reads a player's TOML and JSON, within limits."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import tomli

from greenhack_tui.model.errors import ContentError
from greenhack_tui.packs.faults import Place, shown
from greenhack_tui.packs.loading import Tables

LARGEST_FILE, MOST_FILES, DEEPEST = 500_000, 40, 10
_MOST_LOOKED_AT = 1000
_CURLY = "\u201c\u201d\u2018\u2019"


def name_of(path: Path) -> str:
    return str(path) if str(path).isprintable() else shown(str(path))


def _check_bounds(value: object, room: int = DEEPEST) -> None:
    if room < 0:
        raise RecursionError
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError("a number is too long")
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _check_bounds(each, room - 1)


def _hint(error: tomli.TOMLDecodeError) -> str:
    line = error.doc.split("\n")[error.lineno - 1]
    if any(mark in line for mark in _CURLY):
        return 'Use straight quotes ("), not the curly ones of a word processor.'
    if "\xa0" in line:
        return "It has a no-break space in it. Type a plain one."
    if "Invalid value" in error.msg:
        return 'Text and dice go in quotes, as in "d6"; true and false are in lower case.'
    if "overwrite" in error.msg or "twice" in error.msg:
        return "It is given twice."
    if line.startswith("[") and not line.isascii():
        return 'An id with accents goes in quotes, as in [monsters."géant"].'
    return "A heading is [kind.id], with no spaces; any other line is field = value."


def parsed(path: Path, faults: list[str]) -> Tables | None:
    """JSON if it is named so, and otherwise TOML."""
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
    except ValueError as error:
        place.fault(f"It is not well-formed: {str(error)[:100]}.")
    return None


def pack_files(folder: Path, faults: list[str]) -> Iterator[Path]:
    """Links are not followed, so that a pack can read nothing outside its folder."""
    try:
        entries = sorted(each for each in islice(folder.iterdir(), _MOST_LOOKED_AT) if not each.name.startswith("."))
    except NotADirectoryError as error:
        raise ContentError(f"{name_of(folder)} is a file. A pack is a folder of .toml files.") from error
    except OSError as error:
        raise ContentError(f"{name_of(folder)} cannot be read: {error.strerror}.") from error
    files = [each for each in entries if each.suffix.lower() == ".toml"]
    if len(files) > MOST_FILES or len(entries) == _MOST_LOOKED_AT:
        raise ContentError(f"{name_of(folder)} has too many files. A pack may have {MOST_FILES}.")
    before = len(faults)
    for each in entries:
        place = Place(faults, name_of(each))
        if each.name.lower().endswith(".toml.txt"):
            place.fault("Its name must end in .toml. Take off the .txt.")
        elif each.is_symlink() and each in files:
            place.fault("This is a link. Put the file itself in the pack.")
        elif not each.is_symlink() and each.is_dir() and next(each.glob("*.toml"), None):
            place.fault("Folders within a pack are not read. Move its files up.")
        elif each in files:
            yield each
    if not files and len(faults) == before:
        raise ContentError(f"{name_of(folder)} has no .toml files in it.")
