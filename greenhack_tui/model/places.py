"""A dungeon level: the rock it is cut from, its doors, and what is in it."""

from collections import Counter
from collections.abc import Mapping, Set
from enum import StrEnum
from functools import cached_property

from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.grid import Cost, EvenFlood, Flood, Square, around, field_of_view
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import BandId, CreatureId, Mood, PlaceId
from greenhack_tui.model.values import Value, evolve, field

SIGHT_RADIUS = 16


class Tile(StrEnum):
    WALL = "#"
    FLOOR = "."
    PILLAR = "I"
    WATER = "~"
    RUBBLE = ","
    STEPS = "/"
    PIT = ":"
    COVER = "n"
    BRAZIER = "&"
    SPRING = "{"
    STAIRS_UP = "<"
    STAIRS_DOWN = ">"
    TREE = "|"
    DEEP = "}"
    BEYOND = "`"
    """Where a map in the open stops."""


LOW = frozenset({Tile.PIT, Tile.COVER, Tile.BRAZIER, Tile.DEEP, Tile.BEYOND})
"""They can be seen across, but not walked on."""
SOLID = frozenset({Tile.WALL, Tile.PILLAR, Tile.TREE}) | LOW
STAIRS = frozenset({Tile.STAIRS_UP, Tile.STAIRS_DOWN})
DIFFICULT = frozenset({Tile.WATER, Tile.RUBBLE, Tile.STEPS})


class Room(Value, dict=True):
    id: int
    kind: str
    corner: Square
    size: Square

    @cached_property
    def inside(self) -> tuple[Square, ...]:
        (left, top), (width, height) = self.corner, self.size
        return tuple((x, y) for y in range(top, top + height) for x in range(left, left + width))

    @cached_property
    def squares(self) -> frozenset[Square]:
        """The room's squares, with its walls and doorways."""
        return frozenset(near for square in self.inside for near in around(square))

    def holds(self, square: Square) -> bool:
        (left, top), (width, height) = self.corner, self.size
        return left <= square[0] < left + width and top <= square[1] < top + height

    @property
    def middle(self) -> Square:
        return self.corner[0] + self.size[0] // 2, self.corner[1] + self.size[1] // 2


class Plan(Value, dict=True):
    """A level's tiles and rooms. Only a spell or a breach changes them, so what is cached here lasts."""

    rows: tuple[str, ...]
    rooms: tuple[Room, ...]

    @cached_property
    def tiles(self) -> Mapping[Square, str]:
        return {(x, y): tile for y, row in enumerate(self.rows) for x, tile in enumerate(row)}

    @cached_property
    def floor(self) -> frozenset[Square]:
        """The squares that can be stood on."""
        return frozenset(square for square, tile in self.tiles.items() if tile not in SOLID)

    @cached_property
    def neighbours(self) -> Mapping[Square, tuple[Square, ...]]:
        """For each square that can be stood on, those next to it."""
        floor = self.floor
        return {square: tuple(near for near in around(square) if near in floor) for square in floor}

    @cached_property
    def low(self) -> frozenset[Square]:
        return frozenset(square for square, tile in self.tiles.items() if tile in LOW)

    @cached_property
    def braziers(self) -> tuple[Square, ...]:
        return tuple(sorted(square for square in self.low if self.tiles[square] == Tile.BRAZIER))

    @cached_property
    def room_at(self) -> Mapping[Square, Room]:
        """The room that each square is in. A wall or a doorway that two rooms share is in neither."""
        shared = Counter(square for room in self.rooms for square in room.squares)
        return {square: room for room in self.rooms for square in room.squares if shared[square] == 1}

    @cached_property
    def gaps(self) -> frozenset[Square]:
        """The openings in rooms' walls that are one square wide."""
        edges = {square for room in self.rooms for square in room.squares if not room.holds(square)}
        return frozenset(square for square in edges if square in self.neighbours and self._is_between_walls(square))

    def _is_between_walls(self, square: Square) -> bool:
        north, east, south, west = (self.tiles.get(near) == Tile.WALL for near in around(square)[:4])
        return (north and south) or (east and west)

    def cuts_a_corner(self, a: Square, b: Square) -> bool:
        """Whether a diagonal step brushes a wall that two straight steps would go round."""
        corners = (a[0], b[1]), (b[0], a[1])
        walled = any(self.tiles.get(corner) == Tile.WALL for corner in corners)
        return walled and any(corner in self.neighbours for corner in corners)

    def rooms_off(self, door: Square) -> list[Room]:
        return [room for room in self.rooms if door in room.squares]

    @cached_property
    def landmarks(self) -> Mapping[str, Square]:
        """Where the tiles that a level has only one of are: the stairs and the spring."""
        return {tile: square for square, tile in self.tiles.items()}


class DoorState(StrEnum):
    OPEN = "open"
    SHUT = "shut"
    LOCKED = "locked"
    SECRET = "secret"
    BLOCKED = "blocked"
    """Not a door at all, but an obstacle in a passage."""


class Door(Value):
    at: Square
    state: DoorState
    passage: int = 0
    """Doors at the two ends of a passage share it, and are found together."""
    spikes: int = 0
    """How much battering it takes to break, if it is spiked shut."""


class Layout(Value, dict=True):
    plan: Plan
    doors: tuple[Door, ...] = ()
    sight: int = SIGHT_RADIUS
    oil: frozenset[Square] = frozenset()
    """The squares that are slick with oil."""
    shafts: tuple[Square, ...] = ()
    """A square of each pit that is a well or a hatch. The first leads to the first on the next level, and so on."""
    mouths: tuple[Square, ...] = ()
    """The ways into a cave's chambers. They have no doors, and are too crooked to see through."""

    @cached_property
    def way_at(self) -> Mapping[Square, Door]:
        """The doors, and each mouth as if it were an open one."""
        return {**{at: Door(at, DoorState.OPEN, -1) for at in self.mouths}, **self.door_at}

    @cached_property
    def door_at(self) -> Mapping[Square, Door]:
        return {door.at: door for door in self.doors}

    @cached_property
    def barred(self) -> frozenset[Square]:
        return frozenset(door.at for door in self.doors if door.state not in (DoorState.OPEN, DoorState.SHUT))

    @cached_property
    def clear(self) -> frozenset[Square]:
        return frozenset(self.plan.neighbours) - {door.at for door in self.doors if door.state is not DoorState.OPEN}

    @cached_property
    def doorways(self) -> frozenset[Square]:
        """The squares of doors and of open arches."""
        return self.plan.gaps | {door.at for door in self.doors if door.state is not DoorState.BLOCKED}

    def in_reach(self, a: Square, b: Square) -> bool:
        """Whether two squares are within Arm's-reach. Nothing reaches diagonally past a doorway's jambs."""
        if not (-1 <= a[0] - b[0] <= 1 and -1 <= a[1] - b[1] <= 1):
            return False
        return not ((a in self.doorways or b in self.doorways) and self.plan.cuts_a_corner(a, b))

    @cached_property
    def _reaches(self) -> dict[Square, frozenset[Square]]:
        return {}

    def reached_from(self, square: Square) -> frozenset[Square]:
        """The squares within Arm's-reach of one, itself among them."""
        if square not in self._reaches:
            self._reaches[square] = frozenset(each for each in (square, *around(square)) if self.in_reach(each, square))
        return self._reaches[square]

    def beside(self, square: Square) -> frozenset[Square]:
        """The other squares within Arm's-reach of one."""
        return self.reached_from(square) - {square}

    @cached_property
    def fight_neighbours(self) -> Mapping[Square, tuple[Square, ...]]:
        """For each square that can be stood on, those that can be stepped to in a fight."""
        neighbours = dict(self.plan.neighbours)
        for square in {near for at in self.doorways for near in (at, *around(at)) if near in neighbours}:
            neighbours[square] = tuple(near for near in neighbours[square] if self.in_reach(square, near))
        return neighbours

    def fight_flood(self, start: Square, cost: Cost | None = None) -> Flood:
        return Flood(start, self.fight_neighbours, cost or self.step_cost)

    @cached_property
    def _transparent(self) -> frozenset[Square]:
        return self.clear.difference(self.mouths) | self.plan.low

    @cached_property
    def _views(self) -> dict[Square, frozenset[Square]]:
        return {}

    def view_from(self, square: Square) -> frozenset[Square]:
        if square not in self._views:
            self._views[square] = field_of_view(square, self.sight, self._transparent)
        return self._views[square]

    def step_cost(self, square: Square) -> int | None:
        if square in self.barred or square not in self.plan.neighbours:
            return None
        return 2 if self.plan.tiles[square] in DIFFICULT else 1

    def flood(self, start: Square, cost: Cost | None = None) -> Flood:
        return Flood(start, self.plan.neighbours, cost or self.step_cost)

    def flood_over(self, start: Square, passable: Set[Square]) -> Flood:
        """Floods those squares alone, at a cost of 1 each."""
        return EvenFlood(start, self.plan.neighbours, passable)

    def doors_of(self, room: Room, *states: DoorState) -> tuple[Square, ...]:
        return tuple(door.at for door in self.doors if door.at in room.squares and door.state in states)

    def with_doors(self, squares: tuple[Square, ...], state: DoorState, spikes: int = 0) -> "Layout":
        doors = tuple(evolve(door, state=state, spikes=spikes) if door.at in squares else door for door in self.doors)
        return evolve(self, doors=doors)


class Trap(Value):
    at: Square
    kind: str
    found: bool = False
    laid: bool = False
    """By the party, so monsters do not know of it."""


class Feature(Value):
    id: str
    kind: str
    at: Square
    holds: tuple[Item, ...] = ()
    sleeper: BandId | None = None
    tried: tuple[int, ...] = ()
    """The approaches that have failed."""


class Shrine(Value):
    god: str
    at: Square


class Lying(Value):
    """An item on the floor."""

    item: Item
    at: Square
    hidden: bool = False
    owner: CreatureId | None = None
    """Who let go of it in a fight, and picks it up afterwards."""
    discarded: bool = False
    """Put down on purpose, so looting leaves it."""


class Band(Value):
    """Monsters that are met together."""

    id: BandId
    lair: int | None = None
    """The room it keeps to; None if it wanders."""
    mood: Mood | None = None
    heard: bool = False
    alert: bool = False
    """It has heard the party."""
    doing: str = ""
    wants: str = ""
    fears: str = ""
    faction: str = ""
    stronghold: bool = False
    double: bool = False
    """It is a caster's doppelganger, and follows the party from level to level."""
    wares: tuple[str, ...] = ()
    understood: bool = False
    """The party knows what it wants and fears."""
    tried: tuple[str, ...] = ()
    """What the party has tried on it. Nothing works twice."""


class Directions(Value):
    to: str
    """What they lead to, in words."""
    rooms: tuple[int, ...]
    """The rooms on the way, in order."""


class Level(Value):
    id: PlaceId
    depth: int
    layout: Layout
    traps: tuple[Trap, ...] = ()
    floor: tuple[Lying, ...] = ()
    bands: Mapping[BandId, Band] = field(default_factory=dict)
    monsters: Mapping[CreatureId, Monster] = field(default_factory=dict)
    features: tuple[Feature, ...] = ()
    shrine: Shrine | None = None
    withered: bool = False
    """Nothing can be scrounged here."""
    mapped: frozenset[Square] = frozenset()
    entered: frozenset[int] = frozenset()
    explored: frozenset[int] = frozenset()
    """Rooms gone over with care, and so on the map."""
    listened: frozenset[int] = frozenset()
    ground: str = ""
    """In the open, its terrain. Empty under a roof."""
    opened: tuple[Feature, ...] = ()
    """What a scene has opened, and may shut again."""
    directions: tuple[Directions, ...] = ()

    @property
    def plan(self) -> Plan:
        return self.layout.plan

    def members(self, band: BandId) -> list[Monster]:
        return [monster for monster in self.monsters.values() if monster.band == band]

    def room(self, number: int | None) -> Room | None:
        return next((room for room in self.plan.rooms if room.id == number), None)

    def at_dawn(self) -> "Level":
        """The level with its items' and monsters' once-a-day uses restored."""
        floor = tuple(evolve(lying, item=evolve(lying.item, spent=False)) for lying in self.floor)
        return evolve(self, floor=floor, monsters={who: evolve(each, spent=()) for who, each in self.monsters.items()})

    def holds_out(self, band: BandId) -> bool:
        return any(monster.band == band and monster.up for monster in self.monsters.values())

    @property
    def roster(self) -> list[Band]:
        """The bands that are wandering."""
        wanderers = {monster.band for monster in self.monsters.values() if monster.standing is Standing.AWAY}
        return [band for band in self.bands.values() if band.id in wanderers and not self.holds_out(band.id)]
