"""Offers as numbered choices, and the questions that fill in their params."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from greenhack_tui.actions import registry
from greenhack_tui.actions.kind import Group
from greenhack_tui.actions.magic.moments import TIMELY
from greenhack_tui.actions.offer import Argument, Offer, Takes
from greenhack_tui.front import asking, tactics
from greenhack_tui.front.bearings import destination, way
from greenhack_tui.front.boast_terms import TERMS, told
from greenhack_tui.front.choice import OF_LITTLE_USE, Choice
from greenhack_tui.front.front import Front, attempt, confirm
from greenhack_tui.front.journeys import without_repeats
from greenhack_tui.front.marking import mark_things
from greenhack_tui.front.sitting import Sitting
from greenhack_tui.game import MOST_ADVISED
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import capitalized, listed
from greenhack_tui.plain.sights import patches
from greenhack_tui.views.things import thing_name

LONGEST_WAY = 60
"""Characters, in typed directions."""
_BY_HERO = 12
"""How many offers of a kind it takes to ask whose first."""
_ALL_AT_ONCE = (Situation.MEETING, Situation.QUESTION, Situation.SIGHTING, Situation.NAVAL)
_IN_FRONT = {
    Situation.OUTFITTING: ("buy", "boast"),
    Situation.CAMP: ("buy", "boast"),
    Situation.TOWN: ("journey", "buy"),
    Situation.WILDS: ("journey",),
    Situation.MEETING: ("place", "cast"),
    Situation.FIGHT: ("cast", "end"),
}
"""Kinds that a player comes looking for, and that the advice may not mention."""
_IN_A_HALL = ("job", "call", "boast", "room", "build")
Given = Mapping[str, Argument]


def _is_of_use(offer: Offer, given: Given) -> bool:
    """Whether an offer can be aimed so, and would do something there."""
    aimed = offer.fitted(**given) if offer.fitted else offer
    return aimed is not None and not (offer.fitted and aimed.minor)


class Offers:
    def __init__(self, front: Front, sitting: Sitting, only: Callable[[Offer], bool] | None = None) -> None:
        """With `only`, the lists of kinds leave out every other offer."""
        self._front, self._sitting, self._game, self._only = front, sitting, sitting.game, only

    def _offers(self, kind: str) -> list[Offer]:
        return list(filter(self._only, self._game.offers(kind)))

    def legal(self, kind: str) -> list[Offer]:
        return [offer for offer in self._offers(kind) if not offer.refusal]

    def choice(self, offer: Offer) -> Choice:
        chance = None if offer.params and offer.odds else offer.chance
        return Choice(offer.label, partial(self._fill, offer, {}), str(offer.cost), chance, offer.detail, offer.refusal)

    def first(self) -> list[Choice]:
        """Returns the first list: the advice, or every option in a meeting, a question or at sea."""
        game, situation = self._game, self._game.view.situation
        if situation in _ALL_AT_ONCE:
            every = [*game.suggestions(), *game.legal()]
            spell = next((each for each in every if each.variant == TIMELY), None)
            offers = [each for each in every if each is spell or each.kind not in ("trade", "cast", "place")]
        else:
            advice = islice(without_repeats(game.suggestions()), MOST_ADVISED)
            offers = [*advice, *game.legal("quick", "roll", "shop", "play-on")]
        shown = {offer.id: offer for offer in offers}
        rest = [
            kind for kind in game.kinds if any(offer.id not in shown for offer in without_repeats(game.offers(kind)))
        ]
        choices = [self.choice(offer) for offer in shown.values()]
        choices += [self._kind(kind) for kind in _IN_FRONT.get(situation, ()) if kind in rest and game.legal(kind)]
        if rest:
            detail = "Everything that can be done here."
            choices.append(Choice("Something else…", partial(self.of_kinds, rest), detail=detail))
        return choices

    def hall(self) -> None:
        """Lists what can be done in a town's hall and in the party's own, under what the party owns."""
        coast = self._game.view.coast
        assert coast
        choices = [self._kind(kind) for kind in _IN_A_HALL if coast.town and self._game.offers(kind)]
        said = [*(f"{each}." for each in coast.holdings), *([] if coast.town else ["Halls are in towns."])]
        self._front.menu("Hall", choices, " ".join(said))

    def _kind(self, kind: str) -> Choice:
        offers, title = list(without_repeats(self._offers(kind))), registry.title(kind)
        return Choice(f"{title}…", partial(self._of_a_kind, title, offers)) if offers[1:] else self.choice(offers[0])

    def of_kinds(self, kinds: list[str]) -> None:
        legal_first = sorted(kinds, key=lambda kind: not self.legal(kind))
        self._front.menu("What now?", [self._kind(kind) for kind in legal_first])

    def _of_a_kind(self, title: str, offers: Sequence[Offer]) -> None:
        names, whose = {each.id: each.name for each in self._game.view.party}, {offer.who for offer in offers}
        minor = [offer for offer in offers if offer.minor]
        if 0 < len(minor) < len(offers):
            choices = [self.choice(offer) for offer in offers if not offer.minor]
            choices.append(Choice("Others…", partial(self._of_a_kind, title, minor), detail=OF_LITTLE_USE))
        elif len(offers) > _BY_HERO and len(whose) > 1 and whose <= names.keys():
            choices = [
                Choice(name, partial(self._of_a_kind, f"{title}: {name}", [each for each in offers if each.who == who]))
                for who, name in names.items()
                if who in whose
            ]
        else:
            choices = [self.choice(offer) for offer in sorted(offers, key=lambda offer: bool(offer.refusal))]
        self._front.menu(title, choices)

    def _take(self, offer: Offer, given: Given) -> None:
        """Takes an offer whose params are all given. If they change its terms, those are shown first."""
        shown = (offer.fitted(**given) if offer.fitted else None) or offer
        take = partial(self._sitting.take, offer, given)
        if self._sitting.must_confirm(shown):
            confirm(self._front, shown.warning, shown.label, take)
        elif offer.verdict or shown is not offer:
            about = offer.verdict(**given) if offer.verdict else shown.detail
            self._front.menu(about, [Choice(shown.label, take, str(shown.cost), shown.chance)])
        else:
            take()

    def _fill(self, offer: Offer, given: Given) -> None:
        """Asks for the next param that has not been given, or takes the offer if there is none."""
        if not self._sitting.still_offers(offer):
            return
        name = next((name for name in offer.params if name not in given), None)
        if name is None:
            self._take(offer, given)
            return
        param = offer.params[name]

        def settle(value: Argument) -> None:
            self._fill(offer, {**given, name: value})

        if param.takes is Takes.THINGS:
            mark_things(self._front, self._game.view, settle)
        elif name == asking.ABOUT:
            asking.pick_topic(self._front, offer, settle)
        elif len(param.options) == 1:
            settle(param.default)
        elif param.options:
            self._front.menu(" ".join([f"{TERMS[name][0]}.", TERMS[name][1]]), list(self._options(offer, name, settle)))
        elif param.takes is Takes.TEXT:
            self._ask(offer.label, param.longest, partial(param.checked, name), settle)
        elif param.takes is Takes.SLOT:
            slots = self._game.view.sheet(offer.who or "").slots
            self._front.menu(
                "To which slot?",
                [
                    Choice(f"Slot {each.number}, now {thing_name(each.thing)}", partial(settle, each.number))
                    for each in slots
                    if each.place == "pack"
                ],
            )
        else:
            self._where(offer, name, settle)

    def _options(self, offer: Offer, name: str, settle: Callable[[Argument], None]) -> Iterator[Choice]:
        param = offer.params[name]
        hero = self._game.view.renown(offer.who) if offer.who and offer.kind == "boast" else None
        for value in sorted(param.options, key=lambda value: value != param.default):
            label, detail = told(self._game.content, name, value, hero)
            yield Choice(capitalized(label), partial(settle, value), detail=detail)

    def _ask(
        self, title: str, longest: int, read: Callable[[str], Argument], settle: Callable[[Argument], None]
    ) -> None:
        got: list[Argument] = []
        self._front.ask(
            title,
            longest,
            lambda text: attempt(self._front, lambda: got.append(read(text))),
            lambda: settle(got[0]) if got else None,
        )

    def _where(self, offer: Offer, param: str, settle: Callable[[Argument], None]) -> None:
        view = self._game.view
        if not view.on_map:
            assert view.coast and view.coast.at
            read = partial(destination, view.coast.at, hexes=True)
            self._ask("How many hexes, and which way? For example, 2 north 1 southeast", LONGEST_WAY, read, settle)
            return
        here = view.mover.at
        other = partial(
            self._ask,
            "How many squares, and which way? For example, 3 north 2 east",
            LONGEST_WAY,
            partial(destination, here, hexes=False),
            settle,
        )
        choices = [
            Choice(
                f"{capitalized(name)}, {way(here, at)}{self._reach(offer, {param: at})}",
                partial(settle, at),
                chance=offer.odds(**{param: at}) if offer.odds else None,
            )
            for name, at in self._spots(offer, param)
        ]
        self._front.menu("Where?", [*choices, Choice("Some other square…", other)])

    def _spots(self, offer: Offer, param: str) -> list[tuple[str, Square]]:
        """Returns the squares worth naming for a param. For what is aimed in a fight, only those of some use."""
        view, default = self._game.view, offer.params[param].default
        assert isinstance(default, tuple)
        here = view.mover.at
        spots = [] if offer.kind in registry.in_group(Group.MAP) else [("as advised", default)]
        if here in tactics.marks(view) and (clear := tactics.way_off(view, here)):
            spots.append(("off the marked squares", clear))
        targets = [(foe.name, foe.at) for foe in view.foes]
        if offer.area and view.round:
            targets += [("oil", patch[0]) for patch in patches(here, view.chart.oil)]
            return spots + [(name, at) for name, at in targets if _is_of_use(offer, {param: at})]
        spots += targets
        spots += [(sight.name, sight.at) for sight in view.surroundings.sights]
        return spots + [(each.thing.name, each.at) for each in view.left_behind if each.depth == view.depth]

    def _reach(self, offer: Offer, given: Given) -> str:
        if not offer.area:
            return ""
        area, view = offer.area(**given), self._game.view
        names = [foe.name for foe in view.foes if foe.at in area]
        names += [hero.name for hero in view.party if hero.standing is not Standing.AWAY and hero.at in area]
        return f", reaching {listed(names) or 'no one'}"
