"""`content import`: hit points, kinds of damage, and the powers of alternative attacks."""

import pytest

from tests.content_packs.brought import pack
from tests.content_packs.test_stat_blocks import newt


@pytest.mark.parametrize(
    ("fields", "hp"),
    [
        ({"HD": "2"}, None),
        ({"HD": "9** (+8)"}, None),
        ({"HD": "3-7"}, None),
        ({"HD": "2+1*"}, 8),
        ({"HD": "1-1"}, 2),
        ({"HD": "2+1* (10hp)"}, 10),
        ({"HD": "2+1", "hp": "11, 9"}, 11),
        ({"HD": "2", "Hit Points": "999"}, 200),
    ],
)
def test_hit_points_carry_over(fields, hp):
    assert newt(**fields)[0].get("hp") == hp


def test_kinds_of_damage_carry_over_and_the_rest_is_listed(tmp_path):
    text = "It is immune to cold, poison and sleep, but takes double damage from fire. It is not immune to acid."
    monster, report = newt(text, Special="half damage from edged weapons; immune to non-magic weapons")
    assert [monster[each] for each in ("shrugs", "suffers", "resists")] == [["cold", "poison"], ["fire"], ["blade"]]
    assert '"immune to sleep" is left out' in report and pack(tmp_path, {"monsters": {"newt": monster}})


@pytest.mark.parametrize(
    ("attacks", "damage", "poisons"),
    [
        ("1 × bite (1d6) or 1 × sting (1d4 + poison)", "", True),
        ("1 bite or sting", "1d6 or 1d4 + poison", True),
        ("1 bite or breath", "1d6 or poison", False),
    ],
)
def test_the_poison_of_an_alternative_blow_is_kept(attacks, damage, poisons):
    (bite,) = newt(Attacks=attacks, **({"Damage": damage} if damage else {}))[0]["attacks"]
    assert (bite["name"], bite["damage"], "tricks" in bite) == ("bite", "d6", poisons)
