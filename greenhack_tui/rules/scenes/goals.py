"""Whether the party has what an adventure's goal needs."""

from greenhack_tui.model.content.scenes import Moment, Scene
from greenhack_tui.model.needs import Need, needs_in
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table

_AT_THE_CAMP = ("surface", "camp")


def _holds_at_the_camp(table: Table, need: Need) -> bool:
    if need.sort == "at":
        return need.is_met_by(need.name in _AT_THE_CAMP)
    return need.is_met_by(0) if need.sort == "depth" else needs.is_met(table, need, {})


def _would_hold(table: Table, *conditions: str) -> bool:
    return all(_holds_at_the_camp(table, need) for text in conditions for need in needs_in(text))


def _could_win(table: Table, scene: Scene) -> bool:
    """Whether the scene's first step wins the game, by itself or by a choice that could be made and is not hidden."""
    choices = (each for each in scene.choices if not each.hidden and _would_hold(table, each.when, each.needs))
    ends = [scene.then.end, *(each.then.end for each in choices)]
    return any(table.content.endings[key].won for key in ends if key)


def is_won_at_the_surface(table: Table) -> bool:
    """Whether coming up now would bring an ending that is won, or a scene at the camp that offers one."""
    content = table.content
    if not content.adventure:
        return False
    if ending := next((each for each in content.endings.values() if each.when and _would_hold(table, each.when)), None):
        return ending.won
    return any(
        _would_hold(table, scene.when) and _could_win(table, scene)
        for key, scene in content.within(content.scenes, table.state.site.theme).items()
        if Moment.CAMP in scene.on and (scene.repeats or key not in table.state.story.begun)
    )
