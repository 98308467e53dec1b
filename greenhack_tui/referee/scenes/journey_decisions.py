"""Gives each voyage and each long march one decision, from the scenes that have not come up before."""

from collections.abc import Mapping

from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.events.travel import JourneyBegan
from greenhack_tui.model.content import COAST
from greenhack_tui.model.content.scenes import Moment, Scene
from greenhack_tui.model.story import Due
from greenhack_tui.referee.campaign.routes import Route
from greenhack_tui.referee.scenes import roles
from greenhack_tui.table.table import Table

_A_LONG_MARCH = 2
"""Nights."""
_A_VOYAGE = 5
"""Hexes by water: more than a day in a boat."""


def begin(table: Table, route: Route) -> None:
    """Notes the start of a journey, and which decision it is long enough for."""
    is_a_voyage = route.sea_days > 0 and sum(leg.afloat for leg in route.legs) >= _A_VOYAGE
    moment = Moment.VOYAGE if is_a_voyage else Moment.MARCH if route.nights >= _A_LONG_MARCH else ""
    table.emit(JourneyBegan(str(moment)), seen=False)


def decisions(table: Table, moment: str) -> Mapping[str, Scene]:
    return {key: each for key, each in table.content.within(table.content.scenes, COAST).items() if moment in each.on}


def schedule(table: Table) -> bool:
    """Makes a decision due, if the journey has yet to hold one and one fits here. Returns whether it has."""
    coast, story = table.state.coast, table.state.story
    moment = coast.journey.decision
    if not moment or coast.town or not (coast.at_sea if moment == Moment.VOYAGE else not coast.journey.afloat):
        return False
    scenes = decisions(table, moment)
    if any(story.last.get(key, 0) > coast.journey.began for key in scenes):
        return False
    barred = {*story.begun, *coast.world.left_out}
    fresh = [key for key in scenes if key not in barred and roles.cast_for(table, scenes[key]) is not None]
    if lots := [key for key in fresh for _ in range(scenes[key].weight)]:
        table.emit(SceneScheduled(Due(table.pick(lots, "scene"), table.state.clock, waits=False)), seen=False)
    return bool(lots)
