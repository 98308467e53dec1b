"""Checks packs and an adventure, and reports every fault at once. The `*_checks` modules hold the checks."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, get_args

from greenhack_tui.content_packs import (
    flag_checks,
    goal_checks,
    merging,
    one_page_import,
    plot_checks,
    reach_checks,
    rule_checks,
    scene_checks,
    story_checks,
)
from greenhack_tui.content_packs.faults import Finding, Place, closest, likely, refuse
from greenhack_tui.content_packs.files import name_of, pack_files, parsed
from greenhack_tui.content_packs.headings import CHANGED_ONLY, FIXED_FIELDS, OPEN, kind_of_heading
from greenhack_tui.content_packs.known_ids import Source, known_ids
from greenhack_tui.content_packs.loading import installed_content, installed_tables, whole_content
from greenhack_tui.content_packs.map_checks import check_maps
from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.content_packs.party_checks import check_party
from greenhack_tui.content_packs.scripts import StoryFault, scripts_in
from greenhack_tui.content_packs.story_tables import ITEMS
from greenhack_tui.content_packs.type_checks import FAULTY, Known, checked_id, slug, tidy
from greenhack_tui.content_packs.unused_checks import Vocabulary
from greenhack_tui.model.content import TABLE_TYPES, Content
from greenhack_tui.model.content.adventure import Adventure, Floor
from greenhack_tui.model.serializing import typed
from greenhack_tui.model.values import is_value

_OF_AN_ADVENTURE = ("adventure", "levels")
_OF_A_STORY = ("scenes", "people", "endings")
"""The kinds of which an adventure's entry is whole, even if the game has one with its id."""
MOST_ENTRIES = 2000
_STRUCTURING_ERRORS = (KeyError, TypeError, ValueError)
"""What structuring an entry raises, once a fault in it has been told."""


def check_and_load(packs: Sequence[Path], adventure: Path | None) -> str:
    """Checks the files, and returns their content as JSON for a `Setup`. A later pack overrides an earlier one."""
    if not (packs or adventure):
        return ""
    faults: list[Finding] = []
    unread: list[tuple[str, str]] = []
    sources = list(_sources(packs, adventure, faults, unread))
    # The ids in a file that cannot be parsed count, so that naming them is no further fault.
    headings: list[Source] = [
        (Place(faults, ""), {kind_of_heading(kind): {key: {}}}, "") for kind, key in unread[:MOST_ENTRIES]
    ]
    checker = _Checker(known_ids([*sources, *headings]))
    if sum(len(each) for _, tables, _ in sources for each in tables.values() if isinstance(each, dict)) > MOST_ENTRIES:
        refuse([Finding("", "", f"There may be up to {MOST_ENTRIES} entries in all.")])
    for place, tables, owner in sources:
        checker.read(place, tables, owner)
    checker.check_together(faults)
    refuse(faults)
    return json.dumps(checker.brought, separators=(",", ":"))


def _sources(
    packs: Sequence[Path], adventure: Path | None, faults: list[Finding], unread: list[tuple[str, str]]
) -> Iterator[Source]:
    paths = [(path, str(pack)) for pack in packs for path in pack_files(pack, faults)]
    if adventure:
        paths.append((adventure, ""))
    for path, owner in paths:
        place, tables = Place(faults, name_of(path)), parsed(path, faults, unread)
        if tables is not None and path.suffix.lower() == ".json":
            tables = one_page_import.adventure_from(tables, installed_content(), place)
        if tables is not None:
            if len(kinds := {kind_of_heading(written): each for written, each in tables.items()}) < len(tables):
                place.fault("A kind is spelt in two ways. Write each heading in lower case.")
            yield place, kinds, owner


@cache
def _names_in_use() -> frozenset[str]:
    """Returns the game's own flags, scenes, people and endings."""
    installed = installed_content()
    flags = (flag for _, flag, _, _ in flag_checks.flags_in(installed, scripts_in(installed)))
    return frozenset((*flags, *installed.scenes, *installed.people, *installed.endings))


def _check_fields(kind: str, entry: Tables, base: Any, place: Place) -> None:
    """Reports fields that a pack may not change, or must give."""
    for field in (each for each in FIXED_FIELDS.get(kind, ()) if each in entry):
        (place / field).fault("A pack cannot change that.")
    if kind == "terrains" and "table" in entry and len(entry["table"]) != len(base.get("table", ())):
        (place / "table").fault(f"It needs {len(base.get('table', ()))} entries.")
    if kind == "treasures" and not (base or entry.get("price") or "unique" in entry.get("tags", ()) or place.is_faulty):
        (place / "price").fault("It needs one above 0, or it is never found. Add a line: price = 50")


class _Checker:
    """Checks files one by one, and gathers their usable entries in `brought`."""

    def __init__(self, known: Known) -> None:
        self.known, self.installed = known, installed_tables()
        self.brought: Tables = {}
        self._entries: dict[tuple[str, str], tuple[Place, str]] = {}
        self._adventure: Place | None = None

    def read(self, place: Place, tables: Tables, owner: str) -> None:
        kinds = (*OPEN, *CHANGED_ONLY) if owner else (*OPEN, *CHANGED_ONLY, *_OF_AN_ADVENTURE)
        # An entry with a part under a misspelt heading is not whole, and is checked once that is mended.
        astray = {closest(kind, kinds): each for kind, each in tables.items() if kind not in kinds}
        for kind, entries in tables.items():
            at = place / kind
            if kind in _OF_AN_ADVENTURE and owner:
                at.fault("This is an adventure. Give its file with --adventure, outside the pack.")
            elif kind not in kinds:
                at.fault(f"A pack cannot change that. {likely(kind, kinds)}")
            elif kind in _OF_AN_ADVENTURE:
                continue
            elif not isinstance(entries, dict):
                at.fault(f"Head each entry with its id in single brackets, as in [{kind}.my-own].")
            elif kind == "delve":
                self._entry(kind, "", entries, at, owner)
            elif entries and kind != "waters" and not any(isinstance(each, dict) for each in entries.values()):
                at.fault(f"The heading needs an id, as in [{kind}.my-own].")
            else:
                self._read_entries(kind, entries, astray.get(kind), at, owner)
        if not owner and astray.keys().isdisjoint(_OF_AN_ADVENTURE):
            self._read_adventure(place, tables)

    def _read_entries(self, kind: str, entries: Tables, astray: object, place: Place, owner: str) -> None:
        for written, entry in entries.items():
            if not (isinstance(astray, dict) and written in astray) and (key := checked_id(written, place / written)):
                self._entry(kind, key, entry, place / written, owner)

    def _base(self, kind: str, key: str) -> Any:
        """Returns the entry as the installed content and earlier files have it, or None if it is new."""
        layers = [each.get(kind, {}).get(key) if key else each.get(kind) for each in (self.installed, self.brought)]
        found = [each for each in layers if each is not None]
        if len(found) > 1 and kind != "waters":
            return merging.merged(*found)
        return found[-1] if found else None

    def _rival_kinds(self, kind: str, key: str, value: object) -> list[str]:
        """Lists the other kinds of item that hold on to an id. One of the game's rare items yields to a named one."""
        is_named = isinstance(value, dict) and "name" in map(slug, value)
        rivals = [each for each in ITEMS if each != kind and self._base(each, key)]
        yielding = merging.RARE_ITEMS if is_named else ()
        return [each for each in rivals if each not in yielding or key in self.brought.get(each, ())]

    def _check_id(self, kind: str, key: str, value: object, base: Any, place: Place, owner: str) -> bool:
        """Reports an id that is taken or cannot be added, and returns whether to go on to the entry's fields."""
        earlier = self._entries.get((kind, key))
        rival = self._rival_kinds(kind, key, value)
        if earlier and earlier[1] == owner:
            place.fault(f"It is also in {earlier[0].file}. Keep one.")
        if base is None and kind in CHANGED_ONLY:
            place.fault(f"These can be changed, but not added to. {likely(key, self.known[kind])}")
        elif kind in ITEMS and (key in self.installed["conjured"] or key.startswith("tome-of-")):
            place.fault("That id is kept for a tome or for something conjured. Pick another.")
        elif kind in ITEMS and rival:
            place.fault(f"That id is among the {rival[0]}. Head it [{rival[0]}.{key}] to change that, or pick another.")
        else:
            return True
        return False

    def _entry(self, kind: str, key: str, value: object, place: Place, owner: str) -> None:
        """Checks one entry, and adds it to `brought` if it can be used."""
        base, shape = self._base(kind, key), TABLE_TYPES[kind]
        shape = shape if is_value(shape) else get_args(shape)[1]
        if base and not owner and kind in _OF_A_STORY and key not in self.brought.get(kind, ()):
            base = None
            self.brought.setdefault(merging.REPLACED, []).append([kind, key])
        if not self._check_id(kind, key, value, base, place, owner):
            return
        entry = tidy(value, shape, place, self.known, kind, base or merging.defaults(kind, {}))
        if entry is FAULTY:
            return
        if kind == "waters":
            self._waters(key, entry, place)
            return
        _check_fields(kind, entry, base, place)
        entry = entry if base else merging.merged(merging.defaults(kind, entry), entry)
        try:
            whole = typed(merging.merged(base or {}, entry), shape)
        except _STRUCTURING_ERRORS:
            return
        # A field that was left out as faulty is not also missing.
        for field, text in [
            each for each in rule_checks.faults_in(whole, self.known) if not (place / each[0]).is_faulty
        ]:
            (place / field).fault(text)
        self._entries[kind, key] = place, owner
        self.brought = merging.merged(self.brought, {kind: {key: entry} if key else entry})

    def _waters(self, water: str, entries: list[str], place: Place) -> None:
        if len(entries) != len(self.installed["waters"][water]):
            place.fault(f"It needs {len(self.installed['waters'][water])} entries.")
        for key in entries:
            if (ships := installed_content().sightings[key].ships) and water not in ships:
                place.fault(f"{key} have no ships for that water.")
        self.brought = merging.merged(self.brought, {"waters": {water: entries}})

    def _read_adventure(self, place: Place, tables: Mapping[str, Any]) -> None:
        if not all(kind in tables for kind in _OF_AN_ADVENTURE):
            place.fault(
                "An adventure needs [adventure], with a title, and one [[levels]] or more. For a pack, give its folder."
            )
            return
        head = tidy(tables["adventure"], Adventure, place / "adventure", self.known, base={"levels": None})
        levels = tidy(tables["levels"], tuple[Floor, ...], place / "levels", self.known)
        if head is not FAULTY and "levels" in head:
            (place / "adventure" / "levels").fault("Head each level [[levels]], outside [adventure].")
        if isinstance(delve := tables.get("delve"), dict) and "debt" in map(slug, delve):
            (place / "delve" / "debt").fault("An adventure has its own debt. Give it under [adventure].")
        if FAULTY not in (head, levels) and all("map" in level for level in levels):
            # A hero who lacks these has been told of, and must not stop the rest from being checked.
            if "party" in head:
                head["party"] = [
                    {"name": "Hero".ljust(4 + at, "x"), "hp": 1, **hero} for at, hero in enumerate(head["party"])
                ]
            self.brought["adventure"] = {"title": "?", **head, "levels": levels}
            self._adventure = place

    def check_together(self, faults: list[Finding]) -> None:
        """Checks entries against each other. After a fault some were left out, and checks that need them pass."""
        tolerated = _STRUCTURING_ERRORS if faults else ()
        with suppress(*tolerated):
            tables = merging.merge_content(self.installed, self.brought)
            content = whole_content(tables)
            self._check_entries(content, tolerated)
            if content.adventure and self._adventure:
                check_maps(content.adventure.levels, content, self.known, self._adventure)
                check_party(content.adventure.party, content, self._adventure / "adventure" / "party")
            # What is checked from here on depends on all the rest, so that any other fault would be told twice.
            if not faults:
                self._check_story(content)
            if not faults and self._adventure:
                own = [entry for entry, (_, owner) in self._entries.items() if not owner]
                self._report(reach_checks.faults_in(content, installed_content(), own))
            if not faults and self._adventure:
                goal_checks.check_debt(content, tables, self._entries, self._adventure / "adventure" / "debt")

    def _check_entries(self, content: Content, tolerated: tuple[type[Exception], ...]) -> None:
        vocabulary = None
        with suppress(*tolerated):
            vocabulary = Vocabulary(content, installed_content())
        for (kind, key), (place, _) in self._entries.items():
            found = [] if place.is_faulty else scene_checks.faults_in(kind, key, content, self.known)
            if vocabulary and key:
                found += vocabulary.faults_in(getattr(content, kind)[key])
            # An entry that names a faulty one must not stop the rest from being checked.
            with suppress(*tolerated):
                found += rule_checks.faults_among(kind, key, content)
                found += plot_checks.faults_in(kind, key, content, self.known)
                if kind == "dungeons":
                    check_maps(content.dungeons[key].levels, content, self.known, place)
            for field, text in found:
                place.at(field).fault(text)

    def _check_story(self, content: Content) -> None:
        self._report(story_checks.faults_in(content, self._entries, _names_in_use()))
        if content.adventure and self._adventure:
            goal_checks.check_goal(content, self._entries, self._adventure / "adventure")

    def _report(self, faults: Iterable[StoryFault]) -> None:
        for (kind, key), field, text in faults:
            # One of the game's own entries is told of in the adventure that uses it.
            fallback = self._adventure or next(iter(self._entries.values()))[0]
            place = self._entries[kind, key][0] if (kind, key) in self._entries else fallback / kind / key
            place.at(field).fault(text)
