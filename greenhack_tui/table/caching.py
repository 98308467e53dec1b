"""Decorators that keep a function's result on the `Table` for as long as it stays true."""

from collections.abc import Callable
from functools import wraps
from inspect import CO_VARARGS
from typing import Any, Protocol, TypeVar, TypeVarTuple

from greenhack_tui.events.play import Change


class Caching(Protocol):
    caches: list[dict[object, Any]]


_Table = TypeVar("_Table", bound=Caching)
T = TypeVar("T")
Key = TypeVarTuple("Key")
_UNKNOWN = object()
_HP = int(Change.HP)


def cached_despite(change: Change) -> Callable[[Callable[[_Table, *Key], T]], Callable[[_Table, *Key], T]]:
    """Caches a function of the table and of hashable arguments, until an event changes more than `change`.

    The function must read nothing that `change` covers. `tests/test_caches.py` checks that.
    """
    level = int(change)

    def cached(work_out: Any) -> Any:
        def with_none(table: Caching) -> Any:
            known = table.caches[level]
            return known[kept] if kept in known else known.setdefault(kept, work_out(table))

        def with_one(table: Caching, argument: object) -> Any:
            known, key = table.caches[level], (kept, argument)
            if (result := known.get(key, _UNKNOWN)) is _UNKNOWN:
                result = known[key] = work_out(table, argument)
            return result

        def with_any(table: Caching, *arguments: object) -> Any:
            known, key = table.caches[level], (kept, *arguments)
            if (result := known.get(key, _UNKNOWN)) is _UNKNOWN:
                result = known[key] = work_out(table, *arguments)
            return result

        # A call with a fixed number of arguments takes half the time, and a key makes hundreds.
        code = work_out.__code__
        fixed: dict[int, Any] = {} if code.co_flags & CO_VARARGS else {1: with_none, 2: with_one}
        kept = wraps(work_out)(fixed.get(code.co_argcount, with_any))
        return kept

    return cached


def cached_while(
    facts: Callable[[_Table, *Key], object],
) -> Callable[[Callable[[_Table, *Key], T]], Callable[[_Table, *Key], T]]:
    """Caches a function despite turns and HP, for as long as `facts` returns the same.

    `facts` takes the same arguments, and must return all that the function reads of turns and HP.
    """

    def cached(work_out: Callable[[_Table, *Key], T]) -> Callable[[_Table, *Key], T]:
        @wraps(work_out)
        def kept(table: _Table, *arguments: *Key) -> T:
            known, key, now = table.caches[_HP], (kept, *arguments), facts(table, *arguments)
            last: tuple[object, T] | None = known.get(key)
            if last is None or last[0] != now:
                last = known[key] = now, work_out(table, *arguments)
            return last[1]

        return kept

    return cached


def until_next_event(work_out: Callable[[_Table, *Key], T]) -> Callable[[_Table, *Key], T]:
    """Caches a function of the table and of hashable arguments, until an event other than a roll."""
    return cached_despite(Change.DICE)(work_out)
