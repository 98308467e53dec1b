"""How the party lives between delves: its lifestyle, its retainers, its evenings and the barrows that it digs."""

from greenhack_tui.events.companion import PassingChanged, Retained, StationKept
from greenhack_tui.model.content.living import Lifestyle
from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.world import Terrain
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules import long_jobs
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.campaign import holdings, horses, hunting, stores
from greenhack_tui.rules.conditions import afflict, lift
from greenhack_tui.rules.inventory import hands_and_pack, money, stock_die, supplies
from greenhack_tui.table.checks import DEFAULT_DC, Check, resists
from greenhack_tui.table.table import Table

WEEK, MONTH = 7, 30
PLAIN_BED = 1
PASSING_STOCK, PASSING_DIE = 2, 4
BARROW_SEGMENTS, _BARROW_IN, _GRAVE_GOODS = 4, 16, 2
TRAP, TRAIN = "trap", "train"


def bill(table: Table, tier: Lifestyle) -> int:
    """The price of a night. Hirelings have a plain bed, which is all that a god's lodging pays for."""
    price, board = tier.price, holdings.board(table)
    if board:
        return max(0, price - max(board, PLAIN_BED)) * len(table.heroes)
    bed = min(PLAIN_BED, price)
    beds = 0 if pacts.is_lodged(table) else bed * len(table.party)
    return (price - bed) * len(table.heroes) + beds


def tonight(table: Table) -> str:
    """The chosen lifestyle; or if that is too dear, the best proper bed that can be paid for, or else the cheapest."""
    tiers, chosen = table.content.lifestyles, table.state.coast.living
    if board := holdings.board(table):
        free = [key for key, tier in tiers.items() if tier.price <= board]
        chosen = max([chosen, *free], key=lambda key: tiers[key].price)
    lesser = [key for key, tier in tiers.items() if tier.mends and tier.price < tiers[chosen].price]
    options = [chosen, *sorted(lesser, key=lambda key: -tiers[key].price)]
    return next((key for key in options if money.can_pay(table, bill(table, tiers[key]))), options[-1])


def lifestyle(table: Table) -> Lifestyle:
    return table.content.lifestyles[tonight(table)]


def wake(table: Table, kept: str = "") -> None:
    """Ends the comforts of the night before, after a night lived as `kept` or in the open."""
    tiers = table.content.lifestyles
    if kept != table.state.coast.station:
        table.emit(StationKept(kept), seen=False)
    for each in table.heroes:
        for tier in tiers.values():
            if tier.condition and tier.mends:
                lift(table, each.id, tier.condition)
        if kept and tiers[kept].condition:
            afflict(table, each.id, tiers[kept].condition)


def _kept(table: Table) -> int:
    coast = table.state.coast
    return table.content.lifestyles[coast.station].station if coast.station else 0


def station(table: Table) -> int:
    """The party's station in a town: that of last night's lifestyle, or of one that it can pass for."""
    coast = table.state.coast
    passed = table.content.lifestyles[coast.passing[0]].station if coast.passing else 0
    return max(_kept(table), passed) if coast.town else 0


def price_of_passing(tier: Lifestyle) -> int:
    """The price of passing for a lifestyle: a week of it, for one who speaks for the rest."""
    return WEEK * tier.price


def pass_for(table: Table, key: str) -> None:
    money.trade(table, -price_of_passing(table.content.lifestyles[key]) * COPPER_A_SILVER)
    table.emit(PassingChanged(key, PASSING_STOCK, "bought"))


def show_off(table: Table) -> None:
    """Spends one use of borrowed finery on a sale or a plea, if it was needed."""
    if (passing := table.state.coast.passing) and station(table) > _kept(table):
        key, stock = passing
        if not stock:
            table.emit(PassingChanged(key, 0, "gone"))
        elif stock_die.depletion(table, PASSING_DIE, stock, None):
            table.emit(PassingChanged(key, stock - 1, "worn"))


def retain(table: Table, key: str) -> None:
    money.trade(table, -table.content.retainers[key].price * COPPER_A_SILVER)
    table.emit(Retained(key, max(table.state.day, table.state.coast.retainers.get(key, 0)) + MONTH, "hired"))


def at_dawn(table: Table) -> None:
    for key, until in table.state.coast.retainers.items():
        if until < table.state.day:
            table.emit(Retained(key, 0, "left"))


def pupil(table: Table) -> str | None:
    """The first animal that has anything to learn."""
    return next((key for key in table.state.coast.mounts if table.content.mounts[key].trains_to), None)


def easiest_game(table: Table) -> str:
    return min(table.content.game, key=lambda key: table.content.game[key].sign)


def has_evening_work(table: Table) -> bool:
    coast = table.state.coast
    if coast.town or coast.at_sea:
        return False
    return bool(
        supplies.stock(table, hunting.TACKLE)
        if coast.journey.evening == TRAP
        else coast.journey.evening and pupil(table)
    )


def spend_the_evening(table: Table) -> None:
    """Spends the four hours that making camp would have taken."""
    if has_evening_work(table):
        if table.state.coast.journey.evening == TRAP:
            hunting.hunt(table, easiest_game(table), trapping=True)
        elif key := pupil(table):
            horses.train(table, key)


def barrow_clock(at: Hex) -> str:
    return f"barrow/{at[0]},{at[1]}"


def has_barrow(table: Table, at: Hex) -> bool:
    """Whether there is a barrow here that has not been dug out."""
    world = table.state.coast.world
    if world.terrain[at] not in (Terrain.HILLS, Terrain.PLAINS) or at in world.place_at or at in world.paved:
        return False
    dug = table.state.works.get(barrow_clock(at), 0) == BARROW_SEGMENTS
    return not dug and Chance(table.state.seed, barrow_clock(at)).die(_BARROW_IN) == 1


def digging(table: Table) -> tuple[Check, Item | None]:
    """The Test to dig out a barrow, and the weapon used for it.

    With no shovel or pick, it is as hard as breaking without a tool.
    """
    tooled = any("shovel" in table.kind(item).tags and item.sound for each in table.party for item in each.pack)
    weapon = None if tooled else long_jobs.makeshift(table)
    dc = DEFAULT_DC if tooled else DEFAULT_DC + 4
    return long_jobs.job(table, Attribute.STRENGTH, dc, "dig-barrow", "dig", weapon), weapon


def dig(table: Table) -> None:
    """Works at the barrow. Once it is dug out it gives treasure, and the digger Saves against a curse."""
    at, (check, weapon) = table.state.coast.at, digging(table)
    if long_jobs.fill(table, barrow_clock(at), BARROW_SEGMENTS, long_jobs.successes(table, check, weapon), "barrow"):
        goods = [key for key, kind in table.content.treasures.items() if kind.price and kind.size == 1]
        for key in Chance(table.state.seed, f"{barrow_clock(at)}/goods").shuffled(goods)[:_GRAVE_GOODS]:
            stores.gain(table, hands_and_pack.make(table, key, value=table.content.value_of(key)), "dug-up")
        if not resists(table, check.who, Save.WARDING):
            afflict(table, check.who, "cursed")
