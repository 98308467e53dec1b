"""Things and coins: gained, moved, changed and lost. Each event holds the item as it was beforehand."""

from greenhack_tui.events.play import Change, Event
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Coins, Item, Pack, Wear
from greenhack_tui.model.places import Lying
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId, ItemId
from greenhack_tui.model.values import evolve


def _handed(state: State, who: CreatureId, item: Item, in_hand: bool) -> State:
    return state.with_pack(who, state.characters[who].pack.with_item(item, in_hand=in_hand))


def _with_coins(state: State, who: CreatureId, more: Coins) -> State:
    pack = state.characters[who].pack
    return state.with_pack(who, evolve(pack, coins=pack.coins + more))


def _laid(state: State, lying: Lying) -> State:
    return state.with_level(floor=(*state.level.floor, lying))


class _ItemEvent(Event):
    who: CreatureId | None
    item: Item


class ItemBought(Event):
    who: CreatureId
    item: Item
    in_hand: bool

    def apply(self, state: State) -> State:
        return _handed(evolve(state, items_made=state.items_made + 1), self.who, self.item, self.in_hand)


class ItemGained(ItemBought):
    """Found, caught, made, or brought by a hireling."""

    why: str


class Outfitted(Event):
    items: tuple[Item, ...]
    price: int


class LayoutRemembered(Event):
    who: CreatureId
    kinds: tuple[str, ...]

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, layout=self.kinds)


class CurseSpent(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, cursed=False))


class ItemUsed(_ItemEvent):
    why: str


class ItemSold(_ItemEvent):
    price: int

    def apply(self, state: State) -> State:
        return state.without_item(self.item.id)


class ItemTaken(Event):
    who: CreatureId
    item: Item
    in_hand: bool = False

    def apply(self, state: State) -> State:
        return _handed(state.without_item(self.item.id), self.who, self.item, self.in_hand)


class ItemGiven(Event):
    who: CreatureId
    item: Item
    to: CreatureId
    in_hand: bool = False

    def apply(self, state: State) -> State:
        return _handed(state.without_item(self.item.id), self.to, self.item, self.in_hand)


class ItemDropped(_ItemEvent):
    at: Square
    why: str
    """`discarded` on purpose, `left` for something better, `let-go` or `thrown` in a fight, `spilled` by the dead."""

    def apply(self, state: State) -> State:
        owner = self.who if self.why in ("let-go", "thrown") else None
        lying = Lying(self.item, self.at, owner=owner, discarded=self.why == "discarded")
        return _laid(state.without_item(self.item.id), lying)


class ItemStolen(_ItemEvent):
    by: CreatureId
    why: str = "snatched"

    def apply(self, state: State) -> State:
        carries = (*state.level.monsters[self.by].carries, self.item)
        return state.without_item(self.item.id).with_creature(self.by, carries=carries)


class SpoilsDropped(Event):
    who: CreatureId

    def apply(self, state: State) -> State:
        monster = state.level.monsters[self.who]
        floor = (*state.level.floor, *(Lying(item, monster.at) for item in monster.carries))
        return state.with_level(floor=floor).with_creature(self.who, carries=())


class PackArranged(Event):
    who: CreatureId
    hands: tuple[ItemId, ...]
    stowed: tuple[ItemId, ...]
    armor: ItemId | None

    def apply(self, state: State) -> State:
        pack = state.characters[self.who].pack
        items = {item.id: item for item in pack}
        hands, stowed = (tuple(items[each] for each in row) for row in (self.hands, self.stowed))
        return state.with_pack(self.who, Pack(hands, stowed, items[self.armor] if self.armor else None, pack.coins))


class ArmsChosen(Event):
    who: CreatureId
    items: tuple[ItemId, ...]

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, favoured=self.items)


class PackSearched(Event):
    CHANGES = Change.TURNS

    who: CreatureId
    depth: int

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, searched=self.depth)


class ItemDrawn(_ItemEvent):
    pass


class ItemUsedUp(_ItemEvent):
    why: str

    def apply(self, state: State) -> State:
        return state.without_item(self.item.id)


class ItemBroke(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, wear=Wear.BROKEN, lit=False, guttering=False))


class ItemMended(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, wear=Wear.SOUND, chips=(0, 0)))


class ItemRuined(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, wear=Wear.RUINED))


class WeaponLoaded(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, loaded=True))


class WeaponFired(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, loaded=False))


class SkinEmptied(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, empty=True))


class SkinFilled(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, empty=False, used=0))


class LightKindled(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, lit=True, guttering=False))


class LightGuttered(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, guttering=True))


class LightWentOut(_ItemEvent):
    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, lit=False, guttering=False))


class CoinsPocketed(Event):
    who: CreatureId
    item: Item
    coins: Coins

    def apply(self, state: State) -> State:
        left = self.item.coins - self.coins
        state = state.with_item(evolve(self.item, coins=left)) if left.count else state.without_item(self.item.id)
        return _with_coins(state, self.who, self.coins)


class CoinsDropped(Event):
    who: CreatureId
    item: Item
    at: Square
    discarded: bool

    def apply(self, state: State) -> State:
        state = _with_coins(evolve(state, items_made=state.items_made + 1), self.who, Coins() - self.item.coins)
        return _laid(state, Lying(self.item, self.at, discarded=self.discarded))


class CoinsGiven(Event):
    who: CreatureId
    coins: Coins
    to: CreatureId

    def apply(self, state: State) -> State:
        return _with_coins(_with_coins(state, self.who, Coins() - self.coins), self.to, self.coins)


class CoinsSettled(Event):
    """The party is paid `gain` copper, or pays it if negative, and shares out what it then has."""

    gain: int
    purses: tuple[tuple[CreatureId, Coins], ...]

    def apply(self, state: State) -> State:
        for who, coins in self.purses:
            state = state.with_pack(who, evolve(state.characters[who].pack, coins=coins))
        return state
