"""The footer's notice, on a screen that also shows the log."""

from greenhack_tui.tui.screens.base import ScreenFlow


def unless_logged(flow: ScreenFlow, *, overflowed: bool) -> str:
    """Returns the notice, or nothing if the log shows the same words.

    When the last action has overflowed the log, only its last message is sure to be in sight.
    """
    messages = flow.game.tell(flow.latest) if flow.game and flow.notice else []
    in_sight = messages[-1:] if overflowed else messages
    return "" if any(flow.notice in str(each) for each in in_sight) else flow.notice
