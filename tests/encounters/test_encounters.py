"""Every encounter roll of 1 brings something, and the unaware are surprised on 2 in 6."""

from random import Random

import pytest

from greenhack_tui.events.encounters import BandMet
from greenhack_tui.model.content.bestiary import Manner
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import Side
from greenhack_tui.referee.campaign import wilds
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.table.table import Table
from tests.campaign.coast import Trip
from tests.scenario import Scene, foe, hero
from tests.underground import CONTENT, band, chamber, lair

LURKER = next(key for key, each in CONTENT.monsters.items() if each.manner is Manner.LURK)


def loaded(**faces):
    """Dice that show these faces, and are random for any other roll."""
    random = Random(1)
    return lambda seed, number, why: lambda sides: faces.get(why.replace("-", "_")) or random.randint(1, sides)


def test_a_level_never_runs_out_of_wanderers():
    table, met = Table(chamber().state, CONTENT, loaded()), set()
    for _ in range(5):
        table.state = table.state.with_march(company=True)
        assert meetings.look_for_company(table)
        met |= {each.id for each in table.foes[:1]}
        assert table.foes[0].kind in CONTENT.themes["barrow"].encounters[0]
        meetings.part(table, "lured")
    assert len(met) == 5


@pytest.mark.parametrize("doing", [key for key, each in CONTENT.doings.items() if each.off_guard])
@pytest.mark.parametrize(("face", "surprised"), [(2, (Side.FOES,)), (3, ())])
def test_a_band_off_its_guard_is_surprised_on_2_in_6(doing, face, surprised):
    scene = lair(doing=doing)
    scene.do("step east", foes_surprise=face)
    assert scene.state.meeting.surprised == surprised
    assert band(scene).alert == (CONTENT.doings[doing].asleep and not surprised)


@pytest.mark.parametrize(("face", "surprised", "feet"), [(2, (Side.PARTY,), 40), (3, (), 80)])
def test_lurkers_surprise_on_2_in_6_at_the_usual_distance(face, surprised, feet):
    row = f"#A{'.' * 25}g#"
    scene = Scene(
        "\n".join(["#" * len(row), row, "#" * len(row)]), A=hero("Ada"), g=foe(LURKER, standing=Standing.AWAY)
    )
    table = Table(scene.state.with_march(company=True), CONTENT, loaded(surprise=face, distance=4))
    meetings.look_for_company(table)
    assert [(each.surprised, each.feet) for each, _ in table.events if isinstance(each, BandMet)] == [(surprised, feet)]


def test_an_encounter_by_night_is_never_a_thing_by_the_wayside():
    lines = CONTENT.terrains["plains"].table
    faces = [next(n for n, each in enumerate(lines, 1) if bool(each.feature) is found) for found in (True, False)]

    def dice(seed, number, why):
        return lambda sides: faces.pop(0) if why == "encounter-table" else 1

    table = Table(Trip(["."]).state, CONTENT, dice)
    assert wilds.keep_watch(table, night=True) and table.state.meeting and not faces
