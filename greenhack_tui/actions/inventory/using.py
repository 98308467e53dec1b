"""Offers to use a thing that has a use."""

from functools import partial

from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.cost import FREE
from greenhack_tui.actions.inventory import bane_offers
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.content.gear import Aim, Use
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import PaidBlow, Style
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.combat import arms, attacks, turns
from greenhack_tui.rules.inventory import banes, item_uses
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
