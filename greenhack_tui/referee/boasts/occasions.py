"""Reads a fight's events as things that one hero has done, or had done to them. Feats and wants both count these."""

from collections.abc import Iterator

from greenhack_tui.events import combat, doors, ground, harm, inventory, magic
from greenhack_tui.events.play import Event, Rolled
from greenhack_tui.model.content.heroes import Occasion
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.steps import Blow, Hit, Style
from greenhack_tui.model.terms import CreatureId, Maneuver
from greenhack_tui.rules.combat import fire, openings
from greenhack_tui.rules.conditions import FLEEING
from greenhack_tui.table.table import Table

Occurrence = tuple[Occasion, list[CreatureId]]
"""An occasion, and the foes that it concerns."""
_MANEUVERS = {Maneuver.GRAPPLE: Occasion.GRAPPLE, Maneuver.DISARM: Occasion.DISARM}


def in_a_doorway(table: Table, hero: Character) -> bool:
    """Whether they are under a roof and inside no room: in a doorway or a passage."""
    return not table.level.ground and not any(room.holds(hero.at) for room in table.level.plan.rooms)


def has_the_turn(table: Table, hero: Character) -> bool:
    fight = table.state.fight
    return fight is not None and fight.turn is not None and fight.turn.who == hero.id


def hit_in_progress(table: Table, rolled: Rolled) -> Blow | None:
    """Returns the blow that this roll has just landed, whose damage is still to come."""
    hits = (step.blow for step in reversed(table.stack) if isinstance(step, Hit))
    blow = next(hits, None) if rolled.why == "attack" and rolled.success else None
    return blow if blow and blow.who == rolled.who else None


def _foes_near(table: Table, squares: tuple[Square, ...]) -> list[CreatureId]:
    return [foe.id for foe in table.foes if any(distance(foe.at, at) <= 1 for at in squares)]


def _of_a_roll(table: Table, hero: Character, rolled: Rolled) -> Iterator[Occurrence]:
    foe = [each.id for each in table.foes if each.id == rolled.against]
    if rolled.why == "dodge":
        yield Occasion.DODGE, [each.id for each in table.in_reach(hero.id) if each.id in foe]
    elif rolled.why == "pack-search":
        yield Occasion.FIND, []
    elif rolled.why == "taunt":
        yield Occasion.TAUNT, foe
    elif rolled.why == "negotiate":
        yield Occasion.NEGOTIATE, [each for each in foe if not table.monster(each).condition(FLEEING)]
    elif (blow := hit_in_progress(table, rolled)) and not blow.maneuver:
        if blow.style is Style.THROWN:
            yield Occasion.THROWN_HIT, foe
        elif any(item.id == blow.item and fire.is_flame(table, item) for item in hero.pack.hands):
            yield Occasion.TORCH_HIT, foe


def _of_their_own_act(table: Table, hero: Character, event: Event) -> Iterator[Occurrence]:
    match event:
        case Rolled(success=True):
            yield from _of_a_roll(table, hero, event)
        case combat.Maneuvered(target=target, why=maneuver) if not table.is_character(target):
            yield Occasion.MANEUVER, [target]
            if maneuver in _MANEUVERS:
                yield _MANEUVERS[maneuver], [target]
        case combat.Attacked(style=Style.THROWN) | ground.FlaskEmptied(why="thrown") | ground.LightTossed():
            yield Occasion.THROW, []
        case inventory.ItemUsed(why="bane", item=item) if not hero.pack.find(item.id):
            yield Occasion.THROW, []
        case combat.TrickPlayed(why="scorched"):
            yield Occasion.SCORCHED, []
        case doors.PlacesSwapped():
            yield Occasion.SWAP, []
        case doors.DoorSlammed(why="shut", at=at):
            yield Occasion.SHUT, _foes_near(table, (at,))
        case magic.SpellTookHold():
            yield Occasion.SPELL, []


def occurrences(table: Table, hero: Character, event: Event, last_roll: str) -> Iterator[Occurrence]:
    """Yields what an event in a fight is to this hero. `last_roll` is what the roll before it was for."""
    if getattr(event, "who", None) == hero.id:
        yield from _of_their_own_act(table, hero, event)
        return
    match event:
        case harm.Downed():
            yield Occasion.FRIEND_DOWN, []
        case combat.Moved(who=who) if any(foe.id == who for foe in table.in_reach(hero.id)):
            yield Occasion.APPROACHED, [who]
        case ground.FireSpread(squares=squares) if has_the_turn(table, hero):
            yield Occasion.KINDLE, _foes_near(table, squares)
        case harm.ConditionBegan(who=who, condition=condition) if has_the_turn(table, hero):
            if last_roll == "examine" and condition.kind == openings.OPENING:
                yield Occasion.EXAMINE, [who]
