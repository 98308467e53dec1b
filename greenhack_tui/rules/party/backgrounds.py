"""Gives a new hero a background and its keepsake."""

from greenhack_tui.model.content.heroes import Background
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.party import lots
from greenhack_tui.table.table import Table


def of(table: Table, hero: Character) -> Background | None:
    return table.content.backgrounds[hero.background] if hero.background else None


def dealt_to(table: Table, hero: Character) -> Character:
    """Returns the hero with the seed's next background. An adventure's heroes get none: it has its own story."""
    if table.content.adventure:
        return hero
    had = [each.background for each in table.state.characters.values()]
    present = {each.background for each in table.party}
    deck = lots.shuffled(table, "backgrounds", table.content.backgrounds)
    key = min((each for each in deck if each not in present), key=had.count)
    kind = table.content.backgrounds[key].keepsake
    ware = table.content.items[kind]
    keepsake = Item(f"{hero.id}-keepsake", kind, ware.size, holds=ware.holds)
    return evolve(hero, background=key, pack=evolve(hero.pack, stowed=(keepsake,)))
