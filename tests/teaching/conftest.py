import pytest

from greenhack_tui.front import hints


@pytest.fixture(autouse=True)
def no_hints():
    """Here they are on."""


@pytest.fixture
def clock(monkeypatch):
    """Stands still until it is called."""
    now = [0.0]
    monkeypatch.setattr(hints, "monotonic", lambda: now[0])
    return lambda: now.__setitem__(0, now[0] + hints.READING_SECONDS)
