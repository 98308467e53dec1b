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
_LAST_OUTPUT_SECONDS = 1
"""How long the terminal has to take the remaining output, after a signal to end."""
_COERCED = ("C.UTF-8", "C.utf8", "UTF-8")
"""What Python puts in LC_CTYPE when it starts in the C locale."""


def lacks_unicode(locale: str) -> bool:
    """Whether a locale's name says that it is not UTF-8."""
    locale = locale.lower()
    return locale in ("c", "posix") or ("." in locale and "utf" not in locale)


def _locale() -> str:
    """Returns the name of the locale that the player set, or nothing."""
    ctype = os.environ.get("LC_CTYPE", "")
    if sys.flags.utf8_mode and ctype in _COERCED:
        ctype = ""
    return os.environ.get("LC_ALL") or ctype or os.environ.get("LANG", "")


def launch(lobby: Lobby, opener: Callable[[], Game | Replay | None]) -> None:
    """Runs a front end on what `opener` returns, or at the title. Any failure is raised as a `GreenhackError`."""
    plain = lobby.settings.plain or os.environ.get("TERM", "").lower() in _DUMB
    if not (plain or (sys.stdin.isatty() and sys.stderr.isatty())):
        raise GreenhackError("The game needs a terminal, or --plain. Programs can play through `greenhack pipe`.")
    if sys.stderr.encoding != "utf-8" or lacks_unicode(_locale()):
        lobby.settings = evolve(lobby.settings, ascii=True)
    try:
        run = _run_line_mode if plain else _run_screens
        run(lobby, opener())
    except GreenhackError:
        raise
    except Exception as error:
        raise GreenhackError(lobby.report(error)) from error


def _resume_collecting() -> None:
    """Turns garbage collection back on, exempting what start-up made."""
    gc.freeze()
    gc.enable()


def _discard_output(*_: object) -> None:
    """Sends output nowhere, the write that this signal has interrupted included."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    # By number, since Textual replaces sys.stdout and sys.stderr.
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def _end_on_signals(end: Callable[[], object]) -> None:
    """Has a hang-up or a request to stop call `end`, even while a terminal that does not read blocks a write."""
    if sys.platform == "win32":
        return
    endings = signal.SIGHUP, signal.SIGTERM, signal.SIGINT

    def ending(*_: object) -> None:
        # A second signal must not interrupt the closing of the save.
        for each in endings:
            signal.signal(each, lambda *_: None)
        signal.signal(signal.SIGALRM, _discard_output)
        signal.alarm(_LAST_OUTPUT_SECONDS)
        end()

    for each in endings:
        signal.signal(each, ending)


def _interrupt() -> None:
    raise KeyboardInterrupt


def _run_screens(lobby: Lobby, game: Game | Replay | None) -> None:
    from greenhack_tui.tui.app import GreenhackApp

    app = GreenhackApp(lobby, game)
    _end_on_signals(app.leave)
    _resume_collecting()
    app.play()


def _run_line_mode(lobby: Lobby, game: Game | Replay | None) -> None:
    from greenhack_tui.plain.session import Session
    from greenhack_tui.plain.teletype import Teletype

    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    _end_on_signals(_interrupt)
    _resume_collecting()
    with suppress(EOFError, KeyboardInterrupt):
        Session(lobby, Teletype(sys.stdin, sys.stdout)).run(game)
