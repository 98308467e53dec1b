"""Replay fights from real delves with any bot: `python -m tests.benchmarks.arenabench [--fights N] [PLAYER...]`.

A player is a bot's name, with any habits that it drops after dashes, such as `tactician-gear`. The fights are the first
N of `careful`'s delves on the seeds `arena-1` onward. Each is replayed from the door: the last moment of exploring
before the party went in, or the start of the meeting if it had no warning. The player may get ready and open the fight
as it likes, but must fight it out.
"""

import argparse
from collections import Counter
from functools import partial
from itertools import count

from greenhack_tui.bots.habits import FIGHTING, Habit
from greenhack_tui.bots.sim import BOTS, on_every_core
from greenhack_tui.events.combat import FightBegan, FightEnded
from greenhack_tui.events.harm import Died, Downed, Hurt
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.store.log import MemoryLog
from tests.playing import state_of

PLAYERS = ("tactician", *(f"tactician-{habit}" for habit in (*FIGHTING, Habit.TACTICS)), "careful", "obedient")
MOST_ACTIONS = 400
RUNNING = ("flee", "carry")


def take(game, offer):
    return [record.event for record in game.do(offer.id, {name: each.default for name, each in offer.params.items()})]


def draw(seed):
    """Returns the band and the state at the door of each fight of one delve."""
    game, bot, door, fights = Game.open(None, seed), BOTS["careful"](seed), None, []
    while not game.view.ending:
        before, offer = state_of(game), bot.choose(game)
        if before.situation is Situation.EXPLORING:
            door = before if offer.kind == "enter" else None
        elif before.situation is Situation.MEETING:
            door = door or before
        for event in take(game, offer):
            if isinstance(event, FightBegan) and door:
                fights.append((event.band, door))
                door = None
    return fights


def choose(game, bot, band):
    """Returns the bot's choice, held to going in and fighting."""
    view = game.view
    if view.situation is Situation.EXPLORING:
        going_in = [offer for offer in game.legal("enter") if offer.about == band]
        ready = list(bot.get_ready(game, band)) if going_in and hasattr(bot, "get_ready") else []
        return next(iter([*ready, *going_in]), None)
    if view.meeting and view.meeting.id == band and view.situation is Situation.MEETING:
        return next(bot.open_fight(game)) if hasattr(bot, "open_fight") else game.legal("fight")[0]
    offer = bot.choose(game)
    if offer.kind in RUNNING:
        return next(each for each in game.suggestions() if each.kind not in RUNNING)
    return offer


def replay(player, band, door):
    """Plays one fight. Any that company brings on while the party gets ready is counted with it."""
    name, *without = player.split("-")
    game, tally = Game(MemoryLog(door)), Counter(fights=1)
    bot = BOTS[name](door.seed, [*map(Habit, without)]) if without else BOTS[name](door.seed)
    if hasattr(bot, "memory"):
        bot.memory.stands_ground = True
    heroes = {hero.id for hero in door.heroes}
    for _ in range(MOST_ACTIONS):
        if game.view.ending or not (offer := choose(game, bot, band)):
            break
        events = take(game, offer)
        tally["downed"] += len({each.who for each in events if isinstance(each, Downed | Died)} & heroes)
        tally["hurt"] += sum(each.amount for each in events if isinstance(each, Hurt) and each.who in heroes)
        if end := next((each for each in events if isinstance(each, FightEnded) and each.band == band), None):
            tally["lost"] += end.why.startswith("beaten")
            break
    else:
        tally["unfinished"] += 1
    return tally


def play_delve(players, seed):
    return [{player: replay(player, band, door) for player in players} for band, door in draw(seed)]


def run(players, fights):
    """Returns each player's totals over the first so many fights."""
    played, seeds = [], count(1)
    while len(played) < fights:
        batch = [f"arena-{next(seeds)}" for _ in range(max(1, (fights - len(played)) // 10))]
        played += [fight for delve in on_every_core(partial(play_delve, players), batch) for fight in delve]
    return {player: sum((fight[player] for fight in played[:fights]), Counter()) for player in players}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("players", nargs="*", default=PLAYERS)
    parser.add_argument("--fights", type=int, default=2000)
    options = parser.parse_args()
    totals = run(options.players, options.fights)
    first = totals[options.players[0]]
    for player, total in totals.items():
        more = [f"{total[what]:6} {what} {total[what] / max(1, first[what]) - 1:+5.0%}" for what in ("downed", "hurt")]
        print(f"{player:20}", *more, f"{total['lost']:5} lost{total['unfinished']:3} unfinished")
