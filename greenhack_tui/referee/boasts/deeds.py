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
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.model.words import the
from greenhack_tui.model.world import Sort
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.referee.generation.unvisited_levels import undug
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.party import backgrounds
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

CAPTIVE = "captive"
_TALKED_OF = 2
_FEWEST = {Measure.MAP: 6, Measure.CLEAR: 2}
"""The fewest rooms or lairs that must be left on a level for it to be worth a Boast."""
_STILL_THERE = (Standing.UP, Standing.AWAY, Standing.DORMANT)


class Mark(Value):
    """The thing, place or creature that a deed is about."""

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
    """Every level of the site, with those not yet entered as they will be generated."""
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
    """What the party already has toward the deed, counting what it has seen lying unguarded."""
    items = [*(item for level in table.state.levels.values() for item in _for_the_taking(level)), *_owned(table)]
    if deed.measure is Measure.HAUL:
        return sum(item.worth for item in items if item.value) // COPPER_A_SILVER
    return sum(item.kind == CAPTIVE for item in items) if deed.measure is Measure.RANSOM else 0


def is_wanted(table: Table, hero: Character, deed: Deed) -> bool:
    """Whether the deed would meet the hero's want."""
    background = backgrounds.of(table, hero)
    return background is not None and not hero.want_met and table.content.boasts[background.deed] is deed


def marks(table: Table, hero: Character, deed: Deed) -> Iterator[Mark]:
    """The targets for a deed: those in this dungeon; or from a town, those on the coast and in nearby dungeons."""
    coast = table.state.campaign
    if deed.quarry is Quarry.WANT:
        if is_wanted(table, hero, deed):
            yield Mark(Quarry.WANT.value, "")
        return
    if deed.quarry in (Quarry.COAST, Quarry.ISLE):
        if table.state.phase is Situation.TOWN:
            yield from _on_the_coast(table, deed)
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
    """For each of the nearest dungeons worth a trip, a table on which the party has gone there."""
    from greenhack_tui.referee.campaign import leads

    places = [place for place in leads.leads(table) if place.sort is Sort.DUNGEON and leads.within_reach(table, place)]
    sites = [place.site for place in places if place.site and not place.site.drawn]
    return [Table(SiteEntered(site, 0).apply(table.state), table.content) for site in sites[:_TALKED_OF]]


def _on_the_coast(table: Table, deed: Deed) -> Iterator[Mark]:
    from greenhack_tui.referee.campaign import leads

    coast = table.state.coast
    if deed.quarry is Quarry.ISLE:
        for isle in coast.world.isles:
            heard_of = any(place.at in isle.hexes for place in leads.known(table))
            if heard_of and isle.id not in coast.trodden:
                yield Mark(isle.id, isle.name, weight=3 if isle.far else 0)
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
    content, depth = table.content, level.depth
    match deed.quarry:
        case Quarry.LEVEL if (goal := supply(table, hero, deed, depth)) >= _FEWEST[deed.measure]:
            yield Mark(level.id, f"level {depth}", depth, goal)
        case Quarry.STRONGHOLD | Quarry.CHIEF:
            yield from _in_the_stronghold(table, deed, level)
        case Quarry.SLEEPER | Quarry.TERROR:
            yield from _asleep(table, deed, level)
        case Quarry.TREASURE:
            yield from _richest_unseen(table, level)
        case Quarry.SPECIES:
            for key, count in Counter(each.kind for each in at_large(level)).most_common(1):
                if count >= deed.goal:
                    yield _mark_on(level, key, content.monsters[key].plural)
        case Quarry.SHRINE if level.shrine and level.plan.room_at[level.shrine.at].id not in level.entered:
            room = level.plan.room_at[level.shrine.at]
            yield _mark_on(level, str(room.id), f"the shrine of {content.gods[level.shrine.god].name}")


def _mark_on(level: Level, id: str, name: str, weight: int = 0) -> Mark:
    return Mark(id, f"{name} on level {level.depth}", level.depth, weight=weight)


def _in_the_stronghold(table: Table, deed: Deed, level: Level) -> Iterator[Mark]:
    """The level's stronghold or its unhurt chief, if the deed can be done to them."""
    band = next((each for each in level.bands.values() if each.stronghold and level.holds_out(each.id)), None)
    if not band:
        return
    chief = level.members(band.id)[0]
    mindless = table.content.monsters[chief.kind].mindless
    if deed.quarry is Quarry.CHIEF:
        if chief.up and chief.hp == chief.max_hp and not (deed.measure is Measure.CAPTURE and mindless):
            yield _mark_on(level, chief.id, chief.name if chief.person else the(chief.name))
    elif room := level.room(band.lair):
        past_talking = mindless or "lie" in band.tried or "threaten" in band.tried
        if not (deed.measure is Measure.OUTTALK and past_talking):
            yield _mark_on(level, band.id, the(table.content.rooms[room.kind].name.lower()))


def _asleep(table: Table, deed: Deed, level: Level) -> Iterator[Mark]:
    """The feature in which a monster sleeps, or that monster."""
    bed = next((each for each in level.features if each.sleeper), None)
    if not bed or not bed.sleeper:
        return
    if deed.quarry is Quarry.SLEEPER:
        yield _mark_on(level, bed.id, "the thing asleep")
    else:
        terror = level.members(bed.sleeper)[0]
        yield _mark_on(level, terror.id, the(terror.name), table.content.monsters[terror.kind].hd - 5)


def _richest_unseen(table: Table, level: Level) -> Iterator[Mark]:
    seen = {lying.item.id for lying in level.floor if lying.at in level.mapped}
    prizes = [item for item in out_there(level) if item.value and item.id not in seen]
    if prize := max(prizes, key=lambda item: item.value, default=None):
        kind = table.content.items[prize.kind]
        yield _mark_on(level, prize.id, the(kind.name.lower()), 1 if kind.unwieldy else 0)


def supply(table: Table, hero: Character, deed: Deed, depth: int) -> int:
    """How much there still is that could count toward a deed that names no one thing."""
    if deed.measure is Measure.CAST:
        carried = sum(bool(table.kind(item).spell) for each in table.party for item in each.pack)
        return len(casting.innate(table, hero)) + carried
    levels = [level for level in world(table) if depth in (0, level.depth)]
    return sum(_supply_on(table, hero, deed.measure, level) for level in levels)


def _supply_on(table: Table, hero: Character, measure: Measure, level: Level) -> int:
    match measure:
        case Measure.MAP:
            return sum(room.id not in level.explored for room in level.plan.rooms)
        case Measure.CLEAR:
            return sum(band.lair is not None and level.holds_out(band.id) for band in level.bands.values())
        case Measure.HAUL:
            return sum(item.value for item in out_there(level))
        case Measure.DISCOVER:
            passages = {door.passage for door in level.layout.doors if door.state is DoorState.SECRET}
            return len(passages) + sum(lying.hidden for lying in level.floor)
        case Measure.OVERCOME:
            return len(level.features)
    return _foes_that_count(table, hero, measure, level)


def _foes_that_count(table: Table, hero: Character, measure: Measure, level: Level) -> int:
    """How many of the level's bands or monsters the deed could be done to."""
    alive = at_large(level)
    species = [table.content.monsters[each.kind] for each in alive]
    bands = {each.band for each in alive}
    match measure:
        case Measure.OUTTALK:
            return sum(bool(level.bands[band].wants) for band in bands)
        case Measure.UNSCATHED | Measure.CLING:
            return len(bands)
        case Measure.TALK_DOWN:
            return sum(bool(kind.language and hero.fluency(kind.language)) and not kind.mindless for kind in species)
        case Measure.RANSOM:
            return sum(kind.nature is Nature.PERSON for kind in species)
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
