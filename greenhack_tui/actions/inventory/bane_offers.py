"""Offers to use a bane on a foe, and the words for what it would do."""

from functools import partial

from greenhack_tui.actions.combat.paying import cost, why_spent
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.content.gear import Aim, Bane, Use
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.words import listed
from greenhack_tui.rules.combat import telegraphs, turns
from greenhack_tui.rules.inventory import banes
from greenhack_tui.rules.sight import flame_to_hand
from greenhack_tui.table.table import Table


def _outcome(table: Table, target: Monster, bane: Bane) -> str:
    said = []
    if victims := banes.caught(table, target, bane):
        one = f"Bane of {victims[0].title}" if victims[0].person else "Its bane"
        whom = f"Bane of {len(victims)} foes" if len(victims) > 1 else one
        said.append(f"{whom}: {banes.effect(table, bane)}.")
    telegraph = telegraphs.telegraph_of(table, target.id)
    if telegraph and telegraphs.stops(table, target.id, [bane.tag]):
        said.append(f"Stops the {telegraph.name}.")
    return " ".join(said)


def whom_it_answers(table: Table, item: Item) -> str:
    """A sentence that names the foes that an item answers, and what it would do. Empty if there are none."""
    foes, bane = banes.answered_by(table, item), table.kind(item).bane
    if not foes:
        return ""
    names = listed([foe.title for foe in foes])
    if bane and bane.needs_flame and not flame_to_hand(table, table.turn.who):
        return f"Needs a flame within reach, to answer {names}."
    if bane and any(banes.suffers(table, foe, bane) for foe in foes):
        return f"Answers {names}: {banes.effect(table, bane)}."
    return f"Answers {names}."


def offers(table: Table, hero: Character, item: Item, how: Use, bane: Bane) -> Offers:
    def run(target: Monster) -> None:
        turns.spend(table, bane.action)
        banes.use(table, hero.id, item, target, bane)

    def squares(target: Monster) -> frozenset[Square]:
        return frozenset({target.at, *(foe.at for foe in banes.caught(table, target, bane))})

    # What is thrown at any foe has an offer for these already.
    unseen = [] if how.aim is Aim.FOE else banes.out_of_sight(table, item)
    for foe in (*banes.answered_by(table, item), *unseen):
        hidden = f"You cannot see where {foe.title} is. Get nearer, or bring a light." if foe in unseen else None
        yield Offer(
            f"use {hero.id} {item.id} {foe.id}",
            f"{bane.label or how.label} {foe.title}",
            partial(run, foe),
            cost(table, bane.action),
            banes.check(table, hero.id, bane).chance,
            _outcome(table, foe, bane),
            hidden or banes.why_not(table, hero.id, foe, bane) or why_spent(table, bane.action),
            who=hero.id,
            target=foe.id,
            item=item.id,
            content=item.kind,
            variant="bane",
            area=partial(squares, foe),
        )
