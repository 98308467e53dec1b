"""Reads stat blocks from text: a run of fields on one line, or a field to a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from greenhack_tui.content_packs.stat_blocks.block import Block, outside_brackets, plain, stat_of

_SHORT = r"AC|HD|\#? ?AT[TK]?|Att|Atk|Dmg|DMG|Dam|MV|ML|SA|SD|THAC0|THACO|SV|AL|XP|NA|TT"
_LONG = (
    r"armou?r[ ]class|hit[ ]di[c]?e|(?:no\.?|number|\#)[ ](?:of[ ])?attacks|damage(?:/attack)?|move(?:ment)?|speed"
    r"|morale|special(?:[ ](?:attacks|defen[cs]es|abilities))?|attack[ ]bonus|attacks?|hit[ ]points|hp|d"
    r"|(?:no\.?|number)[ ]appearing|saving[ ]throws?|save[ ]as|saves?|treasure(?:[ ]type)?|alignment|frequency"
    r"|intelligence|size|%[ ]in[ ]lair|magic[ ]resistance"
)
_LABEL = re.compile(rf"(?<![\w#])(?:{_SHORT.replace(' ', '[ ]')}|{_LONG})(?![\w'])", re.IGNORECASE | re.VERBOSE)
_ABBREVIATION = re.compile(_SHORT)
_VALUE_FOLLOWS = re.compile(r"\.?(?: ?[:=\t]| [-+\u2212\u2013]?[\d½¼])")
_ALWAYS_A_LABEL = re.compile(
    r"(?:Saving Throws?|Save As|Alignment|Treasure Type|Armou?r Class|Hit Dice)\b|Attacks (?=[^.]{0,80}\0)"
)
"""At the start of a line, these need neither a colon nor a figure after them."""
_COLON_FOLLOWS = re.compile(r"\.? ?:")
_EMPHASIS = re.compile(r"(?<![\d½¼*])\*+|(?<!\w)_+|(?<!_)_+(?!\w)")
_LEAD_IN = re.compile(r"^(?:>\s?|[-•▶►]\s|#{1,6}\s(?!of |att?[: ]|attacks))*(?:name ?:\s?)?", re.IGNORECASE)
_POWER = re.compile(r"([^:.]{1,40}): ?(.+)")
_RULE_OR_FENCE = re.compile(r"[-=:\s]*|(?:```|~~~)\w*")
_WORDS_IN_A_TITLE = 8


class _Line(NamedTuple):
    number: int
    text: str
    before: str
    """What comes before its first label."""
    fields: list[tuple[str, str]]


def _without_markup(line: str) -> str:
    """Strips Markdown and bullets. A gap between columns becomes one tab."""
    line = _EMPHASIS.sub("", line.replace("\\*", "*")).replace("|", "\t")
    cells = (plain(cell) for cell in re.split(r"\s{2,}|\t", line))
    text = "\t".join(filter(None, cells))
    return _LEAD_IN.sub("", text)


def _is_label(match: re.Match[str], text: str) -> bool:
    """Whether the word is used as a label here, and is not part of a value or a sentence."""
    before = text[max(0, match.start() - 2) : match.start()].rstrip(" ")
    if _ABBREVIATION.fullmatch(match[0]) or _COLON_FOLLOWS.match(text, match.end()):
        return True
    if not before and _ALWAYS_A_LABEL.match(text):
        return True
    if before.endswith((",", ";")) and match[0][0].isupper():
        return True
    starts_a_clause = not before or before[-1] in ",;:.\t"
    return (starts_a_clause or match[0].istitle()) and bool(_VALUE_FOLLOWS.match(text, match.end()))


def _read_line(number: int, text: str) -> _Line:
    # As in "Orcs (AC 6, HD 1)", the whole run of fields may be in brackets.
    if (opening := re.search(r"\((?=(?:AC|HD)\b)", text)) and text.rstrip(".").endswith(")"):
        text = f"{text[: opening.start()]}: {text[opening.end() :].rstrip('.')[:-1]}"
    masked = outside_brackets(text)
    labels = [each for each in _LABEL.finditer(masked) if _is_label(each, masked)]
    if not labels:
        return _Line(number, text, "", [])
    ends = [*(each.start() for each in labels[1:]), len(text)]
    fields = [(each[0], text[each.end() : end].strip(" \t:=,;.")) for each, end in zip(labels, ends, strict=True)]
    before, stats = text[: labels[0].start()].strip(" \t:,;.-"), {stat_of(label) for label, _ in fields}
    is_run = bool(stats & {"ac", "hd"}) and len(stats - {""}) > 1
    return _Line(number, text, before, fields if is_run or not before else [])


def _continues(previous: _Line, last: str, line: _Line) -> bool:
    """Whether a line is the rest of a wrapped line of fields, whose last part was `last`."""
    if not line.text or any(stat_of(label) in ("ac", "hd") for label, _ in line.fields if line.before):
        return False
    if last.endswith((",", ";", "/", "+")) or last.count("(") > last.count(")"):
        return True
    if line.fields and not line.before:
        return False
    is_run = len(previous.fields) > 1 and bool(re.search(r"[,;] [A-Z]{2}", line.text))
    return is_run or bool(re.match(r"[a-z\d(\[+×½]", line.text))


def _lines(text: str) -> Iterator[_Line]:
    """Yields the lines that say something, with wrapped fields joined."""
    groups: list[list[_Line]] = []
    for number, raw in enumerate(text.splitlines(), 1):
        bare = _without_markup(raw)
        line = _read_line(number, "" if _RULE_OR_FENCE.fullmatch(bare) else bare)
        group = groups[-1] if groups else []
        if group and _starts_fields(group[0]) and _continues(group[0], group[-1].text, line):
            group.append(line)
        else:
            groups.append([line])
    for first, *rest in groups:
        if rest:
            yield _read_line(first.number, " ".join(each.text for each in (first, *rest)))
        elif first.text:
            yield first


def _starts_fields(line: _Line) -> bool:
    return bool(line.fields or re.search(r": (?:AC|HD) ", line.text))


def _is_title(line: _Line) -> bool:
    text = line.text.removesuffix(":")
    is_sentence = text.endswith((".", "!", "?", ",")) or ":" in text
    return not is_sentence and len(text.split()) <= _WORDS_IN_A_TITLE and any(map(str.isalpha, text))


def _begins_block(line: _Line, block: Block, has_title: bool) -> bool:
    vital = {stat_of(label) for label, _ in line.fields} & {"ac", "hd"}
    if line.before or vital & block.stats.keys():
        return True
    return has_title and bool(vital or {"ac", "hd"} <= block.stats.keys())


def _add_prose(block: Block, lines: list[_Line]) -> None:
    for line in lines:
        if power := _POWER.fullmatch(line.text):
            block.powers.append((plain(power[1]), plain(power[2])))
        elif block.powers and line.text[0].islower():
            name, text = block.powers.pop()
            block.powers.append((name, f"{text} {plain(line.text)}"))
        else:
            block.description.append(plain(line.text))


def read_pasted(text: str, remarks: list[str]) -> list[Block]:
    """Returns the blocks in a text. What comes before the first is told of in `remarks`."""
    blocks: list[Block] = []
    prose: list[_Line] = []
    for line in _lines(text):
        if not line.fields:
            prose.append(line)
            continue
        titles = [] if line.before else [at for at, each in enumerate(prose) if _is_title(each)]
        if not blocks or _begins_block(line, blocks[-1], bool(titles)):
            at = titles[-1] if titles else len(prose)
            if blocks:
                _add_prose(blocks[-1], prose[:at])
            elif at:
                remarks.append(f"The text before line {[*prose, line][at].number} is in no stat block.")
            name, number = (prose[at].text, prose[at].number) if titles else (line.before, line.number)
            blocks.append(Block(plain(name).removesuffix(":"), number))
            prose = prose[at + 1 :]
        _add_prose(blocks[-1], prose)
        prose = []
        for label, value in line.fields:
            blocks[-1].add(label, value)
    if blocks:
        _add_prose(blocks[-1], prose)
    return blocks
