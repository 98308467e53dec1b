"""The creditor's people, when they have found a party that is behind. What is said to them is a scene."""

from greenhack_tui.events.inventory import ItemSold
from greenhack_tui.events.scenes import SceneBegan
from greenhack_tui.events.towns import CollectorsCame
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.steps import EnterStep
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import creditor, outdoor_maps, wilds
from greenhack_tui.referee.combat import fights
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.campaign.arrears import GOODS_AT, arrears, collectors_sent
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.table import Table

RESPITE = 6
"""Days before they are sent again."""
SCENE = "collectors"


def come(table: Table) -> bool:
    """Brings on the collectors who are hunting the party, on any land but a free port's. Whether they came."""
    coast, debt = table.state.coast, table.state.debt
    out_of_reach = coast.at_sea or coast.journey.lost or (coast.town and not creditor.has_factor(table))
    if not debt.hunted or out_of_reach or not arrears(table):
        return False
    table.emit(CollectorsCame(debt.creditor, table.state.day + RESPITE))
    table.emit(SceneBegan(SCENE, table.content.scenes[SCENE].name))
    table.push(EnterStep(Playing(SCENE, START)))
    return True


def attack(table: Table) -> None:
    """Starts a fight with them in the open, in place of whatever was waiting."""
    coast = table.state.coast
    level = outdoor_maps.open_ground(table, coast.world.terrain[coast.at])
    sent, members = outdoor_maps.scatterer_for(table, level).muster.band(collectors_sent(table), None)
    # They come for what the party has, and bring nothing of their own.
    sent = evolve(sent, mood=Mood.HOSTILE, alert=True, heard=True, faction="", wares=(), tried=(creditor.COLLECTORS,))
    wilds.fall_in_with(table, level, sent, [evolve(each, carries=()) for each in members])
    if table.state.meeting:
        table.stack.clear()
        fights.open_fight(table)


def seize(table: Table) -> None:
    """Seizes coins, and then treasure, until the arrears are met or there is nothing left."""
    if not arrears(table):
        return
    for item in sorted(stores.treasure(table), key=lambda item: item.worth):
        if not money.can_pay(table, arrears(table)):
            table.emit(ItemSold(None, item, price := int(item.worth * GOODS_AT)), seen=False)
            money.trade(table, price)
    if silver := min(arrears(table), money.funds_in_silver(table)):
        money.pay_debt(table, silver)
