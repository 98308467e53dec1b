"""What a bot buys, sells and hires in a town, by how much silver it can spare."""

from collections import Counter
from collections.abc import Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.coast.temper import Temper
from greenhack_tui.bots.estimates import coast_of
from greenhack_tui.bots.picking import matching
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Gait
from greenhack_tui.model.items import Wear
from greenhack_tui.model.terms import CreatureId

_FLOAT = 120
"""Silver that it keeps in hand."""


def spare_silver(game: Game) -> int:
    """Returns the silver that it has over and above a payment that is near, or in the last act, all it owes."""
    view, payments, afoot = game.view, coast_of(game).bond.instalments, coast_of(game).afoot
    if afoot and afoot.place:
        return view.wealth - _FLOAT - view.payoff
    return view.wealth - _FLOAT - sum(each.silver for each in payments[:2] if each.day <= view.day + 6)


def arm(game: Game) -> Iterator[Offer]:
    """Yields trades for medium armor all round, and for room in the packs."""
    for hero in game.view.heroes:
        yield from _armor(game, hero.id)
        yield from _sell_clutter(game, hero.id, hero.free_slots)


def _armor(game: Game, who: CreatureId) -> Iterator[Offer]:
    view = game.view
    things = {slot.thing.kind: slot for slot in view.sheet(who).slots}
    better, worse = things.get("medium-armor"), things.get("light-armor")
    finer = any(slot.place == "worn" and kind in game.content.fine_arms for kind, slot in things.items())
    if better and finer:
        yield from matching(game, "sell", who=who, item=better.thing.id)
    elif better and better.place != "worn":
        yield from (each for each in matching(game, "wear", who=who, item=better.thing.id) if not each.warning)
    if better and worse and worse.place != "worn":
        yield from matching(game, "sell", who=who, item=worse.thing.id)
    armored = any(game.content.items[kind].armor > 1 for kind in things) or finer
    if not armored and spare_silver(game) > 150 and view.renown(who).god != "nature":
        yield from matching(game, "buy", who=who, content="medium-armor")


def _sell_clutter(game: Game, who: CreatureId, free_slots: int) -> Iterator[Offer]:
    """Yields the sale of one of each kind of thing that is ruined, and of tomes and brews in a crowded pack."""
    for slot in {slot.thing.kind: slot for slot in game.view.sheet(who).slots}.values():
        stuff = game.content.items[slot.thing.kind]
        is_in_the_way = slot.place == "pack" and free_slots < 3 and (stuff.spell or stuff.brew)
        if slot.thing.state == Wear.RUINED or is_in_the_way:
            yield from matching(game, "sell", who=who, item=slot.thing.id)


def hire(game: Game, temper: Temper) -> Iterator[Offer]:
    view, spare = game.view, spare_silver(game)
    hired = Counter(each.trade_id for each in view.party if each.trade)
    affordable = 1 + sum(spare > silver for silver in (100, 300, 900))
    for trade, number in Counter(temper.hires[:affordable]).items():
        if hired[trade] < number and view.wealth > 5:
            yield from matching(game, "hire", content=trade)


def buy_mounts(game: Game, temper: Temper) -> Iterator[Offer]:
    coast, spare = coast_of(game), spare_silver(game)
    if spare > 40 and "mule" not in coast.mount_ids:
        yield from matching(game, "mount", "buy", content="mule")
    if temper.drives and spare > 100 and "wagon" not in coast.mount_ids:
        yield from matching(game, "mount", "buy", content="wagon")
    elif spare > 150 and coast.gait is Gait.FOOT and len(coast.mount_ids) < 7:
        yield from matching(game, "mount", "buy-all", content="riding-horse")
        yield from matching(game, "mount", "buy", content="riding-horse")


def buy_a_ship(game: Game) -> Iterator[Offer]:
    coast, spare = coast_of(game), spare_silver(game)
    overseas = [place for place in coast.places if place.overseas and place.lead]
    if not coast.ship and (spare > 400 or (overseas and spare > 150)):
        yield from matching(game, "ship", "buy", content="boat")
    if coast.ship and coast.ship.kind == "boat" and spare > 3400:
        yield from matching(game, "ship", "buy", content="karvi")
    if coast.ship and coast.ship.hd > 2 and not coast.ship.navigator:
        yield from matching(game, "crew", "navigator")


def buy_comforts(game: Game, temper: Temper) -> Iterator[Offer]:
    coast, spare = coast_of(game), spare_silver(game)
    yield from matching(game, "live", content=temper.lives if spare > 600 else "meager")
    if spare > 900 and not coast.retainers:
        yield from matching(game, "retain", content=temper.retains)
    if temper.drives and spare > 60 and "goat" not in coast.mount_ids:
        yield from matching(game, "mount", "buy", content="goat")
    if spare > 200:
        yield from game.legal("cleanse")
    if spare > 800:
        yield from game.legal("offering")
