"""What is waiting to happen. A rule that may be interrupted pushes these and returns."""

from enum import StrEnum

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import Path, Square
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import Attribute, BandId, CreatureId, ItemId, Maneuver
from greenhack_tui.model.values import Value


class Step(Value):
    pass


class Style(StrEnum):
    MELEE = "melee"
    SHOT = "shot"
    THROWN = "thrown"


class Walk(Step):
    who: CreatureId
    path: Path


class Blow(Step):
    """An attack, before it is rolled."""

    who: CreatureId
    target: CreatureId
    style: Style = Style.MELEE
    item: ItemId | None = None
    """A character's weapon; None is a fist."""
    kind: str = ""
    """That item's kind, since it may be thrown or broken before the blow is over."""
    attack: int = 0
    """Which of a monster's listed attacks."""
    attribute: Attribute = Attribute.STRENGTH
    damage: Dice | None = None
    """In place of the weapon's own."""
    counter: bool = False
    """It answers a dodged attack, and cannot itself be answered."""
    riposte: bool = False
    maneuver: Maneuver | None = None
    """If `forced`, made in place of the damage. Otherwise it is offered if the blow hits."""
    forced: bool = False
    limb: int | None = None
    """Which listed attack a disarm is aimed at."""
    subdue: bool = False
    unawares: bool = False
    asks: bool = False
    """If it hits, its maker is asked about a maneuver whatever their standing order."""


class Hit(Step):
    """A blow that has landed, before its damage is rolled."""

    blow: Blow
    critical: bool = False
    plain: bool = False
    """Its maker has chosen to offer no maneuver."""


class Damage(Step):
    hit: Hit
    rolled: int


class Special(Step):
    """The `index`th special of the blow's weapon, or of a `condition` of its maker, takes effect."""

    blow: Blow
    index: int
    rolled: int = 0
    condition: str = ""


class Wounded(Step):
    """A monster's own tricks answer a wound, or its fall."""

    who: CreatureId
    deals: str
    by: CreatureId | None = None


class HirelingAttacks(Step):
    who: CreatureId


class Carry(Step):
    who: CreatureId
    fallen: CreatureId


class PaidBlow(Step):
    """A blow that spends its action only if its maker gets as far as making it."""

    blow: Blow


class Revive(Step):
    who: CreatureId
    fallen: CreatureId


class Escape(Step):
    who: CreatureId


class FoeAttacks(Step):
    who: CreatureId
    attack: int


class TipBrazier(Step):
    """Spends a hero's action only if they get as far as the brazier."""

    who: CreatureId
    brazier: Square
    toward: Square


class FoeShoves(Step):
    who: CreatureId
    target: CreatureId


class FoeKicksLight(Step):
    """A monster kicks a light on the floor into the oil on a square, or stamps it out if `into` is None."""

    who: CreatureId
    item: ItemId
    into: Square | None = None


class ShutDoor(Step):
    who: CreatureId
    at: Square
    spiked: bool = False


class BatterDoor(Step):
    who: CreatureId
    at: Square


class GoToDoor(Step):
    """A monster walks to a door, and then shuts it or batters it."""

    who: CreatureId
    at: Square
    path: Path
    shuts: bool = False


class FoeCommits(Step):
    who: CreatureId


class FoeUnleashes(Step):
    who: CreatureId


class FoeWithdraws(Step):
    who: CreatureId


class EndTurn(Step):
    who: CreatureId


class Reaction(Step):
    band: BandId


class Spring(Step):
    """Lurkers who have the party unaware attack without a word."""


class SizeUp(Step):
    """The party sizes up a band by standing order, as a meeting opens."""


class Cast(Step):
    who: CreatureId
    spell: str
    item: ItemId | None = None
    """The tome or artifact; None if the spell is innate."""
    target: CreatureId | None = None
    at: Square | None = None


class Countering(Step):
    """Whoever hears the spell, and has not `tried` already, may counter it."""

    cast: Cast
    tried: tuple[CreatureId, ...] = ()


class CastingRoll(Step):
    cast: Cast


class CastingCost(Step):
    """Paid once the spell has resolved, so that Death's Door comes last."""

    who: CreatureId


class TakeHold(Step):
    """The workings of the spell, brew or mishap `key` fall on `targets`."""

    cast: Cast
    sort: str
    key: str
    targets: tuple[CreatureId, ...]


class RunWild(Step):
    who: CreatureId


class Expire(Step):
    """Magic whose time is up ends."""


class Surface(Step):
    """The party comes off the map."""


class NavalRoundPasses(Step):
    """Ten Rounds have been fought on deck."""


class Boarded(Step):
    pass


class Overrun(Step):
    """A party that has been beaten on deck loses its cargo."""

    ransomed: bool


class Question(Step):
    """Waits on an answer from `who`: their tactics give it, or the player does."""

    who: CreatureId


class ManeuverChoice(Question):
    """Put to the attacker: whether to offer a maneuver, and which."""

    hit: Hit


class ManeuverOffer(Question):
    """Put to the defender: the maneuver, or the damage."""

    hit: Hit
    maneuver: Maneuver


class StunChoice(Question):
    hit: Hit


class StripChoice(Question):
    damage: Damage


class BounceChoice(Question):
    blow: Blow


class LanguageChoice(Question):
    language: str


class Chase(Question):
    band: BandId


class OpeningThrow(Step):
    """Asks a hero about a bane that is ready to hand, if there is one."""

    who: CreatureId


class OpeningThrowChoice(Question):
    pass


class ChaseChoice(Question):
    """Every foe is fleeing: whether to let them go."""


class Pursuit(Question):
    quarry: CreatureId


class BarredWay(Question):
    trap: str


class Hunters(Question):
    band: BandId


class Captives(Question):
    band: BandId


class CounterChoice(Question):
    cast: Cast
    tried: tuple[CreatureId, ...] = ()


class MishapChoice(Question):
    cast: Cast
    mishaps: tuple[str, ...]


class Prize(Question):
    pass


class EnterStep(Step):
    playing: Playing


class SceneChoice(Question):
    playing: Playing


class Collectors(SceneChoice):
    """The collectors' scene, as a released save holds it."""

    playing: Playing = Playing("collectors", "start")


class OpenFight(Step):
    """A scene has made a fight of the meeting."""
