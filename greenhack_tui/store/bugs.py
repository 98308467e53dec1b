"""The log of bugs, in a player's folder."""

import traceback
from datetime import UTC, datetime
from pathlib import Path

from greenhack_tui.store.library import replace_file

_LOG_CHARACTERS = 50_000


def log_bug(home: Path, about: object, error: BaseException) -> str:
    """Adds a traceback to `bugs.log`, and returns a sentence that says where the report is."""
    log = home / "bugs.log"
    try:
        earlier = log.read_text(encoding="utf-8", errors="replace") if log.exists() else ""
        told = "".join(traceback.format_exception(error)).encode(errors="backslashreplace").decode()
        replace_file(log, f"{earlier}\n{datetime.now(UTC):%F %T} {about}\n{told}"[-_LOG_CHARACTERS:])
    except OSError as failure:
        return f"No report could be written: {failure.strerror}."
    return f"There is a report in {log}."
