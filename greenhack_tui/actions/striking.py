"""Offers to attack: in melee, at range and by throwing."""

from collections.abc import Mapping
from functools import partial

from greenhack_tui.actions.costs import actor, cost, why_spent
from greenhack_tui.actions.moves import approach
from greenhack_tui.actions.offer import Offer, Offers, listed
from greenhack_tui.events.inventory import WeaponLoaded
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import Blow, Hit, PaidBlow, Style
from greenhack_tui.model.terms import Attribute, Maneuver
from greenhack_tui.model.values import evolve
from greenhack_tui.rules import supplies
from greenhack_tui.rules.combat import arms, attacks, maneuvers, turns
from greenhack_tui.rules.combat.questions import would_yield
from greenhack_tui.rules.conditions import is_unaware
from greenhack_tui.rules.sight import in_line
from greenhack_tui.table.table import Table

_HAZARDS: Mapping[str, tuple[str, str]] = {
    Tile.PIT: ("into the pit", "It falls to its death, unless it flies."),
    Tile.BRAZIER: ("into the fire", "It is burnt for d6."),
    Tile.DEEP: ("overboard", "It is out of the fight, unless it flies."),
}


def _odds(table: Table, blow: Blow) -> str:
    unseen = f" Unseen: first roll {arms.UNSEEN_ROLL}+ to find it." * arms.unseen(table, blow)
    unseen += " It is unaware." * is_unaware(table, blow.target)
    weapon = arms.weapon_name(table, blow).capitalize()
    return f"{weapon}, {arms.damage_dice(table, blow)}: {arms.attack_test(table, blow)}.{unseen}"


def _melee(table: Table, id: str, label: str, blow: Blow, refusal: str | None = None, detail: str = "") -> Offer:
    """Closes in first, if that is needed and can be paid for."""
    hero, foe = actor(table), table.monster(blow.target)
    move = approach(table, foe.at)
    wanted = [*(move.actions if move else ()), Attribute.STRENGTH]
    if hero.carrying:
        refusal = f"{hero.name} has both arms full."
    if not move or (refusal := refusal or why_spent(table, *wanted)):
        refusal = refusal or f"{hero.name} cannot get to {foe.title} this turn."
        return Offer(id, label, lambda: None, refusal=refusal, who=hero.id, target=foe.id)
    there = move.arrived(table)
    return Offer(
        id,
        label,
        partial(move.make, table, PaidBlow(blow)),
        cost(table, *wanted),
        arms.hit_chance(there, blow),
        (detail or _odds(there, blow)) + move.hazards(table),
        who=hero.id,
        target=foe.id,
    )


def attack_on(table: Table, foe: Monster) -> Offer:
    hero = actor(table)
    blow = arms.melee_blows(table, hero.id, foe.id)[0]
    verb = "Charge" if distance(hero.at, foe.at) > 1 else "Attack" if blow.item else "Punch"
    return _melee(table, f"attack {hero.id} {foe.id}", f"{verb} {foe.title}", blow)


def attack(table: Table) -> Offers:
    return (attack_on(table, foe) for foe in table.foes)


def subdue(table: Table) -> Offers:
    hero = actor(table)
    for foe in (each for each in table.foes if not table.species(each.id).mindless):
        blow = evolve(arms.melee_blows(table, hero.id, foe.id)[0], subdue=True)
        detail = f"{_odds(table, blow)} At 0 HP it is taken alive."
        yield _melee(table, f"subdue {hero.id} {foe.id}", f"Strike to subdue {foe.title}", blow, detail=detail)


def maneuver(table: Table) -> Offers:
    """Offered on a hit, for the foe to choose; or forced, at Disadvantage."""
    hero = actor(table)
    for foe in table.foes:
        move, plain = approach(table, foe.at), arms.melee_blows(table, hero.id, foe.id)[0]
        there = move.arrived(table) if move else None
        for kind in (each for each in Maneuver if there and maneuvers.would_work(there, hero.id, foe.id, each)):
            assert there
            for limb in maneuvers.listed_attacks(table, foe.id) if kind is Maneuver.DISARM else [None]:
                yield from _maneuvers(table, there, evolve(plain, maneuver=kind, limb=limb))


def _maneuvers(table: Table, there: Table, blow: Blow) -> Offers:
    assert blow.maneuver
    foe, outcome = table.monster(blow.target), maneuvers.OUTCOMES[blow.maneuver][1]
    id, label = f"maneuver {blow.who} {foe.id} {blow.maneuver}", f"{blow.maneuver.capitalize()} {foe.title}"
    if blow.limb is not None:
        id, label = (
            f"{id}-{blow.limb + 1}",
            f"Disable {foe.title}'s {table.species(foe.id).attacks[blow.limb].name}",
        )
    if blow.maneuver is Maneuver.SHOVE and (hazard := maneuvers.hazard_behind(there, blow.who, foe.id)):
        where, outcome = _HAZARDS[hazard]
        label += f" {where}"
    unawares = evolve(blow, unawares=is_unaware(table, foe.id))
    landed = Hit(unawares, critical=unawares.unawares and not attacks.is_mortal(table, unawares))
    takes = "It would allow it" if would_yield(there, landed) else "It would take the damage"
    yield _melee(
        table,
        f"{id} offer",
        f"{label}, if it allows",
        blow,
        detail=f"On a hit, it chooses between this and the damage. {takes}. {outcome}",
    )
    too_big = table.hit_dice(foe.id) > table.hit_dice(blow.who) + maneuvers.FORCEABLE
    hampered = any(each.modifier.edge < 0 for each in arms.attack_test(there, blow).influences)
    refusal = "It is too mighty to be forced." if too_big else "Not with Disadvantage already." if hampered else None
    forced = evolve(blow, forced=True)
    yield _melee(table, f"{id} force", f"{label}, by force", forced, refusal, f"Disadvantage, and no damage. {outcome}")


def _ammo(table: Table, blow: Blow) -> str:
    weapon = table.character(blow.who).pack.find(blow.item)
    return f" {supplies.ammo_terms(table, weapon)}" if weapon and blow.style is Style.SHOT else ""


def _ranged(table: Table, id: str, label: str, blow: Blow, refusal: str | None) -> Offer:
    third = attacks.is_third_shot(table, blow)
    friends = [table.name(who) for who in attacks.bystanders(table, blow) if table.is_character(who)]
    if not in_line(table, blow.who, blow.target):
        refusal = f"{table.name(blow.who)} has no clear line to {table.name(blow.target)}."
    return Offer(
        id,
        label,
        partial(table.push, PaidBlow(blow)),
        f"{turns.unused(table.turn)[0]}+d3 HP" if third else cost(table, blow.attribute),
        arms.hit_chance(table, blow),
        _odds(table, blow) + _ammo(table, blow) + f" A miss may hit {listed(friends)}." * bool(friends),
        refusal or (None if third else why_spent(table, blow.attribute)),
        who=blow.who,
        target=blow.target,
        item=blow.item,
    )


def shots_at(table: Table, foe: Monster) -> Offers:
    hero = actor(table)
    for blow, refusal in arms.shots(table, hero.id, foe.id):
        # A sling rolls either of two attributes: an unused action is spent before any is sacrificed.
        unused = [each for each in arms.weapon_of(table, blow).attributes if each in turns.unused(table.turn)]
        aimed = evolve(blow, attribute=max(unused, key=hero.attribute, default=blow.attribute))
        yield _ranged(table, f"shoot {hero.id} {foe.id} {blow.item}", f"Shoot {foe.title}", aimed, refusal)


def shoot(table: Table) -> Offers:
    return (offer for foe in table.foes for offer in shots_at(table, foe))


def throw(table: Table) -> Offers:
    hero = actor(table)
    for foe in table.foes:
        for item in (each for each in hero.pack.hands if not (table.kind(each).unwieldy or table.kind(each).use)):
            blow = arms.held_blow(hero.id, foe.id, item, Style.THROWN)
            far = "It is more than 30 feet away." if arms.range_of(table, blow) > arms.THROWING_RANGE else None
            label, refusal = (
                f"Throw {table.kind(item).name} at {foe.title}",
                arms.why_unready(table, hero, item, Style.THROWN),
            )
            yield _ranged(table, f"throw {hero.id} {foe.id} {item.id}", label, blow, refusal or far)


def reload(table: Table) -> Offers:
    hero = actor(table)

    def run(item: Item) -> None:
        turns.spend(table, Attribute.AGILITY)
        table.emit(WeaponLoaded(hero.id, item))

    for item in hero.pack.hands:
        kind = table.kind(item)
        if kind.weapon and kind.weapon.loading and item.sound and not item.loaded:
            empty = f"{hero.name} has no {table.content.items[kind.weapon.ammo].name.lower()}."
            refusal = why_spent(table, Attribute.AGILITY) if supplies.ammo_for(table, hero, item) else empty
            id, price = f"reload {hero.id} {item.id}", cost(table, Attribute.AGILITY)
            yield Offer(
                id, f"Reload {kind.name}", partial(run, item), price, refusal=refusal, who=hero.id, item=item.id
            )
