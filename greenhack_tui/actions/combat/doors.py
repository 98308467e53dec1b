"""Offers to swap places, to shut or spike a door, and to fall back to a doorway."""

from functools import partial
from math import ceil, prod

from greenhack_tui.actions.combat import moves
from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.grid import DIRECTIONS, Square, distance, heading
from greenhack_tui.model.places import Door, DoorState
from greenhack_tui.model.steps import ShutDoor
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.referee.combat import formations
from greenhack_tui.rules.combat import doorways, flight, ground, movement, swapping
from greenhack_tui.table.table import Table

AGI, STR = Attribute.AGILITY, Attribute.STRENGTH
_BEARINGS = {by: name for name, by in DIRECTIONS.items()}


def _why_no_swap(table: Table, hero: Character, friend: Character) -> str | None:
    if hero.carrying or friend.carrying:
        return "Not with someone on their back."
    if not movement.can_move(table, friend.id):
        return f"{friend.name} cannot move."
    return moves.why_rooted(table) or why_spent(table, AGI)


def _facing(member: Character, foes: list[Character | Monster]) -> str:
    return f"{member.name} faces {listed([foe.title for foe in foes])}" if foes else f"{member.name} is out of reach"


def _underfoot(table: Table, hero: Character, friend: Character) -> str:
    """Warns of whoever a swap would put in a fire, or on a trap that has been found."""
    dangers = {trap.at: "on a trap" for trap in table.level.traps if trap.found}
    dangers |= dict.fromkeys(ground.burning(table), "into the fire")
    steps = ((hero, friend.at), (friend, hero.at))
    return " ".join(f"{who.name} would step {dangers[to]}." for who, to in steps if to in dangers)


def swap(table: Table) -> Offers:
    hero = actor(table)
    for friend in table.party:
        if friend.up and friend.id != hero.id and table.level.layout.in_reach(hero.at, friend.at):
            after = f"{_facing(hero, table.in_reach(friend.id))}. {_facing(friend, table.in_reach(hero.id))}."
            tests = swapping.swap_tests(table, hero.id, friend.id)
            yield Offer(
                f"swap {hero.id} {friend.id}",
                f"Swap places with {friend.name}",
                partial(swapping.swap, table, hero.id, friend.id),
                cost(table, AGI),
                prod(check.chance for check in tests) if tests else None,
                f"{after} Leaving a foe's reach takes a Test, with Advantage." if tests else after,
                refusal=_why_no_swap(table, hero, friend),
                warning=_underfoot(table, hero, friend),
                who=hero.id,
                target=friend.id,
            )


def _to_the_door(table: Table, at: Square) -> moves.Move | None:
    """Plans a move to beside a door, if one move gets there. From the doorway itself, it goes away from the foes."""
    hero, layout = actor(table), table.level.layout
    beside = formations.file_behind(table, at, 2)[1:] if hero.at == at else layout.fight_neighbours[at]
    if hero.at in beside:
        return moves.STAY
    path = movement.route(table, beside.__contains__)
    move = moves.toward(table, path)
    return move if move and move.path == path else None


def _outcome(table: Table, beyond: list[Monster], *, spiked: bool) -> str:
    """Says what shutting a door would do to the foes beyond it."""
    names = listed([foe.title for foe in beyond])
    if not spiked and any(doorways.opens_doors(table, foe.id) for foe in beyond):
        return f"It blocks sight, shots and charges, until it is opened. Beyond it: {names}."
    if breakers := [foe.id for foe in beyond if doorways.breaks_doors(table, foe.id)]:
        turns = ceil(doorways.SPIKES / max(doorways.battering(table, who) for who in breakers))
        return f"Shuts out {names}, for {turns} turns of battering."
    ends = " The fight ends, and they recover." if len(beyond) == len(table.foes) else ""
    return f"Shuts out {names}.{ends}"


def _shutting(table: Table, door: Door, move: moves.Move, *, spiked: bool) -> Offers:
    hero, kind = actor(table), "spike" if spiked else "shut"
    stands = move.path[-1] if move.path else hero.at
    our_side = doorways.steps_from(table, stands, frozenset([door.at]))
    beyond = [foe for foe in table.foes if foe.at not in our_side]
    if not beyond:
        return
    others = [each for each in (*table.allies(hero.id), *flight.left_behind(table)) if each.at not in our_side]
    blockers = [table.name(who) for who in doorways.in_the_way(table, door.at) if who != hero.id]
    spikes = doorways.spikes_in_hand(table, hero.id) if spiked else None
    refusal = why_spent(table, *move.actions, STR)
    if spiked and not spikes:
        refusal = "That takes stakes or nails in hand."
    if blockers:
        refusal = f"The door will not shut on {listed(blockers)}."
    yield Offer(
        f"{kind} {hero.id} {door.at[0]} {door.at[1]}",
        f"{kind.capitalize()} the door to the {_BEARINGS[heading(stands, door.at)]}",
        partial(move.make, table, ShutDoor(hero.id, door.at, spiked)),
        cost(table, *move.actions, STR),
        move.chance(table),
        _outcome(table, beyond, spiked=spiked) + move.hazards(table),
        refusal,
        warning=f"{listed([each.name for each in others])} will be on the other side." if others else "",
        who=hero.id,
        item=spikes.id if spikes else None,
        content=spikes.kind if spikes else "",
        number=len(beyond),
        area=lambda: frozenset([door.at]),
    )


def _doors(table: Table, *states: DoorState, spiked: bool) -> Offers:
    """Offers each door that the actor can get to and that has a foe beyond it."""
    at = actor(table).at
    near = [door for door in table.level.layout.doors if distance(door.at, at) <= movement.SPEED + 1]
    for door in sorted(near, key=lambda door: distance(door.at, at)):
        if door.state in states and not door.spikes and (move := _to_the_door(table, door.at)):
            yield from _shutting(table, door, move, spiked=spiked)


def shut(table: Table) -> Offers:
    return _doors(table, DoorState.OPEN, spiked=False)


def spike(table: Table) -> Offers:
    return _doors(table, DoorState.OPEN, DoorState.SHUT, spiked=True)


def fall_back(table: Table) -> Offers:
    hero = actor(table)
    if not (path := formations.way_back(table)):
        return
    id, label = f"fall-back {hero.id}", "Fall back to a doorway"
    if not (move := moves.toward(table, path)):
        yield moves.refused(table, id, label, "The way is too crowded.")
        return
    if move.path != path:
        variant, detail = "part-way", "Gets part of the way."
    elif path[-1] in table.level.layout.doorways:
        variant, detail = "doorway", "Stands in it, where one foe can reach."
    else:
        variant, detail = "behind", "Stands behind it, leaving it for a friend to hold."
    yield evolve(move.offer(table, id, label, f"{detail} The fight goes on."), variant=variant, area=move.destination)
