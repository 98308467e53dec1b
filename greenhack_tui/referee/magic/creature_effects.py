"""The effects of spells, brews and mishaps on creatures. Their effects on the world are in `world_effects`."""

from collections.abc import Callable, Mapping

from greenhack_tui.events.combat import Displaced, TrickPlayed
from greenhack_tui.events.harm import ConditionBegan
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.magic import StrengthRestored
from greenhack_tui.model.content.magic import Does, Spell, Working
from greenhack_tui.model.creatures import Condition, Standing
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.steps import Cast
from greenhack_tui.model.terms import ROUND_SECONDS, Attribute, CreatureId, Maneuver
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.rules.combat import hazards, maneuvers, movement
from greenhack_tui.rules.conditions import FLEEING, PRONE, afflict, alarm, let_go, lift
from greenhack_tui.rules.harm import bring_round, heal, hurt
from greenhack_tui.rules.inventory import gear, hands_and_pack, supplies
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.checks import DEFAULT_DC, passes, resists, test
from greenhack_tui.table.table import Table


class Casting(Value):
    """One effect of a spell that has taken hold, with its caster and targets."""

    cast: Cast
    spell: Spell
    working: Working
    targets: tuple[CreatureId, ...]
    is_mishap: bool = False

    def ends(self, table: Table) -> int:
        """When the effect ends, on the game's clock."""
        level = table.hit_dice(self.cast.who)
        if self.working.rounds:
            return table.state.clock + (table.roll(self.working.rounds, "duration") + 1) * ROUND_SECONDS
        return table.state.clock + ((level + 1) * ROUND_SECONDS if self.is_mishap else level * self.spell.minutes * 60)

    def rolled(self, table: Table, why: str) -> int:
        return table.roll(self.working.dice, why, self.cast.who) if self.working.dice else self.working.amount


def _harm(table: Table, casting: Casting, who: CreatureId) -> None:
    saved = resists(table, who, casting.working.save)
    table.emit(TrickPlayed(who, "half-hurt" if saved else "mishap"))
    damage = casting.rolled(table, "damage")
    hurt(table, who, -(-damage // 2) if saved else damage, casting.spell.name, deals=casting.working.deals)
    alarm(table, who)


def _heal(table: Table, casting: Casting, who: CreatureId) -> None:
    if table.creature(who).standing is Standing.DOWN and table.is_character(who):
        bring_round(table, who)
    heal(table, who, casting.rolled(table, "recovery"))


def _afflict(table: Table, casting: Casting, who: CreatureId) -> None:
    working = casting.working
    kind = table.content.conditions[working.condition]
    if working.turns or kind.held or kind.lasting or working.condition == PRONE:
        afflict(table, who, working.condition, working.turns, casting.cast.who)
    else:
        table.emit(ConditionBegan(who, Condition(working.condition, None, casting.cast.who, True, casting.ends(table))))
    survey(table)


def _cure(table: Table, casting: Casting, who: CreatureId) -> None:
    let_go(table, who)
    for each in table.creature(who).conditions:
        if not table.content.conditions[each.kind].good:
            lift(table, who, each.kind)
    if table.is_character(who) and table.character(who).strength_lost:
        table.emit(StrengthRestored(who))


def _push(table: Table, casting: Casting, who: CreatureId) -> None:
    if table.state.fight and who != casting.cast.who:
        hazards.throw_back(table, casting.cast.who, who, casting.working.amount)


def _swap(table: Table, casting: Casting, who: CreatureId) -> None:
    """Swaps the caster's place with the target's. A mishap picks the other at random."""
    caster = casting.cast.who
    if who == caster and (foes := table.enemies(caster)):
        who = table.pick([each.id for each in foes], "swap")
    if table.state.fight and who != caster:
        here, there = table.creature(caster).at, table.creature(who).at
        for each, to in ((caster, there), (who, here)):
            let_go(table, each)
            table.emit(Displaced(each, to, "swapped"))
        survey(table)
        for each in (caster, who):
            movement.tread(table, each)


def _rout(table: Table, casting: Casting, who: CreatureId) -> None:
    if not table.is_character(who):
        afflict(table, who, FLEEING)


def _disarm(table: Table, casting: Casting, who: CreatureId) -> None:
    if maneuvers.would_work(table, casting.cast.who, who, Maneuver.DISARM):
        maneuvers.perform(table, casting.cast.who, who, Maneuver.DISARM)


def _spoil(table: Table, casting: Casting, who: CreatureId) -> None:
    for owner, ration in supplies.stock(table, supplies.FOOD):
        if owner == who:
            table.emit(ItemUsedUp(who, ration, "spoiled"))


def _animate(table: Table, casting: Casting, who: CreatureId) -> None:
    """Provisions and leather crawl off, unless they are caught."""
    if not table.is_character(who):
        return
    for item in table.character(who).pack:
        kind = table.kind(item)
        crawls = (supplies.FOOD in kind.tags or kind.armor == 1) and not kind.is_quest_item
        if crawls and not passes(table, test(table, who, Attribute.AGILITY, DEFAULT_DC, "catch")):
            table.emit(ItemUsedUp(who, item, "crawled-off"))


def _rust(table: Table, casting: Casting, who: CreatureId) -> None:
    if table.is_character(who):
        for item in table.character(who).pack:
            if hands_and_pack.is_metal(table, item) and not item.holds:
                gear.break_item(table, item)
        return
    while maneuvers.in_grip(table, who):
        maneuvers.strip(table, who)


def _shuffle(table: Table, casting: Casting, who: CreatureId) -> None:
    if table.is_character(who):
        pack = table.character(who).pack
        left, order = list(pack.stowed), []
        while left:
            order.append(left.pop(table.roll(Dice(1, len(left)), "shuffle", seen=False) - 1 if len(left) > 1 else 0))
        hands_and_pack.arrange(table, who, evolve(pack, stowed=tuple(order)))


ON_EACH: Mapping[Does, Callable[[Table, Casting, CreatureId], None]] = {
    Does.HARM: _harm,
    Does.HEAL: _heal,
    Does.AFFLICT: _afflict,
    Does.CURE: _cure,
    Does.PUSH: _push,
    Does.SWAP: _swap,
    Does.ROUT: _rout,
    Does.DISARM: _disarm,
    Does.SPOIL: _spoil,
    Does.ANIMATE: _animate,
    Does.RUST: _rust,
    Does.SHUFFLE: _shuffle,
}
