"""Pacts: their price, their Favor and their vows."""

from greenhack_tui.events.boasts import ContactMet, DiscountRolled, FavorChanged, PactMade
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.content.magic import Forfeit, Vow
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.steps import Cast
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.conditions import afflict, lift
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.sight import room_here
from greenhack_tui.rules.whereabouts import on_map, underground
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

OFFERING_EVERY = 7
"""Days."""
OFFERING = 50
"""Silver for each Level."""
MARKED = "marked"
DISCOUNT_DICE = Dice(2, 10)


def shrine_here(table: Table) -> str | None:
    """The god whose shrine the party is at, if any."""
    if not on_map(table):
        place = table.state.campaign and table.state.campaign.here
        return place.god or None if place else None
    shrine, room = table.level.shrine, room_here(table)
    return shrine.god if shrine and room and shrine.at in room.inside else None


def is_lodged(table: Table) -> bool:
    """Whether the party is at a shrine of the god of one of the heroes, where nothing disturbs them."""
    return any(hero.pact and hero.pact.god == shrine_here(table) for hero in table.heroes)


def can_pray(table: Table, god: str) -> bool:
    """Whether the party is at the god's shrine, or at a delve's camp, where any god hears."""
    return shrine_here(table) == god or not (on_map(table) or table.state.campaign)


def sworn(table: Table, vow: Vow) -> list[Character]:
    return [hero for hero in table.heroes if hero.pact and vow in table.content.gods[hero.pact.god].vows]


def change_favor(table: Table, who: CreatureId, by: int, why: str) -> None:
    if pact := table.character(who).pact:
        table.emit(
            FavorChanged(who, pact.god, max(casting.LOWEST_FAVOR, min(casting.HIGHEST_FAVOR, pact.favor + by)), why)
        )


def forfeited(table: Table, hero: Character, god: str) -> list[Item]:
    forfeit = table.content.gods[god].forfeits
    pack = [item for item in hero.pack if not table.kind(item).is_quest_item]
    if forfeit is Forfeit.METAL:
        return [item for item in pack if hands_and_pack.is_metal(table, item) and not item.holds]
    # Ids count up as things are made, and what was bought before the first descent has the lowest.
    bought = [item for item in pack if item.id.rpartition("-")[2].isdigit() and not item.holds and not item.lit]
    oldest = sorted(bought, key=lambda item: int(item.id.rpartition("-")[2])) or [
        item for item in pack if not item.holds
    ]
    return oldest[:1] if forfeit is Forfeit.OLDEST else []


def why_not_join(table: Table, hero: Character, key: str) -> str | None:
    god = table.content.gods[key]
    if god.needs and not supplies.stock(table, god.needs):
        return f"That takes a {god.needs}."
    if short := money.why_not_pay(table, god.silver):
        return short
    if can_pray(table, key):
        return None
    where = "a shrine" if table.state.campaign else "the camp, or at a shrine"
    return f"That is done at {where} of {god.name}."


def join(table: Table, who: CreatureId, key: str) -> None:
    god = table.content.gods[key]
    if god.silver:
        money.pay(table, god.silver * COPPER_A_SILVER)
    for item in forfeited(table, table.character(who), key):
        table.emit(ItemUsedUp(who, item, "forfeit"))
    table.emit(PactMade(who, key))
    if god.forfeits is Forfeit.MISHAP:
        # The god's price waits for the dark, if the pact is made at the camp.
        owe_mishap(table, who)
    if not on_map(table):
        meet_contacts(table, [table.character(who)])
        if has(table, who, Perk.DISCOUNT):
            roll_discount(table)


def owe_mishap(table: Table, who: CreatureId) -> None:
    if underground(table):
        pact = table.character(who).pact
        assert pact
        lift(table, who, MARKED)
        casting.mishap(table, Cast(who, table.content.gods[pact.god].spells[0]))
    else:
        afflict(table, who, MARKED)


def meet_contacts(table: Table, heroes: list[Character]) -> None:
    """Each god's contact brings something."""
    for hero in heroes:
        if hero.pact and hero.pact.favor > 0:
            table.emit(ContactMet(hero.id, hero.pact.god))
            hands_and_pack.gain(table, hands_and_pack.make(table, table.content.gods[hero.pact.god].brings), "gift")


def roll_discount(table: Table) -> None:
    """Rolls the discount for one market, for one day."""
    if any(has(table, hero.id, Perk.DISCOUNT) for hero in table.heroes):
        table.emit(DiscountRolled(table.roll(DISCOUNT_DICE, "discount")))


def at_dawn(table: Table) -> None:
    if not money.funds(table):
        for hero in sworn(table, Vow.SOLVENCY):
            change_favor(table, hero.id, -1, Vow.SOLVENCY)


def offer(table: Table, who: CreatureId) -> None:
    money.pay(table, OFFERING * table.character(who).level * COPPER_A_SILVER)
    change_favor(table, who, 1, "offering")
