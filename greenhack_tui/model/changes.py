"""The keyword arguments of `State.with_level` and its like, so that mypy checks their names and types.

Each lists the fields of the class that it is named for. tests/model/test_changes.py keeps the two equal.
Those for `Debt` and `Fight` are in state.py, since they need classes of that module.
"""

from collections.abc import Mapping
from typing import TypedDict

from greenhack_tui.model.campaign import Battle, Holding, Job, Journey, Range, Ship, Stranger, Visit, Weather
from greenhack_tui.model.creatures import Boast, Condition, Fluency, Hire, Monster, Orders, Pact, Standing
from greenhack_tui.model.deaths import Death
from greenhack_tui.model.grid import Square
from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.items import Item, Pack
from greenhack_tui.model.places import Band, Directions, Feature, Layout, Lying, Shrine, Trap
from greenhack_tui.model.sites import SiteId
from greenhack_tui.model.story import Due, Fate, Flag, Progress
from greenhack_tui.model.terms import Attribute, BandId, CreatureId, ItemId, Mood, Pace, PlaceId, Side
from greenhack_tui.model.turn_dice import TurnDice
from greenhack_tui.model.world import World


class CreatureChanges(TypedDict, total=False):
    id: CreatureId
    name: str
    hp: int
    max_hp: int
    at: Square
    standing: Standing
    conditions: tuple[Condition, ...]
    spent: tuple[str, ...]
    last_spell: str
    person: str
    # Only a character has these.
    attributes: Mapping[Attribute, int]
    strength_lost: int
    level: int
    skills: tuple[str, ...]
    language_slots: int
    languages: Mapping[str, Fluency]
    pack: Pack
    favoured: tuple[ItemId, ...]
    searched: int
    layout: tuple[str, ...]
    orders: Orders
    hire: Hire | None
    feats: tuple[str, ...]
    boast: Boast | None
    proudest: int
    hp_die: int
    disgraced: bool
    wagers: int
    devoted: tuple[str, ...]
    pact: Pact | None
    carrying: CreatureId | None
    fate: str
    death: Death | None
    wounds: int
    stun: int
    drinks: int
    drank_at: int
    background: str
    want_met: bool
    scars: tuple[str, ...]
    traits: tuple[str, ...]
    # Only a monster has these.
    kind: str
    band: BandId
    number: int
    carries: tuple[Item, ...]
    disarmed: tuple[int, ...]
    shieldless: bool
    shocks_tested: int
    talked_down: int
    maker: CreatureId | None
    tricks_used: int


class LevelChanges(TypedDict, total=False):
    id: PlaceId
    depth: int
    layout: Layout
    traps: tuple[Trap, ...]
    floor: tuple[Lying, ...]
    bands: Mapping[BandId, Band]
    monsters: Mapping[CreatureId, Monster]
    features: tuple[Feature, ...]
    shrine: Shrine | None
    withered: bool
    mapped: frozenset[Square]
    entered: frozenset[int]
    explored: frozenset[int]
    listened: frozenset[int]
    directions: tuple[Directions, ...]
    opened: tuple[Feature, ...]
    ground: str


class BandChanges(TypedDict, total=False):
    id: BandId
    lair: int | None
    mood: Mood | None
    heard: bool
    alert: bool
    doing: str
    wants: str
    fears: str
    faction: str
    stronghold: bool
    double: bool
    wares: tuple[str, ...]
    understood: bool
    tried: tuple[str, ...]


class MarchChanges(TypedDict, total=False):
    pace: Pace
    room: int | None
    quarters: int
    turns_since_rest: int
    rest_due: bool
    weary: bool
    rests_in_a_row: int
    company: bool
    facing: Square
    repacking: bool
    homeward: bool
    dice: tuple[TurnDice, ...]
    turns_lit: Mapping[ItemId, int]


class TurnChanges(TypedDict, total=False):
    who: CreatureId
    spent: tuple[Attribute, ...]
    repeated: Attribute | None
    move: int
    broke_away: bool
    shots: int


class CampaignChanges(TypedDict, total=False):
    world: World
    at: Hex
    charted: frozenset[Hex]
    known: tuple[SiteId, ...]
    trodden: frozenset[str]
    visits: Mapping[SiteId, Visit]
    journey: Journey
    weather: Weather
    ship: Ship | None
    mounts: tuple[str, ...]
    stores: Mapping[str, tuple[Item, ...]]
    jobs: tuple[Job, ...]
    taken: frozenset[str]
    living: str
    station: str
    passing: tuple[str, int] | None
    retainers: Mapping[str, int]
    holdings: Mapping[str, Holding]
    stranger: Stranger | None
    battle: Battle | None


class JourneyChanges(TypedDict, total=False):
    marched: int
    watch: int
    bearings: int
    weathered: int
    astray: int | None
    bound: Hex | None
    by_sea: bool
    afloat: bool
    galloping: bool
    galloped: int
    rowing: bool
    portage: bool
    laden: bool
    evening: str
    camped: int | None
    hungry: int
    began: int
    decision: str


class ShipChanges(TypedDict, total=False):
    kind: str
    name: str
    hp: int
    max_hp: int
    at: Hex
    crew: int
    navigator: bool
    unpaid: bool
    fire: int
    sinking: int | None
    saving: int | None
    doomed: bool
    refits: tuple[str, ...]


class StrangerChanges(TypedDict, total=False):
    kind: str
    ship: Ship | None
    mood: Mood
    tried: tuple[str, ...]
    fleeing: bool


class BattleChanges(TypedDict, total=False):
    range: Range
    round: int
    waiting: tuple[Side, ...]
    steered: bool
    running: bool
    beached: bool
    attacked: int
    last_blow: int
    broken_engines: tuple[Side, ...]


class StoryChanges(TypedDict, total=False):
    flags: Mapping[str, Flag]
    begun: frozenset[str]
    tries: Mapping[str, int]
    successes: frozenset[str]
    due: tuple[Due, ...]
    regard: Mapping[str, int]
    fates: Mapping[str, Fate]
    opened: Mapping[str, bool]
    threads: Mapping[str, Progress]
    last: Mapping[str, int]
