"""`load`: light, medium and heavy loads, by the slots that are filled."""

from collections.abc import Callable

from greenhack_tui.model.content.hooks import Modifier, Perk
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item, Pack
from greenhack_tui.model.terms import Attribute, CreatureId, Save
from greenhack_tui.rules import remarks
from greenhack_tui.rules.combat import turns
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table import hooks
from greenhack_tui.table.hooks import Influence, has
from greenhack_tui.table.table import Table

RULE = "load"
LIGHT, MEDIUM, HEAVY = "light", "medium", "heavy"
_MOBILITY = ("swim", "climb", "board", "outrun", "pursue")
_BODILY = (Attribute.STRENGTH, Attribute.AGILITY, Save.PHYSIQUE, Save.DODGING)


def vigor(table: Table, character: Character) -> int:
    """The slots that can be carried short of a heavy load."""
    bonus = 4 if has(table, character.id, Perk.STRONG_BACK) else 0
    return max(2, 10 + 2 * character.attribute(Attribute.STRENGTH) + bonus)


def filled(pack: Pack) -> int:
    """The slots that count toward the load. What is in a cart is not carried."""
    carted = sum(max(0, item.holds) for item in pack.hands)
    return max(0, sum(item.size for item in pack) - carted + pack.coin_slots)


def load(table: Table, character: Character, more: int = 0) -> str:
    slots, most = filled(character.pack) + more, vigor(table, character)
    return LIGHT if slots * 2 <= most else MEDIUM if slots <= most else HEAVY


@hooks.bodily.under(RULE)
def _bodily(otherwise: Callable[..., list[Influence]], table: Table, character: Character) -> list[Influence]:
    rolls = {LIGHT: (), MEDIUM: _MOBILITY, HEAVY: (*_MOBILITY, *_BODILY)}[how := load(table, character)]
    found = otherwise(table, character)
    return [*found, Influence(f"{how} load", Modifier(rolls, edge=-1))] if rolls else found


@hands_and_pack.is_slowed.under(RULE)
def _is_slowed(otherwise: Callable[..., bool], table: Table, hero: Character) -> bool:
    """Whether their load slows a hero. Not on the road, where a pack can be shared out or put on an animal."""
    return otherwise(table, hero) or (on_map(table) and load(table, hero) == HEAVY)


@hands_and_pack.overloads.under(RULE)
def _overloads(otherwise: Callable[..., bool], table: Table, hero: Character, item: Item) -> bool:
    return load(table, hero, item.size) == HEAVY


@turns.wins_initiative.under(RULE)
def _initiative(otherwise: Callable[..., bool], table: Table, who: CreatureId) -> bool:
    return otherwise(table, who) and (load(table, table.character(who)) != HEAVY or otherwise(table, who))


@remarks.on.under(RULE)
def _remarks(otherwise: Callable[..., list[str]], table: Table, who: CreatureId) -> list[str]:
    if not table.is_character(who) or (how := load(table, table.character(who))) == LIGHT:
        return otherwise(table, who)
    character = table.character(who)
    return [*otherwise(table, who), f"{how} load {filled(character.pack)}/{vigor(table, character)}"]
