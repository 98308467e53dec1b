"""Tests and Saves. A Check is built once; the odds shown and the roll made both come from it."""

from collections.abc import Iterable, Sequence

from greenhack_tui.events.harm import ConditionEnded
from greenhack_tui.events.play import Rolled
from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.dice import D20, Dice
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute, CreatureId, Save
from greenhack_tui.model.values import Value
from greenhack_tui.table import usage
from greenhack_tui.table.hooks import Influence, influences
from greenhack_tui.table.table import Table

DEFAULT_DC = 12
CRIT, CRIT_FAIL = 20, 1
MONSTER_SAVE = 12


class Check(Value):
    who: CreatureId
    why: str
    bonus: int
    target: int
    edge: int = 0
    against: CreatureId | None = None
    influences: tuple[Influence, ...] = ()

    def chance_of(self, natural: int) -> float:
        """The chance that the kept die shows this or more."""
        single = (21 - natural) / 20
        if not self.edge:
            return single
        return 1 - (1 - single) ** 2 if self.edge > 0 else single**2

    @property
    def needed(self) -> int:
        """The lowest face that succeeds. A natural 20 always succeeds and a natural 1 always fails."""
        return min(CRIT, max(CRIT_FAIL + 1, self.target - self.bonus))

    @property
    def chance(self) -> float:
        return round(self.chance_of(self.needed), 6)

    @property
    def tools(self) -> list[Item]:
        return [each.item for each in self.influences if each.item]

    def __str__(self) -> str:
        edge = {1: ", Advantage", 0: "", -1: ", Disadvantage"}[self.edge]
        names = dict.fromkeys(f"{each.name}: {each.knack}" if each.knack else each.name for each in self.influences)
        reasons = f" ({', '.join(names)})" if names else ""
        return f"d20{self.bonus:+} vs {self.target}{edge}{reasons}".replace("+0 ", " ")


def advantage(reason: str) -> Influence:
    return Influence(reason, Modifier((), edge=1))


def disadvantage(reason: str) -> Influence:
    return Influence(reason, Modifier((), edge=-1))


def test(
    table: Table,
    who: CreatureId,
    attribute: Attribute,
    dc: int,
    why: str,
    *,
    tags: Iterable[str] = (),
    against: CreatureId | None = None,
    also: Sequence[Influence] = (),
) -> Check:
    """Builds an attribute Test. A monster adds its HD in place of an attribute."""
    bonus = table.character(who).attribute(attribute) if table.is_character(who) else table.hit_dice(who)
    return _built(
        who, why, bonus, dc, against, [*influences(table, who, {"d20", why, attribute, *tags}, against), *also]
    )


def save(
    table: Table,
    who: CreatureId,
    kind: Save,
    why: str,
    *,
    tags: Iterable[str] = (),
    against: CreatureId | None = None,
    also: Sequence[Influence] = (),
) -> Check:
    bonus, target = (
        (0, table.character(who).save(kind)) if table.is_character(who) else (table.hit_dice(who), MONSTER_SAVE)
    )
    return _built(
        who, why, bonus, target, against, [*influences(table, who, {"d20", why, kind, *tags}, against), *also]
    )


def _built(
    who: CreatureId, why: str, bonus: int, target: int, against: CreatureId | None, found: list[Influence]
) -> Check:
    modifiers = [each.modifier for each in found]
    edges = {modifier.edge for modifier in modifiers}
    return Check(
        who,
        why,
        bonus + sum(modifier.bonus for modifier in modifiers),
        target + sum(modifier.target for modifier in modifiers),
        (1 in edges) - (-1 in edges),
        against,
        tuple(found),
    )


def best(checks: Iterable[Check]) -> Check:
    """The check that is likeliest to pass, for what the party tries together."""
    return max(checks, key=lambda check: check.chance)


def worst(checks: Iterable[Check]) -> Check:
    """The check that is least likely to pass, for what all must manage."""
    return min(checks, key=lambda check: check.chance)


def boons(table: Table, check: Check) -> list[str]:
    """The good conditions that rolling it would use up."""
    kinds = table.content.conditions
    used = (each.condition for each in check.influences if each.condition)
    return [kind for kind in used if kinds[kind].once and kinds[kind].good]


def without_boons(table: Table, check: Check) -> Check:
    """Returns the check as it is rolled unasked: with no help from a condition that the roll would use up."""
    spared = boons(table, check)
    return _rebuilt(check, [each for each in check.influences if each.condition not in spared])


def with_influence(check: Check, influence: Influence) -> Check:
    return _rebuilt(check, [*check.influences, influence])


def _rebuilt(check: Check, found: list[Influence]) -> Check:
    bonus = check.bonus - sum(each.modifier.bonus for each in check.influences)
    target = check.target - sum(each.modifier.target for each in check.influences)
    return _built(check.who, check.why, bonus, target, check.against, found)


def attempt(table: Table, check: Check, *, seen: bool = True) -> Rolled:
    faces, _ = table.throw(Dice(2, 20) if check.edge else D20, check.why, check.who, check.needed, seen=seen)
    natural = min(faces) if check.edge < 0 else max(faces)
    rolled = Rolled(
        check.why,
        D20,
        faces,
        natural + check.bonus,
        check.chance,
        natural >= check.needed,
        check.who,
        check.against,
        check.bonus,
        check.target,
        check.edge,
    )
    table.emit(rolled, seen=seen)
    for each in check.influences:
        if each.condition and table.content.conditions[each.condition].once:
            table.emit(ConditionEnded(check.who, each.condition), seen=False)
    for tool in dict.fromkeys(check.tools):
        if table.kind(tool).usage and (holder := table.state.holder(tool.id)):
            usage.use(table, holder.id, tool, "usage")
    return rolled


def passes(table: Table, check: Check, *, seen: bool = True) -> bool:
    return bool(attempt(table, check, seen=seen).success)


def resists(table: Table, who: CreatureId, kind: Save | None) -> bool:
    """Rolls a Save, and returns whether it passed. False if no Save is allowed."""
    return kind is not None and passes(table, save(table, who, kind, "resist"))
