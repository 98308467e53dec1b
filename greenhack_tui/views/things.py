"""Items and heroes, as the player is shown them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.gear import ItemKind
from greenhack_tui.model.creatures import Character, Fluency, Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.identity import Same
from greenhack_tui.model.items import COINS, COINS_A_SLOT, COPPER_A_SILVER, HANDS, PURSE, Item
from greenhack_tui.model.terms import Attribute, CreatureId, Save
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.model.words import capitalized
from greenhack_tui.referee.camp import shop
from greenhack_tui.rules import remarks
from greenhack_tui.rules.inventory import banes, gear, hands_and_pack
from greenhack_tui.rules.party.characters import reserve
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.checks import save
from greenhack_tui.table.table import Table
from greenhack_tui.views.pipe_fields import NotPiped


class Thing(Value):
    id: str
    kind: str
    name: str
    size: int
    state: str
    """Such as `lit` or `broken`."""
    value: int
    """In silver, toward the debt."""
    text: str
    grade: str = ""
    """Its stock or its quality, under a house rule."""
    burning: NotPiped[bool] = False
    bright: NotPiped[bool] = False
    """It is burning, and neither guttering nor hooded."""
    usable: NotPiped[bool] = False
    """It is neither broken nor ruined."""
    spent: NotPiped[bool] = False
    """Its spell has been cast today."""
    bane: NotPiped[str] = ""
    """The bane that it is, if any."""
    fetches: NotPiped[int] = 0
    """What it would sell for, in copper."""
    supply: NotPiped[bool] = False
    """It is a light or an Expedition Resource, which the way home may use up."""


class Slot(Value):
    number: int
    place: Literal["hand", "pack", "coins", "worn", "floor"]
    thing: Thing
    chance: float | None = None
    """The chance that one Search pack reaches it."""
    answers: NotPiped[tuple[CreatureId, ...]] = ()
    """The foes in sight whose bane it is, or whose telegraph it would break."""


class Hero(Value):
    id: CreatureId
    name: str
    at: Square
    hp: int
    max_hp: int
    standing: Standing
    hands: tuple[Thing, ...]
    conditions: tuple[str, ...]
    boons: tuple[str, ...]
    trade: str
    """A hireling's; empty for a hero."""
    free_slots: int
    gauge: str = ""
    health: str = ""
    """HP, or what stands for them: in five columns, and in words."""
    carrying: NotPiped[CreatureId | None] = None
    trade_id: NotPiped[str] = ""


class Sheet(Value):
    id: CreatureId
    attributes: Mapping[Attribute, int]
    strength_lost: int
    saves: Mapping[Save, int]
    dodging: int
    """Against an attack, with armor and shield."""
    skills: Mapping[str, str]
    languages: tuple[str, ...]
    language_slots: int
    reserve: float
    slots: tuple[Slot, ...]
    capacity: int
    searched: int
    """The slot that Search pack has reached so far."""
    search_dice: str
    """Empty if depth does not matter."""
    coins: str
    fate: str


def _figures(kind: ItemKind) -> Iterator[str]:
    weapon = kind.weapon
    if weapon:
        yield f"{weapon.close_damage}/{weapon.damage}" if weapon.close_damage else str(weapon.damage)
    if kind.unwieldy:
        yield "unwieldy"
    elif weapon and weapon.two_handed:
        yield "two-handed"
    elif kind.size > 1:
        yield f"{kind.size} slots"
    if weapon and weapon.ranged:
        yield "ranged"
    if weapon and weapon.loading:
        yield "loading"
    if kind.expedition:
        yield "one serves the party"
    if "fragile" in kind.tags:
        yield "fragile"


def facts(kind: ItemKind, text: str = "") -> str:
    """The printed figures of a kind of item, then what it does."""
    weapon, text = kind.weapon, text or kind.text
    listed = ", ".join(_figures(kind))
    return f"{listed if weapon else capitalized(listed)}. {text}" if listed else text


def thing(table: Table, item: Item) -> Thing:
    fetches = item.worth if item.kind == COINS else shop.offered_for(table, item)
    return _thing(Same(item), Same(table.kind(item)), gear.state_of(table, item), gear.text_of(table, item), fetches)


@lru_cache(maxsize=128)
def _thing(same_item: Same[Item], same_kind: Same[ItemKind], grade: str, about: str, fetches: int) -> Thing:
    """Describes an item. Few of the party's change from one action to the next."""
    item, kind = same_item.value, same_kind.value
    unloaded = bool(kind.weapon and kind.weapon.loading and not item.loaded)
    states = {
        item.wear: not item.sound,
        "guttering": item.guttering,
        "hooded": item.lit and item.hooded,
        "lit": item.lit,
        "empty": item.empty,
        "unloaded": unloaded,
        "cursed": item.cursed,
        "spent": item.spent,
    }
    state = next((name for name, holds in states.items() if holds), "")
    text = f"{item.coins}. {kind.text}" if item.kind == COINS else facts(kind, about)
    return Thing(
        item.id,
        item.kind,
        kind.name,
        item.size,
        state,
        item.worth // COPPER_A_SILVER,
        f"{grade}. {text}" if grade else text,
        grade,
        burning=item.lit,
        bright=item.lit and not item.guttering and not item.hooded,
        usable=item.sound,
        spent=item.spent,
        bane=banes.tag_of(kind),
        fetches=fetches,
        supply=bool(kind.expedition or kind.light),
    )


def hero(table: Table, character: Character) -> Hero:
    kinds, trade = [table.content.conditions[each.kind] for each in character.conditions], table.trade(character)
    carrying = [f"carrying {table.name(character.carrying)}"] if character.carrying else []
    return Hero(
        character.id,
        character.name,
        character.at,
        character.hp,
        character.max_hp,
        character.standing,
        tuple([slot.thing for slot in _held(table, character.id)]),
        (*(kind.name for kind in kinds if not kind.good), *carrying, *remarks.on(table, character.id)),
        tuple(kind.name for kind in kinds if kind.good),
        trade.name if trade else "",
        character.pack.free_slots,
        *remarks.health(table, character),
        carrying=character.carrying or None,
        trade_id=character.hire.kind if character.hire else "",
    )


def _with_answers(table: Table, slots: tuple[Slot, ...], items: tuple[Item, ...]) -> tuple[Slot, ...]:
    """Returns the slots of these items, each with the foes that it answers."""
    answers = {
        item.id: tuple(foe.id for foe in foes)
        for slot, item in zip(slots, items, strict=True)
        if slot.thing.bane and (foes := banes.answered_by(table, item))
    }
    return tuple(evolve(slot, answers=answers.get(slot.thing.id, ())) for slot in slots) if answers else slots


@cached_despite(Change.SQUARES)
def _held(table: Table, who: CreatureId) -> tuple[Slot, ...]:
    pack = table.character(who).pack
    return tuple(Slot(pack.slot_of(item), "hand", thing(table, item)) for item in pack.hands)


def held(table: Table, who: CreatureId) -> tuple[Slot, ...]:
    """What is in a character's hands."""
    return _with_answers(table, _held(table, who), table.character(who).pack.hands)


@cached_despite(Change.SQUARES)
def _stowed(table: Table, who: CreatureId, searched: int) -> tuple[Slot, ...]:
    hero = evolve(table.character(who), searched=searched)
    return tuple(
        Slot(hero.pack.slot_of(item), "pack", thing(table, item), hands_and_pack.search_chance(table, hero, item))
        for item in hero.pack.stowed
    )


def stowed(table: Table, who: CreatureId) -> tuple[Slot, ...]:
    """What is in the pack proper, from the top down."""
    character = table.character(who)
    return _with_answers(table, _stowed(table, who, character.searched), character.pack.stowed)


def _slots(table: Table, character: Character) -> tuple[Slot, ...]:
    pack = character.pack
    slots = [*held(table, character.id), *stowed(table, character.id)]
    if pack.coin_slots:
        worth = pack.coins.worth // COPPER_A_SILVER
        text = f"{pack.coins}. A purse holds {PURSE} coins, and each slot {COINS_A_SLOT} more."
        first = pack.capacity + 1 - pack.coin_slots - (pack.armor.size if pack.armor else 0)
        coins = Thing(COINS, COINS, f"{pack.coins.count} coins", pack.coin_slots, "", worth, text)
        slots.append(Slot(max(HANDS + 1, first), "coins", coins))
    if pack.armor:
        slots.append(Slot(pack.slot_of(pack.armor), "worn", thing(table, pack.armor)))
    return tuple(slots)


def sheet(table: Table, character: Character) -> Sheet:
    content = table.content
    marks = {Fluency.HALF: " (half)", Fluency.SPOKEN: "", Fluency.WRITTEN: " (written)"}
    return Sheet(
        character.id,
        character.attributes,
        character.strength_lost,
        {kind: character.save(kind) for kind in Save},
        save(table, character.id, Save.DODGING, "dodge", tags=["block"]).target,
        {skill: content.skills[skill].name for skill in character.skills},
        tuple(content.languages[name].name + marks[fluency] for name, fluency in character.languages.items()),
        character.language_slots,
        reserve(table, character) / 2,
        _slots(table, character),
        character.pack.capacity,
        character.searched,
        str(hands_and_pack.depth_dice(table, character.id) or ""),
        str(character.pack.coins),
        character.fate,
    )


def thing_name(thing: Thing) -> str:
    told = ", ".join(filter(None, (thing.state, thing.grade.partition(",")[0])))
    return f"{thing.name} ({told})" if told else thing.name
