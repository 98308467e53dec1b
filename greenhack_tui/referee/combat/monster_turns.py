"""Carries out a monster's turn. `monster_plans` decides what it does."""

from functools import partial

from greenhack_tui.events.combat import HelpFetched, TrickPlayed, Warned
from greenhack_tui.events.telegraphs import Committed
from greenhack_tui.model.commitments import Commitment
from greenhack_tui.model.content.bestiary import Manner
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.grid import distance
from greenhack_tui.model.steps import Blow, EndTurn, FoeAttacks, FoeCommits, FoeUnleashes, FoeWithdraws, Step, Walk
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.referee.combat import monster_aims, monster_flight, monster_paths, monster_plans
from greenhack_tui.referee.combat.monster_plans import Intent, Plan
from greenhack_tui.rules.combat import arms, conviction, monster_tricks, movement, telegraphs
from greenhack_tui.rules.conditions import FLEEING, GRAPPLED, POISED, PRONE, afflict, hold_on, is_helpless, lift
from greenhack_tui.table.table import Table

HELP_TAKES = 2
"""Rounds."""


def take_turn(table: Table, who: CreatureId) -> None:
    """Rolls for its nerve and its tricks, gets it on its feet, and then pushes the steps of its plan."""
    table.push(EndTurn(who))
    if conviction.wavering(table, who):
        conviction.test_conviction(table, who)
    if not table.monster(who).condition(FLEEING):
        monster_tricks.on_its_turn(table, who, partial(monster_paths.targets, table, who))
    telegraphs.review(table)
    if is_helpless(table, who):
        return
    _get_moving(table, who)
    if table.monster(who).up:
        _carry_out(table, who, monster_plans.plan(table, who))


def _get_moving(table: Table, who: CreatureId) -> None:
    """Spends its move on standing up or struggling, if it must. One that is held as it flees surrenders."""
    monster = table.monster(who)
    if monster.condition(PRONE):
        movement.stand_up(table, who)
    elif not hold_on(table, who):
        movement.begin_move(table, who)
    elif monster.condition(FLEEING):
        conviction.rout(table, who, surrenders=True)
    elif not monster.condition(GRAPPLED):
        movement.struggle_free(table, who)


def _carry_out(table: Table, who: CreatureId, plan: Plan) -> None:
    steps: list[Step] = []
    if plan.intent is Intent.FETCH_HELP:
        table.emit(TrickPlayed(who, Manner.FETCH))
    if plan.path:
        steps.append(Walk(who, plan.path))
    if plan.intent is Intent.UNLEASH and not telegraphs.must_wait(table, who):
        steps.append(FoeUnleashes(who))
    steps += [step for step in (plan.cast, plan.opportunity) if step]
    steps += [FoeAttacks(who, each) for each in plan.attacks]
    if plan.commitment:
        steps.append(FoeCommits(who))
    if plan.withdraws:
        steps.append(FoeWithdraws(who))
    table.push(*steps)


def commit(table: Table, step: FoeCommits) -> None:
    """Begins a telegraph. It is aimed now, since its walk and its attacks may have changed things."""
    able = table.monster(step.who).up and not is_helpless(table, step.who)
    if able and table.state.fight and (aim := monster_aims.choose(table, step.who, may_walk=False)):
        table.emit(Committed(step.who, aim[1], telegraphs.kind_of(table, aim[1]).warning))


def attack(table: Table, step: FoeAttacks) -> None:
    """Makes one listed attack, or winds it up. It is aimed now, since earlier steps may have changed things."""
    who, monster = step.who, table.monster(step.who)
    if not monster.up or monster.condition(FLEEING) or step.attack not in arms.attacks_left(table, who):
        return
    windup = arms.weapon_of(table, Blow(who, who, attack=step.attack)).windup
    blows = monster_plans.choose_blows(table, who, step.attack)
    if monster_plans.is_winding_up(table, who, step.attack):
        if blows:
            table.emit(Warned(who, windup))
            afflict(table, who, POISED, 1)
        return
    if windup:
        lift(table, who, POISED)
        if not blows:
            table.emit(TrickPlayed(who, "wasted"))
    table.push(*blows)


def withdraw(table: Table, step: FoeWithdraws) -> None:
    """Moves it as far from the party as it can go."""
    who = step.who
    if not movement.can_move(table, who) or not (heroes := monster_paths.targets(table, who)):
        return
    stops = monster_paths.safe_stops(table, who)
    if path := stops[max(stops, key=lambda square: min(distance(square, hero.at) for hero in heroes))]:
        table.push(Walk(who, path))


def slip_away(table: Table, who: CreatureId) -> None:
    """Takes a runner off the map if it ends its turn at a way out. One that flees and has none surrenders."""
    monster, commitment = table.monster(who), telegraphs.committed(table, who)
    if monster.up and monster.condition(FLEEING) and not monster_tricks.will_be_rallied(table, who):
        if monster_flight.is_way_out(table, monster.at):
            conviction.rout(table, who)
        elif monster_flight.way_out(table, who) is None:
            conviction.rout(table, who, surrenders=True)
    elif commitment and commitment.round < table.fight.round:
        _raise_alarm(table, commitment)


def _raise_alarm(table: Table, commitment: Commitment) -> None:
    who = commitment.who
    if telegraphs.kind_of(table, commitment).shape is not Shape.ALARM:
        return
    if not table.level.roster or monster_flight.way_out(table, who) is None:
        telegraphs.interrupt(table, who, "blocked", reels=False)
    elif monster_flight.is_way_out(table, table.monster(who).at):
        telegraphs.end(table, commitment, "raised")
        table.emit(HelpFetched(who, table.level.roster[0].id, table.fight.round + HELP_TAKES))
