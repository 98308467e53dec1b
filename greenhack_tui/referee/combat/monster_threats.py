"""The danger that the foes' plans and telegraphs put a character in."""

from functools import lru_cache

from greenhack_tui.events.play import Change
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import Square
from greenhack_tui.model.identity import Same
from greenhack_tui.model.places import Layout
from greenhack_tui.model.steps import Blow, Style
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.referee.combat import monster_paths, monster_plans
from greenhack_tui.referee.combat.monster_plans import Intent
from greenhack_tui.rules.combat import arms, attacks, telegraphs
from greenhack_tui.rules.combat.danger import Threat, down_chance, telegraph_threat
from greenhack_tui.rules.conditions import POISED
from greenhack_tui.table.caching import cached_despite, cached_while, until_next_event
from greenhack_tui.table.hooks import hp_in_odds
from greenhack_tui.table.table import Table


def _telegraphed(table: Table, hero: CreatureId) -> list[Threat]:
    """Lists the committed telegraphs that would hurt a character where they stand."""
    catching = [each for each in telegraphs.commitments(table) if hero in telegraphs.victims(table, each)]
    return [threat for each in catching if (threat := telegraph_threat(table, hero, telegraphs.kind_of(table, each)))]


@until_next_event
def _strays(table: Table) -> list[dict[CreatureId, Threat]]:
    return [found for blow in monster_plans.planned_blows(table) if (found := attacks.stray_threats(table, blow))]


def risk(table: Table, hero: CreatureId) -> float:
    """Returns the chance that a character who stays put is down after every foe's next turn."""
    aimed = monster_plans.threats(table, table.character(hero))
    strays = [each[hero] for each in _strays(table) if hero in each]
    return down_chance(table, hero, [*_telegraphed(table, hero), *aimed, *strays])


@cached_while(lambda table: (monster_plans.hp_and_turns(table), hp_in_odds(table)))
def risks(table: Table) -> dict[CreatureId, float]:
    """Returns `risk` for each of the party who is standing."""
    return {each.id: risk(table, each.id) for each in table.standing}


def risk_at(table: Table, hero: CreatureId, square: Square) -> float:
    """Estimates `risk` with the character on another square.

    Telegraphs are exact. Foes are not planned afresh: each strikes the target that it likes best within its reach.
    """
    if square == table.character(hero).at:
        return risk(table, hero)
    there, blows = table.if_moved(hero, square), list[Blow]()
    for foe in table.foes:
        if square in reach(table, foe.id) and _likeliest_target(table, there, foe.id) == hero:
            blows += _blows_within_reach(table, there, foe.id, hero)
    return down_chance(there, hero, [*_telegraphed(there, hero), *blows])


def _likeliest_target(table: Table, there: Table, who: CreatureId) -> CreatureId | None:
    at, ranked = table.monster(who).at, monster_paths.targets(there, who)
    in_reach = table.level.layout.in_reach
    beside = [] if monster_paths.shoots(table, who) else [each for each in ranked if in_reach(at, each.at)]
    return next((each.id for each in beside or ranked if each.at in reach(table, who)), None)


def _blows_within_reach(table: Table, there: Table, who: CreatureId, hero: CreatureId) -> list[Blow]:
    closes = any(table.level.layout.in_reach(at, there.character(hero).at) for at in _standpoints(table, who))
    return [
        blow
        for blow in monster_plans.all_blows(there, who, hero)
        if not monster_plans.is_winding_up(table, who, blow.attack) and (closes or blow.style is not Style.MELEE)
    ]


def _standpoints(table: Table, who: CreatureId) -> list[Square]:
    monster = table.monster(who)
    return [monster.at] if monster.condition(POISED) else list(monster_paths.stops(table, who))


@until_next_event
def reach(table: Table, who: CreatureId) -> frozenset[Square]:
    """Returns the squares that a foe's attacks could strike on its next turn. For a shot, all that it has in view."""
    return _reach(table, who) if _may_strike(table, who) else frozenset()


def _may_strike(table: Table, who: CreatureId) -> bool:
    return monster_plans.forecast(table)[who].plan.intent in (Intent.ATTACK, Intent.USE_GROUND)


def _reach(table: Table, who: CreatureId) -> frozenset[Square]:
    layout = table.level.layout
    squares = _beside(Same(layout), tuple(_standpoints(table, who)))
    if not monster_paths.shoots(table, who):
        return squares
    path = monster_plans.forecast(table)[who].plan.path
    in_view = layout.view_from(table.monster(who).at).union(*map(layout.view_from, path[-1:]))
    return squares | (in_view & layout.plan.floor)


@lru_cache(maxsize=16)
def _beside(layout: Same[Layout], squares: tuple[Square, ...]) -> frozenset[Square]:
    """The floor within Arm's-reach of any of the squares."""
    return frozenset[Square]().union(*map(layout.value.beside, squares)) & layout.value.plan.floor


def worst_turn(table: Table, who: CreatureId, hero: CreatureId) -> list[Blow | Threat]:
    """Returns whichever is likelier to down a character: one turn of a foe's attacks, or one of its telegraphs."""
    turns: list[list[Blow | Threat]] = [[*monster_plans.all_blows(table, who, hero)]]
    for telegraph in table.species(who).telegraphs:
        if threat := telegraph_threat(table, hero, telegraph):
            turns.append([threat])
    return max(turns, key=lambda turn: down_chance(table, hero, turn)) if turns[1:] else turns[0]


@cached_despite(Change.SQUARES)
def mean_harm(table: Table, who: CreatureId) -> float:
    """Returns the mean damage of a foe's attacks if all hit. Until its kind is studied, that is a d6 a Hit Die."""
    if table.monster(who).kind not in table.state.studied:
        return D6.mean * table.hit_dice(who)
    weapons = (arms.weapon_of(table, Blow(who, who, attack=each)) for each in arms.attacks_left(table, who))
    return sum(weapon.damage.mean for weapon in weapons if weapon.damage)
