"""A job that forbids killing can be kept to in a fight."""

import pytest

from greenhack_tui.model.creatures import Standing
from greenhack_tui.referee.campaign import sites
from greenhack_tui.referee.combat import fights
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.rules.combat import arms
from tests.campaign.test_own_jobs import PLACES, hired, play


def facing(kind):
    trip = hired("founders-jaw")
    play(trip.with_coast(at=(2, 2)), lambda table: sites.enter(table, PLACES[6]))
    foe = next(each for each in trip.state.level.monsters.values() if each.standing is Standing.UP and not each.person)
    for each in trip.state.level.members(foe.band):
        trip.set(each.id, kind=kind)
    play(trip, lambda table: (placing.gather(table, foe.at), meetings.meet(table, foe.band, ())))
    return trip, foe.id


@pytest.mark.parametrize(("kind", "spared"), [("grave-robber", True), ("giant-rat", False)])
def test_the_job_is_recalled_at_a_meeting_and_blows_subdue_what_speaks(kind, spared):
    trip, foe = facing(kind)
    assert "killing nothing that speaks" in trip.state.coast.jobs[0].text
    assert ("would fail the job" in trip.game.legal("fight")[0].detail) == spared
    play(trip, fights.open_fight)
    assert arms.melee_blows(trip.table, trip.table.leader.id, foe)[0].subdue == spared
    assert any("would fail the job" in each.warning for each in trip.game.offers("throw")) == spared
