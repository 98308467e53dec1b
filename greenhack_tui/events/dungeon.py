"""Levels, walking, doors, traps and Dungeon Turns."""

from greenhack_tui.events.play import Change, Event
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square, heading
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Directions, DoorState, Level, Lying
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import TURN_SECONDS, TURNS_AN_HOUR, CreatureId, ItemId, Pace, PlaceId, Situation
from greenhack_tui.model.turn_dice import TURNS_KEPT, TurnDice
from greenhack_tui.model.values import evolve


def _with_doors(state: State, squares: tuple[Square, ...], becomes: DoorState) -> State:
    return state.with_level(layout=state.level.layout.with_doors(squares, becomes))


class LevelDug(Event):
    level: Level

    def apply(self, state: State) -> State:
        return state.with_place(self.level)


class LevelEntered(Event):
    place: PlaceId
    depth: int
    why: str

    def apply(self, state: State) -> State:
        tally = evolve(state.tally, deepest=max(state.tally.deepest, self.depth))
        state = evolve(state, place=self.place, phase=Situation.EXPLORING)
        return state if state.level.ground else evolve(state, tally=tally, danger=state.clock).with_march(room=None)


class PartyMoved(Event):
    """The leader steps, and the rest follow in file."""

    CHANGES = Change.SQUARES

    to: Square

    def apply(self, state: State) -> State:
        party = state.party
        squares = [self.to, *(hero.at for hero in party if hero.at != self.to)]
        moved = {hero.id: evolve(hero, at=square) for hero, square in zip(party, squares, strict=False)}
        march = evolve(state.march, facing=heading(party[0].at, self.to))
        return evolve(state, characters={**state.characters, **moved}, march=march)


class PartyGathered(Event):
    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        for who, square in zip(state.order, self.squares, strict=True):
            state = state.with_creature(who, at=square, standing=Standing.UP)
        return state


class Mapped(Event):
    CHANGES = Change.SQUARES

    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        return state.with_level(mapped=state.level.mapped.union(self.squares))


class DirectionsGiven(Event):
    directions: Directions

    def apply(self, state: State) -> State:
        return state.with_level(directions=(*state.level.directions, self.directions))


class PaceSet(Event):
    why: Pace

    def apply(self, state: State) -> State:
        return state.with_march(pace=self.why)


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


class Hurried(Event):
    def apply(self, state: State) -> State:
        return state.with_march(quarters=state.march.quarters + 1, rests_in_a_row=0)


class RepackingBegan(Event):
    def apply(self, state: State) -> State:
        return state.with_march(repacking=True)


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


class TurnRecorded(Event):
    """Keeps a Turn's dice for the clocks, and counts the Turn against the lights in hand that outlasted it."""

    dice: TurnDice
    burning: tuple[ItemId, ...]

    def apply(self, state: State) -> State:
        march = state.march
        return state.with_march(
            dice=(*march.dice, self.dice)[-TURNS_KEPT:],
            turns_lit={item: march.turns_lit.get(item, 0) + 1 for item in self.burning},
        )


class RestFellDue(Event):
    def apply(self, state: State) -> State:
        return state.with_march(rest_due=True)


class GrewWeary(Event):
    def apply(self, state: State) -> State:
        return state.with_march(weary=True)


class WearinessLifted(Event):
    def apply(self, state: State) -> State:
        return state.with_march(weary=False)


class DoorOpened(Event):
    at: Square

    def apply(self, state: State) -> State:
        return _with_doors(state, (self.at,), DoorState.OPEN)


class DoorsShut(Event):
    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        return _with_doors(state, self.squares, DoorState.SHUT)


class DoorUnlocked(Event):
    at: Square

    def apply(self, state: State) -> State:
        return _with_doors(state, (self.at,), DoorState.SHUT)


class SecretDoorFound(Event):
    who: CreatureId
    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        return _with_doors(state, self.squares, DoorState.SHUT)


class CacheFound(Event):
    who: CreatureId
    item: Item

    def apply(self, state: State) -> State:
        floor = (evolve(at, hidden=False) if at.item.id == self.item.id else at for at in state.level.floor)
        return state.with_level(floor=tuple(floor))


class TrapFound(Event):
    who: CreatureId
    at: Square
    trap: str

    def apply(self, state: State) -> State:
        traps = (evolve(trap, found=True) if trap.at == self.at else trap for trap in state.level.traps)
        return state.with_level(traps=tuple(traps))


class TrapSprung(Event):
    who: CreatureId
    at: Square
    trap: str

    def apply(self, state: State) -> State:
        return state.with_level(traps=tuple(trap for trap in state.level.traps if trap.at != self.at))


class TrapCleared(Event):
    who: CreatureId
    at: Square
    trap: str
    why: str
    """`disarmed`, or `sprung` from afar."""

    def apply(self, state: State) -> State:
        return state.with_level(traps=tuple(trap for trap in state.level.traps if trap.at != self.at))


class Listened(Event):
    number: int

    def apply(self, state: State) -> State:
        return state.with_level(listened=state.level.listened | {self.number})


class LootLeft(Event):
    items: tuple[Item, ...]


class Noted(Event):
    """Something the party is told that changes nothing: why a walk stopped, what a rest lacked."""

    why: str


class OmenSeen(Event):
    trap: str


class FeatureSeen(Event):
    feature: str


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


class RestPutOff(Event):
    def apply(self, state: State) -> State:
        return state.with_march(rest_due=False, turns_since_rest=TURNS_AN_HOUR - 1)


class TimeLost(Event):
    seconds: int
    why: str

    def apply(self, state: State) -> State:
        return evolve(state, clock=state.clock + self.seconds)


class Described(Event):
    text: str
    why: str = ""
