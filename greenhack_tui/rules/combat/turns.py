"""Initiative, turns, and an action for each attribute."""

from collections.abc import Iterator, Sequence

from greenhack_tui.events.combat import ActionSpent, RoundBegan, TurnBegan, TurnEnded, TurnLost, UsedThisRound
from greenhack_tui.events.harm import ConditionTold
from greenhack_tui.events.play import Change
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import distance, least_distance
from greenhack_tui.model.state import Turn
from greenhack_tui.model.terms import Attribute, CreatureId, Side
from greenhack_tui.rules.combat import fire
from greenhack_tui.rules.conditions import alarm, is_helpless, is_unaware, source_of, wear_off
from greenhack_tui.rules.harm import culprit, hurt
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.table import Table

INITIATIVE = 4
# The player picks what is sacrificed by using the others first.
_FIRST_SACRIFICED = (Attribute.SOUL, Attribute.MIND, Attribute.AGILITY, Attribute.STRENGTH)
Price = tuple[Attribute, ...]
"""The actions sacrificed for one; empty if its own is unused."""


def _in_order(table: Table, round_: int) -> list[Character]:
    """Lists the party's standing members in marching order, from the hero who rolls for this Round."""
    party = table.party
    if table.state.setup.rolls_in_turn and (heroes := table.heroes):
        first = (table.state.tally.fights + round_) % len(heroes)
        party = [*heroes[first:], *heroes[:first], *(each for each in party if each.hire)]
    return [each for each in party if each.up]


def yet_to_act(table: Table, side: Side) -> list[CreatureId]:
    """Those of a side who have not acted this Round.

    Heroes in their order; foes nearest the party first, so that they do not block each other.
    """
    fight = table.fight
    done = {*fight.acted, fight.turn.who} if fight.turn else {*fight.acted}
    return [who for who in _order_of(table, side) if who not in done]


@cached_despite(Change.HP)
def _order_of(table: Table, side: Side) -> list[CreatureId]:
    heroes = _in_order(table, table.fight.round)
    if side is Side.PARTY:
        return [hero.id for hero in heroes]
    squares = tuple([hero.at for hero in heroes])
    return [foe.id for foe in sorted(table.foes, key=lambda foe: least_distance(foe.at, squares))]


def next_up(table: Table, who: CreatureId) -> list[CreatureId]:
    """Whom `who` may name to go next, their own side first."""
    return list(_next_up(table, who))


def _next_up(table: Table, who: CreatureId) -> Iterator[CreatureId]:
    for side in (Side.PARTY, Side.FOES) if table.is_character(who) else (Side.FOES, Side.PARTY):
        yield from yet_to_act(table, side)


@entry_point
def wins_initiative(table: Table, who: CreatureId) -> bool:
    return table.roll_for(D6, INITIATIVE, "initiative", who)


@entry_point
def begin_round(table: Table) -> None:
    fight = table.fight
    heroes = [each.id for each in _in_order(table, fight.round + 1)]
    if fight.round == 0 and len(fight.surprised) == 1:
        party_first = Side.FOES in fight.surprised
    else:
        party_first = wins_initiative(table, heroes[0])
    nearest = min(table.foes, key=lambda foe: distance(foe.at, table.character(heroes[0]).at))
    table.emit(RoundBegan(fight.round + 1, heroes[0] if party_first else nearest.id))


def begin_turn(table: Table, who: CreatureId) -> bool:
    """Begins a creature's turn, with any harm from fire and conditions. Returns whether it gets to act."""
    table.emit(TurnBegan(who))
    fire.burn_down(table)
    fire.scorch(table, who)
    for each in table.creature(who).conditions:
        if (kind := table.content.conditions[each.kind]).harm and table.creature(who).up:
            table.emit(ConditionTold(who, each.kind))
            source = source_of(table, each)
            cause = culprit(table, source) if source and not table.is_character(source) else "fire"
            hurt(table, who, table.roll(kind.harm, "damage"), cause, deals=kind.deals)
    if table.creature(who).up and not is_helpless(table, who):
        alarm(table, who)
        return True
    if table.creature(who).up:
        table.emit(TurnLost(who, _why_lost(table, who)))
    end_turn(table)
    return False


def _why_lost(table: Table, who: CreatureId) -> str:
    """Returns the id of the condition that costs them the turn."""
    if is_unaware(table, who):
        return "asleep"
    return next(each.kind for each in table.creature(who).conditions if table.content.conditions[each.kind].helpless)


def end_turn(table: Table, named: CreatureId | None = None) -> None:
    who = table.turn.who
    fire.catch(table)
    table.emit(TurnEnded(who, named or next(_next_up(table, who), None)))
    wear_off(table, who)
    # One turn's blows are all the warning that anyone awake needs.
    if table.fight.last_blow:
        for enemy in table.enemies(who):
            if enemy.conditions:
                alarm(table, enemy.id, sleepers_too=False)


def unused(turn: Turn) -> list[Attribute]:
    return [attribute for attribute in _FIRST_SACRIFICED if attribute not in turn.spent]


def prices(turn: Turn, wanted: Sequence[Attribute]) -> list[Price] | None:
    """What each of these actions would cost, taken in order; None if the turn cannot pay for them all."""
    left, repeated, paid = unused(turn), turn.repeated is not None, []
    for attribute in wanted:
        if attribute in left:
            left.remove(attribute)
            paid.append(Price())
        elif not repeated and len(left) >= 2:
            paid.append(tuple(left[:2]))
            left, repeated = left[2:], True
        else:
            return None
    return paid


def can_afford(table: Table, *wanted: Attribute) -> bool:
    return prices(table.turn, wanted) is not None


def spend(table: Table, attribute: Attribute, *, searching: bool = False) -> None:
    paid = prices(table.turn, [attribute])
    assert paid is not None
    table.emit(ActionSpent(table.turn.who, attribute, paid[0], searching))


def uses(table: Table, who: CreatureId, what: str) -> int:
    return table.fight.used.count((who, what))


def claim(table: Table, who: CreatureId, what: str, limit: int = 1) -> bool:
    """Uses one of the `limit` that a Round allows, if one is left."""
    if uses(table, who, what) >= limit:
        return False
    table.emit(UsedThisRound(who, what))
    return True
