"""Checks a purchase: that it has what its sort of work needs, and nothing that would be ignored."""

from collections.abc import Iterator

from greenhack_tui.content_packs.condition_checks import fault_in_conditions
from greenhack_tui.content_packs.rule_checks import Fault
from greenhack_tui.content_packs.type_checks import Known
from greenhack_tui.model.content.purchases import Purchase, Work
from greenhack_tui.model.values import fields

_OF_ANY = ("name", "text", "work", "price", "sold_in", "when")
_OF_A_BUILDING = ("maker", "board", "income", "mends", "carts", "scene")
_READS = {
    Work.HALL: _OF_A_BUILDING,
    Work.ROOM: (*_OF_A_BUILDING, "days"),
    Work.REFIT: ("refit",),
    Work.ARMS: ("maker", "days", "item"),
}


def in_a_purchase(bought: Purchase, known: Known) -> Iterator[Fault]:
    if fault := fault_in_conditions(bought.when, known):
        yield "when", fault
    if bought.work is Work.ARMS and not bought.item:
        yield "item", 'Arms need one, as in item = "my-sword".'
    if bought.work is Work.REFIT and not bought.refit:
        yield "refit", "A refit needs one, as in refit = { speed = 1, slots = -10 }."
    for field in fields(Purchase).values():
        if field.name not in (*_OF_ANY, *_READS[bought.work]) and getattr(bought, field.name) != field.default:
            yield field.name, f'work = "{bought.work}" makes no use of it. Take it out.'
