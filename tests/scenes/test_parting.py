"""What it does to the party when a person who had joined it goes."""

from greenhack_tui.referee.scenes import people
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.dice import seeded_dice
from tests.scenes.staging import staged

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
