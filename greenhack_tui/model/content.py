"""The shapes of what `content/` holds."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property

from attrs import field, fields, frozen

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Attribute, Maneuver, Save

ARMOR_NAMES = ("no", "light", "medium", "heavy")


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
    CORRODE = "corrode"


@frozen
class Trick:
    """A weapon's or a monster attack's special: a hook on one moment of a blow."""

    does: Effect
    times: int = 1
    dice: Dice | None = None
    maneuver: Maneuver = Maneuver.TRIP
    condition: str = ""
    turns: int | None = None
    save: Save | None = None


@frozen
class Weapon:
    """What an item does in a fight, or one of a monster's listed attacks."""

    damage: Dice | None = None
    name: str = ""
    verb: str = "strikes at"
    ranged: bool = False
    two_handed: bool = False
    wielded: bool = False
    """A monster holds it, so it can be stripped."""
    throwable: bool = False
    attributes: tuple[Attribute, ...] = (Attribute.MIND,)
    """What shooting it may roll."""
    ammo: str = ""
    loading: bool = False
    blackpowder: bool = False
    close_damage: Dice | None = None
    point_blank: bool = False
    third_shot: bool = False
    indoors: bool = True
    in_grapple: bool = False
    armor_counts: tuple[int, int, int, int] = (0, 1, 2, 3)
    """What no, light, medium and heavy armor are worth against it."""
    ignores_shield: bool = False
    tricks: tuple[Trick, ...] = ()


@frozen
class Light:
    radius: int
    fails_on: int = 1
    fuel: str = ""
    """The tag of what it burns, if not itself."""
    fragile: bool = False


@frozen
class ItemKind:
    name: str
    text: str = ""
    price: int = 0
    size: int = 1
    shelf: str = ""
    unwieldy: bool = False
    expedition: bool = False
    usage: bool = False
    tags: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    weapon: Weapon | None = None
    armor: int = 0
    light: Light | None = None
    heals: int = 0
    """Added to each hero's recovery when a rest is fed from it."""

    @property
    def is_supply(self) -> bool:
        """Worth picking up without asking."""
        return "supply" in self.tags


class Nature(StrEnum):
    PERSON = "person"
    BEAST = "beast"
    HORROR = "horror"


class Manner(StrEnum):
    CHARGE = "charge"
    FLANK = "flank"
    SKIRMISH = "skirmish"
    GUARD = "guard"
    DART = "dart"


class Prey(StrEnum):
    NEAREST = "nearest"
    WEAKEST = "weakest"
    LIGHT = "light"
    RICHEST = "richest"


@frozen
class MonsterKind:
    name: str
    plural: str
    glyph: str
    hd: int
    text: str
    trick: str
    """What Examine tells of how it fights."""
    sign: str
    """What gives it away through a door."""
    attacks: tuple[Weapon, ...]
    depths: tuple[int, ...]
    nature: Nature = Nature.PERSON
    ac: int | None = None
    armor: int = 0
    shield: bool = False
    conviction: int = 7
    presence: int | None = None
    warding: int | None = None
    speed: int = 5
    darksight: bool = True
    mindless: bool = False
    reaction: int = 0
    language: str = ""
    manner: Manner = Manner.CHARGE
    prey: Prey = Prey.NEAREST
    modifiers: tuple[Modifier, ...] = ()
    most: int = 4
    allies: tuple[str, ...] = ()

    @property
    def one(self) -> str:
        return f"{'an' if self.name[0] in 'aeiou' else 'a'} {self.name}"

    def stat(self, listed: int | None) -> int:
        """AC, Presence and Warding are 10+HD unless listed."""
        return 10 + self.hd if listed is None else listed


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


@frozen
class Skill:
    name: str
    text: str
    rolls: tuple[str, ...]


@frozen
class Language:
    name: str
    text: str
    trade: bool = False
    """Everyone half knows it."""
    ancient: bool = False
    """It cannot be declared from reserve."""


class Shape(StrEnum):
    PLAIN = "plain"
    ROUND = "round"
    PILLARS = "pillars"
    POOL = "pool"
    RUBBLE = "rubble"


class Purpose(StrEnum):
    ANY = "any"
    ENTRANCE = "entrance"
    SPRING = "spring"
    VAULT = "vault"


@frozen
class RoomKind:
    name: str
    text: str
    shape: Shape = Shape.PLAIN
    purpose: Purpose = Purpose.ANY


@frozen
class TrapKind:
    name: str
    sign: str
    text: str
    save: Save = Save.DODGING
    harms: bool = True
    physical: bool = True
    douses: bool = False
    noisy: bool = False


@frozen
class Stocking:
    """What one level holds. A band's budget is the sum of its HD squared."""

    share: float
    lairs: tuple[int, ...]
    roster: tuple[int, ...]
    traps: int
    trap_damage: Dice


class Role(StrEnum):
    PARTY = "party"
    EACH = "each"
    BEARER = "bearer"
    MARKSMAN = "marksman"
    FIGHTER = "fighter"


@frozen
class Wish:
    """A line of the shopping list that equips a party."""

    role: Role
    need: str
    """The tag of what meets it."""
    buy: tuple[str, ...]
    count: int = 1
    keep: int = 0
    """Silver a hero to leave unspent; the last choice is bought without."""


@frozen
class Delve:
    debt: int
    days: int
    hoard: float
    coin_share: float
    restock: int
    levels: tuple[Stocking, ...]
    creditors: tuple[str, ...]
    sites: tuple[str, ...]
    owners: tuple[str, ...]
    names: tuple[str, ...]
    leavings: tuple[str, ...]
    wishes: tuple[Wish, ...]


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"
    GOOD = "good"
    BAD = "bad"
    NOTE = "note"
    LOOT = "loot"


@frozen
class Line:
    say: tuple[str, ...]
    tone: Tone = Tone.PLAIN
    joins: bool = False
    """It carries on the message before it."""


@frozen
class Content:
    goods: Mapping[str, ItemKind]
    weapons: Mapping[str, ItemKind]
    ammo: Mapping[str, ItemKind]
    treasures: Mapping[str, ItemKind]
    monsters: Mapping[str, MonsterKind]
    conditions: Mapping[str, ConditionKind]
    skills: Mapping[str, Skill]
    languages: Mapping[str, Language]
    rooms: Mapping[str, RoomKind]
    traps: Mapping[str, TrapKind]
    delve: Delve
    lines: Mapping[str, Line] = field(factory=dict)

    @cached_property
    def wares(self) -> Mapping[str, ItemKind]:
        return {**self.weapons, **self.ammo, **self.goods}

    @cached_property
    def items(self) -> Mapping[str, ItemKind]:
        return {**self.wares, **self.treasures}

    def ids(self) -> dict[str, list[str]]:
        kinds = (each.name for each in fields(Content) if each.name not in ("delve", "lines"))
        return {kind: list(getattr(self, kind)) for kind in kinds}
