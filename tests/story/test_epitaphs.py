import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.creatures import Pact
from greenhack_tui.views.epitaphs import LONGEST, ROW, ROWS, epitaph, rows
from tests.scenario import Scene, hero

CONTENT = installed_content()
GHOUL = "killed by a ghoul on level 2 of the Howe"


def stones(fate=GHOUL, **ada):
    scene = Scene("###\n#A#\n###", A=hero("Ada", fate=fate, **ada))
    return {epitaph(scene.change(seed=str(seed)).table, "ada") for seed in range(60)}


def test_every_line_fits_the_stone():
    for lines in CONTENT.epitaphs.values():
        for line in lines:
            cut = line.format(
                killer="a giant rat", creditor="Osric the Patient", owed=18000, level=3, ending='"Too Late"'
            )
            assert len(cut) <= LONGEST and len(rows(cut)) <= ROWS and max(map(len, rows(cut))) <= ROW, cut


def test_every_skill_and_god_has_a_line():
    assert {*CONTENT.skills, *(f"pact-{god}" for god in CONTENT.gods)} <= CONTENT.epitaphs.keys()


@pytest.mark.parametrize(
    ("facts", "line"),
    [
        ({"fate": "eaten by an ogre on level 3"}, "Kept an ogre going for a week."),
        ({"fate": "of thirst on day 9"}, "It rained at the funeral."),
        ({"fate": "killed by a spell's toll on level 2"}, "The spell worked."),
        ({"skills": ("carpentry",)}, "Would have made a better box."),
        ({"pact": Pact("fire")}, "Belonged to Fire. Went out."),
        ({"AGI": -3}, "Was about to duck."),
        ({"proudest": 2, "level": 2}, "Reached Level 2, and no great age."),
    ],
)
def test_a_stone_says_only_what_is_true(facts, line):
    assert line in stones(**facts) - stones()


def test_a_killers_name_stays_text_and_is_left_out_if_too_long():
    assert "Survived by {owed}." in stones("killed by {owed} on level 2")
    assert not any("Bo" in each for each in stones(f"killed by {'Bo' * 40} on level 2"))


def test_a_party_that_dies_alike_gets_different_stones_and_the_same_each_time():
    party = {name[0]: hero(name, fate=GHOUL) for name in ("Ada", "Bo", "Cy")}
    cut = [[epitaph(Scene("#####\n#ABC#\n#####", **party).table, who) for who in ("ada", "bo", "cy")] for _ in range(2)]
    assert cut[0] == cut[1] and len(set(cut[0])) == 3
