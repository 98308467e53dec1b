"""Offers in a naval Round. An order to the helm may come first; any other ends the party's turn."""

from collections.abc import Callable
from functools import partial
from math import prod

from greenhack_tui.actions.campaign import sighting
from greenhack_tui.actions.cost import FREE, Cost
from greenhack_tui.actions.offer import Offer, Offers, first_true, percent
from greenhack_tui.events.sea import NavalTurnEnded, Steered
from greenhack_tui.model.campaign import Range
from greenhack_tui.model.content.travel import Water
from greenhack_tui.model.terms import Side
from greenhack_tui.referee.campaign import boarding, naval_orders, sightings
from greenhack_tui.rules.campaign import drowning, hulls, sea
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.table import Table

_OUT_OF_RANGE = "They are out of range."
_HELM, _HALF_THE_CREW = Cost(note="helm"), Cost(note="half the crew")


def _then_end(table: Table, order: Callable[[], object]) -> Callable[[], None]:
    """Wraps an order so that it also ends the party's turn."""

    def run() -> None:
        table.emit(NavalTurnEnded(), seen=False)
        order()

    return run


def _steer(table: Table, why: str) -> None:
    table.emit(Steered(why))
    if why == "ram":
        table.emit(NavalTurnEnded(), seen=False)
        naval_orders.ram(table, Side.PARTY)
    elif why != "beach":
        naval_orders.manoeuvre(table, Side.PARTY, closing=why == "close")


def _contest(table: Table, *, closing: bool) -> tuple[float | None, str]:
    """Returns the chance of outsailing the foe, and the detail that explains it."""
    if not naval_orders.is_contested(table, Side.PARTY, closing=closing):
        return None, "They will not try to stop you."
    lead = naval_orders.lead_of(table, Side.PARTY)
    return sightings.outsail_chance(lead), f"A d6 each, with Speed: yours has {lead:+}, and must win."


def helm(table: Table) -> Offers:
    coast, now = table.state.coast, naval_orders.battle(table)
    if not (theirs := coast.ship_of(Side.FOES)) or now.steered:
        return
    ours = hulls.ship_of(table, Side.PARTY)
    if now.range is not Range.ALONGSIDE:
        label = "Come alongside" if now.range is Range.BOWSHOT else "Close to bowshot"
        yield Offer(
            "helm close", label, partial(_steer, table, "close"), _HELM, *_contest(table, closing=True), variant="close"
        )
    label = "Get clean away" if now.range is Range.FAR else "Pull away"
    yield Offer(
        "helm flee", label, partial(_steer, table, "flee"), _HELM, *_contest(table, closing=False), variant="flee"
    )
    dice = hulls.ram_dice(table, ours)
    chance = _contest(table, closing=True)[0] if now.range is Range.BOWSHOT else None
    holes = f" A 6 may sink either: {percent(1 - (5 / 6) ** dice)} of one on them." if theirs.kind else ""
    refusal = _OUT_OF_RANGE if now.range is Range.FAR else None if dice else "There is nothing left of her to ram with."
    yield Offer(
        "helm ram",
        "Ram",
        partial(_steer, table, "ram"),
        Cost(note="whole turn"),
        chance,
        f"{dice}d6 to them, and d6 to her.{holes}",
        refusal,
        variant="ram",
    )
    if sea.kind_of(table, ours).beached and sea.water(table) is not Water.OCEAN and not now.beached:
        detail = (
            "Shots from land have Advantage. She cannot be rammed, no one drowns, and monsters give up; "
            "people can still board."
        )
        alongside = "They have hold of her." if now.range is Range.ALONGSIDE else None
        yield Offer(
            "helm beach",
            "Run her ashore",
            partial(_steer, table, "beach"),
            _HELM,
            detail=detail,
            refusal=alongside,
            variant="beach",
        )


def board(table: Table) -> Offers:
    if not (theirs := table.state.coast.ship_of(Side.FOES)):
        return
    refusal = None if naval_orders.battle(table).range is Range.ALONGSIDE else "Come alongside first."
    if not theirs.kind:
        run, detail = (
            _then_end(table, partial(boarding.at_the_rail, table)),
            "An ordinary fight, of ten Rounds to each of these.",
        )
        yield Offer(
            "board", "Fight it at the rail", run, Cost(danger=sighting.outlook(table)), detail=detail, refusal=refusal
        )
        return
    leaps = [boarding.leaping(table, each.id) for each in table.party]
    peril = max((1 - leap.chance) * drowning.going_under_chance(table, leap.who) for leap in leaps)
    detail = (
        "Each leaps: AGI DC 12. The odds shown are that all make it. Who misses must swim: "
        f"at worst, {percent(peril)} to go under."
    )
    chance = round(prod(leap.chance for leap in leaps), 6)
    yield Offer(
        "board",
        "Board her",
        _then_end(table, partial(boarding.board, table)),
        Cost(danger=sighting.outlook(table)),
        chance,
        detail,
        refusal,
    )


def loose(table: Table) -> Offers:
    if not (theirs := table.state.coast.ship_of(Side.FOES)):
        return
    now = naval_orders.battle(table)
    far, archers = _OUT_OF_RANGE if now.range is Range.FAR else None, naval_orders.archers(table)

    def shot(why: str, label: str, price: Cost, does: str, refusal: str | None) -> Offer:
        check, run = (
            naval_orders.aiming(table, why),
            _then_end(table, partial(naval_orders.loose, table, Side.PARTY, why)),
        )
        return Offer(
            f"loose {why}",
            label,
            run,
            price,
            check.chance,
            f"{table.name(check.who)}, {check}. {does}",
            refusal,
            variant=why,
        )

    if sea.kind_of(table, hulls.ship_of(table, Side.PARTY)).artillery:
        does = f"{hulls.ARTILLERY} damage, and 6 or more may sink her."
        broken = "The engine is broken." if Side.PARTY in now.broken_engines else None
        yield shot("artillery", "Loose the engine", FREE, does, broken or far)
    refusals = {
        "That takes lantern oil.": not supplies.stock(table, sightings.OIL),
        "That takes flint or a tinderbox.": not supplies.stock(table, light.FIRE),
        "From bowshot, that takes a bow or a sling.": now.range is Range.BOWSHOT and not archers,
    }
    does = "A fire deals d6 a Round, and spreads on a 6." if theirs.kind else "It deals d6."
    yield shot(
        "fire-pot",
        "Send them fire",
        Cost(note="maybe oil"),
        does,
        far or first_true(refusals),
    )
    if not theirs.kind:
        chance = round(1 - prod(1 - naval_orders.shooting(table, *each).chance for each in archers), 6)
        detail = "Everyone with a ranged weapon shoots once. The odds are of any hit."
        run = _then_end(table, partial(naval_orders.volley, table))
        yield Offer(
            "loose volley",
            "Shoot at it",
            run,
            FREE,
            chance,
            detail,
            far or (None if archers else "No one has anything to shoot with."),
            variant="volley",
        )


def douse(table: Table) -> Offers:
    if (ours := hulls.ship_of(table, Side.PARTY)).fire:
        run = _then_end(table, partial(hulls.douse, table, Side.PARTY))
        yield Offer(
            "douse",
            "Fight the fire",
            run,
            _HALF_THE_CREW,
            detail=f"It is {ours.fire}d6 a Round. This takes away one die.",
        )


def save(table: Table) -> Offers:
    ours = hulls.ship_of(table, Side.PARTY)
    if ours.sinking is not None and not ours.saving:
        yield Offer(
            "save",
            "Save the ship",
            _then_end(table, partial(hulls.begin_saving, table, Side.PARTY)),
            _HALF_THE_CREW,
            hulls.saving_chance(ours),
            f"It takes d6 Rounds, and she has {ours.sinking}. It then works 7 times in 10. An attack on her undoes it.",
            first_true(
                {
                    "The one try at saving her has failed.": ours.doomed,
                    "Not while she is under attack.": naval_orders.is_under_attack(table),
                }
            ),
        )


def hold(table: Table) -> Offers:
    yield Offer("hold", "End the turn", _then_end(table, lambda: None))


def strike(table: Table) -> Offers:
    if table.state.coast.stranger and sightings.entry(table).demands and not sightings.stranger(table).fleeing:
        run, price = partial(sightings.pay_tribute, table), Cost(silver=sightings.tribute(table))
        detail = "They take their share, and leave you the ship." + sighting.in_kind(table)
        yield Offer("strike", "Heave to, and pay", run, price, detail=detail)
