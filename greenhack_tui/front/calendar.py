"""The name of the present day."""

from greenhack_tui.model.terms import DAY_SECONDS, WATCH_SECONDS
from greenhack_tui.views.view import View


def day_or_night(view: View) -> str:
    """Returns the word to put before the day's number, which changes at dawn and not at midnight."""
    return "Night" if view.clock % DAY_SECONDS >= WATCH_SECONDS else "Day"
