"""Sets up cattrs to turn the model's values into plain data and back.

It uses `BaseConverter`, which compiles nothing. `Converter` is a little quicker for each value, but compiling its hooks
takes longer than all else in opening a save.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, get_origin

from attrs import fields_dict, has
from cattrs import BaseConverter, ForbiddenExtraKeysError

from greenhack_tui.model.dice import Dice

_fields_by_name = cache(fields_dict)


def _dice(text: object, _: type) -> Dice:
    if not isinstance(text, str):
        raise TypeError(f"{text!r} is not str")
    return Dice.parse(text)


def _is_a(collection: type) -> Callable[[Any], bool]:
    return lambda kind: isinstance(origin := get_origin(kind) or kind, type) and issubclass(origin, collection)


def lenient_converter() -> BaseConverter:
    """Returns a converter that ignores a key for which a class has no field."""
    converter = BaseConverter(detailed_validation=False)
    converter.register_structure_hook(Dice, _dice)
    converter.register_unstructure_hook(Dice, str)
    converter.register_unstructure_hook_func(_is_a(frozenset), sorted)
    # Left to itself, cattrs keeps a collection's class, which fails for a named tuple or a read-only mapping.
    converter.register_unstructure_hook_func(_is_a(tuple), lambda items: [*map(converter.unstructure, items)])
    converter.register_unstructure_hook_func(
        _is_a(Mapping), lambda mapping: {key: converter.unstructure(each) for key, each in mapping.items()}
    )
    return converter


def strict_converter() -> BaseConverter:
    """Returns a converter that refuses a key for which a class has no field."""
    converter = lenient_converter()

    def structure(data: Mapping[str, Any], kind: type) -> Any:
        if unknown := {*data}.difference(_fields_by_name(kind)):
            raise ForbiddenExtraKeysError("", kind, unknown)
        return converter.structure_attrs_fromdict(data, kind)

    converter.register_structure_hook_func(has, structure)
    return converter
