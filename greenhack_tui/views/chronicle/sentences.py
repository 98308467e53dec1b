"""Puts one event into the chronicle's words. Most are in `content/chronicle.toml`."""

from greenhack_tui.events.dungeon import ApproachTried
from greenhack_tui.events.encounters import BandMet
from greenhack_tui.events.harm import Died
from greenhack_tui.events.play import Record
from greenhack_tui.model.campaign import Job
from greenhack_tui.model.content import Content
from greenhack_tui.model.deaths import MISADVENTURE, Demise
from greenhack_tui.model.words import the, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.deaths import death_of
from greenhack_tui.views.deeds import about_them, deed_in
from greenhack_tui.views.narration import narrate

_BY_MISADVENTURE = "That was the death of {who}."
_DEATHS = {
    Demise.KILLED: "{who} was killed by {by}.",
    Demise.EATEN: "{who} was eaten by {by}.",
    Demise.FINISHED_OFF: "{who} was finished off by {by}.",
    Demise.LEFT: "{who} was left to {by}, and was not seen again.",
    Demise.THIRST: "{who} died of thirst.",
    Demise.STARVED: "{who} starved.",
    Demise.DROWNED: "{who} drowned.",
}


def _approach(table: Table, event: ApproachTried) -> str:
    feature, name = table.content.features[event.feature], table.name(event.who)
    label, where = feature.approaches[event.approach].label, the(uncapitalized(feature.name))
    deed = "" if "{" in label else deed_in(table, label)
    return f"{f'At {where}, {name} chose to {deed}.' if deed else f'{name} dealt with {where}.'} {event.text}".strip()


def promise(content: Content, job: Job) -> str:
    """Returns a job as words that follow `gave their word`. One that earns a ship names that first, before a colon."""
    reward, _, task = job.text.partition(": ")
    if task and job.kind in content.jobs and content.jobs[job.kind].ship:
        return f"to {uncapitalized(task)} ({uncapitalized(reward)})"
    return f"to {uncapitalized(job.text)}"


def sentences(table: Table, record: Record) -> list[str]:
    """Tells one event, from its line in `content/chronicle.toml` unless it needs more than its own fields."""
    event = record.event
    if isinstance(event, ApproachTried) and event.why == "done":
        return [_approach(table, event)]
    if isinstance(event, Died) and (death := death_of(table.content, table.character(event.who))):
        words = _BY_MISADVENTURE if death.by == MISADVENTURE else _DEATHS[death.how]
        return [words.format(who=table.name(event.who), by=death.by)]
    told = [str(each).strip() for each in narrate(table, [record], table.content.chronicle)]
    return [about_them(each) for each in told] if isinstance(event, BandMet) else told
