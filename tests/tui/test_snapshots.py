"""Each screen at 80x24. `pytest --snapshot-update` draws them again."""

import pytest

from greenhack_tui.front.lobby import Lobby
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Battle, Range, Stranger
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.items import Coins, Item
from greenhack_tui.model.places import Lying, Trap
from greenhack_tui.model.terms import Mode, Mood, Side, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.app import GreenhackApp
from tests.campaign.coast import Trip, vessel
from tests.scenario import Scene, duel, foe, hero

HALL = """
    ########+########
    ###.............#
    ###..I...I..g...#
    ###.........h...#
    #.'.BA.....~~~..=
    ###.CI...I~~~~..#
    ###>.........~..#
    #################
"""


def hall(foes=True):
    cast = {"g": foe("grave-robber", 4, number=1), "h": foe("grave-robber", 3, number=2)} if foes else {}
    floor = (Lying(Item("torc", "torc", value=120), (7, 3)), Lying(Item("pile", "coins", coins=Coins(2, 30)), (9, 4)))
    return Scene(
        HALL if foes else HALL.replace("g", ".").replace("h", "."),
        rooms=[((3, 1), (13, 6))],
        level={"floor": floor, "traps": (Trap((7, 6), "pit", found=True),)},
        A=hero(
            "Ragna",
            STR=2,
            hp=6,
            max_hp=9,
            hands=["battle-axe"],
            stowed=["torch", "rope-hemp", "club"],
            armor="light-armor",
        ),
        B=hero("Odo", SOUL=1, hands=["torch", "mace"], stowed=["ration-enlisted", "waterskin", "tapestry"], silver=90),
        C=hero("Wren", MIND=2, hp=2, max_hp=5, hands=["sling"], stowed=["stones", "torch"]),
        **cast,
    )


def camp(silver):
    scene = hall(foes=False)
    state = scene.state.with_pack("odo", evolve(scene["odo"].pack, coins=Coins(gold=silver // 12)))
    scene.start(evolve(state, phase=Situation.CAMP))
    return scene.game


def pactmage(scene):
    return scene.set("ragna", pact=Pact("fire", 2), feats=("reaper",), level=2)


def creation(*actions):
    game = Game.open(None, "snapshot")
    for action in actions:
        game.do(action)
    return game


def campaign():
    return Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN)


def battle():
    ours, theirs = vessel("karvi", fire=1), vessel("snekkja", hp=9, max_hp=21)
    trip = Trip(
        ["~~."], ship=ours, stranger=Stranger("raiders", theirs), battle=Battle(Range.BOWSHOT, 2, (Side.PARTY,))
    )
    return trip.change(phase=Situation.NAVAL).game


SCREENS = {
    "town": (campaign, "", Situation.TOWN),
    "coast": (campaign, "M tab", Situation.TOWN),
    "journal": (campaign, "J", Situation.TOWN),
    "battle": (battle, "", Situation.NAVAL),
    "title": (lambda: None, "", None),
    "creation": (lambda: creation("roll", "roll", "roll", "roll"), "", Situation.CREATION),
    "shop": (lambda: creation("quick"), "s right", Situation.OUTFITTING),
    "packs": (lambda: hall(foes=False).game, "i down down", Situation.EXPLORING),
    "exploring": (lambda: hall(foes=False).game, "right", Situation.EXPLORING),
    "meeting": (lambda: hall().meet(Mood.UNFRIENDLY).game, "down", Situation.MEETING),
    "fight": (lambda: hall().fight().game, "right right", Situation.FIGHT),
    "search-pack": (lambda: hall().fight().game, "s", Situation.FIGHT),
    "look": (lambda: hall().fight().game, "x", Situation.FIGHT),
    "maneuvers": (lambda: duel().game, "M", Situation.FIGHT),
    "boast": (lambda: creation("quick"), "V enter enter", Situation.OUTFITTING),
    "sheet": (lambda: pactmage(hall(foes=False)).game, "at", Situation.EXPLORING),
    "aim": (lambda: pactmage(hall()).fight().game, "exclamation_mark enter", Situation.FIGHT),
    "orders": (lambda: hall(foes=False).game, "O", Situation.EXPLORING),
    "help": (lambda: hall(foes=False).game, "question_mark", Situation.EXPLORING),
    "camp": (lambda: camp(480), "", Situation.CAMP),
    "ending": (lambda: camp(1320), "enter", Situation.OVER),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, snap_compare, home):
    make, keys, situation = SCREENS[name]
    game = make()
    matches = snap_compare(GreenhackApp(Lobby(home), game), press=keys.split(), terminal_size=(80, 24))
    assert (game and game.view.situation) == situation
    assert matches
