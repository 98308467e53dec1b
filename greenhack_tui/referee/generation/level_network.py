"""Picks the plots of a level's rooms and which are joined: a ring with two ways to the stairs, and side rooms."""

from collections.abc import Iterable
from itertools import pairwise, product

from greenhack_tui.model.content.dungeons import Build, Growth, Masonry
from greenhack_tui.model.values import Value
from greenhack_tui.referee.generation.seeded_random import Chance

FEWEST_ROOMS, MOST_ROOMS = 7, 8
Plot = tuple[int, int]
Link = tuple[Plot, Plot]
_RING = ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1))
_PLOTS = {Build.TOWER: (3, 3), Build.SHIP: (4, 2)}
_WELL = 1, 1


class Network(Value):
    plots: list[Plot]
    """The entrance first."""
    links: list[Link]
    last: Plot
    stronghold: Plot
    """On one way from the entrance to the last room."""
    way_round: list[Link]
    """The other way, in order."""
    vault: Plot
    """A dead end."""
    spring: Plot
    well: Plot | None
    secret: Link
    locked: list[Link]
    """The way into the vault, and any short cut that would avoid the risks of both ways."""


def plots_of(masonry: Masonry) -> tuple[int, int]:
    return _PLOTS.get(masonry.build, masonry.plots)


def generate_network(chance: Chance, masonry: Masonry) -> Network:
    well = _WELL if masonry.build is Build.TOWER else None
    ring, last, stronghold = _ring(chance, masonry, well)
    sides = _sides(masonry)
    plots, links = list(ring), _joined([*ring, ring[0]])
    rooms = MOST_ROOMS if masonry.build in _PLOTS else chance.between(FEWEST_ROOMS, MOST_ROOMS)
    while len(plots) < rooms:
        links.append(_branch(chance, masonry.growth, [well, *plots] if well else plots, sides))
        plots += [plot for plot in links[-1] if plot not in plots]
    vault, locked = plots[-1], [links[-1]]
    way_round = _joined([ring[0], *reversed(ring[ring.index(last) :])])

    spare = (side for side in sides if set(side) <= set(plots) - {vault} and side not in links)
    secret, *others = chance.shuffled(spare)[: masonry.loops]
    for link in others:
        if last in _reached(ring[0], [*links, link], stronghold, [*locked, way_round[-1]]):
            locked.append(link)
        links.append(link)
    near = _reached(ring[0], links, stronghold, locked)
    spring = chance.pick([plot for plot in plots[1:] if plot in near and plot not in (last, well)])
    return Network(plots, [*links, secret], last, stronghold, way_round, vault, spring, well, secret, locked)


def _sides(masonry: Masonry) -> list[Link]:
    """Lists every pair of plots that lie side by side."""
    every = [(x, y) for x, y in product(*map(range, plots_of(masonry)))]
    return [(a, b) for a, b in product(every, repeat=2) if (b[0] - a[0], b[1] - a[1]) in ((1, 0), (0, 1))]


def _ring(chance: Chance, masonry: Masonry, well: Plot | None) -> tuple[list[Plot], Plot, Plot]:
    """Returns a ring of plots from the entrance, its last room and its stronghold, none of them the well."""
    across, down = plots_of(masonry)
    rings = [
        [(left + x, top + y) for x, y in shape]
        for shape in (_RING, [(y, x) for x, y in _RING])
        for left in range(across - max(x for x, _ in shape))
        for top in range(down - max(y for _, y in shape))
    ]
    while True:
        ring, start = chance.pick(rings), chance.die(len(_RING))
        ring = ring[start:] + ring[:start]
        if chance.die(2) == 1:
            ring.reverse()
        # The way through the stronghold is as long as the way round, or half as long.
        last = chance.pick((2, 3, 3))
        stronghold = chance.between(1, last - 1)
        if well not in (ring[0], ring[last], ring[stronghold]):
            return ring, ring[last], ring[stronghold]


def _branch(chance: Chance, growth: Growth, plots: list[Plot], sides: list[Link]) -> Link:
    """Picks a link to a new side room."""
    outward = chance.shuffled(side for side in sides if (side[0] in plots) != (side[1] in plots))
    if growth is not Growth.SPRAWL:
        outward.sort(
            key=lambda side: max(plots.index(end) for end in side if end in plots), reverse=growth is Growth.CHAIN
        )
    return outward[0]


def _reached(start: Plot, links: list[Link], shunned: Plot, barred: list[Link]) -> set[Plot]:
    return set(steps_from(start, (link for link in links if shunned not in link and link not in barred)))


def _joined(plots: list[Plot]) -> list[Link]:
    return [(min(pair), max(pair)) for pair in pairwise(plots)]


def steps_from(start: Plot, links: Iterable[Link]) -> dict[Plot, int]:
    links, steps, reached = list(links), {start: 0}, [start]
    for plot in reached:
        for other in (end for link in links if plot in link for end in link):
            if other not in steps:
                steps[other] = steps[plot] + 1
                reached.append(other)
    return steps
