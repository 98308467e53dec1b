"""`attrs.frozen`, put off until a class is first used; and a quicker `attrs.evolve` for such classes.

attrs compiles several methods for each class. The game has hundreds, most of which no first frame needs, and compiling
them all would take a quarter of its start. Only `__init__` is compiled: the other methods read the fields by name.
"""

from operator import attrgetter
from typing import TYPE_CHECKING, Any

import attrs
from attrs import field

__all__ = ["evolve", "field", "frozen"]


def _add_comparisons(kind: Any) -> None:
    """Gives a built class `__eq__` and `__hash__`, which leave out the same fields as those of attrs."""
    fields = [each for each in attrs.fields(kind) if each.eq]
    compared = attrgetter("__class__", *(each.name for each in fields))
    hashed = attrgetter("__class__", *(each.name for each in fields if each.hash is not False))
    first = attrgetter(fields[0].name if fields else "__class__")

    def equals(self: object, other: object) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        # The first field is often an id, which settles most comparisons.
        return first(self) == first(other) and compared(self) == compared(other)

    kind.__eq__, kind.__hash__ = equals, lambda self: hash(hashed(self))


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in attrs.fields(type(self)) if each.repr)
    return f"{type(self).__name__}({', '.join(shown)})"


class _Fields:
    """Stands where attrs keeps a class's fields, so that asking for them builds it."""

    def __init__(self, kind: type, options: dict[str, Any]) -> None:
        self._kind, self._options = kind, options

    def __get__(self, instance: object, owner: type) -> Any:
        kind: Any = self._kind
        del kind.__attrs_attrs__, kind.__init__
        for base in kind.__bases__:
            attrs.has(base)
        options: dict[str, Any] = {**self._options, "eq": False, "repr": False}
        attrs.frozen(kind, slots=False, **options)
        if self._options.get("eq", True):
            _add_comparisons(kind)
        if self._options.get("repr", True):
            kind.__repr__ = _repr
        return kind.__attrs_attrs__


def _frozen(kind: Any = None, **options: Any) -> Any:
    if kind is None:
        return lambda kind: _frozen(kind, **options)

    def first_init(self: object, *args: object, **kwargs: object) -> None:
        attrs.fields(kind)
        kind.__init__(self, *args, **kwargs)

    kind.__attrs_attrs__, kind.__init__ = _Fields(kind, options), first_init
    return kind


def _evolve(value: Any, /, **changes: Any) -> Any:
    """Copies the fields and skips `__init__`, which only stores them. A name that is no field is a TypeError."""
    kind = type(value)
    names, fields = kind.__attrs_attrs__, value.__dict__
    if len(fields) != len(names):
        # Anything more in the dict is a cached property, which may not hold for the copy.
        fields = {each.name: fields[each.name] for each in names}
    # Unlike `|`, this gives a dict with keys of its own, whose fields Python reads four times as fast.
    changed = {**fields, **changes}
    if len(changed) != len(names):
        unknown = changes.keys() - {each.name for each in names}
        raise TypeError(f"{kind.__name__} has no field {', '.join(sorted(unknown))}")
    copy = object.__new__(kind)
    object.__setattr__(copy, "__dict__", changed)
    return copy


if TYPE_CHECKING:
    from attrs import evolve, frozen
else:
    evolve, frozen = _evolve, _frozen
