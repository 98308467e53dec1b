"""What is met on the water, up to the first blow."""

from greenhack_tui.events.dungeon import Described, Noted
from greenhack_tui.events.sea import (
    BattleJoined,
    Sighted,
    StrangerFled,
    StrangerGone,
    StrangerMoved,
    StrangerTried,
)
from greenhack_tui.events.travel import CargoLost, WatchKept
from greenhack_tui.model.campaign import Job, Range, Ship, Stranger
from greenhack_tui.model.content.travel import Sighting, Water
from greenhack_tui.model.dice import D6, Dice
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Band
from greenhack_tui.model.terms import Attribute, Mood, Side
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import capitalized, one, uncapitalized
from greenhack_tui.model.world import Terrain
from greenhack_tui.referee.campaign import jobs, outdoor_maps
from greenhack_tui.referee.encounters import factions, meetings, parley
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.table.checks import DEFAULT_DC, Check, attempt, best, test
from greenhack_tui.table.table import Table

DRAUGHT, SAILS_DOWN = 2, 2
"""Added to getting away: for the smaller vessel in shoal water, and for one that shows no sail."""
FED_OFF, MONSTER_MEAL = 3, 2
OIL = "oil"
HUNTED = "pirates", "karvi"


def stranger(table: Table) -> Stranger:
    assert table.state.coast.stranger
    return table.state.coast.stranger


def entry(table: Table) -> Sighting:
    return table.content.sightings[stranger(table).kind]


def name(table: Table) -> str:
    ship = stranger(table).ship
    return hulls.title(ship) if ship else f"the {entry(table).name.lower()}"


def roll(table: Table, water: Water) -> bool:
    """Rolls for an encounter afloat, and returns whether one came. In a storm, no other ship is met."""
    entries = table.content.waters[water]
    key = entries[table.roll(Dice(1, len(entries)), "encounter-table", seen=False) - 1]
    ships = table.content.sightings[key].ships
    if ships and sea.is_stormy(table):
        table.emit(Noted("lost-in-the-spray"))
        return False
    _sight(table, key, table.pick(ships[water], "their-ship") if ships else "")
    return True


def meet(table: Table, key: str) -> None:
    """Begins an encounter that a scene names. Those who have no ships on this water come in one from another."""
    ships, water = table.content.sightings[key].ships, sea.water(table)
    assert water
    vessels = ships.get(water) or next(iter(ships.values()), ())
    _sight(table, key, table.pick(vessels, "their-ship") if vessels else "")


def run_down_quarry(table: Table) -> bool:
    """Meets the pirates that a job names, who are always at home, once a day. Whether they were met."""
    watch = 2 * (table.state.day - 1)
    if not jobs.hunts(table) or sea.is_stormy(table) or table.state.coast.journey.watch > watch:
        return False
    table.emit(WatchKept(watch + 1), seen=False)
    _sight(table, *HUNTED)
    return True


def hunting(table: Table) -> list[Job]:
    """The jobs whose quarry this stranger is."""
    met = stranger(table)
    return jobs.hunts(table) if met.ship and (met.kind, met.ship.kind) == HUNTED else []


def _sight(table: Table, key: str, vessel: str) -> None:
    """Begins an encounter afloat.

    On a river they are close before they are seen, and so is whatever comes from below.
    """
    kind = table.content.sightings[key]
    ship = sea.launch(table, vessel, crewed=True) if vessel else None
    if ship and (hull := sea.kind_of(table, ship)).carried:
        # In a small boat, everyone aboard fights.
        ship = evolve(ship, crew=min(hull.crew[1], max(ship.crew, hull.guard)))
    if kind.blow:
        species = table.content.monsters[kind.leader]
        hp = table.roll(Dice(species.hd, 6), "monster-hp", seen=False)
        ship = Ship("", species.name, hp, hp)
        stores.draw_on(table, supplies.FOOD, MONSTER_MEAL)
    close = sea.water(table) is Water.RIVER or kind.blow
    away = f"{table.roll(Dice(3, 6), 'distance', seen=False) * 10} feet away" if close else "a hex away"
    what = capitalized(f"{one(uncapitalized(table.content.ships[vessel].name))}, {away}" if vessel else away)
    table.emit(
        Sighted(Stranger(key, ship, Mood.HOSTILE if kind.blow else Mood.INDIFFERENT), key, f"{kind.text} {what}.")
    )
    if kind.leader and not kind.blow:
        species = table.content.monsters[kind.leader]
        table.emit(
            StrangerMoved(meetings.reaction(table, species, kind.reaction + table.state.standing.get(kind.faction, 0)))
        )
        meetings.hear(table, species.language)


def is_threat(table: Table) -> bool:
    """Whether they will not simply let the party go."""
    kind, mood = entry(table), stranger(table).mood
    return bool(kind.blow or kind.demands) and mood not in (Mood.WARM, Mood.FRIENDLY)


def part(table: Table, why: str = "parted") -> None:
    table.emit(StrangerGone(name(table), why))


def _shift_mood(table: Table, by: int, *, seen: bool = True) -> None:
    table.emit(StrangerMoved(parley.warmed(stranger(table).mood, by)), seen=seen)


def engage(table: Table, why: str) -> None:
    """Starts a naval battle.

    A stranger that was a threat loses one step of mood. Any other becomes hostile.
    """
    kind = entry(table)
    if kind.faction and not is_threat(table):
        factions.offend(table, Band("", faction=kind.faction))
    close = sea.water(table) is Water.RIVER or kind.blow or not is_threat(table)
    table.emit(BattleJoined(Range.BOWSHOT if close else Range.FAR, why))
    _shift_mood(table, -1 if is_threat(table) else -len(parley.MOODS), seen=False)
    stores.draw_on(table, OIL, 1)
    if not kind.tactics and not kind.blow:
        table.emit(StrangerFled(name(table)))


def speed(table: Table, side: Side, *, busy: bool = False) -> int:
    """What is added to a d6 to close or to get away. Half a crew that is `busy` is not at the oars."""
    ship = hulls.ship_of(table, side)
    if not ship.kind:
        return entry(table).speed
    kind = sea.kind_of(table, ship)
    hands = sea.hands(table, ship) if side is Side.PARTY else ship.crew
    return sea.manned(
        kind.river if sea.water(table) is Water.RIVER else kind.speed,
        kind,
        hands // 2 if busy or ship.saving else hands,
    )


def head_start(table: Table) -> int:
    ours, theirs = hulls.ship_of(table, Side.PARTY), hulls.ship_of(table, Side.FOES)
    smaller = not theirs.kind or sea.kind_of(table, ours).hd < sea.kind_of(table, theirs).hd
    bare = table.state.coast.journey.rowing or not sea.kind_of(table, ours).sails
    shallows = smaller and sea.water(table) is not Water.OCEAN
    return (DRAUGHT if shallows else 0) + (SAILS_DOWN if bare else 0)


def outsail_chance(lead: int) -> float:
    """The chance that one d6 and `lead` beat another d6."""
    return round(Dice(1, 6, less=6).at_least(1 - lead), 6)


def outsails(table: Table, lead: int, why: str) -> bool:
    return bool(table.roll_against(Dice(1, 6, less=6), 1, why, None, lead).success)


def evading(table: Table) -> int:
    return speed(table, Side.PARTY) + head_start(table) - speed(table, Side.FOES)


def evade(table: Table) -> None:
    if outsails(table, evading(table), "evade"):
        part(table, "evaded")
    else:
        engage(table, "caught")


def hailing(table: Table) -> Check:
    species = table.content.monsters[entry(table).leader]
    return best(
        test(
            table,
            each.id,
            Attribute.SOUL,
            max(DEFAULT_DC, species.stat(species.presence)),
            "hail",
            also=parley.hampered(table, each, species.language),
        )
        for each in table.heroes
    )


def hail(table: Table) -> None:
    table.emit(StrangerTried("hail"), seen=False)
    if by := parley.warmth(attempt(table, hailing(table))):
        _shift_mood(table, by)


def forfeit(table: Table) -> tuple[list[Item], int]:
    """What the party would give up as tribute.

    A share of all that the party has with it: treasure if the coins will not do, and copper. There is no change.
    """
    steps = parley.MOODS.index(Mood.INDIFFERENT) - parley.MOODS.index(stranger(table).mood)
    silver = money.wealth(table) * (entry(table).demands << max(0, steps)) // 100 // COPPER_A_SILVER
    owed, funds = silver * COPPER_A_SILVER, money.funds(table)
    goods: list[Item] = []
    for item in sorted(stores.treasure(table), key=lambda item: item.worth):
        if owed > funds:
            goods.append(item)
            owed -= item.worth
    for item in goods[::-1]:
        if owed + item.worth <= funds:
            goods.remove(item)
            owed += item.worth
    return goods, max(0, min(owed, funds))


def tribute(table: Table) -> int:
    """All that paying tribute would cost, in silver."""
    goods, copper = forfeit(table)
    return (copper + sum(item.worth for item in goods)) // COPPER_A_SILVER


def pay_tribute(table: Table) -> None:
    goods, copper = forfeit(table)
    if goods:
        table.emit(CargoLost(tuple(goods), "tribute"))
    money.hand_over(table, copper)
    part(table, "paid")


def feed(table: Table) -> None:
    table.emit(StrangerTried("feed"), seen=False)
    supplies.throw_food(table, MONSTER_MEAL)
    if table.roll_for(D6, FED_OFF, "fed-off"):
        part(table, "fed")
    else:
        engage(table, "caught")


def set_foot(table: Table) -> None:
    """Lands the party on a wreck, or on a false isle."""
    haunt, mark = table.content.haunts[entry(table).haunt], f"f{table.state.rolls}"
    part(table, "landed")
    outdoor_maps.step_onto(
        table, outdoor_maps.passing(haunt.name), outdoor_maps.haunted(table, haunt, Terrain.COAST, mark)
    )
    table.emit(Described(haunt.text))
    meetings.look_for_company(table)
