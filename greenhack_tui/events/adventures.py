"""What happens only in an adventure."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId


class CorridorEntered(Event):
    """The party comes to a keyed corridor for the first time."""

    id: str
    name: str
    text: str

    def apply(self, state: State) -> State:
        return state.with_story(begun=state.story.begun | {self.id})


class CorridorSceneCued(Event):
    """A corridor has had one of its scenes."""

    id: str

    def apply(self, state: State) -> State:
        return state.with_story(begun=state.story.begun | {self.id})


class WagerSettled(Event):
    """In a game with no debt, a Boast's stake is points of the score."""

    who: CreatureId
    points: int
    why: str
    """`won` or `lost`."""

    def apply(self, state: State) -> State:
        change = self.points if self.why == "won" else -self.points
        return state.with_creature(self.who, wagers=state.characters[self.who].wagers + change)
