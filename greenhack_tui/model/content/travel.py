"""Ground, mounts, ships, and what is met on land and water."""

from collections.abc import Mapping
from enum import StrEnum

from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.values import Value, field


class Meet(Value):
    """A line of a terrain's encounter table."""

    leader: str = ""
    budget: int = 0
    by_night: str = ""
    """Who leads in the dark, if not the same."""
    feature: str = ""
    """Something by the way, in place of a band."""


class Ground(Value):
    name: str
    text: str
    rough: bool = False
    eased_by: str = ""
    """The tag of what makes it easy going, if each hero has one."""
    lost: int = 2
    """In six."""
    landmark: bool = False
    seen_from: int = 1
    hemmed: bool = False
    """It has no vantage point."""
    fresh: bool = False
    """Skins can be filled."""
    barren: bool = False
    """Scrounging has Disadvantage."""
    litter: Mapping[str, float] = field(default_factory=dict)
    """The share of its maps that each tile covers."""
    table: tuple[Meet, ...] = ()


class MountKind(Value):
    name: str
    text: str
    price: int
    carries: int
    berth: int
    """The slots that it takes on a ship."""
    ridden: bool = False
    hauls: bool = False
    hauled: bool = False
    rations: int = 0
    """What it is, slaughtered."""
    milked: bool = False
    modifiers: tuple[Modifier, ...] = ()
    """On the party's rolls above ground."""
    temper: int = 0
    """The DC to handle it each morning."""
    bites: bool = False
    trains_to: str = ""


class ShipKind(Value):
    name: str
    text: str
    hd: int
    speed: int
    river: int
    """0 if it cannot enter one."""
    slots: int
    crew: tuple[int, int]
    value: int
    guard: int
    """The budget of those who fight for one."""
    wage: int = 1
    beached: bool = False
    carried: bool = False
    deep: bool = False
    sails: bool = True
    oars: bool = True
    artillery: bool = False


class Water(StrEnum):
    RIVER = "river"
    COAST = "coast"
    OCEAN = "ocean"


class Tactic(StrEnum):
    BOARD = "board"
    RAM = "ram"
    BURN = "burn"


class Deal(StrEnum):
    FISH = "fish"
    NEWS = "news"
    MARKET = "market"
    HANDS = "hands"
    PILOT = "pilot"
    PEARLS = "pearls"
    SONG = "song"
    SALVAGE = "salvage"
    WATER = "water"


class Sighting(Value):
    """An entry of the river, coast and ocean tables."""

    name: str
    text: str
    ships: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each water, the kinds that they may be sailing."""
    leader: str = ""
    """Of those who are fought on deck, or who are talked to."""
    reaction: int = 0
    faction: str = ""
    demands: int = 0
    """Per cent of the party's wealth, if they are indifferent. It doubles for each worse mood."""
    tactics: tuple[Tactic, ...] = ()
    """With none, they run."""
    deals: tuple[Deal, ...] = ()
    cargo: int = 0
    """Silver for each of their ship's HD."""
    haunt: str = ""
    """What is found by setting foot on it."""
    blow: Dice | None = None
    """What a monster does to a hull."""
    speed: int = 0
    """A monster's."""
