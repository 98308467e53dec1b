"""The shapes of stored values, read from their annotations."""

import zlib
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache
from inspect import get_annotations
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from greenhack_tui.model import steps
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.sites import Levels, Shelved
from greenhack_tui.model.state import State

_SCALARS = (int, float, str, bool, NoneType, Dice)


def spelt(kind: Any) -> str:
    """Writes a type as text that is the same on every Python, and wherever a class is moved to."""
    origin, inner = get_origin(kind), [spelt(each) for each in get_args(kind)]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin:
        return f"{origin.__name__}[{', '.join(inner)}]"
    return {NoneType: "None", ...: "..."}.get(kind) or str(kind.__name__)


@cache
def parts_of(kind: type) -> Mapping[str, Any]:
    """A class's fields with their types, an enum's values, or the tags of the steps."""
    if kind is steps.Step:
        return {name: each for name, each in vars(steps).items() if kind in getattr(each, "__mro__", ())[1:]}
    if issubclass(kind, Enum):
        return {str(each.value): type(each.value) for each in kind}
    if kind is Shelved:
        return {"levels": Levels}
    return {name: part for base in reversed(kind.__mro__[:-1]) for name, part in get_annotations(base).items()}


def classes_in(roots: Iterable[Any]) -> set[type]:
    found: set[type] = set()
    waiting = list(roots)
    while waiting:
        if get_origin(kind := waiting.pop()):
            waiting += get_args(kind)
        elif isinstance(kind, type) and kind not in _SCALARS and kind not in found:
            found.add(kind)
            waiting += parts_of(kind).values()
    return found


@cache
def fingerprint(root: type = State) -> str:
    lines = (
        f"{kind.__name__}.{name}: {spelt(part)}" for kind in classes_in([root]) for name, part in parts_of(kind).items()
    )
    text = "\n".join(sorted(lines))
    return f"{zlib.crc32(text.encode()):08x}"
