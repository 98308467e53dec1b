"""Deals a coast its share of the people, scenes, threads, jobs and purchases, so that campaigns differ."""

from greenhack_tui.model.content import COAST, Content
from greenhack_tui.referee.generation.seeded_random import Chance


def _belonging_to(content: Content, absent: set[str]) -> set[str]:
    """Returns the calls and the jobs of any people among these ids."""
    people = content.within(content.people, COAST)
    calls = {people[key].call for key in absent if key in people}
    return calls | {key for key, kind in content.jobs.items() if kind.giver in absent}


def left_out(content: Content, seed: str) -> tuple[str, ...]:
    """Returns the ids that stay in the decks once each has dealt its hand.

    The decks are dealt in order, and pass over the call and the jobs of a person whom an earlier one has left out.
    """
    rest = set[str]()
    for key, deck in content.campaign.decks.items():
        useless = _belonging_to(content, rest)
        hand = [card for card in Chance(seed, f"deck/{key}").shuffled(deck.cards) if card not in useless][: deck.hand]
        rest.update(card for card in deck.cards if card not in hand)
    return tuple(sorted(rest))
