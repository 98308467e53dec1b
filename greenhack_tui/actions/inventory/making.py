"""Offers to craft gear and to inscribe spells."""

from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers, first_true
from greenhack_tui.model.content import BLANK, VESSEL
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import one, plural, the, uncapitalized
from greenhack_tui.rules.dungeon import time
from greenhack_tui.rules.inventory import crafting, supplies
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table


def craft(table: Table) -> Offers:
    if not supplies.stock(table, crafting.MATERIALS):
        return
    means, below = crafting.means(table), underground(table)
    taken = 2 * crafting.TURNS if means and means[1] else crafting.TURNS
    turns_passed = taken if below else 0

    def run(kind: str) -> None:
        assert means
        crafting.craft(table, kind, *means)
        for _ in range(turns_passed):
            time.pass_turn(table, "work")

    for kind in crafting.MAKES:
        ware = table.content.items[kind]
        needed = crafting.slots(table, kind)
        holders = [who for who, _ in supplies.stock(table, crafting.MATERIALS)[:needed]]
        roomy = any(each.pack.free_slots + holders.count(each.id) >= ware.size for each in table.party)
        refusals = {
            # Gear goes back at cost here, which is twice what its materials do.
            "There is no time for that before setting out.": table.state.phase is Situation.OUTFITTING,
            "That needs tools, or a blade.": not means,
            f"That needs {plural(needed, 'slot')} of materials.": len(holders) < needed,
            "No one has room for it.": not roomy,
        }
        yield Offer(
            f"craft {kind}",
            f"Make: {ware.name}",
            partial(run, kind),
            Cost(materials=needed, turns=turns_passed),
            means[0].chance if means else None,
            f"{table.name(means[0].who)}, MIND {means[0]}. The materials are used, whatever comes of it."
            if means
            else "",
            first_true(refusals),
            content=kind,
        )


def inscribe(table: Table) -> Offers:
    blanks = {item.kind: (who, item) for who, item in supplies.stock(table, BLANK)}
    tomes = {
        item.kind: item
        for each in table.heroes
        for item in each.pack
        if item.sound and not item.spent and table.kind(item).spell and VESSEL not in table.kind(item).tags
    }
    for blank in blanks.values():
        for tome in tomes.values():
            made_kind = crafting.inscribed_kind(table, tome, blank[1])
            made = table.content.items[made_kind]
            yield Offer(
                f"inscribe {blank[1].kind} {tome.id}",
                f"Write {one(uncapitalized(made.name))}",
                partial(crafting.inscribe, table, tome, blank),
                detail=f"It takes {the(table.kind(tome).name)}'s casting for today.",
                refusal=crafting.why_not_inscribe(table, tome),
                content=made_kind,
            )
