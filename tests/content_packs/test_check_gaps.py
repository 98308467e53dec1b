"""What the checker must take, show or refuse, at the edges of the newer kinds of content."""

import shutil

import tomli

from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.content_packs.showing import as_toml
from tests.content_packs.brought import ROOT, adventure, dungeon, pack, refusal


def test_a_kind_of_two_words_can_be_shown():
    assert tomli.loads(as_toml("fine_arms", "surety")).keys() == {"fine_arms"}
    assert tomli.loads(as_toml("town-changes", "anathema")).keys() == {"town_changes"}


def test_an_adventure_has_no_instalments(tmp_path):
    scenes = {"scenes": {"dun": {"name": "A dun", "text": "Pay.", "on": "instalment"}}}
    assert "scenes.dun.on: Only a campaign has an instalment" in refusal(adventure, tmp_path, dungeon() | scenes)


def test_a_hidden_choice_cannot_stand_in_for_the_way_out(tmp_path):
    scene = {
        "name": "A fog",
        "text": "Grey.",
        "on": "rest",
        "choices": [{"id": "leave", "label": "Go", "hidden": True}],
    }
    assert "scenes.fog.choices[1].id" in refusal(pack, tmp_path, {"scenes": {"fog": scene}})


def test_a_threads_tally_reads_its_flag_and_ids_may_be_in_either_case(tmp_path):
    content = content_with(
        pack(
            tmp_path,
            {
                "scenes": {"toll": {"name": "A bell", "text": "It tolls.", "then": {"count": {"Tolls": 1}}}},
                "threads": {
                    "bells": {
                        "name": "Bells",
                        "topic": "faction",
                        "tally": "Tolls",
                        "stages": [{"scenes": ["toll"], "note": "{tally}"}],
                    }
                },
                "features": {
                    "urn": {
                        "name": "urn",
                        "glyph": "()",
                        "text": "Clay.",
                        "approaches": [{"id": "Tip Over", "label": "Tip it"}],
                    }
                },
            },
        )
    )
    assert (content.threads["bells"].tally, content.features["urn"].approaches[0].id) == ("tolls", "tip-over")


def test_a_file_that_cannot_be_parsed_is_the_only_fault_of_its_pack(tmp_path):
    monsters = shutil.copytree(ROOT / "docs" / "example-pack", tmp_path / "pack") / "monsters.toml"
    monsters.write_text("```toml\n" + monsters.read_text())
    assert refusal(check_and_load, [monsters.parent], None).startswith("1 fault:")
