"""Offers to use things: goods from the hand, and gear, skills and tongues on a feature."""

from functools import partial

from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.cost import FREE, Cost
from greenhack_tui.actions.inventory import bane_offers
from greenhack_tui.actions.offer import Offer, Offers, first_true
from greenhack_tui.model.content.dungeons import Approach
from greenhack_tui.model.content.gear import Aim, Use
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import PaidBlow, Style
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.dungeon import walking
from greenhack_tui.rules.combat import arms, attacks, turns
from greenhack_tui.rules.dungeon import features
from greenhack_tui.rules.inventory import banes, item_uses, money, supplies
from greenhack_tui.rules.sight import in_darkness
from greenhack_tui.table.checks import Check
from greenhack_tui.table.table import Table


def use(table: Table) -> Offers:
    """Offers to use each thing that has a use. In a fight it must be in hand."""
    fighting = table.state.fight is not None
    for hero in [actor(table)] if fighting else table.heroes:
        for item in hero.pack.hands if fighting else hero.pack:
            how = table.kind(item).use
            if how and item.sound and (fighting or how.aim in (Aim.SELF, Aim.WEAPON)):
                yield from _uses_of(table, hero, item, how)


def _uses_of(table: Table, hero: Character, item: Item, how: Use) -> Offers:
    if how.bane and table.state.fight:
        yield from bane_offers.offers(table, hero, item, how, how.bane)
    if how.aim is Aim.FOE:
        yield from _thrown(table, hero, item, how)
    elif how.aim is not Aim.BANE:
        yield from _used(table, hero, item, how)


def _used(table: Table, hero: Character, item: Item, how: Use) -> Offers:
    fighting = table.state.fight is not None

    def run() -> None:
        if fighting:
            turns.spend(table, Attribute.MIND)
        item_uses.use_item(table, hero.id, item, how)

    yield Offer(
        f"use {hero.id} {item.id}",
        f"{how.label} {table.kind(item).name}",
        run,
        cost(table, Attribute.MIND) if fighting else FREE,
        item_uses.chance(table, hero.id, how),
        table.kind(item).text,
        item_uses.why_useless(table, hero.id, how) or (why_spent(table, Attribute.MIND) if fighting else None),
        who=hero.id,
        item=item.id,
        content=item.kind,
    )


def _thrown(table: Table, hero: Character, item: Item, how: Use) -> Offers:
    answered = banes.answered_by(table, item) if how.bane else []
    for foe in (each for each in table.foes if each not in answered):
        blow = arms.held_blow(hero.id, foe.id, item, Style.THROWN)
        reaches = attacks.can_land(table, blow) and arms.range_of(table, blow) <= arms.THROWING_RANGE
        refusal = item_uses.why_useless(table, hero.id, how) or why_spent(table, blow.attribute)
        yield Offer(
            f"use {hero.id} {item.id} {foe.id}",
            f"{how.label} {foe.title}",
            partial(table.push, PaidBlow(blow)),
            cost(table, blow.attribute),
            arms.hit_chance(table, blow),
            table.content.conditions[how.condition].text,
            refusal if reaches else f"{hero.name} cannot throw it there.",
            who=hero.id,
            target=foe.id,
            item=item.id,
            content=item.kind,
        )


def _price(table: Table, way: Approach, means: features.Means | None) -> Cost:
    tool, lost = means.tool[1] if means and means.tool else None, ""
    if tool:
        kind = table.kind(tool)
        name = supplies.WATER if way.needs == supplies.WATER else kind.name.lower()
        if features.is_left_behind(table, way, tool):
            lost = name
        elif kind.expedition or kind.usage:
            lost = f"maybe {name}"
    return Cost(
        turns=way.turns,
        loud=way.noisy,
        silver=way.silver or None,
        note=lost,
        hp=str(way.hurts) if way.hurts else "",
        only_on_failure=bool(way.test or way.save),
    )


def _harms(table: Table, way: Approach, *, wakes: bool) -> list[str]:
    harms = []
    if way.hurts:
        harms.append(f"{way.hurts} damage")
    if way.condition:
        harms.append(table.content.conditions[way.condition].name)
    if wakes:
        harms.append("it wakes")
    return harms


def _rolled(table: Table, way: Approach, check: Check) -> str:
    who = "Everyone" if way.everyone else table.name(check.who)
    what = way.test or way.save
    return f"{who}, {what} {check}." if what else f"{who}, {check}."


def _stakes(table: Table, way: Approach, rolls: list[Check], *, sleeper: bool) -> str:
    said = [_rolled(table, way, rolls[0]) if rolls else "It cannot fail."]
    if harms := _harms(table, way, wakes=sleeper and bool(rolls)):
        said.append(f"{'On a failure' if rolls else 'The price'}: {' and '.join(harms)}.")
    if way.everyone and rolls:
        said.append("You get through either way.")
    if way.once:
        said.append("One try.")
    if features.douses(table, way):
        said.append("It puts out the light.")
    return " ".join(said)


def approach(table: Table) -> Offers:
    for feature in features.at_hand(table):
        kind = table.content.features[feature.kind]
        for index, way in enumerate(kind.approaches):
            means = features.means(table, way.needs)
            rolls = features.checks(table, way, means.able) if means else []
            offer = Offer(
                f"approach {feature.id} {index + 1}",
                way.label,
                partial(walking.approach, table, feature, index, means) if means else lambda: None,
                _price(table, way, means),
                features.chance(rolls),
                _stakes(table, way, rolls, sleeper=kind.sleeper),
                target=feature.id,
                content=feature.kind,
                number=index,
            )
            refusals = {
                f"That needs {features.wanted(table, way.needs) if way.needs else ''}.": not means,
                "That has been tried.": way.once and index in feature.tried,
                f"That needs {way.silver} s.": not money.can_pay(table, way.silver),
                "It is too dark for that.": way.needs.startswith("reads:") and in_darkness(table),
            }
            yield evolve(offer, refusal=first_true(refusals))
