"""What the party has heard behind doors."""

from greenhack_tui.model.terms import BandId
from greenhack_tui.model.values import Value
from greenhack_tui.referee.inventory import preparing
from greenhack_tui.rules import masters
from greenhack_tui.rules.inventory import banes
from greenhack_tui.table.table import Table


class Sign(Value):
    band: BandId
    kinds: tuple[str, ...]
    """The ids of the kinds of monster within, the chief's first."""
    names: tuple[str, ...]
    banes: tuple[str, ...]
    text: str


def sign(table: Table) -> Sign | None:
    """The sign of the known lair at whose door the party stands."""
    band = preparing.lair_at_hand(table)
    if not band:
        return None
    kinds = preparing.kinds_in(table, band)
    person = masters.known_person(table, band)
    names = tuple(person.name if person and person.kind == key else kind.name for key, kind in kinds.items())
    return Sign(band.id, tuple(kinds), names, banes.banes_of(kinds.values()), next(iter(kinds.values())).sign)
