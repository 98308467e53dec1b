"""The page on which the last Round is read again."""

from greenhack_tui.events.combat import FightBegan, FightEnded, RoundBegan, TurnBegan
from greenhack_tui.events.play import Record, Rolled
from greenhack_tui.front.rows import Row, prose
from greenhack_tui.game import Game
from greenhack_tui.views.narration import Message

TITLE = "The last Round"
NO_ROUND = "There has been no fight lately."
_REACHES = (600, 3000, 20_000)
"""How many events to look back through, in turn."""


def last_round(game: Game) -> list[Message]:
    """Tells the latest fight's last whole Round, and the one that is under way or that ended it, a line a blow."""
    for reach in _REACHES:
        records = game.recent(reach)
        if (start := _start(records)) or reach >= game.seq:
            break
    if not any(isinstance(record.event, FightBegan | TurnBegan) for record in records[start:]):
        return []
    return game.tell(_to_the_end_of_the_fight(records[start:]), blows_apart=True)


def last_round_rows(game: Game) -> list[Row]:
    return [prose(str(message)) for message in last_round(game)] or [prose(NO_ROUND)]


def _start(records: list[Record]) -> int:
    """Finds where the last Round but one begins, or else the fight. Returns 0 if neither is in the records."""
    rounds = 0
    for at in reversed(range(len(records))):
        event = records[at].event
        if isinstance(event, FightBegan):
            return at
        if isinstance(event, RoundBegan):
            rounds += 1
            if rounds == 2:
                # Its line shows the die that was rolled just before it.
                roll = records[at - 1].event if at else None
                return at - 1 if isinstance(roll, Rolled) and roll.why == "initiative" else at
    return 0


def _to_the_end_of_the_fight(records: list[Record]) -> list[Record]:
    last = next((record.action for record in records if isinstance(record.event, FightEnded)), records[-1].action)
    return [record for record in records if record.action <= last]
