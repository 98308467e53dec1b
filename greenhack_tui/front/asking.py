"""The menu of what to ask the way to."""

from collections.abc import Callable, Mapping
from functools import partial

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front
from greenhack_tui.model.wayfinding import Topic

ABOUT = "about"
"""The name of the param that holds the topic."""
_TOLD: Mapping[Topic, tuple[str, str]] = {
    Topic.STAIRS: ("The stairs down", "The shortest way, which need not be the safest."),
    Topic.HOARD: ("A hoard", "The richest that is not on the map. The warm tell of a cache, if there is one."),
    Topic.DANGER: ("A danger", "The worst lair that you do not know of, and what is in it. Walks then go round it."),
    Topic.MASTER: ("The master", "Where the master of this place is to be found."),
    Topic.SPRING: ("The spring", "Water for the skins."),
    Topic.NEARBY: ("What lies close by", "The plan of the next rooms, with their secret doors."),
}


def pick_topic(front: Front, offer: Offer, done: Callable[[str], object]) -> None:
    told = {topic: _TOLD[Topic(topic)] for topic in offer.params[ABOUT].options}
    choices = [Choice(label, partial(done, topic), detail=detail) for topic, (label, detail) in told.items()]
    front.menu("The way to what?", choices)
