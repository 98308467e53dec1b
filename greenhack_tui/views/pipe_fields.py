"""Marks the fields of a view that are for front ends and bots, and are not part of the pipe's documented JSON."""

from typing import Any

from attrs import Attribute

NOT_PIPED = {"piped": False}
"""Metadata for an attrs field."""


def is_piped(attribute: "Attribute[Any]", _value: object) -> bool:
    return bool(attribute.metadata.get("piped", True))
