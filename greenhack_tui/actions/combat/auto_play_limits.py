"""What a suggested turn may do for the player: it spends nothing scarce, and leaves each risk for them to take."""

from greenhack_tui.actions.combat import moves
from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.steps import Blow, BounceChoice, ManeuverOffer, StripChoice, StunChoice
from greenhack_tui.referee.advance import prompt
from greenhack_tui.rules.combat import arms, attacks, mind_and_soul, movement, sidesteps
from greenhack_tui.rules.combat.danger import drop_chance
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.checks import boons
from greenhack_tui.table.options import Option
from greenhack_tui.table.table import Table


def _shot(table: Table, offer: Offer) -> Blow:
    assert offer.target
    return next(shot for shot, _ in arms.shots(table, actor(table).id, offer.target) if shot.item == offer.item)


def is_costly(table: Table, offer: Offer) -> bool:
    """Whether it would use up a spell, a thing, HP, or a boon that could go on a blow."""
    hero = actor(table)
    match offer.kind:
        case "cast" | "quaff" | "use" | "throw" | "oil":
            return True
        case "shoot":
            return attacks.is_third_shot(table, _shot(table, offer))
        case "examine" if offer.target:
            return bool(boons(table, mind_and_soul.examining(table, hero.id, offer.target)))
        case "negotiate" if offer.target:
            return bool(boons(table, mind_and_soul.negotiating(table, hero.id, offer.target)))
        case "draw" | "search-pack" | "light":
            item = hero.pack.find(offer.item)
            return item is not None and supplies.lights_itself(table, item)
    return False


def _move(table: Table, offer: Offer) -> moves.Move | None:
    match offer.kind:
        case "attack" | "revive" | "carry" if offer.target:
            return moves.approach(table, table.creature(offer.target).at)
        case "close" if offer.target:
            return moves.toward(table, movement.route_beside(table, table.creature(offer.target).at))
    return None


def is_risky(table: Table, offer: Offer) -> bool:
    """Whether it has a warning, might shoot a friend down, or makes a risky move.

    A move is risky if it crosses a hazard, draws a free attack, or takes the badly hurt into reach.
    """
    if offer.warning:
        return True
    if offer.kind == "shoot":
        return attacks.might_fell_a_friend(table, _shot(table, offer))
    hero, move = actor(table), _move(table, offer)
    if not move or not move.path:
        return False
    if not sidesteps.unsafe(table).isdisjoint(move.path):
        return True
    into_reach = any(table.level.layout.in_reach(move.path[-1], foe.at) for foe in table.foes)
    return bool(move.guards(table)) or (into_reach and hero.bloodied)


def routine_answer(table: Table, *, defends: bool) -> Option | None:
    """The answer to the waiting question, or None if it is the player's to give.

    With `defends`, a foe's offer of a maneuver is declined if its damage cannot put the hero down.
    """
    question, options = table.stack[-1], prompt(table).options
    by_id = {option.id: option for option in options}
    if isinstance(question, StunChoice | StripChoice):
        return options[0]
    if isinstance(question, BounceChoice):
        return by_id["stop"]
    if isinstance(question, ManeuverOffer) and defends and not drop_chance(table, question.hit):
        return by_id["damage"]
    return None
