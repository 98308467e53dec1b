"""Generates a level's layout: rooms on a grid of plots, joined by passages, in the manner of a theme."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product

from greenhack_tui.model.content.dungeons import Build, Masonry, Purpose, RoomKind
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.places import SOLID, Door, DoorState, Layout, Plan, Room, Tile
from greenhack_tui.model.values import Value
from greenhack_tui.referee.generation import room_shapes
from greenhack_tui.referee.generation.level_network import Link, Network, Plot, generate_network, steps_from
from greenhack_tui.referee.generation.room_dealing import Hand
from greenhack_tui.referee.generation.room_ground import Dresser, fixtures_of
from greenhack_tui.referee.generation.seeded_random import Chance

PLOT = room_shapes.PLOT
FEATURE, POST, SHELF = "?", "m", "$"
_FLOODED = 0.7
"""The share of a flooded level's bare floor that is under water."""
Passages = Mapping[Link, list[Square]]


class GeneratedLayout(Value):
    layout: Layout
    entrance: Room
    last: Room
    """Where the two ways from the entrance meet, with the way down if there is one."""
    vault: Room
    """A dead end behind a lock or a squeeze."""
    stronghold: Room
    """On one of the two ways. The other has an obstacle."""
    spring: Room
    obstacles: list[Square]
    marks: Mapping[Square, str]
    """The features, posts and shelves that set pieces draw."""


def generate_layout(
    chance: Chance,
    masonry: Masonry,
    kinds: Mapping[str, RoomKind],
    hand: Hand,
    *,
    obstacles: int,
    has_way_down: bool,
    flooded: bool = False,
) -> GeneratedLayout:
    """Generates the rooms, passages and doors of a level, and marks its stairs and spring."""
    net = generate_network(chance, masonry)
    rooms, tiles, lines = _rooms(chance, masonry, kinds, _kinds_by_plot(chance, net, hand), net.well)
    marks = {at: mark for at, mark in tiles.items() if mark in (FEATURE, POST, SHELF)}
    tiles.update(dict.fromkeys(marks, Tile.FLOOR))
    tiles[rooms[net.plots[0]].middle] = Tile.STAIRS_UP
    tiles[rooms[net.spring].middle] = Tile.SPRING
    if has_way_down:
        tiles[rooms[net.last].middle] = Tile.STAIRS_DOWN

    passages = {link: _passage(chance, masonry.build, tiles, lines, link, rooms) for link in net.links}
    _dig(chance, masonry, tiles, passages)
    blocked = _obstacles(chance, net, passages)[:obstacles]
    doors = [Door(at, DoorState.BLOCKED, -1) for at in blocked]
    mouths: list[Square] = []
    if masonry.build is Build.CAVES:
        mouths = [at for squares in passages.values() for at in (squares[0], squares[-1])]
        tiles.update({_narrow(passages[link]): Tile.RUBBLE for link in (net.secret, *net.locked)})
    else:
        doors = [*_doors(chance, masonry, net, passages), *doors]

    dresser = Dresser(chance, tiles, marks)
    shafts = _shafts(
        dresser, masonry, net, {plot: room for plot, room in rooms.items() if not kinds[room.kind].drawing}
    )
    for plot, room in rooms.items():
        if plot != net.well:
            dresser.dress(room, fixtures_of(chance, masonry, kinds[room.kind]))
    if flooded:
        _flood(chance, tiles, {*marks, *dresser.oil, *(door.at for door in doors)})
    rows = tuple(
        "".join(tiles.get((x, y), Tile.WALL) for x in range(lines[0][-1] + 1)) for y in range(lines[1][-1] + 1)
    )
    plan = Plan(rows, tuple(rooms.values()))
    layout = Layout(plan, tuple(doors), oil=frozenset(dresser.oil), shafts=shafts, mouths=tuple(mouths))
    named = (rooms[plot] for plot in (net.plots[0], net.last, net.vault, net.stronghold, net.spring))
    entrance, last, vault, stronghold, spring = named
    return GeneratedLayout(layout, entrance, last, vault, stronghold, spring, blocked, marks)


def _dig(chance: Chance, masonry: Masonry, tiles: dict[Square, str], passages: Passages) -> None:
    for squares in passages.values():
        tiles.update(dict.fromkeys(squares, Tile.FLOOR))
        tiles.update({at: masonry.litter for at in squares[1:-1] if masonry.litter and chance.fraction() < 0.5})


def _kinds_by_plot(chance: Chance, net: Network, hand: Hand) -> dict[Plot, str]:
    """Gives each plot a kind of room. Ordinary rooms stand in for whatever the hand lacks."""
    purposes = {
        net.plots[0]: Purpose.ENTRANCE,
        net.spring: Purpose.SPRING,
        net.vault: Purpose.VAULT,
        net.stronghold: Purpose.STRONGHOLD,
    }
    chosen = {plot: hand.special[purpose] for plot, purpose in purposes.items() if purpose in hand.special}
    free = chance.shuffled(plot for plot in net.plots if plot not in (*purposes, net.last, net.well))
    chosen.update(zip(free, hand.set_pieces, strict=False))
    chosen.update(zip([plot for plot in net.plots if plot not in chosen], hand.ordinary, strict=False))
    return {plot: chosen[plot] for plot in net.plots}


def _rooms(
    chance: Chance, masonry: Masonry, kinds: Mapping[str, RoomKind], keys: Mapping[Plot, str], well: Plot | None
) -> tuple[dict[Plot, Room], dict[Square, str], room_shapes.Lines]:
    """Makes each plot's room and its tiles, and returns the lines between the plots too."""
    sizes = {
        plot: room_shapes.size_of(chance, masonry.build, kinds[key], is_well=plot == well) for plot, key in keys.items()
    }
    lines = room_shapes.lines_between(masonry, sizes)
    tiles: dict[Square, str] = {}
    rooms: dict[Plot, Room] = {}
    for number, (plot, key) in enumerate(keys.items()):
        room = Room(number, key, room_shapes.corner_of(chance, masonry, lines, plot, sizes[plot]), sizes[plot])
        rooms[plot] = room
        tiles |= (
            room_shapes.well_floor(room) if plot == well else room_shapes.floor_of(chance, masonry, room, kinds[key])
        )
    return rooms, tiles, lines


def _doors(chance: Chance, masonry: Masonry, net: Network, passages: Passages) -> list[Door]:
    """Places doors. A lock is at the end of its passage that is farther from the entrance."""
    steps, safe = steps_from(net.plots[0], net.links), (net.plots[0], net.spring)
    doors = []
    for passage, (link, squares) in enumerate(passages.items()):
        for plot, at in zip(link, (squares[0], squares[-1]), strict=True):
            locked = link in net.locked and plot == max(link, key=steps.__getitem__)
            state = DoorState.SECRET if link == net.secret else DoorState.LOCKED if locked else DoorState.SHUT
            if state is not DoorState.SHUT or plot not in safe or chance.fraction() >= masonry.arches:
                doors.append(Door(at, state, passage))
    return doors


def _obstacles(chance: Chance, net: Network, passages: Passages) -> list[Square]:
    """Lists the places for obstacles. The first is at the end of the way round the stronghold."""
    first = net.way_round[-1]
    others = chance.shuffled(link for link in net.links if link not in (first, net.secret, *net.locked))
    return [_narrow(passages[link]) for link in (first, *others)]


def _narrow(passage: list[Square]) -> Square:
    """Returns a square of a passage that cannot be stepped round at a bend."""
    narrows = [b for a, b, c in zip(passage, passage[1:], passage[2:], strict=False) if distance(a, c) > 1]
    return narrows[len(narrows) // 2] if narrows else passage[len(passage) // 2]


def _shafts(dresser: Dresser, masonry: Masonry, net: Network, undrawn: Mapping[Plot, Room]) -> tuple[Square, ...]:
    """Returns a tower's well; or cuts a ship's hatches, one by its spring and one as far from that as may be."""
    if net.well:
        x, y = undrawn[net.well].middle
        return ((x, y - 1),)
    if masonry.build is not Build.SHIP:
        return ()
    plots = [plot for plot in undrawn if plot not in (net.plots[0], net.last, net.vault, net.stronghold)]
    plots.sort(key=lambda plot: (plot != net.spring, -distance(plot, net.spring)))
    return tuple(at for plot in plots[:2] if (at := dresser.cut_hatch(undrawn[plot])))


def _flood(chance: Chance, tiles: dict[Square, str], dry: Collection[Square]) -> None:
    for at, tile in tiles.items():
        if tile == Tile.FLOOR and at not in dry and chance.fraction() < _FLOODED:
            tiles[at] = Tile.WATER


def _passage(
    chance: Chance,
    build: Build,
    tiles: Mapping[Square, str],
    lines: room_shapes.Lines,
    link: Link,
    rooms: Mapping[Plot, Room],
) -> list[Square]:
    """The squares from a door of one room to a door of the other, bending only on the line between their plots."""
    one, other = rooms[link[0]], rooms[link[1]]
    along = 0 if link[0][1] == link[1][1] else 1
    across = 1 - along

    def square(first: int, second: int) -> Square:
        return (first, second) if along == 0 else (second, first)

    def doorways(room: Room, edge: int) -> Sequence[int]:
        span = range(room.corner[across] + 1, room.corner[across] + room.size[across] - 1)
        return [at for at in span if tiles[square(edge, at)] not in SOLID]

    start, end = one.corner[along] + one.size[along], other.corner[along] - 1
    pairs = chance.shuffled(product(doorways(one, start - 1), doorways(other, end + 1)))
    a, b = min(pairs, key=lambda pair: _unfitness(build, abs(pair[0] - pair[1])))
    bend, turn = lines[along][link[1][along]], 1 if b >= a else -1
    return [
        *(square(at, a) for at in range(start, bend)),
        *(square(bend, at) for at in range(a, b + turn, turn)),
        *(square(at, b) for at in range(bend + 1, end + 1)),
    ]


def _unfitness(build: Build, offset: int) -> tuple[bool, int]:
    """Ranks the offset between a passage's two doors. One of a single square may leave no place for an obstacle."""
    crookedness = {Build.HALLS: 0, Build.CAVES: -offset}.get(build, offset)
    return offset == 1, crookedness
