"""Which offers most deserve the player's eye, best first. It uses only what the party knows."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from greenhack_tui.actions.advice import coast, memory
from greenhack_tui.actions.combat import attacking
from greenhack_tui.actions.costs import actor
from greenhack_tui.actions.encounters import meeting
from greenhack_tui.actions.inventory import mending
from greenhack_tui.actions.kinds import SINGLE
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.creatures import Character, Monster, Standing
from greenhack_tui.model.grid import Path, distance
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Band, Room, Tile
from greenhack_tui.model.terms import Attribute, CreatureId, Mood, Situation
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.camp import shop
from greenhack_tui.referee.dungeon import auto_explore
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.combat import movement, turns
from greenhack_tui.rules.conditions import FLEEING, POISED, is_aglow, is_unaware
from greenhack_tui.rules.dungeon import rest
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.inventory.supplies import can_burn
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.sight import flame_to_hand, flames, in_darkness, room_here
from greenhack_tui.rules.whereabouts import outdoors
from greenhack_tui.table.table import Table

_GOOD_ODDS = 0.5
_MOST_TRIES = {"search": 2, "pick": 4, "force": 4, "approach": 4}
"""How often in a day each kind of offer is advised in one room."""
_ON_THE_COAST = {
    Situation.TOWN: coast.in_town,
    Situation.WILDS: coast.in_the_wilds,
    Situation.SIGHTING: coast.at_a_sighting,
    Situation.NAVAL: coast.in_a_battle,
}


def legal(table: Table, *kinds: str) -> Iterator[Offer]:
    sources = SINGLE[table.state.situation]
    return _open(offer for kind in kinds if kind in sources for offer in sources[kind](table))


def _open(offers: Iterable[Offer]) -> Iterator[Offer]:
    return (offer for offer in offers if not offer.refusal)


def _first(offers: Iterable[Offer]) -> list[Offer]:
    return list(islice(offers, 1))


def advice(table: Table, target: CreatureId | None = None) -> Iterator[Offer]:
    situation = table.state.situation
    if situation is Situation.FIGHT:
        return _in_a_fight(table, target)
    if situation is Situation.EXPLORING:
        return _exploring(table)
    if situation in (Situation.CAMP, Situation.OUTFITTING):
        return _at_camp(table)
    if situation is Situation.MEETING:
        return _meeting(table)
    if situation in _ON_THE_COAST:
        return _once_each(_ON_THE_COAST[situation](table, partial(legal, table)))
    return legal(table, *SINGLE[situation])


def _once_each(offers: Iterable[Offer]) -> Iterator[Offer]:
    given = set[str]()
    for offer in offers:
        if offer.id not in given:
            given.add(offer.id)
            yield offer


def _meeting(table: Table) -> Iterator[Offer]:
    """What commits the party to nothing comes first, since it is what a stray Enter takes."""
    kinds = ["succour"]
    if not meetings.forfeit(table):
        kinds.append("pass")
    kinds += ["size-up", "gift"]
    cornered = _is_cornered(table)
    if _is_deadly(table, meetings.band_met(table)):
        kinds += _ways_out(table, cornered=cornered)
    if any(offer.likelihood < _GOOD_ODDS for offer in _first(legal(table, "steal"))):
        kinds.append("back-off")
    kinds += ["steal", "ambush", "sneak"]
    if meetings.band_met(table).mood not in (Mood.HOSTILE, Mood.UNFRIENDLY):
        kinds += ["hail", "ask", "pay", "back-off", "pass"]
    kinds += SINGLE[Situation.MEETING]
    if cornered:
        kinds = [*(kind for kind in kinds if kind != "back-off"), "back-off"]
    return legal(table, *dict.fromkeys(kinds))


def _ways_out(table: Table, *, cornered: bool) -> list[str]:
    """Lists the kinds of offer that may spare the party a fight, the least likely to start one first."""
    kinds = ["pass", "pay", "sneak", "lie", "threaten"] if cornered else ["back-off", "pass", "pay", "lie", "threaten"]
    odds = {offer.kind: offer.likelihood for offer in legal(table, *kinds)}
    return sorted(odds, key=lambda kind: -odds[kind])


def _is_deadly(table: Table, band: Band) -> bool:
    return meeting.danger(table, band) is meeting.Danger.DEADLY


def _is_cornered(table: Table) -> bool:
    """Whether the party has retreated from this lair today, and has come back because it has no other course."""
    band = meetings.band_met(table)
    if band.lair is None or not memory.retreats(table, band.id):
        return False
    if not _is_deadly(table, band):
        return True
    return table.state.march.homeward or _is_last_chance(table) or not auto_explore.knows_the_way(table, Tile.STAIRS_UP)


def _is_rich(table: Table) -> bool:
    """Whether the party carries enough to pay a debt that is still owed."""
    means = money.wealth(table) if table.state.campaign else shop.means(table)
    enough = means >= boasting.payoff(table) * COPPER_A_SILVER
    return enough and not table.state.debt.cleared


def _is_last_chance(table: Table) -> bool:
    """Whether going home now would lose a delve."""
    state = table.state
    return not state.campaign and state.day >= state.debt.last_day and not _is_rich(table)


def _at_camp(table: Table) -> Iterator[Offer]:
    state = table.state
    if _is_rich(table) or state.day >= state.debt.last_day:
        yield from legal(table, "repay", "descend", "recruit", "outfit")
        return
    yield from legal(table, "recruit", "pact", "mend", "outfit")
    payments = list(legal(table, "repay"))
    yield from (offer for offer in payments if offer.id == "repay most")
    yield from legal(table, "descend", "begin")
    yield from _first(legal(table, "hire")) * (not hirelings.hired(table))
    yield from (offer for offer in payments if offer.id != "repay most")


def _merit(table: Table, offer: Offer) -> float:
    """Of an approach: its odds, less what it costs in time, noise, gear and blood."""
    feature = next(each for each in table.level.features if each.id == offer.target)
    kind = table.content.features[feature.kind]
    way, chance = kind.approaches[int(offer.id.rpartition(" ")[2]) - 1], offer.likelihood
    harm = (way.hurts.mean if way.hurts else 0) + 3 * bool(way.condition)
    risk = harm * (1 - chance if offer.chance else 1) + 12 * kind.sleeper * (1 - chance)
    return (
        (1 if way.everyone else chance)
        - 0.08 * (way.turns + way.noisy + way.spends + 2 * way.douses + risk)
        - way.silver / 150
    )


def _is_tempting(table: Table, offer: Offer) -> bool:
    """Enough to come before exploring on. A sleeper, or what has gone wrong once, is for the player to decide on."""
    feature = next(each for each in table.level.features if each.id == offer.target)
    kind = table.content.features[feature.kind]
    return not (kind.blocks or kind.sleeper or feature.tried) and _merit(table, offer) > 0.1


def _exploring(table: Table) -> Iterator[Offer]:
    return _once_each(chain(_chores(table), _ways_on(table)))


def _chores(table: Table) -> Iterator[Offer]:
    march = table.state.march
    if not is_aglow(table):
        yield from _first(legal(table, "light"))
    yield from _first(legal(table, "pact"))
    wounded = any(hero.hp * 2 <= hero.max_hp for hero in table.party) and not rest.lacking(table)
    if march.rest_due or march.weary or wounded:
        yield from _first(legal(table, "rest"))
    yield from _first(legal(table, "loot"))
    if mending.is_timely(table):
        yield from (offer for offer in _first(legal(table, "mend")) if offer.likelihood >= coast.SAFE_TO_MEND)


def _untried(table: Table, *kinds: str) -> Iterator[Offer]:
    """Yields the first offer of each kind that has not come to nothing too often today."""
    for kind in kinds:
        yield from _first(offer for offer in legal(table, kind) if memory.tries(table, offer) < _MOST_TRIES[kind])


def _is_at_a_door(table: Table) -> bool:
    """Whether the party stands outside a lair that it has heard and not yet entered."""
    unmet = [lair for band, lair in auto_explore.known_lairs(table) if not band.mood]
    return any(distance(square, table.leader.at) <= 1 for lair in unmet for square in lair.squares)


def _is_ominous(table: Table) -> bool:
    """Whether the party has seen the omen of a trap in this room, and has not found the trap."""
    level, room = table.level, room_here(table)
    if not room or room.id not in level.explored:
        return False
    return any(not trap.found and trap.at in room.squares for trap in level.traps)


def _is_clear(table: Table, path: Path | None, bound_for: Room | None = None) -> bool:
    """Whether a path keeps out of every known lair but the one that it is bound for."""
    lairs = [room for _, room in auto_explore.known_lairs(table) if room is not bound_for]
    return not any(room.holds(square) for room in lairs for square in path or ())


def _ways_on(table: Table) -> Iterator[Offer]:
    """Yields where to go next. What has come to nothing today is put after going home."""
    level = table.level
    if table.state.march.homeward or in_darkness(table) or (_is_rich(table) and not level.ground):
        yield from legal(table, "home")
    fresh = [offer for offer in legal(table, "approach") if memory.tries(table, offer) < _MOST_TRIES["approach"]]
    way = sorted(fresh, key=lambda offer: -_merit(table, offer))[:1]
    fair_way = [offer for offer in way if _merit(table, offer) > 0]
    yield from (offer for offer in way if _is_tempting(table, offer))
    if level.ground:
        yield from legal(table, "home")
    at_a_door = _is_at_a_door(table)
    barred = (at_a_door or bool(fair_way)) and auto_explore.to_a_lock(table) == ()
    if at_a_door and not barred:
        yield from _lair_to_enter(table, lambda band: not memory.retreats(table, band.id))
    yield from legal(table, "explore")
    if auto_explore.is_barred_by_trap(table):
        yield from _first(legal(table, "trap"))
    if mending.is_timely(table):
        yield from _first(legal(table, "mend"))
    yield from _first(legal(table, "heave"))
    if _is_ominous(table):
        yield from _untried(table, "search")
    yield from _untried(table, "pick", "force")
    if barred:
        yield from fair_way
    yield from (
        each for each in legal(table, "down") if _is_clear(table, auto_explore.stairs_route(table, Tile.STAIRS_DOWN))
    )
    yield from _lair_to_enter(table, lambda band: not memory.retreats(table, band.id))
    yield from fair_way
    yield from _untried(table, "search")
    yield from way
    yield from _lair_to_enter(table, lambda band: not _is_deadly(table, band))
    if _is_last_chance(table):
        yield from _first(legal(table, "enter"))
    yield from legal(table, "home")
    for kind in ("enter", "down", "trap", "pick", "force", "approach", "search", "rest"):
        yield from _first(legal(table, kind))


def _lair_to_enter(table: Table, wanted: Callable[[Band], bool]) -> list[Offer]:
    """Returns the offer to enter the nearest wanted lair that is not behind another."""
    ids = {
        f"enter {band.id}"
        for band, room in auto_explore.known_lairs(table)
        if wanted(band) and _is_clear(table, auto_explore.route(table, room.holds), room)
    }
    return _first(offer for offer in legal(table, "enter") if offer.id in ids)


def _wanted_in_hand(table: Table, hero: Character, item: Item) -> bool:
    if table.kind(item).light:
        burning = [flame for _, flame, _ in flames(table)]
        failing = all(flame.guttering for flame in burning) and flame_to_hand(table, hero.id)
        failing &= not outdoors(table)
        return failing and can_burn(table, item) and not any(can_burn(table, held) for held in hero.pack.hands)
    return rearming.is_ready(table, hero, item) and not any(
        rearming.is_ready(table, hero, held) for held in hero.pack.hands
    )


def _by_priority(table: Table, target: CreatureId | None) -> list[Monster]:
    """The chosen target; then the unaware; then the nearest, with the fleeing last and the worst hurt first."""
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
    """So that a shot at it might stray into a friend."""
    return any(distance(each.at, foe.at) <= 1 for each in table.allies(actor(table).id))


def _rearming(table: Table, hero: Character) -> list[Offer]:
    items = {item.id: item for item in (*hero.pack.stowed, *(lying.item for lying in table.level.floor))}
    if not any(_wanted_in_hand(table, hero, item) for item in items.values()):
        return []
    offers = [
        each
        for each in legal(table, "draw", "take", "search-pack")
        if each.item and _wanted_in_hand(table, hero, items[each.item])
    ]
    return sorted(offers, key=lambda offer: -offer.likelihood)[:1]


def _running(table: Table, hero: Character) -> Iterator[Offer]:
    """Once one hero has run, the rest had better, and with whoever has fallen."""
    if hero.carrying or any(each.standing is Standing.AWAY for each in table.heroes):
        yield from _first(legal(table, "carry")) * (not hero.carrying)
        yield from legal(table, "flee")
        yield from _first(legal(table, "end"))


def _in_a_fight(table: Table, target: CreatureId | None) -> Iterator[Offer]:
    hero, foes = actor(table), _by_priority(table, target)

    def aimed(kind: str) -> list[Offer]:
        order = [foe.id for foe in foes]
        return sorted(legal(table, kind), key=lambda offer: order.index(offer.target or ""))[:1]

    yield from legal(table, "stand", "light", "tackle")
    yield from _running(table, hero)
    yield from _rearming(table, hero)
    if hero.hp <= 6:
        yield from legal(table, "cure")
    if any(table.content.conditions[each.kind].harm for each in hero.conditions):
        yield from legal(table, "struggle")
    if not table.in_reach(hero.id):
        yield from _first(legal(table, "revive"))
    weapons = rearming.weapons_in_hand(table, hero)
    shooter, beset = any(weapon.ranged for weapon in weapons), bool(table.in_reach(hero.id))
    fair_game = [foe for foe in foes if boasting.duellist(table, foe.id) in (None, hero.id)]
    marks = sorted(fair_game, key=lambda foe: foe.id != target and _in_a_melee(table, foe)) if shooter else []
    shots = _first(_open(offer for foe in marks for offer in attacking.shots_at(table, foe)))
    yield from shots
    yield from legal(table, "reload")
    closes = beset or not (shooter or hero.orders.hang_back)
    reach = [
        foe
        for foe in fair_game
        if foe.id == target or distance(foe.at, hero.at) <= (1 if beset else 2 * movement.SPEED + 1)
    ]
    blows = (
        _first(_open(attacking.attack_on(table, foe) for foe in reach))
        if closes and turns.can_afford(table, Attribute.STRENGTH)
        else []
    )
    yield from blows
    yield from legal(table, "struggle")
    yield from _first(legal(table, "revive"))
    if not blows and not shots and not table.turn.spent and not beset and not hero.orders.hang_back:
        coming = all(distance(foe.at, hero.at) > 2 * movement.SPEED for foe in foes) and table.fight.round <= 2
        yield from (_first(legal(table, "wait")) if coming else aimed("close"))
    if Attribute.SOUL in turns.unused(table.turn):
        yield from (offer for offer in aimed("negotiate") if (offer.chance or 0) >= _GOOD_ODDS / 2)
    if Attribute.MIND in turns.unused(table.turn):
        yield from aimed("examine")
    yield from _first(legal(table, "end"))
    yield from _first(legal(table, "cast"))
    yield from legal(table, "flee")
