"""Carries out a monster's shove or kick. `ground_plans` decides on them."""

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.events.ground import LightKicked
from greenhack_tui.model.grid import distance
from greenhack_tui.model.steps import FoeKicksLight, FoeShoves
from greenhack_tui.model.terms import Save
from greenhack_tui.rules.combat import fire, hazards
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.checks import passes, save
from greenhack_tui.table.table import Table


def shove(table: Table, step: FoeShoves) -> None:
    """Shoves a character who fails a Dodging Save."""
    foe, hero = table.monster(step.who), table.creature(step.target)
    if not (foe.up and hero.up) or distance(foe.at, hero.at) > 1:
        return
    table.emit(TrickPlayed(foe.id, "barges", hero.id))
    if not passes(table, save(table, hero.id, Save.DODGING, "barged", against=foe.id)):
        hazards.shove(table, foe.id, hero.id)


def kick_light(table: Table, step: FoeKicksLight) -> None:
    foe = table.monster(step.who)
    light = next((each for each in table.level.floor if each.item.id == step.item and each.item.lit), None)
    if not foe.up or not light or distance(foe.at, light.at) > 1:
        return
    if step.into:
        table.emit(LightKicked(foe.id, light.item, step.into))
        fire.catch(table)
    else:
        table.emit(TrickPlayed(foe.id, "stamps"))
        supplies.put_out(table, None, light.item)
