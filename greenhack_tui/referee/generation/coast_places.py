"""Generates a campaign's world: puts towns, roads, dungeons, lairs, wrecks and shrines on a coast."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count

from greenhack_tui.model.content import Content
from greenhack_tui.model.content.campaign import Siting, Where
from greenhack_tui.model.content.gear import BULKY
from greenhack_tui.model.hexes import Hex, Ways, hexes_apart, ring
from greenhack_tui.model.sites import Site
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import the
from greenhack_tui.model.world import Place, Sort, Terrain, World
from greenhack_tui.referee.generation import decks, master_dealing
from greenhack_tui.referee.generation.coastline import HEIGHT, Cramped, Land, choose, raise_land
from greenhack_tui.referee.generation.seeded_random import Chance

_TOWNS_APART, _CRAVED = 5, 6
_FOR_BUILDING = (Terrain.PLAINS, Terrain.HILLS, Terrain.WOODS)


def make_world(content: Content, seed: str) -> World:
    """Generates the world for a seed, trying new coasts until everything fits on one."""
    for attempt in count():
        chance = Chance(seed, f"coast/{attempt}")
        with suppress(Cramped):
            world = _PlaceGenerator(content, chance, raise_land(chance, content.campaign)).settle()
            return evolve(world, left_out=decks.left_out(content, seed))
    raise AssertionError("count() does not end")


class _PlaceGenerator:
    """Generates the places and roads of one coast."""

    def __init__(self, content: Content, chance: Chance, land: Land) -> None:
        self.content, self.chance, self.world, self.mainland = content, chance, land.world, land.mainland
        self.places: list[Place] = []
        self._turns = Counter[Where]()
        # A ship must be able to get from any shore that has a place on it to the creditor's town.
        sea = self.world.sea
        inshore = {at for at in sea if self.world.terrain[at] is Terrain.COAST}
        lane = Ways(self.world.rivers[1][-1], lambda at: ((to, 1) for to in ring(at) if to in inshore)).cost
        self.shore = {to for at in lane for to in ring(at)} - sea

    def _region(self, where: Where) -> set[Hex]:
        """The hexes that `where` stands for. Successive calls for an isle take the isles in turn."""
        if where in (Where.NEAR_ISLE, Where.FAR_ISLE):
            isles = [isle for isle in self.world.isles if isle.far is (where is Where.FAR_ISLE)]
            self._turns[where] += 1
            hexes = set(isles[(self._turns[where] - 1) % len(isles)].hexes)
            if where is Where.NEAR_ISLE and not hexes & self.shore:
                raise Cramped
            return hexes
        if where is Where.RIVER:
            return {at for river in self.world.rivers for at in river[:-3]}
        return self.shore & self.mainland if where is Where.PORT else set(self.mainland)

    def _spot(self, hexes: Iterable[Hex], merit: Callable[[Hex], float] = lambda at: 0) -> Hex:
        """Picks a hex for a place: never on another, and not next to one if it can be helped."""
        taken = [place.at for place in self.places]
        crowded = {to for at in taken for to in ring(at)}
        return choose(self.chance, set(hexes) - set(taken), lambda at: merit(at) - (4 if at in crowded else 0))

    def _from_home(self, away: int, at: Hex) -> float:
        return -abs(hexes_apart(self.places[0].at, at) - away)

    def _for_a_town(self, at: Hex) -> float:
        if not self.places:
            return (2 if at in self.world.downstream else 0) - abs(at[1] - HEIGHT // 2)
        nearest = min(hexes_apart(at, place.at) for place in self.places)
        return (at in self.world.downstream) + (self.world.terrain[at] in _FOR_BUILDING) - abs(nearest - _TOWNS_APART)

    def _towns(self) -> None:
        names, gods = self.chance.shuffled(self.content.campaign.towns), self.chance.shuffled(self.content.gods)
        goods = [key for key, kind in self.content.treasures.items() if kind.price and BULKY not in kind.tags]
        for number, (key, market) in enumerate(self.content.markets.items()):
            hexes = self._region(market.where)
            if market.where is not Where.RIVER:
                hexes = {
                    at
                    for at in hexes
                    if (self.world.on_the_shore(at) if market.where is Where.FAR_ISLE else at in self.shore)
                }
            at, craves = self._spot(hexes, self._for_a_town), tuple(self.chance.shuffled(goods)[:_CRAVED])
            self.places.append(Place(key, Sort.TOWN, names[number], at, key, gods[number % len(gods)], craves=craves))

    def _roads(self) -> tuple[tuple[Hex, ...], ...]:
        """Lays roads that join each mainland town to the nearest road so far."""
        roads: list[tuple[Hex, ...]] = []
        joined = {self.places[0].at}

        def steps(at: Hex) -> Iterator[tuple[Hex, float]]:
            for to in (each for each in ring(at) if each in self.mainland):
                ford = 2 if to in self.world.downstream else 0
                yield to, 1 + self.content.terrains[self.world.terrain[to]].rough + ford

        for town in (each for each in self.places[1:] if each.at in self.mainland):
            ways = Ways(town.at, steps)
            roads.append(tuple(ways.path(min(sorted(joined), key=ways.cost.__getitem__))))
            joined.update(roads[-1])
        return tuple(roads)

    def _for_a_dungeon(self, siting: Siting, at: Hex) -> float:
        """Scores a hex as a dungeon's site. The mildest go beside a road, so that a first trip is not spent lost."""
        by_a_road = siting.grade == 1 and not self.world.paved.isdisjoint(ring(at))
        return self._from_home(siting.away, at) + (3 if by_a_road else 0) if siting.away else 0

    def _dungeons(self) -> None:
        themes, terms = self.chance.shuffled(self.content.themes), self.content.campaign
        owners = {key: self.chance.shuffled(self.content.themes[key].owners) for key in themes}
        for number, siting in enumerate(terms.dungeons):
            key, grade = themes[number % len(themes)], terms.grades[siting.grade - 1]
            at = self._spot(
                self._region(siting.where) - self.world.paved,
                partial(self._for_a_dungeon, siting),
            )
            owner = owners[key][number // len(themes) % len(owners[key])]
            name, id = f"{self.chance.pick(self.content.themes[key].sites)} of {owner}", f"dungeon-{number + 1}"
            site = Site(name, key, grade.hoard, id, grade.tiers, grade.richness, grade.reinforced, siting.grade)
            alike = (each.site for each in self.places if each.site and each.site.theme == key)
            site = evolve(site, dealt_after=tuple(tier for each in alike for tier in each.tiers))
            site = master_dealing.dealt(
                self.content, f"{name} at {at}", site, [each.site for each in self.places if each.site]
            )
            self.places.append(Place(id, Sort.DUNGEON, the(name), at, site=site))

    def _haunts(self) -> None:
        for key, haunt in self.content.haunts.items():
            if haunt.grade:
                ground = (
                    self.shore & self.mainland
                    if haunt.wreck
                    else [at for at in self.mainland if self.world.terrain[at] in haunt.grounds]
                )
                at = self._spot(set(ground) - self.world.paved, partial(self._from_home, 1 + 2 * haunt.grade))
                site = Site(haunt.name, "", haunt.hoard, key, (1,), grade=haunt.grade)
                self.places.append(Place(key, Sort.WRECK if haunt.wreck else Sort.LAIR, haunt.name, at, key, site=site))

    def _shrines(self) -> None:
        for number, key in enumerate(self.chance.shuffled(self.content.gods)):
            at = self._spot(self.mainland, partial(self._from_home, 3 + number))
            self.places.append(
                Place(f"shrine-{key}", Sort.SHRINE, f"the shrine of {self.content.gods[key].name}", at, god=key)
            )

    def settle(self) -> World:
        self._towns()
        self.world = evolve(self.world, roads=self._roads())
        self._dungeons()
        self._haunts()
        self._shrines()
        return evolve(self.world, places=tuple(self.places))
