"""Generates a dungeon level: a layout from `level_layout`, filled with bands, features, traps and treasure."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice

from greenhack_tui.events.encounters import RoomRestocked
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.dungeons import Stocking, Theme
from greenhack_tui.model.content.gear import BULKY
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import (
    DoorState,
    Feature,
    Layout,
    Level,
    Lying,
    Room,
    Shrine,
    Tile,
)
from greenhack_tui.model.sites import Site
from greenhack_tui.model.terms import PlaceId
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.referee.generation import master_dealing
from greenhack_tui.referee.generation.level_layout import FEATURE, SHELF, GeneratedLayout, generate_layout
from greenhack_tui.referee.generation.room_dealing import hand_for
from greenhack_tui.referee.generation.scattering import Scatterer
from greenhack_tui.referee.generation.seeded_random import Chance, rank
from greenhack_tui.rules.inventory.banes import banes_by_danger, tag_of
from greenhack_tui.table.table import Table

PROWLING = "prowling"
TOMES_ON_OFFER = 3
ROOMY = 9
"""Squares that a room needs before a band will move in."""
# Shares of a level's treasure, by what stands between the party and it.
_STRONGHOLD, _SLEEPER, _GUARDED, _VAULTED, _FEATURED, _HIDDEN, _LOOSE = 5, 5, 3, 3, 3, 1, 1


def place_id(depth: int) -> PlaceId:
    return f"level-{depth}"


def delve_site(content: Content, seed: str) -> Site:
    hoard = round(content.delve.debt * content.delve.hoard)
    if adventure := content.adventure:
        return Site(adventure.title, adventure.theme, hoard, tiers=tuple(each.danger for each in adventure.levels))
    key, chance = Chance(seed, "theme").pick(list(content.themes)), Chance(seed, "delve")
    name = f"{chance.pick(content.themes[key].sites)} of {chance.pick(content.themes[key].owners)}"
    return master_dealing.dealt(content, seed, Site(name, key, hoard))


def stocking_of(content: Content, site: Site, depth: int) -> Stocking:
    return content.delve.levels[site.tiers[depth - 1] - 1]


def silver_on(content: Content, site: Site, depth: int) -> int:
    """That level's part of the hoard, before anyone has been at it."""
    shares = [content.delve.levels[tier - 1].share for tier in site.tiers]
    held = master_dealing.silver_held(content, site)
    return round((site.hoard - held) * shares[depth - 1] / sum(shares)) + (
        held if master_dealing.is_seat(site, depth) else 0
    )


def generate_level(content: Content, seed: str, site: Site, depth: int) -> Level:
    """Generates one level of a site. The same seed always gives the same level."""
    hand = hand_for(content, site, seed, depth)
    seed, key = site.seed(seed), site.theme
    chance, stocking = Chance(seed, place_id(depth)), stocking_of(content, site, depth)
    theme, deeper = content.themes[key], depth < len(site.tiers)
    dug = generate_layout(
        chance,
        theme.masonry,
        content.rooms,
        hand,
        obstacles=stocking.obstacles,
        has_way_down=deeper,
        flooded=theme.rules.flooded and not deeper,
    )
    scatterer = scatterer_for(content, site, depth, chance, dug.layout, marks=dug.marks)

    featured = [room for room in dug.layout.plan.rooms if content.rooms[room.kind].feature]
    others = chance.shuffled(
        room for room in dug.layout.plan.rooms if room not in (dug.entrance, dug.last, dug.spring, dug.stronghold)
    )
    others.sort(key=lambda room: (room in featured, room == dug.vault))
    lairs = [dug.last, *others][: len(stocking.lairs)]
    _place_bands(scatterer, site, depth, dug.stronghold, lairs)
    features = [_feature(scatterer, room, theme) for room in featured]
    features += _obstacles(scatterer, seed, key, depth, dug.obstacles)
    quiet = [room for room in others if room not in lairs] + [dug.spring]
    traps = tuple(scatterer.trap(room, theme.traps) for room in quiet[: stocking.traps])
    silver = silver_on(content, site, depth) - _silver_carried(scatterer)
    if master_dealing.is_seat(site, depth):
        silver -= master_dealing.silver_held(content, site)
    floor = [scatterer.leaving(chance.pick(quiet))]
    # Where a master holds much of the hoard, bulky goods are as many, and cheaper.
    richness = site.richness * (1 - master_dealing.silver_held(content, site) / max(1, site.hoard))
    bulky = scatterer.bulky_goods(_bulky_kinds(content, seed, depth)[: stocking.bulky], silver // 2, richness)
    silver -= sum(item.value for item in bulky)
    hoard = [*scatterer.treasure(silver, site.richness), *bulky]
    for spot, item in shared_out(hoard, _spots(content, dug, lairs, quiet, features)):
        if spot.room:
            floor.append(Lying(item, scatterer.spot(spot.room, SHELF), hidden=spot.hidden))
        else:
            features = with_item_in(features, spot.feature, item)
    features = [scatterer.filled(each) for each in features]
    # The first tome lies where there is no need to fight for it; the rest of the magic is in lairs.
    for room, kind in zip(
        [dug.spring, dug.stronghold, *lairs, dug.last], magic_on(content, site, seed, depth), strict=False
    ):
        floor.append(Lying(scatterer.item(kind), scatterer.spot(room, SHELF)))
    chapel = next((room for room in quiet if room not in featured and room != dug.vault), dug.spring)
    gods = Chance(seed, "gods").shuffled(content.gods)
    shrine = Shrine(gods[(depth - 1) % len(gods)], scatterer.spot(chapel))
    floor += master_dealing.treasure(scatterer, site, depth, dug.stronghold, quiet)
    floor += _fight_gear(scatterer, [dug.entrance, *quiet])
    return Level(
        place_id(depth),
        depth,
        dug.layout,
        traps,
        tuple(floor),
        scatterer.bands,
        scatterer.monsters,
        tuple(features),
        shrine,
    )


def _bulky_kinds(content: Content, seed: str, depth: int) -> list[str]:
    """Returns a level's part of the bulky goods. No kind is in a dungeon twice."""
    kinds = Chance(seed, "bulky").shuffled(key for key, each in content.treasures.items() if BULKY in each.tags)
    return kinds[depth - 1 :: len(content.delve.levels)]


def _fight_gear(scatterer: Scatterer, rooms: list[Room]) -> list[Lying]:
    """Places two or three pieces of fight gear, the banes of the level's most dangerous monsters first."""
    content, chance = scatterer.content, scatterer.chance
    weights = banes_by_danger(content.monsters[monster.kind] for monster in scatterer.monsters.values())
    kinds = chance.shuffled(content.delve.fight_gear)
    kinds.sort(key=lambda kind: -weights[tag_of(content.items[kind])])
    chosen = kinds[: chance.between(2, 3)]
    return [Lying(scatterer.item(kind), scatterer.spot(chance.pick(rooms))) for kind in chosen]


def _place_bands(scatterer: Scatterer, site: Site, depth: int, stronghold: Room, lairs: list[Room]) -> None:
    """Generates the level's bands: the stronghold's garrison, one for each lair, the wanderers and the prowlers."""
    content, muster = scatterer.content, scatterer.muster
    theme, stocking = content.themes[site.theme], stocking_of(content, site, depth)
    tier, more = site.tiers[depth - 1], stocking.garrison + site.reinforced
    holders = (
        master_dealing.garrison(content, site) if master_dealing.is_seat(site, depth) else theme.strongholds[tier - 1]
    )
    garrison = [*holders, *(muster.within(more) if more else ())]
    scatterer.settle(*muster.band(garrison, stronghold, stronghold=True), stronghold)
    for budget, room in zip(stocking.lairs, lairs, strict=True):
        scatterer.settle(*muster.band(muster.within(budget + site.reinforced), room), room)
    for budget in stocking.roster:
        scatterer.settle(*muster.band(muster.within(budget + site.reinforced), None), None)
    for kinds in filter(None, theme.prowlers[tier - 1 : tier]):
        band, members = muster.band(kinds, None)
        scatterer.settle(
            evolve(band, doing=band.doing if content.monsters[kinds[0]].mindless else PROWLING), members, None
        )


def _obstacles(scatterer: Scatterer, seed: str, theme: str, depth: int, squares: list[Square]) -> list[Feature]:
    """Makes a blocking feature for each square, of the theme's own kinds if it has any."""
    features = scatterer.content.within(scatterer.content.features, theme)
    blocks = (kind for kind in sorted(features, key=partial(rank, seed)) if features[kind].blocks)
    suited = (kind for kind in blocks if theme in (features[kind].themes or [theme]))
    obstacles = list(islice(suited, depth - 1 + len(squares))) or [kind for kind in features if features[kind].blocks]
    return [scatterer.feature(obstacles[(depth - 1 + n) % len(obstacles)], at) for n, at in enumerate(squares)]


def _silver_carried(scatterer: Scatterer) -> int:
    return sum(item.worth for monster in scatterer.monsters.values() for item in monster.carries) // COPPER_A_SILVER


def with_item_in(features: list[Feature], holder: str, item: Item) -> list[Feature]:
    """The features, with the item put in the one whose id is `holder`."""
    return [evolve(each, holds=(*each.holds, item)) if each.id == holder else each for each in features]


def fighting_tomes(content: Content, seed: str) -> list[str]:
    """The tomes of the fighting spells, in this seed's order. The creditor offers the first `TOMES_ON_OFFER`."""
    kinds = [key for key, tome in content.tomes.items() if tome.spell in content.delve.fighting_spells]
    return Chance(seed, "fighting-tomes").shuffled(kinds)


def magic_on(content: Content, site: Site, seed: str, depth: int) -> list[str]:
    """A level's tomes, its artifact and a potion. No tome or artifact is in a dungeon twice."""
    chance, stocking, step = Chance(seed, "magic"), stocking_of(content, site, depth), len(content.delve.levels)
    tomes, artifacts, potions = (
        chance.shuffled(each)[depth - 1 :: step] for each in (content.dealt_tomes, content.artifacts, content.potions)
    )
    if site.id:
        # A coast has many dungeons, so each has less.
        deepest = depth == len(site.tiers)
        return [*tomes[:1], *(artifacts[:1] if deepest else []), *potions[:1]]
    fighting = fighting_tomes(content, seed)
    tomes = [*fighting[TOMES_ON_OFFER:][depth - 1 : depth], *(each for each in tomes if each not in fighting)]
    return [*tomes[:1], *artifacts[: stocking.artifacts], *tomes[1 : stocking.tomes], *potions[:1]]


class Spot(Value):
    room: Room | None = None
    hidden: bool = False
    feature: str = ""


def _spots(
    content: Content, dug: GeneratedLayout, lairs: list[Room], quiet: list[Room], features: list[Feature]
) -> Counter[Spot]:
    """Where treasure goes, with the shares that each place gets."""
    spots = Counter({Spot(dug.stronghold): _STRONGHOLD, **{Spot(room): _GUARDED for room in lairs}})
    spots.update(
        {
            Spot(feature=each.id): _SLEEPER if each.sleeper else _FEATURED
            for each in features
            if content.features[each.kind].treasure
        }
    )
    spots[Spot(dug.vault)] += _VAULTED
    spots.update({Spot(quiet[0]): _LOOSE, Spot(quiet[-1], hidden=True): _HIDDEN})
    return spots


def restock(table: Table, rooms_each: int, silver: int = 0) -> None:
    """Something moves into rooms that the party has been through, on each level, and brings its part of `silver`."""
    content, state, site = table.content, table.state, table.state.site
    for level in state.levels.values():
        chance = Chance(site.seed(state.seed), f"{level.id}/day-{state.day}")
        held = {band.lair for band in level.bands.values() if level.holds_out(band.id)}
        held |= {level.bands[each.sleeper].lair for each in level.features if each.sleeper}
        held |= {
            level.plan.room_at[level.plan.landmarks[tile]].id
            for tile in (Tile.STAIRS_UP, Tile.SPRING)
            if level.plan.landmarks.get(tile) in level.plan.room_at
        }
        held |= {room.id for room in level.plan.rooms if len(room.inside) < ROOMY}
        rooms = [room for room in chance.shuffled(level.plan.rooms) if room.id in level.entered - held][:rooms_each]
        scatterer = scatterer_for(content, site, level.depth, chance, level.layout, f"d{state.day}")
        scatterer.used |= {trap.at for trap in level.traps} | {feature.at for feature in level.features}
        for room in rooms:
            budget = min(stocking_of(content, site, level.depth).roster) + site.reinforced
            band, members = scatterer.muster.band(scatterer.muster.within(budget), room)
            members, doors = scatterer.settle(band, members, room), level.layout.doors_of(room, DoorState.OPEN)
            goods = scatterer.treasure(silver // len(state.levels) // len(rooms), site.richness) if silver else []
            hoard = tuple(Lying(item, scatterer.spot(room)) for item in goods)
            table.emit(RoomRestocked(level.id, band, tuple(members), doors, hoard), seen=False)


def scatterer_for(
    content: Content,
    site: Site,
    depth: int,
    chance: Chance,
    layout: Layout,
    visit: str = "",
    marks: Mapping[Square, str] | None = None,
) -> Scatterer:
    theme = content.themes[site.theme]
    mark = f"{site.id}.{depth}{visit}" if site.id else f"{depth}{visit}"
    return Scatterer(content, chance, layout, mark, theme.encounters[site.tiers[depth - 1] - 1], theme.factions, marks)


def _feature(scatterer: Scatterer, room: Room, theme: Theme) -> Feature:
    at = next(at for at in room.inside if scatterer.marks.get(at) == FEATURE)
    return furnish(scatterer, scatterer.content.rooms[room.kind].feature, at, room, theme)


def furnish(scatterer: Scatterer, kind: str, at: Square, room: Room | None, theme: Theme) -> Feature:
    """Makes a feature, and the monster that sleeps in it if it has one."""
    feature = scatterer.feature(kind, at)
    if not scatterer.content.features[kind].sleeper:
        return feature
    band, members = scatterer.muster.band([scatterer.chance.pick(theme.terrors)], room)
    scatterer.settle(evolve(band, doing=""), [evolve(each, standing=Standing.DORMANT) for each in members], None)
    return evolve(feature, sleeper=band.id)


def shared_out(items: list[Item], shares: Counter[Spot]) -> Iterator[tuple[Spot, Item]]:
    """Pairs each item with the spot that has so far had least for its shares."""
    given = Counter[Spot]()
    for item in items:
        # A feature that promises treasure is never left empty.
        spot = min(
            shares,
            key=lambda spot: (not spot.feature or given[spot] > 0, (given[spot] + item.worth / 2) / shares[spot]),
        )
        given[spot] += item.worth
        yield spot, item
