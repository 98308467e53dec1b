"""A table's one writer: it takes requests one at a time, stores what they change, and then tells every player."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Protocol

from greenhack_tui.actions.offer import kind_of, plain_text
from greenhack_tui.game import Game
from greenhack_tui.model.errors import GreenhackError, OverQuota, Refusal
from greenhack_tui.model.values import evolve
from greenhack_tui.seating import limits, members, messages
from greenhack_tui.seating.limits import Allowance
from greenhack_tui.seating.messages import Dismissed, Introduce, Reply, Request, Seated, Status, Update, encode
from greenhack_tui.seating.seats import Loan
from greenhack_tui.seating.shared_game import SharedGame
from greenhack_tui.seating.timers import Timers
from greenhack_tui.store.bugs import log_bug
from greenhack_tui.store.settings import LONGEST_NAME
from greenhack_tui.store.table_card import TableCard

_OVER_QUOTA = "That was not done: this table's game is as large as the server allows. Tell the host."
_BUG = "That hit a bug. The game is safe as it was last shown. The host has a report."


class Line(Protocol):
    """The connection to one player's process. Writing to it never blocks."""

    def write(self, data: bytes) -> object: ...

    def close(self) -> object: ...


class _Rates:
    """One player's rate limits. They outlast a connection."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._chat = Allowance(limits.CHAT_BURST, limits.CHAT_A_SECOND, now)
        self._signals = Allowance(limits.SIGNAL_BURST, limits.SIGNALS_A_SECOND, now)

    def check(self, request: Request) -> None:
        is_action = isinstance(request, messages.Take) and not request.proposes
        is_note = isinstance(request, messages.Take) and kind_of(request.action) == "note"
        if is_note or isinstance(request, messages.Say):
            if not self._chat.spend(1):
                raise Refusal(f"A player has a line every {1 / limits.CHAT_A_SECOND:g} seconds. Wait a moment.")
        elif not (is_action or self._signals.spend(1)):
            raise Refusal("That is too much at once. Wait a moment.")


class Writer:
    def __init__(
        self,
        folder: Path,
        card: TableCard,
        game: Game,
        on_card: Callable[[TableCard], object] = lambda card: None,
        now: Callable[[], float] = monotonic,
    ) -> None:
        """`on_card` is called when the code or the players change, before any player is told."""
        self._folder, self._on_card, self._now = folder, on_card, now
        self._timers = Timers(now)
        self.shared = SharedGame(folder, card, game, self._timers.restart_clock)
        self._lines: dict[str, Line] = {}
        self._rates: dict[str, _Rates] = {}
        self._status = Status(self.shared.seats)
        game.on_bug = self._report

    @property
    def due(self) -> float | None:
        """When `tick` is next to be called."""
        return self._timers.due

    def _report(self, error: Exception) -> str:
        log_bug(self._folder, f"after event {self.shared.game.seq}", error)
        return _BUG

    def _attempt(self, act: Callable[[], object]) -> str:
        """Runs `act`, and returns why it failed, or nothing."""
        try:
            act()
        except OverQuota:
            return _OVER_QUOTA
        except GreenhackError as error:
            return str(error)
        except Exception as error:
            return self._report(error)
        return ""

    def connect(self, player: str, code: str, hello: Introduce, line: Line) -> bool:
        """Lets in a player who has a seat or the code, and returns whether it did."""
        shared = self.shared
        is_new = player not in shared.seats.card.players
        if why := self._attempt(
            lambda: self._introduce(members.seated(shared.seats.card, player, code), player, hello)
        ):
            line.write(encode(Dismissed(why)))
            line.close()
            return False
        self._dismiss(player, "You have sat down at this table from somewhere else.")
        shared.seats = evolve(
            shared.seats, present=(*(each for each in shared.seats.present if each != player), player)
        )
        shared.deal_heroes()
        shared.news.append(f"{shared.seats.name(player)} {'sits down' if is_new else 'is here'}.")
        self._publish()
        self._lines[player] = line
        line.write(encode(Seated(shared.game.seq, self._status)))
        return True

    def _introduce(self, card: TableCard, player: str, hello: Introduce) -> None:
        name = plain_text("name", hello.name, LONGEST_NAME)
        self.shared.store_card(members.changed(card, player, name=name, watchers=hello.watchers))

    def _dismiss(self, player: str, why: str) -> None:
        if line := self._lines.pop(player, None):
            line.write(encode(Dismissed(why)))
            line.close()

    def disconnect(self, player: str, line: Line) -> None:
        if self._lines.get(player) is not line:
            return
        del self._lines[player]
        shared = self.shared
        shared.seats = evolve(shared.seats, present=tuple(each for each in shared.seats.present if each != player))
        shared.news.append(f"{shared.seats.name(player)} is away.")
        self._timers.note_leaving(player)
        self._publish()

    def receive(self, player: str, line: Line, request: Request) -> None:
        if self._lines.get(player) is not line:
            return
        seq = self.shared.game.seq
        refusal = self._attempt(partial(self._handle, player, request))
        self._publish()
        if player in self._lines:
            line.write(encode(Reply(refusal, self.shared.game.seq > seq)))
        self.shared.game.idle()

    def _handle(self, player: str, request: Request) -> None:
        shared = self.shared
        if player not in self._rates:
            self._rates[player] = _Rates(self._now)
        self._rates[player].check(request)
        match request:
            case messages.Take():
                shared.take(player, request)
            case messages.Vote():
                shared.vote(player, request.proposal, agrees=request.agrees)
            case messages.GoAhead():
                shared.go_ahead(player, request.proposal)
            case messages.Point():
                shared.point(player, request.at)
            case messages.Say():
                shared.say(player, request.text)
            case messages.Keep():
                shared.keep_in_the_chronicle(player, request.line)
            case messages.LendHero():
                shared.lend(player, Loan(request.hero, request.to))
            case messages.TakeBack():
                shared.take_back(player, request.hero)
            case Introduce():
                self._introduce(shared.seats.card, player, request)
            case _:
                shared.arrange(player, request)

    def tick(self) -> None:
        if why := self._attempt(partial(self._timers.act, self.shared)):
            self.shared.news.append(why)
        self._publish()

    def _publish(self) -> None:
        """Sends every player what has changed. It is stored by now."""
        shared, card, told = self.shared, self.shared.seats.card, self._status.seats.card
        if (card.code, card.players) != (told.code, told.players):
            self._on_card(card)
        for player in [each for each in self._lines if each not in card.players]:
            self._dismiss(player, "You no longer have a seat at that table.")
        if card.members:
            self._attempt(shared.review_loans)
            self._attempt(partial(self._timers.review, shared))
            self._attempt(shared.review)
        proposals, pointers = tuple(shared.proposals.values()), tuple(shared.pointers.values())
        status = Status(shared.seats, proposals, pointers, self._timers.deadline)
        update = Update(status if status != self._status else None, shared.action, tuple(shared.news))
        self._status, shared.action, shared.news = status, None, []
        if update != Update():
            data = encode(update)
            for line in self._lines.values():
                line.write(data)
