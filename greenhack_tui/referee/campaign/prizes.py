"""What becomes of a ship that has been beaten."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.events.sea import (
    PrizeWon,
)
from greenhack_tui.events.towns import JobDone
from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.steps import Prize
from greenhack_tui.model.terms import Side
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural
from greenhack_tui.referee.campaign import jobs, sea_trade, shipping, sightings
from greenhack_tui.referee.encounters import factions
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table


def quarry_beaten(table: Table) -> None:
    for job in sightings.hunting(table):
        table.emit(JobDone(job))


def prize(table: Table, question: Prize) -> Prompt:
    """Asks what to do with a captured ship.

    Whichever ship the party does not keep is ransomed for her Value, unless she is sinking.
    """
    kind, theirs, ours = sightings.entry(table), hulls.ship_of(table, Side.FOES), hulls.ship_of(table, Side.PARTY)
    hull, own = sea.kind_of(table, theirs), sea.kind_of(table, ours)
    crew = max(0, hull.crew[0] - len(table.party))

    def settle(then: Callable[[], object], *, plunder: bool = True) -> Callable[[], None]:
        def choose() -> None:
            table.emit(PrizeWon(hulls.title(theirs), "ship"))
            quarry_beaten(table)
            then()
            if plunder:
                sea_trade.haul_aboard(table, kind.cargo * hull.hd)
            sightings.part(table, "taken")

        return choose

    def keep() -> None:
        if ours.sinking is None:
            jobs.owed_for(table, ours)
        shipping.take_over(table, evolve(theirs, crew=crew, navigator=ours.navigator), "taken")

    cargo, sound = f"Her cargo, about {kind.cargo * hull.hd} s, is yours.", theirs.sinking is None
    over = stores.used(table, HOLD) - hull.slots
    drawbacks = {
        f" {plural(over, 'slot')} of your cargo would not fit in her.": over > 0,
        " She cannot cross the open sea, as yours can.": own.deep and not hull.deep,
        " She is on fire.": theirs.fire > 0,
    }
    wages = crew * hull.wage
    taking = Option(
        "keep",
        f"Take her for your own: {hull.name.lower()}",
        settle(keep),
        detail=(f"Her crew sign on, at {wages} s a day. " if wages else "")
        + hull.text
        + "".join(text for text, holds in drawbacks.items() if holds),
    )
    ransom = Option(
        "ransom",
        f"Ransom her, {hull.value} s",
        settle(partial(jobs.owed_for, table, theirs)),
        detail=f"It is paid in the next town. {cargo}",
    )
    options = (
        [ransom]
        if sound
        else [Option("plunder", "Take her cargo, and leave her to sink", settle(lambda: None), detail=cargo)]
    )
    if sound and not shipping.would_be_trapped(table, hull):
        options.insert(
            0 if ours.sinking is not None or (hull.deep and not own.deep and hull.value <= 3 * own.value + 1000) else 1,
            taking,
        )
    mercy = partial(factions.shift, table, kind.faction, 1)
    options.append(
        Option("release", "Let them go", settle(mercy, plunder=False), detail="Their people will remember it kindly.")
    )
    return Prompt(f"{hulls.title(theirs)} is yours.", tuple(options))
