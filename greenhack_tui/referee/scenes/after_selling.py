"""Holds back a town's scene that turns on the party's coin, until the party has sold its treasure."""

from greenhack_tui.model.content.scenes import Moment, Scene
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.story import Due
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.table import Table


def _is_on_arrival(scene: Scene, due: Due) -> bool:
    return scene.on == (Moment.TOWN,) and not due.waits


def must_wait(table: Table, due: Due) -> bool:
    """Whether the scene counts the party's coin or asks for more than it has, while there is treasure to sell."""
    scene = table.content.scenes[due.scene]
    if not (_is_on_arrival(scene, due) and table.state.coast.town):
        return False
    from greenhack_tui.rules.campaign import stores

    if not stores.treasure(table):
        return False
    counts_coin = any(need.sort == "silver" for need in needs_in(scene.when))
    return counts_coin or not all(money.can_pay(table, choice.silver) for choice in scene.choices)


def is_missed(table: Table, due: Due) -> bool:
    """Whether the party has left the town in which the scene was to come up."""
    return _is_on_arrival(table.content.scenes[due.scene], due) and not table.state.coast.town
