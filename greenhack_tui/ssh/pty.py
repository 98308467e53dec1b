"""A guest process and its pseudo-terminal, from the server's side."""

import asyncio
import os
import termios
from collections.abc import Callable, Mapping
from contextlib import suppress

from asyncssh import PTY_VERASE

from greenhack_tui.ssh import guest
from greenhack_tui.ssh.forks import FORKS
from greenhack_tui.ssh.limits import LARGEST

_GRACE_SECONDS = 2
_IUTF8 = 0x4000
"""The flag for UTF-8 input, which termios has only from Python 3.13."""


class Pty:
    def __init__(self, size: tuple[int, int], modes: Mapping[int, int], shown: Callable[[bytes], object]) -> None:
        self._loop, self._shown = asyncio.get_running_loop(), shown
        self._master, self._slave = os.openpty()
        self._open = True
        os.set_blocking(self._master, False)
        self._edit_lines_as(modes)
        self.resize(*size)
        self.resume()

    def _edit_lines_as(self, modes: Mapping[int, int]) -> None:
        """Has the terminal erase whole UTF-8 characters, with the client's erase key, for line mode."""
        settings = termios.tcgetattr(self._slave)
        settings[0] |= _IUTF8
        if 0 < (erase := modes.get(PTY_VERASE, 0)) < 128:
            settings[6][termios.VERASE] = erase
        termios.tcsetattr(self._slave, termios.TCSANOW, settings)

    async def run(self, visit: guest.Visit) -> int:
        """Runs the guest, and returns its status. If this is cancelled, the guest is gone before it ends."""
        process = FORKS.Process(target=guest.play, args=(os.ttyname(self._slave), visit))
        ended = asyncio.Event()
        try:
            process.start()
            if visit.tables:
                # Or the server would wait for ever on half a request from a guest that has died.
                visit.tables.close()
            self._loop.add_reader(process.sentinel, ended.set)
            await ended.wait()
            while self._read():
                pass
        finally:
            # The guest takes this as a hang-up, and closes its save.
            self._close()
            if process.pid:
                killing = self._loop.call_later(_GRACE_SECONDS, process.kill)
                await ended.wait()
                killing.cancel()
                self._loop.remove_reader(process.sentinel)
                process.join()
            # Not sooner: another player could be given this terminal's name before the guest had opened it.
            os.close(self._slave)
        return process.exitcode or 0

    def _close(self) -> None:
        self.pause()
        self._open = False
        os.close(self._master)

    def _read(self) -> bool:
        try:
            data = os.read(self._master, 1 << 16)
        except OSError:
            return False
        self._shown(data)
        return bool(data)

    def pause(self) -> None:
        """Stops reading the guest's output, so that the terminal fills and that guest alone waits."""
        if self._open:
            self._loop.remove_reader(self._master)

    def resume(self) -> None:
        if self._open:
            self._loop.add_reader(self._master, self._read)

    def type(self, keys: bytes) -> None:
        """Sends keys to the guest. As on any terminal, they are dropped once thousands are waiting."""
        if self._open:
            with suppress(OSError):
                os.write(self._master, keys)

    def resize(self, columns: int, rows: int) -> None:
        if self._open:
            termios.tcsetwinsize(self._master, (min(rows or 24, LARGEST[1]), min(columns or 80, LARGEST[0])))
