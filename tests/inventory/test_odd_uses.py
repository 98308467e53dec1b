"""Tools and Expedition Resources roll the usage die wherever they are used."""

import pytest

from greenhack_tui.model.terms import Mood, Save
from greenhack_tui.referee.scenes import playing
from greenhack_tui.rules.campaign import hunting
from greenhack_tui.rules.scenes import choices
from greenhack_tui.table import checks
from tests.campaign.coast import CONTENT, Trip, traveller
from tests.scenario import duel, hero, run
from tests.underground import before, chamber, lair

WEARING = [
    (key, index, kind)
    for key, feature in CONTENT.features.items()
    for index, approach in enumerate(feature.approaches)
    for kind, ware in CONTENT.goods.items()
    if approach.needs in ware.tags and (ware.usage or ware.expedition)
    if not (approach.spends and approach.needs == "rope")
]


@pytest.mark.parametrize(("key", "index", "kind"), WEARING)
def test_an_approach_rolls_the_usage_die_of_its_tool_once(key, index, kind):
    scene = before(key, hero("Ada", stowed=[kind]))
    scene.game.dice = scene.script = Steady()
    approach = CONTENT.features[key].approaches[index]
    table = scene.table
    at = playing.at_feature(table, table.level.features[0])
    playing.choose(table, at, index, choices.means(table, approach, {}))
    assert [getattr(event, "why", "") for event, _ in table.events].count("usage") == 1
    left = [item.kind for item in table.character("ada").pack.stowed if not item.empty]
    assert sorted(left) == sorted([kind, *approach.then.give])


class Steady:
    """Dice that show one less than their most."""

    def __call__(self, seed, number, why):
        return lambda sides: sides - 1


@pytest.mark.parametrize(("face", "left"), [(1, []), (2, ["ration-enlisted"])])
def test_food_thrown_to_beasts_is_gone_only_on_a_1(face, left):
    scene = lair("giant-rat", ada=hero("Ada", stowed=["ration-enlisted"])).meet(Mood.UNFRIENDLY)
    scene.do("pay food", usage=face)
    assert scene.stowed() == left


def test_a_shot_at_game_rolls_for_ammo():
    trip = Trip(["."], party=[traveller(hands=["shortbow"], stowed=[CONTENT.items["shortbow"].weapon.ammo])])
    key = next(key for key, game in CONTENT.game.items() if not game.gores)
    run(trip, lambda table: hunting.hunt(table, key, trapping=False), track=20, stalk=20, hunt_strike=2, ammo=1)
    assert trip.stowed() == []


@pytest.mark.parametrize(("face", "left"), [(1, []), (2, ["rope-hemp"])])
def test_any_check_rolls_the_usage_die_of_a_tool_that_helps_it(face, left):
    scene = chamber(hero("Ada", stowed=["rope-hemp"]))
    run(
        scene,
        lambda table: checks.attempt(table, checks.save(table, "ada", Save.PHYSIQUE, "climb")),
        climb=[5, 5],
        usage=face,
    )
    assert scene.stowed() == left


@pytest.mark.parametrize(("face", "left"), [(1, False), (2, True)])
def test_thrown_oil_is_gone_only_on_a_1(face, left):
    scene = duel(["torch", "lantern-oil"], "troll", row="A.g")
    scene.do("use ada ada-lantern-oil g", bane=2, usage=face)
    assert any(lying.item.kind == "lantern-oil" for lying in scene.state.level.floor) == left
