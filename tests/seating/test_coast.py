"""Pointing on the coast's chart."""

from greenhack_tui.model.hexes import ring
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.seating.messages import Point
from greenhack_tui.tui.screens.world import WorldScreen
from tests.seating.test_line_mode import play


def test_a_hex_is_pointed_at_from_the_chart_and_in_line_mode_and_the_way_there_is_proposed(table_of):
    table = table_of(mode=Mode.CAMPAIGN)
    ann, bob = table.seat("Ann", "Bob")
    table.act("quick")
    table.play_until(Situation.TOWN)
    coast, clock = table.game.view.coast, table.game.view.clock
    for friend in (ann, bob):
        friend.flow.push(WorldScreen(friend.flow))
    bob.press("up", "p")
    assert [each.at for each in ann.sitting.status.pointers] == [ring(coast.at)[0]]
    assert "Bob points at" in ann.text and "1 hex north" in ann.text
    for _ in range(2):
        assert "Bob" in "\n".join(ann.lines[:-4])
        ann.press("M")
    ann.take("note", text="North, then.")
    assert bob.flow.stack[-1].cursor == ring(coast.at)[0]
    assert "not on the map" in bob.request(Point((0, len(coast.chart.rows))))

    said = play(table, "point", "1", "point", "=Some other hex", "2 south")
    assert f"You point at {coast.here.name}, here." in said and "2 hexes south" in said
    bob.press("enter")
    assert ann.sitting.proposal.action.startswith("trek") and not bob.flow.notice
    ann.press("+")
    assert table.game.view.clock > clock and not ann.sitting.status.pointers
