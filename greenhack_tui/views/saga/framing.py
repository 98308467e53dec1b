"""A saga's chapters that are not episodes: who the party are, where the money comes from and goes, and the end."""

from collections.abc import Collection, Iterator

from greenhack_tui.model.content.plots import plot_flag
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.story import Fate
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.words import in_a_sentence, the, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Episode, Line, line, retold
from greenhack_tui.views.saga.gathered import Gathered, Prize

_MOST_NAMED, _MANY, _ENDING_WORDS = 3, 3, 120


def _creditor(table: Table) -> str:
    return in_a_sentence(table.state.debt.creditor)


def _bond(table: Table, found: Gathered) -> Iterator[Line]:
    bond = found.bond or table.state.debt
    days = naming.some(bond.last_day, "day")
    if table.content.has_debt:
        key = "bond-campaign" if found.first_act else "bond"
        yield line(key, creditor=in_a_sentence(bond.creditor), silver=bond.owed, days=days)
    elif found.goal:
        yield Line("goal", {"days": days}, quote=f"{found.goal.rstrip('.')}.")
    if found.first_act:
        yield retold(found.first_act[1])


def _founders(table: Table, found: Gathered) -> Iterator[Line]:
    state = table.state
    founders = [state.characters[who] for who in found.founders if who in state.characters]
    pasts = {hero.id: past for hero in founders if (past := table.content.backgrounds.get(hero.background))}
    if len(pasts) > 1 and table.content.has_debt:
        yield line("reasons", count=naming.number(len(founders)))
    for who, past in pasts.items():
        yield naming.owing(table, who, past)
    if others := tuple(naming.character(table, hero.id) for hero in founders if hero.id not in pasts):
        yield line("party", who=others)


def beginning(table: Table, found: Gathered) -> list[list[Line]]:
    """Returns the first chapter's paragraphs."""
    bond, founders = list(_bond(table, found)), list(_founders(table, found))
    return [bond, founders] if found.first_act else [[*bond, *founders]]


def _taking(table: Table, prize: Prize) -> Line:
    is_slain = table.state.story.fates.get(prize.person) is Fate.SLAIN
    return line(
        f"took-{'slain' if is_slain else prize.how}", person=naming.person(table, prize.person), prize=prize.item
    )


def ways_and_means(table: Table, found: Gathered, told: Collection[Episode]) -> list[Line]:
    """Sums up the prizes that no episode tells of, and what a campaign's party bought."""
    lines: list[Line] = []
    untold = [_taking(table, each) for each in found.prizes if each.episode not in told]
    if table.state.campaign and untold[1:]:
        unlike = tuple({each.key: each for each in untold}.values())
        lines.append(line("takings", count=naming.number(len(untold))))
        lines.append(line("takings-named", takings=(unlike if unlike[1:] else tuple(untold[:2]))[:_MOST_NAMED]))
    if found.purchases:
        spent = sum(silver for _, silver in found.purchases)
        things = tuple(each for each, _ in found.purchases[: _MOST_NAMED + 1])
        if len(found.purchases) > len(things):
            things += (line("bought-more"),)
        lines.append(line("spent", silver=spent, things=things))
    if found.arrears:
        day, short = found.arrears
        key = "missed-and-caught" if found.collectors else "missed"
        lines.append(line(key, day=day, silver=short, times=naming.times(found.collectors)))
    return lines


def _missed_chance(table: Table, found: Gathered) -> Iterator[Line]:
    """Says so if the game ended in its last act, and not before the creditor."""
    story = table.state.story
    for key, plot in table.content.plots.items() if found.last_act else ():
        if plot_flag(key) in story.flags and plot.heart not in story.begun:
            yield line("never-got-there", place=the(table.content.dungeons[plot.dungeon].name))


def _verdict(table: Table) -> Iterator[Line]:
    state, debt = table.state, table.state.debt
    living = tuple(naming.character(table, hero.id) for hero in state.heroes)
    if not (ending := state.ending):
        key = "so-far" if table.content.has_debt and debt.owed else "so-far-no-debt"
        yield line(key, day=state.day, last=debt.last_day, silver=debt.owed, creditor=_creditor(table))
    elif ending.name:
        if ending.outcome is Outcome.TIME_UP:
            yield line("foreclosed", day=state.day, silver=debt.owed)
        yield retold(naming.opening_of(ending.text, _ENDING_WORDS))
    else:
        key, day = f"end-{ending.outcome}" + ("" if table.content.has_debt else "-no-debt"), debt.cleared or state.day
        spare = naming.some(debt.last_day - day, "day")
        if key == "end-paid" and day >= debt.last_day:
            key = "end-paid-just"
        yield line(key, day=day, spare=spare, silver=debt.owed, paid=debt.paid, creditor=_creditor(table), who=living)


def _left_behind(table: Table, found: Gathered, told: Collection[Episode]) -> Iterator[Line]:
    if untold := tuple(naming.character(table, who) for who, episode in found.deaths.items() if episode not in told):
        yield line("also-died", who=untold)
    strangers = (hero.id for hero in table.state.heroes if hero.id in found.joinings)
    if untold := tuple(naming.character(table, who) for who in strangers if found.joinings[who] not in told):
        yield line("also-joined", who=untold)
    for person, place in () if table.state.campaign else found.unbeaten.items():
        key = "master-left" if table.state.ending else "master-waits"
        if person not in table.state.story.fates:
            yield line(key, person=naming.person(table, person), place=place)


def _survivor(table: Table, found: Gathered, hero: Character) -> Iterator[Line]:
    """Yields the one thing that a hero is to be remembered for."""
    who, past = naming.character(table, hero.id), table.content.backgrounds.get(hero.background)
    felled, falls, kept = found.felled[hero.id], found.falls[hero.id], found.boasts_kept[hero.id]
    if felled >= _MANY and all(felled > count for other, count in found.felled.items() if other != hero.id):
        yield line("after-felled", who=who, count=naming.number(felled))
    elif falls >= _MANY and falls == max(found.falls.values()):
        yield line("after-falls", who=who, times=naming.times(falls))
    elif kept > 1:
        yield line("after-boasts", who=who, count=naming.number(kept), level=hero.level)
    elif hero.scars:
        yield line("after-scar", who=who, scar=uncapitalized(table.content.scars[hero.scars[-1]].name))
    elif past and not hero.want_met:
        yield line("after-wanting", who=who, want=past.want)


def close(table: Table, found: Gathered, told: Collection[Episode]) -> list[list[Line]]:
    """Returns the last chapter's paragraphs."""
    survivors = [each for hero in table.state.heroes for each in _survivor(table, found, hero)]
    account, verdict = list(_left_behind(table, found, told)), list(_verdict(table))
    if not (ending := table.state.ending):
        return [[*account, *verdict]]
    if table.state.campaign:
        afterwards = [[Line("", plain=text)] for _, text in ending.epilogues] or [survivors]
        return [[*_missed_chance(table, found), *verdict], account, *afterwards]
    return [verdict, [*account, *survivors]]
