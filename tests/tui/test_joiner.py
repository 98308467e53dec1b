"""Input that is cut up on its way."""

import pytest

from greenhack_tui.tui.key_joiner import Joiner

ESCAPE = "\x1b[27u"


def joined(*pieces):
    """None is a silence."""
    joiner = Joiner(0.025)
    return "".join(joiner.lapse() if piece is None else joiner.feed(piece) for piece in pieces)


@pytest.mark.parametrize("key", ["\x1b[A", "\x1bOB", "\x1b[6~", "\x1b[[A", "\x1b[<0;26;8M"])
def test_a_key_is_whole_wherever_it_is_cut(key):
    for cut in range(len(key)):
        assert joined("o" + key[:cut], key[cut:] + "s") == f"o{key}s"


@pytest.mark.parametrize("key", ["l", "\r", "O", "O\r", "\x1b[A"])
def test_a_key_after_escape_is_its_own(key):
    for pieces in (["\x1b" + key], ["\x1b", key], ["\x1b", None, key]):
        assert joined(*pieces, None) == ESCAPE + key


def test_the_rest_of_a_key_whose_escape_was_acted_on_is_dropped():
    assert joined("\x1b", None, "[", "H", "o") == ESCAPE + "o"
    assert joined("\x1b", None, None, "[H") == ESCAPE + "[H"
    assert joined("\x1b[", None, "o") == "o"


@pytest.mark.parametrize("key", ["\x1bOE", "\x1bOl", "\x1bOX", "\x1bO2P", "\x1b[48;170;450;0;0t"])
def test_a_key_or_report_with_no_use_is_dropped_whole(key):
    for cut in range(3):
        assert joined("o" + key[:cut], key[cut:] + "s") == "os"
