"""A roll, written out."""

from greenhack_tui.events.play import Rolled
from greenhack_tui.model.dice import D6


def faces_text(rolled: Rolled) -> str:
    """Writes the faces that fell: `6+3`; or, with Advantage or Disadvantage, `14/3`, the one that counts first."""
    if rolled.edge:
        return "/".join(map(str, sorted(rolled.faces, reverse=rolled.edge > 0)))
    return ("-" if rolled.dice.less else "+").join(map(str, rolled.faces))


def dice_text(rolled: Rolled) -> str:
    """Writes a roll: `d20 14+1 vs 11`; with Advantage, `d20 14/3+1 vs 11`; opposed, `d6 4+2 against 5`."""
    if rolled.dice.less == rolled.dice.sides == D6.sides:
        return f"d6 {rolled.faces[0]}{f'{rolled.bonus:+}' if rolled.bonus else ''} against {rolled.faces[1]}"
    target = f" vs {rolled.target}" if rolled.target is not None else ""
    if (dice := rolled.dice).keep and not rolled.edge:
        bonus = "".join(f" {each:+}" for each in (dice.bonus, rolled.bonus) if each)
        return f"best {dice.keep} of {dice.count}d{dice.sides}: {','.join(map(str, rolled.faces))}{bonus}{target}"
    return f"{rolled.dice} {faces_text(rolled)}{f'{rolled.bonus:+}' if rolled.bonus else ''}{target}"
