"""Jobs: what is on a town's board, and how each is seen through."""

from attrs import evolve

from greenhack_tui.events.towns import JobClosed, JobDone, JobTaken
from greenhack_tui.events.travel import CargoLoaded, CargoLost
from greenhack_tui.model.campaign import Job, Ship
from greenhack_tui.model.content.campaign import JobKind, Task
from greenhack_tui.model.hexes import hexes_apart, ring
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee import factions
from greenhack_tui.referee.campaign import leads, shipping
from greenhack_tui.referee.chance import Chance
from greenhack_tui.rules import inventory, money, pacts
from greenhack_tui.rules.travel import hulls, sea, stores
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
        return place.sort is Sort.TOWN and (not isle or coast.ship is not None)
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


def _posted(table: Table, town: Place, key: str, chance: Chance, id: str) -> Job | None:
    """Of the places that suit, one of the milder."""
    kind, day = table.content.jobs[key], table.state.day
    places = [place for place in chance.shuffled(table.state.coast.world.places) if _suits(table, town, kind, place)]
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
    standing = [key for key, kind in content.jobs.items() if kind.town == town.kind]
    passing = chance.shuffled(
        key for key, kind in content.jobs.items() if not kind.town and kind.task is not Task.RANSOM
    )
    ids = {**{key: key for key in standing}, **{key: f"{key}-{town.id}-{period}" for key in passing[:ON_THE_BOARD]}}
    posted = (
        _posted(table, town, key, Chance(state.seed, id), id) for key, id in ids.items() if id not in state.coast.taken
    )
    return [
        job
        for job in posted
        if job and not any(each.place == job.place and each.kind == job.kind for each in state.coast.jobs)
    ]


def why_not_take(table: Table, job: Job) -> str | None:
    if load := table.content.jobs[job.kind].load:
        item = inventory.make(table, load)
        if not stores.roomy(table, item.size) and not any(
            inventory.fits(table, each.pack, item) for each in table.party
        ):
            return (
                f"That takes {item.size} slots"
                + ", on animals or in a hold." * table.kind(item).unwieldy
                + "." * (not table.kind(item).unwieldy)
            )
    return None


def take(table: Table, job: Job) -> None:
    if load := table.content.jobs[job.kind].load:
        item = inventory.make(table, load)
        job = evolve(job, load=item.id)
        if store := stores.roomy(table, item.size):
            table.emit(CargoLoaded((item,), store), seen=False)
        else:
            inventory.gain(table, item, "job", [each for each in table.party if inventory.fits(table, each.pack, item)])
    table.emit(JobTaken(job))
    leads.learn(table, table.state.coast.world.place[job.place], "told")


def owed_for(table: Table, ship: Ship) -> None:
    """A prize's Value is paid in the next town."""
    day, kind = table.state.day, next(key for key, each in table.content.jobs.items() if each.task is Task.RANSOM)
    text = table.content.jobs[kind].text.format(place=hulls.title(ship))
    job = Job(f"{kind}-{table.state.rolls}", kind, text, "", "", sea.kind_of(table, ship).value, day, day, done=True)
    table.emit(JobTaken(job, "ransom"))


def hunts(table: Table) -> list[Job]:
    """Those whose quarry lies off this hex."""
    coast = table.state.coast
    return [
        job
        for job in coast.jobs
        if not job.done
        and table.content.jobs[job.kind].task is Task.HUNT
        and coast.at_sea
        and coast.world.place[job.place].at in ring(coast.at)
    ]


def _load(table: Table, job: Job) -> Item | None:
    carried = [item for each in table.party for item in each.pack]
    return next(
        (item for item in (*carried, *table.state.coast.stored(*stores.at_hand(table))) if item.id == job.load), None
    )


def _is_done(table: Table, job: Job) -> bool:
    coast, task = table.state.coast, table.content.jobs[job.kind].task
    visit, there = coast.visits.get(job.place), coast.here is not None and coast.here.id == job.place
    if task in (Task.CLEAR, Task.STORM):
        return visit is not None and visit.day >= job.day and not visit.held
    return there and (task is Task.PRAY or (task is Task.CARRY and _load(table, job) is not None))


def _pay(table: Table, job: Job) -> None:
    table.emit(JobClosed(job, "paid" if job.silver else "rewarded"))
    money.trade(table, job.silver * COPPER_A_SILVER)
    factions.shift(table, job.faction, 1)
    if kind := table.content.jobs[job.kind].ship:
        shipping.reward(table, kind)


def review(table: Table) -> None:
    """Work is paid for in the next town that the party comes to; with a ship, in the next port."""
    coast = table.state.coast
    for job in (each for each in coast.jobs if not each.done):
        if _is_done(table, job):
            if load := _load(table, job):
                table.emit(CargoLost((load,), "delivered"), seen=False)
            table.emit(JobDone(job))
            for hero in table.heroes if table.content.jobs[job.kind].task is Task.PRAY else ():
                if hero.pact and hero.pact.god == coast.world.place[job.place].god:
                    pacts.change_favor(table, hero.id, 1, "boast")
        elif table.state.day > job.due:
            table.emit(JobClosed(job, "lapsed"))
            factions.shift(table, job.faction, -1)
    for job in table.state.coast.jobs if table.state.phase is Situation.TOWN else ():
        if job.done and (coast.world.is_port(coast.at) or not table.content.jobs[job.kind].ship):
            _pay(table, job)
