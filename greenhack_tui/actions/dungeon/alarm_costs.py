"""Marks offers with what they would do to the alarm, and the way home with what waits on it."""

from greenhack_tui.actions.offer import Offer, Offers, Source
from greenhack_tui.model.alarm import Response
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.referee.dungeon import way_out
from greenhack_tui.rules.dungeon import alarm, traps
from greenhack_tui.table.table import Table

_KINDS = {
    Situation.EXPLORING: ("rest", "search", "force", "trap", "breach", "approach", "home", "up"),
    Situation.MEETING: ("fight", "ambush", "steal", "back-off", "threaten", "lie", "pay", "hire"),
    Situation.QUESTION: ("answer",),
}
_RISKS_A_FIGHT = ("steal", "back-off", "threaten", "lie")
_AHEAD = {Response.BARS: "a barred and trapped way", Response.HUNTERS: "hunters"}


def _amount(table: Table, offer: Offer) -> int:
    terms = table.content.alarm
    if offer.cost.loud or offer.kind == "force":
        return terms.noise
    amounts = {"rest": terms.rest, "search": terms.search, "fight": terms.fight, "ambush": terms.fight}
    return terms.peace if offer.kind in ("pay", "hire") else amounts.get(offer.kind, 0)


def _with_the_way_ahead(table: Table, offer: Offer) -> Offer:
    ahead = way_out.ahead(table)
    if offer.kind == "up" and table.level.depth > 2:
        ahead = [each for each in ahead if each is Response.BARS]
    if not ahead:
        return offer
    turns = table.content.alarm.long_way
    told = f"On the way: {listed([_AHEAD[each] for each in ahead])}. Going round takes {turns} Turns more."
    return evolve(offer, detail=f"{told} {offer.detail}".strip())


def _is_by_a_noisy_trap(table: Table) -> bool:
    return any(table.content.traps[each.kind].noisy for each in traps.at_hand(table)[:1])


def _marked(table: Table, offer: Offer) -> Offer:
    if offer.kind in ("home", "up"):
        return _with_the_way_ahead(table, offer)
    if offer.kind in _RISKS_A_FIGHT and offer.chance is not None:
        rise = alarm.shift(table, table.content.alarm.fight)
        return evolve(offer, detail=f"{offer.detail} A fight is alarm {rise:+}.") if rise else offer
    if offer.kind == "trap" and not offer.cost.loud and _is_by_a_noisy_trap(table):
        rise = alarm.shift(table, table.content.alarm.noise)
        return evolve(offer, detail=f"{offer.detail} If it goes off, alarm {rise:+}.") if rise else offer
    if not (shift := alarm.shift(table, _amount(table, offer))):
        return offer
    step = alarm.next_step(table)
    if step and alarm.count(table) + shift >= step.at:
        offer = evolve(offer, detail=f"{offer.detail} The alarm would bring {step.brief}.".strip())
    return evolve(offer, cost=evolve(offer.cost, alarm=shift))


def alarming(source: Source, situation: Situation, kind: str) -> Source:
    """Wraps the source of a kind of offer that the alarm bears on. Any other is returned as it is."""

    def offers(table: Table) -> Offers:
        return (_marked(table, offer) for offer in source(table)) if alarm.here(table) else source(table)

    return offers if kind in _KINDS.get(situation, ()) else source
