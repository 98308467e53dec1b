"""Offers that take several actions for the player: a suggested turn, and the rest of a fight that is as good as won."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain
from math import ceil, prod

from greenhack_tui.actions.advice import ranking, shortlist
from greenhack_tui.actions.combat import auto_play_limits
from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.actions.cost import FREE
from greenhack_tui.actions.offer import Offer, Offers, Source
from greenhack_tui.actions.registry import SINGLE
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.referee.advance import advance, answer
from greenhack_tui.referee.combat import monster_threats
from greenhack_tui.rules.combat import arms, rating, sidesteps, telegraphs
from greenhack_tui.rules.combat.danger import down_chance
from greenhack_tui.rules.conditions import FLEEING
from greenhack_tui.rules.harm import for_its_kind
from greenhack_tui.rules.sight import is_lit
from greenhack_tui.table.table import Table

SAFE, STILL_SAFE = 0.85, 0.7
"""The chance that no one goes down at which finishing is offered, and below which it stops."""
_PLAINLY_SAFE = 0.95
"""The same, for a fight that was worse than routine."""
_LONGEST_FINISH = 3
"""Rounds."""
_MOST_ACTIONS = 12
"""In one turn; more than its four could ever pay for."""


def _next_chore(table: Table, top: Offer | None = None) -> Offer | None:
    """The best advice that spends nothing scarce, or None if that is a risk for the player to take.

    `top` is the first advice, if the caller has it already.
    """
    advised = chain([top] if top else [], ranking.advice(table))
    offer = next(each for each in advised if each.kind != "wait" and not auto_play_limits.is_costly(table, each))
    return None if auto_play_limits.is_risky(table, offer) else offer


def _why_not_begin(table: Table, top: Offer | None) -> str | None:
    if telegraphs.commitments(table):
        return "A foe has readied a danger, so this turn is yours to play."
    if sidesteps.is_anything_urgent(table):
        return "Fire is a danger: while anyone stands in it, you play each turn."
    return None if _next_chore(table, top) else "The next step is a risk, and is for you to choose."


def _take_turn(table: Table, *, defends: bool) -> None:
    """Plays the actor's turn, as far as the first choice that is the player's."""
    mark = table.fight.round, table.turn.who
    for _ in range(_MOST_ACTIONS):
        if sidesteps.is_anything_urgent(table):
            table.emit(Noted("stop-danger"))
            return
        if not (offer := _next_chore(table)):
            table.emit(Noted("stop-choice"))
            return
        offer.run()
        advance(table)
        while table.state.waiting and (option := auto_play_limits.routine_answer(table, defends=defends)):
            answer(table, option)
            advance(table)
        if table.state.situation is not Situation.FIGHT or (table.fight.round, table.turn.who) != mark:
            return


def auto(table: Table, top: Offer | None = None) -> Offers:
    hero = actor(table)
    detail = "Blows first, then what MIND and SOUL can do. It spends nothing scarce, and stops at a risk."
    yield Offer(
        f"auto {hero.id}",
        f"Play {hero.name}'s turn as suggested",
        partial(_take_turn, table, defends=False),
        detail=detail,
        refusal=_why_not_begin(table, top),
        who=hero.id,
    )


def _damage_a_round(table: Table, who: CreatureId, target: CreatureId) -> float:
    blows = [
        arms.melee_blows(table, who, target)[0],
        *(shot for shot, unready in arms.shots(table, who, target) if not unready),
    ]
    return 2 * max(
        arms.hit_chance(table, blow) * for_its_kind(table, target, round(dice.mean), arms.weapon_of(table, blow).deals)
        for blow in blows
        if (dice := arms.damage_dice(table, blow))
    )


def _rounds_to_win(table: Table) -> float | None:
    """Estimates how long the foes will last. None if that is too long for finishing to be offered."""
    rounds = 0.0
    for foe in table.foes:
        damage = sum(_damage_a_round(table, hero.id, foe.id) for hero in table.heroes)
        if not damage or (rounds := rounds + foe.hp / damage) > _LONGEST_FINISH:
            return None
    return rounds


def safety(table: Table) -> float:
    """The chance that no hero goes down, if the foes shared out their blows for as long as they are likely to last."""
    heroes, foes = table.heroes, table.foes
    if (
        len(foes) > 2 * len(heroes)
        or table.fight.help_coming
        or telegraphs.commitments(table)
        or any(hero.standing is not Standing.UP for hero in heroes)
    ):
        return 0
    if not is_lit(table, heroes[0].at) or any(hero.carrying for hero in heroes):
        return 0
    if (rounds := _rounds_to_win(table)) is None:
        return 0
    # Each hero is reckoned to face a Round's blows from every foe, or their share of a longer fight's.
    share = ceil((rounds + 1) / len(heroes))
    blows = {
        hero.id: [blow for foe in foes for blow in monster_threats.worst_turn(table, foe.id, hero.id)]
        for hero in heroes
    }
    return round(prod(1 - down_chance(table, who, each, share) for who, each in blows.items()), 6)


def _finish(table: Table) -> None:
    last_round = table.fight.round + 2 * _LONGEST_FINISH
    stops = Noted("stop-choice"), Noted("stop-danger")
    while True:
        mark = len(table.events)
        _take_turn(table, defends=True)
        if table.state.situation is not Situation.FIGHT or table.events[-1][0] in stops:
            return
        if safety(table) < STILL_SAFE or table.fight.round > last_round or len(table.events) == mark:
            table.emit(Noted("stop-doubt"))
            return


def _is_plainly_won(table: Table, safe: float) -> bool:
    """Whether the foes are running, or have lost half their HP and are little threat."""
    if all(foe.condition(FLEEING) for foe in table.foes):
        return True
    halved = 2 * sum(foe.hp for foe in table.foes) <= sum(table.monster(who).max_hp for who in table.fight.foes)
    return halved and safe >= _PLAINLY_SAFE


def finish(table: Table, top: Offer | None = None) -> Offers:
    safe = safety(table)
    detail = "Suggested turns until it is over, or in doubt again. The odds, estimated, are that no hero falls."
    settled = safe >= SAFE and (rating.was_routine(table) or _is_plainly_won(table, safe))
    refusal = (
        _why_not_begin(table, top) if settled or sidesteps.is_anything_urgent(table) else "The fight is still in doubt."
    )
    yield Offer("finish", "Finish the fight", partial(_finish, table), FREE, safe, detail, refusal)


SOURCES: Mapping[Situation, Mapping[str, Source]] = {
    **SINGLE,
    Situation.FIGHT: {"finish": finish, "auto": auto, **SINGLE[Situation.FIGHT]},
}
"""The source of every kind of action: the single ones, and these two."""


def suggestions(table: Table, target: CreatureId | None = None) -> Iterator[Offer]:
    """Yields the advice. In a fight, the best single action comes first, then others worth a look, then auto-play."""
    offers = ranking.advice(table, target)
    if table.state.situation is Situation.FIGHT:
        first = next(offers)
        yield first
        looks = shortlist.worth_a_look(table, first, target)
        yield from looks
        # Auto-play takes no notice of the player's target.
        top = None if target else first
        if first.kind != "end":
            yield from (offer for offer in auto(table, top) if not offer.refusal)
        yield from (offer for offer in finish(table, top) if not offer.refusal)
        shown = {offer.id for offer in (first, *looks)}
        offers = (offer for offer in offers if offer.id not in shown)
    yield from offers
