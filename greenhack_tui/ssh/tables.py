"""The server's tables: it finds one by its code or its players, starts its writer, and connects a guest to that."""

import asyncio
import logging
import secrets
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from multiprocessing.reduction import send_handle
from pathlib import Path
from typing import NamedTuple

from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.words import plural
from greenhack_tui.seating import members
from greenhack_tui.seating.codes import NO_SUCH_CODE
from greenhack_tui.seating.limits import CODE_BURST, CODES_AN_HOUR, Allowance
from greenhack_tui.ssh import table_process
from greenhack_tui.ssh.directory import Join, Mine, Open, Sit
from greenhack_tui.ssh.forks import FORKS
from greenhack_tui.ssh.limits import Limits
from greenhack_tui.ssh.table_process import Admission, Emptied, Listing, NewGame
from greenhack_tui.store import codec
from greenhack_tui.store.table_card import CARD, TableCard, read_table_card

log = logging.getLogger("greenhack")


class _Running:
    """A table's writer, from the server's side."""

    def __init__(self, control: Connection) -> None:
        self.control, self.admitted = control, 0


class _Destination(NamedTuple):
    """Where a guest's request leads."""

    table: str
    code: str = ""
    new: NewGame | None = None


class Tables:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self.folder, self._limits = folder, limits
        self._listed: dict[str, Listing] = {}
        self._running: dict[str, _Running] = {}
        self._tries: dict[str, Allowance] = {}

    def load(self) -> None:
        """Lists the tables that are on the disk."""
        for path in list(self.folder.glob(f"*/{CARD}")):
            if card := read_table_card(path.parent):
                self._list(path.parent.name, Listing.of(card))
                self._remove_if_unused(path.parent.name)
            else:
                log.error("%s cannot be read, so that table is closed", path)

    def _list(self, table: str, listing: Listing) -> None:
        if listing.players:
            self._listed[table] = listing
        else:
            self._listed.pop(table, None)

    @contextmanager
    def serving(self, player: str) -> Iterator[Connection]:
        """Yields the connection on which a player's process asks for tables. It is answered until the block ends."""
        loop, (ours, theirs) = asyncio.get_running_loop(), Pipe()
        loop.add_reader(ours.fileno(), self._answer, player, ours)
        try:
            yield theirs
        finally:
            loop.remove_reader(ours.fileno())
            ours.close()
            theirs.close()

    def _answer(self, player: str, guest: Connection) -> None:
        try:
            request = guest.recv()
            if isinstance(request, Mine):
                guest.send(self._seats_of(player))
                return
            try:
                destination = self._destination(player, request)
                wire = self._admit(player, destination)
            except Refusal as refusal:
                guest.send(refusal)
                return
            with wire:
                guest.send(destination.table)
                send_handle(guest, wire.fileno(), 0)
        except (EOFError, OSError):
            asyncio.get_running_loop().remove_reader(guest.fileno())

    def _seats_of(self, player: str) -> list[str]:
        return [table for table, listing in self._listed.items() if player in listing.players]

    def _check_room_for(self, player: str) -> None:
        if len(self._seats_of(player)) >= self._limits.tables:
            raise Refusal(f"A player may have seats at {plural(self._limits.tables, 'table')}. Give one up first.")

    def _destination(self, player: str, request: Open | Join | Sit) -> _Destination:
        if isinstance(request, Join):
            return _Destination(self._by_code(player, request.code), request.code)
        mine = self._seats_of(player)
        if isinstance(request, Sit):
            if request.table not in mine:
                raise Refusal(members.NO_SEAT)
            return _Destination(request.table)
        if request.after in mine:
            return self._follow_on(player, request)
        self._check_room_for(player)
        return self._open(members.new_card(player), request)

    def _follow_on(self, player: str, request: Open) -> _Destination:
        """Returns the table that follows a finished one. The first to ask opens it, for all who have room."""
        for table, listing in self._listed.items():
            if listing.after == request.after:
                return _Destination(table)
        self._check_room_for(player)
        finished = read_table_card(self.folder / request.after) or members.new_card(player)
        players = [each for each in finished.players if len(self._seats_of(each)) < self._limits.tables]
        return self._open(members.card_after(finished, request.after, players), request)

    def _by_code(self, player: str, code: str) -> str:
        if player not in self._tries:
            self._tries[player] = Allowance(CODE_BURST, CODES_AN_HOUR / 3600)
        if not self._tries[player].spend(1):
            raise Refusal(f"A player may try {CODES_AN_HOUR} codes an hour. Try again in a few minutes.")
        table = next((table for table, listing in self._listed.items() if listing.code == code), None)
        if not table:
            log.info("%s tried a wrong code", player)
            raise Refusal(NO_SUCH_CODE)
        if player not in self._listed[table].players:
            self._check_room_for(player)
        return table

    def _open(self, card: TableCard, request: Open) -> _Destination:
        table = secrets.token_hex(8)
        try:
            (self.folder / table).mkdir(mode=0o700, parents=True)
        except OSError as error:
            raise Refusal(f"The server cannot open a table: {error.strerror}.") from error
        self._list(table, Listing.of(card))
        log.info("%s opened table %s", card.players[0], table)
        return _Destination(table, new=NewGame(codec.dumps(card), request.mode, request.setup))

    def _admit(self, player: str, destination: _Destination) -> socket.socket:
        """Hands a table's writer one end of a new wire, and returns the other."""
        try:
            running = self._running.get(destination.table) or self._start(destination.table, destination.new)
            writers, guests = socket.socketpair()
            with writers:
                running.control.send(Admission(player, destination.code))
                send_handle(running.control, writers.fileno(), 0)
        except OSError as error:
            log.exception("table %s could not be started", destination.table)
            if destination.table not in self._running:
                self._remove_if_unused(destination.table)
            raise Refusal("The server cannot start that table just now.") from error
        running.admitted += 1
        return guests

    def _start(self, table: str, new: NewGame | None) -> _Running:
        ours, theirs = Pipe()
        with theirs:
            FORKS.Process(target=table_process.run, args=(self.folder / table, theirs, self._limits.quota, new)).start()
        running = self._running[table] = _Running(ours)
        asyncio.get_running_loop().add_reader(ours.fileno(), self._hear, table)
        return running

    def _hear(self, table: str) -> None:
        running = self._running[table]
        try:
            message = running.control.recv()
        except (EOFError, OSError):
            log.error("the writer of table %s has stopped", table)
            self._stop(table)
            return
        if isinstance(message, Listing):
            self._list(table, message)
        # A guest may be on the way to a writer that has just said it is empty.
        elif message == Emptied(running.admitted):
            self._stop(table)

    def _stop(self, table: str) -> None:
        """Closes a writer's control, at which it closes its save and ends."""
        control = self._running.pop(table).control
        asyncio.get_running_loop().remove_reader(control.fileno())
        control.close()
        self._remove_if_unused(table)

    def _remove_if_unused(self, table: str) -> None:
        """Deletes a table that every player has given up, or whose game could not be begun."""
        if table not in self._listed or not (self.folder / table / CARD).exists():
            self._listed.pop(table, None)
            with suppress(OSError):
                shutil.rmtree(self.folder / table)

    def close(self) -> None:
        for table in list(self._running):
            self._stop(table)
