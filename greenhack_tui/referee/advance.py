"""Runs whatever is waiting until the game needs the player again."""

from collections.abc import Callable, Mapping
from typing import Any

from greenhack_tui.events.encounters import MeetingEnded
from greenhack_tui.events.play import Answered, Asked
from greenhack_tui.model import steps
from greenhack_tui.model.terms import CreatureId, Outcome, Situation
from greenhack_tui.referee.boasts.judging import watch
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.combat import (
    aftermath,
    door_plans,
    fights,
    ground_turns,
    hireling_turns,
    monster_flight,
    monster_telegraphs,
    monster_turns,
    opening_throws,
)
from greenhack_tui.referee.dungeon import way_out
from greenhack_tui.referee.encounters import meetings, parley, patrols
from greenhack_tui.referee.ending import end_game
from greenhack_tui.referee.magic import spell_effects
from greenhack_tui.referee.masters.cues import take_note
from greenhack_tui.referee.scenes import cues, effects, playing
from greenhack_tui.rules.combat import (
    attacks,
    braziers,
    doorways,
    flight,
    mind_and_soul,
    monster_tricks,
    movement,
    questions,
    telegraphs,
    weapon_tricks,
)
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table


def _campaign_step(table: Table, step: steps.Step) -> None:
    from greenhack_tui.referee.campaign.step_rules import RULES

    RULES[type(step)](table, step)


def _surface(table: Table, step: steps.Surface) -> None:
    if table.state.campaign:
        _campaign_step(table, step)
    else:
        delve_days.reach_camp(table)


def _prize(table: Table, step: steps.Prize) -> Prompt:
    from greenhack_tui.referee.campaign import prizes

    return prizes.prize(table, step)


def _reckon(table: Table) -> None:
    if table.state.campaign:
        from greenhack_tui.referee.campaign import days

        days.reckon(table)
    else:
        delve_days.reckon(table)


_RULES: Mapping[type[steps.Step], Callable[[Table, Any], None]] = {
    steps.Walk: movement.walk,
    steps.TipBrazier: braziers.tip,
    steps.FoeShoves: ground_turns.shove,
    steps.FoeKicksLight: ground_turns.kick_light,
    steps.PaidBlow: attacks.pay_and_strike,
    steps.Blow: attacks.strike,
    steps.Hit: attacks.land,
    steps.Damage: attacks.deal,
    steps.Special: weapon_tricks.take_effect,
    steps.Revive: mind_and_soul.revive,
    steps.Wounded: monster_tricks.when_wounded,
    steps.Carry: flight.carry,
    steps.HirelingAttacks: hireling_turns.attack,
    steps.OpeningThrow: opening_throws.offer,
    steps.Spring: fights.spring,
    steps.SizeUp: parley.size_up_unasked,
    steps.Cast: casting.begin,
    steps.Countering: casting.offer_counter,
    steps.CastingRoll: casting.roll,
    steps.CastingCost: casting.pay,
    steps.TakeHold: spell_effects.take_hold,
    steps.RunWild: spell_effects.run_wild,
    steps.Expire: lambda table, step: spell_effects.expire(table),
    steps.Escape: flight.escape,
    steps.FoeAttacks: monster_turns.attack,
    steps.FoeCommits: monster_turns.commit,
    steps.FoeUnleashes: monster_telegraphs.unleash,
    steps.FoeWithdraws: monster_turns.withdraw,
    steps.ShutDoor: doorways.shut,
    steps.BatterDoor: doorways.batter,
    steps.GoToDoor: door_plans.go_to_door,
    steps.EndTurn: fights.end_turn,
    steps.Reaction: meetings.react,
    steps.Surface: _surface,
    steps.Boarded: _campaign_step,
    steps.NavalRoundPasses: _campaign_step,
    steps.Overrun: _campaign_step,
    steps.EnterStep: playing.enter,
    steps.OpenFight: effects.open_fight,
}
_PROMPTS: Mapping[type[steps.Step], Callable[[Table, Any], Prompt]] = {
    steps.ManeuverChoice: questions.maneuver_choice,
    steps.ManeuverOffer: questions.maneuver_offer,
    steps.StunChoice: questions.stun_choice,
    steps.StripChoice: questions.strip_choice,
    steps.BounceChoice: questions.bounce_choice,
    steps.LanguageChoice: meetings.language_choice,
    steps.CounterChoice: casting.counter_choice,
    steps.MishapChoice: casting.mishap_choice,
    steps.Chase: fights.chase,
    steps.OpeningThrowChoice: opening_throws.choice,
    steps.ChaseChoice: monster_flight.chase_choice,
    steps.Pursuit: aftermath.pursuit,
    steps.BarredWay: way_out.barred_way,
    steps.Hunters: way_out.hunters,
    steps.Captives: aftermath.captives,
    steps.Collectors: playing.prompt,
    steps.Prize: _prize,
    steps.SceneChoice: playing.prompt,
}
_PARTY_QUESTIONS = (
    steps.Chase,
    steps.ChaseChoice,
    steps.Pursuit,
    steps.BarredWay,
    steps.Hunters,
    steps.Captives,
    steps.Prize,
)


def advance(table: Table) -> None:
    while not table.state.ending and not table.state.waiting:
        telegraphs.review(table)
        watch(table)
        news = table.events[table.cued :]
        cues.watch(table)
        if news:
            take_note(table, (event for event, _ in news))
        if not table.stack:
            if not (_move_on(table) or cues.begin_next(table)):
                watch(table)
                return
        elif not isinstance(top := table.stack[-1], steps.Question):
            _RULES[type(top)](table, table.stack.pop())
        elif table.is_hero(top.who):
            table.emit(Asked(tuple(table.stack)), seen=False)
        else:
            answer(table, prompt(table).options[0])


def prompt(table: Table) -> Prompt:
    """The prompt for the question at the top of the stack."""
    return _PROMPTS[type(table.stack[-1])](table, table.stack[-1])


def hero_asked(table: Table) -> CreatureId | None:
    """Returns the hero whom the question at the top of the stack is about, or None if it is the whole party's.

    A scene is about the first hero who is cast in it, unless it is played at a feature.
    """
    question = table.stack[-1]
    if isinstance(question, steps.SceneChoice):
        heroes = {hero.id for hero in table.heroes}
        cast = () if question.playing.feature else question.playing.cast.values()
        return next((who for who in cast if who in heroes), None)
    return question.who if isinstance(question, steps.Question) and not isinstance(question, _PARTY_QUESTIONS) else None


def answer(table: Table, option: Option) -> None:
    table.stack.pop()
    table.emit(Answered(option.id))
    option.choose()


def _move_on(table: Table) -> bool:
    """With nothing waiting, whether the world has anything to do before the player's next action."""
    situation = table.state.situation
    if situation is Situation.FIGHT:
        return fights.run(table)
    if situation is Situation.CAMP:
        hirelings.pay_wages(table)
    if situation is Situation.MEETING and table.heroes:
        # Magic may have felled some of either side.
        aftermath.wake_the_fallen(table)
        if not table.foes:
            table.emit(MeetingEnded("none-left", meetings.band_met(table).id))
        return table.state.meeting is None
    if situation in (Situation.TOWN, Situation.WILDS, Situation.SIGHTING, Situation.NAVAL):
        from greenhack_tui.referee.campaign import world_turn

        return world_turn.off_the_map(table)
    if situation not in (Situation.EXPLORING, Situation.MEETING):
        return False
    if not table.heroes:
        end_game(table, Outcome.FALLEN)
        return True
    aftermath.wake_the_fallen(table)
    spell_effects.expire(table)
    if table.level.ground:
        from greenhack_tui.referee.campaign import world_turn

        return world_turn.in_the_open(table)
    _reckon(table)
    if table.state.ending or meetings.look_for_company(table) or patrols.walk(table) or way_out.at_the_exit(table):
        return True
    light.tend(table)
    return False
