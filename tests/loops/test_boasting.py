"""A Boast is not kept by what is done already, by pacing, or by another's deed."""

from greenhack_tui.events.boasts import BoastKept
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from greenhack_tui.model.values import evolve
from tests.boasts.test_boasts import boasted, keep
from tests.boasts.test_deeds import boast, boasts, hold
from tests.campaign.test_towns import in_town, on_day
from tests.underground import chamber


def test_one_stronghold_bears_one_boast_at_a_time():
    scene = boast(hold(), "fell-chief")
    assert [each for each in boasts(scene, "storm", "bo") if each.endswith(" band")] == []


def test_treasure_that_is_seen_and_left_lying_is_added_to_a_haul():
    hoard = tuple(Lying(Item(f"torc-{n}", "torc", value=350), (8, 2)) for n in range(2))
    assert boast(chamber(floor=hoard), "haul")["ada"].boast.goal == 700 + 700


def test_pacing_between_two_hexes_is_no_journey():
    trip = in_town()
    trip.do("boast ada wayfarer coast", {"bonus": "AGI"})
    for day in (1, 2, 3):
        on_day(trip, day).with_journey(marched=0).do("march south")
        trip.do("march north")
    assert trip["ada"].boast.progress == 2


def test_a_light_boast_made_in_drink_does_not_lower_the_bar():
    scene = boasted().set("ada", proudest=9)
    scene.set("ada", boast=evolve(scene["ada"].boast, weight=4))
    keep(scene)
    assert scene.happened(BoastKept) and scene["ada"].proudest == 9
