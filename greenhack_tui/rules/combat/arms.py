"""What a creature fights with, and the rolls that a blow calls for."""

from collections.abc import Iterator

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.content.gear import HEAVY, LIGHT, MEDIUM, Aim, Weapon, heft
from greenhack_tui.model.content.hooks import Effect, Modifier, Perk, Trick
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import D2, D4, D6, D20, Dice
from greenhack_tui.model.grid import distance, heading, shifted
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import Blow, Style
from greenhack_tui.model.terms import CreatureId, Save
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import capitalized, the
from greenhack_tui.rules.campaign.sparing import must_be_spared
from greenhack_tui.rules.combat import telegraphs
from greenhack_tui.rules.conditions import GRAPPLED
from greenhack_tui.rules.harm import armor_worn
from greenhack_tui.rules.inventory.supplies import ammo_for
from greenhack_tui.rules.sight import sees
from greenhack_tui.rules.whereabouts import outdoors
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.checks import Check, advantage, disadvantage, save, test
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.hooks import Influence, cached_odds, has, influences
from greenhack_tui.table.table import Table

FIST = Weapon(D2, "fist", "throws a punch at", in_grapple=True)
IMPROVISED = Weapon(D4)
FLUNG = Weapon(D2, verb="throws at")
MISSILE = Weapon(verb="throws at")
"""Something thrown for what it does, not for its weight."""
BARE_HANDS = -1
"""The `attack` of a monster that has lost all its listed ones."""
THROWING_RANGE, LONG_SHOT = 6, 12
UNSEEN_ROLL = 11
OFF_GUARD = 3
"""The bonus for forcing a maneuver on a foe that is off its guard."""
TAUNTED = "taunted"
_BADLY_THROWN = {LIGHT: (-2, 6), MEDIUM: (-4, 3), HEAVY: (0, 1)}
"""The penalty, or with none Disadvantage; and the range in squares."""


def weapon_of(table: Table, blow: Blow) -> Weapon:
    if not table.is_character(blow.who):
        return FIST if blow.attack == BARE_HANDS else table.species(blow.who).attacks[blow.attack]
    weapon = _held_weapon(table, blow)
    # Ripostes add up. Any other trick that the weapon has already would be played twice for one blow.
    knacks = tuple(
        trick
        for feat in table.character(blow.who).feats
        for trick in table.content.feats[feat].tricks
        if trick.does is Effect.RIPOSTE or all(trick.does is not own.does for own in weapon.tricks)
    )
    return evolve(weapon, tricks=(*weapon.tricks, *knacks)) if knacks and blow.style is Style.MELEE else weapon


def _held_weapon(table: Table, blow: Blow) -> Weapon:
    if not blow.kind:
        return evolve(FIST, damage=D6) if has(table, blow.who, Perk.BRAWLER) else FIST
    weapon = table.content.items[blow.kind].weapon
    if blow.style is Style.THROWN and (use := table.content.items[blow.kind].use) and use.aim is Aim.FOE:
        return evolve(MISSILE, tricks=(Trick(Effect.AFFLICT, condition=use.condition, turns=use.turns),))
    if blow.style is Style.THROWN:
        return evolve(FLUNG, damage=weapon.damage, deals=weapon.deals) if weapon and not weapon.ranged else FLUNG
    if weapon and weapon.ranged == (blow.style is Style.SHOT):
        return weapon
    return (
        evolve(IMPROVISED, damage=D6)
        if is_a_tool(table, blow) and table.content.items[blow.kind].size > 1
        else IMPROVISED
    )


def is_a_tool(table: Table, blow: Blow) -> bool:
    return bool(blow.kind) and blow.style is Style.MELEE and not table.content.items[blow.kind].weapon


def _unhandy(table: Table, blow: Blow) -> list[Influence]:
    """The influences on a blow with something not made for it.

    A tool swung at someone has half its bonus. A weapon not made for throwing is worse the heavier it is.
    """
    kind = table.content.items[blow.kind] if blow.kind else None
    if kind and is_a_tool(table, blow):
        helps = any(each.edge > 0 for each in kind.modifiers)
        return [Influence("tool", Modifier((), bonus=1))] if helps else []
    if (
        not (kind and kind.weapon and blow.style is Style.THROWN)
        or kind.weapon.throwable
        or kind.weapon.ranged
        or kind.light
    ):
        return []
    bonus, squares = _BADLY_THROWN[heft(kind)]
    far = [disadvantage("out of its range")] if range_of(table, blow) > squares else []
    return [Influence("not for throwing", Modifier((), bonus=bonus, edge=0 if bonus else -1)), *far]


@entry_point
def edges(table: Table, blow: Blow) -> list[Influence]:
    """What the weapon itself brings to an attack."""
    return _unhandy(table, blow)


@entry_point
def parries(table: Table, blow: Blow) -> list[Influence]:
    """What the target's own weapon brings to a dodge."""
    return []


def weapon_name(table: Table, blow: Blow) -> str:
    return table.content.items[blow.kind].name.lower() if blow.kind else weapon_of(table, blow).name


def attacks_kept(table: Table, who: CreatureId) -> list[int]:
    lost = table.monster(who).disarmed
    return [index for index in range(len(table.species(who).attacks)) if index not in lost]


@cached_despite(Change.SQUARES)
def attacks_left(table: Table, who: CreatureId) -> list[int]:
    """Those it can use now. In a grapple it has its own body and a knife, like anyone."""
    attacks, kept = table.species(who).attacks, attacks_kept(table, who)
    if table.monster(who).condition(GRAPPLED):
        kept = [index for index in kept if attacks[index].in_grapple or not attacks[index].wielded]
    return kept or [BARE_HANDS]


def listed_blow(table: Table, who: CreatureId, target: CreatureId, attack: int) -> Blow:
    blow = Blow(who, target, attack=attack)
    return evolve(blow, style=Style.SHOT) if weapon_of(table, blow).ranged else blow


def held_blow(who: CreatureId, target: CreatureId, item: Item, style: Style = Style.MELEE) -> Blow:
    return Blow(who, target, style, item.id, item.kind)


def why_unready(table: Table, hero: Character, item: Item, style: Style) -> str | None:
    kind = table.kind(item)
    weapon, name = kind.weapon or IMPROVISED, the(kind.name.lower())
    if hero.carrying:
        return f"{hero.name} has both arms full of {table.name(hero.carrying)}."
    if not item.sound and style is not Style.THROWN:
        return f"{capitalized(name)} is {item.wear}."
    if hero.condition(GRAPPLED) and not (weapon.in_grapple and style is Style.MELEE):
        return f"{hero.name} is grappled, and can use only a dagger or a fist."
    if not weapon.indoors and not outdoors(table):
        return f"There is no room to swing {name} under a roof."
    if style is Style.SHOT and weapon.loading:
        return None if item.loaded else f"{capitalized(name)} is not loaded."
    if style is Style.SHOT and not ammo_for(table, hero, item):
        return f"{hero.name} has no {table.content.items[weapon.ammo].name.lower()}."
    return None


def _can_strike_with(table: Table, item: Item) -> bool:
    kind = table.kind(item)
    return not kind.weapon.ranged if kind.weapon else "cudgel" in kind.tags


def is_armed(table: Table, blow: Blow) -> bool:
    """Whether the blow is made with a weapon. A brawler's fist counts. A light does not: on a natural 1 it breaks."""
    return not table.content.items[blow.kind].light if blow.kind else has(table, blow.who, Perk.BRAWLER)


@cached_despite(Change.HP)
def melee_blows(table: Table, who: CreatureId, target: CreatureId) -> list[Blow]:
    """Every way they could strike at Arm's-reach now, hardest first."""
    if not table.is_character(who):
        blows = [listed_blow(table, who, target, attack) for attack in attacks_left(table, who)]
        return [blow for blow in blows if blow.style is Style.MELEE]
    hero = table.character(who)
    held = [
        held_blow(who, target, item)
        for item in hero.pack.hands
        if _can_strike_with(table, item) and not why_unready(table, hero, item, Style.MELEE)
    ]

    def merit(blow: Blow) -> tuple[bool, float]:
        dice = damage_dice(table, blow)
        return is_armed(table, blow), dice.mean if dice else 0

    blows = sorted([*held, Blow(who, target)], key=merit, reverse=True)
    spares = hero.orders.mercy and not table.is_character(target) and table.species(target).nature is Nature.PERSON
    return [evolve(blow, subdue=True) for blow in blows] if spares or must_be_spared(table, target) else blows


def shots(table: Table, who: CreatureId, target: CreatureId) -> Iterator[tuple[Blow, str | None]]:
    """Yields a shot for each ranged weapon in a character's hands, with the reason if it cannot be made."""
    hero = table.character(who)
    for item in hero.pack.hands:
        if (weapon := table.kind(item).weapon) and weapon.ranged:
            blow = evolve(
                held_blow(who, target, item, Style.SHOT), attribute=max(weapon.attributes, key=hero.attribute)
            )
            yield blow, why_unready(table, hero, item, Style.SHOT)


def wields_two_hander(table: Table, who: CreatureId) -> bool:
    return any(weapon_of(table, blow).two_handed for blow in melee_blows(table, who, who))


def range_of(table: Table, blow: Blow) -> int:
    return distance(table.creature(blow.who).at, table.creature(blow.target).at)


def in_melee_reach(table: Table, blow: Blow) -> bool:
    return table.level.layout.in_reach(table.creature(blow.who).at, table.creature(blow.target).at)


def damage_dice(table: Table, blow: Blow) -> Dice | None:
    weapon = weapon_of(table, blow)
    return blow.damage or (weapon.close_damage if weapon.close_damage and range_of(table, blow) <= 1 else weapon.damage)


@entry_point
def protection(table: Table, blow: Blow, victim: CreatureId) -> int:
    """What armor takes off the damage. A monster's armor is in its AC instead."""
    return weapon_of(table, blow).armor_counts[armor_worn(table, victim)] if table.is_character(victim) else 0


@entry_point
def armor_class(table: Table, blow: Blow) -> int:
    species, weapon = table.species(blow.target), weapon_of(table, blow)
    pierced = species.armor - weapon.armor_counts[species.armor]
    unshielded = species.shield and (weapon.ignores_shield or table.monster(blow.target).shieldless)
    return species.stat(species.ac) - pierced - unshielded


def unseen(table: Table, blow: Blow) -> bool:
    return not sees(table, blow.who, blow.target, at_arms_reach=blow.style is Style.MELEE)


def in_cover(table: Table, blow: Blow) -> bool:
    """The target is close behind something low."""
    at = table.creature(blow.target).at
    return table.level.plan.tiles.get(shifted(at, heading(at, table.creature(blow.who).at))) == Tile.COVER


def is_off_guard(table: Table, blow: Blow) -> bool:
    """Whether the target has begun a telegraph, or has a friend of the attacker in its reach."""
    busy = any(each.id != blow.who for each in table.in_reach(blow.target))
    return busy or bool(telegraphs.committed(table, blow.target))


@cached_odds
def attack_test(table: Table, blow: Blow) -> Check:
    also = [disadvantage("riposte")] if blow.riposte else []
    if blow.forced and not has(table, blow.who, Perk.WRESTLER):
        also.append(disadvantage("forced maneuver"))
    if blow.forced and not table.is_character(blow.target) and is_off_guard(table, blow):
        also.append(Influence("off its guard", Modifier((), bonus=OFF_GUARD, edge=1)))
    if blow.style is not Style.MELEE:
        if table.in_reach(blow.who) and not (
            weapon_of(table, blow).point_blank or has(table, blow.who, Perk.POINT_BLANK)
        ):
            also.append(disadvantage("foe in reach"))
        if range_of(table, blow) > LONG_SHOT:
            also.append(disadvantage("long shot"))
        if in_cover(table, blow):
            also.append(disadvantage("cover"))
    tags = ["melee" if blow.style is Style.MELEE else "ranged"]
    return test(
        table,
        blow.who,
        blow.attribute,
        armor_class(table, blow),
        "attack",
        tags=tags,
        against=blow.target,
        also=[*also, *edges(table, blow)],
    )


def dodge_save(table: Table, blow: Blow) -> Check:
    """The Save to dodge a blow. Monsters do not roll to hit: what would hamper their attack helps the dodge instead."""
    blind = not sees(table, blow.target, blow.who, at_arms_reach=blow.style is Style.MELEE)
    also = [disadvantage("unseen attacker")] if blind else []
    if blow.riposte or (blow.style is not Style.MELEE and table.in_reach(blow.who)):
        also.append(advantage("attacker hampered"))
    if blow.style is not Style.MELEE and in_cover(table, blow):
        also.append(advantage("cover"))
    if (taunt := table.creature(blow.who).condition(TAUNTED)) and taunt.source != blow.target:
        also.append(advantage("attacker taunted"))
    weapon = weapon_of(table, blow)
    tags = [] if weapon.ignores_shield else ["block"]
    if weapon.wielded and weapon.metal:
        tags.append("dodge-metal")
    return save(
        table, blow.target, Save.DODGING, "dodge", tags=tags, against=blow.who, also=[*also, *parries(table, blow)]
    )


def finding_bonus(table: Table, who: CreatureId) -> int:
    """The bonus to the roll for an unseen target: only what changes every d20, such as weariness."""
    return sum(each.modifier.bonus for each in influences(table, who, {"d20"}, None))


def finding_chance(table: Table, blow: Blow) -> float:
    """The chance that the attacker finds the target, and so can attempt the blow."""
    return D20.at_least(UNSEEN_ROLL - finding_bonus(table, blow.who)) if unseen(table, blow) else 1.0


def hit_chance(table: Table, blow: Blow) -> float:
    chance = attack_test(table, blow).chance if table.is_character(blow.who) else 1 - dodge_save(table, blow).chance
    return round(chance * finding_chance(table, blow), 6)
