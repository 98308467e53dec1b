"""Carries out the effects of a choice or a step."""

from greenhack_tui.events.combat import TrickPlayed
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
from greenhack_tui.model.content.scenes import PARTY, Effects
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.needs import TAG, Need
from greenhack_tui.model.places import Feature
from greenhack_tui.model.steps import EnterStep, OpenFight
from greenhack_tui.model.story import Due, Fate, Playing
from greenhack_tui.model.terms import DAY_SECONDS, TURN_SECONDS, CreatureId, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee import ending
from greenhack_tui.referee.combat import aftermath, fights
from greenhack_tui.referee.encounters import factions
from greenhack_tui.referee.scenes import people, ways
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.conditions import afflict, lift
from greenhack_tui.rules.dungeon import features, secrets
from greenhack_tui.rules.harm import heal, hurt
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.rules.scenes import needs
from greenhack_tui.rules.whereabouts import on_map, underground
from greenhack_tui.table.table import Table

_GIVEN = "given"
_FEW_SLOTS = 2


def feature_of(table: Table, playing: Playing) -> Feature | None:
    """Returns the feature that a scene is at, unless it is gone."""
    return next((each for each in table.level.features if each.id == playing.feature), None) if on_map(table) else None


def _remember(table: Table, effects: Effects, playing: Playing) -> None:
    counts = {flag: max(1, needs.flag_count(table, flag)) for flag in effects.set} | dict.fromkeys(effects.clear, 0)
    counts |= {flag: needs.flag_count(table, flag) + more for flag, more in effects.count.items()}
    for flag, count in counts.items():
        table.emit(FlagSet(needs.flag_key(table, flag), count), seen=False)
    for faction, amount in effects.standing.items():
        for _ in range(abs(amount)):
            factions.shift(table, faction, 1 if amount > 0 else -1)
    for who, amount in effects.regard.items():
        person = playing.cast.get(who, who)
        table.emit(
            RegardChanged(person, table.content.people[person].name, amount, "better" if amount > 0 else "worse")
        )


def _hand_out(table: Table, item: Item) -> None:
    if on_map(table):
        if not hands_and_pack.gain(table, item, _GIVEN):
            table.emit(ItemLaid(item, table.leader.at))
    elif table.state.campaign:
        stores.gain(table, item, _GIVEN)
    else:
        hands_and_pack.gain(table, item, _GIVEN)


def _trade_things(table: Table, effects: Effects) -> None:
    treasures = table.content.treasures
    for name in effects.take:
        for who, item in needs.carried(table, Need(needs.ITEM if name in table.content.items else TAG, name))[:1]:
            table.emit(ItemUsedUp(who, item, "handed-over"))
    for kind in effects.give:
        _hand_out(table, hands_and_pack.make(table, kind, value=treasures[kind].price if kind in treasures else 0))
    if effects.treasure:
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
    elif lost := min(-effects.silver, money.funds(table) // COPPER_A_SILVER):
        table.emit(SilverChanged(lost, "lost"))
        money.hand_over(table, lost * COPPER_A_SILVER)
    if change := max(effects.debt, -table.state.debt.owed):
        table.emit(DebtChanged(abs(change), "more" if change > 0 else "less"))


def _touch(table: Table, effects: Effects, who: CreatureId, cause: str) -> None:
    if effects.heal:
        heal(table, who, table.roll(effects.heal, "recovery", who))
    for kind in effects.cure:
        lift(table, who, kind)
    if effects.condition:
        afflict(table, who, effects.condition)
    if effects.hurt:
        table.emit(TrickPlayed(who, "mishap"))
        hurt(table, who, table.roll(effects.hurt, "damage"), cause)


def _change_the_level(table: Table, effects: Effects, playing: Playing, who: CreatureId) -> None:
    for kind in (*effects.open, *effects.shut):
        table.emit(WaySet(kind, kind in effects.open), seen=False)
    if underground(table):
        ways.set_ways(table)
        if effects.reveal:
            secrets.reveal_level(table, who)
    if effects.finish and (feature := feature_of(table, playing)):
        features.clear(table, feature, who)


def _move_people(table: Table, effects: Effects, playing: Playing) -> None:
    if effects.join:
        people.join(table, playing.cast.get(effects.join, effects.join))
    for person in effects.gone:
        people.meet_fate(table, playing.cast.get(person, person), Fate.GONE)
    if (effects.join or effects.gone) and on_map(table):
        people.remove_the_gone(table)


def _make_peace(table: Table) -> None:
    if not (engaged := table.state.fight or table.state.meeting):
        return
    for each in (each for each in table.foes if each.person):
        people.meet_fate(table, each.person, Fate.GONE)
    table.emit(BandLeft(engaged.band, satisfied=True), seen=False)
    if table.state.fight:
        aftermath.regroup(table, "peace")
    else:
        table.emit(MeetingEnded("peace", engaged.band))


def foes_brought(table: Table, effects: Effects, playing: Playing) -> list[str]:
    """Lists the monsters and people that the effects would bring on."""
    kinds = [playing.cast.get(kind, kind) for kind in effects.band]
    person = table.content.features[playing.kind].person if playing.kind else ""
    if effects.fight and person and not kinds:
        return [person, *table.content.people[person].guards]
    return kinds


def _face_a_band(table: Table, effects: Effects, playing: Playing) -> None:
    if effects.peace:
        _make_peace(table)
    if effects.fight:
        table.push(OpenFight())
    if kinds := foes_brought(table, effects, playing):
        people.bring(table, kinds, Mood.HOSTILE if effects.fight else effects.mood)
    elif effects.mood and (meeting := table.state.meeting):
        table.emit(MoodSet(meeting.band, effects.mood, shifted=True))


def open_fight(table: Table, step: OpenFight) -> None:
    if table.state.meeting and not table.state.fight and table.foes:
        fights.open_fight(table)


def apply(table: Table, effects: Effects, playing: Playing, who: CreatureId, cause: str) -> None:
    """Carries the effects out. `who` made the choice, and `cause` is what an epitaph would blame."""
    if not table.heroes:
        return
    _remember(table, effects, playing)
    _trade_things(table, effects)
    _trade_money(table, effects)
    touched = playing.cast.get(effects.on, who)
    for each in [each.id for each in table.party if each.up and (effects.on == PARTY or each.id == touched)]:
        _touch(table, effects, each, cause)
    if not table.heroes:
        return
    _change_the_level(table, effects, playing, who)
    _move_people(table, effects, playing)
    if effects.later:
        wait = effects.after_turns * TURN_SECONDS + effects.after_days * DAY_SECONDS
        table.emit(SceneScheduled(Due(effects.later, table.state.clock + wait, playing.cast)), seen=False)
    if effects.go:
        table.push(EnterStep(evolve(playing, step=effects.go)))
    _face_a_band(table, effects, playing)
    if effects.end:
        ending.reach(table, effects.end)
