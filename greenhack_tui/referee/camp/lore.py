"""What is known at the camp of the banes of a dungeon's monsters."""

from collections import Counter

from greenhack_tui.events.dungeon import Described
from greenhack_tui.rules.inventory.banes import gear_for
from greenhack_tui.table.table import Table

_BANES_TOLD = 4


def common_banes(table: Table) -> Counter[str]:
    """How often each bane occurs among the kinds that the dungeon's theme fields. Empty in a campaign."""
    theme = table.content.themes.get(table.state.site.theme)
    if not theme or table.state.campaign:
        return Counter()
    kinds = [kind for level in (*theme.encounters, *theme.strongholds) for kind in dict.fromkeys(level)]
    return Counter(tag for kind in kinds for tag in table.content.monsters[kind].banes)


def pedlar_talks(table: Table) -> None:
    if tags := [tag for tag, _ in common_banes(table).most_common(_BANES_TOLD)]:
        table.emit(Described(gear_for(table, tags), "pedlar"))
