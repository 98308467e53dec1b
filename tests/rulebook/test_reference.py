"""The rules reference, against the tests in proofs.toml and the figures in the code."""

import pytest

from greenhack_tui.front.rows import rules
from greenhack_tui.model import items, terms
from greenhack_tui.model.campaign import Gait, Wind
from greenhack_tui.model.grid import FEET
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.campaign import boarding
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.rules import harm
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.campaign import bearings, hulls, land, sea
from greenhack_tui.rules.combat import arms, movement, reactions, turns, weapon_tricks
from greenhack_tui.rules.dungeon import time
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.party import characters
from greenhack_tui.table.checks import DEFAULT_DC
from tests.rulebook.reference import PROOFS, REFERENCE, faults, printed
from tests.scenario import hero
from tests.underground import CONTENT

REAL = "tests/rulebook/test_reference.py::test_every_printed_rule_has_tests_that_exist"
ENTRY = "- **Printed.** A die has 6 sides. Roll it. <!-- die -->"
PROVED = {"has 6 sides": [REAL], "Roll it": [REAL]}
WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def test_every_printed_rule_has_tests_that_exist():
    assert PROOFS
    assert faults(REFERENCE, PROOFS) == []


@pytest.mark.parametrize(
    ("reference", "proofs", "fault"),
    [
        (f"{ENTRY}\n- **Printed.** Win.", {"die": PROVED}, "'Win.' has no name"),
        (f"{ENTRY}\n- **Printed**. Win.", {"die": PROVED}, "'Win.' has no name"),
        (f"{ENTRY}\n- **Printed.** Win. <!-- win -->", {"die": PROVED}, "win has no test for 'Win'"),
        (f"{ENTRY}\n{ENTRY}", {"die": PROVED}, "die names 2 entries"),
        (ENTRY.replace("Printed", "Added"), {"die": PROVED}, "die is in the table, but is no Printed entry"),
        (ENTRY, {"die": {"has 6 sides": [REAL]}}, "die has no test for 'Roll it'"),
        (ENTRY, {"die": {"A die": [REAL], "Roll it": [REAL]}}, "die has no test for '6'"),
        (ENTRY, {"die": {**PROVED, "has 8 sides": [REAL]}}, "die does not say 'has 8 sides'"),
        (ENTRY, {"die": {**PROVED, "Roll it": []}}, "die lists no test for 'Roll it'"),
    ],
)
def test_a_gap_between_the_reference_and_the_table_is_found(reference, proofs, fault):
    assert faults(reference, proofs) == [fault]


@pytest.mark.parametrize(
    "test", [f"{REAL}_not", "tests/test_gone.py::test_it", "tests/rulebook/test_reference.py::figures"]
)
def test_a_test_that_is_not_there_is_found(test):
    found = faults(ENTRY, {"die": {**PROVED, "Roll it": [test]}})
    assert found == [f"die names {test}, which does not exist or does not run"]


def test_the_rules_page_shows_each_entry_and_not_its_name():
    page = [str(row) for row in rules()]
    assert [row for row in page if row.startswith("Printed.")] == [f"Printed. {text}" for _, text in printed(REFERENCE)]
    assert not [row for row in page if "<!--" in row or "-->" in row]


def figures():
    """Words of an entry, with the game's own numbers put in."""
    saves = [f"{each.title()} {hero('Ada').save(each)}" for each in terms.Save]
    behind, off = zip(*(sea.WIND_BONUS[each] for each in (Wind.LIGHT, Wind.STRONG, Wind.STORM)), strict=True)
    goods, traps, wages = CONTENT.goods, CONTENT.traps, [each.wage for each in CONTENT.hirelings.values()]
    blunderbuss, speeds, ground = CONTENT.weapons["blunderbuss"].weapon, land.SPEEDS, CONTENT.terrains
    return [
        ("rolling-a-hero", f"each {characters.ATTRIBUTE_DICE},"),
        ("rolling-a-hero", f"HP is {characters.HP_DICE}, and silver {characters.SILVER_DICE.count}d6"),
        ("saves", f"{', '.join(saves[:3])} and {saves[3]}."),
        ("skills", f"has {WORDS[characters.SKILLS]} skills"),
        ("mending", f"DC {DEFAULT_DC},"),
        ("slots", f"{items.SLOTS} slots, the first {WORDS[items.HANDS]} of"),
        ("slots", f"go {items.COINS_A_SLOT} to a slot"),
        ("slots", f"is {items.COPPER_A_GOLD // items.COPPER_A_SILVER} silver, and a silver {items.COPPER_A_SILVER} c"),
        ("goods", f"are {len(goods)} goods and {len(CONTENT.weapons)} weapons"),
        ("goods", f"holds {goods['box-large-iron'].holds} slots, and a small one {goods['box-small-iron'].holds}."),
        ("goods-in-use", f" {traps['beartrap'].damage} in a beartrap, {traps['caltrops'].damage} on caltrops"),
        ("axes", f"trade {reactions.STRIP_COST} damage"),
        ("axes", f"After {weapon_tricks.BOUNCE_ROLL} or more"),
        ("guns", f"deals {blunderbuss.close_damage} in reach, and {blunderbuss.damage} beyond"),
        ("dungeon-turn", f"is {WORDS[terms.TURN_SECONDS // 60]} minutes"),
        ("dungeon-turn", f"a {time.QUIET_ROLL - 1} in 6 chance of an encounter"),
        ("pace", f"covers {WORDS[time.ROOMS_IN_HASTE]},"),
        ("weariness", f"until {WORDS[time.RESTS_TO_RECOVER]} Turns"),
        ("surprise", f"on {meetings.WARY_ROLL - 1} in 6"),
        ("hirelings", f"{WORDS[len(wages)]} kinds, from a laborer at {min(wages)} silver to a knight at {max(wages)}."),
        ("initiative", f"is {WORDS[terms.ROUND_SECONDS]} seconds"),
        ("initiative", f"d6 of {turns.INITIATIVE} or more"),
        ("moving", f"moves {movement.SPEED * FEET} feet"),
        ("attacking", f"roll {arms.UNSEEN_ROLL} or more"),
        ("deaths-door", f"Below {harm.LOWEST_STRENGTH} Strength"),
        ("boasts", f"(to {boasting.MOST_HP})"),
        ("casting-in-a-fight", f"against {casting.CASTING_DC},"),
        ("pacts", f"from {casting.LOWEST_FAVOR} to {casting.HIGHEST_FAVOR:+}."),
        ("trade", f"gives {pacts.DISCOUNT_DICE}% off"),
        ("earth", f"on {7 - bearings.EARTH_KEEPS} in 6"),
        ("land-speeds", f"covers {speeds[Gait.FOOT]} on foot, {speeds[Gait.WAGON]} by wagon"),
        ("land-speeds", f" {speeds[Gait.HORSEBACK]} on horseback, and {speeds[Gait.RIDDEN_TO_DEATH]} on horses"),
        ("land-speeds", f"die on {land.HORSE_LIVES - 1} in 6"),
        ("lost-on-land", f"mountains from {WORDS[ground['mountains'].seen_from]} away"),
        ("lost-on-land", f"on {ground['plains'].lost} in 6, or {ground['desert'].lost} in 6"),
        ("ships", f"are {WORDS[len(CONTENT.ships)]} ships"),
        ("ships", f"costs {WORDS[sea.PRICE_OF_VALUE]} times"),
        ("wind", "adds {}, {} or {} hexes a day, and from one direction off {}, {} or {}.".format(*behind, *off)),
        ("storms", f"capsizes {hulls.STAYS_UPRIGHT - 1} days in 10"),
        ("storms", f"sinks {hulls.RIGHTED - 1} times in 10"),
        ("lost-at-sea", f"storm it is {bearings.LOST_IN_A_STORM} in 6"),
        ("harming-ships", f"against {hulls.SHOOTING_DC},"),
        ("harming-ships", f"Damage of {hulls.HOLED} or more"),
        ("boarding", f"against {boarding.LEAP_DC},"),
        ("boarding", f"fight {WORDS[terms.NAVAL_ROUND_SECONDS // terms.ROUND_SECONDS]} ordinary"),
        ("sinking", f"on 1-{hulls.STAYS_AFLOAT - 1}, and goes down in {hulls.SINKING_ROUNDS} Rounds"),
        ("sinking", f"her {11 - hulls.SAVED} times in 10"),
    ]


def test_the_figures_in_the_reference_are_the_games():
    entries = dict(printed(REFERENCE))
    assert [(name, words) for name, words in figures() if words not in entries[name]] == []
