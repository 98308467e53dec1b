"""A job that is under way."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.campaign import Job
from greenhack_tui.model.state import State


class JobChanged(Event):
    """It has gone on to its next stop, or waits on a fight."""

    job: Job

    def apply(self, state: State) -> State:
        return state.with_coast(jobs=tuple(self.job if each.id == self.job.id else each for each in state.coast.jobs))
