"""Offers to attack: in melee, at range and by throwing."""

from collections.abc import Callable, Iterator
from functools import partial

from greenhack_tui.actions.combat.moves import approach
from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers, is_needless
from greenhack_tui.events.inventory import WeaponLoaded
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.hazards import Hazard
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Blow, PaidBlow, Style
from greenhack_tui.model.terms import Attribute, Maneuver
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed, the
from greenhack_tui.rules.combat import arms, attacks, maneuvers, openings, setbacks, turns
from greenhack_tui.rules.conditions import is_unaware
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.sight import in_line
from greenhack_tui.table.table import Table

_MADE_WITH = {Style.SHOT: " with a shot", Style.THROWN: " with a throw"}


def _odds(table: Table, blow: Blow) -> str:
    weapon = arms.weapon_name(table, blow).capitalize()
    extra = f"+{openings.EXTRA_DAMAGE}" if openings.has_opening(table, blow.target) else ""
    text = f"{weapon}, {arms.damage_dice(table, blow)}{extra}: {arms.attack_test(table, blow)}."
    if arms.unseen(table, blow):
        text += f" Unseen: first roll {arms.UNSEEN_ROLL}+ to find it."
    if is_unaware(table, blow.target):
        text += " It is unaware."
    if blow.subdue:
        text += " At 0 HP it is taken alive."
    return text


def _melee(table: Table, id: str, label: str, blow: Blow, refusal: str | None = None, detail: str = "") -> Offer:
    """Returns the offer of a melee blow, which closes in first if that is needed and can be paid for."""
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
        move.onto_a_mark(table) + (detail or _odds(there, blow)) + move.hazards(table),
        who=hero.id,
        target=foe.id,
    )


def _attack_id(table: Table, foe: Monster) -> str:
    return f"attack {table.turn.who} {foe.id}"


def attack_on(table: Table, foe: Monster) -> Offer:
    hero = actor(table)
    blow = arms.melee_blows(table, hero.id, foe.id)[0]
    verb = "Charge" if not arms.in_melee_reach(table, blow) else "Attack" if blow.item else "Punch"
    return _melee(table, _attack_id(table, foe), f"{verb} {foe.title}", blow)


def attack(table: Table) -> Offers:
    return (attack_on(table, foe) for foe in table.foes if not is_needless(table, _attack_id(table, foe)))


def subdue(table: Table) -> Offers:
    hero = actor(table)
    for foe in (each for each in table.foes if not table.species(each.id).mindless):
        blow = evolve(arms.melee_blows(table, hero.id, foe.id)[0], subdue=True)
        yield _melee(table, f"subdue {hero.id} {foe.id}", f"Strike to subdue {foe.title}", blow)


def maneuvers_on(table: Table, foe: Monster) -> Offers:
    """Offers, for each way to attack a foe, to choose a maneuver once it hits, or to force one at Disadvantage."""
    for there, plain in _blows_for_maneuvers(table, foe):
        if blows := maneuvers.open_to(there, plain):
            yield _asking(table, there, plain)
            yield from (_forcing(table, there, plain, blow) for blow in blows)


def forced_on(table: Table, foe: Monster, wanted: Callable[[Maneuver | None, Hazard | None], bool]) -> Offers:
    """Offers to force only the maneuvers that are `wanted`, by their kind and what they would put the foe into."""
    for there, plain in _blows_for_maneuvers(table, foe):
        for blow in maneuvers.open_to(there, plain):
            if wanted(blow.maneuver, maneuvers.hazard_of(there, blow)):
                yield _forcing(table, there, plain, blow)


def _blows_for_maneuvers(table: Table, foe: Monster) -> Iterator[tuple[Table, Blow]]:
    """Yields each blow that could make a maneuver, with the table once the attacker has closed in for it."""
    hero = actor(table)
    if move := approach(table, foe.at):
        yield move.arrived(table), arms.melee_blows(table, hero.id, foe.id)[0]
    for blow, refusal in (*_shots(table, foe), *_throws(table, foe)):
        weapon = table.content.items[blow.kind].weapon
        made_for_it = blow.style is Style.SHOT or (weapon is not None and weapon.throwable)
        if made_for_it and not refusal and in_line(table, hero.id, foe.id):
            yield table, blow


def maneuver(table: Table) -> Offers:
    return (offer for foe in table.foes for offer in maneuvers_on(table, foe))


def is_by_a_hazard(table: Table, foe: Monster) -> bool:
    """Whether a shove or a trip would put a foe into a hazard, from where the actor stands or would close in to."""
    move = approach(table, foe.at)
    there = move.arrived(table) if move else table
    blows = (Blow(table.turn.who, foe.id, maneuver=each) for each in (Maneuver.SHOVE, Maneuver.TRIP))
    return any(maneuvers.hazard_of(there, blow) for blow in blows)


def _why_unforceable(there: Table, blow: Blow) -> str | None:
    if there.hit_dice(blow.target) > there.hit_dice(blow.who) + maneuvers.FORCEABLE:
        return "It is too mighty to be forced."
    hampered = any(each.modifier.edge < 0 for each in arms.attack_test(there, blow).influences)
    return "Not with Disadvantage already." if hampered else None


def _stem(plain: Blow) -> str:
    stem = f"maneuver {plain.who} {plain.target}"
    return stem if plain.style is Style.MELEE else f"{stem} {plain.item}"


def _asking(table: Table, there: Table, plain: Blow) -> Offer:
    """Returns the offer to strike, and on a hit to offer a maneuver. `there` is the table after closing in."""
    foe, make = table.name(plain.target), _melee if plain.style is Style.MELEE else _ranged
    if plain.style is Style.THROWN:
        attack = f"Throw {the(arms.weapon_name(table, plain))} at {foe}"
    else:
        attack = f"Shoot {foe}" if plain.style is Style.SHOT else f"Attack {foe}"
    detail = f"{_odds(there, plain)} On a hit you name a maneuver, and it chooses between that and the damage."
    label = f"{attack}, then offer a maneuver"
    offer = make(table, f"{_stem(plain)} offer", label, evolve(plain, asks=True), None, detail)
    return evolve(offer, variant="offer", content="")


def _forcing(table: Table, there: Table, plain: Blow, blow: Blow) -> Offer:
    """Returns the offer to force `blow`, which is `plain` with a maneuver."""
    id, label, outcome = setbacks.describe(there, blow)
    forced, make = evolve(blow, forced=True), _melee if plain.style is Style.MELEE else _ranged
    detail = f"{outcome} In place of the blow's damage: {arms.attack_test(there, forced)}."
    label = f"{label}{_MADE_WITH.get(plain.style, '')}, by force"
    offer = make(table, f"{_stem(plain)} {id} force", label, forced, _why_unforceable(there, plain), detail)
    return evolve(offer, variant="force", content=blow.maneuver or "", about=maneuvers.hazard_of(there, blow) or "")


def _ammo(table: Table, blow: Blow) -> str:
    weapon = table.character(blow.who).pack.find(blow.item)
    return f" {supplies.ammo_terms(table, weapon)}" if weapon and blow.style is Style.SHOT else ""


def _ranged(table: Table, id: str, label: str, blow: Blow, refusal: str | None = None, detail: str = "") -> Offer:
    third = attacks.is_third_shot(table, blow)
    friends = [table.name(who) for who in attacks.bystanders(table, blow) if table.is_character(who)]
    if not in_line(table, blow.who, blow.target):
        refusal = f"{table.name(blow.who)} has no clear line to {table.name(blow.target)}."
    # The warning leads, since a long detail is cut to fit.
    strays = f"A miss may hit {listed(friends)}. " if friends else ""
    detail = strays + (detail or _odds(table, blow)) + _ammo(table, blow)
    return Offer(
        id,
        label,
        partial(table.push, PaidBlow(blow)),
        Cost(actions=(turns.unused(table.turn)[0],), hp="d3") if third else cost(table, blow.attribute),
        arms.hit_chance(table, blow),
        detail,
        refusal or (None if third else why_spent(table, blow.attribute)),
        who=blow.who,
        target=blow.target,
        item=blow.item,
        content=blow.kind,
    )


def _shots(table: Table, foe: Monster) -> Iterator[tuple[Blow, str | None]]:
    """Yields each such blow that the actor has for a foe, with any reason that it cannot be made."""
    hero = actor(table)
    for blow, refusal in arms.shots(table, hero.id, foe.id):
        # A sling rolls either of two attributes: an unused action is spent before any is sacrificed.
        unused = [each for each in arms.weapon_of(table, blow).attributes if each in turns.unused(table.turn)]
        yield evolve(blow, attribute=max(unused, key=hero.attribute, default=blow.attribute)), refusal


def shots_at(table: Table, foe: Monster) -> Offers:
    for blow, refusal in _shots(table, foe):
        yield _ranged(table, f"shoot {blow.who} {foe.id} {blow.item}", f"Shoot {foe.title}", blow, refusal)


def shoot(table: Table) -> Offers:
    return (offer for foe in table.foes for offer in shots_at(table, foe))


def _throws(table: Table, foe: Monster) -> Iterator[tuple[Blow, str | None]]:
    """Yields each such blow that the actor has for a foe, with any reason that it cannot be made."""
    hero = actor(table)
    for item in (each for each in hero.pack.hands if not (table.kind(each).unwieldy or table.kind(each).use)):
        blow = arms.held_blow(hero.id, foe.id, item, Style.THROWN)
        far = "It is more than 30 feet away." if arms.range_of(table, blow) > arms.THROWING_RANGE else None
        yield blow, arms.why_unready(table, hero, item, Style.THROWN) or far


def throw(table: Table) -> Offers:
    for foe in table.foes:
        for blow, refusal in _throws(table, foe):
            label = f"Throw {table.content.items[blow.kind].name} at {foe.title}"
            yield _ranged(table, f"throw {blow.who} {foe.id} {blow.item}", label, blow, refusal)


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
