"""Every ending of every shipped adventure is walked to, a square at a time, by a party too strong to lose."""

import tomllib

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs.loading import shipped_adventures
from greenhack_tui.game import Game
from greenhack_tui.model.grid import DIRECTIONS, shifted
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Situation
from tests.content_packs.brought import adventure
from tests.playing import state_of

WRITTEN = {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path, _, _ in shipped_adventures()}
CHAMPION = {"hp": 18, "strength": 5, "agility": 5, "mind": 5, "soul": 5, "wears": "medium-armor", "silver": 50}
PACK = ["torch", "torch", "ration-officer", "waterskin", "tinderbox"]
PARTY = [
    {"name": "Ada", **CHAMPION, "hands": ["cold-lantern", "mace"]},
    *({"name": name, **CHAMPION, "hands": ["great-axe"], "pack": PACK} for name in ("Bo", "Cy", "Di")),
]
CLOSED = (DoorState.SECRET, DoorState.BLOCKED)

# A stop is a level, what to go to there, and the answers to give. With no answers, it is unlocked or picked up.
TO_THE_WHEEL_FLOOR = [(1, "wat", "feed"), (1, "charter", "read", "up", "roll"), (1, "wicket")]
BY_WORD = [*TO_THE_WHEEL_FLOOR, (2, "mother-orde", "roll"), (2, "sprague", "slate"), (2, "case-door")]
BY_LIES = [
    (1, "nokes", "sworn"),
    (2, "sprague", "report"),
    (2, "mother-orde", "lie"),
    (2, "crock", "take"),
    (2, "deed-box", "take"),
    (2, "case-door"),
]
BY_THE_RACE = [(1, "wat", "free"), (1, "wicket"), (2, "lever", "spill")]
ROUTES = {
    "the-stopped-clock": {
        "jubilee": [*BY_WORD, (3, "jacks", "bishop"), (3, "jacks", "goose"), (3, "the-works", "thirteen")],
        "rent-day": [*BY_LIES, (3, "annis", "ask", "cup"), (3, "tobit", "cup"), (3, "the-works", "listen", "twelve")],
        "always-today": [*BY_THE_RACE, (3, "tobit", "fight"), (3, "the-works", "steal")],
        "powder": [],
    },
    "low-water": {
        "evidence": [(1, "jennet", "fight"), (1, "false-light")],
        "landfall": [(1, "captain", "swear"), (1, "jennet", "fight"), (1, "false-light"), (1, "captain", "light")],
        "twelfth-share": [(1, "captain", "swear"), (1, "jennet", "log", "fight")],
        "high-water": [],
    },
    "the-tithe-barn": {
        "hushed-up": [(2, "odger", "fight"), (2, "tenth-ledger")],
        "read-aloud": [(2, "odger", "fight"), (2, "tenth-ledger"), (2, "goody-marl", "promise")],
        "balanced": [(1, "table", "lift"), (2, "odger", "penny")],
        "audit": [],
    },
}


class Walker:
    """Follows a route, and then goes home. The tactician fights, and deals with whatever is not on the route."""

    def __init__(self, game, route):
        self.game, self.stops, self.bot = game, [list(stop) for stop in route], BOTS["tactician"]("1")

    def first(self, *kinds, **fields):
        offers = self.game.legal(*kinds)
        return next((each for each in offers if all(getattr(each, k) == v for k, v in fields.items())), None)

    def choose(self):
        situation = self.game.view.situation
        if situation is Situation.EXPLORING:
            return self.first("light", "loot") or self.rest() or self.go_on()
        if situation is Situation.CAMP:
            return self.first("sleep") or self.bot.choose(self.game)
        return self.answer() or self.bot.choose(self.game)

    def answer(self):
        if not self.stops or len(self.stops[0]) < 3:
            return None
        stop = self.stops[0]
        if offer := self.first("answer", variant=stop[2]):
            del stop[2]
            if len(stop) == 2:
                del self.stops[0]
        return offer

    def rest(self):
        clocks = self.game.view.clocks
        return self.first("rest") if clocks.weary or not clocks.turns_to_rest else None

    def go_on(self):
        if not self.stops:
            return self.first("home")
        level, (depth, kind, *answers) = state_of(self.game).level, self.stops[0]
        if level.depth < depth:
            return self.first("down") or self.step_to(level.plan.landmarks[Tile.STAIRS_DOWN])
        squares = [
            *(each.at for each in level.features if each.kind == kind),
            *(each.at for each in level.floor if each.item.kind == kind),
            *(each.at for each in level.monsters.values() if each.person == kind),
        ]
        if not squares:
            if answers:
                return None
            del self.stops[0]
            return self.go_on()
        at_hand = self.first("scene", content=kind) or self.first("approach", content=kind, chance=None)
        return at_hand or self.step_to(squares[0])

    def step_to(self, goal):
        level, here = state_of(self.game).level, self.game.view.heroes[0].at
        barred = {door.at for door in level.layout.doors if door.state in CLOSED} | {trap.at for trap in level.traps}
        barred |= {each.at for each in level.features} - {goal}
        flood = level.layout.flood(goal, lambda at: None if at in barred else 1)
        ahead = next(at for at, _ in flood if at in level.plan.neighbours[here])
        steps = {shifted(here, DIRECTIONS[offer.variant]): offer for offer in self.game.legal("step")}
        return self.first("force", id=f"force {ahead[0]},{ahead[1]}") or steps.get(ahead)


def walked(tmp_path, name, route, seed):
    tables = {**WRITTEN[name], "adventure": {**WRITTEN[name]["adventure"], "party": PARTY}}
    game = Game.open(None, seed, setup=Setup(adventure(tmp_path, tables)))
    walker = Walker(game, route)
    for _ in range(800):
        if game.view.ending or not (offer := walker.choose()):
            break
        game.do(offer.id)
    return state_of(game).ending, walker.stops


def test_every_ending_has_a_route():
    written = {name: set(tables["endings"]) for name, tables in WRITTEN.items() if "endings" in tables}
    assert written == {name: set(routes) for name, routes in ROUTES.items()}


@pytest.mark.parametrize(("name", "ending"), [(name, ending) for name in ROUTES for ending in ROUTES[name]])
def test_a_route_leads_to_its_ending(tmp_path, name, ending):
    # A route may hang on a roll, such as a lie, so a few seeds are tried.
    for seed in "1234":
        reached, stops_left = walked(tmp_path, name, ROUTES[name][ending], seed)
        if reached and not stops_left:
            break
    assert (reached and reached.id, stops_left) == (ending, [])
