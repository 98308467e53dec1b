"""The lock that keeps a save to one player."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path

from greenhack_tui.model.errors import SaveError


def lock_save(save: Path) -> ExitStack:
    """Locks the file beside a save, or refuses at once. Closing the result frees it, as the process's end does."""
    with ExitStack() as held:
        try:
            _lock(f"{save.resolve()}.lock", held)
        except (BlockingIOError, TimeoutError) as error:
            raise SaveError(f"{save} is being played in another terminal.") from error
        return held.pop_all()


if sys.platform == "win32":
    from filelock import FileLock

    def _lock(name: str, held: ExitStack) -> None:
        held.enter_context(FileLock(name, timeout=0))

else:
    import fcntl

    def _lock(name: str, held: ExitStack) -> None:
        # The same lock that filelock takes, without the time that importing it adds to every start.
        descriptor = os.open(name, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
        fcntl.flock(held.enter_context(os.fdopen(descriptor, "rb")), fcntl.LOCK_EX | fcntl.LOCK_NB)
