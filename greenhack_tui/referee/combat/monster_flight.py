"""Monsters leaving a fight: the ways out, the run to one, and the party's choice to chase them."""

from collections.abc import Callable

from greenhack_tui.events.dungeon import DoorOpened
from greenhack_tui.events.play import Change
from greenhack_tui.events.telegraphs import ChaseDecided
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import Path, Square, around, distance
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import STAIRS, Tile
from greenhack_tui.model.steps import ChaseChoice
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.words import capitalized
from greenhack_tui.rules.combat import conviction, movement
from greenhack_tui.rules.combat.flight import HEAD_START, loot_on
from greenhack_tui.rules.conditions import FLEEING
from greenhack_tui.rules.sight import visible
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.caching import cached_despite, until_next_event
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table


@until_next_event
def _way_out_test(table: Table) -> Callable[[Square], bool]:
    level, heroes, seen = table.level, [hero.at for hero in table.standing], visible(table)
    tiles = level.plan.tiles
    watched = set(seen).union(*(room.squares for room in level.plan.rooms if not room.squares.isdisjoint(heroes)))

    def test(square: Square) -> bool:
        if square in watched and tiles[square] not in STAIRS and not level.ground:
            return False
        away = min((distance(square, at) for at in heroes), default=HEAD_START)
        if away > 1 and tiles[square] in STAIRS:
            return True
        if level.ground:
            return away > 1 and any(tiles.get(near) == Tile.BEYOND for near in around(square))
        return away >= HEAD_START and square not in watched

    return test


def is_way_out(table: Table, square: Square) -> bool:
    """Whether a monster there gets away: on stairs, at the edge of open ground, or unseen beyond the party's rooms."""
    return _way_out_test(table)(square)


@cached_despite(Change.HP)
def way_out(table: Table, who: CreatureId) -> Path | None:
    """Returns the whole of a monster's route to the nearest way out, or None if it has none."""
    taken, leads_out = occupied(table), _way_out_test(table)
    path = movement.ways(table, who).route(lambda at: leads_out(at) and taken.get(at, who) == who)
    shut = next((square for square in path or () if square not in table.level.layout.clear), None)
    if not shut:
        return path
    # It will be seen through the door that it opens.
    opened = Table(DoorOpened(shut).apply(table.state), table.content)
    return (way_out(opened, who) if shut in opened.level.layout.clear else None) or path


def haul(table: Table, monster: Monster) -> int:
    """Returns the worth in copper of a monster's loot, with gear at its price."""
    return sum(item.worth or table.kind(item).price * COPPER_A_SILVER for item in loot_on(table, monster))


def _carries_loot(table: Table, who: CreatureId) -> bool:
    """Whether its loot holds anything but coins."""
    return any(not item.coins.count for item in loot_on(table, table.monster(who)))


def settle(table: Table) -> bool:
    """Deals with foes who are all fleeing, and returns whether there was anything to do.

    Those who are cornered give up, as do those in reach with nothing to run for. The player is asked about the rest.
    """
    foes, fight = table.foes, table.fight
    if not foes or not all(foe.condition(FLEEING) for foe in foes):
        return False
    caught = [
        foe.id
        for foe in foes
        if (table.in_reach(foe.id) and not _carries_loot(table, foe.id)) or way_out(table, foe.id) is None
    ]
    for who in caught:
        conviction.rout(table, who, surrenders=True)
    if caught:
        return True
    if fight.chase_until is not None and fight.round <= fight.chase_until:
        return False
    table.push(ChaseChoice(table.heroes[0].id))
    return True


def chase_choice(table: Table, question: ChaseChoice) -> Prompt:
    foes, round_ = table.foes, table.fight.round

    def let_go() -> None:
        table.emit(ChaseDecided("let-go", round_))
        for foe in foes:
            conviction.rout(table, foe.id)

    silver = sum(haul(table, foe) for foe in foes) // COPPER_A_SILVER
    loss = f", and {silver} s worth is lost" if silver else ""
    nearest = min(len(way_out(table, foe.id) or ()) for foe in foes)
    chase = Option(
        "chase",
        "Give chase",
        lambda: table.emit(ChaseDecided("chase", round_ + 1)),
        detail=f"The fight goes on. Squares to the way out: {nearest}.",
    )
    leave = Option("let-go", "Let them go" if foes[1:] else "Let it go", let_go, detail=f"The fight ends{loss}.")
    has_loot = any(_carries_loot(table, foe.id) for foe in foes)
    text = f"All {len(foes)} are running." if foes[1:] else f"{capitalized(foes[0].title)} is running."
    return Prompt(text, (chase, leave) if has_loot else (leave, chase))
