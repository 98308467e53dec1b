"""Digs a level: rooms on a three by three grid of plots, joined by passages with at least one loop."""

from collections.abc import Mapping
from itertools import product

from attrs import frozen

from greenhack_tui.model.content import Purpose, RoomKind, Shape
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.places import Door, DoorState, Layout, Plan, Room, Tile
from greenhack_tui.referee.chance import Chance

PLOTS = 3
PLOT_WIDTH, PLOT_HEIGHT = 12, 9
FEWEST_ROOMS, MOST_ROOMS = 6, 8
Plot = tuple[int, int]
Link = tuple[Plot, Plot]


@frozen
class Dig:
    layout: Layout
    entrance: Room
    last: Room
    """The farthest from the entrance, with the way down if there is one."""
    vault: Room | None
    """A dead end behind a lock or a secret door."""
    spring: Room


def dig(chance: Chance, kinds: Mapping[str, RoomKind], *, has_way_down: bool) -> Dig:
    plots, tree, loops = _network(chance)
    links = tree + loops
    steps = _steps_from(plots[0], links)
    last = max(plots, key=lambda plot: steps[plot])
    dead_ends = [plot for plot in plots[1:] if plot != last and sum(plot in link for link in links) == 1]
    vault = dead_ends[0] if dead_ends else None
    spring = chance.pick([plot for plot in plots[1:] if plot not in (last, vault)])
    purposes = {plots[0]: Purpose.ENTRANCE, spring: Purpose.SPRING, vault: Purpose.VAULT}

    tiles: dict[Square, str] = {}
    rooms: dict[Plot, Room] = {}
    unused = chance.shuffled(kinds)
    for number, plot in enumerate(plots):
        kind = next(kind for kind in unused if kinds[kind].purpose is purposes.get(plot, Purpose.ANY))
        unused.remove(kind)
        rooms[plot] = _room(chance, number, kind, kinds[kind].shape, plot)
        tiles.update(_furnished(chance, rooms[plot], kinds[kind].shape))
    tiles[rooms[plots[0]].middle] = Tile.STAIRS_UP
    tiles[rooms[spring].middle] = Tile.SPRING
    if has_way_down:
        tiles[rooms[last].middle] = Tile.STAIRS_DOWN

    # A secret door never lies on the only way to the stairs; a lock may, since it can always be forced.
    to_vault = [link for link in links if vault in link]
    secret = chance.pick(loops[1:] + to_vault or loops)
    locked = next((link for link in to_vault if link != secret), None) or chance.pick([k for k in links if k != secret])
    doors = []
    for passage, link in enumerate(links):
        squares = _passage(chance, link, rooms[link[0]], rooms[link[1]])
        tiles.update(dict.fromkeys(squares, Tile.FLOOR))
        deeper = max(link, key=lambda plot: steps[plot])
        for plot, at in zip(link, (squares[0], squares[-1]), strict=True):
            state = DoorState.LOCKED if link == locked and plot == deeper else DoorState.SHUT
            doors.append(Door(at, DoorState.SECRET if link == secret else state, passage))

    rows = tuple(
        "".join(tiles.get((x, y), Tile.WALL) for x in range(PLOTS * PLOT_WIDTH + 1))
        for y in range(PLOTS * PLOT_HEIGHT + 1)
    )
    layout = Layout(Plan(rows, tuple(rooms.values())), tuple(doors))
    return Dig(layout, rooms[plots[0]], rooms[last], rooms[vault] if vault else None, rooms[spring])


def _network(chance: Chance) -> tuple[list[Plot], list[Link], list[Link]]:
    """The plots, entrance first; links that join them all; and links that close loops."""
    every = [(x, y) for x, y in product(range(PLOTS), repeat=2)]
    sides = [(a, b) for a, b in product(every, repeat=2) if (b[0] - a[0], b[1] - a[1]) in ((1, 0), (0, 1))]
    while True:
        plots, tree, count = [chance.pick(every)], [], chance.between(FEWEST_ROOMS, MOST_ROOMS)
        while len(plots) < count:
            link = chance.pick([side for side in sides if (side[0] in plots) != (side[1] in plots)])
            tree.append(link)
            plots += [plot for plot in link if plot not in plots]
        spare = chance.shuffled(side for side in sides if set(side) <= set(plots) and side not in tree)
        if spare:
            return plots, tree, spare[:2]


def _steps_from(start: Plot, links: list[Link]) -> dict[Plot, int]:
    steps, reached = {start: 0}, [start]
    for plot in reached:
        for other in (end for link in links if plot in link for end in link):
            if other not in steps:
                steps[other] = steps[plot] + 1
                reached.append(other)
    return steps


def _room(chance: Chance, number: int, kind: str, shape: Shape, plot: Plot) -> Room:
    roomy = shape in (Shape.PILLARS, Shape.ROUND)
    width, height = (
        chance.between(7 if roomy else 5, PLOT_WIDTH - 3),
        chance.between(5 if roomy else 4, PLOT_HEIGHT - 3),
    )
    left = plot[0] * PLOT_WIDTH + chance.between(2, PLOT_WIDTH - 1 - width)
    top = plot[1] * PLOT_HEIGHT + chance.between(2, PLOT_HEIGHT - 1 - height)
    return Room(number, kind, (left, top), (width, height))


def _furnished(chance: Chance, room: Room, shape: Shape) -> dict[Square, str]:
    """Nothing solid touches a wall but in the corners, so every doorway stays clear."""
    (left, top), (width, height) = room.corner, room.size
    right, bottom = left + width - 1, top + height - 1
    tiles: dict[Square, str] = dict.fromkeys(room.inside, Tile.FLOOR)
    if shape is Shape.ROUND:
        tiles.update(dict.fromkeys(((x, y) for x in (left, right) for y in (top, bottom)), Tile.WALL))
    elif shape is Shape.PILLARS:
        columns = [x for inset in range(1, width // 2, 2) for x in (left + inset, right - inset)]
        tiles.update({(x, y): Tile.PILLAR for x in columns for y in (top + 1, bottom - 1)})
    elif shape is not Shape.PLAIN:
        heart, tile = chance.pick(room.inside), Tile.WATER if shape is Shape.POOL else Tile.RUBBLE
        tiles.update({at: tile for at in room.inside if distance(at, heart) + 2 * chance.fraction() < 3.2})
    return tiles


def _passage(chance: Chance, link: Link, one: Room, other: Room) -> list[Square]:
    """From a door of `one` to a door of `other`, bending only on the line between their plots."""
    along = 0 if link[0][1] == link[1][1] else 1
    across = 1 - along
    start, end = one.corner[along] + one.size[along], other.corner[along] - 1
    bend = link[1][along] * (PLOT_WIDTH, PLOT_HEIGHT)[along]
    a, b = (room.corner[across] + chance.between(1, room.size[across] - 2) for room in (one, other))
    turn = 1 if b >= a else -1
    squares = [
        *((at, a) for at in range(start, bend)),
        *((bend, at) for at in range(a, b + turn, turn)),
        *((at, b) for at in range(bend + 1, end + 1)),
    ]
    return squares if along == 0 else [(x, y) for y, x in squares]
