"""Telegraphs begun and ended, and the choice to chase foes that flee."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.commitments import Commitment, Cooldown
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId


class Committed(Event):
    who: CreatureId
    commitment: Commitment
    text: str

    def apply(self, state: State) -> State:
        assert state.fight
        others = tuple(each for each in state.fight.commitments if each.who != self.who)
        return state.with_fight(commitments=(*others, self.commitment))


class TelegraphEnded(Event):
    who: CreatureId
    name: str
    why: str
    """`landed`, `missed`, `raised` for an alarm, or what broke it."""
    cooldown: Cooldown

    def apply(self, state: State) -> State:
        fight = state.fight
        assert fight
        return state.with_fight(
            commitments=tuple(each for each in fight.commitments if each.who != self.who),
            cooldowns=(*(each for each in fight.cooldowns if each.until >= fight.round), self.cooldown),
            last_blow=fight.round if self.why == "landed" else fight.last_blow,
        )


class ChaseDecided(Event):
    why: str
    """`chase` or `let-go`."""
    until: int

    def apply(self, state: State) -> State:
        return state.with_fight(chase_until=self.until)
