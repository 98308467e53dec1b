"""How monsters take their turns."""

from collections.abc import Callable

from greenhack_tui.model.content import Manner, Prey
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.steps import Blow, EndTurn, FoeAttacks, FoeWithdraws, Style, Walk
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import arms, attacks, conviction, movement
from greenhack_tui.rules.conditions import FLEEING, PRONE, hold_on
from greenhack_tui.rules.harm import occupied
from greenhack_tui.rules.sight import in_line, visible
from greenhack_tui.table.table import Table

SKIRMISH_RANGE = 4
# A guard leaves its post once it has been hurt, or has waited this many Rounds.
_GUARD_PATIENCE = 2


def take_turn(table: Table, who: CreatureId) -> None:
    """One move and all its listed attacks."""
    table.push(EndTurn(who))
    if conviction.wavering(table, who):
        conviction.test_conviction(table, who)
    if table.monster(who).condition(PRONE):
        movement.stand_up(table, who)
    elif hold_on(table, who):
        if table.monster(who).condition(FLEEING):
            conviction.rout(table, who, surrenders=True)
            return
        if not table.in_reach(who):
            movement.struggle_free(table, who)
    else:
        movement.begin_move(table, who)
    if table.monster(who).condition(FLEEING):
        table.push(FoeWithdraws(who))
        return
    darts = [FoeWithdraws(who)] * (table.species(who).manner is Manner.DART)
    table.push(
        Walk(who, _advance(table, who)), *(FoeAttacks(who, each) for each in arms.attacks_left(table, who)), *darts
    )


def appetite(table: Table, who: CreatureId) -> Callable[[Character], tuple[float, ...]]:
    """Ranks heroes, the one it wants most first."""
    prey, at = table.species(who).prey, table.monster(who).at

    def rank(hero: Character) -> tuple[float, ...]:
        wanted = {
            Prey.NEAREST: 0,
            Prey.WEAKEST: hero.hp,
            Prey.LIGHT: not any(item.lit for item in hero.pack.hands),
            Prey.RICHEST: -sum(item.worth for item in hero.pack),
        }[prey]
        return wanted, distance(at, hero.at), hero.hp

    return rank


def _heroes(table: Table, who: CreatureId) -> list[Character]:
    return sorted((hero for hero in table.party if hero.up), key=appetite(table, who))


def _stops(table: Table, who: CreatureId) -> dict[Square, Path]:
    """Everywhere it could end this move, nearest first."""
    flood, taken, stops = movement.ways(table, who), occupied(table), {}
    for square, cost in flood:
        if cost > table.turn.move:
            break
        if taken.get(square, who) == who:
            stops[square] = flood.path(square)
    return stops


def _shoots(table: Table, who: CreatureId) -> bool:
    return any(arms.listed_blow(table, who, who, each).style is Style.SHOT for each in arms.attacks_left(table, who))


def _advance(table: Table, who: CreatureId) -> Path:
    monster, manner, heroes = table.monster(who), table.species(who).manner, _heroes(table, who)
    stops = _stops(table, who)
    if manner is Manner.SKIRMISH and _shoots(table, who):
        view = table.level.layout.view_from
        if perches := [square for square in stops if any(square in view(hero.at) for hero in heroes)]:
            return stops[
                max(perches, key=lambda square: min(SKIRMISH_RANGE, *(distance(square, h.at) for h in heroes)))
            ]
    elif table.in_reach(who):
        return ()
    elif manner is Manner.GUARD and monster.hp == monster.max_hp and table.fight.round <= _GUARD_PATIENCE:
        if any(in_line(table, who, hero.id) for hero in heroes):
            return ()
    if manner is Manner.FLANK:
        heroes.sort(key=lambda hero: not table.in_reach(hero.id))
    for hero in heroes:
        if beside := [square for square in stops if distance(square, hero.at) <= 1]:
            return stops[beside[0]]
    path = movement.ways(table, who).route(lambda square: any(distance(square, hero.at) <= 1 for hero in heroes))
    return movement.within(table, path or (), table.turn.move)


def choose_blow(table: Table, who: CreatureId, attack: int) -> Blow | None:
    blows = (arms.listed_blow(table, who, hero.id, attack) for hero in _heroes(table, who))
    return next((blow for blow in blows if attacks.can_land(table, blow)), None)


def attack(table: Table, step: FoeAttacks) -> None:
    monster = table.monster(step.who)
    able = monster.up and not monster.condition(FLEEING) and step.attack in arms.attacks_left(table, step.who)
    if able and (blow := choose_blow(table, step.who, step.attack)):
        table.push(blow)


def withdraw(table: Table, step: FoeWithdraws) -> None:
    """As far from the party as its move allows. One that is fleeing and has nowhere to go surrenders."""
    who = step.who
    if not movement.can_move(table, who) or not (heroes := _heroes(table, who)):
        return
    stops = _stops(table, who)
    farthest = max(stops, key=lambda square: min(distance(square, hero.at) for hero in heroes))
    if stops[farthest]:
        table.push(Walk(who, stops[farthest]))
    elif table.monster(who).condition(FLEEING) and table.turn.move:
        conviction.rout(table, who, surrenders=bool(table.in_reach(who)))


def slip_away(table: Table, who: CreatureId) -> None:
    """At the end of its turn a fleeing monster is gone if nothing holds it, but a thief must get out of sight."""
    monster = table.monster(who)
    if monster.up and monster.condition(FLEEING) and not table.in_reach(who):
        watched = has_stolen(table, who) and monster.at in visible(table) and table.fight.round == table.fight.last_blow
        if not watched:
            conviction.rout(table, who)


def has_stolen(table: Table, who: CreatureId) -> bool:
    return any(not item.coins.count for item in table.monster(who).carries)


def threats(table: Table, hero: Character) -> list[Blow]:
    """The blows that would fall on a hero who stays put, if every foe that could get at them did."""
    blows = []
    for foe in table.foes:
        if foe.condition(FLEEING):
            continue
        near = distance(foe.at, hero.at)
        closes = near <= 1 or (not table.in_reach(foe.id) and near <= 1 + movement.speed(table, foe.id))
        for each in arms.attacks_left(table, foe.id):
            blow = arms.listed_blow(table, foe.id, hero.id, each)
            if closes if blow.style is Style.MELEE else in_line(table, foe.id, hero.id):
                blows.append(blow)
    return blows
