"""Marks offers with the standing that they would cost, and warns of those that would break a truce."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import Offer, Offers, Source
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.model.steps import Captives, SceneChoice
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import Mood, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import uncapitalized
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.masters import twist_clock
from greenhack_tui.referee.scenes import playing
from greenhack_tui.table.table import Table

_ATTACKS, _BLUFFS, _GAMBLES = ("fight", "ambush"), ("lie", "threaten"), ("steal", "succour")
_KINDS = {
    Situation.MEETING: (*_ATTACKS, *_BLUFFS, *_GAMBLES),
    Situation.QUESTION: ("answer",),
    Situation.EXPLORING: ("approach",),
}
_ALWAYS, _ON_SUCCESS, _ON_FAILURE = "This", "Success", "Failure"


def _warned(table: Table, offer: Offer, faction: str, outcome: str) -> Offer:
    if not (twist := twist_clock.broken_by_offending(table, faction)):
        return offer
    return evolve(offer, warning=f"{offer.warning} {outcome} would break {uncapitalized(twist.name)}.".strip())


def _marked(table: Table, offer: Offer, faction: str, outcome: str) -> Offer:
    if not faction:
        return offer
    cost = f"{outcome} costs 1 standing with {table.content.factions[faction].name}."
    return _warned(table, evolve(offer, detail=f"{offer.detail} {cost}".strip()), faction, outcome)


def _at_a_meeting(table: Table, offer: Offer) -> Offer:
    band = meetings.band_met(table)
    if band.mood is Mood.HOSTILE:
        return _marked(table, offer, band.faction, _ON_SUCCESS) if offer.kind in _BLUFFS else offer
    if offer.kind in _GAMBLES:
        return offer if offer.chance is None else _marked(table, offer, band.faction, _ON_FAILURE)
    return _marked(table, offer, band.faction, _ALWAYS)


def _offended_by(table: Table, at: Playing, effects: Effects) -> Iterator[str]:
    """Yields the factions that would lose by some effects, or by those of the step that they go to."""
    onward = [playing.scene_of(table, at).step(effects.go).then] if effects.go else []
    for each in (effects, *onward):
        yield from (faction for faction, amount in each.standing.items() if amount < 0)
        if each.fight and table.state.meeting and not table.state.fight:
            band = meetings.band_met(table)
            if (each.mood or band.mood) is not Mood.HOSTILE:
                yield band.faction


def _in_a_scene(table: Table, offer: Offer, at: Playing | None) -> Offer:
    if at is None or offer.number is None or offer.hidden:
        return offer
    choice = playing.scene_of(table, at).step(at.step).choices[offer.number]
    won, lost = (
        [faction for faction in _offended_by(table, at, effects) if twist_clock.broken_by_offending(table, faction)]
        for effects in (choice.then, choice.otherwise)
    )
    if won:
        return _warned(table, offer, won[0], _ALWAYS if lost or offer.chance is None else _ON_SUCCESS)
    return _warned(table, offer, lost[0], _ON_FAILURE) if lost else offer


def _with_its_offence(table: Table, offer: Offer) -> Offer:
    if offer.kind == "approach":
        feature = next(each for each in table.level.features if each.id == offer.target)
        return _in_a_scene(table, offer, playing.at_feature(table, feature))
    if offer.kind != "answer":
        return _at_a_meeting(table, offer)
    match table.stack[-1]:
        case SceneChoice(playing=at):
            return _in_a_scene(table, offer, at)
        case Captives(band=band) if offer.variant == "bind":
            return _marked(table, offer, table.level.bands[band].faction, _ALWAYS)
    return offer


def offending(source: Source, situation: Situation, kind: str) -> Source:
    """Wraps the source of a kind of offer that may cost standing. Any other is returned as it is."""

    def offers(table: Table) -> Offers:
        return (offer if offer.refusal else _with_its_offence(table, offer) for offer in source(table))

    return offers if kind in _KINDS.get(situation, ()) else source
