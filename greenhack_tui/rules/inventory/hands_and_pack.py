"""Hands and pack: the one way that things are reached, moved and let go of."""

from collections.abc import Callable, Sequence
from typing import Any

from greenhack_tui.events.camp import GearPlaced
from greenhack_tui.events.inventory import (
    ArmsChosen,
    CurseSpent,
    ItemBroke,
    ItemDrawn,
    ItemDropped,
    ItemGained,
    ItemGiven,
    ItemTaken,
    LayoutRemembered,
    LightKindled,
    PackArranged,
    PackSearched,
)
from greenhack_tui.events.play import Rolled
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.content.magic import Vow
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import TWO_D6, Dice
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import HANDS, Item, Pack
from greenhack_tui.model.terms import CreatureId, Save
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.inventory.supplies import can_burn, lights_itself, put_out
from greenhack_tui.rules.sight import flame_to_hand
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.checks import passes, save
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

JOURNAL = "journal"
ShortCut = tuple[float, Callable[[], None]]
"""Its chance, and doing it."""


def is_arm(table: Table, item: Item) -> bool:
    """Whether the item is a weapon proper, and in working order."""
    return item.sound and "weapon" in table.kind(item).tags


def is_metal(table: Table, item: Item) -> bool:
    return "metal" in table.kind(item).tags


def shuns(table: Table, hero: Character, item: Item) -> bool:
    """Whether a vow keeps them from taking it up unasked."""
    return hero.pact is not None and Vow.NO_METAL in table.content.gods[hero.pact.god].vows and is_metal(table, item)


def burdened(table: Table, hero: Character) -> bool:
    return hero.carrying is not None or any(table.kind(item).unwieldy for item in hero.pack.hands)


@entry_point
def is_slowed(table: Table, hero: Character) -> bool:
    return burdened(table, hero) and not has(table, hero.id, Perk.STRONG_BACK)


def fits(table: Table, pack: Pack, item: Item) -> bool:
    """Whether it can be stowed."""
    return item.size - item.holds <= pack.free_slots and not table.kind(item).unwieldy


def has_room(table: Table, pack: Pack, item: Item) -> bool:
    return fits(table, pack, item) or item.size <= pack.free_hands


def no_room_refusal(table: Table, hero: Character, item: Item) -> str:
    """Words the refusal for an item that they cannot take."""
    if table.kind(item).unwieldy:
        return f"{hero.name} needs both hands free to carry it."
    return f"{hero.name} has no room for it."


def belongs_in_hand(table: Table, pack: Pack, item: Item) -> bool:
    """Whether something newly come by is kept in hand rather than stowed."""
    if item.size > pack.free_hands:
        return False
    if item.lit or table.state.fight or not fits(table, pack, item):
        return True
    if any(each.pack == pack and shuns(table, each, item) for each in table.heroes):
        return False
    role = _role(table, item)
    return role in ("arm", "shield") and all(_role(table, held) != role for held in pack.hands)


def _role(table: Table, item: Item) -> str:
    kind = table.kind(item)
    if is_arm(table, item):
        return "arm"
    return "light" if kind.light else "shield" if "shield" in kind.tags and item.sound else "other"


def _dropped_for(table: Table, pack: Pack, item: Item) -> list[Item]:
    """The fight gear that is let go so that a weapon can be picked up in a fight."""
    if not (table.state.fight and is_arm(table, item)):
        return []
    leaving = displaced_by(table, pack, item)
    return leaving if all(table.kind(held).bane or table.kind(held).spell for held in leaving) else []


def can_take(table: Table, pack: Pack, item: Item) -> bool:
    return has_room(table, pack, item) or bool(_dropped_for(table, pack, item))


def take(table: Table, who: CreatureId, item: Item) -> None:
    for held in _dropped_for(table, table.character(who).pack, item):
        drop(table, who, held, "let-go")
    in_hand = belongs_in_hand(table, table.character(who).pack, item)
    table.emit(ItemTaken(who, item, in_hand))
    if item.lit and not in_hand:
        put_out(table, who, item)
    tell_if_idle(table, who, item)
    if item.cursed:
        table.emit(CurseSpent(who, item), seen=False)
        if not passes(table, save(table, who, Save.WARDING, "curse")):
            afflict(table, who, table.kind(item).curse)


def tell_if_idle(table: Table, who: CreatureId, item: Item) -> None:
    """Tells the party if armor, a shield or a weapon that is newly come by does nothing where it is."""
    kind, pack = table.kind(item), table.character(who).pack
    if not item.sound:
        return
    if kind.armor and item != pack.armor:
        table.emit(GearPlaced(who, item, "unworn"))
    elif item in pack.stowed and _role(table, item) in ("arm", "shield"):
        table.emit(GearPlaced(who, item, "unheld"))


def make(table: Table, kind: str, **changes: Any) -> Item:
    ware = table.content.items[kind]
    loaded = bool(ware.weapon and ware.weapon.loading)
    begun = table.state.tally.rooms if JOURNAL in ware.tags else 0
    return Item(
        money.new_item_id(table, kind), kind, ware.size, loaded=loaded, holds=ware.holds, begun=begun, **changes
    )


def gain(table: Table, item: Item, why: str, among: Sequence[Character] = ()) -> bool:
    """Gives a new item to whoever has most room for it, and returns whether anyone had."""
    able = [each for each in among or table.party if has_room(table, each.pack, item)]
    if able:
        taker = max(able, key=lambda each: each.pack.free_slots)
        table.emit(ItemGained(taker.id, item, belongs_in_hand(table, taker.pack, item), why))
        # A hireling's kit is put on as soon as it is all there.
        if why != "kit":
            tell_if_idle(table, taker.id, item)
    return bool(able)


def keep_safe(table: Table, item: Item, giver: CreatureId) -> None:
    """Hands a quest item to the hero who has most room, even if that is too little."""
    if taker := max(
        (each for each in table.heroes if each.id != giver), key=lambda each: each.pack.free_slots, default=None
    ):
        table.emit(ItemGiven(giver, item, taker.id))


def why_bound(table: Table, owner: Character, item: Item) -> str | None:
    """Why it cannot be sold or handed over."""
    if item.kit and owner.hire:
        return f"That is {owner.name}'s own."
    return "It must be emptied first." if item.holds and owner.pack.without(item.id).free_slots < 0 else None


def drop(
    table: Table, who: CreatureId, item: Item, why: str, at: Square | None = None, keeping: Item | None = None
) -> None:
    table.emit(ItemDropped(who, item, at or table.character(who).at, why))
    light = table.kind(item).light
    if light and light.fragile and item.sound and why in ("let-go", "thrown"):
        table.emit(ItemBroke(who, item))
    # What was in a chest goes down with it.
    while item.holds and (pack := table.character(who).pack).free_slots < 0:
        inside = [each for each in pack.stowed if each != keeping]
        loose = [each for each in inside if not each.holds]
        if not loose and pack.coin_slots:
            money.drop_coins(table, who, money.last_slot_of_coins(table, who), discarded=False)
        elif inside:
            table.emit(ItemDropped(who, (loose or inside)[-1], table.character(who).at, why), seen=False)
        else:
            return


def remember_layout(table: Table, who: CreatureId) -> None:
    hero = table.character(who)
    if (kinds := tuple(item.kind for item in hero.pack.stowed if not item.value)) != hero.layout:
        table.emit(LayoutRemembered(who, kinds), seen=False)


def arrange(table: Table, who: CreatureId, pack: Pack) -> None:
    """The same things, laid out as in `pack`. A light that is put away goes out."""
    hands, stowed = (tuple(item.id for item in row) for row in (pack.hands, pack.stowed))
    if pack != table.character(who).pack:
        table.emit(PackArranged(who, hands, stowed, pack.armor.id if pack.armor else None))
    for item in pack.stowed:
        if item.lit:
            put_out(table, who, item)


def favour(table: Table, who: CreatureId) -> None:
    hero = table.character(who)
    if (held := tuple(item.id for item in hero.pack.hands if not table.kind(item).light)) != hero.favoured:
        table.emit(ArmsChosen(who, held))


def displaced_by(table: Table, pack: Pack, item: Item) -> list[Item]:
    """What must leave the hands to make room: first the useless, then its like, and a good light last."""

    def reluctance(held: Item) -> int:
        role = _role(table, held)
        if held.lit and not held.guttering:
            return 3
        return 0 if role == "other" or held.guttering else 1 if role == _role(table, item) else 2

    leaving: list[Item] = []
    for held in sorted(pack.hands, key=reluctance):
        if pack.free_hands + sum(each.size for each in leaving) < item.size:
            leaving.append(held)
    return leaving


def drawn(table: Table, pack: Pack, item: Item) -> tuple[Pack, list[Item]]:
    """The pack with `item` in hand and what it displaces in its place, and what has to go on the floor."""
    leaving = displaced_by(table, pack, item)
    room, put_away, let_fall = pack.free_slots + item.size, [], []
    for held in leaving:
        if held.size > room or held.lit or table.kind(held).unwieldy:
            let_fall.append(held)
        else:
            room -= held.size
            put_away.append(held)
    place = pack.stowed.index(item)
    hands = (*(held for held in pack.hands if held not in leaving), item)
    above, below = pack.stowed[:place], pack.stowed[place + 1 :]
    # A weapon that makes way for gear in a fight is wanted again at once, so it goes on top.
    on_top = table.state.fight and not is_arm(table, item) and any(is_arm(table, held) for held in put_away)
    stowed = (*put_away, *above, *below) if on_top else (*above, *put_away, *below)
    return Pack(hands, stowed, pack.armor, pack.coins), let_fall


def take_in_hand(table: Table, who: CreatureId, item: Item) -> None:
    for held in drawn(table, table.character(who).pack, item)[1]:
        drop(table, who, held, "let-go" if table.state.fight else "left", keeping=item)
    arrange(table, who, drawn(table, table.character(who).pack, item)[0])


def draw(table: Table, who: CreatureId, item: Item) -> None:
    """Takes a stowed thing in hand. A light is lit at once, if there is a flame to light it from."""
    take_in_hand(table, who, item)
    table.emit(ItemDrawn(who, item))
    if on_map(table) and can_burn(table, item) and (lights_itself(table, item) or flame_to_hand(table, who)):
        table.emit(LightKindled(who, item))


def stealable(table: Table, owner: Character) -> list[Item]:
    """The items that can be stolen from their pack. Treasure is safe if they carry a strongbox."""
    locked = any("strongbox" in table.kind(item).tags for item in owner.pack)
    loose = [item for item in owner.pack.stowed if not (item.holds or table.kind(item).is_quest_item)]
    return [item for item in loose if not (locked and item.value)]


def can_hold(item: Item) -> bool:
    return item.size <= HANDS


@entry_point
def is_reached(table: Table, hero: Character, item: Item) -> bool:
    """Whether, in a fight, it can be drawn with no more searching."""
    on_top = item in hero.pack.stowed[:1] and has(table, hero.id, Perk.QUICK_DRAW)
    return on_top or hero.pack.slot_of(item) <= hero.searched


@entry_point
def search_terms(table: Table, hero: Character, item: Item) -> str:
    so_far = f", adding the {hero.searched} already rolled" if hero.searched else ""
    return f"{search_dice(table, hero.id)} for depth{so_far}. Further searches add to it."


@entry_point
def short_cut(table: Table, hero: Character, item: Item) -> ShortCut | None:
    """A quicker way to reach an item, which scatters the rest, if there is one."""
    return None


@entry_point
def overloads(table: Table, hero: Character, item: Item) -> bool:
    """Whether it would slow them to stow it."""
    return False


def search_dice(table: Table, who: CreatureId) -> Dice:
    return Dice(3, 6) if has(table, who, Perk.DEEP_SEARCH) else TWO_D6


@entry_point
def depth_dice(table: Table, who: CreatureId) -> Dice | None:
    """The dice of Search pack. None if the chance to reach a thing does not go by its slot."""
    return search_dice(table, who)


@entry_point
def search_chance(table: Table, hero: Character, item: Item) -> float:
    """The chance that the next Search pack gets down to it."""
    return round(search_dice(table, hero.id).at_least(hero.pack.slot_of(item) - hero.searched), 6)


def roll_for_depth(table: Table, who: CreatureId, item: Item) -> Rolled:
    """Rolls one Search pack against the item's slot, adding what has been rolled already. It draws nothing."""
    hero = table.character(who)
    return table.roll_against(search_dice(table, who), hero.pack.slot_of(item), "pack-search", who, bonus=hero.searched)


@entry_point
def search_pack(table: Table, who: CreatureId, item: Item) -> None:
    rolled = roll_for_depth(table, who, item)
    table.emit(PackSearched(who, rolled.total))
    if rolled.success:
        draw(table, who, item)


def reordered(pack: Pack, item: Item, slot: int) -> Pack:
    """The pack with `item` moved among the stowed things to as near `slot` as their sizes allow."""
    rest = pack.without(item.id)
    place, reached = 0, HANDS + 1
    moving_down = item in pack.stowed and slot > pack.slot_of(item)
    for other in rest.stowed:
        if reached < slot if moving_down else reached + other.size <= slot:
            place += 1
        reached += other.size
    return Pack(rest.hands, (*rest.stowed[:place], item, *rest.stowed[place:]), rest.armor, rest.coins)


def in_order(pack: Pack, stowed: Sequence[Item]) -> Pack:
    return Pack(pack.hands, tuple(stowed), pack.armor, pack.coins)
