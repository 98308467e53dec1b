"""Naval combat, in Rounds of a minute. On its turn a side gives one order to the helm and one to the hands."""

from collections.abc import Sequence
from functools import partial

from greenhack_tui.events.harm import CameRound
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.sea import (
    BattleEnded,
    EngineBroke,
    NavalRoundBegan,
    NavalTurnEnded,
    PrizeWon,
    RangeChanged,
    ShipAttacked,
    ShipLost,
    StrangerFled,
    StrangerTried,
)
from greenhack_tui.events.travel import CargoLost, MountLost, Transported
from greenhack_tui.model.campaign import BAGGAGE, HOLD, Battle, Range, Ship
from greenhack_tui.model.content.travel import Sighting, Tactic
from greenhack_tui.model.creatures import Character, Standing
from greenhack_tui.model.dice import D6, D20, TWO_D6, Dice
from greenhack_tui.model.hexes import hexes_apart
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Boarded, Prize
from greenhack_tui.model.terms import Attribute, Side
from greenhack_tui.referee.campaign import leads, prizes, sightings
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.campaign import drowning, hulls, sea, stores
from greenhack_tui.rules.inventory import breakage, supplies
from greenhack_tui.table.checks import CRIT, CRIT_FAIL, Check, advantage, attempt, best, test
from greenhack_tui.table.table import Table

STALEMATE_ROUNDS = 8
STRIKES_AT = 8
"""On 2d6, for a crew whose ship is sinking or half gone."""


def battle(table: Table) -> Battle:
    assert table.state.coast.battle
    return table.state.coast.battle


def run(table: Table) -> bool:
    """Moves the battle on by a turn or a Round. False when it waits on the player."""
    coast, now = table.state.coast, battle(table)
    ours, theirs = hulls.ship_of(table, Side.PARTY), coast.ship_of(Side.FOES)
    if not theirs and ours.sinking is None and not ours.fire:
        table.emit(BattleEnded(), seen=False)
    elif theirs and not theirs.kind and not theirs.hp:
        table.emit(PrizeWon(hulls.title(theirs), "monster"))
        sightings.part(table, "slain")
    elif theirs and theirs.sinking is None and now.round - now.last_blow > STALEMATE_ROUNDS:
        sightings.part(table, "got-away" if sightings.stranger(table).fleeing else "gave-up")
    elif not now.waiting:
        _new_round(table)
    elif now.waiting[0] is Side.FOES:
        table.emit(NavalTurnEnded(), seen=False)
        if theirs:
            _their_turn(table, theirs)
    elif not theirs and (ours.doomed or (ours.saving and not ours.fire)):
        table.emit(NavalTurnEnded(), seen=False)
    else:
        return False
    return True


def settle_hulls(table: Table) -> list[Side]:
    """Ends the Round for each ship, and returns the sides whose ships have gone down."""
    return [
        side for side in Side if (ship := table.state.coast.ship_of(side)) and ship.kind and hulls.settle(table, side)
    ]


def go_down(table: Table, sunk: Sequence[Side]) -> None:
    if Side.FOES in sunk:
        prizes.quarry_beaten(table)
        sightings.part(table, "sunk")
    if Side.PARTY in sunk:
        founder(table)


def _new_round(table: Table) -> None:
    if battle(table).round:
        go_down(table, settle_hulls(table))
    coast = table.state.coast
    if not coast.battle or (not coast.stranger and (ship := coast.ship) and ship.sinking is None and not ship.fire):
        return
    order: tuple[Side, ...] = (Side.PARTY,)
    if coast.stranger:
        while not (lead := table.roll(Dice(1, 6, less=6), "naval-initiative")):
            pass
        order = (Side.PARTY, Side.FOES) if lead > 0 else (Side.FOES, Side.PARTY)
    why = "alone" if len(order) == 1 else "ours" if order[0] is Side.PARTY else "theirs"
    table.emit(NavalRoundBegan(coast.battle.round + 1, order, why))


def founder(table: Table) -> None:
    """Sinks the party's ship.

    Unless she was beached, her cargo and the animals go with her, and the party swims for the nearest land.
    """
    coast = table.state.coast
    beached = coast.battle is not None and coast.battle.beached
    ship = hulls.ship_of(table, Side.PARTY)
    table.emit(ShipLost(hulls.title(ship), "sunk"))
    if not beached:
        if lost := coast.stored(HOLD, BAGGAGE):
            table.emit(CargoLost(tuple(lost), "sunk"))
        for mount in coast.mounts:
            table.emit(MountLost(mount, "drowned"))
        drowning.swim(table, [each.id for each in table.party])
    stores.shed(table, HOLD)
    if coast.battle:
        table.emit(BattleEnded(), seen=False)
    if coast.at_sea and table.heroes:
        shore = min(sorted(coast.world.land), key=partial(hexes_apart, coast.at))
        table.emit(Transported(shore, hexes_apart(coast.at, shore) - 1, "washed-ashore"))
        leads.chart_the_way_back(table)


def is_under_attack(table: Table) -> bool:
    """Whether the party's ship was attacked in this Round or the last, by something that is still there."""
    return table.state.coast.stranger is not None and battle(table).round - battle(table).attacked <= 1


def lead_of(table: Table, side: Side) -> int:
    ours = sightings.speed(table, Side.PARTY, busy=bool(hulls.ship_of(table, Side.PARTY).fire))
    theirs = sightings.speed(table, Side.FOES, busy=bool(hulls.ship_of(table, Side.FOES).fire))
    return ours - theirs if side is Side.PARTY else theirs - ours


def is_contested(table: Table, side: Side, *, closing: bool) -> bool:
    """Whether a manoeuvre needs a roll, which it does only if the other side wants the opposite."""
    other_runs = sightings.stranger(table).fleeing if side is Side.PARTY else battle(table).running
    return other_runs == closing and not (side is Side.FOES and battle(table).beached)


def manoeuvre(table: Table, side: Side, *, closing: bool) -> bool:
    """Tries to change the range, and returns whether it worked. To open it from far off is to get away."""
    now, whose = battle(table), "we" if side is Side.PARTY else "they"
    what = "close" if closing else "open"
    if is_contested(table, side, closing=closing) and not sightings.outsails(
        table, lead_of(table, side), f"{whose}-{what}"
    ):
        return False
    if not closing and now.range is Range.FAR:
        sightings.part(table, "evaded" if side is Side.PARTY else "got-away")
    else:
        to = Range(now.range + (-1 if closing else 1))
        table.emit(RangeChanged(to, to.name.lower()))
    return True


def _attack(table: Table, by: Side, why: str) -> Side:
    target = Side.FOES if by is Side.PARTY else Side.PARTY
    table.emit(ShipAttacked(target, hulls.title(hulls.ship_of(table, by)), why))
    return target


def bite(table: Table, blow: Dice) -> None:
    """Deals a monster's blow to the ship. It always hits."""
    hulls.strike(table, _attack(table, Side.FOES, "monster"), blow)


def ram(table: Table, by: Side) -> None:
    """Rams the other ship. From bowshot, the range must first be closed."""
    if battle(table).range is Range.ALONGSIDE or manoeuvre(table, by, closing=True):
        hulls.ram(table, by, _attack(table, by, "ram"))


def aiming(table: Table, why: str) -> Check:
    """The Test to hit a ship: Strength for a pot thrown from alongside, and Mind for all else."""
    thrown = why == "fire-pot" and battle(table).range is Range.ALONGSIDE
    also = [advantage("from land")] if battle(table).beached else []
    attribute = Attribute.STRENGTH if thrown else Attribute.MIND
    return best(test(table, each.id, attribute, hulls.SHOOTING_DC, why, also=also) for each in table.party)


def loose(table: Table, by: Side, why: str) -> None:
    """Shoots artillery or a fire pot. Other crews add nothing to their d20."""
    target = _attack(table, by, why)
    if by is Side.PARTY:
        rolled = attempt(table, aiming(table, why))
    else:
        rolled = table.roll_against(D20, hulls.SHOOTING_DC, f"their-{why}", None)
    if rolled.success:
        _hit(table, target, why, critical=rolled.natural == CRIT)
    fumbled = rolled.natural == CRIT_FAIL
    if why == "artillery" and fumbled:
        table.emit(EngineBroke(by, hulls.title(hulls.ship_of(table, by))))
    elif why == "fire-pot" and by is Side.PARTY:
        _spend_fire_pot(table, fumbled=fumbled)


def _hit(table: Table, target: Side, why: str, *, critical: bool) -> None:
    """Applies a hit to a ship. A crit is twice the dice, of damage or of fire."""
    if why == "fire-pot" and hulls.ship_of(table, target).kind:
        for _ in range(2 if critical else 1):
            hulls.kindle(table, target)
    else:
        dice = hulls.ARTILLERY if why == "artillery" else D6
        hulls.strike(table, target, dice.doubled() if critical else dice)


def _spend_fire_pot(table: Table, *, fumbled: bool) -> None:
    """Rolls the oil's usage die. A natural 1 breaks the whole flask."""
    who, oil = supplies.stock(table, sightings.OIL)[0]
    if fumbled:
        table.emit(ItemUsedUp(who, oil, "spent"))
    else:
        supplies.spend(table, who, oil)
    stores.draw_on(table, sightings.OIL, 1)


def archers(table: Table) -> list[tuple[Character, Item]]:
    """Those who can shoot, each with the best ranged weapon that they have ammo for."""
    armed = []
    for each in table.party:
        ready = [
            item
            for item in each.pack
            if (weapon := table.kind(item).weapon) and weapon.ranged and rearming.is_ready(table, each, item)
        ]
        armed += [(each, max(ready, key=partial(rearming.mean_damage, table)))] if ready else []
    return armed


def shooting(table: Table, archer: Character, item: Item) -> Check:
    species, weapon = table.content.monsters[sightings.entry(table).leader], table.kind(item).weapon
    assert weapon
    also = [advantage("from land")] if battle(table).beached else []
    return test(
        table, archer.id, max(weapon.attributes, key=archer.attribute), species.stat(species.ac), "volley", also=also
    )


def volley(table: Table) -> None:
    """Shoots the party's ranged weapons at a monster. They do nothing to a ship."""
    _attack(table, Side.PARTY, "volley")
    for archer, item in archers(table):
        if not hulls.ship_of(table, Side.FOES).hp:
            return
        _shoot(table, archer, item)


def _shoot(table: Table, archer: Character, item: Item) -> None:
    rolled, weapon = attempt(table, shooting(table, archer, item)), table.kind(item).weapon
    if rolled.success and weapon and weapon.damage:
        dice = weapon.damage.doubled() if rolled.natural == CRIT else weapon.damage
        hulls.damage(table, Side.FOES, table.roll(dice, "hull-damage"), holed=False)
    supplies.use_ammo(table, archer.id, item)
    if rolled.natural == CRIT_FAIL:
        breakage.fumble(table, archer.id, item)
        # No fight is under way, at whose end the fallen would wake.
        if table.character(archer.id).standing is Standing.DOWN:
            table.emit(CameRound(archer.id, archer.at))


def _loses_heart(table: Table, ship: Ship) -> bool:
    """Whether the foe gives up. It is tested once when half its HP are gone, and once when it begins to sink."""
    shock = "sinking" if ship.sinking is not None else "half" if ship.hp * 2 <= ship.max_hp else ""
    if not shock or shock in sightings.stranger(table).tried:
        return False
    table.emit(StrangerTried(shock), seen=False)
    return table.roll_for(TWO_D6, STRIKES_AT - (2 if shock == "sinking" else 0), "their-nerve")


def _their_turn(table: Table, ship: Ship) -> None:
    kind, now = sightings.entry(table), battle(table)
    if _loses_heart(table, ship):
        if ship.kind and now.range is not Range.FAR:
            table.push(Prize(table.leader.id))
            return
        table.emit(StrangerFled(hulls.title(ship)))
    if kind.blow and (now.beached or sightings.stranger(table).fleeing):
        sightings.part(table, "dived")
        return
    rammed = _their_helm(table, ship, kind)
    if table.state.coast.stranger and not rammed:
        _their_hands(table, hulls.ship_of(table, Side.FOES), kind)


def _their_helm(table: Table, ship: Ship, kind: Sighting) -> bool:
    """Whether they have rammed. They do that once, and only to a ship that is too big to be swamped by it."""
    stranger, now, ours = sightings.stranger(table), battle(table), hulls.ship_of(table, Side.PARTY)
    if stranger.fleeing:
        manoeuvre(table, Side.FOES, closing=False)
    elif (
        now.range is Range.BOWSHOT
        and Tactic.RAM in kind.tactics
        and not now.beached
        and Tactic.RAM not in stranger.tried
        and 0 < hulls.remaining_hd(table, ship) <= sea.kind_of(table, ours).hd
    ):
        table.emit(StrangerTried(Tactic.RAM), seen=False)
        ram(table, Side.FOES)
        return True
    elif now.range is not Range.ALONGSIDE:
        manoeuvre(table, Side.FOES, closing=True)
    return False


def _their_hands(table: Table, ship: Ship, kind: Sighting) -> None:
    stranger, now = sightings.stranger(table), battle(table)
    if kind.blow:
        if now.range is Range.ALONGSIDE:
            bite(table, kind.blow)
    elif now.range is Range.ALONGSIDE and Tactic.BOARD in kind.tactics and not stranger.fleeing:
        table.push(Boarded())
    elif ship.fire:
        hulls.douse(table, Side.FOES)
    elif ship.sinking is not None and not (ship.saving or ship.doomed):
        # Nor can they save her while blows are being struck.
        if now.round - now.last_blow > 1:
            hulls.begin_saving(table, Side.FOES)
    elif now.range is not Range.FAR and sea.kind_of(table, ship).artillery and Side.FOES not in now.broken_engines:
        loose(table, Side.FOES, "artillery")
    elif now.range is Range.BOWSHOT and Tactic.BURN in kind.tactics and not stranger.fleeing:
        loose(table, Side.FOES, "fire-pot")
