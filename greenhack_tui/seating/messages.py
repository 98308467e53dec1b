"""What a player's process and a table's writer say to each other: one line of JSON for each message."""

from typing import Any, get_args

from greenhack_tui.events.play import Record
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import frozen
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import Seats
from greenhack_tui.store import codec

STALE = "Something changed just before you chose, so nothing was done."
NOT_ON_OFFER = "That is not on offer now."


@frozen
class Introduce:
    """A player's first request, and what they send again when their settings change."""

    name: str
    watchers: bool


@frozen
class Take:
    action: str
    given: str
    """Its params, as JSON."""
    seen: int
    """The last event that the player had been shown."""
    terms: str | None = None
    """The offer's terms as they were shown, if it was taken from a list."""
    proposes: bool = False
    """The player knew it to be another's decision."""


@frozen
class Vote:
    proposal: int
    agrees: bool


@frozen
class GoAhead:
    """Takes a proposal without waiting for those who have not answered."""

    proposal: int


@frozen
class Point:
    at: Square


@frozen
class Say:
    text: str


@frozen
class Keep:
    """Copies a line of chat into the chronicle."""

    line: int


@frozen
class PassLead:
    to: str


@frozen
class GiveHero:
    hero: CreatureId
    to: str


@frozen
class LendHero:
    hero: CreatureId
    to: str


@frozen
class TakeBack:
    """Ends the loan of a hero."""

    hero: CreatureId


@frozen
class FreeSeat:
    player: str


@frozen
class SetWhileAway:
    suggested: bool


@frozen
class SetPace:
    clock: int
    lead_goes_round: bool


Arrangement = PassLead | GiveHero | FreeSeat | SetWhileAway | SetPace
Request = Introduce | Take | Vote | GoAhead | Point | Say | Keep | LendHero | TakeBack | Arrangement


@frozen
class Pointer:
    by: str
    at: Square
    """A square of the map that the party is on, or else a hex of the coast."""


@frozen
class Status:
    """All that the players are shown of the table, apart from the game."""

    seats: Seats
    proposals: tuple[Proposal, ...] = ()
    pointers: tuple[Pointer, ...] = ()
    deadline: float | None = None
    """When the mover's time runs out, on the machine's monotonic clock."""


@frozen
class Action:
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


@frozen
class Seated:
    """The answer to a player's first request. They read the save as far as `seq`, and are sent the rest."""

    seq: int
    status: Status


@frozen
class Update:
    status: Status | None = None
    """None if it has not changed."""
    action: Action | None = None
    news: tuple[str, ...] = ()


@frozen
class Reply:
    """The answer to a request. It follows the update that the request brought about."""

    refusal: str = ""
    taken: bool = False
    """An action was stored."""


@frozen
class Dismissed:
    why: str


Answer = Seated | Update | Reply | Dismissed
_KINDS: dict[str, Any] = {kind.__name__: kind for kind in get_args(Request | Answer)}


def encode(message: Request | Answer) -> bytes:
    return f"{type(message).__name__} {codec.dumps(message)}\n".encode()


def decode(line: bytes) -> Any:
    name, _, fields = line.decode().partition(" ")
    return codec.loads(fields, _KINDS[name])
