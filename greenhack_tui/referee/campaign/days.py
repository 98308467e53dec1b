"""A campaign's dawns and nights."""

from greenhack_tui.events.camp import Slept
from greenhack_tui.events.harm import Sapped
from greenhack_tui.events.magic import Dawned
from greenhack_tui.events.travel import CampMade, DayBroke, Fasted, HoursSpent
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS, TURN_SECONDS, WATCH_SECONDS, Attribute, Situation
from greenhack_tui.referee import chores
from greenhack_tui.referee.campaign import creditor, shipping, towns, wilds
from greenhack_tui.rules import gear, hirelings, inventory, money, pacts, supplies
from greenhack_tui.rules.dungeon import rest
from greenhack_tui.rules.harm import LOWEST_STRENGTH, die, heal_fully
from greenhack_tui.rules.travel import hulls, land, sea, stores
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, disadvantage, passes, test
from greenhack_tui.table.table import Table

SLEEP = 8 * HOUR_SECONDS
STARVES_FROM = 3
"""Days."""
SHORT_REST = TURN_SECONDS


def reckon(table: Table) -> None:
    """Each dawn that has passed, wherever the party is."""
    while not table.state.ending and table.heroes and (day := table.state.debt.nights + 2) <= table.state.day:
        table.emit(DayBroke(day))
        table.emit(Dawned(), seen=False)
        pacts.at_dawn(table)
        hirelings.pay_wages(table)
        shipping.pay_crew(table)
        sea.shift_wind(table)
        if table.state.phase is Situation.TOWN:
            pacts.roll_discount(table)
        creditor.at_dawn(table, day)


def has_fresh_water(table: Table) -> bool:
    coast = table.state.coast
    return (
        coast.at in coast.world.downstream
        or land.ground(table, coast.at).fresh
        or bool(coast.here and not coast.here.site)
    )


def is_sheltered(table: Table) -> bool:
    return rest.has_bedding(table) or table.state.coast.ship_here is not None


def weather_the_day(table: Table) -> bool:
    """Whether a storm has set the ship sinking."""
    coast = table.state.coast
    if coast.at_sea and sea.is_stormy(table) and coast.journey.weathered < table.state.day:
        hulls.ride_out(table)
    return table.state.coast.battle is not None


def make_camp(table: Table) -> None:
    """Sees the day out and sleeps, unless something comes first. After that, the same night is taken up again."""
    state = table.state
    if not state.is_night and (weather_the_day(table) or wilds.keep_watch(table, night=False)):
        return
    if state.coast.journey.camped is None:
        table.emit(CampMade(max(state.clock, (state.day - 1) * DAY_SECONDS + WATCH_SECONDS)), seen=False)
        land.at_dusk(table)
    if pacts.is_lodged(table) or not wilds.keep_watch(table, night=True):
        _sleep(table)


def _sleep(table: Table) -> None:
    state = table.state
    until = max(state.day * DAY_SECONDS, state.clock + SLEEP)
    gear.mend_all(table)
    chores.rearm(table)
    chores.restore_layouts(table)
    if state.coast.town and money.can_pay(table, towns.inn_price(table)):
        money.pay(table, towns.inn_price(table) * COPPER_A_SILVER)
        table.emit(Slept(until, "inn"))
        for each in table.party:
            heal_fully(table, each.id)
        _fast(table, None)
        return
    for tag in (supplies.FOOD, supplies.WATER):
        stores.draw_on(table, tag, 1)
    if has_fresh_water(table):
        supplies.fill_skins(table)
    water = supplies.stock(table, supplies.WATER)
    lack = None if water or has_fresh_water(table) else "thirsty"
    disturbed = state.danger > (state.coast.journey.camped or 0)
    how = lack or ("broken" if disturbed else "camp" if is_sheltered(table) else "rough")
    _fast(table, rest.sleep(table, until, how, snares=not state.coast.at_sea))
    if water and not has_fresh_water(table) and table.state.holder(water[0][1].id):
        supplies.use(table, *water[0], supplies.WATER)


def _fast(table: Table, lack: str | None) -> None:
    """From the third day without food or water, everyone loses 1 Strength a day."""
    days = table.state.coast.journey.hungry + 1 if lack else 0
    if days != table.state.coast.journey.hungry:
        table.emit(Fasted(days, "starving" if days >= STARVES_FROM else ""))
    for each in table.party if days >= STARVES_FROM else ():
        table.emit(Sapped(each.id, "hunger"))
        if table.character(each.id).attribute(Attribute.STRENGTH) < LOWEST_STRENGTH:
            die(table, each.id, "of thirst" if lack == "thirsty" else "starved")


def foraging(table: Table) -> Check:
    """At sea it is fishing."""
    coast = table.state.coast
    also = [disadvantage("barren ground")] * land.ground(table, coast.at).barren
    why = "fish" if coast.at_sea else "scrounge"
    return best(test(table, each.id, Attribute.MIND, DEFAULT_DC, why, also=also) for each in table.party)


def forage(table: Table) -> None:
    """Half a day. On land it turns up water too."""
    table.emit(HoursSpent(WATCH_SECONDS // 2, "working"))
    if passes(table, foraging(table)):
        inventory.gain(table, inventory.make(table, rest.cheapest_ration(table)), "scrounged")
        if not table.state.coast.at_sea:
            supplies.fill_skins(table)


def halt(table: Table) -> None:
    """Ten minutes, to mend and to heal."""
    for tag in (supplies.FOOD, supplies.WATER):
        stores.draw_on(table, tag, 1)
    table.emit(HoursSpent(SHORT_REST, "halt"))
    rest.recover(table, watered=has_fresh_water(table))
    chores.rearm(table)
    chores.restore_layouts(table)
