"""A game with seats: it takes each player's requests, and keeps what is to be told to them all."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from greenhack_tui.actions.offer import Offer, kind_of, plain_text
from greenhack_tui.events.characters import HeroJoined
from greenhack_tui.events.meta import TakenBy
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal, SaveError
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.seating import arranging, deciding, members
from greenhack_tui.seating.limits import CHAT_KEPT, LONGEST_CHAT
from greenhack_tui.seating.messages import STALE, Action, Arrangement, Pointer, Take, rows_of
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import NO_ONE, Seats, moving_hero
from greenhack_tui.store.table_card import ChatLine, TableCard, write_table_card
from greenhack_tui.views.view import View

_LAPSED = "That proposal no longer stands."
_IN_COMPANY = (Situation.MEETING, Situation.FIGHT, Situation.SIGHTING, Situation.NAVAL)


def _scene_of(view: View) -> object:
    """Returns what must stay the same for a pointed square to keep its meaning."""
    return view.situation, view.dungeon, view.depth, moving_hero(view)


class SharedGame:
    def __init__(self, folder: Path, card: TableCard, game: Game, on_move: Callable[[], object]) -> None:
        """`on_move` is called after each action that is not personal."""
        self.game, self._folder, self._on_move = game, folder, on_move
        self.seats = Seats(card)
        self.proposals: dict[int, Proposal] = {}
        self.pointers: dict[str, Pointer] = {}
        self.news: list[str] = []
        self.action: Action | None = None
        """With `news`, what the players have yet to be sent."""
        self._moved_at = game.seq
        """The last event of the last action that was not personal."""
        self._proposed = 0
        self._in_company = game.view.situation in _IN_COMPANY
        # A kill may have come between an action and the card that follows from it.
        self.deal_heroes()

    def keep(self, card: TableCard) -> None:
        """Stores a changed card. If it cannot be stored, nothing changes."""
        if card != self.seats.card:
            write_table_card(self._folder, card)
            present = tuple(each for each in self.seats.present if each in card.players)
            self.seats = evolve(self.seats, card=card, present=present)

    def _keep_if_possible(self, card: TableCard) -> None:
        """Applies a change that follows from a stored action, even if the disk has no room for the card."""
        with suppress(SaveError):
            self.keep(card)
        self.seats = evolve(self.seats, card=card)

    def deal_heroes(self) -> None:
        """Gives a hero to the player who has just rolled it, and those with no owner to the players who have none."""
        view, card = self.game.view, self.seats.card
        living = [hero.id for hero in view.heroes]
        spare = members.unowned(card, living)
        if spare and view.situation is Situation.CREATION and (taker := self.game.taken_by):
            for event in (record.event for record in self.game.last_standing()):
                if isinstance(event, HeroJoined) and event.hero.id in spare and taker.player in card.players:
                    card = members.given(card, event.hero.id, taker.player)
        if spare:
            self._keep_if_possible(members.dealt(card, living))

    def _offer(self, action: str) -> Offer | None:
        return next((each for each in self.game.offers(kind_of(action)) if each.id == action), None)

    def take(self, player: str, request: Take) -> None:
        """Takes an action for a player, or proposes it if it is not theirs alone to take."""
        view, given, offer = self.game.view, json.loads(request.given), self._offer(request.action)
        is_behind = request.seen < self.game.seq
        if not offer or offer.refusal:
            raise Refusal(offer.refusal if offer else STALE if is_behind else "That is not on offer now.")
        if request.terms not in (None, deciding.terms(offer)) and request.terms != self._terms(offer, given):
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
        arranging.check_heroes_go_round(self.seats, view, player, offer.kind)
        has_company = len(self.seats.present) > 1
        commits = has_company and deciding.commits_everyone(self.seats, view, offer, given)
        if decider == player and not commits:
            self.do(offer, given, player)
        else:
            self._propose(player, offer, given, decider, commits=commits)

    @staticmethod
    def _terms(offer: Offer, given: deciding.Given) -> str:
        return deciding.terms(deciding.as_given(offer, given))

    def do(self, offer: Offer, given: deciding.Given, player: str, *, suggested: bool = False) -> None:
        """Stores an action under a player's name."""
        game, before = self.game, self.game.view
        seq = game.seq
        game.do(offer.id, given, TakenBy(player, self.seats.name(player), suggested))
        if game.seq == seq:
            return
        personal = deciding.is_personal(before, offer) and game.view.situation is before.situation
        self.action = Action(offer.kind, offer.warning, personal, rows_of(game.latest))
        self.proposals = {number: each for number, each in self.proposals.items() if each.action != offer.id}
        self.deal_heroes()
        if personal:
            return
        self._moved_at = game.seq
        if offer.kind != "step" or _scene_of(before) != _scene_of(game.view):
            self.pointers.clear()
        if moving_hero(game.view) != moving_hero(before):
            self.seats = evolve(self.seats, late=NO_ONE)
        self._send_the_lead_round()
        self._on_move()

    def _send_the_lead_round(self) -> None:
        view = self.game.view
        if view.situation is Situation.QUESTION:
            return
        was_in_company, self._in_company = self._in_company, view.situation in _IN_COMPANY
        if self.seats.card.lead_goes_round and was_in_company and not (self._in_company or view.ending):
            self.pass_the_lead_on()

    def pass_the_lead_on(self) -> None:
        seats = self.seats
        if (following := seats.next_after(seats.leader)) != seats.leader:
            self._keep_if_possible(evolve(seats.card, lead=following))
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
        self.proposals = {number: each for number, each in self.proposals.items() if each.by != player}
        self.proposals[self._proposed] = Proposal(
            number=self._proposed,
            by=player,
            decider=decider,
            commits=commits,
            action=offer.id,
            given=params,
            terms=deciding.terms(shown),
            label=shown.label,
            cost=str(shown.cost),
            chance=chance,
            warning=shown.warning,
            ayes=(player,),
        )

    def _standing(self, number: int) -> Proposal:
        if number not in self.proposals:
            raise Refusal(_LAPSED)
        return self.proposals[number]

    def vote(self, player: str, number: int, *, agrees: bool) -> None:
        proposal = self._standing(number).with_vote(player, agrees=agrees)
        self.proposals[number] = proposal
        if agrees and proposal.is_carried(self.seats.present):
            self._carry(proposal)
        elif not agrees and player in (proposal.by, proposal.decider):
            del self.proposals[number]
            verb = "withdraws" if player == proposal.by else "turns down"
            self.news.append(f"{self.seats.name(player)} {verb}: {proposal.label}.")

    def go_ahead(self, player: str, number: int) -> None:
        proposal = self._standing(number).with_vote(player, agrees=True)
        if player != proposal.decider:
            raise Refusal("That is not your decision.")
        if proposal.is_outvoted(self.seats.present):
            raise Refusal("More are against it than for it.")
        self._carry(proposal)

    def _carry(self, proposal: Proposal) -> None:
        del self.proposals[proposal.number]
        offer = self._offer(proposal.action)
        assert offer
        arranging.check_heroes_go_round(self.seats, self.game.view, proposal.decider, offer.kind)
        self.do(offer, json.loads(proposal.given), proposal.decider)
        seats = self.seats
        if proposal.is_carried(seats.present):
            agreed = "Agreed" if proposal.commits else f"{seats.name(proposal.decider)} agrees"
            self.news.append(f"{agreed}: {proposal.label}.")
        else:
            self.news.append(f"{seats.name(proposal.decider)} goes ahead: {proposal.label}.")

    def review(self) -> None:
        """Drops what no longer stands after a change, and puts each proposal to whoever now decides it."""
        standing = (self._reviewed(each) for each in self.proposals.values())
        self.proposals = {each.number: each for each in standing if each}
        self.pointers = {player: each for player, each in self.pointers.items() if player in self.seats.present}

    def _reviewed(self, proposal: Proposal) -> Proposal | None:
        offer, given, seats = self._offer(proposal.action), json.loads(proposal.given), self.seats
        if not offer or offer.refusal or proposal.by not in seats.present:
            return None
        try:
            if self._terms(offer, given) != proposal.terms:
                return None
        except Refusal:
            return None
        ayes, noes = (
            tuple(each for each in votes if each in seats.present) for votes in (proposal.ayes, proposal.noes)
        )
        decider = deciding.decider(seats, self.game.view, offer, given, proposal.by)
        return evolve(proposal, decider=decider, ayes=ayes, noes=noes) if decider != NO_ONE else None

    def point(self, player: str, at: Square) -> None:
        view = self.game.view
        if not (view.on_map and 0 <= at[1] < len(view.chart.rows) and 0 <= at[0] < len(view.chart.rows[0])):
            raise Refusal("That is not on the map.")
        self.pointers[player] = Pointer(player, at)

    def say(self, player: str, text: str) -> None:
        card = self.seats.card
        number = card.chat[-1].number + 1 if card.chat else 1
        line = ChatLine(number, self.seats.name(player), plain_text("line", text, LONGEST_CHAT))
        self.keep(evolve(card, chat=(*card.chat, line)[-CHAT_KEPT:]))

    def keep_in_the_chronicle(self, player: str, number: int) -> None:
        line = next((each for each in self.seats.card.chat if each.number == number and not each.kept), None)
        if not line:
            raise Refusal("That line is in the chronicle already.")
        self.do(self.game.offers("note")[0], {"text": f"{line.name}: {line.text}"}, player)
        card = self.seats.card
        chat = tuple(evolve(each, kept=True) if each is line else each for each in card.chat)
        self._keep_if_possible(evolve(card, chat=chat))

    def arrange(self, player: str, request: Arrangement) -> None:
        card, told = arranging.arranged(self.seats, self.game.view, player, request)
        self.keep(card)
        self.deal_heroes()
        if told:
            self.news.append(told)
