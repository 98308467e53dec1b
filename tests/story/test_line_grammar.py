"""Lines that must read well whatever is put into them, or next to them."""

import re

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.rules.inventory.banes import gear_for
from tests.scenario import arena, foe

CONTENT = installed_content()


def test_only_the_first_part_of_an_epilogue_opens_a_sentence_with_the_heros_name():
    _, *later = CONTENT.epilogues.values()
    texts = [line.text for part in later for line in part.lines.values()]
    assert texts and [text for text in texts if re.search(r"(^|\. )\{who\}", text)] == []


def test_no_verb_follows_a_telegraphs_name_which_may_be_plural():
    said = [text for key, line in CONTENT.lines.items() if key.startswith("TelegraphEnded") for text in line.say]
    named = [text for text in said if "{name}" in text]
    assert named and [text for text in named if "{name} " in text] == []


def test_every_rooms_name_can_follow_an_article():
    prepositions = {"Above", "Behind", "Below", "Beneath", "Between", "Beyond", "In", "Inside", "On", "Over", "Under"}
    assert [room.name for room in CONTENT.rooms.values() if room.name.split()[0] in prepositions] == []


def test_gear_for_several_banes_is_listed_with_and():
    assert gear_for(arena("Ag", g=foe("giant-rat")).table, ["this", "that", "more"]) == "this, that and more"
