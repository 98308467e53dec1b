"""What the party is told of a journey's length, and of where its ship is left."""

from greenhack_tui.referee.campaign import routes
from greenhack_tui.referee.scenes import roles
from tests.campaign.coast import Trip, town, vessel

LAKE = [".", ".", "~", "~", ".", "."]


def test_a_route_is_told_in_order_with_where_the_ship_is_joined_and_left():
    trip = Trip(LAKE, ship=vessel("boat", (0, 1)), places=[town((0, 5))])
    detail = trip.offer("journey counting-town sea").detail
    assert detail.startswith("Hexes: 1 on foot to the ship, 3 by water, 1 on foot. The ship is left 1 hex short.")


def test_the_log_says_when_the_party_walks_away_from_the_ship():
    trip = Trip(LAKE, (0, 4), ship=vessel("boat", (0, 4)))
    trip.do("march south")
    assert "ship-left" in trip.notes


def test_a_scene_gives_the_distance_by_the_route_and_not_as_the_crow_flies():
    trip = Trip(["...", "~~.", "~~.", "..."]).with_journey(bound=(0, 3))
    hexes = len(routes.route(trip.table, (0, 3), by_sea=False).legs)
    assert hexes > 3 and roles.with_names(trip.table, "{ahead}", {}) == str(hexes)
