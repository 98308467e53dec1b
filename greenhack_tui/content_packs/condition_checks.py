"""Checks the conditions in a `when`, a `needs` or a `cast`: that each can be read, names something, and can hold."""

from collections.abc import Collection
from itertools import combinations

from greenhack_tui.content_packs.faults import likely, shown
from greenhack_tui.content_packs.type_checks import Known, not_among
from greenhack_tui.model.content.threads import PLACE
from greenhack_tui.model.needs import COUNTS, TAG, Need, count_in, needs_in
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.world import Sort
from greenhack_tui.referee.campaign.place_picks import PICKS
from greenhack_tui.referee.scenes.roles import ANY_HERO, BEST, LEADER, PERSON, WORST, casts_any_person
from greenhack_tui.rules.scenes import travel, voyage
from greenhack_tui.rules.scenes.needs import OF_A_CHARACTER, OF_A_PERSON, OF_THE_GAME

SORTS = tuple(sort for sort in (*OF_THE_GAME, *OF_A_CHARACTER, *OF_A_PERSON) if sort != TAG)
_KINDS = {
    "item": "items",
    "seen": "scenes",
    **dict.fromkeys(("job", "did", "failed"), "jobs"),
    "left": "monsters",
    "standing": "factions",
    "theme": "themes",
    "terrain": "terrains",
    "skill": "skills",
    "speaks": "languages",
    "reads": "languages",
    "feat": "feats",
    "trait": "traits",
    "owns": "purchases",
    "bested": "masters",
    "background": "backgrounds",
    "condition": "conditions",
    "pact": "gods",
    **dict.fromkeys((*OF_A_PERSON, PERSON), "people"),
}
PLACES = ("underground", "surface", "camp", "town", "road", "wilds", "sea", "hall", *travel.PLACES)
_MEASURED = (
    TAG,
    "boasts",
    "stores",
    "mount",
    "item",
    "flag",
    "since",
    "standing",
    "regard",
    "attribute",
    "left",
    "job",
    "did",
    "failed",
    *COUNTS,
)
"""The sorts that have an amount. Any other holds or does not."""
_SIGNED = ("surplus", "due", "flag", "shortfall", "standing", "regard", "attribute")
_OTHER_WORDS = {"has": "item", "have": "item", "key": "item", "dead": "slain", "killed": "slain", "language": "speaks"}


def spelt(need: Need) -> str:
    """Writes a condition as it is typed."""
    named = ":".join(filter(None, (need.sort, need.name)))
    plain = need.name and (need.comparison, need.number) == (">=", 1)
    return ("not " if need.negated else "") + (named if plain else f"{named} {need.comparison} {need.number}")


def _unreadable(text: str) -> str:
    if " or " in text:
        return f"{shown(text)} has an or. All conditions must hold: write a choice or an ending for each."
    return f'{shown(text)} is not a condition. Write them as in "rope, item:crown, not flag:alarm, silver >= 20".'


def _words(sort: str, known: Known) -> Collection[str] | None:
    attributes = [each.lower() for each in Attribute]
    return {
        "at": (*PLACES, *known["markets"]),
        PLACE: (*PICKS, *known["markets"], *known["haunts"], *(f"shrine-{god}" for god in known["gods"])),
        "game": ("delve", "adventure", "campaign"),
        "weather": travel.WEATHERS,
        "ship": (*voyage.TRAITS, *known["ships"]),
        "wind": (voyage.FAIR, voyage.FOUL),
        "stores": known["tags"],
        "mount": (travel.ANY, travel.RIDDEN, *known["mounts"]),
        "bound": tuple(Sort),
        "wounded": ("any",),
        "boasts": ("kept", "shirked"),
        "hireling": ("any", *known["hirelings"]),
        "fulfilled": ("any", *known["backgrounds"]),
        "scar": ("any", *known["scars"]),
        **dict.fromkeys(("attribute", BEST, WORST), attributes),
    }.get(sort)


def _unknown_tag(name: str, known: Known) -> str:
    if name in COUNTS:
        return f"Compare it with a number, as in {name} >= 2."
    if name in known["items"]:
        return f"A word by itself is an item's tag. Write item:{name}."
    return (
        f"Nothing meets {shown(name)}. "
        + likely(name, known["tags"], "Give an item's tag.")
        + f" For a flag, write flag:{name}."
    )


def _unknown_name(need: Need, known: Known, roles: Collection[str]) -> str | None:
    sort, name = need.sort, need.name
    if sort == TAG:
        return None if name in known["tags"] else _unknown_tag(name, known)
    if sort in COUNTS:
        return f"{sort} names nothing. Write it as in {sort} >= 2." if name else None
    if (words := _words(sort, known)) and name not in words:
        return f"{shown(name)} cannot follow {sort}. {likely(name, words)}"
    if kind := _KINDS.get(sort):
        ids = [*known[kind], *roles] if kind == "people" else known[kind]
        return None if name in ids else not_among(name, kind, ids)
    return None


def _can_hold_together(*needs: Need) -> bool:
    """Whether some amount meets these conditions, which all name one thing."""
    amounts = [need.number + step for need in needs for step in (-1, 0, 1)] if needs[0].sort in _MEASURED else [0, 1]
    possible = [each for each in (0, *amounts) if each >= 0 or needs[0].sort in _SIGNED]
    return any(all(need.is_met_by(amount) for need in needs) for amount in possible)


def clash_in(needs: Collection[Need]) -> str | None:
    """Tells of conditions that can never hold."""
    for need in (each for each in needs if not _can_hold_together(each)):
        return f"{spelt(need)} can never hold. Change the number, or take it out."
    for one, other in combinations(needs, 2):
        # Two heroes may differ in an attribute.
        alike = (one.sort, one.name) == (other.sort, other.name) and one.sort != "attribute"
        if alike and not _can_hold_together(one, other):
            return f"{spelt(one)} and {spelt(other)} cannot both hold. Keep one."
    return None


def fault_in_conditions(text: str, known: Known, roles: Collection[str] = ()) -> str | None:
    """Tells of the first fault in some conditions. `roles` are those that people play."""
    try:
        needs = needs_in(text)
    except ValueError as error:
        return _unreadable(str(error))
    for need in needs:
        if need.sort not in (TAG, *SORTS):
            return (
                f"{shown(need.sort)} is no sort of condition. {likely(_OTHER_WORDS.get(need.sort, need.sort), SORTS)}"
            )
        if fault := _unknown_name(need, known, roles):
            return fault
    return clash_in(needs)


def fault_in_count(text: str, known: Known, roles: Collection[str]) -> str | None:
    """Tells of a fault in a condition that is counted, and not compared."""
    try:
        need = count_in(text)
    except ValueError:
        need = None
    if not need or need != Need(need.sort, need.name):
        return f'{shown(text)} cannot be counted. Write one condition with no number, such as "flag:alarm" or "depth".'
    return fault_in_conditions(spelt(need), known, roles)


def fault_in_role(text: str, known: Known) -> str | None:
    """Tells of the first fault in who may play a role."""
    try:
        needs = needs_in(text)
    except ValueError:
        needs = None
    if needs is None or not all(map(_picks_a_player, needs)):
        return f'{shown(text)} picks no one. Write "hero", "leader", "best:str", "skill:ID" or "person:ID".'
    if needs[1:] and any(need.sort == PLACE for need in needs):
        return "A place's role takes nothing else. Put conditions in when."
    if needs[1:] and any(need.sort == PERSON for need in needs):
        return "A person's role takes nothing else. Put conditions in when."
    if any(map(casts_any_person, needs)) and not all(map(casts_any_person, needs)):
        return "local, friend and enemy go only with each other. Put conditions in when."
    faults = (_unknown_name(need, known, ()) for need in needs if need.sort)
    return next(filter(None, faults), None) or clash_in(needs)


def _picks_a_player(need: Need) -> bool:
    if need.sort in OF_A_CHARACTER or casts_any_person(need):
        return True
    return not need.negated and (need.sort in (PERSON, PLACE, BEST, WORST) or spelt(need) in (ANY_HERO, LEADER))
