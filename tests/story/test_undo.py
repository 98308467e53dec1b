import shutil

import pytest

from greenhack_tui.events.play import Rolled
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.sight import known
from greenhack_tui.store.reading import verify
from tests.playing import moves, played_until, state_of
from tests.story.games import rolled_up, sql
from tests.tui.player import Player


def rename_thrice(game):
    """Returns the state before each."""
    states = []
    for name in ("Ada", "Bo", "Cy"):
        states.append(state_of(game))
        game.do(game.legal("name")[0].id, {"name": name})
        game._snapshot()
    return states


@pytest.mark.parametrize("between", ["nothing", "resume", "kill", "DELETE FROM snapshots", "DROP TABLE snapshots"])
def test_undoings_chain_restore_exactly_and_only_append(tmp_path, between):
    game = rolled_up(path := tmp_path / "a.greenhack")
    states = rename_thrice(game)
    for number, state in enumerate(reversed(states)):
        if between == "kill":
            # What a kill leaves: the save and its -wal file, with nothing closed.
            left = tmp_path / f"killed-{number}.greenhack"
            for side in ("", "-wal"):
                shutil.copy(f"{path}{side}", f"{left}{side}")
            path = left
        if between != "nothing":
            game.close()
            if "snapshots" in between:
                sql(path, between)
            game = Game.open(path)
        rows = sql(path, "SELECT * FROM events")
        game.do("undo")
        assert state_of(game) == state
        assert sql(path, "SELECT * FROM events")[:-1] == rows
    with pytest.raises(Refusal, match="stand"):
        game.do("undo")
    game.close()
    assert verify(path).state == states[0]


def test_a_chain_passes_over_what_was_undone_before_and_outruns_memory():
    game = rolled_up()
    start, hero = state_of(game), game.legal("name")[0].id
    for number in range(12):
        game.do(hero, {"name": f"Kept {number}"})
        game.do(hero, {"name": "Dropped"})
        game.do("undo")
    for number in reversed(range(12)):
        assert game.view.names[0] == f"Kept {number}"
        game.do("undo")
    assert state_of(game) == start


def knowledge(game):
    state, view = state_of(game), game.view
    coast = state.campaign and (state.coast.charted, state.coast.known, state.coast.weather, state.coast.stranger)
    levels = {key: (level.mapped, level.entered) for key, level in state.levels.items()}
    # `front` is where the party's own leader stood, which it knew.
    meeting = state.meeting and evolve(state.meeting, front=None)
    facts = state.rolls, state.day, state.place, state.studied, state.languages_met, meeting, coast, levels
    squares = known(game._table) if view.on_map and view.party else frozenset()
    return facts, squares, {foe.id for foe in view.foes}


@pytest.mark.parametrize("seed", ["1", "2", "3"])
@pytest.mark.parametrize("mode", Mode)
def test_what_can_be_undone_taught_the_party_nothing(mode, seed):
    game = Game.open(None, seed, mode=mode)
    seq, state, (facts, squares, foes), undone = game.seq, state_of(game), knowledge(game), 0
    for _, offer in zip(range(200), moves(game, seed), strict=False):
        now, after = knowledge(game), state_of(game)
        events = [each.event for each in game._log.records(seq)]
        if any(isinstance(each, Rolled) for each in events):
            assert not game.legal("undo"), offer.id
        elif events and offer.id != "undo" and game.legal("undo"):
            assert now[0] == facts, offer.id
            assert now[1] <= squares, offer.id
            assert now[2] <= foes, offer.id
            game.do("undo")
            assert state_of(game) == state
            game.do(offer.id)
            assert state_of(game) == after
            undone += 1
        seq, state, (facts, squares, foes) = game.seq, after, now
    assert undone


def test_a_hidden_die_stands():
    game = Game.open(None, "1", quick=True)
    game._play(lambda table: table.pick("ab", "whim"))
    assert not game.recent(1)
    with pytest.raises(Refusal, match="took dice"):
        game.do("undo")


def test_backspace_undoes_on_the_map(home):
    game = Game.open(None, "a", quick=True)
    start, player = state_of(game), Player(home, game).press("up")
    assert state_of(game) != start
    assert "Taken back" in player.press("backspace").text
    assert state_of(game) == start


@pytest.mark.parametrize("situation", [Situation.OUTFITTING, Situation.MEETING, Situation.QUESTION, Situation.OVER])
def test_a_note_changes_nothing_and_reaches_the_chronicle(situation, home):
    game = played_until(lambda view: view.situation is situation)
    state = state_of(game)
    Player(home, game).press(":", *"Oh", "space", *"dear", "enter")
    assert state_of(game) == state
    assert "\n> Oh dear\n" in game.chronicle()
