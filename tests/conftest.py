import gc
import os

import pytest
from hypothesis import settings

from greenhack_tui.front import lobby
from greenhack_tui.model.values import evolve
from greenhack_tui.store.settings import read_settings
from tests.seating.moments import save_moments

# Snapshots must not depend on the terminal that the tests are run from.
for name in ("NO_COLOR", "COLUMNS", "LINES", "FORCE_COLOR"):
    os.environ.pop(name, None)
os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")

# Play makes many small objects and few cycles, so Python's usual collections would only slow the tests.
gc.set_threshold(100_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own saves."""
    monkeypatch.setenv("GREENHACK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_hints(monkeypatch):
    """They would lie over the screens under test. A module that wants them overrides this."""
    monkeypatch.setattr(lobby, "read_settings", lambda path: evolve(read_settings(path), hints=False))


@pytest.fixture(scope="session")
def moments(tmp_path_factory):
    """A save at each kind of moment, by its name. They are to be copied, not played."""
    return save_moments(tmp_path_factory.mktemp("moments"))
