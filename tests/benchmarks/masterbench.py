"""Count how won delves dealt with the master: `python -m tests.benchmarks.masterbench [DELVES [BOT [FIRST]]]`.

The bot, `tactician` by default, plays the seeds from `bench-FIRST` onward. The master was faced by `theft` if the prize
was stolen, by `blade` if their band was fought, and by `word` if it went in peace.
"""

import sys
from collections import Counter
from functools import partial

from greenhack_tui.bots.sim import BOTS, on_every_core
from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.masters import PrizeTaken
from greenhack_tui.game import Game
from tests.benchmarks.arenabench import take
from tests.playing import state_of


def how_faced(state, events):
    taken = next((each for each in events if isinstance(each, PrizeTaken)), None)
    if taken and taken.why == "stolen":
        return "theft"
    bands = {each.band for level in state.levels.values() for each in level.monsters.values() if each.person}
    if any(isinstance(each, FightEnded) and each.band in bands for each in events):
        return "blade" if taken else "blade, without the prize"
    return "word" if taken else "not faced"


def play(name, seed):
    game, bot, events = Game.open(None, seed), BOTS[name](seed), []
    while not game.view.ending:
        events += take(game, bot.choose(game))
    state = state_of(game)
    return state.ending.outcome, game.view.ending.won, how_faced(state, events), state.tally.fights


def main(delves=40, name="tactician", first=1):
    seeds = [f"bench-{int(first) + n}" for n in range(int(delves))]
    results = list(on_every_core(partial(play, name), seeds))
    won = Counter(how for _, paid, how, _ in results if paid)
    lost = Counter(f"{outcome}, {how}" for outcome, paid, how, _ in results if not paid)
    print(f"{name} won {won.total()} of {len(seeds)}, and faced the master in {won.total() - won['not faced']} of them")
    print(f"Won: {dict(won.most_common())}\nLost: {dict(lost.most_common())}")
    print(f"Fights a delve: {sum(fights for *_, fights in results) / len(seeds):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
