"""A player's end of a shared table: a copy of the game that follows the writer's, and a way to make requests."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from greenhack_tui.events.play import Record
from greenhack_tui.game import Game
from greenhack_tui.model.errors import GreenhackError, Refusal
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from greenhack_tui.seating.messages import Answer, Dismissed, Introduce, Reply, Request, Seated, Update, decode, encode
from greenhack_tui.store.read_only import Relayed
from greenhack_tui.store.table_card import SAVE

INTERRUPTED = "The table has stopped. It is saved as it was last shown; sit down again under Tables."
_PATIENCE_SECONDS = 30.0


class Wire(Protocol):
    """The connection to a table's writer. Reading or writing raises EOFError once it has gone."""

    def write(self, data: bytes) -> None: ...

    def read_line(self, seconds: float) -> bytes | None:
        """Returns the next line, or None if none comes in time."""

    def fileno(self) -> int: ...

    def close(self) -> None: ...


class Directory(Protocol):
    """A server's tables, as far as one player may know them. Each way in returns a table's id and a wire to it."""

    folder: Path

    def mine(self) -> list[str]:
        """Returns the ids of the tables at which the player has a seat."""

    def open(self, mode: Mode, setup: Setup, after: str = "") -> tuple[str, Wire]:
        """Opens a table. With `after`, it is the next game of that table's players, and may be open already."""

    def join(self, code: str) -> tuple[str, Wire]: ...

    def sit(self, table: str) -> tuple[str, Wire]: ...


class Client:
    def __init__(self, folder: Path, wire: Wire, me: str, hello: Introduce) -> None:
        """Sits down at the table in `folder`, or raises the reason why not."""
        self.folder, self.wire, self.me = folder, wire, me
        self.dismissed = ""
        """Why the player is no longer at the table."""
        try:
            self._send(hello)
            seated = self._next(_PATIENCE_SECONDS)
            if not isinstance(seated, Seated):
                raise Refusal(self.dismissed or INTERRUPTED)
            self.status = seated.status
            self._log = Relayed(folder / SAVE, seated.seq)
            self.game = Game(self._log)
        except GreenhackError:
            wire.close()
            raise

    @property
    def is_interrupted(self) -> bool:
        """Whether the writer has gone without dismissing the player."""
        return self.dismissed is INTERRUPTED

    def _send(self, request: Request) -> None:
        try:
            self.wire.write(encode(request))
        except EOFError:
            # The reason, if one was given, is still to be read.
            return

    def _next(self, seconds: float) -> Answer | None:
        try:
            line = self.wire.read_line(seconds)
        except EOFError:
            self.dismissed = self.dismissed or INTERRUPTED
            return None
        answer: Answer | None = decode(line) if line else None
        if isinstance(answer, Dismissed):
            self.dismissed = answer.why
            return None
        return answer

    def apply(self, update: Update) -> list[Record]:
        """Moves the copy on, and returns the events that the party saw."""
        self.status = update.status or self.status
        if not update.action:
            return []
        records = update.action.records
        self._log.extend(records)
        self.game.follow(0)
        return [record for record in records if record.seen]

    def waiting_update(self) -> Update | None:
        """Returns the next update, if one has come. The caller applies it."""
        answer = None if self.dismissed else self._next(0)
        return answer if isinstance(answer, Update) else None

    def request(self, request: Request, hear: Callable[[Update, bool], object]) -> Reply:
        """Sends a request, and waits for the reply.

        Each update that comes first is passed to `hear`, with whether it holds the action that was asked for.
        """
        self._send(request)
        updates: list[Update] = []
        while isinstance(answer := self._next(_PATIENCE_SECONDS), Update):
            updates.append(answer)
        if not isinstance(answer, Reply):
            self.dismissed = self.dismissed or INTERRUPTED
            answer = Reply(self.dismissed)
        for update in updates:
            hear(update, answer.taken and update is updates[-1])
        return answer
