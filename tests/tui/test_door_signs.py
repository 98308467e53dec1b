"""The sign at a lair's door, on the screen and in line mode."""

from tests.plain.typist import play, typing
from tests.scenario import Scene, foe, hero
from tests.tui.player import Player
from tests.underground import CONTENT

WITHIN = CONTENT.monsters["rattlebones"]
TOLD = (f"In there: {WITHIN.name}.", "Good against them: salt.")


def near_a_lair():
    cast = {"A": hero("Ada", stowed=["mace", "chalk", "salt"]), "g": foe("rattlebones")}
    rooms = [((1, 1), (3, 1)), ((5, 1), (3, 1))]
    return Scene("#########\n#A..+..g#\n#########", rooms=rooms, lair=1, mapped=False, **cast)


def test_the_screen_tells_who_is_within_and_a_key_puts_their_bane_on_top(home):
    scene = near_a_lair()
    player = Player(home, scene.game, (140, 40))
    assert not any(sentence in player.text for sentence in TOLD)
    player.press("space")
    assert all(sentence in player.text for sentence in (*TOLD, WITHIN.sign[:30]))
    row = [offer.id for offer in scene.game.suggestions()].index("prepare band")
    player.press(["space", "f2", "f3", "f4"][row])
    assert scene.stowed()[0] == "salt"


def test_line_mode_tells_who_is_within_and_a_number_puts_their_bane_on_top(home):
    scene = near_a_lair()
    assert not any(sentence in play(home, scene.game, typing()) for sentence in TOLD)
    scene = near_a_lair()
    said = play(home, scene.game, typing("=Explore", "=on top"))
    assert all(sentence in " ".join(said.split()) for sentence in (*TOLD, WITHIN.sign))
    assert scene.stowed()[0] == "salt"
