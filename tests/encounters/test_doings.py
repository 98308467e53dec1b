"""What a band is doing suits it."""

from itertools import count

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.places import Room
from greenhack_tui.referee.generation.band_makeup import BandGenerator
from greenhack_tui.referee.generation.seeded_random import Chance
from tests.underground import TORC, met


def doings(*kinds, stronghold=False):
    """A muster goes through every doing that suits before it repeats one."""
    ids, room = count(), Room(0, "kitchen", (1, 1), (3, 3))
    muster = BandGenerator(installed_content(), [], [], Chance("1", "doings"), lambda kind: f"{kind}-{next(ids)}")
    return {muster.band(kinds, room, stronghold=stronghold)[0].doing for _ in range(20)}


def test_only_a_lone_beast_outside_a_stronghold_is_snared():
    assert "snared" in doings("wolf")
    assert "snared" not in doings("wolf", "wolf") | doings("wolf", stronghold=True)


def test_it_takes_two_of_a_sort_to_bury_dice_or_quarrel():
    together = {"burying", "dicing", "quarrelling"}
    assert together <= doings("outlaw", "outlaw")
    assert not together & (doings("troll") | doings("troll", "giant-rat"))


def test_a_stronghold_that_is_given_a_snare_takes_a_roll_to_free():
    failed, freed = (met("war-hound", doing="snared", stronghold=True, hoard=[TORC]) for _ in range(2))
    assert 0 < failed.offer("succour").chance < 0.5
    failed.do("succour", calm=2)
    freed.do("succour", calm=19)
    assert failed.state.fight and not (freed.state.fight or freed.state.meeting)
