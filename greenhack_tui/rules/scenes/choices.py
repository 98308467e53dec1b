"""Making a choice, in a scene or at a feature: who can make it, its rolls, and what it costs."""

from collections.abc import Callable
from math import prod

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.events.encounters import TollPaid
from greenhack_tui.events.inventory import ItemUsedUp, SkinEmptied
from greenhack_tui.events.play import Rolled
from greenhack_tui.events.scenes import HoursPassed
from greenhack_tui.model.content.gear import QUEST
from greenhack_tui.model.content.scenes import LIKELIEST, UNLIKELIEST, Choice
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.needs import TAG, Need, count_in, needs_in
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import Value
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.dungeon.time import make_noise, pass_turn, roll_encounter
from greenhack_tui.rules.harm import bearable, hurt
from greenhack_tui.rules.inventory import gear, money, supplies
from greenhack_tui.rules.scenes import needs
from greenhack_tui.rules.sight import flames
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.checks import CRIT, CRIT_FAIL, Check, attempt, best, save, test, worst
from greenhack_tui.table.table import Table

ROPE = "rope"


class Means(Value):
    """Who could make a choice, and with what."""

    able: tuple[Character, ...]
    tool: supplies.Carried | None = None
    tag: str = ""
    """What the tool was wanted as."""
    harder: int = 0
    """What is added to the DC."""


def players_of(table: Table, role: str, cast: needs.Cast) -> list[Character]:
    """Lists whoever of the party plays a role and is on their feet: one, or no one."""
    return [each for each in table.party if role in cast and cast[role] in (each.id, each.person) and each.up]


def _asked_for(*conditions: str) -> list[Need]:
    return [need for text in conditions for need in needs_in(text) if not need.negated]


def _able(table: Table, choice: Choice, cast: needs.Cast) -> tuple[Character, ...]:
    """Returns who could make a choice: the player of its role, or else those who meet its conditions."""
    pool = table.heroes if choice.by in (LIKELIEST, UNLIKELIEST) else table.party
    able = [each for each in pool if each.up] or pool
    for need in _asked_for(choice.needs, choice.when):
        if need.sort in needs.OF_A_CHARACTER:
            able = [each for each in able if needs.meets(table, each, need)] or able
    return tuple(players_of(table, choice.by, cast) or able)


def _gear_wanted(choice: Choice) -> Need | None:
    # What only decides whether a choice is shown is not worn or broken by it.
    used = _asked_for(choice.needs, choice.when) if choice.spends else _asked_for(choice.needs)
    return next((each for each in used if each.sort in (TAG, needs.ITEM) and each.name != needs.FLAME), None)


def means(table: Table, choice: Choice, cast: needs.Cast) -> Means | None:
    """Returns the means for a choice, or None if the party lacks what it needs."""
    if not needs.hold(table, choice.needs, cast):
        return None
    able = _able(table, choice, cast)
    harder = needs.count(table, count_in(choice.dc_plus), cast) if choice.dc_plus else 0
    if not (thing := _gear_wanted(choice)):
        return Means(able, harder=harder)
    tool = min(
        needs.carried(table, thing),
        key=lambda each: ("everlasting" not in table.kind(each[1]).tags, each[1].kit, table.kind(each[1]).price),
        default=None,
    )
    return Means(able, tool, thing.name, harder)


def checks(table: Table, choice: Choice, found: Means) -> list[Check]:
    """Returns the choice's checks, one for each who must roll."""
    able, dc = found.able, choice.dc + found.harder
    if choice.save:
        rolls = [save(table, each.id, choice.save, choice.roll, tags=choice.rolls) for each in able]
    elif choice.test:
        rolls = [test(table, each.id, choice.test, dc, choice.roll, tags=choice.rolls) for each in able]
    else:
        return []
    if choice.everyone:
        return rolls
    return [worst(rolls) if choice.by == UNLIKELIEST else best(rolls)]


def maker(table: Table, choice: Choice, found: Means) -> CreatureId:
    """Returns who would make the choice."""
    rolls = checks(table, choice, found)
    return rolls[0].who if rolls else found.able[0].id


def chance(rolls: list[Check]) -> float | None:
    """Returns the chance that no one fails."""
    return round(prod(check.chance for check in rolls), 6) if rolls else None


def douses(table: Table, choice: Choice) -> bool:
    return choice.douses and not supplies.stock(table, "dry")


def has_clocks(table: Table) -> bool:
    """Whether Turns can pass and noise can bring company: on a map, with no band at hand."""
    state = table.state
    return state.phase is Situation.EXPLORING and not (state.fight or state.meeting)


def make(
    table: Table, choice: Choice, found: Means, cause: str, tell: Callable[[CreatureId, str, str], None]
) -> tuple[CreatureId, list[Rolled]]:
    """Pays for a choice and rolls for it. Returns who made it, and the rolls. Its time has yet to be spent.

    `tell` is given who made it, `done` or `failed`, and the text. A natural 20 uses nothing up.
    """
    if choice.silver:
        money.hand_over(table, choice.silver * COPPER_A_SILVER)
        table.emit(TollPaid("", choice.silver))
    made = checks(table, choice, found)
    rolls = [attempt(table, check) for check in made]
    failures = [each for each in rolls if not each.success]
    who = (rolls[0].who if rolls else None) or found.able[0].id
    tell(who, "done" if is_done(choice, rolls) else "failed", choice.failed if failures else choice.done)
    if found.tool and not _is_a_natural_20(rolls):
        _use_tool(table, choice, found, made)
    if any(each.natural == CRIT_FAIL for each in failures):
        _fumble(table, choice, found)
    for each in failures:
        _suffer(table, choice, each.who or who, cause, doubled=each.natural == CRIT_FAIL)
    if not rolls:
        _suffer(table, choice, who, cause, doubled=False)
    if douses(table, choice):
        for holder, item, _ in list(flames(table)):
            if holder:
                supplies.put_out(table, holder, item)
    return who, rolls


def is_done(choice: Choice, rolls: list[Rolled]) -> bool:
    return choice.everyone or all(each.success for each in rolls)


def _is_a_natural_20(rolls: list[Rolled]) -> bool:
    return len(rolls) == 1 and rolls[0].natural == CRIT


def spend_hours(table: Table, choice: Choice) -> bool:
    """Passes the choice's hours, if the party is off the map. Returns whether any have passed."""
    if not choice.hours or on_map(table):
        return False
    table.emit(HoursPassed(choice.hours))
    return True


def spend_time(table: Table, choice: Choice, rolls: list[Rolled]) -> None:
    """Passes the choice's Turns, unless it was made on a natural 20, and rolls for an encounter if it is noisy."""
    if not (table.heroes and has_clocks(table)):
        return
    for _ in range(0 if _is_a_natural_20(rolls) else choice.turns):
        pass_turn(table, "work")
    if choice.noisy:
        make_noise(table)


def is_left_behind(table: Table, choice: Choice, found: Means, item: Item) -> bool:
    """Whether the choice takes the whole tool, with no usage die."""
    kind = table.kind(item)
    lasting = kind.expedition or (kind.usage and found.tag != ROPE) or "everlasting" in kind.tags
    return choice.spends and not lasting


def _use_tool(table: Table, choice: Choice, found: Means, made: list[Check]) -> None:
    """Uses up the tool, or rolls its usage die unless a check that it helped has rolled it."""
    assert found.tool
    item = found.tool[1]
    if not (holder := table.state.holder(item.id)):
        return
    if is_left_behind(table, choice, found, item):
        emptied = found.tag == supplies.WATER
        table.emit(SkinEmptied(holder.id, item) if emptied else ItemUsedUp(holder.id, item, "spent"))
    elif not (table.kind(item).usage and any(item in check.tools for check in made)):
        supplies.wear(table, holder.id, item)


def _fumble(table: Table, choice: Choice, found: Means) -> None:
    """A natural 1 breaks the tool, or makes a noise if there is none."""
    holder = table.state.holder(found.tool[1].id) if found.tool else None
    tool = holder.pack.find(found.tool[1].id) if holder and found.tool else None
    if not found.tool and not choice.hurts and has_clocks(table):
        roll_encounter(table)
    elif tool and QUEST not in (tags := table.kind(tool).tags) and (not choice.spends or "everlasting" in tags):
        gear.break_item(table, tool)


def _suffer(table: Table, choice: Choice, who: CreatureId, cause: str, *, doubled: bool) -> None:
    if choice.condition:
        afflict(table, who, choice.condition)
    if choice.hurts and table.creature(who).up:
        wound(table, who, choice.hurts, cause, doubled=doubled)


def wound(table: Table, who: CreatureId, dice: Dice, cause: str, *, doubled: bool = False) -> None:
    """Hurts a character. Off the map it leaves them at least 1 HP."""
    if bearable(table, who, 1):
        table.emit(TrickPlayed(who, "mishap"))
        hurt(table, who, bearable(table, who, table.roll(dice, "damage") * (2 if doubled else 1)), cause)
