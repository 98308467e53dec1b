"""The Textual app: one widget, painted from a stack of screens. Keys are handled in order, one at a time."""

import asyncio
import gc
import re
from collections.abc import Iterator

from textual import events
from textual.app import ComposeResult
from textual.driver import Driver
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from greenhack_tui.content_packs import loading
from greenhack_tui.front.front import begin
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.spectating import POLL_SECONDS
from greenhack_tui.game import Game
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.detection import is_linux_console, terminal_colours
from greenhack_tui.tui.driver import Input, TerminalApp
from greenhack_tui.tui.palette import Palette
from greenhack_tui.tui.repaint import repaint
from greenhack_tui.tui.screens.flow import Flow
from greenhack_tui.views.playback import Frame

FLASH_SECONDS = 0.18
_SETTLING_SECONDS, _BREATH_SECONDS, _IDLE_SECONDS = 0.05, 0.002, 0.01
_YOUNG_OBJECTS, _MOST_YOUNG_OBJECTS = 700, 50_000
"""New objects from which garbage is collected between keys, and from which Python collects it at once."""
_BREAKS = re.compile(r"[^\S ]+")
"""Line ends, tabs and unusual spaces."""


def _has_garbage() -> bool:
    return gc.get_count()[0] > _YOUNG_OBJECTS


def _collect_garbage() -> None:
    """Runs the collection that is due, on a schedule like Python's own, while no key is being handled."""
    _, middle, old = gc.get_count()
    if _has_garbage():
        gc.collect(2 if old > 100 else 1 if middle > 10 else 0)


class Stage(Widget):
    """Shows a canvas. Textual paints the whole of it, and `repaint` the changes."""

    ALLOW_SELECT = False

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.canvas, self._palette = Canvas(0, 0), palette

    def show(self, canvas: Canvas, palette: Palette, terminal: Driver | None) -> None:
        before, self.canvas = self.canvas, canvas
        if not terminal or (before.width, before.height, self._palette) != (canvas.width, canvas.height, palette):
            self._palette = palette
            self.refresh()
        elif changes := repaint(before, canvas, palette):
            terminal.write(changes)

    def render_line(self, y: int) -> Strip:
        return self.canvas.strip(y, self._palette) if y < self.canvas.height else Strip.blank(self.canvas.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The widget has no border, padding or tint, so Textual's pass that adds those is skipped.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]


class GreenhackApp(TerminalApp):
    TITLE = "Greenhack"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, lobby: Lobby, game: Game | Replay | None = None) -> None:
        super().__init__()
        self.flow = Flow(lobby, terminal_colours(), self.exit)
        self._on_console = is_linux_console()
        self.stage = Stage(self._palette)
        begin(self.flow, game)
        self._pressed_at: tuple[int, int] | None = None
        self._polling: Timer | None = None
        self._shown = False
        self._flashed = self.flow.latest
        """The action whose flash has been seen."""
        self._fading: asyncio.TimerHandle | None = None
        self._idling: asyncio.TimerHandle | None = None
        self._timed: Frame | None = None
        """The frame of a Round whose end `_turning` waits for."""
        self._turning: asyncio.TimerHandle | None = None
        self._listening: tuple[object, int] | None = None
        """The shared table whose news is waited for, and the descriptor that it comes on."""
        self._counting: asyncio.TimerHandle | None = None

    @property
    def _palette(self) -> Palette:
        return evolve(self.flow.palette, console_font=True) if self._on_console else self.flow.palette

    def compose(self) -> ComposeResult:
        yield self.stage

    def on_mount(self) -> None:
        if self.is_leaving:
            self.exit()
        self._fit(self.size)

    def on_unmount(self) -> None:
        for timer in filter(None, (self._fading, self._idling, self._turning, self._counting)):
            timer.cancel()
        self._stop_listening()

    def on_resize(self, event: events.Resize) -> None:
        self._fit(event.size)

    def _fit(self, size: Size) -> None:
        if size != (self.stage.canvas.width, self.stage.canvas.height):
            self._paint(*size)

    def _show(self, canvas: Canvas) -> None:
        self.stage.show(canvas, self._palette, self.terminal if self._shown else None)

    def post_display_hook(self) -> None:
        if not (self._shown or self.is_headless):
            self._shown = True
            self.listen()
            asyncio.get_running_loop().call_later(_SETTLING_SECONDS, self._warm_up, loading.warm_up())

    def _warm_up(self, work: Iterator[object]) -> None:
        """Does one piece of the work and schedules the next, so that keys are handled between."""
        for _ in work:
            asyncio.get_running_loop().call_later(_BREATH_SECONDS, self._warm_up, work)
            return
        # What was built lasts as long as the game, so no collection need walk it.
        gc.freeze()

    def _paint(self, width: int, height: int) -> None:
        canvas, last, flow = Canvas(width, height), self.stage.canvas, self.flow
        began = asyncio.get_running_loop().time()
        if not self.is_headless:
            flow.play_out()
        flow.paint(canvas)
        self._time_frame(began)
        if self._fading:
            self._fading.cancel()
        fresh, self._flashed = flow.latest is not self._flashed, flow.latest
        if flow.frame:
            self._show(canvas.flashed() if flow.lobby.settings.flashes else canvas)
        elif fresh and canvas.flashes and flow.lobby.settings.flashes and not self.is_headless:
            self._show(canvas.flashed())
            self._fading = asyncio.get_running_loop().call_later(FLASH_SECONDS, self._show, canvas)
        else:
            self._show(canvas)
        # Its buttons refer back to it, and would keep it until the next collection.
        last.buttons.clear()
        if flow.watched and flow.watched.live and not self._polling:
            self._polling = self.set_timer(POLL_SECONDS, self._poll)
        self._attend_to_the_table()

    def _attend_to_the_table(self) -> None:
        """At a shared table, listens for other players, rings for this one's move, and counts the clock down."""
        table, loop = self.flow.table, asyncio.get_running_loop()
        if self._listening and self._listening[0] is not table:
            self._stop_listening()
        if self._counting:
            self._counting.cancel()
        if not table:
            return
        if not self._listening:
            self._listening = table, table.client.wire.fileno()
            loop.add_reader(self._listening[1], self._hear_the_table)
            # News may have been read already, along with the answer to sitting down.
            loop.call_soon(self._hear_the_table)
        if table.rings:
            table.rings = False
            self.bell()
        if (deadline := table.status.deadline) is not None:
            self._counting = loop.call_later((deadline - loop.time()) % 1, lambda: self._paint(*self.size))

    def _stop_listening(self) -> None:
        if self._listening:
            asyncio.get_running_loop().remove_reader(self._listening[1])
        self._listening = None

    def _hear_the_table(self) -> None:
        if self.is_leaving:
            self._stop_listening()
            return
        try:
            if self.flow.follow():
                self._paint(*self.size)
        except Exception as error:
            self.flow.recover(error)
            self._paint(*self.size)

    def _time_frame(self, began: float) -> None:
        """Schedules the end of a Round's frame. Painting the same one again, as on a resize, does not prolong it."""
        if self.flow.frame is self._timed:
            return
        if self._turning:
            self._turning.cancel()
        self._timed = self.flow.frame
        if self._timed:
            self._turning = asyncio.get_running_loop().call_at(began + self._timed.seconds, self._next_frame)

    def _next_frame(self) -> None:
        if not self.is_leaving:
            self.flow.next_frame()
            self._paint(*self.size)

    def _poll(self) -> None:
        self._polling = None
        if self.flow.follow():
            self._paint(*self.size)
        elif self.flow.watched and self.flow.watched.live:
            self._polling = self.set_timer(POLL_SECONDS, self._poll)

    def take_input(self, event: Input) -> None:
        if self.is_leaving:
            return
        try:
            if not self._handle(event):
                return
            self._paint(*self.size)
        except Exception as error:
            self.flow.recover(error)
            self._paint(*self.size)
        self._idle_soon()

    def _idle_soon(self) -> None:
        """Schedules idle work for when the frame is out and no key is waiting."""
        if self._idling:
            self._idling.cancel()
        if _has_garbage() or (self.flow.game and self.flow.game.has_idle_work):
            self._idling = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._idle)

    def _idle(self) -> None:
        if self.flow.game:
            self.flow.game.idle()
        _collect_garbage()

    def _handle(self, event: Input) -> bool:
        flow, canvas = self.flow, self.stage.canvas
        match event:
            case events.Key(key="ctrl+j"):
                # Enter, typed before the terminal was put in raw mode.
                flow.press("enter")
            case events.Key(key="ctrl+l") if "ctrl+l" not in flow.keys:
                self.redraw()
            case events.Key():
                flow.press(
                    event.character if event.is_printable and event.character and event.key != "space" else event.key
                )
            case events.Paste():
                flow.paste(_BREAKS.sub(" ", event.text))
            case events.MouseScrollUp() | events.MouseScrollDown():
                flow.scroll(-1 if isinstance(event, events.MouseScrollUp) else 1)
            case events.MouseDown(button=1):
                self._pressed_at = event.x, event.y
                flow.click(canvas, event.x, event.y)
            case events.MouseUp(button=1) if self._pressed_at != (event.x, event.y):
                flow.release(canvas, event.x, event.y)
            case _:
                return False
        return True

    def play(self) -> None:
        gc.set_threshold(_MOST_YOUNG_OBJECTS)
        try:
            self.run_or_raise()
        finally:
            self.flow.close()
