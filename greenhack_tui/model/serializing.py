"""Turns the model's values into plain data and back, refusing what is not exactly the right shape."""

from typing import Any

from cattrs import Converter

from greenhack_tui.model.dice import Dice


def _exactly(value: Any, kind: type) -> Any:
    # Left to itself, cattrs turns 1.9 into 1 and None into "None".
    if type(value) is not kind and not (kind is float and type(value) is int):
        raise TypeError(f"{value!r} is not {kind.__name__}")
    return value


def strict_converter() -> Converter:
    converter = Converter(
        forbid_extra_keys=True, detailed_validation=False, unstruct_collection_overrides={frozenset: sorted}
    )
    converter.register_structure_hook_func(lambda kind: kind in (int, str, bool, float), _exactly)
    converter.register_structure_hook(Dice, lambda text, _: Dice.parse(_exactly(text, str)))
    converter.register_unstructure_hook(Dice, str)
    return converter
