"""Offers to call on the people of a town."""

from functools import partial

from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.story import Playing
from greenhack_tui.referee.scenes import playing, roles
from greenhack_tui.rules.scenes import townsfolk
from greenhack_tui.table.table import Table


def _call_on(table: Table, person: str, at: Playing) -> None:
    townsfolk.meet(table, person)
    playing.begin(table, at)


def _why_not(table: Table, key: str) -> str | None:
    """Refuses a stranger at the door of someone whose call this coast was not dealt."""
    person = table.content.people[key]
    is_known = townsfolk.is_friend(table, key) or townsfolk.is_enemy(table, key)
    if person.call in table.state.coast.world.left_out and not is_known:
        return f"{person.name} is at home only to friends. Jobs done for them would make you one."
    return None


def call(table: Table) -> Offers:
    for key in townsfolk.here(table):
        person = table.content.people[key]
        if person.call and (cast := roles.cast_for(table, table.content.scenes[person.call])) is not None:
            yield Offer(
                f"call {key}",
                f"Call on {person.name}",
                partial(_call_on, table, key, Playing(person.call, START, cast)),
                detail=f"{person.text} {townsfolk.how_they_stand(table, key)}".strip(),
                refusal=_why_not(table, key),
                content=key,
            )
