"""The rules that hold only in one theme's dungeons: squeezes, and climbing a well or a hatch."""

from greenhack_tui.events.dungeon import Described, Noted
from greenhack_tui.model.content.dungeons import PlaceRules
from greenhack_tui.model.content.gear import BULKY
from greenhack_tui.model.grid import Square, around
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import Save
from greenhack_tui.rules.dungeon.time import pass_turn
from greenhack_tui.rules.harm import hurt
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.whereabouts import is_drawn
from greenhack_tui.table.checks import Check, passes, save
from greenhack_tui.table.table import Table

_NONE = PlaceRules()


def rules_here(table: Table) -> PlaceRules:
    """Returns the rules of the present site. An adventure borrows a theme's looks, and not its rules."""
    theme = table.state.site.theme
    return table.content.themes[theme].rules if theme and not is_drawn(table) else _NONE


def tell(table: Table) -> None:
    for text in rules_here(table).told:
        table.emit(Described(text, "place-rule"))


def squeeze(table: Table, at: Square) -> None:
    """Passes the time that it takes to get bulky treasure through, if the square is a squeeze."""
    plan = table.level.plan
    if plan.tiles[at] != Tile.RUBBLE or at in plan.room_at or not (turns := rules_here(table).squeeze_turns):
        return
    if not any(BULKY in table.kind(item).tags for hero in table.party for item in hero.pack):
        table.emit(Noted("squeezed"))
        return
    table.emit(Noted("squeezed-laden"))
    for _ in range(turns):
        pass_turn(table, "work")


def climbing(table: Table) -> list[Check]:
    return [save(table, each.id, Save.PHYSIQUE, "climb") for each in table.standing]


def climb(table: Table, *, roped: bool) -> None:
    """Applies the cost of a climb: a Turn with a rope, and otherwise a fall for each who fails a Save."""
    if roped:
        table.emit(Noted("roped"))
        pass_turn(table, "work")
        return
    fall = rules_here(table).fall
    for check in climbing(table):
        if not passes(table, check) and fall:
            hurt(table, check.who, table.roll(fall, "damage"), "a fall", deals="blunt")


def has_rope(table: Table) -> bool:
    return bool(supplies.stock(table, "rope"))


def edge_of(table: Table, shaft: int) -> Square | None:
    """Returns a square beside one of this level's shafts, if it has any."""
    layout = table.level.layout
    if not layout.shafts:
        return None
    return next(at for at in around(layout.shafts[shaft % len(layout.shafts)]) if at in layout.plan.neighbours)
