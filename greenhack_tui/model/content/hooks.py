"""Exceptions as data: modifiers on rolls, and tricks at the moments of a fight."""

from enum import StrEnum

from attrs import frozen

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Maneuver, Save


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
    BLOODIED = "bloodied"
    """The modifier's bearer is at half HP or less."""
    IN_WATER = "in-water"
    """Its bearer is."""
    BY_FLAME = "by-flame"
    """Its bearer is within ten feet of a carried light."""
    SHOULDER_TO_SHOULDER = "shoulder-to-shoulder"
    """Its bearer has an ally in reach."""


@frozen
class Modifier:
    """A hook on the moment a roll is built. It applies to rolls that have any of its tags."""

    rolls: tuple[str, ...]
    bonus: int = 0
    target: int = 0
    edge: int = 0
    """1 is Advantage and -1 Disadvantage."""
    reaches: Reaches = Reaches.BEARER
    when: Circumstance | None = None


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
    # Of a monster: as its turn begins.
    REGENERATE = "regenerate"
    GAZE = "gaze"
    SHRIEK = "shriek"
    SPAWN = "spawn"
    TEND = "tend"
    RALLY = "rally"
    # When it is struck.
    THORNS = "thorns"
    SPLIT = "split"
    # When it falls.
    BURST = "burst"
    RISE = "rise"
    LEADER = "leader"


@frozen
class Trick:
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


@frozen
class ConditionKind:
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
    tricks: tuple[Trick, ...] = ()
    """They go with its bearer's next hit, which ends it."""
    cure: str = ""
    """What an Agility action does to end it, if one can."""
