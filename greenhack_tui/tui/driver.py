"""Fits Textual's app and terminal driver to real terminals. No other module uses Textual's private names."""

import os
import select
import signal
import sys
from asyncio import TimerHandle
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import Any

from textual import constants, driver, events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.geometry import Size
from textual.message import Message
from textual.messages import InBandWindowResize

from greenhack_tui.tui.key_joiner import Joiner

_ESCAPE_SECONDS = 0.025
Input = events.InputEvent | events.Paste


class TerminalApp(App[None]):
    """An app that may write straight to its terminal, and raises its errors in place of printing them."""

    def __init__(self) -> None:
        # The palette fits colours to the terminal, so Textual must pass on whatever it is given.
        constants.COLOR_SYSTEM = "truecolor"  # type: ignore[misc]
        super().__init__(ansi_color=True)
        # Otherwise Textual imports, styles and mounts a widget for each, which the game never shows.
        self._disable_tooltips = self._disable_notifications = True

    def get_driver_class(self) -> type[driver.Driver]:
        if sys.platform != "win32":
            return Driver
        return super().get_driver_class()

    @property
    def terminal(self) -> driver.Driver | None:
        return self._driver

    @property
    def is_leaving(self) -> bool:
        return self._exit

    def listen(self) -> None:
        """Has keys read from now on. Call it once there is a screen for them."""
        if sys.platform != "win32" and isinstance(self._driver, Driver):
            self._driver.listen()

    def take_input(self, event: Input) -> None:
        raise NotImplementedError

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Input):
            self.take_input(event)
        else:
            await super().on_event(event)

    def leave(self) -> None:
        """Exits ahead of any keys that are waiting. A signal handler or another thread may call it."""
        self._exit = True
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.exit)

    def redraw(self) -> None:
        """Sends every cell again."""
        for widget in self.screen.children:
            widget.refresh()

    def run_or_raise(self) -> None:
        self.run()
        if self._exception:
            raise self._exception

    def _fatal_error(self) -> None:
        """Closes the app. Textual's own would also print a traceback, with locals."""
        self._close_messages_no_wait()


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class Driver(LinuxDriver):
        """Survives bad bytes, answers Esc at once, ends with its terminal, and repaints after a stop."""

        _app: TerminalApp

        def __init__(self, app: TerminalApp, **options: Any) -> None:
            may_stop = signal.getsignal(signal.SIGTSTP) is not signal.SIG_IGN
            super().__init__(app, **options)
            if "ESCDELAY" not in os.environ:
                constants.ESCAPE_DELAY = _ESCAPE_SECONDS  # type: ignore[misc]
            self._decode = getincrementaldecoder("utf-8")(errors="replace").decode
            self._joiner, self._parser = Joiner(constants.ESCAPE_DELAY), XTermParser(self._debug)
            self._is_listening = False
            self._lapsing: TimerHandle | None = None
            self._loop.add_signal_handler(signal.SIGCONT, self._continue)
            if may_stop:
                self._loop.add_signal_handler(signal.SIGTSTP, self._stop)
            else:
                signal.signal(signal.SIGTSTP, signal.SIG_IGN)

        @property
        def _has_terminal(self) -> bool:
            # Textual starts its thread only once it has taken the terminal.
            return self._key_thread is not None

        def _stop(self) -> None:
            if self._has_terminal:
                self.suspend_application_mode()
            os.kill(os.getpid(), signal.SIGSTOP)

        def _continue(self) -> None:
            # A hang-up sends SIGCONT too.
            if self._app.is_leaving:
                return
            # SIGSTOP gives no chance to let go of the terminal, and the shell has changed its modes since.
            if self._has_terminal:
                self.suspend_application_mode()
            self.resume_application_mode()
            # In the background it cannot be had.
            if self._has_terminal:
                self._app.redraw()

        def write(self, data: str) -> None:
            """Writes at once. Textual's writer thread dies with the terminal, and its full queue blocks for ever."""
            assert self._file
            left = data.encode(self._file.encoding, errors="replace")
            try:
                while left:
                    # Another program on this terminal may have made it non-blocking.
                    select.select([], [self._file], [])
                    with suppress(BlockingIOError):
                        left = left[os.write(self._file.fileno(), left) :]
            except OSError:
                self._app.leave()

        def _enable_mouse_support(self) -> None:
            """Asks for buttons only: every move of the pointer would be traffic on a remote line."""
            self.write("\x1b[?1000h\x1b[?1006h")

        def _query_in_band_window_resize(self) -> None:
            """Does not ask: sizes that came with the keys would pass a server's limit."""

        def process_message(self, message: Message) -> None:
            if not isinstance(message, InBandWindowResize):
                super().process_message(message)

        def run_input_thread(self) -> None:
            """Does nothing. Keys are read by the event loop, which spares each of them a change of thread."""

        def start_application_mode(self) -> None:
            self._key_thread = None
            super().start_application_mode()  # type: ignore[no-untyped-call]
            if self._is_listening:
                self.listen()

        def listen(self) -> None:
            """Begins to read keys. Until then, they wait in the terminal."""
            self._is_listening = True
            if self._has_terminal:
                self._loop.add_reader(self.fileno, self._read)

        def disable_input(self) -> None:
            self._loop.remove_reader(self.fileno)
            self._stop_waiting()
            super().disable_input()
            self._key_thread = None

        def _stop_waiting(self) -> None:
            if self._lapsing:
                self._lapsing.cancel()
            self._lapsing = None

        def _read(self) -> None:
            size = Size(*self._get_terminal_size())
            if size != self._app.size:
                # The keys stay unread until the screens are laid out for the new size.
                self._app.post_message(events.Resize(size, size))
                return
            try:
                data = os.read(self.fileno, 4096)
            except BlockingIOError:
                return
            except OSError:
                data = b""
            if data:
                self._parse(self._joiner.feed(self._decode(data)))
            else:
                self._loop.remove_reader(self.fileno)
                self._app.leave()

        def _lapse(self) -> None:
            """Gives up a sequence that has been left unfinished, or that the parser does not know."""
            self._parse(self._joiner.lapse())

        def _parse(self, text: str) -> None:
            self._stop_waiting()
            try:
                for message in (*(self._parser.feed(text) if text else ()), *self._parser.tick()):
                    self.process_message(message)
            except Exception as error:
                self._app._handle_exception(error)
            if not self._joiner.is_idle or self._parser._timeout_time is not None:
                self._lapsing = self._loop.call_later(self._joiner.patience, self._lapse)

        def send_message(self, message: Message) -> None:
            """Hands a key or a click straight to the app. Textual's queue would only delay it."""
            if isinstance(message, Input):
                self._app.take_input(message)
            else:
                self._app.post_message(message)
