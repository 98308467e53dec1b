"""What every screen is, and what it may ask of the stack it stands on."""

from typing import TYPE_CHECKING, ClassVar

from greenhack_tui.game import Game
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.views.coast import Coast
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.tui.screens.flow import Flow


class Screen:
    FLOATS: ClassVar[bool] = False
    """It is drawn over the screen beneath."""
    TYPING: ClassVar[bool] = False
    """Letters are text here, not commands."""
    HELP: ClassVar[str] = ""

    def __init__(self, flow: "Flow") -> None:
        self.flow = flow

    @property
    def game(self) -> Game:
        assert self.flow.game
        return self.flow.game

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def coast(self) -> Coast:
        assert self.view.coast
        return self.view.coast

    @property
    def dragging(self) -> bool:
        """Whether letting go of the mouse button counts as a click."""
        return False

    @property
    def advises(self) -> bool:
        """Routes are slow to work out, and one who only watches cannot take them."""
        return not (self.view.question or self.flow.watched)

    @property
    def looking(self) -> bool:
        """Whether the arrows are moving a cursor over a map."""
        return False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def scroll(self, by: int) -> None:
        self.press("up" if by < 0 else "down")

    def opened(self) -> None:
        """It has become the game's main screen."""

    def acted(self) -> None:
        """An action has been taken."""
