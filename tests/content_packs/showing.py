"""Plays a game on the real screens, and asks for all that any front end shows of it."""

import json
from random import Random

from greenhack_tui.front.journal import journal
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.looking import describe
from greenhack_tui.game import summary
from greenhack_tui.model.values import evolve
from greenhack_tui.plain import scene
from greenhack_tui.store.settings import Colours
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.flow import Flow
from greenhack_tui.tui.screens.inventory import PacksScreen
from greenhack_tui.tui.screens.sheet import SheetScreen
from greenhack_tui.views.data import as_data
from greenhack_tui.views.narration import narrate
from greenhack_tui.views.view import View

_OF_CONTENT = (
    "cast",
    "quaff",
    "use",
    "approach",
    "take",
    "draw",
    "attack",
    "hire",
    "buy",
    "examine",
    "fight",
    "shoot",
    "throw",
    "light",
    "wear",
    "gift",
    "trade",
    "recruit",
)
_ENDING = ("home", "retire", "repay", "undo", "note")


class StrictLobby(Lobby):
    def report(self, error):
        raise error


class Meddler:
    """Mostly takes the advice. Otherwise it tries anything, and most often what content can change."""

    def __init__(self, seed):
        self.random = Random(seed)

    def choose(self, game):
        offers, throw = game.legal(), self.random.random()
        kinds = [kind for kind in dict.fromkeys(offer.kind for offer in offers) if kind not in _ENDING]
        kinds = [kind for kind in kinds if kind in _OF_CONTENT or throw < 0.15]
        if throw > 0.5 or not kinds:
            advice = (offer for offer in game.suggestions() if offer.kind not in _ENDING)
            return next(advice, None) or self.random.choice(offers)
        kind = self.random.choice(kinds)
        return self.random.choice([offer for offer in offers if offer.kind == kind])


class Prober(Meddler):
    """Before each choice it also tries an offer of each of a few kinds, on a table that is then thrown away."""

    def choose(self, game):
        others = self.random.sample(game.kinds, min(3, len(game.kinds)))
        for kind in dict.fromkeys([*(each for each in game.kinds if each in _OF_CONTENT), *others]):
            if offers := game.legal(kind):
                table = game._played(self.random.choice(offers).id, {}, ())
                narrate(table, [record for record in game._numbered(table) if record.seen])
                summary(View(table))
        return super().choose(game)


def _paint(flow):
    flow.paint(canvas := Canvas(80, 24))
    assert any(glyph.strip() for glyph in canvas.glyphs[0])


def _look_closely(flow):
    game, view = flow.game, flow.game.view
    json.dumps(as_data(view))
    list(scene.packs(view))
    for each in (*view.foes, *view.party) if view.on_map else ():
        describe(game, each.at)
    if view.coast:
        list(journal(view))
    for page in (SheetScreen, PacksScreen) if view.heroes and "tidy" in game.kinds else ():
        flow.push(page(flow))
        _paint(flow)
        flow.pop()


def play_shown(home, game, bot, most):
    """Raises any bug that the screens would report. Returns the number of actions taken."""
    lobby = StrictLobby(home)
    lobby.settings = evolve(lobby.settings, hints=True)
    flow = Flow(lobby, Colours.TRUE, lambda: None)
    flow.open(game)
    for taken in range(most + 1):
        _paint(flow)
        view = game.view
        assert all(isinstance(line, str) for line in (*scene.place(view), *scene.moment(game), *scene.standing(view)))
        if taken % 8 == 0 or view.ending:
            _look_closely(flow)
        if view.ending or taken == most:
            break
        flow.do(bot.choose(game).id)
    assert game.chronicle().startswith("# ")
    game.remains()
    return taken
