"""Banes: gear that decides a fight against the kinds of foe that cannot bear it."""

from collections import Counter
from collections.abc import Iterable

from greenhack_tui.events.inventory import ItemUsed
from greenhack_tui.events.play import Change
from greenhack_tui.model.content.bestiary import MonsterKind
from greenhack_tui.model.content.gear import Bane, ItemKind
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import FEET, distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.words import listed
from greenhack_tui.rules.combat import telegraphs
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.harm import ABLAZE_TURNS, FIRE, hurt
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.rules.sight import flame_to_hand, in_line, is_visible
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.checks import Check, advantage, passes, test
from greenhack_tui.table.table import Table

BANE_DC = 6
FOREWARNED = "forewarned"


def tag_of(kind: ItemKind) -> str:
    """The bane that a kind of item is, or an empty string. A torch is fire."""
    if kind.bane:
        return kind.bane.tag
    return FIRE if kind.weapon and kind.weapon.deals == FIRE else ""


def banes_of(kinds: Iterable[MonsterKind]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tag for kind in kinds for tag in kind.banes))


def banes_by_danger(kinds: Iterable[MonsterKind]) -> Counter[str]:
    """Adds up, for each bane, the HD squared of the monsters that have it."""
    weights = Counter[str]()
    for kind in kinds:
        weights.update(dict.fromkeys(kind.banes, kind.hd**2))
    return weights


def gear_for(table: Table, tags: Iterable[str]) -> str:
    """Names the cheapest ware for each of these banes, with fight gear before supplies."""
    wares = sorted(table.content.wares.values(), key=lambda kind: (not kind.is_fight_gear, kind.price))
    named = (next((kind.name.lower() for kind in wares if tag_of(kind) == tag), tag) for tag in tags)
    return listed(list(named))


def suffers(table: Table, foe: Monster, bane: Bane) -> bool:
    return bane.tag in table.species(foe.id).banes and not (bane.held and foe.condition(FOREWARNED))


def answered_by(table: Table, item: Item) -> list[Monster]:
    """The foes in sight whose bane the item is, or whose telegraph it would break."""
    return [foe for foe in _open_to(table, item) if is_visible(table, foe.at)]


def out_of_sight(table: Table, item: Item) -> list[Monster]:
    """The foes that the item would answer, if the party could see where they are."""
    return [foe for foe in _open_to(table, item) if not is_visible(table, foe.at)]


def _open_to(table: Table, item: Item) -> list[Monster]:
    return list(map(table.monster, _open_to_kind(table, item.kind))) if item.sound and not item.empty else []


@cached_despite(Change.SQUARES)
def _open_to_kind(table: Table, key: str) -> list[CreatureId]:
    kind = table.content.items[key]
    if not (tag := tag_of(kind)):
        return []
    bane = kind.bane or Bane(tag)
    return [foe.id for foe in table.foes if suffers(table, foe, bane) or telegraphs.stops(table, foe.id, [tag])]


def caught(table: Table, target: Monster, bane: Bane) -> list[Monster]:
    """The foes that would suffer the bane if it were used on the target."""
    near = (foe for foe in table.foes if distance(foe.at, target.at) <= bane.radius)
    return [foe for foe in near if suffers(table, foe, bane) and in_line(table, target.id, foe.id)]


def effect(table: Table, bane: Bane) -> str:
    """Says what a bane does to a foe that has it."""
    parts = [f"{bane.damage} through armor"] if bane.damage else []
    if bane.condition:
        name = table.content.conditions[bane.condition].name
        parts.append(f"{name} for {bane.turns} turns" if bane.turns and bane.turns > 1 else name)
    if bane.tag == FIRE:
        parts += ["stunned", f"ablaze for {ABLAZE_TURNS} turns"]
    return listed(parts)


def why_not(table: Table, who: CreatureId, target: Monster, bane: Bane) -> str | None:
    if distance(table.creature(who).at, target.at) > bane.range:
        return f"It reaches only {bane.range * FEET} feet."
    if not in_line(table, who, target.id):
        return "Something is in the way."
    if bane.needs_flame and not flame_to_hand(table, who):
        return "That needs a flame within reach."
    return None


def check(table: Table, who: CreatureId, bane: Bane) -> Check:
    """Builds the Test to use a bane. Before the first Round there is time to aim."""
    also = [] if table.fight.round else [advantage("time to aim")]
    return test(table, who, bane.action, BANE_DC, "bane", also=also)


def use(table: Table, who: CreatureId, item: Item, target: Monster, bane: Bane) -> None:
    """Uses a bane on a foe. What is thrown and not used up lands at the foe's feet."""
    table.emit(ItemUsed(who, item, "bane"))
    if passes(table, check(table, who, bane)):
        victims = caught(table, target, bane)
        if telegraphs.stops(table, target.id, [bane.tag]):
            telegraphs.interrupt(table, target.id, "bane")
        for foe in victims:
            strike(table, who, foe.id, bane)
    if bane.held:
        return
    how = table.kind(item).use
    if how and how.kept:
        supplies.wear(table, who, item)
    else:
        supplies.spend(table, who, item)
    if left := table.character(who).pack.find(item.id):
        hands_and_pack.drop(table, who, left, "thrown", target.at)


def strike(table: Table, who: CreatureId, foe: CreatureId, bane: Bane) -> None:
    if bane.damage:
        hurt(table, foe, table.roll(bane.damage, "damage", who), bane.tag, deals=bane.tag, by=who)
    if bane.condition:
        afflict(table, foe, bane.condition, bane.turns, who)
    if bane.held:
        afflict(table, foe, FOREWARNED)
