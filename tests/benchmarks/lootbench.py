"""Count the won delves that leave something good behind: `python -m tests.benchmarks.lootbench [DELVES]`.

`tactician` plays the seeds `bench-1` onward. A thing counts if looting found no room for it or the party threw it
away, it is on a floor when the party comes up, and it is a tome, a potion or treasure worth 25 silver or more.
"""

import sys

from greenhack_tui.bots.sim import BOTS, on_every_core
from greenhack_tui.events.dungeon import LootLeft
from greenhack_tui.game import Game
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import Situation
from tests.benchmarks.arenabench import take
from tests.playing import state_of

GOOD = 25 * COPPER_A_SILVER


def is_good(content, item):
    kind = content.items[item.kind]
    return not item.cursed and bool(kind.spell or kind.brew or item.worth >= GOOD)


def has_left_something(game, no_room):
    lying = (each for level in state_of(game).levels.values() for each in level.floor)
    return any(is_good(game.content, each.item) for each in lying if each.discarded or each.item.id in no_room)


def play(seed):
    """Returns whether the delve was won, and whether something good lay below after any trip, and after the last."""
    game, bot, no_room, trips = Game.open(None, seed), BOTS["tactician"](seed), set(), [False]
    while not game.view.ending:
        below = game.view.situation is not Situation.CAMP
        events = take(game, bot.choose(game))
        no_room |= {item.id for event in events if isinstance(event, LootLeft) for item in event.items}
        if below and game.view.situation is Situation.CAMP:
            trips.append(has_left_something(game, no_room))
    return game.view.ending.won, any(trips), trips[-1]


if __name__ == "__main__":
    seeds = [f"bench-{n + 1}" for n in range(int(sys.argv[1]) if sys.argv[1:] else 60)]
    won = [left for paid, *left in on_every_core(play, seeds) if paid]
    ever, for_good = map(sum, zip(*won, strict=True))
    print(f"Of {len(won)} won delves, {ever} left something good on a trip, and {for_good} never fetched it")
