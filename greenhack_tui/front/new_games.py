"""Choosing the content of a new game, for a player alone or for a table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from greenhack_tui.content_packs.loading import load_shipped, shipped_adventures, teaching_adventure
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed

Begin = Callable[[Setup], object]


def _with_content(front: Front, begin: Begin, brought: str) -> None:
    begin(evolve(front.lobby.setup, brought=brought))


def choose_packs(front: Front, begin: Begin) -> None:
    """Begins a game, first asking whether to add the host's packs if there are any."""
    hosted = front.lobby.hosted
    if not hosted.packs:
        begin(front.lobby.setup)
        return
    choices = [
        Choice(f"With {listed(list(hosted.packs))}", partial(_with_content, front, begin, hosted.brought)),
        Choice("Without", partial(begin, front.lobby.setup)),
    ]
    front.menu("The host's packs", choices, "They add to the game's monsters, rooms and the rest.")


def adventure_choices(front: Front, begin: Begin) -> list[Choice]:
    """Returns a choice for each of the host's adventures, and for each of the game's own but the lesson."""

    def shipped(path: Path) -> None:
        _with_content(front, begin, load_shipped(path))

    hosted = [
        Choice(each.title, partial(_with_content, front, begin, each.brought), "the host's", detail=each.about)
        for each in front.lobby.hosted.adventures
    ]
    return hosted + [
        Choice(title, partial(shipped, path), detail=about)
        for path, title, about in shipped_adventures()
        if path != teaching_adventure()
    ]
