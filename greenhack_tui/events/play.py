"""The game itself: its start and end, its dice and its questions."""

from attrs import evolve, frozen

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.state import Debt, Ending, State
from greenhack_tui.model.steps import Step
from greenhack_tui.model.terms import CreatureId


@frozen
class Event:
    def apply(self, state: State) -> State:
        """Some events are only told, and leave the state as it was."""
        return state


@frozen
class Record:
    """An event's place in the log."""

    seq: int
    action: int
    seen: bool
    event: Event


@frozen
class DelveBegan(Event):
    seed: str
    dungeon: str
    debt: Debt
    clock: int
    theme: str

    def apply(self, state: State) -> State:
        return evolve(state, seed=self.seed, dungeon=self.dungeon, debt=self.debt, clock=self.clock, theme=self.theme)


@frozen
class Rolled(Event):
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


@frozen
class Asked(Event):
    waiting: tuple[Step, ...]

    def apply(self, state: State) -> State:
        return evolve(state, waiting=self.waiting)


@frozen
class Answered(Event):
    choice: str

    def apply(self, state: State) -> State:
        return evolve(state, waiting=())


@frozen
class DelveEnded(Event):
    ending: Ending

    def apply(self, state: State) -> State:
        return evolve(state, ending=self.ending)
