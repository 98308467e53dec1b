"""Makes features of locks and of the people and scenes on a map, and marks the items that a story turns on."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from greenhack_tui.model.content import ON_A_SQUARE
from greenhack_tui.model.content.gear import QUEST
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.words import capitalized, the

Tables = dict[str, Any]
_WARES = ("weapons", "ammo", "goods", "sundries")
ITEMS = (*_WARES, "treasures", "artifacts", "potions", "keys", "keepsakes", "fine_arms")
"""The kinds of item that a pack may add."""
_PERSON_GLYPH = "@ "


def texts_in(value: object, *names: str, wanted: bool = False) -> Iterator[str]:
    """Yields the text in every field of those names, at any depth. `wanted` is whether `value` is such a field's."""
    if isinstance(value, str) and wanted:
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from texts_in(each, *names, wanted=wanted)
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from texts_in(each, *names, wanted=name in names)


def _lettered(dungeon: Tables) -> list[str]:
    """Lists the ids in the keys of an adventure's maps, or of a drawn dungeon's."""
    return [kind for level in dungeon.get("levels", ()) for kind in level.get("key", {}).values()]


def _quest_items(brought: Tables, installed: Tables) -> set[str]:
    """Returns the keys, and each item that the story both asks for and provides. What any shop sells is not one."""
    story = [brought.get(kind) for kind in ("scenes", "endings", "locks", "features")]
    asked = set(texts_in(story, "take", "keys"))
    for conditions in texts_in(story, "when", "needs"):
        # The checker tells of a condition that cannot be read.
        with suppress(ValueError):
            asked |= {need.name for need in needs_in(conditions) if need.sort == "item"}
    provided = {
        *_lettered(brought.get("adventure", {})),
        *texts_in([story, brought.get("adventure")], "items", "hidden_items", "give", "gives", "pack", "hands"),
    }
    in_shops = {key for kind in _WARES for key in installed[kind]}
    return {*brought.get("keys", ()), *(asked & provided) - in_shops}


def _as_quest_item(item: Tables) -> Tables:
    """Takes away the item's price, so that it is in no hoard and tempts no thief, and makes it unbreakable."""
    if "light" in item:
        item = {**item, "light": {**item["light"], "fragile": False}}
    return {
        **item,
        "price": 0,
        "tags": [*(tag for tag in item.get("tags", ()) if tag not in ("fragile", QUEST)), QUEST],
    }


def _lock_feature(key: str, lock: Tables, tables: Tables) -> Tables:
    ways = []
    if keys := lock.get("keys"):
        names = {item: tables[kind][item].get("name", item) for kind in ITEMS for item in keys if item in tables[kind]}
        label = f"Unlock it with {the(names.get(keys[0], keys[0]).lower()) if len(keys) == 1 else f'{len(keys)} keys'}"
        needs = ", ".join(f"item:{each}" for each in keys)
        ways.append({"id": "unlock", "label": label, "needs": needs, "turns": 0, "done": "It fits."})
    if dc := lock.get("pick"):
        told = {"done": "The lock gives.", "failed": "The lock holds."}
        roll = {"test": "AGI", "dc": dc, "rolls": ["pick-lock"]}
        ways.append({"id": "pick", "label": "Pick the lock", "needs": "picks", **roll, **told})
    if dc := lock.get("force"):
        told = {"done": "It gives way, loudly.", "failed": "It holds, loudly."}
        roll = {"test": "STR", "dc": dc, "rolls": ["force"]}
        ways.append({"id": "force", "label": "Force it", "noisy": True, **roll, **told})
    return {
        "name": lock["name"],
        "glyph": lock.get("glyph", "[]"),
        "text": lock.get("text", "It is locked."),
        "blocks": True,
        "approaches": [{**way, "stays": True, "then": {"open": [key]}} for way in ways],
    }


def person_feature(key: str, person: Tables) -> Tables:
    text = f"{capitalized(person['name'])} is here. {person.get('text', '')}".strip()
    return {
        "name": person["name"],
        "glyph": _PERSON_GLYPH,
        "text": text,
        "scene": person.get("scene", ""),
        "person": key,
    }


def scene_feature(key: str, scene: Tables) -> Tables:
    """Returns the feature for a scene on a square. Its text is not the scene's, which is told when that is played."""
    name, blocks = scene["name"], scene.get("blocks", False)
    text = f"{capitalized(the(name))} {'bars the way' if blocks else 'is here'}."
    return {"name": name, "glyph": scene.get("glyph", "?!"), "text": text, "blocks": blocks, "scene": key}


def _table_of(key: str, tables: Tables) -> str:
    """Returns the first of `ON_A_SQUARE` that has the id in these tables, or an empty string."""
    headings = {"items": ITEMS, "features": ("features", "locks")}
    found = (kind for kind in ON_A_SQUARE for each in headings.get(kind, [kind]) if key in tables.get(each, ()))
    return next(found, "")


def _story_features(tables: Tables, brought: Tables) -> Tables:
    """Returns a feature for each lock, and for each person and scene that an adventure's key names."""
    features = {key: _lock_feature(key, lock, tables) for key, lock in tables["locks"].items()}
    for key in _lettered(brought.get("adventure", {})):
        table = _table_of(key, brought) or _table_of(key, tables)
        if table == "people":
            features[key] = person_feature(key, tables["people"][key])
        elif table == "scenes":
            features[key] = scene_feature(key, tables["scenes"][key])
    return features


def with_story(tables: Tables, brought: Tables, installed: Tables) -> Tables:
    """Returns the tables with the quest items marked, the story's features added, and `lettered` filled in."""
    quest = _quest_items(brought, installed)
    items = {
        kind: tables[kind] | {key: _as_quest_item(tables[kind][key]) for key in tables[kind] if key in quest}
        for kind in ITEMS
    }
    drawn = (brought.get("adventure", {}), *brought.get("dungeons", {}).values())
    lettered = {key: table for each in drawn for key in _lettered(each) if (table := _table_of(key, brought))}
    features = tables["features"] | _story_features(tables, brought)
    return {**tables, **items, "features": features, "lettered": lettered}
