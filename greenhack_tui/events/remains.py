"""A party that was lost in an earlier game."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from greenhack_tui.model.setup import Cairn
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve


class RemainsLaid(Event):
    cairn: Cairn
    items: tuple[Item, ...]

    def apply(self, state: State) -> State:
        floor = (*state.level.floor, *(Lying(item, self.cairn.at) for item in self.items))
        return evolve(state, cairn=self.cairn).with_level(floor=floor)


class RemainsFound(Event):
    names: str
    boaster: str
    why: str
    """`boast` if one of them has left a Boast that can be taken up."""

    def apply(self, state: State) -> State:
        assert state.cairn
        return evolve(state, cairn=evolve(state.cairn, found=True))


class BoastInherited(Event):
    who: str
    boaster: str

    def apply(self, state: State) -> State:
        assert state.cairn
        return evolve(state, cairn=evolve(state.cairn, inherited=True))
