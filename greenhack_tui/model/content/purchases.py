"""What a campaign's party can have built, refitted or forged; and how each kind of town looks."""

from enum import StrEnum

from greenhack_tui.model.values import Value


class Work(StrEnum):
    HALL = "hall"
    """A party has one, in the town where it was bought."""
    ROOM = "room"
    REFIT = "refit"
    """It belongs to the ship, and goes with her."""
    ARMS = "arms"


class Refit(Value):
    """What is added to a ship's listed figures."""

    speed: int = 0
    slots: int = 0
    rowers: int = 0
    """Hands that she needs, and has berths for."""
    steady: int = 0
    """Added to the roll against capsizing."""
    ram: int = 0
    """Dice, when she rams."""
    deep: bool = False
    artillery: bool = False
    least_hd: int = 1


class Purchase(Value):
    name: str
    text: str
    work: Work
    price: int
    sold_in: tuple[str, ...] = ()
    """Kinds of town. With none, any."""
    maker: str = ""
    days: int = 0
    when: str = ""
    item: str = ""
    refit: Refit | None = None
    board: int = 0
    """Silver a head off each night's bill in the hall's town."""
    income: int = 0
    """Silver a day, collected at the hall."""
    mends: bool = False
    carts: bool = False
    """Stashes and finished orders follow the party to any town."""
    scene: str = ""
    """Played on using it, once a week."""


class Street(Value):
    """How a kind of town is drawn, and what its doors are called."""

    name: str
    picture: tuple[str, ...]
    roofs: int
    walls: int
    lights: int
    """Colours, of the terminal's 256. Each `o` and `*` of the picture is a light."""
    inn: str
    hall: str
    market: str
