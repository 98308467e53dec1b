"""The people of the coast whom the party has met."""

from greenhack_tui.model.content.scenes import ROAD, SEA
from greenhack_tui.model.story import Fate
from greenhack_tui.model.values import Value
from greenhack_tui.rules.scenes import townsfolk
from greenhack_tui.table.table import Table

_FATES = {Fate.SLAIN: "dead", Fate.FLED: "gone", Fate.GONE: "gone", Fate.JOINED: "with you"}


class Acquaintance(Value):
    id: str
    name: str
    where: str
    regard: int
    about: str
    """What they want, how they stand, and what they remember."""


def _where(table: Table, person: str) -> str:
    if fate := table.state.story.fates.get(person):
        return _FATES[fate]
    towns = {town.kind: f"in {town.name}" for town in table.state.coast.world.towns.values()}
    return {ROAD: "on the roads", SEA: "at sea", **towns}.get(table.content.people[person].home, "abroad")


def acquaintances(table: Table) -> tuple[Acquaintance, ...]:
    present = (None, Fate.JOINED)
    return tuple(
        Acquaintance(
            person,
            table.content.people[person].name,
            _where(table, person),
            townsfolk.regard(table, person),
            townsfolk.how_they_stand(table, person) if table.state.story.fates.get(person) in present else "",
        )
        for person in townsfolk.met(table)
    )
