"""A player's ids that the game also has, for something else."""

from greenhack_tui.content_packs.loading import content_with, installed_content
from greenhack_tui.content_packs.showing import contents
from tests.content_packs.brought import adventure, dungeon, levels, pack, refusal

GAME = installed_content()
LETTERED = "<1...#.2.a.\n.....+...b.\n.....#.c.d."


def test_a_letter_stands_for_the_authors_own_entry(tmp_path):
    assert {"jar", "orrery"} <= GAME.monsters.keys() and "counterweight" in GAME.features
    key = {"a": "jar", "b": "counterweight", "c": "orrery", "d": "osric"}
    own = {
        "goods": {"jar": {"name": "Jar"}},
        "treasures": {"counterweight": {"name": "Brass counterweight", "price": 40}},
        "scenes": {"orrery": {"name": "orrery", "text": "It turns."}},
    }
    (level,) = levels(adventure(tmp_path, dungeon(LETTERED, key=key) | own))
    assert {"jar", "counterweight"} <= {each.item.kind for each in level.floor}
    assert [each.kind for each in level.features] == ["orrery", "osric"]
    assert not level.monsters and not level.traps


def test_a_named_item_takes_the_id_of_a_rare_one_under_another_heading(tmp_path):
    own = {"anvil": {"name": "Smith's anvil"}, "oilskin": {"name": "Rain cape"}, "surety": {"name": "Bond"}}
    content = content_with(pack(tmp_path, {"goods": own}))
    assert [content.items[key].name for key in own] == ["Smith's anvil", "Rain cape", "Bond"]
    assert "anvil" in GAME.treasures and "anvil" not in content.treasures


def test_a_change_under_the_wrong_heading_is_still_told_of(tmp_path):
    told = refusal(pack, tmp_path, {"goods": {"anvil": {"price": 3}, "spear": {"name": "Spear"}}})
    assert "[treasures.anvil]" in told and "[weapons.spear]" in told


def test_an_adventures_scene_and_person_take_nothing_from_the_games(tmp_path):
    own = {
        "scenes": {"truce": {"name": "A truce", "text": "Hands are shaken."}},
        "people": {"osric": {"name": "Young Osric"}},
    }
    brought = adventure(tmp_path, dungeon(first={"scenes": ["truce"]}, second={"foes": ["osric"]}) | own)
    content = content_with(brought)
    assert GAME.scenes["truce"].choices and not content.scenes["truce"].choices
    assert GAME.people["osric"].text and not content.people["osric"].text
    assert contents(brought).startswith("scenes 1, people 1, levels 1")


def test_the_summary_names_what_a_pack_changes(tmp_path):
    monsters = {"gargoyle": {"name": "gargoyle", "hd": 2}, "bog-wight": {"name": "bog wight", "hd": 2}}
    assert contents(pack(tmp_path, {"monsters": monsters})) == "monsters 2 (changing the game's gargoyle)"
