"""Finds values that are well-formed, and that the rules would ignore."""

from collections.abc import Collection, Iterator, Mapping

from greenhack_tui.content_packs.faults import likely, shown
from greenhack_tui.content_packs.rule_checks import LEVELS, OF_A_MONSTER, Fault
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.bestiary import MonsterKind, Nature
from greenhack_tui.model.content.dungeons import Approach, FeatureKind, Theme
from greenhack_tui.model.content.gear import Bane, Light, Use, Weapon
from greenhack_tui.model.content.hooks import ConditionKind, Effect, Modifier, Trick
from greenhack_tui.model.content.magic import Does, Working
from greenhack_tui.model.content.people import HirelingKind
from greenhack_tui.model.content.scenes import Choice
from greenhack_tui.model.content.telegraphs import Shape, Telegraph
from greenhack_tui.model.terms import Save
from greenhack_tui.model.values import Value, fields

DAMAGE = ("blade", "point", "blunt", "fire", "magic", "cold", "acid", "poison", "water")
_ROLLS = """afloat ambush approach artillery attack back-off bane barged block board breach break-away brew build calm
climb cast catch coals command competence conned counterspell craft curse d20 deaths-door dig dig-barrow
disarm-trap dodge dodge-metal drink drowning enough examine fire-pot fish force hail handle heroic-healing
hunt-strike illusion jump-trap lie listen lob lore melee mend milk morale negotiate notice orient outrun
patch pick-lock pilfer plea pursue ranged ransom reaction rescue resist revive salvage scrounge search
set-trap size-up sneak song spot-trap stalk stall steal struggle swim tackle taunt threaten track train
trap treat trigger volley vomit wager ward"""
ROLLS = (
    *_ROLLS.split(),
    *Save,
    *(f"{roll}-{nature}" for roll in ("examine", "hail", "reaction") for nature in Nature),
)
"""The tags that the rules give to rolls. A choice adds its own, and mending adds `mend-TAG` for the item."""
_TRICK_READS = {
    Effect.FREE_ATTACK: "dice",
    Effect.RIPOSTE: "times",
    Effect.OFFER: "maneuver",
    Effect.AFFLICT: "condition dice turns save",
    Effect.MANEUVER: "maneuver save",
    **dict.fromkeys((Effect.DOUSE, Effect.STEAL, Effect.SAP, Effect.CORRODE, Effect.PULL), "save"),
    **dict.fromkeys((Effect.DRAG, Effect.RUMMAGE, Effect.GNAW), "save"),
    Effect.RUN_DOWN: "times",
    **dict.fromkeys((Effect.URGE, Effect.HARDEN), "condition turns"),
    Effect.WAIL: "condition turns save",
    Effect.RELEASE: "monster tag",
    Effect.REGENERATE: "dice tag",
    Effect.GAZE: "condition turns save tag",
    Effect.SPAWN: "monster times",
    Effect.TEND: "dice",
    Effect.THORNS: "dice save",
    Effect.BURST: "dice save tag",
    **dict.fromkeys((Effect.SPLIT, Effect.RISE), "tag"),
}
_TAGGED_WITH_DAMAGE = (Effect.SPLIT, Effect.RISE, Effect.REGENERATE, Effect.RELEASE)
_WORKING_READS = {
    Does.HARM: "dice amount deals save",
    **dict.fromkeys((Does.HEAL, Does.FORGIVE, Does.BANE), "dice amount"),
    Does.SIPHON: "dice amount deals",
    Does.AFFLICT: "condition turns rounds",
    **dict.fromkeys((Does.PUSH, Does.MINT, Does.MOOD, Does.FETCH, Does.WILD), "amount"),
    **dict.fromkeys((Does.SHAPE, Does.LAY, Does.OPEN), "thing"),
    Does.CONJURE: "thing dice amount deals",
    Does.SUMMON: "thing rounds",
    Does.TEAR: "thing dice amount",
    Does.ONE_OF: "things",
}
_LANDS = "damage deals save condition turns push monster cooldown"
_TELEGRAPH_READS = {
    Shape.BLAST: f"range size {_LANDS}",
    Shape.RING: f"size {_LANDS}",
    **dict.fromkeys((Shape.LINE, Shape.CONE, Shape.CHANT), f"range {_LANDS}"),
    Shape.ALARM: "",
}
BANES = ("fire", "salt", "silver", "iron", "water", "glare", "bait", "mirror", "noise", "net", "caltrops", "beartrap")


def _parts(value: object, path: str = "") -> Iterator[tuple[str, object]]:
    """An entry and every table within it, each with the start of its fields' paths."""
    if value is None or isinstance(value, str | int):
        return
    if isinstance(value, tuple):
        for number, each in enumerate(value, 1):
            yield from _parts(each, f"{path.removesuffix('.')}[{number}].")
    elif isinstance(value, Value):
        yield path, value
        for field in fields(type(value)).values():
            yield from _parts(getattr(value, field.name), f"{path}{field.name}.")
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _parts(each, f"{path}{key}.")


def _unread(part: Trick | Working, reads: str) -> Iterator[Fault]:
    takes = f"It takes only: {', '.join(reads.split())}." if reads else "It takes no other field."
    for field in fields(type(part)).values():
        if field.name not in ("does", *reads.split()) and getattr(part, field.name) != field.default:
            yield field.name, f"What does {part.does} makes no use of it. {takes}"


def _among(field: str, words: Collection[str], known: Collection[str], problem: str) -> Iterator[Fault]:
    for word in words:
        if word and word not in known:
            yield field, f"{problem.format(shown(word))} {likely(word, known)}"


def _damage_dealt(parts: list[object]) -> Collection[str]:
    """Returns the usual kinds of damage, and any others that something deals."""
    dealt = [part.deals for part in parts if isinstance(part, Weapon | Working | ConditionKind | Telegraph)]
    dealt += [part.tag for part in parts if isinstance(part, Trick) and part.does is Effect.BURST]
    dealt += [part.tag for part in parts if isinstance(part, Bane)]
    return dict.fromkeys(filter(None, (*DAMAGE, *dealt)))


def _damage_felt(parts: list[object], content: Content) -> Collection[str]:
    """Returns the usual kinds of damage, and any others that some monster treats specially."""
    felt = [kind for each in content.monsters.values() for kind in (*each.resists, *each.suffers, *each.shrugs)]
    tricks = [part for part in parts if isinstance(part, Trick)]
    felt += [trick.tag for trick in tricks if trick.does in _TAGGED_WITH_DAMAGE]
    return dict.fromkeys(filter(None, (*DAMAGE, *felt)))


def _rolls_of_choices(content: Content) -> set[str]:
    scenes, features = content.scenes.values(), content.features.values()
    choices: list[Choice] = [way for each in features for way in each.approaches]
    choices += [choice for each in scenes for choice in each.choices]
    for steps in (*(each.steps for each in scenes), *(each.steps for each in features)):
        choices += [choice for step in steps.values() for choice in step.choices]
    return {roll for choice in choices for roll in choice.rolls}


class Vocabulary:
    """The kinds of damage, tags and rolls that some content gives a meaning to."""

    def __init__(self, content: Content, installed: Content) -> None:
        tables: list[Mapping[str, object]] = [content.monsters, content.items, content.conditions, content.feats]
        tables += [content.spells, content.brews, content.mishaps]
        parts = [part for table in tables for entry in table.values() for _, part in _parts(entry)]
        self._dealt, self._felt = _damage_dealt(parts), _damage_felt(parts, content)
        self._tags = sorted({tag for each in (content, installed) for kind in each.items.values() for tag in kind.tags})
        self._banes = sorted({*BANES, *self._dealt, *self._tags})
        self._fleeting = {key for key, each in content.conditions.items() if not each.lasting}
        own = {*_rolls_of_choices(content), *_rolls_of_choices(installed)}
        self._rolls = sorted({*ROLLS, *own, *(f"mend-{tag}" for tag in self._tags)})

    def faults_in(self, entry: object) -> Iterator[Fault]:
        for path, part in _parts(entry):
            for field, text in self._faults(part):
                yield path + field, text

    def _faults(self, part: object) -> Iterator[Fault]:
        match part:
            case MonsterKind():
                yield from self._monster(part)
            case Weapon():
                yield from _among("deals", [part.deals], self._felt, "{} is no kind of damage.")
            case Telegraph():
                yield from self._telegraph(part)
            case Trick():
                yield from self._trick(part)
            case Working():
                yield from _unread(part, f"{_WORKING_READS.get(part.does, '')} nature")
            case Modifier() | HirelingKind():
                yield from _among("rolls", part.rolls, self._rolls, "There is no roll called {}.")
            case Light():
                yield from _among("fuel", [part.fuel], self._tags, "No item has the tag {}.")
            case Use():
                yield from _among("routs", [part.routs], list(Nature), "{} is no nature.")
            case Approach():
                yield from self._outside_a_fight("condition", part.condition)
            case FeatureKind():
                yield from self._outside_a_fight("blessing", part.blessing)
            case Theme() if len(part.prowlers) > LEVELS:
                yield "prowlers", f"It may have up to {LEVELS} entries, one for each level."

    def _outside_a_fight(self, field: str, condition: str) -> Iterator[Fault]:
        if condition in self._fleeting:
            yield field, f"{condition} holds only in a fight. Pick a condition with lasting = true."

    def _monster(self, species: MonsterKind) -> Iterator[Fault]:
        yield from _among("banes", species.banes, self._banes, "{} is no kind of damage, and no item has that tag.")
        earlier: dict[str, str] = {}
        for field in ("shrugs", "resists", "suffers"):
            kinds = getattr(species, field)
            yield from _among(field, kinds, self._dealt, "Nothing deals {}.")
            for kind in kinds:
                if earlier.setdefault(kind, field) != field:
                    yield field, f"It also {earlier[kind]} {shown(kind)}. Keep one."
        for number, trick in enumerate(species.tricks, 1):
            if trick.does not in OF_A_MONSTER:
                yield f"tricks[{number}].does", f"{trick.does} works only among the tricks of an attack."

    def _telegraph(self, telegraph: Telegraph) -> Iterator[Fault]:
        read = ("name", "warning", "shape", "stopped_by", *_TELEGRAPH_READS[telegraph.shape].split())
        for field in fields(Telegraph).values():
            if field.name not in read and getattr(telegraph, field.name) != field.default:
                yield field.name, f"The shape {telegraph.shape} makes no use of it. Take it out."
        yield from _among("deals", [telegraph.deals], self._felt, "{} is no kind of damage.")
        problem = "{} is no kind of damage, and no item has that tag."
        yield from _among("stopped_by", telegraph.stopped_by, self._banes, problem)

    def _trick(self, trick: Trick) -> Iterator[Fault]:
        yield from _unread(trick, _TRICK_READS.get(trick.does, ""))
        if trick.does is Effect.GAZE:
            yield from _among("tag", [trick.tag], self._tags, "No item has the tag {}.")
        elif trick.does in _TAGGED_WITH_DAMAGE:
            yield from _among("tag", [trick.tag], self._dealt, "Nothing deals {}.")
