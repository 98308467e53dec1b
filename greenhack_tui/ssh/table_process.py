"""The process that a table's writer runs in, for as long as any of its players is connected."""

import asyncio
import os
import signal
import socket
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle
from pathlib import Path
from typing import NamedTuple, NoReturn

from filelock import FileLock, Timeout

from greenhack_tui.game import Game
from greenhack_tui.model.errors import GreenhackError, SaveError
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from greenhack_tui.seating.messages import Dismissed, decode, encode
from greenhack_tui.seating.writer import Writer
from greenhack_tui.ssh.forks import end_with_the_server
from greenhack_tui.store import codec
from greenhack_tui.store.bugs import log_bug
from greenhack_tui.store.table_card import SAVE, TableCard, read_table_card, write_table_card

_HANDOVER_SECONDS = 10
"""How long the table's last writer has to close the save."""
_MOST_UNREAD = 4_000_000
"""Bytes that may wait for a player's process, before it is cut off."""


class NewGame(NamedTuple):
    card: str
    mode: Mode
    setup: str
    """Like the card, as JSON."""


class Admission(NamedTuple):
    """From the server, just before the wire of a player whose key it has checked."""

    player: str
    code: str


class Listing(NamedTuple):
    """To the server: what it finds the table by."""

    code: str
    players: tuple[str, ...]
    after: str

    @classmethod
    def of(cls, card: TableCard) -> "Listing":
        return cls(card.code, card.players, card.after)


class Emptied(NamedTuple):
    """To the server: everyone has gone, of so many who were let in."""

    admitted: int


class _Line:
    def __init__(self, stream: asyncio.StreamWriter) -> None:
        self._stream = stream

    def write(self, data: bytes) -> None:
        if self._stream.transport.get_write_buffer_size() > _MOST_UNREAD:
            self._stream.transport.abort()
        elif not self._stream.is_closing():
            self._stream.write(data)

    def close(self) -> None:
        self._stream.close()


class _Connections:
    def __init__(self, control: Connection, writer: Writer | str) -> None:
        """`writer` may be the reason that there is none, which every player is then told."""
        self._control, self._writer = control, writer
        self._tasks: set[asyncio.Task[None]] = set()
        self._admitted, self._closed = 0, asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None

    async def serve(self) -> None:
        asyncio.get_running_loop().add_reader(self._control.fileno(), self._admit)
        await self._closed.wait()

    def _admit(self) -> None:
        try:
            admission, wire = self._control.recv(), socket.socket(fileno=recv_handle(self._control))
        except (EOFError, OSError):
            asyncio.get_running_loop().remove_reader(self._control.fileno())
            self._closed.set()
            return
        self._admitted += 1
        self._tasks.add(task := asyncio.create_task(self._attend(admission, wire)))
        task.add_done_callback(self._forget)

    def _forget(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not self._tasks:
            with suppress(OSError):
                self._control.send(Emptied(self._admitted))

    async def _attend(self, admission: Admission, wire: socket.socket) -> None:
        reader, stream = await asyncio.open_connection(sock=wire)
        player, line, writer = admission.player, _Line(stream), self._writer
        if isinstance(writer, str):
            line.write(encode(Dismissed(writer)))
            line.close()
            return
        try:
            with suppress(asyncio.IncompleteReadError, OSError):
                is_seated = writer.connect(player, admission.code, decode(await reader.readuntil()), line)
                while is_seated:
                    self._set_timer(writer)
                    writer.receive(player, line, decode(await reader.readuntil()))
        finally:
            writer.disconnect(player, line)
            line.close()
            self._set_timer(writer)

    def _set_timer(self, writer: Writer) -> None:
        if self._timer:
            self._timer.cancel()
        if writer.due is not None:
            self._timer = asyncio.get_running_loop().call_at(writer.due, self._tick, writer)

    def _tick(self, writer: Writer) -> None:
        writer.tick()
        self._set_timer(writer)


def _open(quota: int, new: NewGame | None) -> tuple[TableCard, Game]:
    """Opens the table in the working folder. A new one's card is written last, since that makes it a table."""
    if new:
        card = codec.loads(new.card, TableCard)
        game = Game.open(Path(SAVE), mode=new.mode, setup=codec.loads(new.setup, Setup), room=quota)
        write_table_card(Path(), card)
        return card, game
    stored = read_table_card(Path())
    if not (stored and Path(SAVE).exists()):
        raise SaveError("That table cannot be read. Ask the host.")
    return stored, Game.open(Path(SAVE), room=quota)


def _run(control: Connection, quota: int, new: NewGame | None) -> None:
    try:
        card, game = _open(quota, new)
    except GreenhackError as error:
        asyncio.run(_Connections(control, str(error)).serve())
        return
    with game:
        writer = Writer(Path(), card, game, lambda changed: control.send(Listing.of(changed)))
        asyncio.run(_Connections(control, writer).serve())


def run(folder: Path, control: Connection, quota: int, new: NewGame | None) -> NoReturn:
    """Serves a table until the server closes `control`, and then ends the process."""
    try:
        # The server hears these too, and stops its writers once their players have gone.
        for each in (signal.SIGINT, signal.SIGHUP):
            signal.signal(each, signal.SIG_IGN)
        end_with_the_server()
        # Paths are relative from here on, so that no message names a folder of the host's.
        os.chdir(folder)
        with suppress(Timeout), FileLock("writer.lock", timeout=_HANDOVER_SECONDS):
            _run(control, quota, new)
    except Exception as error:
        log_bug(folder, "the writer", error)
    finally:
        os._exit(0)
