"""Offers to Examine, Command and Negotiate in a fight."""

from functools import partial

from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.offer import Offer, Offers, percent
from greenhack_tui.model.creatures import Character, Monster, Standing
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import capitalized
from greenhack_tui.rules.combat import arms, commands, conviction, mind_and_soul, movement, openings, telegraphs
from greenhack_tui.rules.conditions import hold_on
from greenhack_tui.rules.sight import sees
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.checks import Check
from greenhack_tui.table.table import Table

MIND, SOUL = Attribute.MIND, Attribute.SOUL
_NEAR_THE_DOOR = 3
"""The HP at which an order to hold on is worth a row."""


def examine_of(table: Table, foe: Monster) -> Offer:
    hero = actor(table)
    check = mind_and_soul.examining(table, hero.id, foe.id)
    learns = "" if foe.kind in table.state.studied else " Tells its HP, damage, Conviction and ways."
    if not sees(table, hero.id, foe.id):
        refusal: str | None = f"{hero.name} cannot see it."
    elif openings.has_opening(table, foe.id):
        refusal = "Its weak spot has been found already."
    else:
        refusal = why_spent(table, MIND)
    return Offer(
        f"examine {hero.id} {foe.id}",
        f"Examine {foe.title}",
        partial(mind_and_soul.examine, table, hero.id, foe.id),
        cost(table, MIND),
        check.chance,
        f"Advantage for all on it, and +d6 on the next hit, until its next turn ends.{learns} {check}.",
        refusal,
        who=hero.id,
        target=foe.id,
    )


def examine(table: Table) -> Offers:
    return (examine_of(table, foe) for foe in table.foes)


@until_next_event
def _commanding(table: Table) -> Check:
    return commands.commanding(table, table.turn.who)


def _order(table: Table, ally: CreatureId, order: str, verb: str, leads_to: str) -> Offer:
    hero = actor(table)
    check = _commanding(table)
    return Offer(
        f"command {hero.id} {ally} {order}",
        f"Command {table.name(ally)} to {verb}",
        partial(commands.command, table, hero.id, ally, order),
        cost(table, SOUL),
        check.chance,
        f"{leads_to} {check}.",
        why_spent(table, SOUL),
        who=hero.id,
        target=ally,
        variant=order,
    )


def order_at_once(table: Table, ally: CreatureId, order: str) -> Offer | None:
    """Returns the offer of an order, if it would have the friend strike or move at once."""
    name = table.name(ally)
    if blow := commands.blow_at_once(table, ally, order):
        leads_to = f"{name} attacks {table.name(blow.target)} at once, with +2, for {arms.damage_dice(table, blow)}."
        return evolve(_order(table, ally, order, "strike now", leads_to), content="strike", about=blow.target)
    if not (path := commands.step_at_once(table, ally, order)):
        return None
    verb, where = ("get clear", "to a safe square") if order == "dodge" else ("fall back", "out of reach")
    check = movement.breaking_away(table, ally, path, afresh=True)
    tested = f", on passing an AGI Test against {check.target}" if check else ""
    bonus = table.content.conditions[f"commanded-{order}"].text
    offer = _order(table, ally, order, verb, f"{name} moves {where} at once{tested}. {bonus}")
    return evolve(offer, content="step", area=lambda: frozenset(path[-1:]))


def _matters(table: Table, ally: Character, order: str) -> bool:
    """Whether the friend is likely to make this roll soon."""
    yet_to_act, beset = ally.id not in table.fight.acted, bool(table.in_reach(ally.id))
    return {
        "competence": True,
        "attack": yet_to_act,
        "dodge": beset or not yet_to_act,
        "deaths-door": ally.hp <= _NEAR_THE_DOOR,
        "struggle": hold_on(table, ally.id) is not None,
        "revive": yet_to_act and any(each.standing is Standing.DOWN for each in table.party),
        "cast": yet_to_act and any(table.kind(item).spell and not item.spent for item in ally.pack.hands),
    }.get(order, False)


def _orders_to(table: Table, ally: Character) -> Offers:
    open_to_them = commands.orders_for(table, ally.id)
    for order, verb in commands.ORDERS.items():
        if at_once := order_at_once(table, ally.id, order):
            yield at_once
        elif order in open_to_them:
            offer = _order(table, ally.id, order, verb, table.content.conditions[f"commanded-{order}"].text)
            yield evolve(offer, minor=not _matters(table, ally, order))


def command(table: Table) -> Offers:
    """Offers every order: first those that are carried out at once, and last the minor ones."""
    offers = [each for ally in table.allies(actor(table).id) for each in _orders_to(table, table.character(ally.id))]
    return iter(sorted(offers, key=lambda offer: (offer.minor, not offer.content)))


def _what_talk_does(table: Table, foe: Monster) -> str:
    who = capitalized(foe.title) if foe.person else "It"
    runs = f"{who} runs {percent(conviction.flight_chance(table, foe.id, lowered_by=1))} of the time"
    runs += ", or else loses a turn." if mind_and_soul.would_hesitate(table, foe.id) else "."
    if (telegraph := telegraphs.telegraph_of(table, foe.id)) and mind_and_soul.would_hesitate(table, foe.id):
        runs = f"Stops the {telegraph.name}. {runs}"
    if len(mind_and_soul.listeners(table, actor(table).id, foe.id)) > 1:
        runs += " With no leader, the rest may run too."
    return runs


def talk_to(table: Table, foe: Monster) -> Offer:
    hero = actor(table)
    check = mind_and_soul.negotiating(table, hero.id, foe.id)
    return Offer(
        f"negotiate {hero.id} {foe.id}",
        f"Talk {foe.title} down",
        partial(mind_and_soul.negotiate, table, hero.id, foe.id),
        cost(table, SOUL),
        check.chance,
        f"{_what_talk_does(table, foe)} {check}, to lower Conviction.",
        mind_and_soul.why_deaf(table, hero.id, foe.id) or why_spent(table, SOUL),
        who=hero.id,
        target=foe.id,
    )


def taunt_of(table: Table, foe: Monster) -> Offer:
    hero = actor(table)
    check = mind_and_soul.taunting(table, hero.id, foe.id)
    return Offer(
        f"negotiate {hero.id} {foe.id} taunt",
        f"Taunt {foe.title}",
        partial(mind_and_soul.taunt, table, hero.id, foe.id),
        cost(table, SOUL),
        check.chance,
        f"It goes for {hero.name} on its next turn, and anyone else dodges it with Advantage. {check}.",
        why_spent(table, SOUL),
        who=hero.id,
        target=foe.id,
        variant="taunt",
    )


def negotiate(table: Table) -> Offers:
    """Offers to talk each foe down, and then to taunt each that could be drawn off a friend."""
    yield from (talk_to(table, foe) for foe in table.foes)
    yield from (taunt_of(table, foe) for foe in table.foes if mind_and_soul.can_taunt(table, actor(table).id, foe.id))
