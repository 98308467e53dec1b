"""Before the first Round, each hero of a party that is not surprised may use a bane that is ready to hand."""

from functools import partial

from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import OpeningThrow, OpeningThrowChoice
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.words import listed, the
from greenhack_tui.rules.inventory import banes
from greenhack_tui.rules.sight import flame_to_hand, in_line
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

REACH = 8
"""Squares. The thrower steps up for it."""
KEEP = "keep-bane"


def _throws(table: Table, who: CreatureId) -> list[tuple[Item, Monster]]:
    """Pairs each bane in a hero's hands or top slot with each foe that it could be used on, biggest first."""
    hero, found = table.character(who), []
    for item in (*hero.pack.hands, *hero.pack.stowed[:1]):
        bane = table.kind(item).bane
        if not bane or not item.sound or item.empty or (bane.needs_flame and not flame_to_hand(table, who)):
            continue
        for foe in table.foes:
            in_view = any(in_line(table, each.id, foe.id) for each in table.party if each.up)
            if in_view and distance(hero.at, foe.at) <= REACH and banes.suffers(table, foe, bane):
                found.append((sum(table.hit_dice(each.id) for each in banes.caught(table, foe, bane)), item, foe))
    return [(item, foe) for _, item, foe in sorted(found, key=lambda each: -each[0])]


def offer(table: Table, step: OpeningThrow) -> None:
    if table.state.fight and table.character(step.who).up and _throws(table, step.who):
        table.push(OpeningThrowChoice(step.who))


def choice(table: Table, question: OpeningThrowChoice) -> Prompt:
    who, throws = question.who, _throws(table, question.who)
    options = []
    for item, foe in throws:
        kind = table.kind(item)
        assert kind.use and kind.bane
        options.append(
            Option(
                f"{item.id} {foe.id}",
                f"{kind.bane.label or kind.use.label} {foe.title}",
                partial(banes.use, table, who, item, foe, kind.bane),
                banes.check(table, who, kind.bane).chance,
                f"It takes no action: {banes.effect(table, kind.bane)}.",
            )
        )
    options.append(Option(KEEP, "Keep it", lambda: None, detail="Using it later takes an action, and finding it."))
    ready = listed(list(dict.fromkeys(the(table.kind(item).name.lower()) for item, _ in throws)))
    return Prompt(f"{table.name(who)} has {ready} ready, and may use it before the fight begins.", tuple(options))
