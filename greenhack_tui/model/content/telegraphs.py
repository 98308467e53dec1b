"""Telegraphs: what a monster commits to on one turn and carries out on its next."""

from enum import StrEnum

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Save
from greenhack_tui.model.values import Value


class Shape(StrEnum):
    BLAST = "blast"
    """The squares within `size` of one that is within `range`."""
    RING = "ring"
    """The squares within `size` of the monster."""
    LINE = "line"
    """A straight charge of up to `range` squares, which carries the monster along."""
    CONE = "cone"
    """A quarter circle of `range` squares from the monster."""
    CHANT = "chant"
    """No squares: it falls on every character within `range`. Any wound breaks it."""
    ALARM = "alarm"
    """A run to a way out, to bring another band."""


class Telegraph(Value):
    name: str
    warning: str
    """What the monster is seen to do as it commits. It follows the monster's name: "lowers its head"."""
    shape: Shape
    range: int = 6
    size: int = 1
    damage: Dice | None = None
    deals: str = ""
    save: Save = Save.DODGING
    """Passing it halves the damage, and avoids the condition and the push."""
    condition: str = ""
    turns: int | None = None
    push: int = 0
    """Squares."""
    monster: str = ""
    """What it calls up as it lands."""
    cooldown: int = 1
    """The Rounds after the one in which it lands or is broken before it can be begun again."""
    stopped_by: tuple[str, ...] = ()
    """Kinds of damage and tags of items that break it."""
