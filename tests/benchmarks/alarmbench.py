"""Count the alarm's steps, eventful ways home and short light: `python -m tests.benchmarks.alarmbench [DELVES [BOT]]`.

The bot, by default `careful`, plays the seeds `bench-1` onward. A way home is eventful if the party meets what the
alarm has put on it. Light is short if the odds of getting home lit, with spares, fall under 90%.
"""

import sys
from collections import Counter
from functools import partial

from greenhack_tui.bots.sim import BOTS, on_every_core
from greenhack_tui.events.alarm import AlarmStepReached, ResponseFaced
from greenhack_tui.events.camp import CampReached
from greenhack_tui.events.play import Answered
from greenhack_tui.game import Game
from greenhack_tui.model.alarm import Response
from greenhack_tui.model.terms import Situation
from greenhack_tui.views.clocks import Lighting
from tests.benchmarks.arenabench import take
from tests.playing import state_of

SHORT = 0.9


def light_troubles(view):
    if view.situation is not Situation.EXPLORING:
        return set()
    home = view.instruments.to_surface
    troubles = {"delves with light short"} if home and home.lasts_with_spares < SHORT else set()
    if view.clocks.light is Lighting.DARK and not view.clocks.spare_lights:
        troubles.add("delves caught in the dark")
    return troubles


def play(name, seed):
    game, bot = Game.open(None, seed), BOTS[name](seed)
    log = game._log
    counts, once, deepest, eventful, asked = Counter(), set(), 0, False, False
    while not game.view.ending:
        deepest = max(deepest, game.view.depth) if game.view.on_map else deepest
        before = game.seq
        take(game, bot.choose(game))
        for event in (record.event for record in log.records(before)):
            if isinstance(event, AlarmStepReached):
                once.add(f"delves that reached {event.why}")
            elif isinstance(event, ResponseFaced):
                counts[f"times {event.why} faced"] += 1
                asked = event.why is not Response.PATROL
                eventful |= asked
            elif isinstance(event, Answered) and asked:
                counts[f"answers of {event.choice}"] += 1
                asked = False
            elif isinstance(event, CampReached):
                counts[f"ways home from level {deepest}"] += 1
                counts[f"ways home from level {deepest}, eventful"] += eventful
                deepest, eventful = 0, False
        once |= light_troubles(game.view)
    counts.update(once)
    counts.update({"delves won": int(game.view.ending.won), "fights": state_of(game).tally.fights})
    return counts


if __name__ == "__main__":
    seeds = [f"bench-{n + 1}" for n in range(int(sys.argv[1]) if sys.argv[1:] else 60)]
    totals = sum(on_every_core(partial(play, sys.argv[2] if sys.argv[2:] else "careful"), seeds), Counter())
    print(f"In {len(seeds)} delves:")
    for figure, count in sorted(totals.items()):
        print(f"{count:5} {figure}")
