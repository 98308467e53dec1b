"""Watching in line mode: a replay, or another player's game."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front, attempt
from greenhack_tui.front.records import branching
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.spectating import POLL_SECONDS, Spectating
from greenhack_tui.plain import scene
from greenhack_tui.plain.teletype import Teletype
from greenhack_tui.plain.telling import RETOLD, Teller
from greenhack_tui.views.guarding import guarded


def spectate(front: Front, tty: Teletype, shown: Spectating | Replay, on_bug: Callable[[Exception], str]) -> None:
    game = shown.game
    game.on_bug = on_bug
    if isinstance(shown, Replay):
        front.open(None)
        tty.say_each(game.tell(game.recent(RETOLD)))
        _list_controls(front, tty, shown, Teller(game, tty, on_bug))
    else:
        _follow(tty, shown, on_bug)


def _list_controls(front: Front, tty: Teletype, replay: Replay, teller: Teller) -> None:
    game = replay.game

    def control(choice: Choice) -> None:
        before = game.seq
        if attempt(front, choice.run):
            records = replay.poll() if not replay.live else []
            stepped = records and game.seq - before <= RETOLD
            tty.say_each(game.tell(records if stepped else game.recent(RETOLD)))
        while replay.live and not tty.has_input(POLL_SECONDS):
            tty.say_each(game.tell(replay.poll()))
        if replay.live:
            tty.line("")
            replay.live = False
        _list_controls(front, tty, replay, teller)

    teller.tell_changes()
    controls = [Choice(each.label, partial(control, each)) for each in replay.controls()]
    front.menu(f"Replay. {replay.caption}. While it plays, Enter pauses it.", [*controls, branching(front, replay)])


def _follow(tty: Teletype, spectating: Spectating, on_bug: Callable[[Exception], str]) -> None:
    """Tells another player's game as it is played, until Enter is pressed or they stop showing it."""
    game = spectating.game
    teller = Teller(game, tty, on_bug)
    tty.say(f"{spectating.caption} Enter stops.")
    teller.tell_changes()
    while spectating.live and not tty.has_input(POLL_SECONDS):
        if records := spectating.poll():
            tty.say_each(game.tell(records))
            teller.tell_changes()
            with guarded(on_bug):
                if game.view.ending:
                    tty.say_each(scene.moment(game))
    if spectating.live:
        tty.line("")
    else:
        tty.say(spectating.caption)
