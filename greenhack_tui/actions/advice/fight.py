"""Advice for the hero whose turn it is in a fight."""

from collections.abc import Iterator

from greenhack_tui.actions.advice.picking import GOOD_ODDS, first, legal, unrefused
from greenhack_tui.actions.combat import attacking
from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.creatures import Character, Monster, Standing
from greenhack_tui.model.grid import distance
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.combat import movement, turns
from greenhack_tui.rules.conditions import FLEEING, POISED, is_unaware
from greenhack_tui.table.table import Table


def _by_priority(table: Table, target: CreatureId | None) -> list[Monster]:
    """Sorts the foes: the chosen target, the unaware, then the nearest. The fleeing go last, the worst hurt first."""
    at = actor(table).at

    def rank(foe: Monster) -> tuple[bool, bool, bool, int, bool, bool, bool]:
        idle = not is_unaware(table, foe.id), bool(foe.condition(FLEEING)) and not foe.carries
        return (
            foe.id != target,
            *idle,
            max(1, distance(foe.at, at)),
            not foe.condition(POISED),
            foe.hp * 2 > foe.max_hp,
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


def _running(table: Table, hero: Character) -> Iterator[Offer]:
    """Yields the offers to pick up the fallen and flee, once a hero has run or is carrying someone."""
    if hero.carrying or any(each.standing is Standing.AWAY for each in table.heroes):
        if not hero.carrying:
            yield from first(legal(table, "carry"))
        yield from legal(table, "flee")
        yield from first(legal(table, "end"))


def _urgent(table: Table, hero: Character) -> Iterator[Offer]:
    """Yields what comes before attacking: getting up, running, rearming and first aid."""
    yield from legal(table, "stand", "light", "tackle")
    yield from _running(table, hero)
    yield from _rearming(table, hero)
    if hero.hp <= 6:
        yield from legal(table, "cure")
    if any(table.content.conditions[each.kind].harm for each in hero.conditions):
        yield from legal(table, "struggle")
    if not table.in_reach(hero.id):
        yield from first(legal(table, "revive"))


def _aimed(table: Table, kind: str, foes: list[Monster]) -> list[Offer]:
    """Returns the offer of this kind whose target comes first among `foes`."""
    order = [foe.id for foe in foes]
    return sorted(legal(table, kind), key=lambda offer: order.index(offer.target or ""))[:1]


def _is_shooter(table: Table, hero: Character) -> bool:
    return any(weapon.ranged for weapon in rearming.weapons_in_hand(table, hero))


def _best_shot(table: Table, hero: Character, foes: list[Monster], target: CreatureId | None) -> list[Offer]:
    if not _is_shooter(table, hero):
        return []
    marks = sorted(foes, key=lambda foe: foe.id != target and _in_a_melee(table, foe))
    return first(unrefused(offer for foe in marks for offer in attacking.shots_at(table, foe)))


def _best_blow(table: Table, hero: Character, foes: list[Monster], target: CreatureId | None) -> list[Offer]:
    beset = bool(table.in_reach(hero.id))
    keeps_away = not beset and (_is_shooter(table, hero) or hero.orders.hang_back)
    if keeps_away or not turns.can_afford(table, Attribute.STRENGTH):
        return []
    reach = 1 if beset else 2 * movement.SPEED + 1
    near = [foe for foe in foes if foe.id == target or distance(foe.at, hero.at) <= reach]
    return first(unrefused(attacking.attack_on(table, foe) for foe in near))


def _closing(table: Table, hero: Character, foes: list[Monster]) -> list[Offer]:
    """Returns the offer to close with a foe, or early in a fight to wait for distant foes to come."""
    if table.turn.spent or table.in_reach(hero.id) or hero.orders.hang_back:
        return []
    if table.fight.round <= 2 and all(distance(foe.at, hero.at) > 2 * movement.SPEED for foe in foes):
        return first(legal(table, "wait"))
    return _aimed(table, "close", foes)


def _spare_actions(table: Table, foes: list[Monster]) -> Iterator[Offer]:
    """Yields uses for the SOUL and MIND actions, if they are left."""
    if Attribute.SOUL in turns.unused(table.turn):
        yield from (offer for offer in _aimed(table, "negotiate", foes) if (offer.chance or 0) >= GOOD_ODDS / 2)
    if Attribute.MIND in turns.unused(table.turn):
        yield from _aimed(table, "examine", foes)


def advice(table: Table, target: CreatureId | None) -> Iterator[Offer]:
    hero, foes = actor(table), _by_priority(table, target)
    yield from _urgent(table, hero)
    fair_game = [foe for foe in foes if boasting.duellist(table, foe.id) in (None, hero.id)]
    shot = _best_shot(table, hero, fair_game, target)
    yield from shot
    yield from legal(table, "reload")
    blow = _best_blow(table, hero, fair_game, target)
    yield from blow
    yield from legal(table, "struggle")
    yield from first(legal(table, "revive"))
    if not blow and not shot:
        yield from _closing(table, hero, foes)
    yield from _spare_actions(table, foes)
    yield from first(legal(table, "end"))
    yield from first(legal(table, "cast"))
    yield from legal(table, "flee")
