"""Casts heroes and people in a scene's roles, and puts their names in its text."""

import re
from collections.abc import Callable, Mapping

from greenhack_tui.model.content.scenes import Scene
from greenhack_tui.model.content.threads import PLACE
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.needs import TAG, Need, needs_in
from greenhack_tui.model.story import Fate
from greenhack_tui.model.terms import Attribute
from greenhack_tui.referee.scenes import places
from greenhack_tui.rules.boasts.forfeits import payoff
from greenhack_tui.rules.campaign.arrears import arrears, collectors_in_words, seizable
from greenhack_tui.rules.scenes import needs, townsfolk, travel, voyage
from greenhack_tui.table.table import Table

PERSON, BEST, WORST, ANY_HERO, LEADER = "person", "best", "worst", "hero", "leader"
NAME_IN_TEXT = re.compile(r"\{([\w-]+)\}")
FACTS_IN_TEXT: Mapping[str, Callable[[Table], object]] = {
    LEADER: lambda table: table.leader.name if table.party else "",
    "creditor": lambda table: table.state.debt.creditor,
    **travel.FACTS_IN_TEXT,
    **voyage.FACTS_IN_TEXT,
    "arrears": arrears,
    "payoff": payoff,
    "seizable": seizable,
    "collectors": collectors_in_words,
}


def _fitting(table: Table, need: Need, among: list[Character]) -> list[Character]:
    if need.sort in (BEST, WORST):
        ranked = sorted(among, key=lambda each: each.attribute(Attribute(need.name.upper())), reverse=need.sort == BEST)
        return ranked[:1]
    if need.sort in needs.OF_A_CHARACTER:
        return [each for each in among if needs.meets(table, each, need)]
    return [each for each in among if need.name != LEADER or each.id == table.leader.id]


def casts_any_person(need: Need) -> bool:
    """Whether a term of a role is a word such as `local`, which any of the coast's people may fit."""
    return need.sort == TAG and need.name in townsfolk.ROLES


def casts_a_place(wanted: str) -> bool:
    return any(each.sort == PLACE for each in needs_in(wanted))


def _townsperson(table: Table, terms: tuple[Need, ...], taken: list[str]) -> str | None:
    among = [
        person
        for person in townsfolk.about(table)
        if person not in taken and all(townsfolk.ROLES[each.name](table, person) != each.negated for each in terms)
    ]
    return among[len(table.state.story.begun) % len(among)] if among else None


def _player(table: Table, wanted: str, taken: list[str]) -> str | None:
    """Returns who plays a role. Of several who could, the choice goes round as scenes come up."""
    terms = needs_in(wanted)
    if person := next((each.name for each in terms if each.sort == PERSON), None):
        return person if _is_there(table, person) and person not in taken else None
    if casts_a_place(wanted):
        return places.player(table, terms[0].name, taken)
    if any(map(casts_any_person, terms)):
        return _townsperson(table, terms, taken)
    pool = table.party if any(each.sort == "hireling" for each in terms) else table.heroes
    among = [each for each in pool if each.up and each.id not in taken]
    for need in terms:
        among = _fitting(table, need, among)
    return among[len(table.state.story.begun) % len(among)].id if among else None


def _is_there(table: Table, who: str) -> bool:
    if who in table.content.people and not table.is_character(who):
        return table.state.story.fates.get(who) in (None, Fate.JOINED) and not townsfolk.lives_elsewhere(table, who)
    return who in table.state.order or places.played_by(table, who) is not None


def has_lost_a_player(table: Table, scene: Scene, kept: needs.Cast) -> bool:
    """Whether someone who was kept for one of the scene's roles is dead or gone."""
    return not all(_is_there(table, who) for role, who in kept.items() if role in scene.cast)


def cast_for(table: Table, scene: Scene, kept: needs.Cast | None = None) -> dict[str, str] | None:
    """Fills a scene's roles, each with someone else. None if one cannot be filled, or the scene's conditions fail.

    A role that an earlier scene has `kept` goes to the same player.
    """
    cast = {role: who for role, who in (kept or {}).items() if role in scene.cast}
    if has_lost_a_player(table, scene, cast):
        return None
    for role, wanted in scene.cast.items():
        if not (who := cast.get(role) or _player(table, wanted, list(cast.values()))):
            return None
        cast[role] = who
    return cast if needs.hold(table, scene.when, cast) else None


def name_of(table: Table, who: str) -> str:
    if place := places.played_by(table, who):
        return place.name
    return table.name(who) if table.is_character(who) else table.content.people[who].name


def with_names(table: Table, text: str, cast: needs.Cast, who: str = "") -> str:
    """Fills in `{role}`, `{who}` and the `FACTS_IN_TEXT`. Any other braces stay as they are."""

    def filled(found: re.Match[str]) -> str:
        name = found[1]
        if name in cast:
            return name_of(table, cast[name])
        if name == "who":
            return table.name(who) if who else str(FACTS_IN_TEXT[LEADER](table))
        return str(FACTS_IN_TEXT[name](table)) if name in FACTS_IN_TEXT else found[0]

    return NAME_IN_TEXT.sub(filled, text)
