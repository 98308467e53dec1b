"""The map screen, put together from its state, its painting and its keys."""

from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.dungeon import keys, painting
from greenhack_tui.tui.screens.dungeon.state import MapScreen
from greenhack_tui.tui.screens.reader import messages_page


class DungeonScreen(MapScreen):
    HELP = help.DUNGEON
    PLACES_HINT = True

    def paint(self, canvas: Canvas) -> None:
        painting.paint(self, canvas)

    def press(self, key: str) -> None:
        keys.press(self, key)

    def scroll(self, by: int) -> None:
        """Opens the messages on a scroll up. The wheel must not walk the party."""
        if by < 0:
            self.flow.push(messages_page(self.flow))
