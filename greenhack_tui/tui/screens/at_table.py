"""What the screens add at a shared table: its keys, and the strip with what has been said."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import NamedTuple

from greenhack_tui.front.front import Front
from greenhack_tui.front.sitting import Told
from greenhack_tui.front.tables import menu, words
from greenhack_tui.front.tables.sitting import TableSitting
from greenhack_tui.front.tables.words import Topic
from greenhack_tui.store.log import END
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.base import Handlers
from greenhack_tui.tui.widgets import table_strip
from greenhack_tui.views.view import View

_TALL = 28
"""The rows from which chat has rows of its own. With fewer, it is shown until it is read, over the keys' hints."""
_TALK_ROWS, _KEPT = 2, 10
READING_SECONDS = 4.0
"""A key that comes sooner than this after a line of chat does not put it away."""


class _Talk(NamedTuple):
    text: str
    until: int
    """The last event at which it is still news. Chat, and word of the seat, stay so until a key is pressed."""
    topic: Topic = Topic.CHAT
    read_by: float = 0.0
    """The time from which a key counts it as read."""


class AtTable:
    def __init__(
        self, front: Front, show: Callable[[Told, View], object], on_hint_bug: Callable[[str], object]
    ) -> None:
        assert front.lobby.table
        table = TableSitting(front, front.lobby.table, show, blows_apart=True, on_hint_bug=on_hint_bug)
        self._front, self.table = front, table
        self._talk = [_Talk(words.said(line), 0) for line in table.seats.card.chat[-_TALK_ROWS:]]
        if self._talk:
            self._talk[-1] = self._talk[-1]._replace(until=END)

    def handlers(self) -> Handlers:
        """Returns the keys that work over any screen."""
        front, table = self._front, self.table
        return {
            table_strip.SAY: partial(menu.ask_what_to_say, front, table),
            table_strip.MENU: self.open_menu,
            table_strip.AGREE: partial(menu.agree, front, table, table.proposal),
            table_strip.DISAGREE: partial(menu.disagree, front, table, table.proposal),
        }

    def open_menu(self) -> None:
        menu.table_menu(self._front, self.table)

    def note_key(self) -> None:
        """Counts what is on show as read, but for chat that has only just come."""
        now = monotonic()
        self._talk = [each._replace(until=0) if each.read_by <= now else each for each in self._talk]

    def _update_talk(self, seq: int) -> None:
        """Adds what has been heard, and drops the news that is old, since it may no longer be so."""
        for text, topic in self.table.take_heard():
            if topic is Topic.CHAT:
                self._talk.append(_Talk(text, END, topic, monotonic() + READING_SECONDS))
            elif topic is not Topic.PROPOSAL:
                self._talk.append(_Talk(text, seq if topic is Topic.NEWS else END, topic))
        self._talk = [each for each in self._talk if each.topic is not Topic.NEWS or each.until >= seq][-_KEPT:]

    def _talk_lines(self, canvas: Canvas, rows: int) -> table_strip.Lines:
        """Returns the latest chat and news that fit the rows. The latest unread is there even if it does not fit."""
        seq = self.table.game.seq
        self._update_talk(seq)
        lines: table_strip.Lines = []
        latest_first = self._talk[::-1]
        for talk in sorted(latest_first, key=lambda each: each.until < seq):
            is_fresh = talk.until >= seq
            told = table_strip.talk_lines(canvas, talk.text, is_fresh=is_fresh)
            fits = len(lines) + len(told) <= rows and (is_fresh or canvas.height >= _TALL)
            if not (fits or (is_fresh and not lines)):
                break
            lines[:0] = told
        return lines

    def paint(self, canvas: Canvas, paint_game: Callable[[Canvas], object]) -> None:
        """Has the game painted on the rows that the table leaves, and paints the table's under it."""
        proposal = table_strip.proposal_lines(canvas, self.table)
        talk = self._talk_lines(canvas, _TALK_ROWS - len(proposal))
        if canvas.height >= _TALL:
            talk[:0] = [[] for _ in range(_TALK_ROWS - len(talk) - len(proposal))]
        rows = 1 + len(talk) + len(proposal)
        covers_the_hints = canvas.height < _TALL and rows > 1 and not self._front.notice
        with canvas.without_bottom(rows - 1 if covers_the_hints else rows):
            paint_game(canvas)
        table_strip.paint_talk(canvas, talk, proposal)
        table_strip.paint_status(canvas, self.table)
