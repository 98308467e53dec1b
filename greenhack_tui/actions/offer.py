"""An offer: one thing the player may do, with its cost and odds, or the reason they may not."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING

from greenhack_tui.actions.cost import FREE, Cost
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import HANDS
from greenhack_tui.model.terms import CreatureId, ItemId, Maneuver
from greenhack_tui.model.values import Value, field
from greenhack_tui.table.table import Table

if TYPE_CHECKING:
    from greenhack_tui.referee.campaign.routes import Route

DEEPEST_SLOT = 99
"""The highest slot that may be asked for. Chests and carts add to a pack's fourteen."""
Argument = str | int | Square | list[ItemId]


class Takes(StrEnum):
    TEXT = "text"
    SQUARE = "square"
    SLOT = "slot"
    THINGS = "things"


class Param(Value):
    takes: Takes
    default: Argument
    longest: int = 0
    """For a text, in characters."""
    options: tuple[str, ...] = ()
    """For a text that must be one of these, or for things, the ids that may be listed."""

    def checked(self, name: str, value: object) -> Argument:
        match self.takes, value:
            case Takes.TEXT, str() if self.options:
                if value not in self.options:
                    raise Refusal(f"The {name} must be one of: {', '.join(self.options)}.")
                return value
            case Takes.TEXT, str():
                return plain_text(name, value, self.longest)
            case Takes.SQUARE, [int(x), int(y)] if not isinstance(x, bool) and not isinstance(y, bool):
                return x, y
            case Takes.SLOT, int() if HANDS < value <= DEEPEST_SLOT:
                return value
            case Takes.THINGS, [_, *_] if all(each in self.options for each in value):
                return list(dict.fromkeys(map(str, value)))
        wanted = {
            Takes.TEXT: "a text",
            Takes.SQUARE: "a square, [x, y]",
            Takes.SLOT: f"a slot from 3 to {DEEPEST_SLOT}",
            Takes.THINGS: f"a list of one or more of: {', '.join(self.options)}",
        }
        raise Refusal(f"The {name} must be {wanted[self.takes]}.")


def plain_text(name: str, text: str, longest: int) -> str:
    """What a player typed, fit to be stored and shown on a terminal."""
    text = unicodedata.normalize("NFC", text.strip())
    if not 0 < len(text) <= longest:
        raise Refusal(f"The {name} must be 1 to {longest} characters long.")
    if any(
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or unicodedata.bidirectional(char) in _BIDI
        for char in text
    ):
        raise Refusal(f"The {name} cannot hold control characters.")
    return text


_BIDI = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


class Offer(Value):
    id: str
    """Its kind, then what tells it from others of the kind."""
    label: str
    run: Callable[..., object]
    """Takes the action, given the params by name. It is for `Game.do` alone."""
    cost: Cost = FREE
    chance: float | None = None
    detail: str = ""
    refusal: str | None = None
    warning: str = ""
    """What would be lost by it; screens ask before going on."""
    who: CreatureId | None = None
    target: CreatureId | None = None
    item: ItemId | None = None
    content: str = ""
    """The id of the content that it is about: a ware, an item's kind, a spell, a deed, a feature and so on."""
    variant: str = ""
    """Which form of its kind it is, such as "most" for a repayment or "force" for a maneuver."""
    about: str = ""
    """The id of something else in the game that it is about: a band, a place, a job or the mark of a Boast."""
    maneuver: Maneuver | None = None
    """For an answer after a hit, the maneuver that it offers the foe."""
    number: int | None = None
    """The index of a feature's approach, or the depth of a Boast's mark."""
    cautions: tuple[str, ...] = ()
    """Ids of those of its warnings that logic tells apart, such as "storm"."""
    after_rest: bool = False
    """Whether it is refused only until the party has rested underground."""
    hidden: bool = False
    """Whether it is a choice that does not tell what will come of it. Such a one is never advised."""
    leaves: bool = False
    """Whether it walks away from a scene, and does nothing else. Esc takes it."""
    stakes_the_party: bool = False
    """Whether it is a choice in a scene that openly starts or risks a fight, leaving the dungeon or the game's end."""
    endangers: CreatureId | None = None
    """For a choice in a scene that openly costs or risks HP or a condition for its one maker, that maker."""
    minor: bool = False
    """Whether it is of little use just now. Menus keep such offers behind one row."""
    untargeted_label: str = ""
    """For a spell or brew that is aimed at a creature, its label without the creature's name."""
    route: "Route | None" = None
    """For a journey over charted hexes, the way that it takes."""
    params: Mapping[str, Param] = field(default_factory=dict)
    area: Callable[..., frozenset[Square]] | None = None
    """The squares that it would reach, given its params."""
    odds: Callable[..., float | None] | None = None
    """Its chance, where that depends on its params."""
    verdict: Callable[..., str] | None = None
    """What the referee makes of it, given its params."""
    accepts: Callable[..., bool] | None = None
    """Whether that verdict lets it be taken, given its params."""
    fitted: Callable[..., "Offer | None"] | None = None
    """Itself as it would be shown, given its params; None if they would be refused."""

    @property
    def kind(self) -> str:
        return kind_of(self.id)

    @property
    def likelihood(self) -> float:
        """Its chance; certain if nothing is rolled."""
        return 1 if self.chance is None else self.chance

    def arguments(self, given: Mapping[str, object]) -> dict[str, Argument]:
        if unknown := [name for name in given if name not in self.params]:
            raise Refusal(f"This action takes no {unknown[0][:40]!r}.")
        return {name: param.checked(name, given.get(name, param.default)) for name, param in self.params.items()}


Offers = Iterator[Offer]
Source = Callable[[Table], Offers]


def kind_of(action: str) -> str:
    """Returns the kind of the action with this id."""
    return action.partition(" ")[0]


def percent(chance: float) -> str:
    """Returns a chance as a percentage, which is never 0% or 100% for what is not certain."""
    return f"{min(99, max(1, round(chance * 100))) if 1e-9 < chance < 1 - 1e-9 else round(chance * 100)}%"


def first_true(claims: Mapping[str, object]) -> str | None:
    """Returns the first sentence whose condition holds."""
    return next((text for text, holds in claims.items() if holds), None)


def all_true(claims: Mapping[str, object]) -> str:
    return " ".join(text for text, holds in claims.items() if holds)


def is_needless(table: Table, action: str) -> bool:
    """Whether another action of this one's kind is being taken, so that a source need not make its offer."""
    return action != table.sought and kind_of(action) == kind_of(table.sought)
