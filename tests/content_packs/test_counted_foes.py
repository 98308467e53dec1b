"""Wanderers and guards that are written with a count, or that name a person."""

import pytest

from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.encounters import wanderers
from greenhack_tui.referee.generation.level_contents import delve_site, generate_level
from greenhack_tui.rules.whereabouts import has_no_wanderers
from greenhack_tui.table.table import Table
from tests.content_packs.brought import adventure, dungeon, pack
from tests.playing import state_of
from tests.scenes.staging import staged

MASTER = """
[people.tom]
name = "Old Tom"
guards = ["2 giant rats", "1d2 ghouls"]
"""


@pytest.mark.parametrize(
    ("band", "kinds"), [(["2 giant rats"], ["giant-rat", "giant-rat"]), (["tom", "ghoul"], ["ghoul"])]
)
def test_wanderers_come_again_by_their_count_and_without_named_people(tmp_path, band, kinds):
    tables = dungeon(wanderers=[band])
    if "tom" in band:
        tables["people"] = {"tom": {"name": "Old Tom"}}
    game = Game.open(None, "1", quick=True, setup=Setup(adventure(tmp_path, tables)))
    table = Table(state_of(game), game.content)
    again = wanderers.muster(table)
    assert [each.kind for each in table.level.members(again.id)] == kinds


def test_a_masters_guards_stand_by_their_count(tmp_path):
    master = """
    [masters.tom]
    person = "tom"
    prize = "toms-hat"
    themes = ["barrow"]
    text = "Tom is at home."
    [treasures.toms-hat]
    name = "Tom's hat"
    tags = ["unique"]
    """
    content = content_with(pack(tmp_path, MASTER + master))
    site = evolve(delve_site(content, "1"), theme="barrow", master="tom", twist="")
    level = generate_level(content, "1", site, len(site.tiers))
    tom = next(each for each in level.monsters.values() if each.person == "tom")
    assert [each.kind for each in level.members(tom.band)][1:4] == ["giant-rat", "giant-rat", "ghoul"]


@pytest.mark.parametrize("wandering", [True, False])
def test_a_drawn_dungeon_of_a_campaign_may_have_no_wanderers(wandering):
    play = staged(f"""
    [dungeons.cell]
    name = "Cell"
    text = "A cell."
    levels = [{{ map = "<1..", wandering = {str(wandering).lower()} }}]
    """)
    play.change(site=evolve(play.state.site, id="cell", drawn="cell"))
    assert has_no_wanderers(play.table) is not wandering
