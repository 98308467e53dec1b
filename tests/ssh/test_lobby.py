"""What players share, with no socket between them."""

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.model.errors import Refusal, SaveError
from greenhack_tui.model.terms import Mode
from greenhack_tui.store.hall import SCORES, SHOWING, Hall
from tests.playing import moves, state_of


@pytest.fixture
def lobby(tmp_path):
    return lambda name, quota=10**8: Lobby(tmp_path / name, hall=Hall(tmp_path, name, quota))


def step(game):
    return next(moves(game, "1", BOTS["careful"]))


def test_the_daily_is_one_dungeon_for_all_and_one_try_each(lobby):
    ada, bob = lobby("ada"), lobby("bob")
    with ada.daily() as hers, bob.daily() as his:
        while not hers.view.on_map:
            his.do(step(hers).id)
        assert state_of(hers).levels
        assert state_of(hers) == state_of(his)
    with ada.daily() as again:
        assert again.seq == hers.seq
    with pytest.raises(Refusal, match="one try a day"):
        ada.delete(ada.daily_save)


def test_a_score_is_seen_by_all_under_the_latest_name_and_outlasts_its_save(lobby):
    ada = lobby("ada")
    game = ada.new(Mode.DELVE, "1", quick=True)
    list(moves(game, "1", BOTS["reckless"]))
    ada.leave(game, for_the_title=True)
    ada.delete(ada.saved()[0].path)
    ada.change("name", "Åsa")
    ((name, summary),) = lobby("bob").scores()
    assert (name, summary.seed, summary.score) == ("Åsa #ada", "1", game.view.ending.total)


@pytest.mark.parametrize("text", ["", "[]", "null", '{"name": 1}', '{"name": "A", "games": [], "save": "s", "new": 1}'])
def test_one_players_damaged_files_trouble_no_one(lobby, text):
    ada = lobby("ada")
    ada.home.mkdir()
    for file in (SCORES, SHOWING):
        (ada.home / file).write_text(text)
    ada.post_scores()
    assert (lobby("bob").scores(), list(lobby("bob").live())) == ([], [])


@pytest.mark.parametrize("for_the_title", [True, False])
def test_only_a_game_that_was_cut_off_is_gone_straight_back_to(lobby, for_the_title):
    ada = lobby("ada")
    ada.leave(ada.new(Mode.DELVE), for_the_title=for_the_title)
    game = lobby("ada").interrupted()
    assert (game is None) is for_the_title
    if game:
        game.close()


def test_a_game_stops_growing_at_the_quota_and_deleting_makes_room(lobby):
    ada = lobby("ada", quota=510_000)
    ada.new(Mode.DELVE, quick=True).close()
    with pytest.raises(SaveError, match="no room"):
        ada.new(Mode.DELVE)
    path = ada.saved()[0].path
    with lobby("ada", quota=1).open(path) as game, pytest.raises(SaveError, match="no room"):
        list(moves(game, "1", BOTS["careful"]))
    ada.delete(path)
    with ada.new(Mode.DELVE) as game:
        assert game.seq


@pytest.fixture
def watching(lobby):
    ada, bob = lobby("ada"), lobby("bob")
    with ada.new(Mode.DELVE, "1", quick=True) as game:
        assert not list(bob.live())
        ada.change("watchers", True)
        assert not list(ada.live())
        ((_, _, begin),) = bob.live()
        yield ada, game, begin


def test_a_watcher_gets_what_the_party_saw_until_it_is_withdrawn(watching):
    ada, game, begin = watching
    watch = begin()
    with pytest.raises(Refusal, match="only watching"):
        step(watch.game)
    for _ in range(20):
        seen = game.do(BOTS["careful"]("1").choose(game).id)
        assert watch.poll() == seen
    shown = watch.game.seq
    ada.change("watchers", False)
    step(game)
    assert (watch.poll(), watch.live, watch.game.seq) == ([], False, shown)
    with pytest.raises(Refusal, match="no longer showing"):
        begin()


def test_a_watcher_may_go_on_looking_at_a_game_that_has_been_deleted(watching):
    ada, _, begin = watching
    watch = begin()
    for path in ada.saves.glob("*.greenhack"):
        path.unlink()
    assert (watch.poll(), watch.live, watch.game.recent(100)) == ([], False, [])
