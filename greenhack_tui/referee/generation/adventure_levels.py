"""Generates an adventure's level from its map and key, and fills the gaps in the key if it asks for that."""

from collections import Counter
from collections.abc import Iterator, Sequence

from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import Floor, KeyedCorridor, KeyedRoom
from greenhack_tui.model.content.plots import PERSON, ROOM, SCENE, drawn_id
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.drawing import drawn
from greenhack_tui.model.foes import roll_foes
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import COPPER_A_SILVER, Coins, Item
from greenhack_tui.model.places import Door, DoorState, Feature, Layout, Level, Lying, Plan, Room, Shrine, Tile, Trap
from greenhack_tui.model.sites import Site
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.referee.generation.level_contents import ROOMY, Spot
from greenhack_tui.referee.generation.seeded_random import Chance

_LAIR_EVERY, _TRAP_EVERY, _FEATURE_EVERY = 4, 6, 7
"""One of each is added for every so many rooms."""
_SQUARES_A_FOE = 3
LARGEST_BAND = 12


def make_level(content: Content, seed: str, site: Site, depth: int) -> Level:
    if not (floors := content.floors_of(site)):
        return level_contents.generate_level(content, seed, site, depth)
    return _AdventureLevelGenerator(content, seed, site, depth, floors[depth - 1]).level()


def _with_own_rooms(layout: Layout, dungeon: str) -> Layout:
    """Returns the layout with its rooms named for a drawn dungeon, of which a game may have several."""
    rooms = tuple(evolve(room, kind=drawn_id(ROOM, dungeon, room.kind)) for room in layout.plan.rooms)
    return evolve(layout, plan=Plan(layout.plan.rows, rooms))


class _AdventureLevelGenerator:
    """Generates one level of an adventure from its map and key."""

    def __init__(self, content: Content, seed: str, site: Site, depth: int, floor: Floor) -> None:
        self.content, self.seed, self.site, self.depth, self.floor = content, seed, site, depth, floor
        self.theme, self.chance = content.themes[site.theme], Chance(seed, level_contents.place_id(depth))
        drawing, self.layout = drawn(floor, depth)
        if site.drawn:
            self.layout = _with_own_rooms(self.layout, site.drawn)
        self.placed = {at: floor.key[letter] for at, letter in drawing.letters.items()}
        self.corridors = {at: floor.corridors[key] for at, key in drawing.numbers.items() if key in floor.corridors}
        self.scatterer = level_contents.scatterer_for(content, site, depth, self.chance, self.layout)
        self.scatterer.used |= self.placed.keys()
        self.keys = {room: floor.rooms[str(room.id)] for room in self.layout.plan.rooms}
        self.lying: list[Lying] = []
        self.traps: list[Trap] = []
        self.features: list[Feature] = []
        self.shrine: Shrine | None = None

    def level(self) -> Level:
        scatterer = self.scatterer
        if self.floor.stock:
            self._stock_the_key()
        for at, kind in self.placed.items():
            self._place(at, kind)
        for room, keyed in self.keys.items():
            self._settle(room, keyed)
            self._fit_out(room, keyed)
        for at, corridor in self.corridors.items():
            self._fit_out_corridor(at, corridor)
        for foes in self.floor.wanderers:
            if kinds := self._counted(foes, LARGEST_BAND):
                scatterer.settle(*scatterer.muster.band(kinds, None), None)
        if self.floor.stock:
            self._add_the_hoard()
        locks = self.content.locks
        opened = [each for each in self.features if each.kind in locks and locks[each.kind].open]
        features = [each for each in self.features if each not in opened]
        blocks = [each.at for each in features if self.content.features[each.kind].blocks]
        doors = (*self.layout.doors, *(Door(at, DoorState.BLOCKED, -1) for at in blocks))
        return Level(
            level_contents.place_id(self.depth),
            self.depth,
            evolve(self.layout, doors=doors),
            tuple(self.traps),
            tuple(self.lying),
            scatterer.bands,
            scatterer.monsters,
            tuple(map(scatterer.filled, features)),
            self.shrine,
            opened=tuple(opened),
        )

    def _item(self, kind: str) -> Item:
        return evolve(self.scatterer.item(kind), value=self.content.value_of(kind))

    def _place(self, at: Square, kind: str) -> None:
        """Places what a letter stands for. Monsters are left for their room's band."""
        table = self.content.table_on_a_square(kind)
        if table == "items":
            self.lying.append(Lying(self._item(kind), at))
        elif table == "traps":
            self.traps.append(Trap(at, kind))
        elif table != "monsters":
            # An adventure's people and scenes have features of the same id.
            if table != "features" and self.site.drawn:
                kind = drawn_id(PERSON if table == "people" else SCENE, kind)
            room = self.layout.plan.room_at.get(at)
            self.features.append(level_contents.furnish(self.scatterer, kind, at, room, self.theme))

    def _posts(self, room: Room) -> list[Square]:
        inside = (at for at in self.placed if at in room.inside)
        return [at for at in inside if self.content.table_on_a_square(self.placed[at]) == "monsters"]

    def _counted(self, foes: Sequence[str], most: int) -> list[str]:
        """Lists a band's members, people first. Counts are rolled, and the last are left out if there is no room."""
        kinds = roll_foes(foes, self.content, self.chance.die)
        return sorted(kinds, key=self.content.monsters.__contains__)[:most]

    def _rank(self, kind: str) -> tuple[bool, int]:
        """Orders a band: people as they were written, and then monsters by HD."""
        monster = self.content.monsters.get(kind)
        return (True, -monster.hd) if monster else (False, 0)

    def _settle(self, room: Room, keyed: KeyedRoom) -> None:
        """Makes the room's foes and the monster letters drawn in it one band."""
        most = min(LARGEST_BAND, sum(at in self.layout.plan.neighbours for at in room.inside))
        posts = [
            *((kind, self.scatterer.spot(room)) for kind in self._counted(keyed.foes, most)),
            *((self.placed[at], at) for at in self._posts(room)),
        ]
        if not posts:
            return
        posts.sort(key=lambda post: self._rank(post[0]))
        band, members = self.scatterer.muster.band([kind for kind, _ in posts], room, stronghold=keyed.stronghold)
        band = evolve(
            band,
            mood=keyed.mood,
            doing=keyed.doing or band.doing,
            wants=keyed.wants or band.wants,
            fears=keyed.fears or band.fears,
        )
        standing = [evolve(each, at=at, standing=Standing.UP) for each, (_, at) in zip(members, posts, strict=True)]
        self.scatterer.settle(band, standing, None)

    def _fit_out(self, room: Room, keyed: KeyedRoom) -> None:
        """Places the room's feature, trap, shrine, treasure and items. A feature that promises treasure holds it."""
        scatterer = self.scatterer
        if keyed.feature:
            self.features.append(
                level_contents.furnish(scatterer, keyed.feature, scatterer.spot(room), room, self.theme)
            )
        if keyed.trap:
            self.traps.append(scatterer.trap(room, [keyed.trap]))
        self.shrine = Shrine(keyed.shrine, scatterer.spot(room)) if keyed.shrine else self.shrine
        coffer = next(
            (each for each in self.features if each.at in room.inside and self.content.features[each.kind].treasure),
            None,
        )
        for item in self._treasure(keyed.treasure):
            self._put(Spot(feature=coffer.id) if coffer else Spot(room), item)
        for item in self._treasure(keyed.hidden):
            self._put(Spot(room, hidden=True), item)
        for kind in keyed.items:
            self._put(Spot(room), self._item(kind))
        for kind in keyed.hidden_items:
            self._put(Spot(room, hidden=True), self._item(kind))

    def _fit_out_corridor(self, at: Square, keyed: KeyedCorridor) -> None:
        """Places the corridor's trap, treasure and items on its number."""
        if keyed.trap:
            self.traps.append(Trap(at, keyed.trap))
        treasure = self._treasure(keyed.treasure) if keyed.treasure else []
        self.lying += [Lying(item, at) for item in (*treasure, *map(self._item, keyed.items))]

    def _treasure(self, silver: int) -> list[Item]:
        """Makes treasure worth exactly that much, adding the few coins that would otherwise be left out."""
        items = self.scatterer.treasure(silver)
        short = silver - sum(item.worth for item in items) // COPPER_A_SILVER
        return [*items, self.scatterer.coins(Coins(silver=short))] if short else items

    def _put(self, spot: Spot, item: Item) -> None:
        if spot.room:
            self.lying.append(Lying(item, self.scatterer.spot(spot.room), hidden=spot.hidden))
        else:
            self.features = level_contents.with_item_in(self.features, spot.feature, item)

    def _outward(self) -> list[Room]:
        """The rooms, nearest to the stairs up first."""
        flood = self.layout.flood(self.layout.plan.landmarks[Tile.STAIRS_UP], lambda square: 1)
        return list(dict.fromkeys(room for at, _ in flood if (room := self.layout.plan.room_at.get(at))))

    def _fitting(self, room: Room, kinds: list[str]) -> tuple[str, ...]:
        return tuple(kinds[: max(1, len(room.inside) // _SQUARES_A_FOE)])

    def _band(self, tier: int, budget: int) -> list[str]:
        scatterer = level_contents.scatterer_for(
            self.content, evolve(self.site, tiers=(tier,)), 1, self.chance, self.layout
        )
        return scatterer.muster.within(budget)

    def _stock_the_key(self) -> None:
        """Adds foes, features, traps, a shrine and wanderers where the key has none."""
        rooms = self._outward()
        self._key_the_quiet_rooms(rooms, self._key_the_lairs(rooms))
        bands = [
            self._band(tier, budget)
            for tier in range(1, min(2, self.floor.danger) + 1)
            for budget in self.content.delve.levels[tier - 1].roster
        ]
        if self.floor.wandering:
            self.floor = evolve(self.floor, wanderers=self.floor.wanderers or tuple(map(tuple, bands)))

    def _key_the_lairs(self, rooms: list[Room]) -> list[Room]:
        """Adds foes, more dangerous the farther from the stairs, and returns the large rooms left empty."""
        content, chance, top = self.content, self.chance, self.floor.danger
        empty = [room for room in rooms[1:] if not (self.keys[room].foes or self._posts(room))]
        for room in (each for each in empty if self.keys[each].stronghold):
            self._key(room, foes=self._fitting(room, list(self.theme.strongholds[top - 1])))
        empty = [room for room in empty if not self.keys[room].stronghold]
        roomy = chance.shuffled(room for room in empty if len(room.inside) >= ROOMY)
        lairs = roomy[: -(-len(rooms) // _LAIR_EVERY)]
        for room in lairs:
            tier = 1 + top * rooms.index(room) // len(rooms)
            self._key(room, foes=self._fitting(room, self._band(tier, min(content.delve.levels[tier - 1].lairs))))
        return [room for room in roomy if room not in lairs]

    def _key_the_quiet_rooms(self, rooms: list[Room], quiet: list[Room]) -> None:
        """Adds features, traps and a shrine."""
        content, chance = self.content, self.chance
        kinds = chance.shuffled(
            key
            for key, each in content.within(content.features, self.site.theme).items()
            if self.site.theme in each.themes and not (each.blocks or each.sleeper)
        )
        for room, kind in zip(quiet[: len(rooms) // _FEATURE_EVERY], kinds, strict=False):
            self._key(room, feature=self.keys[room].feature or kind)
        for room in quiet[::-1][: len(rooms) // _TRAP_EVERY]:
            self._key(room, trap=self.keys[room].trap or chance.pick(self.theme.traps))
        if not any(keyed.shrine for keyed in self.keys.values()):
            self._key(chance.pick(quiet or rooms), shrine=chance.pick(list(content.gods)))

    def _key(self, room: Room, **changes: object) -> None:
        self.keys[room] = evolve(self.keys[room], **changes)  # type: ignore[arg-type]

    def _spots(self) -> Iterator[tuple[Spot, int]]:
        rooms = self._outward()
        for band in self.scatterer.bands.values():
            room = next((each for each in rooms if each.id == band.lair), None)
            if room and not any(each.sleeper == band.id for each in self.features):
                yield Spot(room), 6 if band.stronghold else 3
        yield from ((Spot(feature=each.id), 3) for each in self.features if self.content.features[each.kind].treasure)
        for number, room in enumerate(rooms[::-5]):
            yield Spot(room, hidden=bool(number % 2)), 1

    def _add_the_hoard(self) -> None:
        assert self.content.adventure
        floors, spots = self.content.adventure.levels, Counter[Spot]()
        secret = {door.at for door in self.layout.doors if door.state is DoorState.SECRET}
        flood = self.layout.flood(self.layout.plan.landmarks[Tile.STAIRS_UP], lambda at: None if at in secret else 1)
        in_the_open = {at for at, _ in flood}
        for spot, shares in self._spots():
            # The debt can be paid without finding a secret door.
            spots[spot] += shares * (1 if spot.room and in_the_open.isdisjoint(spot.room.inside) else 4)
        keyed = sum(room.treasure + room.hidden for floor in floors for room in floor.rooms.values())
        keyed += sum(corridor.treasure for floor in floors for corridor in floor.corridors.values())
        silver = max(0, self.site.hoard - keyed) // sum(floor.stock for floor in floors)
        for spot, item in level_contents.shared_out(self.scatterer.treasure(silver), spots):
            self._put(spot, item)
        rooms = [spot for spot in spots if spot.room and not spot.hidden]
        for spot, kind in zip(
            self.chance.shuffled(rooms),
            level_contents.magic_on(self.content, self.site, self.seed, self.depth),
            strict=False,
        ):
            self._put(spot, self._item(kind))
