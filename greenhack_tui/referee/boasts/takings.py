"""Which pending Boasts the sale of the party's treasure at a delve's camp will keep."""

from greenhack_tui.model.content.boasts import Measure
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import COPPER_A_SILVER, Wear
from greenhack_tui.referee.boasts import deeds
from greenhack_tui.rules.boasts.forfeits import penalty, pending
from greenhack_tui.table.table import Table


def keeps_boast(table: Table, hero: Character) -> bool:
    """Whether what is carried will keep the hero's Boast. One in its last hour may run out on the way."""
    boast = hero.boast
    if not boast or boast.warned:
        return False
    sold = [item for each in table.party for item in each.pack if item.value and item.wear is not Wear.BROKEN]
    gains = {
        Measure.HAUL: sum(item.worth // COPPER_A_SILVER for item in sold),
        Measure.SELL: sum(item.id == boast.target for item in sold),
        Measure.RANSOM: sum(item.kind == deeds.CAPTIVE for item in sold),
    }
    return boast.progress + gains.get(table.content.boasts[boast.deed].measure, 0) >= boast.goal


def saved_by_boasts(table: Table) -> int:
    """The silver by which those Boasts will lower the payoff: their forfeits, and their winnings."""
    kept = [hero.boast for hero in pending(table) if hero.boast and keeps_boast(table, hero)]
    return sum(penalty(boast) + boast.stake + boast.premium for boast in kept)
