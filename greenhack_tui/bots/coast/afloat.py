"""What a bot does about whatever it sights on the water, and in a naval battle."""

from collections.abc import Iterator
from random import Random

from greenhack_tui.actions.cost import Danger
from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.coast.temper import Temper
from greenhack_tui.bots.estimates import coast_of, health
from greenhack_tui.bots.picking import likely, matching
from greenhack_tui.game import Game
from greenhack_tui.model.content.travel import Deal


def sighting(game: Game, temper: Temper) -> Iterator[Offer]:
    first, afloat = next(game.suggestions()), coast_of(game).afloat
    assert afloat
    fights = game.legal("engage")
    if fights and (first.kind == "engage" or temper.piratical) and health(game.view) > 0.8:
        yield from (each for each in fights if each.cost.danger is not Danger.DEADLY or temper.piratical)
    yield from game.legal("hail")
    yield from (
        each for each in game.legal("deal") if each.variant not in (Deal.MARKET, Deal.HANDS) and each.likelihood > 0.3
    )
    if health(game.view) > 0.8:
        yield from game.legal("land")
    yield from game.legal("sail-on")
    yield from likely(game, 0.55, "evade", "tribute")
    yield from game.legal("evade", "tribute")


def battle(game: Game, temper: Temper, random: Random) -> Iterator[Offer]:
    afloat = coast_of(game).afloat
    assert afloat
    yield from game.legal("save", "douse")
    if temper.piratical:
        if random.random() < 0.3:
            yield from matching(game, "helm", "ram")
        yield from game.legal("board", "loose")
        yield from matching(game, "helm", "close")
    if afloat.theirs and not afloat.theirs.kind:
        yield from matching(game, "helm", "beach")
    if afloat.range == "alongside" and any(each.cost.danger is Danger.DEADLY for each in game.offers("board")):
        yield from game.legal("strike")
    yield from game.suggestions()
