"""Wrapping loses nothing, however long a word is."""

import pytest

from greenhack_tui.tui.canvas import width_of, wrapped
from greenhack_tui.tui.theme import ink


def texts(text, width, indent=0):
    return ["".join(piece for piece, _ in line) for line in wrapped([(text, ink())], width, indent)]


def test_only_a_word_longer_than_a_line_is_broken():
    assert texts("see /home/ada/saves ok whole", 6) == ["see", "/home/", "ada/sa", "ves ok", "whole"]


@pytest.mark.parametrize("indent", [0, 2])
@pytest.mark.parametrize("text", ["a" * 40, "to " + "龍a" * 20 + " and on", "abcdefgh abcdefghi abcdefghij a"])
def test_every_line_fits_and_every_letter_is_kept(text, indent):
    lines = texts(text, 9, indent)
    assert max(map(width_of, lines)) <= 9
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
