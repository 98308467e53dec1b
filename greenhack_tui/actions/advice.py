"""Which offers most deserve the player's eye, best first. It uses only what the party knows."""

from collections.abc import Iterable, Iterator

from greenhack_tui.actions import KINDS
from greenhack_tui.actions.costs import actor
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.referee import chores, travel
from greenhack_tui.rules import gear, money
from greenhack_tui.rules.combat import movement
from greenhack_tui.rules.dungeon import rest
from greenhack_tui.rules.sight import flames, in_darkness
from greenhack_tui.table.table import Table


def legal(table: Table, *kinds: str) -> Iterator[Offer]:
    sources = KINDS[table.state.situation]
    return (offer for kind in kinds if kind in sources for offer in sources[kind](table) if not offer.refusal)


def suggestions(table: Table, target: CreatureId | None = None) -> Iterator[Offer]:
    situation = table.state.situation
    if situation is Situation.FIGHT:
        return _in_a_fight(table, target)
    if situation is Situation.EXPLORING:
        return _exploring(table)
    if situation in (Situation.CAMP, Situation.OUTFITTING):
        return _at_camp(table)
    return legal(table, *KINDS[situation])


def _at_camp(table: Table) -> Iterator[Offer]:
    state = table.state
    if money.funds(table) >= state.debt.owed * COPPER_A_SILVER or state.day >= state.debt.last_day:
        yield from legal(table, "repay", "descend", "recruit", "outfit")
        return
    yield from legal(table, "recruit", "outfit")
    payments = list(legal(table, "repay"))
    yield from (offer for offer in payments if offer.id == "repay most")
    yield from legal(table, "descend")
    yield from (offer for offer in payments if offer.id != "repay most")


def _exploring(table: Table) -> Iterator[Offer]:
    march = table.state.march
    wounded = any(hero.hp * 2 <= hero.max_hp for hero in table.party) and not rest.lacking(table)
    resting = march.rest_due or march.weary or wounded or bool(gear.broken(table))
    rich = money.wealth(table) >= table.state.debt.owed * COPPER_A_SILVER
    at_a_lair = any(
        distance(square, table.leader.at) <= 1 for _, room in travel.known_lairs(table) for square in room.squares
    )
    order = ["light", *["rest"] * resting, "loot", *["home"] * (rich or in_darkness(table)), *["enter"] * at_a_lair]
    order += ["explore", "pick", "force", "down", "enter", "search", "home", "rest"]
    for kind in dict.fromkeys(order):
        yield from _first(legal(table, kind))


def _first(offers: Iterable[Offer]) -> list[Offer]:
    return [offer for offer in [next(iter(offers), None)] if offer]


def _wanted_in_hand(table: Table, hero: Character, item: Item) -> bool:
    if table.kind(item).light:
        burning = [flame for _, flame, _ in flames(table)]
        return bool(burning) and all(flame.guttering for flame in burning) and item.sound
    return chores.is_ready(table, hero, item) and not any(
        chores.is_ready(table, hero, held) for held in hero.pack.hands
    )


def _in_a_fight(table: Table, target: CreatureId | None) -> Iterator[Offer]:
    hero = actor(table)
    foes = {foe.id: foe for foe in table.foes}

    def aimed(*kinds: str) -> list[Offer]:
        """At the chosen target if it can be; otherwise at the nearest, and the most hurt of those."""

        def rank(offer: Offer) -> tuple[bool, int, bool, int]:
            foe = foes[offer.target or ""]
            return foe.id != target, distance(foe.at, hero.at), foe.hp * 2 > foe.max_hp, -(foe.hp < foe.max_hp)

        return sorted(legal(table, *kinds), key=rank)[:1]

    items = {item.id: item for item in (*hero.pack, *(lying.item for lying in table.level.floor))}
    wanted = [
        o for o in legal(table, "draw", "take", "search-pack") if o.item and _wanted_in_hand(table, hero, items[o.item])
    ]
    yield from legal(table, "stand", "light")
    yield from sorted(wanted, key=lambda offer: -(1 if offer.chance is None else offer.chance))[:1]
    blows, shots = aimed("attack"), aimed("shoot")
    shooter = any(
        (weapon := table.kind(item).weapon) and weapon.ranged and chores.is_ready(table, hero, item)
        for item in hero.pack.hands
    )
    if shooter:
        yield from shots
        yield from legal(table, "reload")
        blows = blows if table.in_reach(hero.id) else []
    yield from blows
    yield from legal(table, "struggle")
    yield from _first(legal(table, "revive"))
    unspent = not table.turn.spent
    if not blows and not shots and unspent and not table.in_reach(hero.id):
        coming = any(distance(foe.at, hero.at) > 2 * movement.SPEED for foe in foes.values()) and table.fight.round <= 2
        yield from legal(table, "wait") if coming else aimed("close")
    yield from aimed("negotiate")
    yield from _first(legal(table, "end"))
    yield from _first(legal(table, "command"))
    yield from aimed("examine")
    yield from legal(table, "flee")
