"""Events and states as JSON. Hooks are made as each class is first met, which keeps start-up short."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Event, Record
from greenhack_tui.model import steps
from greenhack_tui.model.places import Level
from greenhack_tui.model.serializing import strict_converter
from greenhack_tui.model.sites import Levels, Shelved
from greenhack_tui.model.state import State
from greenhack_tui.store.migrations import Fields, upgraded

T = TypeVar("T")
_LEVELS = dict[str, Level]
_COMPACT = json.JSONEncoder(separators=(",", ":"))
_converter = strict_converter()


# cattrs forgets the hooks that it has made whenever it makes one for a new kind of mapping, so they are kept here.
_reader: Callable[[Any], Callable[[Any, Any], Any]] = cache(_converter.get_structure_hook)
_writer: Callable[[Any], Callable[[Any], Any]] = cache(_converter.get_unstructure_hook)


@cache
def _step_writer(name: str) -> Callable[[Any], dict[str, Any]]:
    return make_dict_unstructure_fn(vars(steps)[name], _converter)


@cache
def _step_reader(name: str) -> Callable[[Any], steps.Step]:
    kind: type[steps.Step] = vars(steps)[name]
    read = make_dict_structure_fn(kind, _converter)
    return lambda fields: read(fields, kind)


_converter.register_unstructure_hook_func(
    lambda kind: kind is steps.Step, lambda step: [type(step).__name__, _step_writer(type(step).__name__)(step)]
)
_converter.register_structure_hook_func(lambda kind: kind is steps.Step, lambda data, _: _step_reader(data[0])(data[1]))


_converter.register_unstructure_hook(Shelved, lambda shelved: _converter.unstructure(shelved.levels, Levels))
_converter.register_structure_hook(Shelved, lambda data, _: Shelved(lambda: _converter.structure(data, _LEVELS)))


def warm_up(*, to_read: bool = False) -> Iterator[None]:
    """Builds classes and hooks, one at each step, so that no key waits for a first use.

    Play writes a delve's events. A replay may read any, and a level.
    """
    chapters = ("play", "combat", "harm", "dungeon", "inventory", "encounters", "boasts", "magic")
    common = [each for chapter in chapters for each in EVENTS.values() if each.__module__.endswith(chapter)]
    for kind in (State, Level, *common, *EVENTS.values()) if to_read else common:
        (_reader if to_read else _writer)(kind)
        yield
    for name, step in vars(steps).items():
        if isinstance(step, type) and issubclass(step, steps.Step) and step is not steps.Step:
            (_step_reader if to_read else _step_writer)(name)
            yield


def shelved(text: Callable[[], str]) -> Shelved:
    """Returns a site's levels, to be parsed when they are first used."""
    return Shelved(lambda: loads(text(), _LEVELS))


def plain(value: object) -> Any:
    return _writer(type(value))(value)


def compact(data: object) -> str:
    return _COMPACT.encode(data)


def dumps(value: object) -> str:
    return compact(plain(value))


def loads(text: str, kind: type[T]) -> T:
    value: T = _reader(kind)(json.loads(text), kind)
    return value


@cache
def _card_converter() -> Converter:
    converter = strict_converter()
    converter.forbid_extra_keys = False
    return converter


def load_card(data: Fields, kind: type[T], stored_format: int) -> T:
    """Upgrades a card's data and gives it its type, ignoring keys that this release does not know."""
    return _card_converter().structure(upgraded(stored_format, kind.__name__, data)[1], kind)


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
