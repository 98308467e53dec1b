"""Help that is still to come, the ground under a swap, and what a runner has to run for."""

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.combat import HelpArrived, Routed
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Trap
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.scenes import people
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.table.dice import seeded_dice
from greenhack_tui.table.table import Table
from tests.combat.test_bestiary import alarm_raised
from tests.combat.test_doorways import burning, lair
from tests.magic.test_spells import battle, cast
from tests.scenario import arena, foe, run


def test_a_band_that_a_scene_brings_leaves_fetched_help_on_its_way():
    scene = alarm_raised()
    coming, table = scene.state.fight.help_coming, Table(scene.state, scene.game.content, seeded_dice)
    people.bring(table, ["giant-rat"], None)
    assert coming and table.fight.help_coming == coming and len(table.foes) > len(scene.table.foes)
    assert HelpArrived(()).apply(table.state).fight.help_coming is None


@pytest.mark.parametrize(("at", "burnt", "name"), [((7, 4), "ada", "Ada"), ((7, 3), "bo", "Bo")])
def test_a_swap_into_a_fire_is_warned_of_and_burns(at, burnt, name):
    scene = lair([(7, 3), (7, 4)], [(11, 3)]).fight()
    burning(scene, at)
    hp = scene[burnt].hp
    assert scene.offer("swap ada bo").warning == f"{name} would step into the fire."
    scene.do("swap ada bo", damage=1)
    assert scene[burnt].hp == hp - 1


def test_a_swap_onto_a_trap_springs_it():
    scene = lair([(7, 3), (7, 4)], [(11, 3)]).fight()
    scene.start(scene.state.with_level(traps=(Trap((7, 4), "scythe"),)))
    assert not scene.offer("swap ada bo").warning
    hp = scene["ada"].hp
    scene.do("swap ada bo", trap=2, damage=1)
    assert scene["ada"].hp < hp


def test_a_spell_that_swaps_puts_the_foe_in_the_casters_fire():
    scene = battle("changeling", g=foe("grave-robber"))
    burning(scene, scene["ada"].at)
    assert cast(scene, "g", damage=3)["g"].hp == 17


@pytest.mark.parametrize(("own", "surrenders"), [(True, True), (False, False)])
def test_a_runner_in_reach_gives_up_if_it_has_only_its_own_sidearm(own, surrenders):
    kind, species = next((key, each) for key, each in installed_content().monsters.items() if each.sidearm)
    carried = Item("arm", f"{kind}-{species.sidearm}" if own else species.sidearm)
    scene = arena("Ag....<", g=foe(kind, carries=(carried,)))
    run(scene, lambda table: (afflict(table, "g", "fleeing"), advance(table)))
    assert [each.why for each in scene.happened(Routed)] == (["surrendered"] if surrenders else [])
