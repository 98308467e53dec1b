"""Going on from a finished table to another game with the same players."""

from functools import partial

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front, start
from greenhack_tui.seating.messages import Say
from greenhack_tui.views.view import View

_LABEL = "Start again, together"


def again_together(front: Front, view: View) -> Choice:
    """Returns the choice that tells the table, and then sits down at the next one."""

    def go_on() -> None:
        table = front.lobby.table
        assert table
        # As chat, so that it waits for a player who is away or in the replay.
        table.request(Say(f'I have gone on to a new game. "{_LABEL}" brings you too.'), lambda update, is_own: None)
        start(front, partial(front.lobby.open_table, view.mode, view.setup, table.folder.name))

    return Choice(_LABEL, go_on, detail="At a new table, with the same seats.", key="a")
