"""What can be done with a game besides playing it: the chronicle, the saga, a replay and a branch."""

import shlex
from functools import partial
from pathlib import Path

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front, attempt, start
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.rows import Form, Row, heading, prose
from greenhack_tui.game import Game


def replay(front: Front, path: Path) -> None:
    attempt(front, lambda: front.spectate(Replay(path)))


def branching(front: Front, shown: Replay) -> Choice:
    return Choice(
        "Play on from here",
        partial(start, front, partial(front.lobby.branch, shown)),
        detail="In a new game, which is not scored. This one stays as it is.",
        refusal=shown.why_no_branch,
        key="b",
    )


def story(game: Game) -> list[Row]:
    return [(heading if is_heading else prose)(text) for is_heading, text in game.story()]


def saga(front: Front, game: Game) -> Choice:
    """Returns the choice that reads the short telling."""

    def read() -> None:
        rows = [heading("".join(each.parts)) if each.level else Row(Form.PROSE, each.parts) for each in game.saga()]
        # A server's player cannot run the command, and its paths are not theirs to see.
        if (path := front.lobby.playing) and not front.lobby.hall:
            rows.append(prose(f"To have this in Markdown: greenhack export {shlex.quote(str(path))} --format saga"))
        front.read("Saga", rows)

    return Choice("The saga" if game.view.ending else "The saga so far", read, detail="The short telling.")


def keepsakes(front: Front, game: Game) -> list[Choice]:
    """Returns the choices that read the chronicle and, for a saved game, replay it."""
    label = "The chronicle" if game.view.ending else "The story so far"
    choices = [Choice(label, lambda: front.read("Chronicle", story(game)))]
    if path := front.lobby.playing:
        detail = "Watch it again, and branch from any point once it is over."
        choices.append(Choice("Replay", partial(replay, front, path), detail=detail))
    return choices
