"""The clocks as lines of spans: the light and its odds, the last Turns' dice, company, rest and supplies.

Each line has several wordings, fullest first, and the first that fits is used, so nothing is cut.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import clocks as words
from greenhack_tui.model.terms import Pace
from greenhack_tui.model.turn_dice import TURNS_KEPT, Die
from greenhack_tui.model.words import plural
from greenhack_tui.tui.canvas import Span
from greenhack_tui.tui.theme import BLUE, BRIGHT, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.panel import length
from greenhack_tui.views.clocks import Clocks, Lighting
from greenhack_tui.views.instruments import Flame, Trip
from greenhack_tui.views.view import View

Line = list[Span]
_LABEL, _DIE = 8, 3
_SAFE, _RISKY = 0.9, 0.6
_NEAR_A_STEP, _ROWS_BEFORE_THE_PATROL = 2, 3
_BOTH_ODDS = 42
"""The width from which a walk's line holds its odds both with spares and without."""
_TWO_COLUMNS = 88
"""The width from which two lines share a row, when rows are short."""


def _fitting(width: int, *wordings: Line) -> Line:
    return next((line for line in wordings if length(line) <= width), wordings[-1])


def _label(text: str) -> Span:
    return f"{text:<{_LABEL - 1}} ", ink(MUTED)


def _joined(parts: Iterable[Span], between: str = ", ") -> Line:
    return [span for part in parts if part[0] for span in ((between, ink(MUTED)), part)][1:]


def _alarm(text: str) -> Span:
    return text, ink(RED, bold=True)


def _odds(chance: float) -> Span:
    return percent(chance), ink(GREEN if chance >= _SAFE else GOLD if chance >= _RISKY else RED, bold=True)


def _light(view: View, width: int) -> Line:
    flame, flames = words.best_flame(view), view.instruments.flames
    plenty = view.clocks.spare_lights + (flame.flasks or 0 if flame else 0) > 1
    spares = words.spares(view), ink(TEXT if plenty else RED)
    if not flame:
        state = _alarm("DARK") if view.clocks.light is Lighting.DARK else ("not in hand", ink(FLAME))
        return _fitting(width, [_label("Light"), *_joined([state, spares])], _joined([state, spares]))
    return _flame(flame, len(flames) - 1, spares, width)


@lru_cache(maxsize=4)
def _flame(flame: Flame, more_lit: int, spares: Span, width: int) -> Line:
    whose, name = (f"{flame.bearer}'s {flame.name.lower()}", ink(FLAME)), (flame.name, ink(FLAME))
    state = _alarm("GUTTERING") if flame.guttering else (words.flame_state(flame), ink())
    brief = state if flame.guttering else (f"{flame.turns_left} left" if flame.turns_left else "lit", ink())
    risk, hood = (words.flame_risk(flame), ink(MUTED)), ("hooded" if flame.hooded else "", ink(BLUE))
    others = f"{more_lit} more lit" if more_lit else "", ink(FLAME)
    return _fitting(
        width,
        [_label("Light"), *_joined([whose, state, hood, risk, others, spares])],
        [_label("Light"), *_joined([whose, state, hood, spares])],
        _joined([whose, state, spares]),
        [name, (" ", ink()), *_joined([state, spares])],
        [name, (" ", ink()), *_joined([brief, spares])],
        _joined([brief, spares]),
        [brief],
    )


@lru_cache(maxsize=8)
def _trip(label: str, trip: Trip | None, width: int) -> Line:
    """A walk: its Turns, the odds that the light lasts with spares, and the odds without."""
    if trip is None:
        return [_label(label), ("way unknown", ink(RED))]
    if not trip.turns:
        return [_label(label), ("under a Turn", ink())]
    turns, odds = (plural(trip.turns, "Turn"), ink()), _odds(trip.lasts_with_spares)
    rests = f" ({plural(trip.rests, 'rest')})" if trip.rests else "", ink(MUTED)
    alone = percent(trip.lasts) if trip.lasts < trip.lasts_with_spares and width >= _BOTH_ODDS else ""
    without = f", {alone} without spares" if alone else "", ink(MUTED)
    lasts, lit = (": light lasts ", ink(MUTED)), (" lit", ink(MUTED))
    if trip.lasts_with_spares and not trip.lasts:
        lasts, lit = (": spares last ", ink(MUTED)), (" relit", ink(MUTED))
    start = [_label(label), turns]
    return _fitting(
        width,
        [*start, rests, lasts, odds, without],
        [*start, lasts, odds, without],
        [*start, (", ", ink(MUTED)), odds, lit, (f" ({alone} no spares)" if alone else "", ink(MUTED))],
        [*start, lasts, odds],
        [*start, (", ", ink(MUTED)), odds, lit],
        [*start, (" ", ink()), odds],
    )


def _faces(dice: Sequence[Die | None], room: int) -> Line:
    """The latest dice that fit in `room` columns, oldest first. One that bit is followed by `!`."""
    count = min(TURNS_KEPT, room // _DIE)
    shown = [None] * (count - len(dice)) + list(dice[-count:])
    line: Line = []
    for place, die in enumerate(shown, 1):
        if die is None:
            line.append(("·  ", ink(FAINT)))
        elif die.bit:
            line.append(_alarm(f"{die.face}! "))
        else:
            line.append((f"{die.face}  ", ink(BRIGHT, bold=True) if place == count else ink(MUTED)))
    return line


def _dice(label: str, dice: Sequence[Die | None], chance: float | None, width: int) -> Line:
    """A row of dice, and the chance that the next one ends a light or brings company."""
    after = "next " if width >= 32 else ""
    line = [_label(label), *_faces(dice, width - _LABEL - len(after) - len("100%"))]
    if chance is None:
        return line
    return [*line, (after, ink(MUTED)), _alarm(percent(chance)) if chance == 1 else (percent(chance), ink())]


def _rest(clocks: Clocks) -> Span:
    if clocks.weary:
        return _alarm("WEARY -2")
    return (f"in {clocks.turns_to_rest}", ink()) if clocks.turns_to_rest else ("DUE", ink(GOLD, bold=True))


def _pace(clocks: Clocks) -> Span:
    return _alarm("HASTY") if clocks.pace is Pace.HASTY else ("cautious", ink())


def _stock(count: int) -> Span:
    return (str(count), ink()) if count else _alarm("0")


def _supplies(clocks: Clocks) -> Line:
    return [_label("Food"), _stock(clocks.food), ("  Water ", ink(MUTED)), _stock(clocks.water)]


def _rest_and_pace(clocks: Clocks) -> Line:
    line = _joined([_rest(clocks), _pace(clocks)])
    return line if clocks.weary else [_label("Rest"), *line]


@lru_cache(maxsize=4)
def _upkeep(clocks: Clocks, width: int) -> Line:
    """Rest, pace and supplies on one line."""
    rest = [_rest(clocks)] if clocks.weary else [("Rest ", ink(MUTED)), _rest(clocks)]
    food = [("  Food ", ink(MUTED)), _stock(clocks.food)]
    water = [("  Water ", ink(MUTED)), _stock(clocks.water)]
    hasty = [(" ", ink()), _pace(clocks)] if clocks.pace is Pace.HASTY else []
    close = [(" Food ", ink(MUTED)), food[1], (" Water ", ink(MUTED)), water[1]]
    return _fitting(
        width,
        [*_rest_and_pace(clocks), *food, *water],
        [*rest, *hasty, *food, *water],
        [*rest, *hasty, *close],
        _rest_and_pace(clocks),
    )


def _home_and_rest(view: View, width: int) -> Line:
    """The odds of getting home and the next rest, for when there are only two rows."""
    trip = view.instruments.to_surface
    rest = [_rest(view.clocks)] if view.clocks.weary else [("Rest ", ink(MUTED)), _rest(view.clocks)]
    home = [("Home ", ink(MUTED)), _odds(trip.lasts_with_spares) if trip else _alarm("?")]
    if view.clocks.pace is Pace.HASTY:
        rest += [(" ", ink()), _pace(view.clocks)]
    gap = ("  ", ink())
    return _fitting(width, [*_trip("Surface", trip, width - length(rest) - 2), gap, *rest], [*home, gap, *rest], rest)


def _in_the_open(view: View, width: int) -> list[Line]:
    """The sky and supplies; and in a fight on deck, whatever is wrong with either ship."""
    sky = ("stars", ink(BLUE)) if view.night else ("day", ink(GOLD))
    afloat = view.coast.afloat if view.coast else None
    ships = (("Ours", view.coast.ship), ("Theirs", afloat.theirs)) if afloat and view.coast else ()
    troubles = [
        [_alarm(f"{whose} sinks in {ship.sinking}" if ship.sinking is not None else f"{whose} is burning")]
        for whose, ship in ships
        if ship and (ship.fire or ship.sinking is not None)
    ]
    light = _fitting(width, [_label("Light"), *_joined([sky, (words.spares(view), ink())])], [_label("Light"), sky])
    return [*troubles, light, _supplies(view.clocks)]


def _ways(view: View, width: int, rows: int) -> list[Line]:
    """The walks to the surface and the stairs. Where lines are short, spare rows take the odds without spares."""
    instruments = view.instruments
    trips = [("Surface", instruments.to_surface)]
    if rows > 1 and instruments.to_stairs:
        trips.append(("Stairs", instruments.to_stairs))
    lines, spare_rows = [], rows - len(trips)
    for label, trip in trips:
        lines.append(_trip(label, trip, width))
        if trip and trip.turns and trip.lasts < trip.lasts_with_spares and width < _BOTH_ODDS and spare_rows > 0:
            lines.append([_label(""), (f"{percent(trip.lasts)} no spares", ink(MUTED))])
            spare_rows -= 1
    return lines


def _alarm_lines(view: View, width: int, rows: int) -> list[Line]:
    """The alarm and its next step; and if there are rows for it, where the patrol is heard."""
    if not (clock := view.instruments.alarm):
        return []
    count = str(clock.count), ink(GOLD if clock.in_force else TEXT, bold=True)
    near = clock.next_in is not None and clock.next_in <= _NEAR_A_STEP
    step = f"{clock.brings} in {clock.next_in}" if clock.next_in else "all awake"
    coming, name = (step, ink(RED if near or not clock.next_in else TEXT)), ("Alarm ", ink(MUTED))
    full = [_label("Alarm"), *_joined([count, coming])]
    lines = [_fitting(width, full, [name, *_joined([count, coming], " ")], [name, coming], [coming])]
    if clock.patrol and rows > _ROWS_BEFORE_THE_PATROL:
        where, room = (words.patrol_bearing(view), ink(GOLD)), (clock.patrol_room, ink())
        label = _label("Patrol")
        lines.append(_fitting(width, [label, *_joined([where, room])], [label, where], [where]))
    return lines


def _column(view: View, width: int, rows: int) -> list[Line]:
    alarm = _alarm_lines(view, width, rows)
    return [*_light_and_upkeep(view, width, rows - len(alarm)), *alarm]


def _light_and_upkeep(view: View, width: int, rows: int) -> list[Line]:
    instruments, light = view.instruments, _light(view, width)
    if rows <= 1:
        return [light]
    if rows == 2:
        return [light, _home_and_rest(view, width)]
    surface = _trip("Surface", instruments.to_surface, width)
    if rows == 3:
        return [light, surface, _upkeep(view.clocks, width)]
    flame = words.best_flame(view)
    fails = flame.fails if flame and not flame.guttering else None
    flames = _dice("Flame", [words.light_die(turn) for turn in instruments.dice], fails, width)
    company = _dice("Company", [turn.company for turn in instruments.dice], instruments.company, width)
    if rows == 4:
        return [light, flames, company, _home_and_rest(view, width)]
    lines = [light, *_ways(view, width, rows - 4), flames, company]
    return lines + (
        [_rest_and_pace(view.clocks), _supplies(view.clocks)]
        if rows - len(lines) > 1
        else [_upkeep(view.clocks, width)]
    )


def clock_lines(view: View, width: int, rows: int) -> list[Line]:
    """Returns the clocks in at most `rows` lines of at most `width` columns. Ten rows show everything."""
    if not view.instruments.underground:
        return _in_the_open(view, width)[:rows]
    if width < _TWO_COLUMNS or rows > 5:
        return _column(view, width, rows)
    half = width // 2
    lines = _column(view, half - 2, min(8 if view.instruments.alarm else 6, 2 * rows))
    height = -(-len(lines) // 2)
    left, right = lines[:height], [*lines[height:], []]
    return [[*line, (" " * (half - length(line)), ink()), *beside] for line, beside in zip(left, right, strict=False)]
