"""Advice in a scene. It weighs only what the player is told, and never advises a choice that hides its outcome."""

from collections.abc import Iterator

from greenhack_tui.actions.advice.picking import legal
from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.scenes.offers import choice_offers
from greenhack_tui.model.content.scenes import PARTY, START, Effects, JobTurn, Upheaval
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.story import Playing
from greenhack_tui.referee.masters import prizes
from greenhack_tui.referee.scenes import playing
from greenhack_tui.referee.scenes.effects import bear_on_a_journey, foes_brought
from greenhack_tui.rules.campaign.arrears import arrears, collectors_sent, moored, seizable
from greenhack_tui.rules.dungeon import alarm
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

_SILVER, _HP, _A_HIT_DIE = 1 / 150, 0.08, 0.15
"""Each as a share of getting past an obstacle."""
_ALARM = 0.04
_A_DAY = 100
"""The silver that a day more to pay is worth."""
_MADE_BEFORE, _FAILED_BEFORE = 10, 0.3


def _worth_in_goods(table: Table, effects: Effects) -> float:
    items = table.content.items
    things = sum(0.3 + items[kind].price * _SILVER for kind in effects.give) - 0.2 * len(effects.take)
    if bear_on_a_journey(table, effects):
        from greenhack_tui.actions.advice import last_act
        from greenhack_tui.actions.scenes import travel, voyage

        things += (travel.silver_worth(table, effects) + voyage.silver_worth(table, effects)) * _SILVER
        things += last_act.worth_of_preparing(table, effects) * _SILVER
    things += (effects.postpone * _A_DAY - (moored(table) if effects.impound else 0)) * _SILVER
    return things + (effects.silver + effects.treasure - effects.debt) * _SILVER


def _worth_in_health(table: Table, effects: Effects) -> float:
    many = len(table.party) if effects.on == PARTY else 1
    wounds = max(each.max_hp - each.hp for each in table.party)
    hp = (min(wounds, effects.heal.mean) if effects.heal else 0) - (effects.hurt.mean if effects.hurt else 0)
    if effects.condition:
        hp += 3 if table.content.conditions[effects.condition].good else -3
    return many * hp * _HP


def _danger(table: Table, effects: Effects, at: Playing) -> float:
    content, hit_dice = table.content, 0.0
    for each in foes_brought(table, effects, at):
        kind = each.kind if each.kind in content.monsters else content.people[each.kind].monster
        hit_dice += content.monsters[kind].hd * (each.least + each.most) / 2
    if effects.collectors:
        hit_dice += sum(content.monsters[kind].hd for kind in collectors_sent(table))
    return _A_HIT_DIE * (hit_dice + 2 if effects.fight or effects.collectors else hit_dice / 2)


def _worth_of_seizure(table: Table, effects: Effects) -> float:
    """Arrears are best paid if there is the coin. Losing treasure, or all there is, is a little worse than not."""
    if not (effects.seize and seizable(table)):
        return 0
    return 0.5 if money.can_pay(table, arrears(table)) else -0.001


_UPHEAVALS = {
    Upheaval.BANE: 1.0,
    Upheaval.TRUCE: 0.5,
    Upheaval.FEUD: 1.0,
    Upheaval.PLUNDER: -0.5,
    Upheaval.OUTLAW: -1.0,
}


def _worth_in_the_dungeon(table: Table, effects: Effects) -> float:
    """Scores an upheaval, and the prize: more when the party is in no state to fight, less for what is left behind."""
    worth = _UPHEAVALS.get(effects.dungeon, 0.0) if effects.dungeon else 0.0
    if not (effects.prize and underground(table)):
        return worth
    forgone = sum(item.worth for item in prizes.rest_of_the_hoard(table)) / COPPER_A_SILVER
    battered = sum(not hero.up or hero.bloodied for hero in table.heroes)
    return worth + 1.5 + battered - forgone * _SILVER


def _worth_on_the_coast(effects: Effects) -> float:
    worths = ((effects.trait, 1), (effects.expose, 0.5), (effects.point_to, 0.2), (effects.plunder, -2))
    return sum(worth for happens, worth in worths if happens)


def _worth_to_a_job(table: Table, effects: Effects, at: Playing) -> float:
    """Scores failing a job as the loss of its pay and of the giver's goodwill."""
    if effects.job is not JobTurn.FAILED:
        return 0
    from greenhack_tui.referee.campaign import jobs

    job = jobs.of_scene(table, playing.scene_of(table, at))
    return -(job.silver * _SILVER + 0.2 + 0.2 * table.content.jobs[job.kind].regard) if job else 0


def _worth(table: Table, effects: Effects, at: Playing) -> float:
    if effects.end:
        return 5 if table.content.endings[effects.end].won else -5
    gains = sum(
        [effects.finish, bool(effects.open), effects.peace, bool(effects.join), effects.reveal or effects.survey]
    )
    goodwill = 0.2 * (sum(effects.standing.values()) + sum(effects.regard.values()))
    news = 0.4 if effects.go or effects.set or effects.count else 0
    bodily = _worth_in_health(table, effects) - _danger(table, effects, at)
    goodwill += _worth_to_a_job(table, effects, at)
    bodily -= _ALARM * alarm.shift(table, effects.alarm)
    goodwill += _worth_in_the_dungeon(table, effects) + _worth_on_the_coast(effects)
    return gains + goodwill + news + _worth_in_goods(table, effects) + _worth_of_seizure(table, effects) + bodily


def _merit(table: Table, at: Playing, offer: Offer) -> float:
    """Scores a choice: what it may bring, less what it costs in time, noise, gear and blood. Leaving scores nothing."""
    if offer.number is None:
        return 0
    choice, chance = playing.choice_at(table, at, offer.number), offer.likelihood
    harm = (choice.hurts.mean if choice.hurts else 0) + (3 if choice.condition else 0)
    risk = harm * (1 - chance if offer.chance else 1)
    if at.kind and table.content.features[at.kind].sleeper:
        risk += 12 * (1 - chance)
    done = 1 if choice.everyone else chance
    gain = done * _worth(table, choice.then, at) + (1 - done) * _worth(table, choice.otherwise, at)
    if table.state.campaign:
        from greenhack_tui.actions.advice import last_act, purchases

        gain += (last_act.worth_of_trying(table, choice, done) + purchases.return_on(table, choice)) * _SILVER
    cost = (
        _HP * (offer.cost.turns + offer.cost.hours + choice.noisy + choice.spends + 2 * choice.douses + risk)
        + choice.silver * _SILVER
    )
    if at.feature and at.step == START and not choice.once and choice.otherwise == Effects():
        # It can be tried until it works, and is paid for each time.
        return float((gain - cost) / done)
    return float(gain - cost)


def merit_now(table: Table, at: Playing, offer: Offer) -> float:
    """Returns a choice's merit, less for each time that it has been made, so that the advice does not go round."""
    if offer.number is None or offer.leaves:
        return 0
    story, key = table.state.story, playing.choice_key(at, offer.number)
    choice = playing.scene_of(table, at).step(at.step).choices[offer.number]
    comes_back = bool((at.feature and (at.scene or key in story.successes)) or choice.then.go or choice.otherwise.go)
    each_time = _MADE_BEFORE if key in story.successes else _FAILED_BEFORE
    return _merit(table, at, offer) - (each_time * story.tries.get(key, 0) if comes_back else 0)


def advice(table: Table, at: Playing) -> Iterator[Offer]:
    """Yields the best choice, and then the others as they were written."""
    offers = [offer for offer in legal(table, "answer") if not offer.hidden]
    best = max(offers, key=lambda offer: merit_now(table, at, offer))
    yield best
    yield from (offer for offer in offers if offer is not best)


def worth_beginning(table: Table) -> Iterator[Offer]:
    """Yields the offers to begin a scene that is new, or that has a choice worth making."""
    for offer in legal(table, "scene"):
        feature = next(each for each in table.level.features if each.id == offer.target)
        at = playing.at_feature(table, feature)
        assert at
        open_to_them = (each for each in choice_offers(table, at) if not each.refusal and not each.hidden)
        if at.key not in table.state.story.begun or any(merit_now(table, at, each) > 0 for each in open_to_them):
            yield offer
