"""The small files in a player's folder: what outlasts their saves, and what a server's players show each other."""

import hmac
import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.setup import Remains
from greenhack_tui.model.values import Value
from greenhack_tui.store import codec
from greenhack_tui.store.library import replace_file
from greenhack_tui.store.log import Summary
from greenhack_tui.store.migrations import latest_format

SCORES, SHOWING, LEGACY = "scores.json", "showing.json", "remains.json"
RECENT = "recent.json"
PLAYING = "playing.json"
"""The game that is open. It is left behind by a line that drops, so that the next goes straight back to it."""
_SECRET = ".daily-secret"
_TAG = 4
"""Characters of a player's id that tell two of one name apart."""
_T = TypeVar("_T")


class Scores(Value):
    name: str
    games: tuple[Summary, ...]


class Showing(Value):
    name: str
    save: str
    """Its path from its player's folder."""
    table: str = ""
    """The id of the shared table that it is played at."""


class Legacy(Value):
    waiting: tuple[Remains, ...] = ()
    """To be found in later games."""
    buried: tuple[str, ...] = ()
    """The seeds of the games that have left theirs."""


class Recent(Value):
    seeds: tuple[str, ...] = ()
    """Those of the last delves begun, the latest last."""


Card = Scores | Showing | Legacy | Recent
KINDS: dict[str, type[Card]] = {SCORES: Scores, LEGACY: Legacy, SHOWING: Showing, PLAYING: Showing, RECENT: Recent}


def read_card(path: Path, kind: type[_T]) -> _T | None:
    """Reads a card; None if it is missing, damaged or of a later format. A player's own go through `Cards`."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        data = json.loads(path.read_bytes())
        if 1 <= (stored_format := data.pop("format", 1)) <= latest_format():
            return codec.load_card(data, kind, stored_format)
    return None


def write_card(path: Path, value: object) -> None:
    replace_file(path, codec.dumps({"format": latest_format(), **codec.plain(value)}))


def post_card(path: Path, value: Card | None) -> None:
    """Writes a card, or deletes it if `value` is None. Errors are ignored: a full disk must not stop play."""
    with suppress(OSError):
        if value:
            write_card(path, value)
        else:
            path.unlink()


class Hall(Value):
    players: Path
    me: str
    quota: int
    """Bytes of saves, for each player."""

    @staticmethod
    def known_as(player: str, name: str) -> str:
        return f"{name} #{player[:_TAG]}"

    def daily_seed(self, name: str) -> str:
        """Returns the seed of a daily delve: the same for all of a server's players, and made from its secret."""
        file = self.players / _SECRET
        try:
            with FileLock(f"{file}.lock"):
                if not file.exists():
                    replace_file(file, secrets.token_hex())
            secret = file.read_bytes().strip()
        except OSError as error:
            raise SaveError(f"The server's secret for the daily delve cannot be kept: {error.strerror}.") from error
        return f"{name}-{hmac.new(secret, name.encode(), 'sha256').hexdigest()[:16]}"

    def read(self, player: str, file: str, kind: type[_T]) -> _T | None:
        return read_card(self.players / player / file, kind)

    def everyone(self, file: str, kind: type[_T]) -> Iterator[tuple[str, _T]]:
        for path in sorted(self.players.glob(f"*/{file}")):
            if found := self.read(path.parent.name, file, kind):
                yield path.parent.name, found
