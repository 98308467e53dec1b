"""The parts that a Boast is composed from, and the feats it can earn."""

from enum import StrEnum

from greenhack_tui.model.content.hooks import Modifier, Perk, Trick
from greenhack_tui.model.values import frozen


class Quarry(StrEnum):
    """What in the world a deed is about."""

    DUNGEON = "dungeon"
    LEVEL = "level"
    STRONGHOLD = "stronghold"
    CHIEF = "chief"
    SLEEPER = "sleeper"
    TERROR = "terror"
    TREASURE = "treasure"
    SPECIES = "species"
    FACTION = "faction"
    SHRINE = "shrine"
    COAST = "coast"
    ISLE = "isle"


class Measure(StrEnum):
    """What counts toward it."""

    FELL = "fell"
    FELL_ALONE = "fell-alone"
    FELL_UNAWARES = "fell-unawares"
    CAPTURE = "capture"
    DEFEAT = "defeat"
    OUTTALK = "outtalk"
    TALK_DOWN = "talk-down"
    ROB = "rob"
    SELL = "sell"
    HAUL = "haul"
    RANSOM = "ransom"
    MAP = "map"
    CLEAR = "clear"
    VISIT = "visit"
    BEFRIEND = "befriend"
    DISCOVER = "discover"
    OVERCOME = "overcome"
    CLING = "cling"
    MANEUVER = "maneuver"
    CAST = "cast"
    UNSCATHED = "unscathed"
    LANDFALL = "landfall"
    CHART = "chart"
    TOUR = "tour"
    WORK = "work"
    PRIZE = "prize"
    WEATHER = "weather"


@frozen
class Deed:
    text: str
    """`{target}` and `{goal}` are filled in."""
    quarry: Quarry
    measure: Measure
    weight: int
    """To which is added the depth of its target."""
    counts: str
    """How it is judged, in words."""
    goal: int = 1
    """0 is all there are."""


class Breach(StrEnum):
    ARMOR = "armor"
    HIRELINGS = "hirelings"
    DOWNED = "downed"
    RETREAT = "retreat"
    HEALING = "healing"
    BIG_WEAPON = "big-weapon"


@frozen
class Handicap:
    text: str
    breach: Breach
    weight: int


@frozen
class Feat:
    name: str
    text: str
    perks: tuple[Perk, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    tricks: tuple[Trick, ...] = ()
    """They go with any melee attack."""
