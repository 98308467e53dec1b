"""Checks that every room, choice and ending of an adventure can be reached, and names the cause where one cannot."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice

from greenhack_tui.content_packs.condition_checks import spelt
from greenhack_tui.content_packs.reach_search import OF_A_CAMPAIGN, OPEN, Fact, Gate, Ground, Search
from greenhack_tui.content_packs.scripts import Entry, StoryFault
from greenhack_tui.model.content import Content
from greenhack_tui.model.needs import TAG, Need
from greenhack_tui.model.words import one
from greenhack_tui.rules.scenes.needs import ITEM

_MOST_TOLD, _MOST_TRIED = 5, 12


def faults_in(content: Content, installed: Content, own: Collection[Entry]) -> Iterator[StoryFault]:
    """Yields what holds the party back, the worst first. Each is then granted, so that its results are not told.

    `own` is the entries in the adventure's file. A pack's scene may be meant for other games, and is not told of.
    """
    assert content.adventure
    for key in (key for kind, key in own if kind == "scenes"):
        if (moments := content.scenes[key].on) and set(moments) <= OF_A_CAMPAIGN:
            yield (
                ("scenes", key),
                "on",
                f"Only a campaign has {one(moments[0])}. Pick level, rest, victory, camp or night.",
            )
            return
    ground = Ground(content.adventure, content)
    searching = partial(Search, content, ground, _scarce_items(content, installed))
    granted: set[Fact] = set()
    search = searching(granted)
    for _ in range(_MOST_TOLD):
        causes = _unmet_conditions(search, content, own)
        unbarred = searching(granted | {(OPEN, kind) for kind in ground.barred.values()})
        if _extent(unbarred) > _extent(search):
            causes |= _shut_ways(search)
        tried = {fact: searching(granted | {fact}) for fact in islice(causes, _MOST_TRIED)}
        if not tried:
            return
        fact = max(tried, key=lambda each: len(tried[each].visited))
        yield _told(*causes[fact], content, search, tried[fact])
        granted, search = granted | {fact}, tried[fact]


def _scarce_items(content: Content, installed: Content) -> set[str]:
    """Returns the items that the party can count on only where the adventure puts them."""
    own = {*content.keys, *content.treasures, *content.artifacts, *content.potions} - installed.items.keys()
    magic = (*content.spells.values(), *content.brews.values())
    about = {working.thing for spell in magic for working in spell.works}
    about |= {key for trade in content.trades.values() for key in trade.kit}
    about |= {*content.delve.wares, *content.delve.leavings, *content.delve.fight_gear}
    return (own | {key for key, kind in content.items.items() if kind.is_quest_item}) - about


def _extent(search: Search) -> int:
    return len(search.places) + search.things


def _unmet_conditions(search: Search, content: Content, own: Collection[Entry]) -> dict[Fact, tuple[Gate, Need]]:
    """Returns the conditions that cannot hold, each with where it is first asked for. Those of endings come last."""
    found: dict[Fact, tuple[Gate, Need]] = {}
    for gate in sorted(search.waiting, key=lambda each: each.entry[0] == "endings"):
        if gate.entry in own or _is_lock(gate, content):
            for need in (each for each in search.unmet(gate) if each.sort != OPEN):
                found.setdefault((need.sort, need.name), (gate, need))
    return found


def _shut_ways(search: Search) -> dict[Fact, tuple[Gate, Need]]:
    return {(OPEN, need.name): (gate, need) for gate in search.waiting for need in gate.needs if need.sort == OPEN}


def _is_lock(gate: Gate, content: Content) -> bool:
    return gate.entry[0] == "features" and gate.entry[1] in content.locks


def _told(gate: Gate, need: Need, content: Content, before: Search, after: Search) -> StoryFault:
    """Words a fault. `after` is the search in which the need was granted."""
    key, is_circular = gate.entry[1], after.can_hold(need)
    behind = next((f", so {place} cannot be reached" for place in after.places if place not in before.places), "")
    if need.sort == OPEN:
        kind = "locks" if key in content.locks else "scenes" if content.features[key].scene == key else "features"
        if is_circular:
            return (kind, key), "", f"What opens it lies behind it{behind}. Move that to the near side."
        fix = "Give it keys, pick or force" if kind == "locks" else "Give one of its choices then.finish = true"
        return (kind, key), "", f'Nothing opens it{behind}. {fix}, or give a choice then.open = "{key}".'
    entry, field = (("locks", key), "keys") if _is_lock(gate, content) else (gate.entry, gate.field)
    if need.sort in (ITEM, TAG):
        if is_circular:
            return entry, field, f"{need.name} can be had only after this{behind}. Move it to the near side."
        fix = "Put it in the items of a room that can be reached, or have a choice give it."
        return entry, field, f"The party can never have {'enough of ' if need.number > 1 else ''}{need.name}. {fix}"
    if is_circular:
        return entry, field, f"{spelt(need)} can come to hold only after this{behind}. Bring it about earlier."
    return entry, field, f"{spelt(need)} can never hold in this adventure. Bring it about in a scene, or take it out."
