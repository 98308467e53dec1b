"""Stocks a dug level with bands, features, traps and its share of the hoard."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from attrs import evolve, frozen

from greenhack_tui.events.encounters import RoomRestocked
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.dungeons import Purpose
from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.items import COINS, COPPER_A_GOLD, COPPER_A_SILVER, Coins, Item
from greenhack_tui.model.places import (
    DIFFICULT,
    Band,
    DoorState,
    Feature,
    Layout,
    Level,
    Lying,
    Room,
    Shrine,
    Tile,
    Trap,
)
from greenhack_tui.model.terms import PlaceId
from greenhack_tui.referee.chance import Chance
from greenhack_tui.referee.digging import FEATURE, POST, SHELF, Dig, dig
from greenhack_tui.referee.mustering import Muster
from greenhack_tui.table.table import Table

# Shares of a level's treasure, by what stands between the party and it.
_STRONGHOLD, _SLEEPER, _GUARDED, _VAULTED, _FEATURED, _HIDDEN, _LOOSE = 5, 5, 3, 3, 3, 1, 1
_SMALLEST_PILE = 4


def place_id(depth: int) -> PlaceId:
    return f"level-{depth}"


def theme_for(content: Content, seed: str) -> str:
    return Chance(seed, "theme").pick(list(content.themes))


def _room_choices(content: Content, seed: str, depth: int) -> list[str]:
    """Set pieces first. The levels deal from one shuffled pack, so that no room is met twice."""
    theme, levels = theme_for(content, seed), content.delve.levels
    pack = Chance(seed, "rooms").shuffled(
        key for key, room in content.rooms.items() if theme in room.themes or not room.themes
    )
    sleepers = [key for key in pack if (feature := content.rooms[key].feature) and content.features[feature].sleeper]
    choices = sleepers[:1] * levels[depth - 1].sleeper
    for drawn in (True, False):
        for purpose in Purpose:
            suit = [
                key
                for key in pack
                if key not in sleepers
                and (content.rooms[key].purpose, bool(content.rooms[key].drawing)) == (purpose, drawn)
            ]
            choices += suit[depth - 1 :: len(levels)] or suit[:1]
    return choices


def make_level(content: Content, seed: str, depth: int) -> Level:
    chance, stocking = Chance(seed, place_id(depth)), content.delve.levels[depth - 1]
    key = theme_for(content, seed)
    theme, deeper = content.themes[key], depth < len(content.delve.levels)
    dug = dig(
        chance,
        theme.masonry,
        content.rooms,
        _room_choices(content, seed, depth),
        obstacles=stocking.obstacles,
        has_way_down=deeper,
    )
    stocker = _Stocker(content, key, chance, dug.layout, depth, str(depth), dug.marks)
    muster = stocker.muster

    featured = [room for room in dug.layout.plan.rooms if content.rooms[room.kind].feature]
    others = chance.shuffled(
        room for room in dug.layout.plan.rooms if room not in (dug.entrance, dug.last, dug.spring, dug.stronghold)
    )
    others.sort(key=lambda room: (room in featured, room == dug.vault))
    lairs = [dug.last, *others][: len(stocking.lairs)]
    stocker.settle(*muster.band(theme.strongholds[depth - 1], dug.stronghold, stronghold=True), dug.stronghold)
    for budget, room in zip(stocking.lairs, lairs, strict=True):
        stocker.settle(*muster.band(muster.within(budget), room), room)
    for budget in stocking.roster:
        stocker.settle(*muster.band(muster.within(budget), None), None)
    features = [stocker.feature(room) for room in featured]
    obstacles = Chance(seed, "obstacles").shuffled(
        k for k, each in content.features.items() if each.blocks and key in (each.themes or [key])
    )
    features += [
        stocker.obstacle(obstacles[(depth - 1 + n) % len(obstacles)], at) for n, at in enumerate(dug.obstacles)
    ]

    quiet = [room for room in others if room not in lairs] + [dug.spring]
    traps = tuple(stocker.trap(room, theme.traps) for room in quiet[: stocking.traps])
    silver = round(content.delve.debt * content.delve.hoard * stocking.share)
    silver -= sum(item.worth for monster in stocker.monsters.values() for item in monster.carries) // COPPER_A_SILVER
    floor = [stocker.leaving(chance.pick(quiet))]
    for spot, item in stocker.hoard(silver, _spots(content, dug, lairs, quiet, features)):
        if spot.room:
            floor.append(Lying(item, stocker.spot(spot.room, SHELF), hidden=spot.hidden))
        else:
            features = [
                evolve(each, holds=(*each.holds, item)) if each.id == spot.feature else each for each in features
            ]
    features = [stocker.filled(each) for each in features]
    # The first tome lies where there is no need to fight for it; the rest of the magic is in lairs.
    for room, kind in zip([dug.spring, dug.stronghold, *lairs, dug.last], _magic(content, seed, depth), strict=False):
        floor.append(Lying(stocker.item(kind), stocker.spot(room, SHELF)))
    chapel = next((room for room in quiet if room not in featured and room != dug.vault), dug.spring)
    gods = Chance(seed, "gods").shuffled(content.gods)
    shrine = Shrine(gods[(depth - 1) % len(gods)], stocker.spot(chapel))
    return Level(
        place_id(depth),
        depth,
        dug.layout,
        traps,
        tuple(floor),
        stocker.bands,
        stocker.monsters,
        tuple(features),
        shrine,
    )


def _magic(content: Content, seed: str, depth: int) -> list[str]:
    """A level's tomes, its artifact and a potion. No tome or artifact is in a dungeon twice."""
    chance, stocking, step = Chance(seed, "magic"), content.delve.levels[depth - 1], len(content.delve.levels)
    tomes, artifacts, potions = (
        chance.shuffled(each)[depth - 1 :: step] for each in (content.tomes, content.artifacts, content.potions)
    )
    return [*tomes[:1], *artifacts[: stocking.artifacts], *tomes[1 : stocking.tomes], *potions[:1]]


@frozen
class _Spot:
    room: Room | None = None
    hidden: bool = False
    feature: str = ""


def _spots(content: Content, dug: Dig, lairs: list[Room], quiet: list[Room], features: list[Feature]) -> Counter[_Spot]:
    """Where treasure goes, with the shares that each place gets."""
    spots = Counter({_Spot(dug.stronghold): _STRONGHOLD, **{_Spot(room): _GUARDED for room in lairs}})
    spots.update(
        {
            _Spot(feature=each.id): _SLEEPER if each.sleeper else _FEATURED
            for each in features
            if content.features[each.kind].treasure
        }
    )
    spots.update({_Spot(dug.vault): _VAULTED} if dug.vault else {})
    spots.update({_Spot(quiet[0]): _LOOSE, _Spot(quiet[-1], hidden=True): _HIDDEN})
    return spots


def restock(table: Table) -> None:
    """Overnight, something moves into a room that the party has been through on each level it has visited."""
    content, state = table.content, table.state
    for level in state.levels.values():
        chance = Chance(state.seed, f"{level.id}/day-{state.day}")
        held = {band.lair for band in level.bands.values() if level.holds_out(band.id)}
        held |= {level.bands[each.sleeper].lair for each in level.features if each.sleeper}
        held |= {
            level.plan.room_at[level.plan.landmarks[tile]].id
            for tile in (Tile.STAIRS_UP, Tile.SPRING)
            if level.plan.landmarks.get(tile) in level.plan.room_at
        }
        rooms = [room for room in chance.shuffled(level.plan.rooms) if room.id in level.entered - held]
        stocker = _Stocker(content, state.theme, chance, level.layout, level.depth, f"{level.depth}d{state.day}", {})
        stocker.used |= {trap.at for trap in level.traps} | {feature.at for feature in level.features}
        for room in rooms[: content.delve.restock]:
            band, members = stocker.muster.band(
                stocker.muster.within(min(content.delve.levels[level.depth - 1].roster)), room
            )
            doors = level.layout.doors_of(room, DoorState.OPEN)
            table.emit(RoomRestocked(level.id, band, tuple(stocker.settle(band, members, room)), doors), seen=False)


class _Stocker:
    def __init__(
        self,
        content: Content,
        theme: str,
        chance: Chance,
        layout: Layout,
        depth: int,
        mark: str,
        marks: Mapping[Square, str],
    ) -> None:
        self.content, self.theme, self.chance, self.layout, self.marks = (
            content,
            content.themes[theme],
            chance,
            layout,
            marks,
        )
        self.used = {at for at, each in marks.items() if each == FEATURE}
        self.bands: dict[str, Band] = {}
        self.monsters: dict[str, Monster] = {}
        self._ids = (f"{mark}.{number}" for number in count(1))
        self.muster = Muster(content, self.theme, depth, chance, self._id)

    def _id(self, kind: str) -> str:
        return f"{kind}-{next(self._ids)}"

    def _free(self, room: Room) -> list[Square]:
        """Bare floor, unless there is none left."""
        tiles, unused = self.layout.plan.tiles, [at for at in room.inside if at not in self.used]
        bare = [at for at in unused if tiles[at] == Tile.FLOOR]
        return self.chance.shuffled(bare or [at for at in unused if tiles[at] in DIFFICULT])

    def _from_doors(self, square: Square) -> int:
        return min(distance(square, door.at) for door in self.layout.doors)

    def spot(self, room: Room, mark: str = "") -> Square:
        """One that the room's drawing has marked, or else back from the doors."""
        at = max(
            self._free(room) or [room.middle], key=lambda at: (self.marks.get(at) == mark, min(3, self._from_doors(at)))
        )
        self.used.add(at)
        return at

    def settle(self, band: Band, members: list[Monster], room: Room | None) -> list[Monster]:
        if room:
            members = [evolve(each, at=self.spot(room, POST), standing=Standing.UP) for each in members]
        self.bands[band.id] = band
        self.monsters.update({monster.id: monster for monster in members})
        return members

    def feature(self, room: Room) -> Feature:
        kind = self.content.rooms[room.kind].feature
        feature = Feature(self._id(kind), kind, next(at for at in room.inside if self.marks.get(at) == FEATURE))
        if not self.content.features[kind].sleeper:
            return feature
        band, members = self.muster.band([self.chance.pick(self.theme.terrors)], room)
        self.settle(evolve(band, doing=""), [evolve(each, standing=Standing.DORMANT) for each in members], None)
        return evolve(feature, sleeper=band.id)

    def obstacle(self, kind: str, at: Square) -> Feature:
        return Feature(self._id(kind), kind, at)

    def item(self, kind: str) -> Item:
        ware = self.content.items[kind]
        return Item(self._id(kind), kind, ware.size, holds=ware.holds, cursed=bool(ware.curse))

    def filled(self, feature: Feature) -> Feature:
        return evolve(feature, holds=(*feature.holds, *map(self.item, self.content.features[feature.kind].gives)))

    def trap(self, room: Room, kinds: Sequence[str]) -> Trap:
        """Two squares in from a door, with floor all round it where the room allows, so that it can be gone round."""
        neighbours = self.layout.plan.neighbours
        at = min(self._free(room), key=lambda at: (-len(neighbours[at]), abs(self._from_doors(at) - 2)))
        self.used.update([at, *neighbours[at]] if len(self._free(room)) > 16 else [at])
        return Trap(at, self.chance.pick(kinds))

    def leaving(self, room: Room) -> Lying:
        """What an earlier party left."""
        return Lying(self.item(self.chance.pick(self.content.delve.leavings)), self.spot(room))

    def hoard(self, silver: int, shares: Counter[_Spot]) -> Iterator[tuple[_Spot, Item]]:
        """Goods until only the coins' share is left, dearest first, each put where least has gone for its shares."""
        goods, items = round(silver * (1 - self.content.delve.coin_share)), []
        for kind in self.chance.shuffled(key for key, each in self.content.treasures.items() if each.price):
            value = round(self.content.treasures[kind].price * (0.8 + 0.4 * self.chance.fraction()))
            if value <= goods:
                goods, silver = goods - value, silver - value
                items.append(evolve(self.item(kind), value=value))
        for pile in (silver // 2, silver - silver // 2):
            if pile >= _SMALLEST_PILE:
                gold = self.chance.between(0, pile * COPPER_A_SILVER // COPPER_A_GOLD // 2)
                items.append(
                    Item(self._id(COINS), COINS, coins=Coins(gold, pile - gold * COPPER_A_GOLD // COPPER_A_SILVER))
                )
        given = Counter[_Spot]()
        for item in sorted(items, key=lambda item: -item.worth):
            # A feature that promises treasure is never left empty.
            spot = min(
                shares,
                key=lambda spot: (not spot.feature or given[spot] > 0, (given[spot] + item.worth / 2) / shares[spot]),
            )
            given[spot] += item.worth
            yield spot, item
