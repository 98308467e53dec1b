"""The journal: what is owed, promised and rumoured."""

from collections.abc import Iterator

from greenhack_tui.front.rows import Row, bullet, entry, heading, prose
from greenhack_tui.model.hexes import bearing, hexes_apart
from greenhack_tui.views.coast import Coast, KnownPlace
from greenhack_tui.views.view import View


def _owed(view: View, coast: Coast) -> Iterator[Row]:
    debt, bond = view.debt, coast.bond
    yield heading("Owed")
    yield prose(
        f"{debt.owed} s to {debt.creditor}. {debt.paid} s has been paid." if debt.owed else "Nothing, to anyone."
    )
    for each in bond.instalments:
        when = (
            f"in {each.day - view.day} days" if each.day > view.day else "today" if each.day == view.day else "OVERDUE"
        )
        yield entry(f"Day {each.day}", f"{each.silver} s, {when}")
    if bond.last_chance:
        yield prose(
            "A late instalment is fined a tenth, and brings collectors. "
            f"If the next is still unpaid after day {bond.last_chance}, the game is lost."
        )


def _promised(view: View, coast: Coast) -> Iterator[Row]:
    names = {each.id: each.name for each in view.party}
    yield heading("Promised")
    for job in coast.jobs:
        pay = f", for {job.silver} s" * bool(job.silver)
        yield entry("To collect" if job.done else f"Day {job.due}", f"{job.text}{pay}.")
    for boast in view.boasts:
        yield entry(
            names[boast.who],
            f"Will {boast.text}: {boast.progress} of {boast.goal}, by {boast.due}. {boast.stake} s rides on it.",
        )
    if not coast.jobs and not view.boasts:
        yield prose("Nothing. Jobs and Boasts are to be had in a town's hall.")


def way_to(coast: Coast, place: KnownPlace) -> str:
    """Empty for a party that is lost."""
    if not coast.at or coast.at == place.at:
        return " (here)" * bool(coast.at)
    apart = hexes_apart(coast.at, place.at)
    return f" ({apart} hex{'es' * (apart > 1)} {bearing(coast.at, place.at)})"


def _places(coast: Coast, title: str, places: list[KnownPlace]) -> Iterator[Row]:
    yield from [heading(title)] * bool(places)
    for place in sorted(places, key=lambda place: hexes_apart(coast.at or place.at, place.at)):
        yield bullet(place.name[0].upper() + place.name[1:], f"{way_to(coast, place)}. {place.about}")


def journal(view: View) -> Iterator[Row]:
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
    owned += coast.household
    owned += [f"Stashed in {town}: {count}" for town, count in coast.stashes.items()]
    yield from [heading("Owned")] * bool(owned)
    yield from (bullet("", f"{each}.") for each in owned)
    yield from [heading("Your name")] * bool(view.standing)
    yield from (bullet("", f"With {name}: {score:+}.") for name, score in view.standing.items())
