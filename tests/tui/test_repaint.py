"""What is sent to the terminal between whole frames, and the flashes on the map."""

import pyte
from hypothesis import given
from hypothesis import strategies as st

from greenhack_tui.game import Game
from greenhack_tui.store.settings import Colours, Theme
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.palette import Palette
from greenhack_tui.tui.repaint import repaint
from greenhack_tui.tui.theme import GOLD, PANEL, RED, ink
from tests.playing import played_until
from tests.scenario import duel
from tests.tui.player import Player
from tests.tui.real import Real

PALETTE = Palette(Theme.DARK, Colours.TRUE, False)
STROKES = st.lists(
    st.tuples(
        st.integers(0, 11),
        st.integers(0, 2),
        st.text("ab #龍é", min_size=1, max_size=6),
        st.sampled_from([ink(), ink(RED), ink(GOLD, PANEL, True)]),
    ),
    max_size=6,
)


def painted(strokes):
    canvas = Canvas(12, 3)
    for stroke in strokes:
        canvas.put(*stroke)
    return canvas


def terminal_after(*canvases):
    screen, before = pyte.Screen(12, 3), Canvas(12, 3)
    before.styles = [[ink(PANEL)] * 12] * 3
    for canvas in canvases:
        pyte.Stream(screen).feed(repaint(before, canvas, PALETTE))
        before = canvas
    return [[screen.buffer[y][x] for x in range(12)] for y in range(3)]


@given(STROKES, STROKES, STROKES)
def test_the_changes_leave_what_painting_afresh_would(shared, gone, come):
    before, after = painted(shared + gone), painted(shared + come)
    cells = terminal_after(before, after)
    assert cells == terminal_after(after)
    assert [[cell.data for cell in row] for row in cells] == after.glyphs


def test_nothing_is_sent_for_no_change():
    assert repaint(painted([(1, 1, "ab", ink())]), painted([(1, 1, "ab", ink())]), PALETTE) == ""


def test_a_hit_flashes_the_die_on_the_hero_and_the_damage_on_the_foe(home):
    scene = duel()
    player = Player(home, scene.game)
    scene.script.load(attack=17, damage=4)
    canvas = player.press("f").canvas
    x, y = next((x, y) for x, y, text, _ in canvas.flashes if text == "17")
    assert "".join(canvas.flashed().glyphs[y][x : x + 4]) == "17-4"
    assert player.lines[y][x : x + 3] == "@Ar"


def test_on_a_terminal_the_flash_fades_by_itself(home, tmp_path):
    def about_to_strike(view):
        calm = not any(foe.telegraph or foe.conditions for foe in view.foes)
        return view.round and calm and not view.question and len(view.round.unused) == 4

    home.mkdir()
    (home / "settings.toml").write_text("playback = false")
    played_until(about_to_strike, path=tmp_path / "game").close()
    (tmp_path / "twin").write_bytes((tmp_path / "game").read_bytes())
    player = Player(home, Game.open(tmp_path / "twin"))
    with Real("play", "--save", tmp_path / "game") as terminal:
        terminal.wait_for(f"Round {player.flow.game.view.round.number} ")
        while not player.press("a").canvas.flashes:
            terminal.send("a")
        terminal.send("a")
        terminal.mirrors(player)
        assert all(
            f"\x1b[{y + 1};{x + 1}H{text}".encode() in terminal.sent for x, y, text, _ in player.canvas.flashes[:1]
        )
    player.flow.close()
