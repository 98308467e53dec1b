"""The screens, driven without Textual: keys go to the flow, which paints a canvas."""

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.front.hints import SEEN
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.store.library import replace_file
from greenhack_tui.store.settings import Colours
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.flow import Flow


class Player:
    def __init__(self, home, game, size=(80, 24)):
        self.size, self.quit = size, False
        self.flow = Flow(Lobby(home), Colours.TRUE, lambda: setattr(self, "quit", True))
        if not self.flow.lobby.settings.hints:
            # So that the real command, run in the same home, shows none either.
            replace_file(home / SEEN, "\n".join(installed_content().hints))
        self.flow.open(game)
        self.paint()

    def paint(self):
        self.canvas = Canvas(*self.size)
        self.flow.paint(self.canvas)

    def press(self, *keys):
        for key in keys:
            self.flow.press(key)
            self.paint()
        return self

    @property
    def lines(self):
        return ["".join(row) for row in self.canvas.glyphs]

    @property
    def text(self):
        return "\n".join(self.lines)

    def find(self, words):
        y = next(y for y, line in enumerate(self.lines) if words in line)
        return self.lines[y].index(words), y

    def click(self, x, y):
        self.flow.click(self.canvas, x, y)
        self.paint()
