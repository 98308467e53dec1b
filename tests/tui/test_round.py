"""A Round played out on the map, its lines in the log, and the page that tells it again."""

import pyte
import pytest
from textual.geometry import Region

from greenhack_tui.events.combat import RoundBegan, TurnLost
from greenhack_tui.events.play import Record, Rolled
from greenhack_tui.front.last_round import last_round_rows
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.spectating import Spectating
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Orders
from greenhack_tui.model.dice import D6
from greenhack_tui.store.hall import SHOWING, Hall, Showing, post_card
from greenhack_tui.store.reading import verify
from greenhack_tui.store.settings import read_settings
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.ending import EndingScreen
from greenhack_tui.tui.widgets.log import message_lines, more_label, paint_log
from greenhack_tui.views.playback import LONGEST
from tests.playing import Meddler, played_until
from tests.scenario import Scene, arena, duel, foe, hero
from tests.tui.player import Player
from tests.tui.real import Real

SIZES = [(80, 24), (120, 35), (200, 60)]


def pincer(kind="rattlebones"):
    """Two foes who must each walk up to Ada."""
    foes = {mark: foe(kind, number=number) for number, mark in enumerate("gh", 1)}
    return arena("g...A....h", A=hero("Ada", hands=["mace"], hp=20), **foes)


def ended_turn(home, scene, size=(80, 24), **faces):
    player = Player(home, scene.game, size)
    scene.script.load(**(faces or {"dodge": [2, 19], "damage": 3}))
    player.flow.press("e")
    player.flow.play_out()
    player.paint()
    return player


def played(player):
    """Yields each frame once it is painted."""
    while frame := player.flow.frame:
        player.paint()
        assert player.flow.frame is frame, player.flow.notice
        yield frame
        player.flow.next_frame()
    player.paint()


def without_repeats(values):
    return [value for at, value in enumerate(values) if not at or values[at - 1] != value]


def text_of(lines):
    return ["".join(text for text, _ in line) for line in lines]


def test_each_foe_walks_its_squares_in_turn(home):
    frames = list(played(ended_turn(home, pincer())))
    places = without_repeats([tuple(sorted(each.at[0] for each in frame.view.foes)) for frame in frames])
    assert places == [(2, 10), (3, 10), (4, 10), (4, 9), (4, 8), (4, 7), (4, 6)]
    assert without_repeats([frame.acting for frame in frames])[:2] == ["Rattlebones 1", "Rattlebones 2"]


@pytest.mark.parametrize("size", SIZES)
def test_hp_and_the_log_change_as_the_blow_lands(home, size):
    player = ended_turn(home, pincer(), size)
    seen = [("17/20" in player.text, "-3 HP" in player.text, "dodged" in player.text) for _ in played(player)]
    assert without_repeats(seen)[:3] == [(False, False, False), (True, True, False), (True, True, True)]


def test_a_foe_is_not_shown_walking_in_the_dark(home):
    scene = Scene(f"{'#' * 22}\n#A{'.' * 18}g#\n{'#' * 22}", A=hero("Ada"), g=foe("grave-robber")).fight()
    player = ended_turn(home, scene, initiative=6)
    walked = [frame.view.foes[0] for frame in played(player)]
    assert scene["g"].at[0] < 20
    assert all(each.seen or each.at == scene["g"].at for each in walked)


def test_a_key_skips_ahead_and_acts_on_the_final_state(home):
    scene = pincer()
    player = ended_turn(home, scene)
    assert player.flow.frame.view.round.number == 1
    scene.script.load(attack=17, damage=4)
    player.press("f")
    assert not player.flow.frame
    assert sorted([scene["g"].hp, scene["h"].hp]) == [16, 20]


def test_a_click_finds_the_buttons_of_the_final_state(home):
    twin = ended_turn(home, pincer())
    list(played(twin))
    scene = pincer()
    player = ended_turn(home, scene)
    scene.script.load(attack=17, damage=4)
    player.click(*twin.find(twin.flow.stack[0].choices()[0].label))
    assert sorted([scene["g"].hp, scene["h"].hp]) == [16, 20]


def test_a_held_key_skips_ahead_but_answers_no_question(home):
    scene = pincer("grave-robber")
    player, game = ended_turn(home, scene), scene.game
    assert player.flow.frame and game.view.question
    seq = game.seq
    assert "Let go of the key" in player.press("e").text
    assert (player.flow.frame, game.seq) == (None, seq)


def test_the_setting_turns_it_off_and_an_older_file_has_it_on(home):
    home.mkdir()
    (home / "settings.toml").write_text("flashes = false")
    assert read_settings(home / "settings.toml").playback
    player = Player(home, pincer().game).press("escape")
    player.click(*player.find("Settings"))
    player.click(*player.find("Play Rounds out"))
    assert "playback = false" in (home / "settings.toml").read_text()
    assert not ended_turn(home, pincer()).flow.frame


def test_the_round_that_ends_the_game_is_played_on_the_map_through_resizes(home):
    scene = arena("A..g", A=hero("Ada", hands=["mace"], hp=1), g=foe("ghoul"))
    player = ended_turn(home, scene, dodge=1, damage=3, deaths_door=1, strength_lost=1)
    assert isinstance(player.flow.stack[0], EndingScreen)
    for number, _ in enumerate(played(player)):
        assert "Ada" in player.text or "Greenhack needs" in player.text
        assert "Points" not in player.text
        player.size = [*SIZES, (40, 10)][number % 4]
    assert number > 2
    player.size = SIZES[0]
    player.paint()
    assert "Death's Door" in player.press(";").text


def about_to_be_attacked(path):
    """A save in which the foes strike as soon as the turn is ended."""

    def last_to_act(view):
        if not view.round or view.question:
            return False
        waiting = [each.id for each in view.heroes if each.id not in view.round.acted]
        return waiting == [view.round.actor] and any(each.target and not each.acted for each in view.foes)

    return played_until(last_to_act, path=path)


def test_the_action_is_on_disk_first_and_a_replay_plays_it_too(home, tmp_path):
    player = Player(home, game := about_to_be_attacked(save := tmp_path / "game"))
    before = game.seq
    player.flow.press("e")
    player.flow.play_out()
    assert before < player.flow.frame.seq <= verify(save).seq == game.seq
    live = [frame.seq for frame in played(player)]
    page = player.press(";").text
    player.flow.close()

    resumed = Player(home, Game.open(save))
    assert resumed.press(";").text == page
    resumed.flow.close()

    watcher = Player(home, None)
    watcher.flow.spectate(replay := Replay(save))
    watcher.press("end", "left")
    assert replay.game.seq == before
    watcher.flow.press("right")
    watcher.flow.play_out()
    assert [frame.seq for frame in played(watcher)] == live
    watcher.flow.close()


def test_a_watcher_sees_the_frames_that_the_player_does(home, tmp_path):
    (folder := tmp_path / "ada").mkdir()
    player = Player(home, about_to_be_attacked(folder / "game"))
    post_card(folder / SHOWING, showing := Showing("Ada", "game"))
    watcher = Player(home, None)
    watcher.flow.spectate(Spectating(Hall(tmp_path, "bo", 0), "ada", showing))
    player.flow.press("e")
    assert watcher.flow.follow()
    player.flow.play_out()
    watcher.flow.play_out()
    assert watcher.flow.frame
    assert [frame.seq for frame in played(watcher)] == [frame.seq for frame in played(player)]
    watcher.flow.close()
    player.flow.close()


def test_on_a_terminal_it_plays_to_the_end_by_itself(home, tmp_path):
    about_to_be_attacked(save := tmp_path / "game").close()
    (tmp_path / "twin").write_bytes(save.read_bytes())
    player = Player(home, Game.open(tmp_path / "twin"))
    with Real("play", "--save", save) as terminal:
        terminal.mirrors(player)
        terminal.send("e")
        player.flow.press("e")
        player.flow.play_out()
        headings = [(f" {frame.acting} ─", player.find(f" {frame.acting} ─")[1]) for frame in played(player)]
        terminal.mirrors(player)
    player.flow.close()
    screen, rows = pyte.Screen(80, 24), set()
    stream = pyte.ByteStream(screen)
    for piece in terminal.sent.split(b"\x1b"):
        stream.feed(b"\x1b" + piece)
        rows.add("".join(screen.buffer[headings[0][1]][x].data for x in range(80)))
    assert all(any(heading in row for row in rows) for heading, _ in headings)


def test_every_frame_of_a_game_paints_and_no_round_drags(home):
    game = Game.open(None, "frames", quick=True)
    player, lengths = Player(home, game, SIZES[2]), []
    bot = Meddler("frames")
    while not game.view.ending and len(lengths) < 12:
        player.flow.do(bot.choose(game).id)
        player.flow.play_out()
        if player.flow.frame:
            lengths.append(sum(frame.seconds for frame in played(player)))
    assert lengths
    assert max(lengths) <= LONGEST + 0.001


@pytest.mark.parametrize("width", [72, 78, 95, 120])
def test_a_blow_is_one_line_with_its_dice_in_a_column(home, width):
    scene = pincer()
    player = ended_turn(home, scene)
    scene.script.load(attack=17, damage=4)
    blows = [each for each in player.press("f").flow.messages if each.blow]
    lines = text_of(line for each in blows for line in message_lines(each, width))
    assert len(lines) == len(blows) == 3
    assert len({(line.index("d20"), line.index("vs")) for line in lines}) == 1
    assert max(map(len, lines)) <= width
    assert lines[0].split()[-3:] == ["HP", "(d6", "3)"]
    assert (blows[0].blow.verb in lines[0]) == (width > 78)


def test_a_short_log_keeps_what_hurt_the_party(home):
    flow = ended_turn(home, pincer()).flow
    canvas = Canvas(78, 1)
    assert paint_log(canvas, Region(0, 0, 78, 1), flow.messages, flow.latest) == 2
    assert "-3 HP" in "".join(canvas.glyphs[0])
    assert more_label(canvas, 2, flow.latest) == " 2 more: press ; "


def test_one_key_reads_the_last_round_after_the_fight_and_closes_it(home):
    scene = duel(kind="rattlebones", foe_hp=3)
    player = ended_turn(home, scene, dodge=2, damage=3)
    scene.script.load(attack=17, damage=4)
    player.press("f")
    assert not scene.game.view.round
    assert "The last Round" in player.press(";").text
    assert all(words in player.text for words in ("-3 HP", "slain"))
    assert len(player.press(";").flow.stack) == 1
    assert any("hit (d20 2 vs" in str(row) and "-3 HP (d6 3)" in str(row) for row in last_round_rows(scene.game))


def test_with_no_fight_the_key_says_so(home):
    assert "no fight lately" in Player(home, Game.open(None, "1", quick=True)).press(";").text


def test_a_first_round_by_surprise_shows_no_other_roll_as_its_own():
    scene = duel()
    events = [Rolled("pack-search", D6, (4,), 4, success=True, who="ada"), RoundBegan(1, "ada")]
    told = scene.game.tell([Record(seq, 1, True, event) for seq, event in enumerate(events, 1)])
    assert "d6" not in str(told[-1])


def test_a_feeding_rat_is_not_called_stunned():
    scene = duel("lard", "giant-rat")
    scene.do("use ada ada-lard g", bane=10, usage=2)
    scene.do("end ada")
    assert scene.happened(TurnLost) == [TurnLost("g", "feeding")]


def test_ending_a_turn_says_that_it_will_roll_a_command():
    scene = arena("AB........g", A=hero("Ada", orders=Orders()), B=hero("Bo"), g=foe("grave-robber"))
    offer = scene.offer("end ada")
    assert offer.label == "Command, end turn: Bo is next"
    assert offer.detail == "The unused SOUL action rolls a Command first: 45% to give Bo +2."
    scene.do("end ada", command=12)
    assert (scene.conditions("bo"), scene.offer("end bo").detail) == (["commanded-attack"], "")
