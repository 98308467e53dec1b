"""A delve does not pay for the campaign: what only a campaign runs is imported where a campaign first needs it."""

import subprocess
import sys

from greenhack_tui.actions.campaign.sources import SOURCES
from greenhack_tui.actions.kind_table import ENTRIES

IN_EVERY_GAME = {
    # What any scene's conditions may ask, and whether a foe must be spared.
    *(f"rules.campaign.{name}" for name in ("arrears", "holdings", "hulls", "sea", "sparing", "stores")),
    # The registry wraps every game's sources in these.
    *(f"actions.campaign.{name}" for name in ("shut_doors", "sparing")),
}
DELVE = """
import sys
from itertools import islice

import greenhack_tui.cli, greenhack_tui.launch, greenhack_tui.tui.app
from greenhack_tui.game import Game

game = Game.open(None, "1", quick=True)
for _ in range(150):
    for offer in islice(game.suggestions(), 1):
        game.tell(game.do(offer.id))
print(*sys.modules)
"""
LESSON = """
import sys
from pathlib import Path

from greenhack_tui.front.lobby import Lobby

Lobby(Path(sys.argv[1]), {}).lesson().close()
print(*sys.modules)
"""


def modules_after(script, *arguments):
    played = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    return {name.removeprefix("greenhack_tui.") for name in played.stdout.split()}


def test_a_delve_imports_nothing_that_only_a_campaign_runs():
    loaded = modules_after(DELVE)
    assert "referee.combat.fights" in loaded
    assert {name for name in loaded if ".campaign." in name} - IN_EVERY_GAME == set()
    assert loaded.isdisjoint({"views.coast", "tui.screens.inventory", "content_packs.checking", "views.saga"})


def test_every_kind_that_the_table_leaves_to_the_campaign_has_its_source_there():
    deferred = (kind for kind in ENTRIES for source in kind.sources.values() if "_coast." in repr(source))
    assert {kind.id for kind in deferred} == set(SOURCES)


def test_the_lesson_starts_without_the_checker(tmp_path):
    loaded = modules_after(LESSON, str(tmp_path))
    assert "content_packs.merging" in loaded
    assert "content_packs.checking" not in loaded
