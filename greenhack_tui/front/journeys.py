"""Lists a journey once, where several offers would make it."""

from collections.abc import Iterable, Iterator

from greenhack_tui.actions.offer import Offer


def without_repeats(offers: Iterable[Offer]) -> Iterator[Offer]:
    """Yields the offers, leaving out a journey by the same route as an earlier one."""
    routes = []
    for offer in offers:
        if not offer.route or offer.route not in routes:
            routes.append(offer.route)
            yield offer
