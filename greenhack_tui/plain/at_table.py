"""What line mode adds at a shared table: words to type, and waiting while the move is another's."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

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
from greenhack_tui.plain.offers import LONGEST_WAY, Offers
from greenhack_tui.plain.table_telling import TableTeller
from greenhack_tui.plain.teletype import Outdated, Teletype
from greenhack_tui.seating import deciding
from greenhack_tui.seating.messages import Action, Say
from greenhack_tui.seating.seats import moving_hero, pointable
from greenhack_tui.views.view import View

_MOST_FROM_THE_REAR = 3


class AtTable:
    def __init__(
        self, front: Front, teletype: Teletype, show: Callable[[Told, View], object], on_bug: Callable[[Exception], str]
    ) -> None:
        assert front.lobby.table
        self._front, self._tty = front, teletype
        self.table = TableSitting(front, front.lobby.table, show, on_anothers_choice=self._tell_choice, on_bug=on_bug)
        self.teller = TableTeller(self.table, teletype, on_bug)
        self._waiting_in: object = None
        """The turn that the player is waiting through, with no list on show."""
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

    def _tell_choice(self, action: Action) -> None:
        if onlooking.needs_naming(action) and (taker := self.table.game.taken_by):
            self._tty.say(onlooking.chosen(taker.name, action))

    def catch_up(self) -> None:
        """Tells what the others have done and said, and rings the bell if it is due."""
        self.table.catch_up()
        if self.teller.tell_news(repeat_answers=self.is_in_a_menu):
            self.is_in_a_menu = False
        if self.table.rings:
            self.table.rings = False
            self._tty.ring()

    def announce(self) -> None:
        """Says whose move it is and what they can choose, if those have changed."""
        self.teller.tell_whose_move()
        self.teller.tell_their_choices()
        if self.is_waiting and not self._awaits_the_vote:
            self.teller.explain_waiting()

    @property
    def has_moved_on(self) -> bool:
        """Whether the last list that was made no longer holds."""
        return self._moment != self._listed_for

    def note_list(self) -> None:
        self._listed_for, self._waiting_in, self.is_in_a_menu = self._moment, None, False

    def meanwhile(self, *, is_choosing: bool) -> None:
        """Tells what others have done. Raises `Outdated` if the player must be asked afresh."""
        self.catch_up()
        self.teller.warn_of_the_clock()
        if self.table.client.dismissed:
            raise Outdated
        if self._waiting_in:
            if (self._moment, self._turn) != (self._listed_for, self._waiting_in):
                raise Outdated
            self.teller.tell_their_choices()
        elif is_choosing and self.has_moved_on:
            self.table.note_list_changed()
            raise Outdated

    def wait(self, word: Callable[[str], Choice | None]) -> Choice:
        """Reads lines until one is a command. No number is one, so none can be meant for a list that comes later."""
        self._waiting_in = self._turn
        while not (choice := word(self._tty.line(is_choosing=True))):
            self.teller.forget_the_move()
            self.announce()
            self.teller.tell_how_to_answer()
        return choice

    def saying(self, typed: str) -> Choice | None:
        """Returns the choice that says the rest of a line, if it begins with `say` or a quotation mark."""
        first, _, rest = typed.partition(" ")
        if typed.startswith('"'):
            text = typed.strip('"')
        else:
            text = rest if first.lower() == "say" else ""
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

        other = partial(front.ask, f"How many {many}, and which way?", LONGEST_WAY, accept, lambda: None)
        choices = [Choice(capitalized(label), partial(table.point, at)) for label, at in spots]
        front.menu("Point at what?", [*choices, Choice(f"Some other {one}…", other)])
