"""A campaign's coast: what does not change in it."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from greenhack_tui.model.hexes import Hex, ring
from greenhack_tui.model.sites import Site, SiteId
from greenhack_tui.model.values import Value


class Terrain(StrEnum):
    OCEAN = "ocean"
    COAST = "coast"
    """Sea that has land next to it."""
    PLAINS = "plains"
    WOODS = "woods"
    HILLS = "hills"
    MOUNTAINS = "mountains"
    SWAMP = "swamp"
    DESERT = "desert"
    SNOW = "snow"


TERRAIN_MARKS: Mapping[Terrain, str] = dict(zip(Terrain, "=~.Tn^,:*", strict=True))
SEAS = frozenset({Terrain.OCEAN, Terrain.COAST})


class Sort(StrEnum):
    TOWN = "town"
    DUNGEON = "dungeon"
    LAIR = "lair"
    WRECK = "wreck"
    SHRINE = "shrine"


class Place(Value):
    id: SiteId
    sort: Sort
    name: str
    at: Hex
    kind: str = ""
    """A town's market, or the haunt that a lair or a wreck is."""
    god: str = ""
    site: Site | None = None
    craves: tuple[str, ...] = ()
    """The kinds of treasure that fetch more in this town."""


class Isle(Value):
    name: str
    hexes: tuple[Hex, ...]
    far: bool
    """There is ocean to cross."""

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")


class World(Value, dict=True):
    name: str
    rows: tuple[str, ...]
    rivers: tuple[tuple[Hex, ...], ...] = ()
    """Each from its source to the sea."""
    roads: tuple[tuple[Hex, ...], ...] = ()
    isles: tuple[Isle, ...] = ()
    places: tuple[Place, ...] = ()
    """The creditor's town comes first."""
    left_out: tuple[str, ...] = ()
    """The ids of the scenes, threads and jobs that this coast was not dealt."""

    @cached_property
    def terrain(self) -> Mapping[Hex, Terrain]:
        marked = {mark: terrain for terrain, mark in TERRAIN_MARKS.items()}
        return {(x, y): marked[mark] for y, row in enumerate(self.rows) for x, mark in enumerate(row)}

    @cached_property
    def sea(self) -> frozenset[Hex]:
        return frozenset(at for at, terrain in self.terrain.items() if terrain in SEAS)

    @cached_property
    def land(self) -> frozenset[Hex]:
        return frozenset(self.terrain) - self.sea

    @cached_property
    def downstream(self) -> Mapping[Hex, Hex]:
        """The next hex downstream, for each hex of land with a river in it."""
        return {at: to for river in self.rivers for at, to in pairwise(river)}

    @cached_property
    def paved(self) -> frozenset[Hex]:
        return frozenset(at for road in self.roads for at in road)

    @cached_property
    def isle_at(self) -> Mapping[Hex, Isle]:
        return {at: isle for isle in self.isles for at in isle.hexes}

    @cached_property
    def place(self) -> Mapping[SiteId, Place]:
        return {place.id: place for place in self.places}

    @cached_property
    def place_at(self) -> Mapping[Hex, Place]:
        return {place.at: place for place in self.places}

    @cached_property
    def towns(self) -> Mapping[Hex, Place]:
        return {place.at: place for place in self.places if place.sort is Sort.TOWN}

    def on_the_shore(self, at: Hex) -> bool:
        return at in self.land and any(near in self.sea for near in ring(at))

    def is_port(self, at: Hex) -> bool:
        return at in self.towns and (at in self.downstream or self.on_the_shore(at))
