"""What a game was begun with, besides its seed; and a roll that waits on the player's own dice."""

from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Difficulty
from greenhack_tui.model.values import Value


class Remains(Value):
    """What a party that was lost in an earlier game left."""

    names: tuple[str, ...]
    fate: str
    items: tuple[str, ...]
    silver: int
    boaster: str = ""
    deed: str = ""
    bonus: str = ""


class Cairn(Value):
    """Where an earlier party's remains lie in this game."""

    site: str
    depth: int
    at: Square
    found: bool = False
    inherited: bool = False


class Setup(Value):
    brought: str = ""
    """The player's packs and adventure, as JSON tables to lay over the installed content."""
    real_dice: bool = False
    remains: Remains | None = None
    branch: bool = False
    rules: tuple[str, ...] = ()
    """House rules."""
    difficulty: Difficulty = Difficulty.NORMAL
    practice: bool = False
    """Begun by typing the seed of a daily delve, and so not the one try at it."""
    seed_given: bool = False
    """The seed looks like one that the game draws, but the player typed it."""
    rolls_in_turn: bool = False
    """The heroes take turns to roll for initiative. Otherwise the one in front always rolls."""

    @property
    def scored(self) -> bool:
        return not (self.real_dice or self.branch or self.practice)


class Throw(Value):
    action: str
    given: str
    """Its params, as JSON."""
    faces: tuple[int, ...]
    """Thrown for it so far."""
    count: int
    sides: int
    asked: str
    told: tuple[str, ...]
    """What has come of the action since the last dice were thrown."""
