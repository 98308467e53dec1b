"""Hirelings: taking them on, paying them, and losing them."""

from greenhack_tui.events.characters import HirelingJoined, HirelingLeft, WagesPaid
from greenhack_tui.events.inventory import CoinsGiven, ItemGiven
from greenhack_tui.model.creatures import Character, Fluency, Hire, Orders
from greenhack_tui.model.dice import TWO_D6
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import DAY_SECONDS, Attribute, CreatureId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.rules.party.characters import roll_character
from greenhack_tui.rules.whereabouts import on_map, underground
from greenhack_tui.table.hooks import is_unpaid
from greenhack_tui.table.table import Table

RISK_PAY = 2
"""Any day underground is paid this many times over."""
_FOR_GOOD = 100_000
"""A day that no game reaches."""


def hired(table: Table) -> list[Character]:
    """The party's hirelings, except those who were summoned."""
    return [each for each in table.party if each.hire and each.hire.kind in table.content.hirelings]


def most(table: Table) -> int:
    return max(1, 2 + max(hero.attributes[Attribute.SOUL] for hero in table.heroes))


def day_rate(table: Table, kind: str) -> int:
    """A hireling's daily wage. In a delve it includes risk pay, since every day is spent underground."""
    return table.content.hirelings[kind].wage * (1 if table.state.campaign else RISK_PAY)


def _owed(table: Table, hire: Hire) -> int:
    """What a hireling is owed at dawn.

    In a campaign that is for every day not yet paid, and for the risk of the day before.
    """
    state, rate = table.state, day_rate(table, hire.kind)
    if not state.campaign:
        return rate
    risked = underground(table) or state.danger // DAY_SECONDS + 2 >= state.day
    return rate * (state.day - hire.paid_until + (RISK_PAY - 1 if risked else 0))


def wage_bill(table: Table) -> int:
    """The wages that are due at the next dawn."""
    return sum(
        day_rate(table, each.hire.kind)
        for each in hired(table)
        if each.hire and each.hire.paid_until <= table.state.day
    )


def why_not_hire(table: Table, kind: str) -> str | None:
    if len(hired(table)) >= most(table):
        return f"The party can lead {most(table)}: two, plus its best Soul."
    return money.why_not_pay(table, day_rate(table, kind))


def _first_day(table: Table) -> int:
    """The first day of work for one who is hired now."""
    return table.state.day + (table.state.phase is Situation.CAMP)


def why_none_comes(table: Table, kind: str) -> str | None:
    """Why no one can be hired yet, if so. Without a limit, hirelings could be rolled until one was perfect."""
    # A named person is paid for good, and was never one of those who sign on.
    strangers = (each for each in table.state.characters.values() if not each.person)
    gone = (each.hire for each in strangers if each.id not in table.state.order)
    if any(hire and hire.kind == kind and hire.paid_until >= _first_day(table) for hire in gone):
        return "One of that trade has just left you. No other will sign on today."
    return None


def _pay(table: Table, who: CreatureId, hire: Hire, silver: int, *, seen: bool = True) -> None:
    money.pay(table, silver * COPPER_A_SILVER)
    table.emit(WagesPaid(who, silver, hire), seen=seen)


def hire(table: Table, kind: str, language: str = "") -> CreatureId:
    """Hires one of that kind. They are rolled like heroes, and paid at once for their first day below."""
    trade = table.content.hirelings[kind]
    terms = Hire(kind, _first_day(table))
    languages = {
        name: Fluency.SPOKEN for name, each in table.content.languages.items() if each.trade or name == language
    }
    hireling = evolve(
        roll_character(table), hire=terms, skills=trade.skills, languages=languages, orders=Orders(command=False)
    )
    _join(table, evolve(hireling, at=table.leader.at), kind)
    _pay(table, hireling.id, terms, day_rate(table, kind))
    return hireling.id


def befriend(table: Table, kind: str, person: str) -> None:
    """Adds one of the people to the party, as a hireling of that kind who asks no wage."""
    who = table.content.people[person]
    rolled = evolve(roll_character(table), name=who.name, person=person, at=table.leader.at)
    if who.hp:
        rolled = evolve(rolled, hp=who.hp, max_hp=who.hp)
    skills, orders = table.content.hirelings[kind].skills, Orders(command=False)
    _join(table, evolve(rolled, hire=Hire(kind, _FOR_GOOD), skills=skills, orders=orders), kind)


def pay_wages(table: Table) -> None:
    """Pays the hirelings at dawn, and on reaching the camp or a town, which is where the unpaid leave."""
    for each in hired(table):
        if each.hire and each.hire.paid_until < table.state.day:
            if money.can_pay(table, silver := _owed(table, each.hire)):
                _pay(
                    table, each.id, evolve(each.hire, paid_until=table.state.day), silver, seen=not table.state.campaign
                )
            elif table.state.phase in (Situation.CAMP, Situation.TOWN):
                dismiss(table, each.id, "unpaid")


def dismiss(table: Table, who: CreatureId, why: str) -> None:
    """Sends a hireling away. They hand back what is the party's, as far as anyone has room for it."""
    for item in sorted((each for each in table.character(who).pack if not each.kit), key=lambda item: item.holds):
        others = [each for each in table.party if each.id != who and hands_and_pack.has_room(table, each.pack, item)]
        if others and not item.lit:
            taker = max(others, key=lambda each: each.pack.free_slots)
            table.emit(
                ItemGiven(who, item, taker.id, hands_and_pack.belongs_in_hand(table, taker.pack, item)), seen=False
            )
        elif on_map(table):
            hands_and_pack.drop(table, who, item, "left")
        elif table.kind(item).is_quest_item:
            hands_and_pack.keep_safe(table, item, who)
        elif store := next((each for each in stores.at_hand(table) if stores.fits(table, each, item.size)), None):
            stores.put(table, store, [item])
    if on_map(table):
        money.spill(table, who)
    elif (coins := table.character(who).pack.coins).count:
        table.emit(CoinsGiven(who, coins, table.leader.id), seen=False)
    table.emit(HirelingLeft(who, why))


def run_off(table: Table, who: CreatureId) -> None:
    """Has a hireling flee. They shed the party's goods to run the faster, but keep hold of any light."""
    for item in sorted(table.character(who).pack, key=lambda item: item.holds):
        if not item.kit and (not item.lit or table.kind(item).is_quest_item):
            hands_and_pack.drop(table, who, item, "spilled")
    money.spill(table, who)
    lit = any(item.lit for item in table.character(who).pack.hands)
    table.emit(HirelingLeft(who, "ran-with-light" if lit else "ran"))


def tempt(table: Table) -> None:
    """Rolls for hirelings to desert. On meeting people, one who is owed wages may go over to them."""
    for each in hired(table):
        if (
            each.up
            and is_unpaid(table, each)
            and (trade := table.trade(each))
            and table.roll_for(TWO_D6, trade.nerve + 1, "loyalty", each.id)
        ):
            for item in sorted((item for item in each.pack if not item.kit), key=lambda item: item.holds):
                hands_and_pack.drop(table, each.id, item, "spilled")
            money.spill(table, each.id)
            table.emit(HirelingLeft(each.id, "defected"))


def _join(table: Table, hireling: Character, kind: str) -> None:
    why = "summoned" if kind in table.content.servants else "befriended" if hireling.person else "hired"
    table.emit(HirelingJoined(hireling, kind, why))
    for each in table.content.trades[kind].kit:
        item = hands_and_pack.make(table, each, kit=True)
        hands_and_pack.gain(table, item, "kit", [table.character(hireling.id)])
        if table.kind(item).armor:
            hands_and_pack.arrange(
                table, hireling.id, evolve(table.character(hireling.id).pack.without(item.id), armor=item)
            )
    hands_and_pack.favour(table, hireling.id)


def summon(table: Table, kind: str, at: Square, until: int | None) -> None:
    """Adds a summoned creature to the party. It acts as a hireling does, for no wage."""
    servant = table.content.servants[kind]
    attributes = dict.fromkeys(Attribute, 0) | {Attribute.STRENGTH: servant.competence}
    who, terms = f"{kind}-{len(table.state.characters)}", Hire(kind, 0, until)
    creature = Character(
        id=who, name=servant.name, hp=servant.hp, max_hp=servant.hp, at=at, attributes=attributes, language_slots=0
    )
    _join(table, evolve(creature, hire=terms, orders=Orders(command=False)), kind)
