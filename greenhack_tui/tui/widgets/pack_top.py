"""What a hero holds, and what is on top of their pack, with the odds that one search finds each thing."""

from collections.abc import Iterable
from functools import lru_cache

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.model.identity import Same
from greenhack_tui.tui.canvas import Span, width_of
from greenhack_tui.tui.theme import BLACK, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.panel import gap, hanging, length, with_commas
from greenhack_tui.views.things import Hero, Slot, Thing, thing_name
from greenhack_tui.views.view import View


def _colour(thing: Thing) -> str:
    if thing.state:
        return FLAME if thing.bright else RED
    return GOLD if thing.value else TEXT


def _name(slot: Slot) -> Span:
    name = slot.thing.name if slot.thing.burning else thing_name(slot.thing)
    return (f"*{name}", ink(BLACK, GREEN, bold=True)) if slot.answers else (name, ink(_colour(slot.thing)))


def _odds(slot: Slot, columns: int = 0) -> Span:
    chance = slot.chance or 0
    return f" {percent(chance):>{columns}}", ink(odds_colour(chance))


def _answers_first(stowed: Iterable[Slot]) -> list[Slot]:
    """The pack in the order that it is given room: what answers a foe, however deep, and then from the top."""
    return sorted(stowed, key=lambda slot: not slot.answers)


def hands(view: View, hero: Hero) -> list[Span]:
    return with_commas(map(_name, tactics.held(view, hero))) or [("nothing", ink(RED))]


def pack_row(view: View, hero: Hero, width: int) -> list[Span]:
    """Returns as many slots as fit in one row, and a count of the rest."""
    return _pack_row(Same(view.stowed(hero.id)), width)


@lru_cache(maxsize=8)
def _pack_row(stowed: Same[tuple[Slot, ...]], width: int) -> list[Span]:
    slots, room = _answers_first(stowed.value), width - len(" +99 more")
    shown: dict[int, list[Span]] = {}
    for slot in slots:
        room -= length(told := [gap(2), _name(slot), _odds(slot)])
        if room < 0:
            break
        shown[slot.number] = told
    spans = [span for number in sorted(shown) for span in shown[number]]
    if len(slots) > len(shown):
        spans.append((f" +{len(slots) - len(shown)} more", ink(MUTED)))
    return spans or [("  empty", ink(MUTED))]


def hands_and_pack(view: View, hero: Hero, width: int) -> list[Span]:
    """Returns one row with what a hero holds and the top of their pack."""
    lead = [
        ("Hands " if view.round and hero.id == view.round.actor else f"{hero.name} holds ", ink(MUTED)),
        *hands(view, hero),
    ]
    lead.append((" │ Pack", ink(MUTED)))
    return [*lead, *pack_row(view, hero, width - length(lead))]


def _listed(view: View, slot: Slot, width: int) -> list[list[Span]]:
    name = _name(slot)
    lines = hanging([(f"{slot.number:>2}", ink(FAINT)), _odds(slot, 4), gap(1)], [name], width)
    foe = next((each for each in view.foes if each.id in slot.answers), None)
    if foe and length(lines[-1]) + width_of(whom := f" vs {foe.kind_name}") <= width:
        lines[-1].append((whom, ink(GREEN)))
    return lines


def pack_list(view: View, hero: Hero, width: int, rows: int) -> list[list[Span]]:
    """Returns each slot that fits, with its number, its odds and whom it answers, and a count of the rest."""
    blocks = {slot.number: _listed(view, slot, width) for slot in _answers_first(view.stowed(hero.id))}
    hidden = 0
    while blocks and sum(map(len, blocks.values())) + bool(hidden) > rows:
        blocks.popitem()
        hidden += 1
    lines = [line for number in sorted(blocks) for line in blocks[number]]
    return [*lines, [(f"   and {hidden} more", ink(FAINT))]] if hidden else lines
