"""Advice for the hero whose turn it is in a fight."""

from collections.abc import Iterable, Iterator
from itertools import chain

from greenhack_tui.actions.advice.picking import GOOD_ODDS, first, legal, unrefused
from greenhack_tui.actions.combat import attacking, fighting, mind_and_soul, moves
from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.actions.magic import moments
from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.registry import with_risks
from greenhack_tui.model.creatures import Character, Monster, Standing
from greenhack_tui.model.grid import distance
from greenhack_tui.model.terms import Attribute, CreatureId, Side, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.boasts.duels import duellist
from greenhack_tui.rules.campaign.sparing import must_be_spared
from greenhack_tui.rules.combat import movement, openings, sidesteps, turns
from greenhack_tui.rules.combat.flight import loot_on
from greenhack_tui.rules.combat.mind_and_soul import why_deaf
from greenhack_tui.rules.conditions import FLEEING, POISED, is_unaware
from greenhack_tui.rules.inventory import banes
from greenhack_tui.table.table import Table


def _by_priority(table: Table, target: CreatureId | None) -> list[Monster]:
    """Sorts the foes: the chosen target, the unaware, then the nearest. The fleeing go last, the worst hurt first."""
    at = actor(table).at

    def rank(foe: Monster) -> tuple[int, ...]:
        idle = not is_unaware(table, foe.id), bool(foe.condition(FLEEING)) and not loot_on(table, foe)
        return (
            foe.id != target,
            *idle,
            max(1, distance(foe.at, at)),
            not openings.has_opening(table, foe.id),
            not foe.condition(POISED),
            not foe.bloodied,
            foe.hp == foe.max_hp,
        )

    return sorted(table.foes, key=rank)


def _in_a_melee(table: Table, foe: Monster) -> bool:
    """Whether a foe stands beside an ally, whom a shot at it might hit."""
    return any(distance(each.at, foe.at) <= 1 for each in table.allies(actor(table).id))


def _rearming(table: Table, hero: Character) -> list[Offer]:
    wanted = {item.id for item in rearming.wanted_in_hand(table, hero)}
    if not wanted:
        return []
    offers = [each for each in legal(table, "draw", "take", "search-pack") if each.item in wanted]
    return sorted(offers, key=lambda offer: -offer.likelihood)[:1]


def _using_what_was_dug_out(table: Table, hero: Character) -> list[Offer]:
    """Returns an offer to use the gear in hand of a hero who has just searched their pack, if it would do any good."""
    if not hero.searched:
        return []
    offers = chain(
        legal(table, "use", "quaff"),
        (offer for offer in legal(table, "oil") if offer.target),
        (offer for offer in legal(table, "cast") if offer.item and offer.variant == moments.TIMELY),
    )
    return first(offer for offer in offers if not offer.warning)


def _running(table: Table, hero: Character) -> Iterator[Offer]:
    """Yields the offers to pick up the fallen and flee, once a hero has run or is carrying someone."""
    if hero.carrying or any(each.standing is Standing.AWAY for each in table.heroes):
        if not hero.carrying:
            yield from first(legal(table, "carry"))
        yield from legal(table, "flee")
        yield from first(legal(table, "end"))


def _is_free(sidestep: Offer) -> bool:
    """Whether stepping clear takes no Test and sacrifices no action."""
    return sidestep.chance is None and len(sidestep.cost.actions) <= 1


def _making_way(table: Table, hero: Character) -> list[Offer]:
    """Returns the offer for an unarmed hero who faces a foe to swap with an armed friend who can reach none."""
    if not table.in_reach(hero.id):
        return []
    idle = {
        each.id
        for each in table.heroes
        if not (table.in_reach(each.id) or each.orders.hang_back or _is_shooter(table, each))
        and rearming.weapons_in_hand(table, each)
    }
    return first(offer for offer in legal(table, "swap") if offer.target in idle and not offer.warning)


def _urgent(table: Table, hero: Character) -> Iterator[Offer]:
    """Yields what comes before attacking: getting up, running, a free step clear, rearming and first aid."""
    yield from legal(table, "stand", "light", "tackle")
    yield from _running(table, hero)
    # Rearming would spend the Agility action that stepping clear needs.
    rearm = _rearming(table, hero)
    yield from (offer for offer in legal(table, "sidestep") if rearm or _is_free(offer))
    if rearm:
        # Rearming may put away or drop what is in hand.
        yield from _using_what_was_dug_out(table, hero)
    yield from rearm
    if not rearming.weapons_in_hand(table, hero):
        yield from first(offer for offer in legal(table, "use") if offer.variant == "bane")
        yield from _making_way(table, hero)
    if hero.hp <= 6:
        yield from legal(table, "cure")
    if any(table.content.conditions[each.kind].harm for each in hero.conditions):
        yield from legal(table, "struggle")
    if not table.in_reach(hero.id):
        yield from first(legal(table, "revive"))


def _first_of(table: Table, kind: str, offers: Iterable[Offer]) -> list[Offer]:
    """Returns the first of these offers that is not refused, with its risks, and leaves the rest unmade."""
    return first(unrefused(with_risks(lambda _: iter(offers), Situation.FIGHT, kind)(table)))


def _is_shooter(table: Table, hero: Character) -> bool:
    return any(weapon.ranged for weapon in rearming.weapons_in_hand(table, hero))


def _best_shot(table: Table, hero: Character, foes: list[Monster], target: CreatureId | None) -> list[Offer]:
    if not _is_shooter(table, hero):
        return []
    killable = (foe for foe in foes if not must_be_spared(table, foe.id))
    marks = sorted(killable, key=lambda foe: foe.id != target and _in_a_melee(table, foe))
    return first(unrefused(offer for foe in marks for offer in attacking.shots_at(table, foe)))


def _would_end_in_harms_way(table: Table, foe: Monster) -> bool:
    """Whether closing with a foe would end on a marked or burning square."""
    if not sidesteps.unsafe(table):
        return False
    move = moves.approach(table, foe.at) or moves.toward(table, movement.route_beside(table, foe.at))
    return move is not None and bool(move.path) and move.path[-1] in sidesteps.unsafe(table)


def _has_better_than_a_fist(table: Table, hero: Character) -> bool:
    """Whether an unarmed hero holds a bane, or has a weapon to take up, for their next turn."""
    if rearming.weapons_in_hand(table, hero):
        return False
    holds_a_bane = any(banes.answered_by(table, item) for item in hero.pack.hands)
    return holds_a_bane or any(rearming.is_ready(table, hero, item) for item in rearming.wanted_in_hand(table, hero))


def _best_blow(table: Table, hero: Character, foes: list[Monster], target: CreatureId | None) -> list[Offer]:
    beset = bool(table.in_reach(hero.id))
    shoots = _is_shooter(table, hero) and not all(must_be_spared(table, foe.id) for foe in foes)
    keeps_away = not beset and (shoots or hero.orders.hang_back or _has_better_than_a_fist(table, hero))
    if keeps_away or not turns.can_afford(table, Attribute.STRENGTH):
        return []
    reach = 1 if beset else 2 * movement.SPEED + 1
    near = [foe for foe in foes if foe.id == target or distance(foe.at, hero.at) <= reach]
    safe = (foe for foe in near if not _would_end_in_harms_way(table, foe))
    return first(unrefused(attacking.attack_on(table, foe) for foe in safe))


def _is_sheltering(table: Table, hero: Character) -> bool:
    """Whether a hero is nearly down, while a friend holds the foes."""
    return hero.hp * 4 <= hero.max_hp and any(table.in_reach(each.id) for each in table.allies(hero.id))


def _closing(table: Table, hero: Character, foes: list[Monster]) -> list[Offer]:
    """Returns the offer to close with a foe, or early in a fight to wait for distant foes to come."""
    if table.turn.spent or table.in_reach(hero.id) or hero.orders.hang_back or _is_sheltering(table, hero):
        return []
    if table.fight.round <= 2 and all(distance(foe.at, hero.at) > 2 * movement.SPEED for foe in foes):
        return first(legal(table, "wait"))
    safe = (foe for foe in foes if not _would_end_in_harms_way(table, foe))
    return _first_of(table, "close", fighting.closing_with(table, safe))


def _spare_actions(table: Table, foes: list[Monster]) -> Iterator[Offer]:
    """Yields uses for the SOUL and MIND actions, if they are left."""
    if Attribute.SOUL in turns.unused(table.turn):
        talks = (mind_and_soul.talk_to(table, foe) for foe in foes if not why_deaf(table, table.turn.who, foe.id))
        yield from (offer for offer in _first_of(table, "negotiate", talks) if (offer.chance or 0) >= GOOD_ODDS / 2)
    if Attribute.MIND in turns.unused(table.turn):
        new_first = sorted(foes, key=lambda foe: foe.kind in table.state.studied)
        yield from _first_of(table, "examine", (mind_and_soul.examine_of(table, foe) for foe in new_first))


def _why_next(table: Table, who: CreatureId) -> tuple[int, str] | None:
    """Returns how pressing it is that a friend go next, lowest first, and the reason; or None if it is not."""
    name = table.name(who)
    if sidesteps.is_in_harms_way(table, who):
        return 0, f"{name} can still step clear."
    if exposed := next((foe for foe in table.in_reach(who) if openings.is_exposed(table, foe.id)), None):
        return 1, f"{name} can use the opening on {exposed.title}."
    return None


def _ending(table: Table) -> list[Offer]:
    """Returns the offer to end the turn, naming a friend who must leave a mark or can use an opening, if one does."""
    reasons = {who: why for who in turns.yet_to_act(table, Side.PARTY) if (why := _why_next(table, who))}
    if not reasons:
        return first(legal(table, "end"))
    offers = list(legal(table, "end"))
    who = min(reasons, key=lambda each: reasons[each][0])
    # The first offer names the next in order, and has no target.
    named = next((offer for offer in offers if offer.target == who), offers[0])
    return [evolve(named, detail=reasons[who][1])]


def advice(table: Table, target: CreatureId | None) -> Iterator[Offer]:
    hero, foes = actor(table), _by_priority(table, target)
    yield from _urgent(table, hero)
    fair_game = [foe for foe in foes if duellist(table, foe.id) in (None, hero.id)]
    shot = _best_shot(table, hero, fair_game, target)
    yield from shot
    yield from legal(table, "reload")
    blow = _best_blow(table, hero, fair_game, target)
    yield from blow
    yield from legal(table, "struggle")
    yield from first(legal(table, "revive"))
    if not blow and not shot:
        yield from _closing(table, hero, foes)
    yield from (offer for offer in legal(table, "sidestep") if not _is_free(offer))
    yield from _spare_actions(table, foes)
    yield from _ending(table)
    yield from first(legal(table, "cast"))
    yield from legal(table, "flee")
