"""What someone who writes a first adventure, and plays it, comes up against."""

import tomllib
from collections import Counter

import pytest

from greenhack_tui.bots.report import Report
from greenhack_tui.content_packs.sections import installed_files
from greenhack_tui.events.dungeon import Described
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from tests.content_packs.brought import adventure, dungeon, refusal
from tests.scenes.staging import begun, with_pack
from tests.scenes.test_screens import PLACES
from tests.tui.player import Player

APART = "<1...###.2...\n......x+.....\n.....###....."
ANSWERS = [
    {"label": "A river", "hidden": True, "then": {"finish": True}},
    {"label": "A dog", "hidden": True, "done": "It sneers."},
]
RIDDLE = {"scenes": {"x": {"name": "heron", "text": "What runs?", "blocks": True, "choices": ANSWERS}}}
HATCH = {"locks": {"x": {"name": "hatch", "keys": ["iron-key"]}}, "keys": {"iron-key": {"name": "Iron key"}}}


def started(folder, written, pack=()):
    written["adventure"]["party"] = [{"name": "Pim", "hp": 12, "hands": ["torch"], "pack": list(pack)}]
    written["levels"][0]["wandering"] = False
    return Game.open(None, "1", setup=Setup(adventure(folder, written)))


def until(game, kind):
    for _ in range(12):
        if game.legal(kind):
            return game.legal(kind)[0]
        game.do("step e" if game.legal("step") and not game.legal("explore") else "explore")
    raise AssertionError(f"{kind} was never offered")


def test_a_rooms_scene_plays_before_its_loot_can_be_taken_from_the_doorway(tmp_path):
    written = dungeon(APART.replace("x", "."), {"treasure": 0}, {"treasure": 100, "scenes": ["s"]})
    game = started(tmp_path, written | {"scenes": {"s": {"name": "S", "text": "A face rises."}}})
    until(game, "loot")
    assert "A face rises." in " ".join(map(str, game.tell(game.recent(game.seq))))


def test_a_riddle_stays_on_offer_but_not_on_top_and_marks_the_wrong_answer(tmp_path):
    game = started(tmp_path, dungeon(APART, key={"x": "x"}) | RIDDLE)
    game.do((look := until(game, "scene")).id)
    assert [(each.id, each.label) for each in game.legal("answer")[:2]] == [
        ("answer 1", "A dog"),
        ("answer 2", "A river"),
    ]
    game.do("answer 1")
    assert [each.id for each in game.suggestions()].index(look.id) == 1
    game.do(look.id)
    assert [each.label for each in game.legal("answer")[:2]] == ["A dog (tried)", "A river"]


def test_a_lock_is_not_gone_back_to_at_first_and_its_one_way_needs_no_menu(tmp_path, home):
    game = started(tmp_path, dungeon(APART, key={"x": "x"}) | HATCH, ["iron-key"])
    game.do((walk := until(game, "return")).id)
    assert walk.label == "Go to the hatch" and len(game.offers("approach")) == 1
    Player(home, game).press("f")
    assert not game.view.features


@pytest.mark.parametrize(("when", "talks"), [("at:surface", False), ("at:surface, silver >= 900", True)])
def test_the_pedlar_does_not_talk_of_gear_at_an_ending(tmp_path, when, talks):
    written = dungeon(second={"treasure": 1000}) | {"endings": {"out": {"name": "Out", "text": "Done.", "when": when}}}
    written["adventure"]["goal"] = "Get out"
    game = started(tmp_path, written)
    while game.view.on_map:
        game.do("home")
    events = [each.event for each in game.recent(game.seq)]
    assert any(isinstance(each, Described) and each.why == "pedlar" for each in events) == talks


def test_nothing_wanders_on_a_level_that_says_so(tmp_path):
    game = started(tmp_path, dungeon())
    for _ in range(30):
        game.do("rest")
    assert not game.view.foes and "Company" not in game.legal("rest")[0].detail
    assert "never come" in refusal(adventure, tmp_path, dungeon(wandering=False, wanderers=[["ghoul"]]))


@pytest.mark.parametrize("place", ["camp", "town", "coast"])
def test_a_question_box_is_headed_by_the_scenes_name(home, place):
    player = Player(home, begun(PLACES[place](), "s").game, (80, 24))
    assert "The mouth" in player.text.splitlines()[player.find("It sleeps.")[1] - 1]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("how", ['done = "{}"', 'then.go = "tale"'])
def test_a_long_text_with_no_choices_is_shown_whole_on_a_small_screen(home, place, how):
    said = " ".join(f"W{number:04}" for number in range(100 if "done" in how else 200))
    choice = f'{{ label = "Read", {how.format(said)} }}'
    toml = f'[scenes.s]\nname = "S"\ntext = "?"\nchoices = [{choice}]\nsteps.tale.text = "{said}"'
    play = begun(with_pack(PLACES[place](), toml), "s")
    assert set(said.split()) <= set(Player(home, play.game, (80, 24)).press("enter").text.replace(".", " ").split())


@pytest.mark.parametrize(("word", "meant"), [("sword", "arming-sword"), ("rope", "rope-hemp"), ("rations", "ration-")])
def test_the_check_suggests_ids_that_contain_the_word(tmp_path, word, meant):
    assert f"'{meant}" in refusal(adventure, tmp_path, dungeon(first={"items": [word]}))


def test_the_sim_says_what_fallen_is_and_what_its_figures_count(tmp_path):
    report = Report("careful", 2, brought=adventure(tmp_path, dungeon()), games_with_a_death=1)
    report.named_endings["fallen"], report.deaths["slain", "the camp"] = 1, 3
    for said in ("fallen (every hero died): 1 game", "A hero died in 1 game.", "Heroes who died, in all games:\n  3"):
        assert said in report.text()


def test_no_two_installed_files_define_the_same_id():
    files = [tomllib.loads(file.read_text(encoding="utf-8-sig")) for file, _ in installed_files()]
    ids = Counter((table, key) for tables in files for table, entries in tables.items() for key in entries)
    assert ids and [each for each, count in ids.items() if count > 1] == []
