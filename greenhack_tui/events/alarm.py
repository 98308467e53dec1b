"""A dungeon's alarm, and what it sets against the party."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.alarm import Alarm, Patrol, Response
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve


def _alarm(state: State) -> Alarm:
    return state.alarms.get(state.site.id, Alarm(day=state.day))


def _with_alarm(state: State, alarm: Alarm) -> State:
    return evolve(state, alarms={**state.alarms, state.site.id: alarm})


class AlarmSettled(Event):
    """The party goes down on a new day, or for the first time."""

    count: int

    def apply(self, state: State) -> State:
        return _with_alarm(state, Alarm(self.count, state.day))


class AlarmChanged(Event):
    count: int
    why: str

    def apply(self, state: State) -> State:
        return _with_alarm(state, evolve(_alarm(state), count=self.count))


class AlarmStepReached(Event):
    why: Response
    text: str


class PatrolMoved(Event):
    patrol: Patrol
    room: str

    def apply(self, state: State) -> State:
        return _with_alarm(state, evolve(_alarm(state), patrol=self.patrol))


class ResponseFaced(Event):
    why: Response

    def apply(self, state: State) -> State:
        alarm = _alarm(state)
        patrol = None if self.why is Response.PATROL else alarm.patrol
        return _with_alarm(state, evolve(alarm, faced=(*alarm.faced, self.why), patrol=patrol))
