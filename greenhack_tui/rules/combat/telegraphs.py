"""Telegraphs that have been begun: the squares that they mark, when they may land, and what breaks them."""

from collections.abc import Collection, Mapping

from greenhack_tui.events.play import Change
from greenhack_tui.events.telegraphs import TelegraphEnded
from greenhack_tui.model.commitments import Commitment, Cooldown
from greenhack_tui.model.content.bestiary import Manner, MonsterKind
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.content.telegraphs import Shape, Telegraph
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.places import Trap
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.conditions import FLEEING, OPEN, PRONE, REELING, afflict, hold_on, is_blind, is_helpless
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.checks import Check, save
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

NOISE = "noise"
_ONCE_A_FIGHT = 1000
_FETCH = Telegraph("alarm", "looks for a way out, to fetch help", Shape.ALARM)


def listed(species: MonsterKind) -> tuple[Telegraph, ...]:
    """Returns a kind's telegraphs, with the alarm that the `fetch` manner implies."""
    implied = species.manner is Manner.FETCH and all(each.shape is not Shape.ALARM for each in species.telegraphs)
    return (*species.telegraphs, _FETCH) if implied else species.telegraphs


@cached_despite(Change.SQUARES)
def commitments(table: Table) -> list[Commitment]:
    """Lists what the standing foes have committed to."""
    fight = table.state.fight
    return [each for each in fight.commitments if table.monster(each.who).up] if fight else []


@cached_despite(Change.SQUARES)
def committed(table: Table, who: CreatureId) -> Commitment | None:
    return next((each for each in commitments(table) if each.who == who), None)


def kind_of(table: Table, commitment: Commitment) -> Telegraph:
    return listed(table.species(commitment.who))[commitment.telegraph]


def telegraph_of(table: Table, who: CreatureId) -> Telegraph | None:
    """Returns the telegraph that a monster has committed to."""
    commitment = committed(table, who)
    return kind_of(table, commitment) if commitment else None


def trap_in_line(table: Table, commitment: Commitment) -> Trap | None:
    """Returns the first trap that a charge would run into."""
    if kind_of(table, commitment).shape is not Shape.LINE or table.species(commitment.who).flies:
        return None
    traps = {trap.at: trap for trap in table.level.traps}
    return next((traps[square] for square in commitment.squares if square in traps), None)


def squares(table: Table, commitment: Commitment) -> tuple[Square, ...]:
    """Returns the squares that it would hurt now. A trap stops a charge, and a door shut since stops anything."""
    marks, layout, shape = commitment.squares, table.level.layout, kind_of(table, commitment).shape
    if shape is not Shape.LINE:
        in_view = layout.view_from(commitment.origin)
        middle_seen = shape is Shape.BLAST and any(square in in_view and square in layout.clear for square in marks)
        return tuple(square for square in marks if square in layout.clear and (middle_seen or square in in_view))
    if trap := trap_in_line(table, commitment):
        marks = marks[: marks.index(trap.at) + 1]
    return marks[: next((index for index, square in enumerate(marks) if square not in layout.clear), None)]


@cached_despite(Change.SQUARES)
def marked(table: Table) -> Mapping[Square, tuple[Commitment, ...]]:
    """Maps each marked square to what will land on it."""
    found: dict[Square, tuple[Commitment, ...]] = {}
    for commitment in commitments(table):
        for square in squares(table, commitment):
            found[square] = (*found.get(square, ()), commitment)
    return found


def victims(table: Table, commitment: Commitment) -> list[CreatureId]:
    """Lists those whom it would catch if it landed now, characters first."""
    telegraph = kind_of(table, commitment)
    if telegraph.shape is Shape.CHANT:
        return [each.id for each in table.party if each.up and distance(each.at, commitment.origin) <= telegraph.range]
    area = squares(table, commitment)
    return [
        each.id for each in (*table.party, *table.foes) if each.up and each.at in area and each.id != commitment.who
    ]


def saving(table: Table, who: CreatureId, telegraph: Telegraph) -> Check:
    return save(table, who, telegraph.save, "resist")


def is_ready(table: Table, who: CreatureId, telegraph: int) -> bool:
    """Whether its cooldown will be over by the monster's next turn."""
    fight = table.fight
    round_ = fight.round + 1 if who in fight.acted else fight.round
    return not any(each.who == who and each.telegraph == telegraph and each.until >= round_ for each in fight.cooldowns)


def must_wait(table: Table, who: CreatureId) -> bool:
    """Whether a standing hero has yet to have a turn since the monster committed."""
    commitment, fight = committed(table, who), table.fight
    if not commitment or fight.round != commitment.round + 1:
        return False
    return any(table.character(hero).up and hero not in fight.acted for hero in commitment.owed)


def in_place_of(table: Table, who: CreatureId) -> CreatureId:
    """Returns who takes the next turn when it falls to `who`. A monster that must wait lets the others go first."""
    if not must_wait(table, who):
        return who
    waiting = (each.id for each in (*table.foes, *table.party) if each.up and each.id not in table.fight.acted)
    return next(each for each in waiting if not must_wait(table, each))


def stopped_by(species: MonsterKind, telegraph: Telegraph) -> tuple[str, ...]:
    """Lists the kinds of damage and tags of items that break a telegraph."""
    noise = [NOISE] if telegraph.shape is Shape.CHANT else []
    return tuple(dict.fromkeys([*telegraph.stopped_by, *species.banes, *noise]))


def stops(table: Table, who: CreatureId, tags: Collection[str]) -> bool:
    """Whether any of these kinds of damage or tags of items would break what a monster has committed to."""
    telegraph = telegraph_of(table, who)
    return telegraph is not None and any(tag in tags for tag in stopped_by(table.species(who), telegraph))


def end(table: Table, commitment: Commitment, why: str) -> None:
    telegraph = kind_of(table, commitment)
    rounds = _ONCE_A_FIGHT if telegraph.shape is Shape.ALARM else telegraph.cooldown
    # One that is broken in the Round that it began cools from the Round in which it would have landed.
    until = max(table.fight.round, commitment.round + 1) + rounds
    table.emit(
        TelegraphEnded(commitment.who, telegraph.name, why, Cooldown(commitment.who, commitment.telegraph, until))
    )


def interrupt(table: Table, who: CreatureId, why: str, *, reels: bool = True) -> None:
    """Breaks what a monster has committed to, if anything. It is left open, and if it `reels` loses a turn."""
    if not (commitment := committed(table, who)):
        return
    end(table, commitment, why)
    afflict(table, who, OPEN, 1)
    if reels:
        afflict(table, who, REELING, 1)


def wounded(table: Table, who: CreatureId, deals: str) -> None:
    """Breaks a wounded monster's telegraph if it is a chant, or if that kind of damage stops it."""
    if stops(table, who, [deals]):
        interrupt(table, who, "bane")
    elif (telegraph := telegraph_of(table, who)) and telegraph.shape is Shape.CHANT:
        interrupt(table, who, "wounded", reels=False)


def is_hindered(table: Table, who: CreatureId) -> bool:
    """Whether a condition keeps a monster from beginning or keeping up a telegraph."""
    monster = table.monster(who)
    if monster.condition(PRONE) or monster.condition(FLEEING):
        return True
    return is_blind(table, who) or is_helpless(table, who) or hold_on(table, who) is not None


def is_silenced(table: Table, who: CreatureId, telegraph: Telegraph) -> bool:
    return telegraph.shape is Shape.CHANT and has(table, who, Perk.MUTE)


def review(table: Table) -> None:
    """Breaks the telegraph of each monster that has been hindered, silenced or moved since it committed."""
    for commitment in commitments(table):
        who, telegraph = commitment.who, kind_of(table, commitment)
        if is_hindered(table, who) or is_silenced(table, who, telegraph):
            interrupt(table, who, "hindered")
        elif table.monster(who).at != commitment.origin and telegraph.shape is not Shape.ALARM:
            interrupt(table, who, "moved")
