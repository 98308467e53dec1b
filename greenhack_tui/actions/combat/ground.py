"""Offers to use the ground in a fight: oil, braziers, water, and the party's own light."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from greenhack_tui.actions.combat import moves
from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes, all_true, first_true
from greenhack_tui.model.content.bestiary import Prey
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import Square, distance, heading, shifted
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import TipBrazier
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.rules.combat import braziers, fire, ground, throwing, turns
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.sight import flame_to_hand, is_lit, is_visible, known
from greenhack_tui.table.table import Table

Area = Callable[[Square], frozenset[Square]]
_FRIEND_WEIGHT = 2
"""Burning one of the party counts against a square as much as this many foes count for it."""


def _merit(table: Table, squares: frozenset[Square]) -> int:
    return sum(-_FRIEND_WEIGHT if table.is_character(each.id) else 1 for each in _caught(table, squares))


def _caught(table: Table, squares: frozenset[Square]) -> list[Character | Monster]:
    return [each for each in fire.standing_on(table, squares) if not fire.is_fireproof(table, each.id)]


def _burns(table: Table, squares: frozenset[Square]) -> str:
    """Says what a fire on these squares would lead to."""
    if names := [each.title for each in _caught(table, squares)]:
        return f"Burns {listed(names)}: {fire.DAMAGE} now, and {fire.DAMAGE} as each starts a turn in it."
    return f"Catches no one, but burns whoever enters for {fire.ROUNDS} more Rounds."


def _aimed(
    offer: Offer, squares: Collection[Square], best: Square, area: Area, fit: Callable[[Square], Offer]
) -> Offer:
    """Gives an offer the parameter `to`, one of `squares`. `fit` returns the offer as it is for one of them."""

    def run(to: Square) -> None:
        if to not in squares:
            raise Refusal("It cannot be aimed at that square.")
        offer.run(to)

    return evolve(
        fit(best),
        run=run,
        params={"to": Param(Takes.SQUARE, best)},
        area=lambda to=best: area(to) if to in squares else frozenset(),
        odds=lambda to=best: fit(to).chance if to in squares else None,
        fitted=lambda to=best: fit(to) if to in squares else None,
    )


def _on(table: Table, offer: Offer, squares: frozenset[Square], detail: str) -> Offer:
    """Returns the offer as it is when it reaches these squares, with the first foe there as its target."""
    foes = [each.id for each in table.foes if each.at in squares]
    return evolve(offer, detail=detail, target=foes[0] if foes else None)


def _using(table: Table, kind: str, label: str, item: Item, action: Attribute, rule: Callable[..., None]) -> Offer:
    """Returns the offer to spend an action on a rule, which is given the hero, the item and any square."""
    hero = actor(table)

    def run(*square: Square) -> None:
        turns.spend(table, action)
        rule(table, hero.id, item, *square)

    return Offer(
        f"{kind} {hero.id} {item.id}",
        label,
        run,
        cost(table, action),
        refusal=why_spent(table, action),
        who=hero.id,
        item=item.id,
        content=item.kind,
    )


def _in_hand(table: Table, tag: str) -> list[Item]:
    return [item for item in actor(table).pack.hands if tag in table.kind(item).tags and item.sound and not item.empty]


def _gap_to_foes(table: Table, square: Square) -> int:
    return min((distance(square, foe.at) for foe in table.foes), default=0)


def oil(table: Table) -> Offers:
    for flask in _in_hand(table, throwing.OIL):
        yield _oil(table, flask, lit=True)
        yield _oil(table, flask, lit=False)


def _oil(table: Table, flask: Item, *, lit: bool) -> Offer:
    hero, variant = actor(table), "lit" if lit else "unlit"
    label, rule = "Throw burning oil" if lit else "Throw oil, unlit", partial(throwing.throw_oil, lit=lit)
    offer = _using(table, "oil", label, flask, Attribute.STRENGTH, rule)
    squares = [at for at in throwing.in_range(table, hero.id) if ground.is_dry_floor(table, at)]
    refusals = {
        "That flask has made its one slick in this fight.": flask.id in table.fight.poured,
        "That needs a flame within reach.": lit and not flame_to_hand(table, hero.id),
        "There is no dry ground to throw it on.": not squares,
    }
    offer = evolve(offer, id=f"{offer.id} {variant}", variant=variant, refusal=first_true(refusals) or offer.refusal)
    if offer.refusal:
        return offer

    def burns(at: Square) -> bool:
        return lit or throwing.meets_flame(table, throwing.slick(table, at))

    def area(at: Square) -> frozenset[Square]:
        return fire.spread(table, throwing.slick(table, at)) if burns(at) else throwing.slick(table, at)

    def fit(at: Square) -> Offer:
        check, under = throwing.aiming(table, hero.id, at), fire.standing_on(table, [at])
        said = _burns(table, area(at)) if burns(at) else "Makes a slick that any flame lights."
        if under and not burns(at):
            said += f" Drenches {under[0].title}, who then takes double from fire."
        if check:
            said += " A miss lands ten feet off."
        return evolve(_on(table, offer, area(at), said), chance=check.chance if check else None)

    nearest = min(_gap_to_foes(table, at) for at in squares)
    likely = (at for at in squares if _gap_to_foes(table, at) <= nearest + 1)
    best = max(likely, key=lambda at: (_merit(table, area(at)), -_gap_to_foes(table, at)))
    return _aimed(offer, squares, best, area, fit)


def _oil_lit_at(table: Table, at: Square) -> frozenset[Square]:
    return fire.spread(table, [at]) if at in ground.oiled(table) else frozenset()


def _best_oil(table: Table, squares: Sequence[Square]) -> Square | None:
    """Picks the square of known oil whose lighting would do the party most good."""
    oiled = [at for at in squares if at in ground.oiled(table) and at in known(table)]
    return max(oiled, key=lambda at: (_merit(table, _oil_lit_at(table, at)), -_gap_to_foes(table, at)), default=None)


def ignite(table: Table) -> Offers:
    """Offers to put a flame to oil within Arm's-reach."""
    hero = actor(table)
    squares = sorted(at for at in ground.oiled(table) if distance(at, hero.at) <= 1)
    if not squares or not (best := _best_oil(table, squares)):
        return

    def run(at: Square) -> None:
        turns.spend(table, Attribute.MIND)
        fire.kindle(table, [at])

    refusal = why_spent(table, Attribute.MIND) if flame_to_hand(table, hero.id) else "That needs a flame within reach."
    offer = Offer(f"ignite {hero.id}", "Light the oil", run, cost(table, Attribute.MIND), refusal=refusal, who=hero.id)
    area = partial(_oil_lit_at, table)
    yield _aimed(offer, squares, best, area, lambda at: _on(table, offer, area(at), _burns(table, area(at))))


def toss(table: Table) -> Offers:
    """Offers to throw a light that would not break onto a square."""
    for item in actor(table).pack.hands:
        if item.lit and (light := table.kind(item).light) and not light.fragile:
            yield _toss(table, item)


def _toss(table: Table, item: Item) -> Offer:
    label = f"Toss the {table.kind(item).name.lower()}"
    offer = _using(table, "toss", label, item, Attribute.STRENGTH, throwing.toss_light)
    squares, is_flame = throwing.in_range(table, actor(table).id), fire.is_flame(table, item)

    def flares(at: Square) -> frozenset[Square]:
        return _oil_lit_at(table, at) if is_flame and at in known(table) else frozenset()

    def fit(at: Square) -> Offer:
        if lit := flares(at):
            return evolve(_on(table, offer, lit, _burns(table, lit)), label=f"{label} into the oil", variant="oil")
        if is_flame and ground.is_water(table, at):
            return evolve(offer, detail="It goes out in the water.", variant="light")
        drawn = [foe.title for foe in table.foes if table.species(foe.id).prey is Prey.LIGHT]
        said = f"Lights the ground where it lands{f', and draws off {listed(drawn)}' if drawn else ''}."
        return evolve(
            offer,
            detail=said,
            variant="light",
            minor=not drawn and all(is_visible(table, foe.at) for foe in table.foes),
        )

    def worth_lighting(at: Square) -> tuple[bool, bool, int]:
        return ground.is_dry_floor(table, at) and not flares(at), not is_visible(table, at), -_gap_to_foes(table, at)

    best = _best_oil(table, squares)
    if not best or _merit(table, flares(best)) <= 0:
        best = max(squares, key=worth_lighting)
    return _aimed(offer, squares, best, lambda at: flares(at) or frozenset([at]), fit)


def smother(table: Table) -> Offers:
    """Offers to put out a light that is in hand."""
    for item in actor(table).pack.hands:
        if item.lit:
            label = f"Douse the {table.kind(item).name.lower()}"
            offer = _using(table, "smother", label, item, Attribute.MIND, supplies.put_out)
            yield _in_the_dark(table, offer, item)


def _in_the_dark(table: Table, offer: Offer, item: Item) -> Offer:
    """Adds to the offer who would see whom once the light was out. Only a studied foe's sight is known."""
    dark, hero = Table(table.state.with_item(evolve(item, lit=False)), table.content), actor(table)
    if is_lit(dark, hero.at, for_foes=True):
        return evolve(offer, detail=f"Hides no one: other light falls on {hero.name}.", variant="lit", minor=True)
    studied = [foe for foe in table.foes if foe.kind in table.state.studied]
    sighted = [foe.title for foe in studied if table.species(foe.id).darksight]
    said = {
        "Foes without darksight lose the party, and must grope for it.": True,
        f"It will not hide you from {listed(sighted)}.": sighted,
        "Foes in the dark are unseen, and half your attacks find nothing.": True,
    }
    return evolve(offer, detail=all_true(said), variant="dark", minor=len(sighted) == len(table.foes))


def quench(table: Table) -> Offers:
    """Offers to throw water on fire that is near."""
    alight = ground.burning(table).union(each.at for each in table.party if each.up and each.condition(fire.BURNING))
    for skin in _in_hand(table, supplies.WATER) if alight else ():
        near = throwing.in_range(table, actor(table).id, throwing.SPLASH_RANGE)
        if squares := [at for at in near if alight & throwing.splash(at)]:
            offer = _using(table, "quench", "Throw water on the fire", skin, Attribute.MIND, throwing.throw_water)
            offer = evolve(offer, detail="Puts out a square and those around it, and whoever is burning there.")
            best = max(squares, key=lambda at: len(alight & throwing.splash(at)))
            yield _aimed(offer, squares, best, throwing.splash, partial(_on_any_square, offer))


def _on_any_square(offer: Offer, _: Square) -> Offer:
    return offer


def tip(table: Table) -> Offers:
    """Offers to tip each brazier that one move would reach."""
    hero = actor(table)
    for number, brazier in enumerate(table.level.plan.braziers, 1):
        near = distance(hero.at, brazier) <= moves.stride(table) + 1 and brazier in known(table)
        if near and (move := moves.approach(table, brazier)):
            yield _tip(table, number, brazier, move)


def _tip(table: Table, number: int, brazier: Square, move: moves.Move) -> Offer:
    hero, there, wanted = actor(table), move.arrived(table), [*move.actions, Attribute.STRENGTH]
    origin = there.character(hero.id).at
    ways = braziers.ways_to_tip(origin, brazier)

    def toward(at: Square) -> Square:
        return shifted(brazier, heading(brazier, at))

    def area(at: Square) -> frozenset[Square]:
        return fire.spread(table, braziers.spill(table, origin, brazier, toward(at)) | {brazier})

    offer = Offer(
        f"tip {hero.id} {number}",
        "Tip the brazier",
        lambda at: move.make(table, TipBrazier(hero.id, brazier, toward(at))),
        cost(table, *wanted),
        move.chance(table),
        refusal=why_spent(table, *wanted),
        who=hero.id,
    )

    def fit(at: Square) -> Offer:
        lit = area(at)
        return _on(table, offer, lit, move.onto_a_mark(table) + _burns(there, lit) + move.hazards(table))

    squares = [at for at in table.level.layout.view_from(brazier) if toward(at) in ways]
    return _aimed(offer, squares, max(ways, key=lambda at: _merit(there, area(at))), area, fit)
