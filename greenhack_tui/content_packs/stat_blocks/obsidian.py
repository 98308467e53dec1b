"""Reads Obsidian notes, whose stats are YAML in a `statblock` fence or in the front matter."""

import re
from collections.abc import Iterator
from textwrap import dedent

import yaml

from greenhack_tui.content_packs.files import DEEPEST
from greenhack_tui.content_packs.stat_blocks.block import Block, Unreadable, plain, printable, quoted, stat_of

LONGEST_YAML = 20_000
_OPENING = re.compile(r"([\s>]*)(?:`{3,}|~{3,}) ?statblock", re.IGNORECASE)
_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]|]{1,200})\]\]")
_ROLLER = re.compile(r"\(`dice:[^`]{1,40}`\)")
_LISTS_OF_POWERS = ("traits", "reactions", "bonus_actions", "legendary_actions")
Fields = list[tuple[str, yaml.Node]]


def _check_bounds(text: str) -> None:
    if len(text) > LONGEST_YAML:
        raise Unreadable(f"Its YAML is over {LONGEST_YAML:,} characters long.")
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        if isinstance(event, yaml.AliasEvent):
            raise Unreadable("Its YAML has an alias (*name). Write the value out.")
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > DEEPEST:
            raise Unreadable(f"Its YAML is nested more than {DEEPEST} deep.")


def _parsed(lines: list[str], first_line: int) -> Fields:
    """Parses YAML to nodes, in which every value is text and a repeated key is kept."""
    text = dedent("\n".join(lines))
    try:
        _check_bounds(text)
        return _fields(yaml.compose(text, yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        problem = printable(str(error.problem))[:100]
        raise Unreadable(f"Its YAML is not well-formed at line {line}: {problem}.") from error
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise Unreadable("Its YAML has a character that is not allowed, such as a control character.") from error


def _fields(node: yaml.Node | None) -> Fields:
    return [(_text(key), value) for key, value in node.value] if isinstance(node, yaml.MappingNode) else []


def _unlinked(text: str) -> str:
    return plain(_ROLLER.sub("", _LINK.sub(r"\1", text)))


def _text(node: yaml.Node) -> str:
    if isinstance(node, yaml.SequenceNode):
        return ", ".join(map(_text, node.value))
    if isinstance(node, yaml.MappingNode):
        return ", ".join(f"{key} {_text(value)}" for key, value in _fields(node))
    return _unlinked(node.value)


def _entries(node: yaml.Node) -> Iterator[tuple[str, str]]:
    """Yields the name and the text of each trait or action in a list."""
    for each in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        fields = {key.lower(): _text(value) for key, value in _fields(each)}
        if "name" in fields:
            yield fields.pop("name"), " ".join(fields.values())
        elif fields:
            yield from fields.items()
        elif text := _text(each):
            yield text, ""


def _fill(block: Block, fields: Fields) -> None:
    has_attacks = any(stat_of(key) == "attacks" and _text(value) for key, value in fields)
    for key, value in fields:
        if key.lower() == "name":
            block.name = _text(value) or block.name
        elif key.lower() in _LISTS_OF_POWERS:
            block.powers += _entries(value)
        elif key.lower() == "description":
            block.description.append(_text(value))
        elif key.lower() == "actions" and not has_attacks:
            block.add("attacks", ", ".join(f"{name} ({text})" for name, text in _entries(value)))
        else:
            block.add(key, _text(value))


def _block(lines: list[str], first_line: int, name: str) -> Block:
    block = Block(name, first_line)
    try:
        _fill(block, _parsed(lines, first_line))
    except Unreadable as error:
        block.fault = str(error)
    return block


def _front_matter(lines: list[str]) -> tuple[int, int]:
    """Returns the indexes of the two lines that enclose the front matter, or (-1, -1)."""
    said = [at for at, line in enumerate(lines) if line.strip()]
    rules = [at for at in said if lines[at].strip() == "---"]
    return (rules[0], rules[1]) if len(rules) > 1 and rules[0] == said[0] else (-1, -1)


def _split(lines: list[str], start: int) -> tuple[list[tuple[int, list[str]]], list[list[str]]]:
    """Returns each fence's first line number and YAML; and the prose before, between and after the fences."""
    fences: list[tuple[int, list[str]]] = []
    prose: list[list[str]] = [[]]
    margin: str | None = None
    for number, line in enumerate(lines[start:], start + 1):
        if margin is None and (opening := _OPENING.fullmatch(line.rstrip())):
            margin = opening[1]
            fences.append((number + 1, []))
            prose.append([])
        elif margin is None:
            prose[-1].append(line)
        elif line.lstrip(" \t>").startswith(("```", "~~~")):
            margin = None
        else:
            fences[-1][1].append(line.removeprefix(margin) if line.strip(" >") else "")
    return fences, prose


def _paragraphs(lines: list[str]) -> list[str]:
    return [text for line in lines if (text := _unlinked(line)) and not text.startswith(("#", "!", ">"))]


def read_note(text: str, remarks: list[str]) -> tuple[list[Block], str]:
    """Returns a note's YAML blocks or, if it has none, its text past the front matter."""
    lines = text.splitlines()
    opening, closing = _front_matter(lines)
    head = _block(lines[opening + 1 : closing] if closing > 0 else [], opening + 2, "")
    fences, prose = _split(lines, closing + 1)
    blocks = [_block(yaml_lines, number, head.name) for number, yaml_lines in fences]
    is_note = any(line.lower().startswith("statblock:") for line in lines[: max(closing, 0)])
    if not blocks:
        # Pasted blocks between two rules look like front matter, but have no name field.
        if not is_note and (head.fault or (head.stats and not head.name)):
            return [], text
        if not (head.fault or head.stats):
            return [], "\n".join([*("" for _ in range(closing + 1)), *prose[0]])
        blocks, prose = [head], [[], prose[0]]
    elif head.fault:
        remarks.append(f"The front matter is not read. {head.fault}")
    else:
        _inherit(blocks[0], head)
    for block, after in zip(blocks, prose[1:], strict=True):
        block.description += _paragraphs(after)
    blocks[0].description += _paragraphs(prose[0])
    return blocks, ""


def _inherit(block: Block, head: Block) -> None:
    """Adds the front matter's fields to a note's first block."""
    for stat, value in head.stats.items():
        if block.stats.setdefault(stat, value) != value:
            block.remark(f"The front matter's {stat}, {quoted(value)}, is left out.")
    block.powers += head.powers
    block.unused += head.unused
    block.description += head.description
