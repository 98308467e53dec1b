"""Casting and counterspelling, as far as the moment that a spell takes hold."""

from functools import partial

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.magic import SpellBegun, SpentForTheDay, TomeSpent
from greenhack_tui.model.content import VESSEL
from greenhack_tui.model.content.hooks import Modifier, Perk
from greenhack_tui.model.content.magic import Spell, Targets
from greenhack_tui.model.creatures import Character, Monster, Standing
from greenhack_tui.model.dice import D3, D6
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.steps import Cast, CastingCost, CastingRoll, CounterChoice, Countering, MishapChoice, TakeHold
from greenhack_tui.model.terms import Attribute, CreatureId, Save
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import openings, telegraphs
from greenhack_tui.rules.conditions import FLEEING, afflict, alarm, is_helpless
from greenhack_tui.rules.dungeon.time import roll_encounter
from greenhack_tui.rules.harm import bearable, drain, hurt
from greenhack_tui.table.checks import CRIT, CRIT_FAIL, Check, advantage, attempt, disadvantage, passes, save, test
from greenhack_tui.table.hooks import Influence, has
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

MANTLED, MANTLE_TURNS, MANTLE_RADIUS = "mantled", 2, 2
CASTING_DC = 10
LOWEST_FAVOR, HIGHEST_FAVOR = -5, 5
_COUNTER = "counterspell"
_UNGUARDED = Modifier((), bonus=4, edge=1)
# A hero's own tactics let a spell be when they have no more HP than countering might cost.
_TOO_WEAK_TO_COUNTER = 3


def innate(table: Table, hero: Character) -> list[str]:
    """The spells that a pactmage has: one of their god's spells, and one more for each point of Favor."""
    if not hero.pact or hero.pact.favor <= LOWEST_FAVOR:
        return []
    return list(table.content.gods[hero.pact.god].spells[: 1 + max(0, hero.pact.favor)])


def _everyone(table: Table) -> list[Character | Monster]:
    everyone: list[Character | Monster] = [*table.party, *table.foes]
    return [each for each in everyone if each.up]


def area(table: Table, cast: Cast, spell: Spell) -> frozenset[Square]:
    """The squares that it reaches: within its radius, and in sight of its centre."""
    caster, layout = table.creature(cast.who), table.level.layout
    if spell.targets in (Targets.AREA, Targets.NEARBY) or (spell.targets is Targets.FOES and table.state.fight):
        centre = cast.at if spell.targets is Targets.AREA and cast.at else caster.at
        return frozenset(
            at
            for at in layout.view_from(centre)
            if distance(at, centre) <= spell.radius and at in layout.plan.neighbours
        )
    return frozenset(table.creature(who).at for who in targets(table, cast, spell))


def targets(table: Table, cast: Cast, spell: Spell) -> tuple[CreatureId, ...]:
    match spell.targets:
        case Targets.SELF:
            return (cast.who,)
        case Targets.ALLY | Targets.FOE:
            return (cast.target,) if cast.target else ()
        case Targets.ALLIES:
            side = table.party if table.is_character(cast.who) else table.foes
            return tuple(each.id for each in side if each.standing in (Standing.UP, Standing.DOWN))
        case Targets.FOES if not table.state.fight:
            return tuple(foe.id for foe in table.foes)
    reached = area(table, cast, spell)
    among = table.enemies(cast.who) if spell.targets is Targets.FOES else _everyone(table)
    return tuple(each.id for each in among if each.at in reached)


def _unwilling(table: Table, cast: Cast, spell: Spell) -> list[CreatureId]:
    return [who for who in targets(table, cast, spell) if table.is_character(who) != table.is_character(cast.who)]


def warding(table: Table, who: CreatureId) -> int:
    return table.species(who).stat(table.species(who).warding)


def _with_favor(table: Table, check: Check, god: str | None) -> Check:
    """The check with Favor applied.

    Favor takes the place of Mind for a pactmage's own god's spells, and for counterspelling if it is the higher.
    """
    hero = table.state.characters.get(check.who)
    if not hero or not hero.pact:
        return check
    gain = hero.pact.favor - hero.attribute(Attribute.MIND)
    return evolve(check, bonus=check.bonus + gain) if god == hero.pact.god or (god is None and gain > 0) else check


def casting(table: Table, cast: Cast) -> Check | None:
    """The check to cast a spell, against the lowest Warding among its foes.

    Out of a fight there is no roll unless someone is unwilling.
    """
    spell = table.content.spells[cast.spell]
    foes = _unwilling(table, cast, spell)
    if not table.state.fight and not foes:
        return None
    crowded = table.state.fight and table.in_reach(cast.who) and not has(table, cast.who, Perk.BATTLE_MAGE)
    dc = min((warding(table, who) for who in foes), default=CASTING_DC)
    also = [disadvantage("foe in reach")] if crowded else []
    if any(telegraphs.committed(table, who) or openings.has_opening(table, who) for who in foes):
        also.append(Influence("off its guard", _UNGUARDED))
    elif table.state.fight and not table.fight.round:
        also.append(Influence("time to aim", _UNGUARDED))
    check = test(table, cast.who, Attribute.MIND, dc, "cast", also=also)
    return _with_favor(table, check, spell.god)


def counterers(table: Table, caster: CreatureId, tried: tuple[CreatureId, ...] = ()) -> list[CreatureId]:
    """Who may yet try to counter a spell, likeliest first: any hero who hears, and any foe that knows magic."""
    if not table.state.fight:
        return []
    able = [
        each.id
        for each in table.enemies(caster)
        if (table.is_hero(each.id) if table.is_character(each.id) else table.species(each.id).counters and each.hp > 1)
        and each.id not in tried
        and not (is_helpless(table, each.id) or each.condition(FLEEING) or has(table, each.id, Perk.MUTE))
    ]
    return sorted(able, key=lambda who: -countering(table, who, caster).chance)


def countering(table: Table, who: CreatureId, caster: CreatureId) -> Check:
    return _with_favor(
        table, test(table, who, Attribute.MIND, 10 + table.hit_dice(caster), _COUNTER, against=caster), None
    )


def begin(table: Table, cast: Cast) -> None:
    """Begins a casting. It alerts every enemy who is awake; or with no band at hand, rolls for an encounter."""
    if not table.creature(cast.who).up:
        return
    table.emit(SpellBegun(cast.who, cast.spell))
    if table.state.fight:
        for enemy in table.enemies(cast.who):
            alarm(table, enemy.id, sleepers_too=False)
    table.push(Countering(cast), CastingCost(cast.who))
    if not table.state.fight and not table.state.meeting:
        roll_encounter(table)


def offer_counter(table: Table, step: Countering) -> None:
    cast = step.cast
    able = counterers(table, cast.who, step.tried) if table.creature(cast.who).up else []
    table.push(CounterChoice(able[0], cast, step.tried) if able else CastingRoll(cast))


def pay(table: Table, step: CastingCost) -> None:
    caster = table.creature(step.who)
    if caster.up:
        table.emit(TrickPlayed(step.who, "spell-toll"))
        # The spell may have brought its caster to the camp.
        toll = bearable(table, step.who, table.roll(D3, "casting-cost", step.who))
        if 0 < toll < caster.hp:
            drain(table, step.who, toll)
        else:
            hurt(table, step.who, toll, "a spell's toll")


def _spend(table: Table, cast: Cast) -> None:
    if cast.item is None:
        table.emit(SpentForTheDay(cast.who, cast.spell), seen=False)
    elif item := table.character(cast.who).pack.find(cast.item):
        table.emit(
            ItemUsedUp(cast.who, item, "spent") if VESSEL in table.kind(item).tags else TomeSpent(item),
            seen=VESSEL in table.kind(item).tags,
        )


def counter_choice(table: Table, question: CounterChoice) -> Prompt:
    cast = question.cast
    options = []
    for who in counterers(table, cast.who, question.tried):
        check = countering(table, who, cast.who)
        price = "It costs nothing." if has(table, who, Perk.SPELLBREAKER) else "d3 HP and a 1 in 6 mishap, win or lose."
        options.append(
            Option(
                f"counter {who}",
                f"{table.name(who)} counters it",
                partial(_counter, table, question, check),
                check.chance,
                f"{check}. {price}",
            )
        )
    allow = Option(
        "allow", "Let it be cast", partial(table.push, CastingRoll(cast)), detail=table.content.spells[cast.spell].text
    )
    weak = table.is_character(question.who) and table.creature(question.who).hp <= _TOO_WEAK_TO_COUNTER
    text = f"{table.name(cast.who)} is casting {table.content.spells[cast.spell].name}."
    return Prompt(text, (allow, *options) if weak else (options[0], allow, *options[1:]))


def _counter(table: Table, question: CounterChoice, check: Check) -> None:
    """Tries a counterspell. At most one mishap falls on the counterspeller, and a spell that is countered stays so."""
    who, cast = check.who, question.cast
    rolled, free = attempt(table, check), has(table, who, Perk.SPELLBREAKER)
    if rolled.success:
        _spend(table, cast)
    else:
        table.push(Countering(cast, (*question.tried, who)))
    if not free:
        table.push(CastingCost(who))
    if rolled.natural == CRIT_FAIL or not (free or table.roll_for(D6, 2, "counter-mishap", who)):
        mishap(table, evolve(cast, who=who, item=None))


def resisting(table: Table, who: CreatureId, spell: Spell, *, crowded: bool = False) -> Check:
    """The Save against a monster's spell. A monster does not roll, so a foe in its reach helps the Save instead."""
    kind = Save.PRESENCE if spell.illusion else Save.WARDING
    also = [advantage("caster hampered")] if crowded else []
    return save(table, who, kind, "ward", tags=["illusion"] if spell.illusion else [], also=also)


def roll(table: Table, step: CastingRoll) -> None:
    """Rolls for a spell.

    A hero's one roll is compared with each Warding. A monster does not roll: its victims make Saves.
    """
    cast, spell = step.cast, table.content.spells[step.cast.spell]
    if not table.creature(cast.who).up:
        return
    foes, spared = _unwilling(table, cast, spell), []
    if not table.is_character(cast.who):
        spared = [
            who
            for who in foes
            if (spell.soul and has(table, who, Perk.BURIED_HEART))
            or passes(table, resisting(table, who, spell, crowded=bool(table.in_reach(cast.who))))
        ]
    elif check := casting(table, cast):
        rolled = attempt(table, check)
        if rolled.natural == CRIT_FAIL:
            _spend(table, cast)
            mishap(table, cast)
        if not rolled.success:
            return
        spared = [who for who in foes if rolled.natural != CRIT and rolled.total < warding(table, who)]
    _spend(table, cast)
    if table.is_character(cast.who):
        _mantle(table, cast.who)
    if not foes or len(spared) < len(foes):
        table.push(
            TakeHold(cast, "spells", cast.spell, tuple(who for who in targets(table, cast, spell) if who not in spared))
        )


def _mantle(table: Table, caster: CreatureId) -> None:
    """Shields a caster whose spell has taken hold in a fight, and the friends who stand near."""
    for each in table.party:
        if distance(each.at, table.character(caster).at) <= MANTLE_RADIUS:
            afflict(table, each.id, MANTLED, MANTLE_TURNS)


def _roll_mishap(table: Table, who: CreatureId) -> str:
    """Rolls which mishap it is: a d3 for the tens and a d6 for the units."""
    return f"{table.roll(D3, 'mishap-tens', who)}{table.roll(D6, 'mishap-units', who)}"


def mishap(table: Table, cast: Cast) -> None:
    first = _roll_mishap(table, cast.who)
    second = _roll_mishap(table, cast.who) if has(table, cast.who, Perk.TWO_MISHAPS) else first
    if second == first:
        _befall(table, cast, first)
    else:
        table.push(MishapChoice(cast.who, cast, (first, second)))


def _befall(table: Table, cast: Cast, key: str) -> None:
    table.push(TakeHold(cast, "mishaps", key, targets(table, cast, table.content.mishaps[key])))


def mishap_choice(table: Table, question: MishapChoice) -> Prompt:
    mishaps = table.content.mishaps
    options = (
        Option(key, mishaps[key].name, partial(_befall, table, question.cast, key), detail=mishaps[key].text)
        for key in question.mishaps
    )
    return Prompt(f"Chaos lets {table.name(question.who)} choose how it goes wrong.", tuple(options))
