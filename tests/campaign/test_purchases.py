"""A hall and its rooms, refits, arms made to order, and how towns look."""

import pytest

from greenhack_tui.bots.coast import purchases
from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.items import Item, Wear
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import towns
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.hooks import has
from tests.campaign.coast import CONTENT, dungeon, town, traveller, vessel
from tests.campaign.test_towns import HOME, in_town, on_day, silver
from tests.tui.player import Player

AWAY = (3, 1)


def rich(kind="counting-town", *party, coins=9000, **more):
    return in_town(kind, *party, silver=coins, places=[town(AWAY, "abbey-town"), dungeon((2, 3))], **more)


def play(trip, *actions):
    """Takes actions with the game's own dice, and returns what was told."""
    trip.game = Game(trip.log)
    before = trip.game.seq
    for action in actions:
        trip.game.do(action)
    return " ".join(map(str, trip.game.tell(trip.log.records(before))))


def with_room(room, *party):
    trip = rich("counting-town", *party)
    play(trip, "build hall", f"build {room}")
    return on_day(trip, 1 + CONTENT.purchases[room].days)


def test_an_offer_says_what_it_leaves_for_the_next_instalment():
    safe, short = (rich(coins=coins).offer("build hall") for coins in (700, 500))
    assert "It leaves 400 s, enough for the 400 s due on day 15." in safe.detail
    assert not safe.warning
    assert short.warning == "It leaves 200 s, 200 short of the 400 s due on day 15."


def test_a_party_has_one_hall_and_sleeps_free_only_there():
    trip = rich()
    assert trip.offer("build forge").refusal == "You have no hall."
    assert "Yours, for 300 s" in play(trip, "build hall")
    assert (trip.offer("build hall"), towns.inn_price(trip.table)) == (None, 0)
    assert needs.hold(trip.table, "owns:hall, at:hall, not owns:forge")
    assert trip.game.view.coast.town.rooms == 0
    trip.with_coast(at=AWAY)
    assert trip.offer("build forge").refusal == "Your hall is in Counting-Town."
    assert (towns.inn_price(trip.table), trip.game.view.coast.town.rooms) == (1, None)


def test_the_counting_room_pays_once_for_each_day_since_it_was_built():
    trip = on_day(with_room("counting-room"), 9)
    play(trip, "live modest", "live meager")
    assert silver(trip) == 9000 - 1500 + 3 * 20


def test_the_carter_brings_the_stash_and_finished_arms():
    trip = with_room("strongroom")
    play(trip, "commission bailiffs-hook", "store stash ada-tent")
    on_day(trip, 6).with_coast(at=AWAY)
    play(trip, "live modest")
    assert [item.kind for item in trip.coast.stored("abbey-town")] == ["tent"]
    assert not trip.coast.stored("counting-town")
    assert trip.offer("collect bailiffs-hook ada")


@pytest.mark.parametrize("room", ["forge", "drill-yard", "chantry", "library"])
def test_a_room_is_used_once_a_week(room):
    trip = with_room(room)
    play(trip, f"room {room}")
    play(trip, trip.game.legal("answer")[0].id)
    assert "used again" in trip.offer(f"room {room}").refusal


def test_drill_outlasts_the_night():
    trip = with_room("drill-yard")
    play(trip, "room drill-yard")
    play(trip, trip.game.legal("answer")[1].id, "camp")
    assert has(trip.table, "ada", Perk.WRESTLER)


def test_arms_take_days_and_are_collected_from_their_smith_into_the_hand():
    trip = rich()
    assert trip.offer("commission tollkeeper").refusal == "That is to be had in the Jarl's seat."
    play(trip, "commission bailiffs-hook")
    assert not trip.offer("collect bailiffs-hook ada")
    assert not on_day(trip, 3).with_coast(at=AWAY).offer("collect bailiffs-hook ada")
    play(trip.with_coast(at=HOME), "collect bailiffs-hook ada", "camp")
    assert [item.kind for item in trip.state.characters["ada"].pack.hands] == ["bailiffs-hook"]
    assert needs.hold(trip.table, "owns:bailiffs-hook")
    assert not trip.offer("commission bailiffs-hook")


def test_fine_armor_works_when_worn_and_a_full_pack_loses_nothing():
    trip = rich("fishing-village", traveller(silver=240, stowed=["torch"] * 12))
    play(trip, "commission eelskin-jack")
    play(on_day(trip, 4), "collect eelskin-jack ada")
    pack = trip.state.characters["ada"].pack
    assert has(trip.table, "ada", Perk.SLIPPERY)
    assert pack.free_slots == 0
    assert len(pack.stowed) + len(trip.coast.stored("fishing-village")) == 12


def test_refits_change_the_ship_and_go_with_her():
    trip = rich(ship=vessel("boat", HOME))
    assert trip.offer("refit bow-engine").refusal == "That takes a ship of 4 HD or more."
    play(trip, "refit ballast", "refit shaved-hull", "refit iron-beak")
    table, ship = trip.table, trip.coast.ship
    assert (sea.kind_of(table, ship).speed, sea.kind_of(table, ship).crew[0]) == (6, 4)
    assert (stores.capacity(table, HOLD), hulls.stays_upright(table), hulls.ram_dice(table, ship)) == (30, 3, 5)
    assert needs.hold(table, "owns:ballast")
    assert not needs.hold(trip.with_coast(ship=evolve(ship, refits=())).table, "owns:ballast")


def test_a_bot_buys_only_with_the_next_instalment_in_hand():
    def wanted(coins):
        return [offer.id for offer in purchases.suitable(rich(coins=coins).game, coins, piratical=False)]

    assert (wanted(699), wanted(700)) == ([], ["build hall"])


def test_a_pack_adds_purchases_and_is_told_what_they_lack(tmp_path):
    file = tmp_path / "more.toml"
    arms = '[purchases.pin]\nname = "Pin"\ntext = "Sharp."\nwork = "arms"\nprice = 200\nwhen = "owns:forge, at:hall"\n'
    file.write_text(arms + 'item = "pin"\n[fine_arms.pin]\nname = "Pin"\nweapon.damage = "d4"\n')
    assert '"pin"' in check_and_load([tmp_path], None)
    file.write_text(arms)
    with pytest.raises(ContentError, match="Arms need one"):
        check_and_load([tmp_path], None)


def test_each_kind_of_town_has_a_look_of_its_own():
    streets = [CONTENT.streets[kind] for kind in CONTENT.markets]
    for part in ("name", "picture", "roofs", "lights", "inn"):
        assert len({getattr(each, part) for each in streets}) == len(streets)
    assert {tuple(map(len, each.picture)) for each in streets} == {(20,) * 5}
    assert max(len(each.name) for each in streets) <= 18


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (160, 50)])
def test_a_hall_is_bought_through_the_household_and_stands_in_the_street(home, size):
    trip = rich()
    player = Player(home, trip.game, size)
    assert "Lenders' Row" in player.text
    assert "/^\\" not in player.text
    player.press("e", "H", "enter", "escape", "escape")
    assert "hall" in trip.coast.holdings
    assert "/^\\" in player.text


def test_the_forge_mends_what_is_ruined():
    trip = with_room("forge", traveller(silver=700, stowed=[Item("ada-flail", "flail", 1, wear=Wear.RUINED)]))
    play(trip, "live modest")
    assert all(item.sound for item in trip.state.characters["ada"].pack)
