"""Maps in the open: a stretch of ground, a lair, a wreck, and two decks side by side."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from greenhack_tui.events.dungeon import LevelDug, LevelEntered
from greenhack_tui.events.travel import SiteEntered
from greenhack_tui.model.content.campaign import Haunt
from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import DIFFICULT, SOLID, Band, Layout, Level, Lying, Plan, Room, Tile
from greenhack_tui.model.sites import Site
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import SEAS
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.referee.generation.scattering import Scatterer
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.table.table import Table

WIDTH, HEIGHT = 34, 15
ARRIVAL: Square = (6, HEIGHT // 2)
_OPEN_SIGHT = 40
_HEART: Square = (17, HEIGHT // 2)
"""Of a lair."""
_WRECK = ("  ######  ##   ", "##..n......n## ", "....,.....,...#", "##..,..n....## ", "  ### ######   ")
_DECKS = (
    "}}}}}}}}}}}}}}}}}}}}}",
    "}}}}..n.......n..}}}}",
    "}}.................}}",
    "}........I..........}",
    "}}.................}}",
    "}}}}.............}}}}",
    "}}}}}}}..}}}..}}}}}}}",
    "}}}}.............}}}}",
    "}}.......I.....n...}}",
    "}}}}.............}}}}",
    "}}}}}}}}}}}}}}}}}}}}}",
)
THEIR_DECK = Room(0, "", (2, 1), (18, 5))
DECK = "deck"


def _level(rows: Sequence[str], room: Room, ground: str) -> Level:
    """Makes a level of one room, all of it known to the party. To leave the room is to get away."""
    plan = Plan(tuple(rows), (room,))
    been = frozenset({room.id})
    return Level(
        level_contents.place_id(1),
        1,
        Layout(plan, sight=_OPEN_SIGHT),
        mapped=frozenset(plan.tiles),
        entered=been,
        explored=been,
        ground=ground,
    )


def _scattered(chance: Chance, litter: Mapping[str, float]) -> dict[Square, str]:
    """Generates the tiles of open ground.

    Water and rough going come in patches; what blocks the way stands alone, so that nothing is cut off.
    """
    tiles: dict[Square, str] = {}
    squares = [(x, y) for y in range(2, HEIGHT - 2) for x in range(2, WIDTH - 2) if distance((x, y), ARRIVAL) > 1]
    for tile, share in litter.items():
        wanted = len(tiles) + round(share * len(squares))
        for at in chance.shuffled(squares):
            if len(tiles) >= wanted:
                break
            if tile in DIFFICULT:
                tiles.update(
                    {
                        to: tile
                        for to in (at, *around(at))
                        if to in squares and to not in tiles and chance.fraction() < 0.7
                    }
                )
            elif all(tiles.get(to) not in SOLID for to in around(at)):
                tiles[at] = tile
    return tiles


def open_ground(table: Table, ground: str, *, wreck: bool = False, campfire: bool = False) -> Level:
    """Generates the map for a fight in the open. One hex always has the same map."""
    state = table.state
    afloat = ground in SEAS
    litter = {Tile.WATER.value: 0.15, Tile.RUBBLE.value: 0.05} if afloat else table.content.terrains[ground].litter
    tiles = _scattered(Chance(state.seed, f"hex/{state.coast.at}"), litter)
    if state.coast.at in state.coast.world.paved:
        tiles = {at: tile for at, tile in tiles.items() if abs(at[1] - HEIGHT // 2) > 1}
    if wreck:
        left, top = _HEART[0] - 6, _HEART[1] - 2
        tiles = {
            (x, y): tile
            for (x, y), tile in tiles.items()
            if not (-2 < x - left < len(_WRECK[0]) + 1 and -2 < y - top < len(_WRECK) + 1)
        }
        tiles.update(
            {(left + x, top + y): tile for y, row in enumerate(_WRECK) for x, tile in enumerate(row) if tile != " "}
        )
    if campfire:
        tiles = {at: tile for at, tile in tiles.items() if distance(at, ARRIVAL) > 2}
        tiles[ARRIVAL[0] + 1, ARRIVAL[1]] = Tile.BRAZIER
    edge = Tile.DEEP if afloat else Tile.BEYOND
    rows = [
        "".join(
            tiles.get((x, y), Tile.FLOOR) if 0 < x < WIDTH - 1 and 0 < y < HEIGHT - 1 else edge for x in range(WIDTH)
        )
        for y in range(HEIGHT)
    ]
    return _level(rows, Room(0, "", (2, 2), (WIDTH - 4, HEIGHT - 4)), ground)


def decks(*, boarding: bool) -> Level:
    """Makes the map of two ships alongside.

    Boarders can run back to their own deck. Those who are boarded have nowhere to go.
    """
    return _level(_DECKS, THEIR_DECK if boarding else Room(0, "", (1, 1), (len(_DECKS[0]) - 2, len(_DECKS) - 2)), DECK)


def own_deck() -> Level:
    """Makes the map of the party's deck alone, for a fight with what has come out of the water."""
    rows = [_DECKS[0]] * 2 + [*_DECKS[:6], *[_DECKS[0]] * 3]
    return _level(rows, Room(0, "", (1, 1), (len(_DECKS[0]) - 2, len(rows) - 2)), DECK)


def scatterer_for(table: Table, level: Level, leaders: Sequence[str] = ()) -> Scatterer:
    """A Scatterer for an outdoor map, seeded by how many rolls there have been, as play's dice are."""
    mark = f"f{table.state.rolls}"
    return Scatterer(
        table.content, Chance(table.state.seed, mark), level.layout, mark, leaders, list(table.content.factions)
    )


def with_band(level: Level, band: Band, members: Sequence[Monster]) -> Level:
    monsters = {**level.monsters, **{each.id: each for each in members}}
    return evolve(level, bands={**level.bands, band.id: band}, monsters=monsters)


def spots(scatterer: Scatterer, heart: Square) -> Iterator[Square]:
    """Yields squares of bare ground, nearest first."""
    plan = scatterer.layout.plan
    bare = [
        at
        for at in scatterer.chance.shuffled(sorted(plan.neighbours))
        if plan.tiles[at] == Tile.FLOOR and at not in scatterer.used
    ]
    for at in sorted(bare, key=partial(distance, heart)):
        scatterer.used.add(at)
        yield at


def with_feature(level: Level, scatterer: Scatterer, kind: str, goods: Sequence[Item], near: Square) -> Level:
    feature = evolve(scatterer.feature(kind, next(spots(scatterer, near))), holds=tuple(goods))
    return evolve(level, features=(*level.features, scatterer.filled(feature)))


def tenants(
    scatterer: Scatterer, haunt: Haunt, goods: Sequence[Item]
) -> tuple[Band, tuple[Monster, ...], tuple[Lying, ...]]:
    """A haunt's band, each on its square, and what it guards."""
    band, members = scatterer.muster.band(haunt.band, scatterer.layout.plan.rooms[0])
    free = spots(scatterer, _HEART)
    placed = tuple(evolve(each, at=next(free), standing=Standing.UP) for each in members)
    return band, placed, tuple(Lying(item, next(free)) for item in goods)


def haunted(table: Table, haunt: Haunt, ground: str, mark: str) -> Level:
    """Generates the map of a haunt.

    It depends on the seed and `mark` alone. A feature holds half the hoard, or all if there is no band.
    """
    level = open_ground(table, ground, wreck=haunt.wreck)
    scatterer = Scatterer(
        table.content, Chance(table.state.seed, mark), level.layout, mark, (), list(table.content.factions)
    )
    goods = scatterer.treasure(haunt.hoard)
    locked = goods if not haunt.band else goods[::2] if haunt.feature else []
    if haunt.feature:
        level = with_feature(level, scatterer, haunt.feature, locked, (_HEART[0] + 4, _HEART[1]))
    if haunt.band:
        band, members, floor = tenants(scatterer, haunt, [item for item in goods if item not in locked])
        level = evolve(with_band(level, band, members), floor=floor)
    return level


def passing(name: str) -> Site:
    return Site(name, tiers=(1,), id="passing", kept=False)


def step_onto(table: Table, site: Site, level: Level | None, at: Square = ARRIVAL, days_away: int = 0) -> None:
    """Puts the party on an outdoor map: `level`, or with none, the site's own as it was left."""
    table.emit(SiteEntered(site, days_away), seen=False)
    if level:
        table.emit(LevelDug(level), seen=False)
    table.emit(LevelEntered(level_contents.place_id(1), 1, "in-the-open"), seen=False)
    placing.gather(table, at)
    rearming.rearm(table)
