"""Monsters, what moves them, and the factions they belong to."""

from enum import StrEnum

from greenhack_tui.model import words
from greenhack_tui.model.content.gear import Weapon
from greenhack_tui.model.content.hooks import Modifier, Trick
from greenhack_tui.model.content.telegraphs import Telegraph
from greenhack_tui.model.terms import Maneuver
from greenhack_tui.model.values import Value


class Nature(StrEnum):
    PERSON = "person"
    BEAST = "beast"
    HORROR = "horror"


class Manner(StrEnum):
    CHARGE = "charge"
    FLANK = "flank"
    SKIRMISH = "skirmish"
    GUARD = "guard"
    """Holds its post, and never gives chase."""
    CUT_OFF = "cut-off"
    """Makes for the door that the party would run by."""
    DART = "dart"
    FETCH = "fetch"
    """Runs for help."""
    LURK = "lurk"
    """Lies in wait: a party that it surprises is unaware."""


class Prey(StrEnum):
    NEAREST = "nearest"
    WEAKEST = "weakest"
    STRONGEST = "strongest"
    LIGHT = "light"
    RICHEST = "richest"
    ALONE = "alone"


class Mercy(StrEnum):
    """What it does with a beaten party."""

    ROB = "rob"
    RANSOM = "ransom"
    EAT = "eat"
    KILL = "kill"


_MERCIES = {Nature.PERSON: Mercy.ROB, Nature.BEAST: Mercy.EAT, Nature.HORROR: Mercy.KILL}


class MonsterKind(Value):
    name: str
    plural: str
    glyph: str
    hd: int
    text: str
    trick: str
    """What Examine tells of how it fights."""
    sign: str
    """What gives it away through a door."""
    attacks: tuple[Weapon, ...] = ()
    nature: Nature = Nature.PERSON
    hp: int = 0
    """In place of a roll."""
    ac: int | None = None
    armor: int = 0
    shield: bool = False
    conviction: int = 7
    presence: int | None = None
    warding: int | None = None
    speed: int = 5
    darksight: bool = True
    mindless: bool = False
    flies: bool = False
    """Rough ground does not slow it, and it leaves reach freely."""
    invisible: bool = False
    reaction: int = 0
    language: str = ""
    manner: Manner = Manner.CHARGE
    prey: Prey = Prey.NEAREST
    mercy: Mercy | None = None
    resists: tuple[str, ...] = ()
    """Kinds of damage that are halved."""
    suffers: tuple[str, ...] = ()
    """Kinds that are doubled."""
    shrugs: tuple[str, ...] = ()
    """Kinds of which it takes only 1."""
    spells: tuple[str, ...] = ()
    """Each is cast once, in place of its attacks."""
    counters: bool = False
    plant: bool = False
    proof: tuple[Maneuver, ...] = ()
    """Maneuvers that it has not the body for."""
    modifiers: tuple[Modifier, ...] = ()
    tricks: tuple[Trick, ...] = ()
    most: int = 4
    allies: tuple[str, ...] = ()
    hires_as: str = ""
    stature: int = 0
    """Steps of size above or below a person's."""
    sidearm: str = ""
    """A weapon that it carries, made to its size."""
    telegraphs: tuple[Telegraph, ...] = ()
    """It uses the first that is ready and would catch someone."""
    banes: tuple[str, ...] = ()
    """Kinds of damage and tags of items that decide a fight against it."""

    @property
    def one(self) -> str:
        return words.one(self.name)

    @property
    def victory(self) -> Mercy:
        return self.mercy or _MERCIES[self.nature]

    def stat(self, listed: int | None) -> int:
        """The monster's AC, Presence or Warding: 10+HD unless it is listed."""
        return 10 + self.hd if listed is None else listed


class Doing(Value):
    text: str
    natures: tuple[Nature, ...]
    reaction: int = 0
    off_guard: bool = False
    """They do not notice a quiet party."""
    asleep: bool = False
    mindless: bool = False
    """It is for the mindless, and only for them."""
    wandering: bool = False
    in_danger: bool = False
    least: int = 1
    """How many it takes."""
    most: int | None = None
    """The largest band that it suits."""
    strongholds: bool = True
    """Whether a stronghold may be at it."""


class Motive(Value):
    """Something wanted, or feared."""

    text: str
    natures: tuple[Nature, ...]
    tag: str
    """Of the item that answers it."""


class Faction(Value):
    name: str
    monsters: tuple[str, ...]
    rival: str = ""
