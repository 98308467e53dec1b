"""The odds that the light lasts, against every way that the dice can fall in the game itself."""

from itertools import islice

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.events.dungeon import TurnPassed
from greenhack_tui.events.play import Rolled
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import Pace, Situation
from greenhack_tui.referee.dungeon import auto_explore, stairs_ahead
from greenhack_tui.store.log import MemoryLog
from greenhack_tui.table.table import Table
from greenhack_tui.views.clocks import Lighting
from tests.playing import moves, state_of
from tests.scenario import Scene, hero, scene_state

ROOMS = 7
HALL = "\n".join(
    ["#" * (3 * ROOMS + 1), "#A." + "..." * (ROOMS - 2) + "..<#", "#B." + "#.." * (ROOMS - 1) + "#", "#" * 22]
)
STAIRS = (3 * ROOMS - 1, 1)
LIGHT_DICE = ("torch", "stock")


def options(*, rules=(), march=None, level=None, bo=None, **ada):
    """Ada and Bo, six rooms from the stairs, with a Turn about to pass and a rest due after it."""
    return {
        "rooms": [((1 + 3 * number, 1), (2, 2)) for number in range(ROOMS)],
        "march": {"quarters": 3, "turns_since_rest": 5, **(march or {})},
        "level": level,
        "rules": rules,
        "A": hero("Ada", **ada),
        "B": hero("Bo", **{"hands": ["mace", "shield"], **(bo or {})}),
    }


def next_action(game, onward):
    if game.view.clocks.light is Lighting.DARK and game.legal("light"):
        return ("light",)
    return ("rest",) if not game.view.clocks.turns_to_rest or game.view.clocks.weary else onward


class Unscripted(Exception):
    pass


def outcomes(state, action, script=()):
    """Yields the game after an action, and its chance, for each way that the lights' dice can hold or fail."""
    holds = list(script)

    def dice(seed, number, why):
        if why not in LIGHT_DICE:
            return lambda sides: sides
        if not holds:
            raise Unscripted
        held = holds.pop(0)
        return lambda sides: sides if held else 1

    game = Game(MemoryLog(state), dice=dice)
    try:
        events = [record.event for record in game.do(*action)]
    except Unscripted:
        for held in (True, False):
            yield from outcomes(state, action, (*script, held))
        return
    chance = 1.0
    for roll in (each for each in events if isinstance(each, Rolled) and each.why in LIGHT_DICE):
        chance *= roll.chance if roll.success else 1 - roll.chance
    yield game, chance


def arrives_lit(game):
    action = next_action(game, ("travel", {"to": list(STAIRS)}))
    if game.view.clocks.light is Lighting.DARK and action != ("light",):
        return 0
    if action[0] == "travel" and game.view.party[0].at == STAIRS:
        return 1
    return sum(chance * arrives_lit(after) for after, chance in outcomes(state_of(game), action))


def lit(kind, **more):
    return Item(f"old-{kind}", kind, lit=True, **more)


STOCK = {"rules": ["stock-dice"]}
CASES = {
    "a torch": {},
    "two spares": {"stowed": ["torch", "torch"]},
    "a tallow candle, then wax": {"hands": ["candle-tallow"], "stowed": ["candle-wax"]},
    "two lights at once": {"bo": {"hands": ["candle-tallow"]}, "stowed": ["torch"]},
    "a lantern and two flasks": {"hands": ["lantern"], "stowed": ["lantern-oil", "lantern-oil"]},
    "a dry lantern": {"hands": ["lantern"], "stowed": ["torch"]},
    "a lantern in the pack": {"stowed": ["lantern", "lantern-oil"]},
    "a flare after the torch": {"stowed": ["flare"]},
    "a failing sun rod and no flint": {"hands": [lit("sun-rod", used=46)], "stowed": ["torch"]},
    "a failing sun rod and flint": {"hands": [lit("sun-rod", used=47)], "stowed": ["torch", "flint-and-steel"]},
    "the dark and flint": {"hands": [], "stowed": ["torch", "flint-and-steel"]},
    "the dark and a tinderbox": {"hands": [], "stowed": ["torch", "tinderbox"]},
    "a linkboy": {"feats": ("linkboy",), "stowed": ["torch"]},
    "a linkboy who hands over": {"feats": ("linkboy",), "bo": {"hands": [], "stowed": ["torch"]}},
    "weary": {"march": {"weary": True, "rest_due": True}, "stowed": ["torch"]},
    "repacking": {"march": {"repacking": True, "turns_since_rest": 1}},
    "unmapped rooms, with care": {"level": {"explored": frozenset({0, 1, 3, 4, 5})}},
    "unmapped rooms, in haste": {"level": {"explored": frozenset({0})}, "march": {"pace": Pace.HASTY}},
    "stock": {**STOCK, "hands": [lit("torch", used=1)], "stowed": [Item("stub", "torch", used=2)]},
    "stock of oil": {**STOCK, "hands": ["lantern"], "stowed": ["lantern-oil"]},
    "stock of tallow, for a linkboy": {**STOCK, "hands": ["candle-tallow"], "feats": ("linkboy",)},
}


@pytest.mark.parametrize("case", CASES)
def test_the_odds_are_those_of_every_fall_of_the_dice(case):
    game = Scene(HALL, **options(**CASES[case])).game
    assert game.view.instruments.to_surface.lasts_with_spares == pytest.approx(arrives_lit(game), abs=1e-5)


@pytest.mark.parametrize("until", [600, 1200, 1800, 9000])
def test_a_magic_light_counts_until_it_ends(until):
    glow = (Condition("alight", lasting=True, until=until),)
    game = Scene(HALL, **options(conditions=glow, stowed=["flint-and-steel"])).game
    assert game.view.instruments.to_surface.lasts_with_spares == pytest.approx(arrives_lit(game), abs=1e-5)


def test_one_torch_and_one_spare_over_three_turns():
    trip = Scene(HALL, **options(stowed=["torch"])).game.view.instruments.to_surface
    assert (trip.turns, trip.rests) == (3, 1)
    assert (trip.lasts, trip.lasts_with_spares) == pytest.approx((125 / 216, 200 / 216))


def test_a_guttering_torch_lasts_only_by_a_spare():
    state = scene_state(HALL, **options(hands=[lit("torch", guttering=True)], stowed=["torch"]))
    trip = Game(MemoryLog(state)).view.instruments.to_surface
    assert (trip.lasts, trip.lasts_with_spares) == pytest.approx((0, 125 / 216))


def test_stairs_that_are_not_on_the_map_have_no_odds():
    instruments = Scene(HALL, mapped=False, **options(hands=["candle-wax"])).game.view.instruments
    assert (instruments.to_surface, instruments.to_stairs) == (None, None)


def turns_walking_home(state):
    """The Turns that the game takes to the surface with kind dice, or None if anything stops it."""
    game, turns = Game(MemoryLog(state), dice=lambda *_: lambda sides: sides), 0
    while game.view.on_map:
        action = next_action(game, ("home",))
        if game.view.situation is not Situation.EXPLORING or not game.legal(action[0]):
            return None
        turns += sum(isinstance(record.event, TurnPassed) for record in game.do(*action))
    return turns


@pytest.mark.parametrize("seed", ["clocks-1", "clocks-2"])
def test_the_route_and_its_turns_are_those_of_the_game_walking_home(seed):
    game, depths = Game.open(None, seed, quick=True), set()
    for number, _ in enumerate(islice(moves(game, seed, BOTS["careful"]), 350)):
        view = game.view
        if view.situation is not Situation.EXPLORING:
            continue
        table = Table(state_of(game), game.content)
        for tile in (Tile.STAIRS_UP, Tile.STAIRS_DOWN):
            assert stairs_ahead.path_to(table, tile) == auto_explore.stairs_route(table, tile)
        if number % 5 == 0 and view.instruments.flames and (turns := turns_walking_home(table.state)) is not None:
            assert view.instruments.to_surface.turns == turns
            depths.add(view.depth)
    assert max(depths) > 1


def test_a_step_over_mapped_ground_searches_for_no_route():
    scene = Scene(HALL, **options())
    assert scene.game.view.instruments.to_surface
    searches = stairs_ahead._distances.cache_info().misses
    scene.do("step east")
    assert scene.game.view.instruments.to_surface
    assert stairs_ahead._distances.cache_info().misses == searches
