"""Which halls, rooms, refits and fine arms a bot buys, and who is given the arms."""

from collections.abc import Iterator

from greenhack_tui.actions.advice.purchases import improvement
from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.estimates import coast_of
from greenhack_tui.game import Game
from greenhack_tui.model.content.purchases import Purchase, Work
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.views.coast import Coast

_BUDGET = 1800
"""The most silver that it spends on all that earns nothing."""
_SETTLES_BY = 40
"""The last day on which it buys a hall."""


def _gain(game: Game, who: CreatureId, item: str) -> float:
    """Returns the improvement that an item would be for a hero, or -1 if it is of no use to them."""
    new = game.content.items[item]
    gain = improvement(new, [game.content.items[slot.thing.kind] for slot in game.view.sheet(who).slots])
    is_shunned = game.view.renown(who).god == "nature" and "metal" in new.tags
    return -1 if gain is None or is_shunned else gain


def _suits(game: Game, coast: Coast, bought: Purchase, *, piratical: bool) -> bool:
    if bought.work is Work.HALL:
        return game.view.day <= _SETTLES_BY and coast.here is not None and not coast.here.overseas
    if bought.work is Work.ARMS:
        return any(_gain(game, hero.id, bought.item) > 0 for hero in game.view.heroes)
    if refit := bought.refit:
        return bool(refit.ram or refit.artillery) if piratical else refit.steady > 0
    days_left = coast.bond.instalments[-1].day - game.view.day - bought.days
    return bought.income * days_left > bought.price if bought.income else bool(bought.scene or bought.mends)


def suitable(game: Game, spare: int, *, piratical: bool) -> Iterator[Offer]:
    """Yields what is waiting for it, and then what suits it and leaves the next instalment in hand.

    `spare` is the silver that it has no other use for.
    """
    coast, kinds = coast_of(game), game.content.purchases
    yield from sorted(game.legal("collect"), key=lambda each: -_gain(game, each.who or "", kinds[each.content].item))
    yield from game.legal("room")
    if spare <= 0 or not coast.bond.instalments:
        return
    budget = _BUDGET - sum(kinds[key].price for key in coast.bought if not kinds[key].income)
    for offer in game.legal("commission", "build", "refit"):
        bought = kinds[offer.content]
        safe = not offer.warning and bought.price <= spare and (bought.income or bought.price <= budget)
        if safe and _suits(game, coast, bought, piratical=piratical):
            yield offer
