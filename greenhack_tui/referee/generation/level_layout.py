"""Generates a level's layout: rooms on a grid of plots, joined by passages, in the manner of a theme."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from greenhack_tui.model.content.dungeons import Growth, Masonry, Purpose, RoomKind, RoomShape
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.places import SOLID, Door, DoorState, Layout, Plan, Room, Tile
from greenhack_tui.model.values import frozen
from greenhack_tui.referee.generation.room_ground import Dresser, fixtures_of
from greenhack_tui.referee.generation.seeded_random import Chance

PLOT = 12, 9
FEWEST_ROOMS, MOST_ROOMS = 7, 8
FEATURE, POST, SHELF = "?", "m", "$"
Plot = tuple[int, int]
Link = tuple[Plot, Plot]


@frozen
class Network:
    plots: list[Plot]
    """The entrance first."""
    links: list[Link]
    last: Plot
    vault: Plot | None
    stronghold: Plot
    secret: Link


@frozen
class GeneratedLayout:
    layout: Layout
    entrance: Room
    last: Room
    """The farthest from the entrance, with the way down if there is one."""
    vault: Room | None
    """A dead end behind a lock or a secret door."""
    stronghold: Room
    """On a loop, so that there is a way round it."""
    spring: Room
    obstacles: list[Square]
    marks: Mapping[Square, str]
    """The features, posts and shelves that set pieces draw."""


def generate_layout(
    chance: Chance,
    masonry: Masonry,
    kinds: Mapping[str, RoomKind],
    choices: Sequence[str],
    *,
    obstacles: int,
    has_way_down: bool,
) -> GeneratedLayout:
    """Generates the rooms, passages and doors of a level, and marks its stairs and spring."""
    net = _network(chance, masonry)
    ordinary = [plot for plot in net.plots[1:] if plot not in (net.last, net.vault, net.stronghold)]
    spring = chance.pick(ordinary)
    rooms, tiles = _rooms(chance, masonry, kinds, choices, net, spring)
    marks = {at: mark for at, mark in tiles.items() if mark in (FEATURE, POST, SHELF)}
    tiles.update(dict.fromkeys(marks, Tile.FLOOR))
    tiles[rooms[net.plots[0]].middle] = Tile.STAIRS_UP
    tiles[rooms[spring].middle] = Tile.SPRING
    if has_way_down:
        tiles[rooms[net.last].middle] = Tile.STAIRS_DOWN

    passages = {link: _passage(chance, tiles, link, rooms[link[0]], rooms[link[1]]) for link in net.links}
    for squares in passages.values():
        tiles.update(dict.fromkeys(squares, Tile.FLOOR))
        tiles.update({at: masonry.litter for at in squares[1:-1] if masonry.litter and chance.fraction() < 0.5})
    doors, blocked = _doors(chance, masonry, net, passages, {net.plots[0], spring}, obstacles)
    dresser = Dresser(chance, tiles, marks)
    for room in rooms.values():
        dresser.dress(room, fixtures_of(chance, masonry, kinds[room.kind]))
    width, height = (masonry.plots[axis] * PLOT[axis] + 1 for axis in (0, 1))
    rows = tuple("".join(tiles.get((x, y), Tile.WALL) for x in range(width)) for y in range(height))
    layout = Layout(Plan(rows, tuple(rooms.values())), tuple(doors), oil=frozenset(dresser.oil))
    vault = rooms[net.vault] if net.vault else None
    return GeneratedLayout(
        layout, rooms[net.plots[0]], rooms[net.last], vault, rooms[net.stronghold], rooms[spring], blocked, marks
    )


def _rooms(
    chance: Chance, masonry: Masonry, kinds: Mapping[str, RoomKind], choices: Sequence[str], net: Network, spring: Plot
) -> tuple[dict[Plot, Room], dict[Square, str]]:
    """Makes each plot's room and its tiles, from the first unused of `choices` that suits it.

    Stairs and springs never go in a set piece. If a theme has too few kinds, ordinary rooms stand in and may repeat.
    """
    purposes = {
        net.plots[0]: Purpose.ENTRANCE,
        spring: Purpose.SPRING,
        net.vault: Purpose.VAULT,
        net.stronghold: Purpose.STRONGHOLD,
    }
    tiles: dict[Square, str] = {}
    rooms: dict[Plot, Room] = {}
    unused = list(choices)
    plain = [each for each in choices if kinds[each].purpose is Purpose.ANY and not kinds[each].drawing]
    for number, plot in enumerate(net.plots):
        suits = (each for each in unused if kinds[each].purpose is purposes.get(plot, Purpose.ANY))
        stand_in = next((each for each in plain if each in unused), plain[number % len(plain)])
        kind = next((each for each in suits if plot != net.last or not kinds[each].drawing), stand_in)
        unused = [each for each in unused if each != kind]
        rooms[plot] = _room(chance, number, kind, kinds[kind], plot)
        tiles.update(_furnished(chance, rooms[plot], kinds[kind], ragged=masonry.ragged))
    return rooms, tiles


def _network(chance: Chance, masonry: Masonry) -> Network:
    """Picks plots and their links, retrying until there is a way round the stronghold and a place for a secret door."""
    every, sides = _grid(masonry)
    while True:
        plots, links = _tree(chance, masonry, every, sides)
        links += chance.shuffled(side for side in sides if set(side) <= set(plots) and side not in links)[
            : masonry.loops
        ]
        steps = _steps_from(plots[0], links)
        last = max(plots, key=steps.__getitem__)
        vault = next((plot for plot in plots[1:] if plot != last and _ways_out(plot, links) == 1), None)
        needed = set(plots) - {vault}
        for secret, stronghold in product(chance.shuffled(links), chance.shuffled(plots[1:])):
            open_ways = [link for link in links if link != secret]
            round_it = _steps_from(plots[0], [link for link in open_ways if stronghold not in link])
            through = _ways_out(stronghold, [link for link in open_ways if vault not in link]) > 1
            if stronghold != last and through and needed - {stronghold} <= round_it.keys():
                return Network(plots, links, last, vault, stronghold, secret)


def _grid(masonry: Masonry) -> tuple[list[Plot], list[Link]]:
    """Every plot, and every pair of plots that lie side by side."""
    every = [(x, y) for x, y in product(*map(range, masonry.plots))]
    sides = [(a, b) for a, b in product(every, repeat=2) if (b[0] - a[0], b[1] - a[1]) in ((1, 0), (0, 1))]
    return every, sides


def _tree(chance: Chance, masonry: Masonry, every: list[Plot], sides: list[Link]) -> tuple[list[Plot], list[Link]]:
    middle = masonry.plots[0] // 2, masonry.plots[1] // 2
    plots, links = [middle if masonry.growth is Growth.HUB else chance.pick(every)], []
    for _ in range(chance.between(FEWEST_ROOMS, MOST_ROOMS) - 1):
        outward = chance.shuffled(side for side in sides if (side[0] in plots) != (side[1] in plots))
        if masonry.growth is not Growth.SPRAWL:
            outward.sort(
                key=lambda side: max(plots.index(end) for end in side if end in plots),
                reverse=masonry.growth is Growth.CHAIN,
            )
        links.append(outward[0])
        plots += [plot for plot in outward[0] if plot not in plots]
    return plots, links


def _ways_out(plot: Plot, links: Iterable[Link]) -> int:
    return sum(plot in link for link in links)


def _steps_from(start: Plot, links: list[Link]) -> dict[Plot, int]:
    steps, reached = {start: 0}, [start]
    for plot in reached:
        for other in (end for link in links if plot in link for end in link):
            if other not in steps:
                steps[other] = steps[plot] + 1
                reached.append(other)
    return steps


def _doors(
    chance: Chance,
    masonry: Masonry,
    net: Network,
    passages: Mapping[Link, list[Square]],
    safe: set[Plot],
    obstacles: int,
) -> tuple[list[Door], list[Square]]:
    """Places doors and obstacles. A lock or obstacle may bar the only way on, since either can be got past."""
    steps = _steps_from(net.plots[0], net.links)
    others = sorted(
        chance.shuffled(link for link in net.links if link != net.secret), key=lambda link: net.vault not in link
    )
    doors = []
    for passage, (link, squares) in enumerate(passages.items()):
        for plot, at in zip(link, (squares[0], squares[-1]), strict=True):
            locked = link == others[0] and plot == max(link, key=steps.__getitem__)
            state = DoorState.SECRET if link == net.secret else DoorState.LOCKED if locked else DoorState.SHUT
            if state is not DoorState.SHUT or plot not in safe or chance.fraction() >= masonry.arches:
                doors.append(Door(at, state, passage))
    # An obstacle needs a square that cannot be stepped round at a bend.
    narrows = (
        [b for a, b, c in zip(s, s[1:], s[2:], strict=False) if distance(a, c) > 1]
        for s in map(passages.__getitem__, others[1:])
    )
    blocked = [squares[len(squares) // 2] for squares in narrows if squares][:obstacles]
    return [*doors, *(Door(at, DoorState.BLOCKED, -1) for at in blocked)], blocked


def _room(chance: Chance, number: int, key: str, kind: RoomKind, plot: Plot) -> Room:
    if kind.drawing:
        size = len(kind.drawing[0]), len(kind.drawing)
    else:
        roomy = kind.shape in (RoomShape.PILLARS, RoomShape.ROUND)
        size = chance.between(7 if roomy else 5, PLOT[0] - 3), chance.between(5 if roomy else 4, PLOT[1] - 3)
    left, top = (plot[axis] * PLOT[axis] + chance.between(2, PLOT[axis] - 1 - size[axis]) for axis in (0, 1))
    return Room(number, key, (left, top), size)


def _furnished(chance: Chance, room: Room, kind: RoomKind, *, ragged: bool) -> dict[Square, str]:
    (left, top), (width, height) = room.corner, room.size
    if kind.drawing:
        return {(x, y): kind.drawing[y - top][x - left] for x, y in room.inside}
    right, bottom = left + width - 1, top + height - 1
    tiles: dict[Square, str] = dict.fromkeys(room.inside, Tile.FLOOR)
    if kind.shape is RoomShape.PILLARS:
        columns = [x for inset in range(1, width // 2, 2) for x in (left + inset, right - inset)]
        return tiles | {(x, y): Tile.PILLAR for x in columns for y in (top + 1, bottom - 1)}
    if kind.shape in (RoomShape.POOL, RoomShape.RUBBLE):
        heart, tile = chance.pick(room.inside), Tile.WATER if kind.shape is RoomShape.POOL else Tile.RUBBLE
        tiles.update({at: tile for at in room.inside if distance(at, heart) + 2 * chance.fraction() < 3.2})
    if not ragged and kind.shape is not RoomShape.ROUND:
        return tiles
    for x, y in product((left, right), (top, bottom)):
        bite = chance.between(1, (width - 1) // 2) if ragged else 1
        tiles.update({(x + (along if x == left else -along), y): Tile.WALL for along in range(bite)})
    return tiles


def _passage(chance: Chance, tiles: Mapping[Square, str], link: Link, one: Room, other: Room) -> list[Square]:
    """The squares from a door of `one` to a door of `other`, bending only on the line between their plots."""
    along = 0 if link[0][1] == link[1][1] else 1
    across = 1 - along

    def square(first: int, second: int) -> Square:
        return (first, second) if along == 0 else (second, first)

    def doorway(room: Room, edge: int) -> int:
        span = range(room.corner[across] + 1, room.corner[across] + room.size[across] - 1)
        return chance.pick([at for at in span if tiles[square(edge, at)] not in SOLID])

    start, end = one.corner[along] + one.size[along], other.corner[along] - 1
    bend, a, b = link[1][along] * PLOT[along], doorway(one, start - 1), doorway(other, end + 1)
    turn = 1 if b >= a else -1
    return [
        *(square(at, a) for at in range(start, bend)),
        *(square(bend, at) for at in range(a, b + turn, turn)),
        *(square(at, b) for at in range(bend + 1, end + 1)),
    ]
