"""What either side can do in a naval Round: change the range, ram and shoot."""

from functools import partial

from greenhack_tui.events.harm import CameRound
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.sea import EngineBroke, RangeChanged, ShipAttacked
from greenhack_tui.model.campaign import Battle, Range
from greenhack_tui.model.creatures import Character, Standing
from greenhack_tui.model.dice import D6, D20, Dice
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute, Side
from greenhack_tui.referee.campaign import sightings
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.campaign import hulls, stores
from greenhack_tui.rules.inventory import breakage, supplies
from greenhack_tui.table.checks import CRIT, CRIT_FAIL, Check, advantage, attempt, best, test
from greenhack_tui.table.table import Table


def battle(table: Table) -> Battle:
    assert table.state.coast.battle
    return table.state.coast.battle


def is_under_attack(table: Table) -> bool:
    """Whether the party's ship was attacked in this Round or the last, by something that is still there."""
    return table.state.coast.stranger is not None and battle(table).round - battle(table).attacked <= 1


def lead_of(table: Table, side: Side) -> int:
    """Returns how much faster a side is than the other. A fire takes half a crew from the oars."""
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
    contested = is_contested(table, side, closing=closing)
    if contested and not sightings.outsails(table, lead_of(table, side), f"{whose}-{what}"):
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
        if ready:
            armed.append((each, max(ready, key=partial(rearming.mean_damage, table))))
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
