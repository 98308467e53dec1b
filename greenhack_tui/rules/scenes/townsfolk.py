"""The people of the coast: who lives where, and who is a friend or an enemy."""

from collections.abc import Callable, Mapping

from greenhack_tui.events.scenes import FlagSet, RegardChanged
from greenhack_tui.model.campaign import Job
from greenhack_tui.model.content import COAST
from greenhack_tui.model.content.scenes import ROAD, SEA
from greenhack_tui.model.words import plural
from greenhack_tui.rules.scenes import favours
from greenhack_tui.table.table import Table

FRIENDLY, HOSTILE = 2, -2
"""The regard at which a person is a friend, and an enemy."""
JOB, DID, FAILED = "job", "did", "failed"
"""The sorts of condition that name a kind of job."""


def lives_elsewhere(table: Table, person: str) -> bool:
    """Whether this is a campaign whose coast was not dealt that person."""
    coast = table.state.campaign
    return coast is not None and person in coast.world.left_out


def about(table: Table) -> list[str]:
    """Lists the people who have a home on the coast, and are not dead, gone or in the party."""
    if not table.state.campaign:
        return []
    people, fates = table.content.within(table.content.people, COAST), table.state.story.fates
    return [key for key, each in people.items() if each.home and key not in fates and not lives_elsewhere(table, key)]


def regard(table: Table, person: str) -> int:
    return table.state.story.regard.get(person, 0)


def regard_moved(table: Table, changes: Mapping[str, int], cast: Mapping[str, str]) -> list[tuple[str, int]]:
    """Lists a scene's changes of regard by person, less those of people who are not on this coast."""
    named = ((cast.get(who, who), amount) for who, amount in changes.items())
    return [(person, amount) for person, amount in named if not lives_elsewhere(table, person)]


def is_local(table: Table, person: str) -> bool:
    """Whether a person lives in this town; or outside one, travels the road or the sea that the party is on."""
    coast = table.state.coast
    return table.content.people[person].home == (coast.town.kind if coast.town else SEA if coast.at_sea else ROAD)


def here(table: Table) -> list[str]:
    return [person for person in about(table) if is_local(table, person)]


def is_friend(table: Table, person: str) -> bool:
    return regard(table, person) >= FRIENDLY


def is_enemy(table: Table, person: str) -> bool:
    return regard(table, person) <= HOSTILE


def _count(table: Table, *key: str) -> int:
    """Reads one of this module's flags. A scene cannot name them, since their keys have slashes."""
    flag = table.state.story.flags.get("/".join(key))
    return flag.count if flag else 0


def _add_one(table: Table, *key: str) -> None:
    table.emit(FlagSet("/".join(key), _count(table, *key) + 1), seen=False)


def meet(table: Table, person: str) -> None:
    """Notes that the party has met a person, if they are one of the coast's."""
    if person in about(table) and not _count(table, "met", person):
        _add_one(table, "met", person)


def met(table: Table) -> list[str]:
    """Lists the coast's people whom the party has met, or whose regard it has changed."""
    people, regarded = table.content.within(table.content.people, COAST), table.state.story.regard
    return [key for key in people if (_count(table, "met", key) or key in regarded) and people[key].home]


def remember(table: Table, job: Job, weight: int, *, kept: bool) -> None:
    """Records how a job ended, and moves its giver's regard by `weight`."""
    _add_one(table, DID if kept else FAILED, JOB, job.kind)
    _add_one(table, DID if kept else FAILED, "for", job.giver)
    if weight:
        name = table.content.people[job.giver].name
        table.emit(RegardChanged(job.giver, name, weight if kept else -weight, "better" if kept else "worse"))


def times_done(table: Table, kind: str) -> int:
    return _count(table, DID, JOB, kind)


def times_failed(table: Table, kind: str) -> int:
    return _count(table, FAILED, JOB, kind)


def has_ended(table: Table, kind: str) -> bool:
    return bool(times_done(table, kind) or times_failed(table, kind))


def stop_of(table: Table, kind: str) -> int:
    """Returns which stop a job of that kind is bound for, counted from 1. It is 0 if none is in hand."""
    jobs = table.state.coast.jobs if table.state.campaign else ()
    return next((job.stage + 1 for job in jobs if job.kind == kind and not job.done), 0)


def how_they_stand(table: Table, key: str) -> str:
    """Says what a person wants, what they think of the party, and what it has done for them."""
    person, score = table.content.people[key], regard(table, key)
    said = [f"Wants {person.want}." if person.want else ""]
    if is_friend(table, key):
        said += [f"A friend ({score:+}).", person.as_friend, favours.why_spent_by(table, key)]
    elif is_enemy(table, key):
        said += [f"An enemy ({score:+}).", person.as_enemy]
    elif score:
        said.append(f"Regard {score:+}.")
    for how, word in ((DID, "done"), (FAILED, "failed")):
        if times := _count(table, how, "for", key):
            said.append(f"Remembers {plural(times, 'job')} {word}.")
    return " ".join(filter(None, said))


ROLES: Mapping[str, Callable[[Table, str], bool]] = {
    "local": is_local,
    "friend": is_friend,
    "enemy": is_enemy,
}
"""The words that cast whichever of the coast's people fits."""
