"""A shared table's folder: its save, and the card that says who sits at it."""

from pathlib import Path

from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value
from greenhack_tui.store.hall import read_card, write_card
from greenhack_tui.store.schema import SUFFIX

CARD, SAVE = "table.json", f"game{SUFFIX}"


class Member(Value):
    """A player who has a seat, whether or not they are connected."""

    player: str
    name: str = ""
    heroes: tuple[CreatureId, ...] = ()
    watchers: bool = False
    """They allow watchers."""
    suggested: bool = False
    """While they are away, their heroes take the suggested turn before a friend is asked."""


class ChatLine(Value):
    number: int
    name: str
    text: str


class TableCard(Value):
    code: str
    members: tuple[Member, ...]
    """In the order in which they sat down. The first is the opener."""
    lead: str
    clock: int = 0
    """Seconds for a move, or 0 for no clock."""
    lead_goes_round: bool = True
    """The lead passes on after each meeting or fight, and each day."""
    chat: tuple[ChatLine, ...] = ()
    after: str = ""
    """The id of the finished table whose players began this one."""

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(member.player for member in self.members)

    def member(self, player: str) -> Member:
        return self.members[self.players.index(player)]


def read_table_card(folder: Path) -> TableCard | None:
    return read_card(folder / CARD, TableCard)


def write_table_card(folder: Path, card: TableCard) -> None:
    try:
        write_card(folder / CARD, card)
    except OSError as error:
        raise SaveError(f"That was not done: the table cannot be written. {error.strerror}.") from error
