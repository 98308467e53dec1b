"""What makes a hero someone: a background, a way of playing, the reflexes that feats give, and scars."""

from enum import StrEnum

from greenhack_tui.model.content.hooks import Modifier, Perk
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.values import Value


class Way(StrEnum):
    """A way of playing. Feats that share one combine."""

    WRESTLER = "wrestler"
    THROWER = "thrower"
    FIRE = "fire"
    CAPTAIN = "captain"
    DOORWAY = "doorway"
    TALKER = "talker"
    CASTER = "caster"


class Background(Value):
    name: str
    owes: str
    """Why, in a sentence."""
    keepsake: str
    want: str
    """It follows the word "wants"."""
    deed: str
    """The Boast that meets the want."""
    way: Way | None = None


class Scar(Value):
    name: str
    cost: str
    gain: str
    epitaph: str
    modifiers: tuple[Modifier, ...] = ()
    perks: tuple[Perk, ...] = ()


class Occasion(StrEnum):
    """What a hero does in a fight, or has happen to them, that sets off a reflex."""

    MANEUVER = "maneuver"
    GRAPPLE = "grapple"
    DISARM = "disarm"
    DODGE = "dodge"
    FIND = "find"
    THROW = "throw"
    THROWN_HIT = "thrown-hit"
    TORCH_HIT = "torch-hit"
    SCORCHED = "scorched"
    KINDLE = "kindle"
    FRIEND_DOWN = "friend-down"
    EXAMINE = "examine"
    SWAP = "swap"
    APPROACHED = "approached"
    SHUT = "shut"
    TAUNT = "taunt"
    NEGOTIATE = "negotiate"
    SPELL = "spell"


class Stance(StrEnum):
    FREE_HAND = "free-hand"
    DOORWAY = "doorway"


class Whom(StrEnum):
    FOES = "foes"
    """Those that the occasion concerns."""
    FOES_IN_REACH = "foes-in-reach"
    SELF = "self"
    FRIENDS_BESIDE = "friends-beside"
    PARTY = "party"


class Response(StrEnum):
    AFFLICT = "afflict"
    TRIP = "trip"
    SHOVE = "shove"
    EXPOSE = "expose"
    UNNERVE = "unnerve"
    INTERRUPT = "interrupt"
    STRIKE = "strike"
    # These are done to the hero, whatever `to` says.
    REGAIN = "regain"
    DRAW = "draw"


class Reflex(Value):
    """Something that a feat does in a fight, unasked and at no cost."""

    on: Occasion
    does: Response
    to: Whom = Whom.FOES
    stance: Stance | None = None
    once: bool = False
    """In a Round."""
    save: Save | None = None
    condition: str = ""
    turns: int | None = None
    action: Attribute = Attribute.STRENGTH
    """The one that is regained."""
