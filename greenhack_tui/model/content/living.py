"""Life between delves, and house rules."""

from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.values import Value


class HouseRule(Value):
    name: str
    text: str


class Lifestyle(Value):
    name: str
    text: str
    price: int
    """Silver a head a night."""
    condition: str = ""
    """What the party wakes with."""
    mends: bool = True
    station: int = 0
    """Per cent on the price of treasure, and half of that on a plea."""


class Retainer(Value):
    name: str
    text: str
    price: int
    """For thirty days."""
    modifiers: tuple[Modifier, ...]


class GameKind(Value):
    name: str
    sign: int
    """The DC to find it."""
    wary: int
    """To stalk, hit or trap it."""
    rations: int
    trapped: bool = True
    gores: Dice | None = None
