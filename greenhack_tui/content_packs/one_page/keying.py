"""Writes a level's key from an export's notes, and puts what they tell of on its map."""

from functools import partial
from string import ascii_lowercase

from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.content_packs.one_page import fixtures, people
from greenhack_tui.content_packs.one_page.curiosities import curiosity
from greenhack_tui.content_packs.one_page.entries import Entries, name_for, sentence, treasure
from greenhack_tui.content_packs.one_page.export import Note, Rect
from greenhack_tui.content_packs.one_page.floor_plan import SECRET_MARK, FloorPlan
from greenhack_tui.content_packs.one_page.notes import Reading, Sort, has_word, read_note
from greenhack_tui.content_packs.one_page.things import items_for
from greenhack_tui.content_packs.type_checks import LONGEST_LIST, LONGEST_TEXT
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.places import Tile

_LETTERS = ascii_lowercase.replace(Tile.COVER, "")
_KEYHOLES = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_TRAPS = {
    "pit": "pit",
    "blades?|scythe|darts?|spikes?": "scythe",
    "gas|spores?|poison": "spore-vent",
    "tripwire|alarm": "bell-wire",
    "rocks?|boulder|ceiling": "rockfall",
    "runes?|glyphs?|curse": "curse-stone",
}
_DRAUGHT = "The flame leans toward a blank wall."
_WORTH_A_SEARCH = "There are places here where a thing could be hidden."
_UNUSED_KEY_PRICE = 10


def _room_name(rect: Rect, cells: Rect, marks: dict[Square, str]) -> str:
    """Names a room by its ground, and by its size in the export's cells."""
    area = cells.w * cells.h
    words = ["The last" if rect.ending else "A"]
    if sum(marks.get(at) == Tile.WATER for at in rect.squares) * 2 > rect.w * rect.h:
        words.append("flooded")
    elif any(marks.get(at) == Tile.PILLAR for at in rect.squares):
        words.append("pillared")
    if rect.rotunda:
        words.append("rotunda")
    elif max(cells.w, cells.h) >= 2 * min(cells.w, cells.h):
        words.append("gallery")
    elif area >= 30:
        words.append("hall")
    else:
        words.append("chamber" if area >= 12 else "cell")
    return " ".join(words)


class Keying:
    """`rooms` and `letters` are the level's key, once `read` has been called."""

    def __init__(self, plan: FloorPlan, entries: Entries, cells: list[Rect]) -> None:
        self._plan, self._entries = plan, entries
        self.letters: dict[str, str] = {}
        self._keyholes: dict[str, int] = {}
        self.rooms: list[Tables] = [
            {
                "name": _room_name(room, as_exported, plan.marks),
                "text": "",
                "stronghold": room.ending,
                "corner": (room.x + 1, room.y + 1),
                "size": (room.w, room.h),
            }
            for room, as_exported in zip(plan.rooms, cells, strict=True)
        ]

    def read(self, notes: tuple[Note, ...]) -> None:
        plan = self._plan
        readings = [(note, reading) for note in notes for reading in read_note(note.text)]
        self._mark_the_ways_out()
        gates = self._claim_gates(readings)
        for note, reading in readings:
            self._entries.room = plan.room_at(note.pos)
            self._key(reading, plan.square(note.pos))
        self._lock(gates)
        for room, rect in zip(self.rooms, plan.rooms, strict=True):
            if any(plan.marks.get(near) == SECRET_MARK for at in rect.squares for near in around(at)):
                room["text"] = f"{room['text'][: LONGEST_TEXT - len(_DRAUGHT) - 1]} {_DRAUGHT}".strip()

    def _say(self, text: str) -> None:
        room = self.rooms[self._entries.room]
        if text not in room["text"]:
            room["text"] = f"{room['text']} {sentence(text)}".strip()[:LONGEST_TEXT]

    def _add(self, field: str, ids: list[str], room: int | None = None) -> None:
        keyed = self.rooms[self._entries.room if room is None else room]
        keyed[field] = [*keyed.get(field, ()), *ids][:LONGEST_LIST]

    def _has_a_letter(self) -> bool:
        return len(self.letters) < len(_LETTERS)

    def _draw(self, kind: str, at: Square) -> str:
        letter = _LETTERS[len(self.letters)]
        self.letters[letter], self._plan.marks[at] = kind, letter
        return letter

    def _mark_the_ways_out(self) -> None:
        letters: dict[int, str] = {}
        for at, kind in self._plan.exits.items():
            if kind not in letters:
                letters[kind] = self._draw(fixtures.way_out(self._entries, kind), at)
            self._plan.marks[at] = letters[kind]

    def _claim_gates(self, readings: list[tuple[Note, Reading]]) -> dict[Square, str]:
        """Makes a lock, with no keys yet, of the gate nearest to each note of keyholes. Returns each by its square."""
        locks: dict[Square, str] = {}
        for note, reading in readings:
            free = [at for at in self._plan.gates if at not in locks]
            if reading.sort is Sort.GATE and reading.detail and free and self._has_a_letter():
                at = min(free, key=partial(distance, self._plan.square(note.pos)))
                lock = {"name": name_for(reading.subject.split(" with ")[0]), "text": sentence(reading.subject)}
                locks[at] = self._entries.add("locks", lock)
                self._keyholes[locks[at]] = _KEYHOLES.get(reading.detail.lower(), 1)
                self._draw(locks[at], at)
        return locks

    def _lock(self, gates: dict[Square, str]) -> None:
        """Gives each lock keys from its near side, and adds any that the notes lack. A key left over is a trinket."""
        entries, shut = self._entries, dict(gates)
        spare = dict(entries.keys)
        while shut:
            near = self._plan.reached(shut)
            at = max(shut, key=lambda gate: len(self._plan.reached(shut.keys() - {gate})))
            lock = shut.pop(at)
            keys = [key for key, room in spare.items() if room in near][: self._keyholes[lock]]
            while len(keys) < self._keyholes[lock]:
                keys.append(entries.add_key("iron key"))
                self._put_far_off(keys[-1], near, len(keys) - 1)
            entries.tables["locks"][lock]["keys"] = keys
            spare = {key: room for key, room in spare.items() if key not in keys}
        for key in spare:
            name = entries.tables["keys"].pop(key)["name"]
            entries.tables.setdefault("treasures", {})[key] = treasure(name, _UNUSED_KEY_PRICE)

    def _put_far_off(self, item: str, rooms: list[int], back: int = 0) -> None:
        self._add("items", [item], rooms[-1 - back % len(rooms)] if rooms else 0)

    def _key(self, note: Reading, near: Square) -> None:
        entries = self._entries
        at = self._plan.free_square(entries.room, near) if self._has_a_letter() else None
        match note.sort:
            case Sort.HIDDEN:
                self._add("hidden_items", items_for(entries, note.things))
                self._say(_WORTH_A_SEARCH if has_word("crack|crevice|panel", note.subject) else note.subject)
            case Sort.CONTAINER | Sort.LOCKED_UP if at:
                self._draw(fixtures.container(entries, note, items_for(entries, note.things)), at)
            case Sort.CONTAINER | Sort.LOCKED_UP | Sort.IN_SIGHT:
                self._add("items", items_for(entries, note.things))
                self._say(note.text)
            case Sort.CURIOSITY if at:
                self._draw(curiosity(entries, note, on_a_square=True), at)
            case Sort.CURIOSITY:
                self._add("scenes", [curiosity(entries, note, on_a_square=False)])
            case Sort.PERSON if people.is_ambush(note):
                self._add("scenes", [people.ambush(entries, note)])
            case Sort.PERSON | Sort.DYING:
                self._seat(note, at)
            case Sort.TRAP:
                kinds = (kind for words, kind in _TRAPS.items() if has_word(words, note.text))
                self.rooms[entries.room]["trap"] = next(kinds, "pit")
            case _:
                self._say(note.text)

    def _seat(self, note: Reading, at: Square | None) -> None:
        """Puts a person on a square; or with no square or letter to spare, has their scene played on coming in."""
        who, wanted = people.person(self._entries, note)
        if at:
            self._draw(who, at)
        else:
            scene = self._entries.tables["people"][who].pop("scene")
            self._entries.tables["scenes"][scene]["cast"] = {"stranger": f"person:{who}"}
            self._add("scenes", [scene])
        if wanted:
            self._put_far_off(wanted, [room for room in self._plan.reached(()) if room != self._entries.room])
