"""Where the party could stand: in a formation before a fight, or behind a doorway during one."""

from collections.abc import Callable, Mapping
from itertools import islice, takewhile

from greenhack_tui.events.doors import PlacesTaken
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import doorways, ground, movement
from greenhack_tui.rules.harm import armor_worn
from greenhack_tui.rules.sight import known, survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

SHORT_MOVE = 3
"""Steps from where the leader stood when the band was met."""
_APART = 3
"""Squares between two whom one blast will seldom catch together."""
Places = Mapping[CreatureId, Square]


def front(table: Table) -> Square:
    assert table.state.meeting
    return table.state.meeting.front or table.leader.at


def take_places(table: Table, why: str, places: Places) -> None:
    table.emit(PlacesTaken(why, front(table), tuple(places.items())))
    survey(table)


def _is_safe(table: Table, square: Square) -> bool:
    """Whether a square is known, has no fire or known trap, and is out of every foe's reach."""
    level = table.level
    if square not in known(table) or any(trap.found and trap.at == square for trap in level.traps):
        return False
    return square not in ground.burning(table) and not any(level.layout.in_reach(foe.at, square) for foe in table.foes)


@until_next_event
def open_squares(table: Table) -> list[Square]:
    """The squares that may be taken before a fight, nearest the front first."""
    layout = table.level.layout
    flood = layout.fight_flood(front(table), lambda at: 1 if at in layout.clear and _is_safe(table, at) else None)
    return [square for square, _ in takewhile(lambda reached: reached[1] <= SHORT_MOVE, flood)]


@until_next_event
def _steps_from_foes(table: Table) -> Mapping[Square, int]:
    """The steps to each square from the foe that is nearest the party."""
    nearest = min(table.foes, key=lambda foe: min(distance(foe.at, each.at) for each in table.party))
    return doorways.steps_from(table, nearest.at)


def _gap(table: Table, square: Square) -> float:
    return _steps_from_foes(table).get(square, float("inf"))


def file_behind(table: Table, doorway: Square, length: int) -> list[Square]:
    """The doorway, and then up to `length` squares in all on its side away from the foes."""
    layout, gap = table.level.layout, _gap(table, doorway)

    def cost(square: Square) -> int | None:
        return 1 if square in layout.clear and _gap(table, square) > gap and _is_safe(table, square) else None

    return [square for square, _ in islice(layout.fight_flood(doorway, cost), length)]


def toughest(table: Table) -> Character:
    """The hero best fitted to stand in front, by HP and armor."""
    return max(table.heroes, key=lambda hero: (not hero.orders.hang_back, hero.hp + 3 * armor_worn(table, hero.id)))


def in_the_doorway(table: Table) -> Places | None:
    """Puts the toughest hero in the nearest doorway, and the rest behind it in marching order."""
    first = toughest(table).id
    order = [first, *(each.id for each in table.party if each.id != first)]
    for doorway in (square for square in open_squares(table) if square in table.level.layout.doorways):
        if doorway in _steps_from_foes(table) and len(file := file_behind(table, doorway, len(order))) == len(order):
            return dict(zip(order, file, strict=True))
    return None


def _one_by_one(table: Table, merit: Callable[[Character, Square, Places], tuple[float, ...]]) -> Places | None:
    """Gives each in marching order the open square of most merit, given the places already taken."""
    if len(open_squares(table)) < len(table.party):
        return None
    places: dict[CreatureId, Square] = {}
    for each in table.party:
        merits = {at: merit(each, at, places) for at in open_squares(table) if at not in places.values()}
        places[each.id] = max(merits, key=merits.__getitem__)
    return places


def spread_out(table: Table) -> Places | None:
    """Places everyone with the foes in view, as far apart as matters. None if two would stand side by side."""
    layout = table.level.layout

    def merit(_: Character, square: Square, places: Places) -> tuple[float, ...]:
        room = min([_APART, *(distance(square, other) for other in places.values())])
        sees_foes = any(square in layout.view_from(foe.at) for foe in table.foes)
        return room > 1, sees_foes, square not in layout.doorways, room, _gap(table, square)

    places = _one_by_one(table, merit)
    squares = list(places.values()) if places else []
    return None if any(a != b and distance(a, b) <= 1 for a in squares for b in squares) else places


def rushing(table: Table) -> Places | None:
    """Places those who fight as near the foes as they may be, and the rest near the front. None if no one gains."""

    def merit(each: Character, square: Square, _: Places) -> tuple[float, ...]:
        trade = table.trade(each)
        closes = trade.fights if trade else not each.orders.hang_back
        return (-_gap(table, square) if closes else -distance(square, front(table)),)

    places = _one_by_one(table, merit)
    gains = places and any(_gap(table, places[each.id]) < _gap(table, each.at) for each in table.party)
    return places if gains else None


def way_back(table: Table) -> Path | None:
    """The actor's path to the nearest doorway that is farther from the foes, leaving room for friends who follow."""
    layout, taken = table.level.layout, occupied(table)
    who, at = table.turn.who, table.creature(table.turn.who).at
    farther = {
        each for each in layout.doorways if each in _steps_from_foes(table) and _gap(table, each) > _gap(table, at)
    }
    flood = movement.ways(table, who)
    if not farther or not (path := flood.route(farther.__contains__)):
        return None
    following = sum(_gap(table, ally.at) < _gap(table, path[-1]) for ally in table.allies(who))
    free = [square for square in file_behind(table, path[-1], len(table.party)) if square not in taken]
    if not free:
        return None
    goal = free[min(following, len(free) - 1)]
    return movement.route(table, lambda square: square == goal)
