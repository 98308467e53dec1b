"""Gathers every id that a pack may name, from the game and from the files being checked."""

from collections.abc import Iterator
from functools import cache

from greenhack_tui.content_packs.faults import Place, closest
from greenhack_tui.content_packs.headings import OPEN
from greenhack_tui.content_packs.loading import installed_content, installed_tables
from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.content_packs.scripts import scripts_in
from greenhack_tui.content_packs.story_tables import ITEMS
from greenhack_tui.content_packs.type_checks import Known, slug
from greenhack_tui.model.content.dungeons import STONES
from greenhack_tui.model.content.gear import QUEST

Source = tuple[Place, Tables, str]
"""A file, its tables, and the pack or adventure that it is part of."""


def _foe_names(sources: list[Source]) -> dict[str, list[str]]:
    """Returns the name and the plural of each monster, and the name of each person."""
    names: dict[str, list[str]] = {}
    for kind in ("monsters", "people"):
        for entries in (installed_tables()[kind], *(tables.get(kind) for _, tables, _ in sources)):
            for key, entry in entries.items() if isinstance(entries, dict) else ():
                fields = {slug(name): each for name, each in entry.items()} if isinstance(entry, dict) else {}
                given = [str(fields[name]) for name in ("name", "plural") if name in fields]
                plurals = [f"{name}es" for name in given if name.endswith(("s", "x", "ch", "sh"))]
                names.setdefault(slug(key), []).extend([*given, *plurals])
    return names


def _tags_in(entries: Tables) -> Iterator[str]:
    for entry in entries.values():
        if isinstance(entry, dict):
            given = entry.get("tags")
            yield from (slug(str(tag)) for tag in (given if isinstance(given, list) else [given]))


@cache
def _told_rolls() -> list[str]:
    return [choice.roll for script in scripts_in(installed_content()) for _, choice in script.choices()]


def known_ids(sources: list[Source]) -> Known:
    """Every id that may be named, wherever it is defined."""
    known = {kind: list(entries) for kind, entries in installed_tables().items()}
    tags = [tag for kind in installed_content().items.values() for tag in kind.tags]
    for _, tables, _ in sources:
        for kind, entries in tables.items():
            if isinstance(entries, dict):
                # What is under a misspelt heading counts, so that the heading is the only fault.
                if meant := kind if kind in OPEN else closest(kind, OPEN):
                    known[meant].extend(map(slug, entries))
                tags.extend(_tags_in(entries))
    items = [
        *(key for kind in (*ITEMS, "conjured") for key in known[kind]),
        *(f"tome-of-{key}" for key in known["spells"]),
    ]
    derived = {"told rolls": _told_rolls(), "items": items, "tags": ["flame", QUEST, *tags], "stones": STONES}
    ids = {kind: dict.fromkeys(keys) for kind, keys in {**known, **derived}.items()}
    return {**ids, "foes": _foe_names(sources)}
