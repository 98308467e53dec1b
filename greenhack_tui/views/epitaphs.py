"""A line for each dead hero's stone. The words are in `content/epitaphs.toml`."""

from collections.abc import Iterator
from textwrap import wrap
from zlib import crc32

from greenhack_tui.model.creatures import Character
from greenhack_tui.model.deaths import MISADVENTURE, Death, Demise
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.table import Table
from greenhack_tui.views.deaths import death_of

LONGEST, ROW, ROWS = 60, 18, 4
"""In characters; and the stone's width and height."""
_MARKED = 2
"""How far from 0 an attribute must be for anyone to remember it."""


def epitaph(table: Table, who: CreatureId) -> str:
    """Chooses a dead hero's epitaph. It differs from the party's earlier ones, while there are others to choose."""
    cut: list[str] = []
    for hero in table.state.characters.values():
        if hero.id == who:
            return _chosen(table, hero, cut)
        if hero.fate and not hero.hire:
            cut.append(_chosen(table, hero, cut))
    raise KeyError(who)


def rows(line: str) -> list[str]:
    return wrap(line, ROW, break_on_hyphens=False)


def _chosen(table: Table, hero: Character, cut: list[str]) -> str:
    for scar in reversed(hero.scars):
        if (line := table.content.scars[scar].epitaph) not in cut:
            return line
    state, death = table.state, death_of(table.content, hero)
    fields = {
        "killer": death.by if death else "",
        "creditor": state.debt.creditor,
        "owed": state.debt.owed,
        "level": hero.level,
        "ending": f'"{state.ending.name}"' if state.ending else "",
    }
    lines: list[str] = []
    for key, weight in _weighted_topics(state, hero, death):
        fitting = (
            each for each in table.content.epitaphs.get(key, ()) if state.debt.creditor or "{creditor}" not in each
        )
        filled = (each.format_map(fields) for each in fitting)
        lines += [each for each in filled if len(each) <= LONGEST and len(rows(each)) <= ROWS] * weight
    lines = [each for each in lines if each not in cut] or lines
    return lines[crc32(f"{state.seed}/{hero.id}".encode()) % len(lines)]


def _topics_of_a_death(death: Death) -> Iterator[tuple[str, int]]:
    if death.by != MISADVENTURE:
        yield death.how.value, 1 if death.how is Demise.KILLED else 4
    yield "by-" + death.by.replace("'", "").replace(" ", "-"), 12
    if death.depth == 1:
        yield "first-level", 2
    elif not death.depth and death.day == 1:
        yield "first-day", 2


def _weighted_topics(state: State, hero: Character, death: Death | None) -> Iterator[tuple[str, int]]:
    """Yields the keys of the epitaphs that fit a hero, each with a weight that is higher for rarer facts."""
    if death:
        yield from _topics_of_a_death(death)
    if hero.boast:
        yield "boast-pending", 4
    elif hero.disgraced:
        yield "disgraced", 8
    elif hero.hp_die:
        yield "boast-failed", 3
    if hero.proudest:
        yield "boast-kept", 3
    if hero.pact:
        yield f"pact-{hero.pact.god}", 8
    for skill in hero.skills:
        yield skill, 4
    scores = hero.attributes
    if scores[best := max(scores, key=scores.__getitem__)] >= _MARKED:
        yield f"best-{best.name.lower()}", 3
    if scores[worst := min(scores, key=scores.__getitem__)] <= -_MARKED:
        yield f"worst-{worst.name.lower()}", 3
    if state.ending and state.ending.name:
        yield "ending", 6
    yield "owing" if state.debt.owed > 0 else "paid" if state.debt.creditor else "no-debt", 1
