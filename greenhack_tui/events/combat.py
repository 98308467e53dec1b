"""Rounds, turns, moves and blows."""

from attrs import evolve, frozen

from greenhack_tui.events.play import Event
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.state import Fight, State, Turn
from greenhack_tui.model.steps import Style
from greenhack_tui.model.terms import ROUND_SECONDS, Attribute, BandId, CreatureId, Maneuver, Side


def _fight(state: State) -> Fight:
    assert state.fight
    return state.fight


def _turn(state: State) -> Turn:
    turn = _fight(state).turn
    assert turn
    return turn


@frozen
class FightBegan(Event):
    band: BandId
    foes: tuple[CreatureId, ...]
    surprised: tuple[Side, ...] = ()

    def apply(self, state: State) -> State:
        # What was left behind in an earlier fight is not gathered up after this one.
        state = state.with_level(floor=tuple(evolve(lying, owner=None) for lying in state.level.floor))
        return evolve(state, meeting=None, fight=Fight(self.band, self.foes, self.surprised)).counting("fights")


@frozen
class RoundBegan(Event):
    round: int
    first: CreatureId

    def apply(self, state: State) -> State:
        state = evolve(state, clock=state.clock + ROUND_SECONDS)
        return state.with_fight(round=self.round, acted=(), used=(), named=self.first)


@frozen
class TurnBegan(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_fight(turn=Turn(self.who), named=None)


@frozen
class TurnEnded(Event):
    who: CreatureId
    named: CreatureId | None

    def apply(self, state: State) -> State:
        if conditions := state.creature(self.who).conditions:
            ticked = tuple(evolve(each, turns=each.turns - 1) if each.turns else each for each in conditions)
            state = state.with_creature(self.who, conditions=ticked)
        return state.with_fight(turn=None, named=self.named, acted=(*_fight(state).acted, self.who))


@frozen
class TurnLost(Event):
    who: CreatureId


@frozen
class ActionSpent(Event):
    who: CreatureId
    attribute: Attribute
    sacrificed: tuple[Attribute, ...] = ()
    searching: bool = False

    def apply(self, state: State) -> State:
        turn = _turn(state)
        repeated = self.attribute if self.sacrificed else turn.repeated
        state = state.with_turn(spent=turn.spent + (self.sacrificed or (self.attribute,)), repeated=repeated)
        return state if self.searching else state.with_creature(self.who, searched=0)


@frozen
class UsedThisRound(Event):
    who: CreatureId
    why: str

    def apply(self, state: State) -> State:
        return state.with_fight(used=(*_fight(state).used, (self.who, self.why)))


@frozen
class MoveBegan(Event):
    who: CreatureId
    squares: int

    def apply(self, state: State) -> State:
        return state.with_turn(move=_turn(state).move + self.squares, broke_away=False)


@frozen
class Moved(Event):
    who: CreatureId
    to: Square
    cost: int

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, at=self.to).with_turn(move=_turn(state).move - self.cost)


@frozen
class Displaced(Event):
    """Moved by someone else."""

    who: CreatureId
    to: Square
    why: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, at=self.to)


@frozen
class BrokeAway(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_turn(broke_away=True)


@frozen
class HeldInReach(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_turn(move=0)


@frozen
class Attacked(Event):
    who: CreatureId
    target: CreatureId
    style: Style
    verb: str

    def apply(self, state: State) -> State:
        fight = _fight(state)
        state = state.with_fight(last_blow=fight.round)
        shooting = self.style is Style.SHOT and fight.turn and fight.turn.who == self.who
        return state.with_turn(shots=_turn(state).shots + 1) if shooting else state


@frozen
class ShotStrayed(Event):
    who: CreatureId


@frozen
class Maneuvered(Event):
    who: CreatureId
    target: CreatureId
    why: Maneuver


@frozen
class Disarmed(Event):
    who: CreatureId
    attack: int
    weapon: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, disarmed=(*state.level.monsters[self.who].disarmed, self.attack))


@frozen
class ShieldStripped(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, shieldless=True)


@frozen
class Studied(Event):
    monster: str

    def apply(self, state: State) -> State:
        return evolve(state, studied=state.studied | {self.monster})


@frozen
class TalkedDown(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, talked_down=state.level.monsters[self.who].talked_down + 1)


@frozen
class NerveTested(Event):
    who: CreatureId
    shocks: int

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, shocks_tested=self.shocks)


@frozen
class Routed(Event):
    who: CreatureId
    why: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, standing=Standing.ROUTED, conditions=()).counting("beaten")


@frozen
class Escaped(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, standing=Standing.AWAY)


@frozen
class FightEnded(Event):
    why: str

    def apply(self, state: State) -> State:
        for who in _fight(state).foes:
            state = state.with_creature(who, conditions=())
        for who in state.order:
            state = state.with_creature(who, conditions=(), searched=0)
        return evolve(state, fight=None).with_march(rest_due=True, rests_in_a_row=0, quarters=0)
