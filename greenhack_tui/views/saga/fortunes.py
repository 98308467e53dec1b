"""Gathers what becomes of the party's debt and its ship, and what it buys."""

from greenhack_tui.events import camp, plots, purchases, sea, towns
from greenhack_tui.events.play import Event
from greenhack_tui.events.travel import Transported
from greenhack_tui.model.content.purchases import Work
from greenhack_tui.model.words import in_a_sentence, the, uncapitalized
from greenhack_tui.referee.campaign import sightings
from greenhack_tui.views.saga.episodes import Topic, line
from greenhack_tui.views.saga.notebook import Notebook


def hear_debt(book: Notebook, event: Event) -> None:
    creditor = in_a_sentence(book.table.state.debt.creditor)
    match event:
        case towns.InstalmentMissed() if not book.found.arrears:
            book.found.arrears = book.table.state.day, event.silver
        case towns.CollectorsCame():
            book.found.collectors += 1
        case camp.RansomAdded():
            book.follow(Topic.OTHER, 8, "ransomed", silver=event.silver, creditor=creditor)
        case plots.BondSold():
            sold = book.follow(Topic.DEBT, 30, "bond-sold", creditor=in_a_sentence(event.creditor))
            sold.essential = True
        case towns.PlayedOn():
            book.begin(Topic.OTHER, 60, line("played-on"))


def _win_at_sea(book: Notebook, foe: str) -> None:
    """Tells a victory, as the sequel of any death in the same battle."""
    episode = book.follow(Topic.SEA, 3, "sea-won", foe=foe)
    death = book.found.last_death
    if death and death is not episode and death.has("battle") and death.day == episode.day:
        episode.follow_from(death)


def hear_voyages(book: Notebook, event: Event) -> None:
    match event:
        case sea.ShipGained():
            ship = the(event.vessel.name)
            key = "ship-kept" if any(each.key == "sea-won" for each in book.sequel) else "ship-gained"
            book.follow(Topic.SHIP, 0, key, ship=ship)
        case sea.BattleJoined():
            book.begin(
                Topic.SEA, 0, line("battle", foe=in_a_sentence(sightings.name(book.table))), title=line("title-sea")
            )
        case sea.PrizeWon():
            _win_at_sea(book, in_a_sentence(event.name))
        case sea.StrangerGone(why="sunk" | "evaded" | "paid") if book.open and book.open.topic is Topic.SEA:
            book.follow(Topic.SEA, 3, f"stranger-{event.why}", foe=in_a_sentence(event.name))
        case sea.ShipLost(why="sunk"):
            book.follow(Topic.SEA, 40, "sunk", ship=the(event.name)).title = line("title-sunk")
        case sea.ShipLost(why="seized"):
            book.follow(Topic.SHIP, 25, "ship-seized", ship=the(event.name))
        case Transported(why="washed-ashore") if book.open:
            book.follow(Topic.SEA, 4, "washed-ashore")


def hear_purchases(book: Notebook, event: Event) -> None:
    if not (isinstance(event, purchases.Purchased | purchases.ShipRefitted) and event.key in book.content.purchases):
        return
    bought = book.content.purchases[event.key]
    key, what = f"bought-{bought.work}", uncapitalized(bought.name)
    if bought.work is Work.ARMS and bought.name.istitle():
        key, what = "bought-armor" if book.content.items[bought.item].armor else "bought-weapon", bought.name
    book.found.purchases.append((line(key, what=what), event.silver))
