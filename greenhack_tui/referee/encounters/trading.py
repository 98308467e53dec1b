"""Business underground: trading, wagers and hiring."""

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import MonsterLeft, Tried, WareSold
from greenhack_tui.events.inventory import ItemSold
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings, parley
from greenhack_tui.referee.encounters.meetings import band_met, speaker
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.checks import Check, best, passes, test
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table

MARKUP, STAKE, MOST_SALES = 2, 10, 2
EVEN_ROLL = 4


def _open(table: Table) -> None:
    """Opens trade with the band. All of it together takes one measure of their patience."""
    if "trade" not in band_met(table).tried:
        parley.begin(table, "trade")


def asking(table: Table, kind: str) -> int:
    return table.content.items[kind].price * MARKUP


def buy(table: Table, kind: str) -> None:
    _open(table)
    money.hand_over(table, asking(table, kind) * COPPER_A_SILVER)
    table.emit(WareSold(band_met(table).id, kind))
    hands_and_pack.gain(table, hands_and_pack.make(table, kind), "bought")


def bid(item: Item) -> int:
    """The silver that a band offers for an item: three quarters of its worth."""
    return item.worth * 3 // 4 // COPPER_A_SILVER


def sell(table: Table, who: CreatureId, item: Item) -> None:
    """Sells an item to the band. A third of the coins are bad, unless someone notices."""
    _open(table)
    table.emit(Tried(band_met(table).id, "sold", quiet=True))
    honest = anyone_has(table, Perk.TRUTH) or passes(table, parley.wariness(table))
    silver = bid(item) if honest else bid(item) * 2 // 3
    table.emit(Noted("good-coin" if honest else "bad-coin"))
    table.emit(ItemSold(who, item, silver * COPPER_A_SILVER))
    money.receive(table, silver)


def playing(table: Table) -> Check:
    species = speaker(table)
    return best(test(table, each.id, Attribute.MIND, species.stat(species.presence), "wager") for each in table.party)


def wager(table: Table, *, of_wits: bool) -> None:
    parley.begin(table, "wager")
    won = passes(table, playing(table)) if of_wits else table.roll_for(D6, EVEN_ROLL, "wager", table.leader.id)
    if won:
        money.receive(table, STAKE)
    else:
        money.hand_over(table, STAKE * COPPER_A_SILVER)


def hire(table: Table) -> None:
    """Their leader joins the party, and the rest go their way."""
    species, recruit = speaker(table), table.foes[0].id
    hirelings.hire(table, species.hires_as, species.language)
    if len(table.foes) > 1:
        table.emit(MonsterLeft(recruit), seen=False)
    meetings.part(table, "hired")
    placing.gather(table, table.leader.at)
