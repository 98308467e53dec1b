"""What the screens and line mode tell of a fight: foes' intents, marked squares, and the top of a pack."""

from collections import deque
from collections.abc import Mapping
from functools import lru_cache

from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.words import capitalized, listed
from greenhack_tui.views.chart import DOORS
from greenhack_tui.views.foes import Foe, Intent
from greenhack_tui.views.things import Hero, Slot
from greenhack_tui.views.view import View

_FOOTING = (Tile.FLOOR, Tile.WATER, Tile.RUBBLE, Tile.STEPS, Tile.STAIRS_UP, Tile.STAIRS_DOWN, DOORS[DoorState.OPEN])
_INTENTS: Mapping[Intent, tuple[str, str]] = {
    Intent.FLEE: ("will flee", "will flee"),
    Intent.FETCH_HELP: ("will fetch help", "will fetch help"),
    Intent.CAST: ("will cast a spell", "will cast at {}"),
    Intent.ATTACK: ("will attack", "will attack {}"),
    Intent.APPROACH: ("will come closer", "will close on {}"),
    Intent.WAIT: ("will wait", "will wait"),
    Intent.COMMIT: ("will wind up", "will wind up at {}"),
    Intent.USE_GROUND: ("will use the ground", "will try a trick on {}"),
}
"""Each in words: without a target, and with one."""
_HARMLESS = (Intent.NOTHING, Intent.FLEE, Intent.FETCH_HELP, Intent.WAIT)


def target_of(view: View, foe: Foe) -> Hero | None:
    return view.members.get(foe.target or "")


def intent(view: View, foe: Foe, *, brief: bool = False) -> str:
    """Returns what the foe means to do next, in a few words, or "" if there is nothing to tell."""
    if foe.telegraph:
        return f"readies {foe.telegraph.name}"
    if not view.round or foe.intent not in _INTENTS:
        return ""
    if foe.intent in (Intent.COMMIT, Intent.USE_GROUND) and foe.scheme:
        return f"will {foe.scheme}"
    alone, aimed = _INTENTS[foe.intent]
    hero = target_of(view, foe)
    said = aimed.format(hero.name) if hero else alone
    if foe.intent is not Intent.ATTACK or not foe.scheme:
        return said
    return f"hits {hero.name}, winds up" if brief and hero else f"{said}, then {foe.scheme}"


def warning(foe: Foe) -> str:
    """Returns what a committed foe is about to do, and what stops it."""
    assert foe.telegraph
    return f"{capitalized(foe.name)} readies {foe.telegraph.name}. {foe.telegraph.text}"


@lru_cache(maxsize=1)
def marks(view: View) -> dict[Square, list[Foe]]:
    """Returns the squares that are about to be struck, each with the foes that have marked it."""
    marked: dict[Square, list[Foe]] = {}
    for foe in view.foes:
        if foe.telegraph and foe.telegraph.shape is not Shape.ALARM:
            for square in foe.telegraph.squares:
                marked.setdefault(square, []).append(foe)
    return marked


def on_marks(view: View) -> list[Hero]:
    marked = marks(view)
    return [hero for hero in view.party if hero.standing is not Standing.AWAY and hero.at in marked]


def coming_for(view: View) -> dict[str, list[Foe]]:
    """Returns, for each of the party who has any, the foes that are after them or whose telegraph will catch them."""
    coming: dict[str, list[Foe]] = {}
    marked = marks(view)
    for foe in view.foes if view.round else ():
        if foe.telegraph:
            present = (hero for hero in view.party if hero.standing is not Standing.AWAY)
            struck = {*foe.telegraph.hearers, *(hero.id for hero in present if foe in marked.get(hero.at, ()))}
            threatened = [hero for hero in view.party if hero.id in struck]
        else:
            threatened = [hero] if foe.intent not in _HARMLESS and (hero := target_of(view, foe)) else []
        for each in threatened:
            coming.setdefault(each.id, []).append(foe)
    return coming


def way_off(view: View, start: Square) -> Square | None:
    """Returns the nearest free square that is neither marked nor burning, or None if none can be walked to."""
    chart, marked = view.chart, marks(view)
    barred = {foe.at for foe in view.foes} | chart.fire
    friends = {hero.at for hero in view.party if hero.standing is Standing.UP}
    queue, seen = deque([start]), {start}
    while queue:
        square = queue.popleft()
        if square not in marked and square not in friends:
            return square
        steps = [each for each in around(square) if each not in seen and each not in barred]
        steps = [each for each in steps if chart.tile(each) in _FOOTING]
        seen.update(steps)
        queue.extend(
            sorted(steps, key=lambda each: (distance(start, each), each[0] != start[0] and each[1] != start[1]))
        )
    return None


def yet_to_act(view: View) -> tuple[list[Hero], list[Foe]]:
    """Returns those of the party, and the foes, whose turn in this Round is still to come."""
    assert view.round
    done = (*view.round.acted, view.round.actor)
    friends = [hero for hero in view.party if hero.standing is Standing.UP and hero.id not in done]
    return friends, sorted((foe for foe in view.foes if not foe.acted), key=lambda foe: (foe.kind, foe.number))


def held(view: View, hero: Hero | None = None) -> list[Slot]:
    """Returns what is in a hero's hands: by default, the acting hero's."""
    return list(view.held((hero or view.mover).id))


def sign(view: View) -> list[str]:
    """Returns what is known of the lair at whose door the party stands, a sentence at a time."""
    if not view.sign:
        return []
    banes = [f"Good against them: {listed(list(view.sign.banes))}."] if view.sign.banes else []
    return [f"In there: {listed(list(view.sign.names))}.", *banes]
