"""Offers that move things between hands, slots, heroes and the floor."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.cost import A_TURN, FREE
from greenhack_tui.actions.inventory.bane_offers import whom_it_answers
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes, percent
from greenhack_tui.events.characters import LeadTaken
from greenhack_tui.events.dungeon import RepackingBegan
from greenhack_tui.events.inventory import CoinsGiven, CoinsPocketed, ItemGiven
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import COINS, HANDS, Item, Pack
from greenhack_tui.model.places import Lying
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed, the
from greenhack_tui.referee.inventory import looting, repacking
from greenhack_tui.rules.combat import turns
from greenhack_tui.rules.conditions import hold_on
from greenhack_tui.rules.dungeon.light import FIRE
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.sight import flames, survey
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.checks import save
from greenhack_tui.table.table import Table


def _packers(table: Table) -> list[Character]:
    return [actor(table)] if table.state.fight else table.party


def _repacks(table: Table) -> bool:
    return on_map(table) and not table.state.fight and not table.state.march.repacking


def gear_offer(
    table: Table,
    id: str,
    label: str,
    hero: Character,
    item: str | None,
    move: Callable[..., object],
    *,
    reorders: bool = False,
    action: bool = False,
    refusal: str | None = None,
) -> Offer:
    """Returns the offer of a move of gear, with its cost.

    Underground in peace, whatever `reorders` costs the party one Turn, once. In a fight, `action` costs Agility.
    """
    spends = action and table.state.fight is not None

    def run(**given: object) -> None:
        if spends:
            turns.spend(table, Attribute.AGILITY)
        before = [each.pack for each in table.party]
        move(**given)
        if reorders and _repacks(table) and [each.pack for each in table.party] != before:
            table.emit(RepackingBegan())
        if not table.state.fight:
            hands_and_pack.favour(table, hero.id)
        if on_map(table):
            survey(table)

    price = cost(table, Attribute.AGILITY) if spends else A_TURN if reorders and _repacks(table) else FREE
    refusal = refusal or (why_spent(table, Attribute.AGILITY) if spends else None)
    carried = hero.pack.find(item)
    return Offer(
        id, label, run, price, refusal=refusal, who=hero.id, item=item, content=carried.kind if carried else ""
    )


def _in_the_dark_without(table: Table, item: Item) -> str:
    last = item.lit and all(each == item for _, each, _ in flames(table))
    if last and not supplies.stock(table, FIRE):
        return "It is the only light, and no one has anything to light it with again."
    return ""


def _why_not_draw(table: Table, hero: Character, item: Item) -> str | None:
    if not hands_and_pack.can_hold(item):
        return "It is too bulky to hold."
    if hero.carrying:
        return f"{hero.name} has both arms full."
    let_fall = hands_and_pack.drawn(table, hero.pack, item)[1]
    if let_fall and not table.state.fight:
        name = table.kind(let_fall[0]).name.lower()
        return f"{hero.name} must first {'hand over' if let_fall[0].lit else 'find room for'} {the(name)}."
    return None


def _reached(table: Table, hero: Character, item: Item) -> bool:
    return not table.state.fight or hands_and_pack.is_reached(table, hero, item)


def draw(table: Table) -> Offers:
    for hero in _packers(table):
        for item in (each for each in hero.pack.stowed if _reached(table, hero, each)):
            move, label = partial(hands_and_pack.draw, table, hero.id, item), f"Take {table.kind(item).name} in hand"
            id, refusal = f"draw {hero.id} {item.id}", _why_not_draw(table, hero, item)
            offer = gear_offer(table, id, label, hero, item.id, move, reorders=True, refusal=refusal)
            yield evolve(offer, detail=whom_it_answers(table, item)) if table.state.fight else offer


def _what_leaves_the_hands(table: Table, hero: Character, item: Item) -> list[str]:
    pack, let_fall = hands_and_pack.drawn(table, hero.pack, item)
    put_away = [held for held in hero.pack.hands if held in pack.stowed]
    return [
        f"{verb} {listed([table.kind(each).name for each in items])}."
        for verb, items in (("Stows", put_away), ("Drops", let_fall))
        if items
    ]


def search_pack(table: Table) -> Offers:
    hero = actor(table)

    def search(item: Item) -> None:
        turns.spend(table, Attribute.AGILITY, searching=True)
        hands_and_pack.search_pack(table, hero.id, item)
        survey(table)

    for item in (each for each in hero.pack.stowed if not _reached(table, hero, each)):
        refusal = _why_not_draw(table, hero, item) or why_spent(table, Attribute.AGILITY)
        said = [whom_it_answers(table, item), hands_and_pack.search_terms(table, hero, item)]
        detail = " ".join(filter(None, [*said, *_what_leaves_the_hands(table, hero, item)]))
        yield Offer(
            f"search-pack {hero.id} {item.id}",
            f"Search pack for {table.kind(item).name}, slot {hero.pack.slot_of(item)}",
            partial(search, item),
            cost(table, Attribute.AGILITY),
            hands_and_pack.search_chance(table, hero, item),
            detail,
            refusal,
            who=hero.id,
            item=item.id,
            content=item.kind,
        )


def stow(table: Table) -> Offers:
    for hero in _packers(table):
        for item in hero.pack.hands:
            kind = table.kind(item)
            full = "It is too unwieldy for a pack." if kind.unwieldy else f"{hero.name}'s pack is full."
            offer = gear_offer(
                table,
                f"stow {hero.id} {item.id}",
                f"{'Put out and stow' if item.lit else 'Stow'} {kind.name}",
                hero,
                item.id,
                partial(hands_and_pack.arrange, table, hero.id, hero.pack.without(item.id).with_item(item)),
                reorders=True,
                action=hero.searched <= HANDS,
                refusal=None if hands_and_pack.fits(table, hero.pack, item) else full,
            )
            yield evolve(offer, warning=_in_the_dark_without(table, item))


def arrange(table: Table) -> Offers:
    def move(hero: Character, item: Item, slot: int) -> None:
        pack = hands_and_pack.reordered(hero.pack, item, slot)
        if table.state.fight and max(slot, pack.slot_of(item)) > hero.searched:
            raise Refusal(f"{hero.name} has searched only as far as slot {hero.searched}.")
        hands_and_pack.arrange(table, hero.id, pack)
        if not table.state.fight:
            hands_and_pack.remember_layout(table, hero.id)

    for hero in _packers(table):
        for item in (
            each for each in hero.pack.stowed if not table.state.fight or hero.pack.slot_of(each) <= hero.searched
        ):
            label, run = f"Move {table.kind(item).name} to another slot", partial(move, hero, item)
            offer = gear_offer(table, f"arrange {hero.id} {item.id}", label, hero, item.id, run, reorders=True)
            yield evolve(offer, params={"slot": Param(Takes.SLOT, HANDS + 1)})


def tidy(table: Table) -> Offers:
    done = all(repacking.tidied(table, each) == each.pack for each in table.party)
    label, refusal = "Repack as last laid out", "The packs are as you laid them out." if done else None
    yield gear_offer(
        table,
        "tidy",
        label,
        table.leader,
        None,
        partial(repacking.restore_layouts, table, asked=True),
        reorders=True,
        refusal=refusal,
    )


def wear(table: Table) -> Offers:
    for hero in table.party:
        pack = hero.pack
        for item in (each for each in pack if table.kind(each).armor):
            rest = pack.without(item.id)
            worn = item != pack.armor
            changed = (
                Pack(rest.hands, (*filter(None, [rest.armor]), *rest.stowed), item, pack.coins)
                if worn
                else rest.with_item(item)
            )
            yield gear_offer(
                table,
                f"wear {hero.id} {item.id}",
                f"{'Put on' if worn else 'Take off'} {table.kind(item).name}",
                hero,
                item.id,
                partial(hands_and_pack.arrange, table, hero.id, changed),
                reorders=True,
                refusal=f"{hero.name} has no room for it." if changed.free_slots < 0 else None,
            )


def giving(table: Table, hero: Character, item: Item, other: Character) -> Offer:
    """Returns the offer to hand one item to another of the party."""

    def hand() -> None:
        table.emit(ItemGiven(hero.id, item, other.id, in_hand))
        if item.lit and not in_hand:
            supplies.put_out(table, other.id, item)
        hands_and_pack.favour(table, other.id)

    in_hand = hands_and_pack.belongs_in_hand(table, other.pack, item)
    refusal = hands_and_pack.why_bound(table, hero, item)
    if not refusal and item.lit and item.size > other.pack.free_hands:
        refusal = f"{other.name} has no hand free for it."
    if not refusal and not hands_and_pack.has_room(table, other.pack, item):
        refusal = f"{other.name} has no room for it."
    id, label = f"give {hero.id} {item.id} {other.id}", f"Give {table.kind(item).name} to {other.name}"
    hand_to_hand = in_hand and item in hero.pack.hands
    return evolve(
        gear_offer(table, id, label, hero, item.id, hand, reorders=not hand_to_hand, refusal=refusal), target=other.id
    )


def give(table: Table) -> Offers:
    for hero, other in ((a, b) for a in table.party for b in table.party if a is not b):
        no_room = f"{other.name} has no room for it."
        for item in hero.pack:
            yield giving(table, hero, item, other)
        if hero.pack.coins.count:
            coins = money.last_slot_of_coins(table, hero.id).best(max(0, other.pack.room_for_coins))
            move = partial(table.emit, CoinsGiven(hero.id, coins, other.id))
            id, label = f"give {hero.id} {COINS} {other.id}", f"Give {coins} to {other.name}"
            yield evolve(
                gear_offer(table, id, label, hero, COINS, move, refusal=None if coins.count else no_room),
                target=other.id,
            )


def drop(table: Table) -> Offers:
    fighting = table.state.fight is not None
    for hero in _packers(table):
        for item in hero.pack.hands if fighting else (each for each in hero.pack if not (each.kit and hero.hire)):
            move = partial(hands_and_pack.drop, table, hero.id, item, "let-go" if fighting else "discarded")
            yield gear_offer(table, f"drop {hero.id} {item.id}", f"Drop {table.kind(item).name}", hero, item.id, move)
        if hero.pack.coins.count and not fighting:
            coins = money.last_slot_of_coins(table, hero.id)
            move = partial(money.drop_coins, table, hero.id, coins, discarded=True)
            yield gear_offer(table, f"drop {hero.id} {COINS}", f"Drop {coins}", hero, COINS, move)


def floor_in_reach(table: Table) -> list[Lying]:
    if not table.state.fight:
        return looting.within_reach(table) if on_map(table) else []
    at = table.creature(table.turn.who).at
    # What has been set as a trap, or has a foe under it, is at work.
    at_work = {trap.at for trap in table.level.traps if trap.laid} | {
        foe.at for foe in table.foes if hold_on(table, foe.id)
    }
    return [
        each for each in table.level.floor if not each.hidden and distance(each.at, at) <= 1 and each.at not in at_work
    ]


def take(table: Table) -> Offers:
    for lying in floor_in_reach(table):
        item, kind = lying.item, table.kind(lying.item)
        for hero in _packers(table):
            if item.kind == COINS:
                coins = item.coins.best(hero.pack.room_for_coins)
                name, fits = str(item.coins), coins.count > 0
                move: Callable[[], None] = partial(table.emit, CoinsPocketed(hero.id, item, coins))
            else:
                name, fits = kind.name, hands_and_pack.can_take(table, hero.pack, item)
                move = partial(hands_and_pack.take, table, hero.id, item)
            # Putting a thing down and picking it up again would otherwise be a free way to the top of the pack.
            reorders = (
                lying.discarded and item.kind != COINS and not hands_and_pack.belongs_in_hand(table, hero.pack, item)
            )
            id, label = f"take {hero.id} {item.id}", f"{hero.name} picks up {name}"
            offer = gear_offer(
                table,
                id,
                label,
                hero,
                item.id,
                move,
                reorders=reorders,
                action=True,
                refusal=None if fits and not hero.carrying else hands_and_pack.no_room_refusal(table, hero, item),
            )
            if item.cursed:
                ward, curse = save(table, hero.id, Save.WARDING, "curse"), table.content.conditions[kind.curse]
                offer = evolve(
                    offer,
                    chance=ward.chance,
                    warning=f"It is cursed. Without a Warding Save ({percent(ward.chance)}): {curse.text}",
                )
            yield evolve(offer, content=item.kind)


def lead(table: Table) -> Offers:
    starts = "" if table.state.setup.rolls_in_turn else ", and goes first when the party wins the initiative"
    detail = f"Whoever is in front meets traps first{starts}."
    for hero in table.heroes[1:]:
        yield Offer(
            f"lead {hero.id}",
            f"Put {hero.name} in front",
            partial(table.emit, LeadTaken(hero.id)),
            detail=detail,
            who=hero.id,
        )
