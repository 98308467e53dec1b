"""Fits Textual's app and terminal driver to real terminals. No other module uses Textual's private names."""

import os
import select
import signal
import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import Any

from textual import constants, driver
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message
from textual.messages import InBandWindowResize

from greenhack_tui.tui.key_joiner import Joiner

_ESCAPE_SECONDS = 0.025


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
            self._loop.add_signal_handler(signal.SIGCONT, self._continue)
            if may_stop:
                self._loop.add_signal_handler(signal.SIGTSTP, self._stop)
            else:
                signal.signal(signal.SIGTSTP, signal.SIG_IGN)

        @property
        def _has_terminal(self) -> bool:
            return self._key_thread is not None and self._key_thread.is_alive()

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

        def _run_input_thread(self) -> None:
            """Reads keys. Textual's own would print a traceback on an error."""
            try:
                self.run_input_thread()
            except Exception as error:
                self._app.call_later(self._app._handle_exception, error)

        def run_input_thread(self) -> None:
            if "ESCDELAY" not in os.environ:
                constants.ESCAPE_DELAY = _ESCAPE_SECONDS  # type: ignore[misc]
            parser, decode = XTermParser(self._debug), getincrementaldecoder("utf-8")(errors="replace").decode
            joiner = Joiner(constants.ESCAPE_DELAY)
            while not self.exit_event.is_set():
                if select.select([self.fileno], [], [], joiner.patience)[0]:
                    try:
                        data = os.read(self.fileno, 4096)
                    except OSError:
                        data = b""
                    if not data:
                        self._app.leave()
                        return
                    text = joiner.feed(decode(data))
                else:
                    text = joiner.lapse()
                # A sequence that the parser does not know is given up at its next tick.
                for message in (*(parser.feed(text) if text else ()), *parser.tick()):
                    self.process_message(message)
