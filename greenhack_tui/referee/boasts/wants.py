"""Counts toward the deeds that backgrounds want.

Each counter names what an event is a case of, such as a foe, a band or a Round. Nothing named counts twice.
"""

from greenhack_tui.events import combat, dungeon, encounters, ground, harm, magic, telegraphs
from greenhack_tui.events.play import Event, Rolled
from greenhack_tui.model.content.boasts import Measure
from greenhack_tui.model.content.heroes import Occasion
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.steps import Style
from greenhack_tui.referee.boasts import occasions
from greenhack_tui.rules.combat import arms
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

_DEEP_SLOT, _BIG_GAME, _LONG_SHOT, _HASTY_ROUNDS = 6, 3, 4, 2
_UNBROKEN = ("landed", "missed", "raised")


def case(table: Table, hero: Character, measure: Measure, event: Event, last_roll: str, *, mine: bool) -> str | None:
    """Names what the event counts as, if anything. It is `mine` if it was the hero's doing."""
    if found := _on_the_way(table, hero, measure, event):
        return found
    if not table.state.fight:
        return None
    if isinstance(event, Rolled):
        return _by_a_roll(table, hero, measure, event) if event.success and event.who == hero.id else None
    return (_by_a_blow(table, hero, measure, event) if mine else None) or _by_tactics(
        table, hero, measure, event, last_roll
    )


def _round(table: Table) -> str:
    return f"{table.fight.band}/{table.fight.round}"


def _on_the_way(table: Table, hero: Character, measure: Measure, event: Event) -> str | None:
    match measure, event:
        case (
            (Measure.SLIP_BY, encounters.MeetingEnded(why="sneaked", band=band))
            | (Measure.GOOD_HOST, encounters.MeetingEnded(why="parted" | "peace", band=band))
            | (Measure.RUN_AWAY, combat.FightEnded(why="ran", band=band))
        ):
            return band
        case Measure.ROCK_BOTTOM, dungeon.TurnPassed(why="rest") if underground(table):
            return table.level.id if table.level.depth == len(table.state.site.tiers) > 1 else None
        case Measure.GO_DARK, dungeon.RoomEntered(why="groped", number=number) if number not in table.level.explored:
            return f"{table.state.site.id}/{table.level.id}/{number}"
        case Measure.READ_ALOUD, magic.SpellTookHold(who=hero.id, spell=spell):
            return spell if table.state.fight or table.state.meeting else None
    return None


def _by_a_roll(table: Table, hero: Character, measure: Measure, passed: Rolled) -> str | None:
    blow = occasions.hit_in_progress(table, passed)
    match measure, passed.why:
        case Measure.THROW, "attack" if blow and blow.style is Style.THROWN:
            return blow.target
        case Measure.LONG_SHOT, "attack" if blow and blow.style is Style.SHOT:
            return blow.target if arms.range_of(table, blow) >= _LONG_SHOT else None
        case Measure.RUMMAGE, "pack-search" if (passed.target or 0) >= _DEEP_SLOT:
            return table.fight.band
        case Measure.HOLD_THE_DOOR, "dodge" if occasions.in_a_doorway(table, hero):
            return _round(table)
        case Measure.TAUNT, "taunt":
            return passed.against
        case (Measure.BANE, "bane") | (Measure.REVIVE, "revive"):
            return table.fight.band
    return None


def _by_a_blow(table: Table, hero: Character, measure: Measure, event: Event) -> str | None:
    match measure, event:
        case Measure.FIRST_BLOOD, harm.Hurt(who=who) if who in table.fight.foes:
            lost = sum(table.monster(foe).max_hp - table.monster(foe).hp for foe in table.fight.foes)
            return table.fight.band if lost <= event.amount else None
        case Measure.BIG_GAME, harm.Slain(who=who) | harm.Subdued(who=who) if table.hit_dice(who) >= _BIG_GAME:
            return who
        case Measure.BARE_KNUCKLE, harm.Slain(who=who) | harm.Subdued(who=who):
            blows = [each for each, _ in table.events if isinstance(each, combat.Attacked)]
            thrown = bool(blows) and blows[-1].style is Style.THROWN
            return None if thrown or any(hands_and_pack.is_arm(table, item) for item in hero.pack.hands) else who
        case Measure.SPARE, harm.Subdued(who=who):
            return who
    return None


def _by_tactics(table: Table, hero: Character, measure: Measure, event: Event, last_roll: str) -> str | None:
    match measure, event:
        case Measure.MAKE_HASTE, harm.Slain() | harm.Subdued() if not table.foes:
            return table.fight.band if table.fight.round <= _HASTY_ROUNDS else None
        case Measure.STAND_OFF, combat.TurnBegan(who=hero.id) if len(table.in_reach(hero.id)) > 1:
            return _round(table)
    return _in_their_turn(table, hero, measure, event, last_roll) if occasions.has_the_turn(table, hero) else None


def _in_their_turn(table: Table, hero: Character, measure: Measure, event: Event, last_roll: str) -> str | None:
    match measure, event:
        case Measure.ARSON, ground.FireSpread(squares=squares):
            return table.fight.band if any(table.monster(foe).at in squares for foe in table.fight.foes) else None
        case (Measure.ORDER, combat.TrickPlayed(why="strikes-on-order", who=who)) | (
            Measure.SET_UP,
            combat.TrickPlayed(why="follows-up", who=who),
        ):
            return f"{_round(table)}/{who}"
        case Measure.UPSTAGE, telegraphs.TelegraphEnded(who=who, why=why) if why not in _UNBROKEN:
            return who
        case Measure.ANATOMIZE, _:
            for occasion, foes in occasions.occurrences(table, hero, event, last_roll):
                if occasion is Occasion.EXAMINE:
                    return table.monster(foes[0]).kind
    return None
