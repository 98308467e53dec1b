"""Things, coins, and the fourteen slots that carry them."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from greenhack_tui.model.terms import ItemId
from greenhack_tui.model.values import Value, evolve

SLOTS = 14
HANDS = 2
COINS_A_SLOT = 240
PURSE = 60
"""Coins that take no slot."""
COPPER_A_SILVER = 20
COPPER_A_GOLD = 12 * COPPER_A_SILVER
COINS = "coins"
"""The kind of item that coins are while they lie on the floor."""


class Coins(Value):
    gold: int = 0
    silver: int = 0
    copper: int = 0

    @staticmethod
    def fewest(worth: int) -> "Coins":
        gold, rest = divmod(worth, COPPER_A_GOLD)
        return Coins(gold, *divmod(rest, COPPER_A_SILVER))

    @property
    def count(self) -> int:
        return self.gold + self.silver + self.copper

    @property
    def worth(self) -> int:
        """Their value in copper."""
        return self.gold * COPPER_A_GOLD + self.silver * COPPER_A_SILVER + self.copper

    def best(self, count: int) -> "Coins":
        """The most valuable `count` of these."""
        gold = min(self.gold, count)
        silver = min(self.silver, count - gold)
        return Coins(gold, silver, min(self.copper, count - gold - silver))

    def __add__(self, other: "Coins") -> "Coins":
        return Coins(self.gold + other.gold, self.silver + other.silver, self.copper + other.copper)

    def __sub__(self, other: "Coins") -> "Coins":
        return Coins(self.gold - other.gold, self.silver - other.silver, self.copper - other.copper)

    def __str__(self) -> str:
        metals = ((self.gold, "gold"), (self.silver, "silver"), (self.copper, "copper"))
        return ", ".join(f"{count} {metal}" for count, metal in metals if count) or "no coins"


def in_silver(copper: int) -> str:
    return f"{copper / COPPER_A_SILVER:.2f}".rstrip("0").rstrip(".") + " s"


class Wear(StrEnum):
    SOUND = "sound"
    BROKEN = "broken"
    RUINED = "ruined"


class Item(Value):
    id: ItemId
    kind: str
    size: int = 1
    wear: Wear = Wear.SOUND
    lit: bool = False
    guttering: bool = False
    loaded: bool = False
    empty: bool = False
    value: int = 0
    """What a piece of treasure fetches, in silver."""
    coins: Coins = Coins()
    holds: int = 0
    kit: bool = False
    """It is a hireling's own."""
    appraised: bool = False
    spent: bool = False
    """Its spell has been cast today."""
    cursed: bool = False
    """Its curse has yet to fall on anyone."""
    used: int = 0
    """Stock that is gone, or Turns that it has burned."""
    chips: tuple[int, int] = (0, 0)
    """What it has lost of its offense and its defense quality."""
    hooded: bool = False
    begun: int = 0
    """For a journal, how many rooms the party had already seen when it came by it."""
    lent: bool = False
    """It is the creditor's, and cannot be sold."""

    @property
    def sound(self) -> bool:
        return self.wear is Wear.SOUND

    @property
    def worth(self) -> int:
        """Its value toward the debt, in copper. Broken treasure fetches half."""
        return (self.value if self.sound else self.value // 2) * COPPER_A_SILVER + self.coins.worth


class Pack(Value, dict=True):
    """What a character carries. Slots 1 and 2 are the hands. Then come stowed things, coins, and worn armor last."""

    hands: tuple[Item, ...] = ()
    stowed: tuple[Item, ...] = ()
    armor: Item | None = None
    coins: Coins = Coins()

    def __iter__(self) -> Iterator[Item]:
        return iter((*self.hands, *self.stowed, self.armor) if self.armor else self.hands + self.stowed)

    def find(self, item: ItemId | None) -> Item | None:
        return next((each for each in self if each.id == item), None)

    @property
    def free_hands(self) -> int:
        return HANDS - sum(item.size for item in self.hands)

    @property
    def coin_slots(self) -> int:
        return -(-max(0, self.coins.count - PURSE) // COINS_A_SLOT)

    @property
    def capacity(self) -> int:
        """The number of slots, with what its chests and boxes hold. A beast's fangs take the rest away."""
        return max(HANDS, SLOTS + sum(item.holds for item in self))

    @cached_property
    def free_slots(self) -> int:
        worn = self.armor.size if self.armor else 0
        return self.capacity - HANDS - sum(item.size for item in self.stowed) - self.coin_slots - worn

    @property
    def room_for_coins(self) -> int:
        if self.capacity == HANDS:
            return 0
        return PURSE + (self.coin_slots + self.free_slots) * COINS_A_SLOT - self.coins.count

    def slot_of(self, item: Item) -> int:
        """The number of the first slot that the item takes up."""
        for slot, row in ((1, self.hands), (HANDS + 1, self.stowed)):
            for each in row:
                if each.id == item.id:
                    return slot
                slot += each.size
        if self.armor and self.armor.id == item.id:
            return self.capacity + 1 - item.size
        raise ValueError(f"{item.id} is not in the pack")

    def without(self, item: ItemId) -> "Pack":
        return Pack(
            tuple(each for each in self.hands if each.id != item),
            tuple(each for each in self.stowed if each.id != item),
            None if self.armor and self.armor.id == item else self.armor,
            self.coins,
        )

    def with_item(self, item: Item, *, in_hand: bool = False) -> "Pack":
        """The pack with the item added, in hand or at the top of what is stowed."""
        if in_hand:
            return evolve(self, hands=(*self.hands, item))
        return evolve(self, stowed=(item, *self.stowed))

    def replacing(self, item: Item) -> "Pack":
        return Pack(
            tuple(item if each.id == item.id else each for each in self.hands),
            tuple(item if each.id == item.id else each for each in self.stowed),
            item if self.armor and self.armor.id == item.id else self.armor,
            self.coins,
        )
