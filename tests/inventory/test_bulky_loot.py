"""Treasure that the packs have room for only between them."""

from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from tests.scenario import hero
from tests.underground import COMB, chamber


def test_loot_that_fits_no_one_pack_is_explained():
    floor = (Lying(Item("big", "torc", size=5, value=300), (8, 2)), Lying(COMB, (8, 2)))
    scene = chamber(hero("Ada", stowed=["club"] * 9), hero("Bo", stowed=["club"] * 9), floor=floor)
    scene.do("loot")
    assert "whole into one pack" in " ".join(map(str, scene.game.tell(scene.game.recent(len(scene.events)))))
    assert "would need 5 slots in one pack, and the emptiest has 3" in scene.offer("loot").refusal
