"""Takes a hireling's turn in a fight, as well or badly as their 2d6 competence roll says."""

from greenhack_tui.events.combat import Competence
from greenhack_tui.events.harm import ConditionEnded
from greenhack_tui.model.content.people import HirelingKind
from greenhack_tui.model.creatures import Character, Standing
from greenhack_tui.model.dice import TWO_D6
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.steps import Blow, EndTurn, Escape, HirelingAttacks, PaidBlow, Revive, Step, Walk
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.boasts.duels import duellist
from greenhack_tui.rules.campaign.sparing import must_be_spared
from greenhack_tui.rules.combat import arms, attacks, flight, movement, sidesteps, turns
from greenhack_tui.rules.conditions import INSPIRED, PRONE, afflict, hold_on, lift
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.hooks import influences, is_unpaid
from greenhack_tui.table.table import Table

_COMPETENCE = ((2, "blunders"), (5, "cowers"), (8, "manages"), (11, "does-well"))
_ATTACKS = {"manages": 1, "does-well": 2, "shines": 2}
_KEEPS_WITHIN = 3


def is_shaken(table: Table, hireling: Character) -> bool:
    """Whether they are badly hurt, are a non-fighter with a foe in reach, or have seen a hero go down."""
    trade = table.trade(hireling)
    cornered = trade is not None and not trade.fights and bool(table.in_reach(hireling.id))
    return cornered or hireling.bloodied or any(hero.standing is Standing.DOWN for hero in table.heroes)


def take_turn(table: Table, who: CreatureId) -> None:
    hireling = table.character(who)
    trade = table.trade(hireling)
    assert trade
    table.push(EndTurn(who))
    if not any(hero.up for hero in table.heroes) and any(hero.standing is Standing.AWAY for hero in table.heroes):
        _get_loose(table, who)
        _move(table, who, flight.way_out(table), Escape(who))
        return
    if is_unpaid(table, hireling) and not table.in_reach(who):
        table.emit(Competence(who, "refuses"))
        return
    how = _roll_competence(table, who, trade)
    if how in _ATTACKS:
        if how == "shines":
            afflict(table, who, INSPIRED, 0)
        _act(table, hireling, trade, _ATTACKS[how])
    elif (
        is_shaken(table, hireling) and not hold_on(table, who) and table.roll_for(TWO_D6, trade.nerve + 1, "nerve", who)
    ):
        hirelings.run_off(table, who)
        survey(table)
    elif how == "blunders":
        for item in (each for each in hireling.pack.hands if each.holds >= 0):
            hands_and_pack.drop(table, who, item, "let-go")


def _roll_competence(table: Table, who: CreatureId, trade: HirelingKind) -> str:
    """Rolls how well they do this turn, and returns the name of the result."""
    steadied = influences(table, who, {"competence"}, None)
    total = table.roll(
        TWO_D6, "competence", who, bonus=trade.competence + sum(each.modifier.bonus for each in steadied)
    )
    how = next((name for highest, name in _COMPETENCE if total <= highest), "shines")
    idle = how in _ATTACKS and not trade.fights and not table.in_reach(who)
    table.emit(Competence(who, "keeps-close" if idle else how))
    for each in steadied:
        if each.condition:
            table.emit(ConditionEnded(who, each.condition), seen=False)
    return how


def _move(table: Table, who: CreatureId, path: Path | None, *then: Step) -> None:
    if path and movement.can_move(table, who) and turns.can_afford(table, Attribute.AGILITY):
        turns.spend(table, Attribute.AGILITY)
        movement.begin_move(table, who)
        path = movement.within(table, path, table.turn.move)
        while path and path[-1] in sidesteps.unsafe(table):
            path = movement.within(table, path[:-1], table.turn.move)
        then = (Walk(who, path), *then)
    table.push(*then)


def _get_loose(table: Table, who: CreatureId) -> None:
    if table.character(who).condition(PRONE):
        turns.spend(table, Attribute.AGILITY)
        lift(table, who, PRONE)
    elif hold_on(table, who):
        turns.spend(table, Attribute.STRENGTH)
        movement.struggle_free(table, who)


def _way_to_a_foe(table: Table) -> Path | None:
    return movement.route(table, lambda at: sidesteps.is_beside_a_foe(table, at) and at not in sidesteps.unsafe(table))


def _way_to_safety(table: Table, who: CreatureId) -> Path | None:
    """The way off a mark or out of a fire: a step that stays in reach if there is one, since that needs no Test."""
    sidestep = _way_to_a_foe(table) if table.in_reach(who) else None
    if sidestep and len(sidestep) == 1:
        return sidestep
    return movement.route(table, lambda at: at not in sidesteps.unsafe(table))


def _act(table: Table, hireling: Character, trade: HirelingKind, blows: int) -> None:
    who, strikes = hireling.id, [HirelingAttacks(hireling.id)] * blows
    fallen = [each for each in flight.fallen(table) if not each.hire]
    if movement.can_move(table, who) and hireling.at in sidesteps.unsafe(table):
        _move(table, who, _way_to_safety(table, who), *strikes)
        return
    if movement.can_move(table, who):
        _recover(table, hireling)
    else:
        _get_loose(table, who)
        if Attribute.STRENGTH in table.turn.spent:
            strikes = []
    if fallen and (trade.heals or (blows > 1 and not trade.fights)):
        _move(table, who, movement.route_beside(table, fallen[0].at), Revive(who, fallen[0].id))
    elif table.in_reach(who) or _shots(table, who):
        table.push(*strikes)
    elif trade.fights:
        _move(table, who, _way_to_a_foe(table), *strikes)
    else:
        heroes = [hero.at for hero in table.heroes if hero.up]

        def will_do(at: Square) -> bool:
            near = all(distance(at, each) <= _KEEPS_WITHIN for each in heroes[:1])
            return near and at not in sidesteps.unsafe(table) and not sidesteps.is_beside_a_foe(table, at)

        _move(table, who, movement.route(table, will_do))


def _recover(table: Table, hireling: Character) -> None:
    """Spends their Agility to end a curable condition, or else to get in hand what they most want there."""
    who = hireling.id
    if ailment := next((each.kind for each in hireling.conditions if table.content.conditions[each.kind].cure), None):
        turns.spend(table, Attribute.AGILITY)
        lift(table, who, ailment)
        return
    wanted = rearming.wanted_in_hand(table, hireling)
    if not wanted:
        return
    if wanted[0] in hireling.pack.stowed:
        turns.spend(table, Attribute.AGILITY, searching=True)
        hands_and_pack.search_pack(table, who, wanted[0])
        survey(table)
    else:
        turns.spend(table, Attribute.AGILITY)
        hands_and_pack.take(table, who, wanted[0])


def _shots(table: Table, who: CreatureId) -> list[Blow]:
    """The shots that they are ready to make and have a line for, at foes whom no job says to spare."""
    marks = [foe for foe in table.foes if not must_be_spared(table, foe.id)]
    ready = [shot for foe in marks for shot, unready in arms.shots(table, who, foe.id) if not unready]
    return [shot for shot in ready if attacks.can_land(table, shot)]


def _blows(table: Table, who: CreatureId) -> list[Blow]:
    """The attacks they could make from where they stand: at a foe in reach, or a shot that could fell no friend."""
    blows = [arms.melee_blows(table, who, foe.id)[0] for foe in sorted(table.in_reach(who), key=lambda foe: foe.hp)]
    shots = [shot for shot in _shots(table, who) if not attacks.might_fell_a_friend(table, shot)]
    shots.sort(key=lambda shot: any(map(table.is_character, attacks.bystanders(table, shot))))
    return [blow for blow in (*shots, *blows) if attacks.can_land(table, blow) and not duellist(table, blow.target)]


def attack(table: Table, step: HirelingAttacks) -> None:
    if (
        table.character(step.who).up
        and (blows := _blows(table, step.who))
        and turns.can_afford(table, blows[0].attribute)
    ):
        table.push(PaidBlow(blows[0]))
