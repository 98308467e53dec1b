"""Plays the reflexes that feats give. What one reflex does never sets off another in the same step."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.events.boasts import ActionRegained, FeatPlayed
from greenhack_tui.events.play import Change, Rolled
from greenhack_tui.model.content.heroes import Reflex, Response, Stance, Whom
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import distance
from greenhack_tui.model.terms import CreatureId, Maneuver
from greenhack_tui.referee.boasts import occasions
from greenhack_tui.rules.boasts.duels import duellist
from greenhack_tui.rules.combat import arms, attacks, conviction, maneuvers, openings, telegraphs, turns
from greenhack_tui.rules.conditions import FLEEING, afflict, is_helpless, is_unaware
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.checks import resists
from greenhack_tui.table.table import Table

Act = Callable[[], object]
_MANEUVERS = {Response.TRIP: Maneuver.TRIP, Response.SHOVE: Maneuver.SHOVE}


@cached_despite(Change.SQUARES)
def _owned(table: Table) -> list[tuple[CreatureId, str, Reflex]]:
    """Lists the heroes' reflexes, each with its hero and its feat."""
    feats = table.content.feats
    return [(hero.id, key, reflex) for hero in table.heroes for key in hero.feats for reflex in feats[key].reflexes]


def play(table: Table, start: int) -> None:
    """Plays every reflex that the events from `start` on set off."""
    if not table.state.fight:
        return
    owned = _owned(table)
    last_roll = ""
    for event, _ in table.events[start:] if owned else ():
        for who, key, reflex in owned:
            for occasion, foes in list(occasions.occurrences(table, table.character(who), event, last_roll)):
                if occasion is reflex.on:
                    _respond(table, table.character(who), key, reflex, foes)
        if isinstance(event, Rolled):
            last_roll = event.why


def _is_ready(table: Table, hero: Character, stance: Stance | None) -> bool:
    if not hero.up or is_helpless(table, hero.id) or is_unaware(table, hero.id):
        return False
    if stance is Stance.FREE_HAND:
        return hero.pack.free_hands > 0
    return stance is None or occasions.in_a_doorway(table, hero)


def _respond(table: Table, hero: Character, key: str, reflex: Reflex, foes: list[CreatureId]) -> None:
    if not _is_ready(table, hero, reflex.stance):
        return
    acts = [(who, act) for who in _subjects(table, hero, reflex, foes) if (act := _act(table, hero, reflex, who, foes))]
    if not acts or (reflex.once and not turns.claim(table, hero.id, f"feat/{key}")):
        return
    table.emit(FeatPlayed(hero.id, key, table.content.feats[key].name))
    for who, act in acts:
        if table.creature(who).up and not resists(table, who, reflex.save):
            act()


def _subjects(table: Table, hero: Character, reflex: Reflex, foes: list[CreatureId]) -> list[CreatureId]:
    if reflex.to is Whom.SELF or reflex.does in (Response.REGAIN, Response.DRAW):
        return [hero.id]
    if reflex.to is Whom.FOES:
        return [each for each in foes if table.creature(each).up]
    if reflex.to is Whom.FOES_IN_REACH:
        return [each.id for each in table.in_reach(hero.id)]
    if reflex.to is Whom.FRIENDS_BESIDE:
        return [each.id for each in table.allies(hero.id) if distance(each.at, hero.at) <= 1]
    return [each.id for each in table.standing]


def _act(table: Table, hero: Character, reflex: Reflex, who: CreatureId, foes: list[CreatureId]) -> Act | None:
    """Returns what the reflex would do to one creature, or None if it would do nothing."""
    if reflex.does is Response.AFFLICT:
        return partial(afflict, table, who, reflex.condition, reflex.turns, hero.id)
    if not table.is_character(who):
        return _on_a_foe(table, hero, reflex.does, who)
    if reflex.does is Response.STRIKE:
        return _strike(table, who, foes)
    if reflex.does is Response.REGAIN and occasions.has_the_turn(table, hero) and reflex.action in table.turn.spent:
        return partial(table.emit, ActionRegained(hero.id, reflex.action))
    if reflex.does is Response.DRAW and hero.pack.stowed and hero.pack.stowed[0].size <= hero.pack.free_hands:
        return partial(hands_and_pack.draw, table, hero.id, hero.pack.stowed[0])
    return None


def _on_a_foe(table: Table, hero: Character, does: Response, foe: CreatureId) -> Act | None:
    if does in _MANEUVERS and maneuvers.would_work(table, hero.id, foe, _MANEUVERS[does]):
        return partial(maneuvers.perform, table, hero.id, foe, _MANEUVERS[does])
    if does is Response.EXPOSE:
        return partial(openings.find, table, foe)
    if does is Response.UNNERVE and not (table.species(foe).mindless or table.monster(foe).condition(FLEEING)):
        return partial(conviction.test_conviction, table, foe)
    if does is Response.INTERRUPT and telegraphs.committed(table, foe):
        return partial(telegraphs.interrupt, table, foe, "hindered", reels=False)
    return None


def _strike(table: Table, who: CreatureId, first: list[CreatureId]) -> Act | None:
    """Returns a free blow at one of `first`, or else at the weakest foe in reach. It keeps out of a friend's duel."""
    foes = [foe for foe in table.in_reach(who) if duellist(table, foe.id) in (None, who)]
    for foe in sorted(foes, key=lambda foe: (foe.id not in first, foe.hp)):
        if attacks.can_land(table, blow := arms.melee_blows(table, who, foe.id)[0]):
            return partial(table.push, blow)
    return None
