"""What a good player does as a matter of course. Each can be left out, to measure what it is worth."""

from enum import StrEnum


class Habit(StrEnum):
    ORDERING = "ordering"
    """Keeps what a fight calls for at the top of the pack. Without it, loot is left where it lands."""
    TORCHES = "torches"
    """Takes spares down. Without it, there is one torch and whatever is found."""
    RESTING = "resting"
    TALKING = "talking"
    """Hails, asks, gives, pays, lies, threatens and negotiates."""
    RETREATING = "retreating"
    """Backs off, runs, and goes home when hurt or short-handed."""
    BOASTING = "boasting"
    TACTICS = "tactics"
    """Without it, in a fight the tactician only rearms, revives, closes, strikes and runs."""
    GROUND = "ground"
    """Picks its places, steps off marked squares, and uses doors, braziers, pits and water."""
    GEAR = "gear"
    """Uses things from the pack in a fight, other than weapons, lights and tomes."""
    MANEUVERS = "maneuvers"
    SPELLS = "spells"


FIGHTING = (Habit.GROUND, Habit.GEAR, Habit.MANEUVERS, Habit.SPELLS, Habit.ORDERING)
"""The habits that make up the tactician's tactics."""
TACTICIANS_OWN = frozenset({Habit.TACTICS, *FIGHTING}) - {Habit.ORDERING}
