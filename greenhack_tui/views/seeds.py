"""A game's seed, as players and watchers are shown it."""

from greenhack_tui.model.seeds import is_secret
from greenhack_tui.views.view import View


def shown_seed(view: View) -> str:
    hidden = view.scored and not view.ending and is_secret(view.seed, view.setup)
    return "hidden until the end" if hidden else view.seed


def byline(view: View) -> str:
    """Returns the words under the title of a game's story: its mode, its seed and its marks."""
    return ", ".join([f"A Greenhack {view.mode}", f"seed {shown_seed(view)}", *view.marks])
