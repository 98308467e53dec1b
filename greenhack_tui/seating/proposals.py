"""An offer or a loan that waits for the player whose decision it is, or for everyone."""

from greenhack_tui.actions.conceding import CONCEDE
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.seating.seats import Loan


class Proposal(Value):
    number: int
    by: str
    decider: str
    commits: bool
    """Everyone who is present is asked, and not only the decider."""
    is_personal: bool
    label: str
    action: str = ""
    given: str = ""
    """Its params, as JSON."""
    terms: str = ""
    cost: str = ""
    chance: float | None = None
    warning: str = ""
    ayes: tuple[str, ...] = ()
    noes: tuple[str, ...] = ()
    loan: Loan | None = None
    """What is asked for, in place of an action."""

    @property
    def needs_everyone(self) -> bool:
        """Whether one objection defeats it, and no one may go ahead without the rest."""
        return self.action == CONCEDE

    def with_vote(self, player: str, *, agrees: bool) -> "Proposal":
        if player in (self.ayes if agrees else self.noes):
            return self
        ayes, noes = (tuple(each for each in votes if each != player) for votes in (self.ayes, self.noes))
        if agrees:
            return evolve(self, ayes=(*ayes, player), noes=noes)
        return evolve(self, ayes=ayes, noes=(*noes, player))

    def with_the_votes_of(self, players: tuple[str, ...]) -> "Proposal":
        """Returns it without anyone else's vote."""
        ayes, noes = (tuple(each for each in votes if each in players) for votes in (self.ayes, self.noes))
        return evolve(self, ayes=ayes, noes=noes)

    def concerns(self, player: str) -> bool:
        """Whether the player has a say in it. A loan is for the hero's owner alone."""
        return not self.loan or self.decider == player

    def asked(self, present: tuple[str, ...]) -> tuple[str, ...]:
        """Returns the players whose agreement it waits for."""
        return present if self.commits else (self.decider,)

    def awaits(self, player: str, present: tuple[str, ...]) -> bool:
        return player in self.asked(present) and player not in (*self.ayes, *self.noes)

    def is_carried(self, present: tuple[str, ...]) -> bool:
        return set(self.asked(present)) <= set(self.ayes)

    def is_outvoted(self, present: tuple[str, ...]) -> bool:
        return len(set(self.noes).intersection(present)) > len(set(self.ayes).intersection(present))
