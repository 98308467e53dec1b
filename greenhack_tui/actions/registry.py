"""Looks up the kinds of action in `kind_table`: their words, their keys and their sources in each situation."""

from collections.abc import Mapping
from functools import cache

from greenhack_tui.actions.boasts.vows import guarded
from greenhack_tui.actions.campaign.shut_doors import shuttable
from greenhack_tui.actions.campaign.sparing import sparing
from greenhack_tui.actions.dungeon.alarm_costs import alarming
from greenhack_tui.actions.dungeon.exploring import tiring
from greenhack_tui.actions.dungeon.lingering import lingering
from greenhack_tui.actions.encounters.offences import offending
from greenhack_tui.actions.kind import Group, Kind
from greenhack_tui.actions.kind_order import ORDER
from greenhack_tui.actions.kind_table import ENTRIES
from greenhack_tui.actions.offer import Offer, Source
from greenhack_tui.model.terms import Situation

KINDS: Mapping[str, Kind] = {kind.id: kind for kind in ENTRIES}


@cache
def offered_in(situation: Situation) -> tuple[Kind, ...]:
    """Returns the kinds of a situation, in the order in which they are listed."""
    ranks = {name: rank for rank, name in enumerate(ORDER.get(situation, "").split())}
    kinds = [kind for kind in ENTRIES if situation in kind.sources]
    return tuple(sorted(kinds, key=lambda kind: ranks.get(kind.id, len(ranks))))


def with_risks(source: Source, situation: Situation, kind: str) -> Source:
    """Wraps a source of one kind of offer, to tell of what each risks, such as standing or a vow."""
    for wrap in (shuttable, offending, sparing, alarming):
        source = wrap(source, situation, kind)
    if situation is Situation.EXPLORING:
        source = lingering(tiring(source))
    elif situation is Situation.MEETING:
        source = tiring(source)
    return guarded(source)


def _single_sources(situation: Situation) -> dict[str, Source]:
    return {
        kind.id: with_risks(source, situation, kind.id)
        for kind in offered_in(situation)
        if (source := kind.sources[situation])
    }


SINGLE: Mapping[Situation, Mapping[str, Source]] = {situation: _single_sources(situation) for situation in Situation}
"""The sources of the kinds that are one action each."""


def title(kind: str) -> str:
    """Returns a kind's title. Those that `Game` offers itself, such as undo, go by their names."""
    return KINDS[kind].title if kind in KINDS else kind.capitalize()


@cache
def in_group(group: Group) -> tuple[str, ...]:
    return tuple(kind.id for kind in ENTRIES if kind.group is group)


def keys(*situations: Situation) -> dict[str, tuple[str, ...]]:
    """Returns each default key of these situations, with the kinds that it stands for in order of preference."""
    bound: dict[str, tuple[str, ...]] = {}
    for kind in (kind for kind in ENTRIES if not kind.keys.keys().isdisjoint(situations)):
        for key in dict.fromkeys(key for each in situations for key in kind.keys.get(each, "").split()):
            bound[key] = (*bound.get(key, ()), kind.id)
    return bound


def key_of(offer: Offer, situation: Situation) -> str:
    """Returns the default key to show beside an offer, or "" if it has none."""
    if not (kind := KINDS.get(offer.kind)):
        return ""
    return kind.variant_keys.get(offer.variant) or kind.keys.get(situation, "").rpartition(" ")[2]
