"""The party's ship, and whatever it has met at sea."""

from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.terms import Mood, Side
from greenhack_tui.model.values import Value
from greenhack_tui.referee.campaign import naval_combat, sightings
from greenhack_tui.rules.campaign import sea
from greenhack_tui.table.table import Table


class Vessel(Value):
    kind: str
    name: str
    hd: int
    hp: int
    max_hp: int
    speed: int
    hands: int
    needs: int
    """The hands that she needs."""
    navigator: bool
    fire: int
    sinking: int | None
    saving: int | None
    at: Hex | None = None
    """Where the party's ship is; None for another's, or while the party is lost."""


class Afloat(Value):
    """What has been sighted at sea, and the battle with it if there is one."""

    kind: str
    name: str
    mood: Mood | None
    theirs: Vessel | None
    range: str
    """Empty until a battle has begun."""
    round: int
    beached: bool
    fleeing: bool
    patience: int
    """Rounds with no blow struck before it is given up."""


def vessel(table: Table, side: Side) -> Vessel | None:
    coast = table.state.coast
    if not (ship := coast.ship_of(side)):
        return None
    kind = sea.kind_of(table, ship) if ship.kind else None
    hd = kind.hd if kind else table.content.monsters[sightings.entry(table).leader].hd
    hands = sea.hands(table, ship) if side is Side.PARTY else ship.crew
    at = ship.at if side is Side.PARTY and not coast.journey.lost else None
    return Vessel(
        ship.kind,
        ship.name,
        hd,
        ship.hp,
        ship.max_hp,
        sightings.speed(table, side),
        hands,
        kind.crew[0] if kind else 0,
        ship.navigator,
        ship.fire,
        ship.sinking,
        ship.saving,
        at,
    )


def afloat(table: Table) -> Afloat | None:
    stranger, battle = table.state.coast.stranger, table.state.coast.battle
    if not (stranger or battle):
        return None
    entry = sightings.entry(table) if stranger else None
    return Afloat(
        stranger.kind if stranger else "",
        entry.name if entry else "",
        stranger.mood if stranger and entry and entry.leader else None,
        vessel(table, Side.FOES),
        battle.range.name.lower() if battle else "",
        battle.round if battle else 0,
        bool(battle and battle.beached),
        bool(stranger and stranger.fleeing),
        naval_combat.STALEMATE_ROUNDS + 1 - (battle.round - battle.last_blow) if battle else 0,
    )
