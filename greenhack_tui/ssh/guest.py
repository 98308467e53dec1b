"""The process that a connection plays in. It is forked from one that has already loaded this module."""

import os
import signal
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple, NoReturn

from greenhack_tui.front.hosted import Hosted
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.game import Game
from greenhack_tui.launch import launch
from greenhack_tui.model.errors import GreenhackError
from greenhack_tui.ssh.directory import TABLES, ServerDirectory
from greenhack_tui.ssh.forks import end_with_the_server
from greenhack_tui.store.hall import Hall


class Visit(NamedTuple):
    """All that a guest's process is given."""

    home: Path
    quota: int
    env: Mapping[str, str]
    overrides: Mapping[str, object]
    hosted: Hosted
    tables: Connection | None
    """To the server, unless it has no tables."""


def play(terminal: str, visit: Visit) -> NoReturn:
    """Runs the game on this terminal, in the player's folder, and then ends the process."""
    status = 1
    try:
        for each in (signal.SIGQUIT, signal.SIGTSTP):
            signal.signal(each, signal.SIG_IGN)
        end_with_the_server()
        os.login_tty(os.open(terminal, os.O_RDWR))
        os.environ.clear()
        os.environ.update(visit.env)
        sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)  # type: ignore[misc]  # noqa: SIM115
        sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)  # type: ignore[misc]  # noqa: SIM115
        sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)  # type: ignore[misc]  # noqa: SIM115
        # Paths are relative from here on, so that no message names a folder of the host's.
        os.chdir(visit.home)
        directory = ServerDirectory(visit.tables, Path("..", "..", TABLES)) if visit.tables else None
        lobby = Lobby(Path(), visit.overrides, Hall(Path(".."), visit.home.name, visit.quota), directory, visit.hosted)
        threading.excepthook = lambda hook: hook.exc_value and lobby.report(hook.exc_value)
        launch(lobby, partial(_arrive, lobby))
        status = 0
    except GreenhackError as error:
        print(error, file=sys.stderr)
    finally:
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(status)


def _arrive(lobby: Lobby) -> Game | None:
    """Posts any score that a killed visit left unposted, and reopens an interrupted game."""
    lobby.post_scores()
    return lobby.interrupted()
