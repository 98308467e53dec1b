"""A bot that is said to have dropped a habit has dropped it."""

from itertools import pairwise

import pytest

from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.sim import simulate
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.game import Game
from greenhack_tui.model.errors import GreenhackError

KEEPSAKE_LIGHTS = {key for key, each in installed_content().keepsakes.items() if each.light}
KINDS = {
    Habit.RESTING: {"rest"},
    Habit.TALKING: {"hail", "ask", "gift", "pay", "lie", "threaten", "negotiate"},
    Habit.RETREATING: {"back-off", "flee"},
    Habit.BOASTING: {"boast"},
}


def played(*without, actions=150, seed="habit"):
    """Each view, with the kind of action taken from it."""
    game, bot = Game.open(None, seed), CarefulBot(seed, without)
    while not game.view.ending and (actions := actions - 1):
        view, offer = game.view, bot.choose(game)
        yield view, offer.kind
        game.do(offer.id, {name: param.default for name, param in offer.params.items() if param.options})


@pytest.mark.parametrize("habit", KINDS)
def test_its_actions_are_not_taken(habit):
    assert KINDS[habit] & {kind for _, kind in played()}
    assert not KINDS[habit] & {kind for _, kind in played(habit)}


def test_no_spare_torch_is_taken_down():
    def spares(*without):
        view = next(view for view, _ in played(*without) if view.on_map)
        things = [slot.thing for hero in view.heroes for slot in view.sheet(hero.id).slots]
        # A hero's keepsake may be a light, and is not the bot's choice.
        keepsakes = {thing.id for thing in things if thing.kind in KEEPSAKE_LIGHTS}
        return view.clocks.spare_lights - len(keepsakes)

    assert spares(Habit.TORCHES) == 0 < spares()


def test_loot_is_left_showing_after_a_rest():
    def exposed(*without):
        steps = [pair for seed in "abc" for pair in pairwise(played(*without, seed=seed))]
        return sum(bool(after.showing) for (_, kind), (after, _) in steps if kind == "rest")

    assert exposed(Habit.ORDERING) > 2 * exposed()


def test_only_careful_has_habits_to_drop():
    with pytest.raises(GreenhackError, match="only by the careful bot"):
        simulate("random", 1, "1", without=[Habit.RESTING])
