"""Which factions are named when the party's standing moves."""

from greenhack_tui.events.encounters import StandingChanged
from greenhack_tui.model.places import Band
from greenhack_tui.model.sites import Site
from greenhack_tui.referee.encounters import factions
from tests.campaign.coast import Trip


def test_rivals_in_other_dungeons_are_pleased_but_not_named():
    table = Trip([".."]).change(site=Site(theme="barrow")).table
    factions.offend(table, Band("", faction="spademen"))
    named = [event.faction for event, seen in table.events if seen and isinstance(event, StandingChanged)]
    assert named == ["spademen", "household"]
    assert table.state.standing["owlers"] == 1 and table.events[-1][0].why == "enemies-pleased"
