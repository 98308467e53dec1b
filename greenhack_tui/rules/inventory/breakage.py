"""What a natural 1 on an attack does to the weapon and its wielder."""

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId, Save
from greenhack_tui.rules.conditions import BLINDED, afflict
from greenhack_tui.rules.harm import hurt
from greenhack_tui.rules.inventory import gear
from greenhack_tui.table.checks import resists
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table


def fumble(table: Table, who: CreatureId, item: Item) -> None:
    """Breaks the weapon. A blackpowder one bursts as it breaks."""
    if has(table, who, Perk.NO_BREAKAGE) or item.holds < 0 or table.kind(item).is_quest_item:
        return
    gear.mistreat(table, item)
    if (weapon := table.kind(item).weapon) and weapon.blackpowder:
        table.emit(Noted("burst"))
        hurt(table, who, table.roll(D6, "burst", who), "a burst barrel")
        if table.character(who).up and not resists(table, who, Save.PHYSIQUE):
            afflict(table, who, BLINDED, table.roll(D6, "duration", who))
