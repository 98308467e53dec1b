"""The rulebook's words."""

from enum import StrEnum

CreatureId = str
ItemId = str
BandId = str
PlaceId = str

ROUND_SECONDS = 6
NAVAL_ROUND_SECONDS = 60
TURN_SECONDS = 600
HOUR_SECONDS = 3600
TURNS_AN_HOUR = HOUR_SECONDS // TURN_SECONDS
DAY_SECONDS = 24 * HOUR_SECONDS
WATCH_SECONDS = 12 * HOUR_SECONDS
"""From dawn to dusk, and from dusk to dawn."""
SETTING_OUT = 2 * HOUR_SECONDS
"""After dawn."""
DAWN_HOUR = 6


class Attribute(StrEnum):
    STRENGTH = "STR"
    AGILITY = "AGI"
    MIND = "MIND"
    SOUL = "SOUL"


class Save(StrEnum):
    PHYSIQUE = "physique"
    DODGING = "dodging"
    PRESENCE = "presence"
    WARDING = "warding"


class Maneuver(StrEnum):
    TRIP = "trip"
    SHOVE = "shove"
    DISARM = "disarm"
    BLIND = "blind"
    GRAPPLE = "grapple"


class Mood(StrEnum):
    HOSTILE = "hostile"
    UNFRIENDLY = "unfriendly"
    INDIFFERENT = "indifferent"
    WARM = "warm"
    FRIENDLY = "friendly"


class Pace(StrEnum):
    CAUTIOUS = "cautious"
    HASTY = "hasty"


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"


class Situation(StrEnum):
    """What the game is waiting on, which decides the kinds of action on offer."""

    CREATION = "creation"
    OUTFITTING = "outfitting"
    EXPLORING = "exploring"
    MEETING = "meeting"
    FIGHT = "fight"
    QUESTION = "question"
    CAMP = "camp"
    TOWN = "town"
    WILDS = "wilds"
    """Anywhere else on a campaign's coast, by land or sea."""
    SIGHTING = "sighting"
    NAVAL = "naval"
    OVER = "over"


class Outcome(StrEnum):
    PAID = "paid"
    FALLEN = "fallen"
    TIME_UP = "time-up"
    FLED = "fled"
    WON = "won"
    LOST = "lost"
    """These two are the endings that content gives."""


class Mode(StrEnum):
    DELVE = "delve"
    CAMPAIGN = "campaign"


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
