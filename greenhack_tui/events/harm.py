"""Damage, Death's Door, recovery and conditions."""

from greenhack_tui.events.play import Change, Event
from greenhack_tui.model.creatures import Condition, Standing
from greenhack_tui.model.deaths import Death
from greenhack_tui.model.grid import Square
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve


class Hurt(Event):
    CHANGES = Change.HP

    who: CreatureId
    amount: int
    blocked: int = 0
    why: str = ""
    """`halved` or `doubled` for its kind, `mortal`, or `soaked` under the `wounds` rule."""

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, hp=max(0, state.creature(self.who).hp - self.amount))


class ClungOn(Event):
    CHANGES = Change.HP

    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, hp=1)


class Downed(Event):
    who: CreatureId
    strength_lost: int

    def apply(self, state: State) -> State:
        lost = state.characters[self.who].strength_lost + self.strength_lost
        kept = tuple(each for each in state.characters[self.who].conditions if each.lasting)
        return state.with_creature(
            self.who, standing=Standing.DOWN, strength_lost=lost, conditions=kept, searched=0, carrying=None
        )


class Died(Event):
    who: CreatureId
    fate: str
    death: Death | None = None

    def apply(self, state: State) -> State:
        state = state.with_creature(
            self.who, standing=Standing.DEAD, hp=0, fate=self.fate, death=self.death, conditions=()
        )
        left = [other for other in state.order if other != self.who]
        # A hireling may march second, but never leads while there is a hero.
        leader = [other for other in left if not state.characters[other].hire][:1]
        return evolve(state, order=tuple(dict.fromkeys([*leader, *left])))


class Slain(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, standing=Standing.DEAD, conditions=()).counting("beaten")


class Subdued(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, standing=Standing.DOWN, conditions=()).counting("beaten")


class Risen(Event):
    who: CreatureId
    hp: int

    def apply(self, state: State) -> State:
        state = state.with_creature(self.who, standing=Standing.UP, hp=self.hp, tricks_used=1)
        return evolve(state, tally=evolve(state.tally, beaten=state.tally.beaten - 1))


class Sapped(Event):
    who: CreatureId
    why: str = ""

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, strength_lost=state.characters[self.who].strength_lost + 1)


class CameRound(Event):
    who: CreatureId
    at: Square

    def apply(self, state: State) -> State:
        for bearer in state.party:
            if bearer.carrying == self.who:
                state = state.with_creature(bearer.id, carrying=None)
        return state.with_creature(self.who, standing=Standing.UP, hp=1, at=self.at)


class Recovered(Event):
    CHANGES = Change.HP

    who: CreatureId
    hp: int

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, hp=state.creature(self.who).hp + self.hp)


class Refreshed(Event):
    """A night's sleep restores HP and Strength, and ends conditions."""

    who: CreatureId
    keeps: tuple[str, ...] = ()
    """The conditions that sleep does not end."""

    def apply(self, state: State) -> State:
        kept = tuple(each for each in state.creature(self.who).conditions if each.kind in self.keeps)
        return state.with_creature(self.who, hp=state.creature(self.who).max_hp, strength_lost=0, conditions=kept)


class ConditionBegan(Event):
    who: CreatureId
    condition: Condition

    def apply(self, state: State) -> State:
        others = ConditionEnded(self.who, self.condition.kind).apply(state).creature(self.who).conditions
        return state.with_creature(self.who, conditions=(*others, self.condition))


class ConditionEnded(Event):
    who: CreatureId
    kind: str

    def apply(self, state: State) -> State:
        conditions = state.creature(self.who).conditions
        return state.with_creature(self.who, conditions=tuple(each for each in conditions if each.kind != self.kind))


class ConditionTold(Event):
    """A condition is about to do its harm."""

    who: CreatureId
    kind: str
