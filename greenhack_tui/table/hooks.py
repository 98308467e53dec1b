"""Exceptions as data: the modifiers and tricks that gear, skills, conditions and monsters bring to a moment."""

from collections.abc import Callable, Iterator, Mapping, Set
from enum import Enum, auto
from functools import wraps

from greenhack_tui.events.play import Change
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.bestiary import MonsterKind
from greenhack_tui.model.content.gear import Weapon
from greenhack_tui.model.content.hooks import Circumstance, ConditionKind, Effect, Modifier, Perk, Reaches, Trick
from greenhack_tui.model.creatures import Character, Creature
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import Value
from greenhack_tui.table.caching import Key, T, cached_despite
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.table import Table

WEARY = "weary"


class Moment(Enum):
    ENTERS_REACH = auto()
    DODGED = auto()
    HIT = auto()
    DAMAGE_ROLLED = auto()
    DAMAGE_DEALT = auto()
    TURN_BEGINS = auto()
    PICKS_TARGET = auto()
    WOUNDED = auto()
    FALLS = auto()


_MOMENTS: Mapping[Effect, Moment] = {
    Effect.FREE_ATTACK: Moment.ENTERS_REACH,
    Effect.RIPOSTE: Moment.DODGED,
    Effect.OFFER: Moment.HIT,
    Effect.STUN: Moment.HIT,
    Effect.STRIP: Moment.DAMAGE_ROLLED,
    **dict.fromkeys(
        (Effect.REGENERATE, Effect.GAZE, Effect.SHRIEK, Effect.SPAWN, Effect.TEND, Effect.RALLY), Moment.TURN_BEGINS
    ),
    **dict.fromkeys((Effect.RUN_DOWN, Effect.URGE, Effect.SEEP), Moment.TURN_BEGINS),
    Effect.LISTEN: Moment.PICKS_TARGET,
    **dict.fromkeys((Effect.THORNS, Effect.SPLIT, Effect.TUMBLE, Effect.RECOIL, Effect.HARDEN), Moment.WOUNDED),
    **dict.fromkeys((Effect.BURST, Effect.RISE, Effect.LEADER, Effect.RELEASE, Effect.WAIL), Moment.FALLS),
}


def tricks(bearer: Weapon | MonsterKind | ConditionKind, moment: Moment) -> Iterator[tuple[int, Trick]]:
    for index, trick in enumerate(bearer.tricks):
        if _MOMENTS.get(trick.does, Moment.DAMAGE_DEALT) is moment:
            yield index, trick


class Influence(Value):
    """A modifier, and where it comes from."""

    name: str
    modifier: Modifier
    item: Item | None = None
    condition: str | None = None
    knack: str = ""
    """Why it helps, where its name does not say."""


def influences(table: Table, who: CreatureId, tags: Set[str], against: CreatureId | None) -> list[Influence]:
    """All that changes a roll with these tags. Two of one name do not stack."""
    bearers = [(who, Reaches.BEARER)]
    if against:
        bearers.append((against, Reaches.OPPONENT))
    if table.state.fight and (supporters := _supporters(table)):
        at = table.creature(who).at
        beside = (ally.id for ally in table.allies(who) if ally.id in supporters and distance(at, ally.at) <= 1)
        bearers += [(ally, Reaches.ALLIES) for ally in beside]
    found = {
        (each.name, each.modifier): each
        for bearer, reaches in bearers
        for each in _reaching(table, bearer).get(reaches, ())
        if not tags.isdisjoint(each.modifier.rolls) and _holds(table, each.modifier.when, bearer, who, against)
    }
    return list(found.values())


@cached_despite(Change.SQUARES)
def _reaching(table: Table, who: CreatureId) -> dict[Reaches, list[Influence]]:
    """A creature's influences, by whose rolls they change."""
    found: dict[Reaches, list[Influence]] = {}
    for each in _borne(table, who):
        found.setdefault(each.modifier.reaches, []).append(each)
    return found


@cached_despite(Change.SQUARES)
def _supporters(table: Table) -> set[CreatureId]:
    """Those in a fight who change the rolls of allies beside them."""
    return {each.id for each in (*table.party, *table.foes) if Reaches.ALLIES in _reaching(table, each.id)}


@cached_despite(Change.SQUARES)
def _rolls_depend_on_hp(table: Table) -> bool:
    return any(
        each.modifier.when in (Circumstance.BLOODIED, Circumstance.UNHURT)
        for creature in (*table.party, *table.foes)
        for borne in _reaching(table, creature.id).values()
        for each in borne
    )


def hp_in_odds(table: Table) -> list[int]:
    """Returns everyone's HP in a fight if any roll depends on HP, and otherwise nothing."""
    return [each.hp for each in (*table.party, *table.foes)] if _rolls_depend_on_hp(table) else []


def cached_odds(work_out: Callable[[Table, *Key], T]) -> Callable[[Table, *Key], T]:
    """Caches a function that reads HP only through the influences on rolls: despite HP, if none depends on that."""
    brief, lasting = cached_despite(Change.TURNS)(work_out), cached_despite(Change.HP)(work_out)

    @wraps(work_out)
    def kept(table: Table, *arguments: *Key) -> T:
        return (lasting if table.state.fight and not _rolls_depend_on_hp(table) else brief)(table, *arguments)

    return kept


def _borne(table: Table, who: CreatureId) -> Iterator[Influence]:
    creature = table.creature(who)
    conditions = [condition.kind for condition in creature.conditions]
    if isinstance(creature, Character):
        if table.state.march.weary:
            conditions.append(WEARY)
        yield from _from_gear(table, creature)
        yield from _from_the_sheet(table, creature)
        yield from _from_pact_and_trade(table, creature)
        yield from _party_wide(table)
        yield from bodily(table, creature)
    else:
        species = table.species(who)
        yield from (Influence(species.name, modifier) for modifier in species.modifiers)
    for each in conditions:
        condition = table.content.conditions[each]
        yield from (Influence(condition.name, modifier, condition=each) for modifier in condition.modifiers)


def _from_gear(table: Table, character: Character) -> Iterator[Influence]:
    for item in _usable(table, character):
        kind = table.kind(item)
        yield from (Influence(kind.name, modifier, item=item) for modifier in kind.modifiers)


def _from_the_sheet(table: Table, character: Character) -> Iterator[Influence]:
    """Yields the influences of a character's skills, feats, scars and traits."""
    content = table.content
    for skill in (content.skills[each] for each in character.skills):
        yield Influence(skill.name, Modifier(skill.rolls, edge=1), knack=skill.knack)
    for feat in (content.feats[each] for each in character.feats):
        yield from (Influence(feat.name, modifier) for modifier in feat.modifiers)
    for scar in (content.scars[each] for each in character.scars):
        yield from (Influence(scar.name, modifier) for modifier in scar.modifiers)
    for trait in (content.traits[each] for each in character.traits):
        yield from (Influence(trait.name, modifier) for modifier in trait.modifiers)


def _from_pact_and_trade(table: Table, character: Character) -> Iterator[Influence]:
    if character.pact:
        god = table.content.gods[character.pact.god]
        yield from (Influence(god.name, modifier) for modifier in god.modifiers)
        if Perk.SCROUNGER in god.perks:
            yield Influence("Favor", Modifier(("scrounge", "search", "notice"), bonus=character.pact.favor))
    if trade := table.trade(character):
        yield Influence(trade.name, Modifier(trade.rolls, edge=1))


@entry_point
def bodily(table: Table, character: Character) -> list[Influence]:
    """What a character's own state does to their rolls, besides conditions."""
    return [Influence("unpaid", Modifier(("d20",), edge=-1))] if is_unpaid(table, character) else []


def is_unpaid(table: Table, character: Character) -> bool:
    hire = character.hire
    return hire is not None and hire.kind in table.content.hirelings and hire.paid_until < table.state.debt.nights + 1


@cached_despite(Change.SQUARES)
def _party_wide(table: Table) -> list[Influence]:
    """The influences on the whole party: a hooded light, and above ground its retainers and animals."""
    state, content = table.state, table.content
    found = []
    if any(item.lit and item.hooded for each in table.party for item in each.pack.hands):
        found.append(Influence("hooded light", Modifier(("notice", "search", "spot-trap"), edge=-1)))
    if state.campaign and (state.phase is not Situation.EXPLORING or table.level.ground):
        kinds = [
            *(content.retainers[key] for key in state.coast.retainers),
            *(content.mounts[key] for key in state.coast.mounts),
        ]
        found += [Influence(kind.name, modifier) for kind in kinds for modifier in kind.modifiers]  # type: ignore[attr-defined]
    return found


def _usable(table: Table, character: Character) -> list[Item]:
    """The items that can affect a roll: those held or worn, charms, and in peace any tool that anyone carries."""
    pack = character.pack
    items = [item for item in pack.hands if not table.kind(item).armor] + ([pack.armor] if pack.armor else [])
    items += [item for item in pack.stowed if "charm" in table.kind(item).tags]
    if not table.state.fight:
        items += _tools(table)
    return [item for item in items if item.sound]


@cached_despite(Change.SQUARES)
def _tools(table: Table) -> list[Item]:
    return [item for hero in table.party for item in hero.pack if "tool" in table.kind(item).tags]


def _holds(
    table: Table, when: Circumstance | None, bearer: CreatureId, who: CreatureId, against: CreatureId | None
) -> bool:
    if when is None:
        return True
    creature = table.creature(bearer)
    match when:
        case Circumstance.BLOODIED:
            return creature.bloodied
        case Circumstance.UNHURT:
            return creature.hp >= creature.max_hp
        case Circumstance.LAST:
            return not table.allies(bearer)
        case Circumstance.IN_WATER:
            return table.level.plan.tiles[creature.at] == Tile.WATER
        case Circumstance.BY_FLAME:
            return any(
                item.lit for each in table.party if distance(each.at, creature.at) <= 2 for item in each.pack.hands
            )
        case Circumstance.SHOULDER_TO_SHOULDER:
            return any(distance(ally.at, creature.at) <= 1 for ally in table.allies(bearer))
        case Circumstance.OUTFLANKED:
            return against is not None and len(table.in_reach(against)) > 1
        case Circumstance.FLANKED:
            return len(table.in_reach(who)) > 1
        case Circumstance.ONE_ON_ONE:
            beset = [(each, enemy.id) for each in (who, against) if each for enemy in table.in_reach(each)]
            return against is not None and set(beset) <= {(who, against), (against, who)}


@cached_despite(Change.SQUARES)
def _perks_of(table: Table, who: CreatureId) -> set[Perk]:
    creature, content = table.creature(who), table.content
    if isinstance(creature, Character):
        return _perks_of_character(content, creature)
    return _perks_of_conditions(content, creature)


def _perks_of_conditions(content: Content, creature: Creature) -> set[Perk]:
    return {perk for each in creature.conditions for perk in content.conditions[each.kind].perks}


def _perks_of_character(content: Content, creature: Character) -> set[Perk]:
    perks = _perks_of_conditions(content, creature)
    for feat in creature.feats:
        perks.update(content.feats[feat].perks)
    for scar in creature.scars:
        perks.update(content.scars[scar].perks)
    for trait in creature.traits:
        perks.update(content.traits[trait].perks)
    if creature.pact:
        perks.update(content.gods[creature.pact.god].perks)
    pack, kinds = creature.pack, content.items
    for item in pack:
        kind = kinds[item.kind]
        if kind.perks and item.sound and ("charm" in kind.tags or item in pack.hands or item == pack.armor):
            perks.update(kind.perks)
    return perks


def has(table: Table, who: CreatureId, perk: Perk) -> bool:
    return perk in _perks_of(table, who)


@cached_despite(Change.SQUARES)
def anyone_has(table: Table, perk: Perk) -> bool:
    return any(each.up and has(table, each.id, perk) for each in table.party)
