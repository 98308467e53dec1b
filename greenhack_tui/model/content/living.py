"""Life between delves, and house rules."""

from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.values import frozen


@frozen
class HouseRule:
    name: str
    text: str


@frozen
class Lifestyle:
    name: str
    text: str
    price: int
    """Silver a head a night."""
    condition: str = ""
    """What the party wakes with."""
    mends: bool = True
    station: int = 0
    """Per cent on the price of treasure, and half of that on a plea."""


@frozen
class Retainer:
    name: str
    text: str
    price: int
    """For thirty days."""
    modifiers: tuple[Modifier, ...]


@frozen
class GameKind:
    name: str
    sign: int
    """The DC to find it."""
    wary: int
    """To stalk, hit or trap it."""
    rations: int
    trapped: bool = True
    gores: Dice | None = None
