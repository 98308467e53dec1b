"""The quick form of the monkey, and proof that it notices each kind of fault."""

import pytest

from greenhack_tui.model.errors import SaveError
from greenhack_tui.store import save_file
from greenhack_tui.tui.screens.creation import CreationScreen
from greenhack_tui.tui.screens.flow import Flow
from tests.store.record import SAVES
from tests.tui import monkey

SAMPLES = SAVES / "format-1"
CREATION = SAMPLES / "mid-creation.greenhack"


@pytest.fixture(autouse=True)
def no_hints():
    """The monkey plays with them on."""


@pytest.mark.parametrize(
    ("run", "sample", "screen"),
    [
        (monkey.alone, None, "TitleScreen"),
        (monkey.alone, "open-question", "DungeonScreen"),
        (monkey.alone, "at-sea", "NavalScreen"),
        (monkey.at_a_table, "house-rules-and-adventure", "DungeonScreen"),
        (monkey.at_a_table, "open-scene", "QuestionBox"),
    ],
)
def test_no_run_of_keys_clicks_pastes_and_resizes_breaks_a_screen(tmp_path, run, sample, screen):
    seen = run(tmp_path, sample and SAMPLES / f"{sample}.greenhack", f"{run.__name__}/{sample}", 120)
    assert {screen, "press", "drag", "paste", "resize"} <= seen.keys()


def test_the_monkey_finds_a_bug_that_the_game_survives(tmp_path, monkeypatch):
    monkeypatch.setattr(CreationScreen, "press", lambda screen, key: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        monkey.alone(tmp_path, CREATION, "1", 10)


def test_the_monkey_finds_a_screen_with_no_way_out(tmp_path, monkeypatch):
    monkeypatch.setattr(Flow, "game_menu", lambda flow: None)
    with pytest.raises(AssertionError, match="no way out"):
        monkey.alone(tmp_path, CREATION, "1", monkey.WAY_OUT_EVERY)


def test_the_monkey_finds_a_save_that_does_not_verify(tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "event_checksum", lambda *_: 7)
    with pytest.raises(SaveError):
        monkey.alone(tmp_path, CREATION, "1", 30)
