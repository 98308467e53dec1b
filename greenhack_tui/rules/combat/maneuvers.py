"""Maneuvers: what an attacker may do in place of damage."""

from collections.abc import Mapping

from greenhack_tui.events.combat import Disarmed, Maneuvered, ShieldStripped
from greenhack_tui.events.play import Change
from greenhack_tui.model.hazards import Hazard
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Blow, Style
from greenhack_tui.model.terms import CreatureId, Maneuver
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import arms, hazards
from greenhack_tui.rules.conditions import BLINDED, GRAPPLED, POISED, PRONE, afflict, lift
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

OUTCOMES: Mapping[Maneuver, tuple[str, str]] = {
    Maneuver.TRIP: ("tripped", "Prone: easier to hit. Standing up takes a hero a move, and a foe its turn."),
    Maneuver.SHOVE: ("shoved", "Pushed back five feet."),
    Maneuver.DISARM: ("disarmed", "A weapon is dropped, or one of a monster's attacks is put out of action."),
    Maneuver.BLIND: ("blinded", "Every target is unseen, for a hero's turn or two of a foe's."),
    Maneuver.GRAPPLE: ("grappled", "Neither moves, and only daggers and fists can be used."),
}
_HAZARDS: Mapping[Hazard, tuple[str, str]] = {
    Hazard.PIT: ("into the pit", "It falls to its death, unless it flies."),
    Hazard.BRAZIER: ("into the fire", "It is burnt for d6."),
    Hazard.DEEP: ("overboard", "It is out of the fight, unless it flies."),
    Hazard.WATER: ("into the water", "It flounders, and loses its turn."),
    Hazard.WALL: ("into the wall", "It takes d6 and falls prone."),
    Hazard.FIRE: ("into the flames", "It is burnt for d6, and again as its turn starts."),
    Hazard.FRIEND: ("into its friend", "Both take d6 and fall prone."),
    Hazard.MARKED: ("onto a marked square", "It takes what is coming there, unless it moves first."),
}
FORCEABLE = 4
"""A maneuver can be forced on a foe of up to this many HD more than one's own."""
_CONDITIONS = {Maneuver.TRIP: PRONE, Maneuver.BLIND: BLINDED, Maneuver.GRAPPLE: GRAPPLED}


def _held_arm(table: Table, who: CreatureId) -> Item | None:
    return next((item for item in table.character(who).pack.hands if hands_and_pack.is_arm(table, item)), None)


@cached_despite(Change.SQUARES)
def listed_attacks(table: Table, who: CreatureId) -> list[int]:
    """Those it still has, hardest first."""
    attacks = table.species(who).attacks
    left = arms.attacks_kept(table, who)
    return sorted(left, key=lambda index: -(dice.mean if (dice := attacks[index].damage) else 0))


def in_grip(table: Table, who: CreatureId) -> str | None:
    """The name of what could be ripped from a monster's hands."""
    species = table.species(who)
    wielded = [species.attacks[index].name for index in listed_attacks(table, who) if species.attacks[index].wielded]
    return wielded[0] if wielded else "shield" if species.shield and not table.monster(who).shieldless else None


def strip(table: Table, who: CreatureId) -> None:
    attacks = table.species(who).attacks
    wielded = next((index for index in listed_attacks(table, who) if attacks[index].wielded), None)
    table.emit(ShieldStripped(who) if wielded is None else Disarmed(who, wielded, attacks[wielded].name))


def would_work(table: Table, who: CreatureId, target: CreatureId, maneuver: Maneuver) -> bool:
    if not table.is_character(target) and maneuver in table.species(target).proof:
        return False
    if maneuver is Maneuver.SHOVE:
        return hazards.can_shove(table, who, target)
    if maneuver is Maneuver.DISARM:
        return bool(_held_arm(table, target) if table.is_character(target) else listed_attacks(table, target))
    if maneuver is Maneuver.GRAPPLE and table.creature(who).condition(GRAPPLED):
        return False
    return not table.creature(target).condition(_CONDITIONS[maneuver])


def open_to(table: Table, blow: Blow) -> list[Blow]:
    """The blow with each maneuver that would work on its target, a monster. Only a grapple needs melee."""
    kinds = [
        each
        for each in Maneuver
        if (blow.style is Style.MELEE or each is not Maneuver.GRAPPLE)
        and would_work(table, blow.who, blow.target, each)
    ]
    return [
        evolve(blow, maneuver=kind, limb=limb)
        for kind in kinds
        for limb in (listed_attacks(table, blow.target) if kind is Maneuver.DISARM else [None])
    ]


def hazard_of(table: Table, blow: Blow) -> Hazard | None:
    """What the blow's maneuver would put its target into."""
    if blow.maneuver is Maneuver.TRIP:
        return hazards.of_trip(table, blow.target)
    return hazards.of_shove(table, blow.who, blow.target) if blow.maneuver is Maneuver.SHOVE else None


def is_fatal(table: Table, blow: Blow) -> bool:
    """Whether the blow's maneuver would put a monster out of the fight."""
    return hazards.is_fatal(table, blow.target, hazard_of(table, blow))


def describe(table: Table, blow: Blow) -> tuple[str, str, str]:
    """The id, label and outcome of the maneuver of a blow at a monster."""
    assert blow.maneuver
    foe, outcome = table.name(blow.target), OUTCOMES[blow.maneuver][1]
    if blow.limb is not None:
        attack = table.species(blow.target).attacks[blow.limb].name
        return f"{blow.maneuver}-{blow.limb + 1}", f"Disable {foe}'s {attack}", outcome
    if hazard := hazard_of(table, blow):
        where, outcome = _HAZARDS[hazard]
        return blow.maneuver, f"{blow.maneuver.capitalize()} {foe} {where}", outcome
    return blow.maneuver, f"{blow.maneuver.capitalize()} {foe}", outcome


def perform(table: Table, who: CreatureId, target: CreatureId, maneuver: Maneuver, limb: int | None = None) -> None:
    table.emit(Maneuvered(who, target, maneuver))
    if maneuver is Maneuver.SHOVE:
        hazards.shove(table, who, target)
    elif maneuver is Maneuver.DISARM:
        _disarm(table, target, limb)
    elif maneuver is Maneuver.GRAPPLE:
        afflict(table, target, GRAPPLED, source=who)
        afflict(table, who, GRAPPLED, source=target)
    else:
        lift(table, target, POISED)
        blind_for = 1 if table.is_character(target) else 2
        afflict(table, target, _CONDITIONS[maneuver], blind_for if maneuver is Maneuver.BLIND else None)
        if maneuver is Maneuver.TRIP:
            hazards.suffer(table, target, hazards.of_trip(table, target))


def _disarm(table: Table, who: CreatureId, limb: int | None) -> None:
    if not table.is_character(who):
        lost = listed_attacks(table, who)[0] if limb is None else limb
        table.emit(Disarmed(who, lost, table.species(who).attacks[lost].name))
    elif item := _held_arm(table, who):
        hands_and_pack.drop(table, who, item, "let-go")
