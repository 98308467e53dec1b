"""Starts the front end that suits the terminal and the player."""

import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.replay import Replay
from greenhack_tui.game import Game
from greenhack_tui.model.errors import GreenhackError
from greenhack_tui.model.values import evolve

_DUMB = ("dumb", "unknown")


def launch(lobby: Lobby, opener: Callable[[], Game | Replay | None]) -> None:
    """With no game, at the title. Whatever goes wrong is raised as a sentence."""
    plain = lobby.settings.plain or os.environ.get("TERM", "").lower() in _DUMB
    if not (plain or (sys.stdin.isatty() and sys.stderr.isatty())):
        raise GreenhackError("The game needs a terminal, or --plain. Programs can play through `greenhack pipe`.")
    if sys.stderr.encoding != "utf-8":
        lobby.settings = evolve(lobby.settings, ascii=True)
    try:
        (_lines if plain else _screens)(lobby, opener())
    except GreenhackError:
        raise
    except Exception as error:
        raise GreenhackError(lobby.report(error)) from error


def _settle() -> None:
    gc.freeze()
    gc.enable()


def _screens(lobby: Lobby, game: Game | Replay | None) -> None:
    from greenhack_tui.tui.app import GreenhackApp

    app = GreenhackApp(lobby, game)
    _settle()
    app.play()


def _lines(lobby: Lobby, game: Game | Replay | None) -> None:
    from greenhack_tui.plain.session import Session
    from greenhack_tui.plain.teletype import Teletype

    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGHUP", "SIGTERM"):
        signal.signal(getattr(signal, name, signal.SIGTERM), signal.default_int_handler)
    _settle()
    # The terminal may be gone.
    with suppress(OSError, KeyboardInterrupt):
        Session(lobby, Teletype(sys.stdin, sys.stdout)).run(game)
