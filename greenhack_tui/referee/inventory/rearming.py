"""Decides what a character wants in hand, in a fight (`wanted_in_hand`) and after one (`rearm`)."""

from greenhack_tui.events.inventory import ItemGiven, ItemTaken, WeaponLoaded
from greenhack_tui.model.content.gear import Weapon
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import HANDS, Item, Pack
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.inventory import banes, hands_and_pack, supplies
from greenhack_tui.rules.sight import flame_to_hand, flames, known
from greenhack_tui.rules.whereabouts import outdoors, underground
from greenhack_tui.table.table import Table


def _free_hands_for(table: Table, hero: Character, item: Item) -> None:
    """Stows what is in hand, if that is the only way to take up a weapon that fits nowhere."""
    pack = hero.pack
    if hands_and_pack.has_room(table, pack, item) or not hands_and_pack.is_arm(table, item):
        return
    for held in (each for each in hero.pack.hands if not each.lit):
        if item.size > pack.free_hands and hands_and_pack.fits(table, pack, held):
            pack = pack.without(held.id).with_item(held, in_hand=False)
    if item.size <= pack.free_hands:
        hands_and_pack.arrange(table, hero.id, pack)


def recover_dropped(table: Table) -> None:
    """After a fight won, everyone picks up what they threw or let fall."""
    for lying in table.level.floor:
        if lying.owner in table.state.order and lying.owner and lying.at in known(table):
            _free_hands_for(table, table.character(lying.owner), lying.item)
            pack = table.character(lying.owner).pack
            if hands_and_pack.has_room(table, pack, lying.item):
                table.emit(ItemTaken(lying.owner, lying.item, lying.item.size <= pack.free_hands), seen=False)
                if lying.item.lit and lying.item.size > pack.free_hands:
                    supplies.put_out(table, lying.owner, lying.item)


def mean_damage(table: Table, item: Item) -> float:
    weapon = table.kind(item).weapon
    roofless = table.state.campaign is not None and not underground(table)
    return weapon.damage.mean if weapon and weapon.damage and (weapon.indoors or roofless) else 0


def is_ready(table: Table, hero: Character, item: Item) -> bool:
    """Whether the item is a weapon that they could fight with here."""
    weapon = table.kind(item).weapon
    stocked = weapon is not None and (not weapon.ammo or item.loaded or bool(supplies.ammo_for(table, hero, item)))
    return (
        hands_and_pack.is_arm(table, item)
        and stocked
        and not hands_and_pack.shuns(table, hero, item)
        and mean_damage(table, item) > 0
    )


def weapons_in_hand(table: Table, hero: Character) -> list[Weapon]:
    """The weapons in their hands that they could fight with here."""
    return [weapon for item in hero.pack.hands if is_ready(table, hero, item) and (weapon := table.kind(item).weapon)]


def wanted_in_hand(table: Table, character: Character) -> list[Item]:
    """The items, on the floor beside them or stowed, that a character would spend an action to get in hand.

    They want a weapon if they hold neither one nor the bane of a foe, and a light if all of the party's are failing.
    What is on the floor comes first, since picking it up cannot fail.
    """
    beside = (each.item for each in table.level.floor if not each.hidden and distance(each.at, character.at) <= 1)
    loose = [item for item in beside if hands_and_pack.can_take(table, character.pack, item)]
    return [item for item in (*loose, *character.pack.stowed) if _fills_a_need(table, character, item)]


def _holds_a_bane(table: Table, hero: Character) -> bool:
    """Whether they hold something that they could use against a foe."""
    held = ((item, bane) for item in hero.pack.hands if (bane := table.kind(item).bane))
    usable = (item for item, bane in held if not bane.needs_flame or flame_to_hand(table, hero.id))
    return any(banes.answered_by(table, item) for item in usable)


def _fills_a_need(table: Table, hero: Character, item: Item) -> bool:
    """Whether the item is a light that the party needs, or a weapon for one who has nothing to fight with."""
    if not table.kind(item).light:
        return is_ready(table, hero, item) and not weapons_in_hand(table, hero) and not _holds_a_bane(table, hero)
    if outdoors(table) or any(not flame.guttering for _, flame, _ in flames(table)):
        return False
    holds_one = any(supplies.can_burn(table, held) for held in hero.pack.hands)
    return flame_to_hand(table, hero.id) and supplies.can_burn(table, item) and not holds_one


def rearm(table: Table) -> None:
    """Each takes up what they favour, or the best they have left; the party keeps one light, if it has a flame."""
    had_flame = underground(table) and flame_to_hand(table, table.leader.id)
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
    """Hands the light to anyone with a hand free, a hireling first, if it keeps its holder from their favoured arms."""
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
        and not hands_and_pack.burdened(table, each)
        and not hands_and_pack.shuns(table, each, flame)
    ]
    if idle:
        table.emit(ItemGiven(holder.id, flame, idle[-1].id, in_hand=True), seen=False)
        _rearm(table, table.character(holder.id), None)


def _is_favoured(table: Table, hero: Character, item: Item) -> bool:
    """Whether they like to hold the item, and can use it here."""
    if item.id not in hero.favoured:
        return False
    if "weapon" in table.kind(item).tags:
        return is_ready(table, hero, item)
    return item.sound and not hands_and_pack.shuns(table, hero, item)


def _best_handful(table: Table, hero: Character, kept: Item | None) -> list[Item]:
    """What they would hold, given time: the kept light, favoured weapons or else their best, then other favourites."""
    carried = [*hero.pack.hands, *hero.pack.stowed]
    favoured = [item for item in carried if _is_favoured(table, hero, item)]
    weapons = [item for item in carried if is_ready(table, hero, item)]
    weapons.sort(key=lambda item: -mean_damage(table, item))
    hands = [item for item in hero.pack.hands if item == kept]
    for item in (*(each for each in favoured if each in weapons), *weapons, *favoured):
        unwanted = item in weapons and item not in favoured and any(held in weapons for held in hands)
        if item not in hands and not unwanted and sum(held.size for held in hands) + item.size <= HANDS:
            hands.append(item)
    return hands


def _rearm(table: Table, hero: Character, kept: Item | None) -> None:
    pack = hero.pack
    if hands_and_pack.burdened(table, hero) or hero.pack.capacity == HANDS:
        return
    carried = [*pack.hands, *pack.stowed]
    hands = _best_handful(table, hero, kept)
    hands.sort(key=lambda item: pack.hands.index(item) if item in pack.hands else HANDS)
    stowed = [item for item in carried if item not in hands]
    rearmed = Pack(tuple(hands), tuple(stowed), pack.armor, pack.coins)
    # With a full pack, what cannot be put away stays in hand.
    for item in stowed:
        if rearmed.free_slots < 0 and item in pack.hands and item.size <= rearmed.free_hands:
            rearmed = rearmed.without(item.id).with_item(item, in_hand=True)
    if rearmed.free_slots >= 0:
        hands_and_pack.arrange(table, hero.id, rearmed)
