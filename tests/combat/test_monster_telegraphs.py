"""Each kind's telegraph is begun in a real fight, and lands on a party that ignores it."""

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.telegraphs import TelegraphEnded
from greenhack_tui.game import Game
from greenhack_tui.model.commitments import Cooldown
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.rules.combat import telegraphs
from tests.scenario import arena, foe, hero

KINDS = installed_content().monsters
HARMFUL = [
    (kind, index)
    for kind, each in KINDS.items()
    for index, telegraph in enumerate(each.telegraphs)
    if telegraph.shape is not Shape.ALARM
]


def pass_round(scene, d20):
    """Ada does nothing. Every d20 shows `d20`, and every other die 2. Returns the events."""
    game = Game(scene.log, dice=lambda seed, number, why: lambda sides: d20 if sides == 20 else 2)
    before = game.seq
    game.do("end ada")
    return [record.event for record in scene.log.records(before)]


@pytest.mark.parametrize(("kind", "index"), HARMFUL)
def test_a_telegraph_is_begun_at_once_and_lands_on_a_hero_who_ignores_it(kind, index):
    telegraph = KINDS[kind].telegraphs[index]
    scene = arena("...Ag...", A=hero("Ada", hp=60, max_hp=60), g=foe(kind)).set("g", spent=KINDS[kind].spells)
    scene.start(scene.state.with_fight(cooldowns=tuple(Cooldown("g", earlier, 99) for earlier in range(index))))
    pass_round(scene, 19)
    assert telegraphs.telegraph_of(scene.table, "g") == telegraph
    assert telegraphs.victims(scene.table, telegraphs.committed(scene.table, "g")) == ["ada"]
    hp, events = scene["ada"].hp, pass_round(scene, 2)
    assert next(each.why for each in events if isinstance(each, TelegraphEnded)) == "landed"
    assert not telegraph.monster or telegraph.monster in {each.kind for each in scene.state.level.monsters.values()}
    assert hp - scene["ada"].hp >= (2 * telegraph.damage.count if telegraph.damage else 0)
    suffered = {getattr(each, "condition", None) for each in events}
    assert not telegraph.condition or telegraph.condition in {getattr(each, "kind", each) for each in suffered}
