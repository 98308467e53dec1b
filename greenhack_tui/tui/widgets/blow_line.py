"""A blow on one line, in columns that line up with those of every other blow."""

from greenhack_tui.events.play import Rolled
from greenhack_tui.model.content import Tone
from greenhack_tui.tui.canvas import width_of
from greenhack_tui.views.blow_lines import BlowLine
from greenhack_tui.views.dice_text import faces_text
from greenhack_tui.views.prose import Part

_WITH_VERBS = 94
"""Columns."""
_DICE, _OUTCOME, _DAMAGE, _VERB = 18, 8, 7, 15
_NAMES = 14, 22
"""The least and the most columns that a name is given."""
_NOTES = 15
"""Columns that are kept for the damage dice before the names get more than their least."""
Column = tuple[str, Tone, int]
"""A text, its tone, and the column at which it starts if there is room."""


def _dice(roll: Rolled | None) -> str:
    if not roll:
        return ""
    bonus = f"{roll.bonus:+}" if roll.bonus else ""
    against = "" if roll.target is None else f"vs {roll.target:>2}"
    return f"{roll.dice} {faces_text(roll):>5}{bonus:<3}{against}"


def _columns(blow: BlowLine, width: int) -> list[Column]:
    """Lays a blow out for a width. The notes come last."""
    verbs = width >= _WITH_VERBS
    link = _VERB if verbs else 2
    spare = width - link - _DICE - _OUTCOME - _DAMAGE - _NOTES
    name = min(max(spare // 2, _NAMES[0]), _NAMES[1])
    dice = 2 * name + link
    notes = blow.notes if verbs or not blow.maneuver else (f"to {blow.maneuver}", *blow.notes)
    return [
        (blow.who, Tone.PLAIN, 0),
        (blow.verb if verbs else "→", Tone.QUIET, name),
        (blow.whom, Tone.PLAIN, name + link),
        (_dice(blow.roll), Tone.QUIET, dice),
        (blow.outcome, blow.tone, dice + _DICE),
        (blow.damage.rjust(_DAMAGE - 1) if blow.damage else "", blow.tone, dice + _DICE + _OUTCOME),
        (f"({', '.join(notes)})" if notes else "", Tone.QUIET, dice + _DICE + _OUTCOME + _DAMAGE),
    ]


def _aligned(laid_out: list[Column]) -> list[Part]:
    """Pads each text out to its column. A long name takes room from the other, so that the dice stay in line."""
    starts = [start for _, _, start in laid_out]
    for number in (2, 1):
        starts[number] = min(starts[number], starts[number + 1] - width_of(laid_out[number][0]) - 1)
    parts: list[Part] = []
    used = 0
    for (text, tone, _), start in zip(laid_out, starts, strict=True):
        if text:
            gap = max(start - used, 1) if parts else 0
            padded = " " * gap + text
            parts.append((padded, tone))
            used += width_of(padded)
    return parts


def _length(parts: list[Part]) -> int:
    return sum(width_of(text) for text, _ in parts)


def blow_rows(blow: BlowLine, width: int) -> list[list[Part]]:
    """Returns the blow's line, with a second for notes that do not fit on it. Returns none if it is too narrow."""
    columns = _columns(blow, width)
    if _length(whole := _aligned(columns)) <= width:
        return [whole]
    if _length(short := _aligned(columns[:-1])) > width:
        return []
    notes, tone, _ = columns[-1]
    return [short, [(notes.rjust(width), tone)]]
