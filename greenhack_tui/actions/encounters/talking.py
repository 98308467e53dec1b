"""Offers to talk, and to do business, with a band that has been met."""

from functools import partial

from greenhack_tui.actions.cost import A_TURN, FREE, Cost
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes, percent
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import the
from greenhack_tui.referee.encounters import meetings, parley, trading
from greenhack_tui.referee.encounters.meetings import band_met, speaker
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.checks import Check
from greenhack_tui.table.table import Table

_PATIENCE = Cost(note="patience")


def _rolled(table: Table, check: Check, text: str) -> str:
    return f"{table.name(check.who)}, {check}. {text}"


def size_up(table: Table) -> Offers:
    if parley.can_size_up(table):
        check = parley.sizing_up(table)
        detail = _rolled(table, check, "To tell how they fight, and what they want and fear. They will not notice.")
        yield Offer("size-up", "Size them up", partial(parley.size_up, table), FREE, check.chance, detail)


def hail(table: Table) -> Offers:
    if not speaker(table).mindless:
        check, label = parley.hailing(table), "Hail them" if parley.tongue(table) else "Make soothing noises"
        detail = _rolled(table, check, "To better their mood a step, and learn what they want and fear.")
        yield Offer(
            "hail", label, partial(parley.hail, table), _PATIENCE, check.chance, detail, parley.why_not(table, "hail")
        )


def _parting_with(table: Table, who: CreatureId, item: Item) -> str:
    """Warns of giving away something that is in use."""
    if item not in table.character(who).pack.hands:
        return ""
    return f"That is {the(table.kind(item).name.lower())} in {table.name(who)}'s hand."


def _what_a_gift_does(table: Table) -> str:
    if parley.is_lured_by_a_gift(table):
        return "They go off with it, and leave the rest."
    warming = ("are friendly already", "warm by a step", "warm by two steps")[parley.warmth_of_a_gift(table)]
    if share := parley.return_for_a_gift(table):
        return f"They {warming}, and give you {the(table.kind(share).name.lower())}."
    if meetings.portable(table):
        first = "" if "hail" in band_met(table).tried else " Better their mood first."
        terms = "They take only one gift, and repay it only if already indifferent or better."
        return f"They {warming}. {terms}{first}"
    return f"They {warming}."


def gift(table: Table) -> Offers:
    band = band_met(table)
    if band.understood and band.wants:
        want, have = table.content.wants[band.wants].text, parley.gifts(table)
        yield Offer(
            "gift",
            f"Give them {table.kind(have[0][1]).name if have else 'what they want'}",
            partial(parley.give_gift, table),
            _PATIENCE,
            warning=_parting_with(table, *have[0]) if have else "",
            detail=_what_a_gift_does(table),
            refusal=parley.why_not(table, "gift")
            or (None if have else f"They want {want}, and you have none to give."),
        )


def threaten(table: Table) -> Offers:
    if not speaker(table).mindless:
        check = parley.threatening(table)
        detail = _rolled(table, check, "They go for good, and leave all they guard. Fail, and it is a fight.")
        yield Offer(
            "threaten",
            "Threaten them",
            partial(parley.threaten, table),
            _PATIENCE,
            check.chance,
            detail,
            parley.why_not(table, "threaten"),
        )


def lie(table: Table) -> Offers:
    if parley.tongue(table):
        check, refusal = parley.lying(table), parley.why_not(table, "lie", fluency=Fluency.HALF)
        detail = _rolled(
            table, check, "They rush off, leave all they guard, and come back hostile. Fail, and it is a fight."
        )
        yield Offer("lie", "Lie to draw them off", partial(parley.lie, table), _PATIENCE, check.chance, detail, refusal)


def ask(table: Table) -> Offers:
    """Offers to ask the way for silver, and for a favour. The first that the party can afford has the id `ask`."""
    if not (parley.tongue(table) and parley.has_directions(table)):
        return
    topics = () if table.level.ground else tuple(map(str, parley.topics(table)))
    told = f"map one thing of your choice: {', '.join(topics)}" if topics else "tell of a place"
    detail = (
        f"The odds shown are that they tell the truth, and {told}. "
        f"A lie is seen through {percent(parley.wariness(table).chance)} of the time, or costs a Turn."
    )
    fee, run = parley.fee(table), partial(parley.ask_the_way, table)
    offer = Offer(
        "ask",
        "Ask the way",
        run,
        Cost(silver=fee or None, note="patience"),
        parley.honesty(table),
        detail,
        parley.why_not(table, "ask", Mood.UNFRIENDLY, Fluency.HALF),
        params={"about": Param(Takes.TEXT, topics[0], options=topics)} if topics else {},
    )
    can_pay = money.can_pay(table, fee)
    if can_pay:
        yield offer
    if fee and not (can_pay and offer.refusal):
        yield evolve(
            offer,
            id="ask favour" if can_pay else "ask",
            label="Help, and ask",
            detail=f"A favour pays the fee. {detail}",
            run=partial(run, for_a_favour=True),
            cost=Cost(turns=1, note="patience"),
            variant="favour",
        )


def _why_no_business(table: Table, talk: str, least: Mood) -> str | None:
    """Returns why they will not deal. Trade that has begun needs goodwill and a word in common, but no patience."""
    if talk == "trade" and talk in band_met(table).tried:
        return parley.why_unheard(table, Fluency.HALF) or parley.why_unwilling(table, least)
    return parley.why_not(table, talk, least, Fluency.HALF)


def _what_goes_on_hiring(table: Table) -> str:
    takes_the_hoard = bool(meetings.forfeit(table))
    if len(table.foes) > 1:
        return "The rest go, with what they guard." if takes_the_hoard else "The rest go."
    return "What they guard is lost to you." if takes_the_hoard else ""


def hire(table: Table) -> Offers:
    if kind := speaker(table).hires_as:
        trade = table.content.hirelings[kind]
        yield Offer(
            "hire them",
            "Hire one",
            partial(trading.hire, table),
            Cost(silver=hirelings.day_rate(table, kind), per="day"),
            detail=f"{trade.name}. {trade.text} {_what_goes_on_hiring(table)}".strip(),
            refusal=_why_no_business(table, "hire", Mood.WARM) or hirelings.why_not_hire(table, kind),
            content=kind,
        )


def wager(table: Table) -> Offers:
    if speaker(table).nature is not Nature.PERSON:
        return
    for tag, of_wits in (("game-of-chance", False), ("game-of-wits", True)):
        for _, game in supplies.stock(table, tag)[:1]:
            poor = None if money.can_pay(table, trading.STAKE) else f"The stake is {trading.STAKE} s."
            yield Offer(
                f"wager {game.kind}",
                f"Play {table.kind(game).name.lower()} for {trading.STAKE} s",
                partial(trading.wager, table, of_wits=of_wits),
                _PATIENCE,
                trading.playing(table).chance if of_wits else D6.at_least(trading.EVEN_ROLL),
                refusal=_why_no_business(table, "wager", Mood.INDIFFERENT) or poor,
            )


def trade(table: Table) -> Offers:
    band = band_met(table)
    if speaker(table).nature is not Nature.PERSON:
        return
    closed = _why_no_business(table, "trade", Mood.INDIFFERENT)
    for kind in dict.fromkeys(band.wares):
        ware, price = table.content.items[kind], trading.asking(table, kind)
        roomy = any(hands_and_pack.has_room(table, each.pack, hands_and_pack.make(table, kind)) for each in table.party)
        refusal = closed or money.why_not_pay(table, price) or (None if roomy else "No one has room for it.")
        yield Offer(
            f"trade buy {kind}",
            f"Buy {ware.name}",
            partial(trading.buy, table, kind),
            Cost(silver=price),
            content=kind,
            variant="buy",
            detail=ware.text,
            refusal=refusal,
        )
    broke = "They have spent all they had." if band.tried.count("sold") >= trading.MOST_SALES else None
    detail = "Coins take less room. The odds are of a Presence Save; without it, a third of them are bad."
    for each in table.party:
        for item in (item for item in each.pack.stowed if item.value):
            label, run = (
                f"Sell {table.kind(item).name} for {trading.bid(item)} s",
                partial(trading.sell, table, each.id, item),
            )
            yield Offer(
                f"trade sell {item.id}",
                label,
                run,
                FREE,
                parley.wariness(table).chance,
                detail,
                closed or broke,
                item=item.id,
                content=item.kind,
                variant="sell",
            )


def succour(table: Table) -> Offers:
    if not meetings.is_in_danger(table):
        return
    run = partial(parley.succour, table)
    if check := parley.calming(table):
        detail = _rolled(
            table, check, "To get near. They go their way, and leave all they guard. Fail, and it is a fight."
        )
        yield Offer("succour", "Cut it free", run, A_TURN, check.chance, detail)
    else:
        yield Offer("succour", "Cut it free", run, A_TURN, detail="It will go its way, and leave all it guards.")
