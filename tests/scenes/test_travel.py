"""What scenes can read and change of a journey."""

import pytest

from greenhack_tui.actions.scenes.travel import silver_worth
from greenhack_tui.model.campaign import Journey, Weather, Wind
from greenhack_tui.model.content.scenes import START, Bearings, Choice, Effects
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import DAY_SECONDS
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.scenes import effects
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.scenes import needs, repeating
from tests.campaign.coast import Trip, town, traveller

WILDS = ["........"]


def marching(at=(0, 0), places=(), **more):
    more = {"journey": Journey(bound=(7, 0)), "party": [traveller(silver=300)], **more}
    trip = Trip(WILDS, at, places=[town((7, 0)), *places], **more)
    trip.game.dice = trip.script = lambda seed, number, why: lambda sides: max(1, sides - 1)
    return trip


def on_day(day):
    trip = marching()
    trip.change(clock=(day - 1) * DAY_SECONDS, debt=trip.state.with_debt(nights=day - 1).debt)
    return trip


def after(trip, **fields):
    table = trip.table
    effects.apply(table, Effects(**fields), Playing("", START), "ada", "the road")
    advance(table)
    trip.start(table.state)
    return trip


@pytest.mark.parametrize(
    ("conditions", "holds"),
    [
        ("weather:light, weather:storm-coming, at:country, bound:town, ahead = 7, due = 14", True),
        ("stores:food = 1, mount:any = 2, mount:ridden = 1, mount:wagon", True),
        ("weather:storm", False),
        ("at:river", False),
        ("wounded:any", False),
        ("fallen >= 1", False),
    ],
)
def test_conditions(conditions, holds):
    trip = marching(weather=Weather(Wind.LIGHT, 0, 1, Wind.STORM), mounts=("mule", "riding-horse", "wagon"))
    assert needs.hold(trip.table, conditions) == holds


def test_hexes_move_the_party_in_no_time_and_stop_at_a_town():
    trip = after(marching(), hexes=2)
    assert (trip.coast.at, trip.state.clock) == ((2, 0), 0)
    assert after(marching(places=[town((1, 0), "mining-town")]), hexes=3).coast.at == (1, 0)


def test_days_pass_in_camp_and_a_condition_ends_on_its_day():
    assert after(marching(), days=2, condition="footsore", for_days=3).state.characters["ada"].conditions
    trip = after(marching(), days=3, condition="footsore", for_days=3)
    assert (trip.state.day, trip.coast.at, trip.state.characters["ada"].conditions) == (4, (0, 0), ())


def test_stores_animals_and_bearings():
    trip = after(marching(mounts=("courser", "mule")), stores={"food": 2, "water": -1}, unmount="any")
    assert [stores.provisions(trip.table, tag) for tag in ("food", "water")] == [3, 0]
    assert trip.coast.mounts == ("courser",)
    trip = after(marching(), stores={"food": -5}, mount="ox", bearings=Bearings.LOST)
    assert (stores.provisions(trip.table, "food"), trip.coast.mounts, trip.coast.journey.lost) == (0, ("ox",), True)


def test_advice_values_the_last_food_and_the_last_days_most():
    def worth(trip, **fields):
        return silver_worth(trip.table, Effects(**fields))

    empty, stocked = (marching(party=[traveller(stowed=["ration-enlisted"] * count)]) for count in (0, 3))
    assert worth(empty, stores={"food": 1}) > 10 * worth(stocked, stores={"food": 1}) > 0
    assert (worth(marching(), hexes=2), worth(on_day(13), hexes=2), worth(marching(), days=1)) == (144, 288, -144)


def test_an_instalment_two_days_off_brings_the_offer_of_a_forced_march():
    trip = on_day(13)
    trip.game.do("journey on")
    assert "Hexes to Counting-Town: 6." in trip.game.view.question
    assert "2 hexes gained" in trip.game.legal("answer")[0].detail
    trip.game.do("answer 1")
    assert trip.coast.at == (3, 0)
    assert trip.state.characters["ada"].condition("footsore")


@pytest.mark.parametrize(
    "gift", [{"stores": {"food": 2}}, {"mount": "mule"}, {"rumour": True}, {"hexes": 1}, {"postpone": 3}, {"alarm": -2}]
)
def test_a_choice_that_is_made_again_gives_nothing_for_the_journey_unless_it_is_paid_for(gift):
    table = marching().table
    assert repeating.after_success(table, Choice(label="Ask", then=Effects(**gift))).then == Effects()
    paid = Choice(label="Barter", then=Effects(**{**gift, "stores": {**gift.get("stores", {}), "water": -1}}))
    assert repeating.after_success(table, paid) == paid
