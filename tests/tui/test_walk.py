"""Every screen of seeded games, at three sizes: nothing is cut off for good, and no foe goes unlisted."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from greenhack_tui.tui.screens.dungeon.screen import DungeonScreen
from greenhack_tui.tui.theme import ink
from tests.tui import walking
from tests.tui.crowd import crowd
from tests.tui.gallery import SCREENS, SIZES, shown
from tests.tui.listed import foes_told
from tests.tui.player import Player
from tests.tui.test_reach import sighting, with_a_mule

EVERYWHERE = {"CreationScreen", "CampScreen", "ShopScreen", "PacksScreen", "SheetScreen", "DungeonScreen", "Menu"}
EVERYWHERE |= {"Reader", "Finder", "TextBox"}


def faults_of(player, opened, seen):
    """Checks the screen, and each that is opened from it for the first time."""
    walking.only_looking(player)
    faults, flow = walking.unreadable(player), player.flow
    if type(flow.stack[-1]) is DungeonScreen:
        view = flow.game.view
        for player.size in SIZES:
            player.paint()
            if foes_told(player.lines, view) != len(view.foes):
                faults.append((player.size, [foe.name for foe in view.foes], player.text))
    seen.add(type(flow.stack[-1]).__name__)
    for _ in walking.screens_within(player, opened):
        seen.add(type(flow.stack[-1]).__name__)
        faults += walking.unreadable(player)
    return faults


@pytest.mark.parametrize(
    ("seed", "mode", "bot", "also"),
    [
        ("walk-1", Mode.DELVE, "tactician", {"EndingScreen"}),
        ("walk-2", Mode.DELVE, "curious", {"EndingScreen"}),
        ("walk-3", Mode.CAMPAIGN, "careful", {"TownScreen", "WorldScreen", "JournalScreen", "StoresScreen"}),
    ],
)
def test_a_seeded_game_can_be_read_on_every_screen(home, tmp_path, seed, mode, bot, also):
    game, opened, seen, faults = Game.open(tmp_path / "game", seed, mode=mode), set(), set(), []
    for _ in walking.moments(game, seed, bot, 900):
        faults += faults_of(Player(home, game), opened, seen)
    game.close()
    assert not dict.fromkeys(map(str, faults))
    assert seen >= EVERYWHERE | also


@pytest.mark.parametrize("name", SCREENS)
def test_each_screen_of_the_gallery_can_be_read(home, name):
    assert not walking.unreadable(walking.only_looking(shown(home, name)))


@pytest.mark.parametrize(
    "make", [lambda: None, sighting, SCREENS["battle"][0], lambda: with_a_mule((2, 1)), lambda: crowd().fight().game]
)
def test_the_screens_that_a_short_game_misses_can_be_read(home, make):
    assert not faults_of(Player(home, make()), set(), set())


def test_a_text_that_is_cut_and_told_nowhere_else_is_found(home, monkeypatch):
    player, paint = walking.only_looking(shown(home, "fight")), DungeonScreen.paint

    def paint_badly(screen, canvas):
        paint(screen, canvas)
        canvas.put(0, 1, "Words that have no room", ink(), 10)

    monkeypatch.setattr(DungeonScreen, "paint", paint_badly)
    assert walking.unreadable(player) == [("DungeonScreen", size, "Words that have no room") for size in SIZES[::-1]]
