"""Paints a flow: its stack of screens or a frame of a Round, with the hint and a watcher's footer."""

from functools import partial
from typing import Protocol

from greenhack_tui.events.play import Record
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.sitting import Sitting
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.coast_menus import QuestionBox
from greenhack_tui.tui.screens.dungeon.screen import DungeonScreen
from greenhack_tui.tui.screens.fallback import FallbackScreen
from greenhack_tui.tui.screens.playing_out import PlayingOut
from greenhack_tui.tui.screens.reader import Reader
from greenhack_tui.tui.widgets.bars import footer
from greenhack_tui.tui.widgets.hint import HintBox
from greenhack_tui.tui.widgets.log import all_fresh_lines
from greenhack_tui.views.guarding import guarded
from greenhack_tui.views.playback import Frame

_REPLAYING = "Space {}|←→ step|f fight|v Boast|d death|Enter more"


class PaintedFlow(ScreenFlow, Protocol):
    """What the painter needs of a flow, beyond what a screen may ask."""

    sitting: Sitting | None
    latest: list[Record]

    @property
    def is_uncovered(self) -> bool: ...

    def drop_hints(self, report: str) -> None: ...

    def fall_back(self, report: str) -> None: ...

    def skip(self) -> None: ...


class Painter:
    def __init__(self, flow: PaintedFlow, round_: PlayingOut) -> None:
        self._flow, self._round = flow, round_
        self.is_unread = False
        """Whether the screen has yet to be painted since the last action."""

    def paint(self, canvas: Canvas) -> None:
        flow = self._flow
        if flow.frame:
            self._paint_frame(canvas, flow.frame)
        if not flow.frame:
            with guarded(flow.lobby.report, flow.drop_hints):
                self._find_hint()
            self._paint_screens(canvas)
            self._open_what_was_cut(canvas)
            if flow.hint and not flow.stack[0].PLACES_HINT and not flow.notice:
                with guarded(flow.lobby.report, flow.drop_hints):
                    flow.hint.paint(canvas)
        if flow.watched and flow.is_uncovered and not flow.notice:
            if isinstance(flow.watched, Replay):
                footer(canvas, _REPLAYING.format("pause" if flow.watched.live else "play"), "", flow.watched.caption)
            else:
                footer(canvas, "", f"{flow.watched.caption} Esc for the menu.")

    def _find_hint(self) -> None:
        """Sets the hint that is due, unless a menu or a page is open."""
        flow = self._flow
        hints = flow.sitting.hints if flow.sitting else None
        hint = hints.showing() if hints and len(flow.stack) == 1 and not flow.stack[0].looking else None
        if not hint:
            flow.hint = None
        elif not flow.hint or flow.hint.hint is not hint:
            flow.hint = HintBox(hint)

    def _paint_screens(self, canvas: Canvas) -> None:
        """Paints the stack. On a bug, a menu or page is closed, and the main screen or its question is replaced."""
        flow = self._flow
        lowest = max(number for number, screen in enumerate(flow.stack) if not screen.FLOATS)
        for number, screen in enumerate(flow.stack[lowest:], lowest):
            canvas.buttons.clear()
            try:
                screen.paint(canvas)
            except Exception as error:
                if number == 0 and (not flow.game or isinstance(screen, FallbackScreen)):
                    raise
                if number == 0 or isinstance(screen, QuestionBox):
                    flow.fall_back(flow.lobby.report(error))
                else:
                    flow.stack[number:], flow.notice = [], flow.lobby.report(error)
                canvas.clear()
                self._paint_screens(canvas)
                return

    def _open_what_was_cut(self, canvas: Canvas) -> None:
        """Shows the last action on a page of its own, once, if the log had no room for what a scene said."""
        flow = self._flow
        unread, self.is_unread = self.is_unread, False
        if unread and canvas.cuts_a_scene and flow.is_uncovered and not flow.watched:
            flow.push(Reader(flow, "What has happened", partial(all_fresh_lines, flow.messages, flow.latest)))
            canvas.clear()
            flow.hint = None
            self._paint_screens(canvas)

    def _paint_frame(self, canvas: Canvas, frame: Frame) -> None:
        """Paints the map screen with the log as it stood at this frame. On a bug, skips to the end."""
        flow = self._flow
        messages, latest, notice = flow.messages, flow.latest, flow.notice
        flow.messages = [each for each in messages if each.seq <= frame.seq]
        flow.latest, flow.notice = [each for each in latest if each.seq <= frame.seq], ""
        try:
            self._round.stage = self._round.stage or DungeonScreen(flow)
            self._round.stage.paint(canvas)
        except Exception as error:
            notice = flow.lobby.report(error)
            canvas.clear()
            flow.skip()
        flow.messages, flow.latest, flow.notice = messages, latest, notice
