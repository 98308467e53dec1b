"""Plays a job's scene when the party comes to one of its stops, and judges the fights that a job turns on."""

from greenhack_tui.events.combat import FightEnded
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.story import Fate, Playing
from greenhack_tui.referee.campaign import jobs
from greenhack_tui.referee.scenes import playing, roles
from greenhack_tui.rules.campaign import sparing
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table


def after_a_fight(table: Table, event: FightEnded) -> None:
    """Settles the jobs that waited on this fight, and fails those that forbade a killing."""
    for job in jobs.in_hand(table):
        kind = table.content.jobs[job.kind]
        if job.fighting:
            ward_lives = table.state.story.fates.get(kind.ward) is not Fate.SLAIN
            (jobs.go_on if event.why == "won" and ward_lives else jobs.fail)(table, job)
        elif job in sparing.bloodless_jobs(table):
            killed = (each for each in table.level.members(event.band) if each.standing is Standing.DEAD)
            if any(sparing.must_be_spared(table, each.id) for each in killed):
                jobs.fail(table, job)


def begin_next(table: Table) -> bool:
    """Begins the scene of a stop that has been reached, or moves its job on. Returns whether it has done either."""
    for job in jobs.in_hand(table):
        if job.fighting and not on_map(table):
            jobs.fail(table, job)
            return True
        if job.fighting or not jobs.is_reached(table, job):
            continue
        key, owner = jobs.scene_at_stop(table, job), f"job/{job.id}/{job.day}/{job.stage}"
        is_new = key and owner not in table.state.story.begun
        if is_new and (cast := roles.cast_for(table, table.content.scenes[key])) is not None:
            playing.begin(table, Playing(key, START, cast), owner)
        else:
            jobs.go_on(table, job)
        return True
    return False
