"""Walks seeded games through the screens, and finds text that is cut off with no way to read it."""

import re
from itertools import islice

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.tui.screens.popups import Menu
from greenhack_tui.tui.screens.reader import Reader
from tests.playing import moves
from tests.tui.gallery import SIZES

OPENING_KEYS = ("enter", "escape", "i", "@", "m", ";", "?", "!", "V", "O", "L", "J", "S", "M", "s", "h", "n", "g", ":")
"""Keys that open a page, a menu or a screen somewhere."""
_READING = (["down"] * 30, ["right"] * 6, ["x", *["tab"] * 12], ["@"], ["i"], ["m"], ["J"], ["enter"])
"""The ways in which a player may look for the rest of a text."""
_MOST_ROWS = 14


def moment(view):
    """What makes one moment of a game look unlike another."""
    telegraphs = any(foe.telegraph for foe in view.foes)
    return view.situation, view.on_map, len(view.party) > 4, min(len(view.foes), 3), telegraphs, bool(view.sign)


def moments(game, seed, bot, most_actions):
    """Plays on, and yields whenever the game is at a moment unlike any before."""
    met = {moment(game.view)}
    yield
    for _ in islice(moves(game, seed, BOTS[bot]), most_actions):
        if moment(game.view) not in met:
            met.add(moment(game.view))
            yield


def only_looking(player):
    """Makes the player's keys open things but take no action."""
    flow = player.flow
    flow.open = lambda *game: None
    if flow.sitting:
        flow.sitting.do = flow.sitting.take = lambda *_: False
    return player


def cut_off(canvas):
    """Lists the texts that end in an ellipsis that nothing has been painted over."""
    return [text for x, y, text in canvas.cuts if canvas.glyphs[y][x] == "…"]


def _is_shown(text, player):
    """Whether the words are all on the screen in order. They may be wrapped within a column."""
    words = (re.escape(word) for word in text.split())
    return re.search(r"(?:\s|\s.*\n.*?)".join(words), re.sub(" +", " ", player.text)) is not None


def _can_be_read(text, player):
    if _is_shown(text, player):
        return True
    flow, stack = player.flow, list(player.flow.stack)
    # What is cut under a menu is read once the menus are closed.
    closing = [["escape"] * (len(stack) - 1) + _READING[0]] if stack[-1].FLOATS else []
    try:
        for keys in (*_READING, *closing):
            flow.stack = list(stack)
            if any(_is_shown(text, player.press(key)) for key in keys):
                return True
        return False
    finally:
        flow.stack = stack
        if stack[-1].looking:
            flow.press("escape")


def unreadable(player):
    """Lists what is cut off at each size. Only the smallest may cut a text, and only if a key shows the rest."""
    found = []
    for player.size in SIZES[::-1]:
        player.paint()
        lost = [text for text in cut_off(player.canvas) if player.size != SIZES[0] or not _can_be_read(text, player)]
        found += [(type(player.flow.stack[-1]).__name__, player.size, text) for text in lost]
    return found


def _name(screen):
    return type(screen), getattr(screen, "title", "")


def screens_within(player, opened):
    """Opens each screen that a key leads to and that is not in `opened`, and yields at each row of it."""
    flow = player.flow

    def open_with(key):
        stack = list(flow.stack)
        flow.press(key)
        top = flow.stack[-1]
        if top not in stack and _name(top) not in opened and "Settings" not in _name(top):
            opened.add(_name(top))
            rows = len(top.choices) if isinstance(top, Menu) else 1 if isinstance(top, Reader) or top.TYPING else 4
            for _ in range(min(rows, _MOST_ROWS)):
                yield
                if isinstance(top, Menu) and len(flow.stack) < 4:
                    yield from open_with("enter")
                flow.press("down")
        flow.stack, flow.notice = stack, ""

    for key in OPENING_KEYS:
        yield from open_with(key)
