"""The portable laboratory."""

from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.magic import SpentForTheDay
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.table.checks import CRIT, DEFAULT_DC, Check, attempt, best, test
from greenhack_tui.table.table import Table

INGREDIENTS = 10
"""Silver."""
_BREWED = "brewed"


def has_laboratory(table: Table) -> bool:
    return bool(supplies.stock(table, "assay"))


def recipes(table: Table) -> list[str]:
    return [key for key, kind in table.content.items.items() if "brewable" in kind.tags]


def check(table: Table) -> Check:
    return best(test(table, each.id, Attribute.MIND, DEFAULT_DC, "brew", tags=["lore"]) for each in table.party)


def why_not(table: Table) -> str | None:
    if any(_BREWED in each.spent for each in table.party):
        return "There is time for only one batch a night."
    if not supplies.stock(table, "vessel"):
        return "That takes a bottle."
    return None if money.can_pay(table, INGREDIENTS) else f"The ingredients cost {INGREDIENTS} s."


def brew(table: Table, kind: str) -> None:
    """Tries to brew a potion. A failure keeps the bottle. A natural 20 makes two."""
    money.pay(table, INGREDIENTS * COPPER_A_SILVER)
    rolled = attempt(table, check(table))
    # The heroes keep count, since the brewer may be a hireling who is then let go.
    for hero in table.heroes:
        table.emit(SpentForTheDay(hero.id, _BREWED), seen=False)
    if rolled.success:
        table.emit(ItemUsedUp(*supplies.stock(table, "vessel")[0], "filled"))
        for _ in range(1 + (rolled.natural == CRIT)):
            hands_and_pack.gain(table, hands_and_pack.make(table, kind), "brewed")
