"""A game's whole story: as blocks for a screen, or as a Markdown document."""

from greenhack_tui.views.chronicle.document import chronicle
from greenhack_tui.views.chronicle.telling import story

__all__ = ["chronicle", "story"]
