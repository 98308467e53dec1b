"""Tells how a shared table stands in line mode, and leaves out what has been told already."""

from collections.abc import Callable
from time import monotonic

from greenhack_tui.front.tables import menu, words
from greenhack_tui.front.tables.sitting import TableSitting
from greenhack_tui.plain import onlooking
from greenhack_tui.plain.teletype import Teletype
from greenhack_tui.seating.limits import HURRIED_SECONDS
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import moving_hero
from greenhack_tui.views.guarding import guarded

_WHILE_WAITING = "Type propose, mine, point, say and your words, table, or help."
_RETOLD_CHAT = 2


class TableTeller:
    def __init__(self, table: TableSitting, teletype: Teletype, on_bug: Callable[[Exception], str]) -> None:
        self._table, self._tty, self._on_bug = table, teletype, on_bug
        self._whose_move: str | None = None
        self._lead = table.seats.card.lead
        """Who had the lead when the move was last told."""
        self._choices: set[object] = set()
        """The offers that were last told as another player's, each with where it was offered."""
        self._choices_seq: int | None = None
        self._has_explained_waiting = False
        self._answers: object = None
        """The last proposal for which the answers were told, with those answers."""
        self._warned_deadline: float | None = None

    def forget_the_move(self) -> None:
        """Has the move, the mover's choices and what to type meanwhile told again."""
        self._whose_move, self._has_explained_waiting = None, False
        self._choices, self._choices_seq = set(), None

    def greet(self) -> None:
        table = self._table
        self._tty.say(f"The table's code is {table.seats.card.code}.")
        self._tty.say(" ".join(words.roster(table.seats, table.game.view, table.me)))
        self._tty.say_each(words.said(line) for line in table.seats.card.chat[-_RETOLD_CHAT:])
        self._tty.say_each(words.proposed(table.seats, proposal, table.me) for proposal in table.proposals)

    def tell_news(self, *, repeat_answers: bool) -> bool:
        """Says the chat and news that have come. Returns whether any was of a proposal that can be answered."""
        table = self._table
        heard, proposal = table.take_heard(), table.proposal
        self._tty.say_each(each.text for each in heard)
        if not (proposal and any(each.topic is words.Topic.PROPOSAL for each in heard)):
            return False
        how = self._how_to_answer(proposal)
        if repeat_answers or (proposal.number, how) != self._answers:
            self._tty.say(how)
        self._answers = proposal.number, how
        return True

    def tell_how_to_answer(self) -> None:
        if proposal := self._table.proposal:
            self._tty.say(self._how_to_answer(proposal))

    def _how_to_answer(self, proposal: Proposal) -> str:
        answers = zip(("yes", "no"), menu.answers(self._table, proposal), strict=True)
        how = ", or ".join(f"{word} to {what}" for word, what in answers if what)
        return f"Type {how}: {proposal.label}." if self._table.proposals[1:] else f"Type {how}."

    def tell_whose_move(self) -> None:
        table = self._table
        told = words.whose_move(table.seats, table.game.view, table.me)
        if told != self._whose_move and not self._was_just_told_the_leader:
            clock = f" A move has {table.seats.card.clock} seconds." if table.status.deadline is not None else ""
            self._tty.say(f"{told}.{clock}")
        self._whose_move, self._lead = told, table.seats.card.lead

    @property
    def _was_just_told_the_leader(self) -> bool:
        """Whether the move is a friend's because the lead has passed to them, which the table's news has said."""
        table, lead = self._table, self._table.seats.card.lead
        if table.has_the_move or moving_hero(table.game.view) or table.game.view.ending:
            return False
        return self._lead != lead and self._lead in table.seats.card.players and lead == table.seats.leader

    def tell_their_choices(self) -> None:
        """Says what the friend who has the move can choose, if any of it is new."""
        table, game = self._table, self._table.game
        if game.seq == self._choices_seq:
            return
        self._choices_seq = game.seq
        with guarded(self._on_bug):
            view, offers = game.view, onlooking.worth_telling(game)
            where = view.rooms_entered, view.question, view.meeting and view.meeting.id
            choices: set[object] = {(where, each.id) for each in offers}
            if choices - self._choices and not table.has_the_move:
                self._tty.say(onlooking.told(table.seats.name(table.seats.mover(view)), offers))
            self._choices = choices

    def explain_waiting(self) -> None:
        if not self._has_explained_waiting:
            self._has_explained_waiting = True
            self._tty.say(_WHILE_WAITING)

    def warn_of_the_clock(self) -> None:
        deadline = self._table.status.deadline
        if deadline is None or deadline == self._warned_deadline or not self._table.has_the_move:
            return
        if deadline - monotonic() <= HURRIED_SECONDS:
            self._warned_deadline = deadline
            self._tty.say(f"{HURRIED_SECONDS} seconds are left.")
