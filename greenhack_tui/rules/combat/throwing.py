"""Throwing things at a square: oil, a torch, and water."""

from greenhack_tui.events.ground import FlaskEmptied, LightTossed, OilSpilled
from greenhack_tui.events.inventory import ItemUsed
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import DIRECTIONS, Square, around, distance, shifted
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules.combat import fire, ground
from greenhack_tui.rules.combat.arms import THROWING_RANGE
from greenhack_tui.rules.conditions import afflict, lift
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.checks import Check, passes, test
from greenhack_tui.table.table import Table

OIL, SOAKED = "oil", "drenched-in-oil"
THROW_DC = 10
SCATTER = 2
"""Squares by which a flask misses."""
SPLASH_RANGE = 2
_CROSS = ((0, 0), (0, -1), (1, 0), (0, 1), (-1, 0))


def in_range(table: Table, who: CreatureId, reach: int = THROWING_RANGE) -> list[Square]:
    """Lists the open squares that they could throw to."""
    layout, at = table.level.layout, table.creature(who).at
    return sorted(each for each in layout.view_from(at) & layout.clear if distance(at, each) <= reach)


def slick(table: Table, at: Square) -> frozenset[Square]:
    """Returns the squares that a flask covers if it breaks on `at`."""
    return frozenset(each for by in _CROSS if ground.is_dry_floor(table, each := shifted(at, by)))


def meets_flame(table: Table, squares: frozenset[Square]) -> bool:
    """Whether oil on these squares would be lit at once by something that is there."""
    near = squares.union(*map(around, squares))
    return (
        not (near.isdisjoint(ground.burning(table)) and near.isdisjoint(table.level.plan.braziers))
        or any(each.at in squares and fire.is_flame(table, each.item) for each in table.level.floor)
        or any(each.condition(fire.BURNING) for each in fire.standing_on(table, squares))
    )


def aiming(table: Table, who: CreatureId, at: Square) -> Check | None:
    """Returns the Test to land a flask on the square. Pouring it within Arm's-reach takes none."""
    if distance(table.creature(who).at, at) <= 1:
        return None
    return test(table, who, Attribute.STRENGTH, THROW_DC, "lob", tags=["ranged"])


def _scattered(table: Table, at: Square) -> Square:
    ways = list(DIRECTIONS.values())
    by = ways[table.roll(Dice(1, len(ways)), "scatter") - 1]
    for _ in range(SCATTER):
        if shifted(at, by) in table.level.layout.clear:
            at = shifted(at, by)
    return at


def throw_oil(table: Table, who: CreatureId, flask: Item, at: Square, *, lit: bool) -> None:
    """Makes a slick. If it is not alight, whoever it lands on is drenched."""
    check = aiming(table, who, at)
    table.emit(FlaskEmptied(who, flask, "thrown" if check else "poured"))
    if check and not passes(table, check):
        at = _scattered(table, at)
    squares = slick(table, at)
    if lit or meets_flame(table, squares):
        fire.kindle(table, squares)
    elif squares:
        table.emit(OilSpilled(tuple(sorted(squares))))
        for each in fire.standing_on(table, squares & {at}):
            afflict(table, each.id, SOAKED)
    supplies.spend(table, who, flask)


def toss_light(table: Table, who: CreatureId, light: Item, at: Square) -> None:
    """Throws a light onto a square, where it goes on burning unless that is water."""
    table.emit(LightTossed(who, light))
    hands_and_pack.drop(table, who, light, "thrown", at)
    if ground.is_water(table, at) and fire.is_flame(table, light):
        supplies.put_out(table, None, light)
    survey(table)
    fire.catch(table)


def splash(at: Square) -> frozenset[Square]:
    return frozenset([at, *around(at)])


def throw_water(table: Table, who: CreatureId, skin: Item, at: Square) -> None:
    """Puts out the ground and the creatures on and around a square."""
    table.emit(ItemUsed(who, skin, "quench"))
    ground.quench(table, splash(at))
    for each in fire.standing_on(table, splash(at)):
        lift(table, each.id, fire.BURNING)
    supplies.spend(table, who, skin)
