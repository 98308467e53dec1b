"""Offers in a fight, other than attacks and the pack."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from greenhack_tui.actions.combat import moves
from greenhack_tui.actions.combat.attacking import attack_on
from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.cost import FREE
from greenhack_tui.actions.dungeon.exploring import why_blocked
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes, percent
from greenhack_tui.events.combat import SetDown
from greenhack_tui.events.inventory import LightKindled
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import DIRECTIONS, Square, distance, shifted
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Carry, Escape, Revive
from greenhack_tui.model.terms import Attribute, CreatureId, Side
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.rules.combat import commands, flight, mind_and_soul, movement, turns
from greenhack_tui.rules.conditions import HAYWIRE, PRONE, afflict, hold_on, lift
from greenhack_tui.rules.dungeon.light import QUICK_FIRE
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.sight import flame_to_hand, survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.checks import Check, passes, test
from greenhack_tui.table.table import Table

AGI, MIND, SOUL = Attribute.AGILITY, Attribute.MIND, Attribute.SOUL


def _moving(table: Table, id: str, label: str, move: moves.Move, refusal: str | None = None) -> Offer:
    refusal = refusal or moves.why_rooted(table) or why_spent(table, *move.actions)
    if not refusal and movement.cost_of(table, move.path) > moves.stride(table):
        refusal = "That is too far for one move."
    # The warning of a mark ends in a space, and the hazards begin with one.
    return evolve(move.offer(table, id, label, move.onto_a_mark(table).rstrip()), refusal=refusal)


def step(table: Table) -> Offers:
    """Offers a step in each direction. A step into a foe attacks it, and one into a friend goes past them."""
    hero, taken = actor(table), occupied(table)
    for name, by in DIRECTIONS.items():
        path = [shifted(hero.at, by)]
        if (other := taken.get(path[0])) and other in [foe.id for foe in table.foes]:
            yield evolve(attack_on(table, table.monster(other)), id=f"step {name}", variant=name)
            continue
        while taken.get(path[-1]) in table.state.order:
            path.append(shifted(path[-1], by))
        refusal = why_blocked(table, path[-1])
        if other and (refusal or path[-1] in taken):
            refusal = f"{table.creature(other).name} is in the way."
        elif not refusal and not all(table.level.layout.in_reach(*pair) for pair in pairwise([hero.at, *path])):
            refusal = "The doorway's jamb is in the way."
        offer = _moving(table, f"step {name}", f"Step {name}", moves.along(table, tuple(path)), refusal)
        yield evolve(offer, variant=name)


def move(table: Table) -> Offers:
    hero = actor(table)

    def run(to: Square) -> None:
        planned = moves.toward(table, movement.route(table, lambda square: square == to))
        if not planned:
            raise Refusal(f"{hero.name} cannot get any nearer to that square.")
        planned.make(table)

    if near := moves.toward(table, movement.route(table, lambda square: square != hero.at)):
        params = {"to": Param(Takes.SQUARE, near.path[-1])}
        yield Offer(f"move {hero.id}", "Move to a square", run, cost(table, *near.actions), who=hero.id, params=params)


def closing_with(table: Table, foes: Iterable[Monster]) -> Offers:
    hero = actor(table)
    for foe in (each for each in foes if not table.level.layout.in_reach(each.at, hero.at)):
        if planned := moves.toward(table, movement.route_beside(table, foe.at)):
            yield evolve(
                _moving(table, f"close {hero.id} {foe.id}", f"Move toward {foe.title}", planned), target=foe.id
            )


def close(table: Table) -> Offers:
    return closing_with(table, table.foes)


def flee(table: Table) -> Offers:
    hero = actor(table)
    path = None if moves.why_rooted(table) else flight.way_out(table)
    planned = moves.toward(table, path) if path else moves.STAY
    if path is None or planned is None:
        refusal = moves.why_rooted(table) or (path and why_spent(table, AGI)) or f"{hero.name} has no way out."
        yield Offer(f"flee {hero.id}", "Run away", lambda: None, refusal=refusal, who=hero.id)
        return
    escapes = planned.path == path
    fallen = [each.name for each in flight.left_behind(table)]
    last_out = escapes and not any(table.is_hero(ally.id) for ally in table.allies(hero.id))
    offer = _moving(table, f"flee {hero.id}", "Run away" if escapes else "Run for the way out", planned)
    yield evolve(
        offer,
        run=partial(planned.make, table, Escape(hero.id)),
        detail=f"{offer.detail} The fight ends when everyone standing is out.".strip(),
        warning=f"{listed(fallen)} will be left behind, and will die." if last_out and fallen else "",
    )


def stand(table: Table) -> Offers:
    hero = actor(table)

    def run() -> None:
        turns.spend(table, AGI)
        movement.stand_up(table, hero.id)

    if hero.condition(PRONE):
        yield Offer(f"stand {hero.id}", "Stand up", run, cost(table, AGI), refusal=why_spent(table, AGI), who=hero.id)


def struggle(table: Table) -> Offers:
    hero, strength = actor(table), Attribute.STRENGTH

    def run() -> None:
        turns.spend(table, strength)
        movement.struggle_free(table, hero.id)

    if hold_on(table, hero.id):
        check, price = movement.struggle(table, hero.id), cost(table, strength)
        yield Offer(
            f"struggle {hero.id}",
            "Struggle free",
            run,
            price,
            check.chance,
            f"{check}.",
            why_spent(table, strength),
            who=hero.id,
        )


def revive(table: Table) -> Offers:
    hero = actor(table)
    for fallen in flight.fallen(table):
        planned, check = moves.approach(table, fallen.at), mind_and_soul.reviving(table, hero.id)
        wanted = [*(planned.actions if planned else ()), MIND]
        yield Offer(
            f"revive {hero.id} {fallen.id}",
            f"Get {fallen.name} up",
            partial((planned or moves.STAY).make, table, Revive(hero.id, fallen.id)),
            cost(table, *wanted),
            check.chance,
            (planned.onto_a_mark(table) if planned else "")
            + f"{check}, to bring them round at 1 HP."
            + (planned.hazards(table) if planned else ""),
            why_spent(table, *wanted) if planned else f"{hero.name} cannot get to {fallen.name} this turn.",
            who=hero.id,
            target=fallen.id,
        )


def light(table: Table) -> Offers:
    hero = actor(table)
    from_flame = flame_to_hand(table, hero.id)
    tinder = any(QUICK_FIRE in table.kind(item).tags and item.sound for item in hero.pack.hands)

    def run(item: Item) -> None:
        if not from_flame:
            turns.spend(table, MIND)
        table.emit(LightKindled(hero.id, item))
        survey(table)

    for item in (each for each in hero.pack.hands if supplies.can_burn(table, each)):
        refusal = (
            None if from_flame else why_spent(table, MIND) if tinder else "That takes a flame, or a tinderbox in hand."
        )
        label, price = f"Light {table.kind(item).name}", FREE if from_flame else cost(table, MIND)
        yield Offer(
            f"light {hero.id} {item.id}",
            label,
            partial(run, item),
            price,
            refusal=refusal,
            who=hero.id,
            item=item.id,
            content=item.kind,
        )


def _end_turn(table: Table, named: CreatureId | None = None) -> None:
    hero = actor(table)
    if command := mind_and_soul.leftover_command(table, hero.id):
        commands.give_order(table, hero.id, *command)
    turns.end_turn(table, named)


def _leftover(table: Table) -> str:
    """Says what ending the turn would roll for first, if anything."""
    hero = actor(table)
    if not (command := mind_and_soul.leftover_command(table, hero.id)):
        return ""
    odds = percent(commands.commanding(table, hero.id).chance)
    return f"The unused SOUL action rolls a Command first: {odds} to give {table.name(command[0])} +2."


def end(table: Table) -> Offers:
    """Offers to end the turn, once for each ally who could go next. The first names the next in order."""
    hero = actor(table)
    others = turns.next_up(table, hero.id)
    then = f"{table.name(others[0])} is next" if others else "new Round"
    detail = _leftover(table)
    lead = "Command, end turn" if detail else "End turn"
    yield Offer(f"end {hero.id}", f"{lead}: {then}", partial(_end_turn, table), detail=detail, who=hero.id)
    for other in others[1:]:
        label, run = f"{lead}: {table.name(other)} is next", partial(_end_turn, table, other)
        yield Offer(f"end {hero.id} {other}", label, run, detail=detail, who=hero.id, target=other)


def wait(table: Table) -> Offers:
    def heroes_waiting() -> list[CreatureId]:
        return [who for who in turns.yet_to_act(table, Side.PARTY) if table.is_hero(who)]

    def run() -> None:
        _end_turn(table)
        while waiting := heroes_waiting():
            if turns.begin_turn(table, waiting[0]):
                _end_turn(table)

    if heroes_waiting():
        detail = "Ends the turn of every hero who has yet to act this Round."
        if _leftover(table):
            detail += " Each unused SOUL action rolls a Command first."
        yield Offer("wait", "Let them come", run, detail=detail)


def cure(table: Table) -> Offers:
    hero = actor(table)

    def run(kind: str) -> None:
        turns.spend(table, AGI)
        lift(table, hero.id, kind)

    for each in hero.conditions:
        if (kind := table.content.conditions[each.kind]).cure:
            id, price = f"cure {hero.id} {each.kind}", cost(table, AGI)
            yield Offer(
                id,
                kind.cure,
                partial(run, each.kind),
                price,
                detail=kind.text,
                refusal=why_spent(table, AGI),
                who=hero.id,
            )


def carry(table: Table) -> Offers:
    hero = actor(table)
    if hero.carrying:
        run = partial(table.emit, SetDown(hero.id, hero.carrying))
        yield Offer(f"carry {hero.id} down", f"Set {table.name(hero.carrying)} down", run, who=hero.id)
        return
    for fallen in flight.left_behind(table):
        planned = moves.approach(table, fallen.at)
        wanted = [*(planned.actions if planned else ()), Attribute.STRENGTH]
        yield Offer(
            f"carry {hero.id} {fallen.id}",
            f"Shoulder {fallen.name}",
            partial((planned or moves.STAY).make, table, Carry(hero.id, fallen.id)),
            cost(table, *wanted),
            detail="Drops all but a light, and halves speed. Whoever is carried out is not left to die.",
            refusal=why_spent(table, *wanted) if planned else f"{hero.name} cannot get to {fallen.name} this turn.",
            who=hero.id,
            target=fallen.id,
        )


def tackle(table: Table) -> Offers:
    """Offers to knock down a friend whose spell has gone haywire."""
    hero, strength = actor(table), Attribute.STRENGTH

    def run(ally: CreatureId, check: Check) -> None:
        turns.spend(table, strength)
        if passes(table, check):
            lift(table, ally, HAYWIRE)
            afflict(table, ally, PRONE)

    for ally in (each for each in table.allies(hero.id) if each.condition(HAYWIRE)):
        check = test(table, hero.id, strength, 10 + table.hit_dice(ally.id), "tackle", against=ally.id)
        refusal = why_spent(table, strength) if distance(hero.at, ally.at) <= 1 else f"{ally.name} is out of reach."
        id, detail = f"tackle {hero.id} {ally.id}", "It knocks them down, and stops the spell."
        yield Offer(
            id,
            f"Tackle {ally.name}",
            partial(run, ally.id, check),
            cost(table, strength),
            check.chance,
            detail,
            refusal,
            who=hero.id,
        )
