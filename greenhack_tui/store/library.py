"""A player's folder, and the saved games in it."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.values import Value
from greenhack_tui.store.connecting import has_journal
from greenhack_tui.store.log import Summary
from greenhack_tui.store.reading import reading
from greenhack_tui.store.schema import SUFFIX


class Saved(Value):
    path: Path
    played: float
    summary: Summary | None
    fault: str = ""


def home_folder() -> Path:
    if home := os.environ.get("GREENHACK_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("greenhack", appauthor=False)


def replace_file(path: Path, text: str) -> None:
    """Writes a file atomically, so that a reader or a kill finds the old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def is_there(path: Path) -> bool:
    """Whether anything is at the path. False too if it cannot be looked at; opening it then says why."""
    return os.path.lexists(path)


def set_aside(path: Path) -> Path:
    """Renames a file that cannot be read, and returns its new path."""
    names = (path.with_name(f"{path.name}.unread-{number}") for number in count(1))
    return path.rename(next(name for name in names if not is_there(name)))


def files_of(save: Path) -> list[Path]:
    """Lists a save's file, and the journal and index beside it, as far as they exist."""
    return [each for each in (save, Path(f"{save}-wal"), Path(f"{save}-shm")) if each.exists()]


def new_save_path(folder: Path, mode: Mode = Mode.DELVE) -> Path:
    """Claims a name that no game has had, by making its lock file: two games started at once get two."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            path = folder / f"{mode}-{number}{SUFFIX}"
            if not (path.exists() or has_journal(path)):
                try:
                    Path(f"{path}.lock").touch(exist_ok=False)
                except FileExistsError:
                    continue
                return path
    except OSError as error:
        raise SaveError(f"Games cannot be saved in {folder}: {error.strerror}.") from error
    raise AssertionError("count() does not end")


def saved_game(path: Path) -> Saved:
    played = 0.0
    with suppress(OSError):
        # After a kill the newest commits may be only in the journal.
        files = [each.stat() for each in files_of(path) if not each.name.endswith("-shm")]
        played = max((stat.st_mtime for stat in files if stat.st_size), default=0)
    try:
        with reading(path) as reader:
            return Saved(path, played, reader.summary())
    except SaveError as error:
        return Saved(path, played, None, str(error))


def saved_games(folder: Path) -> list[Saved]:
    """Lists the saves in a folder, most recently played first."""
    return sorted(map(saved_game, folder.glob(f"*{SUFFIX}")), key=lambda saved: -saved.played)
