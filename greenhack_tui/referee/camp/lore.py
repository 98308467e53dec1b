"""What is known at the camp of the banes of a dungeon's monsters."""

from collections import Counter

from greenhack_tui.events.dungeon import Described
from greenhack_tui.rules.inventory.banes import banes_by_danger, gear_for
from greenhack_tui.table.table import Table

_BANES_TOLD = 4


def common_banes(table: Table) -> Counter[str]:
    """Weighs each bane by the HD squared of the theme's monsters that have it. It is empty in a campaign."""
    theme = table.content.themes.get(table.state.site.theme)
    if not theme or table.state.campaign:
        return Counter()
    kinds = [kind for level in (*theme.encounters, *theme.strongholds) for kind in dict.fromkeys(level)]
    return banes_by_danger(table.content.monsters[kind] for kind in kinds)


def pedlar_talks(table: Table) -> None:
    if tags := [tag for tag, _ in common_banes(table).most_common(_BANES_TOLD)]:
        table.emit(Described(gear_for(table, tags), "pedlar"))
