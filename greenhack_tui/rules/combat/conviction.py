"""Conviction: when a monster thinks of running, and whether it does."""

from greenhack_tui.events.combat import NerveTested, Routed
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.dice import TWO_D6
from greenhack_tui.model.terms import BandId, CreatureId
from greenhack_tui.rules.conditions import FLEEING, afflict, let_go
from greenhack_tui.rules.harm import drop_spoils
from greenhack_tui.table.table import Table

UNSHAKEABLE = 12
_AT_BAY = 2
"""What defending a stronghold adds."""
_HOLDS_OUT = 2
"""The Rounds before a stronghold's defenders think of running."""


def _leader(table: Table, band: BandId) -> Monster | None:
    """In a fight, the one of the band who has more HD than all the rest."""
    members = table.level.members(band) if table.state.fight else []
    most = max((table.hit_dice(each.id) for each in members), default=0)
    strongest = [each for each in members if table.hit_dice(each.id) == most]
    return strongest[0] if len(strongest) == 1 else None


def has_followers(table: Table, who: CreatureId) -> bool:
    """Whether its fall would lower the Conviction of any who still stand."""
    leader = _leader(table, table.monster(who).band)
    shakeable = any(each.id != who and not table.species(each.id).mindless for each in table.foes)
    return leader is not None and leader.id == who and shakeable


def _blows_to_morale(table: Table, who: CreatureId) -> tuple[bool, bool, bool, bool]:
    """Whether it has lost an ally, half its side, half its HP, and its leader."""
    monster = table.monster(who)
    side = len(table.state.fight.foes) if table.state.fight else 0
    lost = side and side - len(table.foes)
    leader = _leader(table, monster.band) if lost > 0 else None
    leaderless = leader is not None and leader.id in table.fight.foes and not leader.up
    return lost > 0, lost > 0 and lost * 2 >= side, monster.bloodied, leaderless


def is_leaderless(table: Table, who: CreatureId) -> bool:
    """Whether its band's leader has fallen or fled in this fight."""
    return _blows_to_morale(table, who)[3]


def conviction(table: Table, who: CreatureId) -> int:
    species = table.species(who)
    if species.mindless:
        return UNSHAKEABLE
    _, half_gone, half_dead, leaderless = _blows_to_morale(table, who)
    monster = table.monster(who)
    at_bay = _AT_BAY if table.level.bands[monster.band].stronghold else 0
    return min(UNSHAKEABLE, species.conviction + at_bay - half_gone - half_dead - leaderless - monster.talked_down)


def wavering(table: Table, who: CreatureId) -> bool:
    """Whether the monster will test its Conviction on its next turn."""
    monster = table.monster(who)
    shaken = sum(_blows_to_morale(table, who)) > monster.shocks_tested
    fight = table.state.fight
    if fight and fight.round <= _HOLDS_OUT and table.level.bands[monster.band].stronghold:
        return False
    return shaken and conviction(table, who) < UNSHAKEABLE and not monster.condition(FLEEING)


def flight_chance(table: Table, who: CreatureId, lowered_by: int = 0) -> float:
    return TWO_D6.at_least(conviction(table, who) - lowered_by + 1)


def loses_heart(table: Table, who: CreatureId) -> bool:
    return table.roll_for(TWO_D6, conviction(table, who) + 1, "conviction", who)


def test_conviction(table: Table, who: CreatureId) -> None:
    table.emit(NerveTested(who, sum(_blows_to_morale(table, who))), seen=False)
    if loses_heart(table, who):
        afflict(table, who, FLEEING)


def rout(table: Table, who: CreatureId, *, surrenders: bool = False) -> None:
    """Makes a monster surrender or run. One that surrenders gives up what it carries; one that runs takes it along."""
    let_go(table, who)
    surrenders &= not table.species(who).mindless
    table.emit(Routed(who, "surrendered" if surrenders else "fled"))
    if surrenders:
        drop_spoils(table, who)
