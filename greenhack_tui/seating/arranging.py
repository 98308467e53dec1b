"""The changes that players may make to their table, and who may make each."""

from greenhack_tui.actions.conceding import CONCEDE
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.rules.party.characters import DEFAULT_PARTY, LARGEST_PARTY
from greenhack_tui.seating import members
from greenhack_tui.seating.limits import CLOCKS
from greenhack_tui.seating.messages import Arrangement, FreeSeat, GiveHero, PassLead, SetPace, SetWhileAway
from greenhack_tui.seating.seats import Seats
from greenhack_tui.store.table_card import TableCard
from greenhack_tui.views.view import View

_GONE = "They are no longer at this table."


def arranged(seats: Seats, view: View, player: str, request: Arrangement) -> tuple[TableCard, str]:
    """Returns the card as the player would have it, and what to tell the table."""
    match request:
        case PassLead():
            return _pass_lead(seats, player, request.to)
        case GiveHero():
            return _give_hero(seats, view, player, request)
        case FreeSeat():
            return _free_seat(seats, player, request.player)
        case SetPace():
            return _set_pace(seats, player, request)
        case SetWhileAway():
            return members.changed(seats.card, player, suggested=request.suggested), ""


def _pass_lead(seats: Seats, player: str, to: str) -> tuple[TableCard, str]:
    if player not in (seats.leader, seats.opener):
        raise Refusal("Only the leader, or the table's opener, can pass the lead.")
    if to not in seats.present:
        raise Refusal("They are away.")
    return evolve(seats.card, lead=to), f"{seats.name(to)} has the lead."


def may_give(seats: Seats, player: str, hero: str) -> bool:
    """Whether the player may hand a hero over: their own, or as the leader one that has no owner."""
    return player == (seats.owner(hero) or seats.leader)


def _give_hero(seats: Seats, view: View, player: str, request: GiveHero) -> tuple[TableCard, str]:
    hero = next((each for each in view.heroes if each.id == request.hero), None)
    if not hero or not may_give(seats, player, hero.id):
        raise Refusal("That hero is not yours to give.")
    if request.to not in seats.card.players:
        raise Refusal(_GONE)
    return members.given(seats.card, hero.id, request.to), f"{seats.name(request.to)} plays {hero.name}."


def _free_seat(seats: Seats, player: str, freed: str) -> tuple[TableCard, str]:
    if player not in (freed, seats.opener):
        raise Refusal("Only the table's opener can free another's seat.")
    if freed not in seats.card.players:
        raise Refusal(_GONE)
    return members.unseated(seats.card, freed), f"{seats.name(freed)}'s seat is free. The table has a new code."


def _set_pace(seats: Seats, player: str, request: SetPace) -> tuple[TableCard, str]:
    if player != seats.opener:
        raise Refusal("Only the table's opener can change that.")
    if request.clock not in CLOCKS:
        raise Refusal("There is no such clock.")
    if request.clock != seats.card.clock:
        told = f"A move has {request.clock} seconds." if request.clock else "There is no clock."
    elif request.lead_goes_round:
        told = "The lead goes round at each new room, after each meeting or fight, and each day."
    else:
        told = "The lead stays until it is passed."
    return evolve(seats.card, clock=request.clock, lead_goes_round=request.lead_goes_round), told


def why_no_conceding(seats: Seats) -> str | None:
    away = listed([seats.name(each) for each in seats.card.players if each not in seats.present])
    return f"Everyone must agree, so wait for {away}. The opener can free a seat." if away else None


def check_no_one_is_left_out(seats: Seats, view: View, player: str, kind: str) -> None:
    """Refuses an action that would end an absent player's game, or begin it with no hero for one who is present."""
    if kind == CONCEDE and (why := why_no_conceding(seats)):
        raise Refusal(why)
    _check_heroes_go_round(seats, view, player, kind)


def _check_heroes_go_round(seats: Seats, view: View, player: str, kind: str) -> None:
    """Refuses an action that would leave a player who is present with no hero, while the party is being made."""
    if view.situation is not Situation.CREATION:
        return
    party = [hero.id for hero in view.heroes]
    waiting = [each for each in members.without_heroes(seats.card, party) if each in seats.present]
    if kind == "roll" and player not in waiting:
        places = LARGEST_PARTY - len(party) - 1
    elif kind == "quick":
        places = max(0, DEFAULT_PARTY - len(party))
    elif kind == "shop":
        places = 0
    else:
        return
    if waiting and len(waiting) > places:
        names = listed([seats.name(each) for each in waiting])
        raise Refusal(f"{names} must roll a hero first.")
