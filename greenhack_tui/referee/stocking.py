"""Stocks a dug level with bands, traps and its share of the hoard."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from attrs import evolve

from greenhack_tui.events.encounters import RoomRestocked
from greenhack_tui.model.content import Content, Nature
from greenhack_tui.model.creatures import NOWHERE, Monster, Standing
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.items import COINS, COPPER_A_GOLD, COPPER_A_SILVER, Coins, Item
from greenhack_tui.model.places import DIFFICULT, Band, DoorState, Layout, Level, Lying, Room, Tile, Trap
from greenhack_tui.model.terms import PlaceId
from greenhack_tui.referee.chance import Chance
from greenhack_tui.referee.digging import Dig, dig
from greenhack_tui.table.table import Table

# Shares of a level's treasure, by what stands between the party and it.
_GUARDED, _VAULTED, _HIDDEN, _LOOSE = 4, 3, 1, 1
_SMALLEST_PILE = 4
_POCKET_DICE = Dice(1, 6)


def place_id(depth: int) -> PlaceId:
    return f"level-{depth}"


def make_level(content: Content, seed: str, depth: int) -> Level:
    chance, stocking = Chance(seed, place_id(depth)), content.delve.levels[depth - 1]
    dug = dig(chance, content.rooms, has_way_down=depth < len(content.delve.levels))
    stocker = _Stocker(content, chance, dug.layout, depth, str(depth))
    others = chance.shuffled(room for room in dug.layout.plan.rooms if room not in (dug.entrance, dug.last, dug.spring))
    lairs = [dug.last, *sorted(others, key=lambda room: room == dug.vault)][: len(stocking.lairs)]
    bands, monsters = {}, {}
    for budget, room in [*zip(stocking.lairs, lairs, strict=True), *((budget, None) for budget in stocking.roster)]:
        band, members = stocker.band(budget, room)
        bands[band.id] = band
        monsters.update({monster.id: monster for monster in members})
    quiet = [room for room in others if room not in lairs] + [dug.spring]
    traps = tuple(stocker.trap(room) for room in quiet[: stocking.traps])
    silver = round(content.delve.debt * content.delve.hoard * stocking.share)
    silver -= sum(item.worth for monster in monsters.values() for item in monster.carries) // COPPER_A_SILVER
    floor = (*stocker.hoard(silver, _spots(dug, lairs, quiet)), *stocker.supplies(chance.pick(quiet)))
    return Level(place_id(depth), depth, dug.layout, traps, floor, bands, monsters)


def _spots(dug: Dig, lairs: list[Room], quiet: list[Room]) -> list[tuple[Room, bool]]:
    """Where treasure goes and whether it is hidden, each listed once for every share it gets."""
    spots = [(room, False) for room in lairs] * _GUARDED + [(quiet[0], False)] * _LOOSE + [(quiet[-1], True)] * _HIDDEN
    return spots + ([(dug.vault, False)] * _VAULTED if dug.vault else [])


def restock(table: Table) -> None:
    """Overnight, something moves into a room that the party has been through on each level it has visited."""
    content, day = table.content, table.state.day
    for level in table.state.levels.values():
        chance = Chance(table.state.seed, f"{level.id}/day-{day}")
        held = {band.lair for band in level.bands.values() if any(each.up for each in level.members(band.id))}
        stairs = level.plan.room_at[level.plan.landmarks[Tile.STAIRS_UP]]
        rooms = [room for room in chance.shuffled(level.plan.rooms) if room.id in level.entered - held - {stairs.id}]
        stocker = _Stocker(content, chance, level.layout, level.depth, f"{level.depth}{'abcdefg'[day - 1]}")
        for room in rooms[: content.delve.restock]:
            band, members = stocker.band(min(content.delve.levels[level.depth - 1].roster), room)
            doors = tuple(
                door.at for door in level.layout.doors if door.at in room.squares and door.state is DoorState.OPEN
            )
            table.emit(RoomRestocked(level.id, band, tuple(members), doors), seen=False)


class _Stocker:
    def __init__(self, content: Content, chance: Chance, layout: Layout, depth: int, mark: str) -> None:
        self.content, self.chance, self.layout, self.depth = content, chance, layout, depth
        self.used: set[Square] = set()
        self._ids = (f"{mark}.{number}" for number in count(1))
        self._kinds = chance.shuffled(kind for kind, species in content.monsters.items() if depth in species.depths)
        self._treasures = chance.shuffled(kind for kind in content.treasures if kind != COINS)

    def _id(self, kind: str) -> str:
        return f"{kind}-{next(self._ids)}"

    def _free(self, room: Room) -> list[Square]:
        """Bare floor, unless there is none left."""
        tiles, unused = self.layout.plan.tiles, [at for at in room.inside if at not in self.used]
        bare = [at for at in unused if tiles[at] == Tile.FLOOR]
        return self.chance.shuffled(bare or [at for at in unused if tiles[at] in DIFFICULT])

    def _from_doors(self, square: Square) -> int:
        return min(distance(square, door.at) for door in self.layout.doors)

    def _spot(self, room: Room) -> Square:
        """Back from the doors, where there is room."""
        free = self._free(room)
        at = max(free, key=lambda square: min(3, self._from_doors(square)))
        self.used.add(at)
        return at

    def _muster(self, budget: int) -> list[str]:
        """The kind that has waited longest for a turn leads, and its allies make up the budget."""
        species = self.content.monsters
        leader = next(kind for kind in self._kinds if species[kind].hd ** 2 <= budget)
        self._kinds = [*(kind for kind in self._kinds if kind != leader), leader]
        kinds: list[str] = []
        for kind in (leader, *species[leader].allies):
            number = min(species[kind].most, budget // species[kind].hd ** 2)
            kinds += [kind] * number
            budget -= number * species[kind].hd ** 2
        return kinds

    def band(self, budget: int, lair: Room | None) -> tuple[Band, list[Monster]]:
        band, kinds = Band(self._id("band"), lair.id if lair else None), self._muster(budget)
        members, counted = list[Monster](), Counter[str]()
        for kind in kinds:
            species = self.content.monsters[kind]
            counted[kind] += 1
            hp = Dice(species.hd, 6).throw(self.chance.die)[1]
            monster = Monster(
                id=self._id(kind),
                name=species.name,
                hp=hp,
                max_hp=hp,
                at=self._spot(lair) if lair else NOWHERE,
                standing=Standing.UP if lair else Standing.AWAY,
                kind=kind,
                band=band.id,
                number=counted[kind] if kinds.count(kind) > 1 else 0,
            )
            if species.nature is Nature.PERSON and not members:
                pocket = Coins(silver=len(kinds) * _POCKET_DICE.throw(self.chance.die)[1], copper=self.chance.die(12))
                monster = evolve(monster, carries=(Item(self._id(COINS), COINS, coins=pocket),))
            members.append(monster)
        return band, members

    def trap(self, room: Room) -> Trap:
        """Two squares in from a door: across the way in, with room to go round once it is found."""
        at = min(self._free(room), key=lambda square: abs(self._from_doors(square) - 2))
        self.used.add(at)
        return Trap(at, self.chance.pick(list(self.content.traps)))

    def hoard(self, silver: int, spots: list[tuple[Room, bool]]) -> Iterator[Lying]:
        """Goods until only the coins' share is left, each put where the least has gone for its shares."""
        given = Counter[tuple[Room, bool]]()

        def laid(item: Item) -> Lying:
            spot = min(spots, key=lambda spot: (given[spot] + item.worth / 2) / spots.count(spot))
            given[spot] += item.worth
            return Lying(item, self._spot(spot[0]), hidden=spot[1])

        goods = round(silver * (1 - self.content.delve.coin_share))
        for kind in self._treasures:
            treasure = self.content.treasures[kind]
            value = round(treasure.price * (0.8 + 0.4 * self.chance.fraction()))
            if value <= goods:
                goods, silver = goods - value, silver - value
                yield laid(Item(self._id(kind), kind, treasure.size, value=value))
        for pile in (silver // 2, silver - silver // 2):
            if pile >= _SMALLEST_PILE:
                gold = self.chance.between(0, pile * COPPER_A_SILVER // COPPER_A_GOLD // 2)
                coins = Coins(gold, pile - gold * COPPER_A_GOLD // COPPER_A_SILVER)
                yield laid(Item(self._id(COINS), COINS, coins=coins))

    def supplies(self, room: Room) -> Iterator[Lying]:
        """What an earlier party left."""
        kind = self.chance.pick(self.content.delve.leavings)
        yield Lying(Item(self._id(kind), kind, self.content.items[kind].size), self._spot(room))
