"""Events and states as JSON."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Event, Record
from greenhack_tui.model.serializing import STEPS, from_plain, prepare, to_plain
from greenhack_tui.model.sites import Levels, Shelved
from greenhack_tui.model.state import State
from greenhack_tui.store.migrations import Fields, upgraded

T = TypeVar("T")
_COMPACT = json.JSONEncoder(separators=(",", ":"))


def warm_up(*, to_read: bool = False) -> Iterator[None]:
    """Builds classes and their writers or readers, one at each step, so that no key waits for a first use.

    Play writes a delve's events. A replay may read any, and a state.
    """
    chapters = ("play", "combat", "harm", "dungeon", "inventory", "encounters", "boasts", "magic")
    common = [each for chapter in chapters for each in EVENTS.values() if each.__module__.endswith(chapter)]
    for kind in (*common, *STEPS.values(), *((State, *EVENTS.values()) if to_read else ())):
        prepare(kind, to_read=to_read)
        yield


def shelved(text: Callable[[], str]) -> Shelved:
    """Returns a site's levels, to be parsed when they are first used."""
    return Shelved(lambda: from_plain(json.loads(text()), Levels))


def compact(data: object) -> str:
    return _COMPACT.encode(data)


def dumps(value: object) -> str:
    return compact(to_plain(value))


def loads(text: str, kind: type[T]) -> T:
    value: T = from_plain(json.loads(text), kind)
    return value


def load_card(data: Fields, kind: type[T], stored_format: int) -> T:
    """Upgrades a card's data and gives it its type, ignoring keys that this release does not know."""
    card: T = from_plain(upgraded(stored_format, kind.__name__, data)[1], kind, ignores_unknown=True)
    return card


def load_event(name: str, text: str) -> Event:
    return loads(text, EVENTS[name])


def exported(record: Record) -> dict[str, Any]:
    event = record.event
    return {
        "seq": record.seq,
        "type": type(event).__name__,
        **to_plain(event),
        "action": record.action,
        "seen": record.seen,
    }
