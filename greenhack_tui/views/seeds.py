"""A game's seed, as players and watchers are shown it."""

from greenhack_tui.model.seeds import is_secret
from greenhack_tui.views.view import View


def shown_seed(view: View) -> str:
    hidden = view.scored and not view.ending and is_secret(view.seed, view.setup)
    return "hidden until the end" if hidden else view.seed
