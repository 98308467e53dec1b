"""A save that is closed in the middle of a fight."""

from greenhack_tui.events.telegraphs import TelegraphEnded
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Condition
from greenhack_tui.store.log import Head, MemoryLog, fold
from greenhack_tui.store.save_file import SaveFile
from tests.combat.test_telegraphs import staged
from tests.playing import state_of
from tests.scenario import foe, hero

CELLAR = """
    ##############
    #........#...#
    #........#...#
    #..g...BA'..h#
    #........#...#
    #........#...#
    ##############
    """
DOOR, SLICK = (9, 3), (5, 1)


def saved(scene, path):
    """Writes a save whose latest snapshot is the scene."""
    with Game.open(path, "1") as game:
        seq = game.seq
    log = SaveFile(path)
    log.snapshot(head := Head(scene.state, seq))
    log.close()
    return head


def shown(game):
    view = game.view
    return view.foes[0].telegraph, view.chart.fire, view.chart.spiked, [offer.id for offer in game.legal()]


def played_until_it_lands(game):
    told = []
    while game.view.foes[0].telegraph:
        told += [each.event for each in game.do(game.legal("end")[0].id)]
    return told


def test_a_telegraph_a_fire_and_a_spiked_door_are_kept_and_play_on_alike(tmp_path):
    cast = {
        "A": hero("Ada", hp=30, hands=["hammer-and-stakes", "torch"]),
        "B": hero("Bo", hp=30, hands=["lantern-oil", "torch"]),
        "h": foe("giant-rat", conditions=(Condition("stunned"),)),
    }
    scene = staged(CELLAR, "blast", faces="unbegun", cast=cast)
    start = saved(scene.fight(initiative=1), path := tmp_path / "a.greenhack")
    scene.script.load(lob=19)
    with Game(SaveFile(path), dice=scene.script) as game:
        game.do("spike ada 9 3")
        game.do("end ada")
        game.do("oil bo bo-lantern-oil lit", {"to": list(SLICK)})
        state, before = state_of(game), shown(game)
    telegraph, fire, spiked, _ = before
    assert telegraph.squares and SLICK in fire and spiked == {DOOR}

    unbroken = Game(MemoryLog(state))
    with Game.open(path) as game:
        assert (state_of(game), shown(game)) == (state, before)
        assert fold(game._log.records(start.seq), start).state == state
        told = played_until_it_lands(game)
        assert told == played_until_it_lands(unbroken)
        assert [event.why for event in told if isinstance(event, TelegraphEnded)] == ["landed"]
        assert state_of(game) == state_of(unbroken)
