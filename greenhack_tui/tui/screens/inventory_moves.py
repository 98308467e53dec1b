"""Finds and takes the offers that carry out what is done to one thing on the packs' screen."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.items import HANDS
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.tui.screens.popups import Menu, offered
from greenhack_tui.tui.widgets.pack_columns import FLOOR
from greenhack_tui.views.things import Slot


class Moves:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._flow = screen, screen.flow

    def share(self) -> None:
        """Says what sharing out would do, and asks whether to do it."""
        offers = self._screen.game.offers("share")
        if not offers:
            alone = len(self._screen.view.party) == 1
            self._flow.notice = "There is no one to share with." if alone else "There is no time for that now."
        elif offers[0].refusal:
            self._flow.notice = offers[0].refusal
        else:
            choices = [evolve(offered(self._flow, offers[0]), detail=""), Choice("Leave it as it is", lambda: None)]
            self._flow.push(Menu(self._flow, "Share gear out", choices, offers[0].detail))

    def sell(self, item: str) -> None:
        if "sell" in self._screen.game.kinds:
            self._take_first(self.offers(item, "sell"))
        else:
            self._flow.notice = "There is no one here to buy it."

    def offers(self, item: str, *kinds: str) -> list[Offer]:
        return [offer for kind in kinds for offer in self._screen.game.offers(kind) if offer.item == item]

    def _take_first(self, offers: list[Offer], slot: int | None = None) -> bool:
        """Takes the first offer that is not refused, or says why none can be. Returns whether one was taken."""
        if not offers:
            fighting = "In a fight, a hero can move only what they hold or have searched down to, on their own turn."
            self._flow.notice = fighting if self._screen.view.round else "That cannot be done with it."
            return False
        offer = min(offers, key=lambda offer: bool(offer.refusal))
        return self._flow.choose(offer, {"slot": slot} if slot and offer.params else None)

    def move(self, source: str, held: Slot, owner: str, number: int | None) -> None:
        """Moves a thing to another hero or the floor, and then to the hand or slot, if one is named."""
        item = held.thing.id
        if owner != source:
            handed = self._hand_over(item, source, owner)
            if not handed or self._flow.stack[-1] is not self._screen or self._screen.view.round:
                return
        if owner != FLOOR and number:
            self._place(item, owner, number)

    def _hand_over(self, item: str, source: str, owner: str) -> bool:
        kind = "drop" if owner == FLOOR else "take" if source == FLOOR else "give"
        offers = [
            each
            for each in self.offers(item, kind)
            if owner in (FLOOR, each.target or each.who) and source in (FLOOR, each.who)
        ]
        return self._take_first(offers)

    def _place(self, item: str, owner: str, number: int) -> None:
        now = next((slot for slot in self._screen.view.sheet(owner).slots if slot.thing.id == item), None)
        if not now or now.place == "coins":
            return
        if number <= HANDS:
            if now.place != "hand":
                self._take_first(self.offers(item, "draw", "search-pack"))
        elif now.place == "pack" or self._take_first(self.offers(item, "stow" if now.place == "hand" else "wear")):
            if number > HANDS + 1 or now.place == "pack":
                self._take_first(self.offers(item, "arrange"), number)

    def to_the_top(self, item: str) -> None:
        self._take_first(self.offers(item, "arrange", "stow"), HANDS + 1)

    def wield(self, item: str) -> None:
        self._take_first(self.offers(item, "wear") or self.offers(item, "draw", "search-pack", "stow", "take"))

    def drop_or_take(self, owner: str, item: str) -> None:
        if owner == FLOOR:
            room = {hero.id: hero.free_slots for hero in self._screen.view.party}
            self._take_first(sorted(self.offers(item, "take"), key=lambda offer: -room[offer.who or ""]))
        else:
            self._take_first([offer for offer in self.offers(item, "drop") if offer.who == owner])
