"""Writes random packs and adventures by walking the content types, and mends them until the checker passes them."""

import re
from enum import Enum
from functools import cache
from random import Random
from types import NoneType, UnionType
from typing import get_args, get_origin

from greenhack_tui.content_packs import checking, type_checks
from greenhack_tui.content_packs.headings import CHANGED_ONLY, OPEN
from greenhack_tui.content_packs.known_ids import known_ids
from greenhack_tui.content_packs.loading import installed_tables
from greenhack_tui.content_packs.story_tables import ITEMS
from greenhack_tui.model.content import TABLE_TYPES
from greenhack_tui.model.content.adventure import Adventure, Floor, KeyedRoom
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.values import fields, is_value
from tests.content_packs.brought import ROOT, written

DICE = ("d2", "d2-1", "d6", "2d6+1", "d4!", "d20", "3d6-3", "2d100")
NAMES = ("The Odd One", "x", "An Eel", "{who} %s [/b]", "\xc9lan 鬼", "7", "ox's-eye, the.")
HEROES = ("Ann", "Bo", "Cl\xe9o", "Ghoul", "The", "Coins")
# Text that is neither prose nor an id, and that the game's own content has few values for.
FORMS = {
    "MonsterKind.glyph": ("m", "#", "7"),
    "FeatureKind.glyph": ("[]", "x "),
    "GivenHero.name": HEROES,
    "Working.nature": ("person", "beast", "horror"),
    "Use.routs": ("person", "beast", "horror"),
}
MAPS = (
    "<1...#.2...\n.....+.....\n.....#.....",
    "<1.#2.#3..\n...'..=...\n...#..#...",
    "<1..###2~~.\n..{.S.'.,}.\n....###.I:.\n#+#######n.\n#.#######..\n.3.\n...",
    "<.1...\n......\n......",
    "<1.#######2...\n...+.....+....\n...###.###.&..\n######'#######\n#####.3.######\n#####...######",
)
STORY = ("scenes", "people", "endings", "locks")
"""The kinds that `inventing_scenes` writes."""
OF_A_CAMPAIGN = ("jobs", "purchases", "threads", "town_changes")
"""These are written with conditions. `inventing_scenes` writes the last two."""
_REWRITES = 6
_STEP = re.compile(r"[^.\[\]]+")


def _strings(value, field=""):
    """Each with the name of the field that holds it."""
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _strings(each, key)
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each, field)


@cache
def _relied_on():
    """The words that the code or the shopping list names. Changing an entry with such an id is likeliest to hurt."""
    source = "".join(path.read_text("utf-8") for path in (ROOT / "greenhack_tui").rglob("*.py"))
    bought = {key for wish in installed_tables()["delve"]["wishes"] for key in wish["buy"]}
    return bought | set(re.findall(r'"([a-z-]+)"', source))


class Inventor:
    def __init__(self, seed):
        self.random, self.installed, self.own = Random(seed), installed_tables(), {}
        self.known, self.words = known_ids([]), {}
        for field, text in _strings(self.installed):
            self.words.setdefault(field, []).append(text)

    def chance(self, chance):
        return self.random.random() < chance

    def id_of(self, kind):
        """Most often one of the pack's own."""
        kinds = ITEMS if kind == "items" else [kind]
        own = [key for each in kinds for key in self.own.get(each, ())]
        own += [f"tome-of-{key}" for key in self.own.get("spells", ()) if kind == "items"]
        return self.random.choice(own if own and self.chance(0.7) else list(self.known[kind]) or [""])

    def text(self, field):
        name = field.rpartition(".")[2]
        if field in FORMS:
            return self.random.choice(FORMS[field])
        if kind := type_checks.kind_named(field):
            return self.id_of("monsters" if kind == "foes" else kind)
        if name == "thing" and self.chance(0.5):
            return self.id_of(self.random.choice(["items", "traps", "monsters"]))
        if name in ("name", "title", "plural", "label", "creditor") and self.chance(0.6):
            return self.random.choice(NAMES)
        return self.random.choice(self.words.get(name, NAMES) if self.chance(0.85) else ["", *NAMES])

    def value(self, kind, field=""):
        random = self.random
        if isinstance(kind, UnionType):
            (kind,) = (each for each in get_args(kind) if each is not NoneType)
        if kind is Dice:
            return random.choice(DICE)
        if is_value(kind):
            return self.entry(kind)
        if get_origin(kind) is tuple:
            parts = get_args(kind)
            length = random.choice([0, 1, 1, 1, 2, 3, 3]) if ... in parts else len(parts)
            return [self.value(parts[0], field) for _ in range(length)]
        if get_origin(kind):
            return {}
        if issubclass(kind, Enum):
            return random.choice(list(kind)).value
        if kind is str:
            return self.text(field)
        if kind is bool:
            return self.chance(0.7)
        low, high = type_checks.range_of(field)
        high = 2 if field == "ItemKind.size" and self.chance(0.8) else high
        return kind(random.choice([low, high, *(min(high, max(low, usual)) for usual in (0, 1, 1, 2, 3))]))

    def entry(self, kind, *, whole=True):
        """Unless it is `whole`, only a few fields, to lay over one of the game's."""
        share = self.random.choice([0.15, 0.3, 0.6] if whole else [0.1, 0.2])
        # A trick or a working needs certain fields, and the checker has the others taken out.
        share = 0.8 if "does" in fields(kind) else share
        return {
            each.name: self.value(each.type, f"{kind.__name__}.{each.name}")
            for each in fields(kind).values()
            if (whole and each.required) or self.chance(share)
        }

    def content(self, kind, key):
        shape = TABLE_TYPES[kind]
        if kind == "delve":
            return self.entry(shape, whole=False)
        if kind == "waters":
            return [self.id_of("sightings") for _ in self.installed[kind][key]]
        is_new = key not in self.installed[kind]
        entry = self.entry(get_args(shape)[1], whole=is_new)
        if kind == "masters" and is_new:
            entry |= {"prize": self.random.choice(list(self.installed[kind].values()))["prize"]}
        return entry

    def pack(self):
        kinds = [kind for kind in OPEN if kind not in (*STORY, *OF_A_CAMPAIGN)]
        for kind in kinds:
            self.own[kind] = [f"odd-{kind}-{number}" for number in range(3 if kind in ("monsters", "spells") else 1)]
        for kind in (*kinds, *CHANGED_ONLY):
            keys = list(self.installed[kind]) if kind != "delve" else []
            relied_on = [key for key in keys if key in _relied_on()]
            for pool in filter(None, (keys, relied_on, relied_on)):
                if self.chance(0.4) and (key := self.random.choice(pool)) not in self.own.setdefault(kind, []):
                    self.own[kind].append(key)
        tables = {kind: {key: self.content(kind, key) for key in keys} for kind, keys in self.own.items()}
        return {**tables, "delve": self.content("delve", "")}

    def level(self, *, deeper):
        marks = list(self.random.choice(MAPS))
        floor = [at for at, mark in enumerate(marks) if mark == "."]
        *lettered, stairs = self.random.sample(floor, 4)
        marks[stairs] = ">" if deeper else "."
        key = {}
        for at, letter in zip(lettered, "abc", strict=True):
            marks[at] = letter
            key[letter] = self.id_of(self.random.choice(["monsters", "features", "items", "traps"]))
        rooms = {mark: self.entry(KeyedRoom) for mark in marks if mark.isdigit()}
        rooms[max(rooms)] |= {"foes": [self.id_of("monsters"), self.id_of("monsters")], "treasure": 400}
        rooms["1"]["items"] = [self.id_of("items") for _ in range(4)]
        return {**self.entry(Floor), "map": "".join(marks), "key": key, "rooms": rooms}

    def to_hold(self):
        tome = f"tome-of-{self.id_of('spells')}"
        return self.random.choice(["torch", tome, tome, self.id_of("weapons"), self.id_of("items")])

    def adventure(self):
        head, depth = self.entry(Adventure), self.random.choice([1, 1, 2, 4])
        del head["levels"]
        if self.chance(0.75):
            heroes = [
                self.entry(get_args(fields(Adventure)["party"].type)[0]) for _ in range(self.random.randint(1, 4))
            ]
            head["party"] = [
                {**hero, "name": name, "hp": 18, "hands": [self.to_hold(), self.to_hold()]}
                | {"pack": ["torch", *(self.id_of("items") for _ in range(3))]}
                for hero, name in zip(heroes, self.random.sample(HEROES, 4), strict=False)
            ]
        return {"adventure": head, "levels": [self.level(deeper=at < depth - 1) for at in range(depth)]}


def drop(tables, steps):
    """Takes out the innermost field on a fault's path. Whether the path led all the way to one."""
    holder, found = tables, None
    for step in steps:
        if isinstance(holder, list) and step.isdigit() and int(step) <= len(holder):
            holder = holder[int(step) - 1]
        elif isinstance(holder, dict) and step in holder:
            found, holder = (holder, step), holder[step]
        else:
            return False
    del found[0][found[1]]
    return True


def faults_of(folder, pack, adventure=None):
    """What was brought, if it passed; and otherwise the path of each fault."""
    try:
        return checking.check_and_load(
            [written(folder / "pack" / "a.toml", pack).parent], adventure and written(folder / "a.toml", adventure)
        ), []
    except ContentError as error:
        paths = [line.split(": ")[1] for line in str(error).splitlines()[1:]]
        return "", [_STEP.findall(path) for path in dict.fromkeys(paths)]


def _sound_pack(inventor, folder):
    """A faulty field is left out, and an entry that lacks one is written again, or in the end given up."""
    pack = inventor.pack()
    for attempt in range(80):
        brought, faults = faults_of(folder, pack)
        if brought:
            return pack, brought
        lacking = [(kind, key) for kind, key, *inner in faults if not (inner and drop(pack, [kind, key, *inner]))]
        for kind, key in dict.fromkeys(lacking):
            if kind == "delve" or attempt > _REWRITES:
                pack[kind].pop(key, None)
                inventor.own[kind] = list(pack[kind])
            else:
                pack[kind][key] = inventor.content(kind, key)
    raise AssertionError(f"The pack could not be mended: {faults}")


def _sound_adventure(inventor, folder, pack):
    adventure = inventor.adventure()
    for _ in range(200):
        brought, faults = faults_of(folder, pack, adventure)
        if brought:
            return brought
        for steps in faults:
            if steps[0] == "levels" and len(steps) == 4 and steps[2] == "key":
                level = adventure["levels"][int(steps[1]) - 1]
                level["map"] = level["map"].replace(steps[3], ".")
            if steps[-1] in ("map", "rooms", "name", "hp", "title") or not drop(adventure, steps):
                adventure = inventor.adventure()
                break
    raise AssertionError(f"The adventure could not be mended: {faults}")


def invented(folder, seed, *, adventure):
    """What `content check` passes: a pack, and perhaps an adventure that uses it. The files are left in the folder."""
    inventor = Inventor(seed)
    pack, brought = _sound_pack(inventor, folder)
    return _sound_adventure(inventor, folder, pack) if adventure else brought
