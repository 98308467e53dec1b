"""Characters and monsters."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum

from greenhack_tui.model.deaths import Death
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item, Pack
from greenhack_tui.model.terms import Attribute, BandId, CreatureId, ItemId, Save
from greenhack_tui.model.values import Value, field
from greenhack_tui.model.words import the

NOWHERE: Square = (-1, -1)
_SAVES = {
    Save.PHYSIQUE: (12, Attribute.STRENGTH),
    Save.DODGING: (12, Attribute.AGILITY),
    Save.PRESENCE: (15, Attribute.MIND),
    Save.WARDING: (17, Attribute.SOUL),
}


class Standing(StrEnum):
    UP = "up"
    DOWN = "down"
    DEAD = "dead"
    AWAY = "away"
    """Off the map, but may come back: a hero who has run, a monster that wanders."""
    ROUTED = "routed"
    """Gone for good."""
    DORMANT = "dormant"
    """Asleep in a feature, and off the map until it is woken."""


class Fluency(IntEnum):
    """How well a language is known. Its value is what it costs, in halves of a language slot."""

    NONE = 0
    HALF = 1
    SPOKEN = 2
    WRITTEN = 4


class Condition(Value):
    kind: str
    turns: int | None = None
    """How many of its bearer's turns it lasts; None until it is shaken off or the fight ends."""
    source: CreatureId | None = None
    lasting: bool = False
    until: int | None = None
    """The time on the game's clock at which it ends."""


class Asking(StrEnum):
    """When a hit stops for the player to offer a maneuver."""

    WHEN_IT_MATTERS = "when-it-matters"
    ALWAYS = "always"
    NEVER = "never"


class Orders(Value):
    """What a hero does without being told."""

    command: bool = True
    ripostes: bool = True
    mercy: bool = False
    hang_back: bool = False
    repack: bool = True
    size_up: bool = True
    maneuvers: Asking = Asking.WHEN_IT_MATTERS


class Hire(Value):
    kind: str
    paid_until: int
    """The last day that their wages cover."""
    until: int | None = None
    """When one that was summoned fades."""


class Boast(Value):
    deed: str
    text: str
    target: str
    depth: int
    """Of its site; 0 if that is the whole dungeon."""
    goal: int
    handicap: str
    deadline: int
    weight: int
    bonus: str
    """`hp`, an attribute or a feat."""
    stake: int
    """The creditor's wager, in silver."""
    god: str = ""
    site: str = ""
    """In a campaign, where its target is, if it has one."""
    hp: int = 0
    progress: int = 0
    counted: tuple[str, ...] = ()
    """The bands that have counted toward it, since none counts twice."""
    attempted: bool = False
    warned: bool = False
    premium: int = 0
    """Won on top of the stake, for being harder than it had to be."""


class Pact(Value):
    god: str
    favor: int = 1
    offered: int | None = None
    """The day of the last offering."""


_UP = Standing.UP
"""Python 3.11 is slow to look up an enum's member, and this one is asked for thousands of times in a Round."""


class Creature(Value, kw_only=True):
    id: CreatureId
    name: str
    hp: int
    max_hp: int
    at: Square = NOWHERE
    standing: Standing = Standing.UP
    conditions: tuple[Condition, ...] = ()
    spent: tuple[str, ...] = ()
    """What can be done once a day, and has been."""
    last_spell: str = ""
    person: str = ""
    """Their id among the people, if they are one."""

    @property
    def up(self) -> bool:
        return self.standing is _UP

    @property
    def bloodied(self) -> bool:
        """Whether it is down to half its HP."""
        return self.hp * 2 <= self.max_hp

    @property
    def title(self) -> str:
        """Its name as it stands in a sentence."""
        return self.name

    def condition(self, kind: str) -> Condition | None:
        for each in self.conditions:
            if each.kind == kind:
                return each
        return None


class Character(Creature, kw_only=True):
    attributes: Mapping[Attribute, int]
    strength_lost: int = 0
    level: int = 1
    skills: tuple[str, ...] = ()
    language_slots: int = 1
    languages: Mapping[str, Fluency] = field(default_factory=dict)
    pack: Pack = Pack()
    favoured: tuple[ItemId, ...] = ()
    """What they last chose to hold in peace, and take up again after a fight."""
    searched: int = 0
    """The slot that Search pack has reached so far."""
    layout: tuple[str, ...] = ()
    """The kinds in their pack, in the order last chosen."""
    orders: Orders = Orders()
    hire: Hire | None = None
    feats: tuple[str, ...] = ()
    boast: Boast | None = None
    proudest: int = 0
    """The weight of the last Boast kept."""
    hp_die: int = 0
    """Rolled for a Boast that failed, and kept for the next."""
    disgraced: bool = False
    wagers: int = 0
    """The points that their Boasts have won, less those lost, in a game with no debt."""
    devoted: tuple[str, ...] = ()
    """The gods to whom they have dedicated a kept Boast."""
    pact: Pact | None = None
    carrying: CreatureId | None = None
    fate: str = ""
    death: Death | None = None
    """What `fate` says in words. Some saves have only the words."""
    wounds: int = 0
    stun: int = 0
    drinks: int = 0
    drank_at: int = 0
    background: str = ""
    want_met: bool = False
    scars: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()

    def attribute(self, attribute: Attribute) -> int:
        return self.attributes[attribute] - (self.strength_lost if attribute is Attribute.STRENGTH else 0)

    def save(self, save: Save) -> int:
        base, attribute = _SAVES[save]
        score = self.attributes[attribute]
        return base - (score >= 3) + (score <= -3)

    def fluency(self, language: str) -> Fluency:
        return self.languages.get(language, Fluency.NONE)


class Monster(Creature, kw_only=True):
    kind: str
    band: BandId
    number: int = 0
    """Tells it from others of its kind in the band; 0 if there are none."""
    carries: tuple[Item, ...] = ()
    disarmed: tuple[int, ...] = ()
    """The listed attacks it has lost."""
    shieldless: bool = False
    shocks_tested: int = 0
    talked_down: int = 0
    maker: CreatureId | None = None
    tricks_used: int = 0
    """Times it has risen again or called up another."""

    @property
    def at_large(self) -> bool:
        return self.standing in (Standing.UP, Standing.AWAY)

    @property
    def title(self) -> str:
        if self.person:
            return self.name
        return f"{self.name} {self.number}" if self.number else the(self.name)
