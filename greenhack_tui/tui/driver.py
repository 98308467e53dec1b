"""Textual's terminal driver, mended: it survives bad bytes, answers Esc at once, and ends with its input."""

import os
import re
import select
from codecs import getincrementaldecoder

from textual import constants
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_ESCAPE_SECONDS, _IDLE_SECONDS, _LAG_SECONDS = 0.025, 0.2, 1.0
_ESC = "\x1b"
_UNFINISHED = re.compile(r"\x1b(O|\[\[?[0-?]{0,32})?\Z")
_SEQUENCE = re.compile(r"\A\x1b\[[0-?]*[@-~]")
_ESCAPE_KEY = re.compile(r"\x1b(?!\[|O[A-DFHMP-Sa-dj-y])")
"""Left as it is, it would be read with the next key as one key with Alt."""
_ESCAPE_ALONE = "\x1b[27u"


class Joiner:
    """Passes on whole keys, however the line has cut them up or run them together."""

    def __init__(self) -> None:
        self._held, self._escaped = "", False

    @property
    def patience(self) -> float:
        """Seconds of silence after which to call `lapse`."""
        if self._held.startswith(f"{_ESC}["):
            return _LAG_SECONDS
        return constants.ESCAPE_DELAY if self._held else _LAG_SECONDS if self._escaped else _IDLE_SECONDS

    def feed(self, text: str) -> str:
        if self._escaped and not self._held:
            self._escaped = text.startswith("[")
            self._held = _ESC * self._escaped
        text = self._held + text
        cut = unfinished.start() if (unfinished := _UNFINISHED.search(text)) else len(text)
        whole, self._held = text[:cut], text[cut:]
        if whole and self._escaped:
            # Its Esc has been acted on already. The rest, such as the H of Home, must not be taken for commands.
            whole, self._escaped = _SEQUENCE.sub("", whole), False
        return _ESCAPE_KEY.sub(lambda _: _ESCAPE_ALONE, whole)

    def lapse(self) -> str:
        held, self._held, self._escaped = self._held, "", self._held == _ESC
        return held.replace(_ESC, _ESCAPE_ALONE) if held in (_ESC, f"{_ESC}O") else ""


class Driver(LinuxDriver):
    def _enable_mouse_support(self) -> None:
        """Buttons only: every move of the pointer would be traffic on a remote line."""
        self.write("\x1b[?1000h\x1b[?1006h")
        self.flush()

    def run_input_thread(self) -> None:
        if "ESCDELAY" not in os.environ:
            constants.ESCAPE_DELAY = _ESCAPE_SECONDS  # type: ignore[misc]
        parser, decode = XTermParser(self._debug), getincrementaldecoder("utf-8")(errors="replace").decode
        joiner = Joiner()
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], joiner.patience)[0]:
                try:
                    data = os.read(self.fileno, 4096)
                except OSError:
                    data = b""
                if not data:
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                text = joiner.feed(decode(data))
            else:
                text = joiner.lapse()
            # A sequence that the parser does not know is given up at its next tick.
            for message in (*(parser.feed(text) if text else ()), *parser.tick()):
                self.process_message(message)
