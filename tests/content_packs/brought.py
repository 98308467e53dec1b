"""Packs and adventures written for one test."""

from pathlib import Path

import pytest
import tomlkit

from greenhack_tui.bots.sim import BOTS, Report, play_out
from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.game import Game
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.setup import Setup
from greenhack_tui.referee.generation.adventure_levels import make_level
from greenhack_tui.referee.generation.level_contents import delve_site

ROOT = Path(__file__).parents[2]
TWO_ROOMS = "<1...#.2...\n.....+.....\n.....#....."
EXPORT = {
    "title": "Crypt of the Caf\xe9",
    "story": "It shut long ago.",
    "rects": [
        *({"x": x, "y": y, "w": 1, "h": 1} for x, y in ((-1, 2), (5, 2), (10, 2))),
        {"x": 0, "y": 0, "w": 5, "h": 5},
        {"x": 6, "y": 0, "w": 4, "h": 5},
        {"x": 11, "y": 0, "w": 5, "h": 5, "rotunda": True, "ending": True},
    ],
    "doors": [{"x": x, "y": 2, "type": kind} for x, kind in ((-1, 3), (5, 4), (10, 6))],
    "notes": [{"text": "A crowbar on a hook.", "ref": "1", "pos": {"x": 7.5, "y": 2.5}}],
    "columns": [{"x": 2, "y": 1}],
    "water": [{"x": 7, "y": 0}, {"x": 8, "y": 0}],
}


def written(path, text):
    path.parent.mkdir(exist_ok=True)
    text = tomlkit.dumps(text) if isinstance(text, dict) else text
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def pack(folder, text):
    return check_and_load([written(folder / "pack" / "a.toml", text).parent], None)


def adventure(folder, text, name="a.toml"):
    return check_and_load([], written(folder / name, text))


def dungeon(drawing=TWO_ROOMS, first=None, second=None, **level):
    rooms = {"1": {"treasure": 100, **(first or {})}, "2": second or {}}
    return {"adventure": {"title": "Test"}, "levels": [{"map": drawing, "rooms": rooms, **level}]}


def refusal(read, *args):
    with pytest.raises(ContentError) as raised:
        read(*args)
    return str(raised.value)


def levels(brought, seed="1"):
    content = content_with(brought)
    site = delve_site(content, seed)
    return [make_level(content, seed, site, depth) for depth in range(1, len(site.tiers) + 1)]


def ending(brought, seed="1"):
    game = Game.open(None, seed, setup=Setup(brought))
    assert play_out(game, BOTS["careful"](seed), Report("careful")) is None
    assert game.tell(game.recent(game.seq))
    return game.view.ending
