"""What the party's things would sell for, in words."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from greenhack_tui.model.items import in_silver
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import listed
from greenhack_tui.views.things import Hero, Thing
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.views.towns import Town


def have(view: View) -> str:
    """Returns `view.means`, labelled with what it counts here."""
    if view.phase is Situation.OUTFITTING:
        return f"Coins {view.means}"
    return f"Have {view.means}+supplies" if view.on_map else f"Have {view.means}"


def carried(view: View) -> list[tuple[Hero, Thing]]:
    """Returns all that the party carries, but for coins."""
    return [(hero, slot.thing) for hero in view.party for slot in view.sheet(hero.id).slots if slot.place != "coins"]


def a_slot(thing: Thing) -> int:
    """Returns what it would fetch for each slot that it fills, in copper."""
    return thing.fetches // max(1, thing.size)


def price_of(thing: Thing) -> str:
    if not thing.fetches:
        return "Would not sell."
    each = f", {in_silver(a_slot(thing))} a slot" if thing.size > 1 else ""
    return f"Sells for {in_silver(thing.fetches)}{each}."


def totals(things: Iterable[Thing]) -> str:
    """Returns what these would fetch in all, and as treasure, gear and supplies."""
    sums = {"treasure": 0, "gear": 0, "supplies": 0}
    for thing in things:
        sums["treasure" if thing.value else "supplies" if thing.supply else "gear"] += thing.fetches
    parts = ", ".join(f"{sort} {in_silver(copper)}" for sort, copper in sums.items() if copper)
    return f"Would sell for {in_silver(sum(sums.values()))}: {parts}" if parts else "Nothing would sell"


def shelf_prices(town: "Town") -> list[str]:
    """Says which of a town's shelves are cheap and which are dear, by the names that the shop gives them."""
    sorts = (("Cheap", town.cheap), ("Dear", town.dear))
    return [
        f"{word}: the {listed(list(names))} {'shelves' if names[1:] else 'shelf'}" for word, names in sorts if names
    ]


def with_forfeits(silver: int, forfeits: int) -> str:
    """Returns a sum and what pending Boasts add to it, as in `6305+150`."""
    return f"{silver}+{forfeits}" if forfeits else str(silver)
