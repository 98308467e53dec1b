"""Every kind of action can be taken with the arrows, Enter and Esc alone."""

import pytest

from greenhack_tui.actions.combat.auto_play import SOURCES
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.campaign import Stranger
from greenhack_tui.model.terms import Mood, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.screens.aiming import AimScreen
from greenhack_tui.tui.screens.inventory import PacksScreen
from greenhack_tui.tui.screens.popups import Menu, TextBox
from greenhack_tui.tui.screens.reader import Reader
from greenhack_tui.tui.screens.stores import StoresScreen
from tests.campaign.coast import Trip, dungeon, town, vessel
from tests.playing import played_until
from tests.tui.gallery import SCREENS
from tests.tui.player import Player
from tests.tui.test_snapshots import hall

SHORE = ["n...~~"] * 3


def trip(at, **more):
    return Trip(SHORE, at, places=[town((3, 1)), dungeon((1, 1))], **more)


def sighting():
    stranger = Stranger("merchants", vessel("knarr"), Mood.WARM)
    return trip((4, 1), ship=vessel("boat", (4, 1)), stranger=stranger).change(phase=Situation.SIGHTING).game


def with_a_mule(at):
    scene = trip(at, mounts=("mule",), ship=vessel("boat", (3, 1)))
    scene.do(scene.game.legal("store")[0].id)
    return scene.game


def ended():
    game = SCREENS["ending"][0]()
    game.do(next(game.suggestions()).id)
    return game


GAMES = {
    Situation.CREATION: SCREENS["creation"][0],
    Situation.OUTFITTING: SCREENS["shop"][0],
    Situation.CAMP: SCREENS["camp"][0],
    Situation.TOWN: lambda: with_a_mule((3, 1)),
    Situation.WILDS: lambda: with_a_mule((2, 1)),
    Situation.SIGHTING: sighting,
    Situation.NAVAL: SCREENS["battle"][0],
    Situation.EXPLORING: lambda: hall(foes=False).set("ragna", at=(7, 3)).game,
    Situation.MEETING: SCREENS["meeting"][0],
    Situation.FIGHT: lambda: hall().set("h", at=(14, 5)).fight().game,
    Situation.QUESTION: lambda: played_until(lambda view: view.question),
    Situation.OVER: ended,
}


def with_stand_ins(game, kinds, patch):
    """One game cannot offer everything at once, so each of these kinds is given an offer that does nothing."""
    hero, situation = game.view.party[0], game.view.situation
    item = next((slot.thing.id for slot in game.view.sheet(hero.id).slots), None)
    for kind in kinds:
        if not game.legal(kind):
            offers = [Offer(f"{kind} {hero.id} x", kind, print, who=hero.id, item=item)]
            if kind == "boast":
                offers = [evolve(SCREENS["shop"][0]().legal(kind)[0], who=hero.id)]
            game._offers[kind] = offers
            # On a map the advice looks into its offers, and the screen lists them without its help.
            if situation not in (Situation.EXPLORING, Situation.FIGHT):
                patch.setitem(SOURCES[situation], kind, lambda table, offers=offers: iter(offers))
    return game


def reached(player):
    """Walks every list and presses Enter on every row. Actions are noted and not taken."""
    flow, kinds, walked = player.flow, set(), set()
    flow.sitting.do = lambda action, *_: kinds.add(action.split()[0])
    flow.sitting.take = lambda offer, *_: kinds.add(offer.kind)
    flow.open = lambda *game: None

    def enter(key="enter"):
        stack = list(flow.stack)
        flow.press(key)
        if (top := flow.stack[-1]) not in stack:
            walk(top)
        flow.stack = stack

    def walk(screen):
        rows = screen.choices if isinstance(screen, Menu) else range(18)
        name = type(screen), *((screen.title, screen.text and rows[-1].label) if isinstance(screen, Menu) else ())
        name += (screen._offer.kind,) if isinstance(screen, AimScreen) else ()
        if name in walked or isinstance(screen, Reader) or "Settings" in name:
            return
        walked.add(name)
        if isinstance(screen, TextBox):
            # A name cannot be written without letters.
            flow.press("a")
        for _ in range(len(flow.game.view.party) + 1 if isinstance(screen, PacksScreen | StoresScreen) else 1):
            for _ in rows:
                enter()
                if isinstance(screen, PacksScreen) and screen._marked and not screen.dragging:
                    enter()
                    screen._marked.clear()
                flow.press("down")
            if not isinstance(screen, Menu):
                flow.press("right")

    walk(flow.stack[0])
    flow.restyle()
    enter("escape")
    return kinds


@pytest.mark.parametrize("situation", SOURCES)
def test_every_kind_can_be_reached(home, situation, monkeypatch):
    game = GAMES[situation]()
    assert game.view.situation is situation
    left = set(SOURCES[situation]) - reached(Player(home, game))
    # In the wilds a Boast is listed only to say that it needs a hall.
    left -= {"boast"} if situation is Situation.WILDS and not game.legal("boast") else set()
    # Twice, since a screen that shows only the best few has more room once the others are gone.
    for _ in range(2):
        with monkeypatch.context() as patch:
            left -= reached(Player(home, with_stand_ins(GAMES[situation](), left, patch))) if left else set()
    assert not left
