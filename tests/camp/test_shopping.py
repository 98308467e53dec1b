"""What is bought or picked up is put to use, or the player is told; and shopping spends only what it should."""

import pytest

from greenhack_tui.events.camp import GearPlaced
from greenhack_tui.events.inventory import Outfitted
from greenhack_tui.model.campaign import BAGGAGE
from greenhack_tui.model.items import Item, Wear
from greenhack_tui.model.places import Lying
from greenhack_tui.referee.camp import delve_days, outfitting
from greenhack_tui.referee.inventory import looting
from greenhack_tui.rules.inventory import money
from tests.campaign.coast import dungeon, traveller
from tests.campaign.test_towns import in_town
from tests.scenario import hero, hireling, run
from tests.underground import TORC, chamber

FULL = ["chalk"] * 12


def placed(scene):
    return [event.why for event in scene.happened(GearPlaced)]


@pytest.mark.parametrize(
    ("worn", "bought", "wearing", "told"),
    [
        (None, "light-armor", "light-armor", "worn"),
        ("light-armor", "medium-armor", "medium-armor", "worn"),
        (Item("old", "medium-armor", 3, Wear.RUINED), "light-armor", "light-armor", "worn"),
        ("medium-armor", "light-armor", "medium-armor", "unworn"),
    ],
)
def test_bought_armor_is_worn_if_it_is_better(worn, bought, wearing, told):
    scene = chamber(hero("Ada", armor=worn, silver=290)).camp()
    scene.do(f"buy ada {bought}")
    assert (scene["ada"].pack.armor.kind, placed(scene)) == (wearing, [told])
    assert len(scene.stowed()) == (1 if worn else 0)


@pytest.mark.parametrize(("kind", "told"), [("shield", ["unheld"]), ("mace", ["unheld"]), ("chalk", [])])
def test_arms_bought_with_full_hands_are_told_of(kind, told):
    scene = chamber(hero("Ada", hands=["club", "torch"], silver=60)).camp()
    scene.do(f"buy ada {kind}")
    assert placed(scene) == told


def test_armor_that_is_picked_up_is_told_of():
    scene = chamber(floor=(Lying(Item("mail", "medium-armor", 3), (7, 2)),))
    scene.do("take ada mail")
    assert placed(scene) == ["unworn"]


def test_supplies_go_on_the_mule_when_the_packs_are_full():
    trip = in_town("counting-town", traveller(stowed=FULL, silver=60), mounts=("mule",))
    trip.do("outfit")
    kinds = [item.kind for item in trip.coast.stored(BAGGAGE)]
    assert kinds.count("torch") >= 5 and {"ration-enlisted", "waterskin"} <= set(kinds)
    assert len({item.id for item in trip.happened(Outfitted)[0].items}) == len(kinds)
    assert trip.offer("outfit").refusal and not outfitting.no_room_warning(trip.table)


def test_a_hireling_carries_the_supplies_that_the_heroes_cannot():
    scene = chamber(hero("Ada", stowed=FULL, silver=60), hireling("Bo", "laborer", hands=[])).camp()
    scene.do("outfit")
    assert scene.stowed("bo").count("torch") >= 4


def test_setting_out_short_for_lack_of_room_is_warned_of():
    trip = in_town("counting-town", traveller(stowed=FULL, silver=60), places=[dungeon((1, 3))])
    scene = chamber(hero("Ada", stowed=FULL, silver=60)).camp()
    told = (trip.offer("outfit").refusal, trip.game.legal("journey")[0].warning, scene.offer("descend").warning)
    assert all("no room for more: torch" in each for each in told)


def test_a_recruit_spends_only_their_own_silver():
    scene = chamber(hero("Ada", silver=200)).camp().change(party_size=2)
    scene.game = type(scene.game)(scene.log)
    before = money.funds(scene.table)
    scene.do("recruit")
    assert scene.happened(Outfitted) and money.funds(scene.table) >= before and not scene.stowed()


@pytest.mark.parametrize(("kind", "left"), [("mace", True), ("hagstone", False)])
def test_looting_puts_down_ruined_gear_but_no_artifact(kind, left):
    ada = hero("Ada", stowed=[Item("old", kind, wear=Wear.RUINED), *FULL[1:]])
    scene = run(chamber(ada, floor=(Lying(TORC, (7, 2)),)), looting.loot)
    assert (kind not in scene.stowed()) == left


def test_broken_treasure_is_kept_for_mending():
    ada = hero("Ada", stowed=[TORC, Item("comb", "ivory-comb", value=45, wear=Wear.BROKEN)])
    assert run(chamber(ada), delve_days.reach_camp).stowed() == ["torch", "ivory-comb"]
