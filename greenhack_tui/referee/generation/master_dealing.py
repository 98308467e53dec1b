"""Deals each generated dungeon a master and a twist, and puts the master's band and treasure in it."""

from collections import Counter
from collections.abc import Sequence

from greenhack_tui.model.content import COAST, Content
from greenhack_tui.model.foes import roll_foes
from greenhack_tui.model.places import Lying, Room
from greenhack_tui.model.sites import Site
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.level_layout import SHELF
from greenhack_tui.referee.generation.scattering import Scatterer
from greenhack_tui.referee.generation.seeded_random import Chance


def dealt(content: Content, seed: str, site: Site, others: Sequence[Site] = ()) -> Site:
    """Returns the site with a master that none of the others has, and the twist that fewest of them have."""
    chance, taken = Chance(site.seed(seed), "master"), {each.master for each in others}
    settings = [COAST] if site.id else []
    masters = [
        key
        for key, each in content.within(content.masters, site.theme, *settings).items()
        if site.theme in each.themes and key not in taken and (site.id or not each.coast)
    ]
    used = Counter(each.twist for each in others)
    twists = [
        key
        for key, each in content.within(content.twists, *settings).items()
        if (site.theme in each.themes or not each.themes)
        and (masters or not each.absent)
        and (site.id or not each.coast)
    ]
    twist = min(chance.shuffled(twists), key=used.__getitem__, default="")
    return evolve(site, master=chance.pick(masters) if masters else "", twist=twist)


def is_seat(site: Site, depth: int) -> bool:
    """Whether a master holds this level's stronghold."""
    return bool(site.master) and depth == len(site.tiers)


def silver_held(content: Content, site: Site) -> int:
    """Returns the worth of the prize and of the master's own treasure."""
    return round(site.hoard * (content.delve.prize_share + content.delve.master_share)) if site.master else 0


def guards(content: Content, site: Site) -> tuple[list[str], list[str]]:
    """Returns the master's guards who are at their post, and those whom the twist keeps away.

    A shallow dungeon's master has only as many as its theme's stronghold would have been worth.
    """
    person, species = content.people[content.masters[site.master].person], content.monsters
    usual = content.themes[site.theme].strongholds
    kept = roll_foes(person.guards, content, Chance(site.name, "guards").die)
    if site.tiers[-1] < len(usual):
        budget = sum(species[kind].hd ** 2 for kind in usual[site.tiers[-1] - 1]) - species[person.monster].hd ** 2
        while kept and sum(species[kind].hd ** 2 for kind in kept if kind in species) > budget:
            kept.pop(0)
    away = content.twists[site.twist].absent if site.twist else 0
    return kept[away:], kept[:away]


def garrison(content: Content, site: Site) -> list[str]:
    return [content.masters[site.master].person, *guards(content, site)[0]]


def treasure(scatterer: Scatterer, site: Site, depth: int, stronghold: Room, quiet: Sequence[Room]) -> list[Lying]:
    """Places this level's part of the master's `finds`, and on the deepest the prize and the master's treasure."""
    if not site.master:
        return []
    content = scatterer.content
    master, above = content.masters[site.master], max(1, len(site.tiers) - 1)
    finds = master.finds[depth - 1 :: above] if depth <= above else ()
    floor = [Lying(scatterer.item(kind), scatterer.spot(scatterer.chance.pick(quiet))) for kind in finds]
    if is_seat(site, depth):
        worth = round(site.hoard * content.delve.prize_share)
        rest = scatterer.treasure(silver_held(content, site) - worth, site.richness)
        held = [evolve(scatterer.item(master.prize), value=worth), *rest]
        floor += [Lying(item, scatterer.spot(stronghold, SHELF)) for item in held]
    return floor
