"""Deals a coast its share of the scenes, threads and jobs, so that one campaign differs from the next."""

from greenhack_tui.model.content import Content
from greenhack_tui.referee.generation.seeded_random import Chance


def left_out(content: Content, seed: str) -> tuple[str, ...]:
    """Returns the ids that stay in the decks once each has dealt its hand."""
    rests = (
        Chance(seed, f"deck/{key}").shuffled(deck.cards)[deck.hand :] for key, deck in content.campaign.decks.items()
    )
    return tuple(sorted(card for rest in rests for card in rest))
