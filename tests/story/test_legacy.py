"""The hall of fame, the graveyard, and lost parties that turn up again."""

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import shipped_adventures
from greenhack_tui.events.remains import RemainsLaid
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Remains, Setup
from greenhack_tui.model.terms import Mode, Outcome
from greenhack_tui.model.values import evolve
from greenhack_tui.store.hall import LEGACY, SCORES, Legacy, Scores, post_card, read_card
from greenhack_tui.store.log import Grave, Summary
from greenhack_tui.views.remains import MOST_SILVER, MOST_THINGS
from tests.playing import moves, state_of
from tests.story.games import lost
from tests.tui.player import Player

LEFT = Remains(("Ada", "Bo"), "eaten", ("mace", "crowbar"), 40, "Ada", "survey")


def hall(home):
    return Player(home, None, (120, 50)).press("f").text


def waiting(home):
    return read_card(home / LEGACY, Legacy).waiting


def test_a_lost_party_is_buried_once_and_turns_up_once(home):
    lobby = Lobby(home)
    game = lost(lambda seed: lobby.new(Mode.DELVE, seed))
    path = lobby.playing
    lobby.leave(game, for_the_title=True)
    (left,) = waiting(home)
    assert left.names == game.view.names
    assert 0 < len(left.items) <= MOST_THINGS
    assert left.silver <= MOST_SILVER
    for expected in (left, None):
        with lobby.new(Mode.DELVE) as later:
            assert state_of(later).setup.remains == expected
        lobby.leave(lobby.open(path), for_the_title=True)


def test_graves_outlast_a_save_that_was_never_left_by_the_lobby(home):
    lobby = Lobby(home)
    with lost(lambda seed: lobby.new(Mode.DELVE, seed)) as game:
        names = game.view.names
    for saved in lobby.saved():
        lobby.delete(saved.path)
    assert lobby.saved() == []
    assert all(name in hall(home).partition("graveyard")[2] for name in names)


def test_the_best_outlast_the_latest_and_unscored_games_are_left_out(home):
    def won(name, score, **more):
        grave = Grave(f"{name}'s friend", 1, "eaten")
        return Summary("A pit", Mode.DELVE, name, (name,), 2, "camp", Outcome.PAID, score, graves=(grave,), **more)

    cheat = won("Cheat", 9000, scored=False, marks=("real dice",))
    home.mkdir()
    post_card(home / SCORES, Scores("", (won("Best", 5000), *(won(f"H{n}", n) for n in range(60)), cheat)))
    assert [each.party[0] for each in Lobby(home).annals()] == ["Best", *(f"H{n}" for n in range(10, 60))]
    assert "Best" in hall(home)
    assert "Cheat" not in hall(home)


@pytest.mark.parametrize("kind", ["chosen", "daily", "adventure"])
def test_they_wait_out_a_game_that_cannot_hold_them(home, kind):
    home.mkdir()
    post_card(home / LEGACY, Legacy((LEFT,)))
    lobby = Lobby(home)
    start = {
        "chosen": lambda: lobby.new(Mode.DELVE, "chosen"),
        "daily": lobby.daily,
        "adventure": lambda: lobby.new(Mode.DELVE, setup=Setup(check_and_load((), shipped_adventures()[0][0]))),
    }
    with start[kind]() as game:
        assert state_of(game).setup.remains is None
    assert waiting(home) == (LEFT,)


def test_their_things_are_found_and_their_boast_taken_up():
    for seed in map(str, range(8)):
        game = Game.open(None, seed, quick=True, setup=Setup(remains=LEFT))
        (laid,) = (each for each in game._log.records() if isinstance(each.event, RemainsLaid))
        assert not laid.seen
        assert [item.kind for item in laid.event.items] == ["mace", "crowbar", "coins"]
        assert "Ada and Bo" not in game.chronicle()
        for _ in zip(range(80), moves(game, seed, BOTS["careful"]), strict=False):
            if offers := game.legal("inherit"):
                game.do(offers[0].id)
                assert state_of(game).characters[offers[0].id.split()[1]].boast.deed == LEFT.deed
                assert not game.legal("inherit")
                assert "what was left of Ada and Bo" in game.chronicle()
                assert "took up the Boast that Ada had left" in game.chronicle()
                return
    raise AssertionError("no party found them")


def test_things_from_a_pack_that_is_gone_are_left_out():
    game = Game.open(None, "1", quick=True, setup=Setup(remains=evolve(LEFT, items=("no-such", "mace"), silver=0)))
    (laid,) = [each.event for each in game._log.records() if isinstance(each.event, RemainsLaid)]
    assert [item.kind for item in laid.items] == ["mace"]
    assert laid.items[0] in [each.item for each in state_of(game).level.floor if each.at == state_of(game).cairn.at]
