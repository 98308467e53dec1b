"""What the party can tell about a square."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.game import Game
from greenhack_tui.model.content import Tone
from greenhack_tui.model.grid import Square
from greenhack_tui.model.words import capitalized, listed
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.things import thing_name
from greenhack_tui.views.view import View


def _foe(view: View, foe: Foe, *, with_odds: bool) -> Iterator[tuple[str, Tone]]:
    if not foe.known:
        yield f"{capitalized(foe.name)}. {foe.text}", Tone.PLAIN
        return
    facts = [f"{foe.hd} Hit Dice" if foe.hd > 1 else "1 Hit Die", foe.health, *foe.states]
    if not foe.seen:
        facts.append("unseen")
    yield " ".join([f"{capitalized(foe.name)}: {', '.join(facts)}. {foe.text}", *view.remarks(foe.id)]), Tone.PLAIN
    subject, them, their = (capitalized(foe.name), "them", "their") if foe.is_a_person else ("It", "it", "its")
    if foe.telegraph:
        yield tactics.warning(foe), Tone.BAD
    elif intent := tactics.intent(view, foe):
        yield f"{subject} {intent}, {'next Round' if foe.acted else 'this Round'}.", Tone.BAD
    if with_odds:
        odds = ", ".join(f"{name} {percent(chance)}" for name, chance in view.menace(foe.id).items())
        yield f"One turn of {their} attacks would down: {odds}.", Tone.BAD
    yield foe.stats or f"Size {them} up, or Examine {them} in a fight, to learn {their} ways.", Tone.NOTE


def _answers(game: Game, foe: Foe) -> Iterator[tuple[str, Tone]]:
    """Yields what the party carries that answers the foe."""
    carried = [
        f"{hero.name}'s {slot.thing.name.lower()}"
        for hero in game.view.party
        for slot in (*game.view.held(hero.id), *game.view.stowed(hero.id))
        if foe.known and foe.id in slot.answers
    ]
    if carried:
        yield f"Good against {'them' if foe.is_a_person else 'it'}: {listed(list(dict.fromkeys(carried)))}.", Tone.GOOD


def describe(game: Game, square: Square, *, with_odds: bool = True) -> Iterator[tuple[str, Tone]]:
    """Yields paragraphs on who and what is on a square, each with its tone."""
    view = game.view
    conditions = {kind.name: kind.text for kind in game.content.conditions.values()}
    states: list[str] = []
    for marker in tactics.marks(view).get(square, ()):
        if marker.at != square:
            yield f"Marked. {tactics.warning(marker)}", Tone.BAD
    for hero in (each for each in view.party if each.at == square):
        holding = ", ".join(thing_name(thing) for thing in hero.hands) or "nothing"
        trade = f", {hero.trade.lower()}" if hero.trade else ""
        yield f"{hero.name}{trade}: {hero.health}. In hand: {holding}.", Tone.PLAIN
        states += [*hero.conditions, *hero.boons]
    for foe in (each for each in view.foes if each.at == square):
        yield from _foe(view, foe, with_odds=with_odds)
        yield from _answers(game, foe)
        states += foe.states
    yield from ((f"{name.capitalize()}: {conditions[name]}", Tone.QUIET) for name in states if name in conditions)
    for thing in (each.thing for each in view.left_behind if (each.depth, each.at) == (view.depth, square)):
        value = f", {thing.value} s" if thing.value else ""
        yield f"{thing_name(thing)}{value}. {thing.text}", Tone.LOOT
    yield view.describe(square), Tone.QUIET
