"""Whether the conditions of a scene or a choice hold, who meets them, and how they are put in words."""

from collections.abc import Callable, Mapping

from greenhack_tui.model.creatures import Character, Fluency, Standing
from greenhack_tui.model.items import Item
from greenhack_tui.model.needs import TAG, Need, needs_in
from greenhack_tui.model.story import Fate
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed, the
from greenhack_tui.rules.campaign import holdings
from greenhack_tui.rules.campaign.arrears import arrears, moored, seizable, surplus
from greenhack_tui.rules.dungeon import alarm
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.rules.scenes import townsfolk, travel, voyage
from greenhack_tui.rules.sight import flames
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

FLAME, ITEM, FLAG = "flame", "item", "flag"
OF_A_SITE = "site-"
"""A flag that begins so is kept apart for each dungeon."""
PRIZE_TAKEN = "site-prize"
Cast = Mapping[str, str]


def flag_key(table: Table, flag: str) -> str:
    flag = flag.lower()
    return f"{table.state.site.id}/{flag}" if flag.startswith(OF_A_SITE) else flag


def flag_count(table: Table, flag: str) -> int:
    found = table.state.story.flags.get(flag_key(table, flag))
    return found.count if found else 0


def _days_since(table: Table, flag: str) -> int:
    found = table.state.story.flags.get(flag_key(table, flag))
    return table.state.day - found.day if found and found.count else -1


def _left(table: Table, kind: str) -> int:
    """Counts a kind of monster that is at large or asleep on the levels entered. Until one of them has any, it is 1."""
    found = [each for level in table.state.levels.values() for each in level.monsters.values() if each.kind == kind]
    return sum(each.at_large or each.standing is Standing.DORMANT for each in found) if found else 1


def _is_bested(table: Table, master: str) -> bool:
    """Whether the master of one of this coast's dungeons has lost their prize, or is dead or gone."""
    coast, story = table.state.campaign, table.state.story
    for place in coast.world.places if coast else ():
        if place.site and place.site.master == master:
            return f"{place.id}/{PRIZE_TAKEN}" in story.flags or table.content.masters[master].person in story.fates
    return False


def unfound(table: Table) -> list[list[Item]]:
    """Lists the treasure in plain sight in each room of this level that is yet to be entered, but the stronghold."""
    if not underground(table):
        return []
    level = table.level
    passed = level.entered | {band.lair for band in level.bands.values() if band.stronghold}
    treasure = [each for each in level.floor if each.item.worth and not each.hidden]
    rooms = (room for room in level.plan.rooms if room.id not in passed)
    return [haul for room in rooms if (haul := [each.item for each in treasure if room.holds(each.at)])]


def carried(table: Table, need: Need) -> list[supplies.Carried]:
    """Lists what the party has of the item or the tag that a condition names. A light that is burning is not spare."""
    if need.sort == ITEM:
        return [(hero.id, item) for hero in table.party for item in hero.pack if item.kind == need.name]
    return [each for each in supplies.stock(table, need.name) if not each[1].lit]


def to_hand_over(table: Table, name: str) -> supplies.Carried | None:
    """Returns the item that `take` would take, given its id or a tag."""
    return next(iter(carried(table, Need(ITEM if name in table.content.items else TAG, name))), None)


def _tagged(table: Table, tag: str) -> int:
    return sum(bool(who) for who, _, _ in flames(table)) if tag == FLAME else len(carried(table, Need(TAG, tag)))


def _reads(table: Table, each: Character, language: str) -> bool:
    trade = table.trade(each)
    return each.fluency(language) >= Fluency.WRITTEN or bool(trade and trade.literate)


def places(table: Table) -> set[str]:
    """Returns the words for where the party is."""
    state = table.state
    if underground(table):
        return {"underground"}
    if not state.campaign:
        return {"surface", "camp"} if state.phase is Situation.CAMP else set()
    coast = state.campaign
    if coast.town:
        home = [holdings.AT_THE_HALL] if holdings.at_the_hall(table) else []
        return {"surface", "town", coast.town.kind, *home}
    return {
        "surface",
        "sea" if coast.at_sea else "road" if coast.at in coast.world.paved else "wilds",
        *travel.places(table),
    }


def _terrain(table: Table, name: str) -> bool:
    coast = table.state.campaign
    return coast is not None and coast.world.terrain[coast.at] == name


OF_A_CHARACTER: Mapping[str, Callable[[Table, Character, str], int]] = {
    "skill": lambda table, each, name: name in each.skills,
    "speaks": lambda table, each, name: each.fluency(name) >= Fluency.SPOKEN,
    "reads": _reads,
    "feat": lambda table, each, name: name in each.feats,
    "background": lambda table, each, name: each.background == name,
    "fulfilled": lambda table, each, name: each.want_met and name in (each.background, "any"),
    "boasts": lambda table, each, name: each.disgraced if name == "shirked" else each.level - 1,
    "scar": lambda table, each, name: bool(each.scars) and name in (*each.scars, "any"),
    "trait": lambda table, each, name: name in each.traits,
    "condition": lambda table, each, name: bool(each.condition(name)),
    "pact": lambda table, each, name: bool(each.pact and each.pact.god == name),
    "hireling": lambda table, each, name: bool(each.hire and name in (each.hire.kind, "any")),
    "wounded": lambda table, each, name: each.bloodied,
    "attribute": lambda table, each, name: each.attribute(Attribute(name.upper())),
}
"""The sorts of condition that one of the party meets."""
OF_A_PERSON: Mapping[str, Callable[[Table, str], int]] = {
    "regard": lambda table, name: table.state.story.regard.get(name, 0),
    "slain": lambda table, name: table.state.story.fates.get(name) is Fate.SLAIN,
    "fled": lambda table, name: table.state.story.fates.get(name) is Fate.FLED,
    "gone": lambda table, name: name in table.state.story.fates or townsfolk.lives_elsewhere(table, name),
    "with": lambda table, name: any(each.person == name for each in table.party),
}
"""Those that name a person, or a role that a person plays."""
OF_THE_GAME: Mapping[str, Callable[[Table, str], int]] = {
    **travel.CONDITIONS,
    **voyage.CONDITIONS,
    TAG: _tagged,
    ITEM: lambda table, name: len(carried(table, Need(ITEM, name))),
    FLAG: flag_count,
    "since": _days_since,
    townsfolk.JOB: townsfolk.stop_of,
    townsfolk.DID: townsfolk.times_done,
    townsfolk.FAILED: townsfolk.times_failed,
    "seen": lambda table, name: name in table.state.story.begun,
    "standing": lambda table, name: table.state.standing.get(name, 0),
    "at": lambda table, name: name in places(table),
    "theme": lambda table, name: table.state.site.theme == name,
    "terrain": _terrain,
    "game": lambda table, name: name == kind_of_game(table),
    "left": _left,
    "bested": _is_bested,
    holdings.OWNS: holdings.owns,
    "surplus": lambda table, name: surplus(table),
    "moored": lambda table, name: moored(table),
    "calls": lambda table, name: table.state.debt.calls,
    "shortfall": lambda table, name: arrears(table) - seizable(table),
    "unfound": lambda table, name: len(unfound(table)),
    "silver": lambda table, name: money.funds_in_silver(table),
    "debt": lambda table, name: table.state.debt.owed,
    "day": lambda table, name: table.state.day,
    "depth": lambda table, name: table.level.depth if underground(table) else 0,
    "alarm": lambda table, name: alarm.count(table),
    "heroes": lambda table, name: len(table.heroes),
}


def kind_of_game(table: Table) -> str:
    return "campaign" if table.state.campaign else "adventure" if table.content.adventure else "delve"


def meets(table: Table, each: Character, need: Need) -> bool:
    return need.is_met_by(OF_A_CHARACTER[need.sort](table, each, need.name))


def is_met(table: Table, need: Need, cast: Cast) -> bool:
    """Whether a condition holds. `not skill:x` holds only if no one has the skill."""
    if need.sort in OF_A_CHARACTER:
        return any(meets(table, each, evolve(need, negated=False)) for each in table.party) != need.negated
    if need.sort == "since" and not flag_count(table, need.name):
        return need.negated
    return need.is_met_by(count(table, need, cast))


def count(table: Table, need: Need, cast: Cast) -> int:
    """Returns the number that a condition compares. For one that a character meets, it is the party's highest."""
    if need.sort in OF_A_CHARACTER:
        return max(OF_A_CHARACTER[need.sort](table, each, need.name) for each in table.party)
    if need.sort in OF_A_PERSON:
        return OF_A_PERSON[need.sort](table, cast.get(need.name, need.name))
    return OF_THE_GAME[need.sort](table, need.name)


def unmet(table: Table, conditions: str, cast: Cast) -> list[Need]:
    return [need for need in needs_in(conditions) if not is_met(table, need, cast)]


def hold(table: Table, conditions: str, cast: Cast | None = None) -> bool:
    return all(is_met(table, need, cast or {}) for need in needs_in(conditions))


def _goods(table: Table, tag: str) -> str:
    kinds = [kind.name.lower() for kind in table.content.wares.values() if tag in kind.tags]
    return "a lit torch" if tag == FLAME else the(" or ".join(kinds[:2])) if kinds else tag


def _in_words(table: Table, need: Need, cast: Cast) -> str:
    content, name = table.content, need.name
    if words_for_a_ship := voyage.in_words(table, need):
        return words_for_a_ship
    if need.negated or need.comparison not in (">=", ">"):
        return "things to stand otherwise"
    least = need.number + (need.comparison == ">")
    words: Mapping[str, Callable[[], str]] = {
        TAG: lambda: _goods(table, name),
        ITEM: lambda: the(content.items[name].name.lower()) + (f" x{least}" if least > 1 else ""),
        "skill": lambda: f"the {content.skills[name].name} skill",
        "speaks": lambda: f"someone who speaks {content.languages[name].name}",
        "reads": lambda: f"someone who reads {content.languages[name].name}",
        "feat": lambda: f"the feat {content.feats[name].name}",
        "background": lambda: f"someone who was once {the(content.backgrounds[name].name.lower())}",
        "fulfilled": lambda: "someone whose want has been met",
        "scar": lambda: "someone with the scar for it",
        "pact": lambda: f"a pactmage of {content.gods[name].name}",
        "hireling": lambda: "a hireling" if name == "any" else f"a hired {content.hirelings[name].name.lower()}",
        "attribute": lambda: f"{name.upper()} {least:+}",
        "standing": lambda: f"a standing of {least:+} with {content.factions[name].name}",
        "regard": lambda: f"more regard from {content.people[cast.get(name, name)].name}",
        "with": lambda: content.people[cast.get(name, name)].name,
        holdings.OWNS: lambda: content.purchases[name].name.lower(),
        "silver": lambda: f"{least} s in coin",
        "surplus": lambda: f"{least - surplus(table)} s more, in coin",
        "stores": lambda: f"{least} of {name} in your stores",
        "mount": lambda: (
            {travel.ANY: "an animal", travel.RIDDEN: "a horse"}.get(name) or the(content.mounts[name].name.lower())
        ),
    }
    return words[need.sort]() if need.sort in words else "something that has not happened"


def wanted(table: Table, needs: list[Need], cast: Cast) -> str:
    """Says what these conditions ask for."""
    return listed(list(dict.fromkeys(_in_words(table, need, cast) for need in needs)))
