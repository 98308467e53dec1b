"""How the screens and line mode take an action and tell the player what came of it."""

from collections.abc import Callable, Mapping

from greenhack_tui.actions.offer import Offer, kind_of
from greenhack_tui.events.boasts import BoastKept, BoastLost, BoastWarned, FavorChanged
from greenhack_tui.events.magic import MishapStruck
from greenhack_tui.events.play import Record
from greenhack_tui.events.towns import InstalmentMissed, InstalmentNear
from greenhack_tui.front.front import Front, confirm
from greenhack_tui.front.hints import Hints
from greenhack_tui.front.homeward import Homeward
from greenhack_tui.game import Game
from greenhack_tui.model.errors import GreenhackError
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.store.read_only import ONLY_WATCHING
from greenhack_tui.views.guarding import guarded
from greenhack_tui.views.narration import Message
from greenhack_tui.views.view import View

_NEWS = {BoastKept, BoastLost, BoastWarned, FavorChanged, MishapStruck, InstalmentNear, InstalmentMissed}


class Told(Value):
    """Events that the party saw, and their narration."""

    records: list[Record]
    """Those of the latest action."""
    messages: list[Message]
    news: str = ""
    """The last message that is important enough to repeat where a log can scroll it away."""
    is_own: bool = True
    """False for what another player did, at a shared table."""


class Sitting:
    """One open game in one front end, with its hints and the walk home that the player has agreed to.

    `show` is called after each action, with what is to be told and the view from before the action.
    `on_hint_bug` is given the report of a bug in the hints. With `blows_apart`, each blow is a message of its own.
    """

    def __init__(
        self,
        front: Front,
        game: Game,
        show: Callable[[Told, View], object],
        *,
        spectating: bool = False,
        blows_apart: bool = False,
        on_bug: Callable[[Exception], str] | None = None,
        on_hint_bug: Callable[[str], object] | None = None,
    ) -> None:
        self.game, self.spectating = game, spectating
        self.hints: Hints | None = None
        self._front, self._show = front, show
        self._on_bug, self._on_hint_bug = on_bug or front.lobby.report, on_hint_bug
        self._homeward, self._blows_apart = Homeward(), blows_apart
        game.on_bug = self._on_bug

    def refresh_settings(self) -> None:
        """Applies the settings: turns hints on or off. A spectator gets none."""
        with guarded(self._on_bug, self._on_hint_bug):
            self.hints = self._front.lobby.hints(None if self.spectating else self.game, self.hints)

    def must_confirm(self, offer: Offer) -> bool:
        """Whether the offer has a warning that the player must agree to before it is taken."""
        return bool(offer.warning) and not (offer.refusal or self.spectating or self._homeward.is_agreed(offer))

    def choose(self, offer: Offer, given: Mapping[str, object] | None = None) -> bool:
        """Takes an offer, or asks first if it has a warning. Returns whether it has been taken."""
        if self.must_confirm(offer):
            confirm(self._front, offer.warning, offer.label, lambda: self.take(offer, given))
            return False
        return self.take(offer, given)

    def still_offers(self, offer: Offer) -> bool:
        """Whether an offer that was listed is there yet. If another player has taken it away, sets the notice."""
        return True

    def take(self, offer: Offer, given: Mapping[str, object] | None = None) -> bool:
        """Takes an offer without asking. Returns whether it has been taken."""
        return self._act(offer.id, offer.kind, given, offer.warning)

    def do(self, action: str, given: Mapping[str, object] | None = None) -> bool:
        """Takes an action by its id, such as undo. Returns whether it has been taken."""
        return self._act(action, kind_of(action), given, "")

    def _act(self, action: str, kind: str, given: Mapping[str, object] | None, warning: str) -> bool:
        """Takes an action and shows it. If it is refused, sets the notice and returns False."""
        if self.spectating:
            self._front.notice = ONLY_WATCHING
            return False
        before = self.game.view
        try:
            records = self.game.do(action, given)
        except GreenhackError as error:
            self._front.notice = str(error)
            return False
        self.tell_of(records, before, kind, warning)
        return True

    def tell_of(self, records: list[Record], before: View, kind: str, warning: str, *, is_own: bool = True) -> None:
        """Shows an action that has been stored."""
        with guarded(self._on_bug):
            self._homeward.note(self.game, kind, warning)
        self._show(evolve(self.tell(records), is_own=is_own), before)
        if self.hints:
            with guarded(self._on_bug, self._on_hint_bug):
                self.hints.notice(records)

    def tell(self, records: list[Record]) -> Told:
        """Narrates what has just happened."""
        messages = self.game.tell(records, blows_apart=self._blows_apart)
        news = [record for record in records if type(record.event) in _NEWS]
        return Told(records, messages, " ".join(map(str, self.game.tell(news[-1:]))) if news else "")

    def retell(self, events: int) -> Told:
        """Narrates the opening of a new game, or the last so many events of a resumed one."""
        recent = self.game.opening or self.game.recent(events)
        latest = [record for record in recent if record.action == recent[-1].action]
        return Told(latest, self.game.tell(recent, blows_apart=self._blows_apart))
