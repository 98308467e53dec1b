"""Recovery: a Turn's rest, and a night's sleep."""

from greenhack_tui.events.camp import Slept
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.model.dice import D6
from greenhack_tui.model.places import Tile
from greenhack_tui.rules import gear, supplies
from greenhack_tui.rules.dungeon.time import pass_turn
from greenhack_tui.rules.harm import heal, heal_fully
from greenhack_tui.rules.sight import room_here
from greenhack_tui.table.table import Table


def at_spring(table: Table) -> bool:
    room = room_here(table)
    return room is not None and table.level.plan.landmarks.get(Tile.SPRING) in room.squares


def lacking(table: Table) -> str | None:
    """What a rest would need to heal anyone, and does not have."""
    if not supplies.stock(table, supplies.FOOD):
        return supplies.FOOD
    return None if at_spring(table) or supplies.stock(table, supplies.WATER) else supplies.WATER


def _best_ration(table: Table) -> supplies.Carried:
    return max(supplies.stock(table, supplies.FOOD), key=lambda carried: table.kind(carried[1]).heals)


def rest(table: Table) -> None:
    gear.mend_all(table)
    if hurt := [hero for hero in table.party if hero.hp < hero.max_hp]:
        if lack := lacking(table):
            table.emit(Noted(f"no-{lack}"))
        else:
            table.emit(Noted("snack"))
            who, ration = _best_ration(table)
            for hero in hurt:
                heal(table, hero.id, table.roll(D6, "recovery", hero.id, bonus=table.kind(ration).heals))
            supplies.use(table, who, ration, supplies.FOOD)
            if not at_spring(table):
                supplies.use(table, *supplies.stock(table, supplies.WATER)[0], supplies.WATER)
    pass_turn(table, "rest")


def sleep(table: Table, until: int) -> None:
    """The camp has bedding and water, so only hunger spoils the night."""
    fed = bool(supplies.stock(table, supplies.FOOD))
    table.emit(Slept(until, "fed" if fed else "hungry"))
    if fed:
        supplies.use(table, *_best_ration(table), supplies.FOOD)
        for hero in table.party:
            heal_fully(table, hero.id)
