"""A game with seats: it takes each player's requests, and keeps what is to be told to them all."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from greenhack_tui.actions.offer import Offer, plain_text
from greenhack_tui.events.characters import HeroJoined
from greenhack_tui.events.meta import TakenBy
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal, SaveError
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.seating import arranging, deciding, loans, members
from greenhack_tui.seating.leading import LeadRotation
from greenhack_tui.seating.limits import CHAT_KEPT, LONGEST_CHAT
from greenhack_tui.seating.messages import NOT_ON_OFFER, STALE, Action, Arrangement, Pointer, Take, rows_of
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import NO_ONE, Loan, Seats, moving_hero, pointable
from greenhack_tui.store.table_card import ChatLine, TableCard, write_table_card
from greenhack_tui.views.view import View

_LAPSED = "That proposal no longer stands."


def _scene_of(view: View) -> object:
    """Returns what must stay the same, over a step, for what is proposed or pointed at to keep its meaning."""
    return view.situation, view.dungeon, view.depth, moving_hero(view), view.rooms_entered


def _turn_of(view: View) -> object:
    return view.round.number if view.round else None, moving_hero(view)


class SharedGame:
    def __init__(self, folder: Path, card: TableCard, game: Game, on_move: Callable[[], object]) -> None:
        """`on_move` is called when the mover acts or proposes, when the party moves on, and as a vote comes in."""
        self.game, self._folder, self._on_move = game, folder, on_move
        self.seats = Seats(card)
        self.proposals: dict[int, Proposal] = {}
        self.pointers: dict[str, Pointer] = {}
        self.news: list[str] = []
        self.action: Action | None = None
        """With `news`, what the players have yet to be sent."""
        self._moved_at = game.seq
        """The last event of the last action that was not personal."""
        self._were_personal: list[bool] = []
        """For each action since the table was opened that has not been undone."""
        self._proposed = 0
        self._declined: set[tuple[str, str]] = set()
        """Each owner who is not to be asked for a loan again, with the player who has no hero."""
        self._rotation = LeadRotation(game.view)
        # A kill may have come between an action and the card that follows from it.
        self.deal_heroes()

    def store_card(self, card: TableCard) -> None:
        """Stores a changed card. If it cannot be stored, nothing changes."""
        if card != self.seats.card:
            write_table_card(self._folder, card)
            present = tuple(each for each in self.seats.present if each in card.players)
            self.seats = evolve(self.seats, card=card, present=present)

    def _change_card(self, card: TableCard) -> None:
        """Applies a change that follows from a stored action, even if the disk has no room for the card."""
        with suppress(SaveError):
            self.store_card(card)
        self.seats = evolve(self.seats, card=card)

    def deal_heroes(self) -> None:
        """Gives a new hero to the player who rolled it, and those with no owner to the players who have none.

        Once the party is made, a player who has none comes before a roller who has one.
        """
        view, card = self.game.view, self.seats.card
        living = [hero.id for hero in view.heroes]
        if not members.unowned(card, living):
            return
        taker = self.game.taken_by
        taker_has_none = taker and taker.player in loans.heroless(self.seats, view)
        if view.situation is not Situation.CREATION and not taker_has_none:
            card = members.dealt(card, living, self.seats.present)
        joined = [each.event.hero.id for each in self.game.last_standing() if isinstance(each.event, HeroJoined)]
        if taker and taker.player in card.players and len(joined) == 1 and joined[0] in members.unowned(card, living):
            card = members.given(card, joined[0], taker.player)
        self._change_card(members.dealt(card, living, self.seats.present))

    def take(self, player: str, request: Take) -> None:
        """Takes an action for a player, or proposes it if it is not theirs alone to take."""
        view, given, offer = self.game.view, json.loads(request.given), deciding.offer_by_id(self.game, request.action)
        if not offer:
            raise Refusal(STALE if request.seen < self.game.seq else NOT_ON_OFFER)
        if offer.refusal:
            raise Refusal(offer.refusal)
        is_as_listed = request.terms in (None, deciding.terms(offer))
        if not is_as_listed and request.terms != deciding.terms_as_given(offer, given):
            raise Refusal(STALE)
        decider = deciding.decider(self.seats, view, offer, given, player)
        if request.proposes != (decider != player):
            raise Refusal(STALE)
        if decider == NO_ONE:
            raise Refusal("That hero is taking the suggested turn.")
        if decider == player and request.seen < self._moved_at and not deciding.is_personal(view, offer):
            raise Refusal(STALE)
        if offer.kind == "undo" and not ((taker := self.game.taken_by) and taker.player == player):
            raise Refusal("Only your own last action can be taken back, while nothing has followed it.")
        arranging.check_no_one_is_left_out(self.seats, view, player, offer.kind)
        has_company = len(self.seats.present) > 1
        commits = has_company and deciding.commits_everyone(self.seats, view, offer, given)
        if decider == player and not commits:
            self.do(offer, given, player)
        else:
            self._propose(player, offer, given, decider, commits=commits)

    def do(self, offer: Offer, given: deciding.Given, player: str, *, suggested: bool = False) -> None:
        """Stores an action under a player's name."""
        game, before = self.game, self.game.view
        seq = game.seq
        game.do(offer.id, given, TakenBy(player, self.seats.name(player), suggested))
        if game.seq == seq:
            return
        personal = self._note_whether_personal(offer, before)
        self.action = Action(offer.id, offer.label, str(offer.cost), offer.warning, personal, rows_of(game.latest))
        self.proposals = {number: each for number, each in self.proposals.items() if each.action != offer.id}
        self.deal_heroes()
        self.seats = loans.reviewed(self.seats, game.view)
        if not personal or player == self.seats.mover(game.view):
            self._on_move()
        if personal:
            return
        self._moved_at = game.seq
        if offer.kind != "step" or _scene_of(before) != _scene_of(game.view):
            self.pointers.clear()
            self.proposals = {number: each for number, each in self.proposals.items() if each.is_personal}
        if _turn_of(game.view) != _turn_of(before):
            self.seats = evolve(self.seats, late=NO_ONE)
        self._send_the_lead_round(before, offer)

    def _note_whether_personal(self, offer: Offer, before: View) -> bool:
        """Returns whether the action just taken was personal. An undo is if what it takes back was."""
        if offer.kind == "undo":
            return self._were_personal.pop() if self._were_personal else False
        personal = deciding.is_personal(before, offer) and self.game.view.situation is before.situation
        self._were_personal.append(personal)
        return personal

    def _send_the_lead_round(self, before: View, offer: Offer) -> None:
        """Passes the lead on, when it is time. Players who have no hero to play keep it among themselves."""
        view = self.game.view
        is_due = self._rotation.note_move(before, view, offer.kind, self.seats.leader)
        idle = loans.idle(self.seats, view)
        has_just_died = idle and not self._rotation.is_in_an_encounter and len(view.heroes) < len(before.heroes)
        if (is_due or has_just_died) and self.seats.card.lead_goes_round and not view.ending:
            self.pass_the_lead_on(idle)
            self._rotation.note_come_round(self.seats.leader)

    def pass_the_lead_on(self, among: Collection[str] = ()) -> None:
        seats = self.seats
        self._rotation.note_pass(self.game.view)
        if (following := seats.next_after(seats.leader, among)) != seats.leader:
            self._change_card(evolve(seats.card, lead=following))
            self.news.append(f"{seats.name(following)} has the lead.")

    def _propose(self, player: str, offer: Offer, given: deciding.Given, decider: str, *, commits: bool) -> None:
        """Makes a proposal, in place of the player's last. If the same one stands, it counts as a vote for that."""
        params = json.dumps(offer.arguments(given))
        for standing in self.proposals.values():
            if (standing.action, standing.given) == (offer.id, params):
                self.vote(player, standing.number, agrees=True)
                return
        shown = deciding.as_given(offer, given)
        chance = offer.odds(**offer.arguments(given)) if offer.odds else shown.chance
        self._proposed += 1
        self.proposals = {number: each for number, each in self.proposals.items() if each.by != player or each.loan}
        self.proposals[self._proposed] = Proposal(
            number=self._proposed,
            by=player,
            decider=decider,
            commits=commits,
            is_personal=deciding.is_personal(self.game.view, offer),
            action=offer.id,
            given=params,
            terms=deciding.terms(shown),
            label=shown.label,
            cost=str(shown.cost),
            chance=chance,
            warning=deciding.stakes(self.game.view, shown),
            ayes=(player,),
        )
        if player == self.seats.mover(self.game.view):
            self._on_move()

    def _standing(self, number: int) -> Proposal:
        if number not in self.proposals:
            raise Refusal(_LAPSED)
        return self.proposals[number]

    def vote(self, player: str, number: int, *, agrees: bool) -> None:
        proposal = self._standing(number)
        if proposal.commits and proposal.awaits(player, self.seats.present):
            self._on_move()
        proposal = proposal.with_vote(player, agrees=agrees)
        self.proposals[number] = proposal
        if agrees and proposal.is_carried(self.seats.present):
            self._carry(proposal)
        elif not agrees and (player in (proposal.by, proposal.decider) or proposal.needs_everyone):
            del self.proposals[number]
            if proposal.loan:
                self._declined.add((proposal.decider, proposal.by))
            verb = "withdraws" if player == proposal.by else "turns down"
            self.news.append(f"{self.seats.name(player)} {verb}: {proposal.label}.")

    def go_ahead(self, player: str, number: int) -> None:
        proposal = self._standing(number).with_vote(player, agrees=True)
        if player != proposal.decider:
            raise Refusal("That is not your decision.")
        if proposal.needs_everyone:
            raise Refusal("Everyone must agree to that.")
        if proposal.is_outvoted(self.seats.present):
            raise Refusal("More are against it than for it.")
        self._carry(proposal)

    def _carry(self, proposal: Proposal) -> None:
        """Takes a proposal. If the action is refused, the proposal stands."""
        if proposal.loan:
            self.lend(proposal.decider, proposal.loan)
            return
        offer, seats, told = deciding.offer_by_id(self.game, proposal.action), self.seats, len(self.news)
        assert offer
        arranging.check_no_one_is_left_out(seats, self.game.view, proposal.decider, offer.kind)
        self.do(offer, json.loads(proposal.given), proposal.decider)
        self.proposals.pop(proposal.number, None)
        if not proposal.is_carried(seats.present):
            how = f"{seats.name(proposal.decider)} goes ahead"
        else:
            how = "Agreed" if proposal.commits else f"{seats.name(proposal.decider)} agrees"
        self.news.insert(told, f"{how}: {proposal.label}.")

    def review(self) -> None:
        """Drops what no longer stands after a change, and puts each proposal to whoever now decides it."""
        standing = (self._reviewed(self.proposals[number]) for number in sorted(self.proposals))
        self.proposals = {each.number: each for each in standing if each}
        self.pointers = {player: each for player, each in self.pointers.items() if player in self.seats.present}

    def _reviewed(self, proposal: Proposal) -> Proposal | None:
        if proposal.loan:
            return proposal
        if proposal.needs_everyone and arranging.why_no_conceding(self.seats):
            return None
        offer, given, seats = deciding.offer_by_id(self.game, proposal.action), json.loads(proposal.given), self.seats
        if not offer or offer.refusal or proposal.by not in seats.present:
            return None
        try:
            if deciding.terms_as_given(offer, given) != proposal.terms:
                return None
        except Refusal:
            return None
        decider = deciding.decider(seats, self.game.view, offer, given, proposal.by)
        commits = deciding.commits_everyone(seats, self.game.view, offer, given)
        if decider == NO_ONE:
            return None
        return evolve(proposal.with_the_votes_of(seats.present), decider=decider, commits=commits)

    def lend(self, player: str, loan: Loan) -> None:
        self.seats, told = loans.lent(self.seats, self.game.view, player, loan)
        self.news.append(told)

    def take_back(self, player: str, hero: CreatureId) -> None:
        borrowers = self.seats.borrowers(hero)
        self.seats, told = loans.taken_back(self.seats, self.game.view, player, hero)
        self._declined.update((player, each) for each in borrowers)
        self.news.append(told)

    def review_loans(self) -> None:
        """Ends the loans that are over, and asks for one for each player who has no hero and can recruit none here."""
        view = self.game.view
        seats = self.seats = loans.reviewed(self.seats, view)
        needy = members.without_heroes(seats.card, [hero.id for hero in view.heroes])
        self._declined = {(owner, borrower) for owner, borrower in self._declined if borrower in needy}
        standing = [each for each in self.proposals.values() if each.loan]
        self.proposals = {number: each for number, each in self.proposals.items() if not each.loan}
        for borrower in loans.idle(seats, view):
            if not self.game.legal("recruit") and (loan := loans.to_ask_for(seats, view, borrower, self._declined)):
                request = loans.request_for(seats, view, loan, self._proposed + 1)
                # A request that stands keeps its number, so that its owner is not asked afresh.
                same = (each for each in standing if each == evolve(request, number=each.number))
                request = next(same, request)
                self.proposals[request.number] = request
                self._proposed = max(self._proposed, request.number)

    def point(self, player: str, at: Square) -> None:
        rows = pointable(self.game.view)
        if not (0 <= at[1] < len(rows) and 0 <= at[0] < len(rows[0])):
            raise Refusal("That is not on the map.")
        self.pointers[player] = Pointer(player, at)

    def say(self, player: str, text: str) -> None:
        card = self.seats.card
        number = card.chat[-1].number + 1 if card.chat else 1
        line = ChatLine(number, self.seats.name(player), plain_text("line", text, LONGEST_CHAT))
        self.store_card(evolve(card, chat=(*card.chat, line)[-CHAT_KEPT:]))

    def keep_in_the_chronicle(self, player: str, number: int) -> None:
        line = next((each for each in self.seats.card.chat if each.number == number), None)
        if not line:
            raise Refusal("That line is too old to keep.")
        self.do(self.game.offers("note")[0], {"text": f"{line.name}: {line.text}"}, player)

    def arrange(self, player: str, request: Arrangement) -> None:
        card, told = arranging.arranged(self.seats, self.game.view, player, request)
        if card.lead != self.seats.card.lead:
            self._rotation.note_pass(self.game.view)
        self.store_card(card)
        self.deal_heroes()
        if told:
            self.news.append(told)
