"""Whom a job forbids the party to kill."""

from greenhack_tui.events.play import Change
from greenhack_tui.model.campaign import Job
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table


@cached_despite(Change.SQUARES)
def bloodless_jobs(table: Table) -> list[Job]:
    """Lists the jobs in hand that fail if anything with speech is killed on this map."""
    coast = table.state.campaign
    if not coast or not on_map(table):
        return []
    here = (job for job in coast.jobs if not job.done and job.place == table.state.site.id)
    return [job for job in here if table.content.jobs[job.kind].bloodless]


def must_be_spared(table: Table, who: CreatureId) -> bool:
    return bool(bloodless_jobs(table) and not table.is_character(who) and table.species(who).language)
