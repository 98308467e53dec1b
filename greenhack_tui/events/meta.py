"""What is about the game and not in it: its setup, notes, undoing, who took an action, and dice thrown by hand."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.setup import Setup, Throw
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve


class GameSetUp(Event):
    setup: Setup

    def apply(self, state: State) -> State:
        return evolve(state, setup=self.setup)


class Branched(Event):
    def apply(self, state: State) -> State:
        return evolve(state, setup=evolve(state.setup, branch=True))


class NoteWritten(Event):
    text: str


class Undone(Event):
    """The one event that the store interprets: folding skips all that came after event `back_to`."""

    undone: int
    """The number of the action."""
    back_to: int


class Glimpsed(Event):
    """An action has shown the party something that no other event of it records."""


class DiceCalled(Event):
    throw: Throw

    def apply(self, state: State) -> State:
        return evolve(state, throw=self.throw)


class DiceThrown(Event):
    """The player has thrown the last dice that an action was waiting for."""

    def apply(self, state: State) -> State:
        return evolve(state, throw=None)


class TakenBy(Event):
    """At a shared table, the first event of every action: the player who took it."""

    player: str
    name: str
    suggested: bool = False
    """The suggested turn was taken for them."""
