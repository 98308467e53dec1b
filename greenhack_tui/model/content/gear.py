"""Weapons, goods and treasure."""

from enum import StrEnum

from greenhack_tui.model.content.hooks import Modifier, Perk, Trick
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.values import Value, evolve

ARMOR_NAMES = ("no", "light", "medium", "heavy")
BULKY = "bulky"
QUEST = "quest"
"""The tag of a key, or of an item that a story turns on."""


class Weapon(Value):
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
    """Whether one that a monster wields is of metal."""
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
    """It shoots grenades."""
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


class Light(Value):
    radius: int
    fails_on: int = 1
    fuel: str = ""
    """The tag of what it burns, if not itself."""
    fragile: bool = False
    turns: int = 0
    """It lights itself, lasts just so long, and cannot be put out and kept."""
    cold: bool = False
    hood: bool = False
    hidden: bool = False
    """It does not give its bearer away."""
    beam: int = 0
    """How far it throws a cone ahead."""


class Aim(StrEnum):
    GROUND = "ground"
    """It is laid as a trap, in the way of the nearest foe."""
    FOE = "foe"
    """It is thrown, as an attack."""
    AROUND = "around"
    """It acts on every foe within ten feet."""
    WEAPON = "weapon"
    SELF = "self"
    BANE = "bane"
    """It does nothing but what its `bane` says."""


class Bane(Value):
    """What an item does to a foe that has `tag` among its banes."""

    tag: str
    label: str = ""
    """In place of the use's own. The foe's name follows it."""
    action: Attribute = Attribute.STRENGTH
    """What it costs, and what is tested."""
    range: int = 5
    radius: int = 0
    """Foes with the same bane within this many squares of the target suffer it too."""
    damage: Dice | None = None
    """No armor stops it."""
    condition: str = ""
    turns: int | None = None
    needs_flame: bool = False
    held: bool = False
    """It stays in hand and works once on each foe. Anything else is thrown."""


class Use(Value):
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
    bane: Bane | None = None


class ItemKind(Value):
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
    tier: int = 3
    quality: tuple[int, int] = (0, 0)
    """Offense and defense."""
    strength: int | None = None
    """The least that uses it without penalty, under the `quality` rule."""
    hardness: int = 0
    """Of a tool for breaking things."""
    curse: str = ""
    """The condition laid on whoever first takes it and fails a Warding Save."""

    @property
    def bane(self) -> Bane | None:
        return self.use.bane if self.use else None

    @property
    def is_fight_gear(self) -> bool:
        """Whether it is carried mainly as some foe's bane."""
        return "bane" in self.tags

    @property
    def is_quest_item(self) -> bool:
        """Whether it is always looted, and is never sold, stolen or broken."""
        return QUEST in self.tags

    @property
    def is_supply(self) -> bool:
        """Whether it is worth picking up without asking."""
        return "supply" in self.tags


LIGHT, MEDIUM, HEAVY = range(3)
_DIE_STEPS = (2, 3, 4, 6, 8, 10, 12)


def heft(kind: ItemKind) -> int:
    """A weapon's class: light, medium or heavy."""
    weapon = kind.weapon
    return HEAVY if kind.size > 1 else LIGHT if weapon and weapon.damage and weapon.damage.mean < 3 else MEDIUM


def resized(kind: ItemKind, stature: int, owner: str) -> ItemKind:
    """The weapon as made for a larger or smaller owner.

    Each step of size is a class of weapon and a step of its die. One that is past heavy is only luggage.
    """
    weapon, steps = kind.weapon, heft(kind) + stature
    assert weapon and weapon.damage
    step = min(range(len(_DIE_STEPS)), key=lambda each: abs(_DIE_STEPS[each] - weapon.damage.sides))  # type: ignore[union-attr]
    damage = weapon.damage.with_sides(_DIE_STEPS[min(max(step + stature, 0), len(_DIE_STEPS) - 1)])
    return evolve(
        kind,
        name=f"{owner.capitalize()}'s {kind.name.lower()}",
        text=f"Made for a {'larger' if stature > 0 else 'smaller'} hand."
        + (" No one can wield it." if steps > HEAVY else ""),
        price=max(1, round(kind.price * 1.5**stature)),
        size=1 if steps < HEAVY else 2 << (steps - HEAVY),
        tags=tuple(tag for tag in kind.tags if steps <= HEAVY or tag != "weapon"),
        weapon=evolve(
            weapon,
            damage=damage,
            two_handed=steps == HEAVY,
            throwable=weapon.throwable and steps < HEAVY,
            in_grapple=weapon.in_grapple and stature < 0,
        )
        if steps <= HEAVY
        else None,
    )
