"""The kinds of single action, by the situation they are offered in."""

from greenhack_tui.actions.registry import SINGLE

__all__ = ["SINGLE"]
