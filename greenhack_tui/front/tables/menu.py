"""What a player can do about the table that they sit at: vote, chat, and pass on the lead, a hero or a seat."""

from collections.abc import Iterator
from functools import partial

from greenhack_tui.actions.conceding import CONCEDE
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front, confirm
from greenhack_tui.front.rows import prose
from greenhack_tui.front.tables import heroless, marching, words
from greenhack_tui.front.tables.sitting import TableSitting
from greenhack_tui.seating import loans, messages
from greenhack_tui.seating.arranging import may_give, why_no_conceding
from greenhack_tui.seating.limits import CLOCKS, LONGEST_CHAT
from greenhack_tui.seating.proposals import Proposal

NOTHING_PROPOSED = "Nothing is proposed just now."
_OPENERS = "That is for the table's opener."


def ask_what_to_say(front: Front, table: TableSitting) -> None:
    front.ask("Say to the table", LONGEST_CHAT, lambda text: table.attempt(messages.Say(text)), lambda: None)


def agree(front: Front, table: TableSitting, proposal: Proposal | None) -> None:
    """Agrees to a proposal. Its decider, having agreed already, is asked whether to go ahead without the others."""
    if not proposal:
        front.notice = NOTHING_PROPOSED
        return
    seats, me = table.seats, table.me
    if proposal.needs_everyone and me in proposal.ayes:
        front.notice = f"Everyone must agree. {words.votes(seats, proposal, me)}"
    elif proposal.needs_everyone:
        confirm(front, proposal.warning, proposal.label, partial(table.request, messages.Vote(proposal.number, True)))
    elif me == proposal.decider and me in proposal.ayes and not proposal.is_carried(seats.present):
        about = f"{words.offer_of(proposal)}. Not everyone has agreed. {words.votes(seats, proposal, me)}"
        confirm(front, about, "Go ahead", partial(table.request, messages.GoAhead(proposal.number)))
    else:
        table.vote(messages.Vote(proposal.number, True))


def disagree(front: Front, table: TableSitting, proposal: Proposal | None) -> None:
    if proposal:
        table.vote(messages.Vote(proposal.number, False))
    else:
        front.notice = NOTHING_PROPOSED


def answers(table: TableSitting, proposal: Proposal) -> tuple[str, str]:
    """Returns what agreeing and disagreeing would each be, in a word or two. The first is empty if it is done."""
    me = table.me
    if me not in proposal.ayes:
        yes = "do it" if me == proposal.decider and not proposal.commits else "agree"
    else:
        yes = "go ahead" if me == proposal.decider and not proposal.needs_everyone else ""
    if me == proposal.by:
        return yes, "withdraw"
    return yes, "turn down" if me == proposal.decider or proposal.needs_everyone else "object"


def _proposal_choices(front: Front, table: TableSitting) -> Iterator[Choice]:
    for proposal in reversed(table.proposals):
        detail = f"{words.proposed(table.seats, proposal, table.me)} {proposal.warning}".strip()
        for word, act in zip(answers(table, proposal), (agree, disagree), strict=True):
            if word:
                yield Choice(
                    f"{word.capitalize()}: {proposal.label}", partial(act, front, table, proposal), detail=detail
                )


def _chat_choices(front: Front, table: TableSitting) -> Iterator[Choice]:
    chat = table.seats.card.chat
    none = None if chat else "No one has said anything."
    keeping = [Choice(words.said(line), partial(table.request, messages.Keep(line.number))) for line in reversed(chat)]
    yield Choice("Say something", partial(ask_what_to_say, front, table), detail="One line, to everyone at the table.")
    yield Choice("Read the chat", lambda: front.read("Chat", [prose(words.said(line)) for line in chat]), refusal=none)
    yield Choice(
        "Keep a line in the chronicle…",
        partial(front.menu, "Keep which?", keeping),
        detail="Chat is otherwise seen only at the table.",
        refusal=none,
    )


def _lead_choice(front: Front, table: TableSitting) -> Choice:
    seats = table.seats
    others = [
        Choice(seats.name(each), partial(table.request, messages.PassLead(each)))
        for each in seats.card.players
        if each in seats.present and each != seats.leader
    ]
    refusal = None if others else "No one else is here."
    if table.me not in (seats.leader, seats.opener):
        refusal = f"{seats.name(seats.leader)} has the lead."
    detail = "The leader chooses for the party outside a fight."
    return Choice("Pass the lead…", partial(front.menu, "To whom?", others), detail=detail, refusal=refusal)


def _marching_choices(table: TableSitting) -> Iterator[Choice]:
    if offer := marching.move_up(table.game, table.own_hero):
        order = ", ".join(each.name for each in table.game.view.party)
        detail = f"The order is {order}. Those in front meet blows and traps first."
        yield Choice("Move up the marching order", partial(table.choose, offer), detail=detail)


def _hero_choice(front: Front, table: TableSitting) -> Choice:
    seats = table.seats
    gifts = [
        Choice(f"{hero.name} to {seats.name(player)}", partial(table.request, messages.GiveHero(hero.id, player)))
        for hero in table.game.view.heroes
        if may_give(seats, table.me, hero.id)
        for player in seats.card.players
        if player != seats.owner(hero.id)
    ]
    return Choice(
        "Give a hero…",
        partial(front.menu, "Give whom?", gifts),
        detail="For good, unless they are given back.",
        refusal=None if gifts else "You have no hero to give, or no one to give one to.",
    )


def _recruit_choices(table: TableSitting) -> Iterator[Choice]:
    if table.me in loans.heroless(table.seats, table.game.view):
        for offer in table.game.legal("recruit"):
            yield Choice(offer.label, partial(table.choose, offer), detail=offer.detail)


def _loan_choices(front: Front, table: TableSitting) -> Iterator[Choice]:
    """Yields the rows that lend a hero and take one back, while there is any call for them."""
    seats, view = table.seats, table.game.view
    own = [hero for hero in view.heroes if seats.owner(hero.id) == table.me]
    offered = [
        Choice(
            f"{hero.name} to {seats.name(player)}",
            partial(table.request, messages.LendHero(hero.id, player)),
            "a Round each" if loans.would_be_shared(seats, view, hero.id) else "",
        )
        for hero in own
        for player in loans.idle(seats, view)
    ]
    if offered:
        detail = "To a player who has none, until they have one. Your only hero is shared, a Round each."
        yield Choice("Lend a hero…", partial(front.menu, "Lend whom?", offered), detail=detail)
    for hero in (each for each in own if seats.borrowers(each.id)):
        yield Choice(f"Take {hero.name} back", partial(table.request, messages.TakeBack(hero.id)))


def _concede_choice(table: TableSitting) -> Choice:
    offer = table.game.offers(CONCEDE)[0]
    refusal = offer.refusal or why_no_conceding(table.seats)
    return Choice(f"{offer.label}…", partial(table.choose, offer), detail=offer.detail, refusal=refusal)


def _setting_choices(front: Front, table: TableSitting, first_row: int) -> Iterator[Choice]:
    card = table.seats.card
    suggested, refusal = card.member(table.me).suggested, None if table.me == table.seats.opener else _OPENERS

    def change(request: messages.Request, row: int) -> None:
        table.request(request)
        table_menu(front, table, first_row + row)

    yield Choice(
        "While I am away",
        partial(change, messages.SetWhileAway(not suggested), 0),
        "suggested turns" if suggested else "a friend plays",
        detail="A suggested turn spends nothing scarce, and leaves any risk or question to the leader.",
    )
    clock = CLOCKS[(CLOCKS.index(card.clock) + 1) % len(CLOCKS)]
    yield Choice(
        "Clock",
        partial(change, messages.SetPace(clock, card.lead_goes_round), 1),
        f"{card.clock} s a move" if card.clock else "none",
        detail="When time is up, a hero takes the suggested turn or is lent to a friend, and a leader passes the lead.",
        refusal=refusal,
    )
    yield Choice(
        "The lead goes round",
        partial(change, messages.SetPace(card.clock, not card.lead_goes_round), 2),
        "yes" if card.lead_goes_round else "no",
        detail="It passes to the next player at each new room, after each meeting or fight, and each day.",
        refusal=refusal,
    )


def _seat_choices(front: Front, table: TableSitting) -> Iterator[Choice]:
    seats = table.seats

    def freeing(player: str, warning: str, label: str) -> partial[None]:
        return partial(confirm, front, warning, label, partial(table.request, messages.FreeSeat(player)))

    others = [
        Choice(
            seats.name(each),
            freeing(each, f"{seats.name(each)} loses the seat and their heroes, and the code changes.", "Free it"),
        )
        for each in seats.card.players
        if each != table.me
    ]
    refusal = None if others else "No one else has a seat."
    if table.me != seats.opener:
        refusal = _OPENERS
    yield Choice("Free a seat…", partial(front.menu, "Whose?", others), refusal=refusal)
    warning = "Your heroes stay with the party." if others else "You are the last, so this game will be gone for good."
    yield Choice(
        "Give up my seat",
        freeing(table.me, warning, "Give it up"),
        detail="For good. To come back another day, just quit.",
    )


def table_menu(front: Front, table: TableSitting, cursor: int = 0) -> None:
    choices = [
        *_recruit_choices(table),
        *_proposal_choices(front, table),
        *_loan_choices(front, table),
        *_chat_choices(front, table),
        _lead_choice(front, table),
        *_marching_choices(table),
        _hero_choice(front, table),
    ]
    choices += [*_setting_choices(front, table, len(choices)), _concede_choice(table), *_seat_choices(front, table)]
    roster = words.roster(table.seats, table.game.view, table.me)
    about = " ".join([*roster, heroless.told(table.seats, table.game, table.me)]).strip()
    front.menu(f"The table, code {table.seats.card.code}", choices, about, cursor)
