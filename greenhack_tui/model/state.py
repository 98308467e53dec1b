"""The whole game at one moment. Only events make new ones."""

from collections.abc import Mapping
from typing import Literal, TypedDict, Unpack

from greenhack_tui.model.alarm import Alarm
from greenhack_tui.model.campaign import Campaign
from greenhack_tui.model.changes import (
    BandChanges,
    CampaignChanges,
    CreatureChanges,
    JourneyChanges,
    LevelChanges,
    MarchChanges,
    ShipChanges,
    StoryChanges,
    TurnChanges,
)
from greenhack_tui.model.commitments import Commitment, Cooldown
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.grid import Square
from greenhack_tui.model.ground import Fire
from greenhack_tui.model.items import Item, Pack
from greenhack_tui.model.places import Level
from greenhack_tui.model.setup import Cairn, Setup, Throw
from greenhack_tui.model.sites import Shelved, Site, SiteId
from greenhack_tui.model.steps import Step
from greenhack_tui.model.story import Story
from greenhack_tui.model.terms import (
    DAY_SECONDS,
    HOUR_SECONDS,
    WATCH_SECONDS,
    Attribute,
    BandId,
    CreatureId,
    ItemId,
    Outcome,
    Pace,
    PlaceId,
    Side,
    Situation,
)
from greenhack_tui.model.turn_dice import TurnDice
from greenhack_tui.model.values import Value, evolve, field


class Instalment(Value):
    number: int
    day: int
    balance: int
    """The most that may still be owed when that day ends."""


class Debt(Value):
    creditor: str = ""
    owed: int = 0
    paid: int = 0
    last_day: int = 0
    nights: int = 0
    """How many nights have been reckoned."""
    instalments: tuple[Instalment, ...] = ()
    """Those not yet met. A delve has none."""
    pleas: tuple[int, ...] = ()
    """The days on which the party has asked for time."""
    hunted: bool = False
    """Collectors have the party's scent."""
    calls: int = 0
    respite: int = 0
    cleared: int = 0
    """The day on which it was paid off, if play has gone on."""
    grace: int = 25
    """Days that an instalment may be overdue, as the bond was signed."""

    def due_by(self, day: int) -> int:
        return max([0, *(self.owed - each.balance for each in self.instalments if each.day <= day)])

    @property
    def due(self) -> int:
        """What the next instalment still needs."""
        return self.due_by(self.instalments[0].day) if self.instalments else 0


class DebtChanges(TypedDict, total=False):
    creditor: str
    owed: int
    paid: int
    last_day: int
    nights: int
    instalments: tuple[Instalment, ...]
    pleas: tuple[int, ...]
    hunted: bool
    calls: int
    respite: int
    cleared: int
    grace: int


class March(Value):
    """The party's progress through Dungeon Turns."""

    pace: Pace = Pace.CAUTIOUS
    room: int | None = None
    """The room last entered."""
    quarters: int = 0
    """Quarters of this Turn spent hurrying through rooms."""
    turns_since_rest: int = 0
    rest_due: bool = False
    weary: bool = False
    rests_in_a_row: int = 0
    company: bool = False
    """An encounter roll has come up, and what it brings has yet to arrive."""
    facing: Square = (0, -1)
    repacking: bool = False
    """Packs have been reordered, and the Turn that takes has yet to pass."""
    homeward: bool = False
    """The party has set out for the surface, and has done nothing since to say otherwise."""
    dice: tuple[TurnDice, ...] = ()
    """The last Turns', oldest first."""
    turns_lit: Mapping[ItemId, int] = field(default_factory=dict)
    """How many Turns running each light in hand has burned."""


class Setback(Value):
    """Something that came to nothing, which the advice should not lead the party into again and again."""

    day: int
    site: SiteId
    place: PlaceId
    what: str
    """`retreat`, or the id of the offer that was tried."""
    subject: str
    """The band retreated from, or the room that the offer was tried in."""


class Meeting(Value):
    band: BandId
    surprised: tuple[Side, ...] = ()
    front: Square | None = None
    """Where the leader stood, once anyone has been placed."""


class Turn(Value):
    """One creature's turn in a Round."""

    who: CreatureId
    spent: tuple[Attribute, ...] = ()
    repeated: Attribute | None = None
    """The attribute that two actions were sacrificed to use again."""
    move: int = 0
    """Squares left of the last move action."""
    broke_away: bool = False
    shots: int = 0


class Fight(Value):
    band: BandId
    foes: tuple[CreatureId, ...]
    surprised: tuple[Side, ...] = ()
    round: int = 0
    acted: tuple[CreatureId, ...] = ()
    turn: Turn | None = None
    named: CreatureId | None = None
    used: tuple[tuple[CreatureId, str], ...] = ()
    """Uses of what is limited by the Round: ripostes, free attacks, talk."""
    rummages: Mapping[CreatureId, tuple[ItemId, int]] = field(default_factory=dict)
    """What each is digging for, and how many more actions that will take."""
    last_blow: int = 0
    """The Round in which someone last attacked."""
    help_coming: tuple[int, BandId] | None = None
    """The Round in which a band that has been fetched arrives."""
    commitments: tuple[Commitment, ...] = ()
    cooldowns: tuple[Cooldown, ...] = ()
    chase_until: int | None = None
    """The last Round of a chase that the player has chosen. None until they have been asked."""
    fires: tuple[Fire, ...] = ()
    poured: tuple[ItemId, ...] = ()
    """The flasks of oil that have made their one slick."""


class FightChanges(TypedDict, total=False):
    band: BandId
    foes: tuple[CreatureId, ...]
    surprised: tuple[Side, ...]
    round: int
    acted: tuple[CreatureId, ...]
    turn: Turn | None
    named: CreatureId | None
    used: tuple[tuple[CreatureId, str], ...]
    rummages: Mapping[CreatureId, tuple[ItemId, int]]
    last_blow: int
    help_coming: tuple[int, BandId] | None
    commitments: tuple[Commitment, ...]
    cooldowns: tuple[Cooldown, ...]
    chase_until: int | None
    fires: tuple[Fire, ...]
    poured: tuple[ItemId, ...]


class Tally(Value):
    rooms: int = 0
    turns: int = 0
    fights: int = 0
    beaten: int = 0
    deepest: int = 0


class Ending(Value):
    outcome: Outcome
    score: tuple[tuple[str, int], ...]
    id: str = ""
    name: str = ""
    text: str = ""
    """These three are of an ending that content gives."""
    epilogues: tuple[tuple[str, str], ...] = ()
    """In a campaign, each surviving hero's name, and a paragraph on what became of them."""


class State(Value):
    seed: str = ""
    phase: Situation = Situation.CREATION
    rolls: int = 0
    items_made: int = 0
    clock: int = 0
    """Seconds since dawn on the first day."""
    site: Site = Site()
    """The site that the party is at, or was at last."""
    debt: Debt = Debt()
    characters: Mapping[CreatureId, Character] = field(default_factory=dict)
    order: tuple[CreatureId, ...] = ()
    """Those still with the party: heroes, leader first, and then hirelings."""
    party_size: int = 0
    levels: Mapping[PlaceId, Level] = field(default_factory=dict)
    """The levels of that site."""
    shelf: Mapping[SiteId, Shelved] = field(default_factory=dict)
    """The levels of every other site."""
    place: PlaceId = ""
    march: March = March()
    meeting: Meeting | None = None
    fight: Fight | None = None
    waiting: tuple[Step, ...] = ()
    """The stack of steps, while a question at its top waits on the player."""
    studied: frozenset[str] = frozenset()
    languages_met: frozenset[str] = frozenset()
    standing: Mapping[str, int] = field(default_factory=dict)
    """The party's standing with each faction."""
    journal_sold: bool = False
    discount: int = 0
    """Today's, in per cent, for a pactmage of Trade."""
    danger: int = -DAY_SECONDS
    """The time of the last fight, or of last coming to a level underground."""
    campaign: Campaign | None = None
    tally: Tally = Tally()
    ending: Ending | None = None
    works: Mapping[str, int] = field(default_factory=dict)
    """The segments filled of each challenge clock; for an allowance, the day on which it is next due."""
    setup: Setup = Setup()
    cairn: Cairn | None = None
    throw: Throw | None = None
    setbacks: tuple[Setback, ...] = ()
    story: Story = Story()
    alarms: Mapping[SiteId, Alarm] = field(default_factory=dict)

    @property
    def situation(self) -> Situation:
        if self.ending:
            return Situation.OVER
        if self.waiting:
            return Situation.QUESTION
        if self.fight:
            return Situation.FIGHT
        return Situation.MEETING if self.meeting else self.phase

    @property
    def day(self) -> int:
        return self.clock // DAY_SECONDS + 1

    @property
    def level(self) -> Level:
        return self.levels[self.place]

    @property
    def coast(self) -> Campaign:
        assert self.campaign
        return self.campaign

    @property
    def coast_phase(self) -> Situation:
        """The phase that a campaign goes back to after a map, a sighting or a battle."""
        return Situation.TOWN if self.coast.town else Situation.WILDS

    @property
    def in_battle(self) -> bool:
        return self.campaign is not None and self.campaign.battle is not None

    @property
    def is_night(self) -> bool:
        return self.clock % DAY_SECONDS >= WATCH_SECONDS

    @property
    def is_dark(self) -> bool:
        """Whether it is dark outdoors. The night's watch begins with two hours of dusk."""
        return self.clock % DAY_SECONDS > WATCH_SECONDS + 2 * HOUR_SECONDS

    @property
    def party(self) -> list[Character]:
        return [self.characters[who] for who in self.order]

    @property
    def heroes(self) -> list[Character]:
        return [each for each in self.party if not each.hire]

    def creature(self, who: CreatureId) -> Character | Monster:
        return self.characters.get(who) or self.level.monsters[who]

    def with_level(self, **changes: Unpack[LevelChanges]) -> "State":
        return self.with_place(evolve(self.level, **changes))

    def with_place(self, level: Level) -> "State":
        return evolve(self, levels={**self.levels, level.id: level})

    def with_creature(self, who: CreatureId, **changes: Unpack[CreatureChanges]) -> "State":
        # mypy cannot tell which kind of creature `who` is. `evolve` refuses a field of the other kind when it runs.
        changed = evolve(self.creature(who), **changes)  # type: ignore[arg-type]
        if isinstance(changed, Character):
            return evolve(self, characters={**self.characters, who: changed})
        return self.with_level(monsters={**self.level.monsters, who: changed})

    def with_pack(self, who: CreatureId, pack: Pack) -> "State":
        return self.with_creature(who, pack=pack)

    def with_band(self, band: BandId, **changes: Unpack[BandChanges]) -> "State":
        return self.with_level(bands={**self.level.bands, band: evolve(self.level.bands[band], **changes)})

    def with_march(self, **changes: Unpack[MarchChanges]) -> "State":
        return evolve(self, march=evolve(self.march, **changes))

    def with_fight(self, **changes: Unpack[FightChanges]) -> "State":
        assert self.fight
        return evolve(self, fight=evolve(self.fight, **changes))

    def with_turn(self, **changes: Unpack[TurnChanges]) -> "State":
        assert self.fight and self.fight.turn
        return self.with_fight(turn=evolve(self.fight.turn, **changes))

    def with_debt(self, **changes: Unpack[DebtChanges]) -> "State":
        return evolve(self, debt=evolve(self.debt, **changes))

    def with_story(self, **changes: Unpack[StoryChanges]) -> "State":
        return evolve(self, story=evolve(self.story, **changes))

    def owing(self, more: int) -> "State":
        return self.with_debt(owed=self.debt.owed + more)

    def with_coast(self, **changes: Unpack[CampaignChanges]) -> "State":
        return evolve(self, campaign=evolve(self.coast, **changes))

    def with_journey(self, **changes: Unpack[JourneyChanges]) -> "State":
        return self.with_coast(journey=evolve(self.coast.journey, **changes))

    def with_ship(self, side: Side, **changes: Unpack[ShipChanges]) -> "State":
        ship, stranger = self.coast.ship_of(side), self.coast.stranger
        assert ship
        if stranger and side is Side.FOES:
            return self.with_coast(stranger=evolve(stranger, ship=evolve(ship, **changes)))
        return self.with_coast(ship=evolve(ship, **changes))

    def counting(self, figure: Literal["rooms", "turns", "fights", "beaten"]) -> "State":
        """Adds one to that figure of the tally."""
        return evolve(self, tally=evolve(self.tally, **{figure: getattr(self.tally, figure) + 1}))

    def holder(self, item: ItemId) -> Character | None:
        return next((each for each in self.characters.values() if each.pack.find(item)), None)

    def with_item(self, item: Item) -> "State":
        """Replaces the item of that id, whether it is carried or lying on this level."""
        if holder := self.holder(item.id):
            return self.with_pack(holder.id, holder.pack.replacing(item))
        floor = self.level.floor
        return self.with_level(floor=tuple(evolve(at, item=item) if at.item.id == item.id else at for at in floor))

    def without_item(self, item: ItemId) -> "State":
        if holder := self.holder(item):
            return self.with_pack(holder.id, holder.pack.without(item))
        if self.campaign:
            for store, items in self.coast.stores.items():
                if len(left := tuple(each for each in items if each.id != item)) < len(items):
                    return self.with_coast(stores={**self.coast.stores, store: left})
        return self.with_level(floor=tuple(lying for lying in self.level.floor if lying.item.id != item))
