"""What the terminal can show, going by the environment."""

import os
import re

from rich.console import Console

from greenhack_tui.store.settings import Colours

# ssh passes on TERM but seldom COLORTERM, and a server's terminfo lacks the newer terminals.
_TRUE_COLOUR = frozenset(
    {"alacritty", "contour", "direct", "foot", "ghostty", "iterm2", "kitty", "mintty", "rio", "truecolor", "wezterm"}
)
"""Words in TERM."""
_MANY_COLOURS = frozenset({"gnome", "konsole", "mlterm", "nsterm", "putty", "screen", "st", "tmux", "vte", "xterm"})
"""Whole values of TERM. Their terminfo entries say 8, but the programs that go by them have 256."""


def _term() -> str:
    return os.environ.get("TERM", "").lower()


def is_linux_console() -> bool:
    return _term().partition("-")[0] == "linux"


def _is_gnu_screen() -> bool:
    """Whether this is GNU Screen, and not tmux, which may call itself screen too."""
    return (_term().startswith("screen") or "STY" in os.environ) and "TMUX" not in os.environ


def terminal_colours() -> Colours:
    console = Console(force_terminal=True)
    if console.no_color:
        return Colours.NONE
    if is_linux_console():
        return Colours.FEW
    if console.color_system == "truecolor" or _TRUE_COLOUR.intersection(re.split(r"[-.+]", _term())):
        # Screen inherits the outer terminal's variables, and scrambles true colour.
        return Colours.MANY if _is_gnu_screen() else Colours.TRUE
    return Colours.MANY if console.color_system == "256" or _term() in _MANY_COLOURS else Colours.FEW
