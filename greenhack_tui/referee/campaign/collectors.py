"""The creditor's people, when they have found a party that is behind."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from greenhack_tui.events.inventory import ItemSold
from greenhack_tui.events.towns import CollectorsCame
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.steps import Collectors
from greenhack_tui.model.terms import Attribute, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.campaign import creditor, markets, outdoor_maps, wilds
from greenhack_tui.referee.combat import fights
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, passes, test, worst
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

RESPITE = 6
"""Days before they are sent again."""
_GOODS_AT = 0.75
_TALK_DC = 12


def come(table: Table) -> bool:
    """Brings on the collectors who are hunting the party, on any land but a free port's. Whether they came."""
    coast, debt = table.state.coast, table.state.debt
    out_of_reach = coast.at_sea or coast.journey.lost or (coast.town and not creditor.has_factor(table))
    if not debt.hunted or out_of_reach or not creditor.arrears(table):
        return False
    table.emit(CollectorsCame(debt.creditor, table.state.day + RESPITE))
    table.push(Collectors(table.leader.id))
    return True


def _band(table: Table) -> tuple[str, ...]:
    bands = table.content.campaign.collectors
    return bands[min(len(bands), table.state.debt.calls) - 1]


def _fight(table: Table) -> None:
    coast = table.state.coast
    level = outdoor_maps.open_ground(table, coast.world.terrain[coast.at])
    band, members = outdoor_maps.scatterer_for(table, level).muster.band(_band(table), None)
    # They come for what the party has, and bring nothing of their own.
    band = evolve(band, mood=Mood.HOSTILE, alert=True, heard=True, faction="", wares=(), tried=(creditor.COLLECTORS,))
    wilds.fall_in_with(table, level, band, [evolve(each, carries=()) for each in members])
    if table.state.meeting:
        table.stack.clear()
        fights.open_fight(table)


def _distrain(table: Table) -> None:
    """Seizes coins, and then treasure, until the arrears are met or there is nothing left."""
    for item in sorted(markets.treasure(table), key=lambda item: item.worth):
        if not money.can_pay(table, creditor.arrears(table)):
            table.emit(ItemSold(None, item, price := int(item.worth * _GOODS_AT)), seen=False)
            money.trade(table, price)
    if silver := min(creditor.arrears(table), money.funds(table) // COPPER_A_SILVER):
        delve_days.pay_debt(table, silver)


def prompt(table: Table, question: Collectors) -> Prompt:
    short, silver = creditor.arrears(table), money.funds(table) // COPPER_A_SILVER
    means = silver + int(sum(item.worth for item in markets.treasure(table)) * _GOODS_AT) // COPPER_A_SILVER
    dc = _TALK_DC + table.state.debt.calls - 1
    talk = best(test(table, each.id, Attribute.SOUL, dc, "stall", tags=["lie"]) for each in table.heroes)
    race = worst(test(table, each.id, Attribute.AGILITY, DEFAULT_DC, "outrun") for each in table.heroes)

    def unless(check: Check, otherwise: Callable[[Table], None]) -> Callable[[], None]:
        return lambda: None if passes(table, check) else otherwise(table)

    takes = f"{min(short, means)} s comes off the debt. Treasure goes at three quarters of its worth."
    options = [
        Option(
            "pay",
            "Pay the arrears" if means >= short else "Give them all you have",
            partial(_distrain, table),
            detail=takes,
        ),
        Option(
            "stall",
            "Talk them into waiting",
            unless(talk, _distrain),
            talk.chance,
            f"{table.name(talk.who)}, SOUL {talk}. Fail, and they take what they can.",
        ),
        Option(
            "run",
            "Run for it",
            unless(race, _fight),
            race.chance,
            f"The slowest rolls, {race}. Fail, and it is a fight.",
        ),
        Option(
            "fight",
            "Fight",
            partial(_fight, table),
            detail="Win, and more come next time. Lose, and half of what they take is credited.",
        ),
    ]
    if silver < short and means:
        options.insert(0, options.pop(1))
    names = Counter(table.content.monsters[kind].name for kind in _band(table))
    band = ", ".join(f"{name} x{count}" if count > 1 else name for name, count in names.items())
    return Prompt(f"Collectors want {short} s: {band}.", tuple(options))
