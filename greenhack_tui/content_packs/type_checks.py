"""Checks a player's entry against the type that it will become, and tidies how it was typed."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Any, cast, get_args, get_origin

from greenhack_tui.content_packs import hobby_words
from greenhack_tui.content_packs.faults import Place, closest, likely, shown
from greenhack_tui.model.content.scenes import Choice, Effects, Scene, SceneStep
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.drawing import LARGEST_ROOM
from greenhack_tui.model.foes import Names, foes_among
from greenhack_tui.model.values import fields, is_value

LONGEST_NAME, LONGEST_TITLE, LONGEST_TEXT, LONGEST_PASSAGE, LONGEST_LIST = 40, 80, 600, 1200, 100
MOST_DICE, LARGEST_DIE, LARGEST_THROW, LARGEST_EXPLODING = 20, 100, 200, 20
_ID = re.compile(r"[^\W_][\w-]{0,39}")
Known = Mapping[str, Collection[str]]
FAULTY: Any = object()

# For a field, wherever it is, or for a field of one type: the kind of content that it names.
_NAMES = {
    "monsters": "Twist.band allies monsters monster encounters strongholds prowlers terrors leader by_night",
    "conditions": "condition curse blessing Effects.cure",
    "items": (
        "JobKind.load Purchase.item "
        "gives kit items leavings wares hands pack wears fight_gear give keys hidden_items keepsake Master.prize finds"
    ),
    "languages": "language languages",
    "hints": "hints",
    "mounts": "Effects.mount",
    "boasts": "deed",
    "hirelings": "hires_as",
    "spells": "spells spell fighting_spells",
    "brews": "brew things",
    "gods": "god shrine",
    "themes": "themes theme",
    "features": "feature",
    "traps": "traps trap",
    "factions": "holder factions rival",
    "skills": "skills",
    "ammo": "ammo",
    "weapons": "sidearm",
    "doings": "doing",
    "wants": "wants",
    "fears": "fears",
    "sightings": "waters Effects.sight",
    "stones": "stone",
    "scenes": "Plot.heart Twist.opening sooner scenes scene yields later Person.call",
    "people": "JobKind.giver JobKind.escort JobKind.ward person",
    "threads": "Effects.drop",
    "traits": "Effects.trait",
    "markets": "TownChange.town sold_in",
    "endings": "end out_of_time foreclosure",
    "dungeons": "Plot.dungeon",
    "foes": "foes wanderers guards",
}
KIND_NAMED = {field: kind for kind, names in _NAMES.items() for field in names.split()}
_WORDS = frozenset(
    {"tags", "rolls", "tag", "deals", "resists", "suffers", "shrugs", "nature", "routs", "thing", "key"}
    | {"banes", "stopped_by", "Choice.id", "Approach.id", "tally", "by", "roll"}
    | {"set", "clear", "take", "on", "open", "shut", "join", "gone", "band", "go", "unmount"}
    | {"point_to", "expose", "plunder"}
)
"""Text that is matched, not shown."""
_KEYED_BY_ID = frozenset({"steps", "delay", "cast", "count", "standing", "regard", "stores"})
_CONDITIONS = frozenset({"EpilogueLine.hero", "when", "needs", "cast", "dc_plus"})
_PASSAGES = frozenset({"Scene.text", "SceneStep.text", "EndingKind.text", "Adventure.story", "done", "failed"})
_SHORT = frozenset(
    {"Effects.sell", "maker", "name", "plural", "names", "creditor", "creditors", "sites", "owners", "verb", "shelf"}
)
_RANGES: Mapping[str, tuple[float, float]] = {
    **dict.fromkeys(("price", "silver", "treasure", "hidden"), (0, 50_000)),
    "debt": (1, 50_000),
    **dict.fromkeys(("Effects.silver", "Effects.debt"), (-50_000, 50_000)),
    **dict.fromkeys(("standing", "regard"), (-10, 10)),
    "count": (-1000, 1000),
    **dict.fromkeys(("Lock.pick", "Lock.force"), (0, 30)),
    "chance": (1, 100),
    "JobKind.fee": (0, 50_000),
    "JobKind.pace": (1, 6),
    **dict.fromkeys(("JobKind.days", "JobKind.from_day"), (0, 365)),
    "JobKind.regard": (0, 10),
    "Effects.postpone": (-60, 60),
    "Effects.alarm": (-40, 40),
    "Scene.weight": (1, 100),
    "stores": (-20, 20),
    **dict.fromkeys(("Effects.hull", "Effects.crew"), (-50, 50)),
    **dict.fromkeys(("Effects.share", "Effects.wages"), (0, 100)),
    **dict.fromkeys(("Effects.hexes", "Effects.days", "for_days"), (0, 30)),
    "hours": (0, 72),
    "after_turns": (0, 999),
    "after_days": (0, 365),
    **dict.fromkeys(("Person.hp", "MonsterKind.hp"), (0, 200)),
    **dict.fromkeys(("bonus", "target", "reaction", "competence"), (-10, 10)),
    **dict.fromkeys(("hd", "most", "times", "squares"), (1, 12)),
    "amount": (-12, 12),
    **dict.fromkeys(("lairs", "roster", "days"), (1, 30)),
    **dict.fromkeys(("radius", "speed"), (0, 16)),
    **dict.fromkeys(("arches", "coin_share", "litter"), (0, 1)),
    **dict.fromkeys(("armor", "armor_counts", "obstacles"), (0, 3)),
    **dict.fromkeys(("traps", "tomes", "artifacts", "restock", "lost"), (0, 6)),
    **dict.fromkeys(("easy", "hard"), (10, 300)),
    "Purchase.days": (0, 60),
    "income": (0, 200),
    **dict.fromkeys(("Refit.speed", "steady"), (-5, 5)),
    "Refit.slots": (-100, 100),
    "ram": (0, 6),
    "loops": (1, 6),
    "Twist.every": (1, 99),
    "absent": (0, 7),
    "delay": (-60, 60),
    **dict.fromkeys(("ThreadStage.days", "spread"), (0, 365)),
    **dict.fromkeys(("toll", "TownChange.dearest"), (0, 999)),
    "prize_share": (0.01, 0.6),
    "master_share": (0, 0.3),
    **dict.fromkeys(("scar_margin", "daring_bonus"), (0, 50)),
    "Telegraph.range": (1, 16),
    "Telegraph.size": (0, 3),
    "Telegraph.push": (0, 6),
    "edge": (-1, 1),
    "quality": (-4, 4),
    **dict.fromkeys(("strength", "agility", "mind", "soul"), (-3, 5)),
    "GivenHero.hp": (1, 18),
    "stature": (-2, 2),
    "tier": (0, 6),
    "beam": (0, 16),
    "Light.turns": (0, 999),
    "size": (1, 20),
    "Working.turns": (0, 99),
    "KeyedRoom.size": (1, LARGEST_ROOM),
    "corner": (1, 160),
    "danger": (1, 3),
    "plots": (2, 5),
    "minutes": (0, 1440),
    "hoard": (1, 10),
    "share": (0.01, 1),
}
_USUAL_RANGE = 0, 40


def slug(text: str) -> str:
    return "-".join(unicodedata.normalize("NFC", text).lower().replace("_", " ").split())


def checked_id(text: str, place: Place) -> str | None:
    if _ID.fullmatch(key := slug(text)):
        return key
    place.fault("An id is up to 40 letters, digits and hyphens, as in bog-wight.")
    return None


def tidy(value: object, kind: Any, place: Place, known: Known, field: str = "", base: Any = None) -> Any:
    """Checks a value against a type, and returns it normalised, or `FAULTY`. `base` may supply missing fields."""
    if isinstance(kind, UnionType):
        (kind,) = (each for each in get_args(kind) if each is not NoneType)
    if kind is Dice:
        return _dice(value, place)
    if is_value(kind):
        return _entry(value, kind, place, known, base or {})
    if get_origin(kind) is tuple:
        return _list(value, get_args(kind), place, known, field)
    if get_origin(kind) is Mapping:
        return _table(value, get_args(kind)[1], place, known, field, base or {})
    if issubclass(kind, Enum):
        options = {slug(each.value): each.value for each in kind}
        word = slug(str(value))
        meant = options.get(word) or options.get(hobby_words.VALUES.get(word, ""))
        return meant or _wrong(place, f"It cannot be {shown(value)}. {likely(word, options)}")
    if kind is str:
        return _text(value, place, known, field)
    if kind is bool:
        return value if isinstance(value, bool) else _wrong(place, "It must be true or false, without quotes.")
    return _number(value, kind, place, field)


def _wrong(place: Place, text: str) -> Any:
    place.fault(text)
    return FAULTY


def _is_among(field: str, fields: Collection[str]) -> bool:
    """Whether a field such as `Choice.id` is listed, with its type or without."""
    return field in fields or field.rpartition(".")[2] in fields


def kind_named(field: str) -> str | None:
    """Returns the kind of content that a field such as `Effects.give` holds ids of."""
    return KIND_NAMED.get(field) or KIND_NAMED.get(field.rpartition(".")[2])


def _table(value: object, kind: Any, place: Place, known: Known, field: str, base: Mapping[str, Any]) -> Any:
    """Checks a table whose keys are the writer's own."""
    if not isinstance(value, dict) or len(value) > LONGEST_LIST:
        example = {"count": ", such as { bells = 1 }", "cast": ', such as { scout = "hero" }'}
        example |= dict.fromkeys(("standing", "regard"), ", such as { its-id = 1 }")
        return _wrong(
            place, f"It must be a table, of up to {LONGEST_LIST} entries{example.get(field.rpartition('.')[2], '')}."
        )
    entries: dict[str, Any] = {}
    for typed, each in value.items():
        key = checked_id(typed, place / typed) if _is_among(field, _KEYED_BY_ID) else typed
        if key in entries:
            (place / typed).fault("It is given twice.")
        elif key is not None:
            entries[key] = tidy(each, kind, place / typed, known, field, base.get(key))
    return {key: each for key, each in entries.items() if each is not FAULTY}


def _no_such_field(name: str, kind: Any) -> str:
    advice = hobby_words.advice_for(name, kind.__name__)
    if not advice and issubclass(kind, Choice | Scene | SceneStep) and name in fields(Effects):
        advice = f"It is an effect. Write then.{name}."
    return f"There is no such field. {advice or likely(name, fields(kind))}"


def _entry(value: object, kind: Any, place: Place, known: Known, base: Mapping[str, Any]) -> Any:
    """Checks a table against a class of values. Faulty fields are left out, so that the rest can still be checked."""
    if not isinstance(value, dict):
        return _wrong(place, f"It must be a table, with fields such as {' and '.join(list(fields(kind))[:2])}.")
    named, entry, given, misspelt = fields(kind), {}, set(), set()
    for typed, each in value.items():
        name = hobby_words.field_meant(slug(typed).replace("-", "_"), kind.__name__, named)
        if name not in named:
            (place / typed).fault(_no_such_field(name, kind))
            misspelt.add(closest(name, named))
        elif name in given:
            (place / typed).fault("It is given twice.")
        else:
            entry[name] = tidy(each, named[name].type, place / name, known, f"{kind.__name__}.{name}", base.get(name))
        given.add(name)
    for name, field in named.items():
        if field.required and name not in given | misspelt and name not in base:
            (place / name).fault(f"It is missing. Add a line: {name} = {_example(field.type)}")
    return {name: each for name, each in entry.items() if each is not FAULTY}


def _example(kind: Any) -> str:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return f'"{next(iter(kind)).value}"'
    return {int: "1", float: "1", str: '"..."', Dice: '"d6"'}.get(
        kind, "[...]" if get_origin(kind) is tuple else "{...}"
    )


def _list(value: object, kinds: tuple[Any, ...], place: Place, known: Known, field: str) -> Any:
    """Checks a list. A single value counts as a list of one."""
    values = value if isinstance(value, list | tuple) else [value]
    if len(values) > LONGEST_LIST or (... not in kinds and len(values) != len(kinds)):
        return _wrong(place, f"It must be a list of {f'up to {LONGEST_LIST}' if ... in kinds else len(kinds)}.")
    tidied = [
        tidy(each, kinds[0], place / number if isinstance(value, list) else place, known, field)
        for number, each in enumerate(values, 1)
    ]
    return FAULTY if any(each is FAULTY for each in tidied) else tidied


def range_of(field: str) -> tuple[float, float]:
    """The least and the most that a field such as `MonsterKind.hd` may be."""
    return _RANGES.get(field) or _RANGES.get(field.rpartition(".")[2], _USUAL_RANGE)


def _number(value: object, kind: type, place: Place, field: str) -> Any:
    low, high = range_of(field)
    if type(value) not in (int, kind) or not low <= value <= high:  # type: ignore[operator]
        quotes = ", without quotes" if isinstance(value, str) else ""
        number = "whole number" if kind is int else "number"
        return _wrong(place, f"It must be a {number} from {low} to {high}{quotes}, not {shown(value)}.")
    return value


def _dice(value: object, place: Place) -> Any:
    try:
        dice = Dice.parse(value) if isinstance(value, str) else None
    except ValueError:
        dice = None
    if not dice or dice.keep or dice.less:
        return _wrong(place, f'{shown(value)} is not dice. Write them as "d6", "2d6+1" or "2d6!".')
    if (
        dice.count > (2 if dice.exploding else MOST_DICE)
        or not 1 < dice.sides <= (LARGEST_EXPLODING if dice.exploding else LARGEST_DIE)
        or dice.count * dice.sides + dice.bonus > LARGEST_THROW
    ):
        return _wrong(
            place,
            (
                f"Dice may be up to {MOST_DICE}, of 2 to {LARGEST_DIE} sides, and total up to {LARGEST_THROW}; "
                f"or up to 2d{LARGEST_EXPLODING}! if they explode."
            ),
        )
    return (
        str(dice)
        if dice.count + dice.bonus >= 0
        else _wrong(place, f"{dice} can come to less than nothing. Take less off.")
    )


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs") or char in "\u202a\u202b\u202d\u202e\u2066\u2067\u2068"


def _text(value: object, place: Place, known: Known, field: str) -> Any:
    name = field.rpartition(".")[2]
    if name in _CONDITIONS and isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = ", ".join(value)
    if not isinstance(value, str):
        return _wrong(place, f"It must be text in quotes, not {shown(value)}.")
    if name == "map":
        return value
    text = value if name in ("glyph", "drawing") else " ".join(unicodedata.normalize("NFC", value).split())
    if any(map(_is_control, text)):
        return _wrong(place, "It has a control character in it. Take that out.")
    if len(text) > (longest := _longest(field)):
        return _wrong(place, f"It may be up to {longest} characters long.")
    if not text and name in ("name", "names", "plural", "title", "label"):
        return _wrong(place, "It cannot be empty.")
    if name in _CONDITIONS:
        return _conditions(text)
    if (kind := kind_named(field)) and (text or place.path.endswith("]")):
        return _foes(text, place, known) if kind == "foes" else _id(text, kind, place, known)
    if field == "Effects.band" and (counted := re.fullmatch(r"(\d\w*) (.+)", text)):
        return f"{counted[1].lower()} {slug(counted[2])}"
    return slug(text) if _is_among(field, _WORDS) else text


def _longest(field: str) -> int:
    if _is_among(field, _SHORT):
        return LONGEST_NAME
    if _is_among(field, _PASSAGES):
        return LONGEST_PASSAGE
    return LONGEST_TITLE if field.endswith(".title") else LONGEST_TEXT


def _conditions(text: str) -> str:
    """Spells conditions as ids are spelt, with commas between. `scene_checks` reads them."""
    return text.lower().replace("_", "-").replace("==", "=").replace(" and ", ", ")


def not_among(word: str, kind: str, ids: Collection[str]) -> str:
    """Says that a word is not one of a kind's ids, and what may be meant."""
    listing = f"`greenhack content list` has the ids of the {kind}."
    if kind in ("scenes", "people", "endings"):
        listing = f"Add [{kind}.{slug(word)[:LONGEST_NAME]}]."
    return f"{shown(word)} is not among the {kind}. {likely(slug(word), ids, listing)}"


def _id(text: str, kind: str, place: Place, known: Known) -> Any:
    return slug(text) if slug(text) in known[kind] else _wrong(place, not_among(text, kind, known[kind]))


def _foes(text: str, place: Place, known: Known) -> Any:
    """Checks a person, or a monster with or without a count. Returns `ID` or `COUNT ID`."""
    names = cast(Names, known["foes"])
    if not (foes := foes_among(text, names)):
        word = re.sub(r"^[\dd+ ]*\d ", "", text)
        if word != text and foes_among(word, names):
            return _wrong(place, 'Count them with a number from 1, or with dice, as in "1d4 ghouls".')
        several = [key for key in names if key.endswith(f"-{slug(word).removesuffix('s')}")]
        choose = f"{shown(word)} could be {' or '.join(several[:6])}. Write one of those."
        return _wrong(place, choose if several[1:] else not_among(word, "monsters", names))
    if foes.count == 1:
        return foes.kind
    if foes.kind not in known["monsters"]:
        return _wrong(place, f"There is only one {foes.kind}. Take out the number.")
    if isinstance(foes.count, Dice) and _dice(str(foes.count), place) is FAULTY:
        return FAULTY
    return f"{foes.count} {foes.kind}"
