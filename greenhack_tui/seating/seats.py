"""Who leads and who plays each hero, given who is at the table just now."""

from collections.abc import Collection

from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import Value
from greenhack_tui.store.hall import Hall
from greenhack_tui.store.settings import Settings
from greenhack_tui.store.table_card import TableCard
from greenhack_tui.views.view import View

NO_ONE = ""


def moving_hero(view: View) -> CreatureId | None:
    """Returns the hero whom a question is about, or whose turn it is in a fight. None if the move is the leader's."""
    if view.situation is Situation.FIGHT and view.round:
        return view.round.actor
    return view.asked


def pointable(view: View) -> tuple[str, ...]:
    """Returns the rows of the map that can be pointed at: the party's level, or else the coast's chart, or none."""
    if view.on_map:
        return view.chart.rows if view.party else ()
    return view.coast.chart.rows if view.coast and view.phase in (Situation.TOWN, Situation.WILDS) else ()


class Loan(Value):
    hero: CreatureId
    to: str


class Seats(Value):
    card: TableCard
    present: tuple[str, ...] = ()
    late: str = NO_ONE
    """A player whose time has run out on the present hero's move."""
    suggesting: CreatureId | None = None
    """A hero who is about to take the suggested turn."""
    loans: tuple[Loan, ...] = ()
    in_force: tuple[Loan, ...] = ()
    """The loans whose borrowers play the hero just now. One that is shared is in force only in some Rounds."""

    @property
    def opener(self) -> str:
        return self.card.players[0]

    def _can_play(self, player: str) -> bool:
        return player in self.present and player != self.late

    def next_after(self, player: str, among: Collection[str] = ()) -> str:
        """Returns the next player round the table who can play, or else this one. `among` limits it to those."""
        players = self.card.players
        start = players.index(player) + 1
        following = (each for each in players[start:] + players[:start] if each in (among or players))
        return next(filter(self._can_play, following), player)

    @property
    def leader(self) -> str:
        """The player who has the lead, or who holds it for them while they are away."""
        lead = self.card.lead
        return lead if self._can_play(lead) else self.next_after(lead)

    def owner(self, hero: CreatureId) -> str:
        """Returns whose hero it is. A hireling, or a hero whom no one has taken, has no owner."""
        return next((member.player for member in self.card.members if hero in member.heroes), NO_ONE)

    def borrowers(self, hero: CreatureId) -> list[str]:
        return [each.to for each in self.loans if each.hero == hero]

    def borrowed_by(self, player: str) -> CreatureId | None:
        return next((each.hero for each in self.loans if each.to == player), None)

    def player_of(self, hero: CreatureId) -> str:
        """Returns who chooses for a hero: a borrower whose turn it is, the owner, any borrower, or else the leader."""
        if hero == self.suggesting:
            return NO_ONE
        players = [*(each.to for each in self.in_force if each.hero == hero), self.owner(hero), *self.borrowers(hero)]
        return next(filter(self._can_play, players), self.leader)

    def mover(self, view: View) -> str:
        """Returns the player whose move it is."""
        hero = moving_hero(view)
        return self.player_of(hero) if hero else self.leader

    def name(self, player: str) -> str:
        """Returns a player's name, with their tag if the name alone would not tell who they are."""
        name = self.card.member(player).name or Settings().name
        namesakes = [each for each in self.card.members if each.name.casefold() == name.casefold()]
        return Hall.known_as(player, name) if name == Settings().name or len(namesakes) > 1 else name
