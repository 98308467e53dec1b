"""Spells, mishaps and gods."""

from enum import StrEnum

from greenhack_tui.model.content.boasts import Measure
from greenhack_tui.model.content.hooks import Modifier, Perk
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Save, Situation
from greenhack_tui.model.values import Value


class Targets(StrEnum):
    SELF = "self"
    ALLY = "ally"
    """One of the caster's side, the caster and the fallen too."""
    ALLIES = "allies"
    FOE = "foe"
    FOES = "foes"
    """Within its radius of the caster; or in a meeting, the band."""
    AREA = "area"
    """Everyone within its radius of a square."""
    NEARBY = "nearby"
    """Everyone within its radius of the caster, the caster too."""


class Does(StrEnum):
    # To each target.
    HARM = "harm"
    HEAL = "heal"
    AFFLICT = "afflict"
    CURE = "cure"
    PUSH = "push"
    SWAP = "swap"
    ROUT = "rout"
    DISARM = "disarm"
    SPOIL = "spoil"
    ANIMATE = "animate"
    RUST = "rust"
    SHUFFLE = "shuffle"
    INTERRUPT = "interrupt"
    BANE = "bane"
    GATHER = "gather"
    QUARREL = "quarrel"
    SIPHON = "siphon"
    HALVE = "halve"
    DISHEARTEN = "dishearten"
    # To the ground.
    KINDLE = "kindle"
    QUENCH = "quench"
    BLINK = "blink"
    SHAPE = "shape"
    LAY = "lay"
    # Once.
    POOL = "pool"
    SNUFF = "snuff"
    REVEAL = "reveal"
    SURVEY = "survey"
    DETECT = "detect"
    OPEN = "open"
    MEND = "mend"
    CONJURE = "conjure"
    SUMMON = "summon"
    REFRESH = "refresh"
    HOME = "home"
    MINT = "mint"
    APPRAISE = "appraise"
    FORGIVE = "forgive"
    MOOD = "mood"
    LULL = "lull"
    SEND = "send"
    FETCH = "fetch"
    NOISE = "noise"
    WITHER = "wither"
    DOUBLE = "double"
    TEAR = "tear"
    STRAY = "stray"
    WILD = "wild"
    ONE_OF = "one-of"


class Working(Value):
    """One effect. A spell, a brew or a mishap is a list of them."""

    does: Does
    dice: Dice | None = None
    deals: str = "magic"
    condition: str = ""
    turns: int | None = None
    """A condition lasts this many of its bearer's turns; or this many `rounds`; or else as long as the spell."""
    rounds: Dice | None = None
    """Without dice, a mishap's last a Round for each Level."""
    amount: int = 1
    thing: str = ""
    """The item, servant, trap, tile or monster that it makes."""
    things: tuple[str, ...] = ()
    """The brews that `one-of` picks among."""
    nature: str = ""
    """It works only on monsters of this nature."""
    save: Save | None = None
    """Halves harm."""


class Spell(Value):
    name: str
    text: str
    targets: Targets
    works: tuple[Working, ...]
    when: tuple[Situation, ...] = (Situation.FIGHT,)
    god: str = ""
    radius: int = 0
    minutes: int = 5
    """For each Level of its caster."""
    illusion: bool = False
    """A hero resists it with Presence, not Warding."""
    soul: bool = False
    """It works on the soul."""


class Vow(StrEnum):
    PEACE = "peace"
    SOLVENCY = "solvency"
    NO_METAL = "no-metal"
    SUCCOUR = "succour"
    TRUTH = "truth"
    VARIETY = "variety"


class Forfeit(StrEnum):
    NOTHING = "nothing"
    METAL = "metal"
    OLDEST = "oldest"
    MISHAP = "mishap"


class God(Value):
    name: str
    price: str
    gifts: str
    taboo: str
    contact: str
    brings: str
    """The item that the contact has for a pactmage, each night at the camp."""
    spells: tuple[str, ...]
    """Innate, in the order they are granted."""
    interests: tuple[Measure, ...]
    """The deeds that may be dedicated to it."""
    vows: tuple[Vow, ...] = ()
    perks: tuple[Perk, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    silver: int = 0
    needs: str = ""
    forfeits: Forfeit = Forfeit.NOTHING
