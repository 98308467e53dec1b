"""One connection's game: what it may ask for, and when it is ended."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import AbstractAsyncContextManager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from time import monotonic
from typing import Protocol

import asyncssh

from greenhack_tui.front.hosted import Hosted
from greenhack_tui.model.errors import Refusal
from greenhack_tui.seating.limits import Allowance
from greenhack_tui.ssh.environment import checked_environment
from greenhack_tui.ssh.guest import Visit
from greenhack_tui.ssh.limits import BURST, BYTES_A_SECOND, Limits
from greenhack_tui.ssh.pty import Pty
from greenhack_tui.ssh.tables import Tables
from greenhack_tui.store.hall import PLAYING

_ALTERNATE_SCREEN = b"\x1b[?1049h"
_RESTORE = b"\x18\x1b[0m\x1b[?1000l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[<u\x1b[?7h\x1b[?1049l\x1b[?25h"
"""Resets the client's terminal, for a guest that was cut off before it could."""
_RESIZE_BYTES = 20
"""What a change of size counts as against the limit on input."""
log = logging.getLogger("greenhack")


class SessionHost(Protocol):
    """What a session needs of the server."""

    players: Path
    limits: Limits
    hosted: Hosted
    tables: Tables

    def spawn(self, work: Coroutine[None, None, None]) -> None: ...

    def seated(self, session: "Session") -> AbstractAsyncContextManager[None]: ...


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(self, server: SessionHost, player: str, on_playing: Callable[[bool], object]) -> None:
        """`on_playing` is called with True as the session starts, and with False as it ends."""
        self._server, self.player, self._on_playing = server, player, on_playing
        self._pty: Pty | None = None
        self._ahead = b""
        """Keys typed before the guest has a terminal."""
        self._input, self._heard = Allowance(BURST, BYTES_A_SECOND), monotonic()
        self._dismissed, self._why, self._drawn = asyncio.Event(), "", False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accepts a command, only so that it can be refused in words."""
        return True

    def session_started(self) -> None:
        self._on_playing(True)
        self._server.spawn(self._sit())

    def dismiss(self, why: str = "") -> None:
        self._why = self._why or why
        self._dismissed.set()

    async def _sit(self) -> None:
        status, channel = 1, self._channel
        try:
            if channel.get_command() is not None:
                raise Refusal("There is only the game here, and no commands. Connect with none.")
            if channel.get_terminal_type() is None:
                raise Refusal("The game needs a terminal. Connect with ssh -t.")
            async with self._server.seated(self):
                with self._server.tables.serving(self.player) as tables:
                    status = 1 if self._dismissed.is_set() else await self._play(tables)
        except Refusal as refusal:
            self._why = str(refusal)
        except OSError:
            log.exception("%s could not be seated", self.player)
            self._why = "The server cannot start a game just now."
        log.info("%s left. %s", self.player, self._why)
        if self._why:
            restore = _RESTORE if self._drawn else b""
            self._show(restore + f"\r\n{self._why}\r\n".encode())
        channel.exit(status)
        self._on_playing(False)

    async def _play(self, tables: Connection) -> int:
        server, channel = self._server, self._channel
        env, overrides = checked_environment(
            channel.get_terminal_type() or "", channel.get_environment_bytes(), channel.get_extra_info("client_version")
        )
        if channel.get_extra_info("username") == "plain":
            overrides["plain"] = True
        self._pty = Pty(channel.get_terminal_size()[:2], channel.get_terminal_modes(), self._show)
        self._pty.type(self._ahead)
        home = server.players / self.player
        visit = Visit(
            home, server.limits.quota, env, overrides, server.hosted, tables if server.limits.tables else None
        )
        playing = asyncio.create_task(self._pty.run(visit))
        waiting = asyncio.create_task(self._until_dismissed())
        await asyncio.wait((playing, waiting), return_when=asyncio.FIRST_COMPLETED)
        waiting.cancel()
        playing.cancel()
        with suppress(asyncio.CancelledError):
            status = await playing
            # It ended of itself, so the next visit starts at the lobby.
            (home / PLAYING).unlink(missing_ok=True)
            self._why = "The game was stopped. It is saved as it was last shown." if status < 0 else ""
            return int(bool(status))
        return 1

    async def _until_dismissed(self) -> None:
        minutes = self._server.limits.idle_minutes
        while (left := self._heard + minutes * 60 - monotonic()) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._dismissed.wait(), left)
                return
        waited = "a minute" if minutes == 1 else f"{minutes:g} minutes"
        self.dismiss(f"No key came for {waited}. Your game is saved.")

    def _show(self, data: bytes) -> None:
        self._drawn = self._drawn or _ALTERNATE_SCREEN in data
        if not self._channel.is_closing():
            self._channel.write(data)

    def _allowed(self, size: int) -> bool:
        if not self._input.spend(size):
            self.dismiss(f"Input came faster than {BYTES_A_SECOND} bytes a second. Your game is saved.")
        return not self._dismissed.is_set()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._allowed(len(data)):
            self._heard = monotonic()
            if self._pty:
                self._pty.type(data)
            else:
                self._ahead += data

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._allowed(_RESIZE_BYTES) and self._pty:
            self._pty.resize(width, height)

    def pause_writing(self) -> None:
        if self._pty:
            self._pty.pause()

    def resume_writing(self) -> None:
        if self._pty:
            self._pty.resume()

    def eof_received(self) -> bool:
        """Dismisses the player shortly. The channel stays open, so that the reason can still be sent."""
        asyncio.get_running_loop().call_later(1, self.dismiss, "Your input has ended. Your game is saved.")
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.dismiss()
