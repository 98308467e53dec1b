"""A saga's first and last chapters: who the party were, and what became of them."""

from collections.abc import Collection, Iterator

from greenhack_tui.model.creatures import Character
from greenhack_tui.model.words import in_a_sentence, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Episode, Line, line
from greenhack_tui.views.saga.notebook import Gathered

_MOST_NAMED, _MANY = 3, 3
_ENDING_WORDS, _PORTRAIT_WORDS = 90, 20


def _creditor(table: Table) -> str:
    return in_a_sentence(table.state.debt.creditor)


def beginning(table: Table, found: Gathered) -> Iterator[Line]:
    state, bond = table.state, found.bond or table.state.debt
    days = naming.some(bond.last_day, "day")
    if table.content.has_debt:
        key = "bond-campaign" if state.campaign else "bond"
        yield line(key, creditor=in_a_sentence(bond.creditor), silver=bond.owed, days=days)
    elif found.goal:
        yield Line("goal", {"days": days}, f"{found.goal.rstrip('.')}.")
    if found.first_act:
        yield Line("", quote=found.first_act[1])
    founders = [state.characters[who] for who in found.founders if who in state.characters]
    pasts = {hero.id: past for hero in founders if (past := table.content.backgrounds.get(hero.background))}
    if len(pasts) > 1 and table.content.has_debt:
        yield line("reasons", count=naming.number(len(founders)))
    for who, past in pasts.items():
        yield line("owes", who=naming.character(table, who), why=uncapitalized(past.owes.rstrip(".")))
    if others := tuple(naming.character(table, hero.id) for hero in founders if hero.id not in pasts):
        yield line("party", who=others)


def _verdict(table: Table) -> Iterator[Line]:
    state, debt = table.state, table.state.debt
    living = tuple(naming.character(table, hero.id) for hero in state.heroes)
    if not (ending := state.ending):
        key = "so-far" if table.content.has_debt and debt.owed else "so-far-no-debt"
        yield line(key, day=state.day, last=debt.last_day, silver=debt.owed, creditor=_creditor(table))
    elif ending.name:
        yield Line("ending", {"day": state.day}, naming.opening_of(ending.text, _ENDING_WORDS))
    else:
        key, day = f"end-{ending.outcome}" + ("" if table.content.has_debt else "-no-debt"), debt.cleared or state.day
        spare = naming.some(debt.last_day - day, "day")
        if key == "end-paid" and day >= debt.last_day:
            key = "end-paid-just"
        yield line(key, day=day, spare=spare, silver=debt.owed, paid=debt.paid, creditor=_creditor(table), who=living)


def _tally(table: Table, found: Gathered) -> Iterator[Line]:
    fights = table.state.tally.fights
    if table.state.campaign and len(found.arrivals) > 1 and fights > 1:
        yield line("tally", places=naming.number(len(found.arrivals)), fights=naming.number(fights))
    if found.jobs >= _MANY:
        yield line("tally-jobs", jobs=naming.number(found.jobs))
    if found.collectors > 1:
        yield line("tally-collectors", times=naming.times(found.collectors))


def _left_behind(table: Table, found: Gathered, told: Collection[Episode]) -> Iterator[Line]:
    if untold := tuple(naming.character(table, who) for who, episode in found.deaths.items() if episode not in told):
        yield line("also-died", who=untold)
    for person, place in list(found.unbeaten.items())[-1:]:
        key = "master-left" if table.state.ending else "master-waits"
        if person not in table.state.story.fates:
            yield line(key, person=naming.person(table, person), place=place)
    ranked = found.regard.most_common()
    friends = [person for person, regard in ranked if regard > 1]
    enemies = [person for person, regard in reversed(ranked) if regard < -1]
    for key, people in (("friends", friends), ("enemies", enemies)):
        if people and table.state.campaign and (portrait := table.content.people[people[0]].text):
            yield Line(
                f"{key}-chief",
                {"person": naming.person(table, people.pop(0))},
                naming.opening_of(portrait, _PORTRAIT_WORDS),
            )
            key = f"{key}-other"
        if people:
            yield line(key, people=tuple(naming.person(table, each) for each in people[:_MOST_NAMED]))


def _survivor(table: Table, found: Gathered, hero: Character) -> Iterator[Line]:
    """Yields the one thing that a hero is to be remembered for."""
    who, past = naming.character(table, hero.id), table.content.backgrounds.get(hero.background)
    felled, falls, kept = found.felled[hero.id], found.falls[hero.id], len(found.kept.get(hero.id, ()))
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
    account = [*_tally(table, found), *_left_behind(table, found, told)]
    if not table.state.ending:
        return [[*account, *_verdict(table)]]
    if epilogues := table.state.ending.epilogues:
        afterwards = [[Line("", plain=text)] for _, text in epilogues]
        return [list(_verdict(table)), account, *afterwards]
    if table.state.campaign:
        return [list(_verdict(table)), account, survivors]
    if table.state.ending.name:
        return [list(_verdict(table)), [*account, *survivors]]
    return [[*_verdict(table), *account, *survivors]]
