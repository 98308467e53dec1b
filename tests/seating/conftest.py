import pytest

from greenhack_tui.front.tables import sitting
from greenhack_tui.tui.screens import at_table, held_key
from tests.seating.friends import Table


@pytest.fixture
def table_of(tmp_path, monkeypatch):
    """Opens a table whose players keep its time."""
    opened = []

    def open_table(**options):
        opened.append(table := Table(tmp_path, **options))
        for module in (sitting, held_key, at_table):
            monkeypatch.setattr(module, "monotonic", lambda: table.now)
        return table

    yield open_table
    for table in opened:
        table.game.close()
        assert not table.bugs()


@pytest.fixture
def at(table_of, moments):
    """Seats Ann, Bob and Cy at a moment of a game, each with one hero."""

    def seat(moment):
        table = table_of(save=moments[moment])
        return table, *table.seat("Ann", "Bob", "Cy")

    return seat
