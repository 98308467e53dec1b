"""Ranks the offers that most deserve the player's eye, using only what the party knows."""

from collections.abc import Iterator

from greenhack_tui.actions.advice import camp, exploring, fight, meeting, scenes
from greenhack_tui.actions.advice.picking import first, legal, once_each
from greenhack_tui.actions.magic.moments import TIMELY, is_worth_advising
from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.registry import SINGLE
from greenhack_tui.model.steps import SceneChoice
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.table.table import Table

_ON_THE_COAST = (Situation.TOWN, Situation.WILDS, Situation.SIGHTING, Situation.NAVAL)
_WAYS_ON = ("explore", "enter", "down", "home")


def _timely_spells(table: Table) -> Iterator[Offer]:
    return (offer for offer in legal(table, "cast") if offer.variant == TIMELY and not offer.warning)


def _with_a_spell_after_the_ways(table: Table, advised: Iterator[Offer]) -> Iterator[Offer]:
    """Lists a spell whose moment has come after the top offer and the ways on."""
    yield from first(advised)
    spells = table.content.spells
    if spell := first(each for each in _timely_spells(table) if is_worth_advising(table, spells[each.content])):
        rest = list(advised)
        place = max((number for number, offer in enumerate(rest, 1) if offer.kind == "explore"), default=0)
        while place < len(rest) and rest[place].kind in _WAYS_ON:
            place += 1
        yield from (*rest[:place], *spell, *rest[place:])
    yield from advised


def _with_a_spell(table: Table, advised: Iterator[Offer]) -> Iterator[Offer]:
    """Lists a spell whose moment has come second: it costs HP, so a stray Enter must not cast it."""
    yield from first(advised)
    yield from first(_timely_spells(table))
    yield from advised


def _on_the_coast(table: Table) -> Iterator[Offer]:
    from greenhack_tui.actions.advice import coast

    advisers = {
        Situation.TOWN: coast.in_town,
        Situation.WILDS: coast.in_the_wilds,
        Situation.SIGHTING: coast.at_a_sighting,
        Situation.NAVAL: coast.in_a_battle,
    }
    return advisers[table.state.situation](table)


def advice(table: Table, target: CreatureId | None = None) -> Iterator[Offer]:
    """Yields the advised offers, best first. In a fight, `target` is the foe that the player has picked."""
    situation = table.state.situation
    if situation is Situation.FIGHT:
        return once_each(fight.advice(table, target))
    if situation is Situation.EXPLORING:
        return once_each(_with_a_spell_after_the_ways(table, exploring.advice(table)))
    if situation in (Situation.CAMP, Situation.OUTFITTING):
        return camp.advice(table)
    if situation is Situation.MEETING:
        return once_each(_with_a_spell(table, meeting.advice(table)))
    if situation in _ON_THE_COAST:
        return once_each(_on_the_coast(table))
    if situation is Situation.QUESTION and isinstance(question := table.stack[-1], SceneChoice):
        return scenes.advice(table, question.playing)
    return legal(table, *SINGLE[situation])
