"""Themes, rooms, obstacles and traps, and how a delve is stocked."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property

from greenhack_tui.model.content.scenes import Choice, Scene, SceneStep
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Save
from greenhack_tui.model.values import Value, evolve, field

STONES = ("ochre", "rust", "moss", "slate", "plum", "brine", "brick", "tar")


class RoomShape(StrEnum):
    PLAIN = "plain"
    ROUND = "round"
    PILLARS = "pillars"
    POOL = "pool"
    RUBBLE = "rubble"


class Fixture(StrEnum):
    """Ground that the generator puts in a room for a fight to use."""

    BRAZIER = "brazier"
    PIT = "pit"
    POOL = "pool"
    OIL = "oil"
    COVER = "cover"


class Purpose(StrEnum):
    ANY = "any"
    ENTRANCE = "entrance"
    SPRING = "spring"
    VAULT = "vault"
    STRONGHOLD = "stronghold"
    """A level's great fight."""


class RoomKind(Value):
    name: str
    text: str
    shape: RoomShape = RoomShape.PLAIN
    purpose: Purpose = Purpose.ANY
    themes: tuple[str, ...] = ()
    """Those it belongs to; all, if none."""
    drawing: tuple[str, ...] = ()
    """A set piece's floor, in tiles. `?` is its feature, `m` a monster's post, `$` a place for treasure."""
    feature: str = ""
    ground: tuple[Fixture, ...] = ()
    """The first goes far from the doors, and the second near them."""
    scenes: tuple[str, ...] = ()
    """Each is played once, when the party is in the room and its conditions hold."""


class Approach(Choice, kw_only=True):
    """One way to deal with a feature. Unless it goes on to a step or `stays`, a success clears the feature."""

    turns: int = 1
    stays: bool = False

    @property
    def as_choice(self) -> Choice:
        return self if self.stays or self.then.go else evolve(self, then=evolve(self.then, finish=True))


class FeatureKind(Value, dict=True):
    """An obstacle in a passage, or something in a room that gives a reward to those who get the better of it."""

    name: str
    glyph: str
    text: str
    approaches: tuple[Approach, ...] = ()
    blocks: bool = False
    themes: tuple[str, ...] = ()
    treasure: bool = False
    """It holds a part of the level's hoard."""
    sleeper: bool = False
    """It is the level's sleeping terror, which any failure wakes."""
    gives: tuple[str, ...] = ()
    heals: Dice | None = None
    reveals: bool = False
    """The level's map and its secrets."""
    surveys: bool = False
    """The map and the secret doors of what lies close by."""
    blessing: str = ""
    """A condition for everyone."""
    steps: Mapping[str, SceneStep] = field(default_factory=dict)
    """Those that its approaches go on to."""
    cast: Mapping[str, str] = field(default_factory=dict)
    scene: str = ""
    """What is played at it, in place of approaches."""
    person: str = ""
    """Whom it stands for."""

    @cached_property
    def as_scene(self) -> Scene:
        choices = tuple(each.as_choice for each in self.approaches)
        return Scene(self.name, self.text, choices, steps=self.steps, cast=self.cast)


class TrapKind(Value):
    name: str
    sign: str
    text: str
    omen: str = ""
    """What anyone careful notices on coming into its room. Traps without one are the party's own."""
    save: Save = Save.DODGING
    harms: bool = True
    damage: Dice | None = None
    """In place of the level's."""
    physical: bool = True
    douses: bool = False
    noisy: bool = False
    condition: str = ""
    stops: bool = False


class Growth(StrEnum):
    SPRAWL = "sprawl"
    """New rooms open off any room."""
    CHAIN = "chain"
    """Off the newest."""
    HUB = "hub"
    """Off the oldest."""


class Build(StrEnum):
    HALLS = "halls"
    """Rooms that stand apart, joined by passages."""
    CAVES = "caves"
    """Rounded chambers and crooked passages, with no doors."""
    TOWER = "tower"
    """Small rooms packed round a well."""
    SHIP = "ship"
    """Two rows of long cabins, with two hatches."""


class Masonry(Value):
    """How a theme's levels are laid out."""

    plots: tuple[int, int]
    growth: Growth
    loops: int
    arches: float = 0
    """The share of doorways with no door."""
    ragged: bool = False
    """Rooms are caves."""
    litter: str = ""
    """A tile strewn along the passages."""
    build: Build = Build.HALLS
    """A tower and a ship have `plots` of their own."""


class PlaceRules(Value):
    """What holds in a theme's generated dungeons and nowhere else."""

    told: tuple[str, ...] = ()
    """The rules in words, for the first arrival and the help."""
    squeeze_turns: int = 0
    """What it takes to get bulky treasure over rubble in a passage."""
    shaft: str = ""
    """What its well or each of its hatches is called. If it has a name, it can be climbed."""
    fall: Dice | None = None
    """The damage of a failed climb."""
    flooded: bool = False
    """The deepest level is mostly water."""


class Theme(Value):
    sites: tuple[str, ...]
    owners: tuple[str, ...]
    stone: str
    """The colour of its walls."""
    masonry: Masonry
    arrivals: tuple[str, ...]
    """What is said on first coming to each level."""
    factions: tuple[str, ...]
    encounters: tuple[tuple[str, ...], ...]
    """For each level, the kinds that lead its bands."""
    strongholds: tuple[tuple[str, ...], ...]
    """For each level, every monster in its great fight, chief first."""
    terrors: tuple[str, ...]
    """What may be found asleep."""
    traps: tuple[str, ...]
    prowlers: tuple[tuple[str, ...], ...] = ()
    """For each level, wanderers too strong to be worth fighting, if it has any."""
    rules: PlaceRules = PlaceRules()


class Stocking(Value):
    """What one level holds. A band's budget is the sum of its HD squared."""

    share: float
    lairs: tuple[int, ...]
    roster: tuple[int, ...]
    traps: int
    trap_damage: Dice
    garrison: int = 0
    """Added to the theme's stronghold."""
    obstacles: int = 1
    set_pieces: int = 2
    """Besides the stronghold. The sleeper's room is one of them."""
    tomes: int = 2
    artifacts: int = 1
    bulky: int = 0
    """Pieces of treasure with the tag `bulky`. They count toward the level's share."""
    sleeper: bool = False
