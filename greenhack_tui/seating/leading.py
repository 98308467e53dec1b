"""When the lead goes round to the next player."""

from greenhack_tui.model.terms import Situation
from greenhack_tui.seating.seats import NO_ONE
from greenhack_tui.views.view import View

_ENCOUNTERS = (Situation.MEETING, Situation.FIGHT, Situation.SIGHTING, Situation.NAVAL)


def _encounter_of(view: View, last: str | None) -> str | None:
    """Returns a name for the meeting or fight that the party is in, if any. A fight keeps its meeting's."""
    if view.meeting:
        return view.meeting.id
    if view.situation is Situation.QUESTION:
        return last
    return (last or view.situation.value) if view.situation in _ENCOUNTERS else None


class LeadRotation:
    """Follows a game, to say when its leader has had their share: a new room, a meeting or fight, or a day."""

    def __init__(self, view: View) -> None:
        self._encounter = _encounter_of(view, None)
        self._yet_to_lead = NO_ONE
        """A player to whom the lead has come round, and who has so far had only meetings and fights."""
        self._rooms = view.rooms_entered
        """How many rooms the party had entered when the lead last moved."""

    @property
    def is_in_an_encounter(self) -> bool:
        return self._encounter is not None

    def note_move(self, before: View, view: View, kind: str, leader: str) -> bool:
        """Notes an action that moved the party on, and returns whether the lead is due to go round."""
        was_met = self._encounter
        self._encounter = _encounter_of(view, was_met)
        if was_met is None:
            self._yet_to_lead = NO_ONE
        # One who is walking by the arrows is not stopped in mid-stride.
        has_stopped = view.situation is Situation.EXPLORING and kind != "step"
        has_explored = has_stopped and view.rooms_entered > self._rooms
        has_left_an_encounter = was_met not in (None, self._encounter)
        return view.day != before.day or (leader != self._yet_to_lead and (has_explored or has_left_an_encounter))

    def note_pass(self, view: View) -> None:
        """Notes that the lead has moved, for whatever reason."""
        self._rooms = view.rooms_entered

    def note_come_round(self, leader: str) -> None:
        self._yet_to_lead = leader
