"""Exact figures, worked out apart from the engine."""

from collections import Counter
from itertools import product

import icepool
import pytest
from pytest import approx

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.items import Item, Wear
from greenhack_tui.model.steps import Blow
from greenhack_tui.referee.encounters.meetings import BEST_TWO_OF_THREE
from greenhack_tui.rules import harm
from greenhack_tui.rules.combat import arms, conviction, danger
from greenhack_tui.rules.inventory import gear, supplies
from greenhack_tui.rules.party import characters
from greenhack_tui.table.checks import Check, attempt
from tests.scenario import arena, duel, foe

EXPLODING = icepool.d6.explode(depth=13)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d2", icepool.d2),
        ("2d6+1", 2 @ icepool.d6 + 1),
        ("3d4", 3 @ icepool.d4),
        ("d4-d4", icepool.d4 - icepool.d4),
        ("3d6k2", icepool.d6.highest(3, 2)),
        ("2d6!", 2 @ EXPLODING),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_distributions_agree_with_icepool(text, expected):
    odds = Dice.parse(text).odds
    for total in {*odds, *expected.outcomes()}:
        assert odds.get(total, 0) == approx(float(expected.probability(total)), abs=1e-9)


@pytest.mark.parametrize("text", ["2d6+1", "3d4", "d4-d4", "3d6k2"])
def test_every_possible_throw_adds_up_to_the_distribution(text):
    dice = Dice.parse(text)
    throws = list(product(range(1, dice.sides + 1), repeat=dice.count + bool(dice.less)))
    totals = Counter(dice.throw(lambda _, left=iter(faces): next(left))[1] for faces in throws)  # noqa: B008
    assert {total: count / len(throws) for total, count in totals.items()} == approx(dice.odds)


def test_attributes_after_the_reroll():
    class Rerolled(Exception):
        pass

    class FourRolls:
        def __init__(self, scores):
            self.scores = list(scores)

        def roll(self, *_):
            if not self.scores:
                raise Rerolled
            return self.scores.pop()

    raw, kept = characters.ATTRIBUTE_DICE.odds, Counter()
    for scores in product(raw, repeat=4):
        try:
            strength = next(iter(characters.roll_attributes(FourRolls(scores), "ada").values()))
        except Rerolled:
            continue
        kept[strength] += raw[scores[0]] * raw[scores[1]] * raw[scores[2]] * raw[scores[3]] * 65536
    assert [kept[score] for score in range(-3, 4)] == approx([4095, 8176, 12207, 16128, 12207, 8176, 4095])


def test_starting_hp():
    assert [characters.HP_DICE.odds[hp] * 64 for hp in range(3, 13)] == approx([1, 3, 6, 10, 12, 12, 10, 6, 3, 1])


def test_starting_silver():
    dice = characters.SILVER_DICE
    assert (dice.mean, min(dice.odds)) == (approx(42), 10)
    chances = [dice.at_least(silver) for silver in (20, 30, 40, 50, 60, 80)]
    assert chances == approx([0.998630, 0.906030, 0.554653, 0.216175, 0.059288, 0.002192], abs=1e-6)


def test_the_great_axe_explodes():
    dice = duel().game.content.weapons["great-axe"].weapon.damage
    assert (dice.mean, dice.at_least(13), dice.doubled().mean) == approx((8.4, 1 / 6, 16.8))


@pytest.mark.parametrize(
    ("slot", "one", "two"),
    list(
        zip(
            range(3, 15),
            [35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0, 0],
            [1296, 1296, 1295, 1291, 1281, 1261, 1226, 1170, 1090, 986, 861, 721],
            strict=True,
        )
    ),
)
def test_pack_search_in_one_action_and_two(slot, one, two):
    stowed, search = [*["chalk"] * (slot - 3), "dagger"], "search-pack ada ada-dagger"
    first = duel(stowed=stowed).offer(search).chance
    second = sum(
        (6 - abs(7 - short)) / 36 * duel(stowed=stowed, searched=short).offer(search).chance
        for short in range(2, min(slot, 13))
    )
    assert (first, first + second) == approx((one / 36, two / 1296), abs=1e-5)


def test_the_usage_die_fails_on_a_one_alone():
    scene = duel()
    scene.script.load(usage=[1, 2, 3, 4, 5, 6])
    assert [supplies.lasts(scene.table, "ada", "usage") for _ in range(6)] == [False, *[True] * 5]


@pytest.mark.parametrize(
    ("need", "chances"),
    [
        (-4, (0.95, 0.9975, 0.9025)),
        (10, (0.55, 0.7975, 0.3025)),
        (12, (0.45, 0.6975, 0.2025)),
        (15, (0.3, 0.51, 0.09)),
        (18, (0.15, 0.2775, 0.0225)),
        (25, (0.05, 0.0975, 0.0025)),
    ],
)
def test_the_d20_as_shown_and_as_rolled(need, chances):
    scene = duel()
    for edge, chance in zip((0, 1, -1), chances, strict=True):
        check, table = Check("ada", "try", 2, need + 2, edge), scene.table
        throws = list(product(range(1, 21), repeat=1 + abs(edge)))
        scene.script.load(**{"try": [face for faces in throws for face in faces]})
        assert check.chance == sum(attempt(table, check).success for _ in throws) / len(throws) == chance


@pytest.mark.parametrize(
    ("soul", "percents"),
    [(-3, [40, 35, 25, 10, 5, 5]), (0, [55, 50, 40, 25, 5, 5]), (5, [80, 75, 65, 50, 30, 10])],
)
def test_staying_up_at_deaths_door(soul, percents):
    table = duel(SOUL=soul).table
    assert [harm.deaths_door(table, "ada", excess).chance * 100 for excess in (0, 1, 3, 6, 10, 14)] == approx(percents)


@pytest.mark.parametrize(
    ("armor", "hands", "means"),
    [
        (None, [], [2.1, 4.2, 6.3]),
        ("light-armor", [], [1.6333, 3.65, 5.75]),
        ("light-armor", ["shield"], [1.5, 3.35, 5.275]),
        ("medium-armor", [], [1.3583, 3.3653, 5.625]),
        ("heavy-armor", [], [1.1167, 3.0167, 5.4028]),
        ("heavy-armor", ["shield"], [1.0417, 2.8111, 5.0275]),
    ],
)
def test_mean_damage_of_a_monster_attack(armor, hands, means):
    table, blow = duel(hands, armor=armor).table, Blow("g", "ada")
    hits, blocked = arms.hit_chance(table, blow), arms.protection(table, blow, "ada")

    def mean(count, times):
        return sum(odds * harm.after_armor(total * times, blocked) for total, odds in Dice(count, 6).odds.items())

    assert [(hits - 0.05) * mean(count, 1) + 0.05 * mean(count, 2) for count in (1, 2, 3)] == approx(means, abs=1e-4)


@pytest.mark.parametrize(
    ("hp", "percents"),
    [
        (1, [30.2, 39.5, 47.0, 50.8]),
        (4, [10.1, 28.5, 40.3, 47.4]),
        (8, [0.9, 10.1, 26.2, 38.5]),
        (12, [0, 1.9, 10.4, 24.3]),
        (18, [0, 0.5, 2.2, 6.2]),
    ],
)
def test_going_down_to_one_attack(hp, percents):
    table = duel(hp=hp, armor="light-armor").table
    chances = [danger.down_chance(table, "ada", [Blow("g", "ada", damage=Dice(n, 6))]) * 100 for n in (1, 2, 3, 4)]
    assert chances == approx(percents, abs=0.051)


def test_flight_by_conviction():
    table = arena("Ag", g=foe("barrow-wight")).table
    flees = [conviction.flight_chance(table, "g", lowered_by=9 - score) * 36 for score in range(2, 13)]
    assert flees == approx([35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0])


def test_reaction_with_advantage():
    bands = [(2,), (3, 4, 5), (6, 7, 8), (9, 10, 11), (12,)]
    assert [sum(BEST_TWO_OF_THREE.odds[total] for total in band) * 216 for band in bands] == approx([1, 22, 80, 97, 16])


@pytest.mark.parametrize(("stowed", "chance"), [([], 0.45), (["toolbox"], 0.6975)])
def test_mending(stowed, chance):
    table = duel(stowed=stowed).change(fight=None).table
    assert gear.mending(table, Item("mace", "mace", wear=Wear.BROKEN)).chance == chance
