"""Exceptions as data: the modifiers and tricks that gear, skills, conditions and monsters bring to a moment."""

from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto

from attrs import frozen

from greenhack_tui.model.content import Circumstance, Effect, Modifier, Reaches, Trick, Weapon
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.table import Table

WEARY = "weary"


class Moment(Enum):
    ENTERS_REACH = auto()
    DODGED = auto()
    HIT = auto()
    DAMAGE_ROLLED = auto()
    DAMAGE_DEALT = auto()


_MOMENTS: Mapping[Effect, Moment] = {
    Effect.FREE_ATTACK: Moment.ENTERS_REACH,
    Effect.RIPOSTE: Moment.DODGED,
    Effect.OFFER: Moment.HIT,
    Effect.STUN: Moment.HIT,
    Effect.STRIP: Moment.DAMAGE_ROLLED,
}


def tricks(weapon: Weapon, moment: Moment) -> Iterator[tuple[int, Trick]]:
    for index, trick in enumerate(weapon.tricks):
        if _MOMENTS.get(trick.does, Moment.DAMAGE_DEALT) is moment:
            yield index, trick


@frozen
class Influence:
    """A modifier, and where it comes from."""

    name: str
    modifier: Modifier
    item: Item | None = None
    condition: str | None = None


def influences(table: Table, who: CreatureId, tags: Collection[str], against: CreatureId | None) -> list[Influence]:
    """All that changes a roll with these tags. Two of one name do not stack."""
    bearers = [(who, Reaches.BEARER)]
    if against:
        bearers.append((against, Reaches.OPPONENT))
    if table.state.fight:
        at = table.creature(who).at
        bearers += [(ally.id, Reaches.ALLIES) for ally in table.allies(who) if distance(at, ally.at) <= 1]
    found = {
        each.name: each
        for bearer, reaches in bearers
        for each in _borne(table, bearer)
        if each.modifier.reaches is reaches
        and any(tag in tags for tag in each.modifier.rolls)
        and _holds(table, each.modifier.when, who, against)
    }
    return list(found.values())


def _borne(table: Table, who: CreatureId) -> Iterator[Influence]:
    creature, content = table.creature(who), table.content
    conditions = [condition.kind for condition in creature.conditions]
    if isinstance(creature, Character):
        conditions += [WEARY] * table.state.march.weary
        for item in _usable(table, creature):
            kind = table.kind(item)
            yield from (Influence(kind.name, modifier, item=item) for modifier in kind.modifiers)
        for skill in creature.skills:
            yield Influence(content.skills[skill].name, Modifier(content.skills[skill].rolls, edge=1))
    else:
        species = table.species(who)
        yield from (Influence(species.name, modifier) for modifier in species.modifiers)
    for each in conditions:
        condition = content.conditions[each]
        yield from (Influence(condition.name, modifier, condition=each) for modifier in condition.modifiers)


def _usable(table: Table, character: Character) -> list[Item]:
    """What is held or worn; and in peace, any tool that anyone carries."""
    pack = character.pack
    items = [item for item in pack.hands if not table.kind(item).armor] + ([pack.armor] if pack.armor else [])
    if not table.state.fight:
        items += [item for hero in table.party for item in hero.pack if "tool" in table.kind(item).tags]
    return [item for item in items if item.sound]


def _holds(table: Table, when: Circumstance | None, who: CreatureId, against: CreatureId | None) -> bool:
    if when is None:
        return True
    if against is None:
        return False
    beset_by = [enemy.id for enemy in table.in_reach(who)]
    if when is Circumstance.FLANKED:
        return len(beset_by) > 1
    return set(beset_by) <= {against} and {enemy.id for enemy in table.in_reach(against)} <= {who}
