"""Runs a campaign's threads: begins them, and plays each stage when its day and its place have come."""

from collections.abc import Iterator

from greenhack_tui.events.threads import ThreadMoved
from greenhack_tui.model.content.scenes import START, Scene
from greenhack_tui.model.content.threads import PLACE, Thread, Venue
from greenhack_tui.model.story import Playing, Progress
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import dungeon_news
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.referee.scenes import places, playing, roles
from greenhack_tui.rules import allowances
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table

_NEWS = "scene/thread"
"""The allowance that keeps stages which could wait for any town to one a day."""


def _as_scene(thread: Thread) -> Scene:
    return Scene(thread.name, "", when=thread.when, cast=thread.cast)


def _wait(table: Table, key: str, number: int) -> int:
    """Returns the days between a stage and the one before it."""
    stage = table.content.threads[key].stages[number]
    return stage.days + Chance(table.state.seed, f"thread/{key}/{number}").pick(range(stage.spread + 1))


def _is_on_this_coast(table: Table, key: str, thread: Thread) -> bool:
    if key in table.state.coast.world.left_out:
        return False
    return thread.chance >= 100 or Chance(table.state.seed, f"thread/{key}").pick(range(100)) < thread.chance


def _start_new(table: Table) -> None:
    for key, thread in table.content.threads.items():
        progress = table.state.story.threads.get(key)
        if (progress and not (progress.over and thread.repeats)) or not needs.hold(table, thread.when):
            continue
        if _is_on_this_coast(table, key, thread) and (cast := roles.cast_for(table, _as_scene(thread))) is not None:
            table.emit(ThreadMoved(key, Progress(0, table.state.day + _wait(table, key, 0), cast)), seen=False)


def running(table: Table) -> Iterator[tuple[str, Thread, Progress]]:
    """Yields the threads that are under way, the soonest due first. One whose hero is dead is not."""
    for key, progress in sorted(table.state.story.threads.items(), key=lambda each: each[1].day):
        thread = table.content.threads[key]
        if progress.over or not needs.hold(table, thread.when):
            continue
        if not roles.has_lost_a_player(table, _as_scene(thread), progress.cast):
            yield key, thread, progress


def _is_at(table: Table, venue: Venue, progress: Progress) -> bool:
    coast = table.state.coast
    match venue:
        case Venue.TOWN:
            return coast.town is not None
        case Venue.COUNTRY:
            return not (coast.town or coast.at_sea)
        case Venue.PLACE:
            return coast.here is not None and coast.here == places.played_by(table, progress.cast.get(PLACE, ""))
    return True


def _playable(table: Table, keys: tuple[str, ...], kept: needs.Cast) -> Playing | None:
    story = table.state.story
    for key in keys:
        scene = table.content.scenes[key]
        fresh = story.last.get(key) != table.state.clock if scene.repeats else key not in story.begun
        if fresh and (cast := roles.cast_for(table, scene, kept)) is not None:
            return Playing(key, START, cast)
    return None


def _after(table: Table, key: str, thread: Thread, progress: Progress) -> Progress:
    """Returns a thread's progress once its stage is played. The next is timed from today, so that there is notice."""
    number = progress.stage + 1
    if number == len(thread.stages):
        return evolve(progress, stage=number, over=True)
    return Progress(number, table.state.day + _wait(table, key, number), progress.cast)


def _play_stage(table: Table, key: str, thread: Thread, progress: Progress) -> bool:
    stage = thread.stages[progress.stage]
    if progress.day > table.state.day or not _is_at(table, stage.at, progress):
        return False
    can_wait = stage.at in (Venue.TOWN, Venue.COUNTRY)
    if can_wait and allowances.days_until(table, _NEWS):
        return False
    # The player has been told nothing yet, and what suited the roles when the thread began may not today.
    if progress.stage == 0 and stage.at is not Venue.PLACE:
        if (cast := roles.cast_for(table, _as_scene(thread))) is None:
            return False
        progress = evolve(progress, cast=cast)
    if not (scene := _playable(table, stage.scenes, progress.cast)):
        return False
    if can_wait:
        allowances.claim(table, _NEWS, daily=True)
    table.emit(ThreadMoved(key, _after(table, key, thread, progress)), seen=False)
    playing.begin(table, scene)
    return True


def _play_sooner(table: Table, key: str, thread: Thread, progress: Progress) -> bool:
    sooner = thread.stages[progress.stage].sooner
    if not sooner or progress.met or progress.day <= table.state.day or not _is_at(table, Venue.PLACE, progress):
        return False
    if scene := _playable(table, (sooner,), progress.cast):
        table.emit(ThreadMoved(key, evolve(progress, met=True)), seen=False)
        playing.begin(table, scene)
    return scene is not None


def begin_next(table: Table) -> bool:
    """Begins the scene of a thread, if one is due here. Returns whether it has."""
    dungeon_news.deal_missing_masters(table)
    _start_new(table)
    return any(_play_stage(table, *each) or _play_sooner(table, *each) for each in running(table))
