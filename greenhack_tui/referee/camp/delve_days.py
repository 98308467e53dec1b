"""The shape of a delve: its debt, its descents and its nights."""

from greenhack_tui.events.camp import CampReached, InterestAdded
from greenhack_tui.events.characters import PartyFormed
from greenhack_tui.events.dungeon import Described
from greenhack_tui.events.magic import Dawned
from greenhack_tui.events.play import DelveBegan
from greenhack_tui.model.items import Wear
from greenhack_tui.model.state import Debt
from greenhack_tui.model.terms import DAY_SECONDS, SETTING_OUT, Outcome, Situation
from greenhack_tui.model.wayfinding import Topic
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.camp import lending, lore, outfitting, shop
from greenhack_tui.referee.dungeon import walking
from greenhack_tui.referee.ending import end_game, run_out_of_time
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.referee.party import given_party
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.dungeon import directions, light, rest, time
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.party.characters import DEFAULT_PARTY, roll_hero
from greenhack_tui.rules.scenes import needs
from greenhack_tui.rules.sight import flames
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table

NIGHT_WATCHES = 3
INTEREST = 10
"""A night adds one part in this many."""


def begin(table: Table, seed: str) -> None:
    chance, delve = Chance(seed, "creditor"), table.content.delve
    debt = Debt(chance.pick(delve.creditors), delve.owed(delve.debt, table.state.setup.difficulty), 0, delve.days)
    if not table.content.has_debt:
        debt = Debt(last_day=delve.days)
    table.emit(DelveBegan(seed, level_contents.delve_site(table.content, seed), debt, SETTING_OUT))
    if not (adventure := table.content.adventure):
        return
    opening = {"credit": adventure.credit, "story": adventure.story, "goal": adventure.goal.removesuffix(".")}
    for why, text in opening.items():
        if text:
            table.emit(Described(text, why))
    if adventure.party:
        given_party.form(table, adventure.party)
        go_down(table, as_given=True)


def quick_party(table: Table) -> None:
    # An adventure's own party is equipped, and has gone down.
    if on_map(table):
        return
    while len(table.party) < DEFAULT_PARTY:
        roll_hero(table)
    table.emit(PartyFormed())
    lore.pedlar_talks(table)
    for kind in lending.on_offer(table)[:1]:
        lending.lend(table, kind)
    outfitting.outfit(table)


def descend(table: Table) -> None:
    if on_map(table):
        return
    if table.state.phase is Situation.CAMP:
        if table.state.day >= table.state.debt.last_day:
            run_out_of_time(table)
            return
        _sell_treasure(table)
        rest.sleep(table, table.state.day * DAY_SECONDS + SETTING_OUT)
        reckon(table)
        level_contents.restock(table, table.content.delve.restock)
    go_down(table)


def go_down(table: Table, *, as_given: bool = False) -> None:
    """Takes the party into the dungeon.

    The first light is lit at the campfire. An adventure's own party goes `as_given`, with what it holds.
    """
    for each in table.party:
        hands_and_pack.remember_layout(table, each.id)
    walking.enter_level(table, 1, "descended")
    if supplies.stock(table, "plan") and not table.state.campaign:
        directions.tell(table, Topic.STAIRS)
        directions.tell(table, Topic.SPRING)
    held = [(who, item) for who, item in light.spare_lights(table) if item in table.character(who).pack.hands]
    if as_given and held:
        light.kindle(table, *held[0])
    light.light_another(table)
    if not as_given:
        rearming.rearm(table)
    walking.arrive(table, free=True)
    for hero in table.heroes:
        if hero.condition(pacts.MARKED):
            pacts.owe_mishap(table, hero.id)


def bivouac(table: Table) -> None:
    """Spends a night underground. Nothing is restocked, but three encounter rolls may break it."""
    light.burn(table)
    for _ in range(0 if pacts.is_lodged(table) else NIGHT_WATCHES):
        time.roll_encounter(table)
    thirsty = table.state.campaign and not (rest.at_spring(table) or supplies.stock(table, supplies.WATER))
    how = "thirsty" if thirsty else "broken" if table.state.march.company else "fed"
    lack = rest.sleep(table, table.state.day * DAY_SECONDS + SETTING_OUT, how)
    if table.state.campaign:
        from greenhack_tui.rules.campaign import land

        land.fast(table, lack)
    if not rest.at_spring(table) and (water := supplies.stock(table, supplies.WATER)):
        supplies.use(table, *water[0], supplies.WATER)


def come_up(table: Table) -> None:
    """Brings the party to the surface. Lights are put out, and what was summoned fades."""
    for who, item, _ in list(flames(table)):
        if who:
            supplies.put_out(table, who, item, seen=False)
    for each in table.party:
        if each.hire and each.hire.until is not None:
            hirelings.dismiss(table, each.id, "faded")


def _sell_treasure(table: Table) -> None:
    """Sells the party's treasure to the pedlar, except what is broken: mended, it is worth twice as much."""
    for hero in table.party:
        for item in hero.pack:
            if item.value and item.wear is not Wear.BROKEN:
                shop.sell(table, hero.id, item)


def reach_camp(table: Table) -> None:
    come_up(table)
    table.emit(CampReached())
    _sell_treasure(table)
    money.trade(table, 0)
    supplies.fill_skins(table)
    pacts.meet_contacts(table, table.heroes)
    pacts.roll_discount(table)
    rearming.rearm(table)
    if not _is_at_an_end(table):
        lore.pedlar_talks(table)


def _is_at_an_end(table: Table) -> bool:
    """Whether the party has come back to an ending, or with the silver to pay its debt."""
    if table.content.has_debt and money.can_pay(table, table.state.debt.owed):
        return True
    return any(each.when and needs.hold(table, each.when) for each in table.content.endings.values())


def interest(table: Table) -> int:
    return -(-table.state.debt.owed // INTEREST)


def reckon(table: Table) -> None:
    """Adds a tenth to the debt for each dawn, wherever the party is, and ends the game after the last day."""
    while not table.state.ending and table.state.debt.nights < table.state.day - 1:
        if table.state.day > table.state.debt.last_day:
            run_out_of_time(table)
        else:
            table.emit(InterestAdded(interest(table)))
            table.emit(Dawned(), seen=False)
            pacts.at_dawn(table)
            hirelings.pay_wages(table)


def pay_off(table: Table) -> None:
    """Judges pending Boasts, and then pays off the debt."""
    boasting.lose_all(table)
    money.pay_debt(table, table.state.debt.owed)
    end_game(table, Outcome.PAID)


def sell_up(table: Table) -> None:
    """Sells as much gear as it takes, and pays off the debt."""
    shop.raise_funds(table, boasting.payoff(table))
    pay_off(table)
