"""Keeps a bug in showing a game from stopping it."""

from collections.abc import Callable

OnBug = Callable[[Exception], str] | None
"""Reports a bug, and returns a sentence that says so. With none, the bug is raised."""


class guarded:
    """Catches an exception in the block and reports it to `on_bug`. `tell` is given the report's sentence."""

    def __init__(self, on_bug: OnBug, tell: Callable[[str], object] | None = None) -> None:
        self._on_bug, self._tell = on_bug, tell

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not (self._on_bug and isinstance(error, Exception)):
            return False
        sentence = self._on_bug(error)
        if self._tell:
            self._tell(sentence)
        return True
