"""What changes in a campaign: where the party is, what it knows and owns, and what it has promised."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum

from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.items import Item
from greenhack_tui.model.sites import SiteId
from greenhack_tui.model.terms import ItemId, Mood, Side
from greenhack_tui.model.values import Value, evolve, field
from greenhack_tui.model.world import Place, World

BAGGAGE, HOLD = "baggage", "hold"
"""Stores. A town's stash is kept under the town's id."""


class Wind(StrEnum):
    CALM = "calm"
    LIGHT = "light"
    STRONG = "strong"
    STORM = "storm"


class Gait(StrEnum):
    FOOT = "foot"
    WAGON = "wagon"
    HORSEBACK = "horseback"
    RIDDEN_TO_DEATH = "ridden-to-death"
    BURDENED = "burdened"
    """On foot, with a boat or something else unwieldy."""


class Range(IntEnum):
    ALONGSIDE = 0
    BOWSHOT = 1
    FAR = 2


class Weather(Value):
    wind: Wind = Wind.CALM
    toward: int = 0
    days: int = 0
    """The days that this strength has left, today among them."""
    coming: Wind = Wind.CALM

    @property
    def storm_tomorrow(self) -> bool:
        return self.days == 1 and self.coming is Wind.STORM


class Ship(Value):
    kind: str
    """Empty for a monster, which has HP and nothing else."""
    name: str
    hp: int
    max_hp: int
    at: Hex = (0, 0)
    crew: int = 0
    """Besides the party."""
    navigator: bool = False
    unpaid: bool = False
    fire: int = 0
    """Dice."""
    sinking: int | None = None
    """Rounds left."""
    saving: int | None = None
    """Rounds left of half the crew's work to save her."""
    doomed: bool = False
    """The one try at saving her has failed."""
    refits: tuple[str, ...] = ()


class Stranger(Value):
    """What has been sighted on the water."""

    kind: str
    ship: Ship | None = None
    mood: Mood = Mood.INDIFFERENT
    tried: tuple[str, ...] = ()
    fleeing: bool = False


class Battle(Value):
    range: Range = Range.FAR
    round: int = 0
    waiting: tuple[Side, ...] = ()
    """Yet to act this Round, in order."""
    steered: bool = False
    running: bool = False
    """The party's last helm order was to get away."""
    beached: bool = False
    attacked: int = -9
    """The Round in which the party's ship was last attacked."""
    last_blow: int = 0
    broken_engines: tuple[Side, ...] = ()


class Journey(Value):
    """The party's progress through the days."""

    marched: int = 0
    """Seconds of today's travel."""
    watch: int = -1
    """The last twelve hours for which an encounter was rolled, counted from the first dawn."""
    bearings: int = 0
    """The last day on which getting lost was rolled for."""
    weathered: int = 0
    """The last day on which capsizing was rolled for."""
    astray: int | None = None
    """While the party is lost, its heading."""
    bound: Hex | None = None
    by_sea: bool = False
    afloat: bool = False
    """The last hex was sailed into."""
    galloping: bool = False
    galloped: int = 0
    """The last day on which the present horses were ridden to death."""
    rowing: bool = False
    portage: bool = False
    laden: bool = False
    """The animals may be loaded double."""
    evening: str = ""
    """What the hours of making camp go on instead."""
    camped: int | None = None
    """The time at which tonight's camp was made."""
    hungry: int = 0
    """Days."""
    began: int = 0
    """The time at which the party first set out for where it is bound."""
    decision: str = ""
    """The moment of the scene that this journey is to hold, if it is long enough for one."""

    @property
    def lost(self) -> bool:
        return self.astray is not None


class Visit(Value):
    day: int
    left: int = 0
    """The silver that was still there."""
    held: bool = False
    """Its stronghold, or a haunt's band, was still there."""


class Job(Value):
    id: str
    kind: str
    text: str
    place: SiteId
    faction: str
    silver: int
    day: int
    due: int
    load: ItemId = ""
    done: bool = False
    giver: str = ""
    stops: tuple[SiteId, ...] = ()
    """Where it leads after `place`."""
    stage: int = 0
    """How many stops are behind it."""
    room: int | None = None
    """The room of the first level that is to be found."""
    fighting: bool = False
    """It goes on if the fight at hand is won, and otherwise fails."""


class Holding(Value):
    """A hall, a room or an order of arms that has been paid for."""

    town: SiteId
    ready: int
    drawn: int
    """The day up to which its income has been had."""
    finished: bool = False
    """The party has been told that it is ready."""
    collected: bool = False


class Campaign(Value):
    world: World
    at: Hex
    charted: frozenset[Hex] = frozenset()
    known: tuple[SiteId, ...] = ()
    """Places seen or heard of."""
    trodden: frozenset[str] = frozenset()
    """Isles."""
    visits: Mapping[SiteId, Visit] = field(default_factory=dict)
    journey: Journey = Journey()
    weather: Weather = Weather()
    ship: Ship | None = None
    mounts: tuple[str, ...] = ()
    stores: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)
    jobs: tuple[Job, ...] = ()
    taken: frozenset[str] = frozenset()
    """The id of every job that has been taken, unless it lapsed."""
    living: str = "meager"
    """The lifestyle that is paid for at an inn."""
    station: str = ""
    """The one that was paid for last night."""
    passing: tuple[str, int] | None = None
    """One that the party can pass for, and the stock that is left of it."""
    retainers: Mapping[str, int] = field(default_factory=dict)
    """Each with the last day that is paid for."""
    stranger: Stranger | None = None
    battle: Battle | None = None
    holdings: Mapping[str, Holding] = field(default_factory=dict)

    @property
    def here(self) -> Place | None:
        return None if self.journey.lost else self.world.place_at.get(self.at)

    @property
    def town(self) -> Place | None:
        return self.world.towns.get(self.at)

    @property
    def at_sea(self) -> bool:
        return self.at in self.world.sea

    @property
    def ship_here(self) -> Ship | None:
        return self.ship if self.ship and self.ship.at == self.at else None

    def moved_to(self, at: Hex) -> "Campaign":
        isle = self.world.isle_at.get(at)
        return evolve(self, at=at, trodden=self.trodden | {isle.id} if isle else self.trodden)

    def ship_of(self, side: Side) -> Ship | None:
        return self.ship if side is Side.PARTY else self.stranger.ship if self.stranger else None

    def stored(self, *stores: str) -> list[Item]:
        return [item for store in stores for item in self.stores.get(store, ())]
