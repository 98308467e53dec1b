"""Heroes who are lent to players who have none. A loan is not stored, and ends when its borrower has a hero."""

from collections.abc import Collection

from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.seating import members
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import NO_ONE, Loan, Seats
from greenhack_tui.views.view import View


def heroless(seats: Seats, view: View) -> list[str]:
    """Returns the players who are present and own no living hero, in a game that is under way."""
    if view.situation in (Situation.CREATION, Situation.OVER):
        return []
    living = [hero.id for hero in view.heroes]
    return [each for each in members.without_heroes(seats.card, living) if each in seats.present]


def idle(seats: Seats, view: View) -> list[str]:
    """Returns those of them who have borrowed none either."""
    return [each for each in heroless(seats, view) if not seats.borrowed_by(each)]


def _owned(seats: Seats, view: View, player: str) -> list[CreatureId]:
    return [hero.id for hero in view.heroes if seats.owner(hero.id) == player]


def _kept(seats: Seats, view: View, player: str) -> list[CreatureId]:
    return [hero for hero in _owned(seats, view, player) if not seats.borrowers(hero)]


def players_of(seats: Seats, view: View, hero: CreatureId) -> list[str]:
    """Returns who plays a lent hero, a Round each in turn. An owner who has lent every hero still shares one."""
    owner = seats.owner(hero)
    shares = not _kept(seats, view, owner) and _owned(seats, view, owner)[0] == hero
    return [owner, *seats.borrowers(hero)] if shares else seats.borrowers(hero)


def would_be_shared(seats: Seats, view: View, hero: CreatureId) -> bool:
    """Whether one more borrower would take turns at this hero with another player."""
    return bool(seats.borrowers(hero)) or _kept(seats, view, seats.owner(hero)) == [hero]


def reviewed(seats: Seats, view: View) -> Seats:
    """Returns the seats without the loans that have ended, and with those that are in force this Round."""
    if not (seats.loans or seats.in_force):
        return seats
    living = [hero.id for hero in view.heroes]
    borrowers = members.without_heroes(seats.card, living)
    standing = (each for each in seats.loans if each.hero in living and each.to in borrowers)
    seats = evolve(seats, loans=tuple(each for each in standing if seats.owner(each.hero) != NO_ONE))
    rounds_over = view.round.number - 1 if view.round else 0

    def is_in_force(loan: Loan) -> bool:
        players = players_of(seats, view, loan.hero)
        return players[rounds_over % len(players)] == loan.to

    return evolve(seats, in_force=tuple(filter(is_in_force, seats.loans)))


def lent(seats: Seats, view: View, player: str, loan: Loan) -> tuple[Seats, str]:
    """Returns the seats with the player's loan made, and what to tell the table."""
    if loan.hero not in _owned(seats, view, player):
        raise Refusal("That hero is not yours to lend.")
    if loan.to not in idle(seats, view):
        raise Refusal("A hero can be lent only to a player who is here and has none.")
    lender, hero, borrower = seats.name(player), _name(view, loan.hero), seats.name(loan.to)
    if would_be_shared(seats, view, loan.hero):
        told = f"{lender} shares {hero} with {borrower}. In a fight they take a Round each."
    else:
        told = f"{lender} lends {hero} to {borrower}."
    return evolve(seats, loans=(*seats.loans, loan)), told


def taken_back(seats: Seats, view: View, player: str, hero: CreatureId) -> tuple[Seats, str]:
    """Returns the seats with the player's hero no longer lent, and what to tell the table."""
    if seats.owner(hero) != player or not seats.borrowers(hero):
        raise Refusal("You have not lent that hero.")
    loans = tuple(each for each in seats.loans if each.hero != hero)
    return evolve(seats, loans=loans), f"{seats.name(player)} takes {_name(view, hero)} back."


def _name(view: View, hero: CreatureId) -> str:
    return next(each.name for each in view.heroes if each.id == hero)


def to_ask_for(seats: Seats, view: View, borrower: str, declined: Collection[tuple[str, str]]) -> Loan | None:
    """Returns the loan to ask for: the last hero of whoever has most to spare, less the owners who have said no."""
    owners = [each for each in seats.present if (each, borrower) not in declined and _kept(seats, view, each)]
    if not owners:
        return None
    owner = max(sorted(owners, key=seats.card.players.index), key=lambda each: len(_kept(seats, view, each)))
    return Loan(_kept(seats, view, owner)[-1], borrower)


def request_for(seats: Seats, view: View, loan: Loan, number: int) -> Proposal:
    """Returns the proposal that asks a hero's owner for the loan."""
    hero, borrower = _name(view, loan.hero), seats.name(loan.to)
    shared = would_be_shared(seats, view, loan.hero)
    return Proposal(
        number=number,
        by=loan.to,
        decider=seats.owner(loan.hero),
        commits=False,
        is_personal=True,
        label=f"Share {hero} with {borrower}, a Round each" if shared else f"Lend {hero} to {borrower}",
        ayes=(loan.to,),
        loan=loan,
    )
