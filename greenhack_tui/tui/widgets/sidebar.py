"""Beside the map: the heroes, the clocks and the foes."""

from collections import Counter
from collections.abc import Sequence

from textual.geometry import Region

from greenhack_tui.events.harm import Hurt
from greenhack_tui.events.play import Record
from greenhack_tui.front import tactics
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import Pace
from greenhack_tui.tui.canvas import Canvas, Span, cells, wrapped
from greenhack_tui.tui.theme import (
    BLUE,
    BRIGHT,
    FAINT,
    FLAME,
    GOLD,
    GREEN,
    MARKED,
    MUTED,
    RED,
    TEXT,
    ink,
)
from greenhack_tui.tui.widgets.foes import paint_foes, to_act
from greenhack_tui.tui.widgets.map import NATURES, foe_glyph, hero_colour, hero_glyph
from greenhack_tui.views.renown import Pending
from greenhack_tui.views.things import Hero, Thing, thing_name
from greenhack_tui.views.view import Lighting, View

_BAR = 6
_LIGHTS = {Lighting.LIT: ("lit", FLAME), Lighting.GUTTERING: ("GUTTERING", RED), Lighting.DARK: ("DARK", RED)}


def thing_colour(thing: Thing) -> str:
    if thing.state:
        return FLAME if thing.bright else RED
    return GOLD if thing.value else TEXT


def health_bar(hero: Hero) -> list[Span]:
    full = -(-hero.hp * _BAR // hero.max_hp)
    colour = GREEN if hero.hp * 3 > hero.max_hp * 2 else GOLD if hero.hp * 3 > hero.max_hp else RED
    return [
        (f"{hero.gauge} ", ink(colour)),
        ("▆" * full, ink(colour)),
        ("·" * (_BAR - full), ink(FAINT)),
    ]


def paint_hero(canvas: Canvas, area: Region, view: View, hero: Hero, lost: int) -> None:
    """Paints a hero in one row or two. With one, a light and a bad condition are only marked."""
    acting = view.round is not None and view.round.actor == hero.id
    done = view.round is not None and hero.id in view.round.acted
    if hero in tactics.on_marks(view):
        canvas.put(area.x, area.y, hero_glyph(view, hero)[0] + "!", ink(BRIGHT, MARKED, True))
    else:
        canvas.put(area.x, area.y, hero_glyph(view, hero), ink(hero_colour(view, hero), bold=True))
    end = area.right - _BAR - 6
    if hero.standing is Standing.UP:
        canvas.spans(end, area.y, health_bar(hero))
    else:
        canvas.right(area.right, area.y, "DOWN" if hero.standing is Standing.DOWN else "away", ink(RED, bold=True))
    if lost and hero.standing is Standing.UP:
        end = canvas.right(end, area.y, f"-{lost} ", ink(RED, bold=True))
    name = [(hero.name, ink(BRIGHT if acting else MUTED if done else TEXT, bold=acting))]
    if done and not acting:
        name.append((" ✓", ink(MUTED)))
    if area.height == 1:
        name += _marks(hero)
    canvas.spans(area.x + 3, area.y, name, end - area.x - 3)
    if area.height > 1:
        canvas.spans(area.x + 3, area.y + 1, _second_row(hero), area.width - 3)


def _marks(hero: Hero) -> list[Span]:
    marks = []
    if any(each.burning for each in hero.hands):
        marks.append((" !", ink(FLAME)))
    if hero.conditions:
        marks.append((" *", ink(RED)))
    return marks


def _second_row(hero: Hero) -> list[Span]:
    """The hero's conditions, what they hold and their boons, with commas between."""
    spans = [(each, ink(RED)) for each in hero.conditions]
    for thing in hero.hands:
        name = thing.name if thing.burning else thing_name(thing)
        spans.append((name, ink(thing_colour(thing) if thing.state else MUTED)))
    if not hero.hands:
        spans.append(("empty-handed", ink(RED)))
    spans += [(each, ink(BLUE)) for each in hero.boons]
    return [part for span in spans for part in ((", ", ink(FAINT)), span)][1:]


def _heights(view: View, room: int) -> list[int]:
    """The rows that each member gets: two while there is room, first for those with something wrong."""
    tall = sorted(view.party, key=lambda each: not each.conditions)[: max(0, room - len(view.party))]
    return [2 if each in tall else 1 for each in view.party]


def stock(name: str, count: int) -> list[Span]:
    return [(f"{name} ", ink(MUTED)), (f"{count:<2}", ink(TEXT if count else RED, bold=not count))]


def _hulls(view: View) -> list[Span]:
    """In a fight on deck, whatever is wrong with either ship."""
    afloat = view.coast.afloat if view.coast else None
    ships = (("Ours", view.coast.ship), ("Theirs", afloat.theirs)) if afloat and view.coast else ()
    troubles = [
        f"{whose} sinks in {ship.sinking}" if ship.sinking is not None else f"{whose} is burning"
        for whose, ship in ships
        if ship and (ship.fire or ship.sinking is not None)
    ]
    return [(troubles[0], ink(RED, bold=True))] if troubles else [("On deck" if afloat else "In the open", ink(MUTED))]


def _clocks(view: View) -> list[list[Span]]:
    clocks = view.clocks
    light = _LIGHTS[clocks.light]
    spare = f", {clocks.spare_lights or 'no'} spare", ink(TEXT if clocks.spare_lights > 1 else RED)
    if clocks.weary:
        rest = "WEARY -2", ink(RED, bold=True)
    else:
        rest = (f"in {clocks.turns_to_rest}", ink()) if clocks.turns_to_rest else ("DUE", ink(GOLD, bold=True))
    pace = ("HASTY", ink(RED, bold=True)) if clocks.pace is Pace.HASTY else ("cautious", ink())
    if view.ground:
        light = ("stars", BLUE) if view.night else ("day", GOLD)
    return [
        [("Light ", ink(MUTED)), (light[0], ink(light[1])), spare],
        [*stock("Food ", clocks.food), ("      ", ink()), *stock("Water", clocks.water)],
        _hulls(view)
        if view.ground
        else [("Rest  ", ink(MUTED)), (f"{rest[0]:<8}", rest[1]), (" " if len(rest[0]) > 7 else "", ink()), pace],
    ]


def _wanted(view: View) -> int:
    """The rows that are kept for the foes, or for what is on the floor."""
    if view.round:
        return 2 * len(view.foes) + 1
    return min(5, len(view.foes) + 1 + bool(view.meeting)) if view.foes else 5 if view.sign else 2


def _middle(view: View, height: int) -> list[list[Span] | None]:
    """The clocks, between rules, for which None stands. In a fight that is short of rows, only those that press."""
    light, supplies, last = _clocks(view)
    whole: list[list[Span] | None] = [None, light, supplies, last, None]
    if not view.round or height >= 2 * len(view.party) + len(whole) + _wanted(view):
        return whole
    if view.coast and view.coast.afloat:
        return [last, None]
    return [None] if view.clocks.light is Lighting.LIT else [light, None]


def paint_sidebar(canvas: Canvas, area: Region, view: View, latest: Sequence[Record], target: str | None) -> None:
    lost = Counter[str]()
    for record in latest:
        if isinstance(record.event, Hurt):
            lost[record.event.who] += record.event.amount
    for y in area.line_range:
        canvas.put(area.x, y, "│", ink(FAINT))
    inner, y = Region(area.x + 2, area.y, area.width - 3, area.height), area.y
    middle = _middle(view, area.height)
    for hero, height in zip(view.party, _heights(view, area.height - len(middle) - _wanted(view)), strict=True):
        paint_hero(canvas, Region(inner.x, y, inner.width, height), view, hero, lost[hero.id])
        y += height
    for line in middle:
        if line is None:
            canvas.put(area.x, y, "├" + "─" * (area.width - 1), ink(FAINT))
        else:
            canvas.spans(inner.x, y, line, inner.width)
        y += 1
    if view.round:
        canvas.spans(area.x + 1, y - 1, to_act(view), area.width - 1)
    below = Region(inner.x, y, inner.width, area.bottom - y)
    if below.height > 0:
        _surroundings(canvas, below, view, target)


def _surroundings(canvas: Canvas, below: Region, view: View, target: str | None) -> None:
    """Paints what the party faces: a meeting, foes, a lair's door, or else the floor and its Boasts."""
    y = below.y
    if view.meeting:
        _meeting(canvas, below, view)
    elif view.foes:
        paint_foes(canvas, below, view, target)
    elif view.sign:
        for sentence, colour in zip(tactics.sign(view), (FLAME, GREEN), strict=False):
            y = canvas.paragraph(Region(below.x, y, below.width, below.bottom - y), sentence, ink(colour))
    else:
        boasts = view.boasts[: below.height - 1]
        rows = max(1, min(4, (below.height - 2) // max(1, len(boasts))))
        top = below.bottom - rows * len(boasts)
        _floor(canvas, Region(below.x, y, below.width, top - y), view)
        for number, boast in enumerate(boasts):
            paint_boast(canvas, Region(below.x, top + number * rows, below.width, rows), view, boast)


def paint_boast(canvas: Canvas, area: Region, view: View, boast: Pending) -> None:
    hero = next(each for each in view.party if each.id == boast.who)
    urgent = "!" if boast.urgent else ""
    spans = [
        ("".join(cells(hero.name)[:1]) + " ", ink(hero_colour(view, hero), bold=True)),
        (f"{boast.progress}/{boast.goal}{urgent} ", ink(RED if boast.urgent else GOLD)),
        (boast.text, ink(MUTED)),
    ]
    for y, line in zip(area.line_range, wrapped(spans, area.width, 2) if area.height > 1 else [spans], strict=False):
        canvas.spans(area.x, y, line, area.width)


def _meeting(canvas: Canvas, area: Region, view: View) -> None:
    meeting = view.meeting
    assert meeting
    facts = [
        ("Want", meeting.wants, TEXT),
        ("Fear", meeting.fears, TEXT),
        ("Hoard", f"{meeting.hoard} s" if meeting.hoard else "", GOLD),
        ("Side", meeting.faction, TEXT),
    ]
    lines = [[(f"{label:<6}", ink(MUTED)), (fact, ink(colour))] for label, fact, colour in facts if fact]
    kinds = {foe.kind_name: foe for foe in view.foes}
    counts = Counter(foe.kind_name for foe in view.foes)
    for y, line in zip(area.line_range, lines, strict=False):
        canvas.spans(area.x, y, line, area.width)
    for y, (name, foe) in zip(area.line_range[len(lines) :], kinds.items(), strict=False):
        end = canvas.right(area.right, y, f" HD {foe.hd}", ink(MUTED))
        many = f" ×{counts[name]}" if counts[name] > 1 else ""
        x = canvas.put(area.x, y, f"{foe_glyph(foe)[0]}  ", ink(NATURES[foe.nature], bold=True))
        canvas.put(canvas.put(x, y, name, ink(), end - x - len(many)), y, many, ink())


def _floor(canvas: Canvas, area: Region, view: View) -> None:
    free = sum(hero.free_slots for hero in view.party)
    canvas.spans(area.x, area.y, stock("Free slots", free))
    if view.showing:
        canvas.right(area.right, area.y, "loot shows", ink(GOLD))
    sights = [each.name.capitalize() for each in view.features]
    sights += [f"Shrine of {view.shrine.capitalize()}"] if view.shrine else []
    features = sights[: area.height - 1]
    for y, name in enumerate(features, area.y + 1):
        canvas.put(area.x, y, name, ink("color(87)"), area.width)
    for y, thing in zip(range(area.y + 1 + len(features), area.bottom), view.floor, strict=False):
        end = canvas.right(area.right, y, f" {thing.value} s" if thing.value else "", ink(GOLD))
        canvas.put(area.x, y, thing_name(thing), ink(thing_colour(thing)), end - area.x)
