import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.events.boasts import BoastMade
from greenhack_tui.events.camp import DebtPaid
from greenhack_tui.events.combat import FightBegan
from greenhack_tui.events.dungeon import Described
from greenhack_tui.events.encounters import TollPaid
from greenhack_tui.events.harm import ClungOn, Died, Downed
from greenhack_tui.events.towns import JobTaken
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from greenhack_tui.views.markdown import escaped
from tests.playing import moves, played_until, state_of
from tests.story.games import lost_in_memory, rolled_up

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
GAMES = [(Mode.DELVE, "reckless"), (Mode.DELVE, "talker"), (Mode.DELVE, "random"), (Mode.CAMPAIGN, "careful")]
HOSTILE = ["<b>x</b>", "![c](d)", "# *a* `c`", "1. a | b", "- ~~a~~&lt;", "```", "> a \\", "---", "[a]: b"]


@cache
def played(mode, bot):
    game = Game.open(None, "c-1", mode=mode)
    for _ in zip(range(300), moves(game, "c", BOTS[bot]), strict=False):
        pass
    return game, game.chronicle()


def events(game, kind):
    return [each.event for each in game._log.records() if isinstance(each.event, kind)]


def texts(markdown):
    """What a reader sees of each block. The only markup allowed is the chronicle's own bold."""
    tokens = MARKDOWN.parse(markdown)
    assert not {each.type for each in tokens} & {"html_block", "hr", "ordered_list_open", "code_block"}
    blocks = [each.children for each in tokens if each.type == "inline"]
    assert {each.type for block in blocks for each in block} <= {"text", "strong_open", "strong_close"}
    return ["".join(each.content for each in block) for block in blocks]


@pytest.mark.parametrize(("mode", "bot"), GAMES)
def test_it_has_days_sheets_boasts_and_no_repeats_or_empty_sections(mode, bot):
    game, text = played(mode, bot)
    read = "\n".join(texts(text))
    days = [int(day) for day in re.findall(r"(?m)^## Day (\d+)$", text)]
    assert days[0] == 1
    assert days == sorted(set(days))
    assert all(f"\n### {name}\n" in text for name in game.view.names)
    assert all(each.boast.text in read for each in events(game, BoastMade))
    assert all(f"{each.silver} silver" in read for each in events(game, TollPaid | DebtPaid))
    assert not re.search(r"(?m)^### .*\n\n#|You are at|\{\w+\}|\d fell", text)
    assert not re.search(r"(?:^|\. )([A-Z][^.\d\n]+\.) \1", read, re.MULTILINE)


def test_a_campaign_has_its_places_jobs_and_maps():
    game, text = played(Mode.CAMPAIGN, "careful")
    jobs = [each.job.text for each in events(game, JobTaken)]
    assert jobs
    assert all(f"to {job[0].lower()}{job[1:]}" in text for job in jobs)
    assert "### Dunnage" in text
    assert text.count("They came to Dunnage") == 1
    assert "Six miles a hex" in text
    assert text.count("```text") > 2


def test_a_campaign_names_no_place_that_was_not_heard_of():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    coast, text = state_of(game).coast, game.chronicle()
    unknown = [place.name for key, place in coast.world.place.items() if key not in coast.known]
    assert unknown
    assert not [name for name in unknown if name in text]


def test_a_lost_party_has_its_deaths_and_maps():
    game = lost_in_memory()
    text = game.chronicle()
    for death in events(game, Died):
        assert re.search(rf"{state_of(game).characters[death.who].name} was [a-z ]+ {death.death.by}[.,]", text)
    assert "No one came back." in text
    assert re.search(r"they killed (a|an|two|three|four) \w+", text)
    assert "```text" in text


def test_a_fight_is_told_as_a_whole_even_before_it_is_over():
    game = played_until(lambda view: view.round)
    one, other = state_of(game).heroes[:2]
    for event in (ClungOn(one.id), Downed(one.id, 0), Downed(one.id, 0), ClungOn(other.id), ClungOn(other.id)):
        game._store(emitting(game, event))
    text = game.chronicle()
    assert len(events(game, FightBegan)) == 1
    assert f"{other.name} stood at Death's Door twice, and would not go through. {one.name} went down twice." in text
    assert text.count("went down") == text.count("Death's Door") == 1


def emitting(game, event, seen=True):
    table = game._fresh_table()
    table.emit(event, seen=seen)
    return table


def test_it_leaves_out_what_is_hidden():
    game = Game.open(None, "a", quick=True)
    game._store(emitting(game, Described("A secret."), seen=False))
    game._store(emitting(game, Described("No secret.")))
    text, level = game.chronicle(), state_of(game).level
    assert "No secret." in text
    assert "A secret." not in text
    drawn = text.split("```")[1].removeprefix("text").strip("\n").splitlines()
    assert len(drawn) <= len({y for _, y in level.mapped})
    names = {
        entered: {
            game.content.rooms[room.kind].name for room in level.plan.rooms if (room.id in level.entered) == entered
        }
        for entered in (True, False)
    }
    assert not [name for name in names[False] - names[True] if name.lower() in text.lower()]


@pytest.mark.parametrize("mode", Mode)
def test_it_leaves_out_what_was_undone(mode):
    game = rolled_up(mode=mode)
    game.do("note", {"text": "Kept."})
    before = game.chronicle()
    game.do("note", {"text": "Regretted."})
    game.do(game.legal("name")[0].id, {"name": "Regret"})
    game.do("undo")
    game.do("undo")
    assert "> Kept." in before
    assert game.chronicle() == before


@pytest.mark.parametrize("text", HOSTILE)
def test_hostile_names_seeds_and_notes_stay_text(text):
    game = rolled_up(seed=text)
    game.do(game.legal("name")[0].id, {"name": text})
    game.do("note", {"text": text})
    read = texts(game.chronicle())
    assert read.count(text) == 2
    assert f"seed {text}. With {text}." in read[1]


@given(st.text("\\`*_[]()<>|~&#!-+=.:;/ a1", min_size=1).map(str.strip).filter(bool), st.sampled_from(["", "> ", "# "]))
def test_any_escaped_text_reads_as_itself(text, mark):
    assert texts(mark + escaped(text)) == [text]
