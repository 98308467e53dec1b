"""The row that shows what the acting hero holds, and what is on top of their pack."""

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.game import Game
from greenhack_tui.tui.canvas import Canvas, Span, width_of
from greenhack_tui.tui.theme import BLACK, FAINT, GREEN, MUTED, RED, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.sidebar import thing_colour
from greenhack_tui.views.things import Slot, Thing, thing_name


def _name(game: Game, thing: Thing) -> Span:
    name = thing.name if thing.burning else thing_name(thing)
    if tactics.answered(game, thing):
        return f"*{name}", ink(BLACK, GREEN, bold=True)
    return name, ink(thing_colour(thing))


def _slot(game: Game, slot: Slot) -> list[Span]:
    chance = slot.chance or 0
    return [("  ", ink()), _name(game, slot.thing), (f" {percent(chance)}", ink(odds_colour(chance)))]


def _width(spans: list[Span]) -> int:
    return sum(width_of(text) for text, _ in spans)


def paint_pack_top(canvas: Canvas, row: Region, game: Game) -> None:
    """Paints the hands, then as many slots as fit. What answers a foe is given room first, however deep it is."""
    spans: list[Span] = []
    for thing in game.view.mover.hands:
        spans += [(", ", ink(FAINT)), _name(game, thing)]
    spans = [("Hands ", ink(MUTED)), *(spans[1:] or [("empty", ink(RED))]), (" │ Pack", ink(MUTED))]
    slots, room = tactics.stowed(game.view), row.width - _width(spans) - len(" +99")
    shown: dict[int, list[Span]] = {}
    for slot in sorted(slots, key=lambda slot: not tactics.answered(game, slot.thing)):
        room -= _width(told := _slot(game, slot))
        if room < 0:
            break
        shown[slot.number] = told
    spans += [span for number in sorted(shown) for span in shown[number]]
    if len(slots) > len(shown):
        spans.append((f" +{len(slots) - len(shown)}", ink(MUTED)))
    canvas.spans(row.x, row.y, spans if slots else [*spans, (" empty", ink(MUTED))], row.width)
    canvas.hint(row, "s")
