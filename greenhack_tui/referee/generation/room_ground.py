"""Gives generated rooms ground to fight over: braziers, pits, pools, spilt oil and cover."""

from collections.abc import Collection, Mapping

from greenhack_tui.model.content.dungeons import Build, Fixture, Masonry, Purpose, RoomKind
from greenhack_tui.model.grid import Flood, Square, around, distance
from greenhack_tui.model.places import SOLID, Room, Tile
from greenhack_tui.referee.generation.seeded_random import Chance

_OBSTACLES = {Fixture.BRAZIER: Tile.BRAZIER, Fixture.PIT: Tile.PIT, Fixture.COVER: Tile.COVER}
_PUDDLE = 5
"""Squares in a pool or a spill."""
_CLEAR_OF_DOORS = 2
_FROM_DOORS = (4, 2, 3)
"""How far from the doors a room's fixtures go, in turn: back by the band, where the party comes in, and between."""


def fixtures_of(chance: Chance, masonry: Masonry, kind: RoomKind) -> list[Fixture]:
    """Lists a room's own fixtures. One that is not drawn, and is not the way in, also has one of its theme's."""
    if kind.drawing or kind.purpose is Purpose.ENTRANCE:
        return list(kind.ground)
    if masonry.build is Build.SHIP:
        usual = [Fixture.OIL, Fixture.COVER]
    elif masonry.ragged:
        usual = [Fixture.PIT, Fixture.OIL]
    elif masonry.litter == Tile.WATER:
        usual = [Fixture.POOL, Fixture.BRAZIER]
    else:
        usual = [Fixture.BRAZIER, Fixture.OIL]
    extra = [each for each in usual if each not in kind.ground]
    return [*kind.ground, *chance.shuffled(extra)[:1]]


class Dresser:
    """Puts fixtures in rooms, changing `tiles` and collecting `oil`. Squares that are `kept` stay open floor."""

    def __init__(self, chance: Chance, tiles: dict[Square, str], kept: Collection[Square]) -> None:
        self.chance, self.tiles, self.kept = chance, tiles, kept
        self.oil: set[Square] = set()

    def dress(self, room: Room, fixtures: list[Fixture]) -> None:
        doors = [at for at in room.squares if not room.holds(at) and self._is_open(at)]
        gaps = {at: min(distance(at, door) for door in doors) for at in room.inside}
        for number, fixture in enumerate(fixtures):
            wanted = _FROM_DOORS[number % len(_FROM_DOORS)]
            free = self.chance.shuffled(at for at in room.inside if gaps[at] >= _CLEAR_OF_DOORS and self._is_bare(at))
            # Away from the walls, a fixture has more sides to be used from.
            free.sort(key=lambda at: abs(gaps[at] - wanted) + (0 if all(map(room.holds, around(at))) else 2))
            if fixture in _OBSTACLES:
                self._stand(room, free, _OBSTACLES[fixture])
            elif fixture is Fixture.POOL:
                self.tiles.update(dict.fromkeys(_puddle([at for at in free if at not in self.kept]), Tile.WATER))
            else:
                self.oil.update(_puddle([at for at in free if Tile.BRAZIER not in map(self.tiles.get, around(at))]))

    def cut_hatch(self, room: Room) -> Square | None:
        """Puts a pit clear of the room's walls, and returns its square if there was a place for one."""
        free = self.chance.shuffled(at for at in room.inside if self._is_bare(at) and all(map(room.holds, around(at))))
        return self._stand(room, free, Tile.PIT)

    def _is_open(self, square: Square) -> bool:
        return self.tiles.get(square, Tile.WALL) not in SOLID

    def _is_bare(self, square: Square) -> bool:
        return self.tiles[square] == Tile.FLOOR and square not in self.oil

    def _stand(self, room: Room, free: list[Square], tile: Tile) -> Square | None:
        """Puts the tile on the first square where it lights no oil and cuts no part of the room off."""
        for at in free:
            lights_oil = tile is Tile.BRAZIER and not self.oil.isdisjoint(around(at))
            if at not in self.kept and not lights_oil and self._is_joined_without(room, at):
                self.tiles[at] = tile
                return at
        return None

    def _is_joined_without(self, room: Room, square: Square) -> bool:
        floor = {at for at in room.inside if at != square and self._is_open(at)}
        neighbours: Mapping[Square, list[Square]] = {at: [near for near in around(at) if near in floor] for at in floor}
        return len(list(Flood(min(floor), neighbours, lambda _: 1))) == len(floor)


def _puddle(free: list[Square]) -> list[Square]:
    """Returns the first square and some of those next to it."""
    return [at for at in free if distance(at, free[0]) <= 1][:_PUDDLE]
