"""The base of the game's immutable values, and ways to copy and inspect them."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, dataclass_transform

from msgspec import Struct, field, structs
from msgspec.structs import FieldInfo, asdict

if TYPE_CHECKING:
    # mypy checks the fields that are named in a call to this one.
    from dataclasses import replace as evolve
else:
    from msgspec.structs import replace as evolve

__all__ = ["Value", "asdict", "evolve", "field", "fields", "is_value"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """Compared and hashed by its class and fields. A class with a `cached_property` must say `dict=True`."""


def is_value(kind: Any) -> bool:
    """Whether a type is a class of values."""
    return isinstance(kind, type) and issubclass(kind, Value)


@cache
def fields(kind: type[Value]) -> Mapping[str, FieldInfo]:
    """Returns a class's fields by name, in order."""
    return {each.name: each for each in structs.fields(kind)}
