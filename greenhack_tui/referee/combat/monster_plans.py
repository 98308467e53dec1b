"""What a monster means to do on its turn: whom it targets, where it goes and what it uses.

Nothing here rolls a die or emits an event. `monster_turns` carries a plan out, and warnings of danger are read from it.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial

from greenhack_tui.model.content.bestiary import Manner, Prey
from greenhack_tui.model.content.hooks import Circumstance, Perk
from greenhack_tui.model.content.magic import Does, Targets
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import Blow, Cast, Style
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import evolve, frozen
from greenhack_tui.rules.combat import arms, attacks, movement
from greenhack_tui.rules.conditions import FLEEING, POISED, is_helpless
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.sight import in_line, sees
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table, until_next_event

SKIRMISH_RANGE = 4
_TOO_WEAK_TO_CAST = 3
_GUARD_PATIENCE = 2
"""A guard leaves its post once it has been hurt, or has waited this many Rounds."""
_PREFERENCE: Mapping[Prey, Callable[[Table, Character], int]] = {
    Prey.NEAREST: lambda table, hero: 0,
    Prey.WEAKEST: lambda table, hero: hero.hp,
    Prey.STRONGEST: lambda table, hero: -hero.attribute(Attribute.STRENGTH),
    Prey.ALONE: lambda table, hero: sum(distance(hero.at, ally.at) <= 1 for ally in table.allies(hero.id)),
    Prey.LIGHT: lambda table, hero: not any(item.lit for item in hero.pack.hands),
    Prey.RICHEST: lambda table, hero: -sum(item.worth for item in hero.pack),
}


class Intent(StrEnum):
    NOTHING = "nothing"
    FLEE = "flee"
    FETCH_HELP = "fetch-help"
    CAST = "cast"
    ATTACK = "attack"
    APPROACH = "approach"
    WAIT = "wait"
    COMMIT = "commit"
    """It will begin a telegraph."""
    UNLEASH = "unleash"
    """It will carry out the telegraph that it has begun."""
    USE_GROUND = "use-ground"


@frozen
class Plan:
    intent: Intent
    path: Path = ()
    """Where it walks first."""
    attacks: tuple[int, ...] = ()
    """The listed attacks that it then makes."""
    cast: Cast | None = None
    withdraws: bool = False
    """It ends by getting as far from the party as it can."""


def plan(table: Table, who: CreatureId) -> Plan:
    """Decides a monster's turn, as things now stand."""
    manner = table.species(who).manner
    if is_helpless(table, who):
        return Plan(Intent.NOTHING)
    if table.monster(who).condition(FLEEING):
        return Plan(Intent.FLEE, withdraws=True)
    if would_fetch_help(table, who):
        return Plan(Intent.FETCH_HELP, withdraws=True)
    if cast := _choose_spell(table, who):
        backs_away = manner is Manner.SKIRMISH and table.in_reach(who)
        return Plan(Intent.CAST, _choose_path(table, who) if backs_away else (), cast=cast)
    attacks_left = tuple(arms.attacks_left(table, who))
    return Plan(Intent.ATTACK, _choose_path(table, who), attacks_left, withdraws=manner is Manner.DART)


def targets(table: Table, who: CreatureId) -> list[Character]:
    """Ranks the party's standing members as targets, the one that this monster wants most first."""
    preference, at = _PREFERENCE[table.species(who).prey], table.monster(who).at
    standing = (hero for hero in table.party if hero.up)
    return sorted(standing, key=lambda hero: (preference(table, hero), distance(at, hero.at), hero.hp))


def choose_blows(table: Table, who: CreatureId, attack: int) -> list[Blow]:
    """Aims one listed attack at the best target that it can land on, and at any whom it sweeps up too."""
    aimed = (arms.listed_blow(table, who, hero.id, attack) for hero in targets(table, who))
    blow = next((each for each in aimed if attacks.can_land(table, each)), None)
    if not blow or not arms.weapon_of(table, blow).sweeps:
        return [blow] if blow else []
    at = table.creature(blow.target).at
    swept = (each.id for each in table.party if each.id != blow.target and distance(each.at, at) <= 1)
    return [blow, *(evolve(blow, target=other) for other in swept)]


def is_winding_up(table: Table, who: CreatureId, attack: int) -> bool:
    """Whether making this attack would only prepare it."""
    windup = arms.weapon_of(table, Blow(who, who, attack=attack)).windup
    return bool(windup) and not table.monster(who).condition(POISED)


@until_next_event
def planned_blows(table: Table) -> list[Blow]:
    """Lists the blows that the foes' next turns would bring if no one moved."""
    blows = []
    for foe in table.foes:
        planned = plan(table, foe.id)
        there = table.if_moved(foe.id, planned.path[-1]) if planned.path else table
        for attack in planned.attacks:
            if not is_winding_up(table, foe.id, attack):
                blows += choose_blows(there, foe.id, attack)
    return blows


def threats(table: Table, hero: Character) -> list[Blow]:
    """Lists the planned blows that are aimed at one hero."""
    return [blow for blow in planned_blows(table) if blow.target == hero.id]


def all_blows(table: Table, who: CreatureId, hero: CreatureId) -> list[Blow]:
    """Lists the blows of one turn of a foe's that was spent on this hero, wherever they now stand."""
    return [arms.listed_blow(table, who, hero, each) for each in arms.attacks_left(table, who)]


def would_fetch_help(table: Table, who: CreatureId) -> bool:
    monster = table.monster(who)
    willing = table.species(who).manner is Manner.FETCH and not monster.tricks_used and not monster.condition(FLEEING)
    return willing and len(table.foes) > 1 and not table.fight.help_coming and bool(table.level.roster)


def _choose_spell(table: Table, who: CreatureId) -> Cast | None:
    """Picks the first spell that it has left and that would do its side some good, unless casting might kill it."""
    monster, spells = table.monster(who), table.species(who).spells
    if not spells or monster.hp <= _TOO_WEAK_TO_CAST or has(table, who, Perk.MUTE):
        return None
    enemy = next((each for each in targets(table, who) if sees(table, who, each.id)), None)
    if not enemy:
        return None
    friend = min(table.foes, key=lambda each: each.hp - each.max_hp)
    for key in (each for each in spells if each not in monster.spent):
        spell = table.content.spells[key]
        victim = friend if spell.targets is Targets.ALLY else enemy
        cast = Cast(who, key, None, victim.id, victim.at)
        if spell.targets in (Targets.SELF, Targets.ALLY, Targets.ALLIES):
            useful = spell.works[0].does is not Does.HEAL or friend.hp < friend.max_hp
        else:
            struck = [table.is_character(each) for each in casting.targets(table, cast, spell)]
            useful = struck.count(True) > struck.count(False)
        if useful:
            return cast
    return None


def _squares_of_move(table: Table, who: CreatureId) -> int:
    """Returns what is left of its move if this is its turn, or else what it will have."""
    if (turn := table.fight.turn) and turn.who == who:
        return turn.move
    return movement.speed(table, who) if movement.can_move(table, who) else 0


def stops(table: Table, who: CreatureId) -> dict[Square, Path]:
    """Maps each square where it could end its move to the way there, nearest first."""
    flood, taken, most = movement.ways(table, who), occupied(table), _squares_of_move(table, who)
    found = {}
    for square, cost in flood:
        if cost > most:
            break
        if taken.get(square, who) == who:
            found[square] = flood.path(square)
    return found


def _shoots(table: Table, who: CreatureId) -> bool:
    return any(arms.listed_blow(table, who, who, each).style is Style.SHOT for each in arms.attacks_left(table, who))


def _path_to_shoot_from(table: Table, who: CreatureId, heroes: list[Character]) -> Path | None:
    view, paths = table.level.layout.view_from, stops(table, who)
    in_sight = [square for square in paths if any(square in view(hero.at) for hero in heroes)]
    if not in_sight:
        return None
    return paths[max(in_sight, key=lambda at: min(SKIRMISH_RANGE, *(distance(at, each.at) for each in heroes)))]


def _path_by_manner(table: Table, who: CreatureId, heroes: list[Character]) -> Path | None:
    """Returns where its manner would have it go, or None if that is simply to its target's side."""
    monster, species = table.monster(who), table.species(who)
    # One that has wound up stays put, so that the warning can be acted on.
    if monster.condition(POISED):
        return ()
    if species.manner is Manner.SKIRMISH and _shoots(table, who):
        return _path_to_shoot_from(table, who, heroes)
    if table.in_reach(who):
        return ()
    patient = monster.hp == monster.max_hp and table.fight.round <= _GUARD_PATIENCE
    if species.manner is Manner.GUARD and patient and any(in_line(table, who, hero.id) for hero in heroes):
        return ()
    return None


def _choose_path(table: Table, who: CreatureId) -> Path:
    if not (heroes := targets(table, who)):
        return ()
    if (path := _path_by_manner(table, who, heroes)) is not None:
        return path
    paths = stops(table, who)
    if table.species(who).manner is Manner.FLANK:
        heroes.sort(key=lambda hero: not table.in_reach(hero.id))
    for hero in heroes:
        if beside := [square for square in paths if distance(square, hero.at) <= 1]:
            return paths[max(beside, key=partial(_footing, table, who, hero))]
    path = movement.ways(table, who).route(lambda square: any(distance(square, hero.at) <= 1 for hero in heroes)) or ()
    while path and path[-1] not in paths:
        path = path[:-1]
    return path


def _footing(table: Table, who: CreatureId, hero: Character, square: Square) -> float:
    """Scores a square to attack from: toward the door, in its water, at a friend's side or round the back."""
    species, layout = table.species(who), table.level.layout
    if species.manner is Manner.CUT_OFF and layout.doors:
        door = min(layout.door_at, key=lambda at: distance(at, hero.at))
        return -distance(square, door)
    if species.manner is Manner.FLANK:
        return sum(distance(square, other.at) for other in table.in_reach(hero.id))
    merit = 0
    for modifier in species.modifiers:
        if modifier.when is Circumstance.IN_WATER and layout.plan.tiles[square] == Tile.WATER:
            merit += modifier.target
        elif modifier.when is Circumstance.SHOULDER_TO_SHOULDER:
            merit += any(distance(square, ally.at) <= 1 for ally in table.allies(who))
    return merit
