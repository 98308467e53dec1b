import pytest

from greenhack_tui.game import Game
from tests.ssh.host import Host


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """Shared, with a new key for each player. Textual's variables are set, and must come to nothing."""
    folder = tmp_path_factory.mktemp("host")
    env = {"TEXTUAL_LOG": str(folder / "textual.log"), "TEXTUAL_PRESS": "r", "NO_COLOR": "1"}
    with Host(folder, "--signups", "1000", env=env) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def delve(tmp_path_factory):
    """A save in the first room of a dungeon."""
    path = tmp_path_factory.mktemp("delve") / "game.greenhack"
    Game.open(path, "1", quick=True).close()
    return path
