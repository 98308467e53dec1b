"""The list of what is in view, most dangerous first. Every foe is in it, by name or in a count."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from greenhack_tui.front import tactics
from greenhack_tui.front.in_view import Seen
from greenhack_tui.model.identity import Same
from greenhack_tui.model.words import plural
from greenhack_tui.tui.canvas import Span, width_of
from greenhack_tui.tui.theme import BRIGHT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.map import MapView
from greenhack_tui.tui.widgets.panel import Line, first_fitting, gap, hanging, length, with_commas
from greenhack_tui.views.foes import Foe, Intent
from greenhack_tui.views.view import View

_BRIEF = {
    Intent.FLEE: "flees",
    Intent.FETCH_HELP: "alarm",
    Intent.WAIT: "waits",
    Intent.COMMIT: "winds up",
    Intent.USE_GROUND: "trick",
}


class _Row(NamedTuple):
    seen: Seen
    foes: tuple[Foe, ...]
    """One foe, several of a kind that share the row, or none."""


class SeenRows:
    def __init__(
        self,
        view: View,
        width: int,
        map_view: MapView,
        seen: Sequence[Seen],
        pointed: Seen | None,
        point: Callable[[Seen], object] | None,
    ) -> None:
        self._view, self._width, self._map, self._pointed, self._point = view, width, map_view, pointed, point
        foes = {foe.id: foe for foe in view.foes}
        self._rows = [_Row(each, (foes[each.foe],) if each.foe else ()) for each in seen]
        self._notes = min(width // 2, max((width_of(each.label) for each in seen), default=0) + 6)
        """The column where notes begin, if they fit there."""
        self._wholes: dict[tuple[Same[Seen], int], list[list[Span]]] = {}
        """The rows that have been laid out. A column asks for lines again as it finds more room."""

    def lines(self, rows: int) -> list[Line]:
        shown, left = self._chosen(rows)
        spare, lines = rows - len(shown) - bool(left), []
        for row in shown:
            if (key := (Same(row.seen), len(row.foes))) not in self._wholes:
                self._wholes[key] = self._whole(row)
            form = self._wholes[key]
            if len(form) - 1 > spare:
                form = [list(self._brief(row))]
            spare -= len(form) - 1
            clicked = partial(self._point, row.seen) if self._point else None
            lines += [Line(spans, clicked, row.seen == self._pointed) for spans in form]
        if left:
            lines.append(Line([gap(3), self._count(left)], partial(self._point, left[0].seen) if self._point else None))
        return lines

    def _chosen(self, rows: int) -> tuple[list[_Row], list[_Row]]:
        """Returns the rows to show, and those that are only counted. The one pointed at is shown if any is."""
        listed = self._rows
        if len(listed) > rows and len(self._view.foes) >= rows:
            listed = self._by_kind()
        if len(listed) <= rows:
            return listed, []
        places = sorted(range(len(listed)), key=lambda place: listed[place].seen != self._pointed)
        kept, left = sorted(places[: rows - 1]), sorted(places[rows - 1 :])
        return [listed[place] for place in kept], [listed[place] for place in left]

    def _by_kind(self) -> list[_Row]:
        """Returns the rows with like foes sharing one, but for the one pointed at and any that has committed."""
        grouped: dict[object, _Row] = {}
        for number, row in enumerate(self._rows):
            apart = not row.foes or row.foes[0].telegraph or row.seen == self._pointed
            key = number if apart else row.foes[0].kind_name
            grouped[key] = _Row(grouped[key].seen, grouped[key].foes + row.foes) if key in grouped else row
        return list(grouped.values())

    def _count(self, left: list[_Row]) -> Span:
        foes, things = sum(len(row.foes) for row in left), sum(not row.foes for row in left)
        if not foes:
            return f"and {plural(things, 'more thing')}", ink(MUTED)
        others = f", {plural(things, 'thing')}" if things else ""
        return f"and {plural(foes, 'more foe')}{others}", ink(RED)

    def _name(self, row: _Row) -> list[Span]:
        lead = [self._map.cell_of(self._view, row.seen), gap(1)]
        if not row.foes:
            return [*lead, (row.seen.label, ink(TEXT))]
        foe, acted = row.foes[0], all(each.acted for each in row.foes)
        name = f"{foe.kind_name} ×{len(row.foes)}" if len(row.foes) > 1 else foe.name
        return [*lead, (name, ink(TEXT if acted else BRIGHT, bold=not acted)), (" ✓" if acted else "", ink(MUTED))]

    def _hit_dice(self, foe: Foe) -> list[Span]:
        """Told before a fight only, as in one the room is wanted for intents."""
        return [] if self._view.round else [(f"HD {foe.hd}", ink(MUTED))]

    def _state(self, foe: Foe) -> list[Span]:
        state = self._hit_dice(foe)
        if foe.hurt or foe.studied:
            state.append((foe.health, ink(GOLD)))
        if not foe.seen:
            state.append(("unseen", ink(MUTED)))
        return [*state, *((each, ink(GREEN)) for each in foe.states)]

    def _whole(self, row: _Row) -> list[list[Span]]:
        """Returns all that is told of a row: on one line if it fits, and else with the note below the name."""
        if len(row.foes) > 1:
            return [list(self._brief(row))]
        name, state, note = self._name(row), [], (row.seen.note, ink(MUTED))
        if row.foes:
            foe = row.foes[0]
            style = ink(RED, bold=True) if foe.telegraph else ink(FLAME)
            state, note = self._state(foe), (tactics.intent(self._view, foe), style)
        told = with_commas(each for each in (note, *state) if each[0])
        if length(one := [*name, gap(max(2, self._notes - length(name))), *told]) <= self._width:
            return [one]
        if length(one := [*name, gap(1), *told]) <= self._width:
            return [one]
        head = [*name, gap(1), *with_commas(state)] if state else name
        below = hanging([gap(5)], [note], self._width) if note[0] else []
        return [*hanging(head[:2], head[2:], self._width), *below]

    def _brief(self, row: _Row) -> Sequence[Span]:
        """Returns a row in one line, with the most pressing thing about its foes that fits."""
        name = self._name(row)
        if not row.foes:
            return name
        foe = row.foes[0]
        notes: list[list[Span]] = []
        if foe.telegraph:
            notes += [[(text, ink(RED, bold=True))] for text in (f"!{foe.telegraph.name}", "!!")]
        elif len(row.foes) == 1 and foe.intent in _BRIEF and not (foe.fleeing and foe.intent is Intent.FLEE):
            scheme = foe.scheme if foe.intent is Intent.USE_GROUND else ""
            notes += [[(text, ink(FLAME))] for text in (scheme and f"will {scheme}", _BRIEF[foe.intent]) if text]
        wanted = dict.fromkeys(hero.name for each in row.foes if (hero := tactics.target_of(self._view, each)))
        if wanted:
            notes.append([(f"→{', '.join(wanted)}", ink(FLAME))])
        facts = self._state(foe) if len(row.foes) == 1 else self._hit_dice(foe)
        states = [with_commas(facts[:kept]) for kept in range(len(facts), 0, -1)]
        notes = [*([*state, gap(1), *note] for note in notes[:1] for state in states), *notes, *states]
        return first_fitting([*([*name, gap(1), *note] for note in notes), name], self._width)
