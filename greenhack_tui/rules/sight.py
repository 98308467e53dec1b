"""What can be seen by the light there is, and what goes on the map."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from math import hypot

from greenhack_tui.events.dungeon import Mapped
from greenhack_tui.events.play import Change
from greenhack_tui.model.content.gear import Light
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square, around, distance, heading
from greenhack_tui.model.identity import Same
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Layout, Room
from greenhack_tui.model.terms import CreatureId, Pace
from greenhack_tui.rules.combat.ground import burning
from greenhack_tui.rules.conditions import is_blind
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.hooks import anyone_has, has
from greenhack_tui.table.table import Table

GUTTERING_RADIUS, BRAZIER_RADIUS, DARKSIGHT_RADIUS, STARLIGHT_RADIUS = 1, 4, 3, 6
FIRE_RADIUS = 3
_HALF_CONE = 0.866
"""The cosine of 30 degrees."""


def flames(table: Table) -> Iterator[tuple[CreatureId | None, Item, Square]]:
    """Every burning light, with who holds it and where. In peace the party is one, and its light is the leader's."""
    for hero in table.party:
        for item in hero.pack.hands:
            if item.lit and not (table.state.fight and hero.standing is Standing.AWAY):
                yield hero.id, item, hero.at if table.state.fight else table.leader.at
    if table.state.place:
        yield from ((None, lying.item, lying.at) for lying in table.level.floor if lying.item.lit)


@cache
def _falloff(radius: int) -> Mapping[Square, float]:
    span = range(-radius, radius + 1)
    return {(x, y): 1 - hypot(x, y) / (radius + 1) for x in span for y in span if hypot(x, y) <= radius + 0.5}


@cached_despite(Change.SQUARES)
def _aglow(table: Table) -> list[tuple[CreatureId, int, bool]]:
    """Each character with a magic light or darksight, as (id, the light's radius, whether they have darksight)."""
    found = [
        (
            each.id,
            max((table.content.conditions[condition.kind].light for condition in each.conditions), default=0),
            each.up and has(table, each.id, Perk.DARKSIGHT),
        )
        for each in table.party
    ]
    return [(who, radius, sighted) for who, radius, sighted in found if radius or sighted]


def _glows(table: Table, darksight: int) -> list[tuple[Square, Mapping[Square, float]]]:
    """The light from magic, with darksight counted as a light of radius `darksight`."""
    return [
        (table.character(who).at if table.state.fight else table.leader.at, _falloff(reach))
        for who, radius, sighted in _aglow(table)
        if (reach := max(radius, darksight) if sighted else radius)
    ]


def _can_shine(table: Table, brazier: Square) -> bool:
    """Whether a brazier's light counts. One in a room does only if someone is in that room or at its doors."""
    room = table.level.plan.room_at.get(brazier)
    return not room or any(each.at in room.squares for each in table.party)


@cache
def _daylight(width: int, height: int) -> Mapping[Square, float]:
    return dict.fromkeys(product(range(width), range(height)), 1.0)


@cache
def _beam(radius: int, beam: int, facing: Square) -> Mapping[Square, float]:
    """The brightness of a beam by offset: a cone of 60 degrees, and a glow round its bearer."""
    length = hypot(*facing)
    cone = {
        (x, y): brightness
        for (x, y), brightness in _falloff(beam).items()
        if x * facing[0] + y * facing[1] >= hypot(x, y) * length * _HALF_CONE
    }
    return {**_falloff(radius), **cone}


def _shed(table: Table, item: Item, light: Light, at: Square) -> Mapping[Square, float]:
    """A light's brightness by offset. A beam points at the nearest foe, or else the way the party last stepped."""
    if item.guttering or item.hooded:
        return _falloff(GUTTERING_RADIUS)
    if not light.beam:
        return _falloff(light.radius)
    foe = min(table.foes, key=lambda each: distance(each.at, at), default=None)
    return _beam(light.radius, light.beam, heading(at, foe.at) if foe else table.state.march.facing)


def gives_away(table: Table) -> bool:
    """Whether a light of the party's can be seen from afar."""
    return any(
        not item.hooded and not (light and light.hidden)
        for _, item, _ in flames(table)
        for light in [table.kind(item).light]
    )


def _lights(table: Table, darksight: int) -> list[tuple[Square, Mapping[Square, float]]]:
    level = table.level
    if level.ground and not table.state.is_dark:
        return [((0, 0), _daylight(len(level.plan.rows[0]), len(level.plan.rows)))]
    return (
        _glows(table, darksight)
        + [(each.at, _falloff(STARLIGHT_RADIUS)) for each in table.party if level.ground]
        + [(at, _falloff(BRAZIER_RADIUS)) for at in table.level.plan.braziers if _can_shine(table, at)]
        + [(at, _falloff(FIRE_RADIUS)) for at in sorted(burning(table))]
        + [(at, _shed(table, item, light, at)) for _, item, at in flames(table) if (light := table.kind(item).light)]
    )


@cached_despite(Change.HP)
def _lamps(table: Table) -> list[tuple[Square, Mapping[Square, float]]]:
    return _lights(table, DARKSIGHT_RADIUS)


@cached_despite(Change.HP)
def _foes_lamps(table: Table) -> list[tuple[Square, Mapping[Square, float]]]:
    """The lights that foes see by, which leave out the heroes' darksight."""
    return _lights(table, 0)


def is_lit(table: Table, square: Square, *, for_foes: bool = False) -> bool:
    for (x, y), falloff in _foes_lamps(table) if for_foes else _lamps(table):
        if (square[0] - x, square[1] - y) in falloff:
            return True
    return False


def in_darkness(table: Table) -> bool:
    here = table.leader.at
    # A flame on the square settles it, without the work of listing every light.
    return not (any(at == here and table.kind(item).light for _, item, at in flames(table)) or is_lit(table, here))


@cached_despite(Change.HP)
def _eyes(table: Table) -> tuple[Square, ...]:
    if table.state.fight:
        return tuple(hero.at for hero in table.standing if not is_blind(table, hero.id))
    return tuple(hero.at for hero in table.party[:1])


@lru_cache(maxsize=8)
def _seen(
    layout: Same[Layout], eyes: tuple[Square, ...], lamps: tuple[tuple[Square, Same[Mapping[Square, float]]], ...]
) -> Mapping[Square, float]:
    seen: dict[Square, float] = {}
    in_view = frozenset[Square]().union(*map(layout.value.view_from, eyes))
    for (x, y), lamp in lamps:
        falloff = lamp.value
        lit = {square: falloff[off] for square in in_view if (off := (square[0] - x, square[1] - y)) in falloff}
        seen.update({square: each for square, each in lit.items() if each > seen.get(square, 0)} if seen else lit)
    return seen


@cached_despite(Change.HP)
def visible(table: Table) -> Mapping[Square, float]:
    """The squares the party sees, each with its brightness from 0 to 1."""
    return _seen(Same(table.level.layout), _eyes(table), tuple((at, Same(falloff)) for at, falloff in _lamps(table)))


@cached_despite(Change.HP)
def is_visible(table: Table, square: Square) -> bool:
    """Whether the party sees the square. For a few squares, this is quicker than `visible`."""
    layout = table.level.layout
    for eye in _eyes(table):
        if square in layout.view_from(eye):
            return is_lit(table, square)
    return False


@cached_despite(Change.HP)
def flame_to_hand(table: Table, who: CreatureId) -> bool:
    """Whether there is a flame to kindle from: in a fight within Arm's-reach, in peace carried or in sight."""
    if has(table, who, Perk.FIRE_KNACK) or (not table.state.fight and anyone_has(table, Perk.FIRE_KNACK)):
        return True
    fires = [
        (holder, at) for holder, item, at in flames(table) if not ((light := table.kind(item).light) and light.cold)
    ] + [(None, at) for at in (*table.level.plan.braziers, *burning(table))]
    if table.state.fight:
        return any(distance(at, table.creature(who).at) <= 1 for _, at in fires)
    return any(holder or at in visible(table) for holder, at in fires)


def in_line(table: Table, who: CreatureId, other: CreatureId) -> bool:
    return table.creature(other).at in table.level.layout.view_from(table.creature(who).at)


def sees(table: Table, who: CreatureId, other: CreatureId, *, at_arms_reach: bool = False) -> bool:
    """Whether `who` sees `other`; with `at_arms_reach`, whether they would once they had closed in."""
    if is_blind(table, who) or not (at_arms_reach or in_line(table, who, other)):
        return False
    hidden = has(table, other, Perk.INVISIBLE) or (not table.is_character(other) and table.species(other).invisible)
    if hidden and not has(table, who, Perk.TRUE_SIGHT):
        return False
    if not table.is_character(who):
        return table.species(who).darksight or is_lit(table, table.creature(other).at, for_foes=True)
    brings_light = at_arms_reach and any(item.lit for item in table.character(who).pack.hands)
    return brings_light or is_lit(table, table.creature(other).at)


def room_here(table: Table) -> Room | None:
    return table.level.plan.room_at.get(table.leader.at)


@cached_despite(Change.HP)
def known(table: Table) -> frozenset[Square]:
    """What is mapped, and what is not but is in sight, within touch, or in the lit room around the party."""
    extra = _seen_but_unmapped(table)
    for hero in table.party:
        extra.update(around(hero.at), [hero.at])
    if table.party and (room := room_here(table)) and not in_darkness(table):
        extra |= room.squares
    mapped = table.level.mapped
    return mapped if extra <= mapped else mapped | extra


@lru_cache(maxsize=16)
def _unmapped_in_view(layout: Same[Layout], eye: Square, mapped: frozenset[Square]) -> frozenset[Square]:
    return layout.value.view_from(eye) - mapped


def _seen_but_unmapped(table: Table) -> set[Square]:
    layout, mapped = Same(table.level.layout), table.level.mapped
    unmapped = {square for eye in _eyes(table) for square in _unmapped_in_view(layout, eye, mapped)}
    return {square for square in unmapped if is_lit(table, square)}


def survey(table: Table) -> None:
    """Maps what is in sight. Rooms that are rushed through stay off the map, all but their doorways."""
    level, new = table.level, _seen_but_unmapped(table)
    if new and table.state.march.pace is Pace.HASTY:
        for room in level.plan.rooms:
            if room.id not in level.explored:
                doorways = (room.squares - set(room.inside)) & level.plan.neighbours.keys()
                new -= room.squares - doorways
    if new:
        table.emit(Mapped(tuple(sorted(new))), seen=False)
