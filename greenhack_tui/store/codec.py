"""Events and states as JSON."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

from attrs import fields, has

from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Asked, Event, Record
from greenhack_tui.model import steps
from greenhack_tui.model.places import Level
from greenhack_tui.model.serializing import lenient_converter, strict_converter
from greenhack_tui.model.sites import Levels, Shelved
from greenhack_tui.model.state import State
from greenhack_tui.store.migrations import Fields, upgraded
from greenhack_tui.store.stored_types import classes_in

T = TypeVar("T")
_LEVELS = dict[str, Level]
_converter = strict_converter()
_COMPACT = json.JSONEncoder(separators=(",", ":"), default=_converter.unstructure, check_circular=False)
_card_converter = cache(lenient_converter)


def _tagged(step: steps.Step) -> list[Any]:
    return [type(step).__name__, _converter.unstructure(step)]


_converter.register_unstructure_hook_func(lambda kind: kind is steps.Step, _tagged)
# cattrs would write each item by its own class, and so with no tag.
_converter.register_unstructure_hook_func(
    lambda kind: kind == tuple[steps.Step, ...], lambda held: [*map(_tagged, held)]
)
_converter.register_structure_hook_func(
    lambda kind: kind is steps.Step, lambda data, _: _converter.structure(data[1], vars(steps)[data[0]])
)
_converter.register_unstructure_hook(Shelved, lambda shelved: _converter.unstructure(shelved.levels, Levels))
_converter.register_structure_hook(Shelved, lambda data, _: Shelved(lambda: _converter.structure(data, _LEVELS)))


def warm_up(*, to_read: bool = False) -> Iterator[None]:
    """Builds classes and looks up their hooks, one at each step, so that no key waits for a first use.

    Play writes a delve's events. A replay may read any, and a state.
    """
    chapters = ("play", "combat", "harm", "dungeon", "inventory", "encounters", "boasts", "magic")
    common = [each for chapter in chapters for each in EVENTS.values() if each.__module__.endswith(chapter)]
    hook_for = _converter.get_structure_hook if to_read else _converter.get_unstructure_hook
    done: set[type] = set()
    for root in (*common, State, *EVENTS.values()) if to_read else common:
        for kind in classes_in([root]) - done:
            hook_for(kind)
            for field in fields(kind) if has(kind) else ():
                hook_for(field.type)
            done.add(kind)
            yield


def shelved(text: Callable[[], str]) -> Shelved:
    """Returns a site's levels, to be parsed when they are first used."""
    return Shelved(lambda: loads(text(), _LEVELS))


def plain(value: object) -> Any:
    return _converter.unstructure(value)


def compact(data: object) -> str:
    return _COMPACT.encode(data)


def dumps(value: object) -> str:
    return compact(plain(value))


def dump_event(event: Event) -> str:
    """Returns the same as `dumps`, sooner: most of an event's fields need no converting. Steps need their tags."""
    return dumps(event) if isinstance(event, Asked) else compact(vars(event))


def loads(text: str, kind: type[T]) -> T:
    value: T = _converter.structure(json.loads(text), kind)
    return value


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
