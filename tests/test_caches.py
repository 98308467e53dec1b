"""That what `cached_despite` keeps is still true, and that no event changes more than it says."""

from functools import cache
from itertools import islice

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.combat import Moved, TurnBegan, TurnEnded
from greenhack_tui.events.harm import Hurt
from greenhack_tui.events.play import Change
from greenhack_tui.game import Game
from greenhack_tui.model.content.bestiary import Manner, Prey
from greenhack_tui.model.grid import Routes
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.steps import Blow
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.values import fields, is_value
from greenhack_tui.referee.combat.monster_plans import forecast
from greenhack_tui.referee.combat.monster_threats import risks
from greenhack_tui.rules.combat.arms import attack_test
from greenhack_tui.table.caching import cached_despite, cached_while
from greenhack_tui.table.hooks import Moment, tricks
from greenhack_tui.table.table import Table
from greenhack_tui.views.data import as_data
from greenhack_tui.views.intents import Outlook
from tests.playing import moves
from tests.scenario import Scene, foe, hero

GAMES = {
    "delve": (Mode.DELVE, Setup(), 150),
    "house-rules": (Mode.DELVE, Setup(rules=tuple(sorted(installed_content().house_rules))), 150),
    "campaign": (Mode.CAMPAIGN, Setup(), 120),
}
COVERED = {
    Change.DICE: {"rolls"},
    Change.TURNS: {"turn", "named", "acted", "used", "last_blow", "searched", "turns"},
    Change.HP: {"hp"},
    Change.SQUARES: {"at", "facing", "mapped"},
}


def comparable(result):
    if isinstance(result, Routes):
        squares = []
        result.to(squares.append)
        return squares
    if isinstance(result, Outlook):
        return {who: (each, result.reach(who), result.scheme(who)) for who, each in result._forecasts.items()}
    return result


def stale(table, levels):
    """Yields the name of each kept function that does not give what it gives on a fresh table."""
    fresh = Table(table.state, table.content)
    keys = {key if isinstance(key, tuple) else (key,) for level in levels for key in table.caches[level]}
    for first, *rest in keys:
        if not callable(first):
            yield from stale(table.if_moved(first, *rest), (Change.TURNS, Change.HP))
        elif comparable(first(table, *rest)) != comparable(first(fresh, *rest)):
            yield first.__name__


def stale_on(table):
    return set(stale(table, (Change.TURNS, Change.HP, Change.SQUARES)))


def changed(before, after, name=""):
    """Yields the names of the innermost fields that differ. A turn counts as one."""
    if before is after:
        return
    if name != "turn" and is_value(type(before)) and type(before) is type(after):
        for each in fields(type(before)).values():
            yield from changed(getattr(before, each.name), getattr(after, each.name), each.name)
    elif name in ("characters", "levels", "monsters") and before.keys() == after.keys():
        for key in before:
            yield from changed(before[key], after[key])
    elif name == "conditions" and len(before) == len(after):
        for pair in zip(before, after, strict=True):
            yield from changed(*pair)
    elif before != after:
        yield name


def look_at(game):
    as_data(game.view)
    list(islice(game.suggestions(), 4))
    return game.view.risks, [each.reach for each in game.view.foes]


@cache
def audit(seed, mode, setup, actions):
    """Plays a game. Returns the results that went stale, and the fields that each kind of event changed."""
    game, went_stale, changes = Game.open(None, seed, mode=mode, setup=setup), set(), {}
    for _ in islice(moves(game, seed), actions):
        state = game._last_move[0].state
        for record in game.latest:
            before, state = state, record.event.apply(state)
            if record.event.CHANGES < Change.ANYTHING:
                changes.setdefault(type(record.event), set()).update(changed(before, state))
        went_stale |= stale_on(game._table)
        look_at(game)
    return went_stale, changes


@pytest.mark.parametrize("name", GAMES)
def test_nothing_that_is_kept_past_an_event_has_gone_stale(name):
    assert audit(name, *GAMES[name])[0] == set()


@pytest.mark.parametrize("name", GAMES)
def test_no_event_changes_more_than_it_says(name):
    changes = audit(name, *GAMES[name])[1]
    assert {kind.CHANGES for kind in changes} == set(COVERED)
    for kind, names in changes.items():
        assert names <= set().union(*(each for level, each in COVERED.items() if level <= kind.CHANGES)), kind


def test_a_function_that_reads_what_it_is_cached_despite_is_found_out():
    @cached_despite(Change.SQUARES)
    def where(table):
        return table.leader.at

    scene = Scene("A...g", A=hero("Ada"), g=foe("giant-rat")).fight()
    table = Table(scene.state, installed_content())
    x, y = where(table)
    table.emit(Moved(table.leader.id, (x + 1, y), 1))
    assert stale_on(table) == {"where"}


def test_a_function_is_worked_out_again_only_when_the_facts_that_it_is_cached_on_change():
    calls = []

    @cached_while(lambda table: table.leader.hp)
    def hp_in_all(table):
        calls.append(table.leader.hp)
        return table.leader.hp + table.foes[0].hp

    scene = Scene("Ag", A=hero("Ada", hp=8), g=foe("giant-rat", 9)).fight(initiative=6)
    table = Table(scene.state, installed_content())
    hp_in_all(table)
    table.emit(Hurt("ada", 1, 0, ""))
    assert (hp_in_all(table), hp_in_all(table), calls) == (16, 16, [8, 7])
    table.emit(Hurt("g", 1, 0, ""))
    assert stale_on(table) == {"hp_in_all"}


def has_plans_that_turn_on_hp_or_turns(species):
    listens = any(tricks(species, Moment.PICKS_TARGET))
    return species.spells or listens or species.manner is Manner.GUARD or species.prey is Prey.WEAKEST


@pytest.mark.parametrize(
    "kind",
    sorted(key for key, each in installed_content().monsters.items() if has_plans_that_turn_on_hp_or_turns(each)),
)
def test_the_kept_plans_of_foes_hold_as_hp_falls_and_turns_pass(kind):
    cast = {"A": hero("Ada", hp=9), "B": hero("Bo", hp=8), "g": foe(kind, 9), "h": foe(kind, 9)}
    cast |= {"i": foe("giant-rat", 9), "j": foe("giant-rat", 9)}
    table = Table(Scene("A.B...g.hij", **cast).fight(initiative=6).state, installed_content())
    passing = TurnEnded("ada", "bo"), TurnBegan("bo"), TurnEnded("bo", "h"), TurnBegan("h"), TurnEnded("h", "g")
    rats_hurt = Hurt("i", 2, 0, ""), Hurt("j", 1, 0, ""), Hurt("j", 3, 0, "")
    for event in (*rats_hurt, Hurt("g", 1, 0, ""), Hurt("g", 5, 0, ""), Hurt("ada", 4, 0, ""), *passing):
        risks(table)
        table.emit(event)
        fresh = Table(table.state, table.content)
        assert (forecast(table), risks(table)) == (forecast(fresh), risks(fresh)), event


@pytest.mark.parametrize(("feats", "edge"), [((), 0), (("cornered-rat",), 1)])
def test_odds_are_worked_out_again_after_a_wound_only_if_they_may_depend_on_it(feats, edge):
    scene = Scene("Ag", A=hero("Ada", hp=8, feats=feats), g=foe("giant-rat")).fight(initiative=6)
    table = Table(scene.state, installed_content())
    before = attack_test(table, Blow("ada", "g"))
    table.emit(Hurt("ada", 5, 0, ""))
    after = attack_test(table, Blow("ada", "g"))
    assert (after.edge - before.edge, after is before) == (edge, not feats)
