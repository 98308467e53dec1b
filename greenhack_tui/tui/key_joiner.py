"""Puts a terminal's input together into whole keys."""

import re

_IDLE_SECONDS, _LAG_SECONDS = 0.2, 1.0
_ESC = "\x1b"
_UNFINISHED = re.compile(r"\x1b(O|\[\[?[0-?]{0,32})?\Z")
_SEQUENCE = re.compile(r"\A\x1b\[[0-?]*[@-~]")
_UNUSED_KEY = re.compile(r"\x1bO(?:[EIXl]|\d{1,2}[A-Z])")
"""The keypad's middle, Tab, = and comma, and function keys with a modifier. Textual would read each as Esc and text."""
_SIZE_REPORT = re.compile(r"\x1b\[48;[0-9;:]*t")
"""A terminal's report of its size. It is dropped: the size comes from the device alone, where a server can limit it."""
_ESCAPE_KEY = re.compile(r"\x1b(?!\[|O[A-DFHMP-Sa-dj-y])")
"""Esc pressed by itself. Left as it is, it would be read with the next key as one key with Alt."""
_ESCAPE_ALONE = "\x1b[27u"


class Joiner:
    """Passes on whole keys, however the line has cut them up or run them together."""

    def __init__(self, escape_seconds: float) -> None:
        self._escape_seconds = escape_seconds
        self._held, self._escaped = "", False

    @property
    def patience(self) -> float:
        """Seconds of silence after which to call `lapse`."""
        if self._held.startswith(f"{_ESC}["):
            return _LAG_SECONDS
        if self._held:
            return self._escape_seconds
        return _LAG_SECONDS if self._escaped else _IDLE_SECONDS

    @property
    def is_idle(self) -> bool:
        """Whether it is waiting for nothing more of a key."""
        return not (self._held or self._escaped)

    def feed(self, text: str) -> str:
        if self._escaped and not self._held:
            self._escaped = text.startswith("[")
            self._held = _ESC if self._escaped else ""
        text = self._held + text
        cut = unfinished.start() if (unfinished := _UNFINISHED.search(text)) else len(text)
        whole, self._held = text[:cut], text[cut:]
        if whole and self._escaped:
            # Its Esc has been acted on already. The rest, such as the H of Home, must not be taken for commands.
            whole, self._escaped = _SEQUENCE.sub("", whole), False
        whole = _UNUSED_KEY.sub("", _SIZE_REPORT.sub("", whole))
        return _ESCAPE_KEY.sub(lambda _: _ESCAPE_ALONE, whole)

    def lapse(self) -> str:
        held, self._held, self._escaped = self._held, "", self._held == _ESC
        return held.replace(_ESC, _ESCAPE_ALONE) if held in (_ESC, f"{_ESC}O") else ""
