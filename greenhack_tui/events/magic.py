"""Casting, and what only magic does to the world."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Band, Plan
from greenhack_tui.model.state import Meeting, State
from greenhack_tui.model.terms import BandId, CreatureId, PlaceId, Side
from greenhack_tui.model.values import evolve


class SpellBegun(Event):
    who: CreatureId
    spell: str

    def apply(self, state: State) -> State:
        state = state.with_creature(self.who, last_spell=self.spell)
        return state.with_fight(last_blow=state.fight.round) if state.fight else state


class SpellTookHold(Event):
    who: CreatureId
    spell: str


class BrewUsed(Event):
    who: CreatureId
    brew: str


class MishapStruck(Event):
    who: CreatureId
    mishap: str


class SpentForTheDay(Event):
    who: CreatureId
    what: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, spent=(*state.creature(self.who).spent, self.what))


class TomeSpent(Event):
    item: Item

    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, spent=True))


class Dawned(Event):
    """What can be done once a day can be done again."""

    def apply(self, state: State) -> State:
        for each in state.party:
            pack = each.pack
            for item in (item for item in each.pack if item.spent):
                pack = pack.replacing(evolve(item, spent=False))
            state = state.with_creature(each.id, spent=(), pack=pack)
        return (
            evolve(state, levels={place: level.at_dawn() for place, level in state.levels.items()})
            if state.place
            else state
        )


class GroundShaped(Event):
    squares: tuple[Square, ...]
    tile: str

    def apply(self, state: State) -> State:
        layout = state.level.layout
        rows = tuple(
            "".join(self.tile if (x, y) in self.squares else tile for x, tile in enumerate(row))
            for y, row in enumerate(layout.plan.rows)
        )
        return state.with_level(layout=evolve(layout, plan=Plan(rows, layout.plan.rooms)))


class Withered(Event):
    def apply(self, state: State) -> State:
        return state.with_level(withered=True)


class StrengthRestored(Event):
    who: CreatureId
    still_lost: int = 0

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, strength_lost=self.still_lost)


class Appraised(Event):
    item: Item
    value: int

    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, value=self.value, appraised=True))


class DebtForgiven(Event):
    silver: int

    def apply(self, state: State) -> State:
        return state.owing(-self.silver)


class BandLulled(Event):
    band: BandId
    doing: str

    def apply(self, state: State) -> State:
        meeting = Meeting(self.band, (Side.FOES,), state.meeting.front if state.meeting else None)
        return evolve(state, meeting=meeting).with_band(self.band, doing=self.doing, alert=False)


class DoubleLoosed(Event):
    """On this level: newly made, or having followed the party `from_place`."""

    band: Band
    double: Monster
    from_place: PlaceId | None = None

    def apply(self, state: State) -> State:
        if self.from_place:
            left = state.levels[self.from_place]
            monsters = {who: each for who, each in left.monsters.items() if who != self.double.id}
            bands = {key: band for key, band in left.bands.items() if key != self.band.id}
            state = state.with_place(evolve(left, monsters=monsters, bands=bands))
        level = state.level
        return state.with_level(
            bands={**level.bands, self.band.id: self.band}, monsters={**level.monsters, self.double.id: self.double}
        )


class Rested(Event):
    """The party counts as rested, with no time spent."""

    def apply(self, state: State) -> State:
        return state.with_march(rest_due=False, turns_since_rest=0)
