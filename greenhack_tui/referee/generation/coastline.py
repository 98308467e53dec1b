"""Generates a coast: the mainland, its isles, their terrain and their rivers."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial

from greenhack_tui.model.content.campaign import CampaignTerms
from greenhack_tui.model.hexes import Hex, hexes_apart, ring
from greenhack_tui.model.values import Value
from greenhack_tui.model.world import TERRAIN_MARKS, Isle, Terrain, World
from greenhack_tui.referee.generation.seeded_random import Chance

WIDTH, HEIGHT = 31, 17
_HEXES = tuple((x, y) for x in range(WIDTH) for y in range(HEIGHT))
_ISLES = ((9, False), (8, False), (10, True), (7, True))
"""The size of each, and whether it is far."""
_NARROWS, _OPEN_SEA = 2, 7
"""Hexes from other land to a near isle, which leaves no ocean between; and to a far one."""
_RIVERS, _SHORTEST_RIVER = 3, 4


class Cramped(Exception):
    """There is no room on this coast for all that it must hold."""


class Land(Value):
    """A world with no towns yet."""

    world: World
    mainland: frozenset[Hex]


def choose(chance: Chance, hexes: Iterable[Hex], merit: Callable[[Hex], float] = lambda at: 0) -> Hex:
    """Picks the hex with the most merit, after adding a random fraction to each."""
    if not (candidates := sorted(hexes)):
        raise Cramped
    return max(candidates, key=lambda at: merit(at) + chance.fraction())


def steps_from(hexes: Iterable[Hex]) -> dict[Hex, int]:
    """The distance from the nearest of these hexes to every hex of the map."""
    steps = dict.fromkeys(sorted(hexes), 0)
    reached = list(steps)
    for at in reached:
        for to in ring(at):
            if to not in steps and 0 <= to[0] < WIDTH and 0 <= to[1] < HEIGHT:
                steps[to] = steps[at] + 1
                reached.append(to)
    return steps


def _patch(chance: Chance, heart: Hex, size: int, room: Collection[Hex]) -> set[Hex]:
    patch = {heart}
    while len(patch) < size and (edge := {to for at in patch for to in ring(at) if to in room} - patch):
        patch.add(choose(chance, edge, lambda at: -0.35 * hexes_apart(heart, at)))
    return patch


def _mainland(chance: Chance, east: bool) -> frozenset[Hex]:
    reach, hexes = chance.between(9, 12), set[Hex]()
    for y in range(HEIGHT):
        reach = max(7, min(13, reach + chance.pick((-3, -2, -1, -1, 0, 1, 1, 2, 3))))
        hexes.update((WIDTH - 1 - x if east else x, y) for x in range(reach))
    return frozenset(hexes)


def _sea_room(inshore: Iterable[Hex], land: Iterable[Hex], *, far: bool) -> set[Hex]:
    """The hexes that are far enough from other land, and from the map's edge, to be part of an isle."""
    from_home, from_any = steps_from(inshore), steps_from(land)
    return {
        (x, y)
        for x, y in _HEXES
        if 0 < x < WIDTH - 1
        and 0 < y < HEIGHT - 1
        and from_any[x, y] >= _NARROWS + far
        and (not far or from_home[x, y] >= _OPEN_SEA)
    }


def _isles(chance: Chance, mainland: frozenset[Hex], names: list[str]) -> list[Isle]:
    isles: list[Isle] = []
    inshore = set(mainland)
    for (size, far), name in zip(_ISLES, names, strict=False):
        room = _sea_room(inshore, [*mainland, *(at for isle in isles for at in isle.hexes)], far=far)
        offshore = steps_from(mainland)
        hearts = room if far else [at for at in room if offshore[at] == _NARROWS + 1]
        apart = steps_from([at for isle in isles for at in isle.hexes] or mainland)
        heart = choose(chance, hearts, partial(_distance_from_others, apart))
        hexes = _patch(chance, heart, size, room if far else {at for at in room if offshore[at] <= _NARROWS + 3})
        if len(hexes) < size:
            raise Cramped
        isles.append(Isle(name, tuple(sorted(hexes)), far))
        if not far:
            inshore |= hexes
    return isles


def _distance_from_others(apart: Mapping[Hex, int], at: Hex) -> float:
    return min(6, apart[at])


def _ground(
    chance: Chance, mainland: frozenset[Hex], isles: list[Isle], inland: Mapping[Hex, int]
) -> dict[Hex, Terrain]:
    ground = dict.fromkeys(sorted(mainland), Terrain.PLAINS)

    def lay(terrain: Terrain, size: int, merit: Callable[[Hex], float]) -> set[Hex]:
        bare = {at for at, each in ground.items() if each is Terrain.PLAINS}
        patch = _patch(chance, choose(chance, bare, merit), size, bare)
        ground.update(dict.fromkeys(patch, terrain))
        return patch

    lay(Terrain.SNOW, 11, lambda at: -at[1] + inland[at] / 8)
    for row in (3, HEIGHT - 5):
        peaks = lay(Terrain.MOUNTAINS, chance.between(4, 7), partial(_highland, inland, row))
        foothills = sorted({to for at in peaks for to in ring(at) if ground.get(to) is Terrain.PLAINS})
        ground.update({at: Terrain.HILLS for at in foothills if chance.fraction() < 0.7})
    lay(Terrain.DESERT, 13, lambda at: at[1] - inland[at] / 4)
    for _ in range(2):
        lay(Terrain.SWAMP, chance.between(6, 9), lambda at: -abs(inland[at] - 2) / 4)
    for _ in range(5):
        lay(Terrain.WOODS, chance.between(6, 13), lambda at: 0)
    for _ in range(2):
        lay(Terrain.HILLS, 3, lambda at: 0)
    for isle in isles:
        ground.update(
            {at: chance.pick((Terrain.PLAINS, Terrain.PLAINS, Terrain.WOODS, Terrain.HILLS)) for at in isle.hexes}
        )
        ground[choose(chance, isle.hexes, inland.__getitem__)] = Terrain.MOUNTAINS if isle.far else Terrain.HILLS
    return ground


def _highland(inland: Mapping[Hex, int], row: int, at: Hex) -> float:
    return min(8, inland[at]) - abs(at[1] - row) / 2


def _rivers(chance: Chance, mainland: frozenset[Hex], inland: Mapping[Hex, int]) -> list[tuple[Hex, ...]]:
    """Generates a river in each third of the coast. They wind, but never climb and never meet."""
    rivers: list[tuple[Hex, ...]] = []
    for number in range(_RIVERS):
        wet = {to for river in rivers for at in river for to in (at, *ring(at))}
        row = (2 * number + 1) * HEIGHT // (2 * _RIVERS)
        springs = [at for at in mainland - wet if inland[at] >= _SHORTEST_RIVER]
        river = [choose(chance, springs, partial(_highland, inland, row))]
        while river[-1] in mainland:
            at, behind = river[-1], {to for each in river[:-1] for to in (each, *ring(each))}
            onward = [to for to in ring(at) if to not in wet | behind and inland.get(to, HEIGHT * WIDTH) <= inland[at]]
            river.append(choose(chance, onward, lambda to: -0.6 * inland[to] + (0 if to in mainland else 2)))
        rivers.append(tuple(river))
    return rivers


def raise_land(chance: Chance, terms: CampaignTerms) -> Land:
    mainland = _mainland(chance, east=chance.fraction() < 0.5)
    isles = _isles(chance, mainland, chance.shuffled(terms.isles))
    land = mainland.union(*(isle.hexes for isle in isles))
    inland, offshore = steps_from(set(_HEXES) - land), steps_from(land)
    ground = _ground(chance, mainland, isles, inland)
    rows = tuple(
        "".join(
            TERRAIN_MARKS[ground.get((x, y)) or (Terrain.COAST if offshore[x, y] == 1 else Terrain.OCEAN)]
            for x in range(WIDTH)
        )
        for y in range(HEIGHT)
    )
    return Land(
        World(chance.pick(terms.coasts), rows, tuple(_rivers(chance, mainland, inland)), isles=tuple(isles)), mainland
    )
