"""What a hero holds, and what is on top of their pack, with the odds that one search finds each thing."""

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.tui.canvas import Span, width_of
from greenhack_tui.tui.theme import BLACK, FAINT, GREEN, MUTED, RED, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.panel import gap, length, with_commas
from greenhack_tui.tui.widgets.sidebar import thing_colour
from greenhack_tui.views.things import Hero, Slot, thing_name
from greenhack_tui.views.view import View

_ODDS_COLUMN = 22
"""The longest name to which a list lines up its odds."""


def _name(slot: Slot) -> Span:
    name = slot.thing.name if slot.thing.burning else thing_name(slot.thing)
    return (f"*{name}", ink(BLACK, GREEN, bold=True)) if slot.answers else (name, ink(thing_colour(slot.thing)))


def _odds(slot: Slot, columns: int = 0) -> Span:
    chance = slot.chance or 0
    return f" {percent(chance):>{columns}}", ink(odds_colour(chance))


def _answers_first(view: View, hero: Hero) -> list[Slot]:
    """The pack in the order that it is given room: what answers a foe, however deep, and then from the top."""
    return sorted(view.stowed(hero.id), key=lambda slot: not slot.answers)


def hands(view: View, hero: Hero) -> list[Span]:
    return with_commas(map(_name, tactics.held(view, hero))) or [("empty", ink(RED))]


def pack_row(view: View, hero: Hero, width: int) -> list[Span]:
    """Returns as many slots as fit in one row, and a count of the rest."""
    slots, room = _answers_first(view, hero), width - len(" +99")
    shown: dict[int, list[Span]] = {}
    for slot in slots:
        room -= length(told := [gap(2), _name(slot), _odds(slot)])
        if room < 0:
            break
        shown[slot.number] = told
    spans = [span for number in sorted(shown) for span in shown[number]]
    if len(slots) > len(shown):
        spans.append((f" +{len(slots) - len(shown)}", ink(MUTED)))
    return spans or [("  empty", ink(MUTED))]


def hands_and_pack(view: View, width: int) -> list[Span]:
    """Returns the row for whoever the keys move."""
    hero = view.mover
    lead = [("Hands " if view.round else f"{hero.name} holds ", ink(MUTED)), *hands(view, hero)]
    lead.append((" │ Pack", ink(MUTED)))
    return [*lead, *pack_row(view, hero, width - length(lead))]


def pack_list(view: View, hero: Hero, width: int, rows: int) -> list[list[Span]]:
    """Returns a row for each slot that fits, with its number and whom it answers, and a count of the rest."""
    slots = _answers_first(view, hero)
    shown = sorted(slots if len(slots) <= rows else slots[: rows - 1], key=lambda slot: slot.number)
    lines = []
    for slot in shown:
        name = _name(slot)
        line = [(f"{slot.number:>2} ", ink(FAINT)), name, gap(_ODDS_COLUMN - width_of(name[0])), _odds(slot, 4)]
        foe = next((each for each in view.foes if each.id in slot.answers), None)
        if foe and length(line) + width_of(whom := f" {foe.kind_name}") <= width:
            line.append((whom, ink(GREEN)))
        lines.append(line)
    if len(slots) > len(shown):
        lines.append([(f"   and {len(slots) - len(shown)} more", ink(FAINT))])
    return lines
