"""What the advice remembers from one action to the next."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.state import Setback, State
from greenhack_tui.model.values import evolve

DAYS_REMEMBERED = 20


class SetbackNoted(Event):
    """Something came to nothing. Setbacks older than `DAYS_REMEMBERED` are forgotten."""

    setback: Setback

    def apply(self, state: State) -> State:
        recent = (each for each in state.setbacks if self.setback.day - each.day < DAYS_REMEMBERED)
        return evolve(state, setbacks=(*recent, self.setback))


class HomewardSet(Event):
    """The party set out for the surface, or has arrived or thought better of it."""

    homeward: bool

    def apply(self, state: State) -> State:
        return state.with_march(homeward=self.homeward)
