"""Offers to Examine, Command and Negotiate in a fight."""

from functools import partial

from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.offer import Offer, Offers, percent
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.combat import conviction, mind_and_soul
from greenhack_tui.rules.sight import sees
from greenhack_tui.table.table import Table

MIND, SOUL = Attribute.MIND, Attribute.SOUL


def examine(table: Table) -> Offers:
    hero = actor(table)
    for foe in (each for each in table.foes if each.kind not in table.state.studied):
        check = mind_and_soul.examining(table, hero.id, foe.id)
        yield Offer(
            f"examine {hero.id} {foe.id}",
            f"Examine {foe.title}",
            partial(mind_and_soul.examine, table, hero.id, foe.id),
            cost(table, MIND),
            check.chance,
            f"{check}, to learn its HP, damage, Conviction and ways.",
            why_spent(table, MIND) if sees(table, hero.id, foe.id) else f"{hero.name} cannot see it.",
            who=hero.id,
            target=foe.id,
        )


def command(table: Table) -> Offers:
    hero = actor(table)
    check = mind_and_soul.commanding(table, hero.id)
    for ally in table.allies(hero.id):
        for order, verb in mind_and_soul.orders_for(table, ally.id).items():
            yield Offer(
                f"command {hero.id} {ally.id} {order}",
                f"Command {ally.name} to {verb}",
                partial(mind_and_soul.command, table, hero.id, ally.id, order),
                cost(table, SOUL),
                check.chance,
                f"{check}. {table.content.conditions[f'commanded-{order}'].text}",
                why_spent(table, SOUL),
                who=hero.id,
                target=ally.id,
                variant=order,
            )


def negotiate(table: Table) -> Offers:
    hero = actor(table)
    for foe in table.foes:
        check, flees = (
            mind_and_soul.negotiating(table, hero.id, foe.id),
            conviction.flight_chance(table, foe.id, lowered_by=1),
        )
        yield Offer(
            f"negotiate {hero.id} {foe.id}",
            f"Talk {foe.title} down",
            partial(mind_and_soul.negotiate, table, hero.id, foe.id),
            cost(table, SOUL),
            check.chance,
            f"{check}, to lower its Conviction. It then runs {percent(flees)} of the time.",
            mind_and_soul.why_deaf(table, hero.id, foe.id) or why_spent(table, SOUL),
            who=hero.id,
            target=foe.id,
        )
