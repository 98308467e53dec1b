"""The effects of spells, brews and mishaps on the world, and when there would be no point in casting them."""

from collections.abc import Callable, Collection, Mapping

from greenhack_tui.events.combat import Displaced, MonsterAppeared, TrapLaid
from greenhack_tui.events.dungeon import (
    CacheFound,
    DoorUnlocked,
    FeatureCleared,
    Mapped,
    Noted,
    TrapFound,
    WearinessLifted,
)
from greenhack_tui.events.encounters import BandLeft, CompanyDrawn, MeetingEnded
from greenhack_tui.events.harm import Slain
from greenhack_tui.events.inventory import ItemMended, ItemSold
from greenhack_tui.events.magic import Appraised, BandLulled, DebtForgiven, DoubleLoosed, GroundShaped, Rested, Withered
from greenhack_tui.model.content.magic import Does, Spell, Targets, Vow
from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import DIFFICULT, Band, Tile, Trap
from greenhack_tui.model.steps import Cast, Surface, TakeHold
from greenhack_tui.model.terms import CreatureId, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.encounters import meetings, parley
from greenhack_tui.referee.inventory import looting, rearming
from greenhack_tui.referee.magic import creature_effects, fight_effects
from greenhack_tui.referee.magic.creature_effects import Casting
from greenhack_tui.rules import allowances
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.combat import movement, telegraphs
from greenhack_tui.rules.conditions import set_free
from greenhack_tui.rules.dungeon import doors, features, secrets, traps
from greenhack_tui.rules.dungeon.time import roll_encounter
from greenhack_tui.rules.harm import hurt
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.magic.casting import area, targets
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.sight import flames, survey
from greenhack_tui.rules.whereabouts import occupied, unoccupied
from greenhack_tui.table.table import Table

DOPPELGANGER = "doppelganger"
_SLEEPING = "sleeping"
ON_EACH = {**creature_effects.ON_EACH, **fight_effects.ON_EACH}


def _squares(table: Table, casting: Casting) -> list[Square]:
    return sorted(area(table, casting.cast, casting.spell))


def _blink(table: Table, casting: Casting) -> None:
    at = casting.cast.at
    if at and at not in occupied(table) and at in table.level.layout.clear:
        set_free(table, casting.cast.who)
        table.emit(Displaced(casting.cast.who, at, "blinked"))
        survey(table)
        movement.tread(table, casting.cast.who)


def _shape(table: Table, casting: Casting) -> None:
    """Changes walkable ground in the area into other walkable ground, so that no spell cuts a level in two."""
    plan, door_at = table.level.plan, table.level.layout.door_at
    squares = [
        at for at in _squares(table, casting) if plan.tiles[at] in (Tile.FLOOR, *DIFFICULT) and at not in door_at
    ]
    table.emit(GroundShaped(tuple(squares), casting.working.thing))


def _lay(table: Table, casting: Casting) -> None:
    taken = {trap.at for trap in table.level.traps}
    for at in (each for each in _squares(table, casting) if each not in taken and each in table.level.layout.clear):
        if table.state.fight:
            table.emit(TrapLaid(Trap(at, casting.working.thing, found=True, laid=True)))
    for who in casting.targets:
        if table.creature(who).up:
            traps.tread(table, who)


def _snuff(table: Table, casting: Casting) -> None:
    for who, item, _ in list(flames(table)):
        supplies.put_out(table, who, item)


def _detect(table: Table, casting: Casting) -> None:
    level, who = table.level, casting.cast.who
    for lying in (each for each in level.floor if each.hidden):
        table.emit(CacheFound(who, lying.item), seen=False)
    for trap in (each for each in level.traps if not each.found):
        table.emit(TrapFound(who, trap.at, trap.kind), seen=False)
    squares = {lying.at for lying in level.floor} | {trap.at for trap in level.traps}
    table.emit(Mapped(tuple(sorted(squares - level.mapped))), seen=False)


def _open(table: Table, casting: Casting) -> None:
    for at in doors.locks_at_hand(table):
        table.emit(DoorUnlocked(at))
    for feature in _openable(table, casting.working.thing):
        table.emit(FeatureCleared(feature))
    survey(table)


def _openable(table: Table, sort: str) -> list[str]:
    """The ids of the features at hand that block the way, if `sort` is "obstacles", or else that hold something."""
    kinds = table.content.features
    near = features.at_hand(table)
    return [each.id for each in near if (kinds[each.kind].blocks if sort == "obstacles" else each.holds)]


def _unsound(table: Table) -> list[supplies.Carried]:
    return [(each.id, item) for each in table.party for item in each.pack if not item.sound]


def _mend(table: Table, casting: Casting) -> None:
    for who, item in _unsound(table):
        table.emit(ItemMended(who, item))
    if not table.state.fight:
        rearming.rearm(table)


def _conjure(table: Table, casting: Casting) -> None:
    for _ in range(casting.rolled(table, "conjure")):
        hands_and_pack.gain(table, hands_and_pack.make(table, casting.working.thing, kit=True), "conjured")
    if casting.working.deals != supplies.WATER:
        return
    if table.state.campaign:
        from greenhack_tui.rules.campaign import stores

        stores.fill_skins(table)
    else:
        supplies.fill_skins(table)


def _summon(table: Table, casting: Casting) -> None:
    """Summons a creature to serve until the spell ends, or for good after a mishap."""
    taken, layout = occupied(table), table.level.layout
    near = layout.flood(table.creature(casting.cast.who).at, lambda at: 1 if at in layout.clear else None)
    if at := next((square for square, _ in near if square not in taken), None):
        hirelings.summon(table, casting.working.thing, at, None if casting.is_mishap else casting.ends(table))


def _refresh(table: Table, casting: Casting) -> None:
    table.emit(Rested())
    if table.state.march.weary:
        table.emit(WearinessLifted())


def _home(table: Table, casting: Casting) -> None:
    table.push(Surface())


def _treasures(table: Table) -> list[supplies.Carried]:
    return [(each.id, item) for each in table.party for item in each.pack if item.value]


def _bulkiest(table: Table) -> list[Item]:
    """The treasures carried or within reach, bulkiest first."""
    items = [item for _, item in _treasures(table)] + [
        each.item for each in looting.within_reach(table) if each.item.value
    ]
    return sorted(items, key=lambda item: (not table.kind(item).unwieldy, -item.size))


def _mint(table: Table, casting: Casting) -> None:
    for item in _bulkiest(table)[: casting.working.amount]:
        table.emit(ItemSold(None, item, item.worth))
        money.receive(table, item.worth // COPPER_A_SILVER)


def _unappraised(table: Table) -> list[Item]:
    return sorted((item for _, item in _treasures(table) if not item.appraised), key=lambda item: -item.value)


def _appraise(table: Table, casting: Casting) -> None:
    for item in _unappraised(table)[:1]:
        table.emit(Appraised(item, item.value * 3 // 2))


def _forgive(table: Table, casting: Casting) -> None:
    if table.content.has_debt and allowances.claim(table, Does.FORGIVE):
        table.emit(DebtForgiven(min(table.state.debt.owed, casting.rolled(table, "forgiveness"))))


def _mood(table: Table, casting: Casting) -> None:
    if table.state.meeting:
        parley.shift(table, casting.working.amount)


def _lull(table: Table, casting: Casting) -> None:
    if table.state.meeting:
        table.emit(BandLulled(table.state.meeting.band, _SLEEPING))


def _send(table: Table, casting: Casting) -> None:
    """The band joins the wanderers, and leaves what it guarded."""
    if meeting := table.state.meeting:
        table.emit(MeetingEnded("spell", meeting.band))
        table.emit(BandLeft(meeting.band, satisfied=False), seen=False)


def _fetch(table: Table, casting: Casting) -> None:
    if table.state.meeting:
        for item in meetings.portable(table)[: casting.working.amount]:
            meetings.hand_out(table, item)


def _wither(table: Table, casting: Casting) -> None:
    table.emit(Withered())
    for monster in table.level.monsters.values():
        if not table.species(monster.id).plant:
            continue
        if monster in table.foes:
            hurt(table, monster.id, monster.hp, "withering", mortal=True)
        elif monster.at_large:
            table.emit(Slain(monster.id), seen=False)
    for hero in pacts.sworn(table, Vow.SUCCOUR):
        pacts.change_favor(table, hero.id, -1, "withering")


def _double(table: Table, casting: Casting) -> None:
    """Adds a doppelganger, with the caster's HP and name, to the level's wanderers."""
    maker, number = table.creature(casting.cast.who), table.state.rolls
    band = Band(f"double-{number}", mood=Mood.HOSTILE, double=True)
    name = f"false {maker.name}"
    double = Monster(
        id=f"{DOPPELGANGER}-{number}",
        name=name,
        hp=maker.max_hp,
        max_hp=maker.max_hp,
        standing=Standing.AWAY,
        kind=DOPPELGANGER,
        band=band.id,
    )
    table.emit(DoubleLoosed(band, double))


def _tear(table: Table, casting: Casting) -> None:
    """Things come through to join the foes; or with none to join, to wander."""
    kind, caster = casting.working.thing, table.creature(casting.cast.who)
    species, count = table.content.monsters[kind], casting.rolled(table, "numbers")
    band = Band(table.fight.band if table.state.fight else f"torn-{table.state.rolls}", mood=Mood.HOSTILE)
    for number in range(1, count + 1):
        hp = table.roll(Dice(species.hd, 6), "monster-hp", seen=False)
        newcomer = Monster(
            id=f"{kind}-{table.state.rolls}",
            name=species.name,
            hp=hp,
            max_hp=hp,
            kind=kind,
            band=band.id,
            number=number if count > 1 else 0,
        )
        at = next((at for at in unoccupied(table, caster.at) if at in table.level.layout.clear), None)
        if table.state.fight and at:
            table.emit(MonsterAppeared(table.fight.foes[0], evolve(newcomer, at=at), "torn"))
        elif not table.state.fight:
            table.emit(DoubleLoosed(band, evolve(newcomer, standing=Standing.AWAY)), seen=False)
            table.emit(CompanyDrawn(), seen=False)


def at_random(table: Table, cast: Cast, spell: str, spared: Collection[CreatureId] = ()) -> None:
    """The spell takes hold with no roll on anyone at all, or around them if it is aimed at a square."""
    kind = table.content.spells[spell]
    anyone = [each for each in (*table.party, *table.foes) if each.up]
    victim = table.pick([each for each in anyone if each.id not in spared] or anyone, "stray-victim")
    aimed = evolve(cast, spell=spell, target=victim.id, at=victim.at)
    struck = targets(table, aimed, kind) if kind.targets is Targets.AREA else (victim.id,)
    table.push(TakeHold(aimed, "spells", spell, struck))


def _stray(table: Table, casting: Casting) -> None:
    """Sends the spell to a random target. One that is aimed at no creature or square fizzles."""
    cast, spell = casting.cast, table.content.spells[casting.cast.spell]
    aimed = spell.targets in (Targets.AREA, Targets.FOE) or any(each.does in ON_EACH for each in spell.works)
    if aimed and table.state.situation in spell.when:
        at_random(table, cast, cast.spell, targets(table, cast, spell))
    else:
        table.emit(Noted("fizzled"))


def _wild(table: Table, casting: Casting) -> None:
    """Casts other spells, picked at random from those aimed at a foe, on the same targets."""
    others = [
        key for key, each in table.content.spells.items() if each.targets is Targets.FOE and each is not casting.spell
    ]
    for _ in range(casting.working.amount):
        spell = table.pick(others, "wild-spell")
        table.push(TakeHold(evolve(casting.cast, spell=spell), "spells", spell, casting.targets))


def _one_of(table: Table, casting: Casting) -> None:
    things = casting.working.things
    brew = things[table.roll(Dice(1, len(things)), "deluge") - 1]
    table.push(TakeHold(casting.cast, "brews", brew, casting.targets))


ONCE: Mapping[Does, Callable[[Table, Casting], None]] = {
    **fight_effects.ONCE,
    Does.BLINK: _blink,
    Does.SHAPE: _shape,
    Does.LAY: _lay,
    Does.SNUFF: _snuff,
    Does.REVEAL: lambda table, casting: secrets.reveal_level(table, table.leader.id),
    Does.SURVEY: lambda table, casting: secrets.reveal_near(table, table.leader.id),
    Does.DETECT: _detect,
    Does.OPEN: _open,
    Does.MEND: _mend,
    Does.CONJURE: _conjure,
    Does.SUMMON: _summon,
    Does.REFRESH: _refresh,
    Does.HOME: _home,
    Does.MINT: _mint,
    Does.APPRAISE: _appraise,
    Does.FORGIVE: _forgive,
    Does.MOOD: _mood,
    Does.LULL: _lull,
    Does.SEND: _send,
    Does.FETCH: _fetch,
    Does.NOISE: lambda table, casting: roll_encounter(table),
    Does.WITHER: _wither,
    Does.DOUBLE: _double,
    Does.TEAR: _tear,
    Does.STRAY: _stray,
    Does.WILD: _wild,
    Does.ONE_OF: _one_of,
}


def why_pointless(table: Table, spell: Spell) -> str | None:
    """Why the spell's first effect would do nothing here, or None if it would do something."""
    first, march, level = spell.works[0], table.state.march, table.level
    if first.does is Does.FORGIVE and not table.content.has_debt:
        return "No clerk has your names."
    wait = allowances.days_until(table, Does.FORGIVE)
    needs: Mapping[Does, tuple[Callable[[], object], str]] = {
        Does.REVEAL: (lambda: level.plan.neighbours.keys() - level.mapped, "This level is all on the map."),
        Does.SURVEY: (lambda: secrets.unmapped_near(table), "All that lies near is on the map."),
        Does.OPEN: (
            lambda: doors.locks_at_hand(table) or _openable(table, first.thing),
            "There is nothing here for it to open.",
        ),
        Does.HOME: (lambda: not level.ground, "The party is in the open air already."),
        Does.MEND: (lambda: _unsound(table), "Nothing is broken."),
        Does.REFRESH: (lambda: march.rest_due or march.weary, "No one is tired."),
        Does.MINT: (lambda: _bulkiest(table), "There is no treasure to hand."),
        Does.APPRAISE: (lambda: _unappraised(table), "There is no treasure that it has not been cast on."),
        Does.FORGIVE: (lambda: not wait, f"The clerks are checking their sums until day {table.state.day + wait}."),
        Does.FETCH: (lambda: meetings.portable(table), "They guard nothing that you could carry."),
        Does.INTERRUPT: (lambda: telegraphs.commitments(table), "No foe has committed to anything."),
        Does.QUARREL: (lambda: len(table.foes) > 1, "It takes two."),
        Does.BANE: (lambda: any(table.species(foe.id).banes for foe in table.foes), "No foe here has a bane."),
        Does.DISHEARTEN: (
            lambda: any(fight_effects.is_disheartenable(table, foe) for foe in table.foes),
            "No foe with a mind is wounded.",
        ),
        Does.MOOD: (lambda: not meetings.speaker(table).mindless, "They have no mood to change."),
        Does.LULL: (lambda: not meetings.speaker(table).mindless, "They do not sleep."),
    }
    holds, reason = needs.get(first.does, (lambda: True, ""))
    if first.nature and not any(table.species(foe.id).nature == first.nature for foe in table.foes):
        return f"It works only on a {first.nature}."
    return None if holds() else reason
