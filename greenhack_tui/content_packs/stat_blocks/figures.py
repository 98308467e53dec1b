"""Converts Hit Dice, hit points, Armor Class, speed and morale."""

import re
from typing import NamedTuple

from greenhack_tui.content_packs.stat_blocks.block import Block, Unreadable, quoted
from greenhack_tui.content_packs.type_checks import range_of
from greenhack_tui.model.dice import D6

ASCENDING, DESCENDING = "ascending", "descending"
_AC_SUM, _UNARMORED = 19, 10
"""What a descending AC and its ascending one add up to; and the least that a lone figure is taken to ascend from."""
_HP_A_DIE, _FEET_A_SQUARE, _ROUNDS_A_MOVE, _MOST_INCHES = 4.5, 5, 3, 24
_MORALE = 2, 12
_FRACTION = re.compile(r"[½¼⅓¾⅛]|1 ?/ ?[2348]\b|0?[.,]\d|half|less than|<")
_AMOUNT = re.compile(r"(?:(\d*)d(\d+)(?: ?\+ ?(\d+))?|(\d+)(?: ?- ?(\d+))?)")
_HIT_POINTS = re.compile(rf"{_AMOUNT.pattern}[ *]*(?:hp|hit points?)\b")
_BONUS = re.compile(r"(\d+)(?:d\d+)?\** ?(\+ ?\d+|- ?1)(?![\dd])")
_CONVERTED_DICE = re.compile(rf"(?:{_BONUS.pattern}|\d+)\**(?: ?\({_HIT_POINTS.pattern}\))?")
_RANGE = re.compile(r"(\d+)\** ?(-|to|or) ?(\d+)")
_AC = re.compile(r"((?:[-+] ?)?\d+)(?: ?([\[(/]) ?([-+]?\d+) ?[\])]?)?")
_MODE = r"(?:fl(?:y|ying|ies|ight)?|swim\w*|sw|burrow\w*|climb\w*|glid\w+|leap\w*|jump\w*|webs?|unarmou?red)\b"
_UNIT = r"""''|'|"|ft\b\.?|feet\b|m\b|met(?:er|re)s\b"""
_MOVE = re.compile(
    rf"(?:\b(?P<before>{_MODE}):? ?)?(?P<far>\d+(?:\.\d+)?) ?(?P<unit>{_UNIT})?"
    rf"(?: ?\( ?(?P<near>\d+) ?(?:{_UNIT})? ?\))?(?: ?\(?(?P<after>{_MODE})(?!:? ?\d)\)?)?"
)


def _clamped(block: Block, what: str, value: int, limits: tuple[float, float]) -> int:
    low, high = map(int, limits)
    kept = min(max(value, low), high)
    if kept != value:
        block.remark(f"{what} {value} is outside {low} to {high}, and becomes {kept}.")
    return kept


def _remark_on_rest(block: Block, what: str, text: str, used: re.Match[str]) -> None:
    rest = f"{text[: used.start()]} {text[used.end() :]}".strip(" *,;/.")
    if rest:
        block.remark(f"{what} {quoted(text)}: {quoted(rest)} is left out.")


def _mean(amount: re.Match[str]) -> int:
    count, sides, plus, low, high = amount.groups()
    mean = int(count or 1) * (int(sides) + 1) // 2 + int(plus or 0) if sides else (int(low) + int(high or low)) // 2
    return min(mean, 10**6)


def hit_points(block: Block, hd: int) -> int | None:
    """Returns the block's own hit points; or for Hit Dice such as 2+1, the mean of the game's roll with the bonus."""
    own, dice = block.stats.get("hp", "").lower(), block.stats["hd"].lower()
    limits = 1, range_of("MonsterKind.hp")[1]
    if found := _AMOUNT.search(own):
        _remark_on_rest(block, "Hit points", own, found)
        return _clamped(block, "HP", _mean(found), limits)
    if own:
        block.remark(f"Hit points {quoted(own)} have no figure, and are left out.")
    bonus = _BONUS.match(dice)
    # In "2+1 hp", the 1 is a bonus and not the whole.
    if found := _HIT_POINTS.match(dice) or _HIT_POINTS.search(dice, bonus.end() if bonus else 0):
        return _clamped(block, "HP", _mean(found), limits)
    if not bonus:
        return None
    hp = _clamped(block, "HP", int(hd * D6.mean) + int(bonus[2].replace(" ", "")), limits)
    block.remark(f"Hit Dice {quoted(block.stats['hd'])} give a fixed {hp} HP.")
    return hp


def hit_dice(block: Block) -> int:
    """Returns whole Hit Dice. Raises `Unreadable` if the block has none."""
    if "hd" not in block.stats:
        raise Unreadable("It has no Hit Dice (HD, Hit Dice or hit_dice).")
    text = block.stats["hd"].lower()
    told = f"Hit Dice {quoted(block.stats['hd'])}"
    if _FRACTION.match(text):
        block.remark(f"{told} become 1, the least.")
        return 1
    if points := _HIT_POINTS.match(text):
        dice = max(1, round(_mean(points) / _HP_A_DIE))
        block.remark(f"{told} are hit points, and become {dice}.")
    elif (span := _RANGE.match(text)) and int(span[3]) > int(span[1]):
        dice = int(span[1])
        block.remark(f"{told} are a range: the lowest is taken.")
    elif first := re.match(r"\d+|(?=d\d)", text):
        dice = int(first[0] or 1)
        _remark_on_rest(block, "Hit Dice", text, _CONVERTED_DICE.match(text) or first)
    else:
        raise Unreadable(f"{told} do not begin with a number.")
    return _clamped(block, "HD", dice, range_of("MonsterKind.hd"))


def armor_class(block: Block, lone: str | None) -> int | None:
    """Returns the ascending AC. `lone` is the kind of a lone figure; None decides by its size."""
    text = block.stats.get("ac", "")
    if not (found := _AC.search(text)):
        block.remark(f"{f'AC {quoted(text)} has no figure' if text else 'It has no AC'}, so it is 10+HD.")
        return None
    first = int(found[1].replace(" ", ""))
    if found[3] and (found[2] == "[" or first + int(found[3]) in (_AC_SUM, _AC_SUM + 1)):
        ac = first if first > _UNARMORED and first > int(found[3]) else int(found[3])
    else:
        kind = lone or (ASCENDING if first >= _UNARMORED else DESCENDING)
        ac = first if kind == ASCENDING else _AC_SUM - first
        if not lone:
            other = DESCENDING if kind == ASCENDING else ASCENDING
            block.remark(f"AC {first} is assumed to be {kind}, which gives {ac}. If it is not, add --ac {other}.")
        found = re.search(re.escape(found[1]), text) or found
    _remark_on_rest(block, "AC", text, found)
    return _clamped(block, "AC", ac, range_of("MonsterKind.ac"))


def conviction(block: Block) -> int | None:
    text = block.stats.get("morale", "")
    if not (found := re.search(r"\d+", text)):
        block.remark(f"{f'Morale {quoted(text)} has no figure' if text else 'It has no morale'}, so Conviction is 7.")
        return None
    _remark_on_rest(block, "Morale", text, found)
    return _clamped(block, "Morale", int(found[0]), _MORALE)


class Movement(NamedTuple):
    squares: int | None
    flies: bool


def _feet_a_round(block: Block, move: re.Match[str]) -> float:
    far, unit = min(float(move["far"]), 10**6), move["unit"] or ""
    if move["near"] and int(move["near"]) * _ROUNDS_A_MOVE == far:
        far = int(move["near"])
    elif unit in ('"', "''") or (not unit and far <= _MOST_INCHES and far % 5):
        block.remark(f"Movement {far:g} is read as inches, of which 12 are 40' a Round.")
        return far * 10 / _ROUNDS_A_MOVE
    elif move["near"]:
        block.remark(f"Movement {quoted(move[0])}: the bracketed figure is not a third of the first, and is left out.")
    return far * 10 / 3 if unit.startswith("m") else far


def _is_flight(move: re.Match[str]) -> bool:
    return (move["before"] or move["after"] or "").startswith("fl")


def movement(block: Block) -> Movement:
    """Returns the squares a move, at its flying speed if it has one."""
    text = block.stats.get("speed", "").lower()
    flies = bool(re.search(r"(?<!not )(?<!no )\bfl(?:y|ying|ies|ight)\b", text))
    if not (moves := list(_MOVE.finditer(text))):
        block.remark(f"{f'Movement {quoted(text)} has no figure' if text else 'It has no movement'}, so speed is 5.")
        return Movement(None, flies)
    on_foot = [each for each in moves if not (each["before"] or each["after"])]
    move = next(filter(_is_flight, moves), (on_foot or moves)[0])
    if not _is_flight(move) and (mode := move["before"] or move["after"]):
        block.remark(f"Movement {quoted(mode)} becomes its speed on foot.")
    _remark_on_rest(block, "Movement", text, move)
    feet = _feet_a_round(block, move)
    squares = max(1, round(feet / _FEET_A_SQUARE)) if feet else 0
    return Movement(_clamped(block, "Speed", squares, range_of("MonsterKind.speed")), flies or _is_flight(move))
