"""Games with undoings and notes in them, and what play saw along the way."""

import sqlite3
from contextlib import closing
from random import Random

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode, Outcome
from tests.playing import moves, state_of


def sql(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


def rolled_up(path=None, seed="1", mode=Mode.DELVE):
    """A game with heroes to rename, which is the simplest thing that can be undone."""
    game = Game.open(path, seed, mode=mode)
    game.do(game.legal("roll")[0].id)
    return game


def undo_all(game):
    """Yields after each."""
    while game.legal("undo"):
        game.do("undo")
        yield


def wavering(game, seed, actions):
    """Now and then writes notes, and takes back all it can. Returns the state after every action, by event."""
    random, states = Random(seed), {game.seq: state_of(game)}

    def keep():
        states[game.seq] = state_of(game)
        if random.random() < 0.2:
            game._snapshot()

    for _, _ in zip(range(actions), moves(game, seed), strict=False):
        keep()
        if random.random() < 0.15:
            game.do("note", {"text": "Second thoughts."})
            keep()
            for _ in undo_all(game):
                keep()
    return states


def finish(game, seed="1", bot="reckless"):
    for _ in moves(game, seed, BOTS[bot]):
        game.idle()
    return game


def lost(opener):
    """The first game that `opener(seed)` makes in which no one comes back."""
    for seed in map("lost-{}".format, range(2, 20)):
        game = finish(opener(seed), seed)
        if game.view.ending.outcome is Outcome.FALLEN:
            return game
        game.close()
    raise AssertionError("no party was lost")


def lost_in_memory():
    return lost(lambda seed: Game.open(None, seed))
