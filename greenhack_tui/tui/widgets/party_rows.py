"""The party beside the map: each one's health, who is coming for them, their hands and the top of their pack."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from greenhack_tui.actions.offer import percent
from greenhack_tui.events.harm import Hurt
from greenhack_tui.events.play import Record
from greenhack_tui.front import tactics
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.words import plural
from greenhack_tui.tui.canvas import Span, width_of
from greenhack_tui.tui.theme import BLUE, BRIGHT, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets import pack_top
from greenhack_tui.tui.widgets.glyphs import foe_cell, hero_cell
from greenhack_tui.tui.widgets.panel import Line, as_lines, first_fitting, flowed, gap, hanging, length, with_commas
from greenhack_tui.views.things import Hero
from greenhack_tui.views.view import View

_BAR = 6
_GRAVE = 0.15
"""The chance to fall from which it is shown in red."""
_BAR_AND_DANGER = 33
"""The columns that a row needs in a fight, besides the name, to have a bar as well."""
_LIST_ROWS = 4
"""The rows for each pack from which it is a list."""
_ATTRIBUTE_ROWS = 7
_INDENT = gap(3)


def _health_bar(hero: Hero) -> list[Span]:
    full = -(-hero.hp * _BAR // hero.max_hp)
    colour = GREEN if hero.hp * 3 > hero.max_hp * 2 else GOLD if hero.hp * 3 > hero.max_hp else RED
    return [
        (f"{hero.gauge} ", ink(colour)),
        ("▆" * full, ink(colour)),
        ("·" * (_BAR - full), ink(FAINT)),
    ]


class PartyRows:
    def __init__(
        self,
        view: View,
        width: int,
        latest: Sequence[Record],
        cursor: Square | None,
        point: Callable[[Square], object] | None,
    ) -> None:
        self._view, self._width, self._cursor, self._point = view, width, cursor, point
        self._lost: dict[str, int] = defaultdict(int)
        for record in latest:
            if type(record.event) is Hurt:
                self._lost[record.event.who] += record.event.amount
        self._names = max(width_of(hero.name) for hero in view.party)
        self._coming = tactics.coming_for(view)
        self._heads: dict[tuple[str, bool], list[Span]] = {}
        """The first rows that have been laid out. A column asks for lines again as it finds more room."""

    def lines(self, rows: int) -> list[Line]:
        party = self._view.party
        if rows < len(party):
            return as_lines(flowed(map(self._chunk, party), self._width))
        spare = rows - len(party)
        cards: dict[str, list[list[Span]]] = {hero.id: [] for hero in party}
        for part in (self._states, self._threats):
            for hero in party:
                if spare and len(lines := part(hero)) <= spare:
                    cards[hero.id] += lines
                    spare -= len(lines)
        if spare >= len(party):
            self._add_gear(cards, spare)
        return [line for hero in party for line in self._card(hero, cards[hero.id])]

    def _add_gear(self, cards: dict[str, list[list[Span]]], spare: int) -> None:
        """Adds everyone's hands if they fit, and then an equal share of rows for each pack."""
        view, width = self._view, self._width
        held = [hanging([("   Hands ", ink(MUTED))], pack_top.hands(view, hero), width) for hero in view.party]
        share = (spare - sum(map(len, held))) // len(view.party)
        if share < 0:
            return
        for hero, lines in zip(view.party, held, strict=True):
            card = cards[hero.id]
            card += lines
            if share >= _LIST_ROWS:
                attributes = self._attributes(hero) if share >= _ATTRIBUTE_ROWS else []
                listed = pack_top.pack_list(view, hero, width - 3, share - 1 - len(attributes))
                card += attributes
                card += [[_INDENT, *line] for line in listed]
            elif share:
                card.append([("   Pack", ink(MUTED)), *pack_top.pack_row(view, hero, width - 7)])
            if share > 1 and hero is not view.party[-1]:
                card.append([])

    def _card(self, hero: Hero, body: list[list[Span]]) -> list[Line]:
        clicked = partial(self._point, hero.at) if self._point and hero.standing is not Standing.AWAY else None
        if (key := (hero.id, not body)) not in self._heads:
            self._heads[key] = self._head(hero, alone=not body)
        return [Line(self._heads[key], clicked, hero.at == self._cursor), *as_lines(body)]

    def _health(self, hero: Hero, *, bar: bool) -> list[Span]:
        if hero.standing is not Standing.UP:
            return [(" DOWN " if hero.standing is Standing.DOWN else " away ", ink(RED, bold=True))]
        gauge, *rest = _health_bar(hero)
        return [gauge, *rest, gap(1)] if bar else [gauge]

    def _fall(self, hero: Hero) -> list[Span]:
        risk = self._view.risks.get(hero.id, 0)
        if not (risk or self._coming.get(hero.id)):
            return []
        return [(f"fall {percent(risk)}", ink(RED if risk >= _GRAVE else GOLD if risk else MUTED, bold=risk >= _GRAVE))]

    def _chunk(self, hero: Hero) -> list[Span]:
        """A hero in a few columns, for when there is not a row for each."""
        text, style = self._health(hero, bar=False)[0]
        fall = self._fall(hero)
        return [hero_cell(self._view, hero), (f" {text.strip()}", style), *([gap(1), *fall] if fall else [])]

    def _head(self, hero: Hero, *, alone: bool) -> list[Span]:
        view, fight = self._view, self._view.round
        acting = bool(fight and fight.actor == hero.id)
        done = bool(fight and hero.id in fight.acted) and not acting
        head = [
            hero_cell(view, hero),
            (f" {hero.name}", ink(BRIGHT if acting else MUTED if done else TEXT, bold=acting)),
            ("✓" if done else " ", ink(MUTED)),
            gap(self._names - width_of(hero.name)),
            *self._health(hero, bar=not fight or self._width >= self._names + _BAR_AND_DANGER),
        ]
        if fall := self._fall(hero):
            foes = self._coming.get(hero.id, [])
            cells = [span for foe in foes for span in (foe_cell(view, foe), gap(1))]
            by = [[("←", ink(RED)), *cells[:-1]], [(f"←{plural(len(foes), 'foe')}", ink(RED))]]
            forms = [[*fall, gap(1), *each] for each in by] if foes else []
            forms += [[*fall, (f" ←{len(foes)}", ink(RED))], fall] if foes else [fall]
            head += first_fitting(forms, self._width - length(head))
        for forms in self._extras(hero, alone=alone):
            head += first_fitting([*forms, []], self._width - length(head))
        return head

    def _extras(self, hero: Hero, *, alone: bool) -> list[list[list[Span]]]:
        """What else a hero's first row tells where there is room, each in its forms, longest first."""
        extras = []
        if lost := self._lost[hero.id]:
            extras.append([[(f" -{lost}", ink(RED, bold=True))]])
        if hero.standing is not Standing.AWAY and hero.at in self._view.chart.fire:
            extras.append([[(" IN FIRE", ink(RED, bold=True))], [(" FIRE", ink(RED, bold=True))]])
        if alone and hero.conditions:
            extras.append([[(f" {', '.join(hero.conditions)}", ink(RED))], [(" *", ink(RED))]])
        if alone and (light := next((each for each in hero.hands if each.burning), None)):
            extras.append([[(f" {light.name.lower()}", ink(FLAME))]])
        if hero.trade not in ("", hero.name):
            extras.append([[(f" {hero.trade.lower()}", ink(MUTED))]])
        return extras

    def _attributes(self, hero: Hero) -> list[list[Span]]:
        attributes = self._view.attributes(hero.id)
        return [[_INDENT, (" ".join(f"{name} {score:+}" for name, score in attributes.items()), ink(MUTED))]]

    def _states(self, hero: Hero) -> list[list[Span]]:
        states = [*((each, ink(RED)) for each in hero.conditions), *((each, ink(BLUE)) for each in hero.boons)]
        return hanging([_INDENT], with_commas(states), self._width) if states else []

    def _threats(self, hero: Hero) -> list[list[Span]]:
        if not (foes := self._coming.get(hero.id)):
            return []
        names = [f"{foe.name}'s {foe.telegraph.name}" for foe in foes if foe.telegraph]
        kinds = Counter(foe.kind_name for foe in foes if not foe.telegraph)
        names += dict.fromkeys(
            f"{foe.kind_name} ×{kinds[foe.kind_name]}" if kinds[foe.kind_name] > 1 else foe.name
            for foe in foes
            if not foe.telegraph
        )
        return hanging([("   from ", ink(MUTED))], [(", ".join(names), ink(FLAME))], self._width)
