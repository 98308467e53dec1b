"""Towns, lairs, jobs, and what a coast is stocked with."""

from collections.abc import Mapping
from enum import StrEnum

from greenhack_tui.model.content.people import Wish
from greenhack_tui.model.values import Value
from greenhack_tui.model.world import Terrain


class Where(StrEnum):
    MAINLAND = "mainland"
    PORT = "port"
    RIVER = "river"
    NEAR_ISLE = "near-isle"
    FAR_ISLE = "far-isle"


class Market(Value):
    """A kind of town. A coast has one of each."""

    name: str
    text: str
    where: Where
    faction: str
    language: str
    hirelings: tuple[str, ...]
    mounts: tuple[str, ...]
    ships: tuple[str, ...]
    cheap: tuple[str, ...] = ()
    """Shelves."""
    dear: tuple[str, ...] = ()
    dearest: int = 999
    """Nothing that lists for more is sold here, but on its cheap shelves."""
    tomes: int = 0
    free: bool = False
    """The creditor has no factor here."""


class Haunt(Value):
    """A lair or a wreck: one map in the open, with a band, a feature or both."""

    name: str
    text: str
    hoard: int
    band: tuple[str, ...] = ()
    feature: str = ""
    grade: int = 1
    grounds: tuple[Terrain, ...] = ()
    """Where it is found, as a lair."""
    wreck: bool = False


class Grade(Value):
    """A degree of danger."""

    danger: str
    tiers: tuple[int, ...]
    hoard: int
    richness: float = 1
    reinforced: int = 0


class Siting(Value):
    grade: int
    where: Where
    away: int = 0
    """Hexes from the creditor's town, as near as may be."""


class Task(StrEnum):
    CARRY = "carry"
    CLEAR = "clear"
    STORM = "storm"
    PRAY = "pray"
    HUNT = "hunt"
    RANSOM = "ransom"
    """A prize's, which is only to be collected."""
    VISIT = "visit"
    """Come to another town."""
    SEEK = "seek"
    """Come to the hex of a place in the wilds."""
    FIND = "find"
    """Come to a named room of a dungeon."""
    SURVEY = "survey"
    SAIL = "sail"
    """Come to the water off a wreck."""


EMPTYING = (Task.CLEAR, Task.STORM)
"""The tasks that are done by beating whoever holds a place."""


class Whither(StrEnum):
    HOME = "home"
    """The town where the job was given."""
    SAME = "same"
    NEAR = "near"


class Stop(Value):
    """A place that a job leads on to."""

    to: Whither
    text: str = ""
    """In place of the job's own, from then on."""
    scene: str = ""


class JobKind(Value):
    text: str
    """`{place}` is filled in."""
    task: Task
    silver: int = 0
    """For each hex of the way; or where there is fighting, for each grade."""
    days: int = 0
    load: str = ""
    ship: str = ""
    """A reward."""
    town: str = ""
    """It is always on offer in this kind of town, and only there, until it has been done."""
    overseas: bool = False
    from_day: int = 1
    when: str = ""
    giver: str = ""
    """Whose own it is. They offer it until it has been tried. With none, anyone in any town may."""
    fee: int = 0
    """Silver, however far it is."""
    pace: int = 2
    """The hexes a day that are allowed for, besides `days`."""
    to: str = ""
    """The kind of town that it leads to."""
    rooms: int = 0
    """How many a survey must map."""
    scene: str = ""
    """What is played once the task is met."""
    stops: tuple[Stop, ...] = ()
    escort: str = ""
    """A person who goes with the party, and must live."""
    ward: str = ""
    """A person who is met along the way, and must live."""
    bloodless: bool = False
    """It fails if anything with speech is killed in its dungeon."""
    regard: int = 1
    """What the giver's gains by it, or loses."""
    asks: str = ""
    thanks: str = ""
    blames: str = ""
    """What is said on offering it, on paying for it, and when it has failed. `{giver}` is filled in."""


class Deck(Value):
    """Ids of people, scenes, threads, jobs or purchases, of which each coast is dealt only `hand`."""

    hand: int
    cards: tuple[str, ...]


class CampaignTerms(Value):
    instalments: tuple[int, ...]
    every: int
    """Days."""
    grace: int
    """Days that an instalment may be overdue before the creditor forecloses."""
    each_plea: int
    """What each earlier plea for time adds to the DC of the next."""
    second_act: int
    """The instalment with which it begins. The last act begins with the last but one."""
    notice: int
    """The most days that are left to the last instalment, once the last act begins."""
    rebate: int
    """Silver off the debt for each day by which the last act is early."""
    grades: tuple[Grade, ...]
    dungeons: tuple[Siting, ...]
    collectors: tuple[tuple[str, ...], ...]
    """Each visit's band. The last comes again and again."""
    wishes: tuple[Wish, ...]
    coasts: tuple[str, ...]
    towns: tuple[str, ...]
    isles: tuple[str, ...]
    ships: tuple[str, ...]
    decks: Mapping[str, Deck]
