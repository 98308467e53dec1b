from greenhack_tui.events.combat import Moved
from greenhack_tui.events.harm import ClungOn, Downed
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.store.log import Head
from greenhack_tui.store.save_file import SaveFile
from tests.playing import as_shown
from tests.scenario import Scene, foe, hero

PAST_A_SPEAR = """
    #######
    #A....#
    ###d###
    #######
"""


def walk_into_the_spear():
    scene = Scene(PAST_A_SPEAR, A=hero("Ada", hp=3, hands=["mace", "torch"]), d=foe("deserter")).fight()
    scene.do("move ada", {"to": [4, 1]}, dodge=5)
    return scene


def test_a_free_attack_stops_the_move_at_a_question():
    scene = walk_into_the_spear()
    assert scene["ada"].at == (2, 1)
    assert scene.game.view.situation is Situation.QUESTION
    assert {offer.id for offer in scene.game.legal()} == {"answer damage", "answer maneuver"}


def test_the_move_goes_on_past_deaths_door_after_a_reload_at_the_question(tmp_path):
    scene = walk_into_the_spear()
    asked = scene.game.view.question, list(map(as_shown, scene.game.legal()))
    path = tmp_path / "question.greenhack"
    Game.open(path, "any").close()
    save = SaveFile(path)
    save.snapshot(Head(scene.state, save.head().seq))
    save.close()

    with Game(SaveFile(path), dice=scene.script) as game:
        assert (game.view.question, list(map(as_shown, game.legal()))) == asked
        scene.script.load(damage=5, deaths_door=12)
        events = [record.event for record in game.do("answer damage")]
        assert [each for each in events if isinstance(each, ClungOn | Moved)] == [
            ClungOn("ada"),
            Moved("ada", (3, 1), 1),
            Moved("ada", (4, 1), 1),
        ]
        assert (game.view.party[0].hp, game.view.round.actor) == (1, "ada")


def test_the_move_ends_where_its_maker_goes_down():
    scene = walk_into_the_spear()
    scene.do("answer damage", damage=5, deaths_door=11)
    assert scene.happened(Downed) == [Downed("ada", strength_lost=2)]
    assert scene["ada"].at == (2, 1)


def test_the_move_ends_where_its_maker_is_tripped():
    scene = walk_into_the_spear()
    scene.do("answer maneuver")
    assert (scene["ada"].at, scene["ada"].hp) == ((2, 1), 3)
    assert scene.offer("step west").refusal == "Ada must stand up first."
