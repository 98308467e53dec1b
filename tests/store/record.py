"""What a save format is: the shape of all that is stored, and the content ids that it may name."""

import json
from pathlib import Path
from typing import get_args

from greenhack_tui.content_packs.headings import CHANGED_ONLY, OPEN
from greenhack_tui.events import EVENTS
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.gear import ItemKind
from greenhack_tui.model.values import Value, asdict, fields, is_value
from greenhack_tui.store import codec
from greenhack_tui.store.hall import Card
from greenhack_tui.store.log import Summary
from greenhack_tui.store.stored_types import classes_in, parts_of, spelt
from greenhack_tui.store.table_card import TableCard

SAVES = Path(__file__).parents[2] / "saves"
CARDS = {kind.__name__: kind for kind in (Summary, TableCard, *get_args(Card))}
BROUGHT = {kind: parts_of(Content)[kind] for kind in (*OPEN, *CHANGED_ONLY, "adventure")}
"""A player's packs are kept in the game's GameSetUp, as tables of these types."""
_WORDING = ("lines", "chronicle", "saga")
"""An event whose line has gone is told by a more general one, or not at all."""


def _defaults(kind):
    optional = (each for each in fields(kind).values() if not each.required)
    return {each.name: each.default_factory() if callable(each.default_factory) else each.default for each in optional}


def _brief(value):
    """Without the fields that are at their own defaults, so that a new one changes no other line."""
    if isinstance(value, Value):
        defaults = _defaults(type(value))
        return {
            name: _brief(each) for name, each in asdict(value).items() if name not in defaults or each != defaults[name]
        }
    return [_brief(each) for each in value] if isinstance(value, tuple) else codec.plain(value)


def _shape(kind):
    if not (is_value(kind) and fields(kind)):
        # An enum's values and the steps' tags are alternatives: an old save need not have a new one.
        return {name: f"{spelt(part)} = one of" for name, part in parts_of(kind).items()}
    defaults = _defaults(kind)
    return {
        name: spelt(part) + (f" = {json.dumps(_brief(defaults[name]))}".replace('"', "'") if name in defaults else "")
        for name, part in parts_of(kind).items()
    }


def _values(roots):
    kinds = classes_in(roots)
    names = [kind.__name__ for kind in kinds]
    assert len(set(names)) == len(names), f"Stored classes share a name: {[n for n in names if names.count(n) > 1]}"
    return {kind.__name__: _shape(kind) for kind in kinds}


def shapes(events=EVENTS, cards=CARDS, brought=BROUGHT):
    return {
        "events": {name: _shape(kind) for name, kind in events.items()},
        "cards": {name: _shape(kind) for name, kind in cards.items()},
        "values": _values(part for kind in (*events.values(), *cards.values()) for part in parts_of(kind).values()),
        "packs": {kind: f"{spelt(part)} = one of" for kind, part in brought.items()},
        "pack values": _values(brought.values()),
    }


def ids(content):
    """An item is stored by its id alone, so it may move from one table of items to another."""
    tables = {kind: getattr(content, kind) for kind, part in parts_of(Content).items() if get_args(part)[:1] == (str,)}
    kinds = {kind: table for kind, table in tables.items() if ItemKind not in get_args(parts_of(Content)[kind])}
    return {kind: sorted(table) for kind, table in (kinds | {"items": content.items}).items() if kind not in _WORDING}


def read(folder):
    return {part: json.loads((folder / f"{part}.json").read_text(encoding="utf-8")) for part in ("shapes", "ids")}


def write(folder, record):
    for part, data in record.items():
        (folder / f"{part}.json").write_text(json.dumps(data, indent=1, sort_keys=True) + "\n", encoding="utf-8")


def describe(content):
    return {"shapes": shapes(), "ids": ids(content)}
