"""Carries out a telegraph that a monster has committed to."""

from greenhack_tui.events.combat import Displaced, TrickPlayed
from greenhack_tui.model.commitments import Commitment
from greenhack_tui.model.content.telegraphs import Shape, Telegraph
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import Square, heading, shifted
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import FoeUnleashes
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.referee.combat.monster_aims import MOST_CALLED_UP
from greenhack_tui.rules.combat import conviction, fire, hazards, monster_tricks, telegraphs
from greenhack_tui.rules.conditions import OPEN, PRONE, STUNNED, afflict
from greenhack_tui.rules.dungeon import traps
from greenhack_tui.rules.harm import culprit, hurt
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.checks import passes
from greenhack_tui.table.table import Table


def unleash(table: Table, step: FoeUnleashes) -> None:
    """Lands a telegraph on whoever it catches. If that is none of the party, the monster is left open."""
    who = step.who
    if not (commitment := telegraphs.committed(table, who)):
        return
    telegraph, victims = telegraphs.kind_of(table, commitment), telegraphs.victims(table, commitment)
    calls_up = telegraph.monster and table.monster(who).tricks_used < MOST_CALLED_UP
    lands = bool(calls_up) or any(map(table.is_character, victims))
    telegraphs.end(table, commitment, "landed" if lands else "missed")
    for victim in victims:
        _strike(table, who, telegraph, victim)
    if telegraph.shape is Shape.LINE and table.monster(who).up:
        _charge(table, commitment, lands=lands)
    if calls_up:
        monster_tricks.call_up(table, who, telegraph.monster)
    if not lands:
        afflict(table, who, OPEN, 1)


def _strike(table: Table, who: CreatureId, telegraph: Telegraph, victim: CreatureId) -> None:
    if not table.creature(victim).up or not (telegraph.damage or telegraph.condition or telegraph.push):
        return
    saved = passes(table, telegraphs.saving(table, victim, telegraph))
    if telegraph.damage:
        rolled = table.roll(telegraph.damage, "damage", who)
        hurt(table, victim, -(-rolled // 2) if saved else rolled, culprit(table, who), deals=telegraph.deals)
    if saved:
        return
    if telegraph.push and table.creature(victim).up:
        hazards.throw_back(table, who, victim, telegraph.push)
    if telegraph.condition:
        afflict(table, victim, telegraph.condition, telegraph.turns, who)


def end_of_charge(table: Table, commitment: Commitment) -> Square:
    """Returns the last free square of a charge's line, or where the charger stands if there is none."""
    taken = occupied(table)
    return next((at for at in reversed(telegraphs.squares(table, commitment)) if at not in taken), commitment.origin)


def _charge(table: Table, commitment: Commitment, *, lands: bool) -> None:
    """Moves the charger. A trap fells it, and with no hero to slow it, it runs into whatever ends its line."""
    who, line, to = commitment.who, telegraphs.squares(table, commitment), end_of_charge(table, commitment)
    trap = telegraphs.trap_in_line(table, commitment)
    if to != commitment.origin:
        table.emit(Displaced(who, to, "charged"))
        survey(table)
        fire.tread(table, who)
    if not table.monster(who).up:
        return
    if trap and trap.at in line:
        traps.spring(table, trap, who)
        afflict(table, who, PRONE)
    elif not lands and len(line) < telegraphs.kind_of(table, commitment).range and to == (commitment.origin, *line)[-1]:
        _crash(table, who, shifted(to, heading(commitment.origin, commitment.squares[0])))


def _crash(table: Table, who: CreatureId, into: Square) -> None:
    tile = table.level.plan.tiles.get(into)
    if tile == Tile.BEYOND or (into in table.level.plan.low and table.species(who).flies):
        return
    table.emit(TrickPlayed(who, {Tile.PIT.value: "pit", Tile.DEEP.value: "overboard"}.get(tile or "", "crashed")))
    if tile == Tile.DEEP:
        conviction.rout(table, who)
        return
    deals = "fire" if tile == Tile.BRAZIER else "blunt"
    hurt(table, who, table.roll(D6, "damage"), "its own charge", deals=deals, mortal=tile == Tile.PIT)
    afflict(table, who, STUNNED, 1)
