"""Obstacles and the things in set-piece rooms. Approaches are matched to gear, skills and tongues by tag."""

from math import prod

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.events.dungeon import ApproachTried, FeatureCleared
from greenhack_tui.events.encounters import TollPaid
from greenhack_tui.events.inventory import ItemUsedUp, SkinEmptied
from greenhack_tui.events.play import Rolled
from greenhack_tui.model.content.dungeons import Approach
from greenhack_tui.model.creatures import Character, Fluency
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Feature
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import frozen
from greenhack_tui.model.words import the
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.dungeon import secrets
from greenhack_tui.rules.dungeon.time import pass_turn, roll_encounter
from greenhack_tui.rules.harm import heal, hurt
from greenhack_tui.rules.inventory import gear, money, supplies
from greenhack_tui.rules.sight import flames, known, room_here
from greenhack_tui.table.checks import CRIT, CRIT_FAIL, Check, attempt, best, save, test
from greenhack_tui.table.table import Table

FLAME, ROPE = "flame", "rope"


@frozen
class Means:
    """Who could take an approach, and with what."""

    able: tuple[Character, ...]
    tool: supplies.Carried | None = None


def at_hand(table: Table) -> list[Feature]:
    room, here = room_here(table), table.leader.at
    near = (each for each in table.level.features if distance(each.at, here) <= 1 or (room and each.at in room.inside))
    return [each for each in near if each.at in known(table)]


def means(table: Table, needs: str) -> Means | None:
    sort, _, name = needs.partition(":")
    if name:
        least = Fluency.WRITTEN if sort == "reads" else Fluency.SPOKEN
        able = tuple(
            each
            for each in table.party
            if (name in each.skills if sort == "skill" else each.fluency(name) >= least)
            or (sort == "reads" and (trade := table.trade(each)) and trade.literate)
        )
        return Means(able) if able else None
    if needs == FLAME:
        return Means(tuple(table.party)) if any(who for who, _, _ in flames(table)) else None
    stock = [each for each in supplies.stock(table, needs) if not each[1].lit]
    tool = min(
        stock,
        key=lambda each: ("everlasting" not in table.kind(each[1]).tags, each[1].kit, table.kind(each[1]).price),
        default=None,
    )
    return Means(tuple(table.party), tool) if tool or not needs else None


def wanted(table: Table, needs: str) -> str:
    """What an approach needs, in words."""
    sort, _, name = needs.partition(":")
    if sort == "skill":
        return f"the {table.content.skills[name].name} skill"
    if name:
        return f"someone who {sort} {table.content.languages[name].name}"
    kinds = [kind.name.lower() for kind in table.content.wares.values() if needs in kind.tags]
    return "a lit torch" if needs == FLAME else " or ".join(kinds[:2])


def checks(table: Table, approach: Approach, able: tuple[Character, ...]) -> list[Check]:
    """The approach's checks, one for each who must roll."""
    if approach.save:
        rolls = [save(table, each.id, approach.save, "approach", tags=approach.rolls) for each in able]
    elif approach.test:
        rolls = [test(table, each.id, approach.test, approach.dc, "approach", tags=approach.rolls) for each in able]
    else:
        return []
    return rolls if approach.everyone else [best(rolls)]


def chance(rolls: list[Check]) -> float | None:
    """The chance that no one fails."""
    return round(prod(check.chance for check in rolls), 6) if rolls else None


def douses(table: Table, approach: Approach) -> bool:
    return approach.douses and not supplies.stock(table, "dry")


def take(table: Table, feature: Feature, index: int, found: Means) -> bool:
    """Takes an approach to a feature, and returns whether anyone failed, which is enough to wake a sleeper.

    A natural 20 takes no time and uses nothing up.
    """
    kind = table.content.features[feature.kind]
    approach = kind.approaches[index]
    if approach.silver:
        money.hand_over(table, approach.silver * COPPER_A_SILVER)
        table.emit(TollPaid("", approach.silver))
    made = checks(table, approach, found.able)
    rolls = [attempt(table, check) for check in made]
    failures = [each for each in rolls if not each.success]
    done, deft = approach.everyone or not failures, len(rolls) == 1 and rolls[0].natural == CRIT
    who = (rolls[0].who if rolls else None) or found.able[0].id
    text = approach.failed if failures else approach.done
    table.emit(ApproachTried(who, feature.id, feature.kind, index, "done" if done else "failed", text))
    if found.tool and not deft:
        _use_tool(table, approach, found.tool[1], made)
    if any(each.natural == CRIT_FAIL for each in failures):
        _fumble(table, approach, found)
    if done:
        _reward(table, feature, who)
    _harm_those_who_failed(table, approach, rolls, who, the(kind.name))
    if douses(table, approach):
        _put_out_carried_lights(table)
    if table.heroes:
        _spend_time(table, approach, deft=deft)
    return bool(failures)


def _harm_those_who_failed(table: Table, approach: Approach, rolls: list[Rolled], who: CreatureId, cause: str) -> None:
    """Deals the approach's harm to each who failed, or to the leader if it has no roll."""
    for each in rolls:
        if not each.success:
            _suffer(table, approach, each.who or who, cause, doubled=each.natural == CRIT_FAIL)
    if not rolls:
        _suffer(table, approach, table.leader.id, cause, doubled=False)


def _put_out_carried_lights(table: Table) -> None:
    for holder, item, _ in list(flames(table)):
        if holder:
            supplies.put_out(table, holder, item)


def _spend_time(table: Table, approach: Approach, *, deft: bool) -> None:
    """Passes the approach's Turns, unless it was `deft`, and rolls for an encounter if it is noisy."""
    if not deft:
        for _ in range(approach.turns):
            pass_turn(table, "work")
    if approach.noisy:
        roll_encounter(table)


def is_left_behind(table: Table, approach: Approach, item: Item) -> bool:
    """Whether the approach takes the whole tool, with no usage die."""
    kind = table.kind(item)
    lasting = kind.expedition or (kind.usage and approach.needs != ROPE) or "everlasting" in kind.tags
    return approach.spends and not lasting


def _use_tool(table: Table, approach: Approach, item: Item, made: list[Check]) -> None:
    """Uses up the tool, or rolls its usage die unless a check that it helped has rolled it."""
    if not (holder := table.state.holder(item.id)):
        return
    if is_left_behind(table, approach, item):
        emptied = approach.needs == supplies.WATER
        table.emit(SkinEmptied(holder.id, item) if emptied else ItemUsedUp(holder.id, item, "spent"))
    elif not (table.kind(item).usage and any(item in check.tools for check in made)):
        supplies.wear(table, holder.id, item)


def _fumble(table: Table, approach: Approach, found: Means) -> None:
    """A natural 1 breaks the tool, or makes a noise if there is none."""
    holder = table.state.holder(found.tool[1].id) if found.tool else None
    tool = holder.pack.find(found.tool[1].id) if holder and found.tool else None
    if not found.tool and not approach.hurts:
        roll_encounter(table)
    elif tool and (not approach.spends or "everlasting" in table.kind(tool).tags):
        gear.break_item(table, tool)


def _suffer(table: Table, approach: Approach, who: CreatureId, cause: str, *, doubled: bool) -> None:
    if approach.condition:
        afflict(table, who, approach.condition)
    if approach.hurts and table.creature(who).up:
        table.emit(TrickPlayed(who, "mishap"))
        hurt(table, who, table.roll(approach.hurts, "damage") * (2 if doubled else 1), cause)


def _reward(table: Table, feature: Feature, who: CreatureId) -> None:
    kind = table.content.features[feature.kind]
    table.emit(FeatureCleared(feature.id))
    if kind.reveals:
        secrets.reveal_level(table, who)
    for each in table.party:
        if kind.heals:
            heal(table, each.id, table.roll(kind.heals, "recovery", each.id))
        if kind.blessing:
            afflict(table, each.id, kind.blessing)
