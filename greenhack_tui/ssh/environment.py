"""What a guest's process is told of the client's terminal and locale."""

import re
from collections.abc import Mapping

from greenhack_tui.launch import lacks_unicode

ACCEPTED = ("COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE")
_TERM = re.compile(r"[a-zA-Z0-9][\w.+-]{0,39}", re.ASCII)
_TRUE_COLOUR_PUTTY = re.compile(r"PuTTY_Release_(0\.(7[1-9]|[89])|[1-9])")
"""Matches PuTTY from 0.71, which has true colour. It sends no COLORTERM, and calls itself xterm."""


def checked_environment(
    term: str, sent: Mapping[bytes, bytes], client: str = ""
) -> tuple[dict[str, str], dict[str, object]]:
    """Returns the guest's whole environment, and the settings that the client's locale calls for."""
    env = {"TERM": term if _TERM.fullmatch(term) else "dumb"}
    is_putty = term in ("xterm", "putty") and _TRUE_COLOUR_PUTTY.search(client)
    if is_putty or sent.get(b"COLORTERM") in (b"truecolor", b"24bit"):
        env["COLORTERM"] = "truecolor"
    if sent.get(b"NO_COLOR"):
        env["NO_COLOR"] = "1"
    locale = sent.get(b"LC_ALL") or sent.get(b"LC_CTYPE") or sent.get(b"LANG") or b""
    return env, {"ascii": True} if lacks_unicode(locale.decode(errors="replace")) else {}
