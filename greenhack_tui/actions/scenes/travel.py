"""What a scene's effects on a journey are said to be, and what they are worth to the advice."""

from collections.abc import Iterator

from greenhack_tui.model.content.scenes import Bearings, Effects
from greenhack_tui.model.terms import HOUR_SECONDS, WATCH_SECONDS
from greenhack_tui.model.words import plural, the
from greenhack_tui.referee.campaign import rumours
from greenhack_tui.referee.scenes.travel import animal_lost, is_travelling, legs_gained
from greenhack_tui.rules.campaign import paths, stores
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.scenes import travel
from greenhack_tui.table.table import Table

AN_HOUR = 12
"""Silver: about what the debt asks for each hour of a day's march."""
_PRESSED, _DAYS_IN_HAND = 2, 3
"""Time counts for so much more with an instalment so near."""
_A_LAST_STORE, _A_SPARE_STORE, _ENOUGH = 60, 5, 2
_A_RUMOUR, _BEARINGS = 25, 100


def outcomes(table: Table, effects: Effects) -> Iterator[str]:
    if not table.state.campaign:
        return
    mounts = table.content.mounts
    for tag, amount in effects.stores.items():
        is_refill = tag == supplies.WATER and amount > 0
        yield "full skins" if is_refill else f"{tag} {amount:+} (you have {stores.provisions(table, tag)})"
    if effects.mount:
        yield f"gain {the(mounts[effects.mount].name.lower())}"
    if effects.unmount and (animal := animal_lost(table, effects.unmount)):
        yield f"lose {the(mounts[animal].name.lower())}"
    if effects.rumour and rumours.next_rumour(table):
        yield "word of a new place"
    if gained := len(legs_gained(table, effects.hexes)):
        yield f"{gained} {'hex' if gained == 1 else 'hexes'} gained"
    if effects.days and is_travelling(table):
        yield "camp until morning" if effects.days == 1 else f"camp for {plural(effects.days, 'night')}"
    if effects.bearings:
        yield "you are lost" if effects.bearings is Bearings.LOST else "you know where you are"


def _hours_gained(table: Table, effects: Effects) -> float:
    if not is_travelling(table):
        return 0
    coast, seconds = table.state.coast, 0
    at = coast.at
    for leg in legs_gained(table, effects.hexes):
        seconds, at = seconds + (paths.seconds(table, at, leg) or 0), leg.to
    if effects.days:
        seconds -= max(0, WATCH_SECONDS - coast.journey.marched) + (effects.days - 1) * WATCH_SECONDS
    return seconds / HOUR_SECONDS


def _worth_of_stores(table: Table, tag: str, amount: int) -> int:
    def worth(stock: int) -> int:
        return _A_LAST_STORE * min(stock, _ENOUGH) + _A_SPARE_STORE * stock

    have = stores.provisions(table, tag)
    if tag == supplies.WATER and amount > 0:
        amount = len(stores.empty_skins(table))
    return worth(max(0, have + amount)) - worth(have)


def silver_worth(table: Table, effects: Effects) -> float:
    """Returns what the effects are worth in silver. Time is dearer near an instalment, and stores when they are low."""
    if not table.state.campaign:
        return 0
    mounts = table.content.mounts
    worth = _hours_gained(table, effects) * AN_HOUR * (_PRESSED if travel.days_to_pay(table) <= _DAYS_IN_HAND else 1)
    worth += sum(_worth_of_stores(table, tag, amount) for tag, amount in effects.stores.items())
    if effects.mount:
        worth += mounts[effects.mount].price
    if effects.unmount and (animal := animal_lost(table, effects.unmount)):
        worth -= 2 * mounts[animal].price
    if effects.rumour and rumours.next_rumour(table):
        worth += _A_RUMOUR
    if effects.bearings:
        worth += -_BEARINGS if effects.bearings is Bearings.LOST else _BEARINGS
    return worth
