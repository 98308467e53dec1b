"""A fight on deck, at ten of its Rounds to one naval Round."""

from collections.abc import Sequence
from math import ceil

from greenhack_tui.events.combat import Displaced, FightEnded
from greenhack_tui.events.sea import DeckLeft, NavalRoundBegan, RangeChanged, ShipAttacked
from greenhack_tui.events.towns import ChargedToDebt
from greenhack_tui.events.travel import CargoLost
from greenhack_tui.model.campaign import BAGGAGE, HOLD, Range
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import Level
from greenhack_tui.model.steps import Boarded, NavalRoundPasses, Overrun, Prize, Surface
from greenhack_tui.model.terms import Attribute, CreatureId, Mood, Side
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import naval_combat, naval_orders, outdoor_maps, sightings, sites
from greenhack_tui.referee.combat import aftermath, fights
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.inventory import looting, rearming
from greenhack_tui.rules.campaign import drowning, hulls, sea, stores
from greenhack_tui.rules.conditions import PRONE, afflict
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.checks import Check, passes, test
from greenhack_tui.table.table import Table

LEAP_DC = 12
VETERAN = "marine"
_THEIR_BOWS: Square = (16, 3)
_THEIR_WAIST: Square = (7, 4)
_THEIR_MAST: Square = (10, 3)
_OUR_WAIST: Square = (8, 8)
_OUR_STERN: Square = (3, 8)
_AT_THE_RAIL: Square = (12, 5)
_AMIDSHIPS: Square = (7, 5)
"""These two are on the map of the party's deck alone."""


def leaping(table: Table, who: CreatureId) -> Check:
    return test(table, who, Attribute.AGILITY, LEAP_DC, "board")


def guard(table: Table) -> int:
    """The budget of those who fight for their ship. Traders have fewer than fighting ships do."""
    ship = hulls.ship_of(table, Side.FOES)
    kind = sea.kind_of(table, ship)
    whole = kind.guard if sightings.entry(table).tactics else kind.guard * 3 // 4
    return max(1, whole * ship.crew // kind.crew[0])


def _veterans(table: Table, kinds: Sequence[str]) -> list[str]:
    """The extra fighters who fill out a big ship's guard, which is more than one band can be."""
    species = table.content.monsters
    kind = kinds[-1] if species[kinds[-1]].hd > 1 else VETERAN
    return [kind] * ((guard(table) - sum(species[each].hd ** 2 for each in kinds)) // species[kind].hd ** 2)


def _muster(table: Table, level: Level, heart: Square) -> Level:
    """Puts the other ship's guard on the map.

    A captain who is more than the ship can afford stays ashore, and sends his crew.
    """
    content, ship, kind = table.content, hulls.ship_of(table, Side.FOES), sightings.entry(table)
    chief = content.monsters[kind.leader]
    leaders = [kind.leader] if not ship.kind or chief.hd**2 <= guard(table) or not chief.allies else chief.allies[:1]
    scatterer = outdoor_maps.scatterer_for(table, level, leaders)
    kinds = scatterer.muster.within(guard(table)) if ship.kind else [kind.leader]
    if ship.kind:
        kinds += _veterans(table, kinds)
    band, members = scatterer.muster.band(kinds, None)
    if not ship.kind:
        members = [evolve(members[0], hp=ship.hp, max_hp=ship.max_hp)]
    free = outdoor_maps.spots(scatterer, heart)
    placed = [evolve(each, at=next(free), standing=Standing.UP) for each in members]
    return outdoor_maps.with_band(level, evolve(band, mood=Mood.HOSTILE, alert=True, faction=kind.faction), placed)


def _fight(table: Table, level: Level, deck: Side, at: Square, soaked: Sequence[CreatureId] = ()) -> None:
    """Starts a fight with the party on one side's deck. Those who fell in begin prone at their own stern."""
    site = outdoor_maps.passing(f"the deck of {hulls.title(hulls.ship_of(table, deck))}")
    outdoor_maps.step_onto(table, site, level, at)
    stern = (square for square, _ in level.layout.flood(_OUR_STERN) if square not in occupied(table))
    for who in (each for each in soaked if each in table.state.order):
        table.emit(Displaced(who, next(stern), "hauled-aboard"), seen=False)
    fights.begin(table, next(iter(level.bands)))
    for who in (each for each in soaked if each in table.state.order):
        afflict(table, who, PRONE)


def _leap(table: Table, leapers: Sequence[CreatureId]) -> list[CreatureId]:
    """Rolls the leap between the ships, and returns those who fell in."""
    soaked = [who for who in leapers if not passes(table, leaping(table, who))]
    drowning.swim(table, soaked)
    return soaked


def board(table: Table) -> None:
    """Boards the other ship.

    Whoever misses the leap swims for it, and starts the fight flat on the party's own deck.
    """
    table.emit(ShipAttacked(Side.FOES, hulls.title(hulls.ship_of(table, Side.PARTY)), "board"))
    soaked = _leap(table, table.state.order)
    if table.heroes:
        _fight(table, _muster(table, outdoor_maps.decks(boarding=True), _THEIR_BOWS), Side.FOES, _THEIR_WAIST, soaked)


def boarded(table: Table, step: Boarded) -> None:
    table.emit(ShipAttacked(Side.PARTY, hulls.title(hulls.ship_of(table, Side.FOES)), "board"))
    _fight(table, _muster(table, outdoor_maps.decks(boarding=False), _THEIR_MAST), Side.PARTY, _OUR_WAIST)


def at_the_rail(table: Table) -> None:
    """Starts a fight on deck with a monster that has its jaws over the side."""
    table.emit(ShipAttacked(Side.FOES, hulls.title(hulls.ship_of(table, Side.PARTY)), "rail"))
    _fight(table, _muster(table, outdoor_maps.own_deck(), _AT_THE_RAIL), Side.PARTY, _AMIDSHIPS)


def round_passes(table: Table, step: NavalRoundPasses) -> None:
    """Runs a naval Round during a boarding fight.

    Fires burn, hulls fill, and a monster bites the ship as well. If either ship goes down, the fight is over.
    """
    table.emit(NavalRoundBegan(naval_orders.battle(table).round + 1, (), "on-deck"))
    if blow := sightings.entry(table).blow:
        naval_orders.bite(table, blow)
    if sunk := naval_combat.settle_hulls(table):
        _break_off(table, sunk)


def _break_off(table: Table, sunk: Sequence[Side]) -> None:
    """Ends the fight as a ship goes down. Whoever is on the foe's deck as she goes must leap for the party's own."""
    deck = outdoor_maps.THEIR_DECK.inside
    across = [each.id for each in table.party if each.standing is not Standing.AWAY and each.at in deck]
    table.emit(FightEnded("sunk", table.fight.band))
    aftermath.wake_the_fallen(table)
    placing.gather(table, table.leader.at)
    rearming.recover_dropped(table)
    sites.leave(table)
    naval_combat.go_down(table, sunk)
    if Side.PARTY not in sunk:
        _leap(table, [who for who in across if who in table.state.order])


def overrun(table: Table, step: Overrun) -> None:
    """Settles a lost boarding fight.

    The victors empty the hold of treasure. Those who ransom the party add its ship's Value.
    """
    coast = table.state.coast
    if not sightings.entry(table).blow and (cargo := [item for item in coast.stored(HOLD, BAGGAGE) if item.value]):
        table.emit(CargoLost(tuple(cargo), "plundered"))
    if step.ransomed:
        table.emit(ChargedToDebt(sea.kind_of(table, hulls.ship_of(table, Side.PARTY)).value, "ship"))
    sightings.part(table, "sated")
    table.push(Surface())


def _crew_left(table: Table, crew: int) -> int:
    """How many of the other crew are left. They fall as their guard does."""
    weights = [(table.hit_dice(each.id) ** 2, each.at_large) for each in table.level.monsters.values()]
    return ceil(crew * sum(weight for weight, left in weights if left) / sum(weight for weight, _ in weights))


def _loot_the_deck(table: Table) -> None:
    """Takes what lies on deck into the packs, and then into the hold."""
    looting.collect(table, lambda: list(table.level.floor))
    for lying in table.level.floor:
        is_cargo = not (lying.discarded or lying.item.coins.count or lying.item.lit)
        if is_cargo and stores.fits(table, HOLD, lying.item.size):
            stores.put(table, HOLD, [lying.item])


def after_the_fight(table: Table) -> None:
    """Settles the battle once the boarding fight is over.

    If any of them are still at large, the party has got back to its own deck and cut loose.
    """
    holding_out = [each for each in table.level.monsters.values() if each.at_large]
    if not holding_out:
        _loot_the_deck(table)
    ship = hulls.ship_of(table, Side.FOES)
    slain = all(each.standing is Standing.DEAD for each in table.level.monsters.values())
    if ship.kind:
        hp = ship.hp
    elif holding_out:
        hp = holding_out[0].hp
    else:
        hp = 0 if slain else 1
    left = DeckLeft(hp, _crew_left(table, ship.crew) if holding_out else ship.crew)
    sites.leave(table)
    table.emit(left, seen=False)
    if holding_out:
        table.emit(RangeChanged(Range.BOWSHOT, "cut-loose"))
    elif ship.kind:
        table.push(Prize(table.leader.id))
    elif not slain:
        sightings.part(table, "dived")
