"""The shapes of what `content/` holds."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypeVar

from greenhack_tui.model.content.adventure import Adventure, Floor, Lock
from greenhack_tui.model.content.alarm import AlarmTerms
from greenhack_tui.model.content.bestiary import Doing, Faction, MonsterKind, Motive
from greenhack_tui.model.content.boasts import Deed, Feat, Handicap
from greenhack_tui.model.content.campaign import CampaignTerms, Haunt, JobKind, Market
from greenhack_tui.model.content.dungeons import FeatureKind, RoomKind, Stocking, Theme, TrapKind
from greenhack_tui.model.content.gear import QUEST, ItemKind, resized
from greenhack_tui.model.content.heroes import Background, Scar
from greenhack_tui.model.content.hints import Hint
from greenhack_tui.model.content.hooks import ConditionKind
from greenhack_tui.model.content.living import GameKind, HouseRule, Lifestyle, Retainer
from greenhack_tui.model.content.magic import Does, God, Spell
from greenhack_tui.model.content.masters import Master, Twist
from greenhack_tui.model.content.people import HirelingKind, Language, Skill, Wish
from greenhack_tui.model.content.plots import DrawnDungeon, EpiloguePart, Plot
from greenhack_tui.model.content.purchases import Purchase, Street
from greenhack_tui.model.content.scenes import EndingKind, Person, Scene
from greenhack_tui.model.content.threads import Thread, TownChange, Trait
from greenhack_tui.model.content.travel import Ground, MountKind, ShipKind, Sighting
from greenhack_tui.model.sites import Site
from greenhack_tui.model.terms import Difficulty
from greenhack_tui.model.values import Value

Entry = TypeVar("Entry")
COAST = "coast"
"""The setting of what only a campaign has. Each theme is a setting too."""
TOME_PRICE = 150
BLANK, VESSEL = "blank", "vessel-of-a-spell"
_NOT_BY_ID = (
    "waters",
    "campaign",
    "delve",
    "alarm",
    "lines",
    "chronicle",
    "epitaphs",
    "saga",
    "adventure",
    "house_rules",
    "streets",
    "lettered",
)
ON_A_SQUARE = ("monsters", "features", "items", "traps", "people", "scenes")
"""The tables that a letter on a map may stand for an entry of, in the order in which they are tried."""


class Delve(Value):
    debt: int
    days: int
    hoard: float
    coin_share: float
    restock: int
    levels: tuple[Stocking, ...]
    creditors: tuple[str, ...]
    names: tuple[str, ...]
    leavings: tuple[str, ...]
    wares: tuple[str, ...]
    """What people underground may have to sell."""
    wishes: tuple[Wish, ...]
    easy: int
    hard: int
    """The debt, in per cent."""
    fight_gear: tuple[str, ...] = ()
    """What may lie about on a level."""
    fighting_spells: tuple[str, ...] = ()
    """Those whose tomes the creditor lends, and of which the first level has one."""
    daring_bonus: int = 0
    """What a kept Boast pays for each point of weight above the least that is heroic, in per cent of its stake."""
    scar_margin: int = 0
    """Passing at Death's Door by less than this leaves a scar."""
    prize_share: float = 0.4
    master_share: float = 0.1
    """The shares of a dungeon's hoard that are its master's prize, and the master's other treasure."""

    def owed(self, silver: int, difficulty: Difficulty) -> int:
        return silver * {Difficulty.EASY: self.easy, Difficulty.HARD: self.hard}.get(difficulty, 100) // 100


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"
    GOOD = "good"
    BAD = "bad"
    NOTE = "note"
    LOOT = "loot"


class Line(Value):
    say: tuple[str, ...]
    tone: Tone = Tone.PLAIN
    joins: bool = False
    """It carries on the message before it."""


class Content:
    """The tables of content, which `content_packs.loading` reads as they are asked for."""

    goods: Mapping[str, ItemKind]
    weapons: Mapping[str, ItemKind]
    ammo: Mapping[str, ItemKind]
    treasures: Mapping[str, ItemKind]
    monsters: Mapping[str, MonsterKind]
    factions: Mapping[str, Faction]
    doings: Mapping[str, Doing]
    wants: Mapping[str, Motive]
    fears: Mapping[str, Motive]
    hirelings: Mapping[str, HirelingKind]
    conditions: Mapping[str, ConditionKind]
    skills: Mapping[str, Skill]
    languages: Mapping[str, Language]
    themes: Mapping[str, Theme]
    rooms: Mapping[str, RoomKind]
    features: Mapping[str, FeatureKind]
    traps: Mapping[str, TrapKind]
    spells: Mapping[str, Spell]
    brews: Mapping[str, Spell]
    mishaps: Mapping[str, Spell]
    gods: Mapping[str, God]
    artifacts: Mapping[str, ItemKind]
    potions: Mapping[str, ItemKind]
    conjured: Mapping[str, ItemKind]
    servants: Mapping[str, HirelingKind]
    boasts: Mapping[str, Deed]
    handicaps: Mapping[str, Handicap]
    feats: Mapping[str, Feat]
    backgrounds: Mapping[str, Background]
    keepsakes: Mapping[str, ItemKind]
    scars: Mapping[str, Scar]
    sundries: Mapping[str, ItemKind]
    lifestyles: Mapping[str, Lifestyle]
    retainers: Mapping[str, Retainer]
    game: Mapping[str, GameKind]
    house_rules: Mapping[str, HouseRule]
    terrains: Mapping[str, Ground]
    mounts: Mapping[str, MountKind]
    ships: Mapping[str, ShipKind]
    sightings: Mapping[str, Sighting]
    markets: Mapping[str, Market]
    haunts: Mapping[str, Haunt]
    jobs: Mapping[str, JobKind]
    waters: Mapping[str, tuple[str, ...]]
    """For each, the sightings from 1 to 12."""
    hints: Mapping[str, Hint]
    scenes: Mapping[str, Scene]
    people: Mapping[str, Person]
    endings: Mapping[str, EndingKind]
    masters: Mapping[str, Master]
    twists: Mapping[str, Twist]
    threads: Mapping[str, Thread]
    town_changes: Mapping[str, TownChange]
    traits: Mapping[str, Trait]
    purchases: Mapping[str, Purchase]
    fine_arms: Mapping[str, ItemKind]
    streets: Mapping[str, Street]
    keys: Mapping[str, ItemKind]
    locks: Mapping[str, Lock]
    plots: Mapping[str, Plot]
    dungeons: Mapping[str, DrawnDungeon]
    epilogues: Mapping[str, EpiloguePart]
    campaign: CampaignTerms
    delve: Delve
    alarm: AlarmTerms
    lines: Mapping[str, Line]
    chronicle: Mapping[str, Line]
    epitaphs: Mapping[str, tuple[str, ...]]
    saga: Mapping[str, tuple[str, ...]]
    adventure: Adventure | None = None
    lettered: Mapping[str, str] = MappingProxyType({})
    """For each entry of a player's own that their maps have a letter for, its table."""

    def __init__(self, **tables: object) -> None:
        vars(self).update(tables)

    @property
    def has_debt(self) -> bool:
        return not self.adventure or self.adventure.has_debt

    @property
    def _gear(self) -> Mapping[str, ItemKind]:
        return {**self.weapons, **self.ammo, **self.goods, **self.sundries}

    @cached_property
    def wares(self) -> Mapping[str, ItemKind]:
        return {key: kind for key, kind in self._gear.items() if QUEST not in kind.tags}

    @cached_property
    def items(self) -> Mapping[str, ItemKind]:
        return {
            **self._gear,
            **self.keys,
            **self.keepsakes,
            **self.fine_arms,
            **self.treasures,
            **self.artifacts,
            **self.potions,
            **self.conjured,
            **self.tomes,
            **self.vessels,
            **self.sidearms,
        }

    @cached_property
    def tomes(self) -> Mapping[str, ItemKind]:
        """The tomes: one for every spell."""
        return {
            f"tome-of-{key}": ItemKind(
                f"Tome of {spell.name}", spell.text, TOME_PRICE, shelf="Tricks", tags=("supply",), spell=key
            )
            for key, spell in self.spells.items()
        }

    @cached_property
    def dealt_tomes(self) -> list[str]:
        """The tomes that may be found or bought by chance. With no debt, none that lessens one."""
        useless = set() if self.has_debt else {Does.FORGIVE}
        return [
            key
            for key, tome in self.tomes.items()
            if useless.isdisjoint(each.does for each in self.spells[tome.spell].works)
        ]

    @cached_property
    def vessels(self) -> Mapping[str, ItemKind]:
        """Every kind of blank vessel, with each spell in it."""
        blanks = {key: kind for key, kind in self.sundries.items() if BLANK in kind.tags}
        return {
            f"{blank}-of-{key}": ItemKind(
                f"{kind.name.removeprefix('Blank ').capitalize()} of {spell.name}",
                f"One casting. {spell.text}",
                kind.price,
                tags=(VESSEL, "urgent", *(tag for tag in kind.tags if tag != BLANK)),
                spell=key,
            )
            for blank, kind in blanks.items()
            for key, spell in self.spells.items()
        }

    def value_of(self, kind: str) -> int:
        """Returns the value of a new item of this kind: its price if it is a treasure, or else nothing."""
        return self.treasures[kind].price if kind in self.treasures else 0

    @cached_property
    def sidearms(self) -> Mapping[str, ItemKind]:
        return {
            f"{key}-{species.sidearm}": resized(self.weapons[species.sidearm], species.stature, species.name)
            for key, species in self.having(self.monsters, "sidearm").items()
            # The checker asks for these before it has told of a weapon that lacks damage.
            if species.sidearm and (weapon := self.weapons[species.sidearm].weapon) and weapon.damage
        }

    @cached_property
    def trades(self) -> Mapping[str, HirelingKind]:
        return {**self.hirelings, **self.servants}

    def partners(self, feat: str, among: tuple[str, ...]) -> list[str]:
        """Returns those of the feats that share a way of playing with this one."""
        ways = set(self.feats[feat].ways)
        return [each for each in among if each != feat and not ways.isdisjoint(self.feats[each].ways)]

    def floors_of(self, site: Site) -> tuple[Floor, ...]:
        """Returns a site's levels if they are drawn, and none if they are generated."""
        if site.drawn:
            return self.dungeons[site.drawn].levels
        return self.adventure.levels if self.adventure else ()

    def table_on_a_square(self, key: str) -> str:
        """Returns which of `ON_A_SQUARE` an id in a map's key belongs to. A player's own entry comes first."""
        return self.lettered.get(key) or next((each for each in ON_A_SQUARE if key in getattr(self, each)), "")

    def within(self, table: Mapping[str, Entry], *settings: str) -> Mapping[str, Entry]:
        """Returns one of its tables, less any entries that are known, unread, to be only for other settings."""
        return table

    def having(self, table: Mapping[str, Entry], field: str) -> Mapping[str, Entry]:
        """Returns one of its tables, less any entries that are known, unread, not to give this field."""
        return table

    def ids(self) -> dict[str, list[str]]:
        kinds = (name for name in TABLE_TYPES if name not in _NOT_BY_ID)
        return {kind: list(getattr(self, kind)) for kind in kinds}


TABLE_TYPES: Mapping[str, Any] = Content.__annotations__
"""The type of each table, by its name."""
