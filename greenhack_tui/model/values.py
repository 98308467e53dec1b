"""Frozen value classes, written as with attrs: `frozen`, `field` and `evolve`.

The game has hundreds of such classes. attrs compiles several methods for each, and doing that for even those that a
first frame uses takes a tenth of the start. Here a class gets its methods when it is first used, and only `__init__` is
ever compiled. The functions of attrs that read a class, such as `fields` and `asdict`, work on these too.
"""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import count
from operator import attrgetter
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

__all__ = ["build", "evolve", "field", "fields_of", "frozen", "is_value_class", "maker"]

_NOT_GIVEN: Any = object()
_COMPILED_AFTER = 50
"""Instances. Compiling an `__init__` takes about as long as it saves on this many, and most classes have fewer."""


class Field(NamedTuple):
    """The arguments of `attrs.field` that a value class may use."""

    default: Any = _NOT_GIVEN
    factory: Callable[[], Any] | None = None
    eq: bool = True
    hash: bool | None = None
    repr: bool = True
    metadata: Mapping[str, Any] = MappingProxyType({})
    kw_only: bool = False
    type: Any = None


class _Options(NamedTuple):
    kw_only: bool
    eq: bool
    repr: bool


_PLAIN = Field()
_CLASSES: dict[type, _Options] = {}


def is_value_class(kind: object) -> bool:
    return kind in _CLASSES


@cache
def fields_of(kind: type) -> Mapping[str, Field]:
    """Returns a value class's fields in order, inherited ones first. Its defaults are taken off the class."""
    found: dict[str, Field] = {}
    for base in filter(is_value_class, kind.__bases__):
        found |= fields_of(base)
    written, kw_only = vars(kind), _CLASSES[kind].kw_only
    for name, annotation in kind.__annotations__.items():
        given = written.get(name, _PLAIN)
        if name in written:
            delattr(kind, name)
        found.pop(name, None)
        if isinstance(given, Field):
            found[name] = Field(*given[:-2], kw_only, annotation)
        elif type(given).__module__.startswith("attr."):
            raise TypeError(f"{kind.__name__}.{name} needs the `field` of model.values, not that of attrs")
        else:
            found[name] = Field(given, kw_only=kw_only, type=annotation)
    return found


@cache
def _completer(kind: type) -> Callable[[dict[str, Any]], dict[str, Any]]:
    """Returns a function that adds the defaults to some fields, and puts them all in order."""
    fields = fields_of(kind)
    defaults = {name: each.default for name, each in fields.items()}
    factories = {name: each.factory for name, each in fields.items() if each.factory}
    required = {name for name, default in defaults.items() if default is _NOT_GIVEN and name not in factories}

    def completed(given: dict[str, Any]) -> dict[str, Any]:
        whole = defaults | given
        if len(whole) != len(defaults):
            raise TypeError(f"{kind.__name__} has no field {', '.join(sorted(given.keys() - defaults.keys()))}")
        if not given.keys() >= required:
            raise TypeError(f"{kind.__name__} needs {', '.join(sorted(required - given.keys()))}")
        for name, factory in factories.items():
            if name not in given:
                whole[name] = factory()
        return whole

    return completed


@cache
def _compiled_init(kind: type) -> Any:
    """Compiles an `__init__` that takes the fields and stores them."""
    scope: dict[str, Any] = {"_store": object.__setattr__, "_NOT_GIVEN": _NOT_GIVEN}
    by_position, stored = ["self"], []
    by_keyword: list[str] = []
    for name, each in fields_of(kind).items():
        parameter, value = name, name
        if each.factory:
            scope[f"_new_{name}"] = each.factory
            parameter, value = f"{name}=_NOT_GIVEN", f"_new_{name}() if {name} is _NOT_GIVEN else {name}"
        elif each.default is not _NOT_GIVEN:
            scope[f"_default_{name}"] = each.default
            parameter = f"{name}=_default_{name}"
        (by_keyword if each.kw_only else by_position).append(parameter)
        stored.append(f"{name!r}: {value}")
    parameters = [*by_position, "*", *by_keyword] if by_keyword else by_position
    exec(f"def __init__({', '.join(parameters)}): _store(self, '__dict__', {{{', '.join(stored)}}})", scope)
    scope["__init__"].__qualname__ = f"{kind.__qualname__}.__init__"
    return scope["__init__"]


def _add_comparisons(kind: Any) -> None:
    """Gives a class `__eq__` and `__hash__`, which leave out the same fields as those of attrs."""
    fields = {name: each for name, each in fields_of(kind).items() if each.eq}
    compared = attrgetter("__class__", *fields)
    hashed = attrgetter("__class__", *(name for name, each in fields.items() if each.hash is not False))
    first = attrgetter(next(iter(fields), "__class__"))

    def equals(self: object, other: object) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        # The first field is often an id, which settles most comparisons.
        return first(self) == first(other) and compared(self) == compared(other)

    kind.__eq__, kind.__hash__ = equals, lambda self: hash(hashed(self))


def _repr(self: object) -> str:
    kind: type = next(filter(is_value_class, type(self).__mro__))
    shown = (f"{name}={getattr(self, name)!r}" for name, each in fields_of(kind).items() if each.repr)
    return f"{type(self).__name__}({', '.join(shown)})"


def _refuse_change(self: object, name: str, *_: object) -> None:
    raise AttributeError(f"{type(self).__name__} is frozen, so its {name} cannot be changed")


@cache
def _add_methods(kind: Any) -> None:
    """Gives a value class and its bases all their methods but `__init__`."""
    for base in filter(is_value_class, kind.__bases__):
        _add_methods(base)
    if _CLASSES[kind].eq:
        _add_comparisons(kind)
    if _CLASSES[kind].repr:
        kind.__repr__ = _repr
    kind.__match_args__ = tuple(name for name, each in fields_of(kind).items() if not each.kw_only)  # type: ignore[misc]
    kind.__setattr__ = kind.__delattr__ = _refuse_change


def build(kind: Any) -> None:
    """Finishes a value class now, so that no later use of it waits. Any other class is left alone."""
    if is_value_class(kind):
        _add_methods(kind)
        kind.__init__ = _compiled_init(kind)


def maker(kind: type) -> Callable[[dict[str, Any]], Any]:
    """Returns a function that does `kind(**fields)`, and needs nothing compiled."""
    _add_methods(kind)
    completed = _completer(kind)

    def make(fields: dict[str, Any]) -> Any:
        value: object = object.__new__(kind)
        object.__setattr__(value, "__dict__", completed(fields))
        return value

    return make


def _uncompiled_init(kind: Any) -> Any:
    """Returns the `__init__` that a class has until it has made enough instances to be worth compiling one."""
    made = count(1)

    def init(self: object, /, *by_position: object, **by_keyword: object) -> None:
        _add_methods(kind)
        given = dict(zip(kind.__match_args__, by_position, strict=False), **by_keyword)
        if len(given) != len(by_position) + len(by_keyword):
            raise TypeError(f"{kind.__name__} was given too many fields, or one twice")
        object.__setattr__(self, "__dict__", _completer(kind)(given))
        if next(made) >= _COMPILED_AFTER:
            build(kind)

    return init


class _AttrsFields:
    """Stands where attrs keeps a class's fields, and has attrs describe them when they are first asked for."""

    def __init__(self, kind: Any) -> None:
        self._kind = kind

    def __get__(self, instance: object, owner: type) -> Any:
        import attrs

        described = {
            name: attrs.field(**{key: value for key, value in each._asdict().items() if value is not _NOT_GIVEN})
            for name, each in fields_of(self._kind).items()
        }
        twin = attrs.make_class(self._kind.__name__, described, eq=False, repr=False)
        self._kind.__attrs_attrs__ = attrs.fields(twin)
        return self._kind.__attrs_attrs__


def _frozen(kind: Any = None, *, kw_only: bool = False, eq: bool = True, repr: bool = True) -> Any:
    if kind is None:
        return lambda kind: _frozen(kind, kw_only=kw_only, eq=eq, repr=repr)

    _CLASSES[kind] = _Options(kw_only, eq, repr)
    kind.__attrs_attrs__, kind.__init__ = _AttrsFields(kind), _uncompiled_init(kind)
    return kind


def _evolve(value: Any, /, **changes: Any) -> Any:
    """Copies the fields and skips `__init__`, which only stores them. A name that is no field is a TypeError."""
    kind: Any = type(value)
    names, fields = fields_of(kind), value.__dict__
    if len(fields) != len(names):
        # Anything more in the dict is a cached property, which may not hold for the copy.
        fields = {name: fields[name] for name in names}
    changed = fields | changes
    if len(changed) != len(names):
        raise TypeError(f"{kind.__name__} has no field {', '.join(sorted(changes.keys() - names.keys()))}")
    copy = object.__new__(kind)
    object.__setattr__(copy, "__dict__", changed)
    return copy


if TYPE_CHECKING:
    from attrs import evolve, field, frozen
else:
    evolve, field, frozen = _evolve, Field, _frozen
