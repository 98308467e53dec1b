"""What stands beside the map: the party, what is in view, the order of the Round, the clocks and the level."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.events.play import Record
from greenhack_tui.front import climax, tactics
from greenhack_tui.front.in_view import Seen, elsewhere, in_view
from greenhack_tui.model.content import Tone
from greenhack_tui.model.grid import Square
from greenhack_tui.model.words import plural
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.screens.dungeon.layout import Layout
from greenhack_tui.tui.theme import BRIGHT, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, TONES, ink
from greenhack_tui.tui.widgets.clocks import clock_lines
from greenhack_tui.tui.widgets.glyphs import foe_cell, hero_cell
from greenhack_tui.tui.widgets.level_map import level_size, paint_level
from greenhack_tui.tui.widgets.map import MapView
from greenhack_tui.tui.widgets.panel import (
    ALL,
    Line,
    Panel,
    as_lines,
    flowed,
    gap,
    hanging,
    paint_column,
    title_rows,
    whole_blocks,
    with_commas,
)
from greenhack_tui.tui.widgets.party_rows import PartyRows
from greenhack_tui.tui.widgets.seen_rows import SeenRows
from greenhack_tui.views.rounds import Round
from greenhack_tui.views.things import thing_name
from greenhack_tui.views.view import View

_LEAST_CLOCKS, _MOST_CLOCKS = 3, 10
_LEAST_LEVEL = 6


class Pointing(NamedTuple):
    """What is pointed at, and what a click on a row does."""

    seen: Seen | None = None
    cursor: Square | None = None
    at_seen: Callable[[Seen], object] | None = None
    at_square: Callable[[Square], object] | None = None
    about: Callable[[], Iterable[tuple[str, Tone]]] = tuple
    """Tells more of what matters most."""


def _facts(view: View, width: int, rows: int) -> list[Line]:
    """What is known of the band that is met, or of the lair at whose door the party stands."""
    if not (meeting := view.meeting):
        signs = zip(tactics.sign(view), (FLAME, GREEN), strict=False)
        return as_lines(line for text, colour in signs for line in wrapped([(text, ink(colour))], width))
    facts = [
        ("Want", meeting.wants, TEXT),
        ("Fear", meeting.fears, TEXT),
        ("Hoard", f"{meeting.hoard} s" if meeting.hoard else "", GOLD),
        ("Side", meeting.faction, TEXT),
    ]
    blocks = [
        hanging([(f"{label:<6}", ink(MUTED))], [(fact, ink(colour))], width) for label, fact, colour in facts if fact
    ]
    return whole_blocks(blocks, rows)


def _room(view: View, rows: int) -> list[Line]:
    free = sum(hero.free_slots for hero in view.party)
    showing = "  loot shows" if view.showing else "", ink(GOLD)
    return [Line([("Free slots ", ink(MUTED)), (str(free), ink(TEXT if free else RED)), showing])]


def _order_by_name(view: View, fight: Round, width: int) -> list[list[Span]]:
    friends, foes = tactics.yet_to_act(view)
    names = {hero.id: hero.name for hero in view.party} | {foe.id: foe.name for foe in view.foes}
    done = dict.fromkeys([*fight.acted, *(foe.id for foe in view.foes if foe.acted)])
    coming = [(hero.name, ink(TEXT)) for hero in friends]
    coming += [(foe.name, ink(FLAME)) for foe in foes if foe.id != fight.actor]
    parts = {
        "Acted": [(names[who], ink(MUTED)) for who in done if who in names and who != fight.actor],
        "Now": [(names[fight.actor], ink(BRIGHT, bold=True))] if fight.actor in names else [],
        "To act": coming,
    }
    lines = []
    for label, spans in parts.items():
        if spans:
            lines += hanging([(f"{label:<7}", ink(MUTED))], with_commas(spans), width)
    return lines


def _round_title(view: View) -> str:
    return f"Round {view.round.number}" if view.round and view.round.number else "Before the fight"


def _order(view: View, width: int, rows: int) -> list[Line]:
    """Who has acted this Round and who is to come: by name, or in fewer rows by glyph."""
    if not view.round:
        return []
    if len(named := _order_by_name(view, view.round, width)) <= rows:
        return as_lines(named)
    friends, foes = tactics.yet_to_act(view)
    cells = [*(hero_cell(view, hero) for hero in friends), *(foe_cell(view, foe) for foe in foes)]
    lead = "To act" if cells else "Last turn of the Round", ink(MUTED)
    return as_lines(flowed([[lead], *([cell] for cell in cells)], width, apart=1))


def _boasts(view: View, width: int, rows: int) -> list[Line]:
    """Each Boast in words if all fit, and else only how far along it is."""
    heroes, blocks, brief = {hero.id: hero for hero in view.party}, [], []
    # The dead keep their Boasts until those are judged.
    for boast in (each for each in view.boasts if each.who in heroes):
        progress = f"{boast.progress}/{boast.goal}{'!' if boast.urgent else ''} ", ink(RED if boast.urgent else GOLD)
        lead = [hero_cell(view, heroes[boast.who]), gap(1)]
        blocks.append(hanging(lead, [progress, (boast.text, ink(MUTED))], width))
        brief.append([*lead, progress])
    if sum(map(len, blocks)) <= rows:
        if blocks and (forfeits := view.payoff - view.debt.owed) > 0:
            blocks.append(wrapped([(f"+{forfeits} s owed unless kept", ink(MUTED))], width))
        return whole_blocks(blocks, rows)
    return as_lines(flowed([[("Boasts", ink(MUTED))], *brief], width, apart=1))


def _goal(view: View, width: int, rows: int) -> list[Line]:
    """An adventure's goal; or the prize, the twist and the rumours, in as many words as fit."""
    aim, twist = view.climax.aim, view.climax.twist
    brief: list[list[Span]] = []
    full: list[list[Span]] = [[(view.goal, ink(GOLD))]] if view.goal else []
    if aim:
        wordings: list[list[Span]] = [[(each, ink(GOLD))] for each in climax.aims_in_brief(aim)]
        room = rows - 1 if twist else rows
        brief.append(next((each for each in wordings if len(wrapped(each, width)) <= room), wordings[-1]))
        full.append([(climax.aim_in_full(aim), ink(GOLD))])
    if twist:
        clock = climax.twist_in_brief(twist)
        brief.insert(0, [(clock, ink(FLAME))])
        full.append([(f"{clock}. ", ink(FLAME)), (twist.text, ink(MUTED))])
    blocks = [wrapped(each, width) for each in full]
    if brief and sum(map(len, blocks)) > rows:
        return whole_blocks([wrapped(each, width) for each in brief[:rows]], rows)
    rumours = [wrapped([(each, ink(GREEN))], width) for each in (climax.rumours(aim) if aim else ())]
    return whole_blocks([*blocks, *rumours], rows)


def _left_behind(view: View, width: int, rows: int) -> list[Line]:
    blocks = [
        hanging(
            [(f"{found.thing.value:>4} s ", ink(GOLD))],
            [(thing_name(found.thing), ink(TEXT)), (f", level {found.depth}", ink(MUTED))],
            width,
        )
        for found in view.left_behind
        if found.thing.value
    ]
    return whole_blocks(blocks, rows)


def _about(pointing: Pointing, width: int, rows: int) -> list[Line]:
    """As many whole paragraphs as fit. Looking at the foe tells them all."""
    lines: list[Line] = []
    for text, tone in pointing.about():
        paragraph = as_lines(wrapped([(text, ink(TONES[tone]))], width))
        if len(lines) + len(paragraph) > rows:
            break
        lines += paragraph
    return lines


def _level(view: View, rows: int) -> list[Line]:
    """Blank rows for the picture, which shrinks to fit them. A map in the open has none."""
    whole = level_size(view)[1]
    return [Line()] * min(whole, rows) if not view.ground and rows >= min(whole, _LEAST_LEVEL) else []


def _border(canvas: Canvas, x: int, area: Region) -> None:
    faint = [ink(FAINT)]
    for y in area.line_range:
        canvas.blit(x, y, "│", faint)


class _Panels:
    def __init__(
        self,
        canvas: Canvas,
        widths: tuple[int, int],
        view: View,
        map_view: MapView,
        pointing: Pointing,
        latest: Sequence[Record],
    ) -> None:
        left, right = widths

        def listed(seen: list[Seen]) -> SeenRows:
            return SeenRows(view, right, map_view, seen, pointing.seen, pointing.at_seen)

        self.party = Panel("Party", PartyRows(view, left, latest, pointing.cursor, pointing.at_square).lines)
        self.room = Panel("Packs", partial(_room, view))
        self.boasts = Panel("Boasts", partial(_boasts, view, left))
        self.goal = Panel("Goal", partial(_goal, view, left))
        self.loot = Panel("Left behind", partial(_left_behind, view, left))
        title = f"In view: {plural(len(view.foes), 'foe')}" if view.foes else "In view"
        self.seen = Panel(title, listed(in_view(view)).lines)
        self.elsewhere = Panel("Elsewhere", lambda rows: listed(elsewhere(view)).lines(rows) if rows > 1 else [])
        self.facts = Panel("The band" if view.meeting else "The lair", partial(_facts, view, right))
        self.order = Panel(_round_title(view), partial(_order, view, right))
        self.clocks = Panel("Clocks", lambda rows: as_lines(clock_lines(view, right, max(rows, _LEAST_CLOCKS))))
        self.level = Panel(
            "The level", partial(_level, view), lambda area: paint_level(canvas, area, view, map_view.window)
        )
        self.about = Panel("A closer look", partial(_about, pointing, right))


def _paint_two(canvas: Canvas, left: Region, right: Region, view: View, panels: _Panels) -> None:
    party, seen, clocks, boasts = panels.party, panels.seen, panels.clocks, panels.boasts
    foes = len(view.foes) + 1
    plan = [(party, len(view.party)), (party, 3 * len(view.party)), (boasts, 9), (panels.room, 1)]
    plan += [(panels.goal, 2 if view.round else 8), (party, ALL)]
    plan += [(panels.goal, ALL), (boasts, ALL), (panels.loot, ALL)]
    paint_column(canvas, left, [party, panels.room, panels.goal, boasts, panels.loot], plan)
    plan = [(seen, 1), (clocks, _LEAST_CLOCKS), (seen, foes), (panels.facts, ALL), (panels.order, 7), (clocks, 4)]
    plan += [(seen, 2 * foes + 6), (clocks, _MOST_CLOCKS), (panels.level, 14), (seen, ALL), (panels.order, ALL)]
    plan += [(panels.about, ALL), (panels.level, ALL), (panels.elsewhere, ALL)]
    shown = [seen, panels.facts, panels.about, panels.order, clocks, panels.level, panels.elsewhere]
    paint_column(canvas, right, shown, plan)


def _paint_one(canvas: Canvas, area: Region, view: View, panels: _Panels) -> None:
    party, seen, clocks, order, boasts = panels.party, panels.seen, panels.clocks, panels.order, panels.boasts
    foes, members = len(view.foes) + 1, len(view.party)
    plan = [(clocks, _LEAST_CLOCKS)]
    needed = sum(rows + title_rows(area) for rows in (1, _LEAST_CLOCKS, members))
    # The shortest forms are laid out only where the fuller ones might crowd a panel out.
    if view.meeting or view.sign or area.height < needed:
        plan = [(seen, 1), *plan, (party, max(1, members - 1))]
    if view.meeting:
        plan += [(seen, 3), (panels.facts, ALL)]
    plan += [(party, members), (panels.facts, ALL), (seen, max(3, foes))]
    if view.round:
        plan += [(order, 2), (seen, 2 * foes), (party, 2 * members), (order, 6), (seen, foes + 6)]
    else:
        plan += [(panels.goal, 0 if view.goal else 2)]
        plan += [(clocks, 3), (panels.room, 1), (seen, foes + 4), (boasts, 1), (seen, foes + 6), (clocks, 5)]
        plan += [(panels.goal, ALL), (party, 2 * members), (boasts, 6)]
    plan += [(party, 4 * members), (clocks, 5), (seen, ALL), (order, ALL), (boasts, ALL), (clocks, _MOST_CLOCKS)]
    plan += [(panels.level, ALL), (party, ALL), (panels.about, ALL), (panels.elsewhere, ALL)]
    shown = [party, panels.room, panels.goal, boasts, seen, panels.facts, panels.about, order, clocks, panels.level]
    paint_column(canvas, area, [*shown, panels.elsewhere], plan)


def paint_sides(
    canvas: Canvas, layout: Layout, view: View, map_view: MapView, pointing: Pointing, latest: Sequence[Record] = ()
) -> None:
    """Paints the column to the right of the map, and the one to its left if the layout has it. Paint the map first."""
    right = layout.side.shrink((0, 0, 0, 1))
    left = layout.party.shrink((0, 1, 0, 0)) if layout.party else right
    panels = _Panels(
        canvas, (left.width - (2 if layout.party else 1), right.width - 1), view, map_view, pointing, latest
    )
    _border(canvas, layout.side.x, right)
    if layout.party:
        _border(canvas, left.right, left)
        _paint_two(canvas, left, right, view, panels)
    else:
        _paint_one(canvas, right, view, panels)
