"""Joins the episodes of each thread into a story that is told whole or not at all, and drops unanswered set-ups."""

from itertools import pairwise

from greenhack_tui.model.content.threads import Thread
from greenhack_tui.model.content.threads import Topic as ThreadTopic
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.terms import Outcome
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import PLOT, Episode, Ground, Line, Topic, line
from greenhack_tui.views.saga.gathered import Gathered

_A_WANT, _A_SECRET, _A_RETURN, _A_QUARREL = 42, 36, 33, 30
"""Weights: of a want, a master's secret that was used, their return, and a faction's or a rival's thread."""
_CHOICES = ("chose", "did", "picked", "answered")


def _lead_with(episode: Episode, *lead: Line) -> None:
    """Replaces the line that opens a scene, if the scene opens the episode."""
    if episode.lines and episode.lines[0].key.startswith("scene"):
        episode.lines[:1] = lead


def _chain(episodes: list[Episode], story: str) -> None:
    """Makes each episode bring in all the others."""
    for earlier, later in pairwise(episodes):
        later.needs.append(earlier)
        earlier.leads_to.append(later)
    for each in episodes:
        each.story = story


def _as_journeys(episodes: list[Episode]) -> None:
    """Tells each change of place as a journey that was made for the story's sake."""
    for earlier, later in pairwise(episodes):
        if later.where.ground is Ground.PLACE and later.where.name != earlier.where.name:
            _lead_with(later, line("scene-there", place=later.where.name))


def _want(table: Table, key: str, episodes: list[Episode]) -> None:
    cast = table.state.story.threads[key].cast.values()
    hero = next((table.state.characters[who] for who in cast if who in table.state.characters), None)
    if not (hero and episodes[-1].has("changed")):
        return
    _chain(episodes, key)
    _as_journeys(episodes)
    first, last = episodes[0], episodes[-1]
    _lead_with(first, line("want", who=naming.character(table, hero.id)))
    # The last choice is of a trait, which has a line of its own.
    _lead_with(last)
    last.lines = [each for each in last.lines if each.key not in _CHOICES]
    first.topic, first.subject, first.weight = Topic.WANT, "", _A_WANT
    first.title = line("title-scene", scene=table.content.threads[key].name)


def _after_a_master(table: Table, found: Gathered, thread: Thread, episodes: list[Episode]) -> None:
    """Adds a master's secret, if it was used, or their return to the story of their defeat."""
    masters = [table.content.masters[need.name] for need in needs_in(thread.when) if need.sort == "bested"]
    meetings = found.meetings.get(masters[0].person) if masters else None
    if not (meetings and episodes[-1].had_a_choice):
        return
    first, is_a_return = episodes[0], thread.topic is ThreadTopic.MASTER
    if is_a_return:
        person = naming.person(table, masters[0].person)
        _lead_with(first, line("master-again", person=person))
        first.title = line("title-again", person=person.short)
    _chain(episodes, meetings[-1].story)
    _as_journeys(episodes)
    first.needs.append(meetings[-1])
    if first.topic is not Topic.DEATH:
        first.topic, first.weight, first.is_a_postscript = Topic.OTHER, _A_RETURN if is_a_return else _A_SECRET, True


def _quarrel(thread: Thread, key: str, episodes: list[Episode], weights: list[float]) -> None:
    """Keeps the beginning of a faction's or a rival's thread, its weightiest choice and its end."""
    middle = [each for each in episodes[1:-1] if each.had_a_choice]
    turn = sorted(middle, key=lambda each: weights[episodes.index(each)])[-1:]
    if turn:
        _chain([episodes[0], *turn, episodes[-1]], key)
        episodes[0].topic, episodes[0].weight = Topic.THREAD, _A_QUARREL
        episodes[0].title = line("title-scene", scene=thread.name)


def _join_thread(table: Table, found: Gathered, key: str, episodes: list[Episode]) -> None:
    thread, weights = table.content.threads[key], [each.weight for each in episodes]
    for each in episodes:
        if each.topic is not Topic.DEATH:
            each.weight = 0
    if thread.topic is ThreadTopic.WANT:
        _want(table, key, episodes)
    elif thread.topic in (ThreadTopic.SECRET, ThreadTopic.MASTER):
        _after_a_master(table, found, thread, episodes)
    elif table.state.story.threads[key].over:
        _quarrel(thread, key, episodes, weights)


def _last_haul(table: Table, found: Gathered) -> None:
    """Makes the last prize part of the last act, if it was taken during that act and the debt was then paid."""
    ending, began = table.state.ending, found.last_act
    if not (ending and ending.outcome is Outcome.PAID and began and found.prizes):
        return
    haul = found.prizes[-1].episode
    if haul.seq < began.seq:
        return
    for each in [each for each in found.episodes if each.story == haul.story and each.seq > began.seq]:
        if each.seq <= haul.seq or each.topic in (Topic.DEATH, Topic.PROMOTION):
            each.story = PLOT
    haul.add(0, line("last-haul"))
    haul.essential = True


def join(table: Table, found: Gathered) -> None:
    for key, episodes in found.threads.items():
        _join_thread(table, found, key, episodes)
    _last_haul(table, found)
    for episode in found.episodes:
        if episode.promises and not episode.leads_to and episode.topic is Topic.SCENE and episode.story != PLOT:
            episode.weight = 0
