"""Fire on the ground: what lights it, where it spreads, whom it burns and when it goes out."""

from collections.abc import Container, Iterable

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.events.dungeon import FeatureCleared
from greenhack_tui.events.ground import FireSpread, FireWentOut
from greenhack_tui.events.magic import GroundShaped
from greenhack_tui.events.play import Change
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import Square, around
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Feature, Tile
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import ground
from greenhack_tui.rules.conditions import alarm, lift
from greenhack_tui.rules.harm import hurt
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

FIRE, BURNING = "fire", "burning"
DAMAGE = D6
ROUNDS = 2
"""How many Rounds a fire lasts after the one in which it is lit."""
_WEB_CURTAIN = "web-curtain"
_BURNT_AWAY = ("webbed", "netted", "rooted")


def is_flame(table: Table, item: Item) -> bool:
    light = table.kind(item).light
    return item.lit and light is not None and not light.cold


def is_fireproof(table: Table, who: CreatureId) -> bool:
    return not table.is_character(who) and FIRE in table.species(who).shrugs


def fears_fire(table: Table, who: CreatureId) -> bool:
    """Whether a monster will never walk into fire."""
    species, fear = table.species(who), table.content.fears.get(table.level.bands[table.monster(who).band].fears)
    return FIRE in species.banes or FIRE in species.suffers or (fear is not None and fear.tag == "flame")


def standing_on(table: Table, squares: Container[Square]) -> list[Character | Monster]:
    everyone: list[Character | Monster] = [*table.foes, *table.party]
    return [each for each in everyone if each.up and each.at in squares]


def _webs(table: Table) -> list[Feature]:
    return [each for each in table.level.features if each.kind == _WEB_CURTAIN]


@cached_despite(Change.SQUARES)
def _fuel(table: Table) -> frozenset[Square]:
    level = table.level
    # Cover in the open is boulders and bulwarks.
    wooden = () if level.ground else (at for at in level.plan.low if level.plan.tiles[at] == Tile.COVER)
    return ground.oiled(table).union(wooden, (web.at for web in _webs(table)))


def spread(table: Table, squares: Iterable[Square]) -> frozenset[Square]:
    """Returns the squares, with all the oil, cover and web that a fire on them would run along."""
    reached, fuel = set(squares), _fuel(table)
    todo = list(reached) if fuel else []
    while todo:
        caught = fuel.intersection(around(todo.pop())) - reached
        reached.update(caught)
        todo += caught
    return frozenset(reached)


def kindle(table: Table, squares: Iterable[Square], why: str = "oil", spared: Container[CreatureId] = ()) -> None:
    """Sets the squares alight, with all that they spread to, and burns whoever is there and is not `spared`."""
    if not (lit := spread(table, squares)):
        return
    table.emit(FireSpread(tuple(sorted(lit)), table.fight.round + ROUNDS, why))
    if cover := tuple(at for at in sorted(lit) if table.level.plan.tiles[at] == Tile.COVER):
        table.emit(GroundShaped(cover, Tile.RUBBLE.value), seen=False)
    for web in _webs(table):
        if web.at in lit:
            table.emit(FeatureCleared(web.id), seen=False)
    survey(table)
    for each in standing_on(table, lit):
        if each.id not in spared:
            scorch(table, each.id)


def scorch(table: Table, who: CreatureId) -> None:
    """Burns a creature, if it is standing in fire."""
    creature = table.creature(who)
    if not creature.up or creature.at not in ground.burning(table) or is_fireproof(table, who):
        return
    table.emit(TrickPlayed(who, "scorched"))
    hurt(table, who, table.roll(DAMAGE, "damage"), FIRE, deals=FIRE)
    if table.creature(who).up:
        alarm(table, who)
        for hold in _BURNT_AWAY:
            lift(table, who, hold)


def catch(table: Table) -> None:
    """Lights any oil that has a flame lying in it or a burning creature standing in it."""
    if not (oil := ground.oiled(table)):
        return
    sparks = [each.at for each in table.level.floor if each.at in oil and is_flame(table, each.item)]
    sparks += [each.at for each in standing_on(table, oil) if each.condition(BURNING)]
    kindle(table, sparks)


def tread(table: Table, who: CreatureId) -> None:
    """Applies the ground to a creature that has come onto a square: fire burns it, and water puts it out."""
    if not table.state.fight:
        return
    scorch(table, who)
    if ground.is_water(table, table.creature(who).at):
        lift(table, who, BURNING)
    catch(table)


def burn_down(table: Table) -> None:
    """Puts out the fires whose last Round is over."""
    if spent := tuple(fire.at for fire in table.fight.fires if fire.last_round < table.fight.round):
        table.emit(FireWentOut(spent, "spent"))
