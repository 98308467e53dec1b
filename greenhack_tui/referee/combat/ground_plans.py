"""How a monster would use the ground on its turn. Nothing here rolls a die or emits an event."""

from collections.abc import Mapping, Sequence

from greenhack_tui.model.content.bestiary import MonsterKind, Nature, Prey
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import Path, Square, around, distance
from greenhack_tui.model.hazards import Hazard
from greenhack_tui.model.places import Lying
from greenhack_tui.model.steps import FoeKicksLight, FoeShoves, Step, TipBrazier
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import braziers, fire, ground, hazards
from greenhack_tui.rules.conditions import GRAPPLED, PRONE, is_blind, is_helpless
from greenhack_tui.rules.sight import flames, is_lit, sees
from greenhack_tui.table.table import Table

KICK = 3
"""Squares that a light can be kicked."""
GROPING = 2
"""Squares a turn that a monster covers when it can find no one in the dark."""
_MOST_HD_TO_SHOVE = 2
"""A stronger monster does more harm with its attacks."""
_WORTH_A_SHOVE = (Hazard.PIT, Hazard.DEEP, Hazard.FIRE, Hazard.WATER, Hazard.MARKED)


def _is_witless(species: MonsterKind) -> bool:
    return species.mindless or species.nature is Nature.BEAST


def uses_the_ground(table: Table, who: CreatureId) -> bool:
    """Whether it is fit to, and has the wit or else goes for lights."""
    species = table.species(who)
    if _is_witless(species) and species.prey is not Prey.LIGHT:
        return False
    return not (is_blind(table, who) or table.monster(who).condition(GRAPPLED))


def opportunity(table: Table, who: CreatureId) -> Step | None:
    """Returns what it would do with the ground from where it stands, in place of its attacks."""
    if not uses_the_ground(table, who):
        return None
    if _is_witless(table.species(who)):
        return _stamp(table, who)
    return _tip(table, who) or _kick(table, who) or _shove(table, who) or _stamp(table, who)


def errand(table: Table, who: CreatureId, stops: Mapping[Square, Path]) -> Path | None:
    """Returns the way to one of its `stops` if a light, the dark or a brazier decides where it goes.

    It is for a monster that has no hero in reach.
    """
    heroes = table.enemies(who)
    if not heroes or not stops:
        return None
    if light := lure(table, who):
        return stops[min(stops, key=lambda at: max(1, distance(at, light)))]
    if _is_lost(table, who):
        groping = (path for path in stops.values() if 0 < len(path) <= GROPING)
        return min(groping, key=lambda path: min(distance(path[-1], hero.at) for hero in heroes), default=())
    if not _is_anyone_by_a_brazier(table):
        return None
    beside = (at for brazier in table.level.plan.braziers for at in around(brazier) if at in stops)
    tipping = (at for at in beside if isinstance(opportunity(table.if_moved(who, at), who), TipBrazier))
    return next((stops[at] for at in tipping), None)


def _is_anyone_by_a_brazier(table: Table) -> bool:
    """Whether a tipped brazier might catch one of the party. It spares trying every tip from every side."""
    areas = (braziers.could_burn(table, brazier) for brazier in table.level.plan.braziers)
    return any(hero.at in area for area in areas for hero in table.party)


def _is_lost(table: Table, who: CreatureId) -> bool:
    """Whether darkness hides from the monster all of the party who are standing."""
    return not found_in_the_dark(table, who, table.standing)


def found_in_the_dark(table: Table, who: CreatureId, heroes: Sequence[Character]) -> list[Character]:
    """Returns those of the heroes whom darkness does not keep the monster from finding."""
    at, darksight = table.monster(who).at, table.species(who).darksight
    return [hero for hero in heroes if darksight or distance(at, hero.at) <= 1 or is_lit(table, hero.at, for_foes=True)]


def lure(table: Table, who: CreatureId) -> Square | None:
    """Returns a thrown light that it would make for: it goes for the light, or can find no one in the dark."""
    at = table.monster(who).at
    lights = [each.at for each in _fallen_lights(table) if each.at in table.level.layout.view_from(at)]
    if not lights:
        return None
    drawn = _is_lost(table, who) or table.species(who).prey is Prey.LIGHT
    return min(lights, key=lambda light: distance(light, at)) if drawn else None


def _fallen_lights(table: Table) -> list[Lying]:
    """Lists the lights that the party has thrown or let go of in this fight."""
    return [each for each in table.level.floor if each.item.lit and each.owner]


def _lights_in_reach(table: Table, who: CreatureId) -> list[Lying]:
    return [each for each in _fallen_lights(table) if distance(each.at, table.monster(who).at) <= 1]


def _heroes_burnt(table: Table, who: CreatureId, squares: frozenset[Square]) -> int:
    """Counts the characters whom it sees and a new fire would catch. It is 0 if a monster would be burnt too."""
    caught = fire.standing_on(table, fire.spread(table, squares) - ground.burning(table))
    if any(not table.is_character(each.id) and not fire.is_fireproof(table, each.id) for each in caught):
        return 0
    return sum(table.is_character(each.id) and sees(table, who, each.id) for each in caught)


def _tip(table: Table, who: CreatureId) -> Step | None:
    at = table.monster(who).at
    tips = {
        TipBrazier(who, brazier, toward): _heroes_burnt(
            table, who, braziers.spill(table, at, brazier, toward) | {brazier}
        )
        for brazier in table.level.plan.braziers
        if distance(at, brazier) == 1 and not fire.fears_fire(table, who)
        for toward in braziers.ways_to_tip(at, brazier)
    }
    return max(tips, key=tips.__getitem__) if any(tips.values()) else None


def _kick(table: Table, who: CreatureId) -> Step | None:
    for light in _lights_in_reach(table, who):
        for at in sorted(ground.oiled(table) & table.level.layout.view_from(light.at)):
            near = distance(at, light.at) <= KICK
            if near and fire.is_flame(table, light.item) and _heroes_burnt(table, who, frozenset([at])):
                return FoeKicksLight(who, light.item.id, at)
    return None


def _shove(table: Table, who: CreatureId) -> Step | None:
    if table.hit_dice(who) > _MOST_HD_TO_SHOVE:
        return None
    for hero in table.in_reach(who):
        steady = not hero.condition(PRONE) and not is_helpless(table, hero.id)
        if steady and hazards.of_shove(table, who, hero.id) in _WORTH_A_SHOVE and sees(table, who, hero.id):
            return FoeShoves(who, hero.id)
    return None


def _stamp(table: Table, who: CreatureId) -> Step | None:
    """Puts out a light if it goes for lights, or if it sees in the dark and that is the party's last."""
    species, lights = table.species(who), _lights_in_reach(table, who)
    if lights and (species.prey is Prey.LIGHT or (species.darksight and len(list(flames(table))) == 1)):
        return FoeKicksLight(who, lights[0].item.id)
    return None
