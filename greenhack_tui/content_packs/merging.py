"""Merges a player's tables into the installed ones, and fills in what they may leave out."""

import unicodedata
from collections.abc import Iterator, Mapping
from string import ascii_lowercase
from typing import Any

from greenhack_tui.content_packs.entries import without
from greenhack_tui.content_packs.story_tables import ITEMS, texts_in, with_story
from greenhack_tui.model.content.adventure import room_kind
from greenhack_tui.model.foes import foes_among

Tables = dict[str, Any]
_DEBT_A_ROOM, _ROUNDED_TO = 50, 10
_ADVENTURE_HOARD = 1.4
"""An adventure holds this many times its debt. It is not the delve's figure, which moves with the balance."""
_PROSE = ("name", "title", "text", "sites", "owners", "creditor")
_NAME_MONSTERS = ("themes", "terrains", "adventure", "dungeons", "spells", "brews", "people", "scenes")
_BANDS = ("foes", "wanderers", "guards", "band")
_MET_ON = {1: (0,), 2: (1, 2), 3: (2,)}
"""For a new monster's HD, the levels that it is met on. Anything bigger is found asleep."""
REPLACED = "replaced"
"""In what is brought: the kind and id of each installed entry whose place an adventure's own takes."""
RARE_ITEMS = ("treasures", "keepsakes", "fine_arms")
"""The kinds of installed item that give up their id to a player's item of another kind."""
BIG = 3
"""The Hit Dice from which a monster's letter is a capital."""


def merged(base: Tables, over: Mapping[str, Any]) -> Tables:
    """Merges `over` into a copy of `base`: tables field by field, while any other value is replaced."""
    both = {key for key in over if isinstance(over[key], dict) and isinstance(base.get(key), Mapping)}
    return base | {**over, **{key: merged(base[key], over[key]) for key in both}}


def defaults(kind: str, entry: Mapping[str, Any]) -> Tables:
    """Returns the fields that a new entry may leave out. A monster gets a d6 of damage for each HD."""
    name = str(entry.get("name") or "thing")
    if kind == "monsters":
        hd, letters = entry.get("hd", 1), unicodedata.normalize("NFD", name.split()[-1].lower())
        initial = next((letter for letter in letters if letter in ascii_lowercase), "m")
        return {
            "plural": name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s"),
            "glyph": initial.upper() if isinstance(hd, int) and hd >= BIG else initial,
            "text": "",
            "trick": "It comes straight at you.",
            "sign": "Something is moving about in there.",
            "attacks": [{"name": "blow", "damage": f"{hd}d6"}],
        }
    shelves: Tables = {
        "weapons": {"shelf": "Weapons", "tags": ["weapon"]},
        "ammo": {"shelf": "Weapons"},
        "goods": {"shelf": "Tools"},
    }
    if kind in shelves:
        return {**shelves[kind], "price": 10}
    if kind in ("rooms", "spells", "brews", "feats"):
        return {"text": ""}
    return {}


def _ids_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        inner = [each for field, each in value.items() if field not in _PROSE] if isinstance(value, dict) else value
        for each in inner:
            yield from _ids_in(each)


def _named_monsters(tables: Tables, brought: Tables) -> set[str]:
    """Returns the ids that what was brought has a place for, among them those that a band names as in `1d4 rats`."""
    names = {key: (each.get("name", ""), each.get("plural", "")) for key, each in tables["monsters"].items()}
    named = {foes.kind for text in texts_in(brought, *_BANDS) if (foes := foes_among(text, names))}
    named.update(_ids_in([brought.get(kind) for kind in _NAME_MONSTERS]))
    for key, each in brought.get("monsters", {}).items():
        called = texts_in(each.get("telegraphs"), "monster")
        named |= {*_ids_in([each.get("allies"), each.get("tricks")]), *called} - {key}
    return named


def _with_new_monsters_placed(tables: Tables, brought: Tables, installed: Tables) -> Tables:
    """Adds each new monster that nothing else names to every theme, at a depth to suit its HD."""
    new = [key for key in brought.get("monsters", ()) if key not in installed["monsters"]]
    themes, named = tables["themes"], _named_monsters(tables, brought) if new else set()
    for key in new:
        if key not in named:
            levels = _MET_ON.get(tables["monsters"][key]["hd"], ())
            for name, theme in themes.items():
                encounters = [
                    [*kinds, key] if level in levels else kinds for level, kinds in enumerate(theme["encounters"])
                ]
                terrors = theme["terrors"] if levels else [*theme["terrors"], key]
                themes = themes | {name: {**theme, "encounters": encounters, "terrors": terrors}}
    return {**tables, "themes": themes}


def keyed_silver(adventure: Tables, tables: Tables) -> int:
    """Adds up the silver and treasure that an adventure's key places."""
    prices, silver = {key: each.get("price", 0) for key, each in tables["treasures"].items()}, 0
    for level in adventure["levels"]:
        silver += sum(prices.get(kind, 0) * level["map"].count(letter) for letter, kind in level.get("key", {}).items())
        for room in (*level.get("rooms", {}).values(), *level.get("corridors", {}).values()):
            silver += (
                room.get("treasure", 0)
                + room.get("hidden", 0)
                + sum(prices.get(kind, 0) for kind in (*room.get("items", ()), *room.get("hidden_items", ())))
            )
    return int(silver)


def _with_adventure(tables: Tables, hoard: float) -> Tables:
    """Puts the adventure's rooms, arrivals and debt in place of a delve's."""
    adventure, delve = tables["adventure"], tables["delve"]
    levels, theme = adventure["levels"], adventure.get("theme", "barrow")
    stocked = _DEBT_A_ROOM * sum(len(level.get("rooms", ())) for level in levels if level.get("stock"))
    matching = max(stocked, keyed_silver(adventure, tables) / hoard)
    rooms = {
        room_kind(depth, number): {
            "name": room.get("name", "A room"),
            "text": room.get("text", ""),
            "scenes": room.get("scenes", []),
        }
        for depth, level in enumerate(levels, 1)
        for number, room in level.get("rooms", {}).items()
    }
    terms = {
        "debt": adventure.get("debt") or max(1, round(matching / _ROUNDED_TO)) * _ROUNDED_TO,
        "hoard": hoard,
        "days": adventure.get("days", delve["days"]),
        "creditors": [adventure["creditor"]] if adventure.get("creditor") else delve["creditors"],
    }
    arrivals = [level.get("arrival", "") for level in levels]
    return merged(tables, {"rooms": rooms, "delve": terms, "themes": {theme: {"arrivals": arrivals}}})


def _without_replaced(installed: Tables, brought: Tables) -> Tables:
    """Returns the installed tables, less the entries whose ids a player's own have taken."""
    gone = {(kind, key) for kind, key in brought.get(REPLACED, ())}
    gone |= {(rare, key) for kind in ITEMS for key in brought.get(kind, ()) for rare in RARE_ITEMS if rare != kind}
    kept = {kind: without(installed[kind], {key for each, key in gone if each == kind}) for kind in dict(gone)}
    return {**installed, **kept}


def merge_content(installed: Tables, brought: Tables) -> Tables:
    """Returns all of a game's tables: the installed ones, with its packs and adventure merged in.

    An installed table may be `Entries`, and is changed only with `|` and `without`, which leave the rest of it unread.
    """
    installed = _without_replaced(installed, brought)
    brought = {kind: entries for kind, entries in brought.items() if kind != REPLACED}
    tables = _with_new_monsters_placed(merged(installed, brought), brought, installed)
    tables = with_story(tables, brought, installed)
    if "adventure" not in brought:
        return tables
    return _with_adventure(tables, brought.get("delve", {}).get("hoard", _ADVENTURE_HOARD))
