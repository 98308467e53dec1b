"""Parrying, sundering and honing under `quality`."""

import pytest

from greenhack_tui.bots import stalling
from greenhack_tui.model.items import Wear
from greenhack_tui.model.setup import Setup
from greenhack_tui.rules.inventory import gear
from tests.campaign.coast import PROVISIONS, Trip, town, traveller
from tests.companion.telling import told
from tests.house.ruled import item, ruled
from tests.scenario import hero
from tests.underground import CONTENT, chamber, ware

QUALITY = Setup(rules=("quality",))
# Each has one plain melee attack.
OF_HD = {1: "pit-boy", 2: "dripstone", 3: "berserk"}


def chipped(kind, offense=0, defense=0, **more):
    return ware(kind, f"ada-{kind}", chips=(offense, defense), **more)


def facing(hd, hands=("mace",), rules="quality", **ada):
    return ruled(rules, hands, OF_HD[hd], hp=30, **ada)


def twos(hd):
    """A 2 on each damage die of the foe with these Hit Dice."""
    return [2] * CONTENT.monsters[OF_HD[hd]].attacks[0].damage.count


def hone(scene, kind="mace"):
    return f"mend {item(scene, kind).id}"


def resting(*stowed, **ada):
    return chamber(hero("Ada", stowed=stowed, **ada)).change(setup=QUALITY)


@pytest.mark.parametrize(
    ("hands", "bonus", "target", "chance"),
    [
        pytest.param([], 0, 12, 0.45, id="bare hands"),
        pytest.param(["mace"], 0, 12, 0.45, id="no defense"),
        pytest.param(["dagger"], 0, 12, 0.45, id="a bad defense is no penalty"),
        pytest.param(["spear"], 1, 12, 0.5, id="a weapon"),
        pytest.param(["dagger", "spear"], 1, 12, 0.5, id="the better of two"),
        pytest.param(["mace", "shield"], 1, 11, 0.55, id="a shield, besides its printed point"),
        pytest.param(["spear", "shield"], 1, 11, 0.55, id="two do not add up"),
        pytest.param([chipped("shield", defense=2)], 0, 11, 0.5, id="sundered"),
        pytest.param([chipped("spear", offense=2)], 1, 12, 0.5, id="notched"),
        pytest.param([chipped("spear", wear=Wear.BROKEN)], 0, 12, 0.45, id="broken"),
    ],
)
def test_the_best_defense_in_hand_is_added_to_a_dodge(hands, bonus, target, chance):
    scene = facing(1, hands)
    scene.do("end ada", dodge=target - bonus)
    [dodge] = scene.happened("dodge")
    assert (dodge.bonus, dodge.target, dodge.chance, dodge.success) == (bonus, target, chance, True)


@pytest.mark.parametrize(("rules", "hp"), [("quality", 30), ("", 28)])
def test_a_parry_turns_aside_what_would_have_hit(rules, hp):
    scene = facing(1, ["spear"], rules)
    scene.do("end ada", dodge=11, damage=[] if rules else 2)
    assert scene["ada"].hp == hp


def test_nothing_in_the_pack_parries():
    scene = facing(1, stowed=["spear"])
    scene.do("end ada", dodge=12)
    assert scene.rolled("dodge", "chance") == [0.45]


def test_a_shot_is_not_parried():
    scene = ruled("quality", "spear", "knocker", "A....g")
    scene.do("end ada", dodge=12)
    assert scene.rolled("dodge", "chance") == [0.45]


@pytest.mark.parametrize(("face", "chips", "state"), [(2, (0, 2), "T2 -2/-1"), (3, (0, 0), "T2 -2/+1")])
def test_a_shield_is_sundered_on_2_in_6(face, chips, state):
    scene = facing(3, ["mace", "shield"])
    text = told(scene, "end ada", dodge=2, damage=twos(3), sunder=face)
    shield = item(scene, "shield")
    assert (shield.chips, gear.state_of(scene.table, shield), scene["ada"].hp) == (chips, state, 30 - sum(twos(3)))
    assert scene.rolled("sunder", "chance") == [0.666667]
    assert ("2 off defense" in text) == any(chips)


@pytest.mark.parametrize(
    ("kind", "hd", "lost"),
    [("shield", 2, 0), ("shield", 3, 2), ("light-armor", 1, 0), ("light-armor", 2, 2), ("medium-armor", 3, 0)],
)
def test_it_takes_more_hd_than_the_tier_to_sunder(kind, hd, lost):
    scene = facing(hd, ["shield"]) if kind == "shield" else facing(hd, armor=kind)
    scene.do("end ada", dodge=2, damage=twos(hd), sunder=[1] * bool(lost))
    assert item(scene, kind).chips == (0, lost)


@pytest.mark.parametrize(("wear", "lost"), [(Wear.SOUND, [2, 0]), (Wear.BROKEN, [0, 2])])
def test_a_sound_shield_is_sundered_in_place_of_the_armor(wear, lost):
    scene = facing(3, [chipped("shield", wear=wear)], armor="light-armor")
    scene.do("end ada", dodge=2, damage=twos(3), sunder=1)
    assert [item(scene, kind).chips[1] for kind in ("shield", "light-armor")] == lost


@pytest.mark.parametrize(
    ("rules", "kind", "dice"),
    [
        pytest.param("quality", "shield", {"dodge": 19}, id="a dodged blow"),
        pytest.param("quality", "club", {"dodge": 2, "damage": twos(3)}, id="a weapon"),
        pytest.param("", "shield", {"dodge": 2, "damage": twos(3)}, id="the printed game"),
    ],
)
def test_what_calls_for_no_sundering_roll(rules, kind, dice):
    scene = facing(3, [kind], rules)
    scene.do("end ada", **dice)
    assert (scene.happened("sunder"), item(scene, kind).chips) == ([], (0, 0))


@pytest.mark.parametrize(("before", "state", "wear"), [(3, "T2 -2/-4", Wear.SOUND), (4, "T2 -2/-5", Wear.BROKEN)])
def test_a_shield_breaks_at_a_defense_of_minus_5(before, state, wear):
    scene = facing(3, [chipped("shield", defense=before)])
    scene.do("end ada", dodge=2, damage=twos(3), sunder=1)
    assert (gear.state_of(scene.table, item(scene, "shield")), item(scene, "shield").wear) == (state, wear)


def test_three_sunderings_break_armor():
    scene, sound = facing(2, armor="light-armor"), []
    for _ in range(3):
        scene.do("end ada", dodge=2, damage=twos(2), sunder=1)
        sound.append(item(scene, "light-armor").sound)
    assert sound == [True, True, False]


@pytest.mark.parametrize(
    ("before", "face", "after"),
    [((2, 0), 12, (1, 0)), ((0, 2), 12, (0, 1)), ((2, 1), 12, (1, 0)), ((2, 1), 11, (2, 1))],
)
def test_honing_restores_a_point_of_each_on_mind_12_and_a_failure_ruins_nothing(before, face, after):
    scene = resting(chipped("mace", *before))
    text = told(scene, hone(scene), mend=face)
    assert (item(scene, "mace").chips, item(scene, "mace").wear) == (after, Wear.SOUND)
    assert scene.rolled("mend", "chance") == [0.45]
    assert ("a little good" in text) == (after != before)


def test_honing_is_offered_with_its_odds_underground_and_on_the_coast():
    trip = Trip(["."], party=[traveller(hands=[chipped("mace", 2)])]).change(setup=QUALITY)
    for scene in (resting(chipped("mace", 2)), trip):
        offer = scene.offer(hone(scene))
        assert (offer.label, offer.chance) == ("Hone Ada's Mace", 0.45)
        scene.do(offer.id, mend=12)
        assert item(scene, "mace").chips == (1, 0)


@pytest.mark.parametrize(
    ("tool", "faces", "chance"), [("toolbox", [2, 11], 0.75), ("metal-file", [2, 11], 0.75), ("sharp-needle", 11, 0.5)]
)
def test_mind_and_the_right_tool_help_with_honing(tool, faces, chance):
    scene = resting(chipped("mace", 2), tool, MIND=1)
    scene.do(hone(scene), mend=faces)
    assert (scene.rolled("mend", "chance"), item(scene, "mace").chips) == ([chance], (1, 0))


def test_each_chipped_thing_has_its_own_roll_and_the_rest_have_none():
    scene = resting(chipped("mace", 2), "club", chipped("shield", defense=2), chipped("spear", 6, wear=Wear.RUINED))
    assert [each.id for each in scene.game.offers("mend")] == [hone(scene), hone(scene, "shield")]
    scene.do(hone(scene, "shield"), mend=12)
    assert [item(scene, kind).chips for kind in ("mace", "club", "shield", "spear")] == [(2, 0), (0, 0), (0, 1), (6, 0)]


def test_honing_shows_in_the_odds_of_an_attack():
    scene, chances = resting(chipped("mace", 2)), []
    for face in (12, 12, None):
        chances.append(ruled("quality", [item(scene, "mace")]).offer("attack ada g").chance)
        if face:
            scene.do(hone(scene), mend=face)
    keen = ruled("").offer("attack ada g").chance
    assert chances == pytest.approx([keen - 0.1, keen - 0.05, keen])


def test_honing_is_offered_in_a_town():
    ada = traveller(hands=[chipped("mace", 2)], stowed=PROVISIONS, silver=10)
    trip = Trip(["..", ".."], places=[town((0, 0))], party=[ada]).change(setup=QUALITY)
    trip.do(hone(trip), mend=12)
    assert item(trip, "mace").chips == (1, 0)


@pytest.mark.parametrize(("hands", "chances"), [(["mace", "shield"], [0.45, 0.55]), (["spear", "shield"], [0.5, 0.55])])
def test_a_shield_does_not_parry_what_hooks_past_it(hands, chances):
    """A raider's axe hooks past, and its knee does not."""
    scene = ruled("quality", hands, "raider")
    scene.do("end ada", dodge=[19, 19])
    assert scene.rolled("dodge", "chance") == chances


def test_honing_a_point_back_is_not_going_round_in_a_circle():
    trip = Trip(["."], party=[traveller(hands=[chipped("mace", 5)])]).change(setup=QUALITY)
    progress = stalling.Progress(trip.game.view)
    for face in [2, 2, 2, 12] * 4:
        before, offer = trip.game.view, trip.offer(hone(trip))
        trip.do(offer.id, mend=face)
        assert not progress.stalled(before, offer, trip.game.latest, trip.game.view)
