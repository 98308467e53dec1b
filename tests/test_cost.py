"""How a cost is worded."""

from fractions import Fraction

import pytest

from greenhack_tui.actions.cost import FREE, Cost, Danger
from greenhack_tui.model.terms import Attribute


@pytest.mark.parametrize(
    ("cost", "text"),
    [
        (FREE, ""),
        (Cost(turns=Fraction(1, 4), per="room"), "1/4 Turn a room"),
        (Cost(turns=Fraction(5, 4)), "1 1/4 Turns"),
        (Cost(turns=Fraction(8, 4)), "2 Turns"),
        (Cost(materials=2, turns=3), "2 of materials, 3 Turns"),
        (Cost(successes=2, loud=True), "2 to go, loud"),
        (
            Cost(turns=1, loud=True, silver=5, note="rope", hp="d4", only_on_failure=True),
            "1 Turn, loud, 5 s, rope, risks d4 HP",
        ),
        (Cost(actions=(Attribute.SOUL, Attribute.MIND), hp="d3"), "SOUL+MIND+d3 HP"),
        (Cost(silver=0), "0 s"),
        (Cost(copper=30), "1.5 s"),
        (Cost(gain=7), "+7 s"),
        (Cost(debt=120), "debt +120 s"),
        (Cost(nights=0), "today"),
        (Cost(danger=Danger.DEADLY), "deadly"),
    ],
)
def test_a_cost_reads_as_its_parts_and_is_false_only_when_free(cost, text):
    assert (str(cost), bool(cost)) == (text, bool(text))
