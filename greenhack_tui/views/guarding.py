"""Keeps a bug in showing a game from stopping it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

OnBug = Callable[[Exception], str] | None
"""Reports a bug, and returns a sentence that says so. With none, the bug is raised."""


@contextmanager
def guarded(on_bug: OnBug, tell: Callable[[str], object] | None = None) -> Iterator[None]:
    """Catches an exception in the block and reports it to `on_bug`. `tell` is given the report's sentence."""
    try:
        yield
    except Exception as error:
        if not on_bug:
            raise
        sentence = on_bug(error)
        if tell:
            tell(sentence)
