"""The party, as fully as an area allows: a card for each member, or else a row."""

from collections.abc import Sequence

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import Attribute
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.theme import BLUE, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, VIOLET, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.glyphs import hero_colour
from greenhack_tui.views.things import Hero, Thing, thing_name
from greenhack_tui.views.view import View

Line = list[Span]
_NARROWEST, _WIDEST, _SHORTEST = 30, 44, 4
_BAR, _GUTTER = 6, 2
_COMMA = (", ", ink(FAINT))


def _width(line: Line) -> int:
    return sum(width_of(text) for text, _ in line)


def _thing(thing: Thing) -> Span:
    colour = FLAME if thing.bright else RED if thing.state else GOLD if thing.value else TEXT
    return thing_name(thing), ink(colour)


def _health(hero: Hero, *, bar: bool = True) -> Line:
    if hero.standing is not Standing.UP:
        return [("DOWN" if hero.standing is Standing.DOWN else "away", ink(RED, bold=True))]
    full = -(-hero.hp * _BAR // hero.max_hp)
    colour = GREEN if hero.hp * 3 > hero.max_hp * 2 else GOLD if hero.hp * 3 > hero.max_hp else RED
    gauge = (f"{hero.gauge:>5}", ink(colour))
    return [gauge, (" " + "▆" * full, ink(colour)), ("·" * (_BAR - full), ink(FAINT))] if bar else [gauge]


def _states(hero: Hero) -> Line:
    return [*((each, ink(RED)) for each in hero.conditions), *((each, ink(BLUE)) for each in hero.boons)]


def _hands(hero: Hero) -> Line:
    return [_thing(thing) for thing in hero.hands] or [("empty-handed", ink(RED))]


def _joined(parts: Sequence[Span]) -> Line:
    return [span for part in parts for span in (_COMMA, part)][1:]


def _fitted(parts: Sequence[Span], width: int) -> Line:
    """Joins as many whole parts as fit, and counts the rest."""
    for count in range(len(parts), 0, -1):
        line = _joined(parts[:count])
        if count < len(parts):
            line.append((f" +{len(parts) - count}", ink(MUTED)))
        if _width(line) <= width:
            return line
    return []


def _attributes(view: View, hero: Hero) -> Line:
    sheet, line = view.sheet(hero.id), list[Span]()
    for attribute, score in sheet.attributes.items():
        now = score - sheet.strength_lost if attribute is Attribute.STRENGTH else score
        line += [(f" {attribute} ", ink(MUTED)), (f"{now:+}", ink(GREEN if now > 0 else RED if now < 0 else TEXT))]
    return [(line[0][0].lstrip(), line[0][1]), *line[1:]]


def _pack(view: View, hero: Hero, width: int, rows: int) -> list[Line]:
    """Lists the pack from the top down, with the odds that one search finds each thing."""
    slots = view.stowed(hero.id) if rows > 0 else ()
    shown = slots if len(slots) <= rows else slots[: rows - 1]
    names = min(width - 8, max((width_of(thing_name(slot.thing)) for slot in shown), default=0))
    lines: list[Line] = []
    for slot in shown:
        name, style = _thing(slot.thing)
        name = name if width_of(name) <= names else slot.thing.name
        line = [(f"{slot.number:>2} ", ink(FAINT)), (name + " " * (names - width_of(name)), style)]
        if slot.chance is not None and width_of(name) <= names:
            line.append((f" {percent(slot.chance):>4}", ink(odds_colour(slot.chance))))
        lines.append(line)
    if len(shown) < len(slots):
        left = len(slots) - len(shown)
        lines.append([(f"   and {left} more" if shown else f"{left} in the pack, {hero.free_slots} free", ink(MUTED))])
    return lines


def _card(view: View, hero: Hero, width: int, height: int) -> list[Line]:
    """Returns the lines under a member's name. What there is no room for is left out whole."""
    parts = [*_states(hero), *_hands(hero)]
    lines = wrapped(_joined(parts), width, 1)
    if len(lines) > height:
        return [_fitted(parts, width)]
    if len(lines) < height and _width(scores := _attributes(view, hero)) <= width:
        lines.insert(0, scores)
    if boast := next((each for each in view.boasts if each.who == hero.id), None):
        progress = f"{boast.progress} of {boast.goal}"
        for text in (f"Boast: {boast.text}, {progress}", f"Boast: {progress}"):
            if len(lines) + len(told := wrapped([(text, ink(VIOLET))], width, 1)) <= height:
                lines += told
                break
    return lines + _pack(view, hero, width, height - len(lines))


def _paint_card(canvas: Canvas, area: Region, view: View, hero: Hero) -> None:
    health = _health(hero, bar=width_of(hero.name) + _BAR + 7 <= area.width)
    room = area.width - _width(health) - 1
    end = canvas.put(area.x, area.y, hero.name, ink(hero_colour(view, hero), bold=True), room)
    rank = f" {hero.trade}" if hero.trade else f" Level {view.renown(hero.id).level}"
    if end + width_of(rank) <= area.x + room:
        canvas.put(end, area.y, rank, ink(MUTED))
    canvas.spans(area.x + room + 1, area.y, health)
    below = Region(area.x, area.y + 1, area.width, area.height - 1)
    canvas.lines(below, _card(view, hero, below.width, below.height))


def _paint_rows(canvas: Canvas, area: Region, view: View) -> None:
    """Paints a row for each member, or two where there is room, in as many columns as it takes."""
    party = view.party
    columns = -(-len(party) // area.height)
    width = (area.width + _GUTTER) // columns - _GUTTER
    names = min(width - 6, max(width_of(hero.name) for hero in party))
    tall = area.height >= 2 * len(party) and width < 60
    for number, hero in enumerate(party):
        x = area.x + number // area.height * (width + _GUTTER)
        y = area.y + (2 * number if tall else number % area.height)
        canvas.put(x, y, hero.name, ink(hero_colour(view, hero), bold=True), names)
        canvas.spans(x + names + 1, y, _health(hero, bar=names + _BAR + 7 <= width), width - names - 1)
        indent = 1 if tall else names + _BAR + 9
        canvas.spans(x + indent, y + tall, _fitted([*_states(hero), *_hands(hero)], width - indent))


def paint_party(canvas: Canvas, area: Region, view: View) -> None:
    """Paints every member of the party within the area."""
    count = len(view.party)
    if not count or area.height < 1:
        return
    rows = -(-count // max(1, min(count, (area.width + _GUTTER) // (_NARROWEST + _GUTTER))))
    columns = -(-count // rows)
    width, height = min(_WIDEST, (area.width + _GUTTER) // columns - _GUTTER), (area.height + 1) // rows - 1
    if height < _SHORTEST or width < _NARROWEST - 4:
        _paint_rows(canvas, area, view)
        return
    for number, hero in enumerate(view.party):
        x, y = area.x + number % columns * (width + _GUTTER), area.y + number // columns * (height + 1)
        _paint_card(canvas, Region(x, y, width, height), view, hero)
