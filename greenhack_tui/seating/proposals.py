"""An offer that waits for the player whose decision it is, or for everyone."""

from greenhack_tui.model.values import evolve, frozen


@frozen
class Proposal:
    number: int
    by: str
    decider: str
    commits: bool
    """Everyone who is present is asked, and not only the decider."""
    is_personal: bool
    action: str
    given: str
    """Its params, as JSON."""
    terms: str
    label: str
    cost: str
    chance: float | None
    warning: str
    ayes: tuple[str, ...] = ()
    noes: tuple[str, ...] = ()

    def with_vote(self, player: str, *, agrees: bool) -> "Proposal":
        ayes, noes = (tuple(each for each in votes if each != player) for votes in (self.ayes, self.noes))
        if agrees:
            return evolve(self, ayes=(*ayes, player), noes=noes)
        return evolve(self, ayes=ayes, noes=(*noes, player))

    def asked(self, present: tuple[str, ...]) -> tuple[str, ...]:
        """Returns the players whose agreement it waits for."""
        return present if self.commits else (self.decider,)

    def awaits(self, player: str, present: tuple[str, ...]) -> bool:
        return player in self.asked(present) and player not in (*self.ayes, *self.noes)

    def is_carried(self, present: tuple[str, ...]) -> bool:
        return set(self.asked(present)) <= set(self.ayes)

    def is_outvoted(self, present: tuple[str, ...]) -> bool:
        return len(set(self.noes).intersection(present)) > len(set(self.ayes).intersection(present))
