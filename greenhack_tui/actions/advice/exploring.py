"""Advice while exploring a level."""

from collections.abc import Callable, Iterator
from itertools import chain

from greenhack_tui.actions.advice import going_back, memory, scenes, short_cuts
from greenhack_tui.actions.advice.outlook import (
    is_deadly,
    is_last_chance,
    is_rich,
    is_worth_raiding,
    needs_silver,
    should_press_on,
    wins_at_home,
)
from greenhack_tui.actions.advice.picking import SAFE_TO_MEND, first, legal, of_variant
from greenhack_tui.actions.inventory import mending
from greenhack_tui.actions.magic.moments import is_before_a_lair
from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.scenes.offers import has_untried_choices
from greenhack_tui.model.grid import Path
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import Band, Room, Tile
from greenhack_tui.referee.dungeon import auto_explore, way_out
from greenhack_tui.referee.dungeon.lairs import known_lairs
from greenhack_tui.referee.scenes import playing
from greenhack_tui.rules.conditions import is_aglow
from greenhack_tui.rules.dungeon import light, rest
from greenhack_tui.rules.encounters import pilfering
from greenhack_tui.rules.sight import in_darkness, room_here
from greenhack_tui.table.table import Table

_MOST_TRIES = {"search": 2, "pick": 4, "force": 4, "approach": 4, "tidy": 1}
"""How often in a day each kind of offer is advised in one room."""
_WORTH_BURYING = 200 * COPPER_A_SILVER
"""What a treasure that shows must be worth for a Turn of repacking to be advised."""
_FAIR, _FAIR_BY_A_SLEEPER = 0.4, 0.65
"""The least odds at which a try for a feature's treasure is advised."""
_BATTERED = 0.6
"""The share of the heroes' HP below which a party that cannot heal is advised to go home."""


def advice(table: Table) -> Iterator[Offer]:
    advised = chain(_chores(table), _ways_on(table))
    yield from first(advised)
    # Never on top, where it would be taken and left for ever: a hidden choice is not advised.
    yield from _unfinished_scenes(table)
    yield from advised


def _unfinished_scenes(table: Table) -> Iterator[Offer]:
    for offer in legal(table, "scene"):
        at = playing.at_feature(table, next(each for each in table.level.features if each.id == offer.target))
        if at and at.key in table.state.story.begun and has_untried_choices(table, at):
            yield offer


def _merit(table: Table, offer: Offer) -> float:
    feature = next(each for each in table.level.features if each.id == offer.target)
    at = playing.at_feature(table, feature)
    assert at
    return scenes.merit_now(table, at, offer)


def _is_tempting(table: Table, offer: Offer) -> bool:
    """Whether an approach is worth taking before exploring on.

    A sleeper or a second try is left to the player, unless it is a fair bet on treasure that the party needs.
    """
    feature = next(each for each in table.level.features if each.id == offer.target)
    kind = table.content.features[feature.kind]
    if kind.treasure and needs_silver(table) and offer.likelihood >= (_FAIR_BY_A_SLEEPER if kind.sleeper else _FAIR):
        return True
    return not (kind.blocks or kind.sleeper or feature.tried) and _merit(table, offer) > 0.1


def _chores(table: Table) -> Iterator[Offer]:
    march = table.state.march
    if not is_aglow(table):
        yield from first(legal(table, "light"))
    yield from first(legal(table, "pact"))
    wounded = any(hero.hp * 3 <= hero.max_hp * 2 for hero in table.party) and not rest.lacking(table)
    if march.rest_due or march.weary or wounded:
        yield from first(legal(table, "rest"))
    yield from first(legal(table, "loot"))
    yield from (offer for offer in legal(table, "heave") if table.content.items[offer.content].is_quest_item)
    if table.content.has_debt and not (is_rich(table) or march.homeward):
        yield from first(legal(table, "exchange"))
    if (showing := pilfering.showing(table)) and showing[1].worth >= _WORTH_BURYING:
        yield from _untried(table, "tidy")
    if mending.is_timely(table):
        yield from (offer for offer in first(legal(table, "mend")) if offer.likelihood >= SAFE_TO_MEND)


def _untried(table: Table, *kinds: str) -> Iterator[Offer]:
    """Yields the first offer of each kind that has not come to nothing too often today."""
    for kind in kinds:
        yield from first(offer for offer in legal(table, kind) if memory.tries(table, offer) < _MOST_TRIES[kind])


def _is_ominous(table: Table) -> bool:
    """Whether the party has seen the omen of a trap in this room, and has not found the trap."""
    level, room = table.level, room_here(table)
    if not room or room.id not in level.explored:
        return False
    return any(not trap.found and trap.at in room.squares for trap in level.traps)


def _is_clear(table: Table, path: Path | None, bound_for: Room | None = None) -> bool:
    """Whether a path keeps out of every known lair but the one that it is bound for."""
    lairs = [room for _, room in known_lairs(table) if room is not bound_for]
    return not any(room.holds(square) for room in lairs for square in path or ())


def _best_approach(table: Table) -> list[Offer]:
    """Returns the approach of most merit, of those that have not come to nothing too often today."""
    fresh = [offer for offer in legal(table, "approach") if memory.tries(table, offer) < _MOST_TRIES["approach"]]
    return sorted((offer for offer in fresh if not offer.hidden), key=lambda offer: -_merit(table, offer))[:1]


def _clearing_the_way(table: Table) -> Iterator[Offer]:
    """Yields what to do when there is nothing left to explore: deal with traps, gear, hidden things and locks."""
    if auto_explore.is_barred_by_trap(table):
        yield from first(legal(table, "trap"))
    if mending.is_timely(table):
        yield from first(legal(table, "mend"))
    yield from first(legal(table, "heave"))
    if _is_ominous(table):
        yield from _untried(table, "search")
    yield from _untried(table, "pick", "force")


def _stops_short(offer: Offer) -> bool:
    """Whether it walks only to what bars the way down. That is left to the player."""
    return offer.kind == "down" and offer.variant == "barred"


def _last_resorts(table: Table) -> Iterator[Offer]:
    """Yields a fight that the party may win, the way home, and then what has come to nothing today."""
    yield from _lair_to_enter(table, lambda band: not is_deadly(table, band))
    if should_press_on(table):
        yield from first(legal(table, "enter"))
    yield from legal(table, "home")
    for kind in ("enter", "down", "trap", "pick", "force", "approach", "search", "rest"):
        yield from first(offer for offer in legal(table, kind) if not offer.hidden and not _stops_short(offer))


def _is_short_of_light(table: Table) -> bool:
    """Whether the party is on its last light, with the alarm set against it on the way home and a day to spare."""
    return bool(way_out.ahead(table)) and not (is_aglow(table) or light.spare_lights(table) or is_last_chance(table))


def _is_battered(table: Table) -> bool:
    """Whether a delve's party has a day to spare, and is down to one hero or too hurt to go on without supplies."""
    if not needs_silver(table) or is_last_chance(table):
        return False
    heroes = table.heroes
    is_hurt = sum(each.hp for each in heroes) < _BATTERED * sum(each.max_hp for each in heroes)
    return len(heroes) < 2 <= table.state.party_size or (is_hurt and bool(rest.lacking(table)))


def _turning_back(table: Table) -> Iterator[Offer]:
    """Yields the ways home, if the party is bound there, has won, or is in no state to go on."""
    if table.state.march.homeward or in_darkness(table) or (wins_at_home(table) and not table.level.ground):
        yield from short_cuts.by_rope(table, "up")
        yield from legal(table, "home")
    if _is_short_of_light(table) or _is_battered(table):
        yield from legal(table, "home")


def _ways_on(table: Table) -> Iterator[Offer]:
    """Yields where to go next."""
    level = table.level
    yield from _turning_back(table)
    yield from scenes.worth_beginning(table)
    way = _best_approach(table)
    fair_way = [offer for offer in way if _merit(table, offer) > 0]
    yield from (offer for offer in way if _is_tempting(table, offer))
    if level.ground:
        yield from legal(table, "home")
    at_a_door = is_before_a_lair(table)
    barred = (at_a_door or bool(fair_way)) and auto_explore.to_a_lock(table) == ()
    if at_a_door and not barred:
        yield from _lair_to_enter(table, lambda band: not memory.retreats(table, band.id))
        yield from of_variant(legal(table, "prepare"), "door")
    onward = list(legal(table, "explore"))
    yield from of_variant(onward, "way") or onward
    yield from _clearing_the_way(table)
    yield from going_back.advice(table)
    if barred:
        yield from fair_way
    yield from _lair_to_enter(table, lambda band: memory.retreats(table, band.id) < 2 and is_worth_raiding(table, band))
    yield from short_cuts.by_rope(table, "down")
    yield from (
        each
        for each in legal(table, "down")
        if not _stops_short(each) and _is_clear(table, auto_explore.stairs_route(table, Tile.STAIRS_DOWN))
    )
    yield from _lair_to_enter(table, lambda band: not memory.retreats(table, band.id))
    yield from fair_way
    yield from _untried(table, "search")
    yield from way
    yield from _last_resorts(table)


def _lair_to_enter(table: Table, wanted: Callable[[Band], bool]) -> list[Offer]:
    """Returns the offer to enter the nearest wanted lair that is not behind another."""
    ids = {
        band.id
        for band, room in known_lairs(table)
        if wanted(band) and _is_clear(table, auto_explore.route(table, room.holds), room)
    }
    return first(offer for offer in legal(table, "enter") if offer.about in ids)
