"""Choosing a spell or a brew."""

from functools import partial
from itertools import groupby

from greenhack_tui.actions import registry
from greenhack_tui.actions.kind import Group
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.screens.aiming import AimScreen
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.popups import Menu, offered
from greenhack_tui.tui.widgets.map import MapView


def magic_menu(flow: ScreenFlow, map_view: MapView, target: str | None) -> None:
    """Opens a menu with a row for each spell and brew. In a fight, those in the pack can be searched for from it."""
    assert flow.game
    game, view, choices = flow.game, flow.game.view, []
    if view.question:
        flow.notice = "There is a question to answer first."
        return
    offers = [offer for kind in registry.in_group(Group.MAGIC) for offer in game.offers(kind)]
    for _, group in groupby(offers, key=lambda offer: (offer.kind, offer.who, offer.item, offer.content)):
        aims = sorted(group, key=lambda offer: offer.target != target)
        choice = offered(flow, aims[0])
        if choice.refusal:
            choice = evolve(choice, refusal=f"{choice.refusal} {choice.detail}")
        elif view.foes or len(aims) > 1:
            label = aims[0].untargeted_label or aims[0].label
            choice = evolve(choice, label=label, run=partial(flow.push, AimScreen(flow, map_view, aims)))
        choices.append(choice)
    if view.round and view.round.actor:
        choices += _in_the_pack(flow, view.round.actor)
    if choices:
        flow.push(Menu(flow, "Magic", sorted(choices, key=lambda each: bool(each.refusal))))
    elif view.round:
        flow.notice = "This hero has no magic for a fight."
    else:
        flow.notice = "No hero has a tome, potion or innate spell."


def _in_the_pack(flow: ScreenFlow, who: str) -> list[Choice]:
    """The ways for a hero to get in hand a tome or a brew that is of use in a fight."""
    assert flow.game
    game, choices = flow.game, []
    things = {slot.thing.id: slot.thing for slot in game.view.sheet(who).slots}
    for offer in (*game.legal("draw"), *game.legal("search-pack")):
        thing = things[offer.item or ""]
        kind = game.content.items[thing.kind]
        magic = game.content.spells.get(kind.spell) or game.content.brews.get(kind.brew)
        if magic and Situation.FIGHT in magic.when and not thing.state:
            choices.append(evolve(offered(flow, offer), detail=f"{magic.text} {offer.detail}"))
    return choices
