"""Makes and settles Boasts: their terms, weight, stake and bonus. `judging` decides when one is kept or lost."""

from greenhack_tui.events.adventures import WagerSettled
from greenhack_tui.events.boasts import HP_BONUS, BoastKept, BoastLost, BoastMade, WantMet
from greenhack_tui.model.content.boasts import Breach, Deed
from greenhack_tui.model.creatures import Boast, Character
from greenhack_tui.model.dice import D6
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS, SETTING_OUT, Attribute, CreatureId, Situation
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.referee.boasts import feat_draw
from greenhack_tui.referee.boasts.deeds import Mark
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.boasts.forfeits import payoff as payoff
from greenhack_tui.rules.boasts.forfeits import penalty as penalty
from greenhack_tui.rules.boasts.forfeits import pending as pending
from greenhack_tui.rules.party import backgrounds, hirelings
from greenhack_tui.rules.party.characters import DEFAULT_PARTY
from greenhack_tui.table.table import Table

MOST_HP, HIGHEST_ATTRIBUTE, HIGHEST_LEVEL = 18, 5, 10
WAGER = 60
"""In a delve each point of weight stakes one part in this many of the whole debt: paying makes no Boast cheap."""
_POINTS_A_WEIGHT = 20
"""The stake in a game with no debt, in points of the score."""
_HEROIC, _LEAST = 4, 3
_MOST_DARING = 3
"""Points of weight to spare, beyond which only the stake grows."""
_SHORT_DEADLINE = 4 * HOUR_SECONDS
DEADLINES = {
    "delve": ("before the debt is paid", 0),
    "last-day": ("before the end", 0),
    "month": ("within thirty days", 0),
    "tenday": ("within ten days", 1),
    "today": ("before the day is out", 1),
    "hours": ("within four hours", 2),
}
NO_HANDICAP = "none"
CAMPAIGN_WAGER = 25
"""Silver, for each point of weight."""


class Terms(Value):
    deed: str
    mark: Mark
    handicap: str
    deadline: str
    bonus: str
    god: str = ""


def least_weight(table: Table, hero: Character) -> int:
    """The least weight that is heroic: more for a bigger or higher-level party, and above the hero's last Boast."""
    strength = len(table.heroes) - DEFAULT_PARTY + sum(each.level - 1 for each in table.heroes) // 2
    return max(_HEROIC + strength, _LEAST, hero.proudest + 1)


def added_weight(table: Table, handicap: str, deadline: str) -> int:
    return (table.content.handicaps[handicap].weight if handicap != NO_HANDICAP else 0) + DEADLINES[deadline][1]


def weight(table: Table, terms: Terms) -> int:
    base = table.content.boasts[terms.deed].weight + terms.mark.depth + terms.mark.weight
    # No terms make an errand heroic: at most they double it.
    return base + min(base, added_weight(table, terms.handicap, terms.deadline))


def _next_day(table: Table) -> int:
    """The day on which the party will next be underground."""
    return table.state.day + (table.state.phase is Situation.CAMP)


def deadlines(table: Table) -> list[str]:
    """The deadlines on offer. "today" is left out on a delve's last day, when it is no sooner than the debt."""
    if table.state.campaign:
        return ["month", "tenday"] if table.state.phase is Situation.TOWN else ["month", "today", "hours"]
    longest = "delve" if table.content.has_debt else "last-day"
    if _next_day(table) < table.state.debt.last_day:
        return [longest, "today", "hours"]
    return [longest, "hours"]


def _due(table: Table, deadline: str) -> int:
    state, day = table.state, _next_day(table)
    start = max(state.clock, (day - 1) * DAY_SECONDS + SETTING_OUT)
    last = state.debt.last_day
    days = {"delve": last, "last-day": last, "month": day + 30, "tenday": day + 10, "today": day}
    return days[deadline] * DAY_SECONDS if deadline in days else start + _SHORT_DEADLINE


def handicaps(table: Table) -> list[str]:
    return [NO_HANDICAP, *table.content.handicaps]


def bonuses(table: Table, hero: Character) -> list[str]:
    attributes = [each.value for each in Attribute if hero.attributes[each] < HIGHEST_ATTRIBUTE]
    hp = [HP_BONUS] if hero.max_hp < MOST_HP else []
    return [*hp, *attributes, *feat_draw.drawn(table, hero)]


def patrons(table: Table, hero: Character, deed: Deed) -> list[str]:
    """The gods in whose interest it is. A pactmage serves only their own."""
    gods = [key for key, god in table.content.gods.items() if deed.measure in god.interests]
    return [key for key in gods if not hero.pact or hero.pact.god == key]


def stake(table: Table, terms: Terms) -> int:
    debt = table.state.debt
    if table.state.campaign:
        return 0 if debt.cleared else CAMPAIGN_WAGER * weight(table, terms)
    if not table.content.has_debt:
        return _POINTS_A_WEIGHT * weight(table, terms)
    return (debt.owed + debt.paid) * weight(table, terms) // WAGER


def premium(table: Table, hero: Character, terms: Terms) -> int:
    """What keeping the Boast wins on top of its stake, for weighing more than it must. Failing costs no more."""
    daring = max(0, min(_MOST_DARING, weight(table, terms) - least_weight(table, hero)))
    return stake(table, terms) * daring * table.content.delve.daring_bonus // 100


def _goal(deed: Deed, mark: Mark) -> int:
    return (deed.goal or mark.goal) + mark.in_hand


def wording(table: Table, key: str, mark: Mark) -> str:
    deed = table.content.boasts[key]
    return deed.text.format(target=mark.name, goal=_goal(deed, mark))


def why_closed(table: Table, handicap: str) -> str | None:
    unhelped = handicap != NO_HANDICAP and table.content.handicaps[handicap].breach is Breach.HIRELINGS
    return "The party has a hireling already." if unhelped and hirelings.hired(table) else None


def why_not(table: Table, hero: Character, terms: Terms) -> str | None:
    short = least_weight(table, hero) - weight(table, terms)
    slight = f"That is not heroic enough, by {short}. Add a handicap, or name a nearer deadline."
    return why_closed(table, terms.handicap) or (slight if short > 0 else None)


def make(table: Table, who: CreatureId, terms: Terms) -> None:
    """Makes a Boast. The d6 for HP is remembered until such a Boast is kept, so that failing one rerolls nothing."""
    hero, deed = table.character(who), table.content.boasts[terms.deed]
    die = hero.hp_die or (table.roll(D6, "boast-hp", who) if terms.bonus == HP_BONUS else 0)
    handicap = table.content.handicaps.get(terms.handicap)
    text = ", ".join(
        [wording(table, terms.deed, terms.mark), *([handicap.text] if handicap else []), DEADLINES[terms.deadline][0]]
    )
    boast = Boast(
        terms.deed,
        text,
        terms.mark.id,
        terms.mark.depth,
        _goal(deed, terms.mark),
        terms.handicap if handicap else "",
        _due(table, terms.deadline),
        weight(table, terms),
        terms.bonus,
        stake(table, terms),
        terms.god,
        terms.mark.site,
    )
    hp = min(die, MOST_HP - hero.max_hp) if terms.bonus == HP_BONUS else 0
    table.emit(BoastMade(who, evolve(boast, hp=hp, premium=premium(table, hero, terms)), die))


def _concerns_their_god(hero: Character) -> bool:
    """Whether the Boast is for the god of their pact, which may have been made with another since."""
    return hero.boast is not None and hero.pact is not None and hero.boast.god == hero.pact.god


def keep(table: Table, hero: Character) -> None:
    assert hero.boast
    won, background = hero.boast.stake + hero.boast.premium, backgrounds.of(table, hero)
    table.emit(BoastKept(hero.id, min(won, table.state.debt.owed), min(HIGHEST_LEVEL, hero.level + 1)))
    if not table.content.has_debt:
        table.emit(WagerSettled(hero.id, won, "won"))
    if background and background.deed == hero.boast.deed and not hero.want_met:
        table.emit(WantMet(hero.id, background.want))
    if _concerns_their_god(hero):
        pacts.change_favor(table, hero.id, 1, "boast")


def lose(table: Table, hero: Character, why: str) -> None:
    """Ends the hero's Boast as lost. It is shirked if it is judged before it has been attempted."""
    assert hero.boast
    shirked = why in ("late", "unfinished") and not hero.boast.attempted
    forfeit, has_debt = hero.boast.stake * (2 if shirked else 1), table.content.has_debt
    table.emit(BoastLost(hero.id, forfeit if has_debt else 0, "shirked" if shirked else why))
    if not has_debt:
        table.emit(WagerSettled(hero.id, forfeit, "lost"))
    if _concerns_their_god(hero):
        pacts.change_favor(table, hero.id, -3 if shirked else -1, "boast-lost")


def lose_all(table: Table) -> None:
    """Ends every pending Boast as lost, whether or not its time is up."""
    for hero in pending(table):
        lose(table, hero, "unfinished" if hero.boast and table.state.clock < hero.boast.deadline else "late")


def due_by_night(table: Table) -> list[Character]:
    return [each for each in pending(table) if each.boast and each.boast.deadline <= table.state.day * DAY_SECONDS]
