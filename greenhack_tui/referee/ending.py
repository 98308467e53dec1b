"""How a game ends, and what it scores."""

from greenhack_tui.events.play import GameEnded
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.state import Ending
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.words import plural
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.table import Table

_A_ROOM, _A_FOE, _FOR_FREEDOM, _A_SURVIVOR, _A_DAY, _A_BOAST = 10, 10, 1000, 200, 300, 150
_A_CAMPAIGN_DAY = 50


def reach(table: Table, key: str) -> None:
    """Ends the game with one of the endings that content gives."""
    end_game(table, Outcome.WON if table.content.endings[key].won else Outcome.LOST, key)


def end_game(table: Table, outcome: Outcome, key: str = "") -> None:
    """Ends the game and scores it. A debt once paid counts as paid, however the party ends."""
    state = table.state
    outcome = Outcome.PAID if state.debt.cleared else outcome
    dead = [each for each in state.characters.values() if each.standing is Standing.DEAD and not each.hire]
    score = [
        ("Silver paid", state.debt.paid),
        (f"{plural(state.tally.rooms, 'room')} entered", state.tally.rooms * _A_ROOM),
        (f"{plural(state.tally.beaten, 'foe')} beaten", state.tally.beaten * _A_FOE),
    ]
    if kept := sum(each.level - 1 for each in state.characters.values()):
        score.append((f"{plural(kept, 'Boast')} kept", kept * _A_BOAST))
    if outcome is Outcome.PAID:
        terms, spare = table.content.campaign, state.debt.last_day - (state.debt.cleared or state.day)
        if state.campaign:
            debt, days = (
                sum(terms.instalments),
                max(0, len(terms.instalments) * terms.every - (state.debt.cleared or state.day)) * _A_CAMPAIGN_DAY,
            )
        else:
            debt, days = table.content.delve.debt, spare * _A_DAY
        # Interest is paid too, but a slow game must not outscore a quick one for it.
        score[0] = ("Points for a cleared debt", table.content.delve.owed(debt, state.setup.difficulty) + _FOR_FREEDOM)
        score += [("Days to spare", days)]
    if outcome in (Outcome.PAID, Outcome.FLED):
        score += [
            ("Silver left over", money.wealth(table) // COPPER_A_SILVER // (2 if outcome is Outcome.FLED else 1)),
            ("Lives, less deaths", max(0, len(state.heroes) - len(dead)) * _A_SURVIVOR),
        ]
    told = table.content.endings.get(key)
    table.emit(GameEnded(Ending(outcome, tuple(score), key, told.name if told else "", told.text if told else "")))
