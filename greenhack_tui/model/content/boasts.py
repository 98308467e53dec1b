"""The parts that a Boast is composed from, and the feats it can earn."""

from enum import StrEnum

from greenhack_tui.model.content.heroes import Reflex, Way
from greenhack_tui.model.content.hooks import Modifier, Perk, Trick
from greenhack_tui.model.values import Value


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
    WANT = "want"
    """Nothing in particular. The deed is open only to a hero whose background names it."""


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
    # Of wants.
    FIRST_BLOOD = "first-blood"
    ARSON = "arson"
    THROW = "throw"
    RUMMAGE = "rummage"
    ORDER = "order"
    HOLD_THE_DOOR = "hold-the-door"
    TAUNT = "taunt"
    ANATOMIZE = "anatomize"
    BIG_GAME = "big-game"
    BARE_KNUCKLE = "bare-knuckle"
    SPARE = "spare"
    SLIP_BY = "slip-by"
    GOOD_HOST = "good-host"
    ROCK_BOTTOM = "rock-bottom"
    MAKE_HASTE = "make-haste"
    GO_DARK = "go-dark"
    BANE = "bane"
    UPSTAGE = "upstage"
    REVIVE = "revive"
    RUN_AWAY = "run-away"
    LONG_SHOT = "long-shot"
    SET_UP = "set-up"
    STAND_OFF = "stand-off"
    READ_ALOUD = "read-aloud"


class Deed(Value):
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


class Handicap(Value):
    text: str
    breach: Breach
    weight: int


class Feat(Value):
    name: str
    text: str
    perks: tuple[Perk, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    tricks: tuple[Trick, ...] = ()
    """They go with any melee attack."""
    reflexes: tuple[Reflex, ...] = ()
    ways: tuple[Way, ...] = ()
