"""What the packs and the ending add when there is room."""

from tests.tui.gallery import shown

LARGE = (200, 60)


def test_the_packs_say_what_each_thing_does(home):
    player = shown(home, "packs", size=LARGE)
    below = " ".join(player.text.partition("What each thing does")[2].split())
    view = player.flow.game.view
    names = {slot.thing.name for hero in view.party for slot in view.sheet(hero.id).slots if slot.place != "coins"}
    assert all(f"{name}. " in below for name in names) and not player.canvas.cuts


def test_a_note_written_at_the_end_is_in_the_chronicle_beside_it(home):
    player = shown(home, "ending", size=LARGE).press(":", *"Phew", "enter")
    assert any("Phew" in line[115:] for line in player.lines)
