"""A seeded monkey of keys, clicks, pastes and resizes, on Textual's app and on the screens of a shared table.

It fails on an exception, a bugs.log, a row of the wrong width, a glyph with no ASCII form, a save that does not
verify, and a screen that Esc does not lead out of.
"""

import asyncio
import secrets
import shutil
import string
from collections import Counter, deque
from contextlib import chdir, contextmanager
from random import Random
from unittest.mock import patch

from rich.cells import cell_len
from textual import events

from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.tables import sitting
from greenhack_tui.model.errors import Refusal
from greenhack_tui.store.reading import verify
from greenhack_tui.store.schema import SUFFIX
from greenhack_tui.tui.app import GreenhackApp
from greenhack_tui.tui.screens import held_key
from greenhack_tui.tui.screens.popups import Menu
from greenhack_tui.tui.theme import TO_ASCII
from tests.seating.friends import Directory, Table

ANY_KEYS = [
    *(string.ascii_letters + string.digits + string.punctuation).replace("Q", ""),
    *("home", "end", "pageup", "pagedown", "delete", "backspace", "shift+tab", "f1", "f2", "f12", "insert"),
    *("ctrl+z", "ctrl+l", "ctrl+u", "ctrl+w", "ctrl+a", "shift+up", "shift+left", "é", "界"),
]
COMMON_KEYS = ["enter"] * 5 + ["space", "down", "escape"] * 3 + ["up", "left", "right", "tab"]
PASTES = [
    "",
    " ",
    "12",
    "Gríma",
    "e\u0301",
    "界界界",
    "a\r\nb\tc",
    "[bold]{who}%s",
    "\x1b[31m",
    "\u202e",
    "../x",
    "W" * 900,
]
SIZES = [(80, 24), (80, 24), (81, 25), (109, 31), (110, 32), (133, 41), (150, 45), (200, 60), (80, 70), (250, 24)]
TOO_SMALL = [(79, 24), (20, 5), (1, 1)]
TYPED = set("".join([*PASTES, *ANY_KEYS]))
GESTURES = {
    "common": 50,
    "any": 26,
    "click": 5,
    "button": 8,
    "drag": 2,
    "scroll": 3,
    "paste": 3,
    "resize": 2,
    "wait": 4,
}
WAY_OUT_EVERY, MOST_ESCAPES = 40, 12


class Monkey:
    def __init__(self, seed):
        self.chance, self.now, self.seen, self.done = Random(seed), 0.0, Counter(), deque(maxlen=12)

    def gesture(self, canvas):
        """Returns the name of a method of the hands, and its arguments."""
        chance = self.chance

        def square():
            return chance.randrange(canvas.width), chance.randrange(canvas.height)

        match chance.choices(list(GESTURES), GESTURES.values())[0]:
            case "common":
                return "press", chance.choice(COMMON_KEYS)
            case "any":
                return "press", chance.choice(ANY_KEYS)
            case "button" if canvas.buttons:
                at = chance.choice(canvas.buttons)[0].offset
                return "drag", at, at
            case "click" | "button":
                at = square()
                return "drag", at, at
            case "drag":
                return "drag", square(), square()
            case "scroll":
                return "scroll", chance.choice([-1, 1])
            case "paste":
                return "paste", chance.choice(PASTES)
            case "resize":
                return "resize", chance.choice(SIZES + TOO_SMALL)
        return ("wait",)

    async def do(self, hands, name, *arguments):
        self.now += self.chance.choice([0.03, 0.5, 2])
        screen = type(hands.flow.stack[-1]).__name__
        self.seen.update([name, screen])
        self.done.append((screen, name, *(str(each)[:20] for each in arguments)))
        await getattr(hands, name)(*arguments)
        canvas = hands.canvas
        row = self.chance.randrange(canvas.height)
        assert cell_len(canvas.strip(row, hands.flow.palette).text) == canvas.width, f"row {row} has the wrong width"
        glyphs = {*"".join(map("".join, canvas.glyphs)).translate(TO_ASCII)} - TYPED
        assert "".join(glyphs).isascii(), f"no ASCII for {[each for each in glyphs if not each.isascii()]}"

    async def play(self, hands, number):
        await self.do(hands, *self.gesture(hands.canvas))
        if (hands.canvas.width, hands.canvas.height) in TOO_SMALL:
            await self.do(hands, *self.gesture(hands.canvas))
            await self.do(hands, "resize", self.chance.choice(SIZES))
        if number % WAY_OUT_EVERY == WAY_OUT_EVERY - 1:
            await self.find_the_way_out(hands)

    async def find_the_way_out(self, hands):
        """Esc must lead to the title or the game's menu, and a game that has not ended must offer something."""
        flow = hands.flow
        assert not flow.game or flow.game.view.ending or flow.game.legal(), "the game offers nothing"
        for _ in range(MOST_ESCAPES):
            if not flow.game and len(flow.stack) == 1:
                return
            await self.do(hands, "press", "escape")
            if isinstance(top := flow.stack[-1], Menu) and any(each.run == flow.quit for each in top.choices):
                await self.do(hands, "press", "escape")
                return
        raise AssertionError("no way out of:\n" + "\n".join(map("".join, hands.canvas.glyphs)))

    @contextmanager
    def loose_in(self, folder):
        """Gives the game the monkey's clock and seeds, and checks what is left in the folder afterwards."""
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with (
                chdir(folder),
                patch.object(held_key, "monotonic", lambda: self.now),
                patch.object(sitting, "monotonic", lambda: self.now),
                patch.object(secrets, "token_hex", lambda length: self.chance.randbytes(length).hex()),
            ):
                yield
        except Exception as error:
            error.add_note(f"The last gestures: {list(self.done)}")
            raise
        bugs = "".join(path.read_text() for path in folder.rglob("bugs.log"))
        assert not bugs, bugs
        for save in folder.rglob(f"*{SUFFIX}"):
            verify(save)


class _App(GreenhackApp):
    """Plays Rounds out and repaints as on a terminal, and stays when it is told to quit."""

    is_headless = False

    def __init__(self, lobby, game):
        super().__init__(lobby, game)
        self._shown, self.flow.quit = True, lambda: None


class AppHands:
    """Sends Textual's own events to the app."""

    def __init__(self, pilot):
        self._pilot, self._app, self.flow = pilot, pilot.app, pilot.app.flow

    @property
    def canvas(self):
        return self._app.stage.canvas

    async def _mouse(self, kind, at):
        await self._app.on_event(kind(None, *at, 0, 0, 1, shift=False, meta=False, ctrl=False))

    async def press(self, key):
        await self._app.on_event(events.Key(key, " " if key == "space" else None))

    async def drag(self, start, end):
        await self._mouse(events.MouseDown, start)
        await self._mouse(events.MouseUp, end)

    async def scroll(self, by):
        await self._mouse(events.MouseScrollUp if by < 0 else events.MouseScrollDown, (0, 0))

    async def paste(self, text):
        await self._app.on_event(events.Paste(text))

    async def resize(self, size):
        await self._pilot.resize_terminal(*size)

    async def wait(self):
        if self.flow.frame:
            self._app._next_frame()
        elif self.flow.watched:
            self._app._poll()


class SeatHands:
    """Drives one player's screens at a table. One who has left sits down again."""

    def __init__(self, table, friend):
        self._table, self._friend, self.flow = table, friend, friend.flow

    @property
    def canvas(self):
        return self._friend.canvas

    def _settle(self):
        self._friend.paint()
        self._table.deliver()

    async def press(self, key):
        self.flow.press(key)
        self._settle()

    async def drag(self, start, end):
        self._friend.click(*start)
        if start != end:
            self.flow.release(self.canvas, *end)
        self._settle()

    async def scroll(self, by):
        self.flow.scroll(by)
        self._settle()

    async def paste(self, text):
        self.flow.paste(text)
        self._settle()

    async def resize(self, size):
        self._friend.size = size
        self._friend.paint()

    async def wait(self):
        self._table.wait(30)


def alone(folder, save, seed, gestures):
    """Lets the monkey loose on a copy of a save, or with None at the title. Returns what it did and saw, counted."""
    monkey = Monkey(seed)

    async def play(app):
        async with app.run_test(size=monkey.chance.choice(SIZES)) as pilot:
            hands = AppHands(pilot)
            for number in range(gestures):
                await monkey.play(hands, number)

    with monkey.loose_in(folder):
        lobby = Lobby(folder)
        lobby.saves.mkdir()
        app = _App(lobby, lobby.open(shutil.copyfile(save, lobby.saves / save.name)) if save else None)
        try:
            asyncio.run(play(app))
        finally:
            app.flow.close()
    return monkey.seen


def at_a_table(folder, save, seed, gestures):
    """Lets the monkey take turns at three seats, now and then dropping one. Returns what it did and saw, counted."""
    monkey = Monkey(seed)

    async def play(table):
        seats = {friend: SeatHands(table, friend) for friend in table.seat("Ann", "Bob", "Cy")}
        friend = table.friends[0]
        for number in range(gestures):
            if monkey.chance.random() < 0.2:
                friend = monkey.chance.choice(
                    [*seats, table.mover] if all(each.sitting for each in seats) else [*seats]
                )
            if not (friend.sitting or _sits_down(table, friend)):
                return
            table.now = monkey.now = max(table.now, monkey.now)
            await monkey.play(seats[friend], number)
            if monkey.chance.random() < 0.01:
                friend.flow.open(None)

    no_other = Refusal("This server has only the one table.")
    with monkey.loose_in(folder), patch.object(Directory, "open", side_effect=no_other, create=True):
        table = Table(folder, save=save)
        try:
            asyncio.run(play(table))
        finally:
            for friend in table.friends:
                friend.flow.close()
            table.game.close()
    return monkey.seen


def _sits_down(table, friend):
    """Whether they could. A table that everyone has given up is gone."""
    if not table.card.members:
        return False
    friend.sit(table.card.code)
    return True
