"""Offers when a band is met, and at a question."""

from functools import partial

from greenhack_tui.actions.cost import A_TURN, FREE, Cost, Danger
from greenhack_tui.actions.encounters import forming_up
from greenhack_tui.actions.offer import Offer, Offers, percent
from greenhack_tui.actions.scenes import offers as scene_offers
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import Band
from greenhack_tui.model.steps import Question, SceneChoice
from greenhack_tui.model.terms import Side
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural, the
from greenhack_tui.referee import advance
from greenhack_tui.referee.combat import fights
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings, stealth
from greenhack_tui.rules import masters
from greenhack_tui.rules.combat import rating
from greenhack_tui.rules.encounters import pilfering
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.checks import passes
from greenhack_tui.table.table import Table

_MOST_OVER = 60
"""The silver by which a treasure may exceed a toll before paying with it is warned of."""


def _pilfering(table: Table) -> str:
    check, prize = pilfering.watchfulness(table, table.foes[0].id), pilfering.showing(table)
    if not check or not prize:
        return ""
    name = the(table.kind(prize[1]).name.lower())
    return f" They can see {name}, which they lift {percent(1 - check.chance)} of the time."


def _theft(table: Table) -> str:
    check = pilfering.watchfulness(table, table.foes[0].id)
    return f"theft {percent(1 - check.chance)}" if check else ""


def _silver_forfeited(table: Table) -> int:
    return sum(item.worth for item in meetings.forfeit(table)) // COPPER_A_SILVER


def _parting(table: Table) -> str:
    silver = _silver_forfeited(table)
    taking = f", and take their {silver} s of treasure" if silver else ""
    return f"They will leave for good{taking}.{_pilfering(table)}"


_MOST_AT_STAKE = (
    (rating.ROUTINE, Danger.ROUTINE),
    (rating.DANGEROUS, Danger.DANGEROUS),
    (rating.VERY_DANGEROUS, Danger.VERY_DANGEROUS),
)


def danger(table: Table, band: Band) -> Danger:
    """Rates a fight with those of a band who are standing."""
    share = rating.hp_at_stake(table, [each for each in table.level.members(band.id) if each.up])
    return next((danger for most, danger in _MOST_AT_STAKE if share <= most), Danger.DEADLY)


def fight(table: Table) -> Offers:
    first: dict[tuple[Side, ...], str] = {(Side.FOES,): "You would go first.", (Side.PARTY,): "They would go first."}
    band = meetings.band_met(table)
    detail = first.get(meetings.current(table).surprised, "A d6 would say who goes first.")
    plain = Offer("fight", "Fight", partial(fights.open_fight, table), Cost(danger=danger(table, band)), detail=detail)
    yield plain
    yield from forming_up.named(table, plain)


def ambush(table: Table) -> Offers:
    if stealth.unnoticed(table):
        check = stealth.stalking(table)
        until = "until each wakes" if meetings.is_asleep(table) else "for one hero's turn"
        detail = (
            f"{table.name(check.who)}, {check}. Hits kill up to 2 HD and crit the rest, {until}. "
            "Fail, and it is a fair fight."
        )
        yield Offer("ambush", "Ambush them", partial(stealth.ambush, table), FREE, check.chance, detail)


def steal(table: Table) -> Offers:
    if not stealth.unnoticed(table):
        return
    for item in meetings.portable(table)[:1]:
        check = stealth.stealing(table)
        detail = f"{table.name(check.who)}, {check}. Each theft makes the next harder. Fail, and it is a fight."
        label = f"Steal {table.kind(item).name}, {item.worth // COPPER_A_SILVER} s"
        yield Offer(f"steal {item.id}", label, partial(stealth.steal, table, item), FREE, check.chance, detail)


def sneak(table: Table) -> Offers:
    room = table.level.room(meetings.band_met(table).lair)
    if stealth.unnoticed(table) and (not room or placing.far_side(table, room)):
        check = stealth.sneaking(table)
        detail = f"The clumsiest rolls: {table.name(check.who)}, {check}. Fail, and they see you."
        yield Offer("sneak", "Sneak past", partial(stealth.sneak, table), FREE, check.chance, detail)


def _forgone(table: Table) -> str:
    """Says what the band's hoard is worth, if it would go with them."""
    lost = _silver_forfeited(table)
    return f"forgo {lost} s" if lost else ""


def let_pass(table: Table) -> Offers:
    if meetings.asks_no_toll(table) and not masters.why_unmoved(table):
        yield Offer(
            "pass",
            "Part in peace",
            partial(meetings.part_in_peace, table),
            Cost(turns=1 if underground(table) else 0, note=_forgone(table) or _theft(table)),
            detail=_parting(table),
        )


def _overpaying(worth: int, toll: int) -> str:
    return f"They want {toll} s. That is worth {worth} s, and they give no change." if worth > toll + _MOST_OVER else ""


def pay(table: Table) -> Offers:
    if meetings.asks_no_toll(table):
        return
    toll = meetings.toll(table)
    if (unmoved := masters.why_unmoved(table)) or toll is None:
        yield Offer("pay", "Pay them off", lambda: None, refusal=unmoved or "They want nothing that you could give.")
    elif toll.food:
        refusal = "The party has too little food." if len(supplies.stock(table, supplies.FOOD)) < toll.food else None
        price = Cost(note=f"maybe {plural(toll.food, 'ration')}")
        yield Offer(
            "pay food",
            "Feed them",
            partial(meetings.pay, table, toll),
            price,
            detail=_parting(table),
            variant="food",
            refusal=refusal,
        )
    elif not money.can_pay(table, toll.silver) and (treasure := meetings.cheapest_treasure(table, toll.silver)):
        run, item = partial(meetings.pay, table, toll, treasure), treasure[1]
        yield Offer(
            "pay treasure",
            f"Give them {table.kind(item).name}",
            run,
            Cost(silver=item.worth // COPPER_A_SILVER, note=_forgone(table)),
            variant="treasure",
            warning=_overpaying(item.worth // COPPER_A_SILVER, toll.silver),
            detail=_parting(table),
        )
    else:
        yield Offer(
            "pay silver",
            "Pay them off",
            partial(meetings.pay, table, toll),
            Cost(silver=toll.silver, note=_forgone(table)),
            variant="silver",
            detail=_parting(table),
            refusal=money.why_not_pay(table, toll.silver),
        )


def back_off(table: Table) -> Offers:
    check = meetings.backing_off(table)

    def run() -> None:
        if check is None or passes(table, check):
            meetings.back_off(table)
        else:
            fights.open_fight(table, provoked=False)

    if check:
        detail = f"{table.name(check.who)}, AGI {check}. Fail, and it is a fight."
    else:
        detail = "They are too slow to stop you." if meetings.is_slow(table) else "They will let you go."
    if Side.FOES not in meetings.current(table).surprised:
        detail += _pilfering(table)
    yield Offer("back-off", "Back off", run, A_TURN, check.chance if check else None, detail)


def answer(table: Table) -> Offers:
    question = table.stack[-1]
    if isinstance(question, SceneChoice):
        yield from scene_offers.answers(table, question)
        return
    asked = question.who if isinstance(question, Question) else None
    for option in advance.prompt(table).options:
        run = partial(advance.answer, table, option)
        offer = Offer(f"answer {option.id}", option.label, run, chance=option.chance, detail=option.detail)
        yield evolve(
            offer, variant=option.id, content=option.content, target=option.target, who=asked, maneuver=option.maneuver
        )
