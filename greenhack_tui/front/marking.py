"""A menu in which several things are marked, one at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front
from greenhack_tui.front.worth import carried, price_of
from greenhack_tui.model.terms import ItemId
from greenhack_tui.model.words import plural
from greenhack_tui.views.things import thing_name
from greenhack_tui.views.view import View


def mark_things(
    front: Front, view: View, done: Callable[[list[ItemId]], object], marked: Sequence[ItemId] = ()
) -> None:
    """Opens the menu, and opens it again after each mark until the player is done. Rows keep their numbers."""
    owned = [(hero.name, thing) for hero, thing in carried(view)] + [("Floor", thing) for thing in view.floor]
    refusal = None if marked else "Nothing is marked."
    choices = [Choice(f"Done, with {plural(len(marked), 'thing')}", partial(done, list(marked)), refusal=refusal)]
    for owner, thing in owned:
        is_marked = thing.id in marked
        after = [id for id in marked if id != thing.id] if is_marked else [*marked, thing.id]
        label = f"{owner}: {thing_name(thing)}{', marked' if is_marked else ''}"
        choices.append(Choice(label, partial(mark_things, front, view, done, after), detail=price_of(thing)))
    front.menu("Mark which things?", choices)
