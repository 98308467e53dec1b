"""How monsters take their turns."""

from collections.abc import Callable, Mapping
from functools import partial

from greenhack_tui.events.combat import HelpFetched, TrickPlayed, Warned
from greenhack_tui.model.content.bestiary import Manner, Prey
from greenhack_tui.model.content.hooks import Circumstance, Perk
from greenhack_tui.model.content.magic import Does, Targets
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import Blow, Cast, EndTurn, FoeAttacks, FoeWithdraws, Style, Walk
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import arms, attacks, conviction, monster_tricks, movement
from greenhack_tui.rules.conditions import FLEEING, GRAPPLED, POISED, PRONE, afflict, hold_on, is_helpless, lift
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.sight import in_line, sees, visible
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

SKIRMISH_RANGE = 4
_TOO_WEAK_TO_CAST = 3
HELP_TAKES = 2
"""Rounds."""
# A guard leaves its post once it has been hurt, or has waited this many Rounds.
_GUARD_PATIENCE = 2
_TASTES: Mapping[Prey, Callable[[Table, Character], int]] = {
    Prey.NEAREST: lambda table, hero: 0,
    Prey.WEAKEST: lambda table, hero: hero.hp,
    Prey.STRONGEST: lambda table, hero: -hero.attribute(Attribute.STRENGTH),
    Prey.ALONE: lambda table, hero: sum(distance(hero.at, ally.at) <= 1 for ally in table.allies(hero.id)),
    Prey.LIGHT: lambda table, hero: not any(item.lit for item in hero.pack.hands),
    Prey.RICHEST: lambda table, hero: -sum(item.worth for item in hero.pack),
}


def take_turn(table: Table, who: CreatureId) -> None:
    """One move and all its listed attacks."""
    table.push(EndTurn(who))
    if conviction.wavering(table, who):
        conviction.test_conviction(table, who)
    if not table.monster(who).condition(FLEEING):
        monster_tricks.on_its_turn(table, who, _heroes(table, who))
    if is_helpless(table, who):
        return
    if table.monster(who).condition(PRONE):
        movement.stand_up(table, who)
    elif hold_on(table, who):
        if table.monster(who).condition(FLEEING):
            conviction.rout(table, who, surrenders=True)
            return
        if not table.monster(who).condition(GRAPPLED):
            movement.struggle_free(table, who)
    else:
        movement.begin_move(table, who)
    if _would_fetch(table, who):
        table.emit(TrickPlayed(who, Manner.FETCH))
    if table.monster(who).condition(FLEEING) or _would_fetch(table, who):
        table.push(FoeWithdraws(who))
        return
    if cast := _spell_for_now(table, who):
        table.push(
            Walk(
                who,
                _advance(table, who) if table.species(who).manner is Manner.SKIRMISH and table.in_reach(who) else (),
            ),
            cast,
        )
        return
    darts = [FoeWithdraws(who)] * (table.species(who).manner is Manner.DART)
    table.push(
        Walk(who, _advance(table, who)), *(FoeAttacks(who, each) for each in arms.attacks_left(table, who)), *darts
    )


def _spell_for_now(table: Table, who: CreatureId) -> Cast | None:
    """The first it has left that would do its side some good, unless casting might kill it."""
    monster, spells = table.monster(who), table.species(who).spells
    seen = [each for each in _heroes(table, who) if sees(table, who, each.id)] if spells else []
    if not seen or monster.hp <= _TOO_WEAK_TO_CAST or has(table, who, Perk.MUTE):
        return None
    for key in (each for each in spells if each not in monster.spent):
        spell = table.content.spells[key]
        friends = sorted(table.foes, key=lambda each: each.hp - each.max_hp)
        victim = friends[0] if spell.targets is Targets.ALLY else seen[0]
        cast = Cast(who, key, None, victim.id, victim.at)
        struck = [table.is_character(each) for each in casting.targets(table, cast, spell)]
        if spell.targets in (Targets.SELF, Targets.ALLY, Targets.ALLIES):
            if spell.works[0].does is not Does.HEAL or friends[0].hp < friends[0].max_hp:
                return cast
        elif struck.count(True) > struck.count(False):
            return cast
    return None


def _would_fetch(table: Table, who: CreatureId) -> bool:
    monster = table.monster(who)
    willing = table.species(who).manner is Manner.FETCH and not monster.tricks_used and not monster.condition(FLEEING)
    return willing and len(table.foes) > 1 and not table.fight.help_coming and bool(table.level.roster)


def appetite(table: Table, who: CreatureId) -> Callable[[Character], tuple[float, ...]]:
    """Ranks heroes, the one it wants most first."""
    wanted, at = _TASTES[table.species(who).prey], table.monster(who).at
    return lambda hero: (wanted(table, hero), distance(at, hero.at), hero.hp)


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


def _post(table: Table, who: CreatureId, heroes: list[Character]) -> Path | None:
    """Where its manner would have it stand, if that is not simply at its prey's side."""
    monster, species = table.monster(who), table.species(who)
    # One that has wound up stays put, so that the warning can be acted on.
    if monster.condition(POISED):
        return ()
    if species.manner is Manner.SKIRMISH and _shoots(table, who):
        view, stops = table.level.layout.view_from, _stops(table, who)
        perches = [square for square in stops if any(square in view(hero.at) for hero in heroes)]
        best = max(
            perches,
            key=lambda square: min(SKIRMISH_RANGE, *(distance(square, each.at) for each in heroes)),
            default=None,
        )
        return None if best is None else stops[best]
    if table.in_reach(who):
        return ()
    patient = monster.hp == monster.max_hp and table.fight.round <= _GUARD_PATIENCE
    if species.manner is Manner.GUARD and patient and any(in_line(table, who, hero.id) for hero in heroes):
        return ()
    return None


def _advance(table: Table, who: CreatureId) -> Path:
    species, heroes = table.species(who), _heroes(table, who)
    if not heroes:
        return ()
    if (post := _post(table, who, heroes)) is not None:
        return post
    stops = _stops(table, who)
    if species.manner is Manner.FLANK:
        heroes.sort(key=lambda hero: not table.in_reach(hero.id))
    for hero in heroes:
        if beside := [square for square in stops if distance(square, hero.at) <= 1]:
            return stops[max(beside, key=partial(_footing, table, who, hero))]
    path = movement.ways(table, who).route(lambda square: any(distance(square, hero.at) <= 1 for hero in heroes))
    return movement.within(table, path or (), table.turn.move)


def _footing(table: Table, who: CreatureId, hero: Character, square: Square) -> float:
    """How well it likes a square to attack from: toward the door, in its water, at a friend's side, round the back."""
    species, layout = table.species(who), table.level.layout
    if species.manner is Manner.CUT_OFF and layout.doors:
        door = min(layout.door_at, key=lambda at: distance(at, hero.at))
        return -distance(square, door)
    if species.manner is Manner.FLANK:
        return sum(distance(square, other.at) for other in table.in_reach(hero.id))
    merit = 0
    for modifier in species.modifiers:
        if modifier.when is Circumstance.IN_WATER:
            merit += modifier.target * (layout.plan.tiles[square] == Tile.WATER)
        elif modifier.when is Circumstance.SHOULDER_TO_SHOULDER:
            merit += any(distance(square, ally.at) <= 1 for ally in table.allies(who))
    return merit


def choose_blow(table: Table, who: CreatureId, attack: int) -> Blow | None:
    blows = (arms.listed_blow(table, who, hero.id, attack) for hero in _heroes(table, who))
    return next((blow for blow in blows if attacks.can_land(table, blow)), None)


def attack(table: Table, step: FoeAttacks) -> None:
    who, monster = step.who, table.monster(step.who)
    if not monster.up or monster.condition(FLEEING) or step.attack not in arms.attacks_left(table, who):
        return
    weapon, blow = arms.weapon_of(table, Blow(who, who, attack=step.attack)), choose_blow(table, who, step.attack)
    if weapon.windup and monster.condition(POISED):
        lift(table, who, POISED)
        if not blow:
            table.emit(TrickPlayed(who, "wasted"))
    elif weapon.windup and blow:
        table.emit(Warned(who, weapon.windup))
        afflict(table, who, POISED, 1)
        return
    if blow:
        at = table.creature(blow.target).at
        swept = [
            each.id for each in table.party if weapon.sweeps and each.id != blow.target and distance(each.at, at) <= 1
        ]
        table.push(blow, *(evolve(blow, target=other) for other in swept))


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
    if monster.up and _would_fetch(table, who) and not table.in_reach(who):
        table.emit(HelpFetched(who, table.level.roster[0].id, table.fight.round + HELP_TAKES))
    elif monster.up and monster.condition(FLEEING) and not table.in_reach(who):
        watched = has_stolen(table, who) and monster.at in visible(table) and table.fight.round == table.fight.last_blow
        if not watched and not monster_tricks.will_be_rallied(table, who):
            conviction.rout(table, who)


def has_stolen(table: Table, who: CreatureId) -> bool:
    return any(not item.coins.count for item in table.monster(who).carries)


def threats(table: Table, hero: Character) -> list[Blow]:
    """The blows that would fall on a hero who stays put, if every foe that could get at them did."""
    blows = []
    for foe in table.foes:
        if foe.conditions and (foe.condition(FLEEING) or is_helpless(table, foe.id)):
            continue
        near = distance(foe.at, hero.at)
        closes = near <= 1 or (not table.in_reach(foe.id) and near <= 1 + movement.speed(table, foe.id))
        for each in arms.attacks_left(table, foe.id):
            blow = arms.listed_blow(table, foe.id, hero.id, each)
            if arms.weapon_of(table, blow).windup and not foe.condition(POISED):
                continue
            if closes if blow.style is Style.MELEE else in_line(table, foe.id, hero.id):
                blows.append(blow)
    return blows


def all_blows(table: Table, who: CreatureId, hero: CreatureId) -> list[Blow]:
    """One turn's worth from one foe, wherever they now stand."""
    return [arms.listed_blow(table, who, hero, each) for each in arms.attacks_left(table, who)]
