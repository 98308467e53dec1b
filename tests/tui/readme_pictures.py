"""Draws the README's pictures into `docs`: `python -m tests.tui.readme_pictures`. Needs DejaVu Sans Mono."""

from pathlib import Path
from tempfile import TemporaryDirectory

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from tests.playing import played_until
from tests.tui.pictures import picture
from tests.tui.player import Player

DOCS = Path(__file__).parents[2] / "docs"
_ACTIONS, _MS_TO_CHOOSE = 9, 1500


def is_a_good_fight(view):
    marks = any(foe.telegraph and 2 < len(foe.telegraph.squares) < 14 for foe in view.foes)
    return view.round and not view.question and view.depth > 1 and len(view.foes) > 2 and marks


def filmed(player):
    """Has `tactician` fight on. Yields each frame, with its milliseconds."""
    flow, bot = player.flow, BOTS["tactician"]("readme")
    for _ in range(_ACTIONS):
        yield picture(player.canvas), _MS_TO_CHOOSE
        if not flow.game.view.round:
            return
        flow.do(bot.choose(flow.game).id)
        flow.play_out()
        while flow.frame:
            player.paint()
            yield picture(player.canvas), 1000 * flow.frame.seconds
            flow.next_frame()
        player.paint()


def draw(home, folder):
    (home / "settings.toml").write_text("hints = false")
    played_until(is_a_good_fight, "readme", home / "delve").close()
    # A game that is resumed shows its latest events, and a new one its opening.
    player = Player(home, Game.open(home / "delve"), (160, 50))
    picture(player.canvas).save(folder / "screenshot.png", optimize=True)
    player.size = 80, 24
    player.paint()
    frames, times = zip(*filmed(player), strict=True)
    frames[0].save(folder / "round.gif", save_all=True, append_images=frames[1:], duration=times, loop=0)
    player.flow.close()
    coast = Player(home, Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN), (120, 35)).press("M", "tab")
    picture(coast.canvas).save(folder / "coast.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        draw(Path(scratch), DOCS)
