"""Reads damage, written as dice, a range or a number, as dice that a pack may have."""

import re

from greenhack_tui.content_packs.stat_blocks.block import Block, quoted
from greenhack_tui.content_packs.type_checks import LARGEST_DIE, LARGEST_THROW, MOST_DICE
from greenhack_tui.model.dice import D2, Dice

_NO_DURATION = r"(?!\d| ?(?:turns?|rounds?|levels?|hours?|days?|minutes?)\b| to hit|')"
_DICE = re.compile(rf"(?<![a-z\d])(\d*)d(\d+)(?: ?([+-]) ?(\d+)(?!d?\d| levels?| ?/| per ))?{_NO_DURATION}")
_RANGE = re.compile(rf"(?<![\dd])(\d+)(?: ?- ?| to )(\d+){_NO_DURATION}")
_NUMBER = re.compile(r"^ ?(\d+)(?: ?(?:hit points?|points?|pts?|hp)\b|(?= ?(?:$|[+(]|plus |damage)))")
_USUAL_SIDES = (6, 4, 8, 10, 12, 20, 3, 2)


def _spanning(low: int, high: int) -> Dice:
    """Returns dice that roll from `low` to `high`: usual ones with the least bonus, if any do."""
    fitting = [Dice((high - low) // (sides - 1), sides) for sides in _USUAL_SIDES if (high - low) % (sides - 1) == 0]
    exact = [each for each in fitting if each.count == low]
    best = min(exact or [each for each in fitting if each.count <= low], key=lambda each: each.count, default=None)
    best = best or Dice(1, high - low + 1)
    return Dice(best.count, best.sides, low - best.count)


def about(points: int) -> Dice:
    """Returns dice to stand for a fixed number, since a pack has no fixed amounts."""
    return Dice(1, 3, min(points, LARGEST_THROW - 1) - 2) if points > 1 else D2


def _within_limits(dice: Dice) -> Dice:
    sides = min(max(dice.sides, 2), LARGEST_DIE)
    count = min(max(dice.count, 1), MOST_DICE, LARGEST_THROW // sides)
    return Dice(count, sides, min(max(dice.bonus, -count), LARGEST_THROW - count * sides))


def read_damage(block: Block, text: str) -> tuple[Dice | None, str]:
    """Returns the first damage in a lower-case text, and the text without it."""
    if found := _DICE.search(text):
        bonus = int(found[3] + found[4]) if found[3] else 0
        dice = Dice(int(found[1] or 1), int(found[2]), bonus)
    elif (found := _RANGE.search(text)) and int(found[1]) < int(found[2]):
        dice = _spanning(int(found[1]), int(found[2]))
    elif (found := _NUMBER.search(text)) and int(found[1]):
        dice = about(int(found[1]))
        block.remark(f"Fixed damage {found[1]} becomes {dice}.")
    else:
        return None, text
    if (kept := _within_limits(dice)) != dice:
        block.remark(f"Damage {quoted(found[0])} is outside the limits on dice, and becomes {kept}.")
    return kept, f"{text[: found.start()]} {text[found.end() :]}"
