"""A monster's own tricks: as its turn begins, when it is wounded, and when it falls."""

from collections.abc import Callable, Mapping
from itertools import takewhile

from greenhack_tui.events.combat import Displaced, MonsterAppeared, TrickPlayed
from greenhack_tui.events.harm import ConditionBegan, Risen, Slain
from greenhack_tui.events.magic import GroundShaped
from greenhack_tui.model.content.hooks import Effect, Trick
from greenhack_tui.model.creatures import Character, Condition, Monster, Standing
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import HANDS
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import Wounded
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import conviction, ground
from greenhack_tui.rules.conditions import FLEEING, PRONE, SEARED, afflict, hold_on, is_blind, is_helpless, let_go, lift
from greenhack_tui.rules.dungeon.time import roll_encounter
from greenhack_tui.rules.harm import culprit, heal, hurt
from greenhack_tui.rules.sight import in_line, survey
from greenhack_tui.rules.whereabouts import occupied, unoccupied
from greenhack_tui.table.checks import resists
from greenhack_tui.table.hooks import Moment, tricks
from greenhack_tui.table.table import Table

UNWOUND, FALLEN = "unwound", "fallen"
_WINDING_RANGE, _RECOIL_RANGE, _WAIL_RANGE = 2, 3, 3


def on_its_turn(table: Table, who: CreatureId, prey: Callable[[], list[Character]]) -> None:
    """Plays the tricks that begin a monster's turn. `prey` lists the party, the one it wants most first."""
    for _, trick in tricks(table.species(who), Moment.TURN_BEGINS):
        if trick.does is Effect.GAZE:
            _gaze(table, who, trick, prey())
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


def call_up(table: Table, who: CreatureId, kind: str, why: str = Effect.SPAWN) -> None:
    """Brings a new monster of that kind into the fight, beside `who`."""
    hp = table.roll(Dice(table.content.monsters[kind].hd, 6), "monster-hp", seen=False)
    _appear(table, table.monster(who), kind, hp, why)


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


def _run_down(table: Table, who: CreatureId, trick: Trick) -> None:
    """Stops it after every `times` Rounds, unless an ally with its wits is near enough to wind it."""
    if table.fight.round % (trick.times + 1):
        return
    near = (ally for ally in table.allies(who) if distance(ally.at, table.monster(who).at) <= _WINDING_RANGE)
    winder = next((each for each in near if not (table.species(each.id).mindless or is_helpless(table, each.id))), None)
    if winder:
        table.emit(TrickPlayed(winder.id, "winds", who))
    else:
        afflict(table, who, UNWOUND, 1)


def _urge(table: Table, who: CreatureId, trick: Trick) -> None:
    """Lays its condition on the biggest ally that lacks it."""
    lacking = [ally for ally in table.allies(who) if not ally.condition(trick.condition)]
    if lacking and not is_helpless(table, who):
        ally = max(lacking, key=lambda each: table.hit_dice(each.id))
        table.emit(TrickPlayed(who, trick.does, ally.id))
        afflict(table, ally.id, trick.condition, trick.turns, who)


def _seep(table: Table, who: CreatureId, trick: Trick) -> None:
    """Floods the bare floor that it stands on and beside."""
    at, layout = table.monster(who).at, table.level.layout
    near = (at, *layout.plan.neighbours[at])
    dry = [each for each in near if layout.plan.tiles[each] == Tile.FLOOR and each not in layout.door_at]
    if flooded := tuple(sorted(each for each in dry if each not in ground.burning(table))):
        table.emit(TrickPlayed(who, trick.does))
        table.emit(GroundShaped(flooded, Tile.WATER.value), seen=False)


def _tumble(table: Table, step: Wounded, trick: Trick) -> None:
    """Its first wound knocks it off the ceiling."""
    monster = table.monster(step.who)
    if monster.up and not monster.condition(FALLEN):
        afflict(table, step.who, FALLEN)
        afflict(table, step.who, PRONE)


def _recoil(table: Table, step: Wounded, trick: Trick) -> None:
    """A wound in melee sends it a few squares off, as far from the party as it can get."""
    who, monster = step.who, table.monster(step.who)
    if not (monster.up and step.by) or monster.condition(PRONE) or hold_on(table, who) or is_helpless(table, who):
        return
    layout, taken, heroes = table.level.layout, occupied(table), [each.at for each in table.standing]
    flood = layout.flood(monster.at, lambda at: 1 if at in layout.clear and at not in taken else None)
    near = [at for at, _ in takewhile(lambda each: each[1] <= _RECOIL_RANGE, flood) if at not in ground.burning(table)]
    to = max(near, key=lambda at: min((distance(at, hero) for hero in heroes), default=0), default=monster.at)
    if to != monster.at:
        table.emit(Displaced(who, to, "recoiled"))
        survey(table)


def _harden(table: Table, step: Wounded, trick: Trick) -> None:
    if not table.monster(step.who).condition(trick.condition):
        afflict(table, step.who, trick.condition, trick.turns)


def _release(table: Table, step: Wounded, trick: Trick) -> None:
    """Lets out what was inside it, unless the damage of its `tag` killed that too."""
    if not (trick.tag and step.deals == trick.tag):
        call_up(table, step.who, trick.monster, trick.does)


def _wail(table: Table, step: Wounded, trick: Trick) -> None:
    """Its death lays a condition on the characters near it. One that is subdued makes no sound."""
    monster = table.monster(step.who)
    if monster.standing is not Standing.DEAD:
        return
    table.emit(TrickPlayed(step.who, trick.does))
    for each in table.party:
        if each.up and distance(each.at, monster.at) <= _WAIL_RANGE and not resists(table, each.id, trick.save):
            afflict(table, each.id, trick.condition, trick.turns)


def _thorns(table: Table, step: Wounded, trick: Trick) -> None:
    if step.by and table.creature(step.by).up:
        table.emit(TrickPlayed(step.who, trick.does, step.by))
        if not resists(table, step.by, trick.save):
            hurt(table, step.by, _rolled(table, trick, "damage", step.who), culprit(table, step.who))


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
            hurt(table, each.id, _rolled(table, trick, "damage", step.who), culprit(table, step.who), deals=trick.tag)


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
    Effect.RUN_DOWN: _run_down,
    Effect.URGE: _urge,
    Effect.SEEP: _seep,
}
_WHEN_WOUNDED: Mapping[Effect, Callable[[Table, Wounded, Trick], None]] = {
    Effect.THORNS: _thorns,
    Effect.SPLIT: _split,
    Effect.BURST: _burst,
    Effect.RISE: _rise,
    Effect.LEADER: _leader,
    Effect.TUMBLE: _tumble,
    Effect.RECOIL: _recoil,
    Effect.HARDEN: _harden,
    Effect.RELEASE: _release,
    Effect.WAIL: _wail,
}
