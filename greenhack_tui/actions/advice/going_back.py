"""Advice to go back to a scene or a lock, once there is something to be done there."""

from collections.abc import Iterator

from greenhack_tui.actions.advice import memory, scenes
from greenhack_tui.actions.advice.picking import legal
from greenhack_tui.actions.dungeon.going_back import destinations
from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.scenes.offers import choice_offers
from greenhack_tui.model.places import Feature
from greenhack_tui.referee.scenes import playing
from greenhack_tui.rules.dungeon import features
from greenhack_tui.rules.whereabouts import is_drawn
from greenhack_tui.table.table import Table

_MOST_TRIES = 2
"""How often in a day the same walk is advised from one room."""


def _sure_choices(table: Table, feature: Feature) -> list[int | None]:
    """Lists the numbers of a feature's first choices that need no roll and are worth making."""
    if not (at := playing.at_feature(table, feature)):
        return []
    sure = [each for each in choice_offers(table, at) if not (each.refusal or each.hidden) and each.chance is None]
    return [each.number for each in sure if scenes.merit_now(table, at, each) > 0]


def _is_worth_the_walk(table: Table, feature: Feature) -> bool:
    story = table.state.story
    if story.opened.get(f"{table.state.site.id}/{feature.kind}"):
        return True
    if table.content.features[feature.kind].scene and feature.id not in story.begun:
        return playing.at_feature(table, feature) is not None
    return bool(_sure_choices(table, feature))


def advice(table: Table) -> Iterator[Offer]:
    """Yields the sure ways past an adventure's lock that is at hand, and then the walks that are worth taking."""
    if is_drawn(table):
        for lock in (each for each in features.at_hand(table) if table.content.features[each.kind].blocks):
            sure = _sure_choices(table, lock)
            yield from (each for each in legal(table, "approach") if each.target == lock.id and each.number in sure)
    wanted = {each.id for each in destinations(table) if each.feature and _is_worth_the_walk(table, each.feature)}
    if wanted:
        for offer in legal(table, "return"):
            if offer.target in wanted and not offer.warning and memory.tries(table, offer) < _MOST_TRIES:
                yield offer
