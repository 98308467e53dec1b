"""Reads files of stat blocks, and writes a pack's TOML and a report of what was not converted."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomlkit

from greenhack_tui.content_packs.checking import MOST_ENTRIES
from greenhack_tui.content_packs.files import LARGEST_FILE, name_of
from greenhack_tui.content_packs.loading import installed_tables
from greenhack_tui.content_packs.stat_blocks.block import Block, Unreadable, printable
from greenhack_tui.content_packs.stat_blocks.monsters import convert
from greenhack_tui.content_packs.stat_blocks.obsidian import read_note
from greenhack_tui.content_packs.stat_blocks.pasted import read_pasted
from greenhack_tui.model.errors import ContentError

STANDARD_INPUT = Path("-")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
MOST_LINES = 20_000
_LONGEST_STEM = 34
"""Of an id, which leaves room for a number after it."""


@dataclass
class Import:
    """The monsters converted so far, and the report on them."""

    lone_ac: str | None = None
    entries: dict[str, str] = field(default_factory=dict)
    """Each monster's TOML, by id."""
    report: list[str] = field(default_factory=list)
    failures: int = 0
    """The files and blocks that gave no monster."""
    _blocks: int = 0
    _size: int = 0

    @property
    def toml(self) -> str:
        return "\n".join(self.entries.values())

    def add_text(self, text: str, file: str, title: str = "") -> None:
        """Converts each block in a text. `title` names a lone block that has no name."""
        if len(text.splitlines()) > MOST_LINES:
            self.fail(file, f"It is over {MOST_LINES:,} lines long.")
            return
        # Copying from a web page brings no-break spaces, and copying from a terminal brings colour codes.
        text = _COLOUR_CODE.sub("", text).replace("\xa0", " ")
        remarks: list[str] = []
        blocks, rest = read_note(text, remarks)
        blocks = blocks or read_pasted(rest, remarks)
        if not blocks:
            self.fail(file, "No stat block was found. One needs a name and Hit Dice, as in: Rat: AC 7 [12], HD 1")
        self._blocks += len(blocks)
        if self._blocks > MOST_ENTRIES:
            raise ContentError(f"There are over {MOST_ENTRIES} stat blocks, the most that a pack holds. Import fewer.")
        self.report += [f"{file}: {each}" for each in remarks]
        for block in blocks:
            if title and len(blocks) == 1 and not block.name:
                block.name = title
                block.remark("It has no name, and is named after its file.")
            self._add_block(block, f"{file}:{block.line}: {printable(block.name)[:60]}".removesuffix(": "))

    def fail(self, where: str, why: str) -> None:
        self.failures += 1
        self.report.append(f"{where}: Not converted. {why}")

    def _add_block(self, block: Block, where: str) -> None:
        try:
            fields = convert(block, self.lone_ac)
        except Unreadable as error:
            self.fail(where, str(error))
            return
        key = self._free_id(block, str(fields["name"]))
        self.entries[key] = _as_toml(key, fields)
        self._size += len(self.entries[key].encode()) + 1
        if self._size > LARGEST_FILE:
            raise ContentError(
                f"{where}: The pack passes {LARGEST_FILE:,} bytes here, the most for one file. Import fewer at a time."
            )
        self.report += [where, *(f"  {each}" for each in dict.fromkeys(block.remarks))] if block.remarks else []

    def _free_id(self, block: Block, name: str) -> str:
        stem = "-".join(re.findall(r"[^\W_]+", name.replace("'", "")))[:_LONGEST_STEM].strip("-") or "monster"
        own, key, number = installed_tables()["monsters"], stem, 1
        while key in own or key in self.entries:
            number += 1
            key = f"{stem}-{number}"
        if key != stem:
            holder = "one of the game's own monsters" if stem in own else "an earlier stat block"
            block.remark(f"The id {stem} is taken by {holder}, so this one is {key}.")
        return key


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array.multiline(len(value) > 1 and "name" in value[0])
    return value


def _as_toml(key: str, fields: dict[str, object]) -> str:
    return tomlkit.dumps({"monsters": {key: {name: _inline(value) for name, value in fields.items()}}})


def _text_of(path: Path) -> str:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(LARGEST_FILE + 1)
        elif path.is_dir():
            raise Unreadable(f"It is a folder. Name the notes in it, as in {name_of(path / '*.md')}")
        else:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise Unreadable(f"It is over {LARGEST_FILE:,} bytes long.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise Unreadable(f"It cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise Unreadable("It is not UTF-8 text. Save it as UTF-8.") from error


def import_files(paths: Sequence[Path], lone_ac: str | None) -> Import:
    """Converts the blocks in each file. Raises `ContentError` if together they are more than a pack's file holds."""
    result = Import(lone_ac)
    for path in paths:
        file, title = ("standard input", "") if path == STANDARD_INPUT else (name_of(path), path.stem)
        try:
            result.add_text(_text_of(path), file, title)
        except Unreadable as error:
            result.fail(file, str(error))
    return result
