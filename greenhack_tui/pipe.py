"""The game as JSON lines: one written at the start, and one for each read."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any, BinaryIO, TextIO

from greenhack_tui.actions.offer import Offer, Param
from greenhack_tui.events.play import Record
from greenhack_tui.game import MOST_ADVISED, Game
from greenhack_tui.model.errors import GreenhackError, Refusal
from greenhack_tui.store.bugs import log_bug
from greenhack_tui.store.codec import exported
from greenhack_tui.store.library import home_folder
from greenhack_tui.views.data import as_data
from greenhack_tui.views.guarding import guarded

LONGEST_LINE = 4096
_FORM = 'A line must be a JSON object such as {"do": "explore"}, with any params in an object under "with".'


def _param(param: Param) -> dict[str, Any]:
    return {"type": param.takes, "default": param.default, **({"options": param.options} if param.options else {})}


def _offer(offer: Offer) -> dict[str, Any]:
    data: dict[str, Any] = {"id": offer.id, "kind": offer.kind, "label": offer.label, "chance": offer.chance}
    texts = {"cost": str(offer.cost), "detail": offer.detail, "warning": offer.warning}
    data.update({name: text for name, text in texts.items() if text})
    if offer.params:
        data["params"] = {name: _param(param) for name, param in offer.params.items()}
    return data


def _report(game: Game, error: Exception) -> str:
    return log_bug(home_folder(), f"pipe, seed {game.view.seed!r}, after event {game.seq}", error)


class _Bugs:
    """Logs each bug in writing a reply once. Every reply that lacks a part says so."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._logged: dict[str, str] = {}
        self.in_this_reply: list[str] = []

    def __call__(self, bug: Exception) -> str:
        if (key := repr(bug)) not in self._logged:
            self._logged[key] = f"Part of this reply hit a bug, and is left out. {_report(self._game, bug)}"
        self.in_this_reply.append(self._logged[key])
        return self._logged[key]


def _reply(game: Game, bugs: _Bugs, records: list[Record], error: str | None = None) -> str:
    """Returns one reply as JSON. The action is stored by now, so a bug in one part must not hold back the rest."""
    reply = {
        "seq": game.seq,
        "events": [exported(record) for record in records],
        "messages": [str(message) for message in game.tell(records)],
        "view": as_data(game.view, bugs),
        "actions": [_offer(offer) for offer in game.legal(*game.kinds, *game.asides)],
        "advice": [offer.id for offer in islice(game.suggestions(), MOST_ADVISED)],
        "over": None,
    }
    with guarded(bugs):
        if ending := game.view.ending:
            reply["over"] = "won" if ending.won else "lost"
    reply["error"] = error or next(iter(bugs.in_this_reply), None)
    bugs.in_this_reply.clear()
    return json.dumps(reply)


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Yields each line without its ending. Of one that is too long, only enough is kept to tell that it is."""
    while line := source.readline(LONGEST_LINE + len(b"\r\n")):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


def _play(game: Game, line: bytes) -> list[Record]:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A line may be at most {LONGEST_LINE} bytes long.")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"That is not JSON. {_FORM}") from error
    match request:
        case {"do": str(action), "with": dict() | None as given, **unknown} if not unknown:
            return game.do(action, given)
        case {"do": str(action), **unknown} if not unknown:
            return game.do(action)
    raise Refusal(_FORM)


def run(game: Game, source: BinaryIO, sink: TextIO) -> None:
    game.on_bug = bugs = _Bugs(game)
    print(_reply(game, bugs, game.opening), file=sink, flush=True)
    for line in _lines(source):
        try:
            records, error = _play(game, line), None
        except GreenhackError as refusal:
            records, error = [], str(refusal)
        except Exception as bug:
            records, error = [], f"That hit a bug. The game is safe as it was last shown. {_report(game, bug)}"
        print(_reply(game, bugs, records, error), file=sink, flush=True)
        game.idle()
