"""What a careful player does as a matter of course. Each can be left out, to measure what it is worth."""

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
