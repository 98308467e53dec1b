"""The census has a kind of content for every item."""

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.inventory import ItemTaken
from greenhack_tui.events.play import Record
from greenhack_tui.model.items import Item
from greenhack_tui.model.state import State
from greenhack_tui.table.table import Table
from greenhack_tui.views.census import came_up


def test_every_item_that_is_taken_is_counted():
    content = installed_content()
    records = [Record(1, 1, True, ItemTaken("ada", Item(kind, kind))) for kind in content.items]
    counted = set(came_up(Table(State(), content), records))
    assert ("fine_arms", "bailiffs-hook") in counted
    assert {key for _, key in counted} >= content.items.keys()
