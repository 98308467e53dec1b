"""Repacking is advised for one lair at a time."""

from greenhack_tui.model.values import evolve
from tests.scenario import Scene, foe, hero


def test_at_a_door_the_advice_does_not_repack_for_a_lair_elsewhere():
    cast = {"A": hero("Ada", stowed=["mace", "lard", "salt"]), "g": foe("rattlebones"), "h": foe("giant-rat")}
    rooms = [((1, 1), (3, 1)), ((5, 1), (3, 1)), ((9, 1), (3, 1))]
    scene = Scene("#############\n#A..+..g+..h#\n#############", rooms=rooms, lair=1, mapped=False, **cast)
    level = scene.state.level
    far = evolve(level.bands["band"], id="far", lair=2, heard=True)
    monsters = {**level.monsters, "h": evolve(level.monsters["h"], band="far")}
    scene.start(scene.state.with_level(bands={**level.bands, "far": far}, monsters=monsters))
    scene.do(next(scene.game.suggestions()).id)
    scene.do("prepare band")
    assert scene.offer("prepare far").variant == "afar"
    assert "prepare far" not in [offer.id for offer in scene.game.suggestions()]
