"""A hint names keys, and a question takes none of them."""

from tests.scenes.staging import staged, with_feature
from tests.tui.player import Player

LEVER = """
[scenes.lever]
name = "lever"
text = "A lever."
choices = [{ id = "pull", label = "Pull it", then.set = ["pulled"] }]

[features.lever]
name = "Lever"
glyph = "/o"
text = "It is stiff."
scene = "lever"
"""


def test_a_hint_is_hidden_until_a_scene_is_answered(home):
    player = Player(home, with_feature(staged(LEVER), "lever", (3, 1)).game)
    assert "takes the top offer" in player.text
    assert "A lever." in player.press("t").text and "takes the top offer" not in player.text
    assert "takes the top offer" in player.press("enter").text
