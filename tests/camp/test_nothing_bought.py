"""Why the shopping list buys nothing."""

from greenhack_tui.model.items import Wear
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import outfitting
from tests.scenario import arena, hero


def test_a_hero_with_no_room_for_a_weapon_is_named_with_the_ruined_thing_to_drop():
    ada = hero("Ada", hands=["club"], stowed=["mace"], silver=90)
    ruined = evolve(ada.pack.stowed[0], wear=Wear.RUINED)
    scene = arena("A.", A=ada).camp()
    assert outfitting.no_room_for_gear(scene.table) == ""
    full = tuple(evolve(ruined, id=f"mace-{number}") for number in range(ada.pack.free_slots + 1))
    scene.set("ada", pack=evolve(ada.pack, stowed=full))
    assert outfitting.no_room_for_gear(scene.table) == (
        "Ada has no room for the javelin that would be bought. Drop the ruined mace."
    )
