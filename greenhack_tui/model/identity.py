"""A cache key that spares hashing something large."""

from typing import Generic, Self, TypeVar

_Value = TypeVar("_Value")


class Same(int, Generic[_Value]):
    """An object's `id`, which matches only the very same object. It holds the object, so that no other takes its id."""

    value: _Value

    def __new__(cls, value: _Value) -> Self:
        same = int.__new__(cls, id(value))
        same.value = value
        return same
