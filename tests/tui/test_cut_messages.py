"""A message that the log has no room to finish."""

import pytest
from textual.geometry import Region

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.play import Record
from greenhack_tui.model.content import Tone
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.widgets.log import paint_log, paint_opening
from greenhack_tui.views.narration import Message

MESSAGES = [Message(1, (("Sten fails the Save and is knocked down.", Tone.BAD),))]


@pytest.mark.parametrize(
    "paint", [paint_opening, lambda *where: paint_log(*where, [Record(1, 1, True, Noted(""))])], ids=["opening", "log"]
)
@pytest.mark.parametrize(
    ("width", "shown"),
    [(28, "Sten fails the Save and is…"), (26, "Sten fails the Save and i…"), (40, str(MESSAGES[0]))],
)
def test_it_ends_in_an_ellipsis(paint, width, shown):
    canvas = Canvas(width, 1)
    paint(canvas, Region(0, 0, width, 1), MESSAGES)
    assert "".join(canvas.glyphs[0]).rstrip() == shown
