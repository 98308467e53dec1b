"""What the ways of ending a creditor's plot are worth, in silver: preparing one, and trying it."""

from collections.abc import Iterable, Mapping

from greenhack_tui.model.content.scenes import Choice, Effects
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.boasts.forfeits import payoff
from greenhack_tui.rules.campaign import plots
from greenhack_tui.rules.campaign.arrears import surplus
from greenhack_tui.rules.scenes import choices, needs
from greenhack_tui.table.table import Table

_A_SURE_WIN = 6000
"""The silver that it is worth to stay able to pay."""
_A_LATER_TRY = 0.6
"""The share of its chance that a try keeps once another has failed."""


def _gambles(table: Table) -> list[Choice]:
    """Lists the choices in the last place that win without paying."""
    return [each for each in plots.winning_choices(table) if not each.then.settle]


def _readiness(table: Table, choice: Choice, raised: Mapping[str, int]) -> float:
    """Returns the share that the party would have of the flag that a choice most lacks, with some flags raised."""
    wanted = [need for need in needs_in(choice.needs) if need.sort == needs.FLAG and not need.negated]
    shares = [(needs.flag_count(table, need.name) + raised.get(need.name, 0)) / max(1, need.number) for need in wanted]
    return min([1.0, *shares])


def _odds(table: Table, choice: Choice) -> float:
    means = choices.means(table, evolve(choice, needs=""), {})
    chance = choices.chance(choices.checks(table, choice, means)) if means else 0.0
    return 1.0 if chance is None else chance


def _chance_of_any(chances: Iterable[float]) -> float:
    """Returns the chance that one of some tries succeeds, if the likeliest is made first."""
    all_fail = 1.0
    for number, chance in enumerate(sorted(chances, reverse=True)):
        all_fail *= 1 - chance * _A_LATER_TRY**number
    return 1 - all_fail


def worth_of_preparing(table: Table, effects: Effects) -> float:
    """Returns the part of the last instalment that some effects would save, by this party's odds in the last place."""
    raised = {**dict.fromkeys(effects.set, 1), **effects.count}
    gambles = _gambles(table) if raised else []
    if all(_readiness(table, each, raised) == _readiness(table, each, {}) for each in gambles):
        return 0
    before, after = (
        _chance_of_any(_odds(table, each) * _readiness(table, each, flags) for each in gambles)
        for flags in ({}, raised)
    )
    return (after - before) * table.content.campaign.instalments[-1]


def worth_of_trying(table: Table, choice: Choice, chance: float) -> float:
    """Returns what a try at winning without paying would save, less the risk of being left unable to pay."""
    if not choice.then.end or choice not in _gambles(table):
        return 0
    risks_the_means = 0 <= surplus(table) < choice.otherwise.debt
    return chance * payoff(table) - ((1 - chance) * _A_SURE_WIN if risks_the_means else 0)
