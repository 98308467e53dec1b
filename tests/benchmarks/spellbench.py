"""Count the delves in which each spell had a moment: `python -m tests.benchmarks.spellbench [DELVES]`.

`tactician` plays the seeds `bench-1` onward. Before each action, every spell is offered to one hero as if it were to
hand. It has a moment if it is legal, has at least an even chance, the hero has more HP than it can cost, and
`actions/magic/moments.py` finds that it would do something that matters.
"""

import sys
from collections import Counter

from greenhack_tui.actions.magic.moments import TIMELY
from greenhack_tui.actions.magic.spells import casts
from greenhack_tui.bots.sim import BOTS, on_every_core
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.game import Game
from greenhack_tui.model.steps import Cast
from greenhack_tui.table.table import Table
from tests.benchmarks.arenabench import take
from tests.playing import state_of


def moments_now(table, keys):
    spells = [key for key in keys if table.state.situation in table.content.spells[key].when]
    if not spells or not table.heroes:
        return set()
    hero = table.character(table.turn.who) if table.state.fight else max(table.heroes, key=lambda each: each.hp)
    offers = (offer for key in spells if hero.hp > 3 for offer in casts(table, hero, Cast(hero.id, key), ""))
    return {offer.content for offer in offers if offer.variant == TIMELY and offer.likelihood >= 0.5}


def play(seed):
    """Returns the spells that had a moment."""
    game, bot, had = Game.open(None, seed), BOTS["tactician"](seed), set()
    while not game.view.ending:
        had |= moments_now(Table(state_of(game), game.content), game.content.spells.keys() - had)
        take(game, bot.choose(game))
    return had


if __name__ == "__main__":
    seeds = [f"bench-{n + 1}" for n in range(int(sys.argv[1]) if sys.argv[1:] else 20)]
    delves, spells = Counter(key for had in on_every_core(play, seeds) for key in had), installed_content().spells
    print(", ".join(f"{key} {delves[key]}" for key in sorted(spells, key=delves.__getitem__)))
    most = sum(delves[key] * 2 > len(seeds) for key in spells)
    print(f"{most} of {len(spells)} spells had a moment in more than half of {len(seeds)} delves")
