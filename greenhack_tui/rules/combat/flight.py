"""Running away, one hero at a time."""

from greenhack_tui.events.combat import Escaped, Shouldered
from greenhack_tui.events.play import Change
from greenhack_tui.model.creatures import Character, Monster, Standing
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import STAIRS
from greenhack_tui.model.steps import Carry, Escape
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules.combat import movement, turns
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

HEAD_START = 3


def is_exit(table: Table, square: Square) -> bool:
    """Whether a square is clear of foes, and in a doorway, on the stairs or beyond any room with a foe in it."""
    plan = table.level.plan
    room = plan.room_at.get(square)
    if room and room.id in _rooms_held(table) and room.holds(square) and plan.tiles[square] not in STAIRS:
        return False
    return all(distance(square, foe.at) >= HEAD_START for foe in table.foes)


@cached_despite(Change.HP)
def _rooms_held(table: Table) -> set[int]:
    """The ids of the rooms that have a foe in them or at their doors."""
    foes = [foe.at for foe in table.foes]
    return {room.id for room in table.level.plan.rooms if not room.squares.isdisjoint(foes)}


def way_out(table: Table) -> Path | None:
    return _way_out_for(table, table.turn.who)


@cached_despite(Change.HP)
def _way_out_for(table: Table, who: CreatureId) -> Path | None:
    return movement.routes(table, who).to(lambda square: is_exit(table, square))


def escape(table: Table, step: Escape) -> None:
    if movement.can_move(table, step.who) and is_exit(table, table.character(step.who).at):
        table.emit(Escaped(step.who))


def carry(table: Table, step: Carry) -> None:
    """Picks up a fallen friend. A fallen friend is an unwieldy load: all but a light is let fall to take it up."""
    hero = table.character(step.who)
    if hero.up and distance(hero.at, table.character(step.fallen).at) <= 1:
        turns.spend(table, Attribute.STRENGTH)
        for item in hero.pack.hands:
            if not item.lit:
                hands_and_pack.drop(table, hero.id, item, "let-go")
        table.emit(Shouldered(hero.id, step.fallen))


def fallen(table: Table) -> list[Character]:
    """Those who are down, and have not been carried out of the fight."""
    gone = {each.carrying for each in table.party if each.standing is Standing.AWAY}
    return [each for each in table.party if each.standing is Standing.DOWN and each.id not in gone]


def left_behind(table: Table) -> list[Character]:
    carried = {each.carrying for each in table.party}
    return [each for each in table.party if each.standing is Standing.DOWN and each.id not in carried]


def loot_on(table: Table, monster: Monster) -> list[Item]:
    """Lists what a monster would get away with: all that it carries but its own sidearm."""
    own = f"{monster.kind}-{table.content.monsters[monster.kind].sidearm}"
    return [item for item in monster.carries if item.kind != own]
