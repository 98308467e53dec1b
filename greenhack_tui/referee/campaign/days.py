"""A campaign's dawns and nights."""

from collections.abc import Callable

from greenhack_tui.events.camp import Slept
from greenhack_tui.events.magic import Dawned
from greenhack_tui.events.travel import CampMade, DayBroke, HoursSpent
from greenhack_tui.model.dice import D6
from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS, TURN_SECONDS, WATCH_SECONDS, Attribute, Situation
from greenhack_tui.referee.campaign import charting, creditor, lifestyles, shipping, shipwreck, towns, wilds
from greenhack_tui.referee.inventory import rearming, repacking
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.campaign import horses, hulls, land, sea, stores
from greenhack_tui.rules.dungeon import rest
from greenhack_tui.rules.harm import heal, heal_fully
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, disadvantage, passes, test
from greenhack_tui.table.table import Table

SLEEP = 8 * HOUR_SECONDS
ORIENTING_DC = 15
SHORT_REST = TURN_SECONDS
HALF_A_DAY = WATCH_SECONDS // 2


def reckon(table: Table) -> None:
    """Applies each dawn that has passed, wherever the party is."""
    while not table.state.ending and table.heroes and (day := table.state.debt.nights + 2) <= table.state.day:
        table.emit(DayBroke(day))
        table.emit(Dawned(), seen=False)
        pacts.at_dawn(table)
        hirelings.pay_wages(table)
        lifestyles.at_dawn(table)
        shipping.pay_crew(table)
        sea.shift_wind(table)
        if table.state.phase is Situation.TOWN:
            pacts.roll_discount(table)
        creditor.at_dawn(table, day)


def has_fresh_water(table: Table, at: Hex | None = None) -> bool:
    """Whether there is fresh water in that hex, or by default in the party's."""
    world, at = table.state.coast.world, at or table.state.coast.at
    place = world.place_at.get(at)
    return at in world.downstream or land.ground(table, at).fresh or bool(place and not place.site)


def draw_water(table: Table) -> None:
    if has_fresh_water(table):
        stores.fill_skins(table)


def is_sheltered(table: Table) -> bool:
    bedded = stores.provisions(table, "tent") or stores.provisions(table, "bedding") >= len(table.heroes)
    pitched = (bedded or table.state.coast.ship_here) and not lifestyles.has_evening_work(table)
    return bool(pitched) or pacts.is_lodged(table)


def is_disturbed(table: Table) -> bool:
    """Whether there has been a fight since tonight's camp was made."""
    camped = table.state.coast.journey.camped
    return camped is not None and table.state.danger > camped


def waking(clock: int) -> int:
    """The time at which those who lie down then will wake."""
    return max((clock // DAY_SECONDS + 1) * DAY_SECONDS, clock + SLEEP)


def weather_the_day(table: Table) -> bool:
    """Rolls for today's storm, if the party is at sea in one. Whether it has sunk the ship."""
    coast = table.state.coast
    if coast.at_sea and sea.is_stormy(table) and coast.journey.weathered < table.state.day and hulls.ride_out(table):
        shipwreck.founder(table)
        return True
    return False


def _face_the_day(table: Table) -> bool:
    """Makes today's storm and encounter rolls, unless they are made already. Returns whether anything came of them."""
    return weather_the_day(table) or wilds.keep_watch(table, night=False)


def work(table: Table, job: Callable[[], None]) -> None:
    """Spends half a day on work. Any encounter comes before it is begun."""
    if not _face_the_day(table):
        table.emit(HoursSpent(HALF_A_DAY, "working"))
        job()


def make_camp(table: Table) -> None:
    """Sees the day out and sleeps, unless something comes first. After that, the same night is taken up again."""
    state = table.state
    if not state.is_night and _face_the_day(table):
        return
    if state.coast.journey.camped is None:
        dusk = (state.day - 1) * DAY_SECONDS + WATCH_SECONDS
        table.emit(CampMade(max(state.clock, state.danger, dusk)), seen=False)
        land.at_dusk(table)
        lifestyles.spend_the_evening(table)
    if pacts.is_lodged(table) or not wilds.keep_watch(table, night=True):
        _sleep(table)


def stay(table: Table, nights: int) -> None:
    """Camps for so many nights, eating and drinking as usual, with no roll for encounters or storms."""
    for _ in range(nights):
        if table.heroes and not table.state.ending:
            land.at_dusk(table)
            _sleep(table)
            reckon(table)


def _unpack(table: Table) -> None:
    draw_water(table)
    stores.draw_on(table, supplies.FOOD, 1)
    if not has_fresh_water(table):
        stores.draw_on(table, supplies.WATER, 1)


def _sleep(table: Table) -> None:
    state = table.state
    until = waking(state.clock)
    rearming.rearm(table)
    repacking.restore_layouts(table)
    if state.coast.town and money.can_pay(table, towns.inn_price(table)):
        kept = lifestyles.tonight(table)
        money.pay(table, towns.inn_price(table) * COPPER_A_SILVER)
        table.emit(Slept(until, "inn"))
        for each in table.party:
            if table.content.lifestyles[kept].mends:
                heal_fully(table, each.id)
            elif each.hp < each.max_hp:
                heal(table, each.id, table.roll(D6, "recovery", each.id))
        land.fast(table, None)
        lifestyles.wake(table, kept)
        return
    _unpack(table)
    water = supplies.stock(table, supplies.WATER)
    lack = None if water or has_fresh_water(table) else "thirsty"
    how = lack or ("broken" if is_disturbed(table) else "camp" if is_sheltered(table) else "rough")
    land.fast(table, rest.sleep(table, until, how, snares=not state.coast.at_sea))
    if water and not has_fresh_water(table) and water[0][0] in table.state.order:
        supplies.use(table, *water[0], supplies.WATER)
    lifestyles.wake(table)
    if table.heroes and not (state.coast.at_sea or state.coast.town):
        horses.break_camp(table)


def foraging(table: Table) -> Check:
    """The Test to forage, or at sea to fish."""
    coast = table.state.coast
    also = [disadvantage("barren ground")] if land.ground(table, coast.at).barren else []
    why = "fish" if coast.at_sea else "scrounge"
    return best(test(table, each.id, Attribute.MIND, DEFAULT_DC, why, also=also) for each in table.party)


def orienting(table: Table) -> Check:
    return best(test(table, each.id, Attribute.MIND, ORIENTING_DC, "orient") for each in table.party)


def orient(table: Table) -> None:
    if passes(table, orienting(table)):
        charting.regain_bearings(table)


def forage(table: Table) -> None:
    """Forages for food. On land it turns up water too."""
    if passes(table, foraging(table)):
        stores.gain(table, hands_and_pack.make(table, rest.cheapest_ration(table)), "scrounged")
        if not table.state.coast.at_sea:
            stores.fill_skins(table)


def halt(table: Table) -> None:
    """Halts for ten minutes, to heal."""
    _unpack(table)
    table.emit(HoursSpent(SHORT_REST, "halt"))
    rest.recover(table, watered=has_fresh_water(table))
    rearming.rearm(table)
    repacking.restore_layouts(table)
