"""The offers and answers under the map, each with its cost and odds beside it, and the foes' warnings."""

from collections.abc import Callable, Sequence
from functools import partial

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.words import listed
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.theme import BLUE, BRIGHT, FAINT, FLAME, MARKED, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.choices import columns_of, odds_colour
from greenhack_tui.tui.widgets.panel import Line, as_lines, gap, hanging, length
from greenhack_tui.views.view import View


def explanation(choice: Choice) -> Span:
    return (choice.refusal, ink(FLAME)) if choice.refusal else (choice.detail, ink(MUTED))


class OfferRows:
    """The lines of a list of choices. `row_keys` are the keys that take them by their place, if any do."""

    def __init__(
        self,
        canvas: Canvas,
        choices: Sequence[Choice],
        width: int,
        chosen: int,
        take: Callable[[int], object],
        row_keys: Sequence[str] = (),
    ) -> None:
        self._choices, self._width, self._chosen, self._take = choices, width, chosen, take
        self._relabelled, self._row_keys = canvas.relabelled, row_keys
        self._columns = columns_of(choices, canvas.relabelled)
        self.bare = [self._row(number) for number in range(len(choices))]
        """Each choice's lines without its explanation."""

    def _lead(self, number: int) -> list[Span]:
        choice, lead = self._choices[number], []
        if self._row_keys:
            key = self._relabelled.get(self._row_keys[number], self._row_keys[number])
            lead.append((f"{key.capitalize().replace('Space', 'Spc'):<3}", ink(FLAME)))
        lead.append(("×" if choice.refusal else " ", ink(MUTED)))
        if keys := self._columns.keys:
            lead.append((self._relabelled.get(choice.key, choice.key).ljust(keys + 1), ink(FLAME, bold=True)))
        return lead

    def _row(self, number: int) -> list[list[Span]]:
        choice, lead, (_, labels, costs, odds) = self._choices[number], self._lead(number), self._columns
        chosen = number == self._chosen
        label = choice.label, ink(MUTED if choice.refusal else BRIGHT if chosen else TEXT, bold=chosen)
        chance = None if choice.refusal else choice.chance
        if not choice.cost and chance is None:
            return hanging(lead, [label], self._width)
        end = min(length(lead) + labels, self._width - 2 - costs - odds)
        lines = hanging(lead, [label], end)
        lines[0] += [gap(end + 2 - length(lines[0])), (choice.cost, ink(FAINT if choice.refusal else BLUE))]
        if chance is not None:
            figure = percent(chance).rjust(odds), ink(odds_colour(chance), bold=True)
            lines[0] += [gap(costs - width_of(choice.cost)), figure]
        return lines

    def explained(self, number: int) -> list[list[Span]]:
        """Returns a choice's lines with its explanation: after it if that fits, and else below."""
        lines, told = self.bare[number], explanation(self._choices[number])
        if not told[0]:
            return lines
        if length(after := [*lines[-1], gap(2), told]) <= self._width:
            return [*lines[:-1], after]
        return [*lines, *hanging([gap(length(self._lead(number)) + 1)], [told], self._width)]

    def lines(self, forms: Sequence[list[list[Span]]]) -> list[Line]:
        return [
            Line(spans, partial(self._take, number), number == self._chosen and place < len(self.bare[number]))
            for number, form in enumerate(forms)
            for place, spans in enumerate(form)
        ]

    def fitted(self, rows: int) -> list[Line]:
        """Returns every choice. The chosen one is explained, and so is each other whose explanation fits whole."""
        forms = list(self.bare)
        for number in sorted(range(len(forms)), key=lambda each: each != self._chosen):
            form = self.explained(number)
            added = len(form) - len(forms[number])
            if number == self._chosen or not added or sum(map(len, forms)) + added <= rows:
                forms[number] = form
        return self.lines(forms)


def warnings(view: View, width: int, rows: int) -> list[Line]:
    """Returns each telegraph and what stops it: the first, as many more as fit, and the rest by name."""
    committed = [foe for foe in view.foes if foe.telegraph]
    committed.sort(key=lambda foe: not (foe.telegraph and view.mover.at in foe.telegraph.squares))
    lead = [("!!", ink(BRIGHT, MARKED, True)), gap(1)]
    lines: list[list[Span]] = []
    for number, foe in enumerate(committed):
        told = hanging(lead, [(tactics.warning(foe), ink(RED))], width)
        if lines and len(lines) + len(told) > rows:
            rest = listed([f"{each.name}'s {each.telegraph.name}" for each in committed[number:] if each.telegraph])
            lines += hanging(lead, [(f"Also {rest}. Looking tells more.", ink(RED))], width)
            break
        lines += told
    return as_lines(lines)


def prose(span: Span, width: int) -> list[Line]:
    """Returns a text's paragraphs, wrapped."""
    text, style = span
    return as_lines(line for paragraph in text.splitlines() for line in wrapped([(paragraph, style)], width))
