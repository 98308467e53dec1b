"""The deeds that can be boasted of in this dungeon, and whether each can still be done."""

from collections import Counter
from collections.abc import Iterator

from greenhack_tui.events.travel import SiteEntered
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.content.boasts import Deed, Measure, Quarry
from greenhack_tui.model.creatures import Character, Monster, Standing
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import DoorState, Level
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve, frozen
from greenhack_tui.model.words import the
from greenhack_tui.model.world import Sort
from greenhack_tui.referee.campaign import leads
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.referee.generation.unvisited_levels import undug
from greenhack_tui.rules.magic import casting
from greenhack_tui.table.table import Table, until_next_event

CAPTIVE = "captive"
_TALKED_OF = 2
_FEWEST = {Measure.MAP: 6, Measure.CLEAR: 2}
"""To finish a level that is nearly done is no deed."""
_STILL_THERE = (Standing.UP, Standing.AWAY, Standing.DORMANT)


@frozen
class Mark:
    """A real target."""

    id: str
    name: str
    depth: int = 0
    goal: int = 0
    """How many there are to do, if the deed is to do all of them."""
    weight: int = 0
    """What it adds to the deed's, besides its depth."""
    in_hand: int = 0
    """What the party has toward the deed already, which is added to its goal."""
    site: str = ""


@until_next_event
def world(table: Table) -> list[Level]:
    """Every level, those not yet entered as they will be found: talk at the camp tells that much."""
    state, depths = table.state, range(1, len(table.state.site.tiers) + 1)
    return [state.levels.get(level_contents.place_id(depth)) or undug(table, depth) for depth in depths]


def at_large(level: Level) -> list[Monster]:
    return [monster for monster in level.monsters.values() if monster.standing in _STILL_THERE]


def out_there(level: Level) -> list[Item]:
    held = [item for each in at_large(level) for item in each.carries] + [
        item for each in level.features for item in each.holds
    ]
    return [lying.item for lying in level.floor] + held


def _owned(table: Table) -> list[Item]:
    coast = table.state.campaign
    return [*(item for each in table.party for item in each.pack), *(coast.stored(*coast.stores) if coast else ())]


def _for_the_taking(level: Level) -> Iterator[Item]:
    held = {band.lair for band in level.bands.values() if level.holds_out(band.id)}
    for lying in level.floor:
        room = level.plan.room_at.get(lying.at)
        if lying.discarded or (room and room.id in level.entered - held and not lying.hidden):
            yield lying.item


def _in_hand(table: Table, deed: Deed) -> int:
    """What has been seen lying unguarded counts too, since it has only to be picked up."""
    items = [*(item for level in table.state.levels.values() for item in _for_the_taking(level)), *_owned(table)]
    if deed.measure is Measure.HAUL:
        return sum(item.worth for item in items if item.value) // COPPER_A_SILVER
    return sum(item.kind == CAPTIVE for item in items) if deed.measure is Measure.RANSOM else 0


def marks(table: Table, hero: Character, deed: Deed) -> Iterator[Mark]:
    """In a dungeon, those in it. In a town's hall, those of the coast and of the nearest dungeons worth going to."""
    coast = table.state.campaign
    if deed.quarry in (Quarry.COAST, Quarry.ISLE):
        yield from _on_the_coast(table, deed) if table.state.phase is Situation.TOWN else ()
        return
    scenes = _talked_of(table) if table.state.phase is Situation.TOWN else [table]
    anywhere = deed.quarry in (Quarry.DUNGEON, Quarry.FACTION)
    for scene in scenes[: 1 if anywhere else None]:
        site = scene.state.site
        for mark in _in_the_dungeon(scene, hero, deed):
            named = evolve(
                mark, name=f"{mark.name} of {the(site.name)}", weight=mark.weight + site.grade - 1, site=site.id
            )
            yield named if coast and not anywhere else mark


@until_next_event
def _talked_of(table: Table) -> list[Table]:
    """For each, a table on which the party has gone there."""
    places = [place for place in leads.leads(table) if place.sort is Sort.DUNGEON and leads.within_reach(table, place)]
    sites = [place.site for place in places if place.site]
    return [Table(SiteEntered(site, 0).apply(table.state), table.content) for site in sites[:_TALKED_OF]]


def _on_the_coast(table: Table, deed: Deed) -> Iterator[Mark]:
    coast = table.state.coast
    if deed.quarry is Quarry.ISLE:
        for isle in coast.world.isles:
            heard_of = any(place.at in isle.hexes for place in leads.known(table))
            if heard_of and isle.id not in coast.trodden:
                yield Mark(isle.id, isle.name, weight=3 * isle.far)
    elif (
        deed.measure is not Measure.TOUR
        or sum(town.id not in coast.visits for town in coast.world.towns.values()) >= deed.goal
    ):
        yield Mark("coast", coast.world.name)


def _in_the_dungeon(table: Table, hero: Character, deed: Deed) -> Iterator[Mark]:
    if deed.quarry is Quarry.DUNGEON:
        if supply(table, hero, deed, 0) >= deed.goal:
            yield Mark("dungeon", table.state.site.name, in_hand=_in_hand(table, deed))
    elif deed.quarry is Quarry.FACTION:
        for key in table.content.themes[table.state.site.theme].factions:
            met = sum(
                band.faction == key and any(each.band == band.id for each in at_large(level))
                for level in world(table)
                for band in level.bands.values()
            )
            if 0 < deed.goal - table.state.standing.get(key, 0) <= met and table.state.standing.get(key, 0) <= 0:
                yield Mark(key, table.content.factions[key].name)
    else:
        for level in world(table):
            yield from _on_level(table, hero, deed, level)


def _on_level(table: Table, hero: Character, deed: Deed, level: Level) -> Iterator[Mark]:
    content, depth, alive = table.content, level.depth, at_large(level)
    where = f"on level {depth}"
    stronghold = next((band for band in level.bands.values() if band.stronghold and level.holds_out(band.id)), None)
    chief = level.members(stronghold.id)[0] if stronghold else None
    sleeper = next((each for each in level.features if each.sleeper), None)
    match deed.quarry:
        case Quarry.LEVEL if (goal := supply(table, hero, deed, depth)) >= _FEWEST[deed.measure]:
            yield Mark(level.id, f"level {depth}", depth, goal)
        case Quarry.STRONGHOLD if stronghold and chief and (room := level.room(stronghold.lair)):
            if deed.measure is not Measure.OUTTALK or not (
                content.monsters[chief.kind].mindless or {"lie", "threaten"} & set(stronghold.tried)
            ):
                yield Mark(stronghold.id, f"{the(content.rooms[room.kind].name.lower())} {where}", depth)
        case Quarry.CHIEF if chief and chief.up and chief.hp == chief.max_hp:
            if deed.measure is not Measure.CAPTURE or not content.monsters[chief.kind].mindless:
                yield Mark(chief.id, f"{the(chief.name)} {where}", depth)
        case Quarry.SLEEPER if sleeper:
            yield Mark(sleeper.id, f"the thing asleep {where}", depth)
        case Quarry.TERROR if sleeper and sleeper.sleeper:
            terror = level.members(sleeper.sleeper)[0]
            yield Mark(terror.id, f"{the(terror.name)} {where}", depth, weight=content.monsters[terror.kind].hd - 5)
        case Quarry.TREASURE:
            seen = {lying.item.id for lying in level.floor if lying.at in level.mapped}
            prizes = [item for item in out_there(level) if item.value and item.id not in seen]
            for prize in sorted(prizes, key=lambda item: -item.value)[:1]:
                kind = content.items[prize.kind]
                yield Mark(prize.id, f"{the(kind.name.lower())} {where}", depth, weight=kind.unwieldy)
        case Quarry.SPECIES:
            for key, count in Counter(each.kind for each in alive).most_common(1):
                yield from [Mark(key, f"{content.monsters[key].plural} {where}", depth)] * (count >= deed.goal)
        case Quarry.SHRINE if level.shrine and level.plan.room_at[level.shrine.at].id not in level.entered:
            yield Mark(
                str(level.plan.room_at[level.shrine.at].id),
                f"the shrine of {content.gods[level.shrine.god].name} {where}",
                depth,
            )


def supply(table: Table, hero: Character, deed: Deed, depth: int) -> int:
    """How much there still is that could count toward a deed that names no one thing."""
    levels = [level for level in world(table) if depth in (0, level.depth)]
    alive = [(level, each) for level in levels for each in at_large(level)]
    species = [table.content.monsters[each.kind] for _, each in alive]
    bands = {each.band: level.bands[each.band] for level, each in alive}
    match deed.measure:
        case Measure.MAP:
            return sum(room.id not in level.explored for level in levels for room in level.plan.rooms)
        case Measure.CLEAR:
            return sum(
                band.lair is not None and level.holds_out(band.id) for level in levels for band in level.bands.values()
            )
        case Measure.HAUL:
            return sum(item.value for level in levels for item in out_there(level))
        case Measure.DISCOVER:
            doors = {
                (level.id, door.passage)
                for level in levels
                for door in level.layout.doors
                if door.state is DoorState.SECRET
            }
            return len(doors) + sum(lying.hidden for level in levels for lying in level.floor)
        case Measure.OVERCOME:
            return sum(len(level.features) for level in levels)
        case Measure.OUTTALK | Measure.UNSCATHED | Measure.CLING:
            return sum(bool(band.wants) or deed.measure is not Measure.OUTTALK for band in bands.values())
        case Measure.TALK_DOWN:
            return sum(bool(kind.language and hero.fluency(kind.language)) and not kind.mindless for kind in species)
        case Measure.RANSOM:
            return sum(kind.nature is Nature.PERSON for kind in species)
        case Measure.CAST:
            return len(casting.innate(table, hero)) + sum(
                bool(table.kind(item).spell) for each in table.party for item in each.pack
            )
    return len(alive)


def still_exists(table: Table, deed: Deed, target: str, depth: int) -> bool:
    """Whether a named target is still there to be dealt with."""
    if not depth or deed.quarry in (Quarry.LEVEL, Quarry.SHRINE, Quarry.SPECIES):
        return True
    level = world(table)[depth - 1]
    if deed.quarry is Quarry.TREASURE:
        held = _owned(table) + [item for each in world(table) for item in out_there(each)]
        chased = table.state.fight or table.stack
        return bool(chased) or any(item.id == target for item in held)
    if deed.quarry is Quarry.SLEEPER:
        return any(each.id == target for each in level.features)
    if deed.quarry is Quarry.TERROR and (terror := level.monsters[target]).standing is Standing.DORMANT:
        # Once its bed has been robbed, nothing is left to wake it with.
        return any(each.sleeper == terror.band for each in level.features)
    engaged = table.state.fight is not None and table.fight.band == target
    return engaged or any(target in (each.id, each.band) for each in at_large(level))
