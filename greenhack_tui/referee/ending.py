"""How a game ends, and what it scores."""

from greenhack_tui.events.play import GameEnded
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.state import Ending
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.table import Table

_A_ROOM, _A_FOE, _FOR_FREEDOM, _A_SURVIVOR, _A_DAY, _A_BOAST = 10, 10, 1000, 200, 300, 150
_A_CAMPAIGN_DAY, _FOR_A_GOAL = 50, 2000
Score = list[tuple[str, int]]


def reach(table: Table, key: str) -> None:
    """Ends the game with one of the endings that content gives. Pending Boasts are judged first."""
    boasting.lose_all(table)
    won = Outcome.PAID if table.state.campaign and not table.state.debt.owed else Outcome.WON
    end_game(table, won if table.content.endings[key].won else Outcome.LOST, key)


def run_out_of_time(table: Table) -> None:
    adventure = table.content.adventure
    if adventure and adventure.out_of_time:
        reach(table, adventure.out_of_time)
    else:
        end_game(table, Outcome.TIME_UP)


def _for_the_aim(table: Table, outcome: Outcome) -> Score:
    """Scores the debt or the goal."""
    state, delve = table.state, table.content.delve
    if outcome is Outcome.PAID:
        debt = sum(table.content.campaign.instalments) if state.campaign else delve.debt
        # Interest is paid too, but a slow game must not outscore a quick one for it.
        return [("Points for a cleared debt", delve.owed(debt, state.setup.difficulty) + _FOR_FREEDOM)]
    paid = [("Silver paid", state.debt.paid)] if table.content.has_debt else []
    return [("Points for the goal", _FOR_A_GOAL), *paid] if outcome is Outcome.WON else paid


def _for_deeds(table: Table) -> Score:
    state = table.state
    score = [
        (f"{plural(state.tally.rooms, 'room')} entered", state.tally.rooms * _A_ROOM),
        (f"{plural(state.tally.beaten, 'foe')} beaten", state.tally.beaten * _A_FOE),
    ]
    if kept := sum(each.level - 1 for each in state.characters.values()):
        score.append((f"{plural(kept, 'Boast')} kept", kept * _A_BOAST))
    if wagers := sum(each.wagers for each in state.characters.values()):
        score.append(("Wagers on Boasts", wagers))
    return score


def _for_days_to_spare(table: Table) -> int:
    state, terms = table.state, table.content.campaign
    day = state.debt.cleared or state.day
    if state.campaign:
        return max(0, len(terms.instalments) * terms.every - day) * _A_CAMPAIGN_DAY
    return max(0, state.debt.last_day - day) * _A_DAY


def give_up(table: Table) -> None:
    """Ends the game where it stands, as lost."""
    ending = _scored(table, Outcome.LOST, "")
    table.emit(GameEnded(evolve(ending, name="Enough", text="The party has had enough, and goes no further.")))


def end_game(table: Table, outcome: Outcome, key: str = "") -> None:
    table.emit(GameEnded(_scored(table, outcome, key)))


def _scored(table: Table, outcome: Outcome, key: str) -> Ending:
    """Returns the ending with its score. A debt once paid counts as paid, however the party ends."""
    state = table.state
    outcome = Outcome.PAID if state.debt.cleared else outcome
    dead = [each for each in state.characters.values() if each.standing is Standing.DEAD and not each.hire]
    score = [*_for_the_aim(table, outcome), *_for_deeds(table)]
    if outcome in (Outcome.PAID, Outcome.WON):
        score.append(("Days to spare", _for_days_to_spare(table)))
    if outcome in (Outcome.PAID, Outcome.WON, Outcome.FLED):
        score += [
            ("Silver left over", money.wealth(table) // COPPER_A_SILVER // (2 if outcome is Outcome.FLED else 1)),
            ("Lives, less deaths", max(0, len(state.heroes) - len(dead)) * _A_SURVIVOR),
        ]
    told = table.content.endings.get(key)
    name, text = (told.name, told.text) if told else ("", "")
    ending = Ending(outcome, tuple(score), key, name, text)
    if state.campaign and outcome is not Outcome.FALLEN:
        from greenhack_tui.referee.campaign import epilogues

        ending = Ending(outcome, tuple(score), key, name, text, epilogues.for_survivors(table, key, outcome))
    return ending
