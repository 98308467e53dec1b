"""What a monster means to do on its turn: whom it targets, where it goes and what it uses.

Nothing here rolls a die or emits an event. `monster_turns` carries a plan out, and warnings of danger are read from it.
"""

from collections.abc import Mapping
from enum import StrEnum

from greenhack_tui.events.play import Change
from greenhack_tui.events.telegraphs import Committed
from greenhack_tui.model.commitments import Commitment
from greenhack_tui.model.content.bestiary import Manner
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.content.magic import Does, Targets
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.steps import Blow, Cast, GoToDoor, Step
from greenhack_tui.model.terms import CreatureId, Side
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.referee.combat import (
    door_plans,
    ground_plans,
    monster_aims,
    monster_flight,
    monster_paths,
    monster_telegraphs,
)
from greenhack_tui.referee.combat.monster_paths import targets
from greenhack_tui.rules.combat import arms, attacks, telegraphs, turns
from greenhack_tui.rules.conditions import FLEEING, POISED, REELING, is_helpless
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.sight import sees
from greenhack_tui.rules.whereabouts import from_the_party
from greenhack_tui.table.caching import cached_despite, cached_while, until_next_event
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

_TOO_WEAK_TO_CAST = 3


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


class Plan(Value):
    intent: Intent
    path: Path = ()
    """Where it walks first."""
    attacks: tuple[int, ...] = ()
    """The listed attacks that it then makes."""
    cast: Cast | None = None
    withdraws: bool = False
    """It ends by getting as far from the party as it can."""
    commitment: Commitment | None = None
    """The telegraph that it then begins."""
    opportunity: Step | None = None
    """What it then does with the ground or a door."""

    @property
    def walk(self) -> Path:
        """Its path, or the one that going to a door includes."""
        return self.opportunity.path if isinstance(self.opportunity, GoToDoor) else self.path


class Forecast(Value):
    """A foe's plan for its next turn, and what would come of it."""

    plan: Plan
    intent: Intent
    """The plan's, made exact: a plan to attack may only bring it nearer, or wind up."""
    blows: tuple[Blow, ...] = ()
    target: CreatureId | None = None
    goes_to: Square | None = None


def plan(table: Table, who: CreatureId) -> Plan:
    """Decides a monster's turn, as things now stand."""
    monster, manner = table.monster(who), table.species(who).manner
    if is_helpless(table, who):
        return Plan(Intent.NOTHING)
    if monster.condition(FLEEING):
        return _run(table, who, Intent.FLEE)
    if monster.condition(REELING):
        return Plan(Intent.NOTHING)
    if telegraph := telegraphs.telegraph_of(table, who):
        return _run(table, who, Intent.FETCH_HELP) if telegraph.shape is Shape.ALARM else Plan(Intent.UNLEASH)
    lured = ground_plans.lure(table, who) and not table.in_reach(who)
    if not lured and (aim := monster_aims.choose(table, who)):
        committing = Plan(Intent.COMMIT, aim[0], commitment=aim[1])
        # One that is going for help does not first run at the party, away from its way out.
        runs = telegraphs.kind_of(table, aim[1]).shape is Shape.ALARM
        return committing if runs else _attack_and_commit(table, who) or committing
    if cast := _choose_spell(table, who):
        backs_away = manner is Manner.SKIRMISH and table.in_reach(who)
        path = monster_paths.choose_path(table, who) if backs_away else monster_paths.sidestep(table, who)
        return Plan(Intent.CAST, path, cast=cast)
    path = monster_paths.choose_path(table, who)
    return _opportunity(table, who, path) or Plan(
        Intent.ATTACK, path, tuple(arms.attacks_left(table, who)), withdraws=manner is Manner.DART
    )


def _attack_and_commit(table: Table, who: CreatureId) -> Plan | None:
    """Returns a plan to attack and then begin a telegraph, if both can be done from where its walk would end."""
    path, attacks_left = monster_paths.choose_path(table, who), tuple(arms.attacks_left(table, who))
    there = table.if_moved(who, path[-1]) if path else table
    if not any(choose_blows(there, who, each) for each in attacks_left):
        return None
    aim = monster_aims.choose(there, who, may_walk=False)
    return Plan(Intent.ATTACK, path, attacks_left, commitment=aim[1]) if aim else None


def _run(table: Table, who: CreatureId, intent: Intent) -> Plan:
    route = monster_flight.way_out(table, who) or ()
    return Plan(intent, monster_paths.as_far_as_it_gets(route, monster_paths.stops(table, who)))


@cached_despite(Change.HP)
def _opportunity(table: Table, who: CreatureId, path: Path) -> Plan | None:
    """Returns a plan to use the ground or a door, from where it stands or from the end of its walk."""
    if table.monster(who).condition(POISED):
        return None
    if step := door_plans.opportunity(table, who):
        return Plan(Intent.USE_GROUND, opportunity=step)
    if not ground_plans.uses_the_ground(table, who):
        return None
    for walk in dict.fromkeys([(), path]):
        there = table.if_moved(who, walk[-1]) if walk else table
        if monster_paths.is_unsafe(table, who, there.monster(who).at):
            continue
        if step := ground_plans.opportunity(there, who):
            return Plan(Intent.USE_GROUND, walk, opportunity=step)
    return None


def choose_blows(table: Table, who: CreatureId, attack: int) -> list[Blow]:
    """Aims one listed attack at the best target that it can land on, and at any whom it sweeps up too."""
    return _blows_at(table, who, attack, monster_paths.findable(table, who))


@cached_despite(Change.HP)
def _blows_at(table: Table, who: CreatureId, attack: int, wanted: tuple[CreatureId, ...]) -> list[Blow]:
    aimed = (arms.listed_blow(table, who, hero, attack) for hero in wanted)
    blow = next((each for each in aimed if attacks.can_land(table, each)), None)
    if not blow or not arms.weapon_of(table, blow).sweeps:
        return [blow] if blow else []
    at = table.creature(blow.target).at
    swept = (each.id for each in table.party if each.id != blow.target and distance(each.at, at) <= 1)
    return [blow, *(evolve(blow, target=other) for other in swept)]


@cached_despite(Change.SQUARES)
def is_winding_up(table: Table, who: CreatureId, attack: int) -> bool:
    """Whether making this attack would only prepare it."""
    windup = arms.weapon_of(table, Blow(who, who, attack=attack)).windup
    return bool(windup) and not table.monster(who).condition(POISED)


@until_next_event
def hp_and_turns(table: Table) -> object:
    """Returns all that a forecast reads of HP and of whose turn it is."""
    fight, foes = table.fight, table.foes
    # A caster minds its own HP, and helps whichever friend has lost most.
    any_casts = any(table.species(foe.id).spells for foe in foes)
    heeded = [foe.hp if any_casts else foe.hp < foe.max_hp for foe in foes]
    # A listener goes for whoever acted last, and a telegraph waits for those who have acted.
    minds_the_party = _any_minds_turns(table) or (fight.turn is not None and not table.is_character(fight.turn.who))
    turns_so_far = (fight.acted, fight.turn) if minds_the_party else [foe.id for foe in foes if foe.id in fight.acted]
    named = None if not fight.named or table.is_character(fight.named) else fight.named
    return [hero.hp for hero in table.party], heeded, turns_so_far, named


@cached_despite(Change.SQUARES)
def _any_minds_turns(table: Table) -> bool:
    return any(monster_paths.listens(table, foe.id) or telegraphs.listed(table.species(foe.id)) for foe in table.foes)


@cached_while(hp_and_turns)
def forecast(table: Table) -> Mapping[CreatureId, Forecast]:
    """Foresees each foe's next turn if no hero moved. Each plans round what those before it will have done."""
    found, scratch = {}, table
    nearest_first = sorted(table.foes, key=lambda foe: from_the_party(table, foe.at))
    named = [foe.id for foe in table.foes if foe.id == table.fight.named]
    for who in dict.fromkeys([*named, *turns.yet_to_act(table, Side.FOES), *(foe.id for foe in nearest_first)]):
        planned = plan(scratch, who)
        if planned.walk:
            scratch = scratch.if_moved(who, planned.walk[-1])
        found[who] = _foresee(scratch, who, planned)
        if planned.commitment:
            scratch = Table(Committed(who, planned.commitment, "").apply(scratch.state), table.content)
    return found


def _foresee(there: Table, who: CreatureId, planned: Plan) -> Forecast:
    """Works out what a plan comes to, on a table where the monster has made its walk."""
    goes_to = planned.walk[-1] if planned.walk else None
    if planned.intent is Intent.ATTACK:
        return _foresee_attacks(there, who, planned, goes_to)
    target = planned.cast.target if planned.cast else getattr(planned.opportunity, "target", None)
    if commitment := planned.commitment or telegraphs.committed(there, who):
        caught = telegraphs.victims(there, commitment)
        target = next((hero.id for hero in targets(there, who) if hero.id in caught), None)
        if planned.intent is Intent.UNLEASH and telegraphs.kind_of(there, commitment).shape is Shape.LINE:
            goes_to = monster_telegraphs.end_of_charge(there, commitment)
    return Forecast(planned, planned.intent, (), target if target and there.is_character(target) else None, goes_to)


def _foresee_attacks(there: Table, who: CreatureId, planned: Plan, goes_to: Square | None) -> Forecast:
    aimed = [blow for attack in planned.attacks for blow in choose_blows(there, who, attack)]
    blows = tuple(blow for blow in aimed if not is_winding_up(there, who, blow.attack))
    if aimed:
        intent = Intent.UNLEASH if there.monster(who).condition(POISED) else Intent.ATTACK
        return Forecast(planned, intent if blows else Intent.COMMIT, blows, (blows or aimed)[0].target, goes_to)
    if goes_to:
        return Forecast(planned, Intent.APPROACH, (), next((each.id for each in targets(there, who)), None), goes_to)
    return Forecast(planned, Intent.WAIT)


@until_next_event
def planned_blows(table: Table) -> list[Blow]:
    """Lists the blows that the foes' next turns would bring if no one moved."""
    return [blow for each in forecast(table).values() for blow in each.blows]


def threats(table: Table, hero: Character) -> list[Blow]:
    """Lists the planned blows that are aimed at one hero."""
    return [blow for blow in planned_blows(table) if blow.target == hero.id]


def all_blows(table: Table, who: CreatureId, hero: CreatureId) -> list[Blow]:
    """Lists the blows of one turn of a foe's that was spent on this hero, wherever they now stand."""
    return [arms.listed_blow(table, who, hero, each) for each in arms.attacks_left(table, who)]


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
