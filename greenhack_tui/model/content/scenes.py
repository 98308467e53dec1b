"""Scenes: text, choices and what comes of them. Also the people and the endings that scenes name."""

from collections.abc import Mapping
from enum import StrEnum

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Attribute, Mood, Save
from greenhack_tui.model.values import Value, field

LEAVE = "leave"
"""The id of the choice that the game adds, to walk away from a scene."""
START = "start"
"""The id of a scene's first step."""
PARTY = "party"
"""In place of a role: everyone."""
LIKELIEST, UNLIKELIEST = "likeliest", "unlikeliest"
"""In place of the role that makes a choice: the hero with the best odds, or the worst. No hireling rolls."""
ROAD, SEA = "road", "sea"
"""The homes of people who travel."""


class Moment(StrEnum):
    LEVEL = "level"
    """Coming to a level of a dungeon."""
    REST = "rest"
    VICTORY = "victory"
    CAMP = "camp"
    """Coming up to a delve's camp."""
    NIGHT = "night"
    """The end of a night's sleep."""
    TOWN = "town"
    ROAD = "road"
    """The first hex of a day's march."""
    SEA = "sea"
    """The first hex of a day afloat."""
    MARCH = "march"
    """Once in a journey of two nights or more by land."""
    VOYAGE = "voyage"
    """Once in a journey by sea."""
    INSTALMENT = "instalment"
    """The creditor's call in a town, once an instalment is met or has fallen due."""


class Handover(StrEnum):
    """How the party comes by the master's prize."""

    GIVEN = "given"
    """The band goes in peace, with the rest of its treasure."""
    STOLEN = "stolen"
    """The party slips out, and the band stays."""


class Bearings(StrEnum):
    LOST = "lost"
    FOUND = "found"


class JobTurn(StrEnum):
    """What a scene does to the job that its `when` names."""

    DONE = "done"
    FAILED = "failed"
    WON = "won"
    """It goes on if the coming fight is won, and otherwise fails."""


class Upheaval(StrEnum):
    FLOOD = "flood"
    COLLAPSE = "collapse"
    PLUNDER = "plunder"
    INTERCEPT = "intercept"
    MUSTER = "muster"
    BANE = "bane"
    TRUCE = "truce"
    OUTLAW = "outlaw"
    FEUD = "feud"


class Effects(Value):
    """What comes of a choice or a step. They happen in the order of the fields."""

    set: tuple[str, ...] = ()
    clear: tuple[str, ...] = ()
    count: Mapping[str, int] = field(default_factory=dict)
    """For each flag, what is added to it."""
    standing: Mapping[str, int] = field(default_factory=dict)
    """With each faction."""
    regard: Mapping[str, int] = field(default_factory=dict)
    """From each person, or the person in a role."""
    take: tuple[str, ...] = ()
    """Ids or tags of items: one of each, if the party has it."""
    give: tuple[str, ...] = ()
    silver: int = 0
    treasure: int = 0
    """One piece, worth so much silver."""
    debt: int = 0
    seize: bool = False
    """In a campaign, coins and then treasure are taken toward the arrears."""
    postpone: int = 0
    """Days by which every instalment is put back, or brought forward if negative."""
    sell: str = ""
    """The name of the bond's new holder."""
    impound: bool = False
    """The party's ship is taken, if she is moored in this town."""
    settle: bool = False
    """Pending Boasts are judged, and the debt is paid. This and the three before it are for a campaign."""
    on: str = ""
    """The role that is hurt, healed, afflicted or cured, or `party`. By default, whoever made the choice."""
    heal: Dice | None = None
    cure: tuple[str, ...] = ()
    condition: str = ""
    for_days: int = 0
    """How long that condition lasts. Sleep ends it sooner, unless it is `sleepless`."""
    trait: str = ""
    hurt: Dice | None = None
    stores: Mapping[str, int] = field(default_factory=dict)
    """For each tag, how many are gained or lost, in the baggage and the hold too."""
    mount: str = ""
    unmount: str = ""
    """A kind of animal, `ridden` or `any`."""
    rumour: bool = False
    hexes: int = 0
    """The party goes so much farther on its journey, in no time."""
    days: int = 0
    """It camps where it is for so many dawns."""
    bearings: Bearings | None = None
    """This and the six before it are for a campaign."""
    share: int = 0
    """The per cent of the party's coin that it pays out."""
    wages: int = 0
    """The crew are paid for so many days. This and the six after it need the party to be with its ship."""
    hull: int = 0
    crew: int = 0
    jettison: bool = False
    """The loose cargo goes over the side."""
    shelter: bool = False
    """She sails to the nearest landing, in the time that it takes."""
    sight: str = ""
    """What is met on the water."""
    battle: bool = False
    """With that, at once."""
    open: tuple[str, ...] = ()
    shut: tuple[str, ...] = ()
    """Both are ids of features that block a square, anywhere in this dungeon."""
    alarm: int = 0
    """What is added to the dungeon's alarm."""
    reveal: bool = False
    """The level's map and its secrets."""
    survey: bool = False
    """The map and the secret doors of what lies close by."""
    finish: bool = False
    """The feature that the scene is at gives up what it holds, and is gone."""
    dungeon: Upheaval | None = None
    prize: Handover | None = None
    join: str = ""
    gone: tuple[str, ...] = ()
    """People who leave the game, with any band that they lead."""
    delay: Mapping[str, int] = field(default_factory=dict)
    """For each thread, the days by which its next stage is put back, or if negative brought forward."""
    drop: tuple[str, ...] = ()
    """Threads that end here."""
    point_to: str = ""
    expose: str = ""
    plunder: str = ""
    """Roles that places play: one is put on the chart, one's master is given away, and one loses half its hoard."""
    later: str = ""
    after_turns: int = 0
    after_days: int = 0
    band: tuple[str, ...] = ()
    """Monsters and people who come, and are met. Each is written as in a room's `foes`."""
    mood: Mood | None = None
    """Of that band, or else of the band that is being met."""
    fight: bool = False
    """With that band, the band that is being met, or the person who is being talked to."""
    peace: bool = False
    """The band that is being met or fought goes, and leaves what it guards."""
    job: JobTurn | None = None
    collectors: bool = False
    """In a campaign, on land, the creditor's collectors attack."""
    surface: bool = False
    """The party comes out of the dungeon, as by its way in."""
    go: str = ""
    end: str = ""


class Choice(Value, kw_only=True):
    label: str
    id: str = ""
    """For its offer. By default, its number."""
    done: str = ""
    failed: str = ""
    detail: str = ""
    """What the player is told beforehand, besides the odds, the costs and the effects."""
    when: str = ""
    """Conditions without which it is not shown."""
    needs: str = ""
    """Conditions without which it is shown and refused."""
    hidden: bool = False
    """Its effects are not told beforehand, and it is never advised."""
    spends: bool = False
    """The item that it needs is used up or left behind."""
    silver: int = 0
    by: str = ""
    """The role that makes it. By default, whoever is likeliest to succeed."""
    test: Attribute | None = None
    save: Save | None = None
    dc: int = 12
    dc_plus: str = ""
    """A condition with no comparison, such as `flag:alarm`, whose count is added to the DC."""
    roll: str = "approach"
    """The name of the roll in the log, by which it is told."""
    rolls: tuple[str, ...] = ()
    """Tags for the roll, by which skills and tools give Advantage."""
    everyone: bool = False
    """Each makes the roll. It works whatever they roll, and those who fail suffer."""
    turns: int = 0
    """They pass on a map, with no band at hand."""
    hours: int = 0
    """They pass off the map."""
    noisy: bool = False
    douses: bool = False
    hurts: Dice | None = None
    """Whoever fails; or with no roll, whoever makes it."""
    condition: str = ""
    """Likewise."""
    once: bool = False
    then: Effects = Effects()
    otherwise: Effects = Effects()


class SceneStep(Value):
    text: str
    choices: tuple[Choice, ...] = ()
    then: Effects = Effects()
    """What happens on coming to it. Only a choice can `go` to a step."""


class Scene(Value):
    name: str
    text: str
    choices: tuple[Choice, ...] = ()
    then: Effects = Effects()
    """These three are its first step."""
    steps: Mapping[str, SceneStep] = field(default_factory=dict)
    on: tuple[Moment, ...] = ()
    when: str = ""
    chance: int = 100
    """In per cent, that it comes up at a moment for which it has been picked."""
    weight: int = 1
    """How many times likelier it is to be picked than a scene that does not say."""
    repeats: bool = False
    """It may come up at any number of moments."""
    cast: Mapping[str, str] = field(default_factory=dict)
    """For each role, who may play it."""
    glyph: str = "?!"
    blocks: bool = False
    """These two are for a scene that an adventure puts on a square."""
    afterwards: str = ""
    """Told in place of `text` when none of the first step's choices is shown."""

    def step(self, name: str) -> SceneStep:
        return SceneStep(self.text, self.choices, self.then) if name == START else self.steps[name]


class Person(Value):
    name: str
    text: str = ""
    monster: str = "grave-robber"
    """What they fight as."""
    hp: int = 0
    """In place of a roll."""
    guards: tuple[str, ...] = ()
    """Monsters that fight beside them, if talk comes to blows."""
    scene: str = ""
    """What is played on talking to them."""
    yields: str = ""
    """What is played when a fight has cost them half their HP."""
    hires_as: str = ""
    """The kind of hireling that they are, if they join."""
    home: str = ""
    """In a campaign: the kind of town that they live in, `road` or `sea`."""
    want: str = ""
    """Worded to follow "Wants"."""
    call: str = ""
    """What is played on calling on them in their town."""
    as_friend: str = ""
    as_enemy: str = ""
    """What the journal says that they do, once they are one."""


class EndingKind(Value):
    name: str
    text: str
    won: bool = True
    when: str = ""
    """Conditions under which it comes by itself."""
