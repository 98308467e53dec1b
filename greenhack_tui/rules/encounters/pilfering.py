"""Treasure at the top of a pack shows, and those who see it may have it as you part."""

from itertools import takewhile

from greenhack_tui.events.inventory import ItemStolen
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.terms import CreatureId, Mood, Save
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.rules.inventory.supplies import Carried
from greenhack_tui.table.checks import Check, passes, save
from greenhack_tui.table.table import Table


def showing(table: Table) -> Carried | None:
    """The richest piece with only treasure above it. A captive or a parcel has no price, and tempts no one."""
    uncovered = [
        (each.id, item)
        for each in table.party
        for item in takewhile(lambda item: item.value, each.pack.stowed)
        if table.kind(item).price and item in hands_and_pack.stealable(table, each)
    ]
    return max(uncovered, key=lambda carried: carried[1].worth, default=None)


def _would_steal(table: Table, thief: CreatureId) -> bool:
    """Whether they have a use for treasure, and are not parting as friends or after a gift."""
    species, band = table.species(thief), table.level.bands[table.monster(thief).band]
    on_good_terms = not table.state.fight and (band.mood is Mood.FRIENDLY or "gift" in band.tried)
    return not (species.mindless or species.nature is Nature.BEAST or on_good_terms)


def watchfulness(table: Table, thief: CreatureId) -> Check | None:
    """The check to catch a thief at work. None if nothing shows, or they would not steal."""
    prize = showing(table) if _would_steal(table, thief) else None
    return save(table, prize[0], Save.PRESENCE, "pilfer", tags=["conned"]) if prize else None


def pilfer(table: Table, thief: CreatureId) -> None:
    if (check := watchfulness(table, thief)) and (prize := showing(table)) and not passes(table, check):
        table.emit(ItemStolen(*prize, thief, "lifted"))
