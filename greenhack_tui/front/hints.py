"""Which hint is due, for how long it stays, and which a player has had."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from time import monotonic

from greenhack_tui.events.dungeon import LootLeft, RoomEntered, TurnPassed
from greenhack_tui.events.harm import ClungOn, Downed
from greenhack_tui.events.inventory import LightGuttered
from greenhack_tui.events.play import Record
from greenhack_tui.game import Game
from greenhack_tui.model.content.adventure import room_kind
from greenhack_tui.model.content.hints import Hint
from greenhack_tui.model.terms import Mode, Mood, Situation
from greenhack_tui.store import hints_seen

SEEN = "hints.txt"
READING_SECONDS, _LINGERS = 7, 3
"""The least that a hint stays; and for how many actions, if it still applies and no other is due."""
_GLANCE_SECONDS = 2
"""The least that it stays once its situation is over, unless another is due."""
_LOOK_BACK = 400
"""Events in which to find the room of a resumed game."""
Records = Sequence[Record]


def _happened(*kinds: type) -> Callable[[Game, Records], bool]:
    return lambda game, records: any(isinstance(record.event, kinds) for record in records)


def _must_dig(game: Game, records: Records) -> bool:
    hero, items = game.view.mover, game.content.items
    if any("weapon" in items[held.kind].tags and held.state not in ("broken", "ruined") for held in hero.hands):
        return False
    return next(game.suggestions()).kind == "search-pack"


def _can_talk(game: Game, records: Records) -> bool:
    return bool(game.view.meeting and game.view.meeting.mood is not Mood.HOSTILE and game.legal("hail"))


def _can_boast(game: Game, records: Records) -> bool:
    """Offers to Boast dig every level, which is too slow to ask for here."""
    view = game.view
    if view.situation is Situation.EXPLORING:
        return any(isinstance(each.event, TurnPassed) and each.event.why == "rest" for each in records)
    return view.situation is Situation.CAMP and view.day < view.debt.last_day


def _left_treasure(game: Game, records: Records) -> bool:
    left = [item for record in records if isinstance(record.event, LootLeft) for item in record.event.items]
    return any(item.worth and not item.cursed and not game.content.items[item.kind].unwieldy for item in left)


_CUES: Mapping[str, Callable[[Game, Records], bool]] = {
    "deaths-door": _happened(ClungOn, Downed),
    "pack-search": _must_dig,
    "torch": _happened(LightGuttered),
    "parley": _can_talk,
    "boast": _can_boast,
    "home": lambda game, records: game.view.mode is Mode.DELVE and game.view.means >= game.view.payoff,
    "full-pack": _left_treasure,
    "showing": lambda game, records: bool(game.view.showing),
}
"""A hint with none is due as soon as its situation comes."""
_NEVER_EARLY = ("pack-search", "parley")
"""These say what a key will do at that moment, so they wait for their cue even when a room names them."""


def has_had_hints(home: Path) -> bool:
    return (home / SEEN).exists()


class Hints:
    """Of one sitting at one game. A hint that a room names waits for that room, and is shown even if it has been."""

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
        entered = [
            each for each in game.recent(_LOOK_BACK * bool(self._lessons)) if isinstance(each.event, RoomEntered)
        ]
        self.notice(entered[-1:])

    def notice(self, records: Records) -> None:
        """After each action, with what the party saw of it."""
        game, hints = self._game, self._game.content.hints
        for event in (record.event for record in records if self._lessons):
            if isinstance(event, RoomEntered):
                self._reached += self._lessons.pop(event.room, ())
        situation = game.view.situation
        ripe = [key for key in self._reached if situation in hints[key].during and self._is_true(key, records)]
        self._reached = [key for key in self._reached if key not in ripe]
        # A lesson keeps its place in the queue. Any other hint can wait for the next time that it matters.
        self._due = [*(key for key in self._due if key not in self._waiting), *ripe]
        self._actions += 1
        if self._shown and monotonic() - self._since < (
            READING_SECONDS if self._fits(self._shown) else _GLANCE_SECONDS
        ):
            if self._fits(self._shown) or not any(map(self._fits, self._due)):
                return
        if not (any(map(self._fits, self._due)) or game.view.throw):
            cued = (key for key in self._waiting if situation in hints[key].during)
            self._due += next(([key] for key in cued if key not in _CUES or _CUES[key](game, records)), [])
        if self._shown and (
            any(map(self._fits, self._due)) or self._actions >= _LINGERS or not self._fits(self._shown)
        ):
            self._shown = ""

    def _is_true(self, key: str, records: Records) -> bool:
        return key not in _NEVER_EARLY or _CUES[key](self._game, records)

    def _fits(self, key: str) -> bool:
        situation = self._game.view.situation
        return situation is Situation.QUESTION or situation in self._game.content.hints[key].during

    def showing(self) -> Hint | None:
        """For a screen that is about to paint it: a hint counts as seen from then."""
        if not self._shown and (key := next(filter(self._fits, self._due), None)):
            self._shown, self._since, self._actions = self._take(key), monotonic(), 0
        return self._game.content.hints.get(self._shown)

    def said(self) -> Hint | None:
        """For lines, which stay where they are printed."""
        return self._game.content.hints[self._take(self._due[0])] if self._due else None

    def _take(self, key: str) -> str:
        self._due.remove(key)
        self._waiting = [each for each in self._waiting if each != key]
        if key not in self._seen:
            self._seen.add(key)
            hints_seen.add(self._file, key)
        return key
