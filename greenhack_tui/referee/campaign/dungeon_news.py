"""What befalls a dungeon that the party has not entered: it is plundered, or its master is given away."""

from greenhack_tui.events.combat import Studied
from greenhack_tui.events.scenes import FlagSet
from greenhack_tui.events.threads import DecksDealt, NewsHeard, SiteChanged
from greenhack_tui.model.sites import Site
from greenhack_tui.model.values import asdict, evolve
from greenhack_tui.model.words import capitalized
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.campaign import leads
from greenhack_tui.referee.generation import decks, master_dealing
from greenhack_tui.rules import masters
from greenhack_tui.table.table import Table

_PLUNDERED = "site-plundered"
_COVER = 1.25
"""How many times over the coast's treasure must still cover the debt, after any plundering."""
_WEAKNESSES = ("fear", "bane", "habit")


def dungeons(table: Table) -> list[Place]:
    return [
        each
        for each in table.state.coast.world.places
        if each.sort is Sort.DUNGEON and each.site and not each.site.drawn
    ]


def _has_flag(table: Table, place: Place, flag: str) -> bool:
    return f"{place.id}/{flag}" in table.state.story.flags


def haul(table: Table, place: Place) -> int:
    """Returns the silver that plundering would take: half, once, and only if the debt could be paid without it."""
    coast = table.state.coast
    if not place.site or place.id in coast.visits or place.id == table.state.site.id:
        return 0
    silver, left = place.site.hoard // 2, sum(leads.worth(table, each) for each in coast.world.places)
    spared = _has_flag(table, place, _PLUNDERED) or left - silver < _COVER * table.state.debt.owed
    return 0 if spared else silver


def plunder(table: Table, place: Place) -> None:
    if place.site and (silver := haul(table, place)):
        table.emit(SiteChanged(evolve(place.site, hoard=place.site.hoard - silver)), seen=False)
        table.emit(FlagSet(f"{place.id}/{_PLUNDERED}", 1), seen=False)
        table.emit(NewsHeard(f"{capitalized(place.name)} is {silver} s the poorer.", "plundered"))


def known_of(table: Table, place: Place) -> list[str]:
    """Lists what the party has heard of a dungeon's master, while they still have their prize."""
    if not (place.site and place.site.master) or _has_flag(table, place, masters.PRIZE_TAKEN):
        return []
    master = table.content.masters[place.site.master]
    if master.person in table.state.story.fates:
        return []
    heard = asdict(master.rumours).items()
    return [text for topic, text in heard if text and _has_flag(table, place, masters.knows_flag(topic))]


def expose(table: Table, place: Place) -> None:
    """Tells the party the fear, the bane and the habit of a dungeon's master."""
    if not (place.site and place.site.master):
        return
    master = table.content.masters[place.site.master]
    for topic in _WEAKNESSES:
        if text := getattr(master.rumours, topic):
            table.emit(FlagSet(f"{place.id}/{masters.knows_flag(topic)}", 1), seen=False)
            table.emit(NewsHeard(text, "exposed"))
    table.emit(Studied(table.content.people[master.person].monster), seen=False)


def deal_missing_masters(table: Table) -> None:
    """Deals masters and twists to the unentered dungeons of a whole coast that was saved without any.

    Such a coast has had nothing from the decks either, and is dealt from them too.
    """
    state, places = table.state, dungeons(table)
    sites = [each.site for each in places if each.site]
    if len(sites) < len(table.content.campaign.dungeons) or any(each.master or each.twist for each in sites):
        return
    if not state.coast.world.left_out:
        table.emit(DecksDealt(decks.left_out(table.content, state.seed)), seen=False)
    dealt: list[Site] = []
    for site in (each for each in sites if each.id not in state.coast.visits and each.id != state.site.id):
        dealt.append(master_dealing.dealt(table.content, state.seed, site, dealt))
        table.emit(SiteChanged(dealt[-1]), seen=False)
