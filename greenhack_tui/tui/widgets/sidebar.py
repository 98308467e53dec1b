"""Beside the map: the heroes, the clocks and the foes."""

from collections import Counter
from collections.abc import Sequence

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.events.harm import Hurt
from greenhack_tui.events.play import Record
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import Pace
from greenhack_tui.tui.canvas import Canvas, Span, cells, wrapped
from greenhack_tui.tui.theme import BLACK, BLUE, BRIGHT, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TARGETED, TEXT, ink
from greenhack_tui.tui.widgets.map import NATURES, foe_glyph, hero_colour, hero_glyph
from greenhack_tui.views.renown import Pending
from greenhack_tui.views.things import Hero, Thing, thing_name
from greenhack_tui.views.view import Lighting, View

_BAR = 6
_BURNING = ("lit", "guttering", "hooded")
_CLOCK_ROWS = 5
_LIGHTS = {Lighting.LIT: ("lit", FLAME), Lighting.GUTTERING: ("GUTTERING", RED), Lighting.DARK: ("DARK", RED)}


def thing_colour(thing: Thing) -> str:
    if thing.state:
        return FLAME if thing.state == "lit" else RED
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
    if any(each.state in _BURNING for each in hero.hands):
        marks.append((" !", ink(FLAME)))
    if hero.conditions:
        marks.append((" *", ink(RED)))
    return marks


def _second_row(hero: Hero) -> list[Span]:
    """The hero's conditions, what they hold and their boons, with commas between."""
    spans = [(each, ink(RED)) for each in hero.conditions]
    for thing in hero.hands:
        name = thing.name if thing.state in _BURNING else thing_name(thing)
        spans.append((name, ink(thing_colour(thing) if thing.state else MUTED)))
    if not hero.hands:
        spans.append(("empty-handed", ink(RED)))
    spans += [(each, ink(BLUE)) for each in hero.boons]
    return [part for span in spans for part in ((", ", ink(FAINT)), span)][1:]


def _heights(view: View, room: int) -> list[int]:
    """The rows that each member gets: two while there is room, first for whoever is acting."""
    actor = view.round.actor if view.round else None
    tall = sorted(view.party, key=lambda each: each.id != actor)[: max(0, room - len(view.party))]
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


def paint_sidebar(canvas: Canvas, area: Region, view: View, latest: Sequence[Record], target: str | None) -> None:
    lost = Counter[str]()
    for record in latest:
        if isinstance(record.event, Hurt):
            lost[record.event.who] += record.event.amount
    for y in area.line_range:
        canvas.put(area.x, y, "│", ink(FAINT))
    inner, y = Region(area.x + 2, area.y, area.width - 3, area.height), area.y
    wanted = min(5, len(view.foes) + 1 + bool(view.meeting)) if view.foes else 2
    for hero, height in zip(view.party, _heights(view, area.height - _CLOCK_ROWS - wanted), strict=True):
        paint_hero(canvas, Region(inner.x, y, inner.width, height), view, hero, lost[hero.id])
        y += height
    for line in (None, *_clocks(view), None):
        if line is None:
            canvas.put(area.x, y, "├" + "─" * (area.width - 1), ink(FAINT))
        else:
            canvas.spans(inner.x, y, line, inner.width)
        y += 1
    below = Region(inner.x, y, inner.width, area.bottom - y)
    if below.height < 1:
        return
    if view.meeting:
        _meeting(canvas, below, view)
    elif view.foes:
        _foes(canvas, below, view, target)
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
    kinds = {foe.name.removesuffix(f" {foe.number}"): foe for foe in view.foes}
    counts = Counter(foe.name.removesuffix(f" {foe.number}") for foe in view.foes)
    for y, line in zip(area.line_range, lines, strict=False):
        canvas.spans(area.x, y, line, area.width)
    for y, (name, foe) in zip(area.line_range[len(lines) :], kinds.items(), strict=False):
        end = canvas.right(area.right, y, f" HD {foe.hd}", ink(MUTED))
        many = f" ×{counts[name]}" if counts[name] > 1 else ""
        x = canvas.put(area.x, y, f"{foe_glyph(foe)[0]}  ", ink(NATURES[foe.nature], bold=True))
        canvas.put(canvas.put(x, y, name, ink(), end - x - len(many)), y, many, ink())


def _foes(canvas: Canvas, area: Region, view: View, target: str | None) -> None:
    actor = next((hero for hero in view.party if view.round and hero.id == view.round.actor), None)
    rows = area.height - bool(actor)
    foes = list(view.foes)
    if rows < 2:
        foes = sorted(foes, key=lambda foe: foe.id != target)[:rows]
    elif len(foes) > rows:
        foes = sorted(foes, key=lambda foe: foe.id != target)[: rows - 1]
        canvas.put(area.x + 3, area.y + rows - 1, f"and {len(view.foes) - len(foes)} more", ink(MUTED))
    for y, foe in enumerate(foes, area.y):
        aimed = foe.id == target
        state = foe.states[0] if foe.states else "" if foe.health == "unhurt" else foe.health
        end = canvas.right(area.right, y, state, ink(RED if state == "poised" else GREEN if foe.states else GOLD))
        canvas.put(
            area.x, y, foe_glyph(foe), ink(BRIGHT if aimed else NATURES[foe.nature], TARGETED if aimed else BLACK, True)
        )
        if aimed:
            canvas.put(area.x - 1, y, "▸", ink(FLAME))
        canvas.put(
            area.x + 3, y, foe.name.removesuffix(f" {foe.number}"), ink(BRIGHT if aimed else TEXT), end - area.x - 4
        )
    if actor:
        risk = view.risk
        end = canvas.right(
            area.right, area.bottom - 1, f" {percent(risk)}", ink(RED if risk >= 0.15 else GOLD if risk else GREEN)
        )
        canvas.put(area.x, area.bottom - 1, f"{actor.name} may fall", ink(MUTED), end - area.x)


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
