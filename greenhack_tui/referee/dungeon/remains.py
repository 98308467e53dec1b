"""Lays a lost party in the first dungeon of a later game, and lets its Boast be taken up."""

from greenhack_tui.events.remains import BoastInherited, RemainsFound, RemainsLaid
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import COINS, Coins, Item
from greenhack_tui.model.places import Room, Tile
from greenhack_tui.model.setup import Cairn
from greenhack_tui.model.words import listed
from greenhack_tui.referee.boasts import boasting, deeds
from greenhack_tui.referee.generation.scattering import Scatterer
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.sight import room_here
from greenhack_tui.table.table import Table


def lay(table: Table) -> None:
    """Places the lost party's remains on a level that has just been generated, in a room where nothing lairs."""
    state, level = table.state, table.level
    lairs = {band.lair for band in level.bands.values()}
    rooms = [
        each
        for each in level.plan.rooms
        if each.id not in lairs and level.plan.landmarks[Tile.STAIRS_UP] not in each.squares
    ]
    if not (remains := state.setup.remains) or state.cairn or not rooms:
        return
    chance = Chance(state.seed, "remains")
    scatterer = Scatterer(table.content, chance, level.layout, "remains")
    scatterer.used |= {each.at for each in level.traps} | {each.at for each in level.features}
    items = [scatterer.item(kind) for kind in remains.items if kind in table.content.items]
    if remains.silver:
        items.append(Item(f"{COINS}-remains", COINS, coins=Coins(silver=remains.silver)))
    table.emit(
        RemainsLaid(Cairn(state.site.id, level.depth, scatterer.spot(chance.pick(rooms))), tuple(items)), seen=False
    )


def _lies_in(table: Table, room: Room | None) -> bool:
    cairn = table.state.cairn
    if not (cairn and room) or table.level.ground:
        return False
    return (cairn.site, cairn.depth) == (table.state.site.id, table.level.depth) and room.holds(cairn.at)


def find(table: Table, room: Room) -> None:
    cairn, remains = table.state.cairn, table.state.setup.remains
    if cairn and remains and not cairn.found and _lies_in(table, room):
        open_to_one = any(_terms(table, hero) for hero in table.heroes)
        table.emit(RemainsFound(listed(list(remains.names)), remains.boaster, "boast" if open_to_one else ""))


def _terms(table: Table, hero: Character) -> boasting.Terms | None:
    remains = table.state.setup.remains
    deed = table.content.boasts.get(remains.deed) if remains else None
    if not (remains and deed) or hero.boast or hero.disgraced:
        return None
    bonuses, mark = boasting.bonuses(table, hero), next(deeds.marks(table, hero, deed), None)
    bonus = remains.bonus if remains.bonus in bonuses else bonuses[0]
    return (
        boasting.Terms(remains.deed, mark, boasting.NO_HANDICAP, boasting.deadlines(table)[0], bonus) if mark else None
    )


def bequest(table: Table, hero: Character) -> boasting.Terms | None:
    """The terms on which the hero may take up the dead party's Boast here. It needs no rest, and need not be heroic."""
    cairn = table.state.cairn
    return (
        _terms(table, hero)
        if cairn and cairn.found and not cairn.inherited and _lies_in(table, room_here(table))
        else None
    )


def inherit(table: Table, hero: Character, terms: boasting.Terms) -> None:
    assert table.state.setup.remains
    table.emit(BoastInherited(hero.id, table.state.setup.remains.boaster))
    boasting.make(table, hero.id, terms)
