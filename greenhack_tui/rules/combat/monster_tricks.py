"""A monster's own tricks: as its turn begins, when it is wounded, and when it falls."""

from collections.abc import Callable, Mapping

from greenhack_tui.events.combat import MonsterAppeared, TrickPlayed
from greenhack_tui.events.harm import ConditionBegan, Risen, Slain
from greenhack_tui.model.content.hooks import Effect, Trick
from greenhack_tui.model.creatures import Character, Condition, Monster, Standing
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import HANDS
from greenhack_tui.model.steps import Wounded
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import conviction
from greenhack_tui.rules.conditions import FLEEING, SEARED, afflict, is_blind, let_go, lift
from greenhack_tui.rules.dungeon.time import roll_encounter
from greenhack_tui.rules.harm import heal, hurt
from greenhack_tui.rules.sight import in_line
from greenhack_tui.rules.whereabouts import unoccupied
from greenhack_tui.table.checks import resists
from greenhack_tui.table.hooks import Moment, tricks
from greenhack_tui.table.table import Table


def on_its_turn(table: Table, who: CreatureId, prey: list[Character]) -> None:
    """Plays the tricks that begin a monster's turn. `prey` is the party, the one it wants most first."""
    for _, trick in tricks(table.species(who), Moment.TURN_BEGINS):
        if trick.does is Effect.GAZE:
            _gaze(table, who, trick, prey)
        else:
            _ON_ITS_TURN[trick.does](table, who, trick)


def when_wounded(table: Table, step: Wounded) -> None:
    monster, species = table.monster(step.who), table.species(step.who)
    moments = [Moment.WOUNDED] if monster.up else [Moment.WOUNDED, Moment.FALLS]
    for moment in moments:
        for _, trick in tricks(species, moment):
            _WHEN_WOUNDED[trick.does](table, step, trick)


def _rolled(table: Table, trick: Trick, why: str, who: CreatureId) -> int:
    assert trick.dice
    return table.roll(trick.dice, why, who)


def _regenerate(table: Table, who: CreatureId, trick: Trick) -> None:
    monster = table.monster(who)
    if monster.hp < monster.max_hp:
        table.emit(TrickPlayed(who, "seared" if monster.condition(SEARED) else trick.does))
        if not monster.condition(SEARED):
            heal(table, who, _rolled(table, trick, "recovery", who))
    lift(table, who, SEARED)


def _gaze(table: Table, who: CreatureId, trick: Trick, prey: list[Character]) -> None:
    victim = next((each for each in prey if in_line(table, who, each.id) and not each.condition(trick.condition)), None)
    if not victim or is_blind(table, who):
        return
    # A thing too big to hold is too big to need holding.
    shown = [item for each in prey for item in each.pack if item in each.pack.hands or item.size > HANDS]
    turned = any(trick.tag in table.kind(item).tags and item.sound for item in shown)
    table.emit(TrickPlayed(who, "gaze-turned" if turned else trick.does, victim.id))
    if turned:
        # The turn that it is just beginning is the first that it suffers.
        table.emit(ConditionBegan(who, Condition(trick.condition, trick.turns, who)))
    elif not resists(table, victim.id, trick.save):
        afflict(table, victim.id, trick.condition, trick.turns, who)


def _shriek(table: Table, who: CreatureId, trick: Trick) -> None:
    table.emit(TrickPlayed(who, trick.does))
    roll_encounter(table)


def _appear(table: Table, source: Monster, kind: str, hp: int, why: str) -> None:
    at = next(unoccupied(table, source.at), None)
    if at in table.level.layout.clear and at:
        number = 1 + max(
            (each.number or 1 for each in table.level.members(source.band) if each.kind == kind), default=0
        )
        who, name = f"{kind}-{source.id}-{source.tricks_used + 1}", table.content.monsters[kind].name
        newcomer = Monster(
            id=who, name=name, hp=hp, max_hp=hp, at=at, kind=kind, band=source.band, number=number, maker=source.id
        )
        table.emit(MonsterAppeared(source.id, newcomer, why))


def _spawn(table: Table, who: CreatureId, trick: Trick) -> None:
    if table.monster(who).tricks_used < trick.times:
        call_up(table, who, trick.monster)


def call_up(table: Table, who: CreatureId, kind: str) -> None:
    hp = table.roll(Dice(table.content.monsters[kind].hd, 6), "monster-hp", seen=False)
    _appear(table, table.monster(who), kind, hp, Effect.SPAWN)


def _tend(table: Table, who: CreatureId, trick: Trick) -> None:
    worst = max(table.allies(who), key=lambda ally: ally.max_hp - ally.hp, default=None)
    if worst and worst.hp < worst.max_hp:
        table.emit(TrickPlayed(who, trick.does, worst.id))
        heal(table, worst.id, _rolled(table, trick, "recovery", who))


def will_be_rallied(table: Table, who: CreatureId) -> bool:
    return any(
        trick.does is Effect.RALLY and not ally.condition(FLEEING)
        for ally in table.allies(who)
        for trick in table.species(ally.id).tricks
    )


def _rally(table: Table, who: CreatureId, trick: Trick) -> None:
    if not table.monster(who).condition(FLEEING):
        for ally in table.allies(who):
            if ally.condition(FLEEING):
                table.emit(TrickPlayed(who, trick.does, ally.id))
                lift(table, ally.id, FLEEING)


def _thorns(table: Table, step: Wounded, trick: Trick) -> None:
    if step.by and table.creature(step.by).up:
        table.emit(TrickPlayed(step.who, trick.does, step.by))
        if not resists(table, step.by, trick.save):
            hurt(table, step.by, _rolled(table, trick, "damage", step.who), table.species(step.who).one)


def _split(table: Table, step: Wounded, trick: Trick) -> None:
    monster = table.monster(step.who)
    if monster.up and step.deals == trick.tag and monster.hp > 1:
        _appear(table, monster, monster.kind, monster.hp // 2, trick.does)


def _burst(table: Table, step: Wounded, trick: Trick) -> None:
    monster = table.monster(step.who)
    table.emit(TrickPlayed(step.who, trick.does))
    for each in (*table.party, *table.foes):
        if (
            table.creature(each.id).up
            and distance(each.at, monster.at) <= 1
            and not resists(table, each.id, trick.save)
        ):
            hurt(
                table, each.id, _rolled(table, trick, "damage", step.who), table.species(step.who).one, deals=trick.tag
            )


def _rise(table: Table, step: Wounded, trick: Trick) -> None:
    monster = table.monster(step.who)
    if monster.standing is Standing.DEAD and not monster.tricks_used and step.deals != trick.tag:
        table.emit(Risen(step.who, -(-monster.max_hp // 2)))


def _leader(table: Table, step: Wounded, trick: Trick) -> None:
    """Plays out the fall of a leader. Its followers think again, and whatever it called up goes with it."""
    if table.foes:
        table.emit(TrickPlayed(step.who, trick.does))
    for follower in table.foes:
        if follower.maker == step.who:
            let_go(table, follower.id)
            table.emit(Slain(follower.id))
        elif not table.species(follower.id).mindless and not follower.condition(FLEEING):
            conviction.test_conviction(table, follower.id)


_ON_ITS_TURN: Mapping[Effect, Callable[[Table, CreatureId, Trick], None]] = {
    Effect.REGENERATE: _regenerate,
    Effect.SHRIEK: _shriek,
    Effect.SPAWN: _spawn,
    Effect.TEND: _tend,
    Effect.RALLY: _rally,
}
_WHEN_WOUNDED: Mapping[Effect, Callable[[Table, Wounded, Trick], None]] = {
    Effect.THORNS: _thorns,
    Effect.SPLIT: _split,
    Effect.BURST: _burst,
    Effect.RISE: _rise,
    Effect.LEADER: _leader,
}
