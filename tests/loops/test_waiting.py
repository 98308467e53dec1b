"""What is free does not multiply with the tomes bought, or pay a wage for waiting."""

from greenhack_tui.events.boasts import ContactMet
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.terms import DAY_SECONDS
from greenhack_tui.model.values import evolve
from tests.campaign.coast import Trip, dungeon, town, traveller
from tests.campaign.test_towns import on_day, unscripted
from tests.loops.worth import attempt
from tests.magic.tomes import peace

TOME = "tome-of-clerical-error"
SLIP = {"casting_cost": 1, "forgiveness": [10] * 6}


def test_a_shelf_of_clerical_errors_is_worth_one_a_day_in_a_delve():
    scene = peace("clerical-error", stowed=[TOME, "scroll-of-clerical-error"])
    sources = [f"ada-{TOME}", f"ada-{TOME}-2", "ada-scroll-of-clerical-error"]
    assert [attempt(scene, f"cast ada {each}", **SLIP) for each in sources] == [True, False, False]
    assert scene.state.debt.owed == 1140
    scene.change(clock=DAY_SECONDS, debt=evolve(scene.state.debt, nights=1))
    assert attempt(scene, f"cast ada {sources[1]}", **SLIP)


def test_sitting_on_a_dungeons_stairs_is_worth_one_clerical_error_a_week():
    ada = traveller(hands=["torch"], stowed=[f"{TOME}"] * 3, hp=20)
    trip = Trip(["..", ".."], party=[ada], places=[dungeon((0, 0))])
    unscripted(trip).do("visit")
    days = []
    for day, source in ((1, ""), (2, "-2"), (7, "-2"), (8, "-3")):
        on_day(trip, day)
        days += [day] * attempt(trip, f"cast ada ada-{TOME}{source}", **SLIP)
    assert days == [1, 8]


def test_stepping_out_of_town_and_back_earns_each_pactmage_one_present_a_week():
    party = [traveller(name, pact=Pact("chaos")) for name in ("Ada", "Bo")]
    trip, presents = Trip(["..", ".."], party=party, places=[town((0, 0), god="chaos")]), {}
    for day in (1, 2, 7, 8):
        on_day(trip, day).with_journey(marched=0).do("march south")
        trip.do("march north")
        presents[day] = len(trip.happened(ContactMet))
    assert presents == {1: 2, 2: 0, 7: 0, 8: 2}
