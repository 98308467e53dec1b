"""A choice that needs a flag."""

from tests.scenes.staging import begun, staged

SCENE = """
[scenes.game]
name = "A game"
text = "She rattles the cup."
choices = [
    { id = "switch", label = "Switch the dice", needs = "flag:dice", detail = "It takes dice like hers." },
    { id = "watch", label = "Watch" },
]
"""


def test_its_refusal_says_what_the_author_has_said_of_it():
    assert begun(staged(SCENE), "game").offer("answer switch").refusal.endswith("It takes dice like hers.")
