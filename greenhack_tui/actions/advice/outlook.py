"""Judgements of the party's position that the advice for several situations shares."""

from greenhack_tui.actions.cost import Danger
from greenhack_tui.actions.encounters import meeting
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import Band
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.camp import shop
from greenhack_tui.rules.dungeon.light import spare_lights
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.scenes import goals
from greenhack_tui.table.table import Table

_FIT = 0.8
"""The share of the heroes' HP."""
_WORTH_A_FIGHT = 15 * COPPER_A_SILVER
"""The least hoard that a fight is advised for."""


def is_deadly(table: Table, band: Band) -> bool:
    return meeting.danger(table, band) is Danger.DEADLY


def needs_silver(table: Table) -> bool:
    """Whether the party is in a generated delve, and short of its debt."""
    return not (table.state.campaign or table.state.site.drawn or is_rich(table))


def is_worth_raiding(table: Table, band: Band) -> bool:
    """Whether a party that needs silver has seen this band's hoard, and can expect to win a fight for it."""
    state, room = table.state, table.level.room(band.lair)
    if state.march.homeward or not (room and band.mood and needs_silver(table)):
        return False
    hoard = sum(each.item.worth for each in table.level.floor if each.at in room.squares and not each.hidden)
    return hoard >= _WORTH_A_FIGHT and not is_deadly(table, band)


def gains_nothing_by_a_night(table: Table) -> bool:
    """Whether a delve's party is still short, and about as fit and as well lit as a night would make it."""
    if table.state.campaign or wins_at_home(table):
        return False
    heroes = table.heroes
    return sum(each.hp for each in heroes) >= _FIT * sum(each.max_hp for each in heroes) and bool(spare_lights(table))


def is_rich(table: Table) -> bool:
    """Whether the party carries enough to pay a debt that is still owed."""
    if not table.content.has_debt or table.state.site.drawn:
        return False
    means = money.wealth(table) if table.state.campaign else shop.means(table)
    enough = means >= boasting.payoff(table) * COPPER_A_SILVER
    return enough and not table.state.debt.cleared


def wins_at_home(table: Table) -> bool:
    """Whether the party has what it came for: the silver for its debt, or what its goal needs."""
    return is_rich(table) or goals.is_won_at_the_surface(table)


def should_press_on(table: Table) -> bool:
    """Whether a deadly lair that bars the way is better faced than left for another day."""
    return is_last_chance(table) or gains_nothing_by_a_night(table)


def is_last_chance(table: Table) -> bool:
    """Whether going home now would lose a delve."""
    state = table.state
    return not state.campaign and state.day >= state.debt.last_day and not wins_at_home(table)
