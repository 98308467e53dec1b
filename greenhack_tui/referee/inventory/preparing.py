"""Putting on top of the packs what answers the foes behind a door."""

from collections import Counter

from greenhack_tui.events.dungeon import Described, RepackingBegan
from greenhack_tui.model.content.bestiary import MonsterKind
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import Item, Pack
from greenhack_tui.model.places import Band
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.dungeon import time
from greenhack_tui.rules.inventory import banes, hands_and_pack
from greenhack_tui.table.table import Table


def lair_at_hand(table: Table) -> Band | None:
    """The band, heard or met, at the edge of whose lair the party stands."""
    level, here = table.level, table.leader.at
    for band in level.bands.values():
        room = level.room(band.lair) if band.heard or band.mood else None
        if room and level.holds_out(band.id) and any(distance(square, here) <= 1 for square in room.squares):
            return band
    return None


def kinds_in(table: Table, band: Band) -> dict[str, MonsterKind]:
    return {each.kind: table.species(each.id) for each in table.level.members(band.id) if each.up}


def _wanted(table: Table, hero: Character, tags: Counter[str]) -> list[Item]:
    """Returns a fighting tome from their pack, and then a thing for each of these banes, the weightiest first."""
    found: dict[str, Item] = {}
    for item in hero.pack.stowed:
        bane = table.kind(item).bane
        if bane and bane.tag in tags and item.sound and not item.empty:
            found.setdefault(bane.tag, item)
    tomes = [item for item in hero.pack.stowed if is_fighting_tome(table, item)]
    return [*tomes[:1], *(found[tag] for tag, _ in tags.most_common() if tag in found)]


def is_fighting_tome(table: Table, item: Item) -> bool:
    return table.kind(item).spell in table.content.delve.fighting_spells and item.sound and not item.spent


def _with_on_top(pack: Pack, items: list[Item]) -> Pack:
    return hands_and_pack.in_order(pack, [*items, *(each for each in pack.stowed if each not in items)])


def to_raise(table: Table, band: Band) -> dict[CreatureId, list[Item]]:
    """For each hero, what answers the band and is not yet on top of their pack."""
    tags = banes.banes_by_danger(kinds_in(table, band).values())
    wanted = [(hero, _wanted(table, hero, tags)) for hero in table.heroes]
    return {hero.id: items for hero, items in wanted if _with_on_top(hero.pack, items) != hero.pack}


def prepare(table: Table, band: Band, names: str) -> None:
    """Repacks for the band, and passes the Turn that repacking takes."""
    for who, items in to_raise(table, band).items():
        hands_and_pack.arrange(table, who, _with_on_top(table.character(who).pack, items))
    table.emit(Described(names, "prepared"))
    table.emit(RepackingBegan(), seen=False)
    time.finish_repacking(table)
