"""How a guest's process reaches tables: it asks the server, which knows whose key it serves."""

import select
import socket
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle
from pathlib import Path
from typing import Any, NamedTuple

from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from greenhack_tui.seating.client import Wire
from greenhack_tui.store import codec

TABLES = "tables"
"""The folder that holds them, beside that of the players."""


class Mine(NamedTuple):
    """Asks for the ids of the player's tables."""


class Open(NamedTuple):
    mode: Mode
    setup: str
    """As JSON."""
    after: str


class Join(NamedTuple):
    code: str


class Sit(NamedTuple):
    table: str


class SocketWire:
    def __init__(self, connected: socket.socket) -> None:
        self._socket, self._read = connected, b""

    def write(self, data: bytes) -> None:
        try:
            self._socket.sendall(data)
        except OSError as error:
            raise EOFError from error

    def read_line(self, seconds: float) -> bytes | None:
        while b"\n" not in self._read:
            if not select.select([self._socket], [], [], seconds)[0]:
                return None
            try:
                data = self._socket.recv(1 << 18)
            except OSError as error:
                raise EOFError from error
            if not data:
                raise EOFError
            self._read += data
        line, _, self._read = self._read.partition(b"\n")
        return line

    def fileno(self) -> int:
        return self._socket.fileno()

    def close(self) -> None:
        self._socket.close()


class ServerDirectory:
    def __init__(self, server: Connection, folder: Path) -> None:
        self._server, self.folder = server, folder

    def _ask(self, request: Mine | Open | Join | Sit) -> Any:
        self._server.send(request)
        if isinstance(answer := self._server.recv(), Refusal):
            raise answer
        return answer

    def _connect(self, request: Open | Join | Sit) -> tuple[str, Wire]:
        table = self._ask(request)
        return table, SocketWire(socket.socket(fileno=recv_handle(self._server)))

    def mine(self) -> list[str]:
        return list(self._ask(Mine()))

    def open(self, mode: Mode, setup: Setup, after: str = "") -> tuple[str, Wire]:
        return self._connect(Open(mode, codec.dumps(setup), after))

    def join(self, code: str) -> tuple[str, Wire]:
        return self._connect(Join(code))

    def sit(self, table: str) -> tuple[str, Wire]:
        return self._connect(Sit(table))
