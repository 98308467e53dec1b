"""The row that shows what the acting hero holds, and what is on top of their pack."""

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.tui.canvas import Canvas, Span, width_of
from greenhack_tui.tui.theme import BLACK, FAINT, GREEN, MUTED, RED, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.sidebar import thing_colour
from greenhack_tui.views.things import Slot, thing_name
from greenhack_tui.views.view import View


def _name(slot: Slot) -> Span:
    name = slot.thing.name if slot.thing.burning else thing_name(slot.thing)
    return (f"*{name}", ink(BLACK, GREEN, bold=True)) if slot.answers else (name, ink(thing_colour(slot.thing)))


def _slot(slot: Slot) -> list[Span]:
    chance = slot.chance or 0
    return [("  ", ink()), _name(slot), (f" {percent(chance)}", ink(odds_colour(chance)))]


def _width(spans: list[Span]) -> int:
    return sum(width_of(text) for text, _ in spans)


def paint_pack_top(canvas: Canvas, row: Region, view: View) -> None:
    """Paints the hands, then as many slots as fit. What answers a foe is given room first, however deep it is."""
    spans: list[Span] = []
    for slot in tactics.held(view):
        spans += [(", ", ink(FAINT)), _name(slot)]
    spans = [("Hands ", ink(MUTED)), *(spans[1:] or [("empty", ink(RED))]), (" │ Pack", ink(MUTED))]
    slots, room = view.stowed(view.mover.id), row.width - _width(spans) - len(" +99")
    shown: dict[int, list[Span]] = {}
    for slot in sorted(slots, key=lambda slot: not slot.answers):
        room -= _width(told := _slot(slot))
        if room < 0:
            break
        shown[slot.number] = told
    spans += [span for number in sorted(shown) for span in shown[number]]
    if len(slots) > len(shown):
        spans.append((f" +{len(slots) - len(shown)}", ink(MUTED)))
    canvas.spans(row.x, row.y, spans if slots else [*spans, (" empty", ink(MUTED))], row.width)
    canvas.hint(row, "s")
