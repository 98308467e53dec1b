"""Tipping a brazier over, which spills fire on the squares beyond it."""

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.events.magic import GroundShaped
from greenhack_tui.model.grid import DIRECTIONS, Square, around, distance, heading, shifted
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import TipBrazier
from greenhack_tui.model.terms import Attribute, CreatureId, Save
from greenhack_tui.rules.combat import fire, ground, turns
from greenhack_tui.rules.conditions import is_helpless
from greenhack_tui.table.checks import passes, save
from greenhack_tui.table.table import Table


def ways_to_tip(origin: Square, brazier: Square) -> list[Square]:
    """Lists the squares toward which someone on `origin` can tip it: straight ahead first, then to either side."""
    ahead = heading(origin, brazier)

    def forwardness(by: Square) -> int:
        return by[0] * ahead[0] + by[1] * ahead[1]

    ways = sorted((by for by in DIRECTIONS.values() if forwardness(by) >= 0), key=lambda by: distance(by, ahead))
    return [shifted(brazier, by) for by in ways]


def spill(table: Table, origin: Square, brazier: Square, toward: Square) -> frozenset[Square]:
    """Returns where the coals would fall: on `toward`, and on the squares around it that are ahead of the brazier."""
    across, down = heading(brazier, toward)
    in_view = table.level.layout.view_from(brazier)
    return frozenset(
        at
        for at in (toward, *around(toward))
        if (at[0] - brazier[0]) * across + (at[1] - brazier[1]) * down > 0
        and at != origin
        and at in in_view
        and ground.is_dry_floor(table, at)
    )


def could_burn(table: Table, brazier: Square) -> frozenset[Square]:
    """Returns squares that hold all that tipping it could set alight, whichever way it fell."""
    return fire.spread(table, {at for toward in around(brazier) for at in around(toward)})


def _dodges(table: Table, who: CreatureId) -> bool:
    return not is_helpless(table, who) and passes(table, save(table, who, Save.DODGING, "coals"))


def tip(table: Table, step: TipBrazier) -> None:
    """Tips the brazier, which leaves rubble. Characters may dodge the coals that a monster spills."""
    who = table.creature(step.who)
    if not who.up or distance(who.at, step.brazier) > 1 or step.brazier not in table.level.plan.braziers:
        return
    if table.is_character(who.id):
        turns.spend(table, Attribute.STRENGTH)
    coals = spill(table, who.at, step.brazier, step.toward)
    table.emit(TrickPlayed(who.id, "tipped"))
    table.emit(GroundShaped((step.brazier,), Tile.RUBBLE.value), seen=False)
    dodged = (
        []
        if table.is_character(who.id)
        else [each.id for each in table.party if each.up and each.at in coals and _dodges(table, each.id)]
    )
    fire.kindle(table, coals | {step.brazier}, "coals", dodged)
