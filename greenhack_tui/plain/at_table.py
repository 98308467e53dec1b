"""What line mode adds at a shared table: words to type, and what it says while the move is another's."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from time import monotonic

from greenhack_tui.front.bearings import destination, way
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front, attempt
from greenhack_tui.front.sitting import Told
from greenhack_tui.front.tables import menu, rear_rank, words
from greenhack_tui.front.tables.sitting import TableSitting
from greenhack_tui.game import MOST_ADVISED
from greenhack_tui.model.grid import Square
from greenhack_tui.model.hexes import hexes_apart
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import capitalized
from greenhack_tui.plain import onlooking
from greenhack_tui.plain.offers import Offers
from greenhack_tui.plain.teletype import Outdated, Teletype
from greenhack_tui.seating import deciding
from greenhack_tui.seating.limits import HURRIED_SECONDS
from greenhack_tui.seating.messages import Action, Say
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import moving_hero, pointable
from greenhack_tui.views.guarding import guarded
from greenhack_tui.views.view import View

_WHILE_WAITING = "Type propose, mine, point, say and your words, table, or help."
_LONGEST_WAY, _RETOLD_CHAT, _MOST_FROM_THE_REAR = 60, 2, 3


class AtTable:
    def __init__(
        self, front: Front, teletype: Teletype, show: Callable[[Told, View], object], on_bug: Callable[[Exception], str]
    ) -> None:
        assert front.lobby.table
        self._front, self._tty, self._on_bug = front, teletype, on_bug
        self.table = TableSitting(front, front.lobby.table, show, on_anothers_choice=self._tell_choice, on_bug=on_bug)
        self._announced: str | None = None
        self._lead = self.table.seats.card.lead
        """Who had the lead at the last announcement."""
        self._choices_told: set[object] = set()
        """The offers that were last told as another player's, each with where it was offered."""
        self._choices_told_at: int | None = None
        self._waiting_in: object = None
        """The turn that the player is waiting through, with no list on show."""
        self._has_explained = False
        self._told_how: object = None
        """The last proposal for which the answers were told, with those answers."""
        self._warned_of: float | None = None
        self.is_in_a_menu = False
        """A menu is on show, and no proposal has been told since. Yes or no might then be meant for the menu."""
        self._listed_for = self._moment
        """The moment at which the list on show was made."""

    @property
    def _moment(self) -> object:
        """What a list of choices holds for."""
        table = self.table
        return table.moves if table.has_the_move else None, table.game.view.situation

    @property
    def _turn(self) -> object:
        view = self.table.game.view
        return self.table.seats.mover(view), moving_hero(view), view.question, self._awaits_the_vote

    @property
    def _awaits_the_vote(self) -> bool:
        """Whether the player has put a decision of their own to the others, who have yet to settle it."""
        me = self.table.me
        return any(each.by == each.decider == me and not each.needs_everyone for each in self.table.proposals)

    def greet(self) -> None:
        table = self.table
        self._tty.say(f"The table's code is {table.seats.card.code}.")
        self._tty.say(" ".join(words.roster(table.seats, table.game.view, table.me)))
        for line in table.seats.card.chat[-_RETOLD_CHAT:]:
            self._tty.say(words.said(line))
        for proposal in table.proposals:
            self._tty.say(words.proposed(table.seats, proposal, table.me))

    def _tell_choice(self, action: Action) -> None:
        if onlooking.needs_naming(action) and (taker := self.table.game.taken_by):
            self._tty.say(onlooking.chosen(taker.name, action))

    def tell_news(self) -> None:
        table = self.table
        heard = table.take_heard()
        for each in heard:
            self._tty.say(each.text)
        if table.proposal and any(each.topic is words.Topic.PROPOSAL for each in heard):
            how = table.proposal.number, self._how_to_answer(table.proposal)
            if how != self._told_how or self.is_in_a_menu:
                self._tty.say(how[1])
            self._told_how, self.is_in_a_menu = how, False
        if table.rings:
            table.rings = False
            self._tty.ring()

    def _how_to_answer(self, proposal: Proposal) -> str:
        answers = zip(("yes", "no"), menu.answers(self.table, proposal), strict=True)
        how = ", or ".join(f"{word} to {what}" for word, what in answers if what)
        return f"Type {how}: {proposal.label}." if self.table.proposals[1:] else f"Type {how}."

    def announce(self) -> None:
        """Says whose move it is and what they can choose, if those have changed."""
        table = self.table
        told = words.whose_move(table.seats, table.game.view, table.me)
        if told != self._announced and not self._was_just_told_the_leader:
            clock = f" A move has {table.seats.card.clock} seconds." if table.status.deadline is not None else ""
            self._tty.say(f"{told}.{clock}")
        self._announced, self._lead = told, table.seats.card.lead
        self._tell_their_choices()
        if self.is_waiting and not (self._has_explained or self._awaits_the_vote):
            self._has_explained = True
            self._tty.say(_WHILE_WAITING)

    @property
    def _was_just_told_the_leader(self) -> bool:
        """Whether the move is a friend's because the lead has passed to them, which the table's news has said."""
        table, lead = self.table, self.table.seats.card.lead
        if table.has_the_move or moving_hero(table.game.view) or table.game.view.ending:
            return False
        return self._lead != lead and self._lead in table.seats.card.players and lead == table.seats.leader

    def _tell_their_choices(self) -> None:
        """Says what the friend who has the move can choose, if any of it is new."""
        table, game = self.table, self.table.game
        if game.seq == self._choices_told_at:
            return
        self._choices_told_at = game.seq
        with guarded(self._on_bug):
            view, offers = game.view, onlooking.worth_telling(game)
            where = view.rooms_entered, view.question, view.meeting and view.meeting.id
            choices: set[object] = {(where, each.id) for each in offers}
            if choices - self._choices_told and not table.has_the_move:
                self._tty.say(onlooking.told(table.seats.name(table.seats.mover(view)), offers))
            self._choices_told = choices

    @property
    def has_moved_on(self) -> bool:
        """Whether the last list that was made no longer holds."""
        return self._moment != self._listed_for

    def _warn_of_the_clock(self) -> None:
        deadline = self.table.status.deadline
        if deadline is None or deadline == self._warned_of or not self.table.has_the_move:
            return
        if deadline - monotonic() <= HURRIED_SECONDS:
            self._warned_of = deadline
            self._tty.say(f"{HURRIED_SECONDS} seconds are left.")

    def note_list(self) -> None:
        self._listed_for, self._waiting_in, self.is_in_a_menu = self._moment, None, False

    def meanwhile(self, *, is_choosing: bool) -> None:
        """Tells what others have done. Raises `Outdated` if the player must be asked afresh."""
        self.table.catch_up()
        self.tell_news()
        self._warn_of_the_clock()
        if self.table.client.dismissed:
            raise Outdated
        if self._waiting_in:
            if (self._moment, self._turn) != (self._listed_for, self._waiting_in):
                raise Outdated
            self._tell_their_choices()
        elif is_choosing and self.has_moved_on:
            self.table.note_list_changed()
            raise Outdated

    def wait(self, word: Callable[[str], Choice | None]) -> Choice:
        """Reads lines until one is a command. No number is one, so none can be meant for a list that comes later."""
        self._waiting_in = self._turn
        while not (choice := word(self._tty.line(is_choosing=True))):
            self._announced, self._has_explained = None, False
            self._choices_told, self._choices_told_at = set(), None
            self.announce()
            if self.table.proposal:
                self._tty.say(self._how_to_answer(self.table.proposal))
        return choice

    def saying(self, typed: str) -> Choice | None:
        """Returns the choice that says the rest of a line, if it begins with `say` or a quotation mark."""
        first, _, rest = typed.partition(" ")
        text = typed.strip('"') if typed.startswith('"') else rest if first.lower() == "say" else ""
        return Choice("Say it", partial(self.table.request, Say(text))) if text.strip() else None

    def commands(self) -> dict[str, tuple[str, Callable[[], object]]]:
        front, table = self._front, self.table
        commands: dict[str, tuple[str, Callable[[], object]]] = {
            "table": ("The table…", partial(menu.table_menu, front, table)),
            "say": ("Say something", partial(menu.ask_what_to_say, front, table)),
            "propose": ("Propose something…", self._propose),
            "mine": ("Your own heroes' packs, shopping and Boasts…", self._own_affairs),
        }
        if not self.is_in_a_menu:
            commands["yes"] = "Agree to what is proposed", lambda: menu.agree(front, table, table.proposal)
            commands["no"] = "Object to what is proposed", lambda: menu.disagree(front, table, table.proposal)
        if pointable(table.game.view):
            commands["point"] = "Point at something…", self._point
        return commands

    def with_the_rear_rank(self, first: list[Choice]) -> list[Choice]:
        """Returns the first list of choices, with more before its last row if the hero can strike no foe."""
        if not self.table.game.view.round:
            return first
        advised = list(islice(self.table.game.suggestions(), MOST_ADVISED))
        if not rear_rank.is_held_back(self.table, advised):
            return first
        rear = rear_rank.RearRank(self._front, self.table, Offers(self._front, self.table).choice)
        return [*first[:-1], *rear.besides(advised)[:_MOST_FROM_THE_REAR], rear.menu_row(), *first[-1:]]

    def _propose(self) -> None:
        self._front.menu("Propose what?", Offers(self._front, self.table).first())

    def _own_affairs(self) -> None:
        table, view = self.table, self.table.game.view
        offers = Offers(self._front, table, table.is_mine)
        kinds = [kind for kind in table.game.kinds if offers.legal(kind)]
        if table.has_the_move:
            kinds = [kind for kind in kinds if deciding.is_personal(view, offers.legal(kind)[0])]
        if kinds:
            offers.of_kinds(kinds)
        else:
            self._front.notice = "There is nothing of your own to see to just now."

    @property
    def is_waiting(self) -> bool:
        """Whether there is no list to choose from. Everyone has one while heroes are rolled, and at the end."""
        if self._awaits_the_vote:
            return True
        return not (self.table.has_the_move or self.table.game.view.situation in (Situation.CREATION, Situation.OVER))

    def _spots(self) -> Iterator[tuple[str, Square]]:
        view = self.table.game.view
        yield from ((foe.name, foe.at) for foe in view.foes)
        yield from ((sight.name, sight.at) for sight in view.surroundings.sights)

    def _point(self) -> None:
        front, table, view = self._front, self.table, self.table.game.view
        if view.coast and view.coast.at and not view.on_map:
            here, one, many = view.coast.at, "hex", "hexes"
            places = sorted(view.coast.places, key=lambda each: hexes_apart(here, each.at))
            spots = [(f"{each.name}, {words.hexes_away(here, each.at)}", each.at) for each in places]
        else:
            here, one, many = view.mover.at, "square", "squares"
            spots = [(f"{name}, {way(here, at)}", at) for name, at in self._spots()]

        def accept(typed: str) -> bool:
            return attempt(front, lambda: table.point(destination(here, typed, hexes=not view.on_map)))

        other = partial(front.ask, f"How many {many}, and which way?", _LONGEST_WAY, accept, lambda: None)
        choices = [Choice(capitalized(label), partial(table.point, at)) for label, at in spots]
        front.menu("Point at what?", [*choices, Choice(f"Some other {one}…", other)])
