"""The journal: what is owed, promised and rumoured."""

from collections.abc import Iterator

from greenhack_tui.front.journal_threads import thread_rows
from greenhack_tui.front.rows import Row, bullet, entry, heading, prose
from greenhack_tui.model.content.plots import LAST_ACT
from greenhack_tui.model.hexes import bearing, hexes_apart
from greenhack_tui.model.words import capitalized, plural
from greenhack_tui.views.coast import Coast, KnownPlace
from greenhack_tui.views.view import View


def when(day: int, today: int) -> str:
    if day > today:
        return "tomorrow" if day == today + 1 else f"in {day - today} days"
    return "today" if day == today else "OVERDUE"


def _act(coast: Coast) -> Iterator[Row]:
    if act := coast.afoot:
        yield heading(f"Act {act.act}: {act.title}")
        yield prose(act.text)
        yield from (bullet("", note) for note in act.notes)
        if act.next_act_day:
            yield prose(
                f"Act {act.act + 1} begins when the instalment of day {act.next_act_day} is paid or overdue, "
                "and your creditor next finds you in a town."
            )
        elif act.act < LAST_ACT:
            yield prose(f"Act {act.act + 1} is at hand. Your creditor calls once a day, in town, until it begins.")


def _owed(view: View, coast: Coast) -> Iterator[Row]:
    debt, bond = view.debt, coast.bond
    yield from _act(coast)
    yield heading("Owed")
    yield prose(
        f"{debt.owed} s to {debt.creditor}. {debt.paid} s has been paid." if debt.owed else "Nothing, to anyone."
    )
    for each in bond.instalments:
        yield entry(f"Day {each.day}", f"{each.in_all} s, {when(each.day, view.day)}")
    if bond.instalments and (forfeits := bond.instalments[-1].forfeits):
        yield prose(
            f"The last includes {forfeits} s for Boasts not yet kept. "
            "They are judged when you settle, even if their time is not up."
        )
    if bond.last_chance:
        yield prose(
            "A late instalment is fined a tenth, and brings collectors. "
            f"If the next is still unpaid after day {bond.last_chance}, the game is lost."
        )
    if coast.afoot:
        yield prose("The last instalment is paid in person, in the last act.")


def _promised(view: View, coast: Coast) -> Iterator[Row]:
    names = {each.id: each.name for each in view.party}
    yield heading("Promised")
    for job in coast.jobs:
        pay = f", for {job.silver} s" if job.silver else ""
        giver = f" ({job.giver})" if job.giver else ""
        yield entry("To collect" if job.done else f"Day {job.due}", f"{job.text}{pay}{giver}.")
    for boast in view.boasts:
        yield entry(
            names[boast.who],
            f"Will {boast.text}: {boast.progress} of {boast.goal}, by {boast.due}. {boast.stake} s rides on it.",
        )
    if not coast.jobs and not view.boasts:
        yield prose("Nothing. Jobs and Boasts are to be had in a town's hall.")


def way_to(coast: Coast, place: KnownPlace) -> str:
    """Returns a place's distance and bearing in brackets, or nothing if the party is lost."""
    if not coast.at:
        return ""
    if coast.at == place.at:
        return " (here)"
    apart = hexes_apart(coast.at, place.at)
    return f" ({apart} {'hexes' if apart > 1 else 'hex'} {bearing(coast.at, place.at)})"


def _places(coast: Coast, title: str, places: list[KnownPlace]) -> Iterator[Row]:
    if places:
        yield heading(title)
    for place in sorted(places, key=lambda place: hexes_apart(coast.at or place.at, place.at)):
        yield bullet(capitalized(place.name), f"{way_to(coast, place)}. {place.about}")


def _owned(coast: Coast) -> Iterator[Row]:
    owned = [f"{name} x{count}" for name, count in coast.mounts.items()]
    if ship := coast.ship:
        owned.append(
            f"The {ship.name}, {ship.kind}: {ship.hp}/{ship.max_hp} HP, "
            f"{plural(ship.hands, 'hand')} of the {ship.needs} she needs"
        )
    owned += coast.household + coast.holdings
    owned += [f"Stashed in {town}: {count}" for town, count in coast.stashes.items()]
    if owned:
        yield heading("Owned")
    yield from (bullet("", f"{each}.") for each in owned)


def _people(coast: Coast) -> Iterator[Row]:
    if people := coast.people:
        yield heading("People")
    yield from (bullet(each.name, f", {each.where}. {each.about}".rstrip()) for each in people)


def _standing(view: View) -> Iterator[Row]:
    if view.standing:
        yield heading("Your name")
    yield from (bullet("", f"With {name}: {score:+}.") for name, score in view.standing.items())


def accounts(view: View) -> list[Row]:
    """Returns the journal without its places."""
    coast = view.coast
    assert coast
    return [
        *_owed(view, coast),
        *_promised(view, coast),
        *thread_rows(coast, view.day),
        *_owned(coast),
        *_people(coast),
        *_standing(view),
    ]


def journal(view: View) -> Iterator[Row]:
    coast = view.coast
    assert coast
    yield from _owed(view, coast)
    yield from _promised(view, coast)
    yield from thread_rows(coast, view.day)
    yield from _places(coast, "Rumoured", [place for place in coast.places if place.lead])
    yield from _places(coast, "Known", [place for place in coast.places if not place.lead])
    yield from _owned(coast)
    yield from _people(coast)
    yield from _standing(view)
