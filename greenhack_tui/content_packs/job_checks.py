"""Checks a kind of job, and the effects that act on one."""

from collections.abc import Iterator

from greenhack_tui.content_packs.condition_checks import fault_in_conditions
from greenhack_tui.content_packs.faults import likely, shown
from greenhack_tui.content_packs.rule_checks import Fault
from greenhack_tui.content_packs.scripts import Script
from greenhack_tui.content_packs.type_checks import Known
from greenhack_tui.model.content.campaign import JobKind, Task
from greenhack_tui.model.content.scenes import JobTurn
from greenhack_tui.model.needs import needs_in
from greenhack_tui.rules.scenes.townsfolk import JOB


def faults_in_job(job: JobKind, known: Known) -> Iterator[Fault]:
    if fault := fault_in_conditions(job.when, known):
        yield "when", fault
    for field, kind in (("town", "markets"), ("to", "markets"), ("ship", "ships")):
        if (name := getattr(job, field)) and name not in known[kind]:
            yield field, f"{shown(name)} is not among the {kind}. {likely(name, known[kind])}"
    if bool(job.load) != (job.task is Task.CARRY):
        yield "load", 'A job has a load if its task is "carry", and only then.'
    if bool(job.rooms) != (job.task is Task.SURVEY):
        yield "rooms", 'A job has rooms if its task is "survey", and only then.'
    if job.to and job.task not in (Task.CARRY, Task.VISIT):
        yield "to", 'Only "carry" and "visit" lead to a town. Take it out.'
    if (job.escort or job.ward) and not job.giver:
        yield "giver", "It is missing. A job that is about one person must be someone's own."
    if job.escort and job.ward:
        yield "ward", "A job has an escort or a ward. Keep one."


def job_effects(script: Script) -> Iterator[Fault]:
    names_a_job = any(need.sort == JOB and not need.negated for need in needs_in(script.scene.when))
    for path, effects in script.effects():
        if effects.job and not names_a_job:
            yield f"{path}job", 'The scene is about no job. Give it a line such as when = "job:parcel".'
        elif effects.job is JobTurn.WON and not effects.fight:
            yield f"{path}job", "There is no fight to win. Add fight = true."
