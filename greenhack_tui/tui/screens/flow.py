"""The stack of screens, and the one way that they act on the game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.undoing import LONGEST_NOTE
from greenhack_tui.events.play import Record
from greenhack_tui.front import asking, questions
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.rows import Row
from greenhack_tui.front.sitting import Sitting, Told
from greenhack_tui.front.spectating import Spectating
from greenhack_tui.game import Game
from greenhack_tui.store.settings import Colours
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.palette import Palette
from greenhack_tui.tui.screens.aiming import AimScreen, must_aim
from greenhack_tui.tui.screens.base import Handlers, Screen
from greenhack_tui.tui.screens.coast_menus import QuestionBox
from greenhack_tui.tui.screens.dungeon.screen import DungeonScreen
from greenhack_tui.tui.screens.fallback import FallbackScreen
from greenhack_tui.tui.screens.game_menu import game_menu, read_last_round, replay_key, write_note
from greenhack_tui.tui.screens.held_key import HeldKey
from greenhack_tui.tui.screens.main_screens import main_screen
from greenhack_tui.tui.screens.painter import Painter
from greenhack_tui.tui.screens.playing_out import PlayingOut
from greenhack_tui.tui.screens.popups import Menu, TextBox, ThrowBox
from greenhack_tui.tui.screens.reader import Reader, help_page, laid_out
from greenhack_tui.tui.sizes import LEAST, Size
from greenhack_tui.tui.theme import FLAME, ink
from greenhack_tui.tui.widgets.hint import HintBox
from greenhack_tui.tui.widgets.line_editor import edits
from greenhack_tui.tui.widgets.log import LAST_ROUND_KEY
from greenhack_tui.views.guarding import guarded
from greenhack_tui.views.narration import Message
from greenhack_tui.views.playback import Frame
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.front.tables.sitting import TableSitting
    from greenhack_tui.tui.screens.at_table import AtTable

SMALLEST = LEAST[Size.SMALL]
_RETOLD = 80
"""Events narrated again when a game is resumed."""
_FOLLOWED = 300
"""The most events that a watched game can move on by, and still have them all told."""
_KEPT = 60


def _is_a_new_moment(before: View, view: View) -> bool:
    """Whether the situation has changed, or the turn has passed to another hero."""
    if view.situation is not before.situation:
        return True
    return bool(view.round and before.round and view.round.actor != before.round.actor)


class Flow:
    def __init__(self, lobby: Lobby, terminal: Colours, quit: Callable[[], object]) -> None:
        self.lobby, self._terminal, self.quit = lobby, terminal, quit
        self.sitting: Sitting | None = None
        self.watched: Spectating | Replay | None = None
        self._at_table: AtTable | None = None
        self.stack: list[Screen] = []
        self._told: list[Message] = []
        self.messages: list[Message] = []
        """The log, less the text of a question that is on the screen."""
        self.latest: list[Record] = []
        """What the last key brought about."""
        self.notice = ""
        """Why the last key did nothing."""
        self.hint: HintBox | None = None
        self._cramped = False
        self._held, self._round = HeldKey(), PlayingOut()
        self._failed_at: int | None = None
        """The game's last event when a key last hit a bug."""
        self._painter = Painter(self, self._round)

    @property
    def game(self) -> Game | None:
        return self.sitting.game if self.sitting else None

    @property
    def table(self) -> "TableSitting | None":
        return self._at_table.table if self._at_table else None

    @property
    def frame(self) -> Frame | None:
        return self._round.frame

    @property
    def flashing(self) -> list[Record]:
        return self._round.flashing(self.latest)

    @property
    def colours(self) -> Colours:
        chosen = self.lobby.settings.colours
        return self._terminal if chosen is Colours.AUTO else chosen

    @property
    def palette(self) -> Palette:
        return Palette(self.lobby.settings.theme, self.colours, self.lobby.settings.ascii)

    @property
    def keys(self) -> Mapping[str, str]:
        return self.lobby.settings.keys

    def open(self, game: Game | None, watched: Spectating | Replay | None = None) -> None:
        """Shows the game, or the title screen if there is none."""
        self.close(for_the_title=True)
        self.skip()
        self.watched, self._failed_at = watched, None
        if game and self.lobby.table:
            from greenhack_tui.tui.screens.at_table import AtTable

            self._at_table = AtTable(self, self._moved_on, self.drop_hints)
            self.sitting = self._at_table.table
        elif game:
            self.sitting = Sitting(
                self, game, self._moved_on, spectating=bool(watched), blows_apart=True, on_hint_bug=self.drop_hints
            )
        self._retell()
        self.restyle()

    def _retell(self) -> None:
        if self.sitting:
            told = self.sitting.retell(_RETOLD)
            self.messages = self._told = told.messages
            self.latest = told.records

    def spectate(self, watched: Spectating | Replay) -> None:
        self.open(watched.game, watched)

    def restyle(self) -> None:
        self.hint = None
        if self.sitting:
            self.sitting.refresh_settings()
        if not self.game:
            self.stack = [main_screen(None)(self)]
            return
        with guarded(self.lobby.report, self.fall_back):
            self.messages = questions.without_the_question(self.game, self._told)
            self.stack = [main_screen(self.game.view.phase)(self)]
            self._ask()

    def fall_back(self, report: str) -> None:
        self.stack = [FallbackScreen(self, report)]
        if self.game and self.game.view.throw and not self.watched:
            self.stack.append(ThrowBox(self))

    def drop_hints(self, report: str) -> None:
        self.hint, self.notice = None, report
        if self.sitting:
            self.sitting.hints = None

    def recover(self, error: Exception) -> None:
        """Makes the screens again. After a second bug with no action between, offers every action as a list."""
        self.skip()
        report, seq = self.lobby.report(error), self.game.seq if self.game else None
        if self.game and seq == self._failed_at:
            self.fall_back(report)
        else:
            self.restyle()
            self.notice = report
        self._failed_at = seq

    def _ask(self) -> None:
        """Opens the box for a pending question or throw. The map screen asks its own questions."""
        self.stack = [screen for screen in self.stack if not isinstance(screen, ThrowBox)]
        if self.game and self.game.view.question and not self.game.view.on_map:
            self.stack[1:] = [QuestionBox(self)]
        if self.game and self.game.view.throw and not self.watched:
            self.stack[1:] = [ThrowBox(self)]

    def close(self, *, for_the_title: bool = False) -> None:
        if self.game:
            self.lobby.leave(self.game, for_the_title=for_the_title)
        self.sitting = self.watched = self._at_table = None

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)

    def pop(self) -> None:
        self.stack.pop()

    def menu(self, title: str, choices: Sequence[Choice], text: str = "", cursor: int = 0) -> None:
        menu = Menu(self, title, choices, text)
        menu.chooser.cursor = cursor
        self.push(menu)

    def ask(
        self, title: str, longest: int, accept: Callable[[str], bool], after: Callable[[], object], present: str = ""
    ) -> None:
        self.push(TextBox(self, title, longest, accept, after, present))

    def read(self, title: str, rows: Iterable[Row]) -> None:
        self.push(Reader(self, title, laid_out(rows)))

    def choose(self, offer: Offer, given: Mapping[str, object] | None = None) -> bool:
        """Takes an offer, or says why not, or asks first for a square or about a warning. Whether it has been taken."""
        assert self.sitting
        if given is None and isinstance(main := self.stack[0], DungeonScreen) and must_aim(offer):
            self.push(AimScreen(self, main.map, [offer]))
            return False
        if given is None and asking.ABOUT in offer.params and not offer.refusal:
            asking.pick_topic(self, offer, lambda topic: self.choose(offer, {asking.ABOUT: topic}))
            return False
        return self.sitting.choose(offer, given)

    def do(self, action: str, given: Mapping[str, object] | None = None) -> bool:
        """Takes an action by its id, without asking. Whether it has been taken."""
        assert self.sitting
        return self.sitting.do(action, given)

    def follow(self) -> bool:
        """Whether there is anything new to show of the game that is being watched or replayed, or is shared."""
        if self.table:
            has_news = self.table.catch_up()
            return self._leave_if_dismissed() or has_news
        if not (self.sitting and (watch := self.watched)):
            return False
        if self.frame and isinstance(watch, Replay):
            return False
        before, seq, records = watch.game.view, watch.game.seq, watch.poll()
        if watch.game.view is not before:
            self.skip()
            kept = [screen for screen in self.stack[1:] if isinstance(screen, Reader) or type(screen) is Menu]
            del self.stack[1:]
            if 0 < watch.game.seq - seq <= _FOLLOWED:
                self._moved_on(self.sitting.tell(records), before)
            else:
                self._retell()
                self.restyle()
            self.stack[1:] = [*[screen for screen in self.stack[1:] if type(screen) is QuestionBox], *kept]
        return watch.game.view is not before or not watch.live

    def _leave_if_dismissed(self) -> bool:
        if why := self.table.client.dismissed if self.table else "":
            self.open(None)
            self.notice = why
        return bool(why)

    @property
    def is_uncovered(self) -> bool:
        layers = 2 if type(self.stack[-1]) is QuestionBox else 1
        return len(self.stack) == layers and not self.stack[-1].looking

    def _moved_on(self, told: Told, before: View) -> None:
        assert self.game
        self.skip()
        self.latest, self.notice, self._painter.is_unread = told.records, told.news, True
        self.messages = self._told = [*self._told[-_KEPT:], *told.messages]
        shown = self.stack[0]
        with guarded(self.lobby.report, self.fall_back):
            self.messages = questions.without_the_question(self.game, self._told)
            (self._fit_screens if told.is_own else self._follow_with_screens)(before, self.game.view)
        if self.lobby.settings.playback and not (isinstance(self.watched, Replay) and self.watched.is_hurried):
            stage = next((each for each in (self.stack[0], shown) if isinstance(each, DungeonScreen)), None)
            self._round.begin(told.records, self.game.frames(told.messages), stage)

    def play_out(self) -> None:
        """Shows the first frame of the last action, if it has any, unless a page or a menu is in the way."""
        if self.frame:
            return
        if all(isinstance(screen, ThrowBox | QuestionBox) for screen in self.stack[1:]):
            self.next_frame()
        else:
            self.skip()

    def next_frame(self) -> None:
        with guarded(self.lobby.report):
            self._round.advance()

    def skip(self) -> None:
        """Stops playing a Round out."""
        self._round.stop()

    def _fit_screens(self, before: View, view: View) -> None:
        if not self._change_main_screen(view) and _is_a_new_moment(before, view):
            del self.stack[1:]
        for screen in list(self.stack):
            screen.acted()
        self._ask()

    def _follow_with_screens(self, before: View, view: View) -> None:
        """Fits the screens to another player's action. What this player is typing or reading stays open."""
        opened = self.stack[1:]
        if not self._change_main_screen(view) and _is_a_new_moment(before, view):
            self.stack[1:] = [screen for screen in opened if not screen.HOLDS_OFFERS]
        for screen in list(self.stack):
            screen.followed()
        self._ask()
        self.stack += [each for each in opened if type(each) in (TextBox, Reader) and each not in self.stack]
        if self.table and opened and opened[-1] is not self.stack[-1]:
            self.table.note_list_changed()

    def _change_main_screen(self, view: View) -> bool:
        """Opens the screen that the game now calls for, unless it is open. Returns whether it has."""
        wanted = main_screen(view.phase)
        if type(self.stack[0]) is wanted:
            return False
        self.stack = [wanted(self)]
        self.stack[0].opened()
        return True

    def game_menu(self) -> None:
        game_menu(self)

    def press(self, key: str) -> None:
        """Takes a key as it was typed. In a line of text, the keys that write it are not moved."""
        self.skip()
        writes = self.stack[-1].TYPING and edits(key)
        if meant := key if writes else self.keys.get(key, key):
            self.command(meant)

    def command(self, key: str) -> None:
        """Acts on a key, after the player's own bindings have been applied."""
        self.skip()
        self.notice, top = "", self.stack[-1]
        if self._at_table:
            self._at_table.note_key()
        if key in ("ctrl+c", "ctrl+q") or (key == "Q" and not top.TYPING):
            self.quit()
        elif self._cramped:
            return
        elif not top.TYPING and self._held.ignores(key):
            self.notice = "Let go of the key, then choose."
        elif isinstance(self.watched, Replay) and self.is_uncovered and replay_key(self, self.watched, key):
            return
        elif handler := self._handlers(top).get(key):
            handler()
        else:
            self._pass_on(top, key)
        self._leave_if_dismissed()

    def _handlers(self, top: Screen) -> Handlers:
        """The keys that work over any screen."""
        handlers: Handlers = {}
        if not (isinstance(top, Reader) and top.is_help):
            handlers |= dict.fromkeys(("f1",) if top.TYPING else ("f1", "?"), lambda: self.push(help_page(self)))
        if self.game and not top.TYPING:
            handlers |= self._at_table.handlers() if self._at_table else {}
            handlers[":"] = lambda: write_note(self)
            handlers[LAST_ROUND_KEY] = lambda: read_last_round(self)
            if not isinstance(top, Reader):
                handlers |= {"backspace": self._undo, "ctrl+z": self._undo}
        return handlers

    def _pass_on(self, top: Screen, key: str) -> None:
        """Gives the key to the screen, and notes it if a repeat must not make the next choice."""
        self._held.release()
        before = self.game.view if self.game else None
        top.press(key)
        if before and self.game and self.game.view is not before:
            self._held.note(key, before.situation, self.game)

    def _undo(self) -> None:
        """Takes back the last action, and closes the menus, whose offers may be out of date."""
        if self.do("undo"):
            self.stack = [screen for screen in self.stack if not screen.FLOATS]
            self._ask()
            self.notice = "Taken back."

    def paste(self, text: str) -> None:
        """Types the text into the open line, if there is one. Pasted letters are never commands."""
        self.skip()
        for char in text[:LONGEST_NOTE]:
            if self.stack[-1].TYPING and char.isprintable():
                self.press(char)

    def scroll(self, by: int) -> None:
        self.skip()
        self.stack[-1].scroll(by)

    def click(self, canvas: Canvas, x: int, y: int) -> None:
        if self.frame:
            # The click is for the game as it stands, and so are the buttons that it must find.
            self.skip()
            canvas = Canvas(canvas.width, canvas.height)
            self.paint(canvas)
        self.notice = ""
        canvas.click(x, y)

    def release(self, canvas: Canvas, x: int, y: int) -> None:
        if self.stack[-1].dragging:
            self.click(canvas, x, y)

    def paint(self, canvas: Canvas) -> None:
        self._cramped = canvas.width < SMALLEST[0] or canvas.height < SMALLEST[1]
        if self._cramped:
            canvas.centre(canvas.height // 2 - 1, "Greenhack needs {}x{}.".format(*SMALLEST), ink(FLAME))
            canvas.centre(canvas.height // 2, f"This is {canvas.width}x{canvas.height}.", ink())
            return
        canvas.command, canvas.relabelled = self.command, keymap.relabelled(self.keys)
        if self._at_table:
            self._at_table.paint(canvas, self._painter.paint)
        else:
            self._painter.paint(canvas)
