"""The file of hints that a player has had. It is only ever added to, so nothing in it can be lost."""

from contextlib import suppress
from pathlib import Path

_MOST_READ = 100_000
"""Characters."""


def read(path: Path) -> set[str]:
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        return set(file.read(_MOST_READ).split())
    return set()


def add(path: Path, key: str) -> None:
    # A full disk must not stop play.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            # The last line may have no ending.
            file.write(f"\n{key}")
