"""What it does to the party when a person who had joined it goes."""

import pytest

from greenhack_tui.events.inventory import ItemGained
from greenhack_tui.referee.scenes import people
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.dice import seeded_dice
from tests.campaign.coast import Trip
from tests.scenes.staging import staged, with_pack

TOM = '[people.tom]\nname = "Old Tom"\nhires_as = "mason"'


def with_tom(play):
    table = play.table
    table.dice = seeded_dice
    people.join(table, "tom")
    return table


def test_a_person_who_has_gone_keeps_no_one_of_their_trade_from_being_hired():
    table = with_tom(staged(TOM))
    people.send_away(table, "tom")
    assert hirelings.why_none_comes(table, "mason") is None


@pytest.mark.parametrize("on_the_road", [False, True])
def test_a_person_who_goes_hands_back_the_treasure_that_they_carried(on_the_road):
    table = with_tom(with_pack(Trip(["..."], (0, 0)), TOM) if on_the_road else staged(TOM))
    torc = hands_and_pack.make(table, "torc", value=90)
    table.emit(ItemGained(table.party[-1].id, torc, False, "found"))
    people.send_away(table, "tom")
    assert all(not each.person for each in table.party)
    assert any(torc in each.pack for each in table.party)
