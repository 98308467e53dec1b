"""Tells a game in line mode, and leaves out what has been told already."""

from collections.abc import Callable

from greenhack_tui.events.alarm import PatrolMoved
from greenhack_tui.events.play import Record
from greenhack_tui.front import clocks, questions
from greenhack_tui.front.sitting import Told
from greenhack_tui.game import Game
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Situation
from greenhack_tui.plain import scene
from greenhack_tui.plain.teletype import Teletype
from greenhack_tui.views.guarding import guarded

RETOLD = 40
"""How many events are told on resuming a game, or on seeking in a replay."""


class Teller:
    """Tells one game. A bug in telling goes to `on_bug`, and play goes on."""

    def __init__(self, game: Game, teletype: Teletype, on_bug: Callable[[Exception], str]) -> None:
        self._game, self._tty, self._on_bug = game, teletype, on_bug
        self._place: object = None
        self._square: Square | None = None
        self._standing: dict[str, str] = {}
        """With the place and the square, what was last told."""
        self._turn: object = None
        self._moment: list[str] = []
        self._moment_seq: int | None = None
        """The game's last event when the moment was last told, with the turn that it was in and its lines."""

    def tell_messages(self, told: Told) -> None:
        """Says what has happened, but for a question's text, which is said just before its answers."""
        messages = told.messages
        with guarded(self._on_bug):
            messages = questions.without_the_question(self._game, messages)
        self._tty.say_each(messages)

    def note_the_patrol(self, records: list[Record]) -> None:
        """Counts the patrol's room as told, if the messages for these events have named it."""
        game, rooms = self._game, [each.event.room for each in records if isinstance(each.event, PatrolMoved)]
        with guarded(self._on_bug):
            alarm = game.view.instruments.alarm if rooms else None
            if alarm and alarm.patrol_room == game.content.rooms[rooms[-1]].name:
                self._standing["patrol"] = clocks.patrol(game.view)

    def tell_changes(self, *, at_each_step: bool = True, with_the_place: bool = True) -> None:
        """Tells the place if it is a new one, and whatever has changed in how the party stands."""
        with guarded(self._on_bug):
            if with_the_place:
                self._tell_place(at_each_step=at_each_step)
            self._tell_standing()

    def _tell_place(self, *, at_each_step: bool) -> None:
        view = self._game.view
        on_map = scene.is_on_the_map(view)
        place = view.phase, view.where, on_map and view.surroundings.place, view.coast and view.coast.at
        has_stepped = on_map and not view.round and view.mover.at != self._square
        if place != self._place or (has_stepped and at_each_step):
            self._tty.say_each(scene.place(view))
        self._place = place

    def _tell_standing(self) -> None:
        view = self._game.view
        now = scene.standing(view)
        if view.phase in (Situation.CREATION, Situation.OUTFITTING):
            now |= scene.people(self._game)
        if changed := [text for topic, text in now.items() if self._standing.get(topic) != text]:
            self._tty.say(" ".join(changed))
        self._standing, self._square = now, view.mover.at if scene.is_on_the_map(view) else None

    @property
    def has_told_the_moment(self) -> bool:
        return self._game.seq == self._moment_seq

    def tell_moment(self, *, in_brief: bool = False) -> None:
        """Tells what the next choice is about. Within one hero's turn, only the last line and what has changed.

        In brief, it is the last line alone.
        """
        with guarded(self._on_bug):
            view, lines = self._game.view, list(scene.moment(self._game))
            if in_brief:
                lines = lines[-1:]
            turn = (view.round.number, view.round.actor) if view.round and not view.question else None
            heard = self._moment if turn and turn == self._turn else []
            self._tty.say_each([*(line for line in lines[:-1] if line not in heard), *lines[-1:]])
            self._turn, self._moment, self._moment_seq = turn, lines, self._game.seq
