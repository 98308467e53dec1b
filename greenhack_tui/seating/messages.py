"""What a player's process and a table's writer say to each other: one line of JSON for each message."""

from typing import Any, get_args

from greenhack_tui.events.play import Record
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import Seats
from greenhack_tui.store import codec

STALE = "Something changed just before you chose, so nothing was done."
NOT_ON_OFFER = "That is not on offer now."


class Introduce(Value):
    """A player's first request, and what they send again when their settings change."""

    name: str
    watchers: bool


class Take(Value):
    action: str
    given: str
    """Its params, as JSON."""
    seen: int
    """The last event that the player had been shown."""
    terms: str | None = None
    """The offer's terms as they were shown, if it was taken from a list."""
    proposes: bool = False
    """The player knew it to be another's decision."""


class Vote(Value):
    proposal: int
    agrees: bool


class GoAhead(Value):
    """Takes a proposal without waiting for those who have not answered."""

    proposal: int


class Point(Value):
    at: Square


class Say(Value):
    text: str


class Keep(Value):
    """Copies a line of chat into the chronicle."""

    line: int


class PassLead(Value):
    to: str


class GiveHero(Value):
    hero: CreatureId
    to: str


class LendHero(Value):
    hero: CreatureId
    to: str


class TakeBack(Value):
    """Ends the loan of a hero."""

    hero: CreatureId


class FreeSeat(Value):
    player: str


class SetWhileAway(Value):
    suggested: bool


class SetPace(Value):
    clock: int
    lead_goes_round: bool


Arrangement = PassLead | GiveHero | FreeSeat | SetWhileAway | SetPace
Request = Introduce | Take | Vote | GoAhead | Point | Say | Keep | LendHero | TakeBack | Arrangement


class Pointer(Value):
    by: str
    at: Square
    """A square of the map that the party is on, or else a hex of the coast."""


class Status(Value):
    """All that the players are shown of the table, apart from the game."""

    seats: Seats
    proposals: tuple[Proposal, ...] = ()
    pointers: tuple[Pointer, ...] = ()
    deadline: float | None = None
    """When the mover's time runs out, on the machine's monotonic clock."""


class Action(Value):
    """An action that has been stored."""

    id: str
    label: str
    cost: str
    warning: str
    personal: bool
    rows: tuple[tuple[int, int, bool, str, str], ...]
    """Each event's place in the log, whether it was seen, its name and its fields."""

    @property
    def records(self) -> list[Record]:
        return [Record(seq, action, seen, codec.load_event(name, text)) for seq, action, seen, name, text in self.rows]


def rows_of(records: list[Record]) -> tuple[tuple[int, int, bool, str, str], ...]:
    return tuple(
        (each.seq, each.action, each.seen, type(each.event).__name__, codec.dumps(each.event)) for each in records
    )


class Seated(Value):
    """The answer to a player's first request. They read the save as far as `seq`, and are sent the rest."""

    seq: int
    status: Status


class Update(Value):
    status: Status | None = None
    """None if it has not changed."""
    action: Action | None = None
    news: tuple[str, ...] = ()


class Reply(Value):
    """The answer to a request. It follows the update that the request brought about."""

    refusal: str = ""
    taken: bool = False
    """An action was stored."""


class Dismissed(Value):
    why: str


Answer = Seated | Update | Reply | Dismissed
_KINDS: dict[str, Any] = {kind.__name__: kind for kind in get_args(Request | Answer)}


def encode(message: Request | Answer) -> bytes:
    return f"{type(message).__name__} {codec.dumps(message)}\n".encode()


def decode(line: bytes) -> Any:
    name, _, fields = line.decode().partition(" ")
    return codec.loads(fields, _KINDS[name])
