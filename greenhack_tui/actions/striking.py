"""Offers to attack: in melee, at range and by throwing."""

from functools import partial

from attrs import evolve

from greenhack_tui.actions.costs import actor, cost, why_spent
from greenhack_tui.actions.moves import STAY, approach
from greenhack_tui.actions.offer import Offer, Offers, listed
from greenhack_tui.events.inventory import WeaponLoaded
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Blow, PaidBlow, Style
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules import supplies
from greenhack_tui.rules.combat import arms, attacks, turns
from greenhack_tui.rules.sight import in_line
from greenhack_tui.table.table import Table


def _odds(table: Table, blow: Blow) -> str:
    unseen = f" Unseen: first roll {arms.UNSEEN_ROLL}+ to find it." * arms.unseen(table, blow)
    weapon = arms.weapon_name(table, blow).capitalize()
    return f"{weapon}, {arms.damage_dice(table, blow)}: {arms.attack_test(table, blow)}.{unseen}"


def attack(table: Table) -> Offers:
    """Closes in first, if that is needed and can be paid for."""
    hero = actor(table)
    for foe in table.foes:
        blow = arms.melee_blows(table, hero.id, foe.id)[0]
        move = approach(table, foe.at)
        wanted = [*(move.actions if move else ()), Attribute.STRENGTH]
        there = move.arrived(table) if move else table
        yield Offer(
            f"attack {hero.id} {foe.id}",
            f"{'Charge' if move and move.path else 'Attack' if blow.item else 'Punch'} {foe.title}",
            partial((move or STAY).make, table, PaidBlow(blow)),
            cost(table, *wanted),
            arms.hit_chance(there, blow),
            _odds(there, blow) + (move.hazards(table) if move else ""),
            why_spent(table, *wanted) if move else f"{hero.name} cannot get to {foe.title} this turn.",
            who=hero.id,
            target=foe.id,
        )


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
        _odds(table, blow) + f" A miss may hit {listed(friends)}." * bool(friends),
        refusal or (None if third else why_spent(table, blow.attribute)),
        who=blow.who,
        target=blow.target,
        item=blow.item,
    )


def shoot(table: Table) -> Offers:
    hero = actor(table)
    for foe in table.foes:
        for blow, refusal in arms.shots(table, hero.id, foe.id):
            # A sling rolls either of two attributes: an unused action is spent before any is sacrificed.
            unused = [each for each in arms.weapon_of(table, blow).attributes if each in turns.unused(table.turn)]
            aimed = evolve(blow, attribute=max(unused, key=hero.attribute, default=blow.attribute))
            yield _ranged(table, f"shoot {hero.id} {foe.id} {blow.item}", f"Shoot {foe.title}", aimed, refusal)


def throw(table: Table) -> Offers:
    hero = actor(table)
    for foe in table.foes:
        for item in (each for each in hero.pack.hands if not table.kind(each).unwieldy):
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
