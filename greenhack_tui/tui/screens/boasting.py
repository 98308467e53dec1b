"""Composing a Boast: who, what, and on which terms."""

from collections.abc import Iterator, Mapping
from functools import partial

from greenhack_tui.actions.boasts.boasts_and_pacts import AFTER_A_REST
from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.boast_terms import TERMS, told
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.portrait import portrait
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.popups import Finder, Menu

_ABOUT = "A Boast gives HP, an attribute or a feat at once. Keep it, and the bonus stays and the {}."
_IN_POINTS = "Kept, the wager goes on the score. Failed, it comes off. Never tried, it comes off twice."
_WAGER = (
    "Kept, the wager comes off the debt. Failed, it goes on. Never tried, it goes on twice. "
    "Until then, that is the + in what you owe."
)


def boast_menu(flow: ScreenFlow) -> None:
    assert flow.game
    offers, choices = flow.game.offers("boast"), []
    own_row: Choice | None = None
    for hero in flow.game.view.heroes:
        own = [offer for offer in offers if offer.who == hero.id]
        refusal = own[0].refusal if own else f"Nothing is left here that would be heroic for {hero.name}."
        level = f"{hero.max_hp} HP, Level {flow.game.view.renown(hero.id).level}"
        who = portrait(flow.game, hero)
        deeds, detail = partial(_deeds, flow, hero.name, own), f"{who.role}: {who.traits}."
        choices.append(Choice(hero.name, deeds, level, detail=detail, refusal=refusal))
        if flow.table and hero.id == flow.table.own_hero:
            own_row = choices[-1]
    view = flow.game.view
    if view.on_map and not view.ground and any(offer.after_rest for offer in offers):
        detail = f"A Boast can be made {AFTER_A_REST}."
        choices += [
            Choice("Rest first", partial(_after, flow, rest), str(rest.cost), detail=detail)
            for rest in flow.game.legal("rest")
        ]
    if offers:
        about = _ABOUT.format("debt shrinks" if view.has_debt else "score grows")
        choices.sort(key=lambda each: bool(each.refusal))
        flow.menu("Who boasts?", choices, about, choices.index(own_row) if own_row else 0)
    else:
        flow.notice = "This is no time for a Boast."


def _after(flow: ScreenFlow, rest: Offer) -> None:
    if flow.choose(rest) and flow.game and flow.game.legal("boast"):
        boast_menu(flow)


def _deeds(flow: ScreenFlow, name: str, offers: list[Offer]) -> None:
    """Opens the list of a hero's deeds, with those that are heroic as they stand first."""

    def choice(offer: Offer) -> Choice:
        terms = {key: str(param.default) for key, param in offer.params.items()}
        needs = f"To be heroic it needs more, such as: {offer.cost}. " if offer.cost else ""
        detail = f"{offer.label}. {needs}{offer.detail}"
        return Choice(offer.label, partial(_terms, flow, offer, terms), "+terms" if offer.cost else "", detail=detail)

    ordered = sorted(offers, key=lambda offer: bool(offer.cost))
    flow.push(Finder(flow, f"{name} will", [(offer.label, choice(offer)) for offer in ordered]))


def _terms(flow: ScreenFlow, offer: Offer, terms: Mapping[str, str]) -> None:
    assert flow.game and offer.verdict
    content, verdict = flow.game.content, offer.verdict
    hero = flow.game.view.renown(offer.who) if offer.who else None

    def options(term: str) -> Iterator[Choice]:
        for value in offer.params[term].options:
            (name, text), changed = told(content, term, value, hero), {**terms, term: value}
            detail = verdict(**changed) if term in ("handicap", "deadline") else text
            yield Choice(name[0].upper() + name[1:], partial(settle, changed), detail=detail)

    def settle(changed: Mapping[str, str]) -> None:
        flow.pop()
        _terms(flow, offer, changed)

    def change(term: str) -> None:
        flow.push(menu)
        flow.push(Menu(flow, TERMS[term][0], list(options(term))))

    def make() -> None:
        if not flow.choose(offer, terms):
            flow.push(menu)

    choices = []
    for term, (label, about) in TERMS.items():
        name, text = told(content, term, terms[term], hero)
        refusal = None if len(offer.params[term].options) > 1 else "There is no other choice for this deed."
        choices.append(Choice(f"{label}…", partial(change, term), name, detail=text or about, refusal=refusal))
    choices.append(Choice("Make the Boast", make, detail=_WAGER if content.has_debt else _IN_POINTS, key="y"))
    menu = Menu(flow, "The terms", choices, f"{offer.label}. {verdict(**terms)}")
    flow.push(menu)
