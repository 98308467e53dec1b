"""Turns the model's values into plain data and back, refusing what is not exactly the right shape.

Each type's reader and writer is a closure, made on first use from its annotation. cattrs would compile one for each
class, which is most of the time that it takes to open a save.
"""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from greenhack_tui.model import steps
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.sites import Levels, Shelved
from greenhack_tui.model.values import build, fields_of, is_value_class, maker

Convert = Callable[[Any], Any]
STEPS: Mapping[str, type[steps.Step]] = {
    name: kind for name, kind in vars(steps).items() if steps.Step in getattr(kind, "__mro__", ())[1:]
}
_SCALARS = (int, float, str, bool)
_prepared: set[tuple[type, bool]] = set()


def from_plain(data: object, kind: Any, *, ignores_unknown: bool = False) -> Any:
    """Gives plain data its type. Data of another shape is a KeyError, a TypeError or a ValueError."""
    return _reader(kind, ignores_unknown)(data)


def to_plain(value: object) -> Any:
    """Returns a value as data that JSON can hold."""
    kind: type = type(value)
    write = _writer(kind)
    return write(value) if write else value


def prepare(kind: Any, *, to_read: bool) -> None:
    """Does now what the first writing or reading of this type would, and of every type within it."""
    if is_value_class(kind) and (kind, to_read) not in _prepared:
        _prepared.add((kind, to_read))
        build(kind)
        if to_read:
            _value_reader(kind, False)
        else:
            _field_writers(kind)
        for each in fields_of(kind).values():
            prepare(each.type, to_read=to_read)
    for part in get_args(kind):
        prepare(part, to_read=to_read)


def _optional_of(kind: Any) -> Any:
    """Returns the `X` of `X | None`, or None for any other type."""
    if get_origin(kind) in (Union, UnionType) and get_args(kind)[1:] == (NoneType,):
        return get_args(kind)[0]
    return None


def _exactly(kind: type, data: Any) -> Any:
    if type(data) is not kind and not (kind is float and type(data) is int):
        raise TypeError(f"{data!r} is not {kind.__name__}")
    return data


def _as_list(data: Any) -> Any:
    if not isinstance(data, (list, tuple)):
        raise TypeError(f"{data!r} is not a list")
    return data


def _as_table(data: Any) -> Any:
    if not isinstance(data, (dict, Mapping)):
        raise TypeError(f"{data!r} is not a table")
    return data


def _read_step(data: Any) -> Any:
    name, fields = _as_list(data)
    return from_plain(fields, STEPS[name])


@cache
def _value_reader(kind: type, ignores_unknown: bool) -> Convert:
    readers, make = {name: _reader(each.type, ignores_unknown) for name, each in fields_of(kind).items()}, maker(kind)

    def read(data: Any) -> Any:
        given = {name: readers[name](each) for name, each in _as_table(data).items() if name in readers}
        if len(given) != len(data) and not ignores_unknown:
            raise ValueError(f"{kind.__name__} has no field {', '.join(sorted(data.keys() - given.keys()))}")
        return make(given)

    return read


def _collection_reader(kind: Any, ignores_unknown: bool) -> Convert:
    origin, parts = get_origin(kind), [_reader(each, ignores_unknown) for each in get_args(kind) if each is not ...]
    if origin in (dict, Mapping):
        read_key, read = parts
        return lambda data: {read_key(key): read(each) for key, each in _as_table(data).items()}
    if origin is frozenset or (origin is tuple and ... in get_args(kind)):
        return lambda data: origin(map(parts[0], _as_list(data)))
    if origin is tuple:
        return lambda data: tuple([read(each) for read, each in zip(parts, _as_list(data), strict=True)])
    raise TypeError(f"{kind} cannot be read from plain data")


@cache
def _reader(kind: Any, ignores_unknown: bool) -> Convert:
    if kind in _SCALARS:
        return partial(_exactly, kind)
    if kind is Dice:
        return lambda data: Dice.parse(_exactly(str, data))
    if kind is steps.Step:
        return _read_step
    if kind is Shelved:
        return lambda data: Shelved(lambda: from_plain(data, Levels))
    if is_value_class(kind):
        # Made only if there is such a value to read.
        return lambda data: _value_reader(kind, ignores_unknown)(data)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind
    if inner := _optional_of(kind):
        read = _reader(inner, ignores_unknown)
        return lambda data: None if data is None else read(data)
    return _collection_reader(kind, ignores_unknown)


def _write_step(step: steps.Step) -> Any:
    return [type(step).__name__, _write_value(type(step), step)]


@cache
def _field_writers(kind: type) -> Mapping[str, Convert | None]:
    return {name: _writer(each.type) for name, each in fields_of(kind).items()}


def _write_value(kind: type, value: object) -> Any:
    held = value.__dict__
    return {name: write(held[name]) if write else held[name] for name, write in _field_writers(kind).items()}


def _collection_writer(kind: Any) -> Convert | None:
    # A bare `dict` or `tuple` is taken to hold plain data.
    origin, parts = get_origin(kind) or kind, [_writer(each) for each in get_args(kind) if each is not ...]
    write = parts[-1] if parts else None
    if origin in (dict, Mapping):
        return (lambda value: {key: write(each) for key, each in value.items()}) if write else dict
    if origin is frozenset:
        return (lambda value: sorted(map(write, value))) if write else sorted
    if origin is not tuple:
        raise TypeError(f"{kind} cannot be written as plain data")
    if not any(parts):
        return None
    if write and ... in get_args(kind):
        return lambda value: list(map(write, value))
    return lambda value: [part(each) if part else each for part, each in zip(parts, value, strict=True)]


@cache
def _writer(kind: Any) -> Convert | None:
    """Returns None for a type that JSON holds as it is, such as an enum of strings or a tuple of numbers."""
    if kind is NoneType or (isinstance(kind, type) and issubclass(kind, _SCALARS)):
        return None
    if kind is Dice:
        return str
    if kind is steps.Step:
        return _write_step
    if kind is Shelved:
        return lambda shelved: {place: to_plain(level) for place, level in shelved.levels.items()}
    if is_value_class(kind):
        return partial(_write_value, kind)
    if inner := _optional_of(kind):
        write = _writer(inner)
        return (lambda value: None if value is None else write(value)) if write else None
    return _collection_writer(kind)
