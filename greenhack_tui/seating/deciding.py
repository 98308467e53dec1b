"""Whose decision an offer is, and whether the others are asked first."""

from collections.abc import Mapping

from greenhack_tui.actions.conceding import CONCEDE
from greenhack_tui.actions.offer import Offer, Takes, kind_of
from greenhack_tui.game import Game
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.seating.seats import Seats
from greenhack_tui.views.view import View

Given = Mapping[str, object]

_OPEN_TO_ALL = ("roll", "recruit", "note", "undo", CONCEDE)
_PARTY_WIDE = ("tidy", "share", "lead", "fight")
_PERSONAL = (
    *("roll", "recruit", "name", "skill", "language", "note", "order"),
    *("buy", "sell", "boast", "pact", "offering"),
    *("draw", "stow", "arrange", "give", "wear", "take", "drop", "store", "fetch", "several", "mend"),
)
_ALWAYS_ASKED = ("quick", "shop", "descend", "begin", "bivouac", "retire", "play-on", "strike", "share")
"""Kinds that end everyone's time at a shop or a camp, a day or the game; or that give away what is everyone's."""
_LEAVING_TOWN = ("journey", "trek", "march", "passage")
_ATTACKING = ("fight", "ambush", "engage")
_LARGE_SILVER, _LARGE_SHARE = 50, 1 / 3
"""A large sum is at least this much, and this share of the party's coins."""


def offer_by_id(game: Game, action: str) -> Offer | None:
    """Returns the offer that an action would take, even if it is refused."""
    return next((each for each in game.offers(kind_of(action)) if each.id == action), None)


def terms(offer: Offer) -> str:
    """Returns what a player weighs an offer by. It is only compared, to tell whether the offer has changed."""
    return "" if offer.kind in _OPEN_TO_ALL else f"{offer.label}|{offer.cost}|{offer.chance}|{offer.warning}"


def as_given(offer: Offer, given: Given) -> Offer:
    """Returns the offer as it is shown with these params."""
    return (offer.fitted(**offer.arguments(given)) if offer.fitted else None) or offer


def terms_as_given(offer: Offer, given: Given) -> str:
    return terms(as_given(offer, given))


def stakes(view: View, offer: Offer) -> str:
    """Returns what those who are asked about an offer are told that it risks, if anything."""
    if offer.warning:
        return offer.warning
    if offer.endangers:
        name = next(each.name for each in view.party if each.id == offer.endangers)
        return f"{name} would do it. {offer.detail}"
    return offer.detail if offer.stakes_the_party else ""


def _is_the_partys(offer: Offer) -> bool:
    """Whether the offer is the party's business though it names a hero. A mend is, if everyone must wait for it."""
    return offer.kind in _PARTY_WIDE or (offer.kind == "mend" and bool(offer.cost.turns))


def is_personal(view: View, offer: Offer) -> bool:
    """Whether the offer leaves the party where and as it was, so that players may take such offers side by side."""
    if offer.kind not in _PERSONAL or _is_the_partys(offer):
        return False
    return offer.kind in ("note", "order") or not view.round


def _heroes_concerned(view: View, offer: Offer, given: Given) -> set[CreatureId]:
    """Returns the heroes whose things or actions the offer uses. It is empty if the offer is the party's."""
    if offer.kind == "answer":
        return {view.asked} if view.asked else set()
    arguments = offer.arguments(given)
    for name, param in offer.params.items():
        if param.takes is Takes.THINGS and isinstance(things := arguments[name], list):
            return {hero.id for hero in view.party for slot in view.sheet(hero.id).slots if slot.thing.id in things}
    return {offer.who} if offer.who and not _is_the_partys(offer) else set()


def _players_concerned(seats: Seats, view: View, offer: Offer, given: Given) -> set[str]:
    return {seats.player_of(hero) for hero in _heroes_concerned(view, offer, given)}


def decider(seats: Seats, view: View, offer: Offer, given: Given, asker: str) -> str:
    """Returns the player who may take the offer. Anyone else can only propose it."""
    if offer.kind in _OPEN_TO_ALL:
        return asker
    players = _players_concerned(seats, view, offer, given)
    if len(players) == 1:
        return players.pop()
    return asker if asker in players else seats.mover(view)


def _is_large(view: View, offer: Offer) -> bool:
    cost = offer.cost
    copper = (cost.copper or 0) + ((cost.silver or 0) + (cost.debt or 0)) * COPPER_A_SILVER
    return copper >= max(_LARGE_SILVER * COPPER_A_SILVER, view.purse * _LARGE_SHARE)


def _plays_for_others(seats: Seats, view: View, offer: Offer) -> bool:
    """Whether the offer takes or ends the turns of heroes who are another player's."""
    if offer.kind not in ("finish", "wait") or not view.round:
        return False
    acted = view.round.acted if offer.kind == "wait" else ()
    return any(seats.player_of(hero.id) != seats.mover(view) for hero in view.heroes if hero.id not in acted)


def _starts_a_fight(view: View, offer: Offer) -> bool:
    if view.situation is Situation.MEETING and offer.kind == "cast":
        return offer.target is None or any(foe.id == offer.target for foe in view.foes)
    return offer.kind in _ATTACKING


def _is_everyones(view: View, offer: Offer) -> bool:
    if offer.kind == "home":
        return not view.homeward
    if offer.kind == "repay":
        return offer.variant == "all"
    if offer.kind == "order":
        return offer.who is None
    return offer.kind in _ALWAYS_ASKED or (offer.kind in _LEAVING_TOWN and view.situation is Situation.TOWN)


def _endangers_a_friend(seats: Seats, view: View, offer: Offer) -> bool:
    """Whether the offer would harm, or risk harming, a hero whom the mover does not play."""
    return offer.endangers is not None and seats.player_of(offer.endangers) != seats.mover(view)


def commits_everyone(seats: Seats, view: View, offer: Offer, given: Given) -> bool:
    """Whether everyone who is present is asked before the offer is taken."""
    if offer.kind == CONCEDE:
        return True
    if view.round and offer.kind != "order":
        return _plays_for_others(seats, view, offer)
    return (
        offer.stakes_the_party
        or _endangers_a_friend(seats, view, offer)
        or _starts_a_fight(view, offer)
        or _is_everyones(view, offer)
        or _is_large(view, as_given(offer, given))
        or len(_players_concerned(seats, view, offer, given)) > 1
    )
