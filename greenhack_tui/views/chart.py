"""The map, as far as the party knows it."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import lru_cache

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.dungeons import FeatureKind
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square, around
from greenhack_tui.model.identity import Same
from greenhack_tui.model.items import COINS, Item
from greenhack_tui.model.places import DoorState, Layout, Level, Tile
from greenhack_tui.model.values import Value, evolve, field
from greenhack_tui.model.words import capitalized, one
from greenhack_tui.referee.dungeon import ways
from greenhack_tui.referee.dungeon.lairs import known_lairs
from greenhack_tui.rules import masters
from greenhack_tui.rules.combat import fire, ground
from greenhack_tui.rules.dungeon import clues
from greenhack_tui.rules.sight import known, visible
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

UNKNOWN, _SHRINE = " ", "/\\"
DOORS = {
    DoorState.OPEN: "'",
    DoorState.SHUT: "+",
    DoorState.LOCKED: "=",
    DoorState.SECRET: Tile.WALL.value,
    DoorState.BLOCKED: Tile.FLOOR.value,
}
_TERRAIN = {
    Tile.WALL: "A wall.",
    Tile.FLOOR: "Bare floor.",
    Tile.PILLAR: "A pillar. It blocks sight and shots.",
    Tile.WATER: "Knee-deep water. In a fight it is slow, and whoever is tripped or shoved in loses a turn.",
    Tile.RUBBLE: "Rubble. In a fight it takes twice as long to cross.",
    Tile.STEPS: "Steps. In a fight they take twice as long to cross.",
    Tile.PIT: "A pit. A monster that is tripped or shoved at its edge does not come back.",
    Tile.COVER: "Low cover. Shots at whoever is close behind it are hampered.",
    Tile.BRAZIER: "A brazier. It lights torches, burns whoever is shoved into it, and can be tipped over.",
    Tile.SPRING: "Fresh water. Skins are filled on entering this room.",
    Tile.TREE: "A tree. It blocks sight and shots.",
    Tile.DEEP: "Deep water. A monster that is shoved in is out of the fight; a hero must Save or start to drown.",
    Tile.BEYOND: "The edge of this ground. Whoever gets next to it, 15 feet from any foe, can run.",
    Tile.STAIRS_UP: "Stairs up.",
    Tile.STAIRS_DOWN: "Stairs down.",
    DOORS[DoorState.OPEN]: "An open door.",
    DOORS[DoorState.SHUT]: "A shut door.",
    DOORS[DoorState.LOCKED]: "A locked door. It can be forced, or picked.",
    UNKNOWN: "Not on the map.",
}
_IN_THE_OPEN: Mapping[str, str] = {
    Tile.FLOOR: "Good footing.",
    Tile.WALL: "Timbers.",
    Tile.PILLAR: "It is tall and solid, and blocks sight and shots.",
    Tile.RUBBLE: "Rough going. In a fight it takes twice as long to cross.",
    Tile.PIT: "A sheer drop. A monster that is shoved over does not come back.",
    Tile.BRAZIER: "The campfire. It burns whoever is shoved into it.",
}


class Mark(StrEnum):
    """What lies on a square. Each is its own glyph."""

    REMAINS = "%"
    LAIR = "?"
    TRAP = "^"
    GEAR = "("
    COINS = "$"
    TREASURE = "*"
    FLAME = "!"
    FEATURE = "X"


class Chart(Value):
    rows: tuple[str, ...]
    light: Mapping[Square, float]
    """The squares in sight, with their brightness."""
    marks: Mapping[Square, Mark]
    features: Mapping[Square, str]
    """Each has a glyph of two characters."""
    names: Mapping[Square, str] = field(default_factory=dict)
    """The name of each feature."""
    fire: frozenset[Square] = frozenset()
    """The squares that are burning."""
    oil: frozenset[Square] = frozenset()
    """The squares that are slick with oil, and not yet alight."""
    spiked: frozenset[Square] = frozenset()
    """The doors that are spiked shut."""
    uses: Mapping[Square, str] = field(default_factory=dict)
    """What each feature is for, in a few words."""
    traps: Mapping[Square, str] = field(default_factory=dict)
    """The name of each trap that has been found."""
    near: frozenset[Square] = frozenset()
    """What is on the map and in sight, within touch, or in a room with one of the party."""
    people: frozenset[Square] = frozenset()
    """The features that are people who stand in peace."""
    ways: Mapping[Square, tuple[str, str]] = field(default_factory=dict)
    """Where there is a choice of ways, the letter and the clue of each."""

    def tile(self, square: Square) -> str:
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else UNKNOWN


@lru_cache(maxsize=2)
def _rows(same: Same[Layout], charted: frozenset[Square]) -> tuple[str, ...]:
    layout = same.value
    rows = [[UNKNOWN] * len(row) for row in layout.plan.rows]
    for square in charted & layout.plan.tiles.keys():
        door = layout.door_at.get(square)
        rows[square[1]][square[0]] = DOORS[door.state] if door else layout.plan.tiles[square]
    return tuple(map("".join, rows))


def charted_rows(level: Level, charted: frozenset[Square]) -> tuple[str, ...]:
    return _rows(Same(level.layout), charted)


def _item_mark(item: Item) -> Mark:
    if item.lit:
        return Mark.FLAME
    if item.kind == COINS:
        return Mark.COINS
    return Mark.TREASURE if item.value else Mark.GEAR


def _lair_doors(table: Table, charted: frozenset[Square]) -> list[Square]:
    """Lists the shut doors on the map behind which the party knows that something lives."""
    return [
        door.at
        for _, room in known_lairs(table)
        for door in table.level.layout.doors
        if door.at in room.squares & charted and door.state is DoorState.SHUT
    ]


def _use(kind: FeatureKind) -> str:
    if kind.person:
        return "can be talked to" if kind.scene else "stands in peace"
    if kind.sleeper:
        return "a slip wakes it"
    if kind.blocks:
        return "blocks the way"
    return "may hold treasure" if kind.treasure else "worth a look"


def _near(table: Table) -> set[Square]:
    near, room_at = set(visible(table)), table.level.plan.room_at
    for hero in table.party:
        near.update(around(hero.at), [hero.at])
    return near.union(*{room.id: room.squares for hero in table.party if (room := room_at.get(hero.at))}.values())


def _marks(table: Table, charted: frozenset[Square], features: Iterable[Square]) -> dict[Square, Mark]:
    """Returns the one mark of each square that has any. Each sort here hides those before it."""
    level = table.level
    marks = {each.at: Mark.REMAINS for each in level.monsters.values() if each.standing is Standing.DEAD}
    marks.update({trap.at: Mark.TRAP for trap in level.traps if trap.found})
    shown = [each for each in level.floor if each.at in charted and not each.hidden]
    for lying in sorted(shown, key=lambda each: (each.item.lit, each.item.worth)):
        marks[lying.at] = _item_mark(lying.item)
    marks.update(dict.fromkeys(features, Mark.FEATURE))
    if not table.foes:
        marks.update(dict.fromkeys(_lair_doors(table, charted), Mark.LAIR))
    return {square: mark for square, mark in marks.items() if square in charted}


@cached_despite(Change.HP)
def _without_ways(table: Table) -> Chart:
    level, charted = table.level, known(table)
    kinds = {each.at: table.content.features[each.kind] for each in level.features if each.at in charted}
    features = {at: kind.glyph for at, kind in kinds.items()}
    names = {at: kind.name for at, kind in kinds.items()}
    uses = {at: _use(kind) for at, kind in kinds.items()}
    if level.shrine and level.shrine.at in charted:
        names[level.shrine.at] = f"shrine of {table.content.gods[level.shrine.god].name}"
        features[level.shrine.at] = _SHRINE
        uses[level.shrine.at] = "pacts are made here"
    marks = _marks(table, charted, features)
    flames, oil = ground.burning(table) & charted, ground.oiled(table) & charted
    spiked = charted.intersection(door.at for door in level.layout.doors if door.spikes)
    traps = {trap.at: table.content.traps[trap.kind].name for trap in level.traps if trap.found}
    rows, near = charted_rows(level, charted), charted & _near(table)
    people = frozenset(at for at, kind in kinds.items() if kind.person)
    return Chart(rows, visible(table), marks, features, names, flames, oil, spiked, uses, traps, near, people)


def chart(table: Table) -> Chart:
    charted = known(table)
    fork = {way.at: (way.letter, clues.in_words(table, way.clue)) for way in ways.fork(table) if way.at in charted}
    return evolve(_without_ways(table), ways=fork) if fork else _without_ways(table)


def _fire_or_oil(table: Table, square: Square) -> str | None:
    if square in ground.burning(table):
        last = next(each.last_round for each in table.fight.fires if each.at == square)
        return f"Fire, until Round {last} ends: {fire.DAMAGE} to whoever enters it or starts a turn in it."
    return "A slick of oil. Any flame lights all of it." if square in ground.oiled(table) else None


def _terrain(table: Table, square: Square, tile: str) -> list[str]:
    level = table.level
    said = [_IN_THE_OPEN[tile] if level.ground and tile in _IN_THE_OPEN else _TERRAIN[tile]]
    if tile == UNKNOWN:
        return said
    if covering := _fire_or_oil(table, square):
        said = [covering] if tile == Tile.FLOOR else [covering, *said]
    if (door := level.layout.door_at.get(square)) and door.spikes:
        said.append("It is spiked shut.")
    return said


def _of_the_room(table: Table, square: Square) -> Iterator[str]:
    """Yields what is known to live in a square's room, and the room's name once it has been entered."""
    level = table.level
    room = level.plan.room_at.get(square)
    for band, lair in known_lairs(table):
        if lair == room:
            yield table.species(level.members(band.id)[0].id).sign
            if person := masters.known_person(table, band):
                yield f"{capitalized(person.name)} is here."
    if room and room.kind and room.id in level.entered:
        yield f"{table.content.rooms[room.kind].name}."


def describe(table: Table, square: Square, tile: str) -> str:
    level, said = table.level, _terrain(table, square, tile)
    for trap in level.traps:
        if trap.found and trap.at == square:
            kind = table.content.traps[trap.kind]
            said.insert(0, f"{capitalized(one(kind.name))}: {kind.sign}.")
    if tile == UNKNOWN:
        return " ".join(said)
    for feature in level.features:
        if feature.at == square:
            said = [table.content.features[feature.kind].text]
    if level.shrine and level.shrine.at == square:
        god = table.content.gods[level.shrine.god]
        said = [f"A shrine of {god.name}. A pact can be made here, and its pactmages rest undisturbed. {god.gifts}"]
    said += [f"This way: {clues.in_words(table, way.clue)}." for way in ways.ways(table) if way.at == square]
    return " ".join([*said, *_of_the_room(table, square)])
