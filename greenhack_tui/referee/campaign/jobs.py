"""Jobs that have been taken: how each is seen through, and what comes of it."""

from collections.abc import Iterable

from greenhack_tui.events.jobs import JobChanged
from greenhack_tui.events.scenes import FateMet, OutcomeTold, PersonReturned
from greenhack_tui.events.towns import JobClosed, JobDone, JobTaken
from greenhack_tui.events.travel import CargoLoaded, CargoLost
from greenhack_tui.model.campaign import Job, Ship
from greenhack_tui.model.content.campaign import EMPTYING, Task
from greenhack_tui.model.content.scenes import JobTurn, Scene
from greenhack_tui.model.hexes import ring
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.places import Level, Room, Tile
from greenhack_tui.model.story import Fate
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural, the, uncapitalized
from greenhack_tui.referee.campaign import charting, shipping
from greenhack_tui.referee.encounters import factions
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.scenes import townsfolk
from greenhack_tui.rules.sight import room_here
from greenhack_tui.rules.whereabouts import on_map, underground
from greenhack_tui.table.table import Table


def in_hand(table: Table) -> list[Job]:
    """Lists the jobs that are taken and not yet done."""
    return [job for job in table.state.coast.jobs if not job.done] if table.state.campaign else []


def why_not_take(table: Table, job: Job) -> str | None:
    if load := table.content.jobs[job.kind].load:
        item = hands_and_pack.make(table, load)
        if not stores.roomy(table, item.size) and not any(
            hands_and_pack.fits(table, each.pack, item) for each in table.party
        ):
            where = ", on animals or in a hold" if table.kind(item).unwieldy else ""
            return f"That takes {plural(item.size, 'slot')}{where}."
    return None


def _room_sought(level: Level) -> Room:
    """Picks the room of a level that is halfway out from the stairs, among those that are not a band's lair."""
    x, y = level.plan.landmarks[Tile.STAIRS_UP]
    rooms = sorted(level.plan.rooms, key=lambda room: abs(room.middle[0] - x) + abs(room.middle[1] - y))
    lairs = {band.lair for band in level.bands.values()}
    quiet = [room for room in rooms[1:] if room.id not in lairs] or rooms
    return quiet[len(quiet) // 2]


def _with_its_room(table: Table, job: Job) -> Job:
    site = table.state.coast.world.place[job.place].site
    assert site
    room = _room_sought(level_contents.generate_level(table.content, table.state.seed, site, 1))
    name = uncapitalized(table.content.rooms[room.kind].name)
    return evolve(job, room=room.id, text=f"{job.text} (level 1, {the(name)})")


def take(table: Table, job: Job) -> None:
    kind = table.content.jobs[job.kind]
    if kind.task is Task.FIND:
        job = _with_its_room(table, job)
    if load := kind.load:
        item = hands_and_pack.make(table, load)
        job = evolve(job, load=item.id)
        if store := stores.roomy(table, item.size):
            table.emit(CargoLoaded((item,), store), seen=False)
        else:
            hands_and_pack.gain(
                table, item, "job", [each for each in table.party if hands_and_pack.fits(table, each.pack, item)]
            )
    table.emit(JobTaken(job))
    charting.learn(table, table.state.coast.world.place[job.place], "told")
    if job.giver:
        townsfolk.meet(table, job.giver)
    if kind.escort:
        person = table.content.people[kind.escort]
        hirelings.befriend(table, person.hires_as or "laborer", kind.escort)
        table.emit(FateMet(kind.escort, person.name, Fate.JOINED))


def owed_for(table: Table, ship: Ship) -> None:
    """Records a prize's Value, to be paid in the next town."""
    day, kind = table.state.day, next(key for key, each in table.content.jobs.items() if each.task is Task.RANSOM)
    text = table.content.jobs[kind].text.replace("{place}", hulls.title(ship))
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


def _is_reached_below(table: Table, job: Job) -> bool:
    kind, state = table.content.jobs[job.kind], table.state
    if not underground(table) or state.site.id != job.place:
        return False
    if kind.task is Task.SURVEY:
        return sum(len(level.explored) for level in state.levels.values()) >= kind.rooms
    # Exploring a room may go no farther than its doorway.
    room = room_here(table)
    return table.level.depth == 1 and room is not None and room.id == job.room and room.id in table.level.entered


def is_reached(table: Table, job: Job) -> bool:
    """Whether the party has done what the job's present stop asks for."""
    coast = table.state.coast
    task = Task.VISIT if job.stage else table.content.jobs[job.kind].task
    if task in (Task.FIND, Task.SURVEY):
        return _is_reached_below(table, job)
    if on_map(table) or task is Task.HUNT:
        return False
    if task in EMPTYING:
        visit = coast.visits.get(job.place)
        return visit is not None and visit.day >= job.day and not visit.held
    if task is Task.SAIL:
        return coast.at_sea and coast.world.place[job.place].at in ring(coast.at)
    there = coast.here is not None and coast.here.id == job.place
    return there and (not job.load or _load(table, job, stores.at_hand(table)) is not None)


def scene_at_stop(table: Table, job: Job) -> str:
    kind = table.content.jobs[job.kind]
    return kind.stops[job.stage - 1].scene if job.stage else kind.scene


def _release(table: Table, job: Job, *, done: bool) -> None:
    """Sends home whoever was in the party for the job. A quarry who was not brought in is at large again."""
    kind = table.content.jobs[job.kind]
    person = kind.escort or kind.ward
    fate = table.state.story.fates.get(person)
    if fate is Fate.JOINED:
        for each in [each for each in table.party if each.person == person and each.hire]:
            hirelings.dismiss(table, each.id, "parted")
            table.emit(PersonReturned(person), seen=False)
    elif fate in (Fate.FLED, Fate.GONE) and not done:
        table.emit(PersonReturned(person), seen=False)


def finish(table: Table, job: Job) -> None:
    coast = table.state.coast
    if load := _load(table, job, coast.stores):
        table.emit(CargoLost((load,), "delivered"), seen=False)
    table.emit(JobDone(job))
    _release(table, job, done=True)
    prayed = table.content.jobs[job.kind].task is Task.PRAY
    for hero in table.heroes:
        if prayed and hero.pact and hero.pact.god == coast.world.place[job.place].god:
            pacts.change_favor(table, hero.id, 1, "boast")


def go_on(table: Table, job: Job) -> None:
    """Moves a job to its next stop, or finishes it."""
    if not job.stops:
        finish(table, job)
        return
    place, stop = table.state.coast.world.place[job.stops[0]], table.content.jobs[job.kind].stops[job.stage]
    text = stop.text.replace("{place}", place.name) or job.text
    moved = evolve(job, place=place.id, stops=job.stops[1:], stage=job.stage + 1, text=text, fighting=False)
    table.emit(JobChanged(moved), seen=bool(stop.text))
    if place.id != job.place:
        charting.learn(table, place, "told")


def _hear_from_the_giver(table: Table, job: Job, *, kept: bool) -> None:
    kind = table.content.jobs[job.kind]
    if not job.giver:
        return
    if word := kind.thanks if kept else kind.blames:
        name = table.content.people[job.giver].name
        table.emit(OutcomeTold(word.replace("{giver}", name), "done" if kept else "failed"))
    townsfolk.remember(table, job, kind.regard, kept=kept)


def fail(table: Table, job: Job, why: str = "failed") -> None:
    load = _load(table, job, table.state.coast.stores)
    table.emit(JobClosed(job, why))
    if load:
        table.emit(CargoLost((load,), "thrown-away"), seen=why == "lapsed")
    factions.shift(table, job.faction, -1)
    _release(table, job, done=False)
    _hear_from_the_giver(table, job, kept=False)


def of_scene(table: Table, scene: Scene) -> Job | None:
    """Returns the job in hand that a scene's `when` names."""
    named = {need.name for need in needs_in(scene.when) if need.sort == townsfolk.JOB}
    return next((job for job in in_hand(table) if job.kind in named), None)


def turn(table: Table, scene: Scene, how: JobTurn) -> None:
    """Carries out a scene's `job` effect."""
    if not (job := of_scene(table, scene)):
        return
    if how is JobTurn.WON:
        table.emit(JobChanged(evolve(job, fighting=True)), seen=False)
    else:
        (finish if how is JobTurn.DONE else fail)(table, job)


def _pay(table: Table, job: Job) -> None:
    ship = table.content.jobs[job.kind].ship
    table.emit(JobClosed(job, "paid" if job.silver else "rewarded" if ship else "thanked"))
    money.trade(table, job.silver * COPPER_A_SILVER)
    factions.shift(table, job.faction, 1)
    if ship:
        shipping.reward(table, ship)
    _hear_from_the_giver(table, job, kept=True)


def _has_lost_its_ward(table: Table, job: Job) -> bool:
    kind = table.content.jobs[job.kind]
    return table.state.story.fates.get(kind.escort or kind.ward, Fate.JOINED) is not Fate.JOINED


def review(table: Table) -> None:
    """Moves jobs on, and pays for them in the next town; or for work with a ship, in the next port."""
    coast = table.state.coast
    for job in in_hand(table):
        if table.state.day > job.due:
            fail(table, job, "lapsed")
        elif _has_lost_its_ward(table, job):
            fail(table, job)
        elif is_reached(table, job) and not scene_at_stop(table, job):
            go_on(table, job)
    if table.state.phase is not Situation.TOWN:
        return
    for job in table.state.coast.jobs:
        if job.done and (coast.world.is_port(coast.at) or not table.content.jobs[job.kind].ship):
            _pay(table, job)
