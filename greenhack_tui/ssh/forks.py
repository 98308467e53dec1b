"""The process that guests and tables' writers are forked from, which has already loaded the game."""

import multiprocessing
import os
import threading
from multiprocessing import forkserver

FORKS = multiprocessing.get_context("forkserver")


def prepare() -> None:
    """Starts that process, and waits for it to load."""
    # Textual reads its variables as it is imported, and they switch on tools that a guest must not have.
    for name in [name for name in os.environ if name.startswith(("TEXTUAL", "PYTHONWARNINGS"))]:
        del os.environ[name]
    FORKS.set_forkserver_preload(["greenhack_tui.ssh.preload"])
    forkserver.ensure_running()
    first = FORKS.Process()
    first.start()
    first.join()


def end_with_the_server() -> None:
    """Has this forked process end when the server ends, even if it is too busy to notice."""

    def wait() -> None:
        server = multiprocessing.parent_process()
        assert server
        server.join()
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
