"""What the advice remembers from one action to the next."""

from greenhack_tui.events.play import Event, fact
from greenhack_tui.model.state import Setback, State
from greenhack_tui.model.values import evolve


@fact
class SetbackNoted(Event):
    """Something came to nothing. Only today's setbacks are kept."""

    setback: Setback

    def apply(self, state: State) -> State:
        todays = (each for each in state.setbacks if each.day == self.setback.day)
        return evolve(state, setbacks=(*todays, self.setback))


@fact
class HomewardSet(Event):
    """The party set out for the surface, or has arrived or thought better of it."""

    homeward: bool

    def apply(self, state: State) -> State:
        return state.with_march(homeward=self.homeward)
