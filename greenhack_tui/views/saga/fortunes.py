"""Gathers what becomes of the party's debt and its ship, and what it buys."""

from greenhack_tui.events import camp, plots, purchases, sea, towns
from greenhack_tui.events.inventory import ItemGained
from greenhack_tui.events.play import Event
from greenhack_tui.events.travel import Transported
from greenhack_tui.model.content.purchases import Work
from greenhack_tui.model.words import in_a_sentence, the, uncapitalized
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Topic, line
from greenhack_tui.views.saga.notebook import Notebook

_PURCHASES = {Work.HALL: 24, Work.ARMS: 18, Work.ROOM: 10, Work.REFIT: 10}
"""What each weighs, before its price is counted."""
_SILVER_A_POINT = 60


def hear_debt(book: Notebook, event: Event) -> None:
    creditor = in_a_sentence(book.table.state.debt.creditor)
    match event:
        case towns.InstalmentMissed():
            book.found.missed += 1
            told = line("missed" if book.found.missed == 1 else "missed-again", silver=event.silver, creditor=creditor)
            book.begin(Topic.DEBT, 34 if book.found.missed == 1 else 14, told, title=line("title-arrears"))
        case towns.TermsChanged():
            book.begin(Topic.OTHER, 14, line(f"plea-{event.why}", days=naming.number(event.days), creditor=creditor))
        case towns.CollectorsCame():
            book.found.collectors += 1
        case camp.RansomAdded():
            book.follow(Topic.OTHER, 8, "ransomed", silver=event.silver, creditor=creditor)
        case towns.JobClosed(why="paid" | "rewarded"):
            book.found.jobs += 1
        case plots.BondSold():
            sold = book.follow(Topic.DEBT, 30, "bond-sold", creditor=in_a_sentence(event.creditor))
            sold.essential = True
        case plots.InstalmentsMoved() if book.open:
            book.follow(Topic.DEBT, 3, f"instalments-{event.why}", days=naming.some(event.days, "day"))
        case towns.PlayedOn():
            book.begin(Topic.OTHER, 60, line("played-on"))


def hear_voyages(book: Notebook, event: Event) -> None:
    match event:
        case sea.ShipGained():
            ship = the(event.vessel.name)
            key = "ship-kept" if book.open and book.open.topic is Topic.SEA else "ship-gained"
            book.follow(Topic.SHIP, 13, key, ship=ship).title = line("title-place", place=ship)
        case sea.BattleJoined():
            book.begin(Topic.SEA, 10, line("battle"), title=line("title-sea"))
        case sea.PrizeWon():
            book.follow(Topic.SEA, 6, "sea-won", foe=in_a_sentence(event.name))
        case sea.StrangerGone(why="sunk" | "evaded" | "paid") if book.open and book.open.topic is Topic.SEA:
            book.follow(Topic.SEA, 6, f"stranger-{event.why}", foe=in_a_sentence(event.name))
        case sea.ShipLost(why="sunk"):
            book.follow(Topic.SEA, 40, "sunk", ship=the(event.name)).title = line("title-sunk")
        case sea.ShipLost(why="seized"):
            book.follow(Topic.SHIP, 25, "ship-seized", ship=the(event.name))
        case Transported(why="washed-ashore") if book.open:
            book.follow(Topic.SEA, 4, "washed-ashore")


def hear_purchases(book: Notebook, event: Event) -> None:
    match event:
        case purchases.Purchased() | purchases.ShipRefitted() if event.key in book.content.purchases:
            _purchase(book, event.key, event.silver)
        case ItemGained(why="forged") if order := book.found.purchases.get(event.item.kind):
            order.add(0, line("arms-went-to", who=book.name(event.who)))


def _purchase(book: Notebook, key: str, silver: int) -> None:
    bought, found = book.content.purchases[key], book.found.purchases
    if bought.work is Work.ARMS:
        sort = "armor" if book.content.items[bought.item].armor else "a weapon"
        what = f"{sort} called {bought.name}" if bought.name.istitle() else the(uncapitalized(bought.name))
        told = line("bought-arms", what=what, silver=silver, maker=bought.maker or "a smith")
    else:
        told = line(f"bought-{bought.work}", what=uncapitalized(bought.name), silver=silver)
    title = line("title-hall") if bought.work is Work.HALL else None
    episode = book.begin(Topic.PURCHASE, _PURCHASES[bought.work] + silver / _SILVER_A_POINT, told, title=title)
    episode.subject = bought.work
    if bought.work is Work.ROOM and Work.HALL in found:
        episode.needs.append(found[Work.HALL])
    found[bought.item or bought.work] = episode
    book.close()
