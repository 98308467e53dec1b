"""Exceptions as data: modifiers on rolls, and tricks at the moments of a fight."""

from enum import StrEnum

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Maneuver, Save
from greenhack_tui.model.values import Value


class Reaches(StrEnum):
    """Whose rolls a modifier changes."""

    BEARER = "bearer"
    ALLIES = "allies"
    """Those within Arm's-reach of its bearer."""
    OPPONENT = "opponent"
    """Whoever rolls against its bearer."""


class Circumstance(StrEnum):
    ONE_ON_ONE = "one-on-one"
    FLANKED = "flanked"
    """Whoever rolls has two enemies in reach."""
    OUTFLANKED = "outflanked"
    """Whoever is rolled against has two enemies in reach."""
    BLOODIED = "bloodied"
    """The modifier's bearer is at half HP or less."""
    IN_WATER = "in-water"
    """Its bearer stands in water."""
    BY_FLAME = "by-flame"
    """Its bearer is within ten feet of a carried light."""
    SHOULDER_TO_SHOULDER = "shoulder-to-shoulder"
    """Its bearer has an ally in reach."""
    UNHURT = "unhurt"
    """Its bearer has lost no HP."""
    LAST = "last"
    """Its bearer has no ally standing."""


class Modifier(Value):
    """A hook on the moment a roll is built. It applies to rolls that have any of its tags."""

    rolls: tuple[str, ...]
    bonus: int = 0
    target: int = 0
    edge: int = 0
    """1 is Advantage and -1 Disadvantage."""
    reaches: Reaches = Reaches.BEARER
    when: Circumstance | None = None


class Perk(StrEnum):
    """An exception to one rule. Feats, artifacts, pacts and spells grant them, and the rule asks for it."""

    DEEP_SEARCH = "deep-search"
    QUICK_DRAW = "quick-draw"
    SECOND_CHANCE = "second-chance"
    SLIPPERY = "slippery"
    FLIGHT = "flight"
    POINT_BLANK = "point-blank"
    SURE_SHOT = "sure-shot"
    NO_BREAKAGE = "no-breakage"
    DARKSIGHT = "darksight"
    TRUE_SIGHT = "true-sight"
    INVISIBLE = "invisible"
    STEADY_FLAME = "steady-flame"
    STRONG_BACK = "strong-back"
    WRESTLER = "wrestler"
    BRAWLER = "brawler"
    BODYGUARD = "bodyguard"
    SPLINTER = "splinter"
    PARTING_BLOW = "parting-blow"
    SURGEON = "surgeon"
    SERGEANT = "sergeant"
    TONGUES = "tongues"
    WARY = "wary"
    IRON_STOMACH = "iron-stomach"
    TINKER = "tinker"
    BATTLE_MAGE = "battle-mage"
    SPELLBREAKER = "spellbreaker"
    MUTE = "mute"
    HALF_FIRE = "half-fire"
    FLAMMABLE = "flammable"
    HALF_HARM = "half-harm"
    FIRE_KNACK = "fire-knack"
    TRUTH = "truth"
    BEAST_SPEECH = "beast-speech"
    DISCOUNT = "discount"
    BURIED_HEART = "buried-heart"
    WAY_OUT = "way-out"
    SCROUNGER = "scrounger"
    TWO_MISHAPS = "two-mishaps"
    TRACKLESS = "trackless"


class Effect(StrEnum):
    # Of a weapon or a listed attack.
    FREE_ATTACK = "free-attack"
    RIPOSTE = "riposte"
    OFFER = "offer"
    STUN = "stun"
    STRIP = "strip"
    BOUNCE = "bounce"
    CLEAVE = "cleave"
    KNOCKBACK = "knockback"
    AFFLICT = "afflict"
    DOUSE = "douse"
    STEAL = "steal"
    DRAIN = "drain"
    SAP = "sap"
    CORRODE = "corrode"
    MANEUVER = "maneuver"
    PULL = "pull"
    DRAG = "drag"
    RUMMAGE = "rummage"
    GNAW = "gnaw"
    # Of a monster: as its turn begins.
    REGENERATE = "regenerate"
    GAZE = "gaze"
    SHRIEK = "shriek"
    SPAWN = "spawn"
    TEND = "tend"
    RALLY = "rally"
    RUN_DOWN = "run-down"
    URGE = "urge"
    SEEP = "seep"
    # As it picks a target.
    LISTEN = "listen"
    # When it is struck.
    TUMBLE = "tumble"
    RECOIL = "recoil"
    HARDEN = "harden"
    THORNS = "thorns"
    SPLIT = "split"
    # When it falls.
    BURST = "burst"
    RISE = "rise"
    LEADER = "leader"
    RELEASE = "release"
    WAIL = "wail"


class Trick(Value):
    does: Effect
    times: int = 1
    dice: Dice | None = None
    maneuver: Maneuver = Maneuver.TRIP
    condition: str = ""
    turns: int | None = None
    save: Save | None = None
    tag: str = ""
    """Of the item that it takes, the damage that sets it off or stops it, or the item that turns it back."""
    monster: str = ""


class ConditionKind(Value):
    name: str
    text: str
    modifiers: tuple[Modifier, ...] = ()
    blind: bool = False
    held: bool = False
    helpless: bool = False
    once: bool = False
    """It ends with the first roll it changes."""
    lasting: bool = False
    """It outlasts a fight, until a night's sleep."""
    harm: Dice | None = None
    """Dealt as each of its bearer's turns begins."""
    deals: str = ""
    unaware: bool = False
    good: bool = False
    perks: tuple[Perk, ...] = ()
    sleepless: bool = False
    """A night's sleep does not end it."""
    light: int = 0
    """The radius that its bearer lights."""
    fragile: bool = False
    """It ends when its bearer attacks or is hurt."""
    tricks: tuple[Trick, ...] = ()
    """They go with its bearer's next hit, which ends it."""
    cure: str = ""
    """What an Agility action does to end it, if one can."""
