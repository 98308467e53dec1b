"""Jobs: what is on a town's board, and how each is seen through."""

from collections.abc import Iterable
from itertools import islice

from greenhack_tui.events.towns import JobClosed, JobDone, JobTaken
from greenhack_tui.events.travel import CargoLoaded, CargoLost
from greenhack_tui.model.campaign import Job, Ship
from greenhack_tui.model.content.campaign import JobKind, Task
from greenhack_tui.model.hexes import hexes_apart, ring
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.campaign import leads, shipping
from greenhack_tui.referee.encounters import factions
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.table.table import Table

ON_THE_BOARD, BOARD_CHANGES = 3, 10
"""Besides the standing ones; and how often, in days."""
_FARTHEST = 9
"""Hexes, for work that is not carrying."""


def _suits(table: Table, town: Place, kind: JobKind, place: Place) -> bool:
    coast = table.state.coast
    isle, visit = coast.world.isle_at.get(place.at), coast.visits.get(place.id)
    if place.id == town.id:
        return False
    if kind.task is Task.CARRY:
        return place.sort is Sort.TOWN and leads.within_reach(table, place)
    if kind.task is Task.HUNT:
        return place.sort is Sort.WRECK
    near = (
        (isle is not None and not isle.far)
        if kind.overseas
        else hexes_apart(town.at, place.at) <= _FARTHEST and isle == coast.world.isle_at.get(town.at)
    )
    if kind.task is Task.PRAY:
        return near and place.sort is Sort.SHRINE
    held = not visit or visit.held or (place.sort is not Sort.DUNGEON and leads.regrown(table, place) > 0)
    return near and held and place.site is not None and (place.sort is Sort.DUNGEON) is (kind.task is Task.STORM)


def _posted(table: Table, town: Place, key: str, id: str) -> Job | None:
    """Makes a job at one of the milder places that suit it, but none where the party has the same work."""
    kind, day, coast = table.content.jobs[key], table.state.day, table.state.coast
    promised = {job.place for job in coast.jobs if job.kind == key}
    places = [
        place
        for place in Chance(table.state.seed, id).shuffled(coast.world.places)
        if place.id not in promised and _suits(table, town, kind, place)
    ]
    places.sort(key=lambda place: max(2, place.site.grade) if place.site else 0)
    if not places:
        return None
    place = places[0]
    hexes = hexes_apart(town.at, place.at)
    silver = kind.silver * (1 if kind.task is Task.HUNT else place.site.grade if place.site else hexes)
    faction = table.content.markets[town.kind].faction
    return Job(
        id, key, kind.text.format(place=place.name), place.id, faction, silver, day, day + kind.days + hexes // 2
    )


def board(table: Table) -> list[Job]:
    state = table.state
    town, period, content = state.coast.town, state.day // BOARD_CHANGES, table.content
    assert town
    chance = Chance(state.seed, f"jobs/{town.id}/{period}")
    standing = [key for key, kind in content.jobs.items() if kind.town == town.kind and state.day >= kind.from_day]
    passing = chance.shuffled(
        key for key, kind in content.jobs.items() if not kind.town and kind.task is not Task.RANSOM
    )
    taken = state.coast.taken
    ids = {key: f"{key}-{town.id}-{period}" for key in passing}
    fixed = [_posted(table, town, key, key) for key in standing if key not in taken]
    fresh = (_posted(table, town, key, id) for key, id in ids.items() if id not in taken)
    # One that has been taken leaves a gap; one with no place to suit it does not.
    room = max(0, ON_THE_BOARD - len(taken.intersection(ids.values())))
    return [*filter(None, fixed), *islice(filter(None, fresh), room)]


def why_not_take(table: Table, job: Job) -> str | None:
    if load := table.content.jobs[job.kind].load:
        item = hands_and_pack.make(table, load)
        if not stores.roomy(table, item.size) and not any(
            hands_and_pack.fits(table, each.pack, item) for each in table.party
        ):
            where = ", on animals or in a hold" if table.kind(item).unwieldy else ""
            return f"That takes {item.size} slots{where}."
    return None


def take(table: Table, job: Job) -> None:
    if load := table.content.jobs[job.kind].load:
        item = hands_and_pack.make(table, load)
        job = evolve(job, load=item.id)
        if store := stores.roomy(table, item.size):
            table.emit(CargoLoaded((item,), store), seen=False)
        else:
            hands_and_pack.gain(
                table, item, "job", [each for each in table.party if hands_and_pack.fits(table, each.pack, item)]
            )
    table.emit(JobTaken(job))
    leads.learn(table, table.state.coast.world.place[job.place], "told")


def owed_for(table: Table, ship: Ship) -> None:
    """Records a prize's Value, to be paid in the next town."""
    day, kind = table.state.day, next(key for key, each in table.content.jobs.items() if each.task is Task.RANSOM)
    text = table.content.jobs[kind].text.format(place=hulls.title(ship))
    job = Job(f"{kind}-{table.state.rolls}", kind, text, "", "", sea.kind_of(table, ship).value, day, day, done=True)
    table.emit(JobTaken(job, "ransom"))


def hunts(table: Table) -> list[Job]:
    """The jobs whose quarry lies off this hex."""
    coast = table.state.coast
    return [
        job
        for job in coast.jobs
        if not job.done
        and table.content.jobs[job.kind].task is Task.HUNT
        and coast.at_sea
        and coast.world.place[job.place].at in ring(coast.at)
    ]


def _load(table: Table, job: Job, among: Iterable[str]) -> Item | None:
    """The item that a job has the party carry, if it is in a pack or in one of those stores."""
    carried = [item for each in table.party for item in each.pack]
    return next((item for item in (*carried, *table.state.coast.stored(*among)) if item.id == job.load), None)


def _is_done(table: Table, job: Job) -> bool:
    coast, task = table.state.coast, table.content.jobs[job.kind].task
    visit, there = coast.visits.get(job.place), coast.here is not None and coast.here.id == job.place
    if task in (Task.CLEAR, Task.STORM):
        return visit is not None and visit.day >= job.day and not visit.held
    return there and (
        task is Task.PRAY or (task is Task.CARRY and _load(table, job, stores.at_hand(table)) is not None)
    )


def _pay(table: Table, job: Job) -> None:
    table.emit(JobClosed(job, "paid" if job.silver else "rewarded"))
    money.trade(table, job.silver * COPPER_A_SILVER)
    factions.shift(table, job.faction, 1)
    if kind := table.content.jobs[job.kind].ship:
        shipping.reward(table, kind)


def review(table: Table) -> None:
    """Marks jobs done, and pays for them in the next town; or for work with a ship, in the next port."""
    coast = table.state.coast
    for job in (each for each in coast.jobs if not each.done):
        load = _load(table, job, coast.stores) if job.load else None
        if table.state.day > job.due:
            table.emit(JobClosed(job, "lapsed"))
            if load:
                table.emit(CargoLost((load,), "thrown-away"))
            factions.shift(table, job.faction, -1)
        elif _is_done(table, job):
            if load:
                table.emit(CargoLost((load,), "delivered"), seen=False)
            table.emit(JobDone(job))
            prayed = table.content.jobs[job.kind].task is Task.PRAY
            for hero in table.heroes:
                if prayed and hero.pact and hero.pact.god == coast.world.place[job.place].god:
                    pacts.change_favor(table, hero.id, 1, "boast")
    if table.state.phase is not Situation.TOWN:
        return
    for job in table.state.coast.jobs:
        if job.done and (coast.world.is_port(coast.at) or not table.content.jobs[job.kind].ship):
            _pay(table, job)
