"""A fight in words: marked squares, fire and oil, who is still to act, and the top of the pack."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.front.bearings import way
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.words import capitalized, in_a_sentence, listed, plural, the
from greenhack_tui.plain.sights import patches
from greenhack_tui.views.things import Hero, Slot, thing_name
from greenhack_tui.views.view import View

_TOP_SLOTS = 3


def _patch(view: View, name: str, squares: frozenset[Square]) -> Iterator[str]:
    """Yields a sentence for each separate patch of these squares that is in view."""
    here, in_view = view.mover.at, view.chart.near | view.chart.fire
    for patch in (each for each in patches(here, squares) if not in_view.isdisjoint(each)):
        within = [hero.name for hero in view.party if hero.standing is not Standing.AWAY and hero.at in patch]
        within += [foe.name for foe in view.foes if foe.at in patch]
        who = f" In it: {listed(within)}." if within else ""
        yield f"{name} on {plural(len(patch), 'square')}, the nearest {way(here, patch[0])}.{who}"


def dangers(view: View) -> Iterator[str]:
    """Yields each telegraph, who is on a marked square and the way off it, and any fire and oil."""
    yield from (f"Warning: {tactics.warning(foe)}" for foe in view.foes if foe.telegraph)
    for hero in tactics.on_marks(view):
        clear = tactics.way_off(view, hero.at)
        off = f"The nearest way off is {way(hero.at, clear)}." if clear else "There is no way off."
        yield f"{hero.name} is on a marked square. {off}"
    marked = tactics.marks(view)
    yield from (
        f"{capitalized(foe.name)} is on a marked square." for foe in view.foes if foe.at in marked and not foe.telegraph
    )
    yield from _patch(view, "Fire", view.chart.fire)
    yield from _patch(view, "Oil", view.chart.oil)


def to_act(view: View) -> str:
    friends, foes = tactics.yet_to_act(view)
    names = [hero.name for hero in friends] + [foe.name for foe in foes]
    return f"Still to act: {listed(names) or 'no one'}."


def order(view: View) -> Iterator[str]:
    """Yields who has acted this Round, whose turn it is, who is still to act, and who is in danger from what."""
    assert view.round
    done = [hero.name for hero in view.party if hero.id in view.round.acted and hero.id != view.round.actor]
    done += [foe.name for foe in view.foes if foe.acted]
    yield f"Round {view.round.number}. Have acted: {listed(done) or 'no one'}."
    if view.round.actor == view.mover.id:
        yield f"Acting: {view.mover.name}."
    yield to_act(view)
    coming = tactics.coming_for(view)
    for hero in (each for each in view.party if each.id in view.risks):
        foes = f", from {listed([foe.name for foe in coming[hero.id]])}" if hero.id in coming else ""
        yield f"{hero.name} may fall: {percent(view.risks[hero.id])}{foes}."


def _good_against(view: View, slot: Slot) -> str:
    foes = [foe for foe in view.foes if foe.id in slot.answers]
    names = [in_a_sentence(foe.kind_name) if foe.is_a_person else the(foe.kind_name) for foe in foes]
    return f", good against {listed(list(dict.fromkeys(names)))}" if names else ""


def _top(view: View, hero: Hero) -> str:
    """Returns the top of a pack, and whatever is deeper that answers a foe, with the odds of finding each."""
    return "; ".join(
        f"{thing_name(slot.thing)} {percent(slot.chance or 0)}{_good_against(view, slot)}"
        for place, slot in enumerate(view.stowed(hero.id))
        if slot.answers or place < _TOP_SLOTS
    )


def in_hand(hero: Hero) -> str:
    return listed([thing_name(each) for each in hero.hands]) or "nothing"


def pack_tops(view: View) -> Iterator[str]:
    """Yields everyone's hands and the top of their pack."""
    for hero in view.party:
        yield f"{hero.name} holds {in_hand(hero)}. To find: {_top(view, hero) or 'nothing'}."


def pack_top(view: View) -> Iterator[str]:
    """Yields the top of the acting hero's pack, and whatever is deeper or in hand that answers a foe."""
    if told := _top(view, view.mover):
        yield f"To find in the pack: {told}."
    yield from (
        f"In hand: {slot.thing.name}{_good_against(view, slot)}." for slot in tactics.held(view) if slot.answers
    )
