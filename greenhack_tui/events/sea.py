"""Wind, ships, strangers on the water, and naval Rounds. A `side` says whose ship."""

from typing import Unpack

from greenhack_tui.events.play import Event
from greenhack_tui.model.campaign import Battle, Range, Ship, Stranger, Weather
from greenhack_tui.model.changes import BattleChanges, StrangerChanges
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import NAVAL_ROUND_SECONDS, Mood, Side, Situation
from greenhack_tui.model.values import evolve


def _ship(state: State, side: Side) -> Ship:
    ship = state.coast.ship_of(side)
    assert ship
    return ship


def _with_battle(state: State, **changes: Unpack[BattleChanges]) -> State:
    assert state.coast.battle
    return state.with_coast(battle=evolve(state.coast.battle, **changes))


def _with_stranger(state: State, **changes: Unpack[StrangerChanges]) -> State:
    assert state.coast.stranger
    return state.with_coast(stranger=evolve(state.coast.stranger, **changes))


class WindBlew(Event):
    weather: Weather

    def apply(self, state: State) -> State:
        return state.with_coast(weather=self.weather)


class WeatherTold(Event):
    why: str
    """A strength, or `warning`."""
    toward: str


class StormRidden(Event):
    def apply(self, state: State) -> State:
        return state.with_journey(weathered=state.day)


class Capsized(Event):
    pass


class ShipGained(Event):
    vessel: Ship
    ship: str
    why: str

    def apply(self, state: State) -> State:
        return state.with_coast(ship=evolve(self.vessel, at=state.coast.at)).with_journey(rowing=False, portage=False)


class ShipLost(Event):
    name: str
    why: str
    """`sold` or `sunk`."""

    def apply(self, state: State) -> State:
        return state.with_coast(ship=None).with_journey(rowing=False, portage=False, by_sea=False)


class CrewChanged(Event):
    crew: int
    navigator: bool
    why: str

    def apply(self, state: State) -> State:
        return state.with_ship(Side.PARTY, crew=self.crew, navigator=self.navigator, unpaid=False)


class CrewPaid(Event):
    silver: int
    why: str
    """`paid` or `unpaid`."""

    def apply(self, state: State) -> State:
        return state.with_ship(Side.PARTY, unpaid=self.why == "unpaid")


class RigChanged(Event):
    why: str
    """`oars` or `sails`."""

    def apply(self, state: State) -> State:
        return state.with_journey(rowing=self.why == "oars")


class PortageChanged(Event):
    why: str
    """`lifted` or `set-down`."""

    def apply(self, state: State) -> State:
        return state.with_journey(portage=self.why == "lifted")


class HullMended(Event):
    hp: int

    def apply(self, state: State) -> State:
        return state.with_ship(Side.PARTY, hp=_ship(state, Side.PARTY).hp + self.hp)


class Sighted(Event):
    stranger: Stranger
    sighting: str
    text: str

    def apply(self, state: State) -> State:
        return evolve(state, phase=Situation.SIGHTING).with_coast(stranger=self.stranger)


class StrangerMoved(Event):
    why: Mood

    def apply(self, state: State) -> State:
        return _with_stranger(state, mood=self.why)


class StrangerTried(Event):
    why: str

    def apply(self, state: State) -> State:
        assert state.coast.stranger
        return _with_stranger(state, tried=(*state.coast.stranger.tried, self.why))


class StrangerFled(Event):
    name: str

    def apply(self, state: State) -> State:
        return _with_stranger(state, fleeing=True)


class StrangerGone(Event):
    name: str
    why: str

    def apply(self, state: State) -> State:
        state = state.with_coast(stranger=None)
        return state if state.coast.battle else evolve(state, phase=state.coast_phase)


class BattleJoined(Event):
    range: Range
    why: str

    def apply(self, state: State) -> State:
        return evolve(state, phase=Situation.NAVAL).with_coast(battle=Battle(self.range))


class NavalRoundBegan(Event):
    round: int
    order: tuple[Side, ...]
    """Empty if the Round has gone on a fight on deck."""
    why: str

    def apply(self, state: State) -> State:
        if self.order:
            state = evolve(state, clock=state.clock + NAVAL_ROUND_SECONDS)
        return _with_battle(state, round=self.round, waiting=self.order, steered=False)


class NavalTurnEnded(Event):
    def apply(self, state: State) -> State:
        assert state.coast.battle
        return _with_battle(state, waiting=state.coast.battle.waiting[1:])


class Steered(Event):
    """The party's helm order."""

    why: str

    def apply(self, state: State) -> State:
        return _with_battle(state, steered=True, running=self.why == "flee", beached=self.why == "beach")


class RangeChanged(Event):
    range: Range
    why: str

    def apply(self, state: State) -> State:
        return _with_battle(state, range=self.range)


class ShipAttacked(Event):
    side: Side
    """Whose ship it is made on."""
    name: str
    """The attacker's."""
    why: str

    def apply(self, state: State) -> State:
        assert state.coast.battle
        now = state.coast.battle.round
        state = _with_battle(state.with_ship(self.side, saving=None), last_blow=now)
        return _with_battle(state, attacked=now) if self.side is Side.PARTY else state


class _ShipEvent(Event):
    side: Side
    name: str


class HullHurt(_ShipEvent):
    amount: int
    why: str = ""

    def apply(self, state: State) -> State:
        return state.with_ship(self.side, hp=max(0, _ship(state, self.side).hp - self.amount))


class FireChanged(_ShipEvent):
    dice: int
    why: str

    def apply(self, state: State) -> State:
        return state.with_ship(self.side, fire=self.dice)


class Sinking(_ShipEvent):
    rounds: int
    why: str
    """`begun`, `faster`, or `on` as a Round passes."""

    def apply(self, state: State) -> State:
        return state.with_ship(self.side, sinking=self.rounds)


class Saving(_ShipEvent):
    rounds: int | None
    why: str
    """`begun`, `on` or `failed`."""

    def apply(self, state: State) -> State:
        return state.with_ship(self.side, saving=self.rounds)


class ShipSaved(_ShipEvent):
    def apply(self, state: State) -> State:
        return state.with_ship(self.side, sinking=None, saving=None, hp=max(1, _ship(state, self.side).hp))


class ShipDoomed(_ShipEvent):
    """The try at saving her has failed."""

    def apply(self, state: State) -> State:
        return state.with_ship(self.side, saving=None, doomed=True)


class EngineBroke(_ShipEvent):
    def apply(self, state: State) -> State:
        assert state.coast.battle
        return _with_battle(state, broken_engines=(*state.coast.battle.broken_engines, self.side))


class DeckLeft(Event):
    """What is left of a monster's HP, or of a ship's crew, goes back to the naval Rounds."""

    hp: int
    crew: int

    def apply(self, state: State) -> State:
        return _with_battle(state.with_ship(Side.FOES, hp=self.hp, crew=self.crew), waiting=())


class PrizeWon(Event):
    name: str
    why: str
    """`ship` or `monster`."""


class BattleEnded(Event):
    def apply(self, state: State) -> State:
        return evolve(state, phase=state.coast_phase).with_coast(battle=None, stranger=None)
