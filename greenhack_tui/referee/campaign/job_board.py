"""What work is on offer in a town, and who gives it."""

from itertools import islice, pairwise

from greenhack_tui.model.campaign import Job
from greenhack_tui.model.content.campaign import EMPTYING, JobKind, Task, Whither
from greenhack_tui.model.hexes import hexes_apart
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.campaign import leads
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.campaign import plots, town_changes
from greenhack_tui.rules.scenes import needs, townsfolk
from greenhack_tui.table.table import Table

ON_THE_BOARD, BOARD_CHANGES = 3, 10
"""How many jobs are posted besides the standing ones, and the days after which they change."""
_PERSONAL = 2
"""The most of the posted jobs that may have a named giver."""
_FARTHEST = 9
"""Hexes, for work that is not carrying."""


def _is_near(table: Table, town: Place, place: Place) -> bool:
    isle_at = table.state.coast.world.isle_at
    return hexes_apart(town.at, place.at) <= _FARTHEST and isle_at.get(place.at) == isle_at.get(town.at)


def _can_be_emptied(table: Table, town: Place, kind: JobKind, place: Place) -> bool:
    coast = table.state.coast
    isle, visit = coast.world.isle_at.get(place.at), coast.visits.get(place.id)
    near = (isle is not None and not isle.far) if kind.overseas else _is_near(table, town, place)
    held = not visit or visit.held or (place.sort is not Sort.DUNGEON and leads.regrown(table, place) > 0)
    return near and held and place.site is not None and (place.sort is Sort.DUNGEON) is (kind.task is Task.STORM)


def _suits(table: Table, town: Place, kind: JobKind, place: Place) -> bool:
    coast = table.state.coast
    if place.id == town.id or (kind.to and place.kind != kind.to):
        return False
    match kind.task:
        case Task.CLEAR | Task.STORM:
            return _can_be_emptied(table, town, kind, place)
        case Task.HUNT:
            return place.sort is Sort.WRECK
        case Task.SAIL:
            return place.sort is Sort.WRECK and coast.ship is not None and leads.within_reach(table, place)
        case Task.PRAY:
            return place.sort is Sort.SHRINE and _is_near(table, town, place)
        case Task.FIND | Task.SURVEY:
            return place.sort is Sort.DUNGEON and place.id not in coast.visits and _is_near(table, town, place)
        case Task.SEEK:
            return place.sort is not Sort.TOWN and _is_near(table, town, place)
    return place.sort is Sort.TOWN and leads.within_reach(table, place)


def _later_stops(table: Table, town: Place, kind: JobKind, first: Place) -> list[Place]:
    """Picks a place for each of a job's later stops. With nowhere new near by, it is the same place again."""
    route = [first]
    for stop in kind.stops:
        last = route[-1]
        fresh = [
            place
            for place in plots.ordinary_places(table)
            if place not in route and place.sort is not Sort.TOWN and _is_near(table, last, place)
        ]
        nearest = min(fresh, key=lambda place: hexes_apart(last.at, place.at), default=last)
        route.append({Whither.HOME: town, Whither.SAME: last, Whither.NEAR: nearest}[stop.to])
    return route[1:]


def _posted(table: Table, town: Place, key: str, id: str, giver: str) -> Job | None:
    """Makes a job at one of the milder places that suit it, but none where the party has the same work."""
    kind, day, coast = table.content.jobs[key], table.state.day, table.state.coast
    promised = {job.place for job in coast.jobs if job.kind == key}
    places = [
        place
        for place in Chance(table.state.seed, id).shuffled(plots.ordinary_places(table))
        if place.id not in promised and _suits(table, town, kind, place)
    ]
    if kind.task in (Task.SEEK, Task.SAIL):
        places.sort(key=lambda place: max(4, hexes_apart(town.at, place.at)))
    elif kind.task in (Task.FIND, Task.SURVEY):
        places.sort(key=lambda place: place.site.grade if place.site else 0)
    else:
        places.sort(key=lambda place: max(2, place.site.grade) if place.site else 0)
    if not places:
        return None
    place, stops = places[0], _later_stops(table, town, kind, places[0])
    hexes = sum(hexes_apart(one.at, other.at) for one, other in pairwise([town, place, *stops]))
    silver = kind.fee + kind.silver * (1 if kind.task is Task.HUNT else place.site.grade if place.site else hexes)
    faction, due = town_changes.market_of(table, town).faction, day + kind.days + hexes // kind.pace
    text = kind.text.replace("{place}", place.name)
    return Job(id, key, text, place.id, faction, silver, day, due, giver=giver, stops=tuple(each.id for each in stops))


def _is_open(table: Table, key: str, givers: list[str]) -> bool:
    """Whether a job could be offered today. One that is someone's own is offered until it has been tried."""
    kind, state = table.content.jobs[key], table.state
    if key in state.coast.world.left_out:
        return False
    if kind.giver and not kind.town:
        tried = any(job.kind == key for job in state.coast.jobs) or townsfolk.has_ended(table, key)
        if tried or kind.giver not in givers or (kind.ward or kind.escort) in state.story.fates:
            return False
    return state.day >= kind.from_day and needs.hold(table, kind.when)


def _common_work(table: Table, chance: Chance) -> list[str]:
    """Lists the kinds that anyone may give, in the board's order. Half of all boards have one to empty a place."""
    kinds = table.content.jobs
    common = chance.shuffled(
        key for key, kind in kinds.items() if not (kind.town or kind.giver) and kind.task is not Task.RANSOM
    )
    emptying = [key for key in common if kinds[key].task in EMPTYING]
    unposted = emptying[chance.pick((0, 1)) :]
    return [key for key in common if key not in unposted]


def board(table: Table) -> list[Job]:
    state, kinds = table.state, table.content.jobs
    town, period, taken = state.coast.town, state.day // BOARD_CHANGES, state.coast.taken
    assert town
    chance = Chance(state.seed, f"jobs/{town.id}/{period}")
    givers = [person for person in townsfolk.here(table) if not townsfolk.is_enemy(table, person)]
    ids = {key: f"{key}-{town.id}-{period}" for key in kinds}

    def posted(key: str, id: str) -> Job | None:
        if id in taken or not _is_open(table, key, givers):
            return None
        giver = kinds[key].giver
        if not giver or townsfolk.lives_elsewhere(table, giver):
            giver = next(iter(Chance(state.seed, f"giver/{id}").shuffled(givers)), "")
        return _posted(table, town, key, id, giver)

    standing = [posted(key, key) for key, kind in kinds.items() if kind.town == town.kind]
    common = _common_work(table, chance)
    personal = chance.shuffled(key for key, kind in kinds.items() if kind.giver and not kind.town)
    # One that has been taken leaves a gap; one with no place to suit it does not.
    gaps = sum(ids[key] in taken for key in personal)
    room = max(0, ON_THE_BOARD - len(taken.intersection(ids.values())))
    own = list(islice(filter(None, (posted(key, ids[key]) for key in personal)), max(0, min(room, _PERSONAL - gaps))))
    rest = islice(filter(None, (posted(key, ids[key]) for key in common)), room - len(own))
    return [*filter(None, standing), *own, *rest]
