"""A Round as a series of frames, so that it can be played out on the map."""

from collections.abc import Iterable, Iterator, Sequence

from greenhack_tui.events.combat import Attacked, Displaced, Moved, RoundBegan, TurnBegan
from greenhack_tui.events.meta import Undone
from greenhack_tui.events.play import Event, Record
from greenhack_tui.model.content import Content
from greenhack_tui.model.grid import DIRECTIONS, Square, distance, shifted
from greenhack_tui.model.state import State, Turn
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.model.words import capitalized
from greenhack_tui.rules.sight import is_visible
from greenhack_tui.table.table import Table
from greenhack_tui.views.narration import Message
from greenhack_tui.views.view import View

_STEP, _SWING, _BLOW, _LINE = 0.035, 0.07, 0.24, 0.12
"""Seconds that each sort of frame is shown for."""
LONGEST = 3.0
"""Seconds. What would take longer is hurried."""
_SHORTEST = 0.025
"""Seconds. Frames that are hurried to less than this are run together."""


class Frame(Value):
    """One moment of a fight, as the party saw it."""

    view: View
    seq: int
    """The last event that has happened."""
    records: list[Record]
    """What the party has seen since the frame before."""
    seconds: float
    acting: str
    """The name of whoever is acting."""
    foe: CreatureId | None
    """The foe that is acting, or being struck."""
    focus: Square
    squares: frozenset[Square]
    """Where the two in a blow stand."""


def lets_foes_act(before: State, records: Iterable[Record]) -> bool:
    """Whether a foe takes a turn or strikes in these events, none of which is an undo."""
    events = [record.event for record in records]
    if any(isinstance(event, Undone) for event in events):
        return False
    return any(isinstance(event, TurnBegan | Attacked) and event.who not in before.characters for event in events)


class Playback:
    """Folds events onto the state from before them, and only as far as the frame that is asked for."""

    def __init__(self, content: Content, before: State, records: Sequence[Record], told: Iterable[Message]) -> None:
        self._content, self._state, self._records = content, before, records
        self._holds = _holds(records, told)
        self._hero: CreatureId | None = None
        self._actor: CreatureId | None = None
        self._blow: Attacked | None = None
        self._unshown: list[Record] = []
        if before.fight and before.fight.turn:
            self._note(TurnBegan(before.fight.turn.who))

    def frames(self) -> Iterator[Frame]:
        owed = 0.0
        for record in self._records:
            before, self._state = self._state, record.event.apply(self._state)
            self._note(record.event)
            if record.seen:
                self._unshown.append(record)
            if record.seq not in self._holds or not (self._state.fight and self._state.order):
                continue
            moments = self._moments(before, record.event)
            for state in moments:
                owed += self._holds[record.seq] / len(moments)
                if owed >= _SHORTEST:
                    yield self._frame(state, record.seq, owed)
                    owed, self._unshown = 0.0, []

    def _note(self, event: Event) -> None:
        """Keeps track of who is acting, and of the blow in progress."""
        if isinstance(event, Attacked):
            self._actor, self._blow = event.who, event
        elif isinstance(event, RoundBegan):
            self._actor, self._blow = event.first, None
        elif isinstance(event, TurnBegan | Moved):
            self._actor, self._blow = event.who, None
            if isinstance(event, TurnBegan) and event.who in self._state.characters:
                self._hero = event.who

    def _moments(self, before: State, event: Event) -> list[State]:
        """The states to show for an event. A foe's move has one for each square on which the party can see it."""
        state = self._state
        if not isinstance(event, Moved | Displaced) or event.who in state.characters:
            return [state]
        start, table = before.creature(event.who).at, Table(state, self._content)
        if table.species(event.who).invisible:
            return []
        way = _way(state, start, event.to) if isinstance(event, Moved) else [event.to]
        return [state.with_creature(event.who, at=square) for square in way if is_visible(table, square)]

    def _frame(self, state: State, seq: int, seconds: float) -> Frame:
        hero = self._hero if self._hero and self._hero in state.order else state.order[0]
        table = Table(_at_rest(state, hero), self._content)
        actor, view = table.creature(self._actor or hero), View(table)
        view.round = evolve(view.round, actor=actor.id) if view.round else None
        pair = [table.creature(self._blow.who), table.creature(self._blow.target)] if self._blow else []
        in_sight = [each for each in pair or [actor] if table.is_character(each.id) or is_visible(table, each.at)]
        standing = {foe.id for foe in table.foes}
        return Frame(
            view,
            seq,
            self._unshown,
            seconds,
            actor.title if table.is_character(actor.id) else capitalized(actor.title),
            next((each.id for each in pair or [actor] if each.id in standing), None),
            in_sight[-1].at if in_sight else table.creature(hero).at,
            frozenset(each.at for each in in_sight if pair),
        )


def _at_rest(state: State, hero: CreatureId) -> State:
    """Gives a state from the middle of an action what a view counts on between actions.

    One of the party has the turn, no question is waiting, and the dead have no Boasts.
    """
    for each in state.characters.values():
        if each.boast and each.id not in state.order:
            state = state.with_creature(each.id, boast=None)
    return evolve(state, waiting=()).with_fight(turn=Turn(hero, tuple(Attribute)))


def _holds(records: Sequence[Record], told: Iterable[Message]) -> dict[int, float]:
    """For each event that is shown, the seconds that it is given."""
    holds: dict[int, float] = {}
    for record in records:
        if record.seen and isinstance(record.event, Moved):
            holds[record.seq] = _STEP * max(1, record.event.cost)
        elif record.seen and isinstance(record.event, Attacked | Displaced):
            holds[record.seq] = _SWING
    for message in told:
        holds[message.seq] = _BLOW if message.blow or message.harm else _LINE
    hurry = max(1.0, sum(holds.values()) / LONGEST)
    return {seq: seconds / hurry for seq, seconds in holds.items()}


def _way(state: State, start: Square, end: Square) -> list[Square]:
    """A shortest way over free ground, without its first square. A move records only where it ended."""
    taken = {each.at for each in (*state.party, *state.level.monsters.values()) if each.up}
    clear, ways = state.level.layout.clear, {start: list[Square]()}
    queue = [start]
    for square in queue:
        if distance(square, end) <= 1:
            return [*ways[square], end]
        steps = [shifted(square, by) for by in DIRECTIONS.values()]
        for step in sorted(steps, key=lambda each: abs(each[0] - end[0]) + abs(each[1] - end[1])):
            if step in clear and step not in ways and step not in taken:
                ways[step] = [*ways[square], step]
                queue.append(step)
    return [end]
