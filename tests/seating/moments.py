"""Saves that stand at each kind of moment, with three heroes on their feet."""

import sqlite3
from contextlib import closing
from itertools import count

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import Situation
from greenhack_tui.store.connecting import to_read

MOMENTS = {
    "outfitting": lambda game: game.view.situation is Situation.OUTFITTING and game.legal("descend"),
    "exploring": lambda game: game.view.situation is Situation.EXPLORING and game.legal("search"),
    "meeting": lambda game: game.view.situation is Situation.MEETING and game.legal("fight") and game.legal("back-off"),
    "fight": lambda game: (
        game.view.situation is Situation.FIGHT
        and game.legal("auto")
        and len(game.legal("end")) > 1
        and not game.view.round.acted
    ),
    "question": lambda game: game.view.asked not in (None, game.view.heroes[0].id),
    "camp": lambda game: game.view.situation is Situation.CAMP and game.legal("descend"),
}
_SAVED = {
    **MOMENTS,
    "question in a fight": lambda game: game.view.round and game.view.asked == game.view.heroes[0].id,
    "corridor": lambda game: (
        game.view.situation is Situation.FIGHT
        and len(game.view.round.unused) == 4
        and game.legal("swap")
        and not game.legal("attack", "shoot")
        and game.view.approach.in_front
        and not game.view.approach.has_a_way
    ),
}


def copy_open_save(save, copy):
    with to_read(save) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    return copy


def save_moments(folder):
    """Has a bot play until it has met every moment, and returns the save of each."""
    saves = {}
    for seed in map(str, count(1)):
        path, bot = folder / f"seed-{seed}.greenhack", BOTS["careful"](seed)
        with Game.open(path, seed) as game:
            while not game.view.ending and len(saves) < len(_SAVED):
                is_whole = [hero.standing for hero in game.view.heroes] == [Standing.UP] * 3
                for name, holds in _SAVED.items():
                    if name not in saves and is_whole and holds(game):
                        saves[name] = folder / f"{name}.greenhack"
                        copy_open_save(path, saves[name])
                offer = bot.choose(game)
                game.do(offer.id, {name: each.default for name, each in offer.params.items()})
        if len(saves) == len(_SAVED):
            return saves
    raise AssertionError("count() does not end")
