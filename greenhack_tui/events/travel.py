"""The campaign's days, hexes, sites and stores."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.campaign import Campaign, Visit
from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Level
from greenhack_tui.model.sites import Shelved, Site, SiteId
from greenhack_tui.model.state import Debt, March, State
from greenhack_tui.model.terms import DAY_SECONDS, Side, Situation
from greenhack_tui.model.values import evolve


class CampaignBegan(Event):
    seed: str
    campaign: Campaign
    debt: Debt

    def apply(self, state: State) -> State:
        return evolve(state, seed=self.seed, campaign=self.campaign, debt=self.debt)


class BondSigned(Event):
    """What the party is told of its start, which the world is not part of."""

    debt: Debt
    text: str


class DayBroke(Event):
    day: int

    def apply(self, state: State) -> State:
        return state.with_debt(nights=self.day - 1).with_journey(marched=0, camped=None)


class SetOut(Event):
    to: Hex
    name: str
    why: str
    """`by-land` or `by-sea`."""

    def apply(self, state: State) -> State:
        return state.with_journey(bound=self.to, by_sea=self.why == "by-sea")


class JourneyBegan(Event):
    """The party sets out for a new place. Going on after a stop is not a new journey."""

    decision: str

    def apply(self, state: State) -> State:
        return state.with_journey(began=state.clock, decision=self.decision)


class HexEntered(Event):
    at: Hex
    seconds: int
    afloat: bool
    with_ship: bool

    def apply(self, state: State) -> State:
        journey = state.coast.journey
        state = evolve(
            state, clock=state.clock + self.seconds, phase=Situation.WILDS, campaign=state.coast.moved_to(self.at)
        )
        state = state.with_ship(Side.PARTY, at=self.at) if self.with_ship else state
        return state.with_journey(
            marched=journey.marched + self.seconds,
            afloat=self.afloat,
            # Once it has landed and walked off, the rest of the way is by land.
            by_sea=journey.by_sea and (self.afloat or not journey.afloat),
            portage=journey.portage and not self.afloat,
            galloped=state.day if journey.galloping else journey.galloped,
            bound=None if journey.bound == self.at else journey.bound,
        )


class Crossed(Event):
    """What the party can tell of a hex, lost or not."""

    terrain: str
    why: str = ""
    """`road` or `river`, if it went by one."""


class Transported(Event):
    """The party is carried or washed to a hex of land."""

    at: Hex
    days: int
    why: str

    def apply(self, state: State) -> State:
        state = evolve(state, clock=state.clock + self.days * DAY_SECONDS, phase=Situation.WILDS)
        return evolve(state, campaign=state.coast.moved_to(self.at)).with_journey(
            afloat=False, astray=None, bound=None, portage=False
        )


class Charted(Event):
    hexes: tuple[Hex, ...]

    def apply(self, state: State) -> State:
        return state.with_coast(charted=state.coast.charted.union(self.hexes))


class PlaceLearned(Event):
    place: SiteId
    text: str
    why: str
    """`sighted`, `rumoured` or `told`."""

    def apply(self, state: State) -> State:
        return state.with_coast(known=(*state.coast.known, self.place))


class BearingsTaken(Event):
    astray: int | None

    def apply(self, state: State) -> State:
        return state.with_journey(bearings=state.day, astray=self.astray)


class GotLost(Event):
    pass


class BearingsRegained(Event):
    def apply(self, state: State) -> State:
        return state.with_journey(astray=None, bearings=state.day)


class WatchKept(Event):
    watch: int

    def apply(self, state: State) -> State:
        return state.with_journey(watch=self.watch)


class CampMade(Event):
    clock: int

    def apply(self, state: State) -> State:
        return evolve(state, clock=self.clock).with_journey(camped=self.clock)


class HoursSpent(Event):
    """Time passes off the map. Time spent `working` comes out of the day's march."""

    seconds: int
    why: str

    def apply(self, state: State) -> State:
        marched = state.coast.journey.marched
        if self.why == "working":
            marched += self.seconds
        return evolve(state, clock=state.clock + self.seconds).with_journey(marched=marched)


class Fasted(Event):
    days: int
    """0 once the party has eaten and drunk again."""
    why: str = ""

    def apply(self, state: State) -> State:
        return state.with_journey(hungry=self.days)


class GallopBegan(Event):
    def apply(self, state: State) -> State:
        return state.with_journey(galloping=True)


class EasedOff(Event):
    def apply(self, state: State) -> State:
        return state.with_journey(galloping=False, galloped=0)


class MountBought(Event):
    mount: str

    def apply(self, state: State) -> State:
        return state.with_coast(mounts=(*state.coast.mounts, self.mount))


class MountLost(Event):
    mount: str
    why: str

    def apply(self, state: State) -> State:
        mounts = list(state.coast.mounts)
        mounts.remove(self.mount)
        return state.with_coast(mounts=tuple(mounts))


def _stored(state: State, store: str, items: tuple[Item, ...]) -> State:
    stores = state.coast.stores
    return state.with_coast(stores={**stores, store: (*stores.get(store, ()), *items)})


class ItemsStored(Event):
    """Items go into a store, from packs, the ground or another store."""

    items: tuple[Item, ...]
    store: str
    why: str
    """`baggage`, `hold` or `stash`."""

    def apply(self, state: State) -> State:
        for item in self.items:
            state = state.without_item(item.id)
        return _stored(state, self.store, self.items)


class CargoLoaded(Event):
    items: tuple[Item, ...]
    store: str

    def apply(self, state: State) -> State:
        return _stored(evolve(state, items_made=state.items_made + 1), self.store, self.items)


class CargoLost(Event):
    items: tuple[Item, ...]
    why: str

    def apply(self, state: State) -> State:
        for item in self.items:
            state = state.without_item(item.id)
        return state


class SiteEntered(Event):
    site: Site
    days_away: int

    def apply(self, state: State) -> State:
        shelf, levels = dict(state.shelf), state.levels
        if self.site.id != state.site.id:
            shelf.update({state.site.id: Shelved.of(levels)} if levels and state.site.kept else {})
            levels = shelf.pop(self.site.id).levels if self.site.id in shelf else {}
        levels = {place: _gone_cold(level.at_dawn() if self.days_away else level) for place, level in levels.items()}
        return evolve(state, site=self.site, shelf=shelf, levels=levels, march=March())


def _gone_cold(level: Level) -> Level:
    return evolve(
        level, floor=tuple(evolve(at, item=evolve(at.item, lit=False, guttering=False)) for at in level.floor)
    )


class SiteLeft(Event):
    to: Situation
    visit: Visit | None
    why: str

    def apply(self, state: State) -> State:
        if self.visit:
            state = state.with_coast(visits={**state.coast.visits, state.site.id: self.visit})
        danger = state.clock if self.why == "surfaced" else state.danger
        return evolve(state, phase=self.to, place="", march=March(), meeting=None, danger=danger)
