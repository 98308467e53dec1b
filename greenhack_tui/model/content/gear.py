"""Weapons, goods and treasure."""

from enum import StrEnum

from greenhack_tui.model.content.hooks import Modifier, Perk, Trick
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.values import frozen

ARMOR_NAMES = ("no", "light", "medium", "heavy")


@frozen
class Weapon:
    """What an item does in a fight, or one of a monster's listed attacks."""

    damage: Dice | None = None
    name: str = ""
    verb: str = "strikes at"
    deals: str = "blunt"
    """The kind of damage: `blade`, `point`, `blunt` or `fire`."""
    ranged: bool = False
    two_handed: bool = False
    wielded: bool = False
    """A monster holds it, so it can be stripped."""
    metal: bool = True
    """Of one that is wielded."""
    throwable: bool = False
    attributes: tuple[Attribute, ...] = (Attribute.MIND,)
    """What shooting it may roll."""
    ammo: str = ""
    loading: bool = False
    blackpowder: bool = False
    close_damage: Dice | None = None
    point_blank: bool = False
    third_shot: bool = False
    launches: bool = False
    """Grenades."""
    indoors: bool = True
    in_grapple: bool = False
    armor_counts: tuple[int, int, int, int] = (0, 1, 2, 3)
    """What no, light, medium and heavy armor are worth against it."""
    ignores_shield: bool = False
    sweeps: bool = False
    """It is made against everyone next to its target too."""
    windup: str = ""
    """If set, it takes a turn to prepare, and this is the warning."""
    tricks: tuple[Trick, ...] = ()


@frozen
class Light:
    radius: int
    fails_on: int = 1
    fuel: str = ""
    """The tag of what it burns, if not itself."""
    fragile: bool = False


class Aim(StrEnum):
    GROUND = "ground"
    """It is laid as a trap, in the way of the nearest foe."""
    FOE = "foe"
    """It is thrown, as an attack."""
    AROUND = "around"
    """It acts on every foe within ten feet."""
    WEAPON = "weapon"
    SELF = "self"


@frozen
class Use:
    """What an item does when it is used from the hand."""

    label: str
    aim: Aim
    trap: str = ""
    squares: int = 1
    condition: str = ""
    turns: int | None = None
    save: Save | None = None
    needs_flame: bool = False
    routs: str = ""
    """The nature of foe that must test its Conviction."""
    kept: bool = False
    """It is not used up, or only on the usage die."""


@frozen
class ItemKind:
    name: str
    text: str = ""
    price: int = 0
    size: int = 1
    holds: int = 0
    """Slots that it adds to its bearer's."""
    shelf: str = ""
    unwieldy: bool = False
    expedition: bool = False
    usage: bool = False
    tags: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    weapon: Weapon | None = None
    armor: int = 0
    light: Light | None = None
    use: Use | None = None
    heals: int = 0
    """Added to each hero's recovery when a rest is fed from it."""
    perks: tuple[Perk, ...] = ()
    """With the tag `charm`, these and its modifiers work from any slot."""
    spell: str = ""
    """Cast from it once a day."""
    brew: str = ""
    """Takes effect when it is used up."""
    curse: str = ""
    """The condition laid on whoever first takes it and fails a Warding Save."""

    @property
    def is_supply(self) -> bool:
        """Worth picking up without asking."""
        return "supply" in self.tags
