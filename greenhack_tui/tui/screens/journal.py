"""The journal: what is owed, promised and rumoured."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from greenhack_tui.model.hexes import bearing, hexes_apart
from greenhack_tui.tui.screens.reader import Reader, manual
from greenhack_tui.views.coast import Coast, KnownPlace
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.tui.screens.flow import Flow


def _owed(view: View, coast: Coast) -> Iterator[str]:
    debt, bond = view.debt, coast.bond
    yield "# Owed"
    yield f"{debt.owed} s to {debt.creditor}. {debt.paid} s has been paid." if debt.owed else "Nothing, to anyone."
    for each in bond.instalments:
        when = (
            f"in {each.day - view.day} days" if each.day > view.day else "today" if each.day == view.day else "OVERDUE"
        )
        yield f"Day {each.day} :: {each.silver} s, {when}"
    if bond.last_chance:
        yield (
            "A late instalment is fined a tenth, and brings collectors. "
            f"If the next is still unpaid after day {bond.last_chance}, the game is lost."
        )


def _promised(view: View, coast: Coast) -> Iterator[str]:
    names = {each.id: each.name for each in view.party}
    yield "# Promised"
    for job in coast.jobs:
        yield (
            f"{'To collect' if job.done else f'Day {job.due}'} :: {job.text}"
            + f", for {job.silver} s" * bool(job.silver)
            + "."
        )
    for boast in view.boasts:
        yield (
            f"{names[boast.who]} :: Will {boast.text}: {boast.progress} of {boast.goal}, by {boast.due}. "
            f"{boast.stake} s rides on it."
        )
    yield from ["Nothing. Jobs and Boasts are to be had in a town's hall."] * (not coast.jobs and not view.boasts)


def _places(coast: Coast, title: str, places: list[KnownPlace]) -> Iterator[str]:
    here = coast.at
    yield from [f"# {title}"] * bool(places)
    for place in sorted(places, key=lambda place: hexes_apart(here or place.at, place.at)):
        way = (
            ""
            if not here
            else " (here)"
            if here == place.at
            else f" ({hexes_apart(here, place.at)} hexes {bearing(here, place.at)})"
        )
        yield f"- **{place.name[0].upper()}{place.name[1:]}**{way}. {place.about}"


def rows(view: View) -> Iterator[str]:
    coast = view.coast
    assert coast
    yield from _owed(view, coast)
    yield from _promised(view, coast)
    yield from _places(coast, "Rumoured", [place for place in coast.places if place.lead])
    yield from _places(coast, "Known", [place for place in coast.places if not place.lead])
    ship = coast.ship
    owned = [f"{name} x{count}" for name, count in coast.mounts.items()]
    owned += (
        [f"The {ship.name}, {ship.kind}: {ship.hp}/{ship.max_hp} HP, {ship.hands} hands of the {ship.needs} she needs"]
        if ship
        else []
    )
    owned += [f"Stashed in {town}: {count}" for town, count in coast.stashes.items()]
    yield from ["# Owned", *(f"- {each}." for each in owned)] * bool(owned)
    yield from ["# Your name", *(f"- With {name}: {score:+}." for name, score in view.standing.items())] * bool(
        view.standing
    )


def journal_page(flow: "Flow") -> Reader:
    assert flow.game
    view = flow.game.view
    return Reader(
        flow, f"Journal, day {view.day}: {view.title}", lambda width: list(manual("\n".join(rows(view)), width))
    )
