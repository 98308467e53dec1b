"""The game itself: its start and end, its dice and its questions."""

from enum import IntEnum

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.sites import Site
from greenhack_tui.model.state import Debt, Ending, State
from greenhack_tui.model.steps import Step
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value, evolve


class Change(IntEnum):
    """The most that a kind of event changes. Each includes those before it."""

    DICE = 0
    """The count of rolls."""
    TURNS = 1
    """Whose turn it is, who has acted and struck, what a turn has left, how far a pack has been searched, and how many
    turns a condition has to run."""
    HP = 2
    SQUARES = 3
    """Where creatures stand on the level, which way the party faces, and which squares are mapped."""
    ANYTHING = 4


class Event(Value):
    CHANGES = Change.ANYTHING

    def apply(self, state: State) -> State:
        """Some events are only told, and leave the state as it was."""
        return state


class Record(Value):
    """An event's place in the log."""

    seq: int
    action: int
    seen: bool
    event: Event


class DelveBegan(Event):
    seed: str
    site: Site
    debt: Debt
    clock: int

    def apply(self, state: State) -> State:
        return evolve(state, seed=self.seed, site=self.site, debt=self.debt, clock=self.clock)


class Rolled(Event):
    CHANGES = Change.DICE

    why: str
    dice: Dice
    faces: tuple[int, ...]
    total: int
    chance: float | None = None
    success: bool | None = None
    who: CreatureId | None = None
    against: CreatureId | None = None
    bonus: int = 0
    target: int | None = None
    edge: int = 0

    @property
    def natural(self) -> int:
        return self.total - self.bonus

    def apply(self, state: State) -> State:
        return evolve(state, rolls=state.rolls + 1)


class Asked(Event):
    waiting: tuple[Step, ...]

    def apply(self, state: State) -> State:
        return evolve(state, waiting=self.waiting)


class Answered(Event):
    choice: str

    def apply(self, state: State) -> State:
        return evolve(state, waiting=())


class GameEnded(Event):
    ending: Ending

    def apply(self, state: State) -> State:
        return evolve(state, ending=self.ending)
