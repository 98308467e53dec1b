"""Recovery: a Turn's rest, and a night's sleep."""

from greenhack_tui.events.camp import Slept
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.inventory import ItemUsed
from greenhack_tui.events.magic import StrengthRestored
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.dice import D6
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.dungeon.time import pass_turn
from greenhack_tui.rules.harm import heal, heal_fully
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.rules.sight import room_here
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, passes, test
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

SNARE_ROLL = 5
SCROUNGING_TURNS = 2


def at_spring(table: Table) -> bool:
    room = room_here(table) if on_map(table) else None
    return room is not None and table.level.plan.landmarks.get(Tile.SPRING) in room.squares


def lacking(table: Table, *, watered: bool = False) -> str | None:
    """What a rest would need to heal anyone, and does not have."""
    if not supplies.stock(table, supplies.FOOD):
        return supplies.FOOD
    return None if watered or at_spring(table) or supplies.stock(table, supplies.WATER) else supplies.WATER


def _best_ration(table: Table) -> supplies.Carried:
    return max(supplies.stock(table, supplies.FOOD), key=lambda carried: table.kind(carried[1]).heals)


def recover(table: Table, *, watered: bool = False) -> None:
    """Heals the hurt with a snack. `watered` is beside fresh water that is not a spring."""
    if hurt := [hero for hero in table.party if hero.hp < hero.max_hp]:
        if lack := lacking(table, watered=watered):
            table.emit(Noted(f"no-{lack}"))
            for hero in (each for each in hurt if has(table, each.id, Perk.IRON_STOMACH)):
                heal(table, hero.id, table.roll(D6, "recovery", hero.id))
        else:
            table.emit(Noted("snack"))
            who, ration = _best_ration(table)
            tended = max(trade.heals if (trade := table.trade(each)) else 0 for each in table.party)
            for hero in hurt:
                heal(table, hero.id, table.roll(D6, "recovery", hero.id, bonus=table.kind(ration).heals + tended))
            supplies.use(table, who, ration, supplies.FOOD)
            if not watered and not at_spring(table):
                supplies.use(table, *supplies.stock(table, supplies.WATER)[0], supplies.WATER)


def rest(table: Table, wedged: supplies.Carried | None = None) -> None:
    """Rests a Turn, with the doors held by what is `wedged` in them."""
    recover(table)
    if wedged:
        table.emit(ItemUsed(*wedged, "wedged"))
        supplies.use(table, *wedged, "usage")
    pass_turn(table, "rest", safe=pacts.is_lodged(table) or wedged is not None)


def wedges(table: Table) -> supplies.Carried | None:
    """What would hold this room's doors for a rest, if it has a door in every doorway."""
    room, layout = room_here(table), table.level.layout
    doorways = (room.squares - set(room.inside)) & layout.plan.neighbours.keys() if room else set()
    return (
        next(iter(supplies.stock(table, "wedges")), None)
        if room and doorways and doorways <= layout.door_at.keys()
        else None
    )


def has_bedding(table: Table) -> bool:
    return (
        pacts.is_lodged(table)
        or bool(supplies.stock(table, "tent"))
        or len(supplies.stock(table, "bedding")) >= len(table.heroes)
    )


def sleep(table: Table, until: int, how: str = "fed", *, snares: bool = True) -> str | None:
    """A whole night, fed, restores everything; one that is `broken` or `rough`, d6 HP and 1 Strength.

    Returns what kept it from restoring anything: the party is `hungry` or `thirsty`.
    """
    if snares:
        for _ in supplies.stock(table, "snare"):
            if table.roll_for(D6, SNARE_ROLL, "snare"):
                hands_and_pack.gain(table, hands_and_pack.make(table, cheapest_ration(table)), "snared")
    fed = bool(supplies.stock(table, supplies.FOOD))
    lack = "hungry" if not fed else how if how == "thirsty" else None
    table.emit(Slept(until, lack or how))
    for each in () if lack else table.party:
        if how not in ("broken", "rough"):
            heal_fully(table, each.id)
            continue
        if each.hp < each.max_hp:
            heal(table, each.id, table.roll(D6, "recovery", each.id))
        if each.strength_lost:
            table.emit(StrengthRestored(each.id, each.strength_lost - 1), seen=False)
    if fed:
        cheapest = min(supplies.stock(table, supplies.FOOD), key=lambda carried: table.kind(carried[1]).price)
        supplies.use(table, *cheapest, supplies.FOOD)
    return lack


def cheapest_ration(table: Table) -> str:
    goods = table.content.goods
    return min((kind for kind in goods if supplies.FOOD in goods[kind].tags), key=lambda kind: goods[kind].price)


def scrounging(table: Table) -> Check:
    return best(test(table, each.id, Attribute.MIND, DEFAULT_DC, "scrounge") for each in table.party)


def scrounge(table: Table) -> None:
    if passes(table, scrounging(table)):
        hands_and_pack.gain(table, hands_and_pack.make(table, cheapest_ration(table)), "scrounged")
    for _ in range(SCROUNGING_TURNS):
        pass_turn(table, "work")
