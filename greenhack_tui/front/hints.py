"""Which hint is due, for how long it stays, and which a player has had."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from time import monotonic

from greenhack_tui.events.dungeon import LootLeft, RoomEntered, TurnPassed
from greenhack_tui.events.harm import ClungOn, Died, Downed
from greenhack_tui.events.inventory import LightGuttered
from greenhack_tui.events.play import Record
from greenhack_tui.front import tactics
from greenhack_tui.game import Game
from greenhack_tui.model.content.adventure import room_kind
from greenhack_tui.model.content.hints import Hint
from greenhack_tui.model.grid import around
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import Mode, Mood, Situation
from greenhack_tui.store import hints_seen

SEEN = "hints.txt"
READING_SECONDS = 7
"""The least time that a hint stays while it applies."""
_ACTIONS_SHOWN = 3
"""For how many actions a hint stays, if it still applies and no other is due."""
Records = Sequence[Record]


def _happened(*kinds: type) -> Callable[[Game, Records], bool]:
    return lambda game, records: any(isinstance(record.event, kinds) for record in records)


def _must_search_pack(game: Game, records: Records) -> bool:
    hero, items = game.view.mover, game.content.items
    if any("weapon" in items[held.kind].tags and held.usable for held in hero.hands):
        return False
    return next(game.suggestions()).kind == "search-pack"


def _can_talk(game: Game, records: Records) -> bool:
    return bool(game.view.meeting and game.view.meeting.mood is not Mood.HOSTILE and game.legal("hail"))


def _can_boast(game: Game, records: Records) -> bool:
    """Guesses whether a Boast can be made. Listing the offers would generate every level, which is too slow."""
    view = game.view
    if view.situation is Situation.EXPLORING:
        return any(isinstance(each.event, TurnPassed) and each.event.why == "rest" for each in records)
    return view.situation is Situation.CAMP and view.day < view.debt.last_day


def _can_pay(game: Game, records: Records) -> bool:
    view = game.view
    return view.mode is Mode.DELVE and view.has_debt and view.means >= view.payoff


def _left_treasure(game: Game, records: Records) -> bool:
    left = [item for record in records if isinstance(record.event, LootLeft) for item in record.event.items]
    return any(item.worth and not item.cursed and not game.content.items[item.kind].unwieldy for item in left)


def _foe_by_a_hazard(game: Game, records: Records) -> bool:
    view = game.view
    return any(view.chart.tile(each) in (Tile.PIT, Tile.BRAZIER) for foe in view.foes for each in around(foe.at))


_CUES: Mapping[str, Callable[[Game, Records], bool]] = {
    "deaths-door": lambda game, records: (
        _happened(ClungOn, Downed)(game, records) and not _happened(Died)(game, records)
    ),
    "marked": lambda game, records: bool(tactics.on_marks(game.view)),
    "ground": _foe_by_a_hazard,
    "pack-search": _must_search_pack,
    "torch": _happened(LightGuttered),
    "parley": _can_talk,
    "boast": _can_boast,
    "home": _can_pay,
    "full-pack": _left_treasure,
    "showing": lambda game, records: bool(game.view.showing),
}
"""When each hint is due. One that is not here is due as soon as its situation comes."""
_WHILE_TRUE = ("marked",)
"""These go as soon as their cue does not hold."""
_NEVER_EARLY = ("pack-search", "parley", "marked")
"""These say what a key will do at that moment, so they wait for their cue even when a room names them."""


def has_had_hints(home: Path) -> bool:
    return (home / SEEN).exists()


class Hints:
    """The queue of hints for one sitting at one game.

    A lesson is a hint that an adventure's room names. It waits for that room, and is shown even if seen before.
    """

    def __init__(self, home: Path, game: Game) -> None:
        self._file, self._game = home / SEEN, game
        self._seen = hints_seen.read(self._file)
        adventure = game.content.adventure
        self._lessons = {
            room_kind(depth, number): room.hints
            for depth, floor in enumerate(adventure.levels if adventure else (), 1)
            for number, room in floor.rooms.items()
            if room.hints
        }
        self._waiting = [key for key in game.content.hints if key not in self._seen.union(*self._lessons.values())]
        self._reached: list[str] = []
        """Lessons whose room has been entered, and whose situation has yet to come."""
        self._due: list[str] = []
        self._shown, self._since, self._actions = "", 0.0, 0
        recent = (game.opening or game.recent(game.seq)) if self._lessons else []
        entered = [each for each in recent if isinstance(each.event, RoomEntered)]
        rooms = [each.event.room for each in entered if isinstance(each.event, RoomEntered)]
        # A resumed game has had the lessons of every room but the one that it is in.
        self._lessons = {room: keys for room, keys in self._lessons.items() if room not in rooms or room == rooms[-1]}
        self.notice(entered[-1:])

    def notice(self, records: Records) -> None:
        """Updates which hints are due and shown, given what the party saw of an action."""
        lessons = self._take_due_lessons(records)
        # A lesson keeps its place in the queue. Any other hint can wait for the next time that it matters.
        self._due = [*(key for key in self._due if key not in self._waiting), *lessons]
        self._actions += 1
        if self._is_being_read():
            return
        if not (self._has_next() or self._game.view.throw):
            self._queue_first_cued(records)
        if self._shown and (self._has_next() or self._actions >= _ACTIONS_SHOWN or not self._fits(self._shown)):
            self._shown = ""

    def _take_due_lessons(self, records: Records) -> list[str]:
        """Removes and returns the lessons whose room has been entered and whose situation has come."""
        for record in records:
            if type(record.event) is RoomEntered:
                self._reached += self._lessons.pop(record.event.room, ())
        situation, hints = self._game.view.situation, self._game.content.hints
        due = [key for key in self._reached if situation in hints[key].during and self._is_true(key, records)]
        self._reached = [key for key in self._reached if key not in due]
        return due

    def _queue_first_cued(self, records: Records) -> None:
        game = self._game
        for key in self._waiting:
            if game.view.situation in game.content.hints[key].during and (
                key not in _CUES or _CUES[key](game, records)
            ):
                self._due.append(key)
                return

    def _is_being_read(self) -> bool:
        """Whether the hint on show is too new to be taken away."""
        return bool(self._shown) and self._fits(self._shown) and monotonic() - self._since < READING_SECONDS

    def _has_next(self) -> bool:
        return any(map(self._fits, self._due))

    def _is_true(self, key: str, records: Records) -> bool:
        return key not in _NEVER_EARLY or _CUES[key](self._game, records)

    def _fits(self, key: str) -> bool:
        """Whether the hint's subject is at hand. A question in the middle of it only hides it."""
        view, during = self._game.view, self._game.content.hints[key].during
        situation = view.situation
        if situation is Situation.QUESTION:
            situation = Situation.FIGHT if view.round else Situation.MEETING if view.meeting else view.phase
        return situation in during and (key not in _WHILE_TRUE or _CUES[key](self._game, ()))

    def showing(self) -> Hint | None:
        """Returns the hint for a screen to paint, and marks it as seen. At a question its keys would do nothing."""
        if self._game.view.question:
            return None
        if not self._shown and (key := next(filter(self._fits, self._due), None)):
            self._shown, self._since, self._actions = self._take(key), monotonic(), 0
        return self._game.content.hints.get(self._shown)

    def said(self) -> Hint | None:
        """Returns the next hint for line mode to print once, and marks it as seen."""
        return self._game.content.hints[self._take(self._due[0])] if self._due else None

    def _take(self, key: str) -> str:
        self._due.remove(key)
        self._waiting = [each for each in self._waiting if each != key]
        if key not in self._seen:
            self._seen.add(key)
            hints_seen.add(self._file, key)
        return key
