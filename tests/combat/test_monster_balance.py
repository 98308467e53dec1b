"""How hard each kind hits, and what the bands of each theme call for."""

from collections import Counter

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.content.hooks import Effect, Reaches
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.band_makeup import BandGenerator
from greenhack_tui.referee.generation.seeded_random import Chance

CONTENT = installed_content()
KINDS = CONTENT.monsters
BANES = {"fire", "salt", "silver", "iron", "water", "glare", "bait", "mirror", "noise", "net", "caltrops", "beartrap"}
# Shares of the book's damage. A telegraph takes the place of attacks, so it pays for nothing.
LEEWAY, A_TRICK_PAYS, TRICKS_PAY_AT_MOST = 0.2, 0.15, 0.3
UNPAID = {Effect.LEADER, Effect.RALLY, Effect.OFFER}


def turn_damage(species):
    """The mean of a turn in which every attack hits. One that is wound up comes every other turn."""
    armed = [each for each in species.attacks if each.damage]
    return sum((each.close_damage or each.damage).mean / (2 if each.windup else 1) for each in armed)


def paying_tricks(species):
    """Counts its tricks, and one each for having spells, being invisible and being hard to dodge."""
    tricks = [*species.tricks, *(trick for attack in species.attacks for trick in attack.tricks)]
    hard_to_dodge = any(
        "dodge" in each.rolls and each.reaches is Reaches.OPPONENT and each.target > each.edge
        for each in species.modifiers
    )
    return sum(each.does not in UNPAID for each in tricks) + bool(species.spells) + species.invisible + hard_to_dodge


def hits_as_the_book_says(species):
    paid = min(TRICKS_PAY_AT_MOST, A_TRICK_PAYS * paying_tricks(species))
    return 1 - LEEWAY - paid <= turn_damage(species) / (3.5 * species.hd) <= 1 + LEEWAY


def test_every_kind_deals_about_a_d6_a_hit_die():
    assert {kind: turn_damage(each) for kind, each in KINDS.items() if not hits_as_the_book_says(each)} == {}


@pytest.mark.parametrize(
    ("kind", "damage"), [("knocker", "d4"), ("knocker", "d8"), ("ogre", "d12"), ("bell-weed", "d8"), ("adder", "d2")]
)
def test_too_little_or_too_much_is_noticed_whatever_the_tricks(kind, damage):
    (attack,) = KINDS[kind].attacks
    assert not hits_as_the_book_says(evolve(KINDS[kind], attacks=(evolve(attack, damage=Dice.parse(damage)),)))


@pytest.mark.parametrize("kind", [kind for kind, each in KINDS.items() if each.telegraphs])
def test_a_telegraph_is_worth_about_two_turns_or_does_something_else(kind):
    for telegraph in KINDS[kind].telegraphs:
        turns = telegraph.damage.mean / turn_damage(KINDS[kind]) if telegraph.damage else 0
        does_more = telegraph.condition or telegraph.monster or telegraph.push or telegraph.shape is Shape.ALARM
        assert turns <= 2.6
        assert turns >= 1.8 or does_more


def test_telegraphs_are_many_of_every_shape_and_no_two_are_alike():
    telegraphs = [telegraph for each in KINDS.values() for telegraph in each.telegraphs]
    assert len(telegraphs) >= 32
    assert {each.shape for each in telegraphs} == set(Shape)
    assert len({each.warning for each in telegraphs}) == len(telegraphs)
    assert len({evolve(each, name="", warning="") for each in telegraphs}) == len(telegraphs)


def lairs(theme):
    """Each level's stronghold, and a band for each of its leaders at each of its lairs' budgets."""
    bands = [list(each) for each in theme.strongholds]
    for leaders, level in zip(theme.encounters, CONTENT.delve.levels, strict=True):
        for budget in level.lairs:
            bands += [BandGenerator(CONTENT, [each], (), Chance("1", "bands"), str).within(budget) for each in leaders]
    return bands


@pytest.mark.parametrize("theme", CONTENT.themes)
def test_a_lair_holds_at_most_four_foes_and_one_has_a_telegraph(theme):
    bands = lairs(CONTENT.themes[theme])
    assert [band for band in bands if len(band) > 4] == []
    assert [band for band in bands if not any(KINDS[kind].telegraphs for kind in band)] == []


def test_each_bane_matters_in_several_themes_and_each_theme_calls_for_several():
    called_for = [
        {bane for band in lairs(theme) for kind in band for bane in KINDS[kind].banes}
        for theme in CONTENT.themes.values()
    ]
    themes = Counter(bane for banes in called_for for bane in banes)
    assert min(map(len, called_for)) >= 4
    assert {bane for bane, count in themes.items() if count >= 2} == BANES


def test_no_bane_answers_much_over_a_quarter_of_lairs():
    bands = [band for theme in CONTENT.themes.values() for band in lairs(theme)]
    answered = Counter(bane for band in bands for bane in {bane for kind in band for bane in KINDS[kind].banes})
    assert {bane: count / len(bands) for bane, count in answered.items() if count > 0.28 * len(bands)} == {}


@pytest.mark.parametrize(
    ("leader", "budget", "band"),
    [
        ("shroud", 5, ["shroud", "bone-sentry"]),
        ("shroud", 9, ["shroud", "keener", "bone-sentry"]),
        ("wolf", 9, ["wolf"] * 4),
        ("ogre", 1, ["ogre"]),
    ],
)
def test_a_band_is_its_leader_and_the_allies_that_the_budget_allows(leader, budget, band):
    assert BandGenerator(CONTENT, [leader], (), Chance("1", "bands"), str).within(budget) == band
