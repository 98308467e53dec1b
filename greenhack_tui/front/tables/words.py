"""A shared table in words: whose move it is, who sits where, and what is proposed."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from greenhack_tui.front.bearings import way
from greenhack_tui.front.choice import with_terms
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.hexes import Hex, bearing, hexes_apart, in_hexes
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import listed, the, uncapitalized
from greenhack_tui.seating import loans
from greenhack_tui.seating.messages import Pointer, Status
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import NO_ONE, Seats, moving_hero
from greenhack_tui.store.table_card import ChatLine
from greenhack_tui.views.view import View


class Topic(Enum):
    CHAT = auto()
    PROPOSAL = auto()
    NEWS = auto()
    SEAT = auto()
    """What the player can do, having no hero."""


class Heard(NamedTuple):
    text: str
    topic: Topic = Topic.NEWS


def whose_move(seats: Seats, view: View, me: str) -> str:
    if view.ending:
        return "The game is over"
    mover, who = seats.mover(view), moving_hero(view)
    if not who:
        return "You lead" if mover == me else f"{seats.name(mover)} leads"
    hero = next(each.name for each in (*view.party, *view.dead) if each.id == who)
    if mover == NO_ONE:
        return f"{hero} takes the suggested turn"
    owner = seats.owner(who)
    lent = f", for {seats.name(owner)}" if owner not in (NO_ONE, mover) else ""
    return f"Your move: {hero}{lent}" if mover == me else f"{seats.name(mover)}'s move: {hero}{lent}"


def _heroes_of(seats: Seats, view: View, player: str) -> list[str]:
    return [hero.name for hero in view.heroes if seats.owner(hero.id) == player]


def borrowed(seats: Seats, view: View, player: str) -> str:
    """Returns what a player does with a borrowed hero, such as `play Jory, for Ann`. It is empty if they have none."""
    hero = next((each for each in view.heroes if each.id == seats.borrowed_by(player)), None)
    if not hero:
        return ""
    if others := [seats.name(each) for each in loans.players_of(seats, view, hero.id) if each != player]:
        return f"share {hero.name} with {listed(others)}, a Round each"
    return f"play {hero.name}, for {seats.name(seats.owner(hero.id))}"


def played_by(seats: Seats, view: View, player: str) -> list[str]:
    """Returns the names of the heroes that a player plays, always or in turn with another."""
    lent = {each.hero for each in seats.loans}
    return [
        hero.name
        for hero in view.heroes
        if player in (loans.players_of(seats, view, hero.id) if hero.id in lent else [seats.owner(hero.id)])
    ]


def roster(seats: Seats, view: View, me: str) -> Iterator[str]:
    """Yields a sentence for each seat, and one for any heroes that have no owner."""
    for player in seats.card.players:
        facts = {
            "you": player == me,
            "opener": player == seats.opener,
            "leading": player == seats.leader,
            "away": player not in seats.present,
        }
        about = ", ".join(fact for fact, holds in facts.items() if holds)
        name = f"{seats.name(player)} ({about})" if about else seats.name(player)
        loan = [f"a loan of {hero.name}" for hero in view.heroes if hero.id == seats.borrowed_by(player)]
        yield f"{name}: {listed(_heroes_of(seats, view, player) or loan) or 'no hero'}."
    if spare := _heroes_of(seats, view, NO_ONE):
        yield f"The leader plays {listed(spare)}."


def shows_the_code(seats: Seats, view: View) -> bool:
    """Whether friends may be expected still to come."""
    return not view.ending and (view.situation is Situation.CREATION or len(seats.card.members) == 1)


def _names(seats: Seats, players: tuple[str, ...], me: str) -> str:
    return listed(["you" if each == me else seats.name(each) for each in players])


def offer_of(proposal: Proposal) -> str:
    """Returns what is proposed, with its cost and odds."""
    return with_terms(proposal.label, proposal.cost, proposal.chance)


def _silent(seats: Seats, proposal: Proposal, me: str) -> str:
    """Names the players whose answer a proposal waits for."""
    return _names(seats, tuple(each for each in seats.present if proposal.awaits(each, seats.present)), me)


def votes(seats: Seats, proposal: Proposal, me: str) -> str:
    """Returns who agrees with a proposal, who does not, and who has yet to say."""
    parts = {
        "For:": _names(seats, proposal.ayes, me) if len(proposal.ayes) > 1 or proposal.noes else "",
        "Against:": _names(seats, proposal.noes, me),
        "Waiting for": _silent(seats, proposal, me),
    }
    return " ".join(f"{lead} {names}." for lead, names in parts.items() if names)


def proposed(seats: Seats, proposal: Proposal, me: str) -> str:
    if proposal.loan and proposal.decider == me:
        return f"{seats.name(proposal.by)} has no hero. {proposal.label}?"
    if proposal.loan:
        return f"{seats.name(proposal.decider)} is asked: {proposal.label}?"
    who = "You propose" if proposal.by == me else f"{seats.name(proposal.by)} proposes"
    return f"{who}: {offer_of(proposal)}. {votes(seats, proposal, me)}".strip()


def said(line: ChatLine) -> str:
    return f"{line.name}: {line.text}"


def hexes_away(origin: Hex, to: Hex) -> str:
    return f"{in_hexes(hexes_apart(origin, to))} {bearing(origin, to)}" if to != origin else "here"


def _hex_named(view: View, at: Hex) -> str:
    coast = view.coast
    assert coast and coast.at
    if place := next((each for each in coast.places if each.at == at), None):
        return f"{place.name}, {hexes_away(coast.at, at)}"
    return f"a hex, {hexes_away(coast.at, at)}: {uncapitalized(coast.title(at))}"


def pointed(seats: Seats, view: View, pointer: Pointer, me: str) -> str:
    who = "You point" if pointer.by == me else f"{seats.name(pointer.by)} points"
    return f"{who} at {(_square_named if view.on_map else _hex_named)(view, pointer.at)}."


def _square_named(view: View, at: Square) -> str:
    chart = view.chart
    names = [
        *(hero.name for hero in view.party if hero.standing is not Standing.AWAY and hero.at == at),
        *(the(foe.name) if foe.name[0].islower() else foe.name for foe in view.foes if foe.at == at),
        *([f"way {chart.ways[at][0]}"] if at in chart.ways else []),
        *(the(uncapitalized(sight.name)) for sight in view.surroundings.sights if sight.at == at),
        *([the(uncapitalized(chart.names[at]))] if at in chart.names else []),
    ]
    where = f"{way(view.mover.at, at)} of {view.mover.name}" if at != view.mover.at else ""
    return ", ".join(filter(None, [names[0] if names else "a square", where]))


def what_is_new(before: Status, now: Status, view: View, me: str) -> list[Heard]:
    """Returns a line for each piece of chat, pointing, proposal and vote that `before` lacked."""
    seats, last = now.seats, max((line.number for line in before.seats.card.chat), default=0)
    lines = [Heard(said(line), Topic.CHAT) for line in seats.card.chat if line.number > last]
    lines += [Heard(pointed(seats, view, each, me)) for each in now.pointers if each not in before.pointers]
    earlier = {each.number: each for each in before.proposals}
    for proposal in now.proposals:
        if not (old := earlier.get(proposal.number)):
            topic = Topic.PROPOSAL if proposal.concerns(me) else Topic.NEWS
            lines.append(Heard(f"{proposed(seats, proposal, me)} {proposal.warning}".strip(), topic))
        elif (old.ayes, old.noes) != (proposal.ayes, proposal.noes):
            lines.append(Heard(f"{proposal.label}. {votes(seats, proposal, me)}", Topic.PROPOSAL))
    return lines


def lapsed(before: Status, now: Status, taken: str, me: str) -> list[Heard]:
    """Returns a line for each vote, and for the player's own proposal, that has gone as another action was taken."""
    standing = {each.number for each in now.proposals}
    followed = [each for each in before.proposals if (each.by == me or each.commits) and not each.loan]
    gone = [each for each in followed if each.number not in standing and each.action != taken]
    return [
        Heard(f"The game has moved on from what {_names(before.seats, (each.by,), me)} proposed: {each.label}.")
        for each in gone
    ]
