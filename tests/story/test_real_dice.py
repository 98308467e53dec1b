import io
import json
from collections import deque

import pytest

from greenhack_tui import pipe
from greenhack_tui.actions.real_dice import read_faces
from greenhack_tui.bots.sim import BOTS
from greenhack_tui.events.play import Rolled
from greenhack_tui.game import Game
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.setup import Setup, Throw
from greenhack_tui.model.terms import Mode
from greenhack_tui.store.reading import verify
from greenhack_tui.table.dice import FacesWanted, by_hand
from tests.plain import typist
from tests.playing import state_of
from tests.tui.player import Player


def real(path=None, mode=Mode.DELVE, seed="a"):
    return Game.open(path, seed, quick=True, mode=mode, setup=Setup(real_dice=True))


def wanting(path=None):
    game = real(path)
    game.do("explore")
    assert game.view.throw
    return game


def rolls(game, after):
    return [each for each in game._log.records(after) if isinstance(each.event, Rolled)]


def faces_seen(game, after):
    return [face for each in rolls(game, after) if each.seen for face in each.event.faces]


@pytest.mark.parametrize(
    ("notation", "throws", "total"),
    [
        ("d4-d4", [(4, [1, 3])], -2),
        ("d6-d4", [(6, [5]), (4, [2])], 3),
        ("3d6k2", [(6, [1, 5, 4])], 9),
        ("2d6!", [(6, [6, 6]), (6, [6, 2]), (6, [1])], 21),
    ],
)
def test_just_the_dice_that_are_needed_are_asked_for(notation, throws, total):
    dice, faces = Dice.parse(notation), []
    for sides, thrown in throws:
        with pytest.raises(FacesWanted) as wanted:
            dice.throw(by_hand(deque(faces), dice, "test", None, None))
        assert (wanted.value.count, wanted.value.sides) == (len(thrown), sides)
        faces += thrown
    assert dice.throw(by_hand(deque(faces), dice, "test", None, None)) == (tuple(faces), total)


@pytest.mark.parametrize(
    ("typed", "sides", "faces"), [("3, 4", 6, (3, 4)), ("3+4", 6, (3, 4)), ("0", 10, (10,)), ("00", 100, (100,))]
)
def test_faces_are_read_as_people_type_them(typed, sides, faces):
    assert read_faces(typed, Throw("", "", (), len(faces), sides, "", ())) == faces


@pytest.mark.parametrize(("mode", "actions"), [(Mode.DELVE, 5000), (Mode.CAMPAIGN, 120)])
def test_every_roll_that_is_seen_is_the_players_and_no_other(mode, actions):
    game, bot, typed = real(mode=mode), BOTS["reckless" if mode is Mode.DELVE else "careful"]("a"), []
    start = game.seq
    while actions and not game.view.ending:
        game.do(bot.choose(game).id)
        actions -= 1
        while game.view.throw:
            typed += map(int, game.legal()[0].params["faces"].default.split())
            game.do("dice")
    assert faces_seen(game, start) == typed
    assert any(not each.seen for each in rolls(game, start))
    edged = [each.event for each in rolls(game, start) if each.event.edge]
    assert edged
    assert all(each.natural == (max if each.edge > 0 else min)(each.faces) for each in edged)
    assert game.view.ending or mode is Mode.CAMPAIGN
    assert (game.view.scored, game.view.marks) == (False, ("real dice",))
    assert "real dice" in game.chronicle()


@pytest.mark.parametrize("faces", ["7", "0", "-1", "1 2", "x", "1.5", "²", ",", "", "9" * 900, 3])
def test_bad_faces_are_refused_and_lose_nothing(faces):
    game = wanting()
    before = game._head
    with pytest.raises(Refusal):
        game.do("dice", {"faces": faces})
    assert game._head == before


def test_only_a_note_may_come_before_the_dice():
    game = wanting()
    throw = game.view.throw
    game.do("note", {"text": "Under the sofa."})
    assert game.view.throw == throw
    assert not game.legal("undo")
    for action in ("undo", "explore"):
        with pytest.raises(Refusal, match="Dice come first"):
            game.do(action)
    assert "> Under the sofa." in game.chronicle()


def test_quitting_resumes_at_the_same_throw_with_the_faces_so_far(tmp_path):
    with wanting(path := tmp_path / "a.greenhack") as game:
        start = game.seq
        game.do("dice", {"faces": "5"})
        throw = game.view.throw
    with Game.open(path) as game:
        assert throw.faces == (5,)
        assert game.view.throw == throw
        while game.view.throw:
            game.do("dice")
        assert faces_seen(game, start)[0] == 5
        assert not game.legal("undo")
    assert verify(path).state == state_of(game)


def test_the_pipe_takes_faces():
    game, sink = wanting(), io.StringIO()
    start = game.seq
    lines = [{"do": "dice", "with": {"faces": faces}} for faces in ("9", "5")] + [{"do": "dice"}] * 8
    pipe.run(game, io.BytesIO("\n".join(map(json.dumps, lines)).encode()), sink)
    first, refused, *_ = map(json.loads, sink.getvalue().splitlines())
    assert [each["id"] for each in first["actions"]] == ["dice", "note"]
    assert "from 1 to 6" in refused["error"]
    assert faces_seen(game, start)[0] == 5


def test_the_screens_take_faces_and_play_on(home):
    game = wanting()
    start, player = game.seq, Player(home, game)
    assert "from 1 to 6" in player.press("9", "enter").text
    player.press("5", "enter")
    bot = BOTS["reckless"]("a")
    for _ in range(600):
        if state_of(game).tally.beaten or game.view.ending:
            break
        if game.view.throw:
            assert "Your dice" in player.text
            player.press("enter")
        else:
            assert "Your dice" not in player.text
            assert player.flow.do(bot.choose(game).id)
            player.paint()
    assert faces_seen(game, start)[0] == 5
    assert state_of(game).tally.fights


def test_line_mode_takes_faces_and_plays_on(home):
    game, lines = wanting(), iter(["9", "5", *[None] * 250])
    start = game.seq

    def answer(said):
        line = next(lines, "quit")
        return line or ("" if "Type the faces" in said else typist.advised(said))

    assert "from 1 to 6" in typist.play(home, game, answer)
    assert faces_seen(game, start)[0] == 5
    assert state_of(game).tally.rooms > 3
