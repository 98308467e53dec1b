"""Adventures with a goal, keys, people and keyed corridors."""

import json
import re

import pytest
import tomlkit

from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.game import Game
from greenhack_tui.model.foes import read_foes
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Outcome, Situation
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.generation.adventure_levels import make_level
from greenhack_tui.referee.generation.level_contents import delve_site
from greenhack_tui.referee.inventory import looting
from greenhack_tui.rules.inventory import gear, hands_and_pack
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.table import Table
from tests.content_packs.brought import adventure, dungeon

CROWN = '''
[adventure]
title = "The Crown"
goal = "Bring the crown out"
author = "Ann Other"
licence = "CC0"
days = 2
out_of_time = "too-late"

[endings.crowned]
name = "Crowned"
text = "The village has its crown again."
when = "item:crown, at:surface"

[endings.too-late]
name = "Too Late"
text = "The barrow shuts."
won = false

[treasures.crown]
name = "Crown"
price = 900
tags = ["fragile"]

[keys.bone-key]
name = "Bone key"

[locks.bone-gate]
name = "bone gate"
keys = ["bone-key"]

[scenes.whisper]
name = "A whisper"
text = "Someone says your name."

[[levels]]
map = """
.....#####.....
<.1....g....2..
.....#####.....
##+#######
##7#######
##.#######
##+#######
.....#####
..3..#####
"""
key = { g = "bone-gate" }
rooms.1 = { name = "Porch" }
rooms.2 = { name = "Tomb", items = ["crown"], treasure = 40 }
rooms.3 = { name = "Vestry", items = ["bone-key"] }
corridors.7 = { name = "The narrow way", text = "It drips.", scenes = ["whisper"] }
'''
OF_A_DEBT = re.compile(r"debt|creditor|interest\b|\bowe[ds]?\b|\bowing|collectors", re.IGNORECASE)


@pytest.fixture(autouse=True)
def no_wanderers(monkeypatch):
    monkeypatch.setattr("greenhack_tui.rules.dungeon.time.roll_encounter", lambda *args, **more: None)


def started(folder, text=CROWN, seed="1"):
    game = Game.open(None, seed, setup=Setup(adventure(folder, text)))
    while game.view.situation is not Situation.OUTFITTING:
        game.do(next(game.suggestions()).id)
    return game


def obey(game):
    """Takes the top offer to the end, and returns all that was offered and told on the way."""
    said = []
    for _ in range(400):
        if game.view.ending:
            break
        said += [f"{each.label} {each.detail} {each.warning} {each.cost}" for each in game.suggestions()]
        game.do(next(game.suggestions()).id)
    return " ".join([*said, *map(str, game.tell(game.recent(game.seq)))])


def table_of(game):
    return Table(game._head.state, game.content)


def first_level(brought, seed="1"):
    content = content_with(brought)
    return make_level(content, seed, delve_site(content, seed), 1)


def test_the_top_offer_finds_the_key_opens_the_gate_and_brings_the_crown_out(tmp_path):
    game = started(tmp_path)
    said = obey(game)
    ending = game.view.ending
    assert (ending.outcome, ending.name, ending.won) == (Outcome.WON, "Crowned", True)
    assert dict(ending.score)["Days to spare"] == 300
    assert not OF_A_DEBT.findall(said)
    assert "By Ann Other. Licence: CC0." in said
    assert "Your goal: Bring the crown out." in said
    assert said.count("The narrow way. It drips.") == said.count("Someone says your name.") == 1


def test_the_days_run_out_into_the_named_ending_with_no_interest(tmp_path):
    game = started(tmp_path)
    for action in ("descend", "home", "descend", "home", "descend"):
        assert not game.offers("repay")
        game.do(action)
    assert (game.view.ending.outcome, game.view.ending.name, game.view.debt.owed) == (Outcome.LOST, "Too Late", 0)
    assert not OF_A_DEBT.findall(obey(game))


def test_with_no_debt_a_boast_stakes_points(tmp_path):
    game = started(tmp_path, CROWN.replace('name = "Tomb"', 'name = "Tomb", foes = ["troll"], stronghold = true'))
    offer = game.legal("boast")[0]
    game.do(offer.id)
    stake = table_of(game).character(offer.who).boast.stake
    assert stake > 0
    assert f"{stake} points" in offer.detail
    table = table_of(game)
    boasting.keep(table, table.character(offer.who))
    assert (table.character(offer.who).wagers, table.state.debt.owed) == (stake, 0)
    for action in ("descend", "home", "descend", "home", "descend"):
        game.do(action)
    assert dict(game.view.ending.score)["Wagers on Boasts"] == -stake
    assert not OF_A_DEBT.findall(obey(game))


def test_an_adventure_may_have_a_debt_and_endings(tmp_path):
    game = started(tmp_path, CROWN.replace("days = 2", "days = 2\ndebt = 40"))
    assert game.view.debt.owed == 40
    assert game.view.debt.creditor
    game.do("descend")
    table = table_of(game)
    hands_and_pack.gain(table, hands_and_pack.make(table, "crown"), "given")
    delve_days.reach_camp(table)
    assert any(item.kind == "crown" for each in table.party for item in each.pack)


@pytest.mark.parametrize("kind", ["crown", "bone-key"])
def test_a_quest_item_is_not_stolen_broken_or_lost_with_a_hireling(tmp_path, kind):
    game = started(tmp_path)
    table = table_of(game)
    hirelings.hire(table, "laborer")
    porter = next(each for each in table.party if each.hire)
    hands_and_pack.gain(table, item := hands_and_pack.make(table, kind), "given", [porter])
    gear.break_item(table, item)
    assert table.character(porter.id).pack.find(item.id).sound
    assert item not in hands_and_pack.stealable(table, table.character(porter.id))
    while hands_and_pack.gain(table, hands_and_pack.make(table, "dagger"), "given", table.heroes):
        pass
    hirelings.dismiss(table, porter.id, "unpaid")
    assert table.state.holder(item.id) in table.heroes


def test_the_crown_cannot_be_sold(tmp_path):
    game = started(tmp_path, CROWN.replace("item:crown, at:surface", "item:crown, item:bone-key, day >= 2, depth >= 1"))
    while game.view.situation is not Situation.CAMP:
        game.do(next(game.suggestions()).id)
    sales = [offer for offer in game.offers("sell") if offer.content in ("crown", "bone-key")]
    assert [offer.refusal for offer in sales] == ["You will need that."] * 2


def test_looting_with_full_packs_makes_room_for_a_key(tmp_path):
    game = started(tmp_path, CROWN.replace('name = "Porch"', 'name = "Porch", items = ["bone-key"]'))
    game.do("descend")
    table = table_of(game)
    while hands_and_pack.gain(table, hands_and_pack.make(table, "dagger"), "given"):
        pass
    looting.loot(table)
    assert any(item.kind == "bone-key" for each in table.party for item in each.pack)
    assert all(each.pack.free_slots >= 0 for each in table.party)


def test_a_lock_needs_all_of_its_keys_and_may_start_open(tmp_path):
    tables = tomlkit.loads(CROWN).unwrap()
    tables["locks"]["bone-gate"] |= {"keys": ["bone-key", "crowbar"], "open": True, "force": 15}
    brought = adventure(tmp_path, tables)
    unlock, force = content_with(brought).features["bone-gate"].approaches
    assert (unlock.needs, force.dc) == ("item:bone-key, item:crowbar", 15)
    level = first_level(brought)
    assert ([each.kind for each in level.opened], level.features) == (["bone-gate"], ())
    assert not content_with(brought).items["crowbar"].is_quest_item


def test_a_person_leads_a_band_whose_number_is_rolled_from_the_seed(tmp_path):
    tables = dungeon(second={"foes": ["1d4 rats", "abbot"]})
    tables |= {"people": {"abbot": {"name": "The Abbot", "hp": 17}}, "monsters": {"giant-rat": {"hp": 9}}}
    brought = adventure(tmp_path, tables)
    bands = [list(first_level(brought, str(seed)).monsters.values()) for seed in range(30)]
    assert {len(band) - 1 for band in bands} == {1, 2, 3, 4}
    assert {(band[0].name, band[0].hp, *{rat.hp for rat in band[1:]}) for band in bands} == {("The Abbot", 17, 9)}
    assert list(first_level(brought, "0").monsters.values()) == bands[0]


@pytest.mark.parametrize(
    ("text", "read"),
    [("2 Ghouls", ("ghoul", 2, 2)), ("d4 + 1 giant rats", ("giant-rat", 2, 5)), ("1d4-giant-rat", ("giant-rat", 1, 4))],
)
def test_foes_are_read_as_they_are_typed(text, read):
    foes = read_foes(text, content_with(""))
    assert (foes.kind, foes.least, foes.most) == read


@pytest.mark.parametrize(("delve", "debt", "hoard"), [({}, 1000, 1400), ({"hoard": 2}, 700, 1400)])
def test_an_unstated_debt_and_its_hoard_are_as_released(tmp_path, delve, debt, hoard):
    tables = json.loads(adventure(tmp_path, dungeon(first={"treasure": 1400})))
    content = content_with(json.dumps({**tables, "delve": delve}))
    assert (content.delve.debt, delve_site(content, "1").hoard) == (debt, hoard)
