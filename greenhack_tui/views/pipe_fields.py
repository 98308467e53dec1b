"""Marks the fields of a view that are for front ends and bots, and are not part of the pipe's documented JSON."""

from functools import cache
from typing import Annotated, TypeVar, get_origin

from greenhack_tui.model.values import Value, fields

_Field = TypeVar("_Field")
NotPiped = Annotated[_Field, "not piped"]


@cache
def piped_fields(kind: type[Value]) -> list[str]:
    return [name for name, each in fields(kind).items() if get_origin(each.type) is not Annotated]
