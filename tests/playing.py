"""Whole games for tests to look into."""

from random import Random

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.values import asdict


def state_of(game):
    return game._head.state


class Meddler:
    """Plays like `careful`, so it gets deep, but one action in four is anything at all."""

    def __init__(self, seed):
        self.random, self.careful, self.wild = Random(seed), BOTS["careful"](seed), BOTS["random"](seed)

    def choose(self, game):
        offer = (self.wild if self.random.random() < 0.25 else self.careful).choose(game)
        return self.careful.choose(game) if offer.kind in ("home", "sell", "retire") else offer


def moves(game, seed, bot=Meddler):
    """Takes one action at a time, and yields after each."""
    player = bot(seed)
    while not game.view.ending:
        offer = player.choose(game)
        game.do(offer.id)
        yield offer


def played_until(reached, seed="1", path=None, mode=Mode.DELVE):
    """A game by `careful`, stopped as soon as `reached(view)`. Further seeds are tried if it never is."""
    for attempt in range(40):
        name = f"{seed}-{attempt}"
        game = Game.open(None, name, mode=mode)
        actions = []
        for offer in moves(game, name, BOTS["careful"]):
            actions.append(offer.id)
            if reached(game.view):
                if path:
                    game = Game.open(path, name, mode=mode)
                    for action in actions:
                        game.do(action)
                return game
    raise AssertionError("no game got there")


def as_shown(offer):
    """Returns an offer's fields but for its functions, which belong to the table that listed it."""
    return {name: each for name, each in asdict(offer).items() if not callable(each)}
