"""Bots play scenes and pursue goals, and `sim` reports on an adventure."""

import pytest

from greenhack_tui.bots.report import Report, count
from greenhack_tui.bots.sim import BOTS, play_out
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from tests.content_packs.brought import adventure

# The gate is on the first level, and its key is behind a riddle on the second.
VAULT = '''
[adventure]
title = "The Vault"
goal = "Bring the crown out"
days = 3

[endings.crowned]
name = "Crowned"
text = "It fits."
when = "item:crown, at:surface"

[endings.bought-off]
name = "Bought off"
text = "Tom pays."

[endings.never]
name = "Never"
text = "No one comes to this."
when = "flag:moon"

[keys.crown]
name = "Crown"
text = "Heavy."

[keys.bone-key]
name = "Bone key"
text = "Light."

[locks.bone-gate]
name = "bone gate"
keys = ["bone-key"]

[people.tom]
name = "Tom"
scene = "tom"

[scenes.tom]
name = "Tom"
text = "Tom nods."
choices = [
  { label = "Sell him the key", needs = "item:bone-key", hidden = true, then = { end = "bought-off" } },
  { label = "Ask for the moon", needs = "silver >= 99999", then = { set = ["moon"] } },
]

[scenes.face]
name = "stone face"
text = "It has a question."
choices = [{ label = "Listen", then = { go = "riddle" } }]

[scenes.face.steps.riddle]
text = "What has a bed and never sleeps?"
choices = [
  { label = "A miser", hidden = true, when = "not flag:solved" },
  { label = "A river", hidden = true, when = "not flag:solved", then = { set = ["solved"], give = ["bone-key"] } },
  { label = "A ghost", hidden = true, when = "not flag:solved" },
]

[[levels]]
map = """
<1...#####.2...
......7g8......
.>...#####.....
"""
key = { g = "bone-gate" }
corridors.7 = { name = "Near side" }
corridors.8 = { name = "Far side" }
rooms.1 = { name = "Porch" }
rooms.2 = { name = "Vault", items = ["crown"] }

[[levels]]
map = """
<1...#.2...
..t..+...f.
.....#.....
"""
key = { f = "face", t = "tom" }
rooms.1 = { name = "Landing" }
rooms.2 = { name = "Gallery" }
'''


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    return adventure(tmp_path_factory.mktemp("vault"), VAULT)


def played(brought, bot, seeds):
    report = Report(bot, len(seeds), brought=brought)
    for seed in map(str, seeds):
        game = Game.open(None, seed, quick=True, setup=Setup(brought))
        count(report, game, seed, play_out(game, BOTS[bot](seed), report))
    assert not report.faults
    return report


@pytest.fixture(scope="module")
def careful(vault):
    return played(vault, "careful", range(8))


def test_careful_solves_a_riddle_goes_back_to_the_lock_and_reaches_different_endings(careful):
    endings = careful.adventure["endings"]
    assert endings["crowned"] and endings["bought-off"] and endings["never"] == 0
    assert ("actions", "return") in careful.came_up


def test_the_report_names_what_of_the_adventure_never_came_up_and_nothing_else(careful):
    assert careful.adventure["choices_never_made"] == ["scenes.tom, choice 2 (Ask for the moon)"]
    assert careful.adventure["rooms_never_entered"] == []
    text = careful.text()
    assert text.startswith("The Vault\n") and "Ask for the moon" in text and "never: 0 games" in text
    assert "compass" not in text and "compass" in careful.text(unused=True)
    assert "compass" in careful.as_data()["never_came_up"]["goods"]


def test_the_census_counts_scenes_people_and_endings(careful):
    assert {("scenes", "face"), ("people", "tom"), ("endings", "crowned")} <= careful.came_up
    assert careful.never_came_up["endings"] == ["never"]


def test_obedient_makes_no_hidden_choice_and_still_comes_to_an_end(vault):
    data = played(vault, "obedient", [1]).adventure
    assert "scenes.face.steps.riddle, choice 2 (A river)" in data["choices_never_made"]
    assert data["rooms_never_entered"] == ["level 1, room 2 (Vault)", "level 1, corridor 8 (Far side)"]


def test_the_advice_goes_back_up_to_a_lock_once_its_key_is_found(tmp_path):
    brought = adventure(tmp_path, VAULT.replace('"A river", hidden = true', '"A river"'))
    assert played(brought, "obedient", [1]).named_endings == {"crowned": 1}


@pytest.mark.parametrize("bot", ["tactician", "reckless", "talker", "curious"])
def test_every_bot_that_thinks_gets_the_key(vault, bot):
    assert ("choices", "face/riddle/2") in played(vault, bot, [1]).came_up


def test_deaths_are_told_by_cause_and_room(tmp_path):
    deadly = 'text = "It has a question."\nthen = { on = "party", hurt = "20d10" }'
    brought = adventure(tmp_path, VAULT.replace('text = "It has a question."', deadly))
    deaths = played(brought, "careful", [1]).adventure["deaths"]
    assert {each["where"] for each in deaths if each["by"] == "killed by misadventure"} == {"level 2, room 2 (Gallery)"}


def test_a_meeting_advises_talking_again_only_while_there_is_more_to_say(tmp_path):
    nod, ask = '{ label = "Nod", when = "not flag:way" }', '{ label = "Ask the way", then = { set = ["way"] } }'
    talk = f'{nod}, {ask}, {{ label = "Sell him'
    text = VAULT.replace('{ label = "Sell him', talk).replace(', t = "tom"', "").replace("..t..", ".....")
    text = text.replace('"Gallery" }', '"Gallery", foes = ["tom"], mood = "friendly" }')
    game = Game.open(None, "1", quick=True, setup=Setup(adventure(tmp_path, text)))
    while game.view.question != "Tom nods.":
        game.do(next(game.suggestions()).id)
    game.do("answer 1")
    assert next(game.suggestions()).kind == "scene"
    for _ in range(2):
        game.do(next(game.suggestions()).id)
    assert game.view.meeting and next(game.suggestions()).kind != "scene"


def test_a_bot_that_has_hurried_slows_down_when_it_can_explore_no_more(vault):
    game, bot = Game.open(None, "1", quick=True, setup=Setup(vault)), BOTS["careful"]("1")
    game.do("pace hasty")
    report = Report("careful")
    assert play_out(game, bot, report) is None
    assert ("actions", "pace") in report.came_up
