"""Events and states as JSON."""

import json
from collections.abc import Callable, Mapping
from types import UnionType
from typing import Any, TypeVar, get_args

from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Asked, Event, Record
from greenhack_tui.model import steps
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.places import Level
from greenhack_tui.model.serializing import typed
from greenhack_tui.model.sites import Shelved
from greenhack_tui.model.state import State
from greenhack_tui.model.values import Value, asdict, evolve, fields, is_value
from greenhack_tui.store.migrations import Fields, upgraded

T = TypeVar("T")
HOLD_STEPS = (State, Asked)
"""The classes with a field of steps, `waiting`. Each step is stored with the name of its class."""


def _simpler(value: object) -> object:
    """Returns what to write for something that JSON has no form for."""
    if isinstance(value, Value):
        data = asdict(value)
        if type(value) in HOLD_STEPS:
            data["waiting"] = [(type(step).__name__, step) for step in data["waiting"]]
        return data
    if isinstance(value, Dice):
        return str(value)
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, Shelved):
        return value.levels
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A {type(value).__name__} cannot be stored")


_COMPACT = json.JSONEncoder(separators=(",", ":"), default=_simpler, check_circular=False)


def shelved(text: Callable[[], str]) -> Shelved:
    """Returns a site's levels, to be parsed when they are first used."""
    return Shelved(lambda: loads(text(), dict[str, Level]))


def dumps(value: object) -> str:
    return _COMPACT.encode(value)


def plain(value: object) -> Any:
    return json.loads(dumps(value))


def loads(text: str, kind: type[T]) -> T:
    data = json.loads(text)
    waiting = data.get("waiting") if kind in HOLD_STEPS else None
    value: Any = typed({**data, "waiting": ()} if waiting else data, kind)
    if waiting:
        value = evolve(value, waiting=tuple(typed(step, vars(steps)[name]) for name, step in waiting))
    loaded: T = value
    return loaded


def _known(data: Any, kind: Any) -> Any:
    """Returns the data of a `kind` without the keys, at any depth, that this release has no field for."""
    if is_value(kind) and isinstance(data, dict):
        return {name: _known(data[name], each.type) for name, each in fields(kind).items() if name in data}
    inner = next((each for each in get_args(kind) if is_value(each) or get_args(each)), None)
    if inner is None:
        return data
    if isinstance(kind, UnionType):
        return _known(data, inner)
    if isinstance(data, dict):
        return {key: _known(each, inner) for key, each in data.items()}
    return [_known(each, inner) for each in data] if isinstance(data, list) else data


def load_card(data: Fields, kind: type[T], stored_format: int) -> T:
    """Upgrades a card's data and gives it its type, ignoring keys that this release does not know."""
    card: T = typed(_known(upgraded(stored_format, kind.__name__, data)[1], kind), kind)
    return card


def load_event(name: str, text: str) -> Event:
    return loads(text, EVENTS[name])


def exported(record: Record) -> dict[str, Any]:
    event = record.event
    return {
        "seq": record.seq,
        "type": type(event).__name__,
        **plain(event),
        "action": record.action,
        "seen": record.seen,
    }
