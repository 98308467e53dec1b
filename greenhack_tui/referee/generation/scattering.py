"""Scatters generated bands, features, traps and treasure over a map, each on a square of its own."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import count, product

from greenhack_tui.model.content import Content
from greenhack_tui.model.content.gear import BULKY
from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import COINS, COPPER_A_GOLD, COPPER_A_SILVER, Coins, Item
from greenhack_tui.model.places import DIFFICULT, Band, Feature, Layout, Lying, Room, Tile, Trap
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.band_makeup import BandGenerator
from greenhack_tui.referee.generation.level_layout import FEATURE, POST
from greenhack_tui.referee.generation.seeded_random import Chance

_NOT_IN_HOARDS = frozenset({BULKY, "unique"})
_SMALLEST_PILE, _BACK = 4, 3


class Scatterer:
    """Makes things and scatters them over one map, remembering which squares are taken."""

    def __init__(
        self,
        content: Content,
        chance: Chance,
        layout: Layout,
        mark: str,
        leaders: Sequence[str] = (),
        factions: Sequence[str] = (),
        marks: Mapping[Square, str] | None = None,
    ) -> None:
        """`mark` goes into the id of all that it makes."""
        self.content, self.chance, self.layout, self.marks = content, chance, layout, marks or {}
        self.used = {at for at, each in self.marks.items() if each == FEATURE}
        self.bands: dict[str, Band] = {}
        self.monsters: dict[str, Monster] = {}
        self._ids = (f"{mark.replace('-', '_')}.{number}" for number in count(1))
        self.muster = BandGenerator(content, leaders, factions, chance, self._id)

    def _id(self, kind: str) -> str:
        return f"{kind}-{next(self._ids)}"

    def _free(self, room: Room) -> list[Square]:
        """The room's unused squares, shuffled: bare floor, or difficult ground if there is none left."""
        tiles, unused = self.layout.plan.tiles, [at for at in room.inside if at not in self.used]
        bare = [at for at in unused if tiles[at] == Tile.FLOOR]
        return self.chance.shuffled(bare or [at for at in unused if tiles[at] in DIFFICULT])

    @cached_property
    def _from_doors(self) -> Mapping[Square, int]:
        """The distance to the nearest door, for the squares that are near one."""
        return {
            (door.at[0] + x, door.at[1] + y): steps
            for steps in reversed(range(_BACK))
            for door in self.layout.way_at.values()
            for x, y in product(range(-steps, steps + 1), repeat=2)
        }

    def spot(self, room: Room, mark: str = "") -> Square:
        """Takes a square in the room: one that its drawing has marked, or else one back from the doors."""
        crowded = [at for at in room.inside if at in self.layout.plan.neighbours]
        at = max(
            self._free(room) or self.chance.shuffled(crowded),
            key=lambda at: (self.marks.get(at) == mark, self._from_doors.get(at, _BACK)),
        )
        self.used.add(at)
        return at

    def settle(self, band: Band, members: list[Monster], room: Room | None) -> list[Monster]:
        if room:
            members = [evolve(each, at=self.spot(room, POST), standing=Standing.UP) for each in members]
        self.bands[band.id] = band
        self.monsters.update({monster.id: monster for monster in members})
        return members

    def feature(self, kind: str, at: Square) -> Feature:
        return Feature(self._id(kind), kind, at)

    def item(self, kind: str) -> Item:
        ware = self.content.items[kind]
        return Item(self._id(kind), kind, ware.size, holds=ware.holds, cursed=bool(ware.curse))

    def coins(self, coins: Coins) -> Item:
        return Item(self._id(COINS), COINS, coins=coins)

    def filled(self, feature: Feature) -> Feature:
        return evolve(feature, holds=(*feature.holds, *map(self.item, self.content.features[feature.kind].gives)))

    def trap(self, room: Room, kinds: Sequence[str]) -> Trap:
        """Places a trap two squares in from a door, with floor to go round it where the room allows."""
        neighbours = self.layout.plan.neighbours
        at = min(
            self._free(room) or [self.spot(room)],
            key=lambda at: (-len(neighbours[at]), abs(self._from_doors.get(at, _BACK) - 2)),
        )
        self.used.update([at, *neighbours[at]] if len(self._free(room)) > 16 else [at])
        return Trap(at, self.chance.pick(kinds))

    def leaving(self, room: Room) -> Lying:
        """Places an item that an earlier party left."""
        return Lying(self.item(self.chance.pick(self.content.delve.leavings)), self.spot(room))

    def _value(self, kind: str, richness: float) -> int:
        return round(self.content.treasures[kind].price * richness * (0.8 + 0.4 * self.chance.fraction()))

    def bulky_goods(self, kinds: Sequence[str], silver: int, richness: float) -> list[Item]:
        """Makes a piece of each kind, for as long as they come to no more than so much."""
        items = []
        for kind in kinds:
            if (value := self._value(kind, richness)) <= silver:
                silver -= value
                items.append(evolve(self.item(kind), value=value))
        return items

    def treasure(self, silver: int, richness: float = 1) -> list[Item]:
        """Makes treasure worth about so much, dearest first: goods until only the coins' share is left, then coins."""
        goods, items = round(silver * (1 - self.content.delve.coin_share)), []
        kinds = (
            key for key, each in self.content.treasures.items() if each.price and _NOT_IN_HOARDS.isdisjoint(each.tags)
        )
        for kind in self.chance.shuffled(kinds):
            value = self._value(kind, richness)
            if value <= goods:
                goods, silver = goods - value, silver - value
                items.append(evolve(self.item(kind), value=value))
        for pile in (silver // 2, silver - silver // 2):
            if pile >= _SMALLEST_PILE:
                gold = self.chance.between(0, pile * COPPER_A_SILVER // COPPER_A_GOLD // 2)
                items.append(self.coins(Coins(gold, pile - gold * COPPER_A_GOLD // COPPER_A_SILVER)))
        return sorted(items, key=lambda item: -item.worth)
