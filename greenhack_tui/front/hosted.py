"""The packs and adventures that a server's host offers."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from greenhack_tui.content_packs.loading import content_with


class HostedAdventure(NamedTuple):
    title: str
    about: str
    brought: str
    """Its content, with the host's packs, as a `Setup` holds it."""


class Hosted(NamedTuple):
    packs: tuple[str, ...] = ()
    """Their names."""
    brought: str = ""
    """Their content, as a `Setup` holds it."""
    adventures: tuple[HostedAdventure, ...] = ()


def load_hosted(packs: Sequence[Path], adventures: Sequence[Path]) -> Hosted:
    """Checks and reads the host's files."""
    from greenhack_tui.content_packs.checking import check_and_load

    offered = []
    for path in adventures:
        adventure = content_with(brought := check_and_load(packs, path)).adventure
        assert adventure
        offered.append(HostedAdventure(adventure.title, f"{adventure.credit} {adventure.story}".strip(), brought))
    return Hosted(tuple(pack.resolve().name for pack in packs), check_and_load(packs, None), tuple(offered))
