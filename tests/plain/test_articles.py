"""A name that is a person's, or has an article of its own, is given no other."""

import pytest

from greenhack_tui.front.climax import aim_in_full
from greenhack_tui.plain import fight
from greenhack_tui.views.climax import Aim
from tests.scenario import duel


@pytest.mark.parametrize(
    ("name", "person", "told"),
    [
        ("rattlebones", "", "the rattlebones"),
        ("Aldgyth the Dowager", "aldgyth", "Aldgyth the Dowager"),
        ("The Listener", "aldgyth", "the Listener"),
    ],
)
def test_a_bane_names_the_foe_that_it_answers(name, person, told):
    scene = duel(kind="rattlebones", stowed=["salt"]).set("g", name=name, person=person)
    assert f"good against {told}." in " ".join(fight.pack_top(scene.game.view))


@pytest.mark.parametrize(("prize", "told"), [("Great seal", "the great seal"), ("The Creditor", "the Creditor")])
def test_the_goal_names_the_prize_and_its_master(prize, told):
    aim = Aim("The Listener", prize, 300, 3, False, None, (), "", False)
    assert aim_in_full(aim) == f"Take {told}, 300 s, from the Listener on level 3."
