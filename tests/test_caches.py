"""That what `cached_despite` keeps is still true, and that no event changes more than it says."""

from functools import cache
from itertools import islice

import pytest
from attrs import fields, has

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.combat import Moved
from greenhack_tui.events.harm import Hurt
from greenhack_tui.events.play import Change
from greenhack_tui.game import Game
from greenhack_tui.model.grid import Routes
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.steps import Blow
from greenhack_tui.model.terms import Mode
from greenhack_tui.rules.combat.arms import attack_test
from greenhack_tui.table.table import Table, cached_despite
from greenhack_tui.views.data import as_data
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
    return result


def stale(caches, fresh):
    """Yields the name of each kept result that is not what the fresh table gives."""
    for level, kept in caches.items():
        for (first, second), result in list(kept.items()):
            if not callable(first):
                yield from stale({level: result}, Table(fresh.state.with_creature(first, at=second), fresh.content))
            elif comparable(first(fresh, *second)) != comparable(result):
                yield first.__name__


def stale_on(table):
    lasting = {level: table.caches[level] for level in (Change.TURNS, Change.HP, Change.SQUARES)}
    return set(stale(lasting, Table(table.state, table.content)))


def changed(before, after, name=""):
    """Yields the names of the innermost fields that differ. A turn counts as one."""
    if before is after:
        return
    if name != "turn" and has(type(before)) and type(before) is type(after):
        for each in fields(type(before)):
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


@pytest.mark.parametrize(("feats", "edge"), [((), 0), (("cornered-rat",), 1)])
def test_odds_are_worked_out_again_after_a_wound_only_if_they_may_depend_on_it(feats, edge):
    scene = Scene("Ag", A=hero("Ada", hp=8, feats=feats), g=foe("giant-rat")).fight(initiative=6)
    table = Table(scene.state, installed_content())
    before = attack_test(table, Blow("ada", "g"))
    table.emit(Hurt("ada", 5, 0, ""))
    after = attack_test(table, Blow("ada", "g"))
    assert (after.edge - before.edge, after is before) == (edge, not feats)
