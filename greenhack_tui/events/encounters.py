"""Bands: heard, met, paid off and moved about."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Band, DoorState, Lying
from greenhack_tui.model.state import Meeting, State
from greenhack_tui.model.terms import BandId, CreatureId, Mood, PlaceId, Side
from greenhack_tui.model.values import evolve


class CompanyDrawn(Event):
    def apply(self, state: State) -> State:
        return state.with_march(company=True)


class CompanyMissed(Event):
    why: str
    """They are `shut-out`; or in the open there is `none-left`."""

    def apply(self, state: State) -> State:
        return state.with_march(company=False)


class BandArrived(Event):
    """A new band joins the level's wanderers."""

    band: Band
    monsters: tuple[Monster, ...]

    def apply(self, state: State) -> State:
        monsters = {**state.level.monsters, **{monster.id: monster for monster in self.monsters}}
        return state.with_level(bands={**state.level.bands, self.band.id: self.band}, monsters=monsters)


class BandAlerted(Event):
    band: BandId

    def apply(self, state: State) -> State:
        return state.with_band(self.band, alert=True)


class BandHeard(Event):
    who: CreatureId
    band: BandId
    monster: str

    def apply(self, state: State) -> State:
        return state.with_band(self.band, heard=True)


class BandPlaced(Event):
    squares: tuple[tuple[CreatureId, Square], ...]

    def apply(self, state: State) -> State:
        for who, square in self.squares:
            state = state.with_creature(who, at=square, standing=Standing.UP)
        return state


class BandMet(Event):
    band: BandId
    foes: tuple[CreatureId, ...]
    feet: int
    surprised: tuple[Side, ...]
    doing: str

    def apply(self, state: State) -> State:
        return evolve(state, meeting=Meeting(self.band, self.surprised)).with_march(company=False)


class MoodSet(Event):
    band: BandId
    why: Mood
    shifted: bool = False

    def apply(self, state: State) -> State:
        return state.with_band(self.band, mood=self.why)


class Tried(Event):
    """Something the party has tried on a band. All but the `quiet` give the party away."""

    band: BandId
    why: str
    quiet: bool = False

    def apply(self, state: State) -> State:
        state = state.with_band(self.band, tried=(*state.level.bands[self.band].tried, self.why))
        if self.quiet or not state.meeting:
            return state
        surprised = tuple(side for side in state.meeting.surprised if side is Side.PARTY)
        return evolve(state, meeting=Meeting(self.band, surprised, state.meeting.front)).with_band(
            self.band, alert=True
        )


class BandUnderstood(Event):
    band: BandId
    wants: str
    fears: str

    def apply(self, state: State) -> State:
        return state.with_band(self.band, understood=True)


class WareSold(Event):
    band: BandId
    kind: str

    def apply(self, state: State) -> State:
        wares = list(state.level.bands[self.band].wares)
        wares.remove(self.kind)
        return state.with_band(self.band, wares=tuple(wares))


class StandingChanged(Event):
    faction: str
    why: str
    """`better` or `worse`."""

    def apply(self, state: State) -> State:
        standing = state.standing.get(self.faction, 0) + (1 if self.why == "better" else -1)
        return evolve(state, standing={**state.standing, self.faction: standing})


class MonsterLeft(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, standing=Standing.ROUTED)


class TollPaid(Event):
    band: BandId
    silver: int


class MeetingEnded(Event):
    why: str
    band: BandId

    def apply(self, state: State) -> State:
        return evolve(state, meeting=None)


class HoardTaken(Event):
    who: CreatureId
    items: tuple[Item, ...]

    def apply(self, state: State) -> State:
        state = state.with_level(floor=tuple(lying for lying in state.level.floor if lying.item not in self.items))
        return state.with_creature(self.who, carries=(*state.level.monsters[self.who].carries, *self.items))


class BandLeft(Event):
    """It joins the level's wanderers. If it is `satisfied`, it troubles the party no more."""

    band: BandId
    satisfied: bool

    def apply(self, state: State) -> State:
        for monster in state.level.members(self.band):
            if monster.up:
                state = state.with_creature(monster.id, standing=Standing.ROUTED if self.satisfied else Standing.AWAY)
        return state.with_band(self.band, lair=None)


class RoomRestocked(Event):
    place: PlaceId
    band: Band
    monsters: tuple[Monster, ...]
    doors: tuple[Square, ...]
    """Which it shuts behind it."""
    hoard: tuple[Lying, ...] = ()

    def apply(self, state: State) -> State:
        level = state.levels[self.place]
        monsters = {**level.monsters, **{monster.id: monster for monster in self.monsters}}
        bands, layout = {**level.bands, self.band.id: self.band}, level.layout.with_doors(self.doors, DoorState.SHUT)
        listened = level.listened - {self.band.lair}
        return state.with_place(
            evolve(
                level, layout=layout, bands=bands, monsters=monsters, listened=listened, floor=level.floor + self.hoard
            )
        )
