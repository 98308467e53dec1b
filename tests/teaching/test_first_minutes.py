"""The title, the teaching adventure and the hints, as a new player meets them."""

import re

import pytest

from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import installed_content, teaching_adventure
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.front.hints import _CUES, SEEN, Hints
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.replay import Replay
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.store.hall import Hall
from greenhack_tui.tui.screens.dungeon.layout import layout_of
from tests.plain.typist import play, typing
from tests.scenario import duel
from tests.tui.player import Player

LESSONS = ["hands", "pack-search", "torch", "parley", "fight", "ground", "boast", "marked", "home"]
HINTS = installed_content().hints
NAMED = {hint: key for key, hint in HINTS.items()}


@pytest.fixture(scope="module")
def lesson():
    setup = Setup(check_and_load((), teaching_adventure()))
    return lambda seed="1", path=None: Game.open(path, str(seed), setup=setup)


def shown(player):
    return NAMED[player.flow.hint.hint] if " Hint " in player.text.replace("\xa0", " ") else None


def follow(home, game, most=300):
    """Takes the top offer. Yields each hint as it comes, with the top offer then."""
    hints = Hints(home, game)
    for _ in range(most):
        if game.view.ending:
            return
        top = next(game.suggestions())
        if hint := hints.said():
            yield NAMED[hint], top
        hints.notice(game.do(top.id))


def test_one_key_reaches_the_first_room_of_the_lesson(home):
    player = Player(home, None)
    assert player.flow.stack[0].choices[0].label == "Learn to play"
    player.press("enter")
    assert "The cellar steps" in player.text and "You owe the baker" in player.text
    assert shown(player) == "hands"
    player.flow.open(None)
    assert "Learn to play" not in player.press("x").text
    assert player.press("e", "end", "enter").flow.game.view.title == "Cellar of Aunt Hesper"
    player.flow.close()


@pytest.mark.parametrize("seed", range(8))
def test_three_keys_reach_the_first_room_of_a_new_game(home, monkeypatch, seed):
    monkeypatch.setattr("secrets.token_hex", lambda size: str(seed))
    player = Player(home, None).press("n", "enter", "enter")
    assert player.flow.game.view.situation is Situation.EXPLORING and len(player.flow.stack) == 1
    player.flow.close()


def has_come_up(key, game, top):
    match key:
        case "pack-search":
            return top.kind == "search-pack"
        case "torch":
            return any(isinstance(each.event, ItemUsedUp) and each.event.why == "torch" for each in game.recent(400))
        case "marked":
            return game.view.foes[0].telegraph
        case "ground":
            return game.view.foes[0].kind == "mangle"
        case "parley":
            return "lodger" in game.view.meeting.band
    return key != "fight" or "goose" in game.view.foes[0].name


def test_the_top_offer_meets_each_lesson_in_order_and_pays(home, lesson):
    """One player throughout, so the lessons are shown although they have been seen."""
    won = marked = 0
    for seed in range(20):
        game, came = lesson(seed), []
        for key, top in follow(home, game):
            came += [key] * (key in LESSONS)
            assert has_come_up(key, game, top), (seed, key)
        # A lucky party may stun or fell the cheese before it has marked a square.
        assert came in (LESSONS, [key for key in LESSONS if key != "marked"]), seed
        marked += "marked" in came
        won += game.view.ending.won
    assert won >= 19 and marked >= 17


def test_the_boast_that_the_hint_leads_to_can_be_kept(home, lesson, clock):
    for seed in range(6):
        player = Player(home, game := lesson(seed))
        while shown(player) != "boast":
            clock()
            player.flow.do(next(game.suggestions()).id)
            player.paint()
        if player.press("r").flow.game.view.situation is Situation.EXPLORING:
            break
    player.press("V", "enter", "enter", "y")
    assert "old cheese" in game.view.boasts[0].text
    list(follow(home, game))
    assert game.view.ending.won and game.view.renown("odo").level == 2


@pytest.mark.parametrize("seed", range(3))
def test_a_hint_has_rows_of_its_own_under_the_map(home, lesson, clock, seed):
    player, covered = Player(home, game := lesson(seed)), set()
    while not game.view.ending:
        if key := shown(player):
            layout = layout_of(player.canvas, player.flow.stack[0].foot_rows) if game.view.on_map else None
            assert not layout or layout.foot.contains_region(player.flow.hint.area), player.text
            assert not player.canvas.cuts, player.text
            covered.add(key)
        clock()
        player.flow.do(next(game.suggestions()).id)
        player.paint()
    assert covered >= set(LESSONS) - {"marked"}


def test_a_hint_outlasts_quick_keys_and_swallows_none(home, lesson, clock):
    player, bare = Player(home, lesson()), lesson()
    while not bare.view.round:
        assert shown(player) == (None if bare.view.meeting else "hands")
        player.press("enter" if bare.view.meeting else "space")
        bare.do(next(bare.suggestions()).id)
    assert player.flow.game.recent(999) == bare.recent(999)


def test_however_quick_the_keys_each_lesson_shows_while_it_applies(home, lesson, clock):
    player, came = Player(home, game := lesson()), {}
    while not game.view.ending:
        came.setdefault(shown(player), game.view.situation)
        player.flow.do(next(game.suggestions()).id)
        player.paint()
    came.pop(None, None)
    assert {"pack-search", "parley", "fight"} <= came.keys()
    assert all(situation in HINTS[key].during for key, situation in came.items())


def test_the_mangle_can_be_shoved_down_the_drain_when_the_hint_says_so(home, lesson):
    for seed in range(4):
        game = lesson(seed)
        next(key for key, _ in follow(home, game) if key == "ground")
        assert any("pit" in offer.label for offer in game.legal("maneuver")), seed


def test_a_hint_goes_with_its_subject_however_quick_the_keys(home, lesson, clock):
    player = Player(home, game := lesson())
    while shown(player) != "home":
        clock()
        player.flow.do(next(game.suggestions()).id)
        player.paint()
    while not game.view.ending:
        player.flow.do(next(game.suggestions()).id)
        player.paint()
        assert game.view.on_map or shown(player) != "home"


def test_in_ordinary_games_each_hint_comes_once(home):
    came = [key for seed in "123" for key, _ in follow(home, Game.open(None, seed, quick=True), 120)]
    assert len(came) == len(set(came)) and {"hands", "torch", "parley", "fight", "boast"} <= set(came)
    assert sorted(came) == sorted((home / SEEN).read_text().split())


def test_pack_search_matters_only_with_no_weapon_in_hand(lesson):
    game = lesson()
    while not game.view.round:
        game.do(next(game.suggestions()).id)
    assert _CUES["pack-search"](game, ()) and not _CUES["pack-search"](duel("mace", "giant-rat").game, ())


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (200, 60)])
def test_a_hint_in_a_town_covers_only_blank_cells_or_the_row_of_keys(home, size):
    player = Player(home, Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN), size)
    area, player.flow.sitting.hints = player.flow.hint.area, None
    player.paint()
    under = "".join(line[area.x : area.right] for line in player.lines[area.y : area.bottom])
    assert under.isspace() or area.y == size[1] - 1


def test_a_town_has_its_hint(home):
    assert shown(Player(home, Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN))) == "town"


def test_a_resumed_lesson_does_not_start_again(home, lesson, tmp_path):
    with lesson(path=(path := tmp_path / "a.greenhack")) as game:
        next(key for key, _ in follow(home, game) if key == "boast")
    with Game.open(path) as game:
        assert [key for key, _ in follow(home, game) if key in LESSONS and key != "marked"] == ["boast", "home"]


def test_a_hint_shows_a_moved_key_and_can_be_turned_off(home, lesson):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nf2 = "i"')
    (home / SEEN).write_bytes(b"\xff\x00 nonsense")
    player = Player(home, lesson())
    assert "[f2]" in player.text and "[i]" not in player.text
    player.flow.lobby.change("hints", False)
    player.flow.restyle()
    player.paint()
    assert shown(player) is None and "hints = false" in (home / "settings.toml").read_text()


def test_a_replay_has_no_hints(home, lesson, tmp_path):
    lesson(path=(path := tmp_path / "a.greenhack")).close()
    player = Player(home, None)
    player.flow.spectate(Replay(path))
    assert shown(player.press("right")) is None and not (home / SEEN).exists()
    player.flow.close()


def test_each_of_a_servers_players_has_their_own(tmp_path):
    game = Game.open(None, "1", quick=True)
    said = [Lobby(tmp_path / name, hall=Hall(tmp_path, name, 10**8)).hints(game).said() for name in "aab"]
    assert said == [HINTS["hands"], None, HINTS["hands"]]


def test_line_mode_teaches_in_its_own_words(home, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "1")
    said = play(home, None, typing(*["1"] * 70))
    assert re.findall("(?m)^Hint: (.*)", said)[:5] == [HINTS[key].plain for key in LESSONS[:5]]


def test_every_cue_has_its_hint():
    assert _CUES.keys() < HINTS.keys()


def test_the_lesson_is_not_scored(home, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "1")
    lobby = Lobby(home)
    list(follow(home, game := lobby.lesson()))
    lobby.leave(game, for_the_title=True)
    assert game.view.ending and not game.view.scored and lobby.annals() == []


def test_the_broom_cannot_be_crept_past(lesson):
    for seed in range(12):
        game = lesson(seed)
        while not game.view.meeting and not game.view.round:
            game.do(next(game.suggestions()).id)
        assert not (game.legal("sneak") or game.legal("steal") or game.legal("pass")), seed


def test_a_player_who_has_drawn_the_sword_is_not_told_to_dig_for_it(home, lesson):
    game = lesson()
    game.do(next(each.id for each in game.legal("draw") if each.id.startswith("draw odo arming-sword")))
    came = list(follow(home, game))
    assert game.view.ending and all(top.kind == "search-pack" for key, top in came if key == "pack-search")
