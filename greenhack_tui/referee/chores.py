"""What the party does without being asked: rearming, and sharing out loot."""

from collections.abc import Callable, Sequence
from functools import partial

from greenhack_tui.events.dungeon import LootLeft
from greenhack_tui.events.inventory import CoinsPocketed, ItemGiven, ItemTaken, WeaponLoaded
from greenhack_tui.model.content.gear import Weapon
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import COINS, COINS_A_SLOT, HANDS, Item, Pack, Wear
from greenhack_tui.model.places import Lying
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import frozen
from greenhack_tui.rules import gear, inventory, supplies
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.sight import flame_to_hand, flames, known, room_here, visible
from greenhack_tui.table.table import Table


def recover_dropped(table: Table) -> None:
    """After a fight won, everyone picks up what they threw or let fall."""
    for lying in table.level.floor:
        if lying.owner in table.state.order and lying.owner and lying.at in known(table):
            pack = table.character(lying.owner).pack
            if inventory.has_room(table, pack, lying.item):
                table.emit(ItemTaken(lying.owner, lying.item, lying.item.size <= pack.free_hands), seen=False)
                if lying.item.lit and lying.item.size > pack.free_hands:
                    supplies.put_out(table, lying.owner, lying.item, seen=False)


def mean_damage(table: Table, item: Item) -> float:
    weapon = table.kind(item).weapon
    roofless = table.state.campaign is not None and not inventory.underground(table)
    return weapon.damage.mean if weapon and weapon.damage and (weapon.indoors or roofless) else 0


def is_ready(table: Table, hero: Character, item: Item) -> bool:
    """A weapon they could fight with here."""
    weapon = table.kind(item).weapon
    stocked = weapon is not None and (not weapon.ammo or item.loaded or bool(supplies.ammo_for(table, hero, item)))
    return (
        inventory.is_arm(table, item)
        and stocked
        and not inventory.shuns(table, hero, item)
        and mean_damage(table, item) > 0
    )


def rearm(table: Table) -> None:
    """Each takes up what they favour, or the best they have left; the party keeps one light, if it has a flame."""
    had_flame = inventory.underground(table) and flame_to_hand(table, table.leader.id)
    lights = [item for who, item, _ in flames(table) if who]
    kept = max(lights, key=lambda item: not item.guttering, default=None)
    for hero in table.party:
        _rearm(table, hero, kept)
        for item in table.character(hero.id).pack:
            weapon = table.kind(item).weapon
            if weapon and weapon.loading and item.sound and not item.loaded and supplies.ammo_for(table, hero, item):
                table.emit(WeaponLoaded(hero.id, item), seen=False)
    if kept:
        _pass_the_light(table, kept)
    if had_flame:
        # With company on the way there is no time to change torches, and one that is failing gutters on.
        if not table.state.march.company:
            light.burn_out(table)
        light.light_another(table)


def _pass_the_light(table: Table, flame: Item) -> None:
    """A hero whom it keeps from their favoured arms hands it to anyone with a hand free, a hireling first."""
    holder = table.state.holder(flame.id)
    if not holder or all(
        item in holder.pack.hands for item in holder.pack if item.id in holder.favoured and item.sound
    ):
        return
    idle = [
        each
        for each in table.party
        if each.id != holder.id
        and each.pack.free_hands
        and not inventory.burdened(table, each)
        and not inventory.shuns(table, each, flame)
    ]
    if idle:
        table.emit(ItemGiven(holder.id, flame, idle[-1].id, in_hand=True), seen=False)
        _rearm(table, table.character(holder.id), None)


def _rearm(table: Table, hero: Character, kept: Item | None) -> None:
    pack = hero.pack
    if inventory.burdened(table, hero) or hero.pack.capacity == HANDS:
        return
    carried = [*pack.hands, *pack.stowed]
    favoured = [
        item
        for item in carried
        if item.id in hero.favoured
        and (
            is_ready(table, hero, item)
            if "weapon" in table.kind(item).tags
            else item.sound and not inventory.shuns(table, hero, item)
        )
    ]
    spares = sorted(
        (item for item in carried if is_ready(table, hero, item)), key=lambda item: -mean_damage(table, item)
    )
    hands = [item for item in pack.hands if item == kept]
    for item in (*(each for each in favoured if each in spares), *spares, *favoured):
        unwanted = item in spares and item not in favoured and any(held in spares for held in hands)
        if item not in hands and not unwanted and sum(held.size for held in hands) + item.size <= HANDS:
            hands.append(item)
    hands.sort(key=lambda item: pack.hands.index(item) if item in pack.hands else HANDS)
    stowed = [item for item in carried if item not in hands]
    rearmed = Pack(tuple(hands), tuple(stowed), pack.armor, pack.coins)
    # With a full pack, what cannot be put away stays in hand.
    for item in stowed:
        if rearmed.free_slots < 0 and item in pack.hands and item.size <= rearmed.free_hands:
            rearmed = rearmed.without(item.id).with_item(item, in_hand=True)
    if rearmed.free_slots >= 0:
        inventory.arrange(table, hero.id, rearmed)


def tidied(table: Table, hero: Character) -> Pack:
    """As it was last laid out. What is new goes below that, but for a weapon when there is no other spare."""
    order, stowed = list(hero.layout), list(hero.pack.stowed)
    kept = [
        stowed.pop([each.kind for each in stowed].index(kind))
        for kind in order
        if kind in [each.kind for each in stowed]
    ]
    rest = by_urgency(table, hero, stowed)
    spare = rest[:1] * bool(
        rest and is_ready(table, hero, rest[0]) and not any(is_ready(table, hero, each) for each in kept)
    )
    return inventory.in_order(hero.pack, [*spare, *kept, *rest[len(spare) :]])


def restore_layouts(table: Table, *, asked: bool = False) -> None:
    for who in [each.id for each in table.party if asked or each.orders.repack]:
        inventory.arrange(table, who, tidied(table, table.character(who)))
        _cover_the_loot(table, table.character(who))


def _cover_the_loot(table: Table, porter: Character) -> None:
    """One who carries nothing else is handed a supply from deep in a friend's pack, to lay on top."""
    if porter.pack.stowed and porter.pack.stowed[0].value:
        spare = [
            (each, item)
            for each in table.party
            for item in each.pack.stowed[1:]
            if table.kind(item).expedition and item.size <= porter.pack.free_slots
        ]
        if spare:
            owner, item = max(spare, key=lambda each: each[0].pack.slot_of(each[1]))
            table.emit(ItemGiven(owner.id, item, porter.id), seen=False)


def by_urgency(table: Table, hero: Character, items: Sequence[Item]) -> list[Item]:
    """What a fight may call for first: a spare weapon, then a light, then anything else of use in one."""

    def depth(item: Item) -> tuple[int, float]:
        kind = table.kind(item)
        if is_ready(table, hero, item):
            return 0, -mean_damage(table, item)
        first_light = kind.light and item == next(each for each in items if table.kind(each).light)
        return (
            1 if first_light else 2 if "urgent" in kind.tags else 4 if item.value or not item.sound else 3,
            item.worth,
        )

    return sorted(items, key=depth)


def within_reach(table: Table) -> list[Lying]:
    """What the party can pick up in peace without going anywhere: all in this room, in sight, or underfoot."""
    room, here = room_here(table), table.leader.at
    room_at = table.level.plan.room_at

    def handy(lying: Lying) -> bool:
        if distance(lying.at, here) <= 1:
            return True
        theirs = room_at.get(lying.at)
        if theirs and lying.at in theirs.inside:
            return theirs == room and lying.at in known(table)
        return lying.at in visible(table)

    return [lying for lying in table.level.floor if not lying.hidden and handy(lying)]


@frozen
class Haul:
    """One thing to pick up, and what must be put down for it."""

    who: CreatureId
    item: Item
    leaving: tuple[Item, ...] = ()


def _density(item: Item) -> float:
    return item.worth / item.size


def _is_needed(table: Table, item: Item) -> bool:
    """A supply; or a way to make fire, if the party has lost its own."""
    kind = table.kind(item)
    return kind.is_supply or ("fire" in kind.tags and not supplies.stock(table, "fire"))


def next_haul(table: Table, among: list[Lying] | None = None) -> Haul | None:
    """The richest thing that can be carried, or traded up to; then supplies. Other gear is the player's choice."""
    wanted = [
        lying.item
        for lying in (within_reach(table) if among is None else among)
        if not lying.discarded and (lying.item.worth or (lying.item.sound and _is_needed(table, lying.item)))
    ]
    for item in sorted(wanted, key=lambda item: -_density(item)):
        if table.kind(item).unwieldy or item.lit or item.cursed:
            continue
        if item.kind == COINS and _loose_room(hero := max(table.party, key=_loose_room)):
            return Haul(hero.id, item)
        if roomy := [each for each in table.party if item.size <= each.pack.free_slots]:
            return Haul(max(roomy, key=partial(_as_porter, table, item)).id, item)
        trades = [haul for hero in table.party if item.value and (haul := _trade_up(hero, item))]
        if trades:
            return min(trades, key=lambda haul: sum(each.worth for each in haul.leaving))
    return None


def _as_porter(table: Table, item: Item, each: Character) -> tuple[bool, bool, bool, int]:
    """What is fragile goes where there is padding; the rest to those who do not fight, and then to the least laden."""
    trade, kind = table.trade(each), table.kind(item)
    padded = gear.FRAGILE in kind.tags and any(gear.PADDING in table.kind(other).tags for other in each.pack)
    # Magic is no use to a hireling.
    wanted = (
        trade is None if kind.spell or kind.brew or "charm" in kind.tags else trade is not None and not trade.fights
    )
    return not (each.hire is None and inventory.overloads(table, each, item)), padded, wanted, each.pack.free_slots


def _loose_room(hero: Character) -> int:
    """For coins, in the purse or a slot that has some in it."""
    return hero.pack.room_for_coins - hero.pack.free_slots * COINS_A_SLOT


def _trade_up(hero: Character, item: Item) -> Haul | None:
    leaving: list[Item] = []
    for poorer in sorted((each for each in hero.pack.stowed if each.value or each.wear is Wear.RUINED), key=_density):
        if hero.pack.free_slots + sum(each.size for each in leaving) < item.size:
            leaving.append(poorer)
    room = hero.pack.free_slots + sum(each.size for each in leaving)
    better = sum(each.worth for each in leaving) < item.worth
    return Haul(hero.id, item, tuple(leaving)) if room >= item.size and better else None


def collect(table: Table, among: Callable[[], list[Lying]]) -> None:
    while haul := next_haul(table, among()):
        for item in haul.leaving:
            inventory.drop(table, haul.who, item, "left")
        hero = table.character(haul.who)
        if haul.item.kind == COINS:
            roomy = hero.pack.free_slots and sum(map(_loose_room, table.party)) < haul.item.coins.count
            room = _loose_room(hero) + (COINS_A_SLOT if roomy else 0)
            table.emit(CoinsPocketed(haul.who, haul.item, haul.item.coins.best(room)))
        else:
            table.emit(ItemTaken(haul.who, haul.item))


def loot(table: Table) -> None:
    collect(table, lambda: within_reach(table))
    if left := [lying.item for lying in within_reach(table) if not lying.discarded and lying.item.sound]:
        table.emit(LootLeft(tuple(left)))


def weapons_in_hand(table: Table, hero: Character) -> list[Weapon]:
    """Those that are ready."""
    return [weapon for item in hero.pack.hands if is_ready(table, hero, item) and (weapon := table.kind(item).weapon)]
