"""Helpers that the advice for every situation uses to pick offers."""

from collections.abc import Iterable, Iterator
from itertools import islice

from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.registry import SINGLE
from greenhack_tui.table.table import Table

GOOD_ODDS = 0.5
SAFE_TO_MEND = 0.65
"""The least odds at which mending is advised. There is one try, so a worse one is kept for a toolbox, camp or town."""


def legal(table: Table, *kinds: str) -> Iterator[Offer]:
    """Yields the offers of these kinds that are not refused, in the order of the kinds."""
    sources = SINGLE[table.state.situation]
    return (offer for kind in kinds if kind in sources for offer in sources[kind](table) if not offer.refusal)


def unrefused(offers: Iterable[Offer]) -> Iterator[Offer]:
    return (offer for offer in offers if not offer.refusal)


def first(offers: Iterable[Offer]) -> list[Offer]:
    """Returns a list of the first offer, or an empty list."""
    return list(islice(offers, 1))


def once_each(offers: Iterable[Offer]) -> Iterator[Offer]:
    given: set[str] = set()
    for offer in offers:
        if offer.id not in given:
            given.add(offer.id)
            yield offer


def of_variant(offers: Iterable[Offer], *variants: str) -> list[Offer]:
    return [offer for offer in offers if offer.variant in variants]
