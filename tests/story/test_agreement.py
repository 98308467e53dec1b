"""No line assumes that a thing's name is singular, or that a foe with a name is an "it"."""

import re

from greenhack_tui.content_packs.loading import installed_content

CONTENT = installed_content()
OF_ONE_LIGHT_OR_SKIN = ("ItemUsedUp.torch", "ItemUsedUp.fuel", "LightWentOut", "SkinEmptied")
SINGULAR = re.compile(r"\{(item|feature\.name|trap\.name)\}(,? (which )?\w+s\b|[^.]*\b(it is|its|has it)\b)")
ITS = re.compile(r"\bits(elf)?\b")


def test_no_singular_verb_follows_the_name_of_a_thing():
    lines = {key: line for key, line in CONTENT.lines.items() if not key.startswith(OF_ONE_LIGHT_OR_SKIN)}
    assert [words for line in lines.values() for words in line.say if SINGULAR.search(words)] == []


def test_a_line_that_calls_a_foe_it_has_a_form_for_a_person():
    of_beasts = [
        key
        for key, line in CONTENT.lines.items()
        if any(words.startswith("{who} ") and ITS.search(words) for words in line.say)
    ]
    assert of_beasts and [key for key in of_beasts if f"{key}.person" not in CONTENT.lines] == []


def test_no_person_winds_up_as_an_it():
    kinds = {person.monster for person in CONTENT.people.values() if person.monster}
    warnings = [each.warning for kind in kinds for each in CONTENT.monsters[kind].telegraphs]
    assert warnings and list(filter(ITS.search, warnings)) == []
