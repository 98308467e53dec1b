"""The few offers in a fight that are worth a look besides the top one.

Each is picked because the situation that it suits has come up. None is weighed against another: the player judges.
"""

from collections.abc import Callable, Iterator

from greenhack_tui.actions.advice.picking import legal, unrefused
from greenhack_tui.actions.boasts.vows import duel_spoiled_by
from greenhack_tui.actions.combat import attacking, mind_and_soul
from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.actions.magic.moments import TIMELY, is_a_good_catch, is_tough
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.creatures import Creature, Monster
from greenhack_tui.model.grid import distance
from greenhack_tui.model.hazards import Hazard
from greenhack_tui.model.terms import Attribute, CreatureId, Maneuver
from greenhack_tui.rules.combat import conviction, fire, ground, openings, sidesteps, telegraphs, turns
from greenhack_tui.rules.combat import mind_and_soul as wits
from greenhack_tui.rules.combat.maneuver_offers import GRAVE_HAZARDS, is_near_grave_ground
from greenhack_tui.rules.inventory import banes
from greenhack_tui.table.table import Table

MOST = 3
_LONG_ODDS = 0.2
"""An offer that is less likely than this is left out."""
_BREAKERS = (Maneuver.TRIP, Maneuver.BLIND, Maneuver.SHOVE, Maneuver.GRAPPLE)


def _has(table: Table, attribute: Attribute) -> bool:
    return attribute in turns.unused(table.turn)


def _forced(table: Table, foe: Monster, wanted: Callable[[Maneuver | None, Hazard | None], bool]) -> Offers:
    return unrefused(attacking.forced_on(table, foe, wanted) if turns.can_afford(table, Attribute.STRENGTH) else ())


def _getting_clear(table: Table, foes: list[Monster]) -> Offers:
    """Yields the offers to step off an unsafe square, and to order a friend who has acted off one."""
    if not sidesteps.unsafe(table):
        return
    yield from legal(table, "sidestep")
    for ally in table.allies(actor(table).id):
        waits = ally.id in table.fight.acted or not table.is_hero(ally.id)
        if waits and (offer := mind_and_soul.order_at_once(table, ally.id, "dodge")):
            yield offer


def _breaking_telegraphs(table: Table, foes: list[Monster]) -> Offers:
    for foe in (each for each in foes if telegraphs.committed(table, each.id)):
        if wits.is_calling_out(table, foe.id):
            yield mind_and_soul.talk_to(table, foe)
        breakers = _forced(table, foe, lambda maneuver, _: maneuver in _BREAKERS)
        yield from sorted(breakers, key=lambda offer: (not offer.about, _BREAKERS.index(Maneuver(offer.content))))


def _shoves_into_hazards(table: Table, foes: list[Monster]) -> Offers:
    if not turns.can_afford(table, Attribute.STRENGTH):
        return
    for foe in foes:
        if is_tough(table, foe) or openings.is_exposed(table, foe.id):
            if attacking.is_by_a_hazard(table, foe):
                yield from _forced(table, foe, lambda _, hazard: hazard is not None)
        # A weak foe is sooner killed than shoved into a wall.
        elif is_near_grave_ground(table, foe.at) and attacking.is_by_a_hazard(table, foe):
            yield from _forced(table, foe, lambda _, hazard: hazard in GRAVE_HAZARDS)


def _banes(table: Table, foes: list[Monster]) -> Offers:
    """Yields the offers to use a bane that is in hand, and then to reach for one in the pack, likeliest first."""
    pack = actor(table).pack
    if any(banes.answered_by(table, item) for item in pack.hands):
        yield from (offer for offer in legal(table, "use") if offer.variant == "bane")
    if wanted := {item.id for item in pack.stowed if banes.answered_by(table, item)}:
        reaching = (offer for offer in legal(table, "draw", "search-pack") if offer.item in wanted)
        yield from sorted(reaching, key=lambda offer: -offer.likelihood)[:1]


def _fires(table: Table, foes: list[Monster]) -> Offers:
    """Yields the offers to start a fire that would catch two foes or a tough one, and no friend."""
    kinds = ("tip", "oil", "ignite", "toss") if ground.oiled(table) else ("tip", "oil")
    for offer in legal(table, *kinds):
        if offer.target and offer.area and offer.variant != "unlit":
            caught = [each.id for each in fire.standing_on(table, offer.area())]
            if is_a_good_catch(table, [who for who in caught if not fire.is_fireproof(table, who)]):
                yield offer


def _swap_relieves(table: Table, hero: Creature, friend: Creature) -> bool:
    """Whether the weaker of two is bloodied and in a foe's reach, and the other is in none's."""
    front, back = sorted((hero, friend), key=lambda each: each.hp)
    return front.bloodied and bool(table.in_reach(front.id)) and not table.in_reach(back.id)


def _holding_doors(table: Table, foes: list[Monster]) -> Offers:
    """Yields a swap that takes a bloodied hero out of the melee, and a door that would shut foes out."""
    hero = actor(table)
    beside = (each for each in table.allies(hero.id) if distance(each.at, hero.at) <= 1)
    if relieving := {each.id for each in beside if _swap_relieves(table, hero, each)}:
        yield from (offer for offer in legal(table, "swap") if offer.target in relieving and not offer.warning)
    if len(foes) > 1 and any(table.level.layout.in_reach(hero.at, at) for at in table.level.layout.door_at):
        yield from (offer for offer in legal(table, "spike", "shut") if offer.number and not offer.warning)


def _keeping_the_doorway(table: Table, foes: list[Monster]) -> Offers:
    """Yields the offer to wait, while a hero stands in a doorway that the foes have yet to reach."""
    in_a_doorway = any(hero.up and hero.at in table.level.layout.doorways for hero in table.heroes)
    if in_a_doorway and len(foes) > 1 and not any(table.in_reach(each.id) for each in table.party):
        yield from legal(table, "wait")


def _spells(table: Table, foes: list[Monster]) -> Offers:
    return (offer for offer in legal(table, "cast") if offer.variant == TIMELY)


def _openings(table: Table, foes: list[Monster]) -> Offers:
    if _has(table, Attribute.MIND):
        tough = (foe for foe in foes if is_tough(table, foe) and not openings.is_exposed(table, foe.id))
        yield from (mind_and_soul.examine_of(table, foe) for foe in tough)


def _talk(table: Table, foes: list[Monster]) -> Offers:
    for foe in foes if _has(table, Attribute.SOUL) else ():
        listens = not wits.why_deaf(table, table.turn.who, foe.id)
        if listens and (conviction.wavering(table, foe.id) or conviction.is_leaderless(table, foe.id)):
            yield mind_and_soul.talk_to(table, foe)


def _blows_on_order(table: Table, foes: list[Monster]) -> Offers:
    for ally in table.allies(actor(table).id) if _has(table, Attribute.SOUL) else ():
        if offer := mind_and_soul.order_at_once(table, ally.id, "attack"):
            yield offer


def _taunts(table: Table, foes: list[Monster]) -> Offers:
    """Yields a taunt for each foe that stands over a bloodied friend, if the actor is in better shape."""
    hero = actor(table)
    weak = [ally for ally in table.allies(hero.id) if ally.bloodied and ally.hp < hero.hp]
    for foe in foes if _has(table, Attribute.SOUL) else ():
        if any(distance(foe.at, ally.at) <= 1 for ally in weak) and wits.can_taunt(table, hero.id, foe.id):
            yield mind_and_soul.taunt_of(table, foe)


def _disarms(table: Table, foes: list[Monster]) -> Offers:
    """Yields a disarm for each tough foe in reach with an opening, which cancels the Disadvantage of forcing one."""
    for foe in foes:
        if openings.is_exposed(table, foe.id) and is_tough(table, foe) and distance(foe.at, actor(table).at) <= 1:
            yield from _forced(table, foe, lambda maneuver, _: maneuver is Maneuver.DISARM)


_SOURCES: tuple[tuple[Callable[[Table, list[Monster]], Iterator[Offer]], str | None], ...] = (
    (_getting_clear, None),
    (_breaking_telegraphs, None),
    (_banes, None),
    (_shoves_into_hazards, "maneuver"),
    (_fires, None),
    (_spells, "cast"),
    (_keeping_the_doorway, "wait"),
    (_holding_doors, None),
    (_talk, "negotiate"),
    (_openings, "examine"),
    (_disarms, "maneuver"),
    (_taunts, "negotiate"),
    (_blows_on_order, "command"),
)
"""The most pressing situations come first. One that yields a single kind of offer is given with that kind."""


def worth_a_look(table: Table, top: Offer, target: CreatureId | None = None) -> list[Offer]:
    """Returns up to three offers, each of a different kind and none the `top` one. The `target` foe is tried first."""
    at = actor(table).at
    foes = sorted(table.foes, key=lambda foe: (foe.id != target, distance(foe.at, at)))
    found: dict[str, Offer] = {}
    for source, only_kind in _SOURCES:
        offers = unrefused(source(table, foes))
        while only_kind not in found and (offer := next(offers, None)):
            if offer.id != top.id and offer.likelihood >= _LONG_ODDS and not duel_spoiled_by(table, offer):
                found.setdefault(offer.kind, offer)
            if len(found) == MOST:
                return list(found.values())
    return list(found.values())
