"""Offers to pick the party's places before a fight: a named formation, or a square for each."""

from functools import partial

from greenhack_tui.actions.cost import FREE
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Side
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.combat import fights, formations
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.table.table import Table


def _may_form_up(table: Table) -> bool:
    return Side.PARTY not in meetings.current(table).surprised


def _fight_from(table: Table, plain: Offer, variant: str, places: formations.Places, label: str, detail: str) -> Offer:
    def run() -> None:
        formations.take_places(table, variant, places)
        fights.open_fight(table)

    return evolve(
        plain,
        id=f"fight {variant}",
        label=label,
        run=run,
        cost=FREE,
        detail=f"{detail} {plain.detail}",
        variant=variant,
        area=lambda: frozenset(places.values()),
    )


def named(table: Table, plain: Offer) -> Offers:
    """Offers the `plain` fight from each formation that there is room for."""
    if not _may_form_up(table):
        return
    if places := formations.in_the_doorway(table):
        first = formations.toughest(table)
        detail = f"{first.name} stands in it. Then let them come, one against one. Shooters need not come."
        yield evolve(_fight_from(table, plain, "doorway", places, "Fight from the door", detail), who=first.id)
    if len(table.party) > 1 and (places := formations.spread_out(table)):
        detail = "A blast, a breath or a charge catches fewer of you, but each can be surrounded."
        yield _fight_from(table, plain, "spread", places, "Fight, spread out", detail)
    if places := formations.rushing(table):
        detail = "You start close, to get at shooters and casters. They reach you as soon."
        yield _fight_from(table, plain, "rush", places, "Fight, rushing them", detail)


def _put(table: Table, member: Character, to: Square) -> None:
    if to not in formations.open_squares(table):
        raise Refusal(f"Pick a square within {formations.SHORT_MOVE} steps of the front, and out of the foes' reach.")
    displaced = {each.id: member.at for each in table.party if each.at == to}
    formations.take_places(table, "by-hand", {**displaced, member.id: to})


def place(table: Table) -> Offers:
    if not _may_form_up(table):
        return
    squares = formations.open_squares(table)
    for member in table.party:
        yield Offer(
            f"place {member.id}",
            f"Place {member.name}",
            partial(_put, table, member),
            detail=f"Up to {formations.SHORT_MOVE} steps from the front. A friend who is there changes places.",
            who=member.id,
            params={"to": Param(Takes.SQUARE, member.at if member.at in squares else squares[0])},
            area=lambda to: frozenset([to]).intersection(squares),
            accepts=lambda to: to in squares,
        )
