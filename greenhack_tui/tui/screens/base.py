"""What every screen is, and what it may ask of the stack it stands on."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, ClassVar, Protocol

from greenhack_tui.actions.offer import Offer
from greenhack_tui.events.play import Record
from greenhack_tui.front import questions
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.spectating import Spectating
from greenhack_tui.game import Game
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.store.settings import Colours
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.widgets.hint import HintBox
from greenhack_tui.views.narration import Message
from greenhack_tui.views.playback import Frame
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.views.coast import Coast

if TYPE_CHECKING:
    from greenhack_tui.front.tables.sitting import TableSitting

Handlers = dict[str, Callable[[], object]]
"""What each key does."""


class ScreenFlow(Front, Protocol):
    """What a screen may ask of the flow that shows it."""

    stack: "list[Screen]"
    messages: list[Message]
    hint: HintBox | None

    @property
    def frame(self) -> Frame | None:
        """The moment that is shown while a Round is played out. The game itself is already past it."""

    @property
    def game(self) -> Game | None: ...

    @property
    def watched(self) -> Spectating | Replay | None: ...

    @property
    def table(self) -> "TableSitting | None":
        """The shared table that the game is at."""

    @property
    def latest(self) -> list[Record]: ...

    @property
    def flashing(self) -> list[Record]: ...

    @property
    def colours(self) -> Colours: ...

    @property
    def keys(self) -> Mapping[str, str]: ...

    def push(self, screen: "Screen") -> None: ...

    def pop(self) -> None: ...

    def choose(self, offer: Offer, given: Mapping[str, object] | None = None) -> bool: ...

    def do(self, action: str, given: Mapping[str, object] | None = None) -> bool: ...

    def follow(self) -> bool: ...

    def command(self, key: str) -> None: ...

    def game_menu(self) -> None: ...


class Screen:
    """One layer of the stack: it paints a canvas and takes keys."""

    FLOATS: ClassVar[bool] = False
    """It is drawn over the screen beneath."""
    TYPING: ClassVar[bool] = False
    """Letters are text here, not commands."""
    PLACES_HINT: ClassVar[bool] = False
    """Its layout has a place for the hint, and it paints it."""
    HOLDS_OFFERS: ClassVar[bool] = False
    """It shows offers as they were when it was opened, so it is closed when the turn or the situation changes."""
    HELP: ClassVar[str] = ""

    def __init__(self, flow: ScreenFlow) -> None:
        self.flow = flow

    @property
    def game(self) -> Game:
        game = self.flow.game
        assert game
        return game

    @property
    def view(self) -> View:
        frame = self.flow.frame
        return frame.view if frame else self.game.view

    @property
    def coast(self) -> "Coast":
        assert self.view.coast
        return self.view.coast

    @property
    def has_the_move(self) -> bool:
        """False while the move is another player's, at a shared table."""
        return not self.flow.table or self.flow.table.has_the_move

    @property
    def way_out(self) -> Offer | None:
        """The answer that Esc gives to a scene. For one who cannot simply give it, Esc is left to open the menu."""
        table = self.flow.table
        if self.flow.watched or not self.has_the_move or (table and table.proposal):
            return None
        return questions.way_out(self.game)

    @property
    def enter_hint(self) -> str:
        """What Enter does in a list that holds both a player's own affairs and the party's."""
        return "Enter do it" if self.has_the_move else "Enter do or propose"

    @property
    def first_hero(self) -> CreatureId | None:
        """The hero that a page of heroes opens at: the one whose turn it is, or at a shared table the player's own."""
        actor = self.view.round.actor if self.view.round and self.has_the_move else None
        return actor or (self.flow.table.own_hero if self.flow.table else None)

    @property
    def dragging(self) -> bool:
        """Whether letting go of the mouse button counts as a click."""
        return False

    @property
    def advises(self) -> bool:
        """Whether to work out advice. Routes are slow, and one who only watches cannot take them."""
        return not (self.view.question or self.flow.watched)

    @property
    def looking(self) -> bool:
        """Whether the arrows are moving a cursor over a map."""
        return False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def take(self, choice: Choice) -> None:
        """Runs the choice, or shows why it is refused."""
        if choice.refusal:
            self.flow.notice = choice.refusal
        else:
            choice.run()

    def scroll(self, by: int) -> None:
        self.press("up" if by < 0 else "down")

    def opened(self) -> None:
        """Called when it becomes the game's main screen."""

    def acted(self) -> None:
        """Called after each action."""

    def followed(self) -> None:
        """Called in place of `acted` after another player's action, which should not move this player's cursor."""
        self.acted()
