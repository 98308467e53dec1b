"""The party that an adventure comes with."""

from greenhack_tui.events.characters import HeroJoined, PartyFormed
from greenhack_tui.events.inventory import CoinsSettled, ItemGained
from greenhack_tui.model.content.adventure import GivenHero
from greenhack_tui.model.creatures import Character, Fluency
from greenhack_tui.model.items import Coins
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.table import Table


def form(table: Table, heroes: tuple[GivenHero, ...]) -> None:
    for given in heroes:
        _join(table, given)
    table.emit(PartyFormed(), seen=False)


def _join(table: Table, given: GivenHero) -> None:
    who, purse = given.name.lower(), Coins(silver=given.silver)
    trade = {key: Fluency.HALF for key, language in table.content.languages.items() if language.trade}
    hero = Character(
        id=who,
        name=given.name,
        hp=given.hp,
        max_hp=given.hp,
        attributes=dict(zip(Attribute, (given.strength, given.agility, given.mind, given.soul), strict=True)),
        skills=given.skills,
        languages=trade | dict.fromkeys(given.languages, Fluency.SPOKEN),
        language_slots=max(1, len(given.languages)),
    )
    table.emit(HeroJoined(hero), seen=False)
    table.emit(CoinsSettled(purse.worth, ((who, purse),)), seen=False)
    for kind in given.hands:
        _give(table, who, kind, in_hand=True)
    # Each thing goes in on top.
    for kind in [*reversed(given.pack), *filter(None, [given.wears])]:
        _give(table, who, kind, in_hand=False)
    if given.wears:
        pack = table.character(who).pack
        hands_and_pack.arrange(table, who, evolve(pack, stowed=pack.stowed[1:], armor=pack.stowed[0]))
    hands_and_pack.favour(table, who)


def _give(table: Table, who: str, kind: str, *, in_hand: bool) -> None:
    item = hands_and_pack.make(table, kind, value=table.content.value_of(kind))
    table.emit(ItemGained(who, item, in_hand, "found"), seen=False)
