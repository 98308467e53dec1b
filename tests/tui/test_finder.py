"""The menu that narrows as a name is typed."""

import pytest

from greenhack_tui.front.choice import Choice
from greenhack_tui.tui.screens.popups import Finder

PLACES = ["Sail to the Wreck of the Margin", "Sail to the wreck of the Fair Return"]


@pytest.mark.parametrize("typed", ["Sail to the wreck of the F", "wreck of the f", PLACES[1]])
def test_the_name_that_has_all_that_was_typed_comes_first(typed):
    finder = Finder(None, "Where to?", [(name, Choice(name, lambda: None)) for name in PLACES])
    for key in typed:
        finder.press(key)
    assert (finder.editor.text, finder.shown()[0].label) == (typed, PLACES[1])
