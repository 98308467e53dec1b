"""The party's standing orders, its hirelings and its name with the factions."""

from functools import partial

from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.popups import Menu, offered


def party_menu(flow: ScreenFlow, cursor: int = 0) -> None:
    """Opens the standing orders. The menu stays open, since orders are changed several at a time."""
    assert flow.game

    def take(offer: Offer) -> None:
        if flow.choose(offer):
            party_menu(flow, menu.chooser.cursor)

    offers = flow.game.legal("order", "lead", "dismiss")
    if not offers:
        flow.notice = "This is no time to give orders."
        return
    standing = ", ".join(f"{name} {score:+}" for name, score in flow.game.view.standing.items())
    text = f"Added to reactions: {standing}." if standing else "No faction has an opinion of you yet."
    order = ", ".join(f"{place} {hero.name}" for place, hero in enumerate(flow.game.view.party, 1))
    text = f"Marching order: {order}. {text}"
    menu = Menu(
        flow, "Standing orders", [evolve(offered(flow, offer), run=partial(take, offer)) for offer in offers], text
    )
    menu.chooser.cursor = cursor
    flow.push(menu)
