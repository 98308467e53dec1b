"""Rounds, turns, moves and blows."""

from greenhack_tui.events.play import Change, Event
from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import Trap
from greenhack_tui.model.state import Fight, State, Turn
from greenhack_tui.model.steps import Style
from greenhack_tui.model.terms import ROUND_SECONDS, Attribute, BandId, CreatureId, Maneuver, Side
from greenhack_tui.model.values import evolve


def _fight(state: State) -> Fight:
    assert state.fight
    return state.fight


def _turn(state: State) -> Turn:
    turn = _fight(state).turn
    assert turn
    return turn


def _moved(state: State, who: CreatureId, to: Square) -> State:
    carried = state.characters[who].carrying if who in state.characters else None
    return (state.with_creature(carried, at=to) if carried else state).with_creature(who, at=to)


class FightBegan(Event):
    band: BandId
    foes: tuple[CreatureId, ...]
    surprised: tuple[Side, ...] = ()
    stronghold: bool = False

    def apply(self, state: State) -> State:
        # What was left behind in an earlier fight is not gathered up after this one.
        state = state.with_level(floor=tuple(evolve(lying, owner=None) for lying in state.level.floor))
        fight = Fight(self.band, self.foes, self.surprised)
        return evolve(state, meeting=None, fight=fight, danger=state.clock + 1).counting("fights")


class RoundBegan(Event):
    round: int
    first: CreatureId

    def apply(self, state: State) -> State:
        state = evolve(state, clock=state.clock + ROUND_SECONDS)
        return state.with_fight(round=self.round, acted=(), used=(), named=self.first)


class TurnBegan(Event):
    CHANGES = Change.TURNS

    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_fight(turn=Turn(self.who), named=None)


class TurnEnded(Event):
    CHANGES = Change.TURNS

    who: CreatureId
    named: CreatureId | None

    def apply(self, state: State) -> State:
        if conditions := state.creature(self.who).conditions:
            ticked = tuple(evolve(each, turns=each.turns - 1) if each.turns else each for each in conditions)
            state = state.with_creature(self.who, conditions=ticked)
        return state.with_fight(turn=None, named=self.named, acted=(*_fight(state).acted, self.who))


class TurnLost(Event):
    who: CreatureId
    why: str


class ActionSpent(Event):
    CHANGES = Change.TURNS

    who: CreatureId
    attribute: Attribute
    sacrificed: tuple[Attribute, ...] = ()
    searching: bool = False

    def apply(self, state: State) -> State:
        turn = _turn(state)
        repeated = self.attribute if self.sacrificed else turn.repeated
        state = state.with_turn(spent=turn.spent + (self.sacrificed or (self.attribute,)), repeated=repeated)
        if self.who in state.characters and not self.searching:
            return state.with_creature(self.who, searched=0)
        return state


class UsedThisRound(Event):
    CHANGES = Change.TURNS

    who: CreatureId
    why: str

    def apply(self, state: State) -> State:
        return state.with_fight(used=(*_fight(state).used, (self.who, self.why)))


class MoveBegan(Event):
    CHANGES = Change.TURNS

    who: CreatureId
    squares: int

    def apply(self, state: State) -> State:
        return state.with_turn(move=_turn(state).move + self.squares, broke_away=False)


class Moved(Event):
    CHANGES = Change.SQUARES

    who: CreatureId
    to: Square
    cost: int

    def apply(self, state: State) -> State:
        return _moved(state, self.who, self.to).with_turn(move=_turn(state).move - self.cost)


class Displaced(Event):
    """Moved by someone else."""

    CHANGES = Change.SQUARES

    who: CreatureId
    to: Square
    why: str

    def apply(self, state: State) -> State:
        return _moved(state, self.who, self.to)


class BrokeAway(Event):
    CHANGES = Change.TURNS

    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_turn(broke_away=True)


class HeldInReach(Event):
    CHANGES = Change.TURNS

    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_turn(move=0)


class Attacked(Event):
    CHANGES = Change.TURNS

    who: CreatureId
    target: CreatureId
    style: Style
    verb: str
    why: str = ""
    """The maneuver that it is forcing, if it is."""

    def apply(self, state: State) -> State:
        fight = _fight(state)
        state = state.with_fight(last_blow=fight.round)
        shooting = self.style is Style.SHOT and fight.turn and fight.turn.who == self.who
        return state.with_turn(shots=_turn(state).shots + 1) if shooting else state


class CaughtUnawares(Event):
    who: CreatureId


class ShotStrayed(Event):
    who: CreatureId


class Maneuvered(Event):
    who: CreatureId
    target: CreatureId
    why: Maneuver


class Disarmed(Event):
    who: CreatureId
    attack: int
    weapon: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, disarmed=(*state.level.monsters[self.who].disarmed, self.attack))


class ShieldStripped(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, shieldless=True)


class Studied(Event):
    monster: str

    def apply(self, state: State) -> State:
        return evolve(state, studied=state.studied | {self.monster})


class TalkedDown(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, talked_down=state.level.monsters[self.who].talked_down + 1)


class NerveTested(Event):
    who: CreatureId
    shocks: int

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, shocks_tested=self.shocks)


class Routed(Event):
    who: CreatureId
    why: str

    def apply(self, state: State) -> State:
        standing = Standing.DOWN if self.why == "surrendered" else Standing.ROUTED
        return state.with_creature(self.who, standing=standing, conditions=()).counting("beaten")


class Shouldered(Event):
    who: CreatureId
    target: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.target, at=state.creature(self.who).at).with_creature(
            self.who, carrying=self.target
        )


class SetDown(Event):
    who: CreatureId
    target: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, carrying=None)


class TrapLaid(Event):
    trap: Trap

    def apply(self, state: State) -> State:
        return state.with_level(traps=(*state.level.traps, self.trap))


class TrickPlayed(Event):
    who: CreatureId
    why: str
    target: CreatureId | None = None


class Warned(Event):
    who: CreatureId
    text: str


class MonsterAppeared(Event):
    """Called up by `who`, or split from it."""

    who: CreatureId
    newcomer: Monster
    why: str

    def apply(self, state: State) -> State:
        source = state.level.monsters[self.who]
        hp = source.hp - self.newcomer.hp if self.why == "split" else source.hp
        state = state.with_creature(self.who, hp=hp, tricks_used=source.tricks_used + (self.why != "torn"))
        state = state.with_level(monsters={**state.level.monsters, self.newcomer.id: self.newcomer})
        return state.with_fight(foes=(*_fight(state).foes, self.newcomer.id))


class HelpFetched(Event):
    who: CreatureId
    band: BandId
    round: int

    def apply(self, state: State) -> State:
        state = state.with_creature(self.who, standing=Standing.AWAY, band=self.band, conditions=(), tricks_used=1)
        foes = tuple(each for each in _fight(state).foes if each != self.who)
        return state.with_fight(help_coming=(self.round, self.band), foes=foes)


class HelpArrived(Event):
    foes: tuple[CreatureId, ...]
    fetched: bool = True
    """Whether they are the help that a foe went for. If not, that is still to come."""

    def apply(self, state: State) -> State:
        fight = _fight(state)
        for who in self.foes:
            kind = state.level.monsters[who].kind
            alike = [each.number or 1 for each in state.level.members(fight.band) if each.kind == kind]
            number = max(alike) + 1 if alike else state.level.monsters[who].number
            state = state.with_creature(who, band=fight.band, number=number)
        still_coming = None if self.fetched else fight.help_coming
        return state.with_fight(foes=(*fight.foes, *self.foes), help_coming=still_coming)


class Competence(Event):
    """How a hireling takes this turn."""

    who: CreatureId
    why: str


class Escaped(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, standing=Standing.AWAY)


class FightEnded(Event):
    why: str
    band: BandId

    def apply(self, state: State) -> State:
        for who in _fight(state).foes:
            state = state.with_creature(who, conditions=())
        for who in state.order:
            kept = tuple(each for each in state.characters[who].conditions if each.lasting)
            state = state.with_creature(who, conditions=kept, searched=0, carrying=None)
        state = state.with_level(traps=tuple(trap for trap in state.level.traps if not trap.laid))
        return evolve(state, fight=None).with_march(rest_due=True, rests_in_a_row=0, quarters=0)
