"""What a party can learn of the ways on: the signs at one, and the things that it can ask the way to."""

from enum import StrEnum


class Sign(StrEnum):
    PERSON = "person"
    BEAST = "beast"
    HORROR = "horror"
    STRONGHOLD = "stronghold"
    STRONGHOLD_BEYOND = "stronghold-beyond"
    SLEEPER = "sleeper"
    SCRAPES = "scrapes"
    """A trap or an obstacle, to those who cannot tell which."""
    TRAP = "trap"
    OBSTACLE = "obstacle"
    TREASURE = "treasure"
    RICHES = "riches"
    RICHER = "richer"
    """The level below has more treasure than is left on this one."""
    CURIOSITY = "curiosity"
    STAIRS = "stairs"
    SPRING = "spring"


FOES = frozenset({Sign.PERSON, Sign.BEAST, Sign.HORROR, Sign.STRONGHOLD})
"""The signs of a band in the next room."""


class Topic(StrEnum):
    STAIRS = "stairs"
    HOARD = "hoard"
    DANGER = "danger"
    MASTER = "master"
    SPRING = "spring"
    NEARBY = "nearby"
    """Not a way to one thing, but the plan of what lies close by."""
