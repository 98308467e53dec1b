"""The signs at a way on, or on the stairs. Each is true, some are missed, and the seed alone says which."""

from collections.abc import Iterator, Mapping
from zlib import crc32

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.bestiary import Manner, Nature
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import Level, Room, Tile
from greenhack_tui.model.values import Value
from greenhack_tui.model.wayfinding import Sign
from greenhack_tui.rules import masters
from greenhack_tui.rules.sight import flames, is_lit
from greenhack_tui.table.caching import cached_despite, until_next_event
from greenhack_tui.table.table import Table

MOST_SIGNS = 3
NOTICED = 70
"""The per cent of faint signs that a party without the skill for them notices."""
RICH = 100
"""The silver that a skilled eye tells from a glint."""


_TRACKERS: Mapping[Nature, tuple[str, ...]] = {
    Nature.PERSON: ("stealth", "performance"),
    Nature.BEAST: ("butchery", "horsemanship"),
    Nature.HORROR: ("medicine",),
}
"""The skills that tell a kind of monster by its traces."""


class Clue(Value):
    signs: tuple[Sign, ...] = ()
    tracked: str = ""
    """The kind of monster, if someone can tell it by its traces."""
    master: str = ""
    """The master's name, if those traces are theirs."""


class Ahead(Value):
    """What really lies one way."""

    room: Room
    beyond: tuple[Room, ...] = ()
    """The unentered rooms that come next after it."""
    obstructed: bool = False
    """Whether an obstacle stands before it, or before one of those."""


class _Eyes(Value):
    skills: frozenset[str]
    bright: bool
    """Whether the light is good enough to read the floor by."""
    beam: bool


@until_next_event
def _eyes(table: Table) -> _Eyes:
    x, y = table.leader.at
    lights = [table.kind(item).light for _, item, _ in flames(table) if not (item.hooded or item.guttering)]
    beam = any(light and light.beam for light in lights)
    skills = frozenset(skill for hero in table.heroes for skill in hero.skills)
    return _Eyes(skills, beam or is_lit(table, (x + 2, y)), beam)


def _knows(eyes: _Eyes, *skills: str) -> bool:
    """Whether someone has one of the skills, and the light to use it."""
    return eyes.bright and not eyes.skills.isdisjoint(skills)


def _luck(table: Table, about: str) -> int:
    """A number that is fixed by the seed, the level and the subject."""
    state = table.state
    return crc32(f"{state.site.seed(state.seed)}/{state.place}/{about}".encode())


def _spots(table: Table, eyes: _Eyes, room: Room, sign: Sign, *skills: str) -> bool:
    """Whether a faint sign is seen: never by a poor light, always with the skill or a beam, and else by the seed."""
    return eyes.bright and (eyes.beam or _knows(eyes, *skills) or _luck(table, f"{room.id}/{sign}") % 100 < NOTICED)


def _chief(level: Level, room: Room) -> Monster | None:
    return next((each for each in level.monsters.values() if each.up and level.bands[each.band].lair == room.id), None)


def _is_stronghold(level: Level, room: Room) -> bool:
    return any(band.stronghold and band.lair == room.id and level.holds_out(band.id) for band in level.bands.values())


def silver_in(level: Level, room: Room | None = None, *, hidden: bool = False) -> int:
    """The worth of the treasure that lies, or is held by features, in a room or on the whole level."""
    placed = [(each.at, each.item) for each in level.floor if not each.discarded and (hidden or not each.hidden)]
    placed += [(feature.at, item) for feature in level.features for item in feature.holds]
    return sum(item.value or item.worth // COPPER_A_SILVER for at, item in placed if not room or room.holds(at))


def _traces(table: Table, eyes: _Eyes, chief: Monster) -> Clue:
    nature = table.content.monsters[chief.kind].nature
    if not _knows(eyes, *_TRACKERS[nature]):
        return Clue((Sign(nature),))
    return Clue((Sign(nature),), chief.kind, chief.name if masters.is_the_master(table, chief) else "")


def _tenants(table: Table, eyes: _Eyes, room: Room) -> Clue:
    """The traces of the room's band. Those of one that lurks are faint."""
    if not (chief := _chief(table.level, room)):
        return Clue()
    kind = table.content.monsters[chief.kind]
    if kind.manner is Manner.LURK and not _spots(table, eyes, room, Sign(kind.nature), *_TRACKERS[kind.nature]):
        return Clue()
    return _traces(table, eyes, chief)


def _dangers(table: Table, ahead: Ahead) -> Iterator[Sign]:
    level, room = table.level, ahead.room
    if _is_stronghold(level, room):
        yield Sign.STRONGHOLD
    elif any(_is_stronghold(level, each) for each in ahead.beyond):
        yield Sign.STRONGHOLD_BEYOND
    if any(each.sleeper and room.holds(each.at) for each in level.features):
        yield Sign.SLEEPER


def _rewards(table: Table, eyes: _Eyes, room: Room) -> Iterator[Sign]:
    level, keen = table.level, _knows(eyes, "scrounging")
    silver = silver_in(level, room, hidden=keen)
    if silver and _spots(table, eyes, room, Sign.TREASURE, "scrounging"):
        yield Sign.RICHES if keen and silver >= RICH else Sign.TREASURE
        return
    places = [each.at for each in level.features if not table.content.features[each.kind].blocks]
    if level.shrine:
        places.append(level.shrine.at)
    if any(map(room.holds, places)) and _spots(table, eyes, room, Sign.CURIOSITY, "scrounging"):
        yield Sign.CURIOSITY


def _hindrances(table: Table, eyes: _Eyes, ahead: Ahead) -> Iterator[Sign]:
    room, skills = ahead.room, ("weaving", "carpentry", "lockpicking")
    trapped = any(trap.at in room.squares and not trap.found for trap in table.level.traps)
    for sign, is_there in ((Sign.TRAP, trapped), (Sign.OBSTACLE, ahead.obstructed)):
        if is_there and _spots(table, eyes, room, sign, *skills):
            yield sign if _knows(eyes, *skills) else Sign.SCRAPES


def _airs(table: Table, eyes: _Eyes, ahead: Ahead) -> Iterator[Sign]:
    """Yields the draught and the damp, which need no light. The right skill feels them from a room farther off."""
    for sign, tile, skill in ((Sign.STAIRS, Tile.STAIRS_DOWN, "navigation"), (Sign.SPRING, Tile.SPRING, "fishing")):
        rooms = (ahead.room, *ahead.beyond) if skill in eyes.skills else (ahead.room,)
        if (at := table.level.plan.landmarks.get(tile)) and any(room.holds(at) for room in rooms):
            yield sign


def read(table: Table, ahead: Ahead) -> Clue:
    """Returns what the party can tell of one way, the most pressing first."""
    return _read(table, _eyes(table), ahead)


@cached_despite(Change.SQUARES)
def _read(table: Table, eyes: _Eyes, ahead: Ahead) -> Clue:
    tenants = _tenants(table, eyes, ahead.room)
    signs = [
        *tenants.signs,
        *_dangers(table, ahead),
        *_rewards(table, eyes, ahead.room),
        *_hindrances(table, eyes, ahead),
        *_airs(table, eyes, ahead),
    ]
    return Clue(tuple(dict.fromkeys(signs))[:MOST_SIGNS], tenants.tracked, tenants.master)


def read_stairs(table: Table, below: Level) -> Clue:
    """Returns what the stairs tell of the level below: who holds it, what sleeps there, and whether it is richer."""
    eyes = _eyes(table)
    garrison = (each for each in below.monsters.values() if each.up and below.bands[each.band].stronghold)
    traces = _traces(table, eyes, chief) if (chief := next(garrison, None)) else Clue()
    signs = list(traces.signs)
    if any(each.sleeper for each in below.features):
        signs.append(Sign.SLEEPER)
    if eyes.bright and silver_in(below) > silver_in(table.level):
        signs.append(Sign.RICHER)
    return Clue(tuple(signs), traces.tracked, traces.master)


def _words(table: Table, sign: str) -> str:
    lines, key = table.content.lines, f"Noted.sign-{sign}"
    say = (lines.get(f"{key}-{table.state.site.theme}") or lines[key]).say or (sign,)
    return say[_luck(table, sign) % len(say)]


@cached_despite(Change.SQUARES)
def in_words(table: Table, clue: Clue) -> str:
    """Returns the clue as a phrase, in the theme's own words where it has any."""
    words = [_words(table, sign) for sign in clue.signs or ("none",)]
    if clue.master:
        words[0] = f"traces of {clue.master}"
    elif clue.tracked:
        words[0] = f"{table.content.monsters[clue.tracked].name} traces"
    return "; ".join(words)
