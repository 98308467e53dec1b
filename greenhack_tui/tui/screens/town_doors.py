"""A town's doors: what each opens, and what is on offer behind it today."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.worth import shelf_prices
from greenhack_tui.game import Game
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.model.words import capitalized, listed, plural
from greenhack_tui.tui.screens import coast_menus
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.boasting import boast_menu
from greenhack_tui.tui.screens.coast_menus import IN_THE_PACKS, ON_THE_MAP, of_kinds, staying, unplaced
from greenhack_tui.tui.screens.journal import JournalScreen
from greenhack_tui.tui.screens.shop import ShopScreen
from greenhack_tui.tui.screens.world import WorldScreen
from greenhack_tui.tui.widgets.places import distance, nearest_first
from greenhack_tui.views.coast import Coast
from greenhack_tui.views.towns import Town

_INN = ("camp", "rumour", "recruit", "promote", "hire", "dismiss", "drink")
_CREDITOR = ("repay", "plead", "retire")
_STABLE = ("mount", "gait", "herd", "evening")
_HARBOUR = ("ship", "refit", "crew", "passage", "rig", "portage")
_SHRINE = ("pact", "offering", "cleanse")
_HOUSEHOLD = ("live", "pass-for", "retain", "mend", "brew", "craft", "inscribe")
_OWN_HALL, _SMITHS = ("room", "build"), ("collect", "commission")
_PLACED = (
    *_OWN_HALL,
    *_SMITHS,
    *_INN,
    *_CREDITOR,
    *_STABLE,
    *_HARBOUR,
    *_SHRINE,
    *_HOUSEHOLD,
    *ON_THE_MAP,
    *IN_THE_PACKS,
    "job",
    "call",
    "buy",
    "sell",
)
"""Kinds that have a door. Any other is listed in the household."""
Today = list[tuple[str, str]]
"""Things on offer, each with its price or another figure."""


class Door(Value):
    choice: Choice
    today: Callable[[], Today]


def _on_offer(game: Game, kinds: tuple[str, ...]) -> Today:
    """Lists one offer of each kind before any second one, and those that are refused last."""
    by_kind = [game.legal(kind) for kind in kinds]
    ranked = sorted(
        ((rank, offer) for offers in by_kind for rank, offer in enumerate(offers)), key=lambda each: each[0]
    )
    refused = [offer for kind in kinds for offer in game.offers(kind) if offer.refusal and offer.cost]
    today = [(offer.label, str(offer.cost)) for _, offer in ranked]
    return today + [(f"× {offer.label}", str(offer.cost)) for offer in refused]


def _building(flow: ScreenFlow, name: str, key: str, detail: str, kinds: tuple[str, ...], text: str = "") -> Door:
    assert flow.game
    opened = partial(staying, flow, name, partial(of_kinds, flow, *kinds), text)
    return Door(Choice(f"{name}…", opened, detail=detail, key=key), partial(_on_offer, flow.game, kinds))


def _catalogue(flow: ScreenFlow, name: str, key: str, detail: str, kinds: tuple[str, ...]) -> Choice:
    """Returns a menu of things to save up for, in which one that is refused still says what it does."""

    def choices() -> list[Choice]:
        return [
            evolve(each, refusal=f"{each.refusal} {each.detail}".strip()) if each.refusal else each
            for each in of_kinds(flow, *kinds)
        ]

    return Choice(f"{name}…", partial(staying, flow, name, choices), detail=detail, key=key)


def residents(game: Game) -> list[str]:
    """Lists the names of those who can be called on."""
    return [game.content.people[offer.content].name for offer in game.legal("call")]


def _whom_to_call_on(game: Game) -> str:
    return f"Call on {listed(names)}. " if (names := residents(game)) else ""


def _hall(flow: ScreenFlow) -> list[Choice]:
    detail = "HP, an attribute or a feat at once; and if it is kept, the creditor's wager comes off the debt."
    return [*of_kinds(flow, "job", "call"), Choice("Make a Boast", partial(boast_menu, flow), detail=detail, key="V")]


def _household(flow: ScreenFlow) -> None:
    """Opens the household menu on how the party lives now, so that a stray Enter changes nothing."""
    assert flow.game
    now = next(number for number, offer in enumerate(flow.game.offers("live")) if offer.refusal)
    wants = [
        _catalogue(flow, "Your own hall", "H", "Buy a hall, add rooms to it, and use them.", _OWN_HALL),
        _catalogue(flow, "Smiths", "F", "Fine arms and armor, made to order.", _SMITHS),
    ]

    def choices() -> list[Choice]:
        return [*wants, *of_kinds(flow, *_HOUSEHOLD), *unplaced(flow, _PLACED)]

    staying(flow, "Household", choices, cursor=len(wants) + now)


def _market(flow: ScreenFlow, town: Town) -> Door:
    prices = shelf_prices(town)
    prices.append(f"Pays 30% more for: {', '.join(town.craves).lower()}")
    choice = Choice(
        "Market…", lambda: flow.push(ShopScreen(flow)), detail=". ".join([town.street.market, *prices]) + ".", key="s"
    )
    return Door(choice, lambda: [(each, "") for each in prices])


def _leads(coast: Coast) -> Today:
    leads = [place for place in nearest_first(coast) if place.lead]
    return [(capitalized(place.name), distance(coast.at, place.at)) for place in leads]


def _towns(coast: Coast) -> Today:
    others = [place for place in nearest_first(coast) if not place.grade and place.at != coast.at]
    return [(capitalized(place.name), distance(coast.at, place.at)) for place in others]


def _stored(coast: Coast) -> Today:
    return [(store.sort.capitalize(), plural(len(store.things), "thing")) for store in coast.stores]


def doors(flow: ScreenFlow) -> list[Door]:
    assert flow.game and flow.game.view.coast and flow.game.view.coast.town
    game, coast, town = flow.game, flow.game.view.coast, flow.game.view.coast.town

    def door(label: str, key: str, detail: str, run: Callable[[], object], today: Callable[[], Today]) -> Door:
        return Door(Choice(label, run, detail=detail, key=key), today)

    harbour = _building(flow, "Shipwright", "w", "Ships, repairs, refits, crew and passage.", _HARBOUR)
    if not town.port:
        harbour = Door(evolve(harbour.choice, refusal="It is not on the water."), list)
    return [
        door(
            "Go to…",
            "g",
            "Everywhere you know of, with the days and the risk.",
            partial(coast_menus.go_to, flow),
            partial(_leads, coast),
        ),
        door(
            "The map",
            "M",
            "Look about, and pick any hex to go to.",
            lambda: flow.push(WorldScreen(flow)),
            partial(_towns, coast),
        ),
        _market(flow, town),
        _building(flow, "Inn", "n", f"{town.street.inn}. A bed, rumours, hirelings, recruits and drink.", _INN),
        door(
            "Hall…",
            "h",
            f"{town.street.hall}. {_whom_to_call_on(game)}Jobs, and a floor to Boast on.",
            partial(staying, flow, "Hall", partial(_hall, flow)),
            lambda: [*_on_offer(game, ("call", "job")), ("Make a Boast", "")],
        ),
        _building(
            flow,
            "Creditor" if town.factor else "Harbour master",
            "p",
            "Pay, ask for time, or be done with it all.",
            _CREDITOR,
        ),
        _building(flow, "Stable", "a", "Horses to ride, and mules and wagons to carry loot.", _STABLE),
        harbour,
        _building(
            flow,
            f"Shrine of {town.god}",
            "r",
            "Pacts, offerings, and a rite for curses and ruined gear.",
            _SHRINE,
            f"A hero who has kept a Boast dedicated to {town.god} can make a pact here, and then offerings.",
        ),
        door(
            "Household…",
            "e",
            "Your own hall, smiths, how well you live, whom you retain, and things to make or mend.",
            partial(_household, flow),
            lambda: (
                [(each, "") for each in (*coast.holdings, *coast.household)]
                + _on_offer(game, (*_SMITHS, *_OWN_HALL, *_HOUSEHOLD))
            ),
        ),
        door(
            "Stash and stores…",
            "S",
            "What is stashed here is safe.",
            partial(coast_menus.stores_screen, flow),
            partial(_stored, coast),
        ),
        door(
            "Journal",
            "J",
            "What is owed, promised and rumoured.",
            lambda: flow.push(JournalScreen(flow)),
            lambda: [
                (plural(len(coast.jobs), "job"), ""),
                (plural(len(game.view.boasts), "Boast"), ""),
                (f"{plural(len(coast.places), 'place')} known", ""),
            ],
        ),
    ]
