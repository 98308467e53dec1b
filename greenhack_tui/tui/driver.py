"""Textual's terminal driver, mended: it survives bad bytes, answers Esc at once, and ends with its input."""

import os
import re
import select
from codecs import getincrementaldecoder

from textual import constants
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_ESCAPE_SECONDS, _IDLE_SECONDS = 0.025, 0.2


_ESCAPE_THEN_A_KEY = re.compile(r"\x1b(?=[^\[O\x1b])")
"""Two keys that arrive together would be read as one with Alt, and the Esc lost."""
_ESCAPE_ALONE = "\x1b[27u"


class Driver(LinuxDriver):
    def _enable_mouse_support(self) -> None:
        """Buttons only: every move of the pointer would be traffic on a remote line."""
        self.write("\x1b[?1000h\x1b[?1006h")
        self.flush()

    def run_input_thread(self) -> None:
        if "ESCDELAY" not in os.environ:
            constants.ESCAPE_DELAY = _ESCAPE_SECONDS  # type: ignore[misc]
        parser, decode = XTermParser(self._debug), getincrementaldecoder("utf-8")(errors="replace").decode
        wait = _IDLE_SECONDS
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], wait)[0]:
                try:
                    data = os.read(self.fileno, 4096)
                except OSError:
                    data = b""
                if not data:
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                wait = constants.ESCAPE_DELAY + 0.005
                if text := decode(data):
                    for message in parser.feed(_ESCAPE_THEN_A_KEY.sub(lambda _: _ESCAPE_ALONE, text)):
                        self.process_message(message)
            else:
                wait = _IDLE_SECONDS
            for message in parser.tick():
                self.process_message(message)
