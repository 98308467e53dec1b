"""`ammo-count`: a slot of ammo is one count, and each shot checks 3d6 by the weapon's tier."""

from collections.abc import Callable

from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.inventory import gear, supplies
from greenhack_tui.table.table import Table

RULE, CHECK = "ammo-count", Dice(3, 6)


def needed(tier: int) -> int:
    return 10 - tier


@supplies.use_ammo.under(RULE)
def _use_ammo(otherwise: Callable[..., None], table: Table, who: CreatureId, weapon: Item) -> None:
    ammo = supplies.ammo_for(table, table.character(who), weapon)
    if ammo and not table.roll_for(CHECK, needed(table.kind(weapon).tier), "ammo-check", who):
        table.emit(ItemUsedUp(who, ammo, "ammo"))


@supplies.ammo_terms.under(RULE)
def _terms(otherwise: Callable[..., str], table: Table, weapon: Item) -> str:
    least = needed(table.kind(weapon).tier)
    return f"Ammo check {least}+ on 3d6: a count goes {1 - CHECK.at_least(least):.0%} of the time."


@supplies.rolls_usage.under(RULE)
def _rolls_usage(otherwise: Callable[..., bool], table: Table, item: Item) -> bool:
    return otherwise(table, item) and not supplies.is_ammo(table, item)


@gear.text_of.under(RULE)
def _text(otherwise: Callable[..., str], table: Table, item: Item) -> str:
    text = otherwise(table, item)
    return text.replace("on 1 in 6 each shot", "on a failed ammo check") if supplies.is_ammo(table, item) else text
