"""The clocks in words, for the screens and line mode."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import percent
from greenhack_tui.model.grid import DIRECTIONS, FEET, distance, heading
from greenhack_tui.model.turn_dice import Die, TurnDice
from greenhack_tui.model.words import listed, plural, the
from greenhack_tui.views.clocks import Lighting
from greenhack_tui.views.instruments import Flame, Trip
from greenhack_tui.views.view import View

_TURNS_TOLD = 6


def light_die(turn: TurnDice) -> Die | None:
    """Returns the worst of a Turn's dice for lights."""
    return min(turn.lights, key=lambda die: (not die.bit, die.face), default=None)


def best_flame(view: View) -> Flame | None:
    """Returns the light in hand that is least likely to fail."""
    return min(view.instruments.flames, key=lambda flame: (flame.guttering, flame.fails), default=None)


def flame_state(flame: Flame) -> str:
    if flame.guttering:
        return "guttering"
    if flame.turns_left is not None:
        return f"{plural(flame.turns_left, 'Turn')} left"
    return f"lit {plural(flame.turns_lit, 'Turn')} ago" if flame.turns_lit else "just lit"


def flame_risk(flame: Flame) -> str:
    """Returns what next Turn may do to a light, or "" if its state says it all."""
    if flame.guttering or flame.turns_left is not None:
        return ""
    if flame.stock is not None:
        return f"stock {flame.stock}"
    return "on its last Turn" if flame.fails == 1 else f"{percent(flame.fails)} to fail"


def spares(view: View) -> str:
    flasks = max((flame.flasks or 0 for flame in view.instruments.flames), default=0)
    count = view.clocks.spare_lights
    if flasks:
        return f"{count} spare, {flasks} oil" if count else f"{flasks} spare oil"
    return f"{count or 'no'} spare"


def trips(view: View) -> list[tuple[str, Trip | None]]:
    """Returns the way to the surface, known or not, and the way to the stairs down if that is known."""
    down = view.instruments.to_stairs
    return [("surface", view.instruments.to_surface), *([("stairs down", down)] if down else [])]


def rest(view: View) -> str:
    clocks = view.clocks
    if clocks.weary:
        return "The party is weary: -2 until it rests two Turns."
    return f"Rest in {plural(clocks.turns_to_rest, 'Turn')}." if clocks.turns_to_rest else "A rest is due."


def _unlit(view: View) -> str:
    return "It is dark" if view.clocks.light is Lighting.DARK else "No light is in hand"


def light_in_brief(view: View) -> str:
    """Returns whose light is burning, in words that change only when the light does."""
    flames = [
        f"{flame.bearer}'s {flame.name.lower()} is {'guttering' if flame.guttering else 'lit'}"
        for flame in view.instruments.flames
    ]
    return f"{listed(flames) or _unlit(view)}."


def _trip(name: str, trip: Trip | None) -> str:
    if trip is None:
        return f"No way to the {name} is known."
    if not trip.turns:
        return f"To the {name}: under a Turn."
    rests = f" with {plural(trip.rests, 'rest')}" if trip.rests else ""
    odds = f"the light lasts {percent(trip.lasts)}"
    if trip.lasts_with_spares > trip.lasts:
        odds += f", or {percent(trip.lasts_with_spares)} with spares"
    return f"To the {name}: {plural(trip.turns, 'Turn')}{rests}; {odds}."


def way_home(view: View) -> str:
    return _trip("surface", view.instruments.to_surface)


def alarm(view: View) -> str:
    """Returns the alarm's count and its next step, or "" where there is no alarm."""
    if not (clock := view.instruments.alarm):
        return ""
    return f"Alarm {clock.count}: {clock.brings} in {clock.next_in} more." if clock.next_in else f"Alarm {clock.count}."


def patrol_bearing(view: View) -> str:
    """Returns how far off the patrol is and which way, or "" if none is heard."""
    clock, here = view.instruments.alarm, view.mover.at
    if not (clock and clock.patrol):
        return ""
    toward = next((name for name, by in DIRECTIONS.items() if by == heading(here, clock.patrol)), "off")
    return f"{distance(here, clock.patrol) * FEET} ft {toward}"


def patrol(view: View) -> str:
    clock = view.instruments.alarm
    return f"The patrol is heard in {the(clock.patrol_room)}." if clock and clock.patrol else ""


def _alarm_in_full(view: View) -> Iterator[str]:
    if clock := view.instruments.alarm:
        yield " ".join([alarm(view), *clock.in_force])
        if clock.then:
            yield f"At the next step: {clock.then}"
        if clock.patrol:
            yield f"The patrol is heard in {the(clock.patrol_room)}, {patrol_bearing(view)}."


def _faces(name: str, dice: list[Die | None], bite: str) -> str:
    faces = ["none" if die is None else f"{die.face} ({bite})" if die.bit else str(die.face) for die in dice]
    return f"{name} dice, latest first: {', '.join(faces)}."


def in_full(view: View) -> Iterator[str]:
    """Yields all that the clocks show, a sentence or two at a time."""
    instruments = view.instruments
    for flame in instruments.flames:
        facts = filter(None, [flame_state(flame), "hooded" if flame.hooded else "", flame_risk(flame)])
        yield f"{flame.bearer}'s {flame.name.lower()}: {', '.join(facts)}."
    yield f"Lights: {spares(view)}." if instruments.flames else f"{_unlit(view)}. Lights: {spares(view)}."
    yield from (_trip(name, trip) for name, trip in trips(view))
    company = "is on its way" if instruments.company == 1 else f"next Turn: {percent(instruments.company)}"
    yield f"Company {company}. {rest(view)} The pace is {view.clocks.pace}."
    yield from _alarm_in_full(view)
    if latest := instruments.dice[::-1][:_TURNS_TOLD]:
        yield _faces("Light", [light_die(turn) for turn in latest], "failed")
        yield _faces("Encounter", [turn.company for turn in latest], "company")
