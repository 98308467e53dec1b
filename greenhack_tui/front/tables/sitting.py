"""A `Sitting` at a shared table: actions go to the table's writer, and other players' come back from it."""

import json
from collections.abc import Callable, Mapping
from itertools import islice
from time import monotonic
from typing import Any

from greenhack_tui.actions import registry
from greenhack_tui.actions.kind import Group
from greenhack_tui.actions.offer import Offer, kind_of
from greenhack_tui.front.front import Front
from greenhack_tui.front.sitting import Sitting, Told
from greenhack_tui.front.tables import heroless, words
from greenhack_tui.game import MOST_ADVISED
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.seating import deciding
from greenhack_tui.seating.client import Client
from greenhack_tui.seating.messages import NOT_ON_OFFER, STALE, Action, Introduce, Point, Request, Status, Take, Update
from greenhack_tui.seating.proposals import Proposal
from greenhack_tui.seating.seats import Seats
from greenhack_tui.views.guarding import guarded
from greenhack_tui.views.view import View

REACTION_SECONDS = 0.25
"""A key that comes this soon after another player changed the screen was chosen from the screen before."""
CHANGED_LIST_SECONDS = 1.0
"""The same, when the change has taken away a list that the player was choosing from."""
GONE = "Another player's choice has taken this off the list"


class _Change:
    """The last change of some sort that another player made."""

    def __init__(self) -> None:
        self._until = 0.0

    def note(self, seconds: float) -> None:
        self._until = max(self._until, monotonic() + seconds)

    @property
    def is_unread(self) -> bool:
        return monotonic() < self._until


class TableSitting(Sitting):
    def __init__(
        self,
        front: Front,
        client: Client,
        show: Callable[[Told, View], object],
        *,
        on_anothers_choice: Callable[[Action], object] | None = None,
        **options: Any,
    ) -> None:
        """`on_anothers_choice` is called before another player's action is shown, unless it was a proposal."""
        super().__init__(front, client.game, show, **options)
        self.client, self.me, self._on_anothers_choice = client, client.me, on_anothers_choice
        self._heard: list[words.Heard] = []
        self.rings = False
        """Whether the bell is due. The front end rings it, and clears this."""
        self.moves = 0
        """Counts the times that another player has moved the party on, or handed this one the move."""
        self._any_action, self._party_moved = _Change(), _Change()
        self._new_advice, self._new_proposal = _Change(), _Change()
        self._last_read = self.game.view
        """The view from before the changes that may still be unread."""
        self._told_of_the_seat = ""
        self._note_the_seat()

    @property
    def status(self) -> Status:
        return self.client.status

    @property
    def seats(self) -> Seats:
        return self.client.status.seats

    @property
    def has_the_move(self) -> bool:
        return self.seats.mover(self.game.view) == self.me

    @property
    def own_hero(self) -> CreatureId | None:
        """The player's first hero, or else the one that they have borrowed."""
        owned = (hero.id for hero in self.game.view.heroes if self.seats.owner(hero.id) == self.me)
        return next(owned, self.seats.borrowed_by(self.me))

    @property
    def proposals(self) -> list[Proposal]:
        """Those that this player has a say in, oldest first."""
        return [each for each in self.status.proposals if each.concerns(self.me)]

    @property
    def pointed_at(self) -> dict[Square, str]:
        """The name of whoever points at each square or hex."""
        return {each.at: self.seats.name(each.by) for each in self.status.pointers}

    @property
    def proposal(self) -> Proposal | None:
        """The proposal that a bare yes or no is about: the latest that waits for this player, or else the latest."""
        proposals = self.proposals[::-1]
        waiting = (each for each in proposals if each.awaits(self.me, self.seats.present))
        return next(waiting, proposals[0] if proposals else None)

    def take_heard(self) -> list[words.Heard]:
        """Returns, once, the chat and news that have come."""
        heard, self._heard = self._heard, []
        return heard

    def refresh_settings(self) -> None:
        super().refresh_settings()
        settings, member = self._front.lobby.settings, self.seats.card.member(self.me)
        if (settings.name, settings.watchers) != (member.name, member.watchers):
            self.request(Introduce(settings.name, settings.watchers))

    def is_mine(self, offer: Offer, given: Mapping[str, object] | None = None) -> bool:
        """Whether the offer is this player's decision. Taking any other only proposes it."""
        return deciding.decider(self.seats, self.game.view, offer, given or {}, self.me) == self.me

    def must_confirm(self, offer: Offer) -> bool:
        return super().must_confirm(offer) and self.is_mine(offer)

    def still_offers(self, offer: Offer) -> bool:
        if deciding.offer_by_id(self.game, offer.id):
            return True
        self._front.notice = f"{GONE}: {offer.label.removesuffix('.')}."
        return False

    def take(self, offer: Offer, given: Mapping[str, object] | None = None) -> bool:
        return self.still_offers(offer) and self._ask_for(offer, given or {}, was_shown=True)

    def do(self, action: str, given: Mapping[str, object] | None = None) -> bool:
        offer = deciding.offer_by_id(self.game, action)
        if not offer:
            self._front.notice = NOT_ON_OFFER
            return False
        return self._ask_for(offer, given or {}, was_shown=False)

    def _ask_for(self, offer: Offer, given: Mapping[str, object], *, was_shown: bool) -> bool:
        try:
            if offer.refusal:
                raise Refusal(offer.refusal)
            is_mine = self.is_mine(offer, given)
            terms = deciding.terms_as_given(offer, given) if was_shown else None
            if not is_mine and offer.kind in registry.in_group(Group.MAP):
                return self._point_instead(offer, given)
            if is_mine and self._was_chosen_too_soon(offer):
                raise Refusal(STALE)
        except Refusal as refusal:
            self._front.notice = str(refusal)
            return False
        return self.request(Take(offer.id, json.dumps(dict(given)), self.game.seq, terms, not is_mine))

    def _point_instead(self, offer: Offer, given: Mapping[str, object]) -> bool:
        """Points at the square that another player's hero would be walked to."""
        squares = [each for each in offer.arguments(given).values() if isinstance(each, tuple)]
        if not squares:
            raise Refusal(f"{words.whose_move(self.seats, self.game.view, self.me)}.")
        self.point(squares[0])
        return False

    def point(self, at: Square) -> None:
        self.request(Point(at))

    def _was_chosen_too_soon(self, offer: Offer) -> bool:
        """Whether a change that bears on the offer came too lately for the player to have seen it."""
        view, before = self.game.view, self._last_read
        if offer.kind == "note":
            return False
        if not deciding.is_personal(view, offer):
            return self._party_moved.is_unread or (self._new_advice.is_unread and offer.kind != "step")
        if not self._any_action.is_unread:
            return False
        if before.situation is not view.situation:
            return True
        in_both = {hero.id for hero in before.party} & {hero.id for hero in view.party}
        return offer.who in in_both and before.sheet(offer.who or "").slots != view.sheet(offer.who or "").slots

    def note_list_changed(self) -> None:
        """Refuses a choice for a while, since the list that the player was choosing from has gone."""
        self._party_moved.note(CHANGED_LIST_SECONDS)

    def vote(self, request: Request) -> None:
        """Sends a vote on `proposal`, unless that has only just become another one."""
        if self._new_proposal.is_unread:
            self._front.notice = STALE
        else:
            self.request(request)

    def request(self, request: Request) -> bool:
        """Sends a request, and shows what came of it. Returns whether an action was taken."""
        reply = self.client.request(request, self._hear)
        if reply.refusal:
            self._front.notice = reply.refusal
        self.catch_up()
        return reply.taken

    def attempt(self, request: Request) -> bool:
        """Sends a request, and returns whether it was granted."""
        self._front.notice = ""
        self.request(request)
        return not self._front.notice

    def catch_up(self) -> bool:
        """Shows what other players have done. Returns whether there was anything."""
        changed = False
        while update := self.client.waiting_update():
            self._hear(update, False)
            changed = True
        return changed

    def _advised(self) -> list[str]:
        with guarded(self._on_bug):
            return [offer.id for offer in islice(self.game.suggestions(), MOST_ADVISED)]
        return []

    def _hear(self, update: Update, is_own: bool) -> None:
        action, before, status = update.action, self.game.view, self.status
        had_the_move, proposal = self.has_the_move, self.proposal
        is_anothers = bool(action and not is_own)
        advised = self._advised() if action and is_anothers and action.personal and had_the_move else None
        records = self.client.apply(update)
        if is_anothers:
            self._last_read = self._last_read if self._any_action.is_unread else before
            self._any_action.note(REACTION_SECONDS)
        gains_the_move = self.has_the_move and not had_the_move
        if not is_own and (gains_the_move or (action and not action.personal)):
            self._party_moved.note(REACTION_SECONDS)
            self.moves += 1
        elif advised is not None and advised != self._advised():
            self._new_advice.note(REACTION_SECONDS)
        if action:
            if not is_own:
                self._note_anothers_choice(action, status)
            self.tell_of(records, before, kind_of(action.id), action.warning, is_own=is_own)
        self._note_news(update, status, proposal)
        self.rings |= gains_the_move and not is_own and not self.game.view.ending

    def _note_anothers_choice(self, action: Action, before: Status) -> None:
        if self._on_anothers_choice and all(each.action != action.id for each in before.proposals):
            self._on_anothers_choice(action)

    def _note_news(self, update: Update, before: Status, proposal: Proposal | None) -> None:
        if update.action:
            self._heard += words.lapsed(before, self.status, update.action.id, self.me)
        self._heard += map(words.Heard, update.news)
        if update.status:
            self._note_status(before, proposal)
        self._note_the_seat()

    def _note_the_seat(self) -> None:
        """Tells a player who has no hero how things stand, whenever that changes."""
        told = heroless.told(self.seats, self.game, self.me)
        if told and told != self._told_of_the_seat:
            self._heard.append(words.Heard(told, words.Topic.SEAT))
        self._told_of_the_seat = told

    def _note_status(self, before: Status, proposal: Proposal | None) -> None:
        now, seats = self.status, self.seats
        self._heard += words.what_is_new(before, now, self.game.view, self.me)
        standing = self.proposal
        if standing and standing.by != self.me and not (proposal and proposal.number == standing.number):
            self._new_proposal.note(CHANGED_LIST_SECONDS if proposal else REACTION_SECONDS)
        awaited = {each.number for each in before.proposals if each.awaits(self.me, before.seats.present)}
        self.rings |= any(each.awaits(self.me, seats.present) and each.number not in awaited for each in now.proposals)
        if seats.card.members != before.seats.card.members:
            self._front.lobby.post_playing()
