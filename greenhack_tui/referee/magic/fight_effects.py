"""The effects of spells that use a fight's own rules: telegraphs, banes, fire, morale and each side's wounds."""

from collections.abc import Callable, Mapping

from greenhack_tui.events.combat import Displaced, TrickPlayed
from greenhack_tui.model.content.magic import Does
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import distance
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.referee.magic.creature_effects import Casting
from greenhack_tui.rules.combat import fire, ground, telegraphs
from greenhack_tui.rules.conditions import FLEEING, PRONE, afflict, alarm, lift, set_free
from greenhack_tui.rules.harm import FIRE, drain, heal, hurt
from greenhack_tui.rules.inventory import banes
from greenhack_tui.rules.magic.casting import area
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.table import Table

_GATHERING_RANGE = 4


def _wound(table: Table, casting: Casting, who: CreatureId, damage: int, deals: str = "magic") -> None:
    table.emit(TrickPlayed(who, "mishap"))
    hurt(table, who, damage, casting.spell.name, deals=deals)
    alarm(table, who)


def _interrupt(table: Table, casting: Casting, who: CreatureId) -> None:
    telegraphs.interrupt(table, who, "hindered")


def _bane(table: Table, casting: Casting, who: CreatureId) -> None:
    """Does what the ware that is its first bane would do. For fire, or with no such ware, it deals its own dice."""
    if table.is_character(who) or not (tags := table.species(who).banes):
        return
    bane = next((kind.bane for kind in table.content.wares.values() if kind.bane and kind.bane.tag == tags[0]), None)
    if not bane or bane.tag == FIRE:
        _wound(table, casting, who, casting.rolled(table, "damage"), tags[0])
        return
    telegraphs.interrupt(table, who, "bane")
    banes.strike(table, casting.cast.who, who, bane)


def _gather(table: Table, casting: Casting, who: CreatureId) -> None:
    """Frees the target, stands it up, and puts it on the nearest safe square to the caster."""
    set_free(table, who)
    lift(table, who, PRONE)
    if who == casting.cast.who:
        return
    layout, taken = table.level.layout, occupied(table)
    unsafe = {*telegraphs.marked(table), *ground.burning(table), *(trap.at for trap in table.level.traps)}
    for at, cost in layout.flood(table.creature(casting.cast.who).at, lambda at: 1 if at in layout.clear else None):
        if cost > _GATHERING_RANGE:
            return
        if taken.get(at, who) == who and at not in unsafe:
            table.emit(Displaced(who, at, "gathered"))
            survey(table)
            return


def _quarrel(table: Table, casting: Casting, who: CreatureId) -> None:
    at = table.creature(who).at
    if friend := min(table.allies(who), key=lambda each: distance(each.at, at), default=None):
        table.emit(TrickPlayed(who, "quarrel", friend.id))
        for striker, victim in ((who, friend.id), (friend.id, who)):
            _wound(table, casting, victim, table.roll(Dice(max(1, table.hit_dice(striker)), 6), "damage", striker))


def _siphon(table: Table, casting: Casting, who: CreatureId) -> None:
    before, caster = table.creature(who).hp, table.creature(casting.cast.who)
    _wound(table, casting, who, casting.rolled(table, "damage"), casting.working.deals)
    side = [each for each in (caster, *table.allies(caster.id)) if each.up and each.id != who]
    if worst := max(side, key=lambda each: each.max_hp - each.hp, default=None):
        heal(table, worst.id, before - max(0, table.creature(who).hp))


def _halve(table: Table, casting: Casting, who: CreatureId) -> None:
    _wound(table, casting, who, table.creature(who).hp // 2, deals="")


def is_disheartenable(table: Table, foe: Monster) -> bool:
    return foe.hp < foe.max_hp and not table.species(foe.id).mindless and not foe.condition(FLEEING)


def _dishearten(table: Table, casting: Casting, who: CreatureId) -> None:
    if not table.is_character(who) and is_disheartenable(table, table.monster(who)):
        afflict(table, who, FLEEING)


def _pool(table: Table, casting: Casting) -> None:
    """Moves HP a point at a time from the standing target who has most to the hurt one who has least."""
    side = [table.creature(who) for who in casting.targets if table.creature(who).up]
    hp = {each.id: each.hp for each in side}
    while wanting := [each.id for each in side if hp[each.id] < each.max_hp]:
        poorest, richest = min(wanting, key=hp.__getitem__), max(hp, key=hp.__getitem__)
        if hp[richest] - hp[poorest] < 2:
            break
        hp[richest] -= 1
        hp[poorest] += 1
    for each in side:
        if hp[each.id] < each.hp:
            drain(table, each.id, each.hp - hp[each.id])
        else:
            heal(table, each.id, hp[each.id] - each.hp)


def _kindle(table: Table, casting: Casting) -> None:
    if table.state.fight:
        squares = sorted(area(table, casting.cast, casting.spell))
        fire.kindle(table, [at for at in squares if ground.is_dry_floor(table, at)], "spell")


def _quench(table: Table, casting: Casting) -> None:
    if table.state.fight:
        ground.quench(table, sorted(area(table, casting.cast, casting.spell)))
    for who in casting.targets:
        lift(table, who, fire.BURNING)


ON_EACH: Mapping[Does, Callable[[Table, Casting, CreatureId], None]] = {
    Does.INTERRUPT: _interrupt,
    Does.BANE: _bane,
    Does.GATHER: _gather,
    Does.QUARREL: _quarrel,
    Does.SIPHON: _siphon,
    Does.HALVE: _halve,
    Does.DISHEARTEN: _dishearten,
}
ONCE: Mapping[Does, Callable[[Table, Casting], None]] = {Does.POOL: _pool, Does.KINDLE: _kindle, Does.QUENCH: _quench}
