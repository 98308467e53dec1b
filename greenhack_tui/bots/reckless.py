"""Hurries, rests only when it must, fights everything, and spends on soldiers and fireworks."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.camper import Camper
from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.coast.temper import Temper
from greenhack_tui.bots.estimates import health
from greenhack_tui.bots.explorer import Explorer
from greenhack_tui.bots.picking import matching, one_at_random, with_options
from greenhack_tui.game import Game
from greenhack_tui.model.content.boasts import Quarry
from greenhack_tui.model.terms import Attribute, Pace
from greenhack_tui.views.clocks import Lighting
from greenhack_tui.views.view import View


class RecklessCamper(Camper):
    SHELVES = ("Tricks", "Baggage", "Weapons")
    HIRES = ("archer", "man-at-arms", "armorer", "mounted-man-at-arms", "knight")
    DEEDS = (
        "fell-chief",
        "duel",
        "slay-terror",
        "cull",
        "storm",
        "purge",
        "stalk",
        "cheat-death",
        "unscathed",
        "wrestle",
        "pilgrimage",
    )
    TAKES_TERMS = True
    DRINKS = True

    def boast(self, game: Game, about: str = "") -> Iterator[Offer]:
        """Yields a Boast with a random handicap, if the referee would accept it."""
        for offer in super().boast(game, about):
            dared = with_options(offer, self.random, "handicap")
            terms = {name: param.default for name, param in dared.params.items()}
            yield dared if dared.accepts and dared.accepts(**terms) else offer

    def suits(self, game: Game, boast: Offer) -> bool:
        """It boasts of whatever a hero wants, however unlikely."""
        return super().suits(game, boast) or game.content.boasts[boast.content].quarry is Quarry.WANT

    def pick_boast(self, suited: list[Offer]) -> list[Offer]:
        return one_at_random(suited, self.random)

    def spend(self, game: Game) -> Iterator[Offer]:
        view, items = game.view, game.content.items
        if view.wealth > 400 and self.memory.may(view, "gun"):
            guns = [each for each in game.legal("buy") if (weapon := items[each.content].weapon) and weapon.loading]
            yield from one_at_random(guns, self.random)
        yield from super().spend(game)


class RecklessExplorer(Explorer):
    def worn_out(self, view: View) -> bool:
        return view.clocks.light is Lighting.DARK

    def upkeep(self, game: Game) -> Iterator[Offer]:
        view = game.view
        yield from game.legal("light")
        yield from game.legal("loot")
        yield from game.legal("use")
        artifacts = {thing.id for thing in view.floor if thing.kind in game.content.artifacts}
        yield from (
            offer for offer in game.legal("take") if offer.item in artifacts and self.memory.may(view, offer.item)
        )
        loaders = {
            slot.thing.id
            for hero in view.heroes
            for slot in view.sheet(hero.id).slots
            if slot.thing.state == "unloaded"
        }
        yield from (
            offer for offer in game.legal("draw") if offer.item in loaders and self.memory.may(view, offer.item)
        )
        if health(view) < 0.35 and view.clocks.food and view.clocks.water:
            yield from game.legal("bivouac", "rest")
        # It runs until it is lost, and only then stops to map.
        if view.clocks.pace is Pace.HASTY:
            if not game.legal("explore"):
                yield from game.legal("pace")
        elif self.memory.may(view, "hurry"):
            yield from game.legal("pace")

    def approaches(self, game: Game, least: float) -> Iterator[Offer]:
        quickest = sorted(game.legal("approach"), key=lambda offer: offer.cost.turns > 0)
        yield from (offer for offer in quickest[:1] if self.memory.may(game.view, offer.target or "", 6))


class RecklessBot(CarefulBot):
    CAMPER = RecklessCamper
    EXPLORER = RecklessExplorer
    TEMPER = Temper(
        hires=("man-at-arms", "archer"),
        daring=2,
        piratical=True,
        gallops=True,
        drinks=True,
        lives="adequate",
        retains="bowmen",
    )

    def meet(self, game: Game) -> Iterator[Offer]:
        yield from game.legal("ambush", "fight")

    def fight(self, game: Game) -> Iterator[Offer]:
        view, items = game.view, game.content.items
        assert view.round
        yield from game.legal("use")
        yield from self.magic(game)
        if view.round.number == 1 and len(view.round.unused) == len(Attribute):
            kinds = {slot.thing.id: slot.thing.kind for slot in view.sheet(view.round.actor or "").slots}
            for offer in game.legal("search-pack"):
                kind = items[kinds[offer.item or ""]]
                if kind.use or kind.brew or (kind.spell and len(view.foes) > 2):
                    yield offer
            if not game.legal("attack"):
                yield from matching(game, "throw", content="javelin")
            if len(view.foes) == 1:
                yield from matching(game, "maneuver", "force", content="trip")
        first = next(game.suggestions())
        if not first.warning:
            yield from game.legal("auto")
        yield first
