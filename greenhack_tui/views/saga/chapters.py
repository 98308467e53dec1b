"""Sets a saga's episodes in chapters: a campaign's by story, and any other game's by time."""

from collections.abc import Sequence
from itertools import takewhile

from greenhack_tui.views.saga.episodes import PLOT, Episode, Topic

_STUB_LINES = 4


def by_time(episodes: Sequence[Episode]) -> list[list[Episode]]:
    """Returns what led up to the crisis and the rest, or one chapter if little did."""
    crisis = next((at for at, each in enumerate(episodes) if each.climax or each.essential), 0)
    parts = [episodes[:crisis], episodes[crisis:]] if crisis > 1 else [episodes]
    return [list(each) for each in parts if each]


def _place_in_the_telling(story: list[Episode]) -> int:
    """Returns when a story is told: at its start, or at a death in it, so that no later chapter has the dead alive."""
    start = next((each for each in story if each.topic is not Topic.ACT), story[0])
    return next((each for each in story if each.topic is Topic.DEATH), start).seq


def _stories(episodes: Sequence[Episode]) -> list[list[Episode]]:
    """Groups episodes by story. A story breaks off at a death in another, and the plot at each act too."""
    stories: list[list[Episode]] = []
    running: dict[str, list[Episode]] = {}
    for episode in episodes:
        if episode.topic is Topic.ACT or episode.story not in running:
            running[episode.story] = []
            stories.append(running[episode.story])
        running[episode.story].append(episode)
        if episode.topic is Topic.DEATH:
            # An act that has only been announced waits for its first scene.
            running = {
                key: each for key, each in running.items() if key == episode.story or each[-1].topic is Topic.ACT
            }
    return sorted(stories, key=_place_in_the_telling)


def _stands_alone(episode: Episode) -> bool:
    return all(each.story == episode.story for each in episode.needs)


def first_act(episodes: Sequence[Episode]) -> list[Episode]:
    """Returns the plot's episodes before the second act, as far as they can be told with no other story first."""
    plot = (each for each in episodes if each.story == PLOT)
    return list(takewhile(lambda each: each.topic is Topic.SCENE and _stands_alone(each), plot))


def last_act(episodes: Sequence[Episode], began: Episode | None) -> list[Episode]:
    return [each for each in episodes if began and each.story == PLOT and each.seq >= began.seq]


def by_story(episodes: Sequence[Episode]) -> list[list[Episode]]:
    """Returns a chapter for each story. One that is too slight joins the chapter before, unless it opens an act."""
    chapters: list[list[Episode]] = []
    for story in _stories(episodes):
        is_slight = sum(len(each.lines) for each in story) < _STUB_LINES
        if chapters and is_slight and all(each.topic not in (Topic.ACT, Topic.DEATH) for each in story):
            chapters[-1] += story
        else:
            chapters.append(story)
    return chapters
