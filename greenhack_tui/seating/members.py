"""Changes to who has a seat and who owns each hero. Each returns a new card."""

from collections.abc import Sequence
from typing import Any

from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.seating.codes import NO_SUCH_CODE, new_code
from greenhack_tui.seating.limits import MOST_PLAYERS
from greenhack_tui.store.table_card import Member, TableCard

NO_SEAT = "You have no seat at that table."


def new_card(opener: str) -> TableCard:
    return TableCard(new_code(), (Member(opener),), opener)


def card_after(card: TableCard, table: str, players: Sequence[str]) -> TableCard:
    """Returns the card for another game with the settings of a finished table, and these of its players."""
    members = tuple(evolve(member, heroes=()) for member in card.members if member.player in players)
    return evolve(card, code=new_code(), members=members, lead=members[0].player, chat=(), after=table)


def changed(card: TableCard, player: str, **changes: Any) -> TableCard:
    members = (evolve(each, **changes) if each.player == player else each for each in card.members)
    return evolve(card, members=tuple(members))


def seated(card: TableCard, player: str, code: str) -> TableCard:
    """Gives a newcomer a seat, if they have the code and one is free."""
    if player in card.players:
        return card
    if code != card.code or not card.members:
        raise Refusal(NO_SUCH_CODE if code else NO_SEAT)
    if len(card.members) >= MOST_PLAYERS:
        raise Refusal(f"That table has its {MOST_PLAYERS} players. Its opener can free a seat.")
    return evolve(card, members=(*card.members, Member(player)))


def unseated(card: TableCard, player: str) -> TableCard:
    """Frees a seat, and changes the code so that its player cannot sit down again."""
    members = tuple(each for each in card.members if each.player != player)
    lead = members[0].player if members and card.lead == player else card.lead
    return evolve(card, code=new_code(), members=members, lead=lead)


def given(card: TableCard, hero: CreatureId, player: str) -> TableCard:
    for member in card.members:
        others = tuple(each for each in member.heroes if each != hero)
        card = changed(card, member.player, heroes=(*others, hero) if member.player == player else others)
    return card


def without_heroes(card: TableCard, living: Sequence[CreatureId]) -> list[str]:
    """Returns the players who own no living hero."""
    return [member.player for member in card.members if not set(member.heroes).intersection(living)]


def unowned(card: TableCard, living: Sequence[CreatureId]) -> list[CreatureId]:
    return [hero for hero in living if not any(hero in member.heroes for member in card.members)]


def dealt(card: TableCard, living: Sequence[CreatureId], present: Sequence[str]) -> TableCard:
    """Gives each player who is present and has no hero one that has no owner, as far as those go."""
    waiting = [player for player in without_heroes(card, living) if player in present]
    for player, hero in zip(waiting, unowned(card, living), strict=False):
        card = given(card, hero, player)
    return card
