"""Levels, walking, doors, traps and Dungeon Turns."""

from attrs import evolve, frozen

from greenhack_tui.events.play import Event
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import DoorState, Level, Lying
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import TURN_SECONDS, TURNS_AN_HOUR, CreatureId, Pace, PlaceId, Situation


def _with_doors(state: State, squares: tuple[Square, ...], becomes: DoorState) -> State:
    return state.with_level(layout=state.level.layout.with_doors(squares, becomes))


@frozen
class LevelDug(Event):
    level: Level

    def apply(self, state: State) -> State:
        return state.with_place(self.level)


@frozen
class LevelEntered(Event):
    place: PlaceId
    depth: int
    why: str

    def apply(self, state: State) -> State:
        tally = evolve(state.tally, deepest=max(state.tally.deepest, self.depth))
        return evolve(state, place=self.place, phase=Situation.EXPLORING, tally=tally).with_march(room=None)


@frozen
class PartyMoved(Event):
    """The leader steps, and the rest follow in file."""

    to: Square

    def apply(self, state: State) -> State:
        party = state.party
        squares = [self.to, *(hero.at for hero in party if hero.at != self.to)]
        moved = {hero.id: evolve(hero, at=square) for hero, square in zip(party, squares, strict=False)}
        return evolve(state, characters={**state.characters, **moved})


@frozen
class PartyGathered(Event):
    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        for who, square in zip(state.order, self.squares, strict=True):
            state = state.with_creature(who, at=square, standing=Standing.UP)
        return state


@frozen
class Mapped(Event):
    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        return state.with_level(mapped=state.level.mapped.union(self.squares))


@frozen
class PaceSet(Event):
    why: Pace

    def apply(self, state: State) -> State:
        return state.with_march(pace=self.why)


@frozen
class RoomEntered(Event):
    number: int
    room: str
    why: str
    """`explored` with care, `sketched` in haste, `rushed` or `groped` through unmapped, or `crossed` again."""

    def apply(self, state: State) -> State:
        level = state.level
        state = state.with_march(room=self.number)
        if self.number not in level.entered:
            state = state.with_level(entered=level.entered | {self.number}).counting("rooms")
        return (
            state.with_level(explored=level.explored | {self.number}) if self.why in ("explored", "sketched") else state
        )


@frozen
class Hurried(Event):
    def apply(self, state: State) -> State:
        return state.with_march(quarters=state.march.quarters + 1, rests_in_a_row=0)


@frozen
class RepackingBegan(Event):
    def apply(self, state: State) -> State:
        return state.with_march(repacking=True)


@frozen
class TurnPassed(Event):
    why: str

    def apply(self, state: State) -> State:
        march, resting = state.march, self.why == "rest"
        state = evolve(state, clock=(state.clock // TURN_SECONDS + 1) * TURN_SECONDS).counting("turns")
        return state.with_march(
            quarters=0,
            repacking=False,
            rest_due=march.rest_due and not resting,
            turns_since_rest=0 if resting else march.turns_since_rest + 1,
            rests_in_a_row=march.rests_in_a_row + 1 if resting else 0,
        )


@frozen
class RestFellDue(Event):
    def apply(self, state: State) -> State:
        return state.with_march(rest_due=True)


@frozen
class GrewWeary(Event):
    def apply(self, state: State) -> State:
        return state.with_march(weary=True)


@frozen
class WearinessLifted(Event):
    def apply(self, state: State) -> State:
        return state.with_march(weary=False)


@frozen
class DoorOpened(Event):
    at: Square

    def apply(self, state: State) -> State:
        return _with_doors(state, (self.at,), DoorState.OPEN)


@frozen
class DoorsShut(Event):
    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        return _with_doors(state, self.squares, DoorState.SHUT)


@frozen
class DoorUnlocked(Event):
    at: Square

    def apply(self, state: State) -> State:
        return _with_doors(state, (self.at,), DoorState.SHUT)


@frozen
class SecretDoorFound(Event):
    who: CreatureId
    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        return _with_doors(state, self.squares, DoorState.SHUT)


@frozen
class CacheFound(Event):
    who: CreatureId
    item: Item

    def apply(self, state: State) -> State:
        floor = (evolve(at, hidden=False) if at.item.id == self.item.id else at for at in state.level.floor)
        return state.with_level(floor=tuple(floor))


@frozen
class TrapFound(Event):
    who: CreatureId
    at: Square
    trap: str

    def apply(self, state: State) -> State:
        traps = (evolve(trap, found=True) if trap.at == self.at else trap for trap in state.level.traps)
        return state.with_level(traps=tuple(traps))


@frozen
class TrapSprung(Event):
    who: CreatureId
    at: Square
    trap: str

    def apply(self, state: State) -> State:
        return state.with_level(traps=tuple(trap for trap in state.level.traps if trap.at != self.at))


@frozen
class Listened(Event):
    number: int

    def apply(self, state: State) -> State:
        return state.with_level(listened=state.level.listened | {self.number})


@frozen
class LootLeft(Event):
    items: tuple[Item, ...]


@frozen
class Noted(Event):
    """Something the party is told that changes nothing: why a walk stopped, what a rest lacked."""

    why: str


@frozen
class OmenSeen(Event):
    trap: str


@frozen
class FeatureSeen(Event):
    feature: str


@frozen
class ApproachTried(Event):
    who: CreatureId
    id: str
    feature: str
    approach: int
    why: str
    """`done` or `failed`."""
    text: str

    def apply(self, state: State) -> State:
        features = (
            evolve(each, tried=(*each.tried, self.approach)) if each.id == self.id else each
            for each in state.level.features
        )
        return state.with_level(features=tuple(features))


@frozen
class FeatureCleared(Event):
    """What it held is left on the floor, and the passage it blocked is open."""

    id: str

    def apply(self, state: State) -> State:
        level = state.level
        feature = next(each for each in level.features if each.id == self.id)
        doors = tuple(door for door in level.layout.doors if door.at != feature.at)
        return state.with_level(
            layout=evolve(level.layout, doors=doors),
            features=tuple(each for each in level.features if each is not feature),
            floor=(*level.floor, *(Lying(item, feature.at) for item in feature.holds)),
        )


@frozen
class RestPutOff(Event):
    def apply(self, state: State) -> State:
        return state.with_march(rest_due=False, turns_since_rest=TURNS_AN_HOUR - 1)


@frozen
class TimeLost(Event):
    seconds: int
    why: str

    def apply(self, state: State) -> State:
        return evolve(state, clock=state.clock + self.seconds)


@frozen
class Described(Event):
    text: str
