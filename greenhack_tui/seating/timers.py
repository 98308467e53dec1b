"""Keeps a table from waiting: the clock, if it has one, and the suggested turns of those who are away."""

from collections.abc import Callable

from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.seating.seats import NO_ONE, moving_hero
from greenhack_tui.seating.shared_game import SharedGame

RETURN_SECONDS = 5.0
"""How long a player has to come back, before their hero takes a suggested turn."""
PAUSE_SECONDS = 1.5
"""Before a suggested turn, so that the others can follow it."""


class Timers:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now, self._opened_at = now, now()
        self._left_at: dict[str, float] = {}
        self.deadline: float | None = None
        """When the mover's time runs out."""
        self._timed: object = None
        """The mover and the clock that the deadline is for."""
        self._suggest_at: float | None = None
        self._suggested: object = None
        """The last turn that was taken as suggested. What that leaves undone is a decision, and goes to a friend."""

    @property
    def due(self) -> float | None:
        """When `act` is next to be called."""
        return self.deadline if self._suggest_at is None else self._suggest_at

    def note_leaving(self, player: str) -> None:
        self._left_at[player] = self._now()

    def restart_clock(self) -> None:
        self._timed = None

    def review(self, shared: SharedGame) -> None:
        """Sets the times, after a change to the game or to who is present."""
        seats, view = shared.seats, shared.game.view
        owner = self._absent_owner(shared)
        if owner == NO_ONE:
            self._suggest_at = None
        elif self._suggest_at is None:
            back_by = self._left_at.get(owner, self._opened_at) + RETURN_SECONDS
            self._suggest_at = max(back_by, self._now() + PAUSE_SECONDS)
        late = seats.late if len(seats.present) > 1 else NO_ONE
        seats = shared.seats = evolve(seats, late=late, suggesting=moving_hero(view) if owner else None)
        is_timed = seats.card.clock and len(seats.present) > 1 and view.situation is not Situation.CREATION
        if not is_timed or view.ending or owner:
            self.deadline = self._timed = None
        elif (timed := (seats.mover(view), seats.card.clock)) != self._timed:
            self.deadline, self._timed = self._now() + seats.card.clock, timed

    def _suggested_turn(self, shared: SharedGame) -> Offer | None:
        view = shared.game.view
        if view.situation is not Situation.FIGHT or self._turn(shared) == self._suggested:
            return None
        return next(iter(shared.game.legal("auto")), None)

    @staticmethod
    def _turn(shared: SharedGame) -> object:
        view = shared.game.view
        return (view.clock, view.round.number, view.round.actor) if view.round else None

    def _absent_owner(self, shared: SharedGame) -> str:
        """Returns the player whose hero is to take the suggested turn for them, if there is one."""
        seats, hero = shared.seats, moving_hero(shared.game.view)
        owner = seats.owner(hero) if hero and seats.present else NO_ONE
        if owner == NO_ONE or owner in seats.present or not seats.card.member(owner).suggested:
            return NO_ONE
        if hero and set(seats.borrowers(hero)).intersection(seats.present):
            return NO_ONE
        return owner if self._suggested_turn(shared) else NO_ONE

    def act(self, shared: SharedGame) -> None:
        """Does what is due, if anything is."""
        if self.due is None or self._now() < self.due:
            return
        seats, view = shared.seats, shared.game.view
        hero, is_away = moving_hero(view), self._suggest_at is not None
        player = seats.owner(hero) if hero and is_away else seats.mover(view)
        self._suggest_at = self._timed = None
        if not is_away:
            shared.news.append(f"{seats.name(player)}'s time is up.")
        if offer := self._suggested_turn(shared):
            self._suggested = self._turn(shared)
            shared.do(offer, {}, player, suggested=True)
        elif hero:
            shared.seats = evolve(seats, late=player)
        else:
            shared.pass_the_lead_on()
