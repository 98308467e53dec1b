"""`quality`: gear has a tier, an offense and a defense quality, and wears down in place of breaking on a 1."""

from collections.abc import Callable

from greenhack_tui.events.companion import ItemChipped
from greenhack_tui.model.content.gear import ItemKind
from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Blow, Damage, Style
from greenhack_tui.model.terms import Attribute, CreatureId, Save
from greenhack_tui.rules.combat import arms, attacks
from greenhack_tui.rules.inventory import gear
from greenhack_tui.table import hooks
from greenhack_tui.table.checks import disadvantage, passes
from greenhack_tui.table.hooks import Influence
from greenhack_tui.table.table import Table

RULE, BROKEN_AT, CHIP = "quality", -5, 2
SUNDER_HOLDS = 3
"""On a d6."""
_TOOL_DEFENSE = -2


def qualities(table: Table, item: Item) -> tuple[int, int]:
    kind = table.kind(item)
    offense, defense = (0, _TOOL_DEFENSE) if "cudgel" in kind.tags else kind.quality
    return offense - item.chips[0], defense - item.chips[1]


def is_unmet(kind: ItemKind, hero: Character) -> bool:
    return kind.strength is not None and hero.attribute(Attribute.STRENGTH) < kind.strength


def armor_penalty(kind: ItemKind, hero: Character) -> int:
    """The whole penalty to Dodging: what is listed, doubled if it is too heavy for them; or 1, if none is listed."""
    listed = sum(each.target for each in kind.modifiers if Save.DODGING in each.rolls)
    return (2 * listed or 1) if is_unmet(kind, hero) else listed


def _chip(table: Table, who: CreatureId, item: Item, offense: int, defense: int, why: str) -> None:
    item = table.character(who).pack.find(item.id) or item
    table.emit(ItemChipped(who, item, (item.chips[0] + offense, item.chips[1] + defense), why))
    if (chipped := table.character(who).pack.find(item.id)) and min(qualities(table, chipped)) <= BROKEN_AT:
        gear.break_item(table, chipped)


def _guard(table: Table, blow: Blow) -> Item | None:
    """What its target parries or blocks with: the best that they hold, of what counts against it."""
    guards = {"weapon", "cudgel"} if arms.weapon_of(table, blow).ignores_shield else {"weapon", "cudgel", "shield"}
    held = [
        item for item in table.character(blow.target).pack.hands if item.sound and guards & set(table.kind(item).tags)
    ]
    return max(held, key=lambda item: qualities(table, item)[1], default=None)


@gear.mistreat.under(RULE)
def _mistreat(otherwise: Callable[..., None], table: Table, item: Item) -> None:
    if holder := table.state.holder(item.id):
        _chip(table, holder.id, item, CHIP, 0, "fumbled")


@arms.edges.under(RULE)
def _edges(otherwise: Callable[..., list[Influence]], table: Table, blow: Blow) -> list[Influence]:
    found, hero = otherwise(table, blow), table.character(blow.who)
    if item := hero.pack.find(blow.item):
        if offense := qualities(table, item)[0]:
            found.append(Influence("quality", Modifier((), bonus=offense)))
        if is_unmet(table.kind(item), hero):
            found.append(disadvantage("too heavy"))
    return found


@arms.parries.under(RULE)
def _parries(otherwise: Callable[..., list[Influence]], table: Table, blow: Blow) -> list[Influence]:
    """Adds the bonus for a parry. No one need parry with what would hinder them."""
    guard = _guard(table, blow) if blow.style is Style.MELEE else None
    defense = max(0, qualities(table, guard)[1]) if guard else 0
    found = otherwise(table, blow)
    return [*found, Influence("parry", Modifier((), bonus=defense))] if defense else found


@hooks.bodily.under(RULE)
def _bodily(otherwise: Callable[..., list[Influence]], table: Table, character: Character) -> list[Influence]:
    found, armor = otherwise(table, character), character.pack.armor
    if armor and armor.sound and is_unmet(kind := table.kind(armor), character):
        listed = sum(each.target for each in kind.modifiers if Save.DODGING in each.rolls)
        found.append(
            Influence("armor too heavy", Modifier((Save.DODGING,), target=armor_penalty(kind, character) - listed))
        )
    return found


@attacks.deal.under(RULE)
def _deal(otherwise: Callable[..., None], table: Table, damage: Damage) -> None:
    """Deals damage, and tests for sundering.

    A foe's tier is its HD. If that is above the tier of the shield or armor that it hits, that may be sundered.
    """
    blow = damage.hit.blow
    if damage.rolled and table.is_character(blow.target) and not table.is_character(blow.who):
        pack = table.character(blow.target).pack
        worn = [
            item
            for item in (*pack.hands, pack.armor)
            if item and item.sound and {"shield", "armor"} & set(table.kind(item).tags)
        ]
        if (
            worn
            and table.hit_dice(blow.who) > table.kind(worn[0]).tier
            and not table.roll_for(D6, SUNDER_HOLDS, "sunder", blow.target)
        ):
            _chip(table, blow.target, worn[0], 0, CHIP, "sundered")
    otherwise(table, damage)


@gear.to_hone.under(RULE)
def _to_hone(otherwise: Callable[..., object], table: Table) -> list[tuple[CreatureId, Item]]:
    return [(each.id, item) for each in table.party for item in each.pack if item.sound and any(item.chips)]


@gear.mend.under(RULE)
def _mend(otherwise: Callable[..., None], table: Table, who: CreatureId, item: Item) -> None:
    """Mends an item. Honing a chipped thing puts back a point of each quality."""
    if not item.sound:
        otherwise(table, who, item)
    elif passes(table, gear.mending(table, item)):
        table.emit(ItemChipped(who, item, (max(0, item.chips[0] - 1), max(0, item.chips[1] - 1)), "honed"))


@gear.state_of.under(RULE)
def _state(otherwise: Callable[..., str], table: Table, item: Item) -> str:
    kind = table.kind(item)
    if not ({"weapon", "shield", "armor"} & set(kind.tags) or any(item.chips)):
        return otherwise(table, item)
    needs = f", STR {kind.strength:+}" if kind.strength is not None else ""
    offense, defense = qualities(table, item)
    return f"T{kind.tier} {offense:+}/{defense:+}{needs}"
