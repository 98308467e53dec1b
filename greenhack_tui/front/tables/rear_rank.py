"""What a hero who can strike no foe can still do in a fight, and why they cannot do the rest.

A player who has one hero has only this turn, so it is set out for them. The advice keeps its order.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import dist

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front
from greenhack_tui.front.tables.sitting import TableSitting
from greenhack_tui.model.grid import distance
from greenhack_tui.model.terms import Attribute, CreatureId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.views.things import Slot

_MOST_ROWS = 5
"""Of advice and options, before the row that lists them all."""
_BLOWS = ("attack", "shoot")
_TITLES = {"shoot": "Shoot", "throw": "Throw", "cast": "Cast a spell", "examine": "Examine", "negotiate": "Talk down"}
"""The kinds that are listed with a reason when every offer of them is refused."""


def is_held_back(table: TableSitting, advised: Sequence[Offer]) -> bool:
    """Whether the player's hero has a blow left, and can strike no foe or is advised only to end the turn."""
    game, view = table.game, table.game.view
    if view.situation is not Situation.FIGHT or not view.round or not table.has_the_move:
        return False
    if Attribute.STRENGTH not in view.round.unused:
        return False
    is_idle = advised[0].kind == "end" or not game.legal(*_BLOWS)
    return is_idle and not view.approach.is_beset


class RearRank:
    def __init__(self, front: Front, table: TableSitting, choice_of: Callable[[Offer], Choice]) -> None:
        """`choice_of` makes the front end's row for an offer."""
        self._front, self._table, self._choice_of = front, table, choice_of
        self._game, self._view = table.game, table.game.view
        self._hero = self._view.mover

    def _from_the_foes(self, who: CreatureId | None) -> float:
        at = next(each.at for each in self._view.party if each.id == who)
        return min((dist(at, foe.at) for foe in self._view.foes), default=0)

    def _best(self, kind: str) -> list[Offer]:
        """Returns one offer of each sort that a kind has, such as a throw for each thing in hand.

        It is the likeliest of those at the nearest foe.
        """
        away = {foe.id: distance(foe.at, self._hero.at) for foe in self._view.foes}
        best: dict[object, Offer] = {}
        for offer in sorted(
            self._game.legal(kind), key=lambda each: (away.get(each.target or "", 0), -each.likelihood)
        ):
            if not offer.minor:
                best.setdefault((offer.content, offer.variant), offer)
        return list(best.values())

    def _swaps(self) -> list[Offer]:
        own = self._from_the_foes(self._hero.id)
        forward = [each for each in self._game.legal("swap") if self._from_the_foes(each.target) < own]
        return sorted(forward, key=lambda each: self._from_the_foes(each.target))

    def _commands(self) -> list[Offer]:
        """Returns the orders that are carried out at once, and those for whoever is nearest the foes."""
        orders = [each for each in self._game.legal("command") if not each.minor]
        nearest = min((self._from_the_foes(each.target) for each in orders), default=0)
        return [each for each in orders if each.content or self._from_the_foes(each.target) == nearest]

    def _works_from_afar(self, slot: Slot) -> bool:
        """Whether a thing in the pack could be shot, thrown or cast, or is a foe's bane."""
        thing, kind = slot.thing, self._game.content.items[slot.thing.kind]
        is_missile = kind.weapon and (kind.weapon.ranged or kind.weapon.throwable)
        is_magic = kind.brew or (kind.spell and Situation.FIGHT in self._game.content.spells[kind.spell].when)
        return thing.usable and not thing.spent and bool(is_missile or is_magic or slot.answers or "oil" in kind.tags)

    def _from_the_pack(self) -> Iterator[Offer]:
        slots = {slot.thing.id: slot for slot in self._view.stowed(self._hero.id)}
        for offer in (*self._best("draw"), *self._best("search-pack")):
            if self._works_from_afar(slot := slots[offer.item or ""]):
                yield evolve(offer, detail=f"{slot.thing.text} {offer.detail}".strip())

    def _offers(self) -> Iterator[Offer]:
        """Yields what is worth doing from behind, with what bears on the foes soonest first."""
        yield from self._swaps()
        for kind in (*_BLOWS, "cast", "reload", "revive", "examine"):
            yield from self._best(kind)
        yield from self._from_the_pack()
        for kind in ("oil", "throw", "negotiate", "quaff", "use"):
            yield from self._best(kind)
        yield from self._commands()
        for kind in ("close", "fall-back"):
            yield from self._best(kind)

    def _to_a_vantage(self) -> Iterator[Choice]:
        vantage, moves = self._view.approach.vantage, self._game.legal("move")
        if vantage and moves:
            detail = f"{vantage.hazards} A throw, a shot and Examine each need one.".strip()
            run = partial(self._table.take, moves[0], {"to": vantage.at})
            yield Choice("Move to a clear line on a foe", run, vantage.cost, vantage.chance, detail)

    def besides(self, advised: Sequence[Offer]) -> list[Choice]:
        """Returns a row for each kind of thing worth doing that is not among the `advised`."""
        by_kind: dict[str, Offer] = {}
        for offer in self._offers():
            by_kind.setdefault(offer.kind, offer)
        shown = {each.kind for each in advised}
        return self._rows_for([offer for kind, offer in by_kind.items() if kind not in shown])

    def _rows_for(self, offers: Sequence[Offer]) -> list[Choice]:
        """Returns a row for each offer, with any move to a clear line after the swaps."""
        choices = [self._choice_of(each) for each in offers]
        after_swaps = sum(each.kind == "swap" for each in offers)
        return [*choices[:after_swaps], *self._to_a_vantage(), *choices[after_swaps:]]

    def _why_no_blow(self) -> str:
        approach, name = self._view.approach, self._hero.name
        if self._game.legal(*_BLOWS):
            return f"No blow is advised for {name}"
        if approach.can_move_then_charge:
            return f"{name} can move, and then charge"
        if approach.has_a_way:
            return f"{name} cannot get to a foe this turn"
        if approach.in_front:
            return f"{name} is stuck behind {listed(list(approach.in_front))}"
        return f"{name} has no open way to a foe"

    def _refusals(self) -> Iterator[tuple[str, str]]:
        """Yields each thing that a player might look for and cannot do, with the reason."""
        game, name = self._game, self._hero.name
        lacks = {
            "shoot": f"{name} has nothing to shoot with in hand.",
            "throw": f"{name} has nothing to throw in hand.",
            "cast": f"{name} has no spell in hand.",
        }
        for kind, title in _TITLES.items():
            offers = [each for each in game.offers(kind) if each.variant != "taunt"]
            if all(each.refusal for each in offers):
                reasons = list(dict.fromkeys(each.refusal or "" for each in offers))
                yield title, " ".join(reasons[:2]) or lacks.get(kind, "There is no foe to try it on.")
        if not self._swaps():
            refused = next((each.refusal for each in game.offers("swap") if each.refusal), None)
            yield "Swap forward", refused or f"No friend who is nearer the foes stands beside {name}."
        yield "Hand something over", "Not in a fight. Drop it for free, and a friend beside it can pick it up."
        yield "Act later", "A turn cannot be put off. Whoever ends a turn names who is next, so ask to go last."

    def open_menu(self) -> None:
        refused = [Choice(title, lambda: None, refusal=why) for title, why in self._refusals()]
        about = "A blow needs a square beside the foe, whatever the weapon."
        if not self._view.in_line:
            about += f" {self._hero.name} has no foe in sight, either."
        self._front.menu(self._why_no_blow(), [*self._rows_for(list(self._offers())), *refused], about)

    def menu_row(self) -> Choice:
        return Choice(f"{self._why_no_blow()}: what else…", self.open_menu)

    def rows(self, advised: Sequence[Offer], shown: Sequence[Choice], room: int) -> list[Choice]:
        """Returns the rows of the advice, then at least one more option, and last the row that lists them all.

        Running away gives up its row, unless it is the first advice.
        """
        kept = [row for offer, row in zip(advised, shown, strict=True) if offer.kind != "flee" or row is shown[0]]
        options = self.besides(advised)[: max(1, room - len(kept))]
        return [*[*kept, *options][:_MOST_ROWS], self.menu_row()]
