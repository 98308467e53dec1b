"""Gives plain data the model's types."""

from typing import Any

import msgspec

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.places import Level
from greenhack_tui.model.sites import Shelved


def _from_plain(kind: type, data: Any) -> object:
    """Makes one of the two classes that msgspec does not know."""
    if kind is Shelved:
        return Shelved(lambda: typed(data, dict[str, Level]))
    if not isinstance(data, str):
        raise TypeError(f"Expected dice, got `{type(data).__name__}`")
    return Dice.parse(data)


def typed(data: object, kind: Any) -> Any:
    """Returns data from JSON or TOML as a `kind`. Raises `ValueError` if it does not fit, or has an unknown key."""
    try:
        return msgspec.convert(data, kind, dec_hook=_from_plain, str_keys=True)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from error


def prepare(kind: Any) -> None:
    """Has msgspec work out a class's types now, and not when one is first read."""
    msgspec.json.Decoder(kind)
