"""The offer to share gear out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from greenhack_tui.actions.inventory.packing import gear_offer
from greenhack_tui.actions.offer import Offers
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.referee.inventory import sharing
from greenhack_tui.table.table import Table

_EVEN = "There is nothing to share out. Hands, the tops of packs and fight gear stay put."


def _told(table: Table, moves: Sequence[sharing.Handover]) -> str:
    names: dict[tuple[CreatureId, CreatureId], Counter[str]] = defaultdict(Counter)
    for move in moves:
        names[move.giver, move.taker][table.kind(move.item).name] += 1
    sentences = []
    for (giver, taker), counts in names.items():
        things = [f"{name} ({count})" if count > 1 else name for name, count in counts.items()]
        sentences.append(f"{table.name(giver)} gives {table.name(taker)}: {listed(things)}.")
    return " ".join([*sentences, "It all goes to the bottom of the packs."])


def share(table: Table) -> Offers:
    if len(table.party) < 2:
        return
    moves = sharing.plan(table)
    run, refusal = partial(sharing.share, table, moves), None if moves else _EVEN
    offer = gear_offer(table, "share", "Share gear out", table.leader, None, run, reorders=True, refusal=refusal)
    detail = _told(table, moves) if moves else ""
    yield evolve(offer, detail=detail, verdict=lambda: detail)
