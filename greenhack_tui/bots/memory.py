"""What a bot carries from one choice to the next, so that it does not go round in circles."""

from collections import Counter

from greenhack_tui.views.view import View


class Memory:
    def __init__(self, bolts_at: float) -> None:
        self.going_home = False
        self.shunned: set[str] = set()
        """Bands that it has backed off or run from on this descent."""
        self.backed_off = Counter[tuple[int, str]]()
        """How often it has backed off, by day and band."""
        self.entering = ""
        """The band that it last went in to for want of anything else to do."""
        self.met = ""
        self.bolts_at = bolts_at
        """The `odds_against` at which it runs from the band last `met`."""
        self.running = False
        self.stands_ground = False
        """It never runs from a fight. The arena sets this."""
        self._tries = Counter[tuple[int, int, str]]()

    def come_up(self) -> None:
        self.going_home = False
        self.shunned.clear()

    def may(self, view: View, what: str, times: int = 1) -> bool:
        """Counts a try at something, and says whether it is within the `times` allowed on each level each day."""
        self._tries[view.day, view.depth, what] += 1
        return self._tries[view.day, view.depth, what] <= times
