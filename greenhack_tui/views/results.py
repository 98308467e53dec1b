"""How a game ended."""

from greenhack_tui.model.state import Tally
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.values import Value
from greenhack_tui.table.table import Table


class Result(Value):
    outcome: Outcome
    score: tuple[tuple[str, int], ...]
    total: int
    tally: Tally
    name: str = ""
    text: str = ""
    """Both are of an ending that content gives."""
    epilogues: tuple[tuple[str, str], ...] = ()
    """In a campaign, each surviving hero's name, and a paragraph on what became of them."""

    @property
    def won(self) -> bool:
        return self.outcome in (Outcome.PAID, Outcome.WON)


def result(table: Table) -> Result | None:
    ending = table.state.ending
    if not ending:
        return None
    total = sum(points for _, points in ending.score)
    return Result(ending.outcome, ending.score, total, table.state.tally, ending.name, ending.text, ending.epilogues)
