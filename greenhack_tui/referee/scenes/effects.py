"""Carries out the effects of a choice or a step."""

from greenhack_tui.events.encounters import BandLeft, MeetingEnded, MoodSet
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.scenes import (
    DebtChanged,
    FlagSet,
    ItemLaid,
    RegardChanged,
    SceneScheduled,
    SilverChanged,
    WaySet,
)
from greenhack_tui.model.content.scenes import PARTY, Effects, Handover
from greenhack_tui.model.foes import Foes, read_foes
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Feature, Tile
from greenhack_tui.model.steps import EnterStep, OpenFight, SceneChoice, Surface
from greenhack_tui.model.story import Due, Fate, Playing
from greenhack_tui.model.terms import DAY_SECONDS, TURN_SECONDS, CreatureId, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee import ending
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.combat import aftermath, fights
from greenhack_tui.referee.encounters import factions
from greenhack_tui.referee.masters import prizes, upheavals
from greenhack_tui.referee.scenes import locks, people, thread_effects
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.conditions import afflict, afflict_until, lift
from greenhack_tui.rules.dungeon import alarm, features, secrets
from greenhack_tui.rules.harm import heal
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.rules.scenes import choices, needs, townsfolk
from greenhack_tui.rules.whereabouts import on_map, underground
from greenhack_tui.table.table import Table

_GIVEN = "given"
_FEW_SLOTS = 2


def feature_of(table: Table, playing: Playing) -> Feature | None:
    """Returns the feature that a scene is at, unless it is gone."""
    here = table.level.features if on_map(table) and playing.site == table.state.site.id else ()
    return next((each for each in here if each.id == playing.feature), None)


def _change_flags_and_regard(table: Table, effects: Effects, playing: Playing) -> None:
    counts = {flag: max(1, needs.flag_count(table, flag)) for flag in effects.set} | dict.fromkeys(effects.clear, 0)
    counts |= {flag: counts.get(flag, needs.flag_count(table, flag)) + more for flag, more in effects.count.items()}
    for flag, count in counts.items():
        table.emit(FlagSet(needs.flag_key(table, flag), count), seen=False)
    for faction, amount in effects.standing.items():
        factions.shift(table, faction, amount)
    for person, amount in townsfolk.regard_moved(table, effects.regard, playing.cast):
        table.emit(
            RegardChanged(person, table.content.people[person].name, amount, "better" if amount > 0 else "worse")
        )


def _hand_out(table: Table, item: Item) -> None:
    if on_map(table):
        if not hands_and_pack.gain(table, item, _GIVEN):
            table.emit(ItemLaid(item, table.leader.at))
    elif table.state.campaign:
        stores.gain(table, item, _GIVEN)
    elif not hands_and_pack.gain(table, item, _GIVEN) and table.state.place in table.state.levels:
        table.emit(ItemLaid(item, table.level.plan.landmarks[Tile.STAIRS_UP], "stairs"))


def _trade_things(table: Table, effects: Effects) -> None:
    for name in effects.take:
        if carried := needs.to_hand_over(table, name):
            table.emit(ItemUsedUp(*carried, "handed-over"))
    for kind in effects.give:
        _hand_out(table, hands_and_pack.make(table, kind, value=table.content.value_of(kind)))
    if effects.treasure:
        treasures = table.content.treasures
        small = [key for key, each in treasures.items() if each.price and each.size <= _FEW_SLOTS]
        plain = [key for key in small if not (treasures[key].curse or treasures[key].unwieldy)]
        _hand_out(table, hands_and_pack.make(table, table.pick(plain, "treasure"), value=effects.treasure))


def _trade_money(table: Table, effects: Effects) -> None:
    if effects.silver > 0:
        table.emit(SilverChanged(effects.silver, "gained"))
        if on_map(table):
            money.receive(table, effects.silver)
        else:
            money.trade(table, effects.silver * COPPER_A_SILVER)
    elif lost := min(-effects.silver, money.funds_in_silver(table)):
        table.emit(SilverChanged(lost, "lost"))
        money.hand_over(table, lost * COPPER_A_SILVER)
    if table.content.has_debt and (change := max(effects.debt, -table.state.debt.owed)):
        table.emit(DebtChanged(abs(change), "more" if change > 0 else "less"))
    if effects.seize:
        from greenhack_tui.referee.campaign import collectors

        collectors.seize(table)
    if table.state.campaign:
        from greenhack_tui.referee.campaign import terms

        terms.change(table, effects)


def _heal_and_harm(table: Table, effects: Effects, who: CreatureId, cause: str) -> None:
    if effects.heal:
        heal(table, who, table.roll(effects.heal, "recovery", who))
    for kind in effects.cure:
        lift(table, who, kind)
    if effects.condition and effects.for_days:
        afflict_until(table, who, effects.condition, table.state.clock + effects.for_days * DAY_SECONDS)
    elif effects.condition:
        afflict(table, who, effects.condition)
    if effects.trait:
        thread_effects.give_trait(table, effects.trait, who)
    if effects.hurt:
        choices.wound(table, who, effects.hurt, cause)


def _change_the_level(table: Table, effects: Effects, playing: Playing, who: CreatureId) -> None:
    for kind in (*effects.open, *effects.shut):
        table.emit(WaySet(kind, kind in effects.open), seen=False)
    if underground(table):
        locks.set_ways(table)
        alarm.change(table, effects.alarm, "scene")
        if effects.reveal:
            secrets.reveal_level(table, who if who in table.state.order else table.leader.id)
        if effects.survey:
            secrets.reveal_near(table, table.leader.id)
        if effects.dungeon:
            upheavals.UPHEAVALS[effects.dungeon](table)
    if effects.finish and (feature := feature_of(table, playing)):
        features.clear(table, feature, who)


def _hand_over_the_prize(table: Table, how: Handover) -> None:
    if how is Handover.STOLEN:
        prizes.steal(table)
    else:
        prizes.give(table)
        _make_peace(table)


def _move_people(table: Table, effects: Effects, playing: Playing) -> None:
    if effects.join:
        people.join(table, playing.cast.get(effects.join, effects.join))
    for person in effects.gone:
        people.send_away(table, playing.cast.get(person, person))
    if (effects.join or effects.gone) and on_map(table):
        people.remove_the_gone(table)
        if not table.foes:
            _make_peace(table)


def _make_peace(table: Table) -> None:
    table.stack[:] = [step for step in table.stack if not isinstance(step, OpenFight)]
    if not (engaged := table.state.fight or table.state.meeting):
        return
    for each in [each for each in table.foes if each.person]:
        people.meet_fate(table, each.person, Fate.GONE)
    table.emit(BandLeft(engaged.band, satisfied=True), seen=False)
    if table.state.fight:
        aftermath.regroup(table, "peace")
    else:
        table.emit(MeetingEnded("peace", engaged.band))


def collectors_can_come(table: Table) -> bool:
    return not on_map(table) and people.can_come(table)


def foes_brought(table: Table, effects: Effects, playing: Playing) -> list[Foes]:
    """Lists the monsters and people that the effects would bring on. The slain, and those at hand, do not come."""
    if not people.can_come(table):
        return []
    names = list(effects.band)
    if effects.fight and not names and not table.foes and (person := _spoken_to(table, playing)):
        names = [person, *table.content.people[person].guards]
    brought = [read_foes(playing.cast.get(name, name), table.content) for name in names]
    here, fates = {each.person for each in table.foes}, table.state.story.fates
    return [each for each in brought if each.kind not in here and fates.get(each.kind) is not Fate.SLAIN]


def _spoken_to(table: Table, playing: Playing) -> str:
    """Returns the person whom a scene's feature stands for, if they are still there."""
    feature = feature_of(table, playing)
    return table.content.features[feature.kind].person if feature else ""


def _face_a_band(table: Table, effects: Effects, playing: Playing) -> None:
    kinds = []
    for each in foes_brought(table, effects, playing):
        count = each.count if isinstance(each.count, int) else table.roll(each.count, "band", seen=False)
        kinds += [each.kind for _ in range(count)]
    if kinds:
        people.bring(table, kinds, Mood.HOSTILE if effects.fight else effects.mood)
    if effects.mood and (meeting := table.state.meeting) and table.level.bands[meeting.band].mood != effects.mood:
        table.emit(MoodSet(meeting.band, effects.mood, shifted=True))
    if effects.collectors and collectors_can_come(table):
        from greenhack_tui.referee.campaign import collectors

        collectors.attack(table)


def open_fight(table: Table, step: OpenFight) -> None:
    if table.state.meeting and not table.state.fight and table.foes and table.heroes:
        fights.open_fight(table)


def _schedule(table: Table, effects: Effects, playing: Playing) -> None:
    """Makes a scene due, unless it is due already."""
    if effects.later and all(each.scene != effects.later for each in table.state.story.due):
        wait = effects.after_turns * TURN_SECONDS + effects.after_days * DAY_SECONDS
        table.emit(SceneScheduled(Due(effects.later, table.state.clock + wait, playing.cast)), seen=False)


def _affected(table: Table, effects: Effects, playing: Playing, who: CreatureId) -> list[CreatureId]:
    if effects.on in playing.cast:
        return [each.id for each in choices.players_of(table, effects.on, playing.cast)]
    return [each.id for each in table.party if each.up and (effects.on == PARTY or each.id == who)]


def _go_on(table: Table, effects: Effects, playing: Playing, who: CreatureId, *, asks: bool) -> None:
    """Pushes what is left of the scene. A fight that it starts waits until the scene is over."""
    if effects.fight:
        table.push(OpenFight())
    if effects.go:
        table.push(EnterStep(evolve(playing, step=effects.go, chooser=who)))
    elif asks:
        table.push(SceneChoice(table.heroes[0].id, playing))
    if (effects.go or asks) and on_map(table) and not table.state.fight:
        aftermath.wake_the_fallen(table)


def bear_on_a_journey(table: Table, effects: Effects) -> bool:
    """Whether any of the effects could be those of `travel` or `voyage`. Outside a campaign, only a share is."""
    return bool(table.state.campaign or effects.share)


def _change_the_journey(table: Table, effects: Effects) -> bool:
    """Carries out the effects on a journey and a ship, and returns whether the game goes on to the rest."""
    if not bear_on_a_journey(table, effects):
        return bool(table.heroes) and not table.state.ending
    from greenhack_tui.referee.scenes import travel, voyage

    if table.heroes:
        travel.apply(table, effects)
    if table.state.ending or not table.heroes:
        return False
    voyage.apply(table, effects)
    return True


def apply(table: Table, effects: Effects, playing: Playing, who: CreatureId, cause: str, *, asks: bool = False) -> None:
    """Carries the effects out, and with `asks`, then puts the step's choices to the player.

    `who` made the choice, and `cause` is what an epitaph would blame.
    """
    if table.state.ending or not table.heroes:
        return
    _change_flags_and_regard(table, effects, playing)
    _trade_things(table, effects)
    _trade_money(table, effects)
    for each in _affected(table, effects, playing, who):
        _heal_and_harm(table, effects, each, cause)
    if not _change_the_journey(table, effects):
        return
    _change_the_level(table, effects, playing, who)
    if effects.prize and underground(table):
        _hand_over_the_prize(table, effects.prize)
    _move_people(table, effects, playing)
    thread_effects.apply(table, effects, playing)
    _schedule(table, effects, playing)
    if effects.peace:
        _make_peace(table)
    if effects.job and playing.scene:
        from greenhack_tui.referee.campaign import jobs

        jobs.turn(table, table.content.scenes[playing.scene], effects.job)
    _go_on(table, effects, playing, who, asks=asks)
    _face_a_band(table, effects, playing)
    if effects.surface and underground(table) and not table.foes:
        table.push(Surface())
    if effects.end:
        ending.reach(table, effects.end)
    elif effects.debt < 0 and table.content.has_debt and not (table.state.debt.owed or table.state.campaign):
        delve_days.pay_off(table)
